"""English words with their parts of speech and their senses, cut down from WordNet."""

import gzip
from bisect import bisect_left
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from solo_arc.lexicon.activities import DATA

FILE = DATA / "thesaurus.txt.gz"
_CODE = 6


class Headword(NamedTuple):
    """What is known of a stem. `senses` weighs, up to 1, each sense that it has or is near to.

    `marks` holds `n`, `v`, `a` and `r` for noun, verb, adjective and adverb, `V` if it is mostly a verb, and
    `G` for a general verb of many senses. A noun's first sense may be a person (`p`, with `f` or `m`), a
    beast (`b`) or a solid object (`o`).
    """

    marks: str
    senses: Mapping[str, float]


class Thesaurus:
    """Sorted rows of a stem, its marks, and its senses, each five hex digits and a weight from 1 to 9."""

    def __init__(self, text: str) -> None:
        self._rows = text.splitlines()
        self.entry = lru_cache(maxsize=8192)(self._find)

    def _find(self, word_stem: str) -> Headword:
        at = bisect_left(self._rows, f"{word_stem} ")
        if at == len(self._rows) or not self._rows[at].startswith(f"{word_stem} "):
            return Headword("", {})
        _, marks, codes = self._rows[at].split(" ")
        senses = (codes[i : i + _CODE] for i in range(0, len(codes), _CODE))
        return Headword(marks, {sense[:-1]: int(sense[-1]) / 9 for sense in senses})


@cache
def thesaurus() -> Thesaurus:
    """The thesaurus, which is read when it is first wanted."""
    return Thesaurus(gzip.decompress(FILE.read_bytes()).decode())


def marks(word_stem: str) -> str:
    """A stem's marks, as `Headword` lists them. A name or a typo has none."""
    return thesaurus().entry(word_stem).marks
