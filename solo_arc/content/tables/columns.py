"""The columns of a table: which hold rolls, weights and results, and the drafts that they make."""

import re
from collections.abc import Iterator
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import Draft, DraftRow, SourceLine, date_error, left_out, rejoined
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.printed_page import unwrapped
from solo_arc.content.tables.range_syntax import RowRange, cell_span, counts_on, is_date, line_head
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.titles import Title, heads_results, heads_rolls, heads_weights, read_title
from solo_arc.content.tables.two_roll_tables import are_two_rolls, grouped, two_roll_draft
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
        filled = self.filled()
        return sum(bool(_AMOUNT.fullmatch(cell.words)) for cell in filled) * 2 >= len(filled) > 0

    def is_numeric(self) -> bool:
        filled = self.filled()
        return sum(bool(cell.span) or is_date(cell.words) for cell in filled) * 2 > len(filled)

    def counts_up(self) -> bool:
        spans = self.spans()
        steps = sum(after.follows(before) for before, after in pairwise(spans))
        return self.is_numeric() and steps > 0 and steps >= (len(spans) - 1) * 0.75


def column_drafts(columns: list[Column]) -> list[Draft]:
    """The tables that these columns make, each named by its result column if that has a name."""
    columns = [column for column in columns if any(cell.words for cell in column.cells)]
    columns = [column for column in columns if column.filled() or len(columns) < 3] or columns
    if len(columns) > 2 and _is_serial(columns[0]) and heads_rolls(columns[1].header):
        del columns[0]
    if found := two_rolls(columns) or _by_label(columns):
        return found
    if not (rolls := _roll_columns(columns)):
        return list(_unnumbered(columns))
    results = [at for at in range(len(columns)) if at not in rolls]
    drafts, line = [], columns[0].cells[0].line
    for at in rolls:
        beside = _neighbours(at, results, 1, rolls) if results and results[-1] > rolls[-1] else None
        own = beside or _neighbours(at, results, -1 if results and results[0] < rolls[0] else 1, rolls)
        if shared := at - 1 in rolls or at + 1 in rolls:
            limits.SHARED_COLUMNS.check(len(own), line)
        draft = _numbered(columns[at], [columns[index] for index in own], shared)
        draft.name = (shared and read_title(columns[at].header).name) or draft.name
        drafts.append(draft)
    return rejoined(drafts)


def _is_serial(column: Column) -> bool:
    """It numbers the sheet's rows. A program that writes such a column may leave it with no header."""
    if column.header:
        return column.header.lower() in _SERIALS
    return len(column.spans()) == len(column.cells) and counts_on(column.spans())


def two_rolls(columns: list[Column]) -> list[Draft]:
    """Two columns of rolls, where the second starts again for each number of the first."""
    if len(columns) < 3 or not all(len(c.spans()) == len(c.filled()) for c in columns[:2]):
        return []
    first, second, *results = columns
    if not heads_rolls(second.header) and not all(span.high <= 20 for span in second.spans()):
        return []
    draft = _empty(results, Title())
    for index, cell in enumerate(second.cells):
        _add(draft, results, index, cell.span)
    if not are_two_rolls(groups := grouped([cell.span for cell in first.cells], draft.rows)):
        return []
    return [two_roll_draft(draft.name, groups, read_title(first.header).dice, read_title(second.header).dice)]


def _by_label(columns: list[Column]) -> list[Draft]:
    """Several tables in one long sheet: the first column names them, and the rolls start again for each."""
    if len(columns) < 3 or columns[0].spans() or not heads_rolls(columns[1].header):
        return []
    labels, rolls, *results = columns
    starts: list[int] = []
    for at, cell in enumerate(labels.cells):
        if not starts or cell.words not in ("", labels.cells[starts[-1]].words):
            starts.append(at)
    restarts = all((span := rolls.cells[at].span) and span.low <= 3 for at in starts)
    if not restarts or not 1 < len(starts) <= len(labels.cells) / 2:
        return []
    drafts = []
    for start, end in pairwise([*starts, len(labels.cells)]):
        own, *beside = (Column(column.header, column.cells[start:end]) for column in (rolls, *results))
        draft, title = _numbered(own, beside), read_title(labels.cells[start].words)
        draft.name, draft.dice = title.over(Title(draft.name, draft.dice))
        drafts.append(draft)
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
    column, spans = columns[at], sorted(columns[at].spans())
    if not rolls:
        return column.counts_up() or column.has_ranges()
    if not (spans and (before := sorted(columns[rolls[-1]].spans()))):
        return False
    beside, apart = (
        rolls[-1] == at - 1,
        sum(a.high < b.low for a, b in pairwise(spans)) * 4 >= (len(spans) - 1) * 3,
    )
    same_extent = (spans[0].low, spans[-1].high) == (before[0].low, before[-1].high) and apart
    if beside and rolls[0] > 0 and column.has_ranges() and apart and (same_extent or spans[0].low == 1):
        return True
    alike = column.header == columns[rolls[-1]].header or beside
    follows = column.spans()[0].follows(before[-1]) or (
        same_extent and (column.counts_up() or column.has_ranges())
    )
    return at < len(columns) - 1 and alike and follows


