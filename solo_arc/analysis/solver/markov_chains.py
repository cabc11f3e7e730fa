"""Markov chains as sparse matrices: what can reach what, and sums over every length of walk."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array, eye_array, linalg

from solo_arc.analysis.effort import OutOfEffort

Floats = NDArray[np.floating[Any]]
Ints = NDArray[Any]
Flags = NDArray[np.bool_]
Matrix: TypeAlias = csr_array

FADE = 1 - 1e-14
"""Each step keeps this much of its chance, so that a walk which never ends sums to nothing."""
RUN_OF_STATES = 6000
SMALL_CIRCLE, LARGE_CIRCLE = 150, 40_000


class Span(NamedTuple):
    """A run of states, none of which leads to a later run. `circle` is the most that all reach each other."""

    start: int
    stop: int
    circle: int

    @property
    def states(self) -> slice:
        return slice(self.start, self.stop)


def ends_first(links: Matrix) -> tuple[Ints, list[Span]]:
    """An order of the states in which each comes after all that it leads to, circles aside, cut into runs."""
    links.sum_duplicates()
    _, circles = csgraph.connected_components(links, connection="strong")
    if (np.repeat(circles, np.diff(links.indptr)) < circles[links.indices]).any():
        # SciPy numbers them in this order, but does not promise to.
        circles[:] = 0
    sizes = np.bincount(circles)
    stops = np.cumsum(sizes)
    marks = np.searchsorted(stops, np.arange(RUN_OF_STATES, stops[-1], RUN_OF_STATES)) + 1
    cuts = np.unique([0, *marks, len(sizes)]).tolist()
    spans = [
        Span(int(stops[a] - sizes[a]), int(stops[b - 1]), int(sizes[a:b].max())) for a, b in pairwise(cuts)
    ]
    return np.argsort(circles, kind="stable"), spans


def summed(steps: Matrix, each: Floats, circle: int, forward: bool = False) -> Floats:
    """The x for which x = each + Px, or with `forward` each + xP. `each` may have several columns."""
    system = eye_array(steps.shape[0], format="csr") - FADE * steps
    system = system.T if forward else system.tocsc()
    if circle > LARGE_CIRCLE and each.ndim == 1:
        found, failed = linalg.lgmres(system, each, rtol=1e-11, atol=1e-14, maxiter=60)
        if failed:
            raise OutOfEffort
        return np.asarray(found)
    order: Any = "NATURAL" if circle <= SMALL_CIRCLE else "MMD_AT_PLUS_A"
    factors = linalg.splu(system, permc_spec=order, diag_pivot_thresh=0, relax=1, panel_size=1)
    return np.asarray(factors.solve(each))


def reached(steps: Matrix, starts: Flags) -> Flags:
    """The states that some walk from these comes to. No entry of `steps` may be zero."""
    size, first = len(starts), np.flatnonzero(starts)
    indices = np.concatenate([steps.indices, first.astype(steps.indices.dtype)])
    offsets = np.append(steps.indptr, len(indices)).astype(indices.dtype)
    links = csr_array((np.ones(len(indices)), indices, offsets), shape=(size + 1, size + 1))
    found = np.zeros(size + 1, bool)
    found[csgraph.breadth_first_order(links, size, return_predecessors=False)] = True
    return found[:size]


def visits(steps_of: Callable[[int], Matrix], start: Floats, spans: list[Span]) -> tuple[Floats, Flags]:
    """How often a walk is in each state, and the states in which it is trapped for ever, counted on entry.

    `steps_of` gives the steps from the states of the span at some place.
    """
    met, trapped = start.copy(), np.zeros(start.size, bool)
    for place, span in reversed(list(enumerate(spans))):
        if not met[span.states].any():
            continue
        steps = steps_of(place).copy()
        steps.eliminate_zeros()
        inside = steps[:, span.states]
        ways, ways_inside = np.diff(steps.indptr), np.diff(inside.indptr)
        trapped[span.states] = ~reached(inside.T.tocsr(), (ways == 0) | (ways > ways_inside))
        moving = reached(inside, met[span.states] > 0) & ~trapped[span.states] & (ways > 0)
        if (some := np.flatnonzero(moving)).size:
            onward, states = steps[some], span.start + some
            times = summed(inside[some][:, some], met[states], min(span.circle, some.size), forward=True)
            np.add.at(met, onward.indices, onward.data * np.repeat(times, np.diff(onward.indptr)))
            met[states] = times
    return met.clip(0), trapped


def maxima(rows: Floats, first: Ints) -> Floats:
    """The greatest of each run of rows, column by column.

    Runs are short, and NumPy's own way is slow for them.
    """
    found, counts = rows[first], np.diff(first, append=len(rows))
    for place in range(1, counts.max()):
        longer = np.flatnonzero(counts > place)
        found[longer] = np.maximum(found[longer], rows[first[longer] + place])
    return found
