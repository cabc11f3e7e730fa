"""Reading the text files of generators: weighted lists under titles, and Perchance's indented lists."""

import re
from itertools import pairwise

from solo_arc.content.tables.draft import DraftRow, SourceLine, TableDraft, left_out
from solo_arc.content.tables.plain_lists import with_weights
from solo_arc.content.tables.range_syntax import BULLET, cell_span, line_head
from solo_arc.content.tables.titles import read_title

_ROW = re.compile(r"(\d{1,7})(-\d{1,7})?(?:, ?|[:\t ] ?(?=[A-Z]))(.*)")
_SIGNED_TITLE = re.compile(r"[;:] ?\w")
_GUESS = "The number before each row was taken for its weight."
_COMMENT = re.compile(r"(?:^|\s)//.*")
_SETTING = re.compile(r"\s*\$?\w+ ?= ?\S")
_SHORT_LIST = re.compile(r"^(\w+) ?= ?(?=[\[{])")
_LIST_NAME = re.compile(r"\$?[^\W\d][\w ()]{0,60}:?")


def generator_drafts(lines: list[SourceLine]) -> list[TableDraft]:
    """The tables, or none if the text is in neither form."""
    lines = [line for line in lines if line.text.strip()]
    uncommented = [line for line in lines if not line.text.startswith(("#", "//"))]
    return _weights_first(uncommented) or _indented(lines)


def _weights_first(lines: list[SourceLine]) -> list[TableDraft]:
    """The 3 of "3,heron" is a roll under ":title", and a weight under ";title" or where it can be no roll."""
    if sum(bool(_ROW.match(text)) for _, text in lines) * 2 < len(lines):
        return []
    sign = next((text[0] for _, text in lines[:3] if _SIGNED_TITLE.match(text)), "")
    drafts = [TableDraft("", 1)]
    for line in lines:
        if row := _ROW.match(line.text):
            span = cell_span(row[1] + (row[2] or "")) if sign == ":" or (row[2] and not sign) else None
            drafts[-1].rows.append(DraftRow(line.number, row[3], span, 1 if span else int(row[1])))
        elif not sign or _SIGNED_TITLE.match(line.text):
            name, dice = read_title(line.text)
            drafts.append(TableDraft(name, line.number, dice=dice, warnings=[] if sign else [_GUESS]))
            sign = sign and line.text[0]
        else:
            drafts[-1].warnings.append(left_out(line))
    untitled, *titled = drafts
    plain = all(each.rows[1:] and not (each.dice or any(r.span for r in each.rows)) for each in titled)
    return titled if not untitled.rows and (sign or (plain and any(map(_is_weighted, titled)))) else []


def _is_weighted(draft: TableDraft) -> bool:
    """Its numbers neither rise nor count on, in this order or another, and are not Markdown's run of 1s."""
    numbers = [item.weight for item in draft.rows]
    steps, distinct = [b - a for a, b in pairwise(numbers)], set(numbers)
    counting = max(steps.count(1), sum(n + 1 in distinct for n in numbers) * (len(distinct) == len(numbers)))
    return min(steps) < 1 and counting * 2 <= len(steps) and 1 < max(numbers) < 1000


def _indented(lines: list[SourceLine]) -> list[TableDraft]:
    """A line with deeper ones below it names a list. Within another list, it is a row that leads to them."""
    bare = ((number, _SHORT_LIST.sub(r"\1\n ", _COMMENT.sub("", text))) for number, text in lines)
    lines = [SourceLine(number, part.rstrip()) for number, text in bare for part in text.split("\n")]
    lines = [line for line in lines if line.text and not _SETTING.match(line.text)]
    indents = [len(text) - len(text.lstrip()) for _, text in lines]
    steps = list(zip(lines, indents, [*indents[1:], 0], strict=False))
    named = [bool(below and _LIST_NAME.fullmatch(line.text)) for line, indent, below in steps if not indent]
    rows = [bool(BULLET.match(text) or line_head(text.strip())) for _, text in lines if text[0].isspace()]
    if sum(named) * 2 <= len(named) or sum(rows) * 2 >= len(rows):
        return []
    drafts, opened = list[TableDraft](), dict[int, TableDraft]()
    for line, indent, below in steps:
        opened = {depth: draft for depth, draft in opened.items() if depth < indent}
        item = DraftRow(line.number, line.text.strip())
        if opened:
            opened[max(opened)].rows.append(item)
        if below > indent:
            name, dice = read_title(item.text.partition("^")[0].lstrip("$"))
            drafts.append(opened.setdefault(indent, TableDraft(name, line.number, dice=dice)))
            item.text = f"[[{name}]]{item.text[len(name) :]}"
        elif drafts and not opened:
            drafts[-1].warnings.append(left_out(line))
    return [with_weights(draft) for draft in drafts]
