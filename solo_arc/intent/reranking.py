"""A second look at a line's candidates: a small network over their signs and the sentence encoder's view.

A sum of signs cannot say "the verb *and* its object", and words compared one by one miss what a sentence
means.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from solo_arc.intent.evidence import Evidence
from solo_arc.lexicon.sentence_encoder import Encoding, sentence_encoder
from solo_arc.lexicon.vectors import Vector
from solo_arc.lexicon.word_pieces import WordPieces

NETWORK = Path(__file__).with_name("reranker.npz")
OPTION, SUBJECT, GOAL, MUSING = ROLES = range(4)
MOST_READ = 4
"""How many options and subjects the encoder reads for one line. It bounds the time that a line takes."""
LINE_PIECES = 32
PASSAGE_PIECES = {OPTION: 22, SUBJECT: 28, GOAL: 10}
OPENING = 7
"""The pieces at the start of a passage that are taken for its name."""
MATCHES = 5
"""How many figures `_match` gives."""


class Contest(NamedTuple):
    """What the network is given for one line. Each other field has a row for each of the `places`.

    `places` are those of the candidates that are reranked. A passage that is not read has no pieces.
    """

    line: tuple[int, ...]
    places: list[int]
    roles: list[int]
    signs: Vector
    passages: list[tuple[int, ...]]


def contest(
    text: str,
    evidence: Sequence[Evidence],
    log_odds: Sequence[float],
    names: Sequence[str],
    pieces: WordPieces,
) -> Contest:
    """`log_odds` are by the fitted weights alone, and `names` are the options' signs in the
    network's order.
    """
    roles = {at: _role(each) for at, each in enumerate(evidence) if each.passage is not None}
    read = {*_worth_reading(evidence, log_odds, roles), *(at for at, role in roles.items() if role == GOAL)}
    best = max((log_odds[at] for at, role in roles.items() if role == SUBJECT), default=0.0)
    signs = [
        [
            *(evidence[at].signs.get(name, 0.0) * (role == OPTION) for name in names),
            *(role == each for each in ROLES),
            at in read,
            *np.tanh([log_odds[at] / 4, best / 4, (log_odds[at] - best) / 4 * (role == SUBJECT)]),
        ]
        for at, role in roles.items()
    ]
    passages = [
        pieces.of(evidence[at].passage or "", PASSAGE_PIECES[role]) if at in read else ()
        for at, role in roles.items()
    ]
    return Contest(pieces.of(text, LINE_PIECES), [*roles], [*roles.values()], np.array(signs, "f"), passages)


def _role(evidence: Evidence) -> int:
    return {"option": OPTION, "goal": GOAL, "musing": MUSING}.get(evidence.candidate.kind, SUBJECT)


def _worth_reading(
    evidence: Sequence[Evidence], log_odds: Sequence[float], roles: Mapping[int, int]
) -> list[int]:
    """The likeliest options and the likeliest subjects, by turns."""

    def likeness(at: int) -> float:
        signs = evidence[at].signs
        return signs["line_met_widely"] + signs["option_cosine"] + signs["same_deed"] / 2 + log_odds[at] / 8

    options = sorted((at for at, role in roles.items() if role == OPTION), key=likeness, reverse=True)
    subjects = sorted((at for at, role in roles.items() if role == SUBJECT), key=lambda at: -log_odds[at])
    turns = sorted([*enumerate(subjects), *enumerate(options)], key=lambda turn: turn[0])
    return [at for _, at in turns[:MOST_READ]]


def _match(line: Encoding, passage: Encoding) -> list[float]:
    """How alike they are whole, and how well the pieces of each are met by the other's."""
    table = line.pieces @ passage.pieces.T
    of_line, of_passage = table.max(axis=1), table.max(axis=0)
    whole = float(line.whole @ passage.whole)
    return [
        whole,
        of_line @ line.shares,
        of_passage @ passage.shares,
        of_line.min(),
        of_passage[:OPENING].mean(),
    ]


def _leads(matches: Vector, roles: Sequence[int]) -> Vector:
    """By how much each beats the best other of its role, and how good the best option and subject are."""
    role, likeness = np.array(roles), matches[:, :2]
    rivals = (role[:, None] == role) & ~np.eye(len(role), dtype=bool)
    lead = likeness - (rivals[:, :, None] * likeness).max(axis=1, initial=0)
    best = [likeness[role == each].max(axis=0, initial=0) for each in (OPTION, SUBJECT)]
    return np.hstack([lead, np.tile(np.concatenate(best), (len(role), 1))])


class Reranker(NamedTuple):
    """`gist` makes a few figures of the line's own vector.

    `outward` and `direct` have a row for each role.
    """

    names: Sequence[str]
    gist: Vector
    inward: Vector
    outward: Vector
    direct: Vector

    def log_odds(self, text: str, evidence: Sequence[Evidence], weights: Mapping[str, float]) -> list[float]:
        """For each candidate, its log-odds by the weights, with what the network adds to them."""
        found = [each.log_odds(weights) for each in evidence]
        encoder = sentence_encoder()
        given = contest(text, evidence, found, self.names, encoder.pieces)
        if not given.places:
            return found
        line, *read = encoder.encode([given.line, *filter(None, given.passages)])
        matches = np.array(
            [_match(line, read.pop(0)) if each else [0.0] * MATCHES for each in given.passages]
        )
        gist = np.tile(self.gist @ line.whole, (len(matches), 1))
        inputs = np.hstack([given.signs, matches, _leads(matches, given.roles), gist])
        hidden = np.tanh(inputs @ self.inward)
        added = (hidden * self.outward[given.roles]).sum(axis=1) + (inputs * self.direct[given.roles]).sum(
            axis=1
        )
        for at, more in zip(given.places, added.tolist(), strict=True):
            found[at] += more
        return found


@cache
def fitted_reranker() -> Reranker:
    """The network that `benchmarks/fit_ranker.py` wrote."""
    with np.load(NETWORK) as file:
        return Reranker(file["names"].tolist(), *(file[name] for name in Reranker._fields[1:]))
