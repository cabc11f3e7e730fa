"""Commands for a game master who runs a fight at the table."""

import re

from solo_arc.engine.command import Command
from solo_arc.engine.solo.fight_tracker import ChangeLife, PassTurn, RunSides, SetCondition
from solo_arc.engine.state import Played
from solo_arc.errors import Refused
from solo_arc.rules.sheet import StatusEffect
from solo_arc.session.commands.registry import slash
from solo_arc.session.fighter_names import fighter_named, fighter_then_words, fighters
from solo_arc.session.session_state import SessionState

TRACKER = "Running a fight"
LONGEST_CONDITION = 30
_SIDES: dict[str, Played | None] = {"both": "both", "heroes": "heroes", "foes": "foes", "off": None}
_AMOUNT = re.compile(r"(?:(.+?) )??(?:for |by )?[-+−]?([0-9]{1,6})")
_TERMS = re.compile(
    r"(?:is )?(?P<name>[^\W\d_][^\d+−]*?)"
    r"(?:,? (?P<before>[-+][0-9]{1,6}))?"
    r"(?:,? (?:for )?(?P<turns>[0-9]{1,3})(?: (?:turn|round)s?)?)?"
    r"(?:,? (?P<after>[-+][0-9]{1,6}))?",
    re.IGNORECASE,
)


def _names(session: SessionState) -> list[str]:
    return list(fighters(session.game).values())


@slash("/run [both|heroes|foes|off]", TRACKER, lambda session: _SIDES)
def run(session: SessionState, text: str) -> Command:
    """Count rounds, and choose which side you play."""
    if (side := text.lower() or "both") not in _SIDES:
        raise Refused("Type /run both, /run heroes, /run foes or /run off.")
    return RunSides(_SIDES[side])


@slash("/pass", TRACKER)
def pass_(session: SessionState, text: str) -> Command:
    """End this turn with no roll."""
    return PassTurn()


def _life(session: SessionState, text: str, sign: int) -> Command:
    if not ((given := _AMOUNT.fullmatch(text)) and int(given[2])):
        raise Refused(f"Type it as: /{'heal' if sign > 0 else 'hurt'} NAME 2")
    game = session.game
    return ChangeLife(fighter_named(game, given[1]) if given[1] else game.acting, sign * int(given[2]))


@slash("/hurt NAME N", TRACKER, _names)
def hurt(session: SessionState, text: str) -> Command:
    """Damage a hero or a foe by hand."""
    return _life(session, text, -1)


@slash("/heal NAME N", TRACKER, _names)
def heal(session: SessionState, text: str) -> Command:
    """Heal one by hand, the fallen too."""
    return _life(session, text, 1)


def _condition(session: SessionState, text: str, lifted: bool) -> Command:
    who, words = fighter_then_words(session.game, text)
    terms = _TERMS.fullmatch(words.replace("−", "-"))
    if not terms or len(terms["name"]) > LONGEST_CONDITION:
        raise Refused(
            "Give a name, a condition in a word or two, any turns and any modifier: Ada dazed 2 -10"
        )
    modifier = int(terms["before"] or terms["after"] or 0)
    return SetCondition(who, StatusEffect(terms["name"], int(terms["turns"] or 0), modifier), lifted)


@slash("/mark NAME CONDITION [TURNS] [-N]", TRACKER, _names)
def mark(session: SessionState, text: str) -> Command:
    """As in /mark Ada dazed 2 -10. It ends after that many of their turns."""
    return _condition(session, text, lifted=False)


@slash("/unmark NAME CONDITION", TRACKER, _names)
def unmark(session: SessionState, text: str) -> Command:
    """End a condition now."""
    return _condition(session, text, lifted=True)
