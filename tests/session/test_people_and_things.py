import pytest
from support import PLEDGE, SAMPLES, cli, game_of, refused, scenario, send, start

from solo_arc import Campaign, ContentError, Narrator
from solo_arc.saves.verify import verify

INN = """
format: 2
hero: {name: Ann, items: [coin], skills: {Brawling: 50}}
items: {coin: {name: Bent coin}, jug: {name: Jug}}
clues: {debt: The miller owes the inn forty crowns., cellar: There is a cellar.}
vars: {tips: 0}
cast:
  meg:
    name: Meg
    pronoun: she
    greeting: '"Evening."'
    shrugs: ['"Search me."']
    topics:
      miller: {text: '"He owes us."', learn: debt}
      cellar: {if: 'knows("debt")', text: '"Under the mat."', learn: cellar}
      gossip: [{text: '"Quiet week."'}, {if: 'knows("debt")', text: '"Apart from the miller."'}]
    shown:
      coin: {once: true, text: She bites it., add: {tips: 1}}
  ox: {name: Ox, sp: 3}
scenes:
  a:
    text: Meg wipes a jug. A stuffed pike hangs over the lever for the trapdoor.
    people: [meg]
    things:
      jug: {name: the jug, look: It is chipped., take: {text: She lets you., give: jug}}
      lever:
        name: the lever
        use: {text: Clunk., also: [pull the lever]}
        used_with: {coin: It does not take coins.}
      stool:
        name: a stool
        look: {text: A tally is cut in it., learn: debt}
        prop: {text: Throw the stool, check: {stat: physical}, harm: 1, success: It connects.}
    choices:
      out: {text: Step into the yard, then: {goto: b}}
      brawl: {text: Pick a fight with Ox, fight: [ox], success: {goto: b}}
  b:
    text: Meg has followed you into the yard.
    people: [meg]
    choices:
      climb: {text: Climb the gate, check: {skill: Climbing}, success: {goto: end}, failure: {harm: 1}}
  end: {text: Away., ending: win}
"""


def inn(**options):
    return start(INN, narrator=None, **options)


def test_the_sample_and_its_script_pass():
    assert cli("playtest", SAMPLES / "the-pledge.playtest.yaml").status == 0


def test_a_reaction_is_a_turn_only_while_it_changes_something():
    game = inn()
    assert [send(game, text).turn for text in ("look:jug", "ask:meg:miller", "ask:meg:miller")] == [0, 1, 1]
    assert game.reply.as_json()["clues"] == [{"id": "debt", "text": "The miller owes the inn forty crowns."}]
    assert "forty crowns" in send(game, "/clues").text
    assert send(game, "/undo").as_json()["clues"] == []


@pytest.mark.parametrize(
    ("closed", "unwritten"),
    [("ask:meg:cellar", "ask:meg:weather"), ("ask Meg about the cellar", "ask Meg about the weather")],
)
def test_a_closed_reaction_cannot_be_told_from_one_never_written(closed, unwritten):
    one, other = (send(inn(), text).as_json() for text in (closed, unwritten))
    assert one | {"text": ""} == other | {"text": ""}
    assert one["text"].splitlines()[0] == other["text"].splitlines()[0]
    assert "cellar" not in one["text"]
    assert "Search me" in one["text"]


def test_people_answer_by_what_the_hero_knows():
    game = inn()
    assert "miller" not in send(game, "ask:meg:gossip").text
    send(game, "look:stool")
    assert "Apart from the miller" in send(game, "ask:meg:gossip").text


def test_a_person_remembers_from_scene_to_scene():
    game = inn()
    send(game, "show:meg:coin")
    send(game, "out")
    reply = send(game, "show:meg:coin")
    assert (reply.turn, game_of(game).state.vars["tips"], reply.hero["items"]) == (2, 1, ["coin"])
    assert "already" in reply.text


@pytest.mark.parametrize("text", ["tell:meg:debt", "show:meg:jug", "look:ox", "take:pike", "ask:meg"])
def test_an_id_of_what_the_hero_lacks_is_refused(text):
    assert "forty" not in refused(inn(), text)


def test_a_thing_that_is_taken_is_gone():
    game = inn()
    assert send(game, "take the jug").hero["items"] == ["coin", "jug"]
    assert all("not here" in refused(game, text) for text in ("look:jug", "take:jug"))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("talk to Meg", "Evening"),
        ("pull the lever", "Clunk"),
        ("use the coin on the lever", "does not take coins"),
        ("x pike", "A stuffed pike hangs"),
        ("look:lever", "A stuffed pike hangs"),
        ("take the pike", "the pike"),
        ("hug meg", "You hug Meg."),
        ("could I step into the yard?", "option 1"),
        ("I don't want to pick a fight", ""),
    ],
)
def test_the_world_answers_with_no_turn(text, says):
    reply = send(inn(), text)
    assert (reply.turn, bool(reply.text), says in reply.text) == (0, True, True), reply.text


