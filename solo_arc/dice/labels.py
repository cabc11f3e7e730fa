"""Telling dice from the label after them, and saying where a roll may not mean what its player meant."""

import re
from contextlib import suppress

from solo_arc.dice.expression import Expression
from solo_arc.dice.notation import ADVANTAGE, LONGEST_EXPRESSION, NotDice, parse
from solo_arc.errors import Refused
from solo_arc.text import shorten

_EDGE = re.compile(r"(?<!\S)(?:adv|dis|disadv|(?:with|at) (?:dis)?adv(?:antage)?)(?!\S)", re.I)
_NOTATION = re.compile(
    r"(?<!\S)\(?(?:\d*d(?:\d+|%)|\d+df\b|[-+*×/]\d|[+*×] \d|(?:vs\.?|versus|dc|tn) ?\d|x\d)\S*"
    r"|(?<!\S)\S*[<>=≥≤] ?\d+",
    re.I,
)
_MODIFIER = re.compile(
    r"(?:[a-z]{1,3}\d\S*|(?:x|k[hl]?|d[hl]|r[or]?|c[sf]|explod\w+)(?!\S)"
    r"|(?:keep|drop|reroll) (?:the )?(?:high|low|best|worst)\w*"
    r"|(?:t|target|against|keep|drop|reroll|plus|minus|times|min|max) \d+)",
    re.I,
)
"""Another roller's notation, or notation in words, where it comes straight after the dice."""


def split_label(text: str) -> tuple[str, str]:
    """The dice and the label in "2d6+1 ransom". After "for" or "#", a label may hold anything."""
    words = re.sub(r"^(\S+?)#", r"\1 #", text).split()
    for count in range(min(len(words), LONGEST_EXPRESSION), 0, -1):
        dice, label = " ".join(words[:count]), " ".join(words[count:])
        if len(dice) <= LONGEST_EXPRESSION and (not label or label[0].isalpha() or label[0] == "#"):
            with suppress(NotDice):
                parse(dice)
                return _checked(dice, label)
    parse(text.partition(" for ")[0])
    raise NotDice(text)


def _checked(dice: str, label: str) -> tuple[str, str]:
    if marked := re.match(r"for |# ?", label, re.I):
        return dice, label[marked.end() :]
    if edge := _EDGE.search(label):
        dice, label = f"{dice} {edge[0]}", " ".join(_EDGE.sub("", label, count=1).split())
        parse(dice)
    if found := _MODIFIER.match(label) or _NOTATION.search(label):
        raise Refused(
            f'"{shorten(found[0], 30)}" looks like dice notation, but cannot be read here. '
            f'Write a target as in 1d20+3>=12. For a label, put "for" before "{shorten(label, 30)}".'
        )
    return dice, label


def cautions(text: str, expression: Expression, label: str) -> list[str]:
    """What to tell the player along with a roll of `text`."""
    notes = []
    if counted := next((term for term in expression.terms if term.comparison), None):
        note = f"This counts the dice that show {counted.comparison}."
        if not expression.target and (last := re.fullmatch(r"([^<>=]+?) ?((?:[<>]=?|=) ?\d+)", text)):
            note += f" To compare the total, roll ({last[1]}){last[2]}."
            if last[1].endswith("!") and counted.kept == counted.count:
                note += f" To explode on those faces, roll {last[1].rstrip('!')}e{last[2]}."
        notes.append(note)
    if found := _EDGE.search(label) or _NOTATION.search(label) or ADVANTAGE.fullmatch(label):
        notes.append(f'"{shorten(found[0], 30)}" is part of the label, and does not change the roll.')
    return notes
