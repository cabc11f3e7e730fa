"""The hash chain, which shows up a save that was damaged or edited. It is no defence against forgery."""

import sqlite3
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from solo_arc.saves.database import damaged

TURN_COLUMNS = "id, parent, depth, revision, input, command, faces, events, lines, state"
PROSE_COLUMNS = "turn, kind, input, text, tokens_in, tokens_out"


def digest(*values: object) -> str:
    return sha256("\0".join(map(str, values)).encode()).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Head:
    """Where a save stands. `tip` is the depth that /redo can reach, and `tip_hash` that turn's hash."""

    depth: int = -1
    tip: int = -1
    tip_hash: str = ""
    rows: int = 0
    prose_hash: str = ""
    summary: str = ""

    @property
    def seal(self) -> str:
        """Covers what the chain cannot: which turn is the last, and that no row is missing."""
        return digest(self.depth, self.tip, self.tip_hash, self.rows, self.prose_hash, self.summary)


def root_hash(connection: sqlite3.Connection) -> str:
    return digest(*(part for row in connection.execute("SELECT * FROM meta ORDER BY key") for part in row))


def checked_head(connection: sqlite3.Connection, path: Path) -> Head:
    """Go through every row, and give the head if all of them are as they were written."""
    hashes, parents = {0: root_hash(connection)}, {}
    for *row, stored in connection.execute(f"SELECT {TURN_COLUMNS}, hash FROM turns ORDER BY id"):
        if digest(hashes.get(row[1]), *row) != stored:
            raise damaged(path, f"turn {int(row[2])} is not as it was written")
        hashes[row[0]], parents[row[0]] = stored, row[1]
    last, tip = 0, -1
    for depth, turn in connection.execute("SELECT depth, turn FROM path ORDER BY depth"):
        if parents.get(turn) != last or depth != tip + 1:
            raise damaged(path, f"turn {tip + 1} is missing")
        last, tip = turn, depth
    prose_hash = ""
    for row in connection.execute(f"SELECT {PROSE_COLUMNS} FROM prose ORDER BY id"):
        prose_hash = digest(prose_hash, *row)
    [(depth, summary, seal)] = connection.execute("SELECT depth, summary, seal FROM head").fetchall()
    head = Head(depth, tip, hashes[last], len(parents), prose_hash, summary)
    if head.seal != seal:
        raise damaged(path, "turns or narration have been removed, added or changed")
    return head
