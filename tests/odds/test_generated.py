"""On generated scenarios, the solver is held to brute force, and the bots to the solver."""

from collections import Counter
from dataclasses import replace
from itertools import count
from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_arc import simulate, solve
from solo_arc.analysis.simulation.bot_games import EnginePlayer
from solo_arc.analysis.simulation.bots import RandomBot
from solo_arc.analysis.state_space.graph import with_secrets
from solo_arc.dice.exact_odds import paths
from solo_arc.engine.downtime import Start
from solo_arc.engine.fights import CastAttacks, casts_turn
from solo_arc.engine.options import moves
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.engine.triggers import fire_triggers
from solo_arc.records import dumps
from solo_arc.rules.sheet import HERO
from solo_arc.session.heroes import hero_for

SEEDS = st.integers(0, 10**6)
RULES = ["arc", "kup", "nd6"]


def brute_force(scenario, most=6000):
    """Best and random play over whole turns of the engine, with nothing dropped but the marks on skills."""

    def key(state):
        hero = replace(state.hero, marks=(), items=dict(sorted(state.hero.items.items())))
        hero = hero.with_knowledge_of(hero_for(scenario))
        return dumps(
            replace(
                state,
                sheets=state.sheets | {HERO: hero},
                moved=True,
                entries=dict(sorted(state.entries.items())),
            )
        )

    def ways(state, command):
        def play(dice):
            command.decide(step := Step(scenario, state, dice, quiet=True))
            if not casts_turn(step):
                fire_triggers(step)
            return step.state

        for path in paths(play):
            if (name := key(path.result)) not in numbers:
                numbers[name] = len(states)
                states.append(path.result)
            yield path.chance, numbers[name]

    states, numbers, rows = [], {}, []
    start = list(ways(State(), Start(with_secrets(scenario, hero_for(scenario), 0))))
    for state in states:
        if len(states) > most:
            return None
        at = Position(scenario, state)
        commands = (
            [CastAttacks()] if casts_turn(at) and not state.ending else [each.command for each in moves(at)]
        )
        rows.append([list(ways(state, command)) for command in commands] or [[]])
    flat = [(place, *way) for place, row in enumerate(row for own in rows for row in own) for way in row]
    row, chance, target = map(np.array, zip(*flat or [(0, 0, 0)], strict=True))
    counts, wins = np.array(list(map(len, rows))), np.array([state.ending == "win" for state in states])
    found, first = [], np.cumsum(counts) - counts
    for combine, share in ((np.maximum, 1), (np.add, counts)):
        values, before = np.zeros(len(states)), None
        while before is None or abs(values - before).max() > 1e-12:
            worth = np.bincount(row, chance * values[target], counts.sum())
            before, values = values, wins + combine.reduceat(worth, first) / share
        found.append(sum(chance * values[number] for chance, number in start))
    return found


def assert_near(games, runs, chance, spare=0):
    """Within four and a half standard deviations. `spare` games might have gone either way."""
    reach = 4.5 * sqrt(runs * chance * (1 - chance)) + 2
    assert games - reach <= runs * chance <= games + spare + reach


def assert_bots_match_the_solver(scenario, seed, runs=300):
    solved = solve(scenario)
    assert solved.exact or "farmed" in solved.notes[0]
    assert solved.best >= solved.random - 1e-7
    assert sum(end.best for end in solved.endings) == pytest.approx(1, abs=1e-6)
    assert sum(end.random for end in solved.endings) == pytest.approx(1, abs=1e-6)
    assert sum(end.best for end in solved.endings if end.kind == "win") == pytest.approx(
        solved.best, abs=1e-6
    )
    played = {
        bot: simulate(scenario, runs=runs, bot=bot, seed=seed, max_turns=100)
        for bot in ("random", "best", "greedy")
    }
    for bot in ("random",) if solved.upper_bound else ("random", "best"):
        outcomes = played[bot].outcomes
        for kind in ("win", "draw", "lose", "dead end"):
            chance = min(1, sum(getattr(end, bot) for end in solved.endings if end.kind == kind))
            assert_near(outcomes[kind].games, runs, chance, outcomes["endless"].games)
    for each in played.values():
        assert_near(each.outcomes["win"].games, runs, solved.best, spare=runs)


@pytest.mark.parametrize(("rules", "seed"), [(rules, seed) for rules in RULES for seed in range(4)])
def test_the_solver_agrees_with_brute_force(generated, rules, seed):
    tried = (
        generated(each, rules, seed < 2, language=bool(seed % 2), finite=True) for each in count(100 * seed)
    )
    scenario, (best, random) = next(
        (each, truth) for each in tried if (truth := brute_force(each, 500)) and 0 < truth[0] < 0.999
    )
    solved = solve(scenario, sensitivity=False)
    assert solved.exact and (solved.best, solved.random) == pytest.approx((best, random), abs=1e-6)
    if seed == 1:
        rough, greedy = solve(scenario, budget=1), simulate(scenario, bot="greedy", runs=300, seed=1)
        assert (
            not rough.exact
            and greedy.outcomes["win"].low - 0.02 <= rough.low - 1e-9 <= best <= rough.high + 1e-9
        )


@settings(max_examples=5)
@given(SEEDS)
def test_bots_match_the_solver(generated, seed):
    assert_bots_match_the_solver(generated(seed, fights=False, language=bool(seed % 2)), seed)


@pytest.mark.parametrize(("rules", "seed", "runs"), [("arc", 0, 300), ("kup", 0, 60), ("nd6", 0, 60)])
def test_bots_match_the_solver_through_fights_under_each_ruleset(generated, rules, seed, runs):
    assert_bots_match_the_solver(generated(seed, rules), seed, runs)


@settings(max_examples=2)
@given(SEEDS)
def test_games_played_with_real_dice_match_the_solver(generated, seed):
    scenario, runs = generated(seed, fights=False), 150
    player = EnginePlayer(scenario, hero_for(scenario), RandomBot(), 30)
    kinds = Counter(player.play(each).kind for each in range(runs))
    assert_near(kinds["win"], runs, solve(scenario).random, kinds["endless"])
