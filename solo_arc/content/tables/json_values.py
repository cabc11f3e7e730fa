"""Taking values from a JSON object that may hold anything."""

import re
from typing import Any

from solo_arc.content.tables.draft import Unreadable, check_length
from solo_arc.content.tables.range_syntax import Span
from solo_arc.content.tables.strip_markup import unmarked
from solo_arc.text import shorten

Node = dict[str, Any]
PLACE = "\0place"

_TENS_AND_ONES = re.compile(r"\(?(?:1?d6\*10|10\*1?d6)\)?\+\(?1?d6\)?")


def raw(node: Node, *keys: str) -> str:
    """The first of these keys that holds text."""
    for key in keys:
        if (value := node.get(key)) and isinstance(value, str | int | float):
            check_length(text := str(value), node[PLACE])
            return text
    return ""


def words(node: Node, *keys: str) -> str:
    return unmarked(raw(node, *keys))


def objects(node: Node, key: str) -> list[Node]:
    values = node.get(key) or []
    if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
        raise Unreadable(node[PLACE], f'"{key}" should be a list of objects.')
    return values


def whole(value: object, place: int) -> int:
    if type(value) is int:
        return value
    if isinstance(value, str | float) and re.fullmatch(r"-?[0-9]{1,9}(\.0)?", str(value).strip()):
        return int(float(value))
    found = "is missing here" if value is None else f'belongs here, not "{shorten(str(value), 40)}"'
    raise Unreadable(place, f"A whole number {found}.")


def span_of(low: object, high: object, place: int) -> Span:
    return Span(whole(low, place), whole(high, place))


def formula(text: str) -> str:
    """Dice in our notation."""
    text = "".join(text.lower().split()).replace("d%", "d100")
    return "d66" if _TENS_AND_ONES.fullmatch(text) else text
