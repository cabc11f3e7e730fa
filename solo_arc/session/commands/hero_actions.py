"""Slash commands for the hero's actions, including precise alternatives to free text."""

import re

from solo_arc.engine.command import Command
from solo_arc.engine.downtime import EndSession, Rename, Rest, Train, Wield
from solo_arc.engine.fight_actions import Attack, Auto, Manoeuvre, Surrender
from solo_arc.engine.fights import foes_turn
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction
from solo_arc.errors import Refused
from solo_arc.file_model import LONGEST_NAME
from solo_arc.rules.attempts import Spend
from solo_arc.session.commands.registry import skill_names, slash
from solo_arc.session.exact_input import foe_named, listed_option, means, skill_name, split_spend
from solo_arc.session.fighter_names import foes_attack
from solo_arc.session.session_state import SessionState

ACTING = "Acting"
EXACT = "Saying exactly what to roll"


def _foes(session: SessionState) -> tuple[str, ...]:
    return session.game.state.fight.standing if session.game.state.fight else ()


@slash("/rest", ACTING)
def rest(session: SessionState, text: str) -> Command:
    """Recover a little, where the scene allows it."""
    return Rest()


@slash("/train SKILL", ACTING, skill_names)
def train(session: SessionState, text: str) -> Command:
    """Mark a skill to improve, where you can rest."""
    return Train(text)


@slash("/auto [FOE]", ACTING, _foes)
def auto(session: SessionState, text: str) -> Command:
    """Fight on until you are hurt or a foe is beaten."""
    return Auto(foe_named(session.game, text))


@slash("/surrender", ACTING)
def surrender(session: SessionState, text: str) -> Command:
    """Lose a fight now, if it is one that you can survive."""
    return Surrender()


@slash("/end-session", ACTING)
def end_session(session: SessionState, text: str) -> Command:
    """Try to improve each marked skill. Play goes on."""
    return EndSession()


@slash("/rename SKILL = NAME", ACTING, skill_names)
def rename(session: SessionState, text: str) -> Command:
    """Give a skill another name."""
    parts = re.split("=" if "=" in text else " (?:to|as) ", text, maxsplit=1)
    if len(parts) != 2:
        raise Refused("Type it as: /rename Climbing = Scrambling")
    return Rename(parts[0].strip(), skill_name(parts[1]))


@slash("/wield SKILL", ACTING, skill_names)
def wield(session: SessionState, text: str) -> Command:
    """Make a skill your usual attack."""
    return Wield(text)


@slash("/improvise SKILL (STAT)", EXACT, skill_names)
def improvise(session: SessionState, text: str) -> Command:
    """Go at the scene's goal."""
    text, spend = split_spend(session.game, text)
    return Improvised(*means(session.game, text), spend)


@slash("/attempt SKILL (STAT) [to get ITEM (SKILL)]", EXACT, skill_names)
def attempt(session: SessionState, text: str) -> Command:
    """Take a side action, or win an item that helps a skill."""
    text, spend = split_spend(session.game, text)
    if won := re.fullmatch(r"(.+?) to get (.+) \(([^()]+)\)", text):
        if len(won[2]) > LONGEST_NAME or not any(map(str.isalnum, won[2])):
            raise Refused(f"An item's name is a word or a few, of at most {LONGEST_NAME} characters.")
        return SideAction(*means(session.game, won[1]), spend, won[2], skill_name(won[3]), per_scene=True)
    return SideAction(*means(session.game, text), spend, per_scene=True)


def _with(session: SessionState, text: str) -> tuple[str, str, Spend]:
    """ "gorm with Brawling +1" as its three parts."""
    text, spend = split_spend(session.game, text)
    subject, *using = re.split(r"(?:^| )with ", text, maxsplit=1, flags=re.IGNORECASE)
    return subject, "".join(using), spend


@slash("/attack [FOE] [with SKILL]", EXACT, _foes)
def attack(session: SessionState, text: str) -> Command:
    """Attack with any skill."""
    if foes_turn(session.game):
        return foes_attack(session.game, text)
    foe, using, spend = _with(session, text)
    skill, stat = means(session.game, using) if using else (None, None)
    if using and not skill:
        raise Refused("An attack rolls a skill, not a stat alone.")
    return Attack(foe_named(session.game, foe), skill, stat, spend)


@slash("/manoeuvre FOE with SKILL", EXACT, _foes)
def manoeuvre(session: SessionState, text: str) -> Command:
    """Put a foe off balance."""
    foe, using, spend = _with(session, text)
    if not using:
        raise Refused("Type it as: /manoeuvre FOE with SKILL. Or just say what you do.")
    return Manoeuvre(foe_named(session.game, foe), *means(session.game, using), spend)


@slash("/choose OPTION with SKILL", EXACT)
def choose(session: SessionState, text: str) -> Command:
    """Let a skill of yours serve for one that an option rolls and you lack."""
    name, using, spend = _with(session, text)
    option = listed_option(session.game, name)
    if not option or not isinstance(option.command, Choose):
        raise Refused("Name one of the scene's choices, by its number.")
    return Choose(option.id, means(session.game, using)[0] if using else None, spend)
