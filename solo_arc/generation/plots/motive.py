"""Writing how the hero can learn why it was done: who knows, who says so, and the option to ask."""

from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import AT_THE_END, IN_TIME, Draft, Keys, both, text_of
from solo_arc.generation.plots.wording import knows, short_name

WHY = ("why", "what is the motive", "what is the reason")
_POINTERS = (
    '"And if you want the why of it, {who} hears most things, at {place}."',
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
    "You ask one question too many, and {who} starts to ask you some.",
    "{Who} says that some things are people's own business, and explains this at length.",
)


def _confidant(draft: Draft) -> Role:
    assert draft.truth.confidant
    return draft.truth.confidant


def pointer(draft: Draft) -> str:
    """The patron's word on who would know."""
    role = _confidant(draft)
    place = f"{role.stop.name}{', further along the road' * role.stop.leg}"
    return draft.one_of(*_POINTERS, who=role.name, place=place)


def owning_up(draft: Draft) -> Keys:
    """Face to face, the antagonist says why. That is too late to make a weapon of it."""
    clue, foe = draft.truth.holds[0].clue, short_name(draft.words.slots["antagonist"])
    fact = draft.words.sentence(draft.truth.holds[0].written.note)
    known = f"You know why, and {foe} can see that you do. {fact}"
    untold = f"{foe} tells you, since you have no proof and can make no use of it. {fact}"
    return {"text": text_of([(knows(clue), known), (f"not {knows(clue)}", untold)])}


def asked_why(draft: Draft, role: Role) -> Keys:
    """The topic, which gives way to the confidant's option."""
    knower, clue = _confidant(draft), draft.truth.holds[0].clue
    known = f"It is as you have found. {draft.truth.clues[clue]}"
    if role is knower:
        return {"if": knows(clue), "text": known}
    doubt = "I do not see why you ask me." if role.id in draft.truth.marks else "I could not tell you why."
    told = {
        "text": text_of(
            [(knows(clue), known), (f"not {knows(clue)}", f'"{doubt} {knower.name} might know."')]
        )
    }
    return {"if": AT_THE_END, "else": told} | owning_up(draft) if role.id == draft.antagonist else told


def write_confidant(draft: Draft) -> None:
    """It can be tried while there is time. Of a hidden antagonist they know the reason, and not the name."""
    role, clue = _confidant(draft), draft.truth.holds[0].clue
    is_hidden = draft.shape.accusation == "decisive"
    foe = "anybody" if is_hidden else draft.words.slots["antagonist"]
    ready = both(draft.present(role), f"not {knows(clue)}")
    told = draft.one_of(*_TOLD, who=role.short) + " It is the reason, without the name." * is_hidden
    choice = {
        "text": f"Ask {role.name} why {foe} would do it",
        "if": both(ready, IN_TIME),
        "also": [f"why would {short_name(foe)} do that", f"what does {short_name(foe)} want", *WHY],
        "stakes": "the motive · or else threat +1",
        "check": draft.check("Insight", "Persuasion"),
        "success": {"text": told, "learn": clue},
        "failure": {"text": draft.in_turn(*_UNTOLD, who=role.short), "add": {"time": 1}},
    }
    draft.offer(role.stop.id, "ask_why", choice, "7 - 7 * (time > 6)")
    draft.remind(role.stop, both(ready, "time > 1"), f"{role.name} may know why it was done.")
