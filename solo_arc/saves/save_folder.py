"""The player's folder of saves."""

import json
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from solo_arc import filesystem
from solo_arc.errors import SaveError
from solo_arc.saves import database
from solo_arc.text import find_name, one_line, slug, unknown


@dataclass(frozen=True, slots=True)
class SaveSummary:
    """A save at a glance, unchecked. `problem` says why one cannot be read.

    A game `goes_on` until its ending, and an open-ended campaign after that too.
    """

    name: str
    path: Path
    played: datetime
    title: str = ""
    hero: str = ""
    turn: int = 0
    scene: str = ""
    ending: str | None = None
    problem: str | None = None
    goes_on: bool = False


def _files() -> dict[str, Path]:
    paths = filesystem.files_in(filesystem.data_path("saves"), f"*{database.SUFFIX}")
    return {path.stem: path for path in sorted(paths, key=lambda path: -path.stat().st_mtime_ns)}


def listings() -> list[SaveSummary]:
    """The most recently played first."""
    return [_listing(path) for path in _files().values()]


def _listing(path: Path) -> SaveSummary:
    played = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        with closing(database.connect(path)) as connection, database.guarded(path):
            query = "SELECT value, depth, summary FROM meta, head WHERE key = 'title'"
            title, turn, summary = connection.execute(query).fetchone()
            now = json.loads(summary)
            words = (
                one_line(text) for text in (json.loads(title), now["hero"], now["scene"], now["ending"] or "")
            )
            title, hero, scene, ending = words
            goes_on = not ending or "adventure" in now
            return SaveSummary(
                path.stem, path, played, title, hero, int(turn), scene, ending or None, goes_on=goes_on
            )
    except SaveError as error:
        return SaveSummary(path.stem, path, played, problem=str(error))


def new_path(title: str) -> Path:
    return filesystem.unused_path(filesystem.data_path("saves"), slug(title), database.SUFFIX)


def find_save(name_or_path: str | None) -> Path:
    """A file, a save in the folder by its name, or else the one played last."""
    if name_or_path is not None and filesystem.is_file(Path(name_or_path)):
        return Path(name_or_path)
    files = _files()
    if name_or_path is None:
        if not files:
            raise SaveError('There are no saves yet. Start a game with "solo-arc play".')
        return next(iter(files.values()))
    if name := find_name(name_or_path.removesuffix(database.SUFFIX), files):
        return files[name]
    if Path(name_or_path).suffix or len(Path(name_or_path).parts) > 1:
        raise SaveError(f"There is no save at {name_or_path}.")
    raise SaveError(unknown("save", name_or_path, files))
