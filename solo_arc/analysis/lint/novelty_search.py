"""A search that looks first at the states that are least like those that it has seen."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection
from functools import partial

from solo_arc.analysis.state_space.graph import BEYOND, PLACE, Graph, Move, Node
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.content.conditions import Fact


class NoveltySearch(Exploration):
    """It soon finds all that can be reached, even where the states are far too many to list.

    First come states with a bit that is new at their place, then those with a new pair of bits, nearest
    first. The rest are taken by turns nearest first and latest first.
    """

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph, settled=partial(graph.settled, quietly=True))
        self._queues = deque[int](), deque[int](), deque[int]()
        self._seen = defaultdict[int, dict[int, tuple[int, int]]](dict)
        self._done = set[Node]()
        self._queued = 0

    @property
    def unexplored(self) -> list[Node]:
        return [*self.left, *(node for node in self.nodes if node not in self._done)]

    @property
    def waiting(self) -> int:
        return len(self.nodes) - len(self._done)

    def is_explored(self, node: Node) -> bool:
        return node in self._done and node not in self.left

    def extend(self, budget: float) -> bool:
        new, paired, rest = self._queues
        while self.waiting and self.work < budget:
            for number in range(self._queued, len(self.nodes)):
                self._queues[self._novelty(self.nodes[number])].append(number)
            self._queued, turn = len(self.nodes), len(self._done) % 4
            if new or (paired and (turn or not rest)):
                number = (new or paired).popleft()
            else:
                number = rest.popleft() if turn == 1 else rest.pop()
            self._look_into(self.nodes[number])
        return not (self.waiting or self.inexact)

    def _look_into(self, node: Node) -> None:
        if node not in self._done:
            self._done.add(node)
            self.explore((self.numbers[node],))

    def seek(
        self,
        facts: Collection[Fact],
        is_ready: Callable[[Node], bool],
        is_sought: Callable[[Node, Move], bool],
        most: int,
    ) -> int:
        """Look for a move that needs these facts to come together, and explore the way to it if it is found.

        A state is followed only if those facts are new at its place, or else if any other bit is new beside
        them. Those that are ready for the move go first. Gives the number looked at, at `most` so many.
        """
        came: dict[Node, Node | None] = dict.fromkeys(self.starts)
        queues, seen = [deque[Node]() for _ in range(4)], dict[int, int]()
        queues[0] += self.starts
        for looked in range(most):
            if not any(queues):
                return looked
            node, mask = next(filter(None, queues)).popleft(), self.graph.packing.mask(facts) | PLACE
            for move in () if node & BEYOND else self.graph.moves(node):
                if is_sought(node, move):
                    route = [node]
                    while (before := came[route[-1]]) is not None:
                        route.append(before)
                    for each in reversed(route):
                        self._look_into(each)
                    return looked
                for target in map(self._settled, move.targets(node)):
                    bits = seen.get(target & mask)
                    if bits is None or target & ~bits:
                        queues[2 * (not is_ready(target)) + (bits is not None)].append(target)
                        seen[target & mask] = target | (bits or 0)
                        came.setdefault(target, node)
        return most

    def _novelty(self, node: Node) -> int:
        """For each bit, a place keeps the bits that have been set beside it, and those that always were."""
        seen, rank, rest = self._seen[node & PLACE], 2, node & ~PLACE | 1
        while rest:
            bit = rest & -rest
            rest ^= bit
            ever, always = seen.get(bit) or (0, -1)
            if node & ~ever or always & ~node:
                rank = min(rank, int(bit > 1))
                seen[bit] = ever | node, always & node
        return rank
