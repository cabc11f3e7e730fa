"""Searching a scenario's states from the start, nearest first, until they or the budget run out."""

from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from solo_arc.analysis.state_space.graph import BEYOND, PASSING, Graph, Move, Node, StateSpace, with_secrets
from solo_arc.analysis.state_space.transitions import Transition
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import NotExact
from solo_arc.dice.roller import Faces
from solo_arc.engine.command import Command
from solo_arc.engine.options import Option
from solo_arc.rules.sheet import Sheet

WAYS_A_STATE = 12
COARSE = 2
"""Slack enough to tell what can be reached: criticals add little to anyone's life."""
STRIDE = 200


class Edge(NamedTuple):
    """One way from a node to another. Its option has no id where nobody chooses it."""

    source: Node
    option: Option
    way: Transition
    target: Node


class RouteTurn(NamedTuple):
    """One input, with the faces for it and for all that follows it unasked."""

    command: Command
    faces: Faces


class Exploration:
    """The `nodes` found so far, nearest first, and a table of the moves of those that were explored.

    `explored` has their numbers, `options` how many moves each has, `rows` each move's serial number, and
    `targets` the numbers that its ways lead to. Nothing is known of what follows a node that is unexplored:
    for want of budget, because its dice cannot be enumerated, or because it was not `wanted`. Each target is
    first `settled`: by default, past the steps that finish a turn and can go only one way.
    """

    def __init__(
        self,
        graph: Graph,
        starts: Iterable[Node] | None = None,
        wanted: Callable[[Node], object] | None = None,
        settled: Callable[[Node], Node] | None = None,
    ) -> None:
        self.graph, self.wanted, self._settled = graph, wanted, settled or graph.settled
        self._work_before = graph.work
        self.starts = [
            self._settled(node) for node in (graph.opening.targets(0) if starts is None else starts)
        ]
        self.nodes = list(dict.fromkeys(self.starts))
        self.numbers = {node: number for number, node in enumerate(self.nodes)}
        self.explored, self.options, self.rows, self.targets = (array("i") for _ in range(4))
        self.left: dict[Node, None] = {}
        self._rows: dict[object, array[int]] = {}
        self.inexact = False
        self._next = 0

    @property
    def unexplored(self) -> list[Node]:
        return [*self.left, *self.nodes[self._next :]]

    @property
    def size(self) -> int:
        """The work that it would take to explore these states again."""
        return (len(self.explored) + len(self.targets) // WAYS_A_STATE * 2) * 2 // 3

    @property
    def work(self) -> int:
        return self.size + self.graph.work - self._work_before

    @property
    def waiting(self) -> int:
        return len(self.nodes) - self._next

    def extend(self, budget: float) -> bool:
        """Explore on. Says whether every state that is wanted has been explored."""
        while self.waiting and self.work < budget:
            stride = max(1, min(STRIDE, self.waiting, self._next // 8))
            self.explore(range(self._next, self._next + stride))
            self._next += stride
        return not (self.waiting or self.inexact)

    def explore(self, some: Iterable[int]) -> None:
        """Look into the nodes that have these numbers."""
        nodes, numbers, wanted, moves_of = self.nodes, self.numbers, self.wanted, self.graph.moves
        add_row, add_target, settled = self.rows.append, self.targets.append, self._settled
        for number in some:
            node = nodes[number]
            try:
                if wanted and not node & BEYOND and not wanted(node):
                    self.left[node] = None
                    continue
                moves = moves_of(node)
            except NotExact:
                self.left[node] = None
                self.inexact = True
                continue
            self.explored.append(number)
            self.options.append(len(moves))
            for move in moves:
                add_row(move.serial)
                if move.alike and (same := self._rows.get(key := (move.alike, node & move.alike[1]))):
                    self.targets.extend(same)
                    continue
                for keep, put in move.leads:
                    target = node & keep | put
                    if target & PASSING:
                        target = settled(target)
                    if (known := numbers.get(target)) is None:
                        known = numbers[target] = len(nodes)
                        nodes.append(target)
                    add_target(known)
                if move.alike:
                    self._rows[key] = self.targets[-len(move.leads) :]

    def mark(self) -> tuple[int, ...]:
        """How far the search has come, for `back_to`."""
        return self._next, *map(len, (self.nodes, self.explored, self.options, self.rows, self.targets))

    def back_to(self, mark: tuple[int, ...]) -> None:
        """Keep only the table as it was then. The search cannot go on."""
        self._next, *sizes = mark
        self.numbers = {}
        for each, size in zip(
            (self.nodes, self.explored, self.options, self.rows, self.targets), sizes, strict=True
        ):
            del each[size:]

    def forget(self) -> None:
        """Give up the memory of a search that will not be asked about again."""
        self.nodes, self.numbers, self._rows, self._next = [], {}, {}, 0
        self.explored, self.options, self.rows, self.targets = (array("i") for _ in range(4))

    def is_explored(self, node: Node) -> bool:
        return self.numbers.get(node, self._next) < self._next and node not in self.left

    def ends(self, node: Node, move: Move) -> list[Node]:
        """Where a move's ways lead, with whatever is past a cap cut down to it."""
        return [self._within(target) for target in move.targets(node)]

    def _within(self, node: Node) -> Node:
        while (node := self._settled(node)) & BEYOND:
            node &= ~BEYOND
        return node

    def edges(self, node: Node) -> Iterator[Edge]:
        """None from an ending, a dead end or an unexplored node."""
        for move in self.graph.moves(node) if self.is_explored(node) else ():
            for way, target in zip(move.ways, self.ends(node, move), strict=True):
                yield Edge(node, move.option, way, target)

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
                    (todo.append if edge.option.id else todo.appendleft)((edge.target, edge))
        return []


def turns_of(opening: RouteTurn, route: list[Edge]) -> list[RouteTurn]:
    """A route as a player would type it, after the game's opening."""
    turns = [opening]
    for edge in route:
        if edge.option.id:
            turns.append(RouteTurn(edge.option.command, edge.way.faces))
        else:
            turns[-1] = turns[-1]._replace(faces=turns[-1].faces + edge.way.faces)
    return turns


def exploration(scenario: Scenario, hero: Sheet, seed: int = 0) -> Exploration:
    """A search not yet begun, in which every outcome that is applied is on some edge.

    The hero's hidden stats are those that a game with this seed would roll.
    """
    graph = Graph(StateSpace(scenario, [with_secrets(scenario, hero, seed)]), COARSE)
    return Exploration(graph, settled=partial(graph.settled, quietly=True))
