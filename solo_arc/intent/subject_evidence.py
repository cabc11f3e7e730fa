"""The signs that a line looks at, asks about, tells, shows or takes something in the scene."""

import re
from collections.abc import Iterator
from dataclasses import replace

from solo_arc.intent.candidates import Candidate
from solo_arc.intent.evidence import Evidence, LineInScene
from solo_arc.intent.reading import PersonHere
from solo_arc.intent.referents import MOST_OF_A_KIND, Referent
from solo_arc.intent.subject_signs import NAMED, SubjectSigns
from solo_arc.lexicon.word_groups import stems

MOST_CLUES = 30
UNRELATED = 0.75

AUTHORED = 1.5
"""What a reaction gains when the line's verb is the very one that it answers."""
SECOND_BEST = -1.5
"""What a description loses where an answer was wanted, or an answer where nothing was asked."""


_BEGGING = re.compile(r"(can|may|could) i (have|take|borrow)\b|(i )?ask (\w+ ){0,3}for\b")


def subject_evidence(line: LineInScene) -> Iterator[Evidence]:
    """An act is never answered with a description, so each form of line has its own kinds of candidate."""
    said, signs = line.said, SubjectSigns(line)
    form = said.form
    if said.mood in ("musing", "refusal"):
        prior = 0 if said.plain.startswith("what") else 2 * SECOND_BEST
        yield from _descriptions(line, signs, prior)
        yield from _answers(line, signs, prior)
    elif form in ("look", "search", "name"):
        yield from _descriptions(line, signs, 0)
        if form == "name":
            yield from _answers(line, signs, SECOND_BEST)
    elif form in ("ask", "say", "greet", "recall"):
        found = (
            *_descriptions(line, signs, SECOND_BEST * (3 if form == "recall" else 1)),
            *_answers(line, signs, 0),
        )
        # What the hero knows is settled by rule, and nothing may be reranked above it.
        yield from (replace(each, passage=None) if form == "recall" else each for each in found)
    if form == "recall" or (form == "ask" and not line.stage.people):
        yield from _recollections(line, signs)
    elif form == "say" or (len(line.subject.terms) > 2 and form not in ("look", "take", "show")):
        yield from _tellings(line, signs)
    if not said.idle or form in ("ask", "show"):
        yield from _handlings(line, signs)


def _descriptions(line: LineInScene, signs: SubjectSigns, prior: float) -> Iterator[Evidence]:
    form = line.said.form
    spoken = form in ("say", "greet") or bool(line.addressee)
    takeable_only = {thing.id for thing in line.situation.things if not thing.look}
    for each in line.stage.referents:
        if each.kind == "topic":
            if form != "search" and not (each is line.addressee and form == "say"):
                candidate = Candidate("topic", input=f"topic:{each.id}", topic=each.id)
                mused = prior if line.said.mood in ("musing", "refusal") else 0
                found = signs.of(each) | {"other_than_meant": float(bool(mused))}
                # To ask someone about a thing is not to ask about them.
                off_the_subject = (
                    each is line.addressee and line.said.has("about") and found["text_word"] < 0.5
                )
                if not (off_the_subject and line.subject.terms):
                    leans = form == "ask" and not line.stage.people
                    yield Evidence(candidate, found, mused, _passage(each), leans)
        elif spoken and form != "look" and not line.said.has("what", "this", "that"):
            continue
        elif each.kind == "item":
            owned = 1.0 if line.said.has("my") else -0.5
            yield Evidence(Candidate("look_item", item=each.id), signs.of(each), prior + owned)
        elif each.kind == "thing" and each.id not in takeable_only:
            # "The nail" that a key hangs on is near the key, and is not the key.
            found = signs.of(each) | {"other_than_looking": float(form not in ("look", "search", "name"))}
            beside = 3 * SECOND_BEST * (found["other_mention"] > 0.7)
            candidate = Candidate("look", input=f"look:{each.id}", thing=each.id)
            yield Evidence(candidate, found, prior + beside, _passage(each))
        elif each is line.addressee and line.said.called:
            continue
        elif each.kind == "person" and each.text and form != "search" and not line.said.has("you", "your"):
            found = signs.of(each) | {"other_than_looking": float(form not in ("look", "name"))}
            found["other_of_theirs"] = float(bool(re.search(r"\w['’]s \w|\b(his|her) \w", line.said.text)))
            candidate = Candidate("look", input=f"look:{each.id}", person=each.id)
            yield Evidence(candidate, found, prior, _passage(each))