def test_pronouns_and_again_follow_the_story():
    game = inn()
    assert "chipped" in send(game, "x jug").text
    assert "chipped" in send(game, "again").text
    assert "jug" in send(game, "take it").hero["items"]


def test_text_is_the_same_however_an_option_is_chosen():
    typed, numbered = send(inn(), "walk into the yard"), send(inn(), "1")
    assert (typed.text, typed.took, numbered.took) == (numbered.text, "Step into the yard", None)


def test_moves_are_not_options():
    assert [option.id for option in start(PLEDGE).reply.options] == ["settle"]


def test_a_hint_gives_nothing_away_and_its_lines_can_be_typed():
    game = start(PLEDGE)
    hint = send(game, "/hint").text
    assert ("ledger" in hint, "attic" in hint.lower(), "Tell" in hint) == (True, False, False)
    send(game, "x ledger")
    send(game, "ask:oake:tuba")
    lines = [line.strip("• ") for line in send(game, "/hint").text.splitlines()]
    assert "Ask Mrs Oake about the fiddle" in lines
    (tell,) = (line for line in lines if line.startswith("Tell"))
    assert len(send(game, tell).as_json()["clues"]) == 2


@pytest.mark.parametrize(("source", "text"), [(INN, "I attack Ox"), (PLEDGE, "I'll accept the tuba")])
def test_words_never_start_a_fight_or_end_the_story_unasked(source, text):
    game = start(source, confirm=True)
    reply = send(game, text)
    assert (reply.turn, bool(reply.proposals)) == (0, True)
    reply = send(game, "1")
    assert (reply.turn, bool(reply.ending or reply.view.foes)) == (1, True)


def test_a_narrator_may_only_reorder_the_engines_readings():
    class Contrary(Narrator):
        def second_opinion(self, passage, readings):
            return len(readings) - 1

    doors = """
    scenes:
      a:
        choices:
          red: {text: Open the red door, then: {goto: a}}
          blue: {text: Open the blue door, then: {goto: a}}
    """
    plain, advised = (
        send(start(doors, confirm=True, narrator=n), "open the door") for n in (None, Contrary())
    )
    assert (advised.turn, advised.proposals[0].text) == (0, plain.proposals[-1].text)
    assert len(plain.proposals) > 1


def test_a_prop_is_used_once_and_other_moves_wait_for_the_fight_to_end():
    game = inn()
    game.send("brawl")
    turn = game.reply.turn
    assert [prop["id"] for prop in game.reply.as_json()["props"]] == ["use:stool"]
    assert send(game, "take:jug").turn == turn
    reply = send(game, "hurl the stool at him", 30)
    assert ("It connects" in reply.text, reply.as_json()["props"]) == (True, [])
    assert game_of(game).state.sheets["ox"].life == 2


def test_a_forged_thing_is_an_item_and_the_game_replays(tmp_path):
    (source := tmp_path / "inn.yaml").write_text(f"title: Inn\nstart: a\n{INN}")
    with Campaign.start(source, seed=1, save=tmp_path / "a.arc") as game:
        send(game, "tell me about the miller, Meg")
        reply = send(game, "I forge a letter of credit", 30)
        assert "You forge a letter of credit." in reply.text
        (item,) = (item for name, item in game_of(game).hero.items.items() if name != "coin")
        assert (item.name, item.bonus) == ("Forged letter of credit", {"Deception": 10})
    assert verify(tmp_path / "a.arc").trusted == 0
    assert cli("record", tmp_path / "a.arc", tmp_path / "a.playtest.yaml").status == 0
    assert "ask:meg:miller" in (tmp_path / "a.playtest.yaml").read_text()
    assert cli("playtest", tmp_path / "a.playtest.yaml").status == 0


def test_what_an_author_placed_cannot_be_stolen_round_them():
    reply = send(start(PLEDGE, narrator=None), "steal the key")
    assert (reply.turn, reply.hero["items"]) == (0, ["ticket"])


def test_format_1_keeps_its_meaning():
    assert "{x}" in start("scenes: {a: {text: 'a {x}', ending: win}}\n").reply.text
    with pytest.raises(ContentError, match="format"):
        scenario("clues: {a: B}\nscenes: {a: {ending: win}}")


@pytest.mark.parametrize("text", ["bash him", "hit Ox again", "crack him over the head", "go for his knees"])
def test_a_plain_blow_is_not_taken_for_a_prop(text):
    game = inn()
    game.send("brawl")
    assert send(game, "scratch my nose").turn == 1
    assert send(game, text).took == "Attack Ox"


def test_giving_in_with_an_apology_is_no_attack():
    game = start(INN.replace("fight: [ox],", "fight: [ox], defeat: {goto: b},"))
    game.send("brawl")
    assert send(game, "I surrender, I'm sorry").scene == "b"
