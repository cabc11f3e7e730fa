"""What the hero has of their own that could become an adventure: threads, vows, lost people and a past."""

from typing import Literal, NamedTuple

from solo_arc.engine.step import Position
from solo_arc.rules.sheet import Sheet
from solo_arc.world.entries import Person, Thread, id_for

VOW = "Vow: "
"""What starts a thread that is a vow."""


class Matter(NamedTuple):
    """`text` is the thread, the person's name or the hero's blurb, and `id` that of its entry."""

    kind: Literal["thread", "vow", "person", "concept"]
    text: str
    id: str


def concept_key(hero: Sheet) -> str:
    """Among what has been drawn, the mark of a hero whose own past has been played."""
    return f"concept:{id_for(hero.name)}."


def matters_of(at: Position) -> list[Matter]:
    """What the player wrote comes first, from the newest. Someone with a thread is not listed twice."""
    threads = [each for each in at.world.all(Thread) if each.own]
    found = [
        (each.own, Matter("person", each.name, each.id))
        if isinstance(each, Person)
        else (
            True,
            Matter("vow" if each.name.startswith(VOW) else "thread", each.name.removeprefix(VOW), each.id),
        )
        for each in reversed(at.state.entries.values())
        if each in threads or (isinstance(each, Person) and each.fate == "missing")
    ]
    lost = [matter.text for _, matter in found if matter.kind == "person"]
    matters = [
        matter
        for _, matter in sorted(found, key=lambda pair: not pair[0])
        if matter.kind == "person" or not any(name in matter.text for name in lost)
    ]
    untold = at.hero.blurb and concept_key(at.hero) not in at.state.drawn
    return [*matters, *([Matter("concept", at.hero.blurb, "")] if untold else [])]


def signature(at: Position) -> str:
    """It changes when a job board should be made again."""
    return " ".join(matter.id for matter in matters_of(at))
