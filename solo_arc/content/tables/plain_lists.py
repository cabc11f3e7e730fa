"""Reading lists without numbers: bulleted, or bare with a result a line."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from solo_arc.content.tables.draft import Draft, DraftRow, SourceLine
from solo_arc.content.tables.range_syntax import BULLET, line_head
from solo_arc.content.tables.titles import LONGEST_TITLE, Title, heads_results, names_dice, read_title

_HEADERS = ("name", "names", "item", "items")
_WEIGHT = re.compile(r"\^(\d{1,7}(?:\.\d{1,4})?)$|[(\[]weight:? ?(\d{1,7}(?:\.\d{1,4})?)[)\]]$", re.I)
_MULTIPLE = re.compile(r"^(\d{1,6})(?: ?[x×]|%):? |(?: |[(\[])(?:[x×] ?(\d{1,6})|(\d{1,3})%)[)\]]?$")


def bulleted_drafts(lines: list[SourceLine]) -> list[Draft]:
    """The bulleted lists. Deeper bullets and wrapped lines belong to the bullet above."""
    drafts: list[Draft] = []
    draft, title, depth, parted = None, Title(), 0, True
    for number, text in lines:
        bullet = BULLET.match(text)
        if bullet and (draft is None or len(bullet[1]) <= depth + 1):
            if draft is None:
                draft, depth = Draft(title.name, number, dice=title.dice), len(bullet[1])
                drafts.append(draft)
            draft.rows.append(DraftRow(number, text[bullet.end() :].strip()))
        elif draft and text.strip() and (bullet or text[0].isspace() or not (parted or _is_title(text))):
            more = f"; {text[bullet.end() :]}" if bullet else f" {text.strip()}"
            draft.rows[-1].lengthen(draft.rows[-1].text + more, number)
        elif text.strip():
            draft, title = None, caption(text).over(Title() if draft else title)
        parted = not text.strip()
    return [_with_weights(draft) for draft in drafts]


def bare_drafts(lines: list[SourceLine]) -> list[Draft]:
    """The lists with a result a line. A title ends in a colon, names the dice or is first and set apart."""
    filled = [SourceLine(number, text.strip()) for number, text in lines if text.strip()]
    steps = [after.number - before.number for before, after in pairwise(filled)]
    apart = len(steps) > 1 and steps[0] > 1 and set(steps[1:]) == {1}
    drafts = [Draft("", number) for number, _ in filled[:1]]
    for (number, text), step in zip(filled, [0, *steps], strict=False):
        opens = (step > 1 or not drafts[-1].rows) and _is_title(text)
        if opens or (step == 0 and (apart or heads_results(text) or text.lower() in _HEADERS)):
            if drafts[-1].rows:
                drafts.append(Draft("", number))
            _add_title(drafts[-1], text)
        else:
            drafts[-1].rows.append(DraftRow(number, text))
    return [_with_weights(_split_at_commas(draft)) for draft in drafts]


def _add_title(draft: Draft, text: str) -> None:
    draft.name, draft.dice = Title(draft.name, draft.dice).over(read_title(text))


def _split_at_commas(draft: Draft) -> Draft:
    """A list of one line, such as "Names: Ada, Bram, Cole", has a result between each pair of commas."""
    if len(draft.rows) == 1:
        item = draft.rows[0]
        label, _, text = item.text.rpartition(": ")
        parts = [part.strip() for part in text.removesuffix(".").split(", ")]
        if len(parts) > 2 and "," not in label and all(0 < len(part.split()) <= 4 for part in parts):
            _add_title(draft, label)
            draft.rows = [DraftRow(item.place, part) for part in parts]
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


def without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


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


def _with_weights(draft: Draft) -> Draft:
    """The "^3" of "Fog ^3" is a weight. "3x" is one only if every row has one, since it may be an amount."""
    everywhere = len(draft.rows) > 1 and all(_MULTIPLE.search(item.text) for item in draft.rows)
    shares = 0
    for item in draft.rows:
        if weight := (_MULTIPLE if everywhere else _WEIGHT).search(item.text):
            item.weight = float(next(filter(None, weight.groups())))
            item.text = item.text[: weight.start()] + item.text[weight.end() :]
            shares += "%" in weight[0]
    return draft.in_percent() if shares == len(draft.rows) else draft
