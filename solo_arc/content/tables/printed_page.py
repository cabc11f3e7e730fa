"""Undoing the layout of a printed page: columns, page numbers, running heads and broken words."""

import re
from collections.abc import Iterable, Iterator
from copy import copy
from itertools import dropwhile, groupby, pairwise, takewhile

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, SourceLine
from solo_arc.content.tables.range_syntax import RowHead, RowRange, cell_span, counts_on, line_head
from solo_arc.content.tables.titles import heads_rolls, names_dice

MOST_COLUMNS = 6
WIDEST_PAGE = 200
LONGEST_PAGE = 500

_GUTTER = re.compile(r"(?<=[^\d\s])  +(?=\d)")
_INNER_NUMBER = re.compile(r"(?<=\S )[(\[]?(\d{1,6})")
is_margin = re.compile(
    r"(?i)(?!.{100})(?:(?:page|pg?\.) ?\d+(?: (?:of|/) \d+)?|[-–—~•|] ?\d+ ?[-–—~•|]|[-=_*~ ]{3,}"
    r"|(?:\d+ \W? ?)?chapter [\divx]+\b[^.]*|(?:©|copyright \W?\d).*"
    r"|.*\((?:cont(?:inued|'d|\.)?|order #\d+)\)|\(?continued(?: (?:on|from|overleaf).*)?)"
).fullmatch
_RANGE_OR_DASH = re.compile(r"\d{1,3}(?:[-–]\d{1,3})?|[-–—]")


def nested(lines: list[SourceLine]) -> set[int]:
    """The lines of lists inside a row: they are set well in, and start again at 1."""
    heads = [(n, len(t) - len(t.lstrip()), head) for n, t in lines if (head := line_head(t.strip()))]
    runs = (list(run) for inner, run in groupby(heads, key=lambda each: each[1] > heads[0][1] + 1) if inner)
    return {n for run in runs for n, _, _ in dropwhile(lambda each: each[2].span.low != 1, run)}


def single_spaced(lines: Iterable[SourceLine]) -> list[SourceLine]:
    return [SourceLine(number, " ".join(text.split())) for number, text in lines]


def interleaved(lines: list[SourceLine]) -> list[SourceLine]:
    """A column of numbers that was copied whole before the column of results, with each result put back."""
    filled = [line for line in lines if line.text]
    half = list(takewhile(lambda line: not cell_span(line.text), reversed(filled)))[::-1]
    numbers = filled[-2 * len(half) : -len(half)]
    if len(numbers) != len(half) or len(half) < 2 or not all(cell_span(text) for _, text in numbers):
        return lines
    return filled[: -2 * len(half)] + [line for pair in zip(numbers, half, strict=True) for line in pair]


def cell_rows(lines: list[SourceLine]) -> list[tuple[int, list[str]]]:
    """A table of three or more columns that was copied with a cell on each line, or else nothing."""
    filled = [line for line in lines if line.text]
    texts = [text for _, text in filled]
    first = next((at for at, text in enumerate(texts) if cell_span(text)), 0)
    top = next((at for at in range(first) if heads_rolls(texts[at])), first)
    width = first - top
    if width < 3 or (len(texts) - top) % width or any(text.endswith(".") for text in texts[top + 1 : first]):
        return []
    spans = [span for text in texts[first::width] if (span := cell_span(text))]
    if len(spans) * width < len(texts) - first or not counts_on(spans):
        return []
    rows = [(filled[at].number, texts[at : at + width]) for at in range(top, len(texts), width)]
    return [*((number, [text]) for number, text in filled[:top]), *rows]


def range_rows(block: list[SourceLine]) -> list[tuple[int, list[str]]]:
    """A paragraph as cells, if it has columns of ranges before or after its results; or else nothing."""
    rows = [(number, text.split()) for number, text in block]
    for step in (1, -1) if 2 < len(rows) < LONGEST_PAGE else ():
        ends = [list(takewhile(_RANGE_OR_DASH.fullmatch, words[::step])) for _, words in rows]
        top = next((at for at, end in enumerate(ends[:4]) if end[1:]), 0)
        body = list(takewhile(lambda end: end[1:], ends[top:]))
        columns = [list(filter(None, map(cell_span, column))) for column in zip(*body, strict=False)]
        extents = {(spans[0].low, spans[-1].high) for spans in columns if spans}
        if top and len(extents) == 1 and sum(map(counts_on, columns)) > 1:
            header, cut = rows[top - 1][1], len(columns)
            if len(header) != cut + 1:  # Its names cannot be told apart.
                header[:] = [*[f"Column {at + 1}" for at in range(cut)][::step], "Result"][::step]
            for _, words in rows[top - 1 : top + len(body)]:
                result = slice(cut, None) if step > 0 else slice(-cut)
                words[result] = [" ".join(words[result])]
            return [(n, w if -1 <= at - top < len(body) else [" ".join(w)]) for at, (n, w) in enumerate(rows)]
    return []


