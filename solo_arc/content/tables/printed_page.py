"""Undoing the layout of a printed page: columns, page numbers, running heads and broken words."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, takewhile

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, SourceLine
from solo_arc.content.tables.range_syntax import RowHead, RowRange, cell_span, counts_on, line_head
from solo_arc.content.tables.titles import heads_rolls, names_dice

MOST_COLUMNS = 6
WIDEST_PAGE = 200
LONGEST_PAGE = 500

_GUTTER = re.compile(r"(?<=[^\d\s])  +(?=\d)")
_RUN_ON = re.compile(r"([^\d][^()]{0,80}\(\d?d\d{1,3}\):?) (?=1(?:[-–]\d+)?[.:)] )")
_INNER_NUMBER = re.compile(r"(?<=\S )[(\[]?(\d{1,6})")
_PAGE_MARGIN = re.compile(
    r"(?:page|pg?\.) ?\d+(?: (?:of|/) \d+)?|[-–—~•|] ?\d+ ?[-–—~•|]|(?:\d+ \W? ?)?chapter [\divx]+\b[^.]*"
    r"|.*\((?:cont(?:inued|'d|\.)?|order #\d+)\)|\(?continued(?: (?:on|from|overleaf).*)?"
    r"|(?:©|copyright \W?\d).*|[-=_*~ ]{3,}",
    re.IGNORECASE,
)
_RANGE_OR_DASH = re.compile(r"\d{1,3}(?:[-–]\d{1,3})?|[-–—]")
_KEEPS_HYPHEN = re.compile(r"\b(?:half|well|ill|self|non|one|two|three|four|long|\d+)-$", re.IGNORECASE)


def is_page_margin(line: str) -> bool:
    """Whether the line is a page number, a chapter head, a "continued" note or the like."""
    return len(line) < 100 and bool(_PAGE_MARGIN.fullmatch(line))


def unwrapped(text: str, more: str) -> str:
    """A row with its next line. A word that a hyphen broke is made whole."""
    if text[-1:] in ("-", "\xad") and text[-2:-1].isalnum() and more[:1].islower():
        return (text if _KEEPS_HYPHEN.search(text[-12:]) else text[:-1]) + more
    return f"{text} {more}" if text else more


def nested(lines: list[SourceLine]) -> set[int]:
    """The lines of lists inside a row: they are set well in, and start again at 1."""
    found: set[int] = set()
    margin, inside = None, False
    for number, text in lines:
        if head := line_head(text.strip()):
            indent = len(text) - len(text.lstrip())
            margin = indent if margin is None else margin
            inside = indent > margin + 1 and (inside or head.span.low == 1)
            found |= {number} if inside else set()
    return found


def with_titles_apart(lines: Iterable[SourceLine]) -> Iterator[SourceLine]:
    """The lines with single spaces, and a title moved off rows that run on from it: "Sky (d4): 1. Fog"."""
    for number, text in lines:
        text = " ".join(text.split())
        if run_on := _RUN_ON.match(text):
            yield SourceLine(number, run_on[1])
        yield SourceLine(number, text[run_on.end() :] if run_on else text)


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
            if (
                len(header := rows[top - 1][1]) != (cut := len(columns)) + 1
            ):  # Its names cannot be told apart.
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
    if not found:
        return 0
    rows = sum(line_head(text.strip()) is not None for _, text in block)
    runs = {at: sum(b.follows(a) for a, b in pairwise(spans)) for at, spans in found.items()}
    return min((at for at, links in runs.items() if links and (links + 1) * 2 >= rows), default=0)


def _cut(line: SourceLine, gutter: int) -> tuple[SourceLine, SourceLine]:
    """A line that runs through the gutter, such as a title, stays whole."""
    number, text = line
    at = next((at for at in (gutter, gutter - 1) if not text[max(at - 2, 0) : at].strip()), len(text))
    if names_dice(text[:at]) and not names_dice(text[at:]):
        at = len(text)
    return SourceLine(number, text[:at]), SourceLine(number, text[at:])


def unfolded(items: list[DraftRow]) -> list[DraftRow]:
    """The rows, split where a paste left several on a line, as in "1 Ash 4 Elm" or "1. Ash 2. Oak"."""
    whole, column = list(items), items
    for _ in range(MOST_COLUMNS):
        if not (column := _next_column(column)):
            break
        whole += column
    return whole if len(whole) > len(items) else list(_run_in(items))


def _next_column(items: list[DraftRow]) -> list[DraftRow]:
    """Cuts off the rows that carry on from the last, if every row but the last has one."""
    cuts, last = [], items[-1].span
    for item in items:
        if not (last and (cut := _inner_row(item.text, last))):
            break
        if cut[1].text[0].islower() and not (cut[1].marked or item.text[0].islower()):
            break
        cuts.append((item, *cut))
        last = cut[1].span
    if len(cuts) < max(2, len(items) - 1):
        return []
    for item, text, _ in cuts:
        item.text = text
    return [DraftRow(item.place, head.text, head.span) for item, _, head in cuts]


def _run_in(items: list[DraftRow]) -> Iterator[DraftRow]:
    """Cuts a row only if that leads exactly to the next one, or it is the last and looks the part."""
    was_cut = False
    for item, after in zip(items, [*items[1:], None], strict=True):
        parts, text, last = [], item.text, item.span
        while last and (cut := _inner_row(text, last)) and (cut[1].marked or cut[1].text[0].isupper()):
            parts.append(DraftRow(item.place, cut[0], last))
            text, last = cut[1].text, cut[1].span
        leads_on = after and after.span and last and after.span.follows(last)
        if parts and (leads_on or (after is None and (was_cut or len(parts) > 1))):
            was_cut = True
            yield from (*parts, DraftRow(item.place, text, last))
        else:
            yield item


def _inner_row(text: str, last: RowRange) -> tuple[str, RowHead] | None:
    if str(last.high + 1) not in text and str(last.high + 5) not in text:
        return None
    for number in _INNER_NUMBER.finditer(text, 0, WIDEST_PAGE):
        head = line_head(text[number.start() :]) if int(number[1]) - last.high in (1, 5) else None
        if head and head.text and head.span.follows(last):
            return text[: number.start()].rstrip(" ,;|"), head
    return None
