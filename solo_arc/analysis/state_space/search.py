"""Searching a scenario's states from the start, nearest first, until they or the budget run out."""

from collections import deque
from collections.abc import Callable, Iterator
from copy import copy, deepcopy
from typing import NamedTuple

from solo_arc.analysis.state_space.graph import FOES_TURN, Bounds, Graph, Move, Node, with_secrets
from solo_arc.analysis.state_space.transition_arrays import TransitionArrays
from solo_arc.analysis.state_space.transitions import Transition
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import NotExact
from solo_arc.dice.roller import Faces
from solo_arc.engine.command import Command
from solo_arc.engine.options import Option
from solo_arc.engine.state import State
from solo_arc.rules.sheet import Sheet

RUN_COST = 8
"""Work is counted in states. One run of the engine takes about as long as this many."""
COARSE = Bounds(hero=1, foes=0, counters=2)
"""Enough to tell what can be reached: criticals add little to anyone's life."""


class Edge(NamedTuple):
    """One way from a node to another. `option` is FOES_TURN where a foe acts."""

    source: Node
    option: Option
    way: Transition
    target: Node


class RouteTurn(NamedTuple):
    """One input, with the faces for it and for the foes' turns that follow."""

    command: Command
    faces: Faces


class Exploration:
    """The states found so far. `moves` has those explored, nearest first, each with a move for every option.

    `unexplored` has those that were reached but not looked into, for want of budget or because their dice
    cannot be enumerated: nothing is known of what follows them. `beyond` maps each node that was reached
    past the bounds to the one that stands in for it. `table` has the moves again, with their targets as
    `numbers` gives them.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._runs_before = graph.stages.runs
        self.moves: dict[Node, list[Move]] = {}
        self.beyond: dict[Node, Node] = {}
        self.starts = graph.opening.targets(0)
        self._todo = deque(dict.fromkeys(self.starts))
        self.numbers = {node: number for number, node in enumerate(self._todo)}
        self.table = TransitionArrays()
        self._inexact: list[Node] = []

    @property
    def unexplored(self) -> list[Node]:
        return [*self._inexact, *self._todo]

    @property
    def work(self) -> int:
        return len(self.moves) + RUN_COST * (self.graph.stages.runs - self._runs_before)

    @property
    def work_in_sight(self) -> float:
        """With that of the states already reached, if they cost as much as those explored."""
        return self.work * (1 + len(self._todo) / max(1, len(self.moves)))

    def branched(self) -> "Exploration":
        """A copy, to explore on without changing this one."""
        twin = copy(self)
        twin.moves, twin.numbers, twin.table = dict(self.moves), dict(self.numbers), deepcopy(self.table)
        twin._todo, twin._inexact = deque(self._todo), list(self._inexact)
        return twin

    def extend(self, bounds: Bounds, budget: int) -> bool:
        """Explore on, to bounds no tighter than the last. Says whether every state was explored."""
        graph, numbers, todo = self.graph, self.numbers, self._todo
        outside, self.beyond = self.beyond, {}
        for node in outside:
            self._admit(node, bounds)
        while todo and self.work < budget:
            node = todo.popleft()
            try:
                moves = self.moves[node] = graph.moves(node, graph.options(node))
            except NotExact:
                self._inexact.append(node)
                continue
            rows = []
            for move in moves:
                targets = []
                for keep, shift in move.leads:
                    if (number := numbers.get(target := (node & keep) + shift)) is None:
                        number = numbers[target] = len(numbers)
                        self._admit(target, bounds)
                    targets.append(number)
                rows.append((targets, move.chances))
            self.table.add(rows)
        return not (todo or self._inexact)

    def _admit(self, node: Node, bounds: Bounds) -> None:
        within = self.graph.bounded(node, bounds)
        if within != node:
            self.beyond[node] = within
            if within in self.numbers:
                return
            self.numbers[within] = len(self.numbers)
        self._todo.append(within)

    def state(self, node: Node) -> State:
        return self.graph.state(node)

    def edges(self, node: Node) -> Iterator[Edge]:
        """None from an ending, a dead end or an unexplored node."""
        if moves := self.moves.get(node):
            for option, move in zip(self.graph.options(node), moves, strict=True):
                for way, target in zip(move.ways, move.targets(node), strict=True):
                    yield Edge(node, option, way, self.beyond.get(target, target))

    def route_until(self, arrives: Callable[[Edge], bool]) -> list[Edge]:
        """The edges from the start up to one that `arrives`, with as few inputs as can be, or none."""
        came: dict[Node, Edge | None] = {}
        todo = deque[tuple[Node, Edge | None]]((start, None) for start in self.starts)
        while todo:
            node, by = todo.popleft()
            if by and arrives(by):
                found = [by]
                while last := came[found[-1].source]:
                    found.append(last)
                return found[::-1]
            if node not in came:
                came[node] = by
                for edge in self.edges(node):
                    (todo.appendleft if edge.option is FOES_TURN else todo.append)((edge.target, edge))
        return []


def turns_of(route: list[Edge]) -> list[RouteTurn]:
    """A route as a player would type it."""
    turns: list[RouteTurn] = []
    for edge in route:
        if edge.option is FOES_TURN:
            turns[-1] = turns[-1]._replace(faces=turns[-1].faces + edge.way.faces)
        else:
            turns.append(RouteTurn(edge.option.command, edge.way.faces))
    return turns


def exploration(scenario: Scenario, hero: Sheet, seed: int = 0) -> Exploration:
    """A search not yet begun. The hero's hidden stats are those that a game with this seed would roll."""
    return Exploration(Graph(scenario, with_secrets(scenario, hero, seed)))
