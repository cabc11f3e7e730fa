"""The states and moves of a search as sparse matrices, with the states ordered ends first."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from solo_arc.analysis.solver.markov_chains import Flags, Floats, Ints, Matrix, ends_first
from solo_arc.analysis.state_space.graph import BEYOND, PLACE, Move
from solo_arc.analysis.state_space.search import Exploration


class Supposing(NamedTuple):
    """What the odds are worked out for: the `scores` of any hidden stats, and what is made of the caps.

    With `cut`, a game that passes a cap is stopped there. Without, it goes on from the cap.
    """

    scores: tuple[tuple[str, int], ...] = ()
    cut: bool = False


class VaryingMove(Move):
    """A move that works out its own chances."""

    __slots__ = ()

    def chances_when(self, supposing: Supposing) -> Sequence[float] | Floats:
        raise NotImplementedError


def runs_of(starts: Ints, counts: Ints) -> Ints:
    """Runs of whole numbers, one after another."""
    found = np.repeat(starts - np.cumsum(counts, dtype=np.int32) + counts, counts)
    found += np.arange(found.size, dtype=np.int32)
    return found


class MoveTable:
    """A row for each move of each state, and an empty one for a state that has none.

    A state's rows are from its `first` up to the next state's. A row's `move` is a place among `moves`, or −1
    if it is empty. `slots` has each row's targets, and for each the place of its chance among all the moves'
    ways. If the search is `done` with, its memory is given up.
    """

    def __init__(self, found: Exploration, done: bool = True) -> None:
        self.graph, self.size = found.graph, len(found.nodes)
        nodes = np.array(found.nodes, object if max(found.nodes) >> 63 else np.int64)
        explored, options, serials, targets = (
            np.array(each, np.int32) for each in (found.explored, found.options, found.rows, found.targets)
        )
        if done:
            found.forget()
        used = np.flatnonzero(np.bincount(serials, minlength=1))
        self.moves = [self.graph.space.catalogue[serial] for serial in used.tolist()]
        self._offsets = np.cumsum([0, *(len(move.leads) for move in self.moves)], dtype=np.int32)
        idle = np.ones(self.size, bool)
        idle[explored[options > 0]] = False
        self.owner = np.concatenate([np.repeat(explored, options), np.flatnonzero(idle)], dtype=np.int32)
        self.move = np.concatenate([np.searchsorted(used, serials), np.full(idle.sum(), -1)], dtype=np.int32)
        ways = np.append(np.diff(self._offsets), np.int32(0))[self.move]
        parts = (
            runs_of(self._offsets[self.move], ways),
            targets,
            np.cumsum(np.append(0, ways), dtype=np.int32),
        )
        self.slots: Any = csr_array(parts, (self.move.size, self.size))
        del parts, targets, ways, serials
        self._sort_rows()
        links = np.ones(self.slots.nnz), self.slots.indices.copy(), self.slots.indptr[self.first]
        number, self.spans = ends_first(csr_array(links, (self.size, self.size)))
        del links
        state = np.argsort(number).astype(np.int32)
        self.owner, self.slots.indices = state[self.owner], state[self.slots.indices]
        self._sort_rows()
        self.nodes = nodes[number]
        self._by_node = np.argsort(self.nodes)
        self._sorted_nodes = self.nodes[self._by_node]
        self.codes = (self.nodes & PLACE).astype(np.int32)
        self.beyond: Flags = (self.codes & BEYOND).astype(bool)
        self.unexplored = np.ones(self.size, bool)
        self.unexplored[state[explored]] = False
        self.slot_count = int(self._offsets[-1])
        self._usual = np.array([chance for move in self.moves for chance in move.chances])
        self._varying = [
            place
            for place, move in enumerate(self.moves)
            if isinstance(move, VaryingMove) or move is self.graph.to_the_cap
        ]
        self._given = self._by_score()

    def _sort_rows(self) -> None:
        order = np.argsort(self.owner, kind="stable")
        self.slots, self.move, self.owner = self.slots[order], self.move[order], self.owner[order]
        self.first = np.searchsorted(self.owner, np.arange(self.size + 1, dtype=np.int32))

    def node(self, state: int) -> int:
        return int(self.nodes[state])

    def state_of(self, node: int) -> int | None:
        if self.nodes.dtype != object and node >> 63:
            return None
        place = min(int(self._sorted_nodes.searchsorted(node)), self.size - 1)
        return int(self._by_node[place]) if self._sorted_nodes[place] == node else None

    def states_of(self, nodes: Sequence[int]) -> Ints:
        """Of nodes that are all in the table."""
        return np.asarray(self._by_node[self._sorted_nodes.searchsorted(np.array(nodes, self.nodes.dtype))])

    def _by_score(self) -> dict[str, tuple[Ints, dict[int, Floats]]]:
        """For each stat in doubt, the slots of the ways that rest on it, and their chances by its score."""
        doubts = self.graph.cache.doubts
        ways = [way for move in self.moves for way in move.ways] if doubts else []
        found = {}
        for stat, odds in doubts.items():
            if slots := [slot for slot, way in enumerate(ways) if way.stat == stat]:
                given = {
                    score: np.array([ways[slot].given.get(score, 0.0) for slot in slots]) for score in odds
                }
                found[stat] = np.array(slots), given
        return found

    @property
    def stats_rolled(self) -> set[str]:
        """Of those in doubt."""
        return set(self._given)

    def chances(self, supposing: Supposing) -> Floats:
        """Those of every way of every move, to be given to `rows`."""
        found = self._usual.copy()
        for stat, score in supposing.scores:
            if stat in self._given:
                slots, given = self._given[stat]
                found[slots] = given[score]
        for place in self._varying:
            move = self.moves[place]
            found[self._offsets[place] : self._offsets[place + 1]] = (
                move.chances_when(supposing) if isinstance(move, VaryingMove) else not supposing.cut
            )
        return found

    def chances_by_hero(self, heroes: Mapping[str, Ints], cut: bool) -> Floats:
        """The same, with a column for each hero, who has a score for each stat.

        Those of fights are not filled in.
        """
        count = len(next(iter(heroes.values())))
        found = np.repeat(self.chances(Supposing((), cut)).astype(np.float32)[:, None], count, axis=1)
        for stat, (slots, given) in self._given.items():
            found[slots] = np.array([given[score] for score in heroes[stat].tolist()]).T
        return found

    def rows(self, chances: Floats, states: slice | None = None) -> Matrix:
        """The rows of some states, or of all.

        Each entry is the chance of going to the state of its column.
        """
        start, stop = self.first[[states.start, states.stop] if states else [0, -1]]
        offsets = self.slots.indptr[start : stop + 1]
        entries = slice(offsets[0], offsets[-1])
        parts = chances[self.slots.data[entries]], self.slots.indices[entries], offsets - offsets[0]
        return csr_array(parts, (stop - start, self.size))

    def mixed(self, rows: Matrix, weights: Floats, states: slice | None = None) -> Matrix:
        """The steps of some states, or all, if each takes its `rows` in proportion to the weights of all
        rows.
        """
        first = self.first[states.start : states.stop + 1] if states else self.first
        weights, first = weights[first[0] : first[-1]], first - first[0]
        shares = weights / np.repeat(np.add.reduceat(weights, first[:-1]).clip(1e-300), np.diff(first))
        data = rows.data * np.repeat(shares, np.diff(rows.indptr))
        return csr_array((data, rows.indices.copy(), rows.indptr[first]), (first.size - 1, self.size))

    def each_row(self, by_move: Sequence[float], empty: float = 0.0) -> Floats:
        return np.array([*by_move, empty], float)[self.move]
