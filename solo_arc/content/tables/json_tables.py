"""Reading JSON from other programs, and finding the tables in it wherever they are nested."""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.datasworn import datasworn_draft
from solo_arc.content.tables.draft import Draft
from solo_arc.content.tables.foundry import foundry_draft, still_in_pack
from solo_arc.content.tables.json_values import PLACE, JsonObject, words
from solo_arc.content.tables.limits import Unreadable

_ROW_KEYS = ("rows", "results", "table")
"""Early versions of Datasworn said "table" for "rows"."""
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
        raise limits.JSON_DEPTH.error(1) from None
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


def json_drafts(values: list[Any]) -> list[Draft]:
    """Every Foundry or Datasworn table among a file's values."""
    drafts, rows = [], 0
    for node, key, headings in _tables(still_in_pack(values), (), 0):
        rows += len(node[key])
        limits.ROWS.check(rows, node[PLACE])
        draft = foundry_draft(node) if key == "results" else datasworn_draft(node, key, headings)
        if draft.rows:
            drafts.append(draft)
            limits.TABLES.check(len(drafts), node[PLACE])
    if not drafts:
        keys = 'Foundry VTT\'s have "results", and Datasworn\'s "rows".'
        raise Unreadable(0, f"No table with rows is in this JSON. {keys}")
    return drafts


def _tables(
    value: Any, headings: tuple[str, ...], depth: int
) -> Iterator[tuple[JsonObject, str, tuple[str, ...]]]:
    """Each table, the key of its rows, and the names of what holds it."""
    limits.JSON_DEPTH.check(depth, value[PLACE] if isinstance(value, dict) else 0)
    key = None
    if isinstance(value, dict):
        key = next((key for key in _ROW_KEYS if isinstance(value.get(key), list)), None)
        if key:
            yield value, key, headings
        if name := words(value, "name"):
            headings = (*headings, name)
        value = [child for field, child in value.items() if field != key]
    for child in value:
        if isinstance(child, dict | list):
            yield from _tables(child, headings, depth + 1)
