"""Readings that score well and cannot be meant: the wrong person's answer, or a look at something else."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.engine.scene_actions import is_open
from solo_arc.engine.step import Position
from solo_arc.intent.candidates import Candidate

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

OUT_OF_TURN = 0.35
"""The score at which somebody answers who was not being spoken to."""
BY_MEANING = 0.6
"""The score at which a look is answered though it has no word for its object: "the statues", for
"ambassadors".
"""
SURE_TELLING = 0.85
"""The score at which an act that has no verb of telling is taken to tell a clue."""
_TELLING = re.compile(
    r"\b(confront|accuse|challenge|tell|say|point out|mention|show|reveal|explain|inform|warn|remind"
    r"|bring up|break)"
)
_ASKING_ABOUT = re.compile(r"(\w+ ){0,3}?(tell (me|us)( \w+)?|ask( \w+){0,3}?|you know) about\b")
_INQUIRING = re.compile(
    r"\b(ask|question|[ei]nquire|hear|listen|talk|press|consult|quiz|find out)|\?", re.IGNORECASE
)


def misplaced(at: Position, meant: Candidate, line: "LineInScene", ranked: Sequence[Candidate]) -> bool:
    """`ranked` has all the line's candidates."""
    match meant.kind:
        case "option" if (meant.option or "").startswith("use:"):
            return not _is_worded(meant, line)
        case "tell" if re.match(r"(\w+ ){0,3}?tell (me|us)\b|i (want|need) (?!to)", line.said.plain):
            return True
        case "tell" if re.match(
            r"(\w+ )?(did|have|can) you (see|seen|hear|heard|notice\w*)\b", line.said.plain
        ):
            return True
        case "tell" if line.said.mood == "act" and line.said.verb and meant.score < SURE_TELLING:
            return not _TELLING.search(line.said.plain)
        case "look" if line.said.mood == "musing" and re.match(r"what if|\w+ld (i|we)", line.said.plain):
            return True
        case "look" | "topic" if line.said.mood == "act" and re.fullmatch(r"i \w+", line.said.plain):
            # "I juggle" is an act, whatever it might name.
            return True
        case "look" if meant.thing and meant.score < OUT_OF_TURN:
            return not _is_named(meant, line)
        case "option":
            return _wrong_option(at, meant, line, ranked)
        case "take" | "look_item":
            return not _is_named(meant, line, strictly=True)
        case "look" if meant.person and not line.stage.person_in(line.said.sense.words):
            # The counter that she stands behind is not her.
            mentioned = any(each.kind == "look_mention" and each.sentence for each in ranked)
            return mentioned or line.said.plain.startswith(("why", "how", "when"))
        case "look" | "topic" if line.said.form == "look" and line.said.mood == "act":
            mentions = (each for each in ranked if each.kind == "look_mention")
            doubtful = meant.score < BY_MEANING or line.said.has("under", "behind")
            rival = any(each.sentence or doubtful for each in mentions)
            return rival and not _is_named(meant, line)
        case "topic":
            return _is_anothers_speech(meant, line)
        case "ask" | "tell" | "show" | "talk" if meant.person:
            if asked := line.addressee:
                return asked.kind == "person" and asked.id != meant.person
            theirs = sum(each.score for each in ranked if each.person == meant.person)
            return meant.kind == "ask" and meant.person != line.stage.people[0].id and theirs < OUT_OF_TURN
    return False


def _wrong_option(at: Position, meant: Candidate, line: "LineInScene", ranked: Sequence[Candidate]) -> bool:
    """It asks nothing where the line does, is about something other than "it", or is a locked telling."""
    from solo_arc.intent.referents import name_stems

    if not meant.option or not (choice := at.scene.choices.get(meant.option)):
        return False
    if _ASKING_ABOUT.match(line.said.plain) and any(each.kind in ("ask", "topic") for each in ranked[:2]):
        return not any(_INQUIRING.search(wording) for wording in (choice.text, *choice.also))
    if thing := _taken_by_pronoun(line):
        return name_stems(" ".join([choice.text, *choice.also])).isdisjoint(thing)
    return any(each.kind == "tell" for each in ranked[:2]) and not is_open(at, meant.option, choice)


def _taken_by_pronoun(line: "LineInScene") -> set[str]:
    """For "snatch it", the stems of the verb and of the thing that was last spoken of."""
    said = line.said
    if said.form != "take" or not said.verb or (it := said.sense.words[-1]).text != "it":
        return set()
    thing = line.stage.meant_by(it) if len(said.sense.words) < 4 else None
    return {said.verb.stem, *thing.stems} if thing and thing.kind == "thing" else set()


def _is_named(meant: Candidate, line: "LineInScene", strictly: bool = False) -> bool:
    """The line has a word or a pronoun for it or, less `strictly`, for something told of it or the scene."""
    from solo_arc.intent.referents import name_stems
    from solo_arc.intent.subject_signs import NAMED

    own = [
        each
        for each in line.stage.referents
        if each.id == (meant.thing or meant.person or meant.topic or meant.item)
    ]
    terms = line.subject.terms
    if not own or not terms or any(map(line.stage.meant_by, line.about)):
        return True
    met = line.subject.against(" ".join(name for each in own for name in each.names)).by_word
    if strictly:
        # Hob's whistle is not Hob's rake.
        verb = line.said.verb.text if line.said.verb and terms[1:] else ""
        owners = name_stems(" ".join([*line.stage.names, verb]))
        return any(score >= NAMED and term.stem not in owners for term, score in zip(terms, met, strict=True))
    shown = name_stems(" ".join([line.situation.scene, *(each.text for each in own)]))
    return bool(met.max() >= NAMED) or any(term.stem in shown for term in terms)


def _is_worded(use: Candidate, line: "LineInScene") -> bool:
    """The line names the thing that would be used, or shares a word with the author's for using it."""
    from solo_arc.intent.referents import name_stems

    wordings = next((each.also for each in line.situation.options if each.id == use.option), ())
    shared = name_stems(" ".join(wordings)) & name_stems(line.said.plain)
    return bool(shared) or _is_named(
        replace(use, thing=(use.option or "").split(":")[1]), line, strictly=True
    )


def _is_anothers_speech(meant: Candidate, line: "LineInScene") -> bool:
    """The scene's topic is put in the mouth of someone other than the one who was asked."""
    from solo_arc.intent.referents import name_stems

    asked, text = line.addressee, line.situation.topics.get(meant.topic or "", "")
    speaker = re.search(r"\bsays ((?:the )?\w+(?: [A-Z]\w+)?)", text)
    if not (asked and asked.kind == "person" and speaker):
        return False
    named = name_stems(speaker[1])
    return asked.stems.isdisjoint(named) and any(each.stems & named for each in line.stage.people)
