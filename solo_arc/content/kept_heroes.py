"""Keeping a hero after play: their file is brought up to date, and the earlier sheet is put by."""

from pathlib import Path
from typing import NamedTuple

from solo_arc import filesystem
from solo_arc.content import characters
from solo_arc.errors import SoloArcError
from solo_arc.rules.schema import Character
from solo_arc.text import name_key, slug

EARLIER = "earlier"
"""The folder, among the player's heroes, of the sheets that were replaced."""


class Kept(NamedTuple):
    """A hero's file, and where the sheet that it replaced now is."""

    hero: Character
    path: Path
    earlier: Path | None = None


def _alike(hero: Character, files: dict[str, Path]) -> list[str]:
    """The files of heroes with this name and ruleset. Of namesakes, one with the same stats comes first."""
    found = [
        (each.stats != hero.stats, len(name), name)
        for name, each in characters.heroes(files)
        if name_key(each.name) == name_key(hero.name) and each.rules in (None, hero.rules)
    ]
    return [name for *_, name in sorted(found)]


def update_hero(hero: Character) -> Kept:
    """A ready-made hero is kept under their usual name, which then means the player's own."""
    own, folder = characters.own_files(), filesystem.data_path("characters")
    usual = _alike(hero, characters.ready_made_files())[:1]
    theirs = _alike(hero, own)
    if usual and usual[0] not in own:
        return Kept(hero, characters.keep(hero, folder / f"{usual[0]}.yaml"))
    if not theirs:
        return Kept(hero, characters.keep(hero))
    path = own[usual[0] if usual and usual[0] in theirs else theirs[0]]
    draft = filesystem.unused_path(folder, f".{slug(path.stem)}", ".new")
    try:
        if (was := path.read_bytes()) == characters.character_text(hero).encode():
            return Kept(hero, path)
        filesystem.write_new(earlier := filesystem.unused_path(folder / EARLIER, path.stem, ".yaml"), was)
        characters.keep(hero, draft).replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise SoloArcError(f"Cannot write {path}: {error.strerror}.") from None
    return Kept(hero, path, earlier)
