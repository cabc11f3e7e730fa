"""Turning drafts into tables, each with its own name, its dice, plain rows, references and warnings."""

import re
from collections import Counter
from collections.abc import Container
from itertools import chain

from solo_arc.content.tables.draft import DraftRow, TableDraft, within_limits
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.random_table import RandomTable
from solo_arc.content.tables.references import ReferenceFinder, choice_drafts, find_circle, referred_to
from solo_arc.content.tables.row_ranges import named_runs, numbered, short_list
from solo_arc.content.tables.two_roll_tables import second_roll_drafts
from solo_arc.file_model import LONGEST_NAME
from solo_arc.text import name_key, shorten

MOST_WARNINGS = 20

_LABEL = re.compile(r"^Table [\w.–-]{1,8}?(?=[:.] | [-–—] )", re.IGNORECASE)
"""A book calls "Table 2: Gems" by its number."""
_CODE = re.compile(r'//|[;$@]\w|<\w+[ >].*>$|\$?\w+ ?= ?\S|"?\w+"?: ?[\[{"]|[\]}],?$|.*(?:[\[{]$|\^\[)|!\w+-')
_INNER_ROW = re.compile(r"\w (\d{1,6})[.)]? [A-Z]")
_WRAPPED = re.compile(r"(?m)^[A-Z].{30,}[a-z,]\n([a-z].*\.)$")
_CELLS = re.compile(
    r"\d+(?:[-–]\d+)?(?:[;|:\t]|,(?!\d{3}))|\d+ ?[-–] ?\d+(?:$| [A-Z])|.*[,;|\t] ?\d+(?:[-–]\d+)?$"
    r"|.* \(\d+\)$|[\w ]+: [\w ]+(?:, [\w ]+){2,}$|.* \d+[-–]\d+ (?:[-–—]|\d+(?:[-–]\d+)?)$"
    r"|\d+[A-Z][a-z]|[a-z][.)] |1 \w.{0,80} 2 \w.{0,80} 3 |.{1,40}?\S(?:   +|\t)\S|[^,{\[]{1,40},[^\W\d]"
    r"|[^;]{1,30}(?:; [^;]{1,30}){2,}$|(?:[\w'’-]+, ){3,}[\w'’-]+,?$"
)


def build_tables(drafts: list[TableDraft], untitled: str) -> tuple[RandomTable, ...]:
    """One file's finished tables. One with no title is called `untitled`."""
    _name(drafts := within_limits(drafts), untitled)
    inner = (each for draft in drafts for each in (draft, *second_roll_drafts(draft)))
    finder = ReferenceFinder(drafts := within_limits(chain(inner, choice_drafts(drafts))))
    tables = tuple(_table(draft, finder) for draft in drafts)
    if circle := find_circle(tables):
        name, message = circle
        raise Unreadable(next(draft.place for draft in drafts if draft.name == name), message)
    return tables


def _name(drafts: list[TableDraft], untitled: str) -> None:
    """Tables of one name are told apart by the headings above them, or else by number."""
    for draft in drafts:
        first = draft.rows[0]
        alike = name_key(first.text).removesuffix("s") == name_key(untitled).removesuffix("s")
        if alike and draft.rows[2:] and not (draft.name or first.span) and first.weight == 1:
            del draft.rows[0]  # The header of a bare list: "Rumour", in rumours.csv.
        draft.name = shorten(draft.name, LONGEST_NAME) or untitled
        draft.ids += [draft.name, *_LABEL.findall(draft.name)]
    for depth in (1, 2):
        keys = [(name_key(draft.name), draft.headings) for draft in drafts]
        places = Counter(name for name, _ in set(keys))
        for draft, (name, headings) in zip(drafts, keys, strict=True):
            if places[name] > 1 and len(headings) >= depth:
                draft.name = f"{shorten(headings[-depth], LONGEST_NAME)} / {draft.name}"
    taken: set[str] = set()
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[key := name_key(draft.name)] += 1
        draft.name = free_name(draft.name, taken, seen[key])
        taken.add(name_key(draft.name))


def free_name(name: str, taken: Container[str], number: int = 1) -> str:
    """The name, numbered if its key is taken."""
    while name_key(free := name if number == 1 else f"{name} {number}") in taken:
        number += 1
    return free


def _odd_row(rows: list[DraftRow]) -> str:
    """In a list with no numbers, a row like code or a wrapped line; or like cells, if a third are."""
    texts = [item.text.strip() for item in rows if not item.span]
    odd = [*filter(_CODE.match, texts), *_WRAPPED.findall("\n".join(texts))]
    cells = list(filter(_CELLS.match, texts))
    return next(iter(odd), cells[0] if len(cells) * 3 > len(texts) else "")


def _holds_more_rows(rows: list[DraftRow]) -> bool:
    """Numbers within the rows count on, from the last row's or beside every one: a column was not split."""
    inner = [int(found[1]) for item in rows if item.span and (found := _INNER_ROW.search(item.text))]
    counts = len(inner) > 1 and inner == [*range(inner[0], inner[0] + len(inner))]
    return counts and (len(inner) == len(rows) or inner[0] - 1 == max(r.span.high for r in rows if r.span))


def _table(draft: TableDraft, finder: ReferenceFinder) -> RandomTable:
    dice, items, warnings = numbered(draft)
    finder.unfollowed.clear()
    rows = tuple(finder.row(run, item, draft.name) for run, item in items)
    if empty := [(row.min, row.max) for row in rows if not row.text]:
        warnings.append(f"No text: the row for {named_runs(empty)} is empty.")
    if missing := [name for name in referred_to(rows) if not finder.find(name)]:
        names = short_list([f'"{shorten(name, 60)}"' for name in missing])
        warnings.append(f"Refers to {names}, not in this file. A table of that name is used once imported.")
    if unfollowed := [f'"{shorten(call, 40)}"' for call in dict.fromkeys(finder.unfollowed)]:
        warnings.append(f"Not followed: {short_list(unfollowed)}.")
    if odd := _odd_row(draft.rows):
        warnings.append(f'Read as a plain list, which it may not be: "{shorten(odd, 40)}" became a row.')
    if _holds_more_rows(draft.rows):
        warnings.append("Some rows seem to hold a second, from another column. Put each on its own line.")
    warnings += draft.warnings[:MOST_WARNINGS]
    if more := len(draft.warnings[MOST_WARNINGS:]):
        warnings.append(f"…and {more:,} more.")
    columns = []
    for at, header in enumerate(draft.headers):
        cells = [DraftRow(item.place, item.cells[at], item.span, item.weight) for item in draft.rows]
        name = f"{draft.name} / {shorten(header, LONGEST_NAME)}"
        columns.append(_table(TableDraft(name, draft.place, cells, dice), finder))
    group = shorten(" / ".join(draft.headings), LONGEST_NAME * 2)
    return RandomTable(draft.name, dice, rows, tuple(warnings), group, tuple(columns))
