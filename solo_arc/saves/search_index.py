"""The full-text index behind /recall: what goes into it, searching it, and checking it."""

import re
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


def matches(db: sqlite3.Connection, words: list[str], before: int, limit: int) -> list[int]:
    """The depths of the passages on the present line of play that best match any of the words."""
    if database.has_fts5(db):
        found, order = "recall MATCH ?1", "bm25(recall)"
        wanted = [" OR ".join(f'"{word}"' for word in words)]
    else:
        found = " + ".join(f"(' ' || text GLOB ?{at + 1})" for at in range(len(words)))
        order, wanted = f"{found} DESC", list(map(_pattern, words))
    query = f"""SELECT depth FROM recall CROSS JOIN path ON turn = recall.rowid / {PASSAGES}
                WHERE {found} AND depth < ? ORDER BY {order}, depth DESC LIMIT ?"""
    return [depth for (depth,) in db.execute(query, (*wanted, before, limit))]


def _pattern(word: str) -> str:
    """For a text with a word that starts as this one does, in any case."""
    stem = re.sub(r"(?<=...)(?:e?s|ed|ing)$", "", word)
    return "*[^A-Za-z]" + "".join(f"[{letter}{letter.upper()}]" for letter in stem) + "*"


def is_sound(saved: sqlite3.Connection) -> bool:
    """Whether the index is whole, and has each word where a new one would."""
    with closing(database.copy_of(saved)) as found, closing(database.in_memory(saved)) as rebuilt:
        for turn, said, lines in saved.execute("SELECT id, input, lines FROM turns"):
            add_turn(rebuilt, turn, said, loads(lines))
        places = Counter[int]()
        for turn, said, text in saved.execute("SELECT turn, input, text FROM prose ORDER BY id"):
            places[turn] += 1
            add_prose(rebuilt, turn, places[turn], said, text)
        queries = ["SELECT * FROM recall"]
        if database.has_fts5(saved):
            found.execute("INSERT INTO recall (recall) VALUES ('integrity-check')")
            for db in (found, rebuilt):
                db.commit()
                db.execute("CREATE VIRTUAL TABLE temp.words USING fts5vocab (main, recall, instance)")
            queries = [f"SELECT * FROM {t}" for t in ("words", "recall_docsize", "recall_data WHERE id = 1")]
        pairs = (
            pair for query in queries for pair in zip_longest(found.execute(query), rebuilt.execute(query))
        )
        return all(one == other for one, other in pairs)
