"""Some players write of their hero as "she" or by name. Such a line is read as if it said "I"."""

from collections.abc import Callable

from solo_arc.lexicon.groups import stems, words
from solo_arc.lexicon.stems import plain_form, stem

_OWN = {"he": ("his",), "she": ("her",)}
_ANYONES = ("his", "her", "their")


def in_first_person(tokens: list[str], is_known: Callable[[str], bool]) -> list[str]:
    """A line that has an "I", or asks something, is about someone else, and is left as it is."""
    narration = tokens[: tokens.index('"')] if '"' in tokens else tokens
    if any(token in ("i", "we", "me", "us", "my", "you", "?") for token in narration):
        return tokens
    if not (start := _after_subject(tokens, is_known)):
        return tokens
    own = _OWN.get(tokens[0], _ANYONES)
    retold = ["i"]
    for token, following in zip(tokens[start:], [*tokens[start + 1 :], "."], strict=True):
        if token in own and following.isalpha() and following not in words("small"):
            retold.append("my")
        else:
            retold.append("myself" if token in ("himself", "herself", "themselves") else token)
    return retold


def _after_subject(tokens: list[str], is_known: Callable[[str], bool]) -> int:
    """Where the verb starts, if a subject who may be the hero opens the line. Otherwise 0."""
    first, second, third = (*tokens, "", "", "")[:3]
    if first in ("he", "she", "they"):
        states = second in ("is", "are", "was", "were", "has", "have") and third not in ("trying", "going")
        return 0 if states else 1
    if first in ("the", "our") and stem(second) in stems("adventurer") and _is_inflected(third):
        return 2
    named = first.isalpha() and not is_known(first)
    return int(named and (_is_inflected(second) or (second.endswith("ly") and _is_inflected(third))))


def _is_inflected(token: str) -> bool:
    ends = token.endswith(("s", "ed")) or plain_form(token) != token
    return ends and stem(token) != token and token not in words("small")
