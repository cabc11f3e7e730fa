import json
from dataclasses import FrozenInstanceError

import pytest
from support import MILL, SAMPLES, TOLL_BRIDGE, cli, scenario

from solo_arc import SoloArcError, simulate, solve
from solo_arc.analysis.simulation.simulate import scenario_and_hero
from solo_arc.analysis.solver.best_bot import WholeFightBot, good_bot
from solo_arc.analysis.solver.plan_with_capped_counters import STATES
from solo_arc.analysis.solver.sampling import over_games, won
from solo_arc.analysis.state_space.graph import Graph

ENDINGS = {"won": {"text": "Won.", "ending": "win"}, "drawn": {"text": "Drawn.", "ending": "draw"}}


def story(choices, hero="{name: Wren}", more="", **scenes):
    """One scene of choices, each given as YAML without its text."""
    listed = ", ".join(f"{name}: {{text: Go, {keys}}}" for name, keys in choices.items())
    others = "".join(f", {name}: {json.dumps(scene)}" for name, scene in (ENDINGS | scenes).items())
    return scenario(f"hero: {hero}\n{more}\nscenes: {{a: {{text: Here., choices: {{{listed}}}}}{others}}}")


def chances(solved, play):
    found = {}
    for end in solved.endings:
        found[end.kind] = found.get(end.kind, 0) + getattr(end, play)
    return {kind: chance for kind, chance in found.items() if chance > 1e-9}


def test_the_toll_bridge_has_its_reference_figures():
    solved = solve(TOLL_BRIDGE)
    assert (solved.best, solved.random) == pytest.approx((0.9374297, 0.3729308), abs=1e-7)
    assert solved.exact and not solved.sampled and not solved.upper_bound
    assert f"bounded at {solved.life_bound}" in solved.notes[0]
    assert {(end.kind, end.scene) for end in solved.endings} >= {("win", "far_bank"), ("lose", "too_late")}
    with pytest.raises(FrozenInstanceError):
        solved.best = 1


def test_so_has_the_mill():
    solved = solve(MILL)
    assert (solved.best, solved.random) == pytest.approx((1, 0.443), abs=5e-4)


def test_best_play_does_not_circle_on_a_tie():
    roll = "check: {stat: physical}, success: {goto: won}, failure: {goto: drawn}"
    waiting = story({"wait": "then: {text: You wait.}", "leap": roll})
    [advice] = solve(waiting).advice
    assert (advice.option, advice.chances) == ("leap", pytest.approx({"wait": 0.5, "leap": 0.5}))
    assert simulate(waiting, bot="best", runs=20).lengths == {1: 20}


def test_dead_ends_and_endless_play_are_not_wins():
    maze = {"text": "Lost.", "choices": {"on": {"text": "On", "then": {"goto": "maze"}}}}
    pit = {"text": "Deep.", "choices": {"out": {"text": "Out", "if": "sp > 5", "then": {"goto": "won"}}}}
    ways = {name: f"then: {{goto: {name}}}" for name in ("maze", "pit", "drawn", "won")}
    solved = solve(story(ways, maze=maze, pit=pit))
    assert chances(solved, "random") == pytest.approx(
        dict.fromkeys(["win", "draw", "dead end", "endless"], 0.25)
    )
    assert chances(solved, "best") == pytest.approx({"win": 1})


def test_where_nothing_can_be_won_best_play_takes_a_draw():
    ways = {"wait": "then: {text: You wait.}", "jump": "then: {harm: 9}", "leave": "then: {goto: drawn}"}
    assert chances(solve(story(ways)), "best") == pytest.approx({"draw": 1})


def test_farming_a_free_roll_is_followed_until_the_answer_stops_moving():
    """At 55 there are five critical successes to four failures, so the hero is ruined (4/5)^5 of the time."""
    hard = {"text": "Try", "check": {"stat": "physical", "modifier": -30}, "success": {"goto": "won"}}
    wall = {"text": "A wall.", "choices": {"climb": hard | {"failure": {"harm": 1}}}}
    farm = "check: {stat: physical, modifier: 5}, success: {text: Good.}"
    solved = solve(story({"farm": farm, "go": "then: {goto: wall}"}, wall=wall))
    assert solved.exact and solved.life_bound > 50
    assert solved.best == pytest.approx(1 - 0.8**5, abs=1e-6)


