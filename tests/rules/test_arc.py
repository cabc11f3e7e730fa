"""A.R.C.'s rolls, against the rulebook's worked values and an independent source of odds."""

import icepool
import pytest
from support import cli, game_of, refused, send, start

from solo_arc.dice.roller import SeededDice
from solo_arc.rules import standalone_checks
from solo_arc.rules.arc import rolls

DOUBLES = {11, 22, 33, 44, 55, 66, 77, 88, 99}


def test_every_face_against_every_target():
    for target in range(-45, 146):
        for face in range(1, 101):
            reading = rolls.read_check((face,), target)
            success = face <= target and face not in (99, 100)
            assert (reading.success, reading.critical) == (success, face in DOUBLES)
            assert reading.story_points == (0 if face not in DOUBLES else 1 if success else -1)


@pytest.mark.parametrize("target", [-10, 0, 1, 35, 60, 98, 99, 100, 130])
def test_plain_odds_agree_with_icepool(target):
    expected = icepool.d100.map(lambda face: face <= min(target, 98)).probability(True)
    assert standalone_checks.arc(SeededDice(0), target, "moderate", 0, None).chance == float(expected)


@pytest.mark.parametrize(("mine", "theirs"), [(55, 45), (45, 55), (50, 50), (0, 60), (120, 110), (10, -5)])
def test_opposed_odds_agree_with_icepool(mine, theirs):
    def wins(a, b):
        a_passes, b_passes = a <= min(mine, 98), b <= min(theirs, 98)
        if a_passes != b_passes:
            return a_passes
        return a > b if a != b else mine > theirs

    expected = icepool.map(wins, icepool.d100, icepool.d100).probability(True)
    assert standalone_checks.arc(SeededDice(0), mine, "moderate", 0, theirs).chance == float(expected)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("45 --dice 45", {"dice": [45], "success": True, "critical": False, "sp": 0, "chance": 0.45}),
        ("45 --dice 44", {"success": True, "critical": True, "sp": 1}),
        ("150 --dice 99", {"success": False, "critical": True, "sp": -1, "chance": 0.98}),
        ("150 --dice 100", {"success": False, "critical": False, "sp": 0}),
        ("45 --difficulty easy --dice 65", {"success": True, "chance": 0.65}),
        ("45 --difficulty Difficult --modifier 10 --dice 36", {"success": False, "chance": 0.35}),
        ("30 --difficulty very-difficult --dice 1", {"success": False, "chance": 0}),
        ("45 --modifier -5 --dice 40", {"success": True}),
        ("60 --vs 45 --dice 30,40", {"dice": [30, 40], "success": False}),
        ("60 --vs 45 --dice 70,65", {"success": True}),
        ("60 --vs 45 --dice 30,30", {"success": True}),
        ("45 --vs 45 --dice 30,30", {"success": False}),
        ("60 --vs 45 --dice 22,40", {"success": False, "critical": True, "sp": 1}),
        ("60 --vs 45 --dice 88,70", {"success": True, "critical": True, "sp": -1}),
    ],
)
def test_check_command(arguments, expected):
    result = cli("check", "arc", *arguments.split(), "--json").json
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize(
    "arguments", ["45 --dice 101", "45 --dice 0", "45 --dice x", "45 --difficulty hard", "x"]
)
def test_check_command_refuses(arguments):
    assert cli("check", "arc", *arguments.split()).status == 2


def test_roll_command():
    assert cli("roll", "3d6+2", "--dice", "1,2,3", "--json").json["total"] == 8
    assert cli("roll", "4d6kh3", "--seed", 4).out == cli("roll", "4d6kh3", "--seed", 4).out
    odds = cli("roll", "2d6", "--dice", "6,5", "--odds", "--json").json
    assert (odds["chance"], odds["at_least"], odds["odds"]["7"]) == (2 / 36, 3 / 36, 6 / 36)
    assert cli("roll", "1000d1000", "--json").json["chance"] is None
    assert cli("roll", "d6", "--dice", 7).status == 2


