"""The limits on the size of a table file, and the error for a file that cannot be read."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(eq=False)
class Unreadable(Exception):
    """A fault in a table file. `place` is a line, or in JSON the number of an object."""

    place: int
    message: str


class Limit(NamedTuple):
    """The most that a file may have of something."""

    most: int
    what: str

    def check(self, amount: int, place: int) -> None:
        if amount > self.most:
            raise Unreadable(place, f"This is past the limit of {self.most:,} {self.what}.")


TABLES = Limit(2_000, "tables")
ROWS = Limit(70_000, "rows in a file")
PLAIN_ROWS = Limit(25_000, "rows in JSON that is not Foundry's or Datasworn's")
LINKS = Limit(30_000, "links in a file")
CHARACTERS = Limit(2_000_000, "characters in a text file")
LINES = Limit(20_000, "lines")
LINE_LENGTH = Limit(20_000, "characters in a line")
ROW_LENGTH = Limit(5_000, "characters in a row")
REFERENCES = Limit(20, "references in a row")
COLUMNS = Limit(100, "columns")
CELLS = Limit(60_000, "cells")
SIDE_BY_SIDE = Limit(10_000, "rows set side by side")
SHARED_COLUMNS = Limit(3, "result columns under several columns of rolls")
JSON_DOCUMENTS = Limit(2_000, "JSON documents")
JSON_VALUES = Limit(400_000, "lists and objects")
JSON_DEPTH = Limit(50, "levels of nesting")
