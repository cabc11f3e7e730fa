"""The activities that the lexicon knows, read from data/activities, where each file is a family.

An entry is a heading, `Name | aptitude | other names | broader skills`, over indented lines of phrases.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from solo_arc.aptitudes import Aptitude
from solo_arc.filesystem import files_in
from solo_arc.lexicon.stems import root

DATA = Path(__file__).with_name("data")
_WORD = re.compile(r"[^\W_]+")
_JOINERS = frozenset({"of", "the", "and", "a", "s", "skill", "skills"})
_BY_ENDING: dict[Aptitude, tuple[str, ...]] = {
    "will": ("mancy", "kinesis", "magic", "pathy", "turgy", "bending"),
    "knowledge": ("logy", "lore", "nomy", "graphy", "ics", "studies", "ese", "ish"),
    "finesse": ("making", "craft", "work", "working", "smith", "smithing", "ing"),
}


@dataclass(frozen=True, slots=True)
class Activity:
    """Something that can be learned.

    `also` holds other names for the same skill, and `within` the broader skills that cover it, closest first.
    `family` says what it is good for: "combat" can attack, and "senses" finds things out.
    """

    name: str
    aptitude: Aptitude
    also: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    within: tuple[str, ...] = ()
    family: str = ""


def name_words(name: str) -> list[str]:
    return [word for word in _WORD.findall(name.casefold()) if word not in _JOINERS]


def name_roots(name: str) -> set[str]:
    """What near spellings of a name share: Lockpicking, Lock Picker and Pick Locks."""
    roots = [root(word) for word in name_words(name)]
    return {"".join(roots), "".join(reversed(roots))} - {""}


class Catalogue:
    """Activities by any of their names. Of two with one name, the earlier has it."""

    def __init__(self, listed: Iterable[Activity]) -> None:
        self.activities = tuple(listed)
        self._named: dict[str, Activity] = {}
        for activity in reversed(self.activities):
            for name in (*activity.also, activity.name):
                self._named[name.casefold()] = activity
        self.named = lru_cache(maxsize=2048)(self._find)

    def _find(self, name: str) -> Activity | None:
        if exact := self._named.get(name.casefold()):
            return exact
        roots = name_roots(name)
        starts = tuple(each[:3] for each in roots)
        near = (known for known in self._named if known.startswith(starts) and roots & name_roots(known))
        return self._named.get(min(near, key=lambda known: abs(len(known) - len(name)), default=""))

    def nearest(self, name: str) -> Activity | None:
        """The activity of that name, or else of a part of it: Desert Survival, Firearms (Handgun)."""
        parts = [name, *re.findall(r"\((.+?)\)", name), name.partition("(")[0], *name_words(name)[:-7:-1]]
        return next(filter(None, map(self.named, parts)), None)


def _split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def entries(path: Path) -> Iterator[tuple[str, str]]:
    """Each heading in a data file, with the indented lines under it joined by commas."""
    for block in path.read_text(encoding="utf-8").replace("\n  ", "\t").splitlines():
        if block and not block.startswith("#"):
            heading, _, body = block.partition("\t")
            yield heading, body.replace("\t", ",")


def read_activities(path: Path) -> Iterator[Activity]:
    for heading, body in entries(path):
        name, aptitude, also, within = map(str.strip, heading.split("|"))
        yield Activity(name, cast(Aptitude, aptitude), _split(also), _split(body), _split(within), path.stem)


@cache
def catalogue() -> Catalogue:
    files = files_in(DATA / "activities", "*.txt")
    return Catalogue(activity for path in files for activity in read_activities(path))


@lru_cache(maxsize=1024)
def aptitude_of(skill: str) -> Aptitude:
    """What a skill of this name most likely asks for. An unheard-of name is judged by its ending."""
    if activity := catalogue().nearest(skill):
        return activity.aptitude
    name = skill.casefold().strip()
    return next((aptitude for aptitude, ends in _BY_ENDING.items() if name.endswith(ends)), "reasoning")