YARD = """
hero:
  name: Ann
  stats: {physical: 60}
  skills:
    Climbing: {value: 45, stat: physical, practiced: true}
    Rowing: {value: 99, practiced: true}
  items: [rope, string]
items:
  rope: {bonus: {climbing: 10}}
  string: {bonus: {Climbing: 5}}
scenes:
  a:
    rest: true
    choices:
      climb: {text: Climb, check: {skill: CLIMBING, difficulty: difficult}, success: {text: Up.}}
      swim: {text: Swim, check: {skill: Swimming, stat: physical}, success: {text: Over.}}
      brace: {text: Brace, check: {stat: physical}, success: {text: Held.}}
      fall: {text: Fall, then: {harm: 2}}
      drink: {text: Drink, then: {heal: 9}}
      bless: {text: Kneel, then: {grant: {physical: 5}}}
      again: {text: Go round, then: {goto: a}}
      on: {text: Go on, then: {goto: b}}
  b:
    choices:
      back: {text: Back, then: {goto: a}}
      finish: {text: Finish, then: {goto: end}}
      die: {text: Jump, then: {harm: 9, give: rope, goto: end}}
  end: {ending: win}
"""


def test_only_the_best_item_counts_and_the_working_is_shown():
    reply = send(start(YARD), "climb", 35)
    assert "d% 35 against 35, success (Climbing 45, rope +10, difficult −20)" in reply.text


def test_worked_improvement():
    game = start(YARD)
    send(game, "climb", 90)
    assert send(game, "/end-session", 67, 7).hero["skills"]["Climbing"] == 52


def test_improvement_needs_a_roll_above_the_skill_and_has_no_criticals():
    game = start(YARD)
    send(game, "climb", 90)
    send(game, "/train rowing")
    hero = send(game, "/end-session", 44, 100, 10).hero
    assert (hero["skills"], hero["sp"], hero["marks"]) == ({"Climbing": 45, "Rowing": 109}, 5, [])


def test_a_new_skill_starts_at_its_stat_and_its_first_mark_always_pays():
    game = start(YARD)
    assert send(game, "swim", 70).hero["skills"]["Swimming"] == 60
    send(game, "swim", 70)
    assert send(game, "/end-session", 3).hero["skills"]["Swimming"] == 63
    send(game, "swim", 70)
    assert "scene must change" in refused(game, "/end-session")
    send(game, "again")
    refused(game, "/end-session")
    send(game, "on")
    assert send(game, "/end-session", 63).hero["skills"]["Swimming"] == 63


def test_a_reflexive_roll_makes_and_marks_nothing():
    hero = send(start(YARD), "brace", 10).hero
    assert (list(hero["skills"]), hero["marks"]) == (["Climbing", "Rowing"], [])


def test_a_grant_raises_the_stat_and_skills_do_not_follow():
    hero = send(start(YARD), "bless").hero
    assert (hero["stats"]["physical"], hero["skills"]["Climbing"]) == (65, 45)


def test_healing_stops_at_the_start_and_never_lowers():
    game = start(YARD)
    send(game, "fall")
    assert send(game, "drink").hero["sp"] == 5
    send(game, "brace", 11)
    assert send(game, "drink").hero["sp"] == 6


def test_criticals_have_no_ceiling_but_the_house_rule():
    for rule, most in (("", 9), ("house_rules: {sp_bonus_cap: 2}", 7), ("house_rules: {sp_bonus_cap: 0}", 5)):
        game = start(YARD + rule)
        assert [send(game, "brace", 22).hero["sp"] for _ in range(4)][-1] == most


def test_rest_is_once_a_visit_and_only_where_allowed():
    game = start(YARD)
    send(game, "fall")
    assert send(game, "/rest").hero["sp"] == 4
    refused(game, "/rest")
    send(game, "on")
    refused(game, "/rest")
    refused(game, "/train Climbing")
    send(game, "back")
    assert send(game, "/rest").hero["sp"] == 5
    assert 'Did you mean "Climbing"' in refused(game, "/train climing")


def test_an_ending_ends_the_game_session_only_with_sp_left():
    for last, faces, climbing, ending in (("finish", (67, 7), 52, "win"), ("die", (), 45, "lose")):
        game = start(YARD)
        send(game, "climb", 90)
        send(game, "on")
        reply = send(game, last, *faces)
        assert (reply.hero["skills"]["Climbing"], reply.ending, reply.options) == (climbing, ending, ())
    assert game_of(game).state.scene == "b"
