"""The columns of a table: which hold rolls, weights and results, and the drafts that they make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, SourceLine, TableDraft, left_out, refuse_date, rejoined
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.range_syntax import (
    RowRange,
    cell_span,
    counts_on,
    is_date,
    line_head,
    with_last_face,
)
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.titles import Title, heads_results, heads_rolls, heads_weights, read_title
from solo_arc.content.tables.two_roll_tables import two_roll_drafts
from solo_arc.text import shorten

_NOTHING = ("", "-", "–", "—", "--", "n/a", "N/A")
_SERIALS = ("#", "no", "no.", "id", "index")
_SUMS = ("total", "total:", "totals", "sum")
_AMOUNT = re.compile(r"(\d{1,9}(?:[.,]\d{1,20})?(?:[eE][-+]?\d\d?)?) ?[%x×]?")


class Cell(NamedTuple):
    """One cell of a grid. `text` keeps its markup, for the links in it; `words` is plain."""

    line: int
    text: str
    words: str
    span: RowRange | None

    @classmethod
    def of(cls, line: int, text: str) -> "Cell":
        words = plain_text(text)
        return cls(line, text.strip(), words, cell_span(words))


class Column(NamedTuple):
    """A column's header and the cells below it."""

    header: str
    cells: list[Cell]

    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.words not in _NOTHING]

    def spans(self) -> list[RowRange]:
        return [cell.span for cell in self.cells if cell.span]

    def has_ranges(self) -> bool:
        return any(c.span and c.span.low < c.span.high and not _AMOUNT.fullmatch(c.words) for c in self.cells)

    def has_amounts(self) -> bool:
        return sum(bool(_AMOUNT.fullmatch(cell.words)) for cell in self.cells) * 2 >= len(self.filled()) > 0

    def is_numeric(self) -> bool:
        return sum(bool(cell.span or is_date(cell.words)) for cell in self.cells) * 2 > len(self.filled())

    def counts_up(self) -> bool:
        spans = self.spans()
        steps = sum(after.follows(before) for before, after in pairwise(spans))
        return self.is_numeric() and steps > 0 and steps >= (len(spans) - 1) * 0.75


def column_drafts(columns: list[Column]) -> list[TableDraft]:
    """The tables that these columns make, each named by its result column if that has a name."""
    columns = [column for column in columns if any(cell.words for cell in column.cells)]
    columns = [column for column in columns if column.filled() or len(columns) < 3] or columns
    if len(columns) > 2 and heads_rolls(columns[1].header):
        header, spans = columns[0].header.lower(), columns[0].spans()
        if header in _SERIALS or (not header and len(spans) == len(columns[0].cells) and counts_on(spans)):
            del columns[0]  # It only numbers the sheet's rows.
    if len(columns) > 2 and (found := grouped_drafts(*columns)):
        return found
    if not (rolls := _roll_columns(columns)):
        return list(_unnumbered(columns))
    # Between roll columns lie runs of results. Roll columns that stand together share theirs.
    runs = [list(run) for _, run in groupby(range(len(columns)), key=rolls.__contains__)]
    drafts, step = [], 1 if rolls[0] == 0 or rolls[-1] < len(columns) - 1 else -1
    apart = rolls[-1] - rolls[0] >= len(rolls)
    for index, run in enumerate(runs):
        own = runs[index + step] if 0 <= index + step < len(runs) else runs[index - 1]
        results = [columns[at] for at in (own if apart else range(len(columns))) if at not in rolls]
        for column in (columns[at] for at in run if at in rolls):
            limits.SHARED_COLUMNS.check(len(results) * bool(run[1:]), column.cells[0].line)
            drafts.append(draft := _numbered(column, results, shared=bool(run[1:])))
            draft.name = (read_title(column.header).name if run[1:] else "") or draft.name
    return rejoined(drafts)


