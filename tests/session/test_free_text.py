"""What the player types, from words to the roll."""

import pytest
from support import refused, send, start

from solo_arc.engine.event_lines import PROSE

OPEN_GROUND = """
hero: {name: Ann, stats: {physical: 51, agility: 52, intellect: 53, charisma: 54}}
scenes:
  a: {text: A yard., topics: {well: It is dry.}, choices: {wait: {text: Wait until dark, then: {goto: a}}}}
"""


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("I pick the lock", {"Lockpicking": 52}),
        ("I follow the footprints", {"Tracking": 53}),
        ("I study the ancient symbols", {"Ancient Lore": 53}),
        ("I mend the generator", {"Mechanical Repair": 53}),
        ("I negotiate a truce", {"Negotiation": 54}),
        ("I resist the poison", {}),
    ],
)
def test_the_rulebooks_examples_are_side_actions_by_those_names(text, skills):
    rolled = OPEN_GROUND.replace("then: {goto: a}", "check: {stat: physical}, success: {goto: a}")
    reply = send(start(rolled), text, 10)
    assert (reply.hero["skills"], reply.turn) == (skills, 1)


def test_no_side_action_is_offered_where_there_is_no_roll_to_help():
    reply = send(start(OPEN_GROUND, narrator=None), "I pick the lock")
    assert (reply.turn, "pick the lock" in reply.text) == (0, True)


@pytest.mark.parametrize(
    "text", ["I open the door", "look around", "what time is it?", '"Hello."', "I sit down"]
)
def test_everyday_acts_need_no_roll_and_get_an_answer(text):
    reply = send(start(OPEN_GROUND, narrator=None), text)
    assert (reply.turn, any(line.kind in PROSE for line in reply.lines)) == (0, True)


@pytest.mark.parametrize(
    "text", ["1", "search", "SEARCH", "Search the ferryman's hut.", "I rummage through the hut"]
)
def test_text_that_means_an_option_takes_it(text):
    assert "rope" in send(start(), text, 10).hero["items"]


def test_text_that_goes_at_the_goal_makes_a_skill_and_follows_the_author():
    reply = send(start(), "I swim across the river", 20, 5)
    assert (reply.ending, reply.hero["skills"]["Swimming"]) == ("win", 65)


def test_free_text_in_a_fight():
    game = start()
    send(game, "duel", 12, 80)
    assert "Swordplay 60" in send(game, "I slash at him with my sword", 90, 90).text
    assert "off balance" in send(game, "I taunt him", 10, 90).text
    assert "Brawling" in send(game, "I punch him in the face", 90, 90).hero["skills"]
    assert send(game, "I run away", 10).scene == "river"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("9", "no option 9"),
        ("0", "no option 0"),
        ("haggle", "not one of the options"),
        ("attack:gorm", "not in a fight"),
        ("/shet", "Did you mean /sheet?"),
        ("/inv", "Did you mean /inventory?"),
        ("/", "/help"),
        ("/note", "/note TEXT"),
        ("/rest now", "/rest"),
        ("/recap many", "number"),
        ("/retell", "model"),
        ("", "/help"),
        ("x" * 2001, "too long"),
    ],
)
def test_refusals(text, message):
    assert message in refused(start(), text)


def test_a_face_that_the_die_lacks_is_refused_and_does_not_stop_the_game():
    game = start(dice=[101])
    assert "no face 101" in refused(game, "search")
    assert game.send("search").turn == 1


def test_real_dice_are_asked_for_one_roll_at_a_time():
    game = start()
    send(game, "/dice real")
    assert send(game, "duel").needs == ("d%",)
    for wrong in ("101", "twelve", "1 2"):
        refused(game, wrong)
        assert game.reply.needs == ("d%",)
    assert "Gorm's initiative" in send(game, "12").text
    assert send(game, "00").turn == 1
    send(game, "1")
    assert (send(game, "/cancel").needs, game.reply.turn) == ((), 1)
    for face in ("1", "60", "77", "99"):
        send(game, face)
    assert game.reply.needs == ("d10",)
    assert send(game, "").ending == "win"


def test_resting_can_be_asked_for_in_words():
    game = start(OPEN_GROUND.replace("{text: A yard.,", "{rest: true, on_enter: {harm: 2},"))
    assert send(game, "I take a short nap").hero["sp"] == 4


def test_a_pool_is_asked_for_whole_and_its_faces_may_run_together():
    game = start("best-before")
    send(game, "/dice real")
    assert send(game, "1").text.startswith("Roll 2d6: ")
    assert "(6 3)" in send(game, "63").text


def test_an_options_verb_on_another_object_is_the_players_own_act():
    reply = send(start(confirm=True), "I climb the cliff")
    assert reply.turn == 0
    assert reply.proposals[0].skill == "Climbing" and "bridge" not in reply.proposals[0].text


@pytest.mark.parametrize("line", ["shoot it", "finish it off", "hit it"])
def test_it_in_a_fight_is_the_foe_and_not_the_scenery(line):
    campaign = start("best-before", seed=3)
    send(campaign, "/goto corridor")
    assert send(campaign, "attack it with the torch").view.foes
    assert "You attack" in send(campaign, line).text


@pytest.mark.parametrize("line", ["look behind the hymn books", "fish the label out of the plant"])
def test_an_act_on_a_choices_own_things_is_that_choice(line):
    campaign = start("""
        scenes:
          a:
            text: A cold hall.
            choices:
              books: {text: Feel along behind the hymn books, then: {goto: b}}
              label: {text: Get the label from your parcel out of the pitcher plant, then: {goto: b}}
              leave: {text: Go home, then: {goto: c}}
          b: {ending: win}
          c: {ending: lose}
    """)
    assert send(campaign, line).ending == "win"
