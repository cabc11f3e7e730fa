"""What the rules report. An event carries a result, never a rule, so old saves replay under any rule fix."""

from dataclasses import replace
from typing import Any, Literal

from solo_arc.records import patched, record
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import Sheet, Skill

SaidKind = Literal[
    "scene", "story", "tip", "change", "gain", "loss", "aside", "oracle", "note", "fight", "heading", "clue"
]


class Event:
    """One thing that happened in a turn."""

    __slots__ = ()


@record("said", "kind text")
class Said(Event):
    """Words for the player. It changes nothing and holds nothing secret."""

    kind: SaidKind
    text: str


@record("rolled", "who label faces shown verdict working success critical")
class Rolled(Event):
    """A roll as the player may see it. `success` is None where nothing passes or fails in the open."""

    who: str
    label: str
    faces: tuple[int, ...]
    shown: str
    verdict: str = ""
    working: str = ""
    success: bool | None = None
    critical: bool = False


class SheetEvent(Event):
    """An event that changes one character's sheet."""

    __slots__ = ()
    who: str

    def changed(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError


@record("sheet_changed", "who values")
class SheetChanged(SheetEvent):
    """New values for some of a sheet's fields, under their stored keys. Never shown."""

    who: str
    values: dict[str, Any]

    def changed(self, sheet: Sheet) -> Sheet:
        return patched(sheet, self.values)


@record("life_changed", "who name was life unit cause")
class LifeChanged(SheetEvent):
    who: str
    name: str
    was: int
    life: int
    unit: str
    cause: str = ""

    def changed(self, sheet: Sheet) -> Sheet:
        return replace(sheet, life=self.life)


@record("item_gained", "who id item")
class ItemGained(SheetEvent):
    who: str
    id: str
    item: Item

    def changed(self, sheet: Sheet) -> Sheet:
        return replace(sheet, items={**sheet.items, self.id: self.item})


@record("item_lost", "who id name")
class ItemLost(SheetEvent):
    who: str
    id: str
    name: str

    def changed(self, sheet: Sheet) -> Sheet:
        return replace(sheet, items={held: item for held, item in sheet.items.items() if held != self.id})


@record("skill_set", "who skill")
class SkillSet(SheetEvent):
    """A skill's new value, by a ruling and not by practice. Never shown."""

    who: str
    skill: Skill

    def changed(self, sheet: Sheet) -> Sheet:
        return SkillChanged(self.who, self.skill, self.skill).changed(sheet)


@record("skill_changed", "who skill was")
class SkillChanged(SheetEvent):
    """A skill as it now is. `was` is how it stood before, or None for a new one."""

    who: str
    skill: Skill
    was: Skill | None = None

    def changed(self, sheet: Sheet) -> Sheet:
        if self.was is None:
            return replace(sheet, skills=(*sheet.skills, self.skill))
        old, new = self.was.name, self.skill.name
        return replace(
            sheet,
            skills=tuple(self.skill if skill.name == old else skill for skill in sheet.skills),
            marks=tuple(new if mark == old else mark for mark in sheet.marks),
        )
