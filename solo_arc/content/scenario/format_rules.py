"""What a scenario's format number decides: which keys it may have, and what a brace in its text means."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from solo_arc.content.scenario.schema import CastMember, Choice, Outcome, Reaction, ScenarioFile, Scene
from solo_arc.file_model import Where
from solo_arc.rules.schema import Character, Item

_SINCE_2: dict[type, set[str]] = {
    ScenarioFile: {"clues"},
    Scene: {"people", "things"},
    CastMember: CastMember.model_fields.keys() - Character.model_fields.keys(),
    Choice: {"unlisted", "also"},
    Outcome: {"learn"},
    Reaction: Reaction.model_fields.keys() - {"text", "when"},
    Item: {"also"},
}
_NOT_READ_BY_PLAYERS = {"if", "secret", "facts"}


def keys_of_format_2(value: Any, where: Where = ()) -> Iterator[Where]:
    """The places in a file that only format 2 has."""
    if isinstance(value, BaseModel):
        newer = _SINCE_2.get(type(value), ())
        for key in value.model_fields_set:
            yield from (
                [(*where, key)] if key in newer else keys_of_format_2(getattr(value, key), (*where, key))
            )
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from keys_of_format_2(each, (*where, key))


def with_plain_braces(value: Any, lone: list[Where], where: Where = ()) -> Any:
    """A format 2 file's data, with `{{` and `}}` as braces. Each text with a lone one is added to `lone`."""
    if isinstance(value, dict):
        return {
            key: each if key in _NOT_READ_BY_PLAYERS else with_plain_braces(each, lone, (*where, key))
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [with_plain_braces(each, lone, (*where, index)) for index, each in enumerate(value)]
    if isinstance(value, str) and ("{" in value or "}" in value):
        if re.search("[{}]", re.sub(r"\{\{|\}\}", "", value)):
            lone.append(where)
        return value.replace("{{", "{").replace("}}", "}")
    return value
