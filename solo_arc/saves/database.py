"""The file itself: its tables, telling it from other files, and SQLite's errors in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from solo_arc import filesystem
from solo_arc.errors import SaveError

APPLICATION_ID = int.from_bytes(b"sARC", "big")
VERSION = 2
SUFFIX = ".arc"

TURNS_TABLE = """CREATE TABLE turns (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, depth INTEGER NOT NULL, revision TEXT NOT NULL,
    input TEXT NOT NULL, command TEXT NOT NULL, faces TEXT NOT NULL, events TEXT NOT NULL,
    lines TEXT NOT NULL, state TEXT NOT NULL, hash TEXT NOT NULL
)"""

# The default rollback journal keeps the whole save in its one file, so that a plain copy is a backup.
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
{TURNS_TABLE};
CREATE TABLE path (depth INTEGER PRIMARY KEY, turn INTEGER NOT NULL UNIQUE);
CREATE TABLE prose (
    id INTEGER PRIMARY KEY, turn INTEGER NOT NULL, kind TEXT NOT NULL, input TEXT NOT NULL,
    text TEXT NOT NULL, tokens_in INTEGER NOT NULL, tokens_out INTEGER NOT NULL
);
CREATE INDEX prose_by_turn ON prose (turn);
CREATE TABLE head (depth INTEGER NOT NULL, summary TEXT NOT NULL, seal TEXT NOT NULL);
INSERT INTO head VALUES (0, '', '');
"""
_INDEX = "CREATE VIRTUAL TABLE recall USING fts5 (text, content = '', tokenize = 'porter unicode61')"
_PLAIN_INDEX = "CREATE TABLE recall (id INTEGER PRIMARY KEY, text TEXT NOT NULL)"
"""In its place, where SQLite has no FTS5."""
_TROUBLE = {
    "FULL": "The disk is full, so {} could not be written. Free some space; every turn shown is safe.",
    "IOERR": "The disk refused to read or write {}; it may be full. Every turn shown is safe.",
    "READONLY": "{} cannot be written: it or its folder is read-only. Copy it somewhere else to play on.",
    "CANTOPEN": "{} cannot be written: its folder is read-only, full or gone. Every turn shown is safe.",
    "MOVED": "{} has been moved or deleted since it was opened. Resume it from where it now is.",
    "BUSY": "{} is in use by another program. Close that one, and try again.",
    "LOCK": "{} is on a drive that cannot lock files, as some network drives cannot. Copy it to another.",
    "PERM": "The system does not let this program use {}. Every turn shown is safe.",
    "NOMEM": "There is not enough memory to use {}. Every turn shown is safe.",
}
_KINDS = {"SQLITE_READONLY_DBMOVED": "MOVED", "SQLITE_IOERR_LOCK": "LOCK", "SQLITE_IOERR_RDLOCK": "LOCK"}
"""The errors that say more than the first word of their name does."""


def damaged(path: Path | None, why: str) -> SaveError:
    return SaveError(f"{path} is damaged or has been altered: {why}. It was left as it is.")


@contextmanager
def guarded(path: Path | None) -> Iterator[None]:
    """Turns whatever reading or writing a save can raise into a SaveError."""
    try:
        yield
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "_")
        kind = _KINDS.get(name) or name.split("_")[1]
        if kind in _TROUBLE:
            raise SaveError(_TROUBLE[kind].format(path)) from None
        raise damaged(path, "SQLite cannot read it") from None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise damaged(path, "a record in it cannot be read") from None


def in_memory(like: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """An empty save, with the best search index that SQLite can make, or with the kind that `like` has."""
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    connection.executescript(_SCHEMA)
    try:
        connection.executescript(_PLAIN_INDEX if like and not has_fts5(like) else _INDEX)
    except sqlite3.OperationalError:
        if like:
            connection.close()
            raise SaveError(
                f"This save needs FTS5, which this Python's SQLite {sqlite3.sqlite_version} lacks. It is not "
                "harmed. Start a new game, or open it with another Python, such as one from python.org."
            ) from None
        connection.executescript(_PLAIN_INDEX)
    return connection


def has_fts5(connection: sqlite3.Connection) -> bool:
    """Whether the save's search index is FTS5's, and not a plain table."""
    return not connection.execute("SELECT 1 FROM sqlite_master WHERE sql = ?", (_PLAIN_INDEX,)).fetchone()


def as_bytes(connection: sqlite3.Connection) -> bytes:
    """The database as its file would be. Before SQLite 3.36, most builds cannot `serialize`."""
    if hasattr(connection, "serialize"):
        return connection.serialize()
    with TemporaryDirectory() as folder, guarded(path := Path(folder, f"new{SUFFIX}")):
        with closing(sqlite3.connect(path)) as file:
            connection.backup(file)
        return path.read_bytes()


def copy_of(connection: sqlite3.Connection) -> sqlite3.Connection:
    """The same database in memory, where it can be changed without touching the file."""
    copy = sqlite3.connect(":memory:", check_same_thread=False)
    connection.backup(copy)
    copy.execute("PRAGMA trusted_schema = OFF")
    return copy


def _header(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(100)
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from None


def is_sqlite(path: Path) -> bool:
    return filesystem.is_file(path) and _header(path).startswith(b"SQLite format 3\0")


def connect(path: Path) -> sqlite3.Connection:
    """The header is read first, so that SQLite never touches a file that is not one of our saves."""
    if not filesystem.is_file(path):
        raise SaveError(f"There is no save at {path}.")
    header = _header(path)
    if not header or (is_sqlite(path) and len(header) < 100):
        raise damaged(path, "it has been cut short")
    if not is_sqlite(path) or int.from_bytes(header[68:72], "big") != APPLICATION_ID:
        raise SaveError(f"{path} is not a solo-arc save. It was left as it is.")
    if (version := int.from_bytes(header[60:64], "big")) > VERSION:
        raise SaveError(f"{path} is save format {version}, newer than this version reads. Upgrade solo-arc.")
    if version < 1:
        raise damaged(path, "it has no format number")
    with guarded(path):
        # Not as a URI, in which SQLite refuses the name of a network server.
        connection = sqlite3.connect(path.absolute(), check_same_thread=False)
        connection.execute("PRAGMA trusted_schema = OFF")
        return connection


def _parts(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"))


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    """Damage that the hash chain cannot see. SQLite reads a missing part of the last page as zeroes."""
    (pages,), (size,) = (connection.execute(f"PRAGMA page_{what}").fetchone() for what in ("count", "size"))
    if extra := path.stat().st_size - pages * size:
        raise damaged(path, "it has been cut short" if extra < 0 else "something has been added to its end")
    with closing(in_memory(connection)) as new:
        if _parts(connection) != _parts(new):
            raise damaged(path, "a table has been removed or added")
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise damaged(path, "SQLite finds faults in it")
