"""A scenario as authors write it. Generated scenes are of the same types."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from solo_arc.content.scenario.outcome_schema import (
    HEAVIEST,
    AnyReaction,
    Label,
    Text,
    Trigger,
    Weight,
    When,
)
from solo_arc.content.scenario.outcome_schema import Outcome as Outcome
from solo_arc.content.scenario.outcome_schema import Part as Part
from solo_arc.content.scenario.outcome_schema import Reaction as Reaction
from solo_arc.content.scenario.outcome_schema import Target as Target
from solo_arc.content.scenario.outcome_schema import Variable as Variable
from solo_arc.file_model import (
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
from solo_arc.rules.schema import Character, Check, Difficulty, HouseRules, Item, RulesName
from solo_arc.text import listed

IMPROVISE = "improvise"
MOST_FOES = 12
MOST_IN_A_POOL = 100
MOST_INCLUDED = 100


def _nothing_if_empty(value: Any) -> Any:
    return {} if value is None else value


Ending = Annotated[Literal["win", "lose", "draw"], BeforeValidator(any_case)]
NOTHING = Outcome.model_construct()
Result = Annotated[Outcome | None, BeforeValidator(_nothing_if_empty)]
_GOES_WITH = {
    "then": ("ask",),
    "check": ("success", "failure", "critical_success", "critical_failure", "results", "perfects"),
    "fight": ("success", "flee", "defeat"),
}


BY_RULESET = ("critical_success", "critical_failure", "results", "perfects")
"""The outcomes of a choice that only some rulesets' rolls can lead to."""


class WordWanted(Model):
    """A question for the player, whose answer is put `into` a variable. With none, that keeps its value."""

    into: Id
    prompt: Label = ""


def _word_wanted(value: Any) -> Any:
    return {"into": value} if isinstance(value, str) else value


class Choice(Model):
    """Something that the hero can do in a scene. An `unlisted` one has no number, and is reached by typing.

    `results` picks an outcome by the degree of a roll; `perfects` adds one by the count of Perfects.
    """

    text: Label
    when: When = Field(None, alias="if")
    locked: Label = ""
    stakes: Label = ""
    once: bool = False
    unlisted: bool = False
    also: Wordings = ()
    ask: Annotated[
        WordWanted | None, BeforeValidator(_word_wanted, json_schema_input_type=str | WordWanted)
    ] = None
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
        for key in ("ask", *_GOES_WITH["check"], *_GOES_WITH["fight"]):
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
        """Every outcome that it has, and each of their branches."""
        for key in ("then", "success", "failure", "critical_success", "critical_failure", "flee", "defeat"):
            if outcome := getattr(self, key):
                yield from outcome.with_branches((key,))
        for key, tiers in (("results", self.results), ("perfects", self.perfects)):
            for count, outcome in tiers.items():
                yield from outcome.with_branches((key, count))


class SharedChoice(Choice):
    """A choice that is offered `in` several scenes, or in all but a few. Its `once` is once a game."""

    among: Ids = Field((), alias="in")
    not_in: Ids = ()

    def spent_as(self, scene: str, name: str) -> str:
        return f"shared:/{name}"


class PoolEntry(Model):
    """A scene that may be drawn while its condition holds. With `once`, only until it has been seen."""

    scene: Target
    when: When = Field(None, alias="if")
    weight: Weight = 1
    once: bool = False


def _pool_entry(value: Any) -> Any:
    return {"scene": value} if isinstance(value, str) else value


AnyPoolEntry = Annotated[PoolEntry, BeforeValidator(_pool_entry, json_schema_input_type=str | PoolEntry)]


