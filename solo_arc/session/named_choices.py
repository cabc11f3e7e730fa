"""In a scene that is only a choice between alternatives, to name one of them is to mean it."""

from typing import TYPE_CHECKING

from solo_arc.intent.candidates import Candidate

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

MOST_NAMED = 2
_UNANSWERED = ("everyday", "skill", "look_mention", "look_item", "cannot_take", "talk", "use", "musing")


def named_choices(line: "LineInScene", best: Candidate) -> list[str]:
    """The one or two choices that have most of the line's nouns and names: "I choose the tortoise".

    Only a choice that has wordings of its own is looked for. The `best` reading stands if it is an answer, or
    a choice that has one of those words too.
    """
    from solo_arc.intent.referents import name_stems

    said, now = line.said, line.situation
    is_a_menu = not (now.things or now.goal or any(each.rolls or each.fight for each in now.options))
    if not is_a_menu or said.idle or not (best.option or best.kind in _UNANSWERED):
        return []
    if said.form in ("greet", "ask") or (best.kind == "talk" and said.form == "name"):
        return []
    typed = name_stems(" ".join(word.text for word in said.sense.words if word is not said.verb))
    worded = {each.id: name_stems(" ".join([each.text, *each.also])) for each in now.options if each.also}
    rare = {word for word in typed if sum(word in each for each in worded.values()) <= MOST_NAMED}
    met = {name: len(rare & words) for name, words in worded.items()}
    if not (most := max(met.values(), default=0)):
        return []
    named = [name for name, count in met.items() if count == most]
    is_kept = best.option and (
        met.get(best.option, 1) or not any(o.id == best.option and o.unlisted for o in now.options)
    )
    return [] if is_kept or named[MOST_NAMED:] else named
