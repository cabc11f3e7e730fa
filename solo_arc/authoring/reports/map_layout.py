"""Positioning a scene map's boxes and arrows in layers, with few crossing lines."""

from bisect import bisect, insort
from collections import defaultdict
from itertools import accumulate, pairwise
from math import inf
from statistics import fmean
from typing import NamedTuple

from solo_arc.analysis.graph_algorithms import finishing_order
from solo_arc.authoring.reports.scene_map import MapEdge, SceneMap

BOX_WIDTH, BOX_HEIGHT = 150, 46
_ROW, _GAP, _MARGIN = 88, 18, 24
_MOST_BENDS = 20_000
_SWEEPS = 12

Spot = str | tuple[int, int]
"""A scene, or where a road (by number) crosses a layer."""
Point = tuple[float, float]


class Arrow(NamedTuple):
    """`path` is an SVG path. `back` says that it runs up the page."""

    road: MapEdge
    path: str
    back: bool


class Layout(NamedTuple):
    """`boxes` has each scene's top left corner."""

    width: float
    height: float
    boxes: dict[str, Point]
    arrows: list[Arrow]


def lay_out(found: SceneMap) -> Layout:
    """A road from a scene to itself is not drawn."""
    roads = [road for road in found.roads if road.source != road.target]
    ranks = _ranks(found, roads)
    threads = _threads(roads, ranks)
    layers: list[list[Spot]] = [[] for _ in range(max(ranks.values()) + 1)]
    for name, rank in ranks.items():
        layers[rank].append(name)
    above, below = defaultdict[Spot, list[Spot]](list), defaultdict[Spot, list[Spot]](list)
    for thread in threads:
        for upper, lower in pairwise(thread):
            above[lower].append(upper)
            below[upper].append(lower)
            if isinstance(lower, tuple):
                layers[lower[1]].append(lower)
    layers = _untangled(layers, above, below)
    xs = _straightened(layers, above, below)
    _pull_taut(threads, layers, xs)
    left = min(x - _width(spot) / 2 for spot, x in xs.items()) - _MARGIN
    xs = {spot: round(x - left, 1) for spot, x in xs.items()}
    tops = {spot: _MARGIN + _ROW * rank for rank, layer in enumerate(layers) for spot in layer}
    return Layout(
        max(x + _width(spot) / 2 for spot, x in xs.items()) + _MARGIN,
        max(tops.values()) + BOX_HEIGHT + _MARGIN,
        {name: (round(xs[name] - BOX_WIDTH / 2, 1), tops[name]) for name in ranks},
        _arrows(roads, threads, xs, tops),
    )


def _ranks(found: SceneMap, roads: list[MapEdge]) -> dict[str, int]:
    """The longest way down to each scene, leaving out the roads that close a circle."""
    onward = defaultdict[str, list[str]](list)
    for road in roads:
        onward[road.source].append(road.target)
    order = finishing_order([found.start, *(place.id for place in found.places)], onward)[::-1]
    places, ranks = {name: place for place, name in enumerate(order)}, dict.fromkeys(order, 0)
    for name in order:
        for target in onward[name]:
            if places[target] > places[name]:
                ranks[target] = max(ranks[target], ranks[name] + 1)
    return ranks


def _threads(roads: list[MapEdge], ranks: dict[str, int]) -> list[list[Spot]]:
    """Each road from its upper end down, with a spot in each layer between unless there would be too many."""
    bend = sum(abs(ranks[road.source] - ranks[road.target]) for road in roads) <= _MOST_BENDS
    threads: list[list[Spot]] = []
    for number, road in enumerate(roads):
        upper, lower = sorted((road.source, road.target), key=ranks.__getitem__)
        between = range(ranks[upper] + 1, ranks[lower]) if bend else ()
        threads.append([upper, *((number, rank) for rank in between), lower])
    return threads


def _untangled(
    layers: list[list[Spot]], above: dict[Spot, list[Spot]], below: dict[Spot, list[Spot]]
) -> list[list[Spot]]:
    """Sort each layer by where its neighbours stand, down and up in turn, and keep the best order met."""
    places = {spot: (n + 0.5) / len(layer) for layer in layers for n, spot in enumerate(layer)}
    tried = []
    for sweep in range(_SWEEPS):
        near = below if sweep % 2 else above
        for layer in layers[:: -1 if sweep % 2 else 1]:
            layer.sort(key=lambda spot: fmean([places[each] for each in near[spot] or [spot]]))
            places |= {spot: (n + 0.5) / len(layer) for n, spot in enumerate(layer)}
        crossings = sum(
            _crossings([sorted(map(places.__getitem__, below[s])) for s in each]) for each in layers
        )
        tried.append((crossings, [list(layer) for layer in layers]))
    return min(tried, key=lambda each: each[0])[1]


