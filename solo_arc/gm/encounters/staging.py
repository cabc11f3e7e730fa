"""Putting an encounter into a game, to be fought now or later."""

from dataclasses import replace

from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.engine.command import SECRET
from solo_arc.engine.downtime import Start
from solo_arc.engine.notebook_pages import entry_called
from solo_arc.engine.party import MOST_MEMBERS
from solo_arc.engine.solo.checks_and_fights import OwnFight
from solo_arc.engine.solo.fight_tracker import RunSides
from solo_arc.engine.solo.kept_ideas import KeepIdea, unused_name
from solo_arc.errors import SoloArcError
from solo_arc.gm import keeping
from solo_arc.gm.context import GmContext
from solo_arc.gm.encounters import report
from solo_arc.gm.encounters.builder import Encounter
from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.saves.save_folder import new_path
from solo_arc.session import setup
from solo_arc.session.game import Game
from solo_arc.session.heroes import each_once
from solo_arc.session.input_handling import Session
from solo_arc.session.reply import Reply

_HOW = "/run both lets you play the foes too. /help all lists the commands for running a fight."


def table_for(encounter: Encounter, world: GmContext, save: str | None, setting: str | None) -> Session:
    """A saved game, or else a new journal for the encounter's heroes."""
    if save:
        return Session(keeping.opened(save))
    leader, *others = each_once(hero.sheet for hero in encounter.heroes)
    if len(others) >= MOST_MEMBERS:
        raise SoloArcError(f"A party in play has at most {MOST_MEMBERS} heroes.")
    journal = open_scenario(setting or world.setting.name or None, world.rules.name, generator=False)
    return setup.begin(journal, leader, path=new_path(journal.title), start=Start(leader, tuple(others)))[0]


def keep(game: Game, encounter: Encounter, rules: Ruleset, name: str) -> str:
    """Gives the name that it is kept under."""
    if name and entry_called(game, name):
        raise SoloArcError(f'The notebook already has a page called "{name}". Give another --name.')
    name, foes = name or unused_name(game, "Encounter"), (foe.sheet for foe in encounter.foes)
    idea = keeping.kept_foes(name, foes, rules, report.names_of(encounter.foes), report.in_a_line(encounter))
    game.play(KeepIdea(idea), SECRET)
    return name


def begin(session: Session, name: str) -> Reply:
    game = session.game
    if not game.state.tracker:
        game.play(tracking := RunSides("heroes"), tracking.typed())
    turn = game.play(fight := OwnFight((name,)), fight.typed())
    return replace(session.reply(Line("tip", _HOW), *turn.lines), said=turn.input)
