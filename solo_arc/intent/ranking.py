"""Weighing everything that the scene affords against one line, and saying how sure the best is."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from solo_arc.intent.candidates import Candidate, Confidence
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.option_evidence import option_evidence
from solo_arc.intent.phrase_scoring import PhraseScorer
from solo_arc.intent.subject_evidence import subject_evidence
from solo_arc.intent.unwritten import unwritten

MOST_CANDIDATES = 6
FAINT = 0.01
"""A later candidate with a lower score is left out."""
CAUTION = 0.5
"""What every option's log-odds lose, since taking the wrong one costs more than missing the right one."""
RIVAL = 0.35
"""A runner-up with this share of the best's score makes the reading close."""
SURE_OPTION = 0.7
_UNANSWERED = ("everyday", "musing")
_TURNS = ("option", "take", "tell", "show", "goal", "skill", "attack", "manoeuvre", "flee", "surrender")


def gather(line: LineInScene, scales: PhraseScorer) -> list[Evidence]:
    """The evidence for every candidate."""
    return [*option_evidence(line, scales), *subject_evidence(line), *unwritten(line)]


def ranked(evidence: Sequence[Evidence], weights: Mapping[str, float]) -> tuple[Candidate, ...]:
    """The candidates best first, each scored by its share of the odds."""
    logs = [each.log_odds(weights) - CAUTION * (each.candidate.kind == "option") for each in evidence]
    top = max(logs)
    odds = [math.exp(each - top) for each in logs]
    order = sorted(range(len(odds)), key=lambda i: -odds[i])[:MOST_CANDIDATES]
    first, *rest = (replace(evidence[i].candidate, score=odds[i] / sum(odds)) for i in order)
    return (first, *(each for each in rest if each.score >= FAINT))


def confidence(candidates: Sequence[Candidate]) -> Confidence:
    """Two free answers are not worth a question unless an author wrote both."""
    best, *rest = candidates
    if best.kind == "option" and best.score < SURE_OPTION:
        return "close"
    for other in rest:
        matters = best.kind in _TURNS or other.kind in _TURNS or (best.input and other.input)
        if matters and other.score >= RIVAL * best.score:
            return "close"
    return "none" if best.kind in _UNANSWERED else "sure"
