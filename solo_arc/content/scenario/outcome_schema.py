"""What comes of a choice, a reaction or a trigger, as authors write it, and the text that goes with it."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from solo_arc.content.conditions import Value
from solo_arc.file_model import ByStat, Count, Id, Ids, Model, Number, Where, Wordings
from solo_arc.rules.schema import Effects
from solo_arc.text import listed, one_line

LONGEST_TEXT = 100_000
MOST_LINES = 1000
MOST_BRANCHES = 200
HEAVIEST = 10_000
"""The weights of one `random` or pool, in all: the sides of its die."""


def _value(value: Any) -> Value:
    if not isinstance(value, bool | int | str):
        raise ValueError("A variable holds true, false, a whole number or text.")
    return value


def _amount(value: Any, as_number: ValidatorFunctionWrapHandler) -> Any:
    is_expression = isinstance(value, str) and not re.fullmatch(r"\s*[-+]?[\d._]*\s*", value)
    return value if is_expression else as_number(value)


def _condition(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def _parts(value: Any) -> Any:
    parts = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [{"text": part} if isinstance(part, str | int) else part for part in parts]


def _or_only_text(value: Any) -> Any:
    return value if isinstance(value, dict | Outcome) else {"text": value}


Variable = Annotated[Value, PlainValidator(_value, json_schema_input_type=Value)]
Amount = Annotated[Number, WrapValidator(_amount, json_schema_input_type=int | str)]
When = Annotated[str | None, BeforeValidator(_condition, json_schema_input_type=str | bool)]
Label = Annotated[str, AfterValidator(one_line)]
Target = Annotated[str, AfterValidator(str.strip)]
Weight = Annotated[Count, Field(le=HEAVIEST)]


class Part(Model):
    """Words that are told if their condition holds.

    `else` is told if it does not; or, standing alone, if none held of the parts with an `if` just before it.
    """

    when: When = Field(None, alias="if")
    text: str = ""
    otherwise: str | None = Field(None, alias="else")

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if "text" not in self.model_fields_set and (self.otherwise is None or self.when is not None):
            raise ValueError('The key "text" is missing.')
        if self.text and self.otherwise is not None and self.when is None:
            raise ValueError(
                '"else" needs an "if" beside it, or else a part of its own after one with an "if".'
            )
        return self


def _readable(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    whole = "".join(part.text + (part.otherwise or "") for part in parts)
    if len(whole) > LONGEST_TEXT or whole.count("\n") > MOST_LINES:
        raise ValueError(f"A text has at most {LONGEST_TEXT:,} characters and {MOST_LINES:,} lines.")
    return parts


Text = Annotated[
    tuple[Part, ...],
    AfterValidator(_readable),
    BeforeValidator(_parts, json_schema_input_type=str | list[str | Part]),
]


class Outcome(Effects):
    """Applied in the order of these keys. `grant` raises or lowers stats for good.

    Those of the cast who `join` are companions until they `leave`.

    Of `cases`, the first that holds is applied; of `random`, one of those that hold, by weight.
    """

    when: When = Field(None, alias="if")
    text: Text = ()
    harm: Count = 0
    heal: Count = 0
    set: dict[Id, Variable] = Field(default_factory=dict)
    add: dict[Id, Amount] = Field(default_factory=dict)
    give: Ids = ()
    take: Ids = ()
    learn: Ids = ()
    join: Ids = ()
    leave: Ids = ()
    grant: ByStat = Field(default_factory=dict)
    goto: Target | None = None
    call: Target | None = None
    returns: bool = Field(False, alias="return")
    cases: tuple["AnyOutcome", ...] = Field((), max_length=MOST_BRANCHES)
    random: tuple["AnyChance", ...] = Field((), max_length=MOST_BRANCHES)
    otherwise: "AnyOutcome | None" = Field(None, alias="else")

    @model_validator(mode="after")
    def _one_way_on(self) -> Self:
        if self.call or self.returns or self.cases or self.random:
            ways = (self.goto, self.call, self.returns, self.cases, self.random)
            keys = ('"goto"', '"call"', '"return"', '"cases"', '"random"')
            if len(given := [key for key, way in zip(keys, ways, strict=True) if way]) > 1:
                raise ValueError(f"An outcome has at most one of {listed(keys)}; this has {listed(given)}.")
            if sum(each.weight for each in self.random) > HEAVIEST:
                raise ValueError(f'The weights of a "random" add up to {HEAVIEST:,} at most.')
        return self

    @property
    def target(self) -> str | None:
        """The scene that it goes to or calls."""
        return self.goto or self.call

    @property
    def acts(self) -> bool:
        """Whether its own keys could change the game, leaving aside its branches."""
        changes = (self.harm, self.heal, self.set, self.add, self.give, self.take, self.learn, self.grant)
        return any((*changes, self.join, self.leave, self.goto, self.call, self.returns, self.own))

    @property
    def speaks(self) -> bool:
        """Whether it or any of its branches has words."""
        return bool(self.text) or any(each.text for _, each in self.with_branches())

    def with_branches(self, where: Where = ()) -> Iterator[tuple[Where, "Outcome"]]:
        """It and every outcome inside it, each with its place."""
        yield where, self
        for key, branches in (("cases", self.cases), ("random", self.random)):
            for index, branch in enumerate(branches):
                yield from branch.with_branches((*where, key, index))
        if self.otherwise:
            yield from self.otherwise.with_branches((*where, "else"))


class Chance(Outcome):
    """One of the outcomes of a `random`."""

    weight: Weight = 1


class Trigger(Outcome):
    """An outcome that is applied once a game, after the first turn at whose end its condition holds."""

    when: When = Field(alias="if")


class Reaction(Outcome):
    """What comes of looking, asking, telling, showing, taking or using. It may be only a text."""

    once: bool = False
    also: Wordings = ()

    @property
    def has_effects(self) -> bool:
        """Whether it could ever change the game."""
        return any(each.acts for _, each in self.with_branches())


AnyOutcome = Annotated[Outcome, BeforeValidator(_or_only_text, json_schema_input_type=str | Outcome)]
AnyChance = Annotated[Chance, BeforeValidator(_or_only_text, json_schema_input_type=str | Chance)]
AnyReaction = Annotated[
    Reaction, BeforeValidator(_or_only_text, json_schema_input_type=str | list[str | Part] | Reaction)
]
