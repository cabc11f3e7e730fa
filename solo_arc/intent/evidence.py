"""A line set in its scene, and the evidence for a candidate: signs that are weighed into log-odds."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from solo_arc.intent.candidates import Candidate
from solo_arc.intent.closeness import LineMatcher, terms
from solo_arc.intent.reading import Reading, Situation
from solo_arc.intent.referents import Stage
from solo_arc.intent.sentence import Word
from solo_arc.intent.utterance import Utterance
from solo_arc.lexicon.word_groups import stems, words

WEIGHTS = Path(__file__).with_name("weights.json")
_PURPOSE = re.compile(r"\bso (that |i |we |he |she |they |it |the )|\b(until|in order to|as a distraction)\b")
_FRAMES = ("looking", "searching", "questioning", "addressing", "showing", "taking", "recalling", "saying")


@dataclass(frozen=True, slots=True)
class Evidence:
    """A candidate's log-odds are its `prior`, set by rule, plus its `signs` times their fitted weights.

    One with a `passage`, the words that the line is held against, is then reranked. Only the reranker
    weighs an option's signs.
    """

    candidate: Candidate
    signs: Mapping[str, float] = field(default_factory=dict)
    prior: float = 0.0
    passage: str | None = None
    leans: bool = False
    """It is worth a little more than its odds, which are fitted without this."""

    def log_odds(self, weights: Mapping[str, float]) -> float:
        if self.candidate.kind == "option":
            return self.prior
        return self.prior + sum(weights.get(name, 0.0) * value for name, value in self.signs.items())


@cache
def fitted_weights() -> Mapping[str, float]:
    """The weights that `benchmarks/fit_ranker.py` wrote."""
    found: dict[str, float] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return found


def _matcher(said: Iterable[Word]) -> LineMatcher:
    return LineMatcher(terms([word.text for word in said if word.text.isalpha()]))


class LineInScene:
    """A parsed line with all that it is read against.

    `whole` matches all its words. `subject` matches what it is about: `about`, the words that are left
    without its verb of looking or asking and without the one spoken to.
    """

    def __init__(self, said: Utterance, situation: Situation, stage: Stage, reading: Reading) -> None:
        self.said, self.situation, self.stage, self.reading = said, situation, stage, reading
        live = [word for word in said.sense.words if said.mood != "act" or not word.denied]
        meant = [word for word in live if word.text not in words("padding") | {"try", "trying", "let"}]
        self.whole = _matcher(word for word in live if word in meant or not word.meaningful)
        self.addressee, naming = stage.addressee(said.sense.words, said.verb, said.called)
        framing = [word for word in live[:5] if word is said.verb or word.text in ("look", "size", "peek")]
        framing = [word for word in framing if _frames(word)]
        if said.form == "recall" and said.mood == "question":
            framing = live[:4]
        self.about = [word for word in live if word not in naming and word not in framing]
        self.subject = _matcher(word for word in self.about if word.meaningful and word in meant)
        self.has_purpose = bool(situation.goal and _PURPOSE.search(said.plain))


def _frames(word: Word) -> bool:
    return word.text in ("tell", "size", "use") or any(word.stem in stems(group) for group in _FRAMES)
