"""Lists without numbers: bulleted, or bare with a result a line."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from solo_arc.content.tables.draft import Draft, DraftRow, SourceLine
from solo_arc.content.tables.range_syntax import BULLET, line_head
from solo_arc.content.tables.titles import LONGEST_TITLE, Title, heads_results, names_dice, read_title

_HEADERS = ("name", "names", "item", "items")
_WEIGHT = re.compile(r"\^(\d{1,7}(?:\.\d{1,4})?)$|[(\[]weight:? ?(\d{1,7}(?:\.\d{1,4})?)[)\]]$", re.I)
_MULTIPLE = re.compile(r"^(\d{1,6})(?: ?[x×]|%):? |(?: |[(\[])(?:[x×] ?(\d{1,6})|(\d{1,3})%)[)\]]?$")


def bulleted_drafts(lines: list[SourceLine]) -> Iterator[Draft]:
    """Deeper bullets and wrapped lines belong to the bullet above. Other text ends a list."""
    draft, title, depth, parted = None, Title(), 0, True
    for number, text in lines:
        bullet = BULLET.match(text)
        if not text.strip():
            parted = True
            continue
        if bullet and (draft is None or len(bullet[1]) <= depth + 1):
            if draft is None:
                draft, depth = Draft(title.name, number, dice=title.dice), len(bullet[1])
            draft.items.append(DraftRow(number, text[bullet.end() :].strip()))
        elif draft and (bullet or text[0].isspace() or not (parted or _is_title(text))):
            more = f"; {text[bullet.end() :]}" if bullet else f" {text.strip()}"
            draft.items[-1].lengthen(draft.items[-1].text + more, number)
        else:
            if draft:
                yield _weighed(draft)
            draft, title = None, caption(text).over(Title() if draft else title)
        parted = False
    if draft:
        yield _weighed(draft)


def bare_drafts(lines: list[SourceLine]) -> Iterator[Draft]:
    """A title ends in a colon or names the dice; the first line is also one if it stands apart."""
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        return
    steps = [after.number - before.number for before, after in pairwise(filled)]
    apart = len(steps) > 1 and steps[0] > 1 and set(steps[1:]) == {1}
    draft, before = Draft("", filled[0].number), -1
    for number, text in filled:
        first, text = number == filled[0].number, text.strip()
        opens = (number > before + 1 or not draft.items) and _is_title(text)
        if opens or (first and (apart or heads_results(text) or text.lower() in _HEADERS)):
            if draft.items:
                yield _weighed(_parted(draft))
                draft = Draft("", number)
            draft.name, draft.dice = Title(draft.name, draft.dice).over(read_title(text))
        else:
            draft.items.append(DraftRow(number, text))
        before = number
    yield _weighed(_parted(draft))


def _parted(draft: Draft) -> Draft:
    """A list of one line, such as "Names: Ada, Bram, Cole", has a result between each pair of commas."""
    if len(draft.items) == 1:
        item = draft.items[0]
        label, _, text = item.text.rpartition(": ")
        parts = [part.strip() for part in text.removesuffix(".").split(", ")]
        if len(parts) > 2 and "," not in label and all(0 < len(part.split()) <= 4 for part in parts):
            draft.name, draft.dice = Title(draft.name, draft.dice).over(read_title(label))
            draft.items = [DraftRow(item.place, part) for part in parts]
    return draft


def with_lists_apart(lines: list[SourceLine]) -> Iterator[list[SourceLine]]:
    """Stretches of a text, with each titled list that has no numbers in a stretch of its own."""
    blocks = [list(block) for _, block in groupby(lines, key=lambda line: bool(line.text.strip()))]
    start = end = 0
    for at, block in enumerate(blocks):
        end += len(block)
        introduces = any(line_head(below[0].text.strip()) for below in blocks[at + 2 : at + 3])
        if _is_titled_list([text.strip() for _, text in block]) and not introduces:
            yield from (lines[start : end - len(block)], block)
            start = end
    yield lines[start:]


def _is_titled_list(texts: list[str]) -> bool:
    """Wrapped prose starts some lines with a capital and others without."""
    title, *rest = texts
    alike = len(rest) > 1 and len({text[:1].islower() for text in rest}) == 1
    return alike and _is_title(title) and not any(line_head(text.lstrip("-*+•_ ")) for text in texts)


def caption(text: str) -> Title:
    """What a line above a table says of it. A sentence is no name, but may name the dice."""
    title, text = read_title(text), text.strip()
    stops = text.endswith(".") and not text.endswith("...")
    sentence = stops or len(text) > LONGEST_TITLE / 2 or text.lower().startswith("roll ")
    if sentence and (stops or not (names_dice(text) and title.name[:1].isupper())):
        return Title("", title.dice if re.search(r"\broll (?:an? )?\W?\d*d[\d%]", text, re.I) else "")
    return title


def _is_title(text: str) -> bool:
    return (text.rstrip().endswith(":") and len(text) <= LONGEST_TITLE) or names_dice(text)


def _weighed(draft: Draft) -> Draft:
    """The "^3" of "Fog ^3" is a weight. "3x" is one only if every row has one, since it may be an amount."""
    everywhere = len(draft.items) > 1 and all(_MULTIPLE.search(item.text) for item in draft.items)
    shares = 0
    for item in draft.items:
        if weight := (_MULTIPLE if everywhere else _WEIGHT).search(item.text):
            item.weight = float(next(filter(None, weight.groups())))
            item.text = item.text[: weight.start()] + item.text[weight.end() :]
            shares += "%" in weight[0]
    return draft.in_percent() if shares == len(draft.items) else draft
