"""Finding the titles, headers and tables in rows of cells, from a spreadsheet or from Markdown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce

from solo_arc.content.tables import limits, titles
from solo_arc.content.tables.ambiguous_ranges import with_plain_numbers
from solo_arc.content.tables.columns import Cell, Column, column_drafts, grouped_drafts
from solo_arc.content.tables.draft import TableDraft, rejoined
from solo_arc.content.tables.range_syntax import RowRange, cell_span, counts_on, is_date, line_head
from solo_arc.content.tables.titles import Title, caption, heads_rolls, heads_weights, read_title

Cells = list[Cell]
_REMARK = re.compile(r"# ?[\w ]{1,30}: ")
"""What a program notes above its export, such as "# Exported: today"."""
_LOW = re.compile(r"(?i)(?:(\w{1,20})[ _])?(?:min(?:imum)?|low(?:er)?|from|start|floor)(?:[ _](\w{1,20}))?")
_HIGH = re.compile(r"(?i)(?:\w{1,20}[ _])?(?:max(?:imum)?|high(?:er)?|upper|to|end|ceiling)(?:[ _]\w{1,20})?")


@dataclass(slots=True)
class _Block:
    title: Title
    header: Cells = field(default_factory=list)
    body: list[Cells] = field(default_factory=list)


def grid_drafts(rows: Iterable[tuple[int, list[str]]], separator: str = "") -> list[TableDraft]:
    """The tables in numbered rows of cells. With a `separator`, cells past the header's join the last one."""
    drafts: list[TableDraft] = []
    for block in _blocks(_cells(rows)):
        longer = [row for row in block.body if block.header and row[len(block.header) :]]
        commas = separator and len(block.header) == 2
        odd = [row for row in longer if not (commas and row[0].span and row[2].words[:1].islower())]
        found = titled(_square(block) or column_drafts(_columns(block, separator)), block.title)
        for draft in found if odd else ():
            draft.warnings.append(f"Line {odd[0][0].line} has more cells than the header.")
        drafts += found
        limits.TABLES.check(len(drafts), block.body[0][0].line)
    return rejoined(drafts)


def heads_numbers(header: str) -> bool:
    """Whether a column of this name holds rolls, their low ends, or weights."""
    return bool(heads_rolls(header) or heads_weights(header) or _heads_lows(header, True))


def titled(drafts: list[TableDraft], title: Title) -> list[TableDraft]:
    """The drafts under a title, which names a single table or is a heading over several."""
    for draft in drafts:
        if len(drafts) == 1 or not draft.name:
            draft.ids.append(draft.name)
            draft.name = title.name or draft.name
        elif title.name:
            draft.headings = (title.name, *draft.headings)
        if not draft.dice and all(item.weight == 1 for item in draft.rows):
            draft.dice = title.dice
    return drafts


def _cells(rows: Iterable[tuple[int, list[str]]]) -> list[Cells]:
    grid, size, width = [], 0, 0
    for line, texts in rows:
        while texts and not texts[-1].strip():
            texts.pop()
        size, width = size + bool(texts), max(width, len(texts))
        limits.COLUMNS.check(width, line)
        limits.CELLS.check(size * width, line)
        limits.ROW_LENGTH.check(max(map(len, texts), default=0), line)
        if _filled(cells := [Cell.of(line, text) for text in texts]):
            grid.append(cells)
    return grid


def _filled(row: Cells) -> Cells:
    return [cell for cell in row if cell.words]


def _has_number(row: Cells) -> bool:
    return any(cell.span or is_date(cell.words) for cell in row)


def _blocks(grid: list[Cells]) -> list[_Block]:
    """A header starts a table, and so does a title with the numbers starting again below it."""
    wide = any(len(_filled(row)) > 1 for row in grid)
    numbered = sum(map(_has_number, grid)) * 2 >= len(grid)
    blocks, lone = [_Block(Title())], list[Cells]()
    for index, row in enumerate(grid):
        block, filled = blocks[-1], _filled(row)
        if wide and len(filled) == 1 and not filled[0].span and not heads_rolls(filled[0].words):
            lone.append(row)
            continue
        opening = not (block.body or block.header)
        if _is_header(row, opening, numbered, grid[index + 1 : index + 2], block):
            another = lone or (block.body and not _repeats(row, block))
            blocks.append(_Block(_title(lone) if another else block.title, row))
        elif opening or (lone and block.body and filled[0].span and filled[0].span.low == 1):
            blocks.append(_Block(_title(lone), body=[row]))
        else:
            block.body += [*lone, row]
        lone = []
    blocks[-1].body += lone
    return [block for block in blocks if block.body]


def _is_header(row: Cells, opening: bool, numbered: bool, below: list[Cells], block: _Block) -> bool:
    filled = _filled(row)
    if opening and _across(row):
        return not (row[0].span and any(other[0].span for other in below))
    if _has_number(row) or all((head := line_head(cell.words)) and head.marked for cell in filled):
        return False
    if opening or heads_rolls(filled[0].words):
        return True
    if not block.body:
        return any(heads_numbers(cell.words) or titles.heads_results(cell.words) for cell in filled)
    restarts = any(other[0].span and other[0].span.low == 1 for other in below)
    return _repeats(row, block) or (numbered and restarts)


def _repeats(row: Cells, block: _Block) -> bool:
    return [cell.words for cell in row] == [cell.words for cell in block.header]


