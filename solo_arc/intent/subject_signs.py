"""How well a line's words meet one person, thing, topic or clue."""

import re
from collections.abc import Sequence

import numpy as np

from solo_arc.intent.closeness import plain_words, share
from solo_arc.intent.evidence import LineInScene
from solo_arc.intent.referents import Referent, around, name_stems
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks

NAMED = 0.6
"""How well a name must be met for its bearer to be taken, shown or used."""
_SELF = frozenset({"himself", "herself", "themselves", "itself", "yourself"})
_UNSAID = frozenset({"the", "an", "about", "ask", "me", "tell"})


def _all_words(text: str) -> frozenset[str]:
    """Small words too: "what should I do?" has no other."""
    return frozenset(stem(each) for each in plain_words(text) if each not in _UNSAID)


def best_named(line: LineInScene, referents: Sequence[Referent]) -> Referent | None:
    """Of these, the one that the line names or stands for, if any."""
    signs = SubjectSigns(line)
    return max(filter(signs.named, referents), key=signs.named, default=None)


class SubjectSigns:
    """What is worked out once for a line, and then held against each subject."""

    def __init__(self, line: LineInScene) -> None:
        self._line = line
        meant = {word.text: line.stage.meant_by(word) for word in line.about}
        self._spoken_to = next((meant.pop(text) for text in ("you", "your") if text in meant), None)
        self._described = meant
        self._meant = {each.id for each in meant.values() if each}
        owners = {stem(name.casefold()) for name in re.findall(r"(\w+)['’]s \w", line.said.text)}
        verbs = {word.stem for word in line.about if "V" in marks(word.stem) and not word.noun}
        worth = [0.3 if t.stem in owners else 0.6 if t.stem in verbs else 1 for t in line.subject.terms]
        self._on_screen = line.subject.against(line.situation.scene).by_word
        self._worth = np.array(worth, dtype=np.float32)
        self._weights = line.subject.wording.weights * self._worth
        self._said = _all_words(" ".join(word.text for word in line.about))
        self._of_you = line.said.has("you", "your", "yourself") or (
            bool(line.addressee) and line.said.has("he", "she", "his", *_SELF)
        )

    def named(self, subject: Referent) -> float:
        """How surely the line names it or stands for it, or 0 if that is in doubt."""
        met = self._line.subject.against(" ".join(subject.names))
        by_name = float(met.by_word.max(initial=0))
        stood_for = NAMED * (subject.id in self._meant)
        return by_name + 0.1 * met.of_passage if by_name >= NAMED else stood_for

    def of_clue(self, text: str) -> dict[str, float]:
        """A clue has no name to say, so it is told by saying enough of it."""
        line, said = self._line, self._line.said
        met = line.subject.against(text)
        vague = not line.subject.terms or said.has("truth", "everything", "know", "found", "learned")
        return {
            "clue": 1.0,
            "clue_of_line": met.of_line,
            "clue_amount": min(float((met.by_word**2) @ line.subject.wording.weights), 3),
            "clue_met": met.of_passage,
            "clue_cosine": met.cosine,
            "clue_told": float(said.form == "say" and said.mood != "question"),
            "clue_vague": float(vague and said.has("tell")),
            "other_than_telling": float(said.mood == "question"),
        }

    def of(self, subject: Referent, handled: bool = False) -> dict[str, float]:
        line, matcher, said = self._line, self._line.subject, self._line.said
        names = [matcher.against(name) for name in subject.names]
        described = np.array([self._described.get(t.text) is subject for t in matcher.terms], np.float32)
        name = np.max([described, *(each.by_word for each in names)], axis=0)
        text = matcher.against(subject.text)
        nearby = matcher.against(around(name_stems(subject.names[0]), line.situation.scene))
        wide = np.maximum(name, 0.8 * np.maximum(text.by_word, nearby.by_word))
        meant, bare = subject.id in self._meant, not matcher.terms
        addressed = subject is (line.addressee or self._spoken_to)
        own, looks = np.maximum(name, text.by_word), said.form in ("look", "name") and not bare
        own_story = subject.id in _SELF or (addressed and subject.kind == "topic")
        alone = bare and (meant or addressed or (own_story and self._of_you and said.has("who")))
        worded = (each for each in map(_all_words, subject.names) if len(each) > 1)
        return {
            "subject": 1.0,
            "name_said": max(float((name**2 * self._worth).max(initial=0)), alone),
            "same_wording": max((len(e & self._said) / len(e | self._said) for e in worded), default=0) ** 2,
            "sole_source": float(not line.situation.people and said.form in ("ask", "look")),
            "own_story": float(own_story and self._of_you),
            "other_words": min(3, float((1 - wide) @ self._weights)),
            "name_met": max(*(each.of_passage for each in names), alone),
            "name_cosine": max(*(each.cosine for each in names), alone),
            "line_met_by_name": max(share(name, self._weights), alone),
            "line_met_by_text": max(share(wide, self._weights), alone),
            "text_word": text.best,
            "text_cosine": text.cosine,
            "nearby_word": nearby.best,
            "nearby_cosine": nearby.cosine,
            "other_mention": float(((self._on_screen > 0.95) * (1 - own)).min(initial=1) * looks),
            "other_subject": float(not (meant or alone)) * (1 - float(wide.max(initial=0))),
            "stood_for": float(meant),
            "spoken_to": float(addressed),
            "who": float(said.has("who", "man", "woman", "he", "she", "you") and subject.animate),
            "only_says": float(said.form in ("say", "greet") and not handled),
            "only_names": float(said.form == "name"),
        }
