"""The file schema that all rulesets share: items, checks, characters and house rules."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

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
    Wordings,
    any_case,
    as_word,
    one_or_many,
)
from solo_arc.records import storable
from solo_arc.rules.entry_points import installed, known_name
from solo_arc.rules.own_keys import Extensible

LARGEST_POOL = 100
"""The most dice that a pool, a reserve or a tracker may hold."""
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
RulesName = Annotated[
    str,
    AfterValidator(known_name),
    Field(json_schema_extra=lambda schema: schema.update(enum=[*installed()])),
]


@storable("item")
class Item(Extensible):
    """Something that can be carried. `stays` keeps it from travelling to the hero's next adventure."""

    part = "item"

    name: Name | None = None
    text: str = ""
    bonus: dict[Name, Number] = Field(default_factory=dict)
    armor: Armor = 0
    initiative: Number = 0

    stays: bool = False
    also: Wordings = ()


class Opponent(Model):
    who: Id
    skill: Name | None = None
    stat: Word | None = None


class Check(Extensible):
    """A roll of a skill, or of a stat alone."""

    part = "check"

    skill: Name | None = None
    stat: Word | None = None
    difficulty: Difficulty = "moderate"
    modifier: Number = 0
    vs: Opponent | None = None


class Effects(Extensible):
    """The part of an outcome that the ruleset carries out."""

    part = "outcome"


class HouseRules(Extensible):
    """The options that a ruleset is played with."""

    part = "house_rules"


class SkillEntry(Model):
    value: Number
    stat: Word | None = None
    practiced: bool = False
    aliases: tuple[Name, ...] = ()


def _skill_entry(value: Any) -> Any:
    return value if isinstance(value, dict) else {"value": value}


@storable("character")
class Character(Extensible):
    """A hero or one of the cast, as written. `gear` defines items that the scenario does not.

    `setting` names where a hero is at home.
    """

    part = "character"

    format: Literal[1] = 1
    rules: RulesName | None = None
    name: Name
    blurb: str = ""
    pronoun: Annotated[Literal["he", "she", "they", "it"], BeforeValidator(any_case)] = "they"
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


class Concept(Model):
    """A character in words that belong to no ruleset; `SheetRules.build` gives it a legal sheet.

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
