"""Reading the text files of generators: lists under ";title" lines, and Perchance's indented lists."""

import re

from solo_arc.content.tables.draft import Draft, DraftRow, SourceLine, left_out
from solo_arc.content.tables.plain_lists import with_weights
from solo_arc.content.tables.range_syntax import BULLET, cell_span, line_head
from solo_arc.content.tables.titles import read_title

_ROW = re.compile(r"(\d{1,7})(-\d{1,7})?, ?(.*)")
_COMMENT = re.compile(r"(?:^|\s)//.*")
_SETTING = re.compile(r"\s*\$?\w+ ?= ?\S")
_LIST_NAME = re.compile(r"\$?[^\W\d][\w ()]{0,60}:?")


def generator_drafts(lines: list[SourceLine]) -> list[Draft]:
    """The tables, or none if the text is in neither form."""
    lines = [line for line in lines if line.text.strip()]
    return _under_signs([line for line in lines if not line.text.startswith(("#", "//"))]) or _indented(lines)


def _under_signs(lines: list[SourceLine]) -> list[Draft]:
    """Under ";title", the 3 of "3,heron" is a weight. Under ":title" it is a roll."""
    if sum(bool(_ROW.match(text)) for _, text in lines) * 2 < len(lines):
        return []
    drafts, sign = list[Draft](), ""
    for line in lines:
        if re.match(r"[;:] ?\w", line.text):
            sign = line.text[0]
            drafts.append(Draft(read_title(line.text).name, line.number))
        elif drafts and (row := _ROW.match(line.text)):
            span = cell_span(row[1] + (row[2] or "")) if sign == ":" else None
            drafts[-1].rows.append(DraftRow(line.number, row[3], span, 1 if span else int(row[1])))
        elif _ROW.match(line.text):
            return []
        elif drafts:
            drafts[-1].warnings.append(left_out(line))
    return drafts


def _indented(lines: list[SourceLine]) -> list[Draft]:
    """A line with deeper ones below it names a list. Within another list, it is a row that leads to them."""
    if not any(text[0].isspace() for _, text in lines):
        return []
    lines = [SourceLine(number, _COMMENT.sub("", text).rstrip()) for number, text in lines]
    lines = [line for line in lines if line.text and not _SETTING.match(line.text)]
    indents = [len(text) - len(text.lstrip()) for _, text in lines]
    steps = list(zip(lines, indents, [*indents[1:], 0], strict=False))
    named = [bool(below and _LIST_NAME.fullmatch(line.text)) for line, indent, below in steps if not indent]
    rows = [bool(BULLET.match(text) or line_head(text.strip())) for _, text in lines if text[0].isspace()]
    if sum(named) * 2 <= len(named) or sum(rows) * 2 >= len(rows):
        return []
    drafts, opened = list[Draft](), dict[int, Draft]()
    for line, indent, below in steps:
        opened = {depth: draft for depth, draft in opened.items() if depth < indent}
        item = DraftRow(line.number, line.text.strip())
        if opened:
            opened[max(opened)].rows.append(item)
        if below > indent:
            name, dice = read_title(item.text.partition("^")[0].lstrip("$"))
            drafts.append(opened.setdefault(indent, Draft(name, line.number, dice=dice)))
            item.text = f"[[{name}]]{item.text[len(name) :]}"
        elif drafts and not opened:
            drafts[-1].warnings.append(left_out(line))
    return [with_weights(draft) for draft in drafts]
