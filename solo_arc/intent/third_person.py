"""Some players write of their hero as "she" or by name. Such a line is read as if it said "I"."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from solo_arc.lexicon.stems import plain_form, stem
from solo_arc.lexicon.word_groups import stems, words

_OWN = {"he": ("his",), "she": ("her",)}
_ANYONES = ("his", "her", "their")


class Names(NamedTuple):
    """The words of the hero's name, and of the names on the screen, in lower case."""

    hero: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()


NOBODY = Names()
MayName = Callable[[str, str, str], bool]
"""Whether the first of a line's three opening words may be a name that we have not been told."""


def in_first_person(tokens: list[str], may_name: MayName, names: Names) -> list[str]:
    """A line that has an "I", or asks something, is about someone else, and is left as it is.

    Another's name is given a "the", which marks its clause as not the hero's.
    """
    if _after_name(tokens, names.others - names.hero):
        return ["the", *tokens]
    narration = tokens[: tokens.index('"')] if '"' in tokens else tokens
    if any(token in ("i", "we", "me", "us", "my", "you", "?") for token in narration):
        return tokens
    if not (start := _after_name(tokens, names.hero) or _after_subject(tokens, may_name)):
        return tokens
    own = _OWN.get(tokens[0], _ANYONES)
    retold = ["i"]
    for token, following in zip(tokens[start:], [*tokens[start + 1 :], "."], strict=True):
        if token in own and following.isalpha() and following not in words("small"):
            retold.append("my")
        else:
            retold.append("myself" if token in ("himself", "herself", "themselves") else token)
    return retold


def _after_name(tokens: list[str], name: frozenset[str]) -> int:
    """Where the verb starts, if words of this name open the line. Otherwise 0."""
    start = len(list(takewhile(name.__contains__, tokens)))
    return start if _opens_with_verb(tokens[start:]) else 0


def _after_subject(tokens: list[str], may_name: MayName) -> int:
    """Where the verb starts, if a subject who may be the hero opens the line. Otherwise 0."""
    first, second, third = (*tokens, "", "", "")[:3]
    if first in ("he", "she", "they"):
        states = second in ("is", "are", "was", "were", "has", "have") and third not in ("trying", "going")
        return 0 if states else 1
    if first in ("the", "our") and stem(second) in stems("adventurer") and _is_inflected(third):
        return 2
    return int(first.isalpha() and _opens_with_verb(tokens[1:]) and may_name(first, second, third))


def _opens_with_verb(tokens: list[str]) -> bool:
    first, second = (*tokens, "", "")[:2]
    return _is_inflected(first) or (first.endswith("ly") and _is_inflected(second))


def _is_inflected(token: str) -> bool:
    ends = token.endswith(("s", "ed")) or plain_form(token) != token
    return ends and stem(token) != token and token not in words("small")
