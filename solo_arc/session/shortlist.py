"""From a line's ranked candidates to those worth acting on, or asking the player about."""

import re
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING

from solo_arc.engine.options import options
from solo_arc.engine.reaction_status import open_responses, people_here
from solo_arc.engine.step import Position
from solo_arc.intent.candidates import Candidate
from solo_arc.session.misplaced_readings import misplaced
from solo_arc.session.named_choices import named_choices, question_begun
from solo_arc.text import name_key

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

WORTH_OFFERING = 0.3
"""The share of the best reading's score that another needs, to be offered beside it."""
TOSS_UP = 0.75
"""The share needed beside a reading that changes nothing. Short of it, the likelier is just given."""
FAIR = 0.35
"""Two answers are worth a question only if each has this score: two poor guesses are not."""
TIED = 0.1
"""The score at which two options that fit alike are both offered."""
SURE_STEP = 0.7
"""Below this score, an option that rolls or leaves the scene is confirmed first."""
ANSWERS = ("look", "topic", "ask")
_TALK = ("ask", "topic", "talk", "tell")
_ROLLS = ("goal", "skill")
_WHY = re.compile(
    r"^(?!.*\b(lie|lied|lying)\b).*\b(why|motive)\b(?! (were|are) you\b|.*\b(say|said|tell|told|send|sent)\b)"
)
_LOOKING_OVER = re.compile(r"(i )?(look (\w+ ){1,3}over|(check|inspect|examine|look at) (\w+ ){1,4}for)\b")
_SEARCHING = ("check", "search", "rummage", "rifle")
_BEGGING = re.compile(r"(can|may|could) i (have|take|borrow) (?!an? (\w+ )?(look|word))")
_ATTACKING = re.compile(r"(attack|fight|punch|stab|kill|hit|slash|duel|battle|assault)(s|es)?")
_TELLING_IT = re.compile(
    r"(i )?tell (?!me |us )(\w+ ){1,3}?(about )?"
    r"(it|that|this|everything|what i (have )?(found|know|saw|read|learn\w+))( out)?"
)
_TELLING = re.compile(r"(tell|say|explain|confess|reveal|break)\b", re.IGNORECASE)


def shortlist(at: Position, line: "LineInScene", ranked: tuple[Candidate, ...]) -> list[Candidate]:
    """Best first. A reading that the form of the line calls for is put level with the best, and before it."""
    found = _merged([each for each in ranked if not misplaced(at, each, line, ranked)] or list(ranked))
    best = found[0]
    if news := _latest_news(at, line):
        return [news]
    if use := _use_of_the_same(best, found):
        # To read the logbook and to look at it are one act. The author's own verb for it decides.
        verbs = {
            each.also[0].split()[0] for each in line.situation.options if each.id == use.input and each.also
        }
        first = replace(use, score=best.score) if line.said.has(*verbs) else best
        return [first, *(each for each in found if each not in (best, use))]
    if name := question_begun(at, line, best):
        return [Candidate("option", SURE_STEP, name, name)]
    if look := _looking_over(at, line, best):
        return [look]
    if named := named_choices(at, line, found):
        own_way = [replace(best, score=FAIR)] * (best.kind in _ROLLS)
        return [*(Candidate("option", FAIR, name, name) for name in named), *own_way]
    if best.kind == "musing" and line.said.mood == "speech":
        # Words that are said aloud get an answer to that, which costs no turn either.
        return [
            next((each for each in found if each.kind == "talk"), Candidate("talk", best.score)),
            *found[1:],
        ]
    if reason := _reason_asked(at, line, best):
        return [reason]
    if asking := _asking_instead(at, line, found):
        return [replace(asking, score=best.score), *(each for each in found[1:] if each is not asking)]
    if best.kind == "talk" and found[1:] and found[1].kind == "ask" and found[1].score >= FAIR:
        # A fair answer is better than a shrug.
        return [found[1], best, *found[2:]]
    if best.kind == "look" and best.thing and _BEGGING.match(line.said.plain):
        return [Candidate("cannot_take", best.score, f"take:{best.thing}", thing=best.thing)]
    if name := _fight_for(at, line, best) or _telling_for(at, best) or _way_on(at, line, best):
        rest = [each for each in found if each.option != name and each.kind not in ("skill", "tell")]
        return [Candidate("option", max(best.score, SURE_STEP), name, name), *rest]
    if name := _in_its_words(at, line, best):
        # Level with the best, so that the player is asked.
        rest = [each for each in found if each.option != name and each.kind != "skill"]
        return [Candidate("option", min(best.score, FAIR), name, name), *rest]
    return found


