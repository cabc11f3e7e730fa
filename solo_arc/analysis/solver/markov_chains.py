"""Markov chains as sparse arrays: what can reach what, and sums over every length of walk."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

STRIDE = 8
"""Steps of the chain to one step of the search, whose own bookkeeping then costs little."""
BLOCK = 512
RESTART = 40
CALL_COST = 60_000
OUTRIGHT = (300, 1500)
"""Up to this many states a sum is solved outright: at once, and after a search that did not settle it."""


class OutOfEffort(Exception):
    """The arithmetic would not settle within its budget."""


class Effort:
    """A budget of arithmetic, in entries multiplied. It is counted, never timed, so results repeat."""

    def __init__(self, left: float) -> None:
        self.left = left

    def spend(self, entries: int) -> None:
        self.left -= entries + CALL_COST
        if self.left < 0:
            raise OutOfEffort


class Chain(NamedTuple):
    """A Markov chain, with an entry for each step that can be taken."""

    size: int
    source: Ints
    target: Ints
    chance: Floats

    def only(self, kept: Flags) -> "Chain":
        return Chain(self.size, self.source[kept], self.target[kept], self.chance[kept])

    def backwards(self) -> "Chain":
        return Chain(self.size, self.target, self.source, self.chance)

    def advance(self, mass: Floats) -> None:
        """Move the chance of being in each node one step on, in place. A node with no step keeps its own."""
        flows = mass.take(self.source) * self.chance
        mass[self.source] = 0
        mass += np.bincount(self.target, flows, mass.size)

    def towards(self, goal: Flags) -> tuple[Flags, Ints]:
        """The nodes that can reach the goal, and for those outside it an entry that leads nearer."""
        usable = np.flatnonzero(~goal[self.source])
        by_target = usable[np.argsort(self.target[usable], kind="stable")]
        firsts = np.searchsorted(self.target[by_target], np.arange(self.size + 1))
        reached, by, edge = goal.copy(), np.zeros(self.size, np.intp), np.flatnonzero(goal)
        while edge.size:
            counts = firsts[edge + 1] - firsts[edge]
            ends = np.cumsum(counts)
            entries = by_target[np.repeat(firsts[edge + 1] - ends, counts) + np.arange(ends[-1])]
            entries = entries[~reached[self.source[entries]]]
            entries = entries[np.argsort(-self.chance[entries], kind="stable")]
            edge, likeliest = np.unique(self.source[entries], return_index=True)
            reached[edge], by[edge] = True, entries[likeliest]
        return reached, by

    def summed(self, each: Floats, guess: Floats, within: float, effort: Effort) -> Floats:
        """The x for which x = each + Px. No walk may go on for ever.

        Plain iteration needs as many sweeps as the longest games have turns, and a hero who farms a free
        roll plays for thousands. So this is GMRES, on several Gauss-Seidel sweeps at a time.
        """

        blocks, nothing = self._blocks(), np.zeros(self.size)

        def swept(x: Floats, plus: Floats = nothing) -> Floats:
            effort.spend(STRIDE * self.chance.size)
            x = x.astype(float)
            for span, block in blocks * STRIDE:
                flows = x.take(block.target)
                flows *= block.chance
                np.add(np.bincount(block.source, flows, block.size), plus[span], out=x[span])
            return x

        searches = 0
        while True:
            residue = swept(guess, each) - guess
            enough = max(within, 1e-15 * _length(guess))
            if _length(residue) <= enough:
                return guess + residue
            if self.size <= OUTRIGHT[min(searches, 1)]:
                return self._outright(each, effort)
            guess = guess + _least_squares(lambda x: x - swept(x), residue, enough / 2)
            searches += 1

    def _blocks(self) -> list[tuple[slice, "Chain"]]:
        """Runs of nodes with their entries, ordered so that most steps lead to a run already swept."""
        order = np.argsort((self.source // BLOCK).astype(np.uint16), kind="stable")
        source, target, chance = self.source[order], self.target[order], self.chance[order]
        cuts, found = np.searchsorted(source // BLOCK, np.arange(self.size // BLOCK + 2)), []
        for number, first in enumerate(range(0, self.size, BLOCK)):
            part, size = slice(cuts[number], cuts[number + 1]), min(BLOCK, self.size - first)
            found.append(
                (slice(first, first + size), Chain(size, source[part] - first, target[part], chance[part]))
            )
        return found[::-1] if chance[target > source].sum() > chance[target < source].sum() else found

    def _outright(self, each: Floats, effort: Effort) -> Floats:
        effort.spend(self.size**3 // 100)
        system = np.eye(self.size)
        np.subtract.at(system, (self.source, self.target), self.chance)
        try:
            return np.linalg.solve(system, each).astype(float)
        except np.linalg.LinAlgError:
            raise OutOfEffort from None


def _least_squares(times: Callable[[Floats], Floats], wanted: Floats, within: float) -> Floats:
    """The best answer to times(x) = wanted that RESTART uses of `times` can give."""
    size = _length(wanted)
    basis, steps = np.empty((RESTART + 1, wanted.size)), np.zeros((RESTART + 1, RESTART))
    basis[0], aim = wanted / size, np.eye(RESTART + 1)[0] * size
    for count in range(1, RESTART + 1):
        new, known = times(basis[count - 1]), basis[:count]
        for _ in range(2):
            shares = np.einsum("ij,j", known, new)
            steps[:count, count - 1] += shares
            new -= np.einsum("i,ij", shares, known)
        steps[count, count - 1] = length = _length(new)
        mix = np.linalg.lstsq(steps[: count + 1, :count], aim[: count + 1], rcond=None)[0]
        if length < 1e-14 or np.linalg.norm(steps[:, :count] @ mix - aim) <= within:
            break
        basis[count] = new / length
    return np.asarray(np.einsum("i,ij", mix, basis[:count]))


def _length(x: Floats) -> float:
    """Here and above, einsum keeps to one core, where a matrix product would set every core spinning."""
    return float(np.sqrt(np.einsum("i,i", x, x)))
