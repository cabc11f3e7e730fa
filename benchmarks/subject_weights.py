"""Fitting the weights of the signs that a line means a topic, a person, a thing or a clue."""

from collections.abc import Sequence

import numpy as np
from labelled_lines import Case, meets

from solo_arc.intent.evidence import Evidence

SHRINKAGE = 1.0
EXPECTED = 0.7
"""The size of weight that shrinkage pulls towards."""
AGAINST = ("other_", "only_says")
"""Signs that can only count against a subject. But for the base rate, the rest only count for it."""

Gathered = Sequence[tuple[Case, list[Evidence]]]


def fit_subjects(lines: Gathered) -> dict[str, float]:
    """Softmax regression over each line's candidates, with shrinkage, and each weight held to its sign."""
    plain = [
        (c, [e for e in found if e.candidate.kind != "option"]) for c, found in lines if c.group != "option"
    ]
    usable = [
        (case, found)
        for case, found in plain
        if len(found) > 1 and any(_accepts(case, each) for each in found)
    ]
    flat = [(n, case, each) for n, (case, found) in enumerate(usable) for each in found]
    names = sorted({name for _, _, each in flat for name in each.signs})
    signs = np.array([[each.signs.get(name, 0.0) for name in names] for _, _, each in flat])
    line, prior = np.array([n for n, _, _ in flat]), np.array([each.prior for _, _, each in flat])
    good = np.array([_accepts(case, each) for _, case, each in flat])
    free = np.array([name in ("subject", "clue") for name in names])
    direction = np.array([-1 if name.startswith(AGAINST) else 1 for name in names])
    weights = speed = np.zeros(len(names))
    for _ in range(900):
        odds = np.exp(signs @ weights + prior)
        pull = good * odds / np.bincount(line, good * odds)[line] - odds / np.bincount(line, odds)[line]
        speed = 0.95 * speed + (pull @ signs - SHRINKAGE * (weights - EXPECTED * direction) * ~free) / len(
            usable
        )
        weights = weights + 0.5 * speed
        weights = np.where(free | (weights * direction > 0), weights, 0)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def _accepts(case: Case, evidence: Evidence) -> bool:
    """A topic does no harm to a line that wanted nothing in particular."""
    if case.group == "topic":
        return meets(case, evidence.candidate)
    return case.group == "musing" or not evidence.candidate.input
