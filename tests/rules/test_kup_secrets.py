"""Unknown Stats: the player is told exactly what they could deduce, and nothing more."""

import re
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import cli, game_of, scenario, send, start

from solo_arc.narration.llm import prompt_content
from solo_arc.narration.llm.prompts import Prompts
from solo_arc.narration.narrator import Narrator

SCORES = range(1, 11)
CAMP = """
    rules: kup
    hero:
      name: Wren
      stats: {build: 10, control: 8}
      unknown: {STAT: SCORE, OTHER: 5}
      skills: {Brawling: {value: 4, stat: vigor}, Dodge: {value: 2, stat: agility}}
      items: [mail]
    items: {mail: {armor: light, bonus: {Brawling: -3}}}
    cast:
      gorm:
        name: Gorm
        stats: {build: 8, control: 7}
        skills: {Brawling: {value: 3, stat: vigor}, Dodge: {value: 5, stat: agility}}
    scenes:
      a:
        choices:
          lift: {text: Lift, check: {skill: Brawling, stat: vigor, difficulty: 12}, success: &on {}}
          duck: {text: Duck, check: {stat: agility, difficulty: difficult, modifier: 2}, success: *on}
          shove:
            text: Shove
            check: {stat: vigor, difficulty: difficult, vs: {who: gorm, skill: Brawling}}
            success: *on
          fight: {text: Fight, fight: [gorm], success: *on, flee: *on, defeat: *on}
          leave: {text: Leave, then: {goto: end}}
        improvise: {goal: get the cart out, success: *on}
      end: {ending: win}
"""
DEEDS = ["lift", "duck", "shove", "improvise", "/attempt Dodge", "fight", "attack:gorm", "attack:gorm"]
DEEDS += ["flee", "/manoeuvre gorm with Brawling"]


def camp_text(score, stat="vigor"):
    other = "agility" if stat == "vigor" else "vigor"
    return CAMP.replace("STAT", stat).replace("SCORE", str(score)).replace("OTHER", other)


@cache
def camp(score, stat="vigor"):
    return scenario(camp_text(score, stat))


def possible(reply, stat="vigor"):
    return {int(score): likely for score, likely in reply.hero["possible"][stat].items()}


class Listener(Narrator):
    """Keeps every Passage, and the prompts that a model would be sent for it."""

    def __init__(self):
        self.heard = []
        self.prompts = Prompts()

    def narrate(self, passage):
        self.heard.append(
            (replace(passage, history=None, before=None, outcome=None), passage.before(), passage.outcome())
        )
        for name, parts in (
            ("narrate", prompt_content.for_narration),
            ("answer", prompt_content.for_talk),
            ("name-skill", prompt_content.for_naming),
        ):
            self.heard.append(self.prompts.build(name, parts(passage), 8000))
        return ()

    answer = narrate


def everything_seen(score, folder):
    """Vigor 5 and Vigor 6 give the same results with these faces."""
    folder.mkdir()
    save, file, listener = folder / "game.db", folder / "camp.yaml", Listener()
    inputs = ["lift", "shove", "/sheet", "/odds", "ask about the cart", "/attempt Juggling (build)", "9"]
    inputs += ["/undo", "/redo", "fight", "attack:gorm", "/odds", "/recap", "/recall Vigor"]
    faces = (6, 1, 5, 10, 1, 4, 7, 6, 1)
    with start(camp(score), save=save, narrator=listener, dice=faces) as game:
        replies = [game.reply, *map(game.send, inputs)]
        assert set(possible(game.reply)) == {4, 5, 6, 7}
    file.write_text("format: 1\ntitle: Camp\nstart: a\n" + re.sub(r"(?m)^    ", "", camp_text(score)))
    play = ("play", file, "--seed", 1, "--dice", ",".join(map(str, faces)))
    commands = [
        cli(*play, "--json", stdin="\n".join(inputs)),
        cli("export", save, "--format", "markdown"),
        cli("export", save, "--format", "html"),
        cli("character", "keep", save),
    ]
    screen = cli(*play, stdin="\n".join(inputs)).out.partition("solo-arc resume")[0]
    assert "Your Vigor must be" in screen
    assert listener.heard
    return replies, [reply.as_json() for reply in replies], listener.heard, commands, screen


