"""Finding the tables in JSON wherever they are nested: Datasworn's oracles and Foundry VTT's RollTables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat
from typing import Any

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, TableDraft, within_limits
from solo_arc.content.tables.json_values import PLACE, JsonObject, objects, raw, span_of, whole, words
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.plain_json import plain_drafts
from solo_arc.content.tables.random_table import DRAWN_ONCE, SLOT, Reference
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.table_dice import possible_totals
from solo_arc.errors import Refused
from solo_arc.text import label_of, one_line, shorten

_ORACLE_KEYS = ("rows", "table", "features", "dangers", "denizens")
"""Where Datasworn keeps rows. Early versions said "table"."""
_PLAIN = {"roll", "min", "result", "value"}
"""Keys that a Foundry result does not have."""
_PLACEHOLDER = re.compile(r"\{\{(?:text\d?|result)[:>]([^{}]+)\}\}")
_ACTOR_DATA = re.compile(r"[-+]@[\w.]+")
_RESPELLED = {
    r"\[[^\[\]]*\]|#.*|\s|cs(?=[<>=])": "",
    r"(?<=\d)x(?![\w<>=])": "!",
    r"(?<=\d)r(?=[\d<>=])": "ro",
}
"""Foundry's formulas in our notation: its "x" explodes, and its "r" rerolls once."""


def json_drafts(values: list[Any]) -> list[TableDraft]:
    """Every Foundry or Datasworn table among a file's values, or if there is none, every plain list."""
    exported = within_limits(_exported(_still_in_pack(values), (), 0))
    plain = plain_drafts(values if values[1:] else next(iter(values), None))
    return exported or within_limits(plain, limits.PLAIN_ROWS)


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
            yield _oracle(value, key, headings)
        elif key == "results" and ranged:
            yield _roll_table(value)
        else:
            yield from _exported(child, (*headings, name) if name else headings, depth + 1)


def _oracle(node: JsonObject, key: str, headings: tuple[str, ...]) -> TableDraft:
    """One oracle as a draft. A table inside a move or a truth may have no name but its owner's."""
    name = words(node, "name", "canonical_name") or (headings[-1] if headings else "")
    items = [item for row in objects(node, key) if (item := _oracle_row(row))]
    if key not in ("rows", "table"):
        return TableDraft(f"{name} / {label_of(key)}", node[PLACE], items, "1d100", headings)
    ids = [raw(node, "_id", "id")]
    return TableDraft(name, node[PLACE], items, words(node, "dice").lower(), headings, ids)


def _oracle_row(row: JsonObject) -> DraftRow | None:
    """Version 0.0 has `min` and `max` on a row, and 0.1 under `roll`. If they are null, it is for show."""
    if not row.keys() & {"roll", "min", "max"}:
        raise Unreadable(row[PLACE], 'This row has no numbers: it needs "roll", or "min" and "max".')
    if not (span := span_of(row.get("roll", row), row[PLACE])):
        return None
    text = raw(row, "text", "result", "name", "description", "value")
    text = " — ".join(filter(None, (text, raw(row, "text2"), raw(row, "text3"))))
    item = DraftRow(row[PLACE], text, span)
    if "template" in row or "oracle_rolls" in row:
        _link(item, row)
    return item


def _link(item: DraftRow, row: JsonObject) -> None:
    parts = _PLACEHOLDER.split(raw(row, "template.text", "template.result"))
    if links := [(key, Reference(inline=True)) for key in parts[1::2]]:
        # The bars keep the spaces beside each slot.
        item.template = SLOT.join(plain_text(f"|{part}|")[1:-1] for part in parts[::2])
    for roll in objects(row, "oracle_rolls"):
        key, times = raw(roll, "oracle"), whole(roll.get("number_of_rolls") or 1, roll[PLACE])
        limits.REFERENCES.check(max(times, len(links)), roll[PLACE])
        if key not in parts[1::2]:
            links.append((key, Reference("", times, roll.get("duplicates", "reroll") == "reroll")))
    # An oracle from another file is likely to be named as its id ends.
    item.links = [(key, replace(to, table=label_of(one_line(key).rpartition("/")[2]))) for key, to in links]
    optional = [roll.get("auto") is False for roll in objects(row, "oracle_rolls")]
    item.suggested = not item.template and all(optional) and any(key for key, _ in links)


def _still_in_pack(values: list[Any]) -> list[Any]:
    """A pack's current entries: a later line with the same id changes or deletes an earlier one."""
    latest: dict[object, Any] = {}
    for number, value in enumerate(values):
        key = isinstance(value, dict) and raw(value, "_id")
        latest[key or number] = None if key and value.get("$$deleted") else value
    return list(latest.values())


def _roll_table(node: JsonObject) -> TableDraft:
    """One RollTable as a draft. Its weights count only where no result has a range."""
    formula = raw(node, "formula").lower()
    for theirs, ours in _RESPELLED.items():
        formula = re.sub(theirs, ours, formula)
    items, shown = [_result(result) for result in objects(node, "results")], shorten(formula, 60)
    draft = TableDraft(words(node, "name"), node[PLACE], items, _ACTOR_DATA.sub("", formula))
    draft.ids = [raw(node, "_id"), raw(node, "_stats.exportSource.uuid").rpartition(".")[2]]
    try:
        possible_totals(re.sub(r"(?<=\d)x", "?", draft.dice) or "d6")
        if draft.dice != formula:
            draft.warnings.append(f'The formula "{shown}" adds from a sheet. That part is left out.')
    except Refused:
        draft.dice = ""
        draft.warnings.append(f'Only Foundry can roll "{shown}". The dice are guessed from the rows.')
    if node.get("replacement") is False:
        draft.warnings.append(DRAWN_ONCE)
    if any(item.span for item in items) and (bare := next((item for item in items if not item.span), None)):
        raise Unreadable(bare.place, 'This result has no "range", though others in its table have one.')
    return draft


def _result(result: JsonObject) -> DraftRow:
    """Up to Foundry 12 a result has `text`; from 13, `name` and `description`."""
    name, body = raw(result, "name"), raw(result, "text", "description")
    both = name and plain_text(body) not in ("", plain_text(name))
    span = span_of(result.get("range"), result[PLACE])
    item = DraftRow(result[PLACE], f"{name}: {body}" if both else name or body, span)
    if not item.span:
        weight = result.get("weight", 1)
        item.weight = weight if isinstance(weight, int | float) else 0
    collection, _, key = raw(result, "documentUuid").rpartition(".")
    collection = collection or raw(result, "documentCollection", "collection")
    is_document = result.get("type") not in (0, "0", "text")
    if is_document and re.search(r"RollTable$|\.[\w-]{0,60}tables?\b", collection):
        key = key or raw(result, "documentId", "resultId")
        item.links = [(key, Reference(plain_text(name or body or key) or "?", inline=not both))]
        item.template = "" if both else SLOT
    elif is_document and key and not item.text:
        item.text = f"@UUID[{key}]"
    return item
