"""From a line's ranked candidates to those worth acting on, or asking the player about."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.engine.options import options
from solo_arc.engine.reaction_status import open_responses, people_here
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position
from solo_arc.intent.candidates import Candidate
from solo_arc.session.proposals import is_grave
from solo_arc.text import name_key

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

WORTH_OFFERING = 0.12
"""The share of the best reading's score that another needs, to be offered beside it."""
WORTH_INTERRUPTING = 0.35
"""The share needed by a grave or unlisted act, or by anything beside a line that would change nothing."""
TOSS_UP = 0.75
"""The share at which one answer is asked about beside another. Short of it, the likelier is just given."""
ANSWERS = ("look", "topic", "ask")
_ROLLS = ("goal", "skill")
_BEGGING = re.compile(r"(can|may|could) i (have|take|borrow) (?!an? (\w+ )?(look|word))")
_ATTACKING = re.compile(r"(attack|fight|punch|stab|kill|hit|slash|duel|battle|assault)(s|es)?")
_TELLING = re.compile(r"(tell|say|explain|confess|reveal|break)\b", re.IGNORECASE)


def shortlist(at: Position, line: "LineInScene", ranked: tuple[Candidate, ...]) -> list[Candidate]:
    """Best first. A reading that the form of the line calls for is put level with the best, and before it."""
    found = _merged([each for each in ranked if not _misplaced(at, each, line, ranked)] or list(ranked))
    best = found[0]
    if best.kind == "look" and best.thing and _BEGGING.match(line.said.plain):
        return [Candidate("cannot_take", best.score, f"take:{best.thing}", thing=best.thing)]
    if name := _fight_for(at, line, best) or _telling_for(at, best):
        rest = [each for each in found if each.option != name and each.kind != "skill"]
        return [Candidate("option", best.score, name, name), *rest]
    return found


def rivals(at: Position, candidates: list[Candidate]) -> list[Candidate]:
    """Those near enough to the best, and different enough from it, to be put to the player beside it."""
    best, *rest = candidates
    return [each for each in rest if each.score >= _share_needed(at, best, each) * best.score]


def _share_needed(at: Position, best: Candidate, other: Candidate) -> float:
    if not (other.input or best.input):
        # The same act at the goal and on the side is one reading, with its `otherwise`.
        return float("inf")
    if best.kind in ANSWERS and other.kind in ANSWERS:
        # The scene's topic and a person's are two answers to one question.
        return TOSS_UP if (best.kind, best.kind == "look" or best.person) == _sort(other) else float("inf")
    choice = at.scene.choices.get(other.option or "")
    unseen = other.kind == "option" and (
        not choice or choice.unlisted or is_grave(at, Choose(other.option or ""))
    )
    idle = best.kind in ANSWERS or not (best.input or best.kind in _ROLLS)
    return WORTH_INTERRUPTING if unseen or idle or other.kind in ANSWERS else WORTH_OFFERING


def _sort(candidate: Candidate) -> tuple[str, object]:
    return candidate.kind, candidate.kind == "look" or candidate.person


def _misplaced(at: Position, meant: Candidate, line: "LineInScene", ranked: tuple[Candidate, ...]) -> bool:
    """The counter that she stands behind is not her, and nobody answers for the one who was asked."""
    if meant.kind == "look" and meant.person and not line.stage.person_in(line.said.sense.words):
        return any(each.kind == "look_mention" and each.sentence for each in ranked)
    if (choice := at.scene.choices.get(meant.option or "")) and (thing := _taken_by_pronoun(line)):
        from solo_arc.intent.referents import name_stems

        return name_stems(" ".join([choice.text, *choice.also])).isdisjoint(thing)
    asked = line.addressee
    speaks = meant.kind in ("ask", "tell", "show", "talk") and meant.person
    return bool(speaks and asked and asked.kind == "person" and asked.id != meant.person)


def _taken_by_pronoun(line: "LineInScene") -> set[str]:
    """For "snatch it", the stems of the verb and of the thing that was last spoken of."""
    said = line.said
    if said.form != "take" or not said.verb or (it := said.sense.words[-1]).text != "it":
        return set()
    thing = line.stage.meant_by(it) if len(said.sense.words) < 4 else None
    return {said.verb.stem, *thing.stems} if thing and thing.kind == "thing" else set()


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
            if named or bare or (person and person.id == foe) or (said.has("him", "them") and not person):
                return option.id
    return None


def _telling_for(at: Position, best: Candidate) -> str | None:
    """The option that tells this person the same thing, where telling them the clue would change nothing."""
    from solo_arc.intent.referents import name_stems

    told = open_responses(at).get(best.input or "") if best.kind == "tell" else None
    if not told or told.reaction.has_effects:
        return None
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