def test_twins_who_differ_in_an_unknown_stat_are_shown_and_narrated_alike(tmp_path):
    assert everything_seen(5, tmp_path / "one") == everything_seen(6, tmp_path / "two")


@settings(max_examples=6)
@given(
    st.sampled_from(["vigor", "agility"]),
    st.integers(0, 10**6),
    st.lists(st.sampled_from(DEEDS), min_size=4, max_size=10),
)
def test_the_possible_values_are_exactly_those_that_would_have_shown_the_same(stat, seed, deeds):
    """Ten heroes, one for each value, get the same dice. Each holds possible those not told apart."""
    games = {score: start(camp(score, stat), seed=seed) for score in SCORES}
    seen = dict.fromkeys(SCORES, ())
    for deed in deeds:
        for score, game in games.items():
            seen[score] += tuple(
                (line.text, line.good) for line in game.send(deed).lines if line.kind == "roll"
            )
        if any(game.reply.ending for game in games.values()):
            # An ending tells them all.
            return
        for score, game in games.items():
            alike = [other for other in SCORES if seen[other] == seen[score]]
            assert list(possible(game.reply, stat)) == alike
            assert game.reply.as_json() == games[alike[0]].reply.as_json()


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.randoms(use_true_random=False), st.sampled_from(["ysolde", "dacre"]))
def test_the_true_value_always_stays_possible(seed, player, hero):
    game = start(adventure(), seed=seed, hero=hero)
    while not game.reply.ending:
        reply = send(game, player.choice(game.reply.options).id)
        for stat, truth in game_of(game).hero.unknown.items():
            assert possible(reply, stat)[truth] > 0
            assert sum(possible(reply, stat).values()) == pytest.approx(1)


@cache
def adventure():
    return game_of(start("choice-of-weapons")).scenario


def test_what_is_left_is_weighted_as_it_was_rolled_and_drawn_on_the_sheet():
    game = start(camp(9))
    reply = send(game, "lift", 6)  # 10 − 3 − 2 and Vigor is over 12
    assert possible(reply) == {8: 0.6, 9: 0.3, 10: 0.1}
    assert re.search(r"Vigor +· · · · · · · █ ▅ ▂ +8 to 10 +8 at 60%", send(game, "/sheet").text)
    assert reply.options[0].chance == 1


def test_initiative_owes_nothing_to_an_unknown_stat():
    slow, quick = (send(start(camp(score, "agility")), "fight", 5, 5) for score in (1, 10))
    assert slow.as_json() == quick.as_json()


def test_the_gm_flag_and_the_end_reveal_the_truth():
    def play(*flags):
        return cli("play", "choice-of-weapons", "--seed", 4, "--json", *flags, stdin="/sheet").objects[-1]

    truth = game_of(start("choice-of-weapons", seed=4)).hero.unknown
    assert "unknown" not in play()["hero"]
    assert "truly" not in play()["text"]
    assert play("--gm")["hero"]["unknown"] == truth
    assert f"truly {truth['vigor']}" in play("--gm")["text"]
    ending = send(start(camp(9)), "leave")
    assert "Vigor 9" in ending.text
    assert possible(ending) == {9: 1}


def test_a_gm_keeps_the_truth_from_the_narrator():
    heard = []
    for score in (1, 10):
        game = start(camp(score), narrator=(listener := Listener()))
        game._session.gm = True
        send(game, "duck")
        heard.append(listener.heard)
    assert heard[0] == heard[1] != []


def test_a_ready_made_hero_is_rolled_anew_and_a_created_one_once(tmp_path):
    def secrets(hero):
        return {tuple(game_of(start(camp(5), seed=n, hero=hero)).hero.unknown.items()) for n in range(3)}

    file = tmp_path / "tam.yaml"
    cli("character", "new", "Tam", "--rules", "kup", "--points", "build=3,control=3", "--output", file)
    assert (len(secrets("ysolde")), len(secrets(file))) == (3, 1)
    assert "vigor" not in file.read_text()
    assert cli("character", "show", file, "--json").json["possible"] == start(camp(5)).reply.hero["possible"]