def _crossings(fans: list[list[float]]) -> int:
    seen, count = list[float](), 0
    for end in (end for fan in fans for end in fan):
        count += len(seen) - bisect(seen, end)
        insort(seen, end)
    return count


def _width(spot: Spot) -> int:
    return BOX_WIDTH if isinstance(spot, str) else 0


def _straightened(
    layers: list[list[Spot]], above: dict[Spot, list[Spot]], below: dict[Spot, list[Spot]]
) -> dict[Spot, float]:
    """Each spot is drawn towards its neighbours, and a little to the middle, so that no island drifts."""
    xs = {spot: 0.0 for layer in layers for spot in layer}
    for sweep in range(3 * _SWEEPS):
        for layer in layers[:: -1 if sweep % 2 else 1]:
            wanted = [0.97 * fmean([xs[each] for each in above[spot] + below[spot]] or [0]) for spot in layer]
            xs |= zip(layer, _spaced(layer, wanted), strict=True)
        middle = fmean(xs.values())
        xs = {spot: x - middle for spot, x in xs.items()}
    return xs


def _spaced(layer: list[Spot], wanted: list[float]) -> list[float]:
    """The nearest places to those wanted that keep the order and the gaps: crowded neighbours move as one."""
    offsets = list(
        accumulate((_width(a) / 2 + _GAP + _width(b) / 2 for a, b in pairwise(layer)), initial=0.0)
    )
    blocks: list[tuple[float, int]] = []
    for x, offset in zip(wanted, offsets, strict=True):
        total, count = x - offset, 1
        while blocks and blocks[-1][0] / blocks[-1][1] > total / count:
            more, members = blocks.pop()
            total, count = total + more, count + members
        blocks.append((total, count))
    bases = (total / count for total, count in blocks for _ in range(count))
    return [base + offset for base, offset in zip(bases, offsets, strict=True)]


def _pull_taut(threads: list[list[Spot]], layers: list[list[Spot]], xs: dict[Spot, float]) -> None:
    """A long road runs straight down for as many layers as there is room."""
    lefts = {b: a for layer in layers for a, b in pairwise(layer)}
    rights = {a: b for b, a in lefts.items()}
    for thread in sorted(threads, key=len, reverse=True):
        runs: list[tuple[float, float, list[Spot]]] = []
        for spot in thread[1:-1]:
            low = xs[lefts[spot]] + _width(lefts[spot]) / 2 + _GAP if spot in lefts else -inf
            high = xs[rights[spot]] - _width(rights[spot]) / 2 - _GAP if spot in rights else inf
            if runs and max(low, runs[-1][0]) <= min(high, runs[-1][1]):
                was_low, was_high, spots = runs.pop()
                runs.append((max(low, was_low), min(high, was_high), [*spots, spot]))
            else:
                runs.append((low, high, [spot]))
        for low, high, spots in runs:
            xs |= dict.fromkeys(spots, max(low, min(high, fmean(xs[spot] for spot in spots))))


def _arrows(
    roads: list[MapEdge], threads: list[list[Spot]], xs: dict[Spot, float], tops: dict[Spot, int]
) -> list[Arrow]:
    """The roads that meet one side of a box are spread along it, in the order of where they go."""
    sides = defaultdict[tuple[Spot, int], list[tuple[float, int]]](list)
    for number, thread in enumerate(threads):
        sides[thread[0], 0].append((xs[thread[1]], number))
        sides[thread[-1], -1].append((xs[thread[-2]], number))
    ports = {
        (number, end): round(xs[spot] + (n - (len(side) - 1) / 2) * min(22, (BOX_WIDTH - 30) / len(side)), 1)
        for (spot, end), side in sides.items()
        for n, (_, number) in enumerate(sorted(side))
    }
    arrows = []
    for number, (road, thread) in enumerate(zip(roads, threads, strict=True)):
        points: list[Point] = [(ports[number, 0], tops[thread[0]] + BOX_HEIGHT)]
        points += ((xs[spot], tops[spot] + down) for spot in thread[1:-1] for down in (8, BOX_HEIGHT - 8))
        points.append((ports[number, -1], tops[thread[-1]]))
        back = thread[0] != road.source
        arrows.append(Arrow(road, _curve(points[::-1] if back else points), back))
    return arrows


def _curve(points: list[Point]) -> str:
    """It ends on a short straight, which the arrowhead covers."""
    *rest, (x, y) = points
    points = [*rest, (x, y - (7 if y > rest[-1][1] else -7))]
    bends = (
        f"C{x0},{(y0 + y1) / 2} {x1},{(y0 + y1) / 2} {x1},{y1}" for (x0, y0), (x1, y1) in pairwise(points)
    )
    return f"M{points[0][0]},{points[0][1]}{''.join(bends)}"
