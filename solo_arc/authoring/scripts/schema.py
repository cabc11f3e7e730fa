"""A playtest script as authors write it."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from solo_arc.content.scenario.schema import Ending, Target, Variable
from solo_arc.dice.roller import parse_faces
from solo_arc.engine.party import MOST_MEMBERS
from solo_arc.errors import Refused
from solo_arc.file_model import Count, Id, Ids, Model, Name, Number, Word, one_or_many
from solo_arc.rules.schema import Character, Face, Pool, RulesName


def _faces(value: Any) -> Any:
    try:
        return parse_faces(value) if isinstance(value, str) else one_or_many(value)
    except Refused as refusal:
        raise ValueError(str(refusal)) from None


def _step(value: Any) -> Any:
    return {"input": value} if isinstance(value, str | int) else value


def _hero(value: Any) -> Any:
    return {"name": value, "by_name": True} if isinstance(value, str) else value


def _error(value: Any) -> Any:
    return "" if value is True else None if value is False else value


Thrown = Annotated[
    tuple[Annotated[Count, Field(ge=1)], ...],
    BeforeValidator(_faces, json_schema_input_type=list[int] | int | str),
]
Phrases = Annotated[tuple[str, ...], BeforeValidator(one_or_many)]
Trackers = dict[Id, Annotated[tuple[Face, ...], BeforeValidator(one_or_many)]]


class ScriptHero(Character):
    """A character, or only a ready-made hero's name or a file's.

    `sealed` holds the hidden stats of one of a recorded party, unreadably.
    """

    name: Target
    by_name: bool = False
    sealed: str = ""


WhoPlays = Annotated[ScriptHero | None, BeforeValidator(_hero, json_schema_input_type=Character | str)]
AnyHero = Annotated[ScriptHero, BeforeValidator(_hero, json_schema_input_type=ScriptHero | str)]


def _party(value: Any) -> Any:
    return [name for name in map(str.strip, value.split(",")) if name] if isinstance(value, str) else value


Heroes = Annotated[tuple[AnyHero, ...], BeforeValidator(_party, json_schema_input_type=list[AnyHero] | str)]


class Beginning(Model):
    """What differs from a new game. `items` is the whole list; the mappings change only the names given."""

    scene: Target | None = None
    hero: WhoPlays = None
    sp: Annotated[Count, Field(ge=1)] | None = None
    stats: dict[Word, Number] = Field(default_factory=dict)
    unknown: dict[Word, Number] = Field(default_factory=dict)
    skills: dict[Name, Number] = Field(default_factory=dict)
    items: Ids | None = None
    reserves: dict[Id, Pool] = Field(default_factory=dict)
    trackers: Trackers = Field(default_factory=dict)
    vars: dict[Id, Variable] = Field(default_factory=dict)
    clues: Ids = ()
    visited: Ids = ()
    spent: Phrases = ()
    out: Ids = ()
    along: Ids = ()


class Expected(Model):
    """Only the keys given are checked. `error` says that the input is refused, and with what words.

    `party` has every member by name, with their life. The other keys of a sheet are the leader's.
    """

    scene: Target | None = None
    ending: Ending | None = None
    sp: Count | None = None
    party: dict[Name, Count] = Field(default_factory=dict)
    skills: dict[Name, Number | None] = Field(default_factory=dict)
    items: Phrases = ()
    reserves: dict[Id, Pool] = Field(default_factory=dict)
    trackers: Trackers = Field(default_factory=dict)
    vars: dict[Id, Variable] = Field(default_factory=dict)
    clues: Phrases = ()
    options: Phrases = ()
    says: Phrases = ()
    never_says: Phrases = ()
    error: Annotated[str | None, BeforeValidator(_error, json_schema_input_type=str | bool)] = None


class ScriptStep(Model):
    """`input` is what a player would type, and `dice` are its first faces.

    From this step on, `scenario` is the file that /reload takes up.
    """

    input: str
    scenario: Target | None = None
    dice: Thrown = ()
    expect: Expected = Field(default_factory=Expected)


class ScriptFile(Model):
    """`dice` and `expect` are for the opening. `sealed` holds a recorded hero's hidden stats, unreadably.

    An open-ended game has a `setting`, with `rules` and `generator`, in place of a `scenario`.
    A recording of one has what was `generated` for it.
    A `party` takes the place of the `hero`. `guests` are heroes whom /join and /next can bring in later.
    """

    format: Literal[1, 2] = 1
    scenario: Target | None = None
    setting: Target | None = None
    rules: RulesName = "arc"
    generator: bool = True
    hero: WhoPlays = None
    party: Heroes = Field((), max_length=MOST_MEMBERS)
    guests: Heroes = ()
    sealed: str = ""
    seed: int = 1
    start: Beginning = Field(default_factory=Beginning)
    dice: Thrown = ()
    expect: Expected = Field(default_factory=Expected)
    steps: tuple[
        Annotated[ScriptStep, BeforeValidator(_step, json_schema_input_type=ScriptStep | str | int)], ...
    ]
    generated: tuple[str, ...] = ()
