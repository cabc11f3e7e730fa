"""Which keys a scenario's format number allows."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from solo_arc.content.scenario.schema import (
    CastMember,
    Choice,
    Improvise,
    Outcome,
    Part,
    Reaction,
    ScenarioFile,
    Scene,
)
from solo_arc.file_model import Where
from solo_arc.rules.schema import Character, Item

_SINCE_2: dict[type, set[str]] = {
    ScenarioFile: {"clues", "include", "conditions", "triggers", "choices", "clocks", "pools"},
    Scene: {"people", "things"},
    CastMember: CastMember.model_fields.keys() - Character.model_fields.keys() | {"pronoun"},
    Improvise: {"stakes"},
    Choice: {"stakes", "unlisted", "also", "ask"},
    Outcome: {"learn", "join", "leave", "when", "otherwise", "call", "returns", "cases", "random"},
    Part: {"otherwise"},
    Reaction: Reaction.model_fields.keys() - {"text", "when"},
    Item: {"also"},
}


def needing_format_2(value: Any, where: Where = ()) -> Iterator[tuple[Where, str]]:
    """The places in a file that only format 2 has, each with a message."""
    if isinstance(value, BaseModel):
        newer = _SINCE_2.get(type(value), ())
        for key in value.model_fields_set:
            if key in newer:
                written = type(value).model_fields[key].alias or key
                yield (*where, written), f'"{written}" needs "format: 2".'
            else:
                yield from needing_format_2(getattr(value, key), (*where, key))
        for name, amount in value.add.items() if isinstance(value, Outcome) else ():
            if isinstance(amount, str):
                yield (*where, "add", name), f'"{name}" should be a whole number. More needs "format: 2".'
    elif isinstance(value, dict | tuple):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from needing_format_2(each, (*where, step))