def grouped_drafts(first: Column, rolls: Column, *results: Column) -> list[TableDraft]:
    """The rolls start again for each value of the first column, which is a first roll or a table's name."""
    starts: list[int] = []
    for at, cell in enumerate(first.cells):
        if not starts or cell.words not in ("", first.cells[starts[-1]].words):
            starts.append(at)
    groups = [(first.cells[at], slice(at, end)) for at, end in pairwise([*starts, len(first.cells)])]
    if not 1 < len(starts) < len(first.cells):
        return []
    if first.cells[0].span and all(len(column.spans()) == len(column.filled()) for column in (first, rolls)):
        draft = _empty(results, Title())
        rows = [_row(draft, results, at, cell.span) for at, cell in enumerate(rolls.cells)]
        small = heads_rolls(rolls.header) or all(span.high <= 20 for span in rolls.spans())
        parts = [(cell.span, rows[part]) for cell, part in groups if cell.span and small]
        return two_roll_drafts(draft.name, parts, *(read_title(c.header).dice for c in (first, rolls)))
    restarts = all((span := rolls.cells[at].span) and span.low <= 3 for at in starts)
    if first.spans() or not (heads_rolls(rolls.header) and restarts and len(starts) <= len(first.cells) / 2):
        return []
    drafts = []
    for label, part in groups:
        own, *beside = (Column(column.header, column.cells[part]) for column in (rolls, *results))
        drafts.append(draft := _numbered(own, beside))
        draft.name, draft.dice = read_title(label.words).over(Title(draft.name, draft.dice))
    return drafts


def _roll_columns(columns: list[Column]) -> list[int]:
    rolls: list[int] = []
    diced = any(heads_rolls(column.header) and column.counts_up() for column in columns[1:])
    for at, column in enumerate(columns):
        if heads_weights(column.header) and not column.has_ranges():
            continue
        named = heads_rolls(column.header) or bool(read_title(column.header).dice)
        if named and (column.is_numeric() or (at == 0 and heads_rolls(column.header) and len(columns) > 1)):
            if not rolls or column.counts_up() or column.header == columns[rolls[0]].header:
                rolls.append(at)
        elif column.is_numeric() and len(columns) > 1 and not (diced and column.header and not rolls):
            rolls += [at] if at == 0 or _also_rolls(at, columns, rolls) else []
    if len(rolls) == 1 and any(heads_weights(column.header) for column in columns):
        return [at for at in rolls if heads_rolls(columns[at].header) or columns[at].has_ranges()]
    return rolls


def _also_rolls(at: int, columns: list[Column], rolls: list[int]) -> bool:
    """Numbers with no dice over them, past the first column, may as well be prices or hit dice."""
    column, spans, beside = columns[at], sorted(columns[at].spans()), rolls[-1:] == [at - 1]
    if not rolls or not (spans and (before := sorted(columns[rolls[-1]].spans()))):
        return not rolls and (column.counts_up() or column.has_ranges())
    whole = with_last_face([span for each in (*rolls, at) for span in columns[each].spans()])
    if at < len(columns) - 1 and column.header == columns[rolls[-1]].header and not beside:
        across = zip(columns[rolls[-1]].spans(), column.spans(), strict=False)
        if counts_on(sorted(whole)) or all(b.coming_after(a).follows(a) for a, b in across):
            return True
    ranges = column.has_ranges() and sum(a.high >= b.low for a, b in pairwise(spans)) * 4 <= len(spans)
    alike = at < len(columns) - 1 and (beside or column.header == columns[rolls[-1]].header)
    shares = beside and rolls[0] > 0 and ranges
    if (spans[0].low, spans[-1].high) == (before[0].low, before[-1].high) and (ranges or column.counts_up()):
        return alike or shares
    return (alike and spans[0].follows(before[-1])) or (shares and spans[0].low == 1)


def _restates(column: Column, rolls: Column) -> bool:
    """A column of odds says again what the rolls do. One called Weight may be in pounds."""
    pairs = ((cell.words, roll.span) for cell, roll in zip(column.cells, rolls.cells, strict=True))
    same = (words in ("", str(span.high - span.low + 1)) for words, span in pairs if span)
    return all(same) if column.header.lower() == "weight" else bool(heads_weights(column.header))


