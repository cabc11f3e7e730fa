"""Parsing JSON, and taking values from objects that may hold anything."""

import json
import re
import sys
from itertools import count
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.range_syntax import RowRange
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.text import shorten

JsonObject = dict[str, Any]
PLACE = "\0place"
_SPACE = re.compile(r"\s*")
_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}]')


def parse_json(text: str) -> list[Any]:
    """The file's values: a Foundry pack has one a line. Each object gets its number under PLACE."""
    limits.JSON_VALUES.check(text.count("{") + text.count("["), 1)
    numbers = count(1)

    def placed(node: JsonObject) -> JsonObject:
        node[PLACE] = next(numbers)
        return node

    decoder, values, at = json.JSONDecoder(object_hook=placed, strict=False), [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            values.append(value)
            limits.JSON_DOCUMENTS.check(len(values), 1)
    except json.JSONDecodeError as error:
        cause = "the file ends too soon" if error.pos >= len(text.rstrip()) else error.msg.removesuffix(" at")
        raise Unreadable(error.lineno, f"This is not valid JSON, at column {error.colno}: {cause}.") from None
    except RecursionError:
        limits.JSON_DEPTH.check(sys.getrecursionlimit(), 1)
    except ValueError:
        raise Unreadable(1, "A number in this JSON is too long to read.") from None
    return values


def line_of(text: str, place: int) -> int:
    """The line on which an object opens. Objects are numbered as they close."""
    opened, closed = [], 0
    for token in _TOKEN.finditer(text):
        if token[0] == "{":
            opened.append(token.start())
        elif token[0] == "}":
            start, closed = opened.pop(), closed + 1
            if closed == place:
                return text.count("\n", 0, start) + 1
    return 1


def raw(node: JsonObject, *keys: str) -> str:
    """The first of these keys that holds text. "a.b" is the key b within a."""
    for key in keys:
        value: Any = node
        for part in key.split("."):
            value = value.get(part) if isinstance(value, dict) else None
        if value and isinstance(value, str | int | float):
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
