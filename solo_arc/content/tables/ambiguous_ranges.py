"""Row numbers whose meaning can be told only from the rows around them, such as "1-3" on a d66."""

import re
from itertools import pairwise

from solo_arc.content.tables.range_syntax import cell_span, counts_on
from solo_arc.content.tables.titles import names_dice

_PAIR = re.compile(r"^([1-6]) ?[-–,./] ?([1-6])(?=$|[ .:)])")
_FEWEST_PAIRS = 7
_PERCENT = re.compile(r"^(\d{1,3})(?:%?( ?[-–—] ?\d{1,3}))? ?%")
_GLUED = re.compile(r"^(\d{1,6}(?:[-–]\d{1,6})?)[-–—](?=[^\W\d_])")
_PREFIXED = re.compile(r"^(?:#|Roll |On an? )(\d{1,6}(?:[-–]\d{1,6})?)(?:[.:,)] ?| )")
_TRAILING = re.compile(r"(\D.{0,500}?)[:,]? \(?(\d{1,3}(?:[-–]\d{1,3})?)\)?")
_NUMBER = re.compile(r"(\d{1,6})")
_SIGNED = re.compile(r"(\d{1,6}) [-–−](\d{1,6})\b")
_DASHED = re.compile(r"(\d{1,6}) [-–—] ")
_DASHED_AMOUNT = re.compile(r"(\d{1,6}) [-–—] (\d+) (.)")
_OR_LESS = re.compile(r"^([2-9]|\d\d)[-–]:? (?=\D)")


def with_plain_numbers(texts: list[str]) -> list[str]:
    """A column's cells, with d66 pairs and percentages written as ordinary numbers."""
    return _without_percent_signs(_with_pairs_joined(texts))


def with_plain_heads(texts: list[str]) -> list[str]:
    """A page's lines, with each row's numbers first and set off from its text."""
    texts = _with_number_apart(_GLUED, with_plain_numbers(texts))
    return _numbers_first(_with_number_apart(_PREFIXED, texts))


def _with_pairs_joined(texts: list[str]) -> list[str]:
    """A d66 may be numbered 1-1, 1,2 or 1.3. It shows by counting on from 1-6 to 2-1, which no range does."""
    pairs = [match[1] + match[2] for text in texts if (match := _PAIR.match(text))]
    if len(pairs) >= _FEWEST_PAIRS and ("16", "21") in pairwise(pairs):
        return [_PAIR.sub(r"\1\2", text) for text in texts]
    return texts


def _without_percent_signs(texts: list[str]) -> list[str]:
    """Among ranges such as "01-50%", percentages are rolls and not weights."""
    shares = [match for text in texts if (match := _PERCENT.match(text))]
    if len(shares) > 1 and int(shares[0][1]) <= 1 and any(share[2] for share in shares):
        return [_PERCENT.sub(r"\1\2", text) for text in texts]
    return texts


def _with_number_apart(head: re.Pattern[str], texts: list[str]) -> list[str]:
    """Rows such as "1-Ash" and "#1 Ash", if most are written so and count up. "10-foot pole" is none."""
    spans = [span for text in texts if (match := head.match(text)) and (span := cell_span(match[1]))]
    others = sum(text[:1].isdigit() and not head.match(text) for text in texts)
    usual = len(spans) > others and len(spans) * 3 > sum(map(bool, texts))
    if usual and counts_on(spans[:2]) and spans[0].low in (1, 2, 3, 11):
        return [head.sub(r"\1. ", text) for text in texts]
    return texts


def _numbers_first(texts: list[str]) -> list[str]:
    """Rows such as "Fog (1-3)", if all but a title are written so, with ranges that count on from 1."""
    rows = {at: match for at, text in enumerate(texts) if (match := _TRAILING.fullmatch(text))}
    spans = [span for match in rows.values() if (span := cell_span(match[2]))]
    ranges = counts_on(spans) and spans[0].low == 1 and any(span.low < span.high for span in spans)
    if ranges and len(rows) >= sum(map(bool, texts)) - 1:
        return [f"{rows[at][2]}. {rows[at][1]}" if at in rows else text for at, text in enumerate(texts)]
    return texts


def with_plain_dashes(texts: list[str]) -> list[str]:
    """Tells "1 - 2 wolves" and "1 -2 to hit" from ranges, and a first row of "6-" from "1- Ash"."""
    leads = {int(match[1]) for text in texts if (match := _DASHED.match(text))}
    numbers = {
        at: int(number[1])
        for at, text in enumerate(texts)
        if (number := _NUMBER.match(text)) and not names_dice(text)
    }
    following = dict(zip(numbers, list(numbers.values())[1:], strict=False))
    trailing = [at for at, text in enumerate(texts) if _OR_LESS.match(text)]
    open_ended = trailing if trailing == list(numbers)[:1] else []

    def read(at: int, text: str) -> str:
        if amount := _DASHED_AMOUNT.match(text):
            number = int(amount[1])
            if number + 1 in leads or (amount[3].islower() and number - 1 in leads):
                return f"{number}: {text[amount.start(2) :]}"
        if signed := _SIGNED.match(text):
            number = int(signed[1])
            if following.get(at) == number + 1 or 0 < int(signed[2]) <= number:
                return f"{number}:{text[signed.end(1) :]}"
        return _OR_LESS.sub(r"\1 or less: ", text) if at in open_ended else text

    return [read(at, text) for at, text in enumerate(texts)]
