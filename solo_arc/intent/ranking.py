"""Weighing everything that the scene affords against one line, and saying how sure the best is."""

import math
from collections.abc import Sequence
from dataclasses import replace

from solo_arc.intent.candidates import Candidate, Confidence
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.option_evidence import option_evidence
from solo_arc.intent.phrase_scoring import PhraseScorer
from solo_arc.intent.subject_evidence import subject_evidence
from solo_arc.intent.unwritten import unwritten

MOST_CANDIDATES = 6
FAINT = 0.01
"""A later candidate with a lower score is left out, but for the one that is left if nothing written fits."""
CAUTION = 2.5
"""The odds that an option needs to come first: taking the wrong one costs more than missing the right one."""
LEANING = 1.0
"""The log-odds given to a topic that is asked about, with nobody to shrug: a near answer beats none."""
RIVAL = 0.35
"""A runner-up with this share of the best's score makes the reading close."""
RIVAL_OPTION = 0.15
"""An option needs less, since `CAUTION` has already held it back."""
_UNANSWERED = ("everyday", "musing")
_TURNS = ("option", "take", "tell", "show", "goal", "skill", "attack", "manoeuvre", "flee", "surrender")


def gather(line: LineInScene, scales: PhraseScorer) -> list[Evidence]:
    """The evidence for every candidate."""
    return [*option_evidence(line, scales), *subject_evidence(line), *unwritten(line)]


def ranked(evidence: Sequence[Evidence], log_odds: Sequence[float]) -> tuple[Candidate, ...]:
    """The candidates best first, each scored by its share of the odds."""
    leaning = (LEANING * each.leans for each in evidence)
    odds = _cautious([math.exp(one + other) for one, other in zip(log_odds, leaning, strict=True)], evidence)
    order = sorted(range(len(odds)), key=lambda i: -odds[i])
    plain = next(
        i for i in order if not evidence[i].candidate.input and evidence[i].candidate.kind != "look_item"
    )
    kept = [i for i in order[:MOST_CANDIDATES] if i in (order[0], plain) or odds[i] >= FAINT * sum(odds)]
    kept = kept if plain in kept else [*kept[: MOST_CANDIDATES - 1], plain]
    return tuple(replace(evidence[i].candidate, score=odds[i] / sum(odds)) for i in kept)


def _cautious(odds: Sequence[float], evidence: Sequence[Evidence]) -> list[float]:
    """An option comes first only by outweighing all the other candidates together, with some to spare."""
    is_option = [each.candidate.kind == "option" for each in evidence]
    rival = max(each for each, option in zip(odds, is_option, strict=True) if not option)
    others = [sum(odds[:place]) + sum(odds[place + 1 :]) for place in range(len(odds))]
    return [
        rival * each / (CAUTION * rest) if option else each
        for each, rest, option in zip(odds, others, is_option, strict=True)
    ]


def confidence(candidates: Sequence[Candidate]) -> Confidence:
    """Two free answers are not worth a question unless an author wrote both."""
    best, *rest = candidates
    for other in rest:
        matters = best.kind in _TURNS or other.kind in _TURNS or (best.input and other.input)
        enough = RIVAL_OPTION if other.kind == "option" and not best.input else RIVAL
        if matters and other.score >= enough * best.score:
            return "close"
    return "none" if best.kind in _UNANSWERED else "sure"
