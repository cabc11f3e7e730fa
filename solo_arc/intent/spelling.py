"""Mending typos. With no dictionary at hand, only the slips that seldom make another word are mended."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable

from solo_arc.lexicon.stems import stem

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEAR_KEYS = {row[i : i + 2] for row in _ROWS for i in range(len(row) - 1)} | {"cs", "ck", "sz"}
_VOWELS = "aeiouy"
_SOUNDS = (
    ("ph", "f"),
    ("st(?=en|le)", "s"),
    ("[ct]i(?=[aeo])", "si"),
    ("s?c(?=[eiy])|z", "s"),
    ("ck?", "k"),
    ("(?<=[gs])[uw](?=[aei])", ""),
    (r"(.)\1", r"\1"),
    ("e[aei]|ie|y", "e"),
)
_USUAL = (
    "climb",
    "sneak",
    "search",
    "attack",
    "listen",
    "swim",
    "jump",
    "shoot",
    "track",
    "pick",
    "look",
    "open",
    "dodge",
)
"""Verbs so often typed that even a short word one slip away is taken for them."""


def is_slip(typed: str, meant: str, shortest: int = 5) -> bool:
    """Whether one slip of the fingers turns `meant` into `typed`."""
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    at = min(len(typed), len(meant)) if at is None else at
    if len(typed) < len(meant):
        cut_short = at == len(typed) and shortest > 3
        return len(typed) >= shortest and not cut_short and typed[at:] == meant[at + 1 :]
    if len(typed) > len(meant):
        doubled = typed[at] == typed[at - 1]
        return typed[at + 1 :] == meant[at:] and (doubled or (len(meant) > shortest and at < len(meant)))
    if typed[at + 1 :] != meant[at + 1 :]:
        return typed[at : at + 2] == meant[at : at + 2][::-1] and typed[at + 2 :] == meant[at + 2 :]
    pair = typed[at] + meant[at]
    near = pair in _NEAR_KEYS or pair[::-1] in _NEAR_KEYS or not pair.strip(_VOWELS)
    return near and len(typed) > shortest


def _sound(word: str) -> str:
    for written, heard in _SOUNDS:
        word = re.sub(written, heard, word)
    return word


class Speller:
    def __init__(self, vocabulary: Iterable[str], verbs: Container[str]) -> None:
        self._verbs = verbs
        self.known = frozenset(vocabulary)
        self._by_shape: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        for word in sorted(self.known):
            self._by_shape[word[:1], len(word)].append(word)

    def respell(self, word: str, verb: bool, local: Container[str] = ()) -> str:
        """The word that was meant. `local` holds the stems of the scene, which are never typos."""
        typed = stem(word)
        if len(word) < 3 or typed in self.known or typed in local:
            return word
        for at in range(len(word) - 1):
            swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            if (len(word) > 3 or swapped in ("the", "and")) and (
                stem(swapped) in self.known or stem(swapped) in local
            ):
                return swapped
        if verb and (
            usual := next((w for w in _USUAL if is_slip(typed, w, 4 if len(typed) > len(w) else 3)), None)
        ):
            return usual
        shortest = 4 if verb else 5
        for form in dict.fromkeys((typed, word)):
            for length in (len(form) + 1, len(form), len(form) - 1):
                for meant in self._by_shape.get((form[0], length), ()):
                    if is_slip(form, meant, shortest) and (not verb or meant in self._verbs):
                        return meant
        return (verb and len(word) > 5 and self._by_ear(typed)) or word

    def _by_ear(self, typed: str) -> str | None:
        """A long verb spelled as it sounds: "decifer", "negociate", "thretten"."""
        near = (w for n in range(-1, 2) for w in self._by_shape.get((typed[0], len(typed) + n), ()))
        return next((w for w in near if w in self._verbs and _sound(w) == _sound(typed)), None)
