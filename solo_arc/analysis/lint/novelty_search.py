"""A search that looks first at the states that are least like those that it has seen."""

from collections import defaultdict, deque
from functools import partial

from solo_arc.analysis.state_space.graph import PLACE, Graph, Node
from solo_arc.analysis.state_space.search import Exploration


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
            self._done.add(self.nodes[number])
            self.explore((number,))
        return not (self.waiting or self.inexact)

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
