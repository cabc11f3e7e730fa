"""Commands by which the hero acts. The exact ones say what free text leaves to be worked out."""

import re
from typing import TYPE_CHECKING

from solo_arc.engine.actions import Choose, Improvised, SideAction
from solo_arc.engine.command import Command
from solo_arc.engine.fights import Attack, Auto, Manoeuvre, Surrender
from solo_arc.engine.upkeep import EndSession, FightWith, Rename, Rest, Train
from solo_arc.errors import Refused
from solo_arc.play.commands.registry import skill_names, slash
from solo_arc.play.typed import foe_named, listed_option, means, skill_name, split_spend
from solo_arc.rules.table import Spend

if TYPE_CHECKING:
    from solo_arc.play.host import Host

ACTING = "Acting"
EXACT = "Saying exactly what to roll"


def _foes(host: "Host") -> tuple[str, ...]:
    return host.game.state.fight.standing if host.game.state.fight else ()


@slash("/rest", ACTING)
def rest(host: "Host", text: str) -> Command:
    """Recover a little, where the scene allows it."""
    return Rest()


@slash("/train SKILL", ACTING, skill_names)
def train(host: "Host", text: str) -> Command:
    """Mark a skill to improve, where you can rest."""
    return Train(text)


@slash("/auto [FOE]", ACTING, _foes)
def auto(host: "Host", text: str) -> Command:
    """Fight on until you are hurt or a foe is beaten."""
    return Auto(foe_named(host.game, text))


@slash("/surrender", ACTING)
def surrender(host: "Host", text: str) -> Command:
    """Lose a fight now, if it is one that you can survive."""
    return Surrender()


@slash("/end-session", ACTING)
def end_session(host: "Host", text: str) -> Command:
    """Try to improve each marked skill. Play goes on."""
    return EndSession()


@slash("/rename SKILL = NAME", ACTING, skill_names)
def rename(host: "Host", text: str) -> Command:
    """Give a skill another name."""
    parts = re.split("=" if "=" in text else " (?:to|as) ", text, maxsplit=1)
    if len(parts) != 2:
        raise Refused("Type it as: /rename Climbing = Scrambling")
    return Rename(parts[0].strip(), skill_name(parts[1]))


@slash("/wield SKILL", ACTING, skill_names)
def wield(host: "Host", text: str) -> Command:
    """Make a skill your usual attack."""
    return FightWith(text)


@slash("/improvise SKILL (STAT)", EXACT, skill_names)
def improvise(host: "Host", text: str) -> Command:
    """Go at the scene's goal."""
    text, spend = split_spend(host.game, text)
    return Improvised(*means(host.game, text), spend)


@slash("/attempt SKILL (STAT)", EXACT, skill_names)
def attempt(host: "Host", text: str) -> Command:
    """Take a side action."""
    text, spend = split_spend(host.game, text)
    return SideAction(*means(host.game, text), spend)


def _with(host: "Host", text: str) -> tuple[str, str, Spend]:
    """ "gorm with Brawling +1" as its three parts."""
    text, spend = split_spend(host.game, text)
    subject, *using = re.split(r"(?:^| )with ", text, maxsplit=1, flags=re.IGNORECASE)
    return subject, "".join(using), spend


@slash("/attack [FOE] [with SKILL]", EXACT, _foes)
def attack(host: "Host", text: str) -> Command:
    """Attack with any skill."""
    foe, using, spend = _with(host, text)
    skill, stat = means(host.game, using) if using else (None, None)
    if using and not skill:
        raise Refused("An attack rolls a skill, not a stat alone.")
    return Attack(foe_named(host.game, foe), skill, stat, spend)


@slash("/manoeuvre FOE with SKILL", EXACT, _foes)
def manoeuvre(host: "Host", text: str) -> Command:
    """Put a foe off balance."""
    foe, using, spend = _with(host, text)
    if not using:
        raise Refused("Type it as: /manoeuvre FOE with SKILL. Or just say what you do.")
    return Manoeuvre(foe_named(host.game, foe), *means(host.game, using), spend)


@slash("/choose OPTION with SKILL", EXACT)
def choose(host: "Host", text: str) -> Command:
    """Let a skill of yours serve for one that an option rolls and you lack."""
    name, using, spend = _with(host, text)
    option = listed_option(host.game, name)
    if not option or not isinstance(option.command, Choose):
        raise Refused("Name one of the scene's choices, by its number.")
    return Choose(option.id, means(host.game, using)[0] if using else None, spend)
