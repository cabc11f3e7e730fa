"""Reading JSON from other programs, and finding the tables in it wherever they are nested."""

import json
import re
from collections.abc import Iterator
from itertools import count, repeat
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.datasworn import datasworn_draft
from solo_arc.content.tables.draft import TableDraft, within_limits
from solo_arc.content.tables.foundry import foundry_draft, still_in_pack
from solo_arc.content.tables.json_values import PLACE, JsonObject, words
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.plain_json import plain_drafts

_ORACLE_KEYS = ("rows", "table", "features", "dangers", "denizens")
"""Where Datasworn keeps rows. Early versions said "table"."""
_PLAIN = {"roll", "min", "result", "value"}
"""Keys that a Foundry result does not have."""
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


def json_drafts(values: list[Any]) -> list[TableDraft]:
    """Every Foundry or Datasworn table among a file's values, or if there is none, every plain list."""
    exported = within_limits(_exported(still_in_pack(values), (), 0))
    return exported or within_limits(plain_drafts(values if values[1:] else next(iter(values), None)))


def _exported(value: Any, headings: tuple[str, ...], depth: int) -> Iterator[TableDraft]:
    """`headings` are the names of what holds the value."""
    limits.JSON_DEPTH.check(depth, value[PLACE] if isinstance(value, dict) else 0)
    name = words(value, "name") if isinstance(value, dict) else ""
    for key, child in value.items() if isinstance(value, dict) else zip(repeat(""), value):
        if not isinstance(child, dict | list):
            continue
        row = child[0] if isinstance(child, list) and child and isinstance(child[0], dict) else {}
        numbered = "min" in row or isinstance(row.get("roll", ""), dict | None)
        ranged = row and isinstance(row.get("range") or [], list) and not row.keys() & _PLAIN
        if key in _ORACLE_KEYS and numbered:
            yield datasworn_draft(value, key, headings)
        elif key == "results" and ranged:
            yield foundry_draft(value)
        else:
            yield from _exported(child, (*headings, name) if name else headings, depth + 1)
