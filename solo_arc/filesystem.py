"""Where the user's files live, and where the bundled ones do."""

import os
import sys
from importlib.resources import files
from itertools import count
from pathlib import Path

import platformdirs

from solo_arc.errors import SoloArcError

YAML = (".yaml", ".yml")
_AT_THE_TOP = ("prompts", "scenarios")
"""A checkout has these folders beside the package, and a wheel has them inside it."""


def _moved() -> Path | None:
    folder = os.environ.get("SOLO_ARC_HOME")
    return Path(folder).expanduser() if folder else None


def data_path(name: str) -> Path:
    """A file or folder of the user's own: "saves", "characters", "settings", "tables"."""
    return (_moved() or platformdirs.user_data_path("solo-arc", appauthor=False)) / name


def config_path(name: str) -> Path:
    return (_moved() or platformdirs.user_config_path("solo-arc", appauthor=False)) / name


def bundled(*parts: str) -> Path:
    """A file or folder that ships in the package, such as ("data", "heroes")."""
    folder = Path(str(files("solo_arc")))
    if parts[0] in _AT_THE_TOP and not (folder / parts[0]).is_dir():
        folder = folder.parent
    return folder.joinpath(*parts)


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    """In order, without the `._name` files in which macOS keeps the attributes of others."""
    return sorted(path for path in folder.glob(pattern) if not path.name.startswith("._") and is_file(path))


def yaml_files(folder: Path) -> dict[str, Path]:
    """By name, in order."""
    return {path.stem: path for path in files_in(folder) if path.suffix.lower() in YAML}


def is_file(path: Path) -> bool:
    """False too for a path that the system cannot follow, such as one that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    stem = os.fsdecode(stem.encode(sys.getfilesystemencoding(), "ignore")) or "untitled"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_new(path: Path, data: bytes) -> None:
    """Write a file that is not there yet. It appears whole or not at all."""
    draft = path.parent / f".{path.name[:100]}.{os.getpid()}.part"
    try:
        if os.path.lexists(path):
            raise FileExistsError
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _give_name(draft, path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if os.path.lexists(path):
            raise SoloArcError(f"{path} already exists, and is never overwritten.") from None
        why = f"{path.parent} is not a folder" if is_file(path.parent) else error.strerror
        raise SoloArcError(f"Cannot write {path}: {why}.") from None


def _give_name(draft: Path, path: Path) -> None:
    """A link fails if the name was taken meanwhile. Some file systems have none, and must rename."""
    try:
        path.hardlink_to(draft)
    except OSError:
        if os.path.lexists(path):
            raise
        draft.rename(path)
