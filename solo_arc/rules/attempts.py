"""What passes between the engine and a ruleset."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from solo_arc.dice.roller import Dice
from solo_arc.rules.events import Event
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import HERO, Sheet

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


class DryRun:
    """A table at which nothing is kept, for working out odds."""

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
    def takes_edge(self) -> bool:
        """A side action bears on what the hero next does, not on what is done to them or left to luck."""
        return self.who == HERO and self.purpose != "defend" and not self.terms.has_own_pool


class Result(NamedTuple):
    """`critical` is true when the roll was won with a critical success or lost with a critical failure."""

    success: bool
    critical: bool = False
    degree: int = 0
    perfects: int = 0


class Term(NamedTuple):
    """One part of a target, total or pool."""

    label: str
    amount: int


class Block(NamedTuple):
    """A titled table on a character sheet."""

    title: str
    rows: list[tuple[str, ...]]


class Creation(NamedTuple):
    """How a new hero is made: `points` shared among `stats` (name → what it covers), then first skills."""

    stats: dict[str, str]
    base: int
    points: int
    most_each: int
    skills: tuple[int, ...] = ()
