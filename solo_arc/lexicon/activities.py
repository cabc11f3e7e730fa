"""The activities that the lexicon knows, read from data/activities.

An entry is a heading, `Name | aptitude | other names | broader skills`, over indented lines of phrases.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

from solo_arc.aptitudes import Aptitude
from solo_arc.words import name_key

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True, slots=True)
class Activity:
    """Something that can be learned.

    `also` holds other names for the same skill, and `within` the broader skills that cover it, closest first.
    """

    name: str
    aptitude: Aptitude
    also: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    within: tuple[str, ...] = ()


def _split(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


def entries(path: Path) -> Iterator[tuple[str, str]]:
    """Each heading in a data file, with the indented lines under it."""
    for block in path.read_text(encoding="utf-8").replace("\n  ", "\t").splitlines():
        if block and not block.startswith("#"):
            heading, _, body = block.partition("\t")
            yield heading, body.replace("\t", ",")


@cache
def activities() -> tuple[Activity, ...]:
    found = []
    for path in sorted((DATA / "activities").glob("*.txt")):
        for heading, body in entries(path):
            name, aptitude, also, within = (part.strip() for part in heading.split("|"))
            found.append(Activity(name, cast(Aptitude, aptitude), _split(also), _split(body), _split(within)))
    return tuple(found)


def aptitude_of(skill: str) -> Aptitude:
    key = name_key(skill)
    return next((a.aptitude for a in activities() if key in map(name_key, (a.name, *a.also))), "reasoning")
