"""Tables that take two rolls: the first picks a group of rows, and the second a row within it."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from solo_arc.content.tables.draft import Draft, DraftRow
from solo_arc.content.tables.random_table import SLOT, Reference
from solo_arc.content.tables.range_syntax import RowRange, counts_on
from solo_arc.content.tables.table_dice import run_name


class RowGroup(NamedTuple):
    """The rows that one first roll leads to. A single row with no numbers needs no second roll."""

    span: RowRange
    rows: list[DraftRow]


def are_two_rolls(groups: list[RowGroup]) -> bool:
    """Whether the first roll counts on, and the second starts again within each group."""
    inner = [[item.span for item in group.rows] for group in groups]
    rolled = [spans for spans in inner if spans != [None]]
    starts = {spans[0].low for spans in rolled if spans and spans[0]}
    whole = all(spans and all(spans) for spans in rolled) and any(len(spans) > 1 for spans in rolled)
    return whole and starts in ({1}, {2}) and counts_on([group.span for group in groups])


def grouped(firsts: list[RowRange | None], items: list[DraftRow]) -> list[RowGroup]:
    """The rows by their first roll, which may be written on every row of a group or only on the top one."""
    groups: list[RowGroup] = []
    for span, item in zip(firsts, items, strict=True):
        if span and not (groups and groups[-1].span == span):
            groups.append(RowGroup(span, []))
        if not groups:
            return []
        groups[-1].rows.append(item)
    return groups


def two_roll_draft(name: str, groups: list[RowGroup], first: str = "", second: str = "") -> Draft:
    """The groups as one table: a d66 for two d6, or else a table that leads to one for each group."""
    place = groups[0].rows[0].place
    spans = [item.span for group in groups for item in group.rows]
    digits = f"d{groups[-1].span.high}{max(span.high for span in spans if span)}"
    named = {first.lstrip("1"), second.lstrip("1")} <= {"", digits[:2], digits, f"2{digits[:2]}"}
    plain = all(span and 0 < span.low <= span.high and not span.only for span in spans)
    if digits in ("d44", "d66", "d88") and named and plain and groups[0].span.low == 1:
        return Draft(name, place, list(_as_digits(groups)), digits)
    rows = []
    for span, items in groups:
        inner = Draft(run_name(span.low, span.high), items[0].place, items, second) if items[0].span else None
        rows.append(DraftRow(items[0].place, "" if inner else items[0].text, span, inner=inner))
    return Draft(name, place, rows, first)


def _as_digits(groups: list[RowGroup]) -> Iterator[DraftRow]:
    for first, rows in groups:
        for tens, row in product(range(first.low * 10, first.high * 10 + 1, 10), rows):
            if row.span:
                yield DraftRow(row.place, row.text, RowRange(tens + row.span.low, tens + row.span.high))


def second_roll_drafts(draft: Draft) -> Iterator[Draft]:
    """The inner tables, named after `draft`, whose rows now lead to them."""
    for item in draft.rows:
        if inner := item.inner:
            inner.name, inner.headings = f"{draft.name} / {inner.name}", draft.headings
            item.text, item.template = f"Roll on {inner.name}", SLOT
            item.links = [(inner.name, Reference(inner.name, inline=True))]
            yield inner
