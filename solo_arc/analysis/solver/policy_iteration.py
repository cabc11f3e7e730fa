"""A game as numbers: states, their options, and where each leads. Best play is found by policy iteration."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

import numpy as np

from solo_arc.analysis.results import Kind
from solo_arc.analysis.solver.markov_chains import Chain, Effort, Flags, Floats, Ints, OutOfEffort
from solo_arc.analysis.state_space.transition_arrays import TransitionArrays

GAIN = 1e-10
"""An option replaces another only if it is better by this much, so that ties never lead round in a circle."""
SWEEPS = 12
MOST_ROUNDS = 60


class Policy(NamedTuple):
    """For each state, the place of the option taken, and the chance of winning from there."""

    places: Ints
    values: Floats


class Decisions:
    """A Markov decision process. `ends` has the states where it stops, `start` each one's first chance."""

    def __init__(
        self, table: TransitionArrays, targets: Ints, ends: Mapping[int, Kind], start: Floats
    ) -> None:
        self.size, self.options = len(table.options), np.array(table.options, np.intp)
        self.first = np.cumsum(self.options) - self.options
        self.owner = np.repeat(np.arange(self.size), self.options)
        self.row = np.repeat(np.arange(len(table.ways)), table.ways)
        self.steps = Chain(self.size, self.owner[self.row], targets, np.array(table.chances))
        self.start = start
        self.ends = ends
        self.wins = self._ending_in("win")

    def with_chances(self, chances: Floats) -> "Decisions":
        other, possible = copy(self), chances > 0
        other.row, other.steps = self.row[possible], self.steps._replace(chance=chances).only(possible)
        return other

    def _ending_in(self, *kinds: Kind) -> Flags:
        found = np.zeros(self.size, bool)
        found[[state for state, kind in self.ends.items() if kind in kinds]] = True
        return found

    def worth(self, values: Floats) -> Floats:
        """The chance of winning after each row."""
        steps = self.steps
        return np.bincount(self.row, steps.chance * values.take(steps.target), self.owner.size).astype(float)

    def at_random(self) -> Chain:
        return self.steps._replace(chance=self.steps.chance / self.options[self.steps.source])

    def following(self, places: Ints) -> Chain:
        return self.steps.only(self.row == (self.first + places)[self.steps.source])

    def visits(
        self, chain: Chain, guess: Floats, effort: Effort, within: float = 1e-10
    ) -> tuple[Floats, Flags]:
        """How often a game is in each state, and the states from which it never stops, counted on entry."""
        can_stop, _ = chain.towards(self._ending_in(*set(self.ends.values())))
        onward = chain.only(can_stop[chain.source]).backwards()
        return onward.summed(self.start, guess, within, effort), ~can_stop

    def best(self, guess: Policy, effort: Effort) -> Policy:
        """The least fixed point: endless play is worth nothing. Where all is lost, it seeks an end."""
        places = guess.places.copy()
        hopeful = self._steer(places, self.wins, np.ones(self.size, bool))
        values = np.where(hopeful, guess.values, 0.0)
        for _ in range(MOST_ROUNDS):
            chain = self.following(places)
            values = chain.only(hopeful[chain.source]).summed(
                self.wins.astype(float), values, GAIN / 200 * self.size**0.5, effort
            )
            before, ahead = places.copy(), values
            for _ in range(SWEEPS):
                ahead, changed = self._improve(places, ahead, effort)
                if not changed:
                    break
            if not np.array_equal(places, before):
                self._steer(places, self.wins, hopeful)
            if np.array_equal(places, before):
                break
            values = ahead
        else:
            raise OutOfEffort
        settled = self._steer(places, hopeful | self._ending_in("draw"), ~hopeful, afresh=True)
        self._steer(places, settled | self._ending_in("lose", "dead end"), ~settled, afresh=True)
        return Policy(places, values.clip(0, 1))

    def _improve(self, places: Ints, values: Floats, effort: Effort) -> tuple[Floats, bool]:
        effort.spend(2 * self.row.size)
        worth = self.worth(values)
        top = np.maximum.reduceat(worth, self.first)
        better = top > worth[self.first + places] + GAIN
        rows = np.flatnonzero(better[self.owner] & (worth == top[self.owner]))[::-1]
        places[self.owner[rows]] = rows - self.first[self.owner[rows]]
        return worth[self.first + places] + self.wins, bool(rows.size)

    def _steer(self, places: Ints, goal: Flags, among: Flags, afresh: bool = False) -> Flags:
        """Turn to the goal those of these states whose option never leads there. Gives all that now do."""
        going = goal if afresh else self.following(places).towards(goal)[0]
        free = (among & ~going)[self.steps.source]
        reached, by = self.steps.only(free).towards(going)
        turned = reached & ~going
        places[turned] = self.row[free][by[turned]] - self.first[turned]
        return reached

    def untried(self) -> Policy:
        return Policy(np.zeros(self.size, np.intp), np.zeros(self.size))
