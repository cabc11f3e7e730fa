"""Best play over a run of states whose ways out are already valued."""

import numpy as np

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.solver.markov_chains import Floats, Ints, Matrix, Span, summed

GAIN = 1e-12
"""An option replaces another only if it is better by this much, so that ties never lead round in a circle."""
STILL = 1e-15
SWEEPS = 30
MOST_ROUNDS = 200


class Choices:
    """The `rows` of a span's states, each state's from its `first`, and the one that it has `chosen`."""

    def __init__(self, rows: Matrix, first: Ints, span: Span) -> None:
        self.rows, self.span = rows, span
        self.first = first[:-1] - first[0]
        self.chosen = self.first.copy()
        self._owner = np.repeat(np.arange(self.first.size), np.diff(first))

    def solve(self, values: Floats, reward: Floats) -> None:
        """Raise the span's `values` in place to the least fixed point, in which endless play is worth
        nothing.

        They must start no higher than the chosen rows give. Sweeps find good choices cheaply, and where they
        have not settled, as when a roll is tried again and again, those choices are valued outright.
        """
        states = self.span.states
        for _ in range(MOST_ROUNDS):
            if any(self.sweep(values, reward) <= STILL for _ in range(SWEEPS)):
                return
            values[states] = 0
            steps = self.rows[self.chosen]
            values[states] = summed(steps[:, states], reward + steps @ values, self.span.circle).clip(0, 1)
            before = self.chosen.copy()
            self.sweep(values, reward)
            if np.array_equal(before, self.chosen):
                return
        raise OutOfEffort

    def sweep(self, values: Floats, reward: Floats) -> float:
        """Look one move ahead from each state. Gives the most that any value rose."""
        worth = self.rows @ values
        top, held = np.maximum.reduceat(worth, self.first), worth[self.chosen]
        if (better := top > held * (1 + GAIN) + 1e-300).any():
            rows = np.flatnonzero(better[self._owner] & (worth == top[self._owner]))[::-1]
            self.chosen[self._owner[rows]] = rows
            held = worth[self.chosen]
        held += reward
        rise = float((held - values[self.span.states]).max())
        values[self.span.states] = held
        return 1.0 if better.any() else rise
