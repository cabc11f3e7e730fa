"""What passes between the engine and a ruleset: an attempt, its result, and where it is rolled."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from solo_arc.dice.roller import Dice
from solo_arc.records import patch_of
from solo_arc.rules.events import Event, SheetChanged
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import Sheet, in_party

Sheets = Callable[[str], Sheet]
Spend = tuple[tuple[str, int], ...]
"""Reserve dice added to a roll: how many, of which reserve."""
Blow = Literal["hit", "miss", "blocked"]
PLAIN = Check.model_construct()


class RulesContext(Protocol):
    """Where the rules are played: dice, everyone's sheet, and a place for what happens."""

    dice: Dice

    def sheet(self, who: str) -> Sheet: ...

    def emit(self, event: Event) -> None: ...


def change_sheet(table: RulesContext, who: str, **values: Any) -> None:
    """Give some of a sheet's fields new values. Only those that differ are stored."""
    if patch := patch_of(table.sheet(who), values):
        table.emit(SheetChanged(who, patch))


class DryRun:
    """A context in which nothing is kept, for working out odds."""

    def __init__(self, sheets: Sheets, dice: Dice) -> None:
        self._sheets = sheets
        self.dice = dice

    def sheet(self, who: str) -> Sheet:
        return self._sheets(who)

    def emit(self, event: Event) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Attempt:
    """Someone about to roll a skill, or with no skill a stat. `stat` is what a missing skill starts from.

    `terms` gives the difficulty and modifier. `target` is who an attack is aimed at.
    `graded` says that the degree of the result matters, and not only whether it passed.
    """

    who: str
    skill: str | None
    stat: str
    terms: Check = PLAIN
    vs: "Attempt | None" = None
    purpose: Literal["act", "attack", "defend"] = "act"
    target: str = ""
    spend: Spend = ()
    graded: bool = False

    @property
    def of_a_hero(self) -> "Attempt | None":
        """The side of this roll that a hero or a companion makes."""
        return self if in_party(self.who) else self.vs and self.vs.of_a_hero


class Result(NamedTuple):
    """How a roll came out. `critical` says that it was won with a critical success, or lost with a failure.

    `degree` picks one of a choice's `results`, and `perfects` one of its `perfects`.
    """

    success: bool
    critical: bool = False
    degree: int = 0
    perfects: int = 0


class EffectSummary(NamedTuple):
    """What a ruleset's own keys in an outcome can do, for lint and the solver.

    `pools` are the reserves and trackers that they change. `wounds` says that they strike the hero as a
    blow would, so that armour counts, and `costs` that they can leave the hero worse off.
    """

    pools: tuple[str, ...] = ()
    wounds: bool = False
    costs: bool = False


class Term(NamedTuple):
    """One part of a target, total or pool."""

    label: str
    amount: int


class Block(NamedTuple):
    """A titled table on a character sheet."""

    title: str
    rows: list[tuple[str, ...]]


class Creation(NamedTuple):
    """How a new hero is made: `points` shared among `stats` (name → what it covers), then first skills.

    `skills` are their values, or with `over_stat` what each starts above its stat.
    """

    stats: dict[str, str]
    base: int
    points: int
    most_each: int
    skills: tuple[int, ...] = ()
    over_stat: bool = False
