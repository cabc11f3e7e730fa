"""The chance of winning for many heroes at once, who differ in their hidden stats.

Each is solved as if the stats were known. States are taken a level at a time, so that one pass serves them
all.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from scipy.sparse import csgraph, csr_array

from solo_arc.analysis.solver.markov_chains import Floats, Ints, Matrix, Span, maxima
from solo_arc.analysis.solver.move_table import MoveTable, Supposing, runs_of
from solo_arc.analysis.solver.whole_fight_moves import FightMove

CELLS = 24_000_000
"""States times heroes, in one batch."""
LARGEST_BATCH = 256
STORIES_TRIED = 60
"""Tactics are sought for this many of a batch's stories, and the best of them is taken in each
of the rest.
"""
SETTLED, MOST_SWEEPS = 1e-6, 2000


class _FightRows(NamedTuple):
    """The rows of one fight in a level, each with its entry and its story.

    A story has a target for each exit.
    """

    move: FightMove
    rows: Ints
    entries: Ints
    stories: Ints
    targets: Ints


class _Level(NamedTuple):
    """States that lead only to earlier levels, or in `circles` to each other.

    `sums` adds up each row's ways.
    """

    states: Ints
    first: Ints
    shares: Matrix
    slots: Ints
    targets: Ints
    sums: Matrix
    fights: list[_FightRows]
    circles: bool


class ManyHeroes:
    """`work` counts ways followed, times heroes."""

    def __init__(self, table: MoveTable) -> None:
        self.table, self.work = table, 0
        self._fought = table.each_row([isinstance(move, FightMove) for move in table.moves]).astype(bool)
        self._weights = table.each_row([not move.offer.informed for move in table.moves], 1)
        self._levels = [self._level(*each) for span in table.spans for each in self._cut(span)]
        self.batch = max(1, min(LARGEST_BATCH, CELLS // table.size))

    def _cut(self, span: Span) -> Iterator[tuple[Ints, bool]]:
        table = self.table
        links = table.mixed(
            table.rows(np.ones(table.slot_count), span.states), np.ones(table.move.size), span.states
        )
        (links := links[:, span.states]).sum_duplicates()
        count, circle = csgraph.connected_components(links, connection="strong")
        source, target = (circle[each] for each in links.nonzero())
        looped, onward, level = np.zeros(count, bool), source != target, np.zeros(count, int)
        looped[source[~onward]] = True
        source, target = source[onward], target[onward]
        while (late := level[source] <= level[target]).any():
            np.maximum.at(level, source[late], level[target[late]] + 1)
        kind = (2 * level + looped)[circle]
        for each in np.unique(kind).tolist():
            yield span.start + np.flatnonzero(kind == each), bool(each % 2)

    def _level(self, states: Ints, circles: bool) -> _Level:
        table, counts = self.table, np.diff(self.table.first)[states]
        rows, first = runs_of(table.first[states], counts), np.cumsum([0, *counts])
        weights = self._weights[rows] / np.repeat(np.add.reduceat(self._weights[rows], first[:-1]), counts)
        shares = csr_array((weights.astype(np.float32), np.arange(rows.size), first))
        ways = table.slots[rows]
        plain = np.repeat(~self._fought[rows], np.diff(ways.indptr))
        offsets = np.append(0, np.cumsum(plain))[ways.indptr]
        sums = csr_array(
            (np.ones(plain.sum(), np.float32), np.arange(plain.sum()), offsets), (rows.size, plain.sum())
        )
        grouped = defaultdict[object, list[tuple[FightMove, int]]](list)
        for row in np.flatnonzero(self._fought[rows]).tolist():
            if isinstance(move := table.moves[table.move[rows[row]]], FightMove):
                grouped[move.fight].append((move, row))
        fights = []
        for own in grouped.values():
            move, some = own[0][0], np.array([row for _, row in own])
            exits = ways.indices[ways.indptr[some, None] + np.arange(len(move.fight.exits))]
            targets, stories = np.unique(exits, axis=0, return_inverse=True)
            fights.append(
                _FightRows(move, some, np.array([each.entry for each, _ in own]), stories.ravel(), targets)
            )
        return _Level(
            states, first[:-1], shares, ways.data[plain], ways.indices[plain], sums, fights, circles
        )

    def values(self, heroes: Mapping[str, Ints], reward: Floats, best: bool, cut: bool = False) -> Floats:
        """For each state and hero. `heroes` has every hero's score for each stat that is rolled."""
        table, count = self.table, len(next(iter(heroes.values())))
        chances = table.chances_by_hero(heroes, cut)
        values = np.zeros((table.size, count), np.float32)
        for level in self._levels:
            odds, gained = chances[level.slots], reward[level.states, None].astype(np.float32)
            for _ in range(MOST_SWEEPS):
                self.work += (level.slots.size + level.shares.nnz) * count
                worth = level.sums @ (odds * values[level.targets])
                for fight in level.fights:
                    worth[fight.rows] = _fought(fight, values, heroes, best, cut)
                found = gained + (maxima(worth, level.first) if best else level.shares @ worth)
                settled = not level.circles or (found - values[level.states]).max() < SETTLED
                values[level.states] = found
                if settled:
                    break
        return values


def _fought(fight: _FightRows, values: Floats, heroes: Mapping[str, Ints], best: bool, cut: bool) -> Floats:
    """What each row is worth to each hero. Those who fight alike are taken together."""
    solved, worths = fight.move.fight, values[fight.targets]
    stats = [stat for stat in heroes if stat in solved.table.stats_rolled]
    found = np.empty((fight.rows.size, values.shape[1]), np.float32)
    kinds = np.column_stack([np.zeros(values.shape[1], int), *(heroes[stat] for stat in stats)])
    for scores in np.unique(kinds, axis=0):
        alike = np.flatnonzero((kinds == scores).all(axis=1))
        tactics = solved.when(Supposing(tuple(zip(stats, scores[1:].tolist(), strict=True)), cut))
        columns = worths[:, :, alike].transpose(1, 0, 2).reshape(len(solved.exits), -1).astype(float)
        if best and solved.has_choices:
            tactics.settled(columns[:, :: 1 + columns.shape[1] // STORIES_TRIED], slight=1e-5)
        odds = [each.odds for each in tactics.known] if best and solved.has_choices else [tactics.at_random]
        worth = np.max([each @ columns for each in odds], axis=0).reshape(len(solved.entries), -1, alike.size)
        found[:, alike] = worth[fight.entries, fight.stories]
    return found
