"""Foes that no scenario wrote: a setting's adversaries, and the campaign's own people."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import count

from solo_arc.engine.state import Extras
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import setting_of
from solo_arc.rules.schema import Concept
from solo_arc.rules.sheet import Sheet
from solo_arc.text import shorten
from solo_arc.world.entries import Person

TIERS = ("minion", "supporting", "major", "villain")
_PLACES = ("", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth ")


def concept_of(at: Position, person: Person) -> Concept:
    """Someone with a name gives up before the end, unless their kind of adversary never does."""
    if known := setting_of(at).adversaries.get(person.fights_as):
        return known.model_copy(update={"name": person.name})
    skills = {"Brawling": "strength"}
    keys = {
        "name": person.name,
        "tier": person.fights_as,
        "skills": skills,
        "attack": "Brawling",
        "yields": True,
    }
    return Concept.model_validate(keys)


def add_extra(step: Step, extras: Extras, concept: Concept, taken: Container[str] = ()) -> str:
    """Give the concept a sheet among the extras, under an id and a name of its own."""
    sheet = step.rules.sheet_rules.build(concept, setting_of(step).items, step.dice)
    return add_sheet(step, extras, sheet, taken, concept in setting_of(step).adversaries.values())


def add_sheet(step: Step, extras: Extras, sheet: Sheet, taken: Container[str], nameless: bool) -> str:
    stem = who = "_".join(re.findall(r"[^\W\d_]+", sheet.name.lower()))[:60] or "foe"
    number, cast = 1, () if step.scenario.open_ended else step.scenario.cast_ids
    while who in extras or who in taken or who in cast:
        who = f"{stem}_{(number := number + 1)}"
    names = _names(shorten(sheet.name, 105), nameless)
    used = {each.name for each in extras.values()}
    extras[who] = replace(sheet, name=next(name for name in names if name not in used))
    return who


def _names(name: str, nameless: bool) -> Iterator[str]:
    """One name after another: "the hireling", "the second hireling"; "Wolf", "Wolf 2"."""
    if nameless:
        kind = re.sub("^[Tt]he ", "", name)
        kind = kind.lower() if name == name.capitalize() else kind
        yield from (f"the {place}{kind}" for place in _PLACES)
    else:
        yield name
    yield from (f"{name} {number}" for number in count(len(_PLACES) + 1 if nameless else 2))
