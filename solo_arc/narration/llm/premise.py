"""Having a model propose plots, places and names that fit a premise, and keeping only the sound ones."""

import json
import re
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from solo_arc.content.settings.schema import Plot, Setting
from solo_arc.content.settings.text_templates import sentence
from solo_arc.narration.llm.narrator import LlmNarrator
from solo_arc.narration.llm.output_filter import without_mechanics
from solo_arc.narration.llm.token_budget import PromptPart
from solo_arc.text import find_name, mid_sentence, name_key, one_line, slug

PLOTS, PLACES, FEWEST_NAMES = 2, 6, 8
TOKENS = 160
_NAME = re.compile(r"[^\W\d_][\w'’-]{1,19} [^\W\d_][\w'’-]{1,19}")

P = TypeVar("P", bound=BaseModel)


def _words(text: str) -> str:
    """Plain words on one line, with no sign that a setting would read, and no game numbers."""
    text = one_line(text).strip(" \"'“”")
    if (
        not any(map(str.isalpha, text))
        or re.search(r"[{}|<>\[\]*#`\\]| -- ", text)
        or without_mechanics(text) != text
    ):
        raise ValueError
    return text


Short = Annotated[str, Field(max_length=60), AfterValidator(_words)]
Long = Annotated[str, Field(max_length=300), AfterValidator(_words)]


class _Plot(BaseModel):
    title: Short
    trouble: Long
    goal: Annotated[Long, Field(max_length=120)]
    threat: Annotated[Long, Field(max_length=120)]


class _Place(BaseModel):
    name: Short
    description: Long


class _Names(BaseModel):
    names: list[str]


def _form(shape: type[BaseModel]) -> dict[str, Any]:
    kinds = {
        key: {"type": "array", "items": {"type": "string"}} if key == "names" else {"type": "string"}
        for key in shape.model_fields
    }
    schema = {"type": "object", "properties": kinds, "required": list(kinds), "additionalProperties": False}
    return {"type": "json_schema", "json_schema": {"name": "proposal", "schema": schema, "strict": True}}


def _ask(narrator: LlmNarrator, setting: Setting, about: str, shape: type[P], taken: list[str]) -> P | None:
    avoid = (*narrator.wishes.avoid, *setting.avoid)
    parts = {
        "kind": PromptPart(shape.__name__.strip("_").lower()),
        "about": PromptPart(about, 2),
        "taken": PromptPart(tuple(taken)),
        "avoid": PromptPart(avoid),
    }
    reply = narrator.whole("premise", parts, TOKENS, _form(shape)) or ""
    if not (found := re.search(r"\{.*\}", reply, re.DOTALL)) or any(
        each.lower() in reply.lower() for each in avoid
    ):
        return None
    try:
        return shape.model_validate(json.loads(found[0]))
    except (ValueError, ValidationError, RecursionError):
        return None


def _clause(text: str, lead: str) -> str:
    text = re.sub(rf"^(?:{lead})\s+", "", text.rstrip(".!"), flags=re.IGNORECASE)
    return text[:1].lower() + text[1:]


def with_premise(narrator: LlmNarrator, setting: Setting, about: str) -> Setting | None:
    """The setting, with the model's proposals added as if a user had written them. None if it had none.

    Who did it, where each clue lies and every number are left to the engine.
    """
    plots, places = dict[str, Plot](), dict[str, str]()
    for _ in range(PLOTS):
        if not narrator.error and (plot := _ask(narrator, setting, about, _Plot, list(plots))):
            name = slug(plot.title).replace("-", "_")
            plots[name if name[0].isalpha() else f"the_{name}"] = Plot(
                text=f"{sentence(plot.trouble)} {{Antagonist}} is behind it.",
                goal=_clause(plot.goal, "you must|to").partition(" before ")[0].rstrip(","),
                threat=_clause(plot.threat, "before"),
            )
    for _ in range(PLACES):
        taken = [row.partition(" -- ")[0] for row in places.values()]
        if not narrator.error and (place := _ask(narrator, setting, about, _Place, taken)):
            places[name_key(place.name)] = (
                f"{mid_sentence(place.name.rstrip('.'))} -- {sentence(place.description)}"
            )
    proposed = None if narrator.error else _ask(narrator, setting, about, _Names, [])
    names = tuple(
        dict.fromkeys(name for name in (proposed.names if proposed else ()) if _NAME.fullmatch(name))
    )
    if not (plots or places):
        return None
    tables, key = dict(setting.tables), find_name("places", setting.tables) or "places"
    tables[key] = (*places.values(), *tables.get(key, ()))
    if len({name.split()[0] for name in names}) >= FEWEST_NAMES:
        given, family = zip(*map(str.split, names), strict=True)
        for table, rows in (("given_names", given), ("family_names", family)):
            tables[find_name(table, tables) or table] = tuple(dict.fromkeys(rows))
    return setting.model_copy(update={"plots": setting.plots | plots, "tables": tables})
