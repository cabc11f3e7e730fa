"""Bringing a save of an earlier format up to date."""

import json
import sqlite3
from dataclasses import replace

from solo_arc.format_1 import upgraded
from solo_arc.saves.database import TURNS_TABLE, VERSION
from solo_arc.saves.hash_chain import TURN_COLUMNS, Head, digest, root_hash


def _text(stored: str) -> str:
    return stored and json.dumps(upgraded(json.loads(stored)), separators=(",", ":"))


def upgrade(db: sqlite3.Connection, head: Head) -> Head:
    """Rewrite a checked format 1 save and seal it anew. The caller's one transaction makes this atomic."""
    meta = [(_text(value), key) for key, value in db.execute("SELECT key, value FROM meta")]
    db.executemany("UPDATE meta SET value = ? WHERE key = ?", meta)
    turns = db.execute(f"SELECT {TURN_COLUMNS} FROM turns ORDER BY id").fetchall()
    db.execute("DROP TABLE turns")
    db.execute(TURNS_TABLE)
    hashes = {0: root_hash(db)}
    for turn, parent, depth, revision, said, *records in turns:
        row = (turn, parent, depth, f"{revision}/{revision}", said, *map(_text, records))
        hashes[turn] = digest(hashes[parent], *row)
        db.execute(f"INSERT INTO turns VALUES ({'?,' * len(row)}?)", (*row, hashes[turn]))
    (tip,) = db.execute("SELECT turn FROM path WHERE depth = ?", (head.tip,)).fetchone()
    head = replace(head, tip_hash=hashes[tip])
    db.execute("UPDATE head SET seal = ?", (head.seal,))
    db.execute(f"PRAGMA user_version = {VERSION}")
    return head
