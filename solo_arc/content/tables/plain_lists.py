"""Reading lists without numbers: bulleted, or bare with a result a line."""

import re
from collections.abc import Iterator
from itertools import groupby

from solo_arc.content.tables.draft import DraftRow, SourceLine, TableDraft
from solo_arc.content.tables.range_syntax import BULLET, line_head
from solo_arc.content.tables.titles import Title, caption, heads_results, is_title, read_title

_HEADERS = ("name", "names", "item", "items")
_SHORT_NAME = re.compile(r"\[?[^\W\d][\w'’-]*(?: [\w'’-]+){0,3}\]?")
_WEIGHT = re.compile(r"\^(\d{1,7}(?:\.\d{1,4})?)$|[(\[]weight:? ?(\d{1,7}(?:\.\d{1,4})?)[)\]]$", re.I)
_MULTIPLE = re.compile(
    r"^(\d{1,6})(?: ?[x×]|%):? |(?: |[(\[])(?:[x×] ?(\d{1,6})|(\d{1,3})%)[)\]]?$"
    r"|(?<!\d)[,;:] ?([1-9]\d{0,2})$"
)


def bulleted_drafts(lines: list[SourceLine]) -> list[TableDraft]:
    """The bulleted lists. Deeper bullets and wrapped lines belong to the bullet above."""
    drafts: list[TableDraft] = []
    draft, title, depth, parted = None, Title(), 0, True
    for number, text in lines:
        bullet = BULLET.match(text)
        if bullet and (draft is None or len(bullet[1]) <= depth + 1):
            if draft is None:
                drafts.append(draft := TableDraft(title.name, number, dice=title.dice))
                depth = len(bullet[1])
            draft.rows.append(DraftRow(number, text[bullet.end() :].strip()))
        elif draft and text.strip() and (bullet or text[0].isspace() or not (parted or is_title(text))):
            draft.rows[-1].lengthen(number, BULLET.sub("", text).strip(), "; " if bullet else " ")
        elif text.strip():
            draft, title = None, caption(text).over(Title() if draft else title)
        parted = not text.strip()
    return [with_weights(draft) for draft in drafts]


def bare_drafts(lines: list[SourceLine]) -> list[TableDraft]:
    """The lists with a result a line. A title ends in a colon, names the dice or is unlike what follows."""
    blocks = [block for block in _blocks(lines) if block[0].text]
    sizes = [len(block) for block in blocks]
    apart = len(sizes) % 2 == 0 and set(sizes[::2]) == {1} and min(sizes[1::2]) > 1
    grouped = sum(size > 2 for size in sizes) > 1
    guessed = grouped and min(sizes) > 1 and all(_SHORT_NAME.fullmatch(block[0].text) for block in blocks)
    drafts = [TableDraft("", block[0].number) for block in blocks[:1]]
    cases = "".join("A" if text.isupper() else "a" for block in blocks for _, text in block)
    capitals = bool(re.fullmatch("(?:Aaa+){2,}", cases))
    for first, *rest in blocks:
        weights = [bool(_MULTIPLE.search(line.text)) for line in (first, *rest)]
        weighted = rest and all(weights[1:]) and not weights[0]
        header = first is blocks[0][0] and (heads_results(first.text) or first.text.lower() in _HEADERS)
        sure = is_title(first.text) or header or weighted or (apart and not rest)
        for line in (first, *rest):
            own = is_title(line.text) and (line.text.endswith(":") or not drafts[-1].rows)
            if not (own or (capitals and line.text.isupper()) or (line is first and (sure or guessed))):
                drafts[-1].rows.append(DraftRow(*line))
                continue
            if drafts[-1].rows:
                drafts.append(TableDraft("", line.number))
            _add_title(drafts[-1], line.text.strip("[]"))
        if grouped and not (sure or apart) and (guessed or first is not blocks[0][0]):
            taken = "the title of a list" if guessed else "a row, though it may start another list"
            drafts[-1].warnings.append(f'Line {first.number} was taken for {taken}. A title ends in ":".')
    return [with_weights(_split_at_commas(draft)) for draft in drafts]


def _blocks(lines: list[SourceLine]) -> list[list[SourceLine]]:
    """The runs of blank lines and of others, without their indents."""
    stripped = (SourceLine(number, text.strip()) for number, text in lines)
    return [list(block) for _, block in groupby(stripped, key=lambda line: bool(line.text))]


def _add_title(draft: TableDraft, text: str) -> None:
    draft.name, draft.dice = Title(draft.name, draft.dice).over(read_title(text))


def _split_at_commas(draft: TableDraft) -> TableDraft:
    """A list of one line, such as "Names: Ada, Bram, Cole", has a result between each pair of commas."""
    if len(draft.rows) == 1:
        label, _, text = draft.rows[0].text.rpartition(": ")
        parts = [part.strip() for part in re.split(", |[;|•·]| / ", text.removesuffix("."))]
        if len(parts) > 2 and "," not in label and all(0 < len(part.split()) <= 4 for part in parts):
            _add_title(draft, label)
            draft.rows = [DraftRow(draft.rows[0].place, part) for part in parts]
    return draft


def with_lists_apart(lines: list[SourceLine]) -> Iterator[list[SourceLine]]:
    """Stretches of a text, with each titled list that has no numbers in a stretch of its own."""
    blocks, start, end = _blocks(lines), 0, 0
    for at, block in enumerate(blocks):
        end += len(block)
        # Wrapped prose starts some lines with a capital and others without.
        alike = len(block) > 2 and len({text[:1].islower() for _, text in block[1:]}) == 1
        near = [*block, *(below[0] for below in blocks[at + 2 : at + 3])]
        if alike and is_title(block[0].text) and not any(line_head(t.lstrip("-*+•_ ")) for _, t in near):
            yield from (lines[start : end - len(block)], lines[end - len(block) : end])
            start = end
    yield lines[start:]


def with_weights(draft: TableDraft) -> TableDraft:
    """The "^3" of "Fog ^3" is a weight. "3x" and ",3" are only if every row has one: they may be amounts."""
    everywhere = len(draft.rows) > 1 and all(_MULTIPLE.search(item.text) for item in draft.rows)
    marks = []
    for item in draft.rows:
        if weight := (_MULTIPLE if everywhere else _WEIGHT).search(item.text):
            item.weight = float(next(filter(None, weight.groups())))
            item.text = item.text[: weight.start()] + item.text[weight.end() :]
            marks.append(weight[0])
    doubtful = not draft.name or " " in "".join(marks) or marks[:3] == [",1", ",2", ",3"]
    if everywhere and marks[0][0] in ",;:" and doubtful:
        draft.warnings.append("The number at the end of each row was taken for its weight.")
    return draft.in_percent() if sum("%" in mark for mark in marks) == len(draft.rows) else draft