def _looking_over(at: Position, line: "LineInScene", best: Candidate) -> Candidate | None:
    """To check someone for a stain is to look at them."""
    if best.kind not in ("everyday", "skill") or not _LOOKING_OVER.match(line.said.plain):
        return None
    person = line.stage.person_in(line.said.sense.words)
    if not person or (name := f"look:{person.id}") not in open_responses(at):
        return None
    return Candidate("look", 1.0, name, person=person.id)


def _reason_asked(at: Position, line: "LineInScene", best: Candidate) -> Candidate | None:
    """A choice or an answer that has the wording "why" takes any question for a reason."""
    hearer, asks = line.addressee or next(iter(line.stage.people), None), _WHY.search(line.said.plain)
    if not (hearer and asks and line.said.mood == "question") or best.kind == "tell":
        return None
    for option in line.situation.options:
        if "why" in option.also and not option.locked:
            return Candidate("option", FAIR, option.id, option.id)
    for each in open_responses(at).values():
        if (each.verb, each.target) == ("ask", hearer.id) and "why" in each.reaction.also:
            return Candidate("ask", 1.0, each.id, person=hearer.id, topic=each.subject)
    return None


def _asking_instead(at: Position, line: "LineInScene", found: list[Candidate]) -> Candidate | None:
    """For a question, a choice that only asks it: that risks nothing, and so needs no caution."""
    from solo_arc.intent.ranking import CAUTION

    best = found[0]
    for each in found[1:3] if line.said.mood == "question" and best.kind in _TALK else ():
        choice = at.scene.choices.get(each.option or "")
        if choice and choice.text.startswith("Ask ") and choice.then and not choice.then.target:
            return each if each.score * CAUTION >= best.score and not choice.then.harm else None
    return None


def _in_its_words(at: Position, line: "LineInScene", best: Candidate) -> str | None:
    """For an act that nothing else answers, the one listed choice that has most of its nouns, and two at
    least unless it is a search.

    "Look behind the hymn books" is "Feel along behind the hymn books", whatever the verbs.
    """
    from solo_arc.intent.referents import name_stems

    said = line.said
    searches = said.form == "look" and said.has("in", "inside", "behind", "under", "through")
    searches |= bool(said.verb and said.verb.text in _SEARCHING and best.kind == "look")
    if at.state.fight or said.mood != "act" or (said.form == "look" and not searches):
        return None
    if best.kind not in ("everyday", "look_mention", "cannot_take", "talk") and not (
        searches and best.kind == "look"
    ):
        return None
    nouns = name_stems(" ".join(word.text for word in said.sense.words if word is not said.verb))
    nouns -= name_stems(" ".join(line.stage.names))
    listed = (each for each in options(at) if each.id in at.scene.choices)
    least = 1 if searches and best.kind == "look" and len(nouns) == 1 else 2
    fitting = [
        each.id for each in listed if len(nouns & name_stems(each.text)) >= max(least, 2 * len(nouns) / 3)
    ]
    return fitting[0] if len(fitting) == 1 else None


def rivals(candidates: list[Candidate]) -> list[Candidate]:
    """Those near enough to the best, and different enough from it, to be put to the player beside it."""
    best, *rest = candidates
    choices = [each for each in rest if each.option][:2]
    if not best.input and choices[1:] and TOSS_UP * choices[0].score <= choices[1].score >= TIED:
        # "Open the door" fits two doors, and so neither well.
        return choices
    return [each for each in rest if each.score >= _share_needed(best, each) * best.score]


def needs_confirming(at: Position, best: Candidate) -> bool:
    """Whether it is a doubtful guess at a choice that is not easily taken back."""
    choice = at.scene.choices.get(best.option or "")
    if choice and choice.stakes and choice.then and choice.then.goto and at.scene.improvise:
        # It gives up the scene's goal, at a price.
        return True
    if not choice or best.score >= SURE_STEP:
        return False
    return bool(choice.check) or any(outcome.goto for _, outcome in choice.outcomes())


def _share_needed(best: Candidate, other: Candidate) -> float:
    if not (other.input or best.input):
        # The same act at the goal and on the side is one reading, with its `otherwise`.
        return inf
    if best.kind in ANSWERS and other.kind in ANSWERS:
        # The scene's topic and a person's are two answers to one question.
        return TOSS_UP if _sort(best) == _sort(other) and other.score >= FAIR else inf
    if not best.input and best.kind not in _ROLLS:
        # A stock reply names the runner-up itself.
        return inf if other.kind in (*ANSWERS, "option") or other.score < FAIR else TOSS_UP
    if other.kind == "tell" and other.score < FAIR:
        return inf
    return TOSS_UP if best.kind in ANSWERS and other.kind in _ROLLS else WORTH_OFFERING


