"""Row numbers whose meaning can be told only from the rows around them, such as "1-3" on a d66."""

import re
from itertools import pairwise

from solo_arc.content.tables.draft import SourceLine
from solo_arc.content.tables.range_syntax import counts_on, line_head
from solo_arc.content.tables.titles import names_dice

_SPAN = r"\d{1,6}(?:[-–]\d{1,6})?"
_IN_CELLS = (
    (re.compile(r"([1-6]) ?[-–,./] ?([1-6])($|[ .:)].*)"), r"\1\2\3", r"(?m)^2 ?[-–,./] ?1\b"),
    (re.compile(r"(\d{1,3})(?:%?( ?[-–—] ?\d{1,3}))? ?%(.*)"), r"\1\2\3", r"(?m)^\d+%? ?[-–—] ?\d"),
    (re.compile(r"\+?([-−–]?\d\d?\b(?: to | ?[-–] ?)?)\+?(.*)"), r"\1\2", r"(?m)^(?:0|[-−–]1)\b.*\n\+[01]"),
)
_IN_LINES = (
    *_IN_CELLS,
    (re.compile(rf"({_SPAN})[-–—]([^\W\d_].*)"), r"\1. \2", ""),
    (re.compile(rf"(?:#|Roll |On an? )({_SPAN})(?:[.:,)] ?| )(.*)"), r"\1. \2", ""),
    (re.compile(rf"(\D.{{0,500}}?)[:,]? \(?({_SPAN})\)?$"), r"\2. \1", r"(?m)\d[-–]\d+\)?$"),
)
"""Each is how a row may be written, how it is written plainly, and what such rows together must show.

They are the 1-1 of a d66, 01-50%, the +1 of Fate dice, "1-Ash", "#1 Ash" and "Fog (1-3)".
"""
_NUMBER = re.compile(r"\d{1,6}")
_DASH_NEAR = re.compile(r"\d+(?: [-–—−]|[-–]:? )")
_SIGNED = re.compile(r"\d{1,6} ([-–−])(\d{1,6})\b")
_DASHED = re.compile(r"(\d{1,6}) [-–—] ")
_DASHED_AMOUNT = re.compile(r"\d{1,6} [-–—] (\d+) (.)")
_OR_LESS = re.compile(r"^([2-9]|\d\d)[-–]:? (?=\D)")


def with_plain_numbers(texts: list[str], cells: bool = False) -> list[str]:
    """The rows in plain spelling, where enough are spelled in one other way and then count on."""
    for pattern, plain, proof in _IN_CELLS if cells else _IN_LINES:
        if proof and not re.search(proof, "\n".join(filter(None, texts))[:20_000]):
            continue
        found = {at: match.expand(plain) for at, text in enumerate(texts) if (match := pattern.match(text))}
        spans = [head.span for text in found.values() if (head := line_head(text))]
        others = sum(text[:1].isdigit() and at not in found for at, text in enumerate(texts))
        usual = len(spans) > others and len(spans) * 4 > sum(map(bool, texts))
        if usual and counts_on(spans[:2]) and (spans[0].low <= 3 or spans[0].low == 11):
            texts = [found.get(at, text) for at, text in enumerate(texts)]
    return texts


def with_plain_dashes(lines: list[SourceLine]) -> list[SourceLine]:
    """Tells "1 - 2 wolves" and "1 -2 to hit" from ranges, and a first row of "6-" from "1- Ash"."""
    if not any(_DASH_NEAR.match(text) for _, text in lines):
        return lines
    leads = {int(match[1]) for _, text in lines if (match := _DASHED.match(text))}
    heads = [(x, int(n[0])) for x in lines if (n := _NUMBER.match(x.text)) and not names_dice(x.text)]
    changed = {}
    for (line, number), (_, after) in pairwise([*heads, (lines[0], 0)]):
        amount, signed = _DASHED_AMOUNT.match(line.text), _SIGNED.match(line.text)
        if amount and (number + 1 in leads or (amount[2].islower() and number - 1 in leads)):
            changed[line] = f"{number}: {line.text[amount.start(1) :]}"
        elif signed and (after == number + 1 or 0 < int(signed[2]) <= number):
            changed[line] = f"{number}: {line.text[signed.start(1) :]}"
    if [line for line in lines if _OR_LESS.match(line.text)] == [line for line, _ in heads[:1]] != []:
        changed[heads[0][0]] = _OR_LESS.sub(r"\1 or less: ", heads[0][0].text)
    return [SourceLine(line.number, changed.get(line, line.text)) for line in lines]
