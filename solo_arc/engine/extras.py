"""Foes that no scenario wrote: a setting's adversaries, and the campaign's own people."""

import re
from collections.abc import Container
from dataclasses import replace

from solo_arc.engine.chronicle import Extras, Npc
from solo_arc.engine.lists import setting_of
from solo_arc.engine.step import Position, Step
from solo_arc.rules.terms import Concept
from solo_arc.words import shorten

TIERS = ("minion", "supporting", "major", "villain")


def concept_of(at: Position, person: Npc) -> Concept:
    """Someone with a name gives up before the end, unless their kind of adversary never does."""
    if known := setting_of(at).adversaries.get(person.kind):
        return known.model_copy(update={"name": person.name})
    skills = {"Brawling": "strength"}
    keys = {"name": person.name, "tier": person.kind, "skills": skills, "attack": "Brawling", "yields": True}
    return Concept.model_validate(keys)


def add_extra(step: Step, extras: Extras, concept: Concept, taken: Container[str] = ()) -> str:
    """Give the concept a sheet among the extras, under an id of its own. A second of a name is numbered."""
    sheet = step.rules.paperwork.build(concept, setting_of(step).items, step.dice)
    stem = who = "_".join(re.findall(r"[^\W\d_]+", concept.name.lower()))[:60] or "foe"
    count, cast = 1, () if step.scenario.open_ended else step.scenario.cast_ids
    while who in extras or who in taken or who in cast:
        who = f"{stem}_{(count := count + 1)}"
    twins = sum(re.fullmatch(rf"{re.escape(sheet.name)}( \d+)?", s.name) is not None for s in extras.values())
    extras[who] = replace(sheet, name=f"{shorten(sheet.name, 110)} {twins + 1}") if twins else sheet
    return who
