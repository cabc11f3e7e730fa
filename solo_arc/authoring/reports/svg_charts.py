"""The geometry of the report's charts."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from solo_arc.analysis.results import Simulation

LEFT, RIGHT, TOP, BOTTOM = 44, 428, 10, 160
MOST_COLUMNS = 30
MOST_BARS = 10

Ticks = list[tuple[float, str]]


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    label: str


class Chart(NamedTuple):
    """`band` and `line` are SVG points."""

    across: Ticks
    up: Ticks
    columns: tuple[Bar, ...] = ()
    band: str = ""
    line: str = ""


def _marks(top: float, most: int) -> range:
    """Round whole numbers from 0 to at least `top`."""
    step = next(s * 10**power for power in range(20) for s in (1, 2, 5) if top <= most * s * 10**power)
    return range(0, max(1, int(-(-top // step))) * step + 1, step)


def _x(share: float) -> float:
    return round(LEFT + (RIGHT - LEFT) * share, 1)


def _y(share: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * share, 1)


def lengths(found: Simulation) -> Chart:
    """The longest hundredth of the games share the last column."""
    games, end = 0, 0
    for end in sorted(found.lengths):
        if (games := games + found.lengths[end]) >= 0.99 * found.runs:
            break
    step = end // MOST_COLUMNS + 1
    bands = Counter[int]()
    for turns, count in found.lengths.items():
        bands[min(turns, end) // step * step] += count
    across, up = _marks(max(bands) + step, 8), _marks(100 * max(bands.values()) / found.runs, 4)
    columns = []
    for low, count in sorted(bands.items()):
        y, width = _y(100 * count / found.runs / up[-1]), (RIGHT - LEFT) * step / across[-1]
        span = (
            f"{low} or more" if low == max(bands) else f"{low} to {low + step - 1}" if step > 1 else str(low)
        )
        label = f"{span}: {count / found.runs:.1%}"
        columns.append(Bar(_x(low / across[-1]), y, round(width * 0.88, 1), round(BOTTOM - y, 1), label))
    return Chart(
        [(_x(n / across[-1]), str(n)) for n in across],
        [(_y(n / up[-1]), f"{n}%") for n in up],
        tuple(columns),
    )


def life(found: Simulation) -> Chart:
    turns = found.life[: found.length.high + 1]
    across, up = _marks(len(turns) - 1, 8), _marks(max((max(t.high, t.mean) for t in turns), default=1), 5)

    def points(values: list[float]) -> list[str]:
        return [f"{_x(turn / across[-1])},{_y(value / up[-1])}" for turn, value in enumerate(values)]

    band = points([t.high for t in turns]) + points([t.low for t in turns])[::-1]
    return Chart(
        [(_x(n / across[-1]), str(n)) for n in across],
        [(_y(n / up[-1]), str(n)) for n in up],
        band=" ".join(band),
        line=" ".join(points([t.mean for t in turns])),
    )


def bars(games: Mapping[str, int], runs: int) -> list[tuple[str, float, float]]:
    """The commonest, each with its share of all games and its length beside the longest."""
    top = [(name, count) for name, count in Counter(games).most_common(MOST_BARS) if count]
    return [(name, count / runs, count / top[0][1]) for name, count in top]
