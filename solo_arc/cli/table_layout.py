"""Fitting a table to the screen. Words and charts stay whole, and bars shrink."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, zip_longest

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from solo_arc.cli import bar_charts

GAP = "  "
SHORT_CELL, LONG_WORD, SHORTEST_BAR = 14, 24, 6

Column = Sequence[str]
Legible = Callable[[str], str]


def table_rows(rows: Sequence[Sequence[str]], room: int, console: Console, legible: Legible) -> Iterator[str]:
    """The columns that cannot fit beside the others go on a line beneath each row."""
    columns = list(zip_longest(*rows, fillvalue=""))
    least = [min(_least(column, legible), room) for column in columns]
    beside = sum(end - len(GAP) <= room for end in accumulate(each + len(GAP) for each in least))
    widths = [_widest(column, legible) for column in columns[:beside]]
    for _ in range(sum(widths) + len(GAP) * (beside - 1) - room):
        widths[max((n for n in range(beside) if widths[n] > least[n]), key=widths.__getitem__)] -= 1
    under = room - len(GAP)
    rooms = [*widths, *[under] * (len(columns) - beside)]
    fitted = (bar_charts.fitted(column, width) for column, width in zip(columns, rooms, strict=True))
    for row in zip(*fitted, strict=True):
        cells = [legible(cell) for cell in row]
        wrapped = (_wrapped(cell, width, console) for cell, width in zip(cells, widths, strict=False))
        for parts in zip_longest(*wrapped, fillvalue=""):
            yield GAP.join(map(set_cell_size, parts, widths))
        if rest := GAP.join(filter(None, map(str.strip, cells[beside:]))):
            yield from (GAP + part for part in _wrapped(rest, under, console))


def _widest(column: Column, legible: Legible) -> int:
    lines = (line for cell in column for line in legible(cell).expandtabs().split("\n"))
    return max(map(cell_len, lines))


def _least(column: Column, legible: Legible) -> int:
    widest = _widest(column, legible)
    if bar_charts.are_bars(column):
        return min(widest, SHORTEST_BAR)
    if any(map(bar_charts.SMALL_CHART.fullmatch, column)):
        return widest
    longest = max((cell_len(word) for cell in column for word in legible(cell).split()), default=0)
    return min(widest, max(SHORT_CELL, min(longest, LONG_WORD)))


def _wrapped(cell: str, width: int, console: Console) -> list[str]:
    if cell.isprintable() and cell_len(cell) <= width:
        return [cell]
    return [line.plain for line in Text(cell).wrap(console, max(width, 1), overflow="fold")]