class ScenePool(Model):
    """Scenes of which a `goto` or `call` draws one that fits, an unseen one first; or else the `else`."""

    scenes: tuple[AnyPoolEntry, ...]
    otherwise: Target | None = Field(None, alias="else")

    @model_validator(mode="after")
    def _fits_a_die(self) -> Self:
        if not 0 < len(self.scenes) <= MOST_IN_A_POOL:
            raise ValueError(f"A pool has 1 to {MOST_IN_A_POOL} scenes.")
        if sum(each.weight for each in self.scenes) > HEAVIEST:
            raise ValueError(f"The weights of a pool add up to {HEAVIEST:,} at most.")
        return self


def _pool(value: Any) -> Any:
    return {"scenes": value} if isinstance(value, list) else value


AnyPool = Annotated[ScenePool, BeforeValidator(_pool, json_schema_input_type=list[AnyPoolEntry] | ScenePool)]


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
    "health", "wants", "help", "other",
]  # fmt: skip


class CastMember(Character):
    """One of the cast. `greeting` answers talk with no subject; `shrugs` are for what they don't know.

    They are in their scenes only while their condition holds.
    """

    when: When = Field(None, alias="if")
    also: Wordings = ()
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
    stakes: Label = ""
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
        """Every outcome in the scene and each of their branches, with its place."""
        if self.on_enter:
            yield from self.on_enter.with_branches(("on_enter",))
        for name, choice in self.choices.items():
            yield from ((("choices", name, *where), outcome) for where, outcome in choice.outcomes())
        if self.improvise:
            yield from self.improvise.success.with_branches((IMPROVISE, "success"))
            if self.improvise.failure:
                yield from self.improvise.failure.with_branches((IMPROVISE, "failure"))

    def gates(self) -> Iterator[tuple[Where, str]]:
        """The conditions that decide what may be done here."""
        for name, choice in self.choices.items():
            if choice.when is not None:
                yield ("choices", name, "if"), choice.when
        if self.improvise and self.improvise.when is not None:
            yield (IMPROVISE, "if"), self.improvise.when


def _setting(value: Any) -> Any:
    """One that is written out in the file is read apart from the story, whose braces mean other things."""
    return "(in this file)" if isinstance(value, dict) else value


def _hero(value: Any) -> Any:
    return {"name": value, "ready_made": True} if isinstance(value, str) else value


class Hero(Character):
    """A character, or only the name of a ready-made one."""

    ready_made: bool = False


class ScenarioClock(Model):
    """A clock on the board, filled as far as an expression's `value`. It shows while its condition holds."""

    name: Name
    value: When
    size: Annotated[Count, Field(ge=1, le=100)]
    about: Label = ""
    when: When = Field(None, alias="if")


class ScenarioFile(Extensible):
    """`minutes` is about how long one game takes."""

    part = "scenario"

    format: Literal[1, 2]
    title: Name
    blurb: Label = ""
    minutes: Count | None = None
    rules: RulesName = "arc"
    setting: Annotated[
        Target | None, BeforeValidator(_setting, json_schema_input_type=str | dict[str, Any])
    ] = None
    house_rules: HouseRules = Field(default_factory=HouseRules)
    hero: Annotated[Hero | None, BeforeValidator(_hero, json_schema_input_type=Character | str)] = None
    items: dict[Id, Item] = Field(default_factory=dict)
    clues: dict[Id, Annotated[Label, Field(min_length=1, max_length=1000)]] = Field(default_factory=dict)
    cast: dict[Id, CastMember] = Field(default_factory=dict)
    vars: dict[Id, Variable] = Field(default_factory=dict)
    show: dict[Id, Name] = Field(default_factory=dict)
    clocks: dict[Id, ScenarioClock] = Field(default_factory=dict, max_length=12)
    include: Annotated[tuple[Target, ...], Field(max_length=MOST_INCLUDED), BeforeValidator(one_or_many)] = ()
    conditions: dict[Id, When] = Field(default_factory=dict)
    triggers: dict[Id, Trigger] = Field(default_factory=dict)
    choices: dict[Id, SharedChoice] = Field(default_factory=dict)
    pools: dict[Id, AnyPool] = Field(default_factory=dict)
    start: Target
    scenes: dict[Id, Scene]
