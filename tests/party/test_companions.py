"""Companions: those of the cast, and the player's own people."""

import pytest
from support import SAMPLES, cli, game_of, refused, scenario, send, start

from solo_arc import SoloArcError
from solo_arc.rules.sheet import companion_id

WARREN = SAMPLES / "the-warren.yaml"
PELL = companion_id("pell")


def offers(reply):
    return {each.id: each for each in reply.options}


def test_a_companion_joins_lends_a_skill_and_leaves(alone):
    before = offers(alone.reply)["track"].chance
    reply = send(alone, "hire")
    assert reply.as_json()["companions"] == ["Corporal Pell"] and "hire" not in offers(reply)
    assert offers(reply)["track"].who == "Pell" and offers(reply)["track"].chance > before
    assert [each["marks"] for each in send(alone, "track").party] == [[], ["Tracking"]]
    assert offers(send(alone, "sack"))["track"].chance == before


def test_a_companion_can_be_talked_to_anywhere_while_along(alone):
    send(alone, "walk")
    assert "not here" in refused(alone, "ask:pell:yard")
    for line in ("back", "hire", "walk"):
        send(alone, line)
    assert [clue.id for clue in send(alone, "Pell, what do you know about the yard?").view.clues] == ["way"]


def test_a_companion_fights_unasked(yard, heroes):
    send(game := start(yard, hero=heroes[0]), "hire")
    told = (reply := send(game, "fight")).text
    while reply.view.order:
        assert reply.view.order[0] == "you"
        told += (reply := send(game, "attack:brute")).text
    assert "Pell attacks" in told


def test_a_companion_saves_a_fallen_hero_at_a_cost(alone):
    game = game_of(alone)
    send(alone, "hire")
    while life := game.sheet(PELL).life:
        assert send(alone, "trap").ending is None
        assert (game.hero.life, game.sheet(PELL).life) == (1, max(0, life - game.rules.setback))
    assert send(alone, "trap").ending == "lose"


def test_a_companion_comes_back_as_they_left_and_leaves_the_storys_things(alone):
    for line in ("hire", "/as pell /set skill Cooking 2", "grab", "give Pell the key"):
        reply = send(alone, line)
    assert reply.party[1]["items"] == ["key"]
    assert send(alone, "sack").hero["items"] == ["key"]
    assert send(alone, "hire").party[1]["skills"]["Cooking"] == 2


def test_a_companion_who_is_attacked_is_one_no_longer(alone):
    send(alone, "hire")
    assert len(send(alone, "betray").party) == 1


def test_companions_who_can_neither_win_nor_lose_do_not_fight_for_ever():
    loaded = scenario(
        """
        format: 2
        rules: kup
        hero: {name: Ada}
        items: {plate: {armor: 99}}
        cast:
          pell: {name: Pell, items: plate}
          wall: {name: Wall, items: plate, skills: {Brawling: {value: 9, stat: vigor}}}
        scenes: {a: {on_enter: {join: pell}, choices: {fight: {text: Fight, fight: wall}}}}
    """
    )
    reply = send(game := start(loaded), "fight")
    while not reply.ending:
        reply = send(game, "/auto")
    assert reply.ending == "lose" and "worn out" in reply.text


def test_a_companion_grows_and_leaves_over_what_the_hero_does():
    send(game := start(WARREN), "hire")
    assert "Pell's Lockpicking" in send(game, "Pell, pick the lock", 5).text
    assert send(game, "/end-session", 7).party[1]["skills"]["Lockpicking"] == 87
    assert "Corporal Pell leaves" in send(game, "loot").text


@pytest.mark.parametrize(
    ("format_", "keys", "said"),
    [(2, "then: {join: pel}", 'Did you mean "pell"'),
     (2, 'if: along("pel"), then: {}', 'Did you mean "pell"'),
     (1, "then: {leave: pell}", "format: 2"), (1, 'if: along("pell"), then: {}', "format: 2")],
)  # fmt: skip
def test_a_slip_in_the_file_is_named(format_, keys, said):
    scenes = f"{{a: {{choices: {{x: {{text: X, {keys}}}}}}}}}"
    with pytest.raises(SoloArcError, match=said):
        scenario(f"format: {format_}\ncast: {{pell: {{name: Pell}}}}\nscenes: {scenes}")


def test_one_of_the_players_own_people_joins_a_journal(rules):
    lines = "/npc Mara Voss: a tracker\n/join mara\n/join mara\n/fight minion\n"
    *_, joined, again, fought = cli(
        "play", "--journal", "--rules", rules, "--json", "--seed", 1, stdin=lines
    ).objects
    assert joined["companions"] == ["Mara Voss"] and "already" in again["error"]
    assert "Mara's initiative" in fought["text"]
