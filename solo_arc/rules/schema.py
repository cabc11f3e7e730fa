"""The rules' side of a file: items, checks, characters and house rules as authors write them.

One shape serves every ruleset. `special_keys` are accepted only by the rulesets that list them.
"""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from solo_arc.aptitudes import Aptitude
from solo_arc.file_model import (
    ByStat,
    Count,
    Id,
    Ids,
    Model,
    Name,
    Number,
    Word,
    any_case,
    as_word,
    one_or_many,
)
from solo_arc.records import storable

LARGEST_POOL = 100
MOST_SKILLS = 500
DIFFICULTIES = ("easy", "moderate", "difficult", "very difficult")


def _word_or_number(value: Any) -> str | int:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("This should be a word or a whole number.")
    if isinstance(value, int) or re.fullmatch(r" *[-+]?[0-9]{1,9} *", value):
        return int(value)
    return as_word(value)


def _armor(value: Any) -> str | int:
    armor = _word_or_number(value)
    if armor not in ("light", "heavy") and not (isinstance(armor, int) and 0 <= armor <= 1000):
        raise ValueError(f'Armour is "light", "heavy" or a number from 0 to 1000, not "{value}".')
    return armor


Difficulty = Annotated[str | int, PlainValidator(_word_or_number, json_schema_input_type=str | int)]
Armor = Annotated[str | int, PlainValidator(_armor, json_schema_input_type=Literal["light", "heavy"] | int)]
Pool = Annotated[int, Field(ge=0, le=LARGEST_POOL)]
Face = Annotated[int, Field(ge=1, le=6)]
Tier = Literal["minion", "supporting", "major", "villain", "hero"]
AnyAptitude = Annotated[Aptitude, BeforeValidator(any_case)]
Aptitudes = Annotated[tuple[AnyAptitude, ...], BeforeValidator(one_or_many)]
RulesName = Annotated[Literal["arc", "kup", "nd6"], BeforeValidator(any_case)]


class Weapon(Model):
    """`lingers` is the face of the damage-over-time die that a hit with a Perfect leaves."""

    skill: Name
    stat: Word
    damage: Annotated[int, Field(ge=0, le=20)]
    lingers: Face | None = None


@storable
class Item(Model):
    """`stays` keeps a story item from travelling to the hero's next adventure."""

    special_keys = frozenset({"weapon"})

    name: Name | None = None
    text: str = ""
    bonus: dict[Name, Number] = Field(default_factory=dict)
    armor: Armor = 0
    initiative: Number = 0
    weapon: Weapon | None = None
    stays: bool = False


class Opponent(Model):
    who: Id
    skill: Name | None = None
    stat: Word | None = None


class Check(Model):
    """A roll of a skill, or of a stat alone. `test` and `flat` give a pool of their own instead."""

    special_keys = frozenset({"hidden", "test", "flat", "read"})

    skill: Name | None = None
    stat: Word | None = None
    difficulty: Difficulty = "moderate"
    modifier: Number = 0
    vs: Opponent | None = None
    hidden: bool = False
    test: Pool | None = None
    flat: Annotated[int, Field(ge=1, le=10)] | None = None
    read: Annotated[Literal["total", "highest", "lowest"], BeforeValidator(any_case)] = "total"

    @property
    def has_own_pool(self) -> bool:
        """A Test or a Flat Roll, to which nothing on the sheet can be added."""
        return self.flat is not None or self.test is not None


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


class Effects(Model):
    """The part of an outcome that the ruleset carries out."""

    damage: Damage | None = None
    reserves: dict[Id, Number] = Field(default_factory=dict)
    trackers: dict[Id, TrackerChange] = Field(default_factory=dict)


class Reserve(Model):
    """`spend` says whether the player may add its dice to a Check."""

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
    """With `drop`, a die turned below 1 or above 6 leaves the tracker; otherwise it stops there."""

    label: Name | None = None
    start: Annotated[tuple[Face, ...], Field(max_length=LARGEST_POOL), BeforeValidator(one_or_many)] = ()
    drop: bool = False


StatTree = dict[Word, dict[Word, Aptitudes]]
"""Known Stat → Unknown Stat → the aptitudes that it serves."""


def _ten_dice(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 10:
        raise ValueError("skill_dice lists ten dice, for scores 1 to 10, such as [d4, d4, d6, d6, d8, …].")
    return [die.strip().lower().removeprefix("d") if isinstance(die, str) else die for die in value]


SkillDice = Annotated[
    tuple[Annotated[int, Field(ge=2, le=20)], ...],
    BeforeValidator(_ten_dice, json_schema_input_type=list[int | str]),
]


class HouseRules(Model):
    special_keys = frozenset({"sp_bonus_cap", "skill_dice", "stat_tree"})

    sp_bonus_cap: Count | None = None
    skill_dice: SkillDice | None = None
    stat_tree: StatTree | None = None


class SkillEntry(Model):
    value: Number
    stat: Word | None = None
    practiced: bool = False
    aliases: tuple[Name, ...] = ()


def _skill_entry(value: Any) -> Any:
    return value if isinstance(value, dict) else {"value": value}


@storable
class Character(Model):
    """`gear` defines items that the scenario does not. `setting` names where the hero is at home."""

    special_keys = frozenset({"sp", "unknown", "seal", "revealed", "stat_tree", "hp", "shield"})

    format: Literal[1] = 1
    rules: RulesName | None = None
    name: Name
    blurb: str = ""
    setting: Name | None = None
    stats: ByStat = Field(default_factory=dict)
    skills: dict[
        Name, Annotated[SkillEntry, BeforeValidator(_skill_entry, json_schema_input_type=SkillEntry | int)]
    ] = Field(default_factory=dict)
    items: Ids = ()
    gear: dict[Id, Item] = Field(default_factory=dict)
    attack: Name | None = None
    defense: Name | None = None
    yields_at: Count = 0
    sp: Annotated[Count, Field(ge=1)] = 5
    unknown: ByStat = Field(default_factory=dict)
    seal: str | None = None
    revealed: bool = False
    stat_tree: StatTree | None = None
    hp: Annotated[Count, Field(ge=1)] | None = None
    shield: Pool = 0


class Concept(Model):
    """A character in words that belong to no ruleset; `Paperwork.build` gives it a legal sheet.

    `best` lists what they are good at, best first. `skills` are also best first, and `attack` is one of them.
    """

    name: Name
    blurb: str = ""
    tier: Annotated[Tier, BeforeValidator(any_case)] = "supporting"
    best: Aptitudes = ()
    skills: dict[Name, AnyAptitude] = Field(default_factory=dict)
    attack: Name | None = None
    items: Ids = ()
    yields: bool = False
