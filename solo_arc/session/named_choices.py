"""Offering the choice that a line is plainly about, where nothing else in the scene answers it.

That is done in a generated plot, where only choices make things happen, and in any scene that is nothing but
a choice between alternatives.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solo_arc.engine.step import Position
from solo_arc.intent.candidates import Candidate

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

MOST_NAMED, LEAST_OPENING = 2, 3
NEAR_ENOUGH = 0.4
"""The share of an unwritten roll's score at which a plot's written way, with its better odds, comes first."""
_UNANSWERED = ("everyday", "skill", "look_mention", "look_item", "cannot_take", "talk", "use", "musing")


def _named(line: "LineInScene", is_a_menu: bool) -> dict[str, int]:
    """How many of the line's nouns and names each choice has, of those that few other choices have."""
    from solo_arc.intent.referents import name_stems

    said, now = line.said, line.situation
    typed = name_stems(" ".join(word.text for word in said.sense.words if word is not said.verb))
    if not is_a_menu:
        typed -= name_stems(
            " ".join([*(each.name for each in now.people), *(each.name for each in now.things)])
        )
    choices = (each for each in now.options if (each.also or not is_a_menu) and not each.locked)
    worded = {each.id: name_stems(" ".join([each.text, *each.also])) for each in choices}
    rare = {word for word in typed if sum(word in each for each in worded.values()) <= MOST_NAMED}
    return {name: len(rare & words) for name, words in worded.items()}


def named_choices(at: Position, line: "LineInScene", found: Sequence[Candidate]) -> list[str]:
    """One or two, the likelier first: "I choose the tortoise". A menu's choice needs an `also`."""
    said, now, best = line.said, line.situation, found[0]
    is_a_menu = not (now.things or now.goal or any(each.rolls or each.fight for each in now.options))
    if said.idle or said.form in ("greet", "ask") or (best.kind == "talk" and said.form == "name"):
        return []
    if not (is_a_menu or (at.scenario.episode and (said.mood == "act" or not now.people))):
        return []
    met, listed = _named(line, is_a_menu), {each.id: each for each in now.options}
    scores = {each.option: each.score for each in found}
    named = [name for name, count in met.items() if count == max(met.values()) > 0]
    named.sort(key=lambda name: -scores.get(name, 0))
    if best.option:
        # "Take the job" gives way to the job that is named.
        named *= is_a_menu and not met.get(best.option, 1) and listed[best.option].unlisted
    elif best.kind == "goal":
        named = [name for name in named if not listed[name].rolls]
    elif best.kind not in _UNANSWERED and not (best.kind == "topic" and is_a_menu and at.scenario.episode):
        named = []
    if not named and best.kind in ("goal", "skill") and at.scenario.episode:
        near = (each.option for each in found if each.score >= NEAR_ENOUGH * best.score)
        named = [name for name in near if name and listed[name].rolls and not listed[name].locked][:1]
    return [] if named[MOST_NAMED:] else named


def question_begun(at: Position, line: "LineInScene", best: Candidate) -> str | None:
    """The one choice with no roll that has a wording with which the question opens: "where were
    you at six?".
    """
    if best.option or not line.said.text.rstrip().endswith("?") or not at.scenario.episode:
        return None
    words = [word.text for word in line.said.sense.words if word not in line.said.called]
    begun = {
        option.id
        for option in line.situation.options
        for wording in (each.lower().split() for each in option.also)
        if not (option.rolls or option.locked)
        and len(wording) >= LEAST_OPENING
        and words[: len(wording)] == wording
    }
    return begun.pop() if len(begun) == 1 else None
