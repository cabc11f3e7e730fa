import pytest
from support import TOLL_BRIDGE, refused, send, start

HOUSE = """
hero: {name: Ann, stats: {agility: 70}, skills: {Athletics: {value: 65, stat: physical}}, items: [rope]}
items: {rope: {bonus: {Climbing: 10}}, key: {name: Brass key}}
cast: {cook: {name: Cook, skills: {Glaring: 40}}}
vars: {coins: 1, mood: calm, plot: false}
show: {coins: Coins}
scenes:
  a:
    text:
      - The hall.
      - {if: 'visited("a")', text: You have been here before.}
    secret: The cook did it.
    topics: {portrait: A stern aunt., stain: [{if: plot, text: It is wine.}]}
    choices:
      no:
        text: Refuse
        once: true
        then: {set: {coins: 5, mood: cross}, add: {coins: 1}, give: key, take: [key, rope]}
      door: {text: Unlock the door, if: 'has("key")', locked: It needs a key., then: {goto: won}}
      climb: {text: Climb the stairs, check: {skill: Climbing, stat: physical}, success: {text: Up.}}
      argue:
        text: Argue
        check: {stat: charisma, vs: {who: cook, skill: Glaring}}
        success: {text: Won.}
        failure: {text: Lost.}
        critical_success: {text: Triumph.}
        critical_failure: {text: Disgrace.}
      chute: {text: Take the chute, then: {goto: chute}}
      bleed: {text: Bleed, then: {harm: 4}}
    improvise:
      goal: get past the cook
      stats: [agility, charisma]
      once: true
      success: {goto: won}
      failure: {text: She sees you.}
  chute: {text: Down you go., on_enter: {harm: 1, goto: a}}
  won: {ending: win}
"""


def chances(reply):
    return {option.id: option.chance for option in reply.options}


def test_the_reference_chances_at_the_toll_bridge():
    assert chances(start(TOLL_BRIDGE).reply) == {
        "search": 0.55,
        "climb": 0.25,
        "duel": None,
        "improvise": 0.2,
    }


def test_an_outcome_is_applied_in_order_and_once_is_spent():
    game = start(HOUSE)
    reply = send(game, "no")
    assert (reply.view.shown, reply.hero["items"], "no" in chances(reply)) == ({"coins": 6}, [], False)
    assert "cross" not in str(reply.as_json())
    assert "no" not in chances(send(game, "chute"))
    refused(game, "no")


def test_a_barred_choice_shows_its_hint():
    game = start(HOUSE)
    assert game.reply.view.locked == (("Unlock the door", "It needs a key."),)
    assert "It needs a key." in refused(game, "door")


def test_text_remembers_and_on_enter_passes_the_hero_on():
    game = start(HOUSE)
    assert "before" not in game.reply.text
    reply = send(game, "chute")
    assert "Down you go." in reply.text
    assert "The hall. You have been here before." in reply.text
    assert (reply.scene, reply.hero["sp"], reply.turn) == ("a", 4, 1)


@pytest.mark.parametrize(
    ("faces", "said", "sp"),
    [((44, 10), "Triumph.", 6), ((11, 30), "Lost.", 6), ((77, 10), "Disgrace.", 4), ((88, 70), "Won.", 4)],
)
def test_a_critical_outcome_needs_the_result_to_match(faces, said, sp):
    reply = send(start(HOUSE), "argue", *faces)
    assert (said in reply.text, reply.hero["sp"]) == (True, sp)


def test_a_fumble_at_one_sp_stops_the_outcome():
    game = start(HOUSE)
    send(game, "bleed")
    reply = send(game, "argue", 88, 70)
    assert (reply.ending, "Won." in reply.text) == ("lose", False)


def test_bare_improvise_rolls_the_best_allowed_stat_and_makes_no_skill():
    game = start(HOUSE)
    assert chances(game.reply)["improvise"] == 0.7
    reply = send(game, "improvise", 71)
    assert (list(reply.hero["skills"]), "improvise" in chances(reply)) == (["Athletics"], False)
    refused(game, "improvise")


def test_improvising_needs_an_allowed_stat():
    game = start(HOUSE)
    assert "Agility or Charisma" in refused(game, "/improvise athletics")
    assert send(game, "/improvise Juggling (Agility)", 70).ending == "win"


@pytest.mark.parametrize(("face", "chance"), [(10, 0.7), (90, 0.5)])
def test_a_side_action_bears_on_the_next_roll_only(face, chance):
    game = start(HOUSE)
    reply = send(game, "/attempt Listening (intellect)", face)
    assert (chances(reply)["climb"], reply.hero["marks"]) == (chance, ["Listening"])
    assert "side action" in refused(game, "/attempt Athletics")
    assert chances(send(game, "climb", 1))["climb"] == 0.6


def test_leaving_ends_the_edge_and_coming_back_allows_no_other_side_action():
    game = start(HOUSE)
    send(game, "/attempt Athletics", 10)
    assert chances(send(game, "chute"))["climb"] == 0.6
    assert "one side action" in refused(game, "/attempt Athletics")


def test_an_alias_serves_for_checks_and_item_bonuses():
    game = start(HOUSE)
    reply = send(game, "/choose climb with Athletics", 75)
    assert ("Up." in reply.text, reply.hero["skills"]) == (True, {"Athletics": 65})
    reply = send(game, "/rename athletics = Scrambling")
    assert (chances(reply)["climb"], reply.hero["marks"]) == (0.75, ["Scrambling"])


def test_looking_is_no_turn_and_keeps_secrets():
    game = start(HOUSE)
    reply = send(game, "look at the portrait")
    assert (reply.text, reply.turn) == ("A stern aunt.", 0)
    seen = " ".join(send(game, text).text for text in ("/look stain", "/look", "/sheet", "/odds", "/recap"))
    assert "wine" not in seen
    assert "did it" not in seen