def test_farming_against_the_odds_is_given_up_and_not_called_exact():
    hard = {"text": "Try", "check": {"stat": "physical", "modifier": -30}, "success": {"goto": "won"}}
    wall = {"text": "A wall.", "choices": {"climb": hard | {"failure": {"harm": 1}}}}
    ways = {
        "farm": "check: {stat: physical, modifier: -30}, success: {text: Good.}",
        "nap": "then: {heal: 1}",
    }
    solved = solve(story(ways | {"go": "then: {goto: wall}"}, wall=wall))
    assert not solved.exact and "farmed" in solved.notes[0]
    assert solved.best > solved.random


def test_a_counter_with_no_ceiling_is_bounded_above_what_is_asked_of_it():
    ways = {"beg": "then: {add: {coins: 1}}", "pay": "if: coins >= 40, then: {goto: won}"}
    solved = solve(story(ways, more="vars: {coins: 0}"))
    assert solved.exact
    assert (solved.best, solved.random) == pytest.approx((1, 1))


def test_a_skill_learned_before_a_grant_does_not_follow_it():
    def roll(goto):
        check = {"skill": "Climbing", "stat": "physical"}
        return {"text": "Climb", "check": check, "success": {"goto": goto}, "failure": {"goto": "drawn"}}

    early = "check: {skill: Climbing, stat: physical}, success: {goto: top}, failure: {goto: top}"
    top = {"text": "Blessed.", "on_enter": {"grant": {"physical": 30}}, "choices": {"climb": roll("won")}}
    [advice] = solve(story({"early": early, "walk": "then: {goto: top}"}, top=top)).advice
    assert advice.chances == pytest.approx({"early": 0.5, "walk": 0.8})


def test_hidden_stats_are_sampled_and_best_play_is_an_upper_bound():
    def roll(stat):
        return f"check: {{stat: {stat}, difficulty: 10}}, success: {{goto: won}}, failure: {{goto: drawn}}"

    hero = "{name: Wren, stats: {build: 5, control: 5}}"
    either = story({"push": roll("vigor"), "duck": roll("agility")}, hero, "rules: kup")
    solved = solve(either)
    assert solved.upper_bound and solved.sampled and not solved.exact
    assert "upper bound" in solved.notes[0]
    assert solved.best > solved.random + 0.1
    played = simulate(either, bot="best", runs=400, seed=1).outcomes["win"]
    assert played.low - solved.margin < solved.random < played.high + solved.margin


def test_past_the_budget_it_samples_and_says_so():
    solved = solve(TOLL_BRIDGE, budget=10)
    assert solved.sampled and not solved.exact and "sampled" in solved.notes[0]
    assert solved.random == pytest.approx(0.3729308, abs=2 * solved.margin)
    assert solved.best == pytest.approx(0.9374297, abs=0.05)
    assert solved.advice[0].scene == "bank"


def test_a_plan_that_takes_fights_whole_plays_nearly_as_well_as_the_exact_one():
    whole = Graph(*scenario_and_hero(SAMPLES / "salt-road.yaml", None))
    bot = good_bot(whole, STATES)
    assert isinstance(bot, WholeFightBot)
    played = over_games(whole.scenario, whole.hero, bot, STATES // 2, seed=1)
    assert won(played.ends) == pytest.approx(0.4827578, abs=0.05)


def test_bounds_that_cannot_be_raised_far_enough_are_not_called_exact():
    farm = "check: {stat: physical, modifier: 5}, success: {add: {coins: 1}}"
    dare = "if: coins > 60, check: {stat: physical, modifier: -45}, success: {goto: won}, failure: {harm: 1}"
    solved = solve(story({"farm": farm, "dare": dare}, more="vars: {coins: 0}"), budget=1500)
    assert not solved.exact and not solved.sampled
    assert "budget ran out" in solved.notes[0]


def test_the_command_reports_and_refuses():
    assert cli("solve", TOLL_BRIDGE, "--json").json.keys() >= {"best", "random", "exact"}
    shown = cli("solve", TOLL_BRIDGE).out
    assert "93.7430%" in shown and "37.2931%" in shown and "(exact)" in shown
    assert cli("solve", "no-such-story").status == 2
    with pytest.raises(SoloArcError, match="budget"):
        solve(TOLL_BRIDGE, budget=0)
