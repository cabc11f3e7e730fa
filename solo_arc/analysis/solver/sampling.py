"""Figures that have to be sampled from games, where the states are too many."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from solo_arc.analysis.report_figures import Z_95, interval
from solo_arc.analysis.simulation.bot_games import EnginePlayer, games_within
from solo_arc.analysis.solver.guided_search import STEPS_A_STATE, Habits
from solo_arc.analysis.solver.plan import End, won

MOST_GAMES, FEWEST_GAMES = 60_000, 40
Z_BELOW = 2.58
"""A sample puts a lower end this many standard errors under its mean, which holds 199 times in 200."""


class Sample(NamedTuple):
    """The share of its games that came to each ending."""

    ends: Mapping[End, float]
    size: int

    @property
    def least(self) -> float:
        """What the chance of winning is all but sure to be above."""
        return interval(won(self.ends), self.size, Z_BELOW)[0]

    @property
    def margin(self) -> float:
        low, high = interval(won(self.ends), self.size, Z_95)
        return max(won(self.ends) - low, high - won(self.ends))


def _shares(ends: Counter[End]) -> Sample:
    return Sample({end: games / ends.total() for end, games in ends.items()}, ends.total())


def played(player: EnginePlayer, work: int, seed: int, beaten_by: float = 0.0) -> Sample:
    """A bot's games. It stops early once it is clear that they win less than `beaten_by`."""
    ends = Counter[End]()
    for number, (_, game) in enumerate(games_within(player, seed, work, FEWEST_GAMES), 1):
        ends[game.kind, game.scene, not game.lives[-1]] += 1
        if number == MOST_GAMES or (number % FEWEST_GAMES == 0 and _is_beaten(ends, beaten_by)):
            break
    return _shares(ends)


def _is_beaten(ends: Counter[End], chance: float) -> bool:
    return interval(won(_shares(ends).ends), ends.total(), 3.0)[1] < chance


def walked(habits: Habits, work: int, seed: int) -> Sample:
    """Games along the solver's own graph, where a fight is one move."""
    graph, random, ends, steps = habits.graph, Random(f"sample {seed}"), Counter[End](), 0
    limit = graph.work + work
    while ends.total() < FEWEST_GAMES or (
        ends.total() < MOST_GAMES and graph.work + steps // STEPS_A_STATE < limit
    ):
        nodes = list(habits.game(random))
        steps += len(nodes)
        ends[habits.end_of(nodes[-1])] += 1
    return _shares(ends)
