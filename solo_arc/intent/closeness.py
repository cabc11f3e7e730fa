"""How close a typed line is in meaning to a passage: word by word, and as a whole."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from solo_arc.intent.spelling import is_slip
from solo_arc.lexicon.stems import plain_form, stem
from solo_arc.lexicon.thesaurus import Headword, marks, thesaurus
from solo_arc.lexicon.vectors import SIZE, Vector, unit, word_vectors
from solo_arc.lexicon.word_groups import like, words

MOST_TERMS = 40
TELLING = 13.0
"""A word whose vector is this long counts in full."""
SLIP, SYNONYM, SENSE, COMPOUND = 0.9, 0.8, 0.8, 0.55
"""What a typo, a listed synonym, a shared sense and a shared part are worth, where the same word is 1."""
UNRELATED, SYNONYMOUS = 0.14, 0.75
"""The cosines between which word vectors' evidence rises from nothing to full."""
_WORD = re.compile(r"[^\W\d_]{2,30}")
_CONTRACTED = re.compile(r"\w+n['’]t\b|['’](?:s|ll|re|ve|d|m)\b")


class Keyword(NamedTuple):
    """A word that carries meaning. `pair` is the stems of a two-word name or verb that it is part of."""

    text: str
    stem: str
    pair: str = ""


def plain_words(text: str) -> list[str]:
    """A passage's words in lower case, without their contractions."""
    return _WORD.findall(_CONTRACTED.sub("", text[:4000].casefold()))


def terms(texts: Sequence[str]) -> list[Keyword]:
    """The words that carry meaning, each once. Directions do; other small words do not."""
    pairs = {}
    for first, second in pairwise(texts):
        if first not in words("small") and marks(pair := f"{stem(first)}_{stem(second)}"):
            pairs[first] = pairs[second] = pair
    kept = (text for text in texts if text not in words("small") or text in words("direction"))
    return list({stem(text): Keyword(text, stem(text), pairs.get(text, "")) for text in kept}.values())


class WeightedTerms:
    """Some terms, with their vectors. `weights` says, up to 1, how much each tells."""

    def __init__(self, found: Iterable[Keyword]) -> None:
        self.terms = tuple(found)[:MOST_TERMS]
        rows = [word_vectors().of(plain_form(term.text)) for term in self.terms]
        vectors = np.array(rows, dtype=np.float32).reshape(-1, SIZE)
        self.weights: Vector = np.minimum(np.linalg.norm(vectors, axis=1) / TELLING, 1) ** 2
        self.units = unit(vectors)
        self.whole = unit(np.sqrt(self.weights) @ self.units)


@lru_cache(maxsize=1024)
def wording(text: str) -> WeightedTerms:
    return WeightedTerms(terms(plain_words(text)))


class Overlap(NamedTuple):
    """How a line and a passage meet. Shares are of the words' weight, from 0 to 1.

    `by_word` is how well each of the line's terms is met, `of_line` and `of_passage` are the shares of each
    that the other meets, and `cosine` compares them whole.
    """

    by_word: Vector
    of_line: float
    of_passage: float
    best: float
    cosine: float


def _trust(entry: Headword) -> float:
    """A verb of many senses shares one with almost anything."""
    return 0.8 if "G" in entry.marks else 1.0


class LineMatcher:
    """One line's terms, ready to be held against many passages."""

    def __init__(self, found: Iterable[Keyword]) -> None:
        self.wording = WeightedTerms(found)
        self.terms = self.wording.terms
        self._senses: dict[str, dict[int, float]] = {}
        for place, term in enumerate(self.terms):
            for key in filter(None, (term.stem, term.pair)):
                entry = thesaurus().entry(key)
                for sense, weight in entry.senses.items():
                    self._senses.setdefault(sense, {})[place] = weight * _trust(entry)
        self._synonyms = [like(term.stem) for term in self.terms]
        self._unknown = [not marks(term.stem) for term in self.terms]
        self._known: dict[Keyword, list[float]] = {}

    def _by_dictionary(self, other: Keyword) -> list[float]:
        if other not in self._known:
            found = self._known[other] = [self._by_spelling(i, other) for i in range(len(self.terms))]
            for key in filter(None, (other.stem, other.pair)):
                entry = thesaurus().entry(key)
                for sense in entry.senses.keys() & self._senses.keys():
                    for place, weight in self._senses[sense].items():
                        shared = weight * entry.senses[sense] * _trust(entry)
                        found[place] = max(found[place], SENSE * shared * (shared > 0.3))
        return self._known[other]

    def _by_spelling(self, place: int, other: Keyword) -> float:
        mine, theirs = self.terms[place].stem, other.stem
        if mine == theirs:
            return 1.0
        if theirs in self._synonyms[place]:
            return SYNONYM
        if self._unknown[place] and mine[0] == theirs[0] and is_slip(self.terms[place].text, other.text, 4):
            return SLIP
        if mine in theirs or theirs in mine:
            short, long = sorted((mine, theirs), key=len)
            return COMPOUND * (len(short) > 3 and (long.startswith(short) or long.endswith(short)))
        return 0.0

    def overlap(self, passage: WeightedTerms) -> Overlap:
        line = self.wording
        if not (line.terms and passage.terms):
            return Overlap(np.zeros(len(line.terms), dtype=np.float32), 0.0, 0.0, 0.0, 0.0)
        listed = np.array([self._by_dictionary(term) for term in passage.terms], dtype=np.float32)
        near = np.clip((passage.units @ line.units.T - UNRELATED) / (SYNONYMOUS - UNRELATED), 0, 0.9)
        table = np.maximum(listed, near) + 0.5 * np.minimum(listed, near) * (1 - np.maximum(listed, near))
        by_word = table.max(axis=0)
        return Overlap(
            by_word,
            share(by_word, line.weights),
            share(table.max(axis=1), passage.weights),
            float((by_word * np.sqrt(line.weights)).max()),
            float(line.whole @ passage.whole),
        )

    def against(self, text: str) -> Overlap:
        return self.overlap(wording(text))


def share(values: Vector, weights: Vector) -> float:
    """The weighted mean, or 0 of nothing."""
    return float(values @ weights) / max(float(weights.sum()), 1e-6)
