"""Free text in a scene of the player's own, where no author has an answer waiting."""

import re

from solo_arc.content.oracle import is_open, split_question
from solo_arc.engine.downtime import Note
from solo_arc.engine.party_names import leading_name, members_called
from solo_arc.engine.scene_actions import SideAction
from solo_arc.engine.solo.checks_and_fights import OwnCheck
from solo_arc.engine.solo.oracle_and_dice import Ask, Inspire
from solo_arc.engine.step import Position
from solo_arc.session.intended_action import Deed

_ASKS = """am is are was were do does did can could will would shall should has have had may might must
isn't aren't wasn't doesn't don't didn't can't won't any anyone anybody anything""".split()  # noqa: SIM905
_WE = ("i", "we", "i'll", "we'll", "i'm", "let's")
_TOLD_OF = "the a an he she it they there this that his her its their my our some someone".split()  # noqa: SIM905

WRITTEN = (Note, Ask, Inspire)
"""What free text can be besides a deed. The save has it as its command."""


def put_to_a_companion(at: Position, said: str) -> Deed | None:
    """The oracle speaks for one who is asked something: "Mara, is it safe?", "ask Mara about the road"."""
    asking = re.match(r"(?:i |we )?ask ", said, re.IGNORECASE)
    name, rest = leading_name(at, said[asking.end() :] if asking else said)
    if not (rest and (asking or (name.endswith(",") and rest.endswith("?")))):
        return None
    if not any(who in at.state.companions for who in members_called(at, name)):
        return None
    question, likelihood = split_question(said)
    closed = rest.lower().replace("’", "'").split()[0] in (*_ASKS, "if", "whether")
    return Deed(said, (Ask(question, likelihood) if closed else Inspire(question=said),))


def entry(said: str, deed: Deed | None) -> Deed:
    """A question goes to the oracle, the hero's deed is rolled, and the rest is written down."""
    question, likelihood = split_question(said)
    words = question.lower().replace("’", "'").split() or [""]
    if question.endswith("?") and words[0] in _ASKS:
        return Deed(said, (Ask(question, likelihood),))
    if said.endswith("?") and is_open(said):
        return Deed(said, (Inspire(question=said),))
    ways = deed.ways if deed else ()
    rolls = tuple(OwnCheck(way.skill, way.stat) for way in ways if isinstance(way, SideAction))
    if deed and not rolls:
        return deed
    of_others = words[0] in _TOLD_OF and not any(word in _WE for word in words)
    if rolls and not (of_others or question.endswith("?")):
        return Deed(said, rolls, (Note(said),))
    return Deed(said, (Note(said),))