def _neighbours(at: int, results: list[int], step: int, rolls: list[int]) -> list[int]:
    """The run of result columns on one side. Roll columns that stand together share theirs."""
    if len(rolls) == 1:
        return results
    while at in rolls:
        at += step
    return sorted(takewhile(lambda index: index in results, count(at, step)))


def _restates(column: Column, rolls: Column) -> bool:
    """A column of odds says again what the rolls do. One called Weight may be in pounds."""
    if column.header.lower() != "weight":
        return heads_weights(column.header)
    pairs = zip(column.cells, rolls.cells, strict=True)
    return all(
        cell.words in ("", str(roll.span.high - roll.span.low + 1)) for cell, roll in pairs if roll.span
    )


def _numbered(rolls: Column, results: list[Column], shared: bool = False) -> Draft:
    """Where the results are `shared` with other columns of rolls, a row need not be in this one."""
    results = [column for column in results if not _restates(column, rolls)] or results
    if not results:
        raise Unreadable(rolls.cells[0].line, "These numbers have no results beside them.")
    draft = _empty(results, read_title(rolls.header))
    for index, cell in enumerate(rolls.cells):
        beside = [column.cells[index] for column in results]
        texts = [other.text for other in (cell, *beside) if other.words]
        if is_date(cell.words):
            raise date_error(cell.line, cell.words)
        if cell.span:
            _add(draft, results, index, cell.span)
        elif not texts or (cell.words in _NOTHING and (cell.words or shared)):
            continue
        elif cell.words and len(texts) > 1 and not read_title(rolls.header).name:
            message = f'"{shorten(cell.words, 40)}" is not a number or a range, such as 3 or 4-6.'
            raise Unreadable(cell.line, message)
        elif draft.rows and len(texts) == 1 and texts[0][0].islower():
            draft.rows[-1].lengthen(unwrapped(draft.rows[-1].text, texts[0]), cell.line)
        else:
            draft.warnings.append(left_out(SourceLine(cell.line, " ".join(texts))))
    return draft


def _empty(results: list[Column], above: Title) -> Draft:
    title = read_title(results[0].header) if len(results) == 1 else Title()
    draft = Draft(title.name or above.name, results[0].cells[0].line, dice=above.dice or title.dice)
    if len(results) > 1 and all(column.header for column in results):
        draft.columns = [Draft(column.header, draft.place) for column in results]
    return draft


def _add(draft: Draft, results: list[Column], index: int, span: RowRange | None, weight: float = 1) -> None:
    """Several results make one row, each under its header."""
    parts = []
    for column in results:
        cell, labelled = column.cells[index], draft.columns and not heads_results(column.header)
        if cell.words not in (_NOTHING if len(results) > 1 else ("",)):
            parts.append(f"{column.header}: {cell.text}" if labelled else cell.text)
    line = results[0].cells[index].line
    draft.rows.append(DraftRow(line, "; ".join(parts), span, weight))
    for part, column in zip(draft.columns, results, strict=False):
        part.rows.append(DraftRow(line, column.cells[index].text, span, weight))


def _unnumbered(columns: list[Column]) -> Iterator[Draft]:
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
        yield Draft("", cells[0].line, items)
    else:
        for column in columns:
            name, dice = read_title(column.header)
            yield Draft(name, column.cells[0].line, [DraftRow(c.line, c.text) for c in column.filled()], dice)


def _weighted(weights: Column, results: list[Column]) -> Draft:
    draft = _empty(results, Title())
    for index, cell in enumerate(weights.cells):
        beside = "".join(column.cells[index].words for column in results).lower()
        if not (cell.words or beside) or (beside in _SUMS and cell is weights.cells[-1]):
            continue
        if not (amount := _AMOUNT.fullmatch("0" if cell.words in _NOTHING else cell.words)):
            message = f'The weight "{shorten(cell.words, 40)}" should be a number, such as 3.'
            raise Unreadable(cell.line, message)
        if weight := float(amount[1].replace(",", ".")):
            _add(draft, results, index, None, weight)
        else:
            draft.warnings.append(f"Line {cell.line} has no weight and was left out.")
    rising = [item.weight for item in draft.rows]
    if rising[1:] and rising[-1] == 100 and rising == sorted(set(rising)):
        draft.warnings.append("The chances rise to 100, so they were taken for the tops of ranges.")
        for item, below in zip(draft.rows[1:], rising, strict=False):
            item.weight -= below
    percent = weights.header == "%" or all(cell.words.endswith("%") for cell in weights.filled())
    return draft.in_percent() if percent else draft
