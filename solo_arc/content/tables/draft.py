"""A table as a reader found it, before its dice, its name and its references are settled."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from solo_arc.content.tables import limits
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.random_table import Reference
from solo_arc.content.tables.range_syntax import RowRange, counts_on, is_date
from solo_arc.text import shorten

_KEEPS_HYPHEN = re.compile(r"\b(?:half|well|ill|self|non|one|two|three|four|long|\d+)-$", re.IGNORECASE)


class SourceLine(NamedTuple):
    """A line of the file, with its number."""

    number: int
    text: str


def source_lines(text: str) -> list[SourceLine]:
    return [SourceLine(*line) for line in enumerate(text.split("\n"), 1)]


@dataclass(slots=True)
class DraftRow:
    """A row, with its markup. Without a span it takes as many of the next numbers as its weight.

    `links` are the references that the file states, each with the id or name to look for first. They are
    `suggested` if it leaves them to the player. `inner` is the table of a second roll.
    """

    place: int
    text: str
    span: RowRange | None = None
    weight: float = 1
    links: Sequence[tuple[str, Reference]] = ()
    template: str = ""
    suggested: bool = False
    inner: "TableDraft | None" = None
    cells: Sequence[str] = ()

    def lengthen(self, line: int, more: str, joint: str = " ") -> None:
        """Add the row's next line. A word that a hyphen broke is made whole."""
        if (text := self.text)[-1:] in ("-", "\xad") and text[-2:-1].isalnum() and more[:1].islower():
            text, joint = text if _KEEPS_HYPHEN.search(text[-12:]) else text[:-1], ""
        self.text = joint.join(filter(None, (text, more)))
        limits.ROW_LENGTH.check(len(self.text), line)


@dataclass(slots=True)
class TableDraft:
    """A table as found in a file. `dice` may be empty; `ids` are other names that rows may call it by."""

    name: str
    place: int
    rows: list[DraftRow] = field(default_factory=list)
    dice: str = ""
    headings: tuple[str, ...] = ()
    ids: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    headers: Sequence[str] = ()
    """Of its result columns, if there are several. Each row then has its `cells`."""

    def in_percent(self) -> "TableDraft":
        """Whole percentages that fall short of 100 leave a gap, where other weights would not."""
        weights = [item.weight for item in self.rows]
        if not self.dice and all(weight % 1 == 0 for weight in weights) and len(weights) < sum(weights) < 100:
            self.dice = "d100"
        return self

    def continues(self, earlier: "TableDraft") -> bool:
        """The rest of a broken or shuffled table: its numbers start above the other's, or fill its gaps."""
        last, first = earlier.rows[-1].span, self.rows[0].span
        alike = self.name in ("", earlier.name) and self.dice in ("", earlier.dice)
        alike &= (self.headings, len(self.headers)) == (earlier.headings, len(earlier.headers))
        spans = (
            sorted(item.span for each in (earlier, self) for item in each.rows if item.span) if alike else []
        )
        fills = first and first.low <= 2 and counts_on(spans)
        fills = fills or (self.place == earlier.place and all(a.high < b.low for a, b in pairwise(spans)))
        return bool(last and first and alike and (first.low > last.high or fills))


def rejoined(drafts: Iterable[TableDraft]) -> list[TableDraft]:
    """The tables that have rows, with the broken ones made whole."""
    whole: list[TableDraft] = []
    for draft in filter(lambda draft: draft.rows, drafts):
        if whole and draft.continues(whole[-1]):
            whole[-1].rows += draft.rows
            whole[-1].warnings += draft.warnings
        else:
            whole.append(draft)
    return whole


def within_limits(drafts: Iterable[TableDraft], most_rows: limits.Limit = limits.ROWS) -> list[TableDraft]:
    """The drafts that have rows. The one that goes past a limit is refused before any more are made."""
    kept, rows = [], 0
    for draft in filter(lambda draft: draft.rows, drafts):
        kept.append(draft)
        limits.TABLES.check(len(kept), draft.place)
        for item in draft.rows:
            rows += (1 + len(draft.headers)) * (len(item.span.only) if item.span and item.span.only else 1)
            most_rows.check(rows, item.place)
            limits.ROW_LENGTH.check(len(item.text), item.place)
    return kept


def left_out(line: SourceLine) -> str:
    """The warning for a line that belongs to no row."""
    return f'Line {line.number} has no number and was left out: "{shorten(line.text, 40)}".'


def refuse_date(line: int, cell: str) -> None:
    """Refuse a range that a spreadsheet turned into a date: 3-Jan, 01/03/2025 or a day's serial number."""
    if is_date(cell):
        cause = f'"{cell}" looks like a range that a spreadsheet turned into a date.'
        raise Unreadable(line, f"{cause} Format the column as text, then type the range again, such as 1-3.")
