"""Tables that take two rolls: the first picks a group of rows, and the second a row within it."""

from collections.abc import Iterator
from typing import NamedTuple

from solo_arc.content.tables.draft import Draft, DraftRow
from solo_arc.content.tables.random_table import SLOT, Reference
from solo_arc.content.tables.range_syntax import Span, counts_on
from solo_arc.content.tables.table_dice import DIGIT_DICE, run_name


class RowGroup(NamedTuple):
    """What one first roll leads to. A single row with no numbers needs no second roll."""

    span: Span
    items: list[DraftRow]


def are_stages(stages: list[RowGroup]) -> bool:
    """The first roll counts on, and within each of its groups the second starts again."""
    inner = [[item.span for item in stage.items] for stage in stages]
    rolled = [spans for spans in inner if spans != [None]]
    starts = {spans[0].low for spans in rolled if spans and spans[0]}
    whole = all(spans and all(spans) for spans in rolled) and any(len(spans) > 1 for spans in rolled)
    return whole and starts in ({1}, {2}) and counts_on([stage.span for stage in stages])


def grouped(firsts: list[Span | None], items: list[DraftRow]) -> list[RowGroup]:
    """A first roll may be written on every row of its group, or only on the top one."""
    groups: list[RowGroup] = []
    for span, item in zip(firsts, items, strict=True):
        if span and not (groups and groups[-1].span == span):
            groups.append(RowGroup(span, []))
        if not groups:
            return []
        groups[-1].items.append(item)
    return groups


def staged(name: str, stages: list[RowGroup], first: str = "", second: str = "") -> Draft:
    """Two d6 are one d66. With other dice, each group is a table of its own that the first roll leads to."""
    place = stages[0].items[0].place
    spans = [item.span for stage in stages for item in stage.items]
    digits = f"d{stages[-1].span.high}{max(span.high for span in spans if span)}"
    named = {first.lstrip("1"), second.lstrip("1")} <= {"", digits[:2], digits, f"2{digits[:2]}"}
    plain = all(span and 0 < span.low <= span.high and not span.only for span in spans)
    if digits in DIGIT_DICE[:3] and named and plain and stages[0].span.low == 1:
        return Draft(name, place, list(_as_digits(stages)), digits)
    rows = []
    for span, items in stages:
        inner = Draft(run_name(span.low, span.high), items[0].place, items, second) if items[0].span else None
        rows.append(DraftRow(items[0].place, "" if inner else items[0].text, span, inner=inner))
    return Draft(name, place, rows, first)


def _as_digits(stages: list[RowGroup]) -> Iterator[DraftRow]:
    for span, items in stages:
        for tens in range(span.low * 10, span.high * 10 + 1, 10):
            for item in items:
                if item.span:
                    yield DraftRow(item.place, item.text, Span(tens + item.span.low, tens + item.span.high))


def second_stages(draft: Draft) -> Iterator[Draft]:
    """The inner tables, named after `draft`, whose rows now lead to them."""
    for item in draft.items:
        if inner := item.inner:
            inner.name, inner.headings = f"{draft.name} / {inner.name}", draft.headings
            item.text, item.template = f"Roll on {inner.name}", SLOT
            item.links = [(inner.name, Reference(inner.name, inline=True))]
            yield inner