def _passage(subject: Referent) -> str:
    return f"about {', '.join([*dict.fromkeys(subject.names)][:3])} : {subject.text}"


def _listeners(line: LineInScene) -> Iterator[tuple[PersonHere, dict[str, float]]]:
    """The one addressed; or else everyone, with a sign against all but whoever was last spoken of."""
    people = {person.id: person for person in line.situation.people}
    if line.addressee and line.addressee.kind == "person":
        yield people[line.addressee.id], {"addressed": 1.0}
    else:
        for place, each in enumerate(line.stage.people):
            yield people[each.id], {"other_listener": float(place > 0)}


def _answers(line: LineInScene, signs: SubjectSigns, prior: float) -> Iterator[Evidence]:
    mused = float(line.said.mood in ("musing", "refusal"))
    for person, heard in _listeners(line):
        for name, text in list(person.topics.items())[:MOST_OF_A_KIND]:
            names = (name, *person.topic_also.get(name, ()))
            same = next((each for each in line.stage.referents if each.id == name.casefold()), None)
            topic = Referent("topic", name, (*names, *(same.names if same else ())), text, "it")
            candidate = Candidate("ask", input=f"ask:{person.id}:{name}", person=person.id, topic=name)
            found = signs.of(topic) | heard | {"other_than_the_scenes": 1.0, "other_than_meant": mused}
            # "Ask her about the cellar" names its subject outright, and an unrelated answer is no answer.
            unrelated = (
                line.said.has("about") and len(line.subject.terms) == 1 and found["other_subject"] > UNRELATED
            )
            yield Evidence(candidate, found, prior + 0.5 * AUTHORED, None if unrelated else _passage(topic))


def _recollections(line: LineInScene, signs: SubjectSigns) -> Iterator[Evidence]:
    recalls = line.said.form == "recall"
    for clue, text in list(line.situation.clues.items())[-MOST_CLUES:]:
        named = line.subject.against(f"{text} {clue}").best >= NAMED
        prior = (4 * AUTHORED if named else 0) if recalls else SECOND_BEST
        yield Evidence(Candidate("recall", clue=clue), signs.of_clue(f"{text} {clue}"), prior)


def _tellings(line: LineInScene, signs: SubjectSigns) -> Iterator[Evidence]:
    for clue, text in list(line.situation.clues.items())[-MOST_CLUES:]:
        found = signs.of_clue(f"{text} {clue}")
        for person, heard in _listeners(line):
            if clue in person.told:
                told = Candidate("tell", input=f"tell:{person.id}:{clue}", person=person.id, clue=clue)
                yield Evidence(told, found | heard, 2 * AUTHORED * found["clue_vague"], f"tell : {text}")
            elif line.said.form == "say" and not heard.get("other_listener"):
                yield Evidence(Candidate("talk", person=person.id, clue=clue), found, 2 * SECOND_BEST)


def _handlings(line: LineInScene, signs: SubjectSigns) -> Iterator[Evidence]:
    said = line.said
    steals = bool(said.verb and said.verb.stem in stems("stealing"))
    begs = bool(_BEGGING.match(said.plain))
    takeable = {thing.id for thing in line.situation.things if thing.takeable}
    offers = said.form == "show" or (said.mood == "speech" and said.has("here", "this", "take", "look"))
    for each in line.stage.referents:
        if each.kind == "thing" and each.id in takeable and (said.form == "take" or steals or begs):
            if signs.named(each):
                taken = Candidate("take", input=f"take:{each.id}", thing=each.id)
                yield Evidence(taken, signs.of(each, handled=True), AUTHORED)
        elif each.kind == "item" and (offers or said.form == "use") and signs.named(each):
            for person, heard in _listeners(line):
                if each.id in person.shown and (offers or line.stage.person_in(line.about)):
                    shown = Candidate(
                        "show", input=f"show:{person.id}:{each.id}", person=person.id, item=each.id
                    )
                    yield Evidence(shown, signs.of(each, handled=True) | heard, 2 * AUTHORED)
