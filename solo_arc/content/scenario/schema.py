"""A scenario as authors write it. Generated scenes are of the same types."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from solo_arc.content.conditions import Value
from solo_arc.file_model import (
    ByStat,
    Count,
    Id,
    Ids,
    Model,
    Name,
    Number,
    Where,
    Word,
    Wordings,
    any_case,
    one_or_many,
)
from solo_arc.records import storable
from solo_arc.rules.own_keys import Extensible
from solo_arc.rules.schema import Character, Check, Difficulty, Effects, HouseRules, Item, RulesName
from solo_arc.text import listed, one_line

IMPROVISE = "improvise"
MOST_FOES = 12
LONGEST_TEXT = 100_000
MOST_LINES = 1000


def _value(value: Any) -> Value:
    if not isinstance(value, bool | int | str):
        raise ValueError("A variable holds true, false, a whole number or text.")
    return value


def _condition(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def _parts(value: Any) -> Any:
    parts = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [{"text": part} if isinstance(part, str | int) else part for part in parts]


def _nothing_if_empty(value: Any) -> Any:
    return {} if value is None else value


Variable = Annotated[Value, PlainValidator(_value, json_schema_input_type=Value)]
When = Annotated[str | None, BeforeValidator(_condition, json_schema_input_type=str | bool)]
Label = Annotated[str, AfterValidator(one_line)]
Target = Annotated[str, AfterValidator(str.strip)]
Ending = Annotated[Literal["win", "lose", "draw"], BeforeValidator(any_case)]


class Part(Model):
    when: When = Field(None, alias="if")
    text: str


def _readable(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    whole = "".join(part.text for part in parts)
    if len(whole) > LONGEST_TEXT or whole.count("\n") > MOST_LINES:
        raise ValueError(f"A text has at most {LONGEST_TEXT:,} characters and {MOST_LINES:,} lines.")
    return parts


Text = Annotated[
    tuple[Part, ...],
    AfterValidator(_readable),
    BeforeValidator(_parts, json_schema_input_type=str | list[str | Part]),
]


class Outcome(Effects):
    """Applied in the order of these keys. `grant` raises or lowers stats for good."""

    text: Text = ()
    harm: Count = 0
    heal: Count = 0
    set: dict[Id, Variable] = Field(default_factory=dict)
    add: dict[Id, Number] = Field(default_factory=dict)
    give: Ids = ()
    take: Ids = ()
    learn: Ids = ()
    grant: ByStat = Field(default_factory=dict)
    goto: Target | None = None


class Reaction(Outcome):
    """What comes of looking, asking, telling, showing, taking or using. It may be only a text."""

    when: When = Field(None, alias="if")
    once: bool = False
    also: Wordings = ()

    @property
    def has_effects(self) -> bool:
        """Whether it could ever change the game."""
        changes = (self.harm, self.heal, self.set, self.add, self.give, self.take, self.learn, self.grant)
        return any((*changes, self.goto, self.own))


def _reaction(value: Any) -> Any:
    return value if isinstance(value, dict | Reaction) else {"text": value}


AnyReaction = Annotated[
    Reaction, BeforeValidator(_reaction, json_schema_input_type=str | list[str | Part] | Reaction)
]
NOTHING = Outcome.model_construct()
Result = Annotated[Outcome | None, BeforeValidator(_nothing_if_empty)]
_GOES_WITH = {
    "then": (),
    "check": ("success", "failure", "critical_success", "critical_failure", "results", "perfects"),
    "fight": ("success", "flee", "defeat"),
}


BY_RULESET = ("critical_success", "critical_failure", "results", "perfects")
"""The outcomes of a choice that only some rulesets' rolls can lead to."""


class Choice(Model):
    """Something that the hero can do in a scene. An `unlisted` one has no number, and is reached by typing.

    `results` picks an outcome by the degree of a roll; `perfects` adds one by the count of Perfects.
    """

    text: Label
    when: When = Field(None, alias="if")
    locked: Label = ""
    once: bool = False
    unlisted: bool = False
    also: Wordings = ()
    then: Result = None
    check: Check | None = None
    fight: Ids = ()
    success: Result = None
    failure: Result = None
    critical_success: Result = None
    critical_failure: Result = None
    results: dict[Count, Outcome] = Field(default_factory=dict)
    perfects: dict[Annotated[Count, Field(ge=1)], Outcome] = Field(default_factory=dict)
    flee: Result = None
    defeat: Result = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [kind for kind in _GOES_WITH if getattr(self, kind)]
        if len(kinds) != 1:
            found = f"this has {listed(kinds)}" if kinds else 'to do nothing, write "then: {}"'
            raise ValueError(f'A choice has exactly one of "then", "check" and "fight"; {found}.')
        for key in (*_GOES_WITH["check"], *_GOES_WITH["fight"]):
            if getattr(self, key) and key not in _GOES_WITH[kinds[0]]:
                raise ValueError(f'"{key}" does not go with "{kinds[0]}".')
        if self.results and (self.success or self.failure):
            raise ValueError('"results" takes the place of "success" and "failure". Give one or the other.')
        if len(set(self.fight)) < len(self.fight) or len(self.fight) > MOST_FOES:
            raise ValueError(f"A fight lists at most {MOST_FOES} of the cast, each of them once.")
        return self

    def spent_as(self, scene: str, name: str) -> str:
        """How a state records that this has been taken."""
        return f"{scene}/{name}"

    def barred_by(self, scene: str, name: str) -> tuple[str, ...]:
        """The records of what has been taken that close this for good."""
        return (self.spent_as(scene, name),) if self.once else ()

    def outcomes(self) -> Iterator[tuple[Where, Outcome]]:
        for key in ("then", "success", "failure", "critical_success", "critical_failure", "flee", "defeat"):
            if outcome := getattr(self, key):
                yield (key,), outcome
        for key, tiers in (("results", self.results), ("perfects", self.perfects)):
            yield from (((key, count), outcome) for count, outcome in tiers.items())


