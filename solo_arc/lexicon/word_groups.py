"""Words that go together: named groups, words of like meaning, and kindred skills."""

from functools import cache

from solo_arc.lexicon.activities import DATA, entries
from solo_arc.lexicon.stems import stem


def _read(file: str) -> dict[str, list[str]]:
    return {heading: body.replace(",", " ").split() for heading, body in entries(DATA / file)}


@cache
def _groups() -> dict[str, list[str]]:
    return _read("words.txt")


@cache
def words(name: str) -> frozenset[str]:
    """A group's words as they are written. A group may take in another as @name."""
    return frozenset().union(*(words(w[1:]) if w[0] == "@" else (w,) for w in _groups().get(name, ())))


@cache
def stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, words(name)))


@cache
def synonyms() -> dict[str, frozenset[str]]:
    """For each stem, the stems that can stand for it, itself among them."""
    alike: dict[str, frozenset[str]] = {}
    for line in _read("synonyms.txt"):
        group = frozenset(map(stem, line.split()))
        for member in group:
            alike[member] = alike.get(member, group) | group
    return alike


@cache
def kindred() -> dict[str, list[str]]:
    """For a broad skill, those that are often called for in its place."""
    return {heading: body.split(", ") for heading, body in entries(DATA / "kindred.txt")}


def like(word_stem: str) -> frozenset[str]:
    return synonyms().get(word_stem) or frozenset((word_stem,))
