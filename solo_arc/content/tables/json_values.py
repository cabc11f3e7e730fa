"""Taking values from a JSON object that may hold anything."""

import re
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.text import shorten

JsonObject = dict[str, Any]
PLACE = "\0place"

_TENS_AND_ONES = re.compile(r"\(?(?:1?d6\*10|10\*1?d6)\)?\+\(?1?d6\)?")


def raw(node: JsonObject, *keys: str) -> str:
    """The first of these keys that holds text."""
    for key in keys:
        if (value := node.get(key)) and isinstance(value, str | int | float):
            limits.ROW_LENGTH.check(len(text := str(value)), node[PLACE])
            return text
    return ""


def words(node: JsonObject, *keys: str) -> str:
    """The first of these keys that holds text, without its markup."""
    return plain_text(raw(node, *keys))


def objects(node: JsonObject, key: str) -> list[JsonObject]:
    """The list of objects under a key, which may be missing."""
    values = node.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise Unreadable(node[PLACE], f'"{key}" should be a list of objects.')
    limits.ROWS.check(len(values), node[PLACE])
    return values


def whole(value: object, place: int) -> int:
    """A value as a whole number, which may be written "3" or 3.0."""
    if type(value) is int:
        return value
    if isinstance(value, str | float) and re.fullmatch(r"-?[0-9]{1,9}(\.0)?", str(value).strip()):
        return int(float(value))
    found = "is missing here" if value is None else f'belongs here, not "{shorten(str(value), 40)}"'
    raise Unreadable(place, f"A whole number {found}.")


def formula(text: str) -> str:
    """Another program's dice formula in our notation."""
    text = "".join(text.lower().split()).replace("d%", "d100")
    return "d66" if _TENS_AND_ONES.fullmatch(text) else text
