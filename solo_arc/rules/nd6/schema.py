"""The keys that Nd6 adds to files: weapons, Tests and Flat Rolls, damage, reserves and trackers."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from solo_arc.file_model import Count, Id, Model, Name, Number, Word, any_case, one_or_many
from solo_arc.rules.own_keys import OwnKeys
from solo_arc.rules.schema import LARGEST_POOL, Face, Pool


class Weapon(Model):
    """What an item attacks with. `lingers` is the damage-over-time face that a hit with a Perfect leaves."""

    skill: Name
    stat: Word
    damage: Annotated[int, Field(ge=0, le=20)]
    lingers: Face | None = None


class Damage(Model):
    """A Test that costs a hit point for each success. The Difficulty is the hero's Defense unless given."""

    pool: Pool
    difficulty: Number | None = None


class TrackerChange(Model):
    """Applied in this order: remove the newest dice, turn them all, add these faces, roll new dice in."""

    remove: Pool = 0
    turn: Annotated[int, Field(ge=-6, le=6)] = 0
    add: Annotated[tuple[Face, ...], BeforeValidator(one_or_many)] = ()
    roll: Annotated[int, Field(ge=0, le=6)] = 0


class Reserve(Model):
    """A number of dice. `spend` says whether the player may add them to a Check."""

    label: Name | None = None
    start: Pool = 0
    max: Pool | None = None
    spend: bool = True

    @model_validator(mode="after")
    def _within_its_maximum(self) -> Self:
        if self.max is not None and self.start > self.max:
            raise ValueError(f"This reserve starts with {self.start} dice, and its maximum is {self.max}.")
        return self


class Tracker(Model):
    """Dice whose faces are kept. With `drop`, one turned below 1 or above 6 leaves, and does not stop."""

    label: Name | None = None
    start: Annotated[tuple[Face, ...], Field(max_length=LARGEST_POOL), BeforeValidator(one_or_many)] = ()
    drop: bool = False


class Nd6Item(OwnKeys):
    weapon: Weapon | None = None

    def as_given(self) -> dict[str, Any]:
        """Items are compared, so two that mean the same must read the same."""
        return self.as_written()


class Nd6Check(OwnKeys):
    """A `test` or a `flat` roll has a pool of its own, to which nothing on the sheet can be added."""

    hidden: bool = False
    test: Pool | None = None
    flat: Annotated[int, Field(ge=1, le=10)] | None = None
    read: Annotated[Literal["total", "highest", "lowest"], BeforeValidator(any_case)] = "total"


class Nd6Outcome(OwnKeys):
    damage: Damage | None = None
    reserves: dict[Id, Number] = Field(default_factory=dict)
    trackers: dict[Id, TrackerChange] = Field(default_factory=dict)


class Nd6Character(OwnKeys):
    hp: Annotated[Count, Field(ge=1)] | None = None
    shield: Pool = 0


class Nd6Scenario(OwnKeys):
    reserves: dict[Id, Reserve] = Field(default_factory=dict)
    trackers: dict[Id, Tracker] = Field(default_factory=dict)