def _title(lone: list[Cells]) -> Title:
    texts = (_filled(row)[0].text for row in lone)
    return reduce(Title.over, (caption(text) for text in texts if not _REMARK.match(text)), Title())


def _across(header: Cells) -> list[RowRange]:
    """The numbers of a header that counts from left to right."""
    spans = [cell.span for cell in header if cell.span]
    return spans if counts_on(spans) and all(cell.span for cell in header[1:]) else []


def _square(block: _Block) -> list[TableDraft]:
    """Two rolls laid out with the first down the side and the second along the top."""
    if not _across(block.header) or block.header[0].span or not all(row[0].span for row in block.body):
        return []
    corner, *across = block.header
    rows = (_padded(row, len(block.header)) for row in block.body)
    cells = zip(*((row[0], *pair) for row in rows for pair in zip(across, row[1:], strict=True)), strict=True)
    headers = ("", "Roll", read_title(corner.text).name)
    return grouped_drafts(*map(Column, headers, map(list, cells)))


def _is_on_its_side(block: _Block) -> bool:
    """The rolls run along the header, or along each row with the results in the header."""
    if _across(block.header):
        return not any(row[0].span for row in block.body)
    rows = [sorted(cell.span for cell in row[1:] if cell.span) for row in block.body]
    starts = {spans[0].low if spans else None for spans in rows}
    along = sum(counts_on(spans) and len(spans) <= spans[-1].high - spans[0].low for spans in rows)
    return bool(block.header) and starts in ({0}, {1}, {2}, {3}, {11}) and along * 2 >= len(rows)


def _columns(block: _Block, separator: str) -> list[Column]:
    header, body = block.header, block.body
    if _is_on_its_side(block):
        rows = [_padded(row, len(header)) for row in (header, *body)]
        limits.COLUMNS.check(len(rows), header[0].line)
        if header[0].span:
            return [Column("", row) for row in rows]
        return [Column(f"{header[0].words} " * bool(row[0].span) + row[0].words, row[1:]) for row in rows]
    width = max(map(len, (header, *body)))
    usual = max(len(header), min(map(len, body)), 2)
    extra = [cell for row in body for cell in row[usual:]]
    if separator and extra and all(cell.words and not cell.span for cell in extra):
        # Text with a separator in it and no quotes, rather than more columns of numbers and results.
        for row in filter(lambda row: row[usual:], body):
            row[usual - 1 :] = [Cell.of(row[0].line, f"{separator} ".join(c.text for c in row[usual - 1 :]))]
    headers = [cell.words[: titles.LONGEST_TITLE] for cell in header] + [""] * width
    rows = [_padded(row, width) for row in body]
    columns = [Column(headers[at], [row[at] for row in rows]) for at in range(width)]
    kept = [column for column in columns if column.header or column.filled()] or columns
    return _paired([part for column in kept for part in _respelled(column)])


def _respelled(column: Column) -> list[Column]:
    """The column with its numbers in plain spelling. One of two rolls, such as "1;3-6", becomes two."""
    texts = with_plain_numbers([cell.words for cell in column.cells], cells=True)
    pairs = list(zip(column.cells, texts, strict=True))
    if all(";" in text and all(map(cell_span, re.split(" ?; ?", text, maxsplit=1))) for text in texts):
        halves = ([Cell.of(cell.line, text.split(";")[at]) for cell, text in pairs] for at in (0, 1))
        return list(map(Column, column.header.partition(";")[::2], halves))
    cells = [c if c.words == text else Cell(c.line, c.text, text, cell_span(text)) for c, text in pairs]
    return [Column(column.header, cells)]


def _padded(row: Cells, width: int) -> Cells:
    return (row + [Cell(row[0].line, "", "", None)] * width)[:width]


def _paired(columns: list[Column]) -> list[Column]:
    """Two columns, such as From and To, become one of ranges. With one end left empty, it is the other."""
    rolled = any(heads_rolls(c.header) or heads_weights(c.header) for c in columns)
    lows = [column for column in columns if _heads_lows(column.header, rolled) and column.is_numeric()]
    lows = [column for column in lows if column.header.lower() == lows[0].header.lower()]
    highs = [c for c in columns if _HIGH.fullmatch(c.header) and (c.is_numeric() or not c.filled())]
    if not (lows and highs) and len(columns) > 2 and not columns[1].header:
        starts, ends = columns[0].spans(), columns[1].spans()
        if len(starts) == len(ends) > 1 and all(map(RowRange.follows, starts[1:], ends)):
            lows, highs = columns[:1], columns[1:2]
    for low, high in zip(lows, highs, strict=False):
        pairs = zip(low.cells, high.cells, strict=True)
        texts = ("-".join(cell.words.removesuffix(".0") for cell in pair if cell.words) for pair in pairs)
        cells = list(map(Cell.of, (cell.line for cell in low.cells), texts))
        ranges = Column(read_title(low.header).dice or "Roll", cells)
        columns = [ranges if column is low else column for column in columns if column is not high]
    return columns


def _heads_lows(header: str, rolled: bool) -> bool:
    """Where another column is `rolled` on, "Min Level" is a result, though "Min Roll" never is."""
    match = _LOW.fullmatch(header)
    return match is not None and (not rolled or heads_rolls(match[1] or match[2] or "Roll"))
