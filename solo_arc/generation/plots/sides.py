"""The two sides of a dispute: who is on which, and what it is worth to have a friend among them."""

from solo_arc.generation.plots.casting import Role, shuffled
from solo_arc.generation.plots.draft import Draft, Keys, text_of
from solo_arc.generation.plots.truth import Contradiction
from solo_arc.text import listed

WITH_THE_PATRON = 2
CLUE = "sides"


def take_sides(draft: Draft) -> None:
    """Each of the cast is for the patron's faction, which is side 0, or for its rival."""
    if draft.shape.sided:
        order = [draft.cast.patron, *shuffled(draft.sampler, draft.cast.others)]
        draft.sides = {role.id: int(place > WITH_THE_PATRON) for place, role in enumerate(order)}


def side_name(draft: Draft, side: int) -> str:
    return draft.words.slots["rival" if side else "faction"]


def _friend_on(draft: Draft, side: int) -> str:
    done = (f"errand_{n} == 2" for n, role in enumerate(draft.helpers, 1) if draft.sides[role.id] == side)
    return f"({' or '.join(done)})"


def vouched_for(draft: Draft, role: Role) -> str:
    """The condition that someone on their side owes the hero a good turn. Nothing, with no sides."""
    return _friend_on(draft, draft.sides[role.id]) if draft.sides else ""


def backed(draft: Draft) -> str:
    return f"{_friend_on(draft, 0)} and {_friend_on(draft, 1)}"


def allegiance(draft: Draft, role: Role) -> str:
    return f"{role.short} sides with {side_name(draft, draft.sides[role.id])}." if draft.sides else ""


def roll_call(draft: Draft) -> str:
    return " ".join(
        f"For {side_name(draft, side)}: "
        f"{listed(role.name for role in draft.cast.others if draft.sides[role.id] == side)}."
        for side in (0, 1)
    )


def explained(draft: Draft) -> str:
    """What the patron says of it. Who is on which side goes into the notebook."""
    if not draft.sides:
        return ""
    draft.file["clues"][CLUE] = roll_call(draft)
    return (
        "Everybody has taken a side. Catch one of them in a lie and tempers will rise, unless you have done "
        "a good turn for somebody on that side. A friend on each would get you a hearing."
    )


def remind_of_friends(draft: Draft) -> None:
    for side in (0, 1) if draft.sides else ():
        draft.remind(None, _friend_on(draft, side), f"You have a friend in {side_name(draft, side)}.")


def caught_out(draft: Draft, lie: Contradiction) -> Keys:
    """The outcome of putting a lie to its teller. In a dispute, their side may take it badly."""
    outcome: Keys = {"text": lie.speech, "learn": lie.clue}
    if not (vouched := vouched_for(draft, lie.liar)):
        return outcome
    side = side_name(draft, draft.sides[lie.liar.id])
    smoothed = {"if": vouched, "text": text_of(f"Your friend in {side} sees to it that there is no fuss.")}
    taken_badly = {"text": f"Word goes round {side} that you are bullying their people."} | draft.slip({})
    return outcome | {"cases": [smoothed, taken_badly]}
