"""Writing how the hero can learn why it was done: who knows, who says so, and the option to ask."""

from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, both, knows
from solo_arc.generation.plots.wording import short_name

WHY = ("why", "why was it done", "what is the motive", "who would gain by it")
_POINTERS = (
    '"And if you want the why of it, {who} at {place} hears most things."',
    '"I should like to know the reason, too. {Who} might have an idea, at {place}."',
    '"Why, I cannot imagine. {Who} can imagine anything: try {place}."',
    '"It would help to know what is behind it. That is the sort of thing that {who} knows, at {place}."',
)
_TOLD = (
    "{Who} looks both ways, and tells you something that is not generally known.",
    "It takes three beginnings, but {who} has been longing to tell somebody.",
    '"You did not have this from me," says {who}, and you have it.',
    "You guess wrong on purpose, and {who} cannot bear it.",
)
_UNTOLD = (
    "{Who} nearly tells you, and then talks for an hour about something else.",
    "You ask one question too many, and {who} remembers an appointment.",
    "{Who} says that some things are people's own business, and explains this at length.",
)
_HINTED = (
    '"I could guess at a reason," says {who}, "but you would have to get it out of me."',
    '"People always have their reasons," says {who}, and waits to be pressed.',
)


def _confidant(draft: Draft) -> Role:
    assert draft.truth.confidant
    return draft.truth.confidant


def pointer(draft: Draft) -> str:
    """The patron's word on who would know."""
    role = _confidant(draft)
    return draft.one_of(*_POINTERS, who=role.name, place=role.stop.name)


def asked_why(draft: Draft, role: Role, whereabouts: str) -> Keys:
    """The topic. `whereabouts` is how this person would send the hero to the confidant."""
    knower, clue = _confidant(draft), draft.truth.holds[0].clue
    if role is not knower:
        until_then = f'"I could not tell you why. {knower.name} might. {whereabouts}"'
    elif draft.truth.naming:
        until_then = (
            f'"Bring me a name," says {role.short}, "and I dare say I could be got to find a reason."'
        )
    else:
        until_then = draft.one_of(*_HINTED, who=role.short)
    return {
        "if": knows(clue),
        "text": f"You know the reason already. {draft.truth.clues[clue]}",
        "else": until_then,
    }


def write_confidant(draft: Draft) -> None:
    """There is one try. A hidden antagonist must first have been named by somebody."""
    role, truth, foe = _confidant(draft), draft.truth, draft.words.slots["antagonist"]
    clue, named = truth.holds[0].clue, " or ".join(map(knows, truth.naming))
    ready = both(draft.present(role), named and f"({named})", f"not {knows(clue)}")
    choice = {
        "text": f"Ask {role.name} why {foe} would do it",
        "if": both(ready, IN_TIME),
        "once": True,
        "also": [*WHY, f"what does {short_name(foe)} want"],
        "stakes": "the motive · or else threat +1",
        "check": draft.check("Insight", "Persuasion"),
        "success": {"text": draft.one_of(*_TOLD, who=role.short), "learn": clue},
        "failure": {"text": draft.one_of(*_UNTOLD, who=role.short), "add": {"time": 1}},
    }
    draft.offer(role.stop.id, "ask_why", choice, "7 - 7 * (time > 7)")
    unasked = both(ready, f'not visited("{role.stop.id}")', "time > 1")
    if not role.stop.leg:
        draft.reminders.append((unasked, f"{role.name} may know why it was done."))
