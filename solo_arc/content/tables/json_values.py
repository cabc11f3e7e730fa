"""Taking values from a JSON object that may hold anything."""

import re
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.range_syntax import RowRange
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.text import shorten

JsonObject = dict[str, Any]
PLACE = "\0place"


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


def span_of(ends: object, place: int) -> RowRange | None:
    """The range in [1, 3] or {"min": 1, "max": 3}, or None where it is left empty."""
    ends = [ends.get("min"), ends.get("max")] if isinstance(ends, dict) else ends
    if ends in (None, [], [None, None]):
        return None
    if not isinstance(ends, list) or len(ends) != 2:
        raise Unreadable(place, 'A range should be two numbers, such as [1, 3], or "min" and "max".')
    return RowRange(whole(ends[0], place), whole(ends[1], place))