def _numbered(rolls: Column, results: list[Column], shared: bool = False) -> TableDraft:
    """Where the results are `shared` with other columns of rolls, a row need not be in this one."""
    results = [column for column in results if not _restates(column, rolls)] or results
    if not results:
        raise Unreadable(rolls.cells[0].line, "These numbers have no results beside them.")
    draft = _empty(results, read_title(rolls.header))
    for index, cell in enumerate(rolls.cells):
        refuse_date(cell.line, cell.words)
        if cell.span:
            draft.rows.append(_row(draft, results, index, cell.span))
            continue
        texts = [each.text for column in (rolls, *results) if (each := column.cells[index]).words]
        if not texts or (cell.words in _NOTHING and (cell.words or shared)):
            continue
        if cell.words and len(texts) > 1 and not read_title(rolls.header).name:
            message = f'"{shorten(cell.words, 40)}" is not a number or a range, such as 3 or 4-6.'
            raise Unreadable(cell.line, message)
        if draft.rows and len(texts) == 1 and texts[0][0].islower():
            draft.rows[-1].lengthen(cell.line, texts[0])
        else:
            draft.warnings.append(left_out(SourceLine(cell.line, " ".join(texts))))
    return draft


def _empty(results: Sequence[Column], above: Title) -> TableDraft:
    name, dice = read_title(results[0].header) if len(results) == 1 else Title()
    headers = [column.header for column in results] if results[1:] and all(c.header for c in results) else []
    return TableDraft(name or above.name, results[0].cells[0].line, [], above.dice or dice, headers=headers)


def _row(draft: TableDraft, results: Sequence[Column], at: int, span: RowRange | None) -> DraftRow:
    """Several results make one row, each under its header."""
    cells = [column.cells[at] for column in results]
    parts = (
        f"{header}: {cell.text}" if header and not heads_results(header) else cell.text
        for cell, header in zip_longest(cells, draft.headers)
        if cell.words and not (cells[1:] and cell.words in _NOTHING)
    )
    return DraftRow(cells[0].line, "; ".join(parts), span, cells=[cell.text for cell in cells])


def _unnumbered(columns: list[Column]) -> Iterator[TableDraft]:
    """Weighted results, or cells that carry their own numbers, or a list in each column."""
    weights = next((column for column in columns if heads_weights(column.header)), None)
    if len(columns) == 2 and not columns[1].header:
        weights = columns[1]
    cells = [cell for column in columns for cell in column.filled()]
    heads = [head for cell in cells if (head := line_head(cell.words)) and head.marked and head.text]
    if weights and len(columns) > 1 and weights.has_amounts():
        results = [column for column in columns[columns[0].counts_up() :] if column is not weights]
        yield _weighted(weights, results or columns)
    elif cells and len({head.span for head in heads}) == len(cells):
        items = [DraftRow(cell.line, head.text, head.span) for cell, head in zip(cells, heads, strict=True)]
        yield TableDraft("", cells[0].line, items)
    else:
        for column in columns:
            title, rows = read_title(column.header), [DraftRow(c.line, c.text) for c in column.filled()]
            yield TableDraft(title.name, column.cells[0].line, rows, title.dice)


def _weighted(weights: Column, results: list[Column]) -> TableDraft:
    draft = _empty(results, Title())
    for index, cell in enumerate(weights.cells):
        beside = "".join(column.cells[index].words for column in results).lower()
        if not (cell.words or beside) or (beside in _SUMS and cell is weights.cells[-1]):
            continue
        if not (amount := _AMOUNT.fullmatch("0" if cell.words in _NOTHING else cell.words)):
            message = f'The weight "{shorten(cell.words, 40)}" should be a number, such as 3.'
            raise Unreadable(cell.line, message)
        if weight := float(amount[1].replace(",", ".")):
            draft.rows.append(replace(_row(draft, results, index, None), weight=weight))
        else:
            draft.warnings.append(f"Line {cell.line} has no weight and was left out.")
    rising = [item.weight for item in draft.rows]
    if rising[1:] and rising[-1] == 100 and rising == sorted(set(rising)):
        draft.warnings.append("The chances rise to 100, so they were taken for the tops of ranges.")
        for item, below in zip(draft.rows[1:], rising, strict=False):
            item.weight -= below
    percent = weights.header == "%" or all(cell.words.endswith("%") for cell in weights.filled())
    return draft.in_percent() if percent else draft
