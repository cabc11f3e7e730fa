"""Reading text with a separator between its cells, as a spreadsheet saves it."""

import csv
import re
from collections.abc import Iterator
from itertools import dropwhile

from solo_arc.content.tables.draft import SourceLine, TableDraft
from solo_arc.content.tables.grid import grid_drafts
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.numbered_lines import text_drafts
from solo_arc.content.tables.range_syntax import cell_span, is_date, line_head
from solo_arc.content.tables.titles import heads_weights

SEPARATORS = "\t;|,"
SAMPLE = 200

_RANGE = re.compile(r"\d{1,3}[-–]\d{1,3}")
_OWN_LIST = "With no numbers, each column is a list, named by its top cell. To keep rows whole, number them."
_DECLARED = re.compile(r'"?sep=(.)"?')


def sheet_drafts(lines: list[SourceLine], certain: bool) -> list[TableDraft] | None:
    """A sheet's tables, or None if it is no sheet. Unless that is `certain`, it needs a column of numbers."""
    lines = [SourceLine(number, "" if text.startswith("```") else text) for number, text in lines]
    if declared := _DECLARED.fullmatch(lines[0].text):
        lines = lines[1:]
    separator = declared[1] if declared and declared[1] in SEPARATORS else _separator(lines, certain)
    if not (separator or certain):
        return None
    separator = separator or "\x1f"
    try:
        rows = list(_rows(lines, separator, quoted=True))
    except Unreadable:
        if separator in ",;":
            raise
        rows = list(_rows(lines, separator, quoted=False))
    filled = [[cell.strip() for cell in cells if cell.strip()] for _, cells in rows]
    weighted = [row for row in filled if len(row) == 2 and row[1].isdecimal() and not cell_span(row[0])]
    lone = sum(len(row) == 1 for row in filled)
    listlike = lone + len(weighted) * (lone > 1) == sum(map(bool, filled))
    if listlike and (certain or (weighted and separator == "\t" and lone > 1)):
        # One column, or titles over results with their weights: these read as lists do.
        return text_drafts(list(map(SourceLine, (n for n, _ in rows), map(",".join, filled))), prose=False)
    heads = [line_head(cell) for row in filled if row[1:] for cell in row]
    if len({head.span for head in heads if head and head.text[:1].isupper()}) == len(heads) > 3:
        # Columns from a page, each cell of which is a whole row.
        return text_drafts(list(map(SourceLine, (n for n, _ in rows), map(" ".join, filled))), prose=False)
    widths = set(map(len, dropwhile(lambda row: not (row and cell_span(row[0])), filled))) - {0}
    if not certain and separator in "\t|" and widths == {1, 2}:
        return None  # Two columns from a page, where long results run on to further lines.
    drafts = grid_drafts(rows, separator if separator in ",;" else "")
    for draft in drafts if drafts[1:] else ():
        if not (draft.dice or any(item.span or item.weight != 1 for item in draft.rows)):
            draft.warnings.append(_OWN_LIST)
    return drafts


def _separator(lines: list[SourceLine], certain: bool) -> str:
    """The one that sets off the most numbers, or else the one that splits the most lines."""
    sample = [text[:1000] for _, text in lines if text.strip()][:SAMPLE]
    scores = {}
    for separator in SEPARATORS:
        rows = [next(csv.reader([text], delimiter=separator, skipinitialspace=True)) for text in sample]
        split = [[cell.strip() for cell in row] for row in rows if len(row) > 1]
        weighted = any(map(heads_weights, (cell for row in split[:3] for cell in row)))
        anywhere = certain or weighted or separator in "\t|"
        numbered = sum(_is_numbered(row, anywhere, separator) for row in split)
        tabbed = separator == "\t" and all(len(row[0]) > 2 and row[1] for row in split)
        blank = sum(not any(row) for row in split)
        if numbered * 2 >= max(len(sample) - blank - 1, 1) or (certain and numbered > 1):
            scores[separator] = (numbered, len(split))
        elif len(split) * 2 > len(sample) and (certain or tabbed):
            scores[separator] = (0, len(split))
    return max(scores, key=scores.__getitem__, default="")


def _is_numbered(row: list[str], anywhere: bool, separator: str) -> bool:
    """In plain text, "1,2 Fog" is a row for 1 and 2."""
    if anywhere:
        return any(cell_span(cell) or is_date(cell) for cell in row)
    first, second, *_ = [*filter(None, row), "", ""]
    listing = separator == "," and re.match(r"\d+ ", second)
    ranged = row[2:] and any(map(_RANGE.fullmatch, row))
    return bool(cell_span(first) or is_date(first) or ranged) and not listing


def _rows(lines: list[SourceLine], separator: str, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    padding = re.compile(rf'" +(?={re.escape(separator)}|$)')
    reader = csv.reader(
        (padding.sub('"', text) + "\n" for _, text in lines),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    start = 0
    try:
        for cells in reader:
            yield lines[start].number, cells
            start = reader.line_num
    except csv.Error:
        cause = "A quotation mark opens a cell here and does not close at its end."
        raise Unreadable(lines[start].number, f'{cause} Inside quotes, write " twice.') from None
