"""Reading Datasworn oracles. Version 0.0.10 has `min` and `max` on a row; 0.1.0 has them under `roll`."""

import re

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, TableDraft
from solo_arc.content.tables.json_values import PLACE, JsonObject, objects, raw, span_of, whole, words
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.random_table import SLOT, Reference
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.text import label_of, one_line

_PLACEHOLDER = re.compile(r"\{\{(?:text\d?|result)[:>]([^{}]+)\}\}")


def datasworn_draft(node: JsonObject, key: str, headings: tuple[str, ...]) -> TableDraft:
    """One oracle as a draft. A table inside a move or a truth may have no name but its owner's."""
    name = words(node, "name", "canonical_name") or (headings[-1] if headings else "")
    items = [item for row in objects(node, key) if (item := _row(row))]
    if key not in ("rows", "table"):
        return TableDraft(f"{name} / {label_of(key)}", node[PLACE], items, "1d100", headings)
    return TableDraft(
        name, node[PLACE], items, words(node, "dice").lower(), headings, [raw(node, "_id", "id")]
    )


def _row(row: JsonObject) -> DraftRow | None:
    """A row whose numbers are null is there for show, and cannot be rolled."""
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
    template = row.get("template")
    text = raw(template, "text", "result") if isinstance(template, dict) else ""
    parts = _PLACEHOLDER.split(text)
    links = [(key, Reference(_name_in(key), inline=True)) for key in parts[1::2]]
    if links:
        # The bars keep the spaces beside each slot.
        item.template = SLOT.join(plain_text(f"|{part}|")[1:-1] for part in parts[::2])
    for roll in objects(row, "oracle_rolls"):
        key, times = raw(roll, "oracle"), whole(roll.get("number_of_rolls") or 1, roll[PLACE])
        limits.REFERENCES.check(max(times, len(links)), roll[PLACE])
        if key not in parts[1::2]:
            links.append((key, Reference(_name_in(key), times, roll.get("duplicates", "reroll") == "reroll")))
    item.links = links
    optional = [roll.get("auto") is False for roll in objects(row, "oracle_rolls")]
    item.suggested = not item.template and all(optional) and any(key for key, _ in links)


def _name_in(key: str) -> str:
    """The likely name of an oracle from another file: the end of its id."""
    return label_of(one_line(key).rpartition("/")[2])
