"""Reading Foundry VTT RollTables. Up to version 12 a result has `text`; from 13, `name` and `description`."""

import re
from typing import Any

from solo_arc.content.tables.draft import DraftRow, TableDraft
from solo_arc.content.tables.json_values import PLACE, JsonObject, objects, raw, span_of, words
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.random_table import DRAWN_ONCE, SLOT, Reference
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.table_dice import possible_totals
from solo_arc.errors import Refused
from solo_arc.text import shorten

_ACTOR_DATA = re.compile(r"[-+]@[\w.]+")
_RESPELLED = {
    r"\[[^\[\]]*\]|#.*|\s|cs(?=[<>=])": "",
    r"(?<=\d)x(?![\w<>=])": "!",
    r"(?<=\d)r(?=[\d<>=])": "ro",
}
"""Foundry's formulas in our notation: its "x" explodes, and its "r" rerolls once."""


def still_in_pack(values: list[Any]) -> list[Any]:
    """A pack's current entries: a later line with the same id changes or deletes an earlier one."""
    latest: dict[object, Any] = {}
    for number, value in enumerate(values):
        key = isinstance(value, dict) and raw(value, "_id")
        latest[key or number] = None if key and value.get("$$deleted") else value
    return list(latest.values())


def foundry_draft(node: JsonObject) -> TableDraft:
    """One RollTable as a draft. Its weights count only where no result has a range."""
    formula = raw(node, "formula").lower()
    for theirs, ours in _RESPELLED.items():
        formula = re.sub(theirs, ours, formula)
    items, shown = [_row(result) for result in objects(node, "results")], shorten(formula, 60)
    draft = TableDraft(words(node, "name"), node[PLACE], items, _ACTOR_DATA.sub("", formula), ids=_ids(node))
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


def _ids(node: JsonObject) -> list[str]:
    """An export drops `_id`, but says where it came from."""
    stats = node.get("_stats")
    source = stats.get("exportSource") if isinstance(stats, dict) else None
    return [raw(node, "_id"), raw(source, "uuid").rpartition(".")[2] if isinstance(source, dict) else ""]


def _row(result: JsonObject) -> DraftRow:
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
