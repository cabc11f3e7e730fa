"""On generated scenarios, the graph is held to the engine, and the bots to the solver."""

from collections import Counter
from math import sqrt
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_arc import simulate, solve
from solo_arc.analysis.simulation.bot_games import EnginePlayer
from solo_arc.analysis.simulation.bots import RandomBot
from solo_arc.analysis.state_space.graph import FOES_TURN, Graph, with_secrets
from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.downtime import Start
from solo_arc.engine.options import options
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.resolve_turn import pending
from solo_arc.session.heroes import hero_for

SEEDS = st.integers(0, 10**6)
RULES = ["arc", "kup", "nd6"]


def after(scenario, state, command, dice):
    command.decide(step := Step(scenario, state, dice, quiet=True))
    return step.state


def assert_graph_follows_the_engine(scenario, seed):
    """Along real games with nothing dropped from the state, each node has the same options and odds."""
    hero, choosing = with_secrets(scenario, hero_for(scenario), seed), Random(seed)
    graph, state = Graph(scenario, hero), None
    for turn in range(30):
        dice = SeededDice(seed, turn)
        if state is None or state.ending or not options(Position(scenario, state)):
            state = after(scenario, State(), Start(hero), dice)
            assert graph.node(state) in graph.opening.targets(0)
            continue
        at, node = Position(scenario, state), graph.node(state)
        listed = [FOES_TURN] if pending(at) else options(at)
        assert list(graph.options(node)) == listed
        option, expected, found = choosing.choice(listed), Counter(), Counter()
        for path in paths(lambda dice, s=state, c=option.command: after(scenario, s, c, dice)):
            expected[graph.node(path.result)] += path.chance
        move = graph.move(node, option)
        for target, chance in zip(move.targets(node), move.chances, strict=True):
            found[target] += chance
        assert found == pytest.approx(expected)
        state = after(scenario, state, option.command, dice)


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


@pytest.mark.parametrize("rules", RULES)
@settings(max_examples=10)
@given(SEEDS)
def test_the_graph_follows_the_engine(generated, rules, seed):
    assert_graph_follows_the_engine(generated(seed, rules), seed)


@settings(max_examples=5)
@given(SEEDS)
def test_bots_match_the_solver(generated, seed):
    assert_bots_match_the_solver(generated(seed, fights=False), seed)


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
