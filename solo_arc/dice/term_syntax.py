"""Reading one group of dice with its modifiers: 4d6kh3, 8d6ro<3, 3d6!, d8min2, 5d6>=4, 4dF."""

import re
from dataclasses import replace
from itertools import pairwise

from solo_arc.dice.expression import Comparison, DiceTerm
from solo_arc.errors import Refused

MOST_DICE = 1000
MOST_SIDES = 10_000
FEWEST_LEFT = 20
"""A reroll without end leaves at least one face in this many."""

_TEST = r"(?:[<>]=?|=)?[0-9]+"
_MODIFIERS = {
    "keep": r"(?:k[hl]?|[dp][hl])[0-9]*|d[0-9]+|-[hl]",
    "reroll": rf"r[or]?{_TEST}",
    "explode": rf"!!?[0-9]*|e{_TEST}",
    "least": r"min?[0-9]+",
    "most": r"max?[0-9]+",
}
_ANY = "|".join(_MODIFIERS.values())
_MODIFIER = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _MODIFIERS.items()))
TERM = (
    rf"(?:(?P<count>[0-9]+) ?)?d(?:f(?P<fate>{_MODIFIERS['keep']}|)|(?P<sides>[0-9]+|%)"
    rf"(?P<modifiers>(?:{_ANY})*)(?:(?P<success>(?:[<>]=?|=)[0-9]+)(?:f(?P<failure>{_TEST}))?)?)"
)


def read_term(match: re.Match[str]) -> DiceTerm:
    """The dice in a match of TERM."""
    count, fate = int(match["count"] or 1), match["fate"] is not None
    sides = 3 if fate else 100 if match["sides"] == "%" else int(match["sides"])
    if count < 1:
        raise Refused("Roll at least one die.")
    if not 1 <= sides <= MOST_SIDES:
        raise Refused(f"A die has 1 to {MOST_SIDES:,} sides.")
    success, failure = (_test(text) if text else None for text in match.group("success", "failure"))
    term = DiceTerm(count, sides, count, comparison=success, failure=failure, digits=sides == 66, fate=fate)
    given: dict[str | None, str] = {}
    for modifier in _MODIFIER.finditer(match["fate"] or match["modifiers"] or ""):
        kind, text = modifier.lastgroup, modifier[0]
        if kind in given and (kind != "reroll" or text.startswith("ro") != term.rerolls_once):
            raise Refused(f'"{given[kind]}" and "{text}" cannot go on the same dice.')
        given[kind], term = text, _modified(term, kind, text)
    if given.get("explode", "").startswith("e") and (term.kept < count or success):
        raise Refused('Dice that explode with "e" cannot be kept or counted. With "!", a die adds to itself.')
    if term.least and term.most is not None and term.least > term.most:
        raise Refused("A die's min cannot be above its max.")
    if not term.rerolls_once and term.rerolls:
        marks = (test.mark + step for test in term.rerolls for step in (0, 1))
        edges = sorted({1, sides + 1, *(mark for mark in marks if 1 <= mark <= sides)})
        left = sum(end - start for start, end in pairwise(edges) if not term.is_rerolled(start))
        if left * FEWEST_LEFT < sides:
            raise Refused(f'A reroll must leave one face in {FEWEST_LEFT}. To reroll only once, use "ro".')
    return term


def _test(text: str) -> Comparison:
    mark = text.lstrip("<>=")
    return Comparison(text.removesuffix(mark) or "=", int(mark))


def _modified(term: DiceTerm, kind: str | None, text: str) -> DiceTerm:
    amount = text.lstrip("abcdefghijklmnopqrstuvwxyz!-")
    word = text.removesuffix(amount)
    if kind == "keep":
        kept = int(amount or 1) if word[0] == "k" else term.count - int(amount or 1)
        if not 1 <= kept <= term.count:
            raise Refused(f"Of {term.count} dice, keep from 1 to {term.count}.")
        return replace(term, kept=kept, highest=word not in ("kl", "dh", "ph", "-h"))
    if kind == "least":
        return replace(term, least=int(amount))
    if kind == "most":
        return replace(term, most=int(amount))
    if term.digits or term.sides == 1:
        raise Refused(f"A d{term.sides} cannot explode or be rerolled.")
    if kind == "reroll":
        return replace(term, rerolls=(*term.rerolls, _test(amount)), rerolls_once=word == "ro")
    return replace(term, explodes=_test(amount or str(term.sides)))
