"""A table as a reader found it, before its dice, its name and its references are settled."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solo_arc.content.tables.random_table import Reference
from solo_arc.content.tables.range_syntax import Span
from solo_arc.text import shorten

MOST_TABLES = 2_000
MOST_ROWS = 70_000
MOST_CELLS = 60_000
LONGEST_TEXT = 5_000


@dataclass(eq=False)
class Unreadable(Exception):
    """A fault in a table file. `place` is a line, or in JSON the number of an object."""

    place: int
    message: str


class SourceLine(NamedTuple):
    number: int
    text: str


@dataclass(slots=True)
class DraftRow:
    """A row, with its markup. Without a span it takes as many of the next numbers as its weight.

    `links` are the references that the file states, each with the id or name to look for first. They are
    `suggested` if it leaves them to the player. `inner` is the table of a second roll.
    """

    place: int
    text: str
    span: Span | None = None
    weight: float = 1
    links: Sequence[tuple[str, Reference]] = ()
    template: str = ""
    suggested: bool = False
    inner: "Draft | None" = None

    def lengthen(self, text: str, line: int) -> None:
        """Take the row's text with one more line in it."""
        check_length(text, line)
        self.text = text


@dataclass(slots=True)
class Draft:
    """`dice` is empty where the file names none. `ids` are what other rows may call it, beside its name."""

    name: str
    place: int
    items: list[DraftRow] = field(default_factory=list)
    dice: str = ""
    headings: tuple[str, ...] = ()
    ids: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    columns: list["Draft"] = field(default_factory=list)

    def in_percent(self) -> "Draft":
        """Whole percentages that fall short of 100 leave a gap, where other weights would not."""
        weights = [item.weight for item in self.items]
        if not self.dice and all(weight % 1 == 0 for weight in weights) and len(weights) < sum(weights) < 100:
            self.dice = "d100"
        return self

    def continues(self, earlier: "Draft") -> bool:
        """The rest of a table that a page or a column broke: its numbers start above the other's."""
        last, first = earlier.items[-1].span, self.items[0].span
        if not (last and first and first.low > last.high) or len(self.columns) != len(earlier.columns):
            return False
        alike = self.name in ("", earlier.name) and self.dice in ("", earlier.dice)
        return alike and self.headings == earlier.headings


def rejoined(drafts: Iterable[Draft]) -> list[Draft]:
    """The tables that have rows, with the broken ones made whole."""
    whole: list[Draft] = []
    for draft in drafts:
        if draft.items and whole and draft.continues(whole[-1]):
            for part, rest in zip([whole[-1], *whole[-1].columns], [draft, *draft.columns], strict=True):
                part.items += rest.items
                part.warnings += rest.warnings
        elif draft.items:
            whole.append(draft)
            check_tables(len(whole), draft.place)
    return whole


def check_limit(count: int, most: int, what: str, place: int) -> None:
    if count > most:
        raise Unreadable(place, f"This is past the limit of {most:,} {what}.")


def check_tables(count: int, place: int) -> None:
    check_limit(count, MOST_TABLES, "tables", place)


def check_length(text: str, place: int) -> None:
    check_limit(len(text), LONGEST_TEXT, "characters in a row", place)


def left_out(line: SourceLine) -> str:
    return f'Line {line.number} has no number and was left out: "{shorten(line.text, 40)}".'


def date_error(line: int, cell: str) -> Unreadable:
    cause = f'"{cell}" looks like a range that a spreadsheet turned into a date.'
    return Unreadable(line, f"{cause} Format the column as text, then type the range again, such as 1-3.")
