"""Reading JSON of no particular program: lists of results, numbered keys, records and Tracery grammars."""

import re
from collections.abc import Iterator
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, TableDraft
from solo_arc.content.tables.grid import grid_drafts, heads_numbers, titled
from solo_arc.content.tables.json_values import PLACE, JsonObject, words
from solo_arc.content.tables.range_syntax import cell_span
from solo_arc.content.tables.titles import read_title

_LISTS = re.compile(r"(?i)entries|items|values|rows|table|results|options|choices|list|data")
"""Keys that hold a table's rows, and do not name it."""
_RULE = re.compile(r"#\w[\w .-]{0,80}(?<! )#")
_HEADERS = ("colLabels", "columns", "headers")
_NOT_ROWS = (PLACE, "id", "_id", "$id", "tags", "weights", *_HEADERS)


def plain_drafts(value: Any, name: str = "", owner: JsonObject | None = None) -> Iterator[TableDraft]:
    """The tables in a value, which is called `name` in the object `owner`."""
    owner = value if isinstance(value, dict) else owner or {PLACE: 0}
    if isinstance(value, dict):
        name, fields = words(value, "name", "title", "Name") or name or words(value, "id"), _fields(value)
        lists = (str(each[:9]) for each in fields.values() if isinstance(each, list))
        grammar = "origin" in fields or any(map(_RULE.search, lists))
        numbered = [(key, row) for key, row in fields.items() if cell_span(key) and type(row) is not list]
        if len(numbered) * 2 > len(fields):
            yield from _grid([{"Roll": key} | _record(row) for key, row in numbered], name, owner)
        elif len(fields) > 1 and all(type(each) in (int, float) for each in fields.values()):
            yield from _grid([{"text": key, "weight": each} for key, each in fields.items()], name, owner)
        else:
            for key, child in fields.items():
                child = [child] if grammar and isinstance(child, str) else child
                yield from plain_drafts(child, name if _LISTS.fullmatch(key) else key, owner)
    elif isinstance(value, list) and value:
        limits.ROWS.check(len(value), owner[PLACE])
        if any(map(_holds_table, value)):
            yield from (draft for each in value for draft in plain_drafts(each, name, owner))
        elif isinstance(weights := owner.get("weights"), list) and len(weights) == len(value):
            weighted = [_record(row) | {"weight": n} for row, n in zip(value, weights, strict=True)]
            yield from _grid(weighted, name, owner)
        elif any(isinstance(row, dict) for row in value):
            yield from _grid(list(map(_record, value)), name, owner)
        elif any(isinstance(row, list) for row in value):
            header = [owner[key] for key in _HEADERS if isinstance(owner.get(key), list)][:1]
            yield from _named([row if type(row) is list else [row] for row in header + value], name, owner)
        elif any(isinstance(row, str) for row in value):
            title, rows = read_title(name), [DraftRow(owner[PLACE], _text(row)) for row in value]
            yield TableDraft(title.name or name, owner[PLACE], rows, title.dice, ids=[name])


def _fields(node: JsonObject) -> JsonObject:
    return {key: value for key, value in node.items() if key not in _NOT_ROWS}


def _record(row: Any) -> JsonObject:
    return row if isinstance(row, dict) else {"text": row}


def _holds_table(value: Any) -> bool:
    fields = _fields(value) if isinstance(value, dict) else {}
    nested = [key for key, each in fields.items() if isinstance(each, list | dict)]
    return any(map(_LISTS.fullmatch, nested)) or 0 < len(nested) == len(fields)


def _text(value: Any, key: str = "") -> str:
    """A value as a cell. Under a key for rolls, [1, 3] and {"min": 1, "max": 3} are ranges."""
    if isinstance(value, dict | list):
        parts = _fields(value).values() if isinstance(value, dict) else value
        return ("-" if heads_numbers(key) else ", ").join(map(_text, parts))
    return "" if value is None else str(value)


def _grid(records: list[JsonObject], name: str, owner: JsonObject) -> list[TableDraft]:
    """Objects as the rows of a sheet, with their keys for its header. With no numbers, each is as likely."""
    keys = list(dict.fromkeys(key for record in records for key in _fields(record)))
    limits.CELLS.check(len(keys) * len(records), owner[PLACE])
    header = ["text" if key in ("name", "label", "value") and len(keys) < 3 else key for key in keys]
    rows = [header, *([_text(({"weight": 1} | each).get(key), key) for key in keys] for each in records)]
    if not any(map(heads_numbers, keys)):
        rows = [[str(number or "Roll"), *row] for number, row in enumerate(rows)]
    return _named(rows, name, owner)


def _named(rows: list[list[Any]], name: str, owner: JsonObject) -> list[TableDraft]:
    drafts = grid_drafts((owner[PLACE], list(map(_text, row))) for row in rows)
    for draft in drafts:
        draft.warnings = [re.sub(r"^Line \d+", "A row", warning) for warning in draft.warnings]
    return titled(drafts, read_title(name).over(read_title(words(owner, "dice", "die", "formula", "roll"))))
