"""Giving a command to one of a party: whoever is named, whose turn it is, or who is best at it."""

from dataclasses import replace

from solo_arc.engine.command import Command
from solo_arc.engine.scene_actions import Choose, is_bare
from solo_arc.engine.step import Position
from solo_arc.engine.teamwork import Revive
from solo_arc.errors import Refused
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import HERO, Sheet, companion_id, is_hero

MOST_REMEMBERED = 2000
_prospects: dict[tuple[object, ...], tuple[float, tuple[object, ...]]] = {}


def given_out(at: Position, command: Command) -> Command:
    """The command with its actor.

    A roll that the scene offers goes to whoever has the best chance as it is shown, and of equals to the
    first. One that the player has thought up is the acting hero's.
    """
    if len(at.state.sheets) == 1 or not command.personal:
        return command
    own = replace(command, actor=at.acting)
    offered = (
        isinstance(command, Revive) or is_bare(command) or (isinstance(command, Choose) and not command.skill)
    )
    if at.named or at.state.fight or not offered:
        return own
    best, most = own, -1.0
    for who in at.state.standing:
        theirs = replace(command, actor=who)
        try:
            attempt = theirs.attempt(at)
        except Refused:
            continue
        if not attempt or not at.rules.sheet_rules.rolls_the_sheet(attempt.terms):
            return own
        if (is_hero(who) or _lends(at, command, attempt)) and (prospect := _prospect(at, attempt)) > most:
            best, most = theirs, prospect
    return best


def _lends(at: Position, command: Command, attempt: Attempt) -> bool:
    """A companion offers a skill that they have, or a stat that is asked for. The rest is for heroes."""
    if is_bare(command) or (attempt.vs and companion_id(attempt.vs.who) == attempt.who):
        return False
    return not attempt.skill or bool(at.sheet(attempt.who).skill(attempt.skill))


def _prospect(at: Position, attempt: Attempt) -> float:
    """Sheets and terms never change, so the answer is kept under their ids, along with them."""
    sheet, vs = at.sheet(attempt.who), attempt.vs
    held = (at.rules, sheet, attempt.terms, vs and at.sheet(vs.who))
    key = (*map(id, held), attempt.skill, attempt.stat, attempt.spend)
    if key not in _prospects:
        if len(_prospects) >= MOST_REMEMBERED:
            _prospects.clear()
        _prospects[key] = _worked_out(at, sheet, attempt), held
    return _prospects[key][0]


def _worked_out(at: Position, sheet: Sheet, attempt: Attempt) -> float:
    """Where no chance is shown, members are compared on an ordinary roll of the same skill."""
    if (chance := at.rules.chance(at.sheet, attempt)) is not None:
        return chance
    plain = Attempt(HERO, attempt.skill, attempt.stat, Check.model_construct(), spend=attempt.spend)
    return at.rules.chance(lambda _: sheet, plain) or 0.0
