"""What every command is, and what those that roll have in common."""

from dataclasses import field
from typing import ClassVar

from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Result, Spend
from solo_arc.rules.sheet import HERO
from solo_arc.text import counted, label_of, unknown

SECRET = "/secret"
"""All that the log keeps of a secret command's input."""


@record(keys="actor")
class Command:
    """One thing done by its `actor`, fully resolved: no free text is left to interpret."""

    dice: ClassVar[str]
    """What its faces are hashed from. This is part of the save format, and must never change."""
    when_over: ClassVar[bool] = False
    """Whether it can be done after the ending."""
    personal: ClassVar[bool] = False
    """Whether it matters which of a party does it. Any other keeps the leader as its actor."""
    when_down: ClassVar[bool] = False
    """Whether a personal one can be done by a member who is down."""

    actor: str = field(default=HERO, kw_only=True)

    def decide(self, step: Step) -> None:
        """Emit what happens, or raise Refused."""
        raise NotImplementedError

    def typed(self) -> str:
        """The input that means exactly this, whatever the lexicon says."""
        raise NotImplementedError

    def typed_in(self, at: Position) -> str:
        """The same, for a command that names someone as this position does."""
        return self.typed()

    def attempt(self, at: Position) -> Attempt | None:
        """The actor's one roll, if there is one."""
        return None

    @property
    def is_secret(self) -> bool:
        """Whether it is for the game master alone. Such a command says nothing of what it holds."""
        return False

    @property
    def dice_key(self) -> str:
        """Undoing a command and doing it again gives the same faces, even with another skill or wording."""
        return self.dice


def spending(at: Position, attempt: Attempt) -> Attempt:
    """The attempt, once it is known that the hero has the reserve dice that it adds."""
    if attempt.spend:
        sheet = at.sheet(attempt.who)
        held = at.rules.spendable(sheet, attempt)
        for name, dice in attempt.spend:
            if name not in sheet.reserves:
                raise Refused(unknown("reserve", name, held))
            if sheet.reserves[name] and name not in held:
                raise Refused(f"{label_of(name)} cannot be added to this roll.")
            if not 0 < dice <= held.get(name, 0):
                have = counted(held.get(name, 0), "die", "dice")
                raise Refused(f"You have {have} of {name} to add to this roll, not {dice}.")
    return attempt


def verdict(result: Result) -> str:
    return "success" if result.success else "failure"


def typed_means(skill: str | None, stat: str | None) -> str:
    """A skill with its stat, or a stat alone: "Swimming (physical)", "(agility)"."""
    return " ".join(filter(None, (skill, stat and f"({stat})")))


def typed_spend(spend: Spend) -> str:
    return "".join(f" +{dice} {name}" for name, dice in spend)
