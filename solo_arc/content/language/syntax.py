"""Parsing an expression. Python's parser gives it its shape, and nothing is ever run."""

import ast
import re
from collections.abc import Container

from solo_arc.content.language import effect_dice
from solo_arc.text import IN_A_WORD

_TOKEN = rf""""[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[^\W\d][{IN_A_WORD}]*(?:-[{IN_A_WORD}]+)*|#"""
_WORD = re.compile(_TOKEN)
_WORD_OR_DICE = re.compile(f"{effect_dice.WRITTEN}|{_TOKEN}")
_DICE = re.compile(effect_dice.WRITTEN)
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def is_quoted(word: str) -> bool:
    return word.startswith(('"', "'", "“", "‘"))


def is_dice(word: str) -> bool:
    return bool(_DICE.fullmatch(word))


def parse(source: str, words: dict[str, str], names: Container[str], dice: bool) -> ast.expr:
    """The tree of an expression. Raises one of UNREADABLE.

    Names, text and any `dice` are parsed as stand-ins, which are added to `words`. So `pass` is a variable,
    a backslash is a sign, and a hyphen is a minus unless the whole word is one of the `names`.
    """
    pattern = _WORD_OR_DICE if dice else _WORD

    def masked(token: re.Match[str]) -> str:
        word = token[0]
        if word == "#":
            raise ValueError
        if "-" in word and not is_quoted(word) and word not in names:
            return "-".join(pattern.sub(masked, part) for part in word.split("-"))
        if word.lower() in ("and", "or", "not") and word not in names:
            return f" {word.lower()} "
        words[stand_in := f"_{len(words)}"] = word
        return f" {stand_in} "

    return ast.parse(" ".join(pattern.sub(masked, source).split()), mode="eval").body
