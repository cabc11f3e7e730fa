"""What the rules report. An event carries a result, never a rule, so old saves replay under any rule fix."""

from dataclasses import replace
from typing import Any, Literal

from solo_arc.records import record
from solo_arc.rules.sheet import Sheet, Skill

SaidKind = Literal[
    "scene", "story", "tip", "change", "gain", "loss", "aside", "oracle", "note", "fight", "heading"
]


class Event:
    __slots__ = ()


@record
class Said(Event):
    """Words for the player. It changes nothing and holds nothing secret."""

    kind: SaidKind
    text: str


@record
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
    __slots__ = ()
    who: str

    def changed(self, sheet: Sheet) -> Sheet:
        raise NotImplementedError


@record
class SheetChanged(SheetEvent):
    """New values for some of a sheet's fields. Never shown."""

    who: str
    values: dict[str, Any]

    def changed(self, sheet: Sheet) -> Sheet:
        return replace(sheet, **self.values)


@record
class LifeChanged(SheetEvent):
    who: str
    name: str
    was: int
    life: int
    unit: str
    cause: str = ""

    def changed(self, sheet: Sheet) -> Sheet:
        return replace(sheet, life=self.life)


@record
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
