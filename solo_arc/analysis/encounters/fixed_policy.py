"""Following one policy through a fight in the state graph, by carrying each state's chance forward."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solo_arc.analysis.effort import OutOfEffort
from solo_arc.analysis.state_space.graph import Graph, Node
from solo_arc.rules.sheet import HERO

NEGLIGIBLE = 1e-11
"""A state is explored only once this much chance has come to it, so life needs no bound."""
SETTLED = 1e-9
ENDED = -1
"""In place of the hero's wait, for the states in which the fight is over."""
STEP_COST = 1 / 2000
"""Work is counted in states explored. This is the cost of a multiplication."""


Floats = NDArray[np.float64]


class Chain(NamedTuple):
    """A Markov chain, with an entry for each step that can be taken."""

    source: NDArray[np.intp]
    target: NDArray[np.intp]
    chance: Floats

    def advance(self, mass: Floats) -> None:
        """Move the chance of being in each node one step on, in place. A node with no step keeps its own."""
        flows = mass.take(self.source) * self.chance
        mass[self.source] = 0
        mass += np.bincount(self.target, flows, mass.size)


class FixedPolicy:
    """The Markov chain of a policy, which grows as it is followed. Raises OutOfEffort past the budget.

    `guesses` has each set of scores that the hidden stats may have, with its chance. `mass` has the chance
    of being in each state, under each guess.
    """

    def __init__(
        self,
        graph: Graph,
        policy: Callable[[Node], str],
        guesses: Sequence[tuple[Mapping[str, int], float]],
        budget: float,
    ) -> None:
        self.graph, self.policy, self.guesses, self.budget = graph, policy, guesses, budget
        self.nodes: list[Node] = []
        self.mass: Floats = np.zeros((0, len(guesses)))
        self._numbers: dict[Node, int] = {}
        self._unexplored = defaultdict[int, list[int]](list)
        self._chains: dict[int, Chain] = {}
        self._chances: dict[int, Floats] = {}

    def rounds(self, start: Mapping[Node, float]) -> Iterator[Floats]:
        """The chance of each of `ends` so far: before the hero's first turn, and then after each round."""
        numbers = list(map(self._number, start))
        self._make_room()
        self.mass[numbers] = np.outer(list(start.values()), [chance for _, chance in self.guesses])
        longest_wait = max(
            len(fight.foes) if (fight := self.graph.place(node).fight) else 0 for node in start
        )
        before = self.mass[:0]
        while True:
            for wait in range(longest_wait, 0, -1):
                self._take_turn(wait)
            yield self.mass[self._unexplored[ENDED]].sum(axis=1)
            if before.shape == self.mass.shape and np.abs(self.mass - before).sum() < SETTLED:
                return
            before = self.mass.copy()
            self._take_turn(0)

    @property
    def ends(self) -> list[Node]:
        """The states found in which the fight is over."""
        return [self.nodes[number] for number in self._unexplored[ENDED]]

    @property
    def lost_track_of(self) -> float:
        """The chance that waits in states too unlikely to explore."""
        return float(sum(self.mass[some].sum() for wait, some in self._unexplored.items() if wait != ENDED))

    def _number(self, node: Node) -> int:
        """States are grouped by how many turns the hero has to wait, so a round moves each only once."""
        fight = self.graph.place(node).fight
        self._unexplored[fight.order.index(HERO) if fight else ENDED].append(number := len(self.nodes))
        self._numbers[node] = number
        self.nodes.append(node)
        return number

    def _make_room(self) -> None:
        if more := len(self.nodes) - len(self.mass):
            self.mass = np.pad(self.mass, ((0, more), (0, 0)))

    def _take_turn(self, wait: int) -> None:
        waiting = np.array(self._unexplored[wait], np.intp)
        if (likely := self.mass[waiting].sum(axis=1) > NEGLIGIBLE).any():
            self._unexplored[wait] = waiting[~likely].tolist()
            self._explore(wait, waiting[likely].tolist())
        if chain := self._chains.get(wait):
            self._spend(STEP_COST * chain.chance.size)
            chain.advance(self.mass.reshape(-1))

    def _explore(self, wait: int, numbers: list[int]) -> None:
        graph, known, sources, targets, chances = self.graph, self._numbers, list[int](), list[int](), []
        for number in numbers:
            node, work = self.nodes[number], graph.work
            move = graph.taking(node, self.policy(node))
            self._spend(1 + graph.work - work)
            sources += [number] * len(move.ways)
            targets += [
                known[to] if to in known else self._number(to)
                for to in map(graph.settled, move.targets(node))
            ]
            if id(move) not in self._chances:
                given = [[way.chance_given(scores) for scores, _ in self.guesses] for way in move.ways]
                self._chances[id(move)] = np.array(given)
            chances.append(self._chances[id(move)])
        self._make_room()
        count = len(self.guesses)
        ends = ((np.array(each)[:, None] * count + np.arange(count)).ravel() for each in (sources, targets))
        steps: list[Any] = [*ends, np.concatenate(chances).ravel()]
        if old := self._chains.get(wait):
            steps = [np.concatenate(pair) for pair in zip(old, steps, strict=True)]
        self._chains[wait] = Chain(*steps)

    def _spend(self, work: float) -> None:
        self.budget -= work
        if self.budget < 0:
            raise OutOfEffort
