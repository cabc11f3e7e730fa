"""Reserves, which count dice, and Trackers, which keep their faces."""

from collections.abc import Mapping
from typing import TypeVar

from solo_arc.dice.roller import Faces, Roll
from solo_arc.rules.attempts import RulesContext, change_sheet
from solo_arc.rules.events import Said
from solo_arc.rules.nd6.rolls import drawn
from solo_arc.rules.nd6.schema import Reserve, Tracker, TrackerChange
from solo_arc.rules.ruleset import pips
from solo_arc.rules.schema import LARGEST_POOL
from solo_arc.rules.sheet import Sheet, in_party, is_you
from solo_arc.text import capitalised, label_of

SHIELD = "shield"
MORALE = "morale"
LINGERING = "damage_over_time"
RESERVES = {SHIELD: Reserve(spend=False), MORALE: Reserve(max=4)}
TRACKERS = {LINGERING: Tracker(drop=True)}
Rule = TypeVar("Rule", Reserve, Tracker)


def changed(faces: Faces, change: TrackerChange, drop: bool) -> Faces:
    turned = [face + change.turn for face in faces[: max(0, len(faces) - change.remove)]]
    kept = [max(1, min(6, face)) for face in turned if not drop or 1 <= face <= 6]
    return (*kept, *change.add)[:LARGEST_POOL]


def _amended(built_in: Mapping[str, Rule], own: Mapping[str, Rule]) -> dict[str, Rule]:
    """A scenario that names a built-in one changes only the keys that it gives."""
    rules = dict(built_in)
    for name, rule in own.items():
        rules[name] = rules.get(name, rule).model_copy(update=rule.model_dump(exclude_unset=True))
    return rules


class Pools:
    """The built-in reserves and trackers, and a scenario's own."""

    def __init__(self, reserves: Mapping[str, Reserve], trackers: Mapping[str, Tracker]) -> None:
        self.reserves = _amended(RESERVES, reserves)
        self.trackers = _amended(TRACKERS, trackers)

    def fill(self, table: RulesContext, who: str) -> None:
        held = table.sheet(who).reserves
        reserves = {name: held.get(name) or rule.start for name, rule in self.reserves.items()}
        trackers = {name: rule.start for name, rule in self.trackers.items()}
        change_sheet(table, who, reserves=reserves, trackers=trackers)

    def add(self, table: RulesContext, who: str, name: str, dice: int, quietly: bool = False) -> None:
        """Gain or lose reserve dice, stopping at none and at the maximum."""
        sheet, most = table.sheet(who), self.reserves[name].max
        held = sheet.reserves.get(name, 0)
        now = max(0, min(LARGEST_POOL if most is None else most, held + dice))
        if now != held:
            change_sheet(table, who, reserves={**sheet.reserves, name: now})
            if not quietly:
                table.emit(Said("change", _owned(who, sheet, name, self.reserve_view(name, now))))

    def track(
        self, table: RulesContext, who: str, name: str, change: TrackerChange, quietly: bool = False
    ) -> None:
        sheet, rule = table.sheet(who), self.trackers[name]
        faces = changed(sheet.trackers.get(name, ()), change, rule.drop)
        for _ in range(min(change.roll, LARGEST_POOL - len(faces))):
            faces += table.dice.roll(Roll((6,)), tuple, label=rule.label or label_of(name))[1]
        if faces != sheet.trackers.get(name, ()):
            change_sheet(table, who, trackers={**sheet.trackers, name: faces})
            if not quietly:
                table.emit(Said("change", _owned(who, sheet, name, self.tracker_view(name, faces))))

    def reserve_view(self, name: str, held: int) -> str:
        rule = self.reserves[name]
        return (
            f"{rule.label or label_of(name)} {held} {' '.join(pips(held, rule.max or 0, '▣', '□'))}".strip()
        )

    def tracker_view(self, name: str, faces: Faces) -> str:
        return f"{self.trackers[name].label or label_of(name)} {drawn(faces) if faces else 'is gone'}"

    def views(self, sheet: Sheet) -> list[str]:
        """Everything that holds dice, and a scenario's own reserves even when empty."""
        return [
            *(self.reserve_view(name, n) for name, n in sheet.reserves.items() if n or name not in RESERVES),
            *(self.tracker_view(name, faces) for name, faces in sheet.trackers.items() if faces),
        ]


def _owned(who: str, sheet: Sheet, name: str, text: str) -> str:
    """A scenario's own pools are the whole party's."""
    if in_party(who) and name not in RESERVES and name not in TRACKERS:
        return text
    return text if is_you(who, sheet) else f"{capitalised(sheet.short_name)}: {text}"
