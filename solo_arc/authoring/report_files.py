"""Files that each run writes anew: reports, results and transcripts."""

import os
from pathlib import Path

from solo_arc import filesystem
from solo_arc.errors import SoloArcError

PAGE_MARK = '<meta name="generator" content="solo-arc">'


def check_replaceable(path: Path, mark: str) -> None:
    """Only a file that is empty, or begins with our own mark, is written over."""
    if not os.path.lexists(path):
        return
    if filesystem.is_file(path):
        with path.open("rb") as file:
            head = file.read(1000)
        if not head or mark.encode() in head:
            return
    raise SoloArcError(
        f"{path} already exists and was not written by this command, so it is not overwritten."
    )


def write_over(path: Path, text: str) -> None:
    """The old file stays until the new one is whole."""
    draft = filesystem.unused_path(path.parent, f".{path.stem[:100]}", ".new")
    filesystem.write_new(draft, text.encode(errors="replace"))
    try:
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
