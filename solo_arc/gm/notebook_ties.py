"""Tying a new idea to something in the campaign's notebook. A tie is on the game master's side."""

from collections.abc import Sequence
from typing import NamedTuple

from solo_arc.content.settings.drawing import Sampler
from solo_arc.text import capitalised
from solo_arc.world.entries import Entry

_OF_A_PERSON = {
    "people": (
        "{it} owes {other} more than can be repaid.",
        "{it} used to work for {other}, and left with something.",
        "{it} is kin to {other}, and neither admits it.",
        "{it} has been asking questions about {other}.",
        "{it} would like to see {other} ruined.",
    ),
    "places": (
        "{it} knows a second way into {other}.",
        "{it} has hidden something at {other}.",
        "{it} will not go near {other}, and will not say why.",
    ),
    "factions": (
        "{it} takes money from {other}.",
        "{it} was thrown out of {other}.",
        "{it} is trying to win a place in {other}.",
        "{it} is being watched by {other}.",
    ),
    "clues": ("{it} can explain this, at a price: {other}", "{it} badly wants this forgotten: {other}"),
    "threads": ("{it} knows part of the answer to this: {other}",),
}
_OF_ANYTHING_ELSE = {
    "people": (
        "{other} has a stake in this, and is hiding it.",
        "{other} got here first.",
        "{other} will hear of this within the day.",
    ),
    "places": ("A trail leads from this to {other}.", "Something here was brought from {other}."),
    "factions": (
        "This is the work of {other}.",
        "Someone from {other} is keeping watch on this.",
        "This would be worth a good deal to {other}.",
    ),
    "clues": ("This bears out a clue: {other}", "This casts doubt on a clue: {other}"),
    "threads": ("This bears on an open matter: {other}",),
}


class Tie(NamedTuple):
    """`other` is the name of the notebook's entry."""

    other: str
    text: str


def tie(sampler: Sampler, notebook: Sequence[Entry], person: str = "") -> Tie | None:
    """For the person of this name, or with none for any other idea."""
    wordings = _OF_A_PERSON if person else _OF_ANYTHING_ELSE
    if not (entries := [each for each in notebook if each.kind in wordings and each.name != person]):
        return None
    other = entries[int(sampler.fresh("tied", [str(n) for n in range(len(entries))]))]
    wording = sampler.dice.pick(wordings[other.kind])
    return Tie(other.name, capitalised(wording.format(it=person, other=other.name)))
