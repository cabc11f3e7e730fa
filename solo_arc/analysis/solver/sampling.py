"""Figures that have to be sampled: over a hero's hidden stats, or over games where states are too many."""

from collections import Counter
from collections.abc import Mapping
from math import inf, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from solo_arc.analysis.report_figures import Z_95
from solo_arc.analysis.simulation.bot_games import Bot, games_within, player_for
from solo_arc.analysis.simulation.simulate import MAX_TURNS
from solo_arc.analysis.simulation.tally import Tally, rate
from solo_arc.analysis.solver.markov_chains import Effort, Floats, Ints
from solo_arc.analysis.solver.plan_with_capped_counters import End, Plan
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.rules.sheet import Sheet

MARGIN = 0.04
FEWEST_HEROES, MOST_HEROES = 20, 200
HEROES_A_STATE = 2
"""Heroes times states, for each state of the budget."""


class Sample(NamedTuple):
    """The chance of each ending, and the 95% margin of the chance of winning."""

    ends: Mapping[End, float]
    margin: float
    size: int


def won(ends: Mapping[End, float]) -> float:
    """The chance of all the winning endings together."""
    return min(1.0, float(sum(chance for end, chance in ends.items() if end[0] == "win")))


def over_games(scenario: Scenario, hero: Sheet, bot: Bot, work: int, seed: int) -> Sample:
    """Play games until the margin is small enough and some work has been done, or else all of it has."""
    tally, player, wins = Tally(), player_for(scenario, hero, bot, MAX_TURNS), 0
    for each, game in games_within(player, seed, work):
        tally.count(each, game)
        wins, size = wins + (game.kind == "win"), tally.endings.total()
        found = rate(wins, size)
        margin = max(found.high - found.chance, found.chance - found.low)
        if margin <= MARGIN and player.work >= work // 3:
            break
    return Sample({end: games / size for end, games in tally.endings.items()}, margin, size)


def over_heroes(plan: Plan, budget: int, seed: int, best: bool) -> Sample:
    """Best or else random play, over sampled heroes. Each is solved as if the hidden stats were known."""
    count = min(MOST_HEROES, max(FEWEST_HEROES, int(HEROES_A_STATE * budget / len(plan.nodes))))
    stats, given = _chances_by_score(plan)
    doubts, shuffling, effort = plan.graph.stages.doubts, Random(seed), Effort(inf)
    heroes = np.array([_spread_out(odds, count, shuffling) for odds in doubts.values()]).T
    total, wins = Counter[End](), []
    for scores in heroes:
        game = plan.decisions.with_chances(given[np.arange(len(stats)), np.append(scores, 0)[stats]])
        chain = game.following(game.best(plan.policy, effort).places) if best else game.at_random()
        total.update(ends := plan.played(chain, game.start, effort)[1])
        wins.append(won(ends))
    margin = _margin(heroes[:, np.unique(stats[stats >= 0])], np.array(wins))
    return Sample({end: chance / count for end, chance in total.items()}, margin, count)


def _chances_by_score(plan: Plan) -> tuple[Ints, Floats]:
    """For each step, the place of the hidden stat that it rests on or else −1, and its chance by score."""
    doubts = plan.graph.stages.doubts
    ways = [way for moves in plan.found.moves.values() for move in moves for way in move.ways]
    scores, places = range(max(map(max, doubts.values())) + 1), {stat: n for n, stat in enumerate(doubts)}
    _, firsts, same = np.unique([id(way) for way in ways], return_index=True, return_inverse=True)
    given = [
        [way.given.get(score, 0.0) if way.stat else way.chance for score in scores]
        for way in (ways[n] for n in firsts)
    ]
    return np.array([places.get(way.stat, -1) for way in ways], np.intp), np.array(given)[same]


def _spread_out(odds: Mapping[int, float], count: int, shuffling: Random) -> list[int]:
    """Scores in their due shares, shuffled: a Latin hypercube, which needs far fewer heroes than chance."""
    marks = [(place + shuffling.random()) / count for place in range(count)]
    places = np.searchsorted(np.cumsum(list(odds.values()))[:-1], marks)
    return sorted((list(odds)[place] for place in places), key=lambda _: shuffling.random())


def _margin(heroes: Ints, wins: Floats) -> float:
    """A Latin hypercube leaves only the error that the stats, taken one at a time, do not explain."""
    terms = np.column_stack([np.ones(len(heroes)), heroes, heroes**2])
    left = wins - terms @ np.linalg.lstsq(terms, wins, rcond=None)[0]
    freedom = max(1, len(heroes) - terms.shape[1])
    students = Z_95 + 2.7 / freedom
    return students * sqrt(float((left**2).sum()) / freedom / len(heroes))
