"""Lint on the story language, and on scenarios with too many states to list."""

import json

import pytest
from support import SAMPLES, cli, scenario

from solo_arc.analysis.lint.linter import lint
from solo_arc.session.heroes import hero_for

ENDS = {"won": {"ending": "win"}, "lost": {"ending": "lose"}}
QUIT = {"then": {"goto": "lost"}}


def verdict(scenes, budget=None, **keys):
    """Each scene is given as its choices, without their text."""
    written = {
        name: {"choices": {key: {"text": "Go"} | each for key, each in choices.items()}}
        for name, choices in scenes.items()
    }
    keys = {"format": 2, "hero": {"name": "Al"}, "scenes": written | ENDS} | keys
    loaded = scenario("\n".join(f"{key}: {json.dumps(value)}" for key, value in keys.items()))
    return lint(loaded, hero_for(loaded), budget=budget)


def codes(*arguments, **keys):
    found = verdict(*arguments, **keys)
    assert not found.unproved
    return sorted(each.code for each in found.findings)


@pytest.mark.parametrize(("dice", "expected"), [("1d4", []), ("1d2", ["E201", "W301"])])
def test_dice_and_cases_are_followed(dice, expected):
    cases = [{"if": "n * 2 > 5", "goto": "won"}, {"goto": "lost"}]
    assert codes({"a": {"go": {"then": {"add": {"n": dice}, "cases": cases}}}}, vars={"n": 0}) == expected


@pytest.mark.parametrize(("hour", "expected"), [(3, []), (2, ["E201", "W301", "W302"])])
def test_a_trigger_can_cut_the_way_to_a_win_off(hour, expected):
    ways = {"wait": {"then": {"add": {"n": 1}}}, "go": {"if": "n >= 2", "then": {"goto": "won"}}}
    late = {"late": {"if": f"n >= {hour}", "goto": "lost"}}
    assert codes({"a": ways}, vars={"n": 0}, triggers=late) == expected


def test_a_trigger_or_a_case_on_life_may_go_either_way():
    saved = {"saved": {"if": "sp <= 2", "goto": "won"}}
    assert codes({"a": {"fall": {"then": {"harm": 1}}, "quit": QUIT}}, triggers=saved) == []
    cases = [{"if": "sp > 5", "goto": "won"}, {"goto": "lost"}]
    assert codes({"a": {"go": {"then": {"cases": cases}}}}) == []


def test_harm_in_a_branch_is_no_way_to_win():
    cases = [{"if": "brave", "goto": "won"}, {"harm": 20, "goto": "won"}]
    ways = {"go": {"then": {"cases": cases}}, "quit": QUIT}
    assert codes({"a": ways}, vars={"brave": False}) == ["E201", "W301"]


@pytest.mark.parametrize(("back", "expected"), [({"return": True}, []), ({}, ["E202"])])
def test_a_call_needs_a_way_back(back, expected):
    ways = {"read": {"then": {"call": "b"}}, "go": {"then": {"goto": "won"}}, "quit": QUIT}
    assert codes({"a": ways, "b": {"back": {"then": back}}}) == expected


def levers(**more):
    """Twenty that can be pulled in any order, and a door that asks about all of them."""
    names = [f"l{number}" for number in range(20)]
    ways = {name: {"once": True, "then": {"set": {name: True}}} for name in names}
    ways["go"] = {"if": " and ".join(names), "then": {"goto": "won"}}
    return {"a": ways | more}, dict.fromkeys(names, False)


def test_a_million_states_are_settled_without_listing_them():
    scenes, flags = levers(quit=QUIT)
    assert codes(scenes, vars=flags) == []
    assert verdict(scenes, vars=flags).states < 20_000


def test_what_can_never_happen_among_them_is_found():
    scenes, flags = levers(quit=QUIT, never={"if": "l1 and spare", "then": {"goto": "won"}})
    assert codes(scenes, vars=flags | {"spare": False}) == ["W302"]


def test_what_is_not_proved_fails_only_with_the_flag(tmp_path):
    assert cli("lint", SAMPLES / "hub.yaml", "--proved", "--strict").status == 0
    short = "lint", SAMPLES / "hub.yaml", "--budget", 100
    assert (cli(*short).status, cli(*short, "--proved").status) == (0, 1)