class Prop(Model):
    """A thing's one use in a fight. A success puts the foe off balance, and costs them any `harm`."""

    text: Label
    check: Check
    harm: Count = 0
    success: Text = ()
    failure: Text = ()


class SceneThing(Model):
    """Something in a scene. `used_with` has a reaction for each item that can be used on it."""

    name: Name
    also: Wordings = ()
    look: AnyReaction | None = None
    take: AnyReaction | None = None
    use: AnyReaction | None = None
    used_with: dict[Id, AnyReaction] = Field(default_factory=dict)
    prop: Prop | None = None


SocialAct = Literal[
    "thanks", "apology", "sympathy", "affection", "praise", "insult", "threat", "farewell",
    "health", "wants", "help",
]  # fmt: skip


class CastMember(Character):
    """One of the cast. `greeting` answers talk with no subject; `shrugs` are for what they don't know."""

    also: Wordings = ()
    pronoun: Annotated[Literal["he", "she", "they", "it"], BeforeValidator(any_case)] = "they"
    look: AnyReaction | None = None
    greeting: AnyReaction | None = None
    topics: dict[Name, AnyReaction] = Field(default_factory=dict)
    told: dict[Id, AnyReaction] = Field(default_factory=dict)
    shown: dict[Id, AnyReaction] = Field(default_factory=dict)
    shrugs: Annotated[tuple[Label, ...], BeforeValidator(one_or_many)] = ()
    replies: dict[SocialAct, Label] = Field(default_factory=dict)


class Improvise(Model):
    """A scene's goal, which the player may reach in a way of their own."""

    goal: Label
    stats: Annotated[tuple[Word, ...], BeforeValidator(one_or_many)] = ()
    difficulty: Difficulty = "moderate"
    modifier: Number = 0
    when: When = Field(None, alias="if")
    once: bool = False
    success: Outcome = Field(default_factory=Outcome)
    failure: Result = None


@storable("scene")
class Scene(Model):
    """A place in the story, with what can be done there. `tip` is advice, shown apart from the story."""

    title: Label = ""
    text: Text = ()
    tip: Label = ""
    on_enter: Outcome | None = None
    rest: bool = False
    people: Ids = ()
    things: dict[Id, SceneThing] = Field(default_factory=dict)
    topics: dict[Name, AnyReaction] = Field(default_factory=dict)
    facts: Annotated[tuple[Label, ...], BeforeValidator(one_or_many)] = ()
    secret: Annotated[tuple[str, ...], BeforeValidator(one_or_many)] = Field((), repr=False)
    ending: Ending | None = None
    choices: dict[Id, Choice] = Field(default_factory=dict)
    improvise: Improvise | None = None

    def outcomes(self) -> Iterator[tuple[Where, Outcome]]:
        """Every outcome in the scene, with its place."""
        if self.on_enter:
            yield ("on_enter",), self.on_enter
        for name, choice in self.choices.items():
            yield from ((("choices", name, *where), outcome) for where, outcome in choice.outcomes())
        if self.improvise:
            yield (IMPROVISE, "success"), self.improvise.success
            if self.improvise.failure:
                yield (IMPROVISE, "failure"), self.improvise.failure

    def gates(self) -> Iterator[tuple[Where, str]]:
        """The conditions that decide what may be done here."""
        for name, choice in self.choices.items():
            if choice.when is not None:
                yield ("choices", name, "if"), choice.when
        if self.improvise and self.improvise.when is not None:
            yield (IMPROVISE, "if"), self.improvise.when

    def text_conditions(self) -> Iterator[tuple[Where, str]]:
        """The conditions that only change what is said."""
        texts: list[tuple[Where, tuple[Part, ...]]] = [(("text",), self.text)]
        texts += (((*where, "text"), outcome.text) for where, outcome in self.outcomes())
        for where, parts in texts:
            yield from (
                ((*where, n, "if"), part.when) for n, part in enumerate(parts) if part.when is not None
            )


def _hero(value: Any) -> Any:
    return {"name": value, "ready_made": True} if isinstance(value, str) else value


class Hero(Character):
    """A character, or only the name of a ready-made one."""

    ready_made: bool = False


class ScenarioFile(Extensible):
    """`minutes` is about how long one game takes."""

    part = "scenario"

    format: Literal[1, 2]
    title: Name
    blurb: Label = ""
    minutes: Count | None = None
    rules: RulesName = "arc"
    setting: Target | None = None
    house_rules: HouseRules = Field(default_factory=HouseRules)
    hero: Annotated[Hero | None, BeforeValidator(_hero, json_schema_input_type=Character | str)] = None
    items: dict[Id, Item] = Field(default_factory=dict)
    clues: dict[Id, Annotated[Label, Field(min_length=1, max_length=1000)]] = Field(default_factory=dict)
    cast: dict[Id, CastMember] = Field(default_factory=dict)
    vars: dict[Id, Variable] = Field(default_factory=dict)
    show: dict[Id, Name] = Field(default_factory=dict)
    start: Target
    scenes: dict[Id, Scene]
