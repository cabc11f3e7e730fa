"""Nd6's rolls, against the worked values and an independent source of odds."""

import icepool
import pytest
from support import cli

from solo_arc.dice.exact_odds import chance_of, paths
from solo_arc.dice.roller import Contestant, SeededDice
from solo_arc.rules import standalone_checks
from solo_arc.rules.nd6 import rolls
from solo_arc.rules.nd6.reserves_and_trackers import changed
from solo_arc.rules.nd6.schema import TrackerChange

SUCCESS = icepool.d6.map(lambda face: int(face >= 4))
RANK = icepool.d6.map(lambda face: 1000 * (face >= 4) + (face == 6))


def check(*arguments):
    return cli("check", *arguments, "--json").json


def test_the_worked_values():
    faces = {"dice": [6, 4, 3, 1, 6]}
    tally = faces | {"successes": 3, "perfects": 2}
    given = ("--dice", "6,4,3,1,6")
    assert check("nd6", 5, "--difficulty", 2, *given) == tally | {"success": True, "chance": 13 / 16}
    assert check("nd6", 5, "--difficulty", 4, *given) == tally | {"success": False, "chance": 3 / 16}
    assert check("nd6", 5, *given) == tally | {"success": None, "chance": None}
    assert check("nd6-test", 5, "--difficulty", 4, *given).items() >= (faces | {"successes": 2}).items()


@pytest.mark.parametrize(("difficulty", "result"), [(0, 5), (-2, 5), (6, 0), (9, 0)])
def test_nothing_is_rolled_at_either_edge_of_a_test(difficulty, result):
    tested = check("nd6-test", 5, "--difficulty", difficulty)
    assert (tested["dice"], tested["successes"]) == ([], result)


def test_an_empty_pool_has_no_successes():
    assert check("nd6", 0, "--difficulty", 1).items() >= {"dice": [], "success": False, "chance": 0}.items()


@pytest.mark.parametrize("size", [1, 2, 5, 12, 100])
def test_the_odds_of_a_check_agree_with_icepool(size):
    successes = size @ SUCCESS
    for difficulty in (0, 1, 2, 4, size // 2, size, size + 1):
        expected = (successes >= difficulty).probability(True)
        assert standalone_checks.nd6(SeededDice(0), size, difficulty).chance == float(expected)


@pytest.mark.parametrize("difficulty", range(7))
def test_the_odds_of_a_test_agree_with_icepool(difficulty):
    expected = 7 @ icepool.d6.map(lambda face: int(face > difficulty))
    found = {way.result: way.chance for way in paths(lambda dice: rolls.roll_test(dice, 7, difficulty)[0])}
    assert found == {result: float(expected.probability(result)) for result in expected}


@pytest.mark.parametrize(("own", "theirs"), [(0, 0), (0, 2), (2, 0), (1, 1), (3, 5), (6, 2), (12, 11)])
def test_opposed_odds_agree_with_icepool_and_with_the_roll_that_is_played(own, theirs):
    pools = [rolls.pool(size, rolls.BY_PERFECT) for size in (own, theirs)]
    entries = [
        Contestant(pool, rolls.read_rank, (place,), "") for pool, place in zip(pools, (1, 0), strict=True)
    ]
    expected = (own @ RANK > theirs @ RANK).probability(True)
    assert rolls.opposed_chance(*pools) == chance_of(lambda dice: dice.rank(entries)[0][0] == 0) == expected


@pytest.mark.parametrize(
    ("change", "stops", "drops"),
    [
        ({"turn": 1}, (2, 4, 6), (2, 4)),
        ({"turn": -2}, (1, 1, 4), (1, 4)),
        ({"remove": 1, "add": [5, 2]}, (1, 3, 5, 2), (1, 3, 5, 2)),
        ({"remove": 9}, (), ()),
    ],
)
def test_a_trackers_die_stops_at_the_edge_or_drops(change, stops, drops):
    change = TrackerChange.model_validate(change)
    assert (changed((1, 3, 6), change, False), changed((1, 3, 6), change, True)) == (stops, drops)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("nd6 101", "at most 100 dice, not 101"),
        ("nd6 99999999999999999999", "at most 100 dice"),
        ("nd6-test 101 --difficulty 0", "at most 100 dice, not 101"),
        ("nd6 -1", "cannot hold -1 dice"),
        ("nd6 2 --dice 7,1", "d6 has no face 7"),
    ],
)
def test_a_bad_check_is_refused_by_name(arguments, message):
    ran = cli("check", *arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err
