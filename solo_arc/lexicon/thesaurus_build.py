"""Writes data/thesaurus.txt.gz from WordNet 3.0's database files. Run it again if `stems.stem` changes.

python -m solo_arc.lexicon.thesaurus_build /usr/share/wordnet
"""

import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import FILE

_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_BY_RANK = (9, 9, 8, 8, 7, 7, 6, 6)
"""The weight of each of a word's senses, commonest first. Later ones are left out."""
_LINKS = {"@": 0.68, "+": 0.8, "&": 0.75, "#p": 0.55, "$": 0.8, "*": 0.55}
"""What is left of a sense's weight in a broader, derived, similar, containing, grouped or entailed one."""
_BROAD = 60
"""A sense with this many narrower ones, such as "person", says little of any of them."""
_GENERAL = 6
_ANIMAL, _ARTIFACT, _PERSON = 5, 6, 18
_SOLID = (_ARTIFACT, 13, 17, 20, 21, 27)
_SEXES = {
    "f": re.compile(r"\b(woman|female|girl|wife|mother|sister|daughter)\b"),
    "m": re.compile(r"\b(man|male|boy|husband|father|brother|son)\b"),
}


class _Synset(NamedTuple):
    file: int
    lemmas: list[str]
    links: list[tuple[str, str]]
    gloss: str


def _rows(path: Path) -> Iterator[str]:
    return (row for row in path.read_text(encoding="utf-8").splitlines() if not row.startswith(" "))


def _synsets(folder: Path) -> Iterator[tuple[str, _Synset]]:
    for part, name in _PARTS.items():
        for row in _rows(folder / f"data.{name}"):
            head, _, gloss = row.partition(" | ")
            cells = head.split()
            end = 4 + 2 * int(cells[3], 16)
            starts = range(end + 1, end + 1 + 4 * int(cells[end]), 4)
            links = [(cells[i], cells[i + 2].replace("s", "a") + cells[i + 1]) for i in starts]
            lemmas = [lemma.partition("(")[0] for lemma in cells[4:end:2]]
            yield part + cells[0], _Synset(int(cells[1]), lemmas, links, gloss.partition(";")[0])


def _entries(folder: Path, synsets: dict[str, _Synset]) -> Iterator[tuple[str, str, list[str]]]:
    """Each common word or useful pair of words, with its part of speech and its senses."""
    for part, name in _PARTS.items():
        for lemma, *cells in map(str.split, _rows(folder / f"index.{name}")):
            senses = [part + offset for offset in cells[-int(cells[1]) :]]
            senses = [sense for sense in senses if lemma in synsets[sense].lemmas]
            if "_" in lemma and part != "v":
                senses = [s for s in senses if synsets[s].file in (_ARTIFACT, _PERSON, 10, 21)]
                senses = [s for s in senses if any(map(str.isalpha, synsets[s].lemmas))]
            if senses and re.fullmatch(r"[a-z]{2,14}(_[a-z]+)?", lemma):
                yield "_".join(map(stem, lemma.split("_"))), part, senses


def _noun_marks(first: _Synset) -> str:
    if first.file == _PERSON:
        opening = " ".join(first.gloss.split()[:4])
        return "p" + next((mark for mark, sign in _SEXES.items() if sign.search(opening)), "")
    return "b" if first.file == _ANIMAL else "o" if first.file in _SOLID else ""


def build(folder: Path) -> str:
    """The thesaurus as text, in the form that `thesaurus.Thesaurus` describes."""
    synsets = dict(_synsets(folder))
    narrower = Counter(to for synset in synsets.values() for link, to in synset.links if link == "@")
    uses: Counter[tuple[str, bool]] = Counter()
    for key, _, count in map(str.split, _rows(folder / "cntlist.rev")):
        uses[stem(key.partition("%")[0]), "%2" in key] += int(count)
    marks: defaultdict[str, str] = defaultdict(str)
    weights: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for word, part, senses in _entries(folder, synsets):
        marks[word] += part + (_noun_marks(synsets[senses[0]]) if part == "n" else "")
        marks[word] += "V" * (part == "v" and uses[word, True] > uses[word, False])
        marks[word] += "G" * (part == "v" and len(senses) >= _GENERAL)
        for sense, weight in zip(senses, _BY_RANK, strict=False):
            near = [(to, _LINKS[link]) for link, to in synsets[sense].links if link in _LINKS]
            for to, share in [(sense, 1.0), *(near if weight > 7 and "_" not in word else ())]:
                kept = round(weight * share * (0.6 if share < 1 and narrower[to] > _BROAD else 1))
                weights[word][to] = max(weights[word].get(to, 0), kept)
    holders = Counter(sense for senses in weights.values() for sense in senses)
    codes = {sense: f"{n:05x}" for n, sense in enumerate(sorted(s for s in holders if holders[s] > 1))}
    rows = (
        (word, sorted(set(marks[word])), [f"{codes[s]}{w}" for s, w in weights[word].items() if s in codes])
        for word in sorted(marks)
    )
    return "".join(f"{word} {''.join(signs)} {''.join(sorted(senses))}\n" for word, signs, senses in rows)


if __name__ == "__main__":
    FILE.write_bytes(gzip.compress(build(Path(sys.argv[1])).encode(), mtime=0))
