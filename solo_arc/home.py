"""Where the user's files live, and where the bundled ones do."""

import os
from importlib.resources import files
from pathlib import Path

import platformdirs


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
    return Path(str(files("solo_arc"))).joinpath(*parts)
