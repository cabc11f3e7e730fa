"""The full-text index behind /recall: what goes into it, and checking that it holds just that."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from itertools import zip_longest

from solo_arc.output_line import Line
from solo_arc.records import loads
from solo_arc.saves import database

PASSAGES = 1 << 16
"""A turn has this many places in the index: its own text, and then its prose."""
_INDEXED = frozenset({"scene", "story", "aside", "narration", "title", "note", "oracle"})
"""The kinds of line that are searched. This is part of the save format."""
_INSERT = "INSERT INTO recall (rowid, text) VALUES (?, ?)"


def add_turn(db: sqlite3.Connection, turn: int, said: str, lines: Iterable[Line]) -> None:
    story = " ".join(line.text for line in lines if line.kind in _INDEXED)
    db.execute(_INSERT, (turn * PASSAGES, f"{said} {story}"))


def add_prose(db: sqlite3.Connection, turn: int, place: int, said: str, text: str) -> None:
    """`place` counts the turn's prose, from 1."""
    if text and place < PASSAGES:
        db.execute(_INSERT, (turn * PASSAGES + place, f"{said} {text}"))


def is_sound(saved: sqlite3.Connection) -> bool:
    """Whether the index is whole, and has each word where a new one would."""
    with closing(database.copy_of(saved)) as found, closing(database.in_memory()) as rebuilt:
        found.execute("INSERT INTO recall (recall) VALUES ('integrity-check')")
        for turn, said, lines in saved.execute("SELECT id, input, lines FROM turns"):
            add_turn(rebuilt, turn, said, loads(lines))
        places = Counter[int]()
        for turn, said, text in saved.execute("SELECT turn, input, text FROM prose ORDER BY id"):
            places[turn] += 1
            add_prose(rebuilt, turn, places[turn], said, text)
        for db in (found, rebuilt):
            db.commit()
            db.execute("CREATE VIRTUAL TABLE temp.words USING fts5vocab (main, recall, instance)")
        queries = (
            "SELECT * FROM words",
            "SELECT * FROM recall_docsize",
            "SELECT * FROM recall_data WHERE id = 1",
        )
        pairs = (
            pair for query in queries for pair in zip_longest(found.execute(query), rebuilt.execute(query))
        )
        return all(one == other for one, other in pairs)
