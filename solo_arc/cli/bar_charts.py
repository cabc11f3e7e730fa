"""Charts in the terminal, as rows of a table."""

import re
from collections.abc import Mapping, Sequence

from solo_arc.output_line import Line

MOST_BARS = 40
SMALL_CHART = re.compile("[▁-█·](?: [▁-█·]){4,}")
"""Upright bars in a line of text, such as the values that an Unknown Stat may have."""
_EIGHTHS = " ▏▎▍▌▋▊▉█"
_BAR = re.compile("(█*[▏▎▍▌▋▊▉]?)((?: ◀)?)")


def bar(share: float, width: int = 16) -> str:
    """A horizontal bar for a share from 0 to 1, drawn to an eighth of a column."""
    whole, eighths = divmod(round(share * width * 8), 8)
    return "█" * whole + _EIGHTHS[eighths].strip()


def are_bars(cells: Sequence[str]) -> bool:
    return any(cells) and all(map(_BAR.fullmatch, cells))


def fitted(cells: Sequence[str], width: int) -> Sequence[str]:
    """A column of bars is drawn again to a scale that fits. Any other is left as it is."""
    if not are_bars(cells) or max(map(len, cells)) <= width:
        return cells
    bars = [found.groups() for found in map(_BAR.fullmatch, cells) if found]
    lengths = [sum(map(_EIGHTHS.index, drawn)) for drawn, _ in bars]
    longest, room = max(lengths), width - max(len(mark) for _, mark in bars)
    return [bar(length / longest, room) + mark for length, (_, mark) in zip(lengths, bars, strict=True)]


def distribution(chances: Mapping[int, float], rolled: int) -> Line:
    """A chart of each total's chance. The far tails are left out, and a wide spread is drawn in bands."""
    likely = [total for total, chance in chances.items() if chance >= max(chances.values()) / 2000]
    step = -(-len(likely) // MOST_BARS)
    bands = [likely[start : start + step] for start in range(0, len(likely), step)]
    shares = [sum(chances[total] for total in band) for band in bands]
    rows = tuple(
        (
            f"{band[0]}–{band[-1]}" if band[1:] else str(band[0]),
            f"{share:6.2%}",
            bar(share / max(shares), 30) + " ◀" * (rolled in band),
        )
        for band, share in zip(bands, shares, strict=True)
    )
    return Line("table", "", rows=rows)