def stacked(lines: list[SourceLine]) -> Iterator[SourceLine]:
    """The lines, with columns that are lined up with spaces put one below the other."""
    beside = sum(len(_GUTTER.findall(text, 0, WIDEST_PAGE)) for _, text in lines)
    limits.SIDE_BY_SIDE.check(beside, lines[-1].number if lines else 1)
    for _, group in groupby(lines, key=lambda line: bool(line.text.strip())):
        block = list(group)
        for _ in range(MOST_COLUMNS):
            if not (gutter := _gutter(block)):
                break
            cuts = [_cut(line, gutter) for line in block]
            yield from (left for left, _ in cuts if left.text.strip())
            block = [right for _, right in cuts if right.text.strip()]
        yield from block


def _gutter(block: list[SourceLine]) -> int:
    """Where a second run of row numbers starts, on at least half as many lines as the first."""
    found: dict[int, list[RowRange]] = {}
    for _, text in block:
        for gap in _GUTTER.finditer(text, 0, WIDEST_PAGE):
            if (head := line_head(text[gap.end() :])) and head.text:
                found.setdefault(gap.end(), []).append(head.span)
    rows = sum(line_head(text.strip()) is not None for _, text in block) if found else 0
    runs = {at: sum(b.follows(a) for a, b in pairwise(spans)) for at, spans in found.items()}
    return min((at for at, links in runs.items() if links and (links + 1) * 2 >= rows), default=0)


def _cut(line: SourceLine, gutter: int) -> tuple[SourceLine, SourceLine]:
    """A line that runs through the gutter, such as a title, stays whole."""
    number, text = line
    at = next((at for at in (gutter, gutter - 1) if not text[max(at - 2, 0) : at].strip()), len(text))
    if text[gutter - 1 : gutter] == " " and (head := line_head(text[gutter:])) and head.text[:1].isupper():
        at = gutter
    if names_dice(text[:at]) and not names_dice(text[at:]):
        at = len(text)
    return SourceLine(number, text[:at]), SourceLine(number, text[at:])


def unfolded(items: list[DraftRow]) -> list[DraftRow]:
    """The rows, split where a paste left several on a line, as in "1. Ash 2. Oak" or "1 Ash 4 Elm"."""
    whole, starts = [copy(item) for item in items], {item.span.low for item in items if item.span}
    for item in whole:
        if item.span and item.span.high + 1 not in starts:
            left = whole[len(whole) - len(items)]  # Where the next row would be, in a further column.
            lower_case = left is not item and left.text[:1].islower()
            whole += _cut_off(item, item.span, False) or _cut_off(left, item.span, lower_case)
    ends = [item.span.high + 1 for item in whole[len(items) :] if item.span]
    sure = len(ends) >= max(2, len(items) - 1) or starts.intersection(ends)
    return sorted(whole, key=lambda item: item.span or ()) if sure else items


def runs_across(head: RowHead) -> bool:
    """Whether the next row is on the same line."""
    return bool(_cut_off(DraftRow(0, head.text), head.span, False))


def _cut_off(item: DraftRow, last: RowRange, lower_case: bool) -> list[DraftRow]:
    """Takes the row that follows `last` out of this one's text, if it is there."""
    for number in _INNER_NUMBER.finditer(item.text, 0, WIDEST_PAGE):
        may_follow = int(number[1]) in (0, last.high + 1, last.high + 5)
        head = line_head(item.text[number.start() :]) if may_follow else None
        fits = head and head.text and (head.marked or lower_case or not head.text[0].islower())
        if head and fits and (span := head.span.coming_after(last)).follows(last):
            item.text = item.text[: number.start()].rstrip(" ,;|")
            return [DraftRow(item.place, head.text, span)]
    return []
