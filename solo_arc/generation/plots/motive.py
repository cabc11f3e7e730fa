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
    fact = draft.truth.clues[clue]
    known = f"You know why, and {foe} can see that you do. {fact}"
    untold = f"{foe} tells you, since you have no proof and can make no use of it. {fact}"
    return {"text": text_of([(knows(clue), known), (f"not {knows(clue)}", untold)])}


def asked_why(draft: Draft, role: Role) -> Keys:
    """The topic, which gives way to the confidant's option."""
    knower, clue = _confidant(draft), draft.truth.holds[0].clue
    known = f"It is as you have found. {draft.truth.clues[clue]}"
    if role is not knower:
        doubt = (
            "I do not see why you ask me." if role.id in draft.truth.marks else "I could not tell you why."
        )
        sent_on = f'"{doubt} {knower.name} might know."'
        if role.id == draft.antagonist:
            return {"if": AT_THE_END, "else": sent_on} | owning_up(draft)
        return {"text": text_of([(knows(clue), known), (f"not {knows(clue)}", sent_on)])}
    if not draft.truth.naming:
        return {"if": knows(clue), "text": known}
    unnamed = (
        f'"Find me a witness who names somebody," says {role.short}, "and I dare say I could find a reason."'
    )
    named = " or ".join(map(knows, draft.truth.naming))
    return {
        "if": f"{knows(clue)} or not ({named})",
        "text": text_of([(knows(clue), known), (f"not {knows(clue)}", unnamed)]),
    }


def write_confidant(draft: Draft) -> None:
    """It can be tried while there is time. A hidden antagonist must first have been named by somebody."""
    role, truth, foe = _confidant(draft), draft.truth, draft.words.slots["antagonist"]
    clue, named = truth.holds[0].clue, " or ".join(map(knows, truth.naming))
    ready = both(draft.present(role), named and f"({named})", f"not {knows(clue)}")
    choice = {
        "text": f"Ask {role.name} why {foe} would do it",
        "if": both(ready, IN_TIME),
        "also": [f"why would {short_name(foe)} do that", f"what is {short_name(foe)}'s motive", *WHY],
        "stakes": "the motive · or else threat +1",
        "check": draft.check("Insight", "Persuasion"),
        "success": {"text": draft.one_of(*_TOLD, who=role.short), "learn": clue},
        "failure": {"text": draft.one_of(*_UNTOLD, who=role.short), "add": {"time": 1}},
    }
    draft.offer(role.stop.id, "ask_why", choice, "7 - 7 * (time > 6)")
    draft.remind(role.stop, both(ready, "time > 1"), f"{role.name} may know why it was done.")
