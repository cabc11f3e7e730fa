"""Telling the player where their heroes are kept, and how to bring them next time."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content.kept_heroes import Kept
from solo_arc.output_line import Line


def name_for_flag(path: Path) -> str:
    """One of the player's own heroes goes by their file's name."""
    return path.stem if path.parent == filesystem.data_path("characters") else str(path)


def kept_lines(kept: Sequence[Kept]) -> list[Line]:
    told = [
        f"{each.hero.name} is kept in {each.path}."
        + f" The earlier sheet is {each.earlier}." * bool(each.earlier)
        for each in kept
    ]
    names = shlex.quote(",".join(name_for_flag(each.path) for each in kept))
    return [
        Line("info", "\n".join([*told, "To bring them:"])),
        Line("command", f"solo-arc play {'--party' if kept[1:] else '--hero'} {names}"),
    ]