def _sort(candidate: Candidate) -> tuple[str, object]:
    return candidate.kind, candidate.kind == "look" or candidate.person


def _latest_news(at: Position, line: "LineInScene") -> Candidate | None:
    """For "tell her about it", the clue last learned of those that she has an answer to."""
    hearer = line.addressee or next(iter(line.stage.people), None)
    if not hearer or line.said.idle or not _TELLING_IT.fullmatch(line.said.plain):
        return None
    offered = open_responses(at)
    for clue in reversed([*line.situation.clues]):
        if (name := f"tell:{hearer.id}:{clue}") in offered:
            return Candidate("tell", 1.0, name, person=hearer.id, clue=clue)
    return None


def _use_of_the_same(best: Candidate, found: list[Candidate]) -> Candidate | None:
    name = f"use:{best.thing or best.topic}"
    return next((each for each in found if each.input == name), None) if best.kind in ANSWERS else None


def _way_on(at: Position, line: "LineInScene", best: Candidate) -> str | None:
    """For "let's go", the one listed choice that leads to another scene."""
    if best.input or at.state.fight or line.said.form != "onward" or line.said.idle:
        return None
    listed = {each.id: at.scene.choices.get(each.id) for each in options(at)}
    onward = [name for name, way in listed.items() if not way or any(o.goto for _, o in way.outcomes())]
    return onward[0] if len(onward) == 1 and listed[onward[0]] else None


def _merged(candidates: list[Candidate]) -> list[Candidate]:
    """Readings that come to the same reaction, or to the same subject in the same words, are one."""
    found: dict[object, Candidate] = {}
    for each in candidates:
        subject = each.topic or each.thing or each.person if each.kind in ANSWERS else None
        keys = [each.input or each, *([name_key(subject)] if subject else [])]
        first = next((found[key] for key in keys if key in found), None)
        merged = replace(first, score=first.score + each.score) if first else each
        found = {key: merged if value is first else value for key, value in found.items()}
        found |= dict.fromkeys(keys, merged)
    return sorted(dict.fromkeys(found.values()), key=lambda each: -each.score)


def _fight_for(at: Position, line: "LineInScene", best: Candidate) -> str | None:
    """The option that fights whoever the line attacks."""
    said = line.said
    if at.state.fight or best.input or said.mood != "act":
        return None
    if not any(word.acts and _ATTACKING.fullmatch(word.text) for word in said.sense.words):
        return None
    typed, person = {word.stem for word in said.sense.words}, line.stage.person_in(said.sense.words)
    bare = len(said.sense.words) < 3 and not person
    for option in options(at):
        for foe in getattr(at.scene.choices.get(option.id), "fight", None) or ():
            named = not typed.isdisjoint(re.findall(r"\w{4,}|[A-Z]\w+", at.scenario.cast(foe).name.lower()))
            named |= any(name_key(foe) in (word.stem, word.text) for word in said.sense.words)
            named |= said.has("it") and at.scenario.cast(foe).pronoun == "it"
            if named or bare or (person and person.id == foe) or (said.has("him", "them") and not person):
                return option.id
    return None


def _telling_for(at: Position, best: Candidate) -> str | None:
    """The option that teaches what telling this person the clue would; or that tells them the same thing,
    where telling it would change nothing.
    """
    from solo_arc.intent.referents import name_stems

    told = open_responses(at).get(best.input or "") if best.kind == "tell" else None
    if not told:
        return None
    if told.reaction.has_effects:
        taught = {clue for _, each in told.reaction.with_branches() for clue in each.learn}
        thens = ((each.id, getattr(at.scene.choices.get(each.id), "then", None)) for each in options(at))
        return next(
            (name for name, then in thens if then and then.learn and taught.issuperset(then.learn)), None
        )
    member = people_here(at)[told.target]
    name, clue = name_stems(member.name), name_stems(at.scenario.file.clues[told.subject])
    for option in options(at):
        choice = at.scene.choices.get(option.id)
        if choice and _TELLING.match(choice.text):
            wording = name_stems(" ".join([choice.text, *choice.also]))
            to_them = wording & name or len(people_here(at)) == 1
            if to_them and len((wording & clue) - name) > 1:
                return option.id
    return None
