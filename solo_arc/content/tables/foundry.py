"""Reading Foundry VTT RollTables. Up to version 12 a result has `text`; from 13, `name` and `description`."""

import re
from contextlib import suppress
from typing import Any

from solo_arc.content.tables.draft import Draft, DraftRow
from solo_arc.content.tables.json_values import PLACE, JsonObject, formula, objects, raw, whole, words
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.random_table import DRAWN_ONCE, SLOT, Reference
from solo_arc.content.tables.range_syntax import RowRange
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.table_dice import possible_totals
from solo_arc.errors import Refused
from solo_arc.text import shorten

_ACTOR_DATA = re.compile(r"[-+]@[\w.]+")
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|#.*")
_RESPELLED = {r"(?<=\d)x(?![\w<>=])": "!", r"(?<=\d)r(?=[\d<>=])": "ro", r"cs(?=[<>=])": ""}
_FOUNDRY_ONLY = re.compile(r"[{(*/@]|dc|\d(?:x|r|min|max|c[sf])|^\d+$")


def still_in_pack(values: list[Any]) -> list[Any]:
    """A pack's current entries: a later line with the same id changes or deletes an earlier one."""
    latest: dict[object, Any] = {}
    for number, value in enumerate(values):
        key = isinstance(value, dict) and raw(value, "_id")
        latest[key or number] = None if key and value.get("$$deleted") else value
    return list(latest.values())


def foundry_draft(node: JsonObject) -> Draft:
    """One RollTable as a draft. Its weights count only where no result has a range."""
    dice = formula(_FLAVOUR.sub("", raw(node, "formula")))
    for theirs, ours in _RESPELLED.items():
        dice = re.sub(theirs, ours, dice)
    items = [_row(result) for result in objects(node, "results")]
    draft = Draft(words(node, "name"), node[PLACE], items, _ACTOR_DATA.sub("", dice), ids=_ids(node))
    shown = shorten(dice, 60)
    if _FOUNDRY_ONLY.search(draft.dice) and not _is_dice(draft.dice):
        draft.dice = ""
        draft.warnings.append(f'Only Foundry can roll "{shown}". The dice are guessed from the rows.')
    elif draft.dice != dice:
        draft.warnings.append(f'The formula "{shown}" adds from a sheet. That part is left out.')
    if node.get("replacement") is False:
        draft.warnings.append(DRAWN_ONCE)
    if any(item.span for item in items) and (bare := next((item for item in items if not item.span), None)):
        raise Unreadable(bare.place, 'This result has no "range", though others in its table have one.')
    return draft


def _is_dice(text: str) -> bool:
    """In Foundry, "x" never multiplies."""
    with suppress(Refused):
        return bool(possible_totals(text)) and "x" not in text.replace("max", "")
    return False


def _ids(node: JsonObject) -> list[str]:
    """An export drops `_id`, but says where it came from."""
    stats = node.get("_stats")
    source = stats.get("exportSource") if isinstance(stats, dict) else None
    return [raw(node, "_id"), raw(source, "uuid").rpartition(".")[2] if isinstance(source, dict) else ""]


def _row(result: JsonObject) -> DraftRow:
    name, body = raw(result, "name"), raw(result, "text", "description")
    both = name and plain_text(body) not in ("", plain_text(name))
    item = DraftRow(result[PLACE], f"{name}: {body}" if both else name or body, _range(result))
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


def _range(result: JsonObject) -> RowRange | None:
    ends = result.get("range")
    if ends in (None, [], [None, None]):
        return None
    if not isinstance(ends, list) or len(ends) != 2:
        raise Unreadable(result[PLACE], '"range" should be two numbers, such as [1, 3].')
    return RowRange(whole(ends[0], result[PLACE]), whole(ends[1], result[PLACE]))
