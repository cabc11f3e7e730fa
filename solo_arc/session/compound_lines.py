"""Finding where a line holds two acts: "read the ledger, then tell her about it"."""

import re
from typing import NamedTuple

from solo_arc.engine.reaction_status import open_responses
from solo_arc.intent.candidates import Candidate
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import stems
from solo_arc.session import free_text
from solo_arc.session.session_state import SessionState
from solo_arc.session.shortlist import ANSWERS, shortlist
from solo_arc.session.small_talk import SURE_ANSWER

LONGEST = 24
"""In words. A longer line is a telling of one act."""
_JOINT = re.compile(r",? (?:and )?then,? |,? and |[.;] +", re.IGNORECASE)
_LEAD = re.compile(r"(?:i )?(?:x|examine|inspect|read|look at|ask (?:\w+ ){0,3}?about) ", re.IGNORECASE)
_PLEASANTRY = re.compile(
    r"(?:hello|hi|hey|(?:good )?(?:morning|afternoon|evening)|thanks|thank you|excuse me|ok|okay)"
    r"(?: there)?\b[\s,.!]+(?=.*\?$)(?=(?:\w+\W+){2})",
    re.IGNORECASE,
)
_FREE_VERBS = ("looking", "questioning", "addressing")
_HANDLING = (*ANSWERS, "take", "show", "tell")


class Acts(NamedTuple):
    first: str
    then: str


def without_pleasantry(text: str) -> str:
    """ "Afternoon, Crake. Seen a swarm?" is the question alone, and whom it is for."""
    opening = _PLEASANTRY.match(text)
    return text[opening.end() :] if opening else text


def two_acts(session: SessionState, text: str, whole: Candidate) -> Acts | None:
    """The line in two, if the author has answered its first part and the rest is an act of its own.

    `whole` is what the line would be as one act. An option that it describes from end to end is left so.
    """
    joint = _JOINT.search(text)
    if not joint or session.game.state.fight or len(text.split()) > LONGEST or re.search('["“?]', text):
        return None
    first, rest = text[: joint.start()], text[joint.end() :].strip()
    if not (first.strip() and rest) or (meant := _best(session, first)).score < SURE_ANSWER:
        return None
    opening = rest.lower().removeprefix("i ").split()[0]
    in_turn = "then" in joint[0].lower()
    if meant.kind == "option":
        looks_on = any(stem(opening) in stems(group) for group in _FREE_VERBS)
        return Acts(first, rest) if in_turn and looks_on and meant.option == whole.option else None
    reaction = open_responses(session.game).get(meant.input or "")
    if meant.kind not in _HANDLING or not reaction:
        return None
    if not _opens_an_act(session, rest):
        lead = _LEAD.match(first)
        other = _best(session, rest := lead[0] + rest) if lead else meant
        distinct = other.kind in ANSWERS and other.input != meant.input and other.score >= SURE_ANSWER
        return Acts(first, rest) if distinct else None
    if whole.kind in ("option", "goal"):
        prepares = meant.kind in ANSWERS or reaction.reaction.has_effects
        then = _best(session, rest)
        return (
            Acts(first, rest) if prepares and (then.kind, then.option) == (whole.kind, whole.option) else None
        )
    # "Look in the crate and see what is there" is one look.
    return None if opening in ("see", "find", "check", "try") and not in_turn else Acts(first, rest)


def _best(session: SessionState, text: str) -> Candidate:
    return shortlist(session.game, free_text.placed(session, text), free_text.rank(session, text).candidates)[
        0
    ]


def _opens_an_act(session: SessionState, text: str) -> bool:
    from solo_arc.lexicon.thesaurus import marks

    said = free_text.placed(session, text).said
    if not said.verb or said.verb not in said.sense.words[:2] or said.mood in ("musing", "refusal"):
        return False
    return len(said.sense.words) > 1 or "V" in marks(said.verb.stem)
