"""The signs that a line looks at, asks about, tells, shows or takes something in the scene."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from solo_arc.intent.candidates import Candidate
from solo_arc.intent.closeness import share
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.reading import PersonHere
from solo_arc.intent.referents import MOST_OF_A_KIND, Referent, around, name_stems
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks
from solo_arc.lexicon.word_groups import stems

MOST_CLUES = 30
NAMED = 0.6
"""How well a name must be met for its bearer to be taken, shown or used."""
AUTHORED = 1.5
"""What a reaction gains when the line's verb is the very one that it answers."""
SECOND_BEST = -1.5
"""What a description loses where an answer was wanted, or an answer where nothing was asked."""


def subject_evidence(line: LineInScene) -> Iterator[Evidence]:
    """An act is never answered with a description, so each form of line has its own kinds of candidate."""
    said, signs = line.said, _SubjectSigns(line)
    form = said.form
    if said.mood in ("musing", "refusal"):
        yield from _descriptions(line, signs, 2 * SECOND_BEST)
        yield from _answers(line, signs, 2 * SECOND_BEST)
    elif form in ("look", "search", "name"):
        yield from _descriptions(line, signs, 0)
        if form == "name":
            yield from _answers(line, signs, SECOND_BEST)
    elif form in ("ask", "say", "greet", "recall"):
        yield from _descriptions(line, signs, SECOND_BEST * (3 if form == "recall" else 1))
        yield from _answers(line, signs, 0)
        yield from _clues(line, signs)
    if not said.idle or form == "ask":
        yield from _handlings(line, signs)


def _descriptions(line: LineInScene, signs: "_SubjectSigns", prior: float) -> Iterator[Evidence]:
    form = line.said.form
    spoken = form in ("say", "greet") or bool(line.addressee)
    takeable_only = {thing.id for thing in line.situation.things if not thing.look}
    for each in line.stage.referents:
        if each.kind == "topic":
            if form != "search" and not (each is line.addressee and form == "say"):
                candidate = Candidate("topic", input=f"topic:{each.id}", topic=each.id)
                mused = prior if line.said.mood in ("musing", "refusal") else 0
                found = signs.of(each)
                # To ask someone about a thing is not to ask about them.
                off_the_subject = (
                    each is line.addressee and line.said.has("about") and found["text_word"] < 0.5
                )
                if not (off_the_subject and line.subject.terms):
                    yield Evidence(candidate, found, mused)
        elif spoken and form != "look":
            continue
        elif each.kind == "item":
            owned = 1.0 if line.said.has("my") else -0.5
            yield Evidence(Candidate("look_item", item=each.id), signs.of(each), prior + owned)
        elif each.kind == "thing" and each.id not in takeable_only:
            # "The nail" that a key hangs on is near the key, and is not the key.
            found = signs.of(each)
            beside = 3 * SECOND_BEST * (found["other_mention"] > 0.7)
            yield Evidence(Candidate("look", input=f"look:{each.id}", thing=each.id), found, prior + beside)
        elif each.kind == "person" and each.text and form != "search" and not line.said.has("you", "your"):
            yield Evidence(Candidate("look", input=f"look:{each.id}", person=each.id), signs.of(each), prior)


def _listeners(line: LineInScene) -> Iterator[tuple[PersonHere, float]]:
    """The one addressed; or else everyone, with a lead for whoever was last spoken of."""
    people = {person.id: person for person in line.situation.people}
    if line.addressee and line.addressee.kind == "person":
        yield people[line.addressee.id], 0.0
    else:
        yield from ((people[each.id], -1.2 * bool(place)) for place, each in enumerate(line.stage.people))


def _answers(line: LineInScene, signs: "_SubjectSigns", prior: float) -> Iterator[Evidence]:
    for person, lead in _listeners(line):
        for name, text in list(person.topics.items())[:MOST_OF_A_KIND]:
            names = (name, *person.topic_also.get(name, ()))
            same = next((each for each in line.stage.referents if each.id == name), None)
            topic = Referent("topic", name, (*names, *(same.names if same else ())), text, "it")
            candidate = Candidate("ask", input=f"ask:{person.id}:{name}", person=person.id, topic=name)
            yield Evidence(candidate, signs.of(topic), prior + lead + 0.5 * AUTHORED)


def _clues(line: LineInScene, signs: "_SubjectSigns") -> Iterator[Evidence]:
    """A clue has no name to say, so it is told by saying enough of it."""
    form = line.said.form
    for clue, text in list(line.situation.clues.items())[-MOST_CLUES:]:
        met = line.subject.against(f"{text} {clue}")
        amount = float((met.by_word**2) @ line.subject.wording.weights)
        odds = 5 * met.of_line + 2.5 * min(amount, 3) + 3 * met.of_passage - 5.5
        if form == "recall" and met.best >= NAMED:
            odds = max(odds, 0) + AUTHORED
        if form == "recall" or (form == "ask" and not line.stage.people):
            yield Evidence(
                Candidate("recall", clue=clue), prior=odds + (AUTHORED if form == "recall" else -2)
            )
        for person, lead in _listeners(line) if form != "recall" else ():
            if clue in person.told:
                told = Candidate("tell", input=f"tell:{person.id}:{clue}", person=person.id, clue=clue)
                only = not line.subject.terms or line.said.has(
                    "truth", "everything", "know", "found", "learned"
                )
                vague = max(odds, 1.5) if only and line.said.has("tell") else odds
                yield Evidence(told, prior=vague + lead + (AUTHORED if form == "say" else SECOND_BEST))
            elif form == "say":
                yield Evidence(Candidate("talk", person=person.id, clue=clue), prior=min(odds, 1.5) + lead)


def _handlings(line: LineInScene, signs: "_SubjectSigns") -> Iterator[Evidence]:
    said = line.said
    steals = bool(said.verb and said.verb.stem in stems("stealing"))
    begs = said.plain.startswith(("can i have", "may i have")) or (said.form == "ask" and said.has("for"))
    takeable = {thing.id for thing in line.situation.things if thing.takeable}
    offers = said.form == "show" or (said.mood == "speech" and said.has("here", "this", "take", "look"))
    for each in line.stage.referents:
        if each.kind == "thing" and each.id in takeable and (said.form == "take" or steals or begs):
            if signs.named(each):
                taken = Candidate("take", input=f"take:{each.id}", thing=each.id)
                yield Evidence(taken, signs.of(each, handled=True), AUTHORED)
        elif each.kind == "item" and (offers or said.form == "use") and signs.named(each):
            for person, lead in _listeners(line):
                if each.id in person.shown and (offers or line.stage.person_in(line.about)):
                    shown = Candidate(
                        "show", input=f"show:{person.id}:{each.id}", person=person.id, item=each.id
                    )
                    yield Evidence(shown, signs.of(each, handled=True), AUTHORED + lead)


def best_named(line: LineInScene, referents: Sequence[Referent]) -> Referent | None:
    """Of these, the one that the line names or stands for, if any."""
    signs = _SubjectSigns(line)
    return max(filter(signs.named, referents), key=signs.named, default=None)


class _SubjectSigns:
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

    def named(self, subject: Referent) -> float:
        """How surely the line names it or stands for it, or 0 if that is in doubt."""
        met = self._line.subject.against(" ".join(subject.names))
        by_name = float(met.by_word.max(initial=0))
        stood_for = NAMED * (subject.id in self._meant)
        return by_name + 0.1 * met.of_passage if by_name >= NAMED else stood_for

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
        alone = bare and (meant or addressed)
        return {
            "subject": 1.0,
            "name_said": max(float((name**2 * self._worth).max(initial=0)), alone),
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
