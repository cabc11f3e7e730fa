"""Tables that take two rolls: the first picks a group of rows, and the second a row within it."""

from collections.abc import Iterator
from dataclasses import replace

from solo_arc.content.tables.draft import DraftRow, TableDraft
from solo_arc.content.tables.random_table import SLOT, Reference
from solo_arc.content.tables.range_syntax import RowRange, counts_on
from solo_arc.content.tables.table_dice import run_name

Groups = list[tuple[RowRange, list[DraftRow]]]
"""Each first roll with the rows that it leads to. A single row with no numbers needs no second roll."""


def two_roll_drafts(name: str, groups: Groups, first: str = "", second: str = "") -> list[TableDraft]:
    """A d66 for two d6, or a table that leads to one for each group; none unless the second roll restarts."""
    rolled = [[item.span for item in rows] for _, rows in groups if rows[0].span or rows[1:]]
    starts = {spans[0].low for spans in rolled if spans[0]}
    whole = all(map(all, rolled)) and any(spans[1:] for spans in rolled)
    if not (whole and starts in ({1}, {2}) and counts_on([span for span, _ in groups])):
        return []
    pairs = [(span, item.span, item) for span, rows in groups for item in rows if item.span]
    digits = f"d{groups[-1][0].high}{max(ones.high for _, ones, _ in pairs)}"
    named = {first.lstrip("1"), second.lstrip("1")} <= {"", digits[:2], digits, f"2{digits[:2]}"}
    plain = len(rolled) == len(groups) and all(0 < n.low <= n.high and not n.only for _, n, _ in pairs)
    draft = TableDraft(name, groups[0][1][0].place, dice=first)
    if digits in ("d44", "d66", "d88") and named and plain and groups[0][0].low == 1:
        draft.dice = digits
        for span, ones, item in pairs:
            for tens in range(span.low * 10, span.high * 10 + 1, 10):
                draft.rows.append(replace(item, span=RowRange(tens + ones.low, tens + ones.high)))
        return [draft]
    for span, rows in groups:
        name = run_name(span.low, span.high)
        inner = TableDraft(name, rows[0].place, rows, second) if rows[0].span else None
        draft.rows.append(DraftRow(rows[0].place, "" if inner else rows[0].text, span, inner=inner))
    return [draft]


def second_roll_drafts(draft: TableDraft) -> Iterator[TableDraft]:
    """The inner tables, named after `draft`, whose rows now lead to them."""
    for item in draft.rows:
        if inner := item.inner:
            inner.name, inner.headings = f"{draft.name} / {inner.name}", draft.headings
            item.text, item.template = f"Roll on {inner.name}", SLOT
            item.links = [(inner.name, Reference(inner.name, inline=True))]
            yield inner
