"""A setting's texts and obstacles, as authors write them."""

import re
from itertools import islice
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from solo_arc.aptitudes import APTITUDES
from solo_arc.content.settings.text_templates import well_formed
from solo_arc.file_model import Id, Ids, Model, Name, any_case, as_word, one_or_many
from solo_arc.rules.schema import DIFFICULTIES, AnyAptitude, Tier
from solo_arc.text import one_line, unknown

FOE_TIERS: tuple[Tier, ...] = ("minion", "supporting", "major", "villain")
MOST_FOES = 6
MOST_APPROACHES = 8

Kind = Literal["social", "physical", "puzzle", "stealth", "chase", "strange", "moral"]
KINDS: tuple[Kind, ...] = get_args(Kind)
DifficultyName = Literal["easy", "moderate", "difficult", "very difficult"]
Cost = Literal["threat", "harm"]

_BAR_OUTSIDE_BRACES = re.compile(r"\|(?![^{}]{0,500}\})")
_FOES = re.compile(r"(?:([0-9]{1,3}) +)?(.*)")


def _quoted(value: Any) -> Any:
    if isinstance(value, dict):
        raise ValueError('This should be text. Put quotes around text that starts with { or holds ": ".')
    return value


def _rows(value: Any) -> Any:
    rows = one_or_many("" if value is None else value)
    return [row for row in rows if row not in (None, "")] if isinstance(rows, list) else rows


def _some(rows: tuple[str, ...]) -> tuple[str, ...]:
    if not rows:
        raise ValueError("A table needs at least one row.")
    return rows


Text = Annotated[str, BeforeValidator(_quoted), AfterValidator(one_line), AfterValidator(well_formed)]
Lines = Annotated[tuple[Annotated[str, BeforeValidator(_quoted)], ...], BeforeValidator(_rows)]
Rows = Annotated[tuple[Text, ...], BeforeValidator(_rows), AfterValidator(_some)]


def _how(text: str) -> dict[str, Any]:
    """ "Climbing, difficult, harm", "fight 2 minion, major" or "fight 2 minion as bailiff"."""
    if text.lower().startswith("fight ") and len(parts := re.split(r"(?i) as ", text, maxsplit=1)) > 1:
        return _how(parts[0]) | {"called": parts[1]}
    first, *rest = (part.strip() for part in text.split(","))
    if first.lower().startswith("fight "):
        groups = filter(None, map(_FOES.match, (first[6:].strip(), *rest)))
        foes = (group[2] for group in groups for _ in range(int(group[1] or 1)))
        return {"fight": list(islice(foes, MOST_FOES + 1))}
    keys = dict.fromkeys(DIFFICULTIES, "difficulty") | dict.fromkeys(get_args(Cost), "cost")
    keys.update(dict.fromkeys(APTITUDES, "aptitude"))
    how = {"skill": first}
    for word in map(as_word, filter(None, rest)):
        if word not in keys:
            raise ValueError(unknown("difficulty, cost or aptitude", word, keys))
        how[keys[word]] = word
    return how


def _approach(value: Any) -> Any:
    if isinstance(value, dict) and len(value) == 1 and "|" in str(value):
        _quoted(value)
    if not isinstance(value, str):
        return value
    parts = [part.strip() for part in _BAR_OUTSIDE_BRACES.split(well_formed(value))]
    if len(parts) != 4 or not all(parts):
        raise ValueError('An approach on one line reads "choice | skill, difficulty | success | failure".')
    return {"text": parts[0], **_how(parts[1]), "success": parts[2], "failure": parts[3]}


class Approach(Model):
    """One way past an obstacle: a skill, or a fight against adversaries, tiers or the `antagonist`.

    `aptitude` may be left to the setting's list of skills. `cost` is what the failure's words describe.
    In a plot, foes are `called` what the scene calls them, if that is not their kind's name.
    """

    text: Text
    skill: Name | None = None
    aptitude: AnyAptitude | None = None
    difficulty: Annotated[DifficultyName, BeforeValidator(any_case)] = "moderate"
    cost: Annotated[Cost, BeforeValidator(any_case)] = "threat"
    fight: Ids = ()
    called: Name | None = None
    success: Text
    failure: Text

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if bool(self.skill) == bool(self.fight):
            raise ValueError('An approach has either a "skill" or a "fight".')
        if len(self.fight) > MOST_FOES:
            raise ValueError(f"A fight has at most {MOST_FOES} foes.")
        return self


AnyApproach = Annotated[Approach, BeforeValidator(_approach, json_schema_input_type=Approach | str)]


def _a_few(approaches: tuple[Approach, ...]) -> tuple[Approach, ...]:
    if not 0 < len(approaches) <= MOST_APPROACHES:
        raise ValueError(f"An obstacle has 1 to {MOST_APPROACHES} approaches.")
    return approaches


class Obstacle(Model):
    """A scene that can happen in any place. `goal` is what an improvised action would have to do."""

    kind: Annotated[Kind, BeforeValidator(any_case)] = "physical"
    text: Text
    goal: Text
    approaches: Annotated[tuple[AnyApproach, ...], AfterValidator(_a_few)]
    topics: dict[Id, Text] = Field(default_factory=dict)
