"""A campaign on disk: one SQLite file, with a row for every turn."""

from solo_arc.errors import SaveError

try:
    import sqlite3  # noqa: F401
except ImportError:
    raise SaveError(
        "This Python was built without SQLite, which holds every game. "
        "Use one that has it, such as one from python.org."
    ) from None
