"""The drift of loose talk: which broad skills its words point to, whatever its grammar."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from solo_arc.lexicon.activities import DATA, entries
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import stems, words

TELLING, LEANING = 1.0, 0.3
QUESTION, SPEECH, CLAIM, DEED = "?", '"', "=", "!"


def _keys(cue: str) -> Iterable[str]:
    return stems(cue[1:]) if cue[0] == "@" else ["_".join(map(stem, cue.split("_")))]


@cache
def _table() -> tuple[dict[str, float], dict[str, dict[str, float]]]:
    shares: dict[str, float] = {}
    cues: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for heading, body in entries(DATA / "cues.txt"):
        skill, often = heading.split(" | ")
        shares[skill] = int(often) / 10
        for listed, weight in zip(body.replace(",", " ").split(";"), (TELLING, LEANING), strict=True):
            for key in (key for cue in listed.split() for key in _keys(cue)):
                cues[key].setdefault(skill, weight)
    return shares, cues


@cache
def _idioms() -> frozenset[str]:
    """Pairs whose first word has lost its own sense: "see if" is not about seeing."""
    return frozenset(key for pair in words("idiom") for key in _keys(pair))


def usualness() -> dict[str, float]:
    """How often each broad skill is called for, up to 1."""
    return _table()[0]


def spoken_skills() -> list[str]:
    return list(_table()[1][SPEECH])


def drift(said: Sequence[str], mark: str) -> dict[str, float]:
    """Each broad skill's evidence in these stems. A cue counts once, and less where skills share it."""
    found = dict.fromkeys(usualness(), 0.0)
    pairs = list(map("_".join, pairwise(said)))
    idle = {word for pair in pairs if pair in _idioms() for word in pair.split("_")[:1]}
    for key in dict.fromkeys([*(word for word in said if word not in idle), *pairs, mark]):
        pointed = _table()[1].get(key, {})
        for skill, weight in pointed.items():
            found[skill] += weight * (0.7 + 0.4 * usualness()[skill]) / len(pointed) ** 0.25
    return found
