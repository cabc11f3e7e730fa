"""Listing the actions available now, on the menu or not, for the screen, the bots and the solver."""

from typing import NamedTuple

from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.schema import IMPROVISE, Choice, Scene
from solo_arc.engine.command import Command
from solo_arc.engine.fight_actions import Attack, Flee
from solo_arc.engine.fights import foes_turn
from solo_arc.engine.party import name_in_a_sentence
from solo_arc.engine.reaction_status import would_change
from solo_arc.engine.scene_actions import Choose, Improvised, is_open, open_goal
from solo_arc.engine.solo.fight_tracker import FoeAttacks, PassTurn
from solo_arc.engine.step import Position
from solo_arc.engine.teamwork import Revive, revivable
from solo_arc.engine.who_acts import given_out
from solo_arc.text import mid_sentence, slug


class Option(NamedTuple):
    id: str
    text: str
    command: Command


def options(at: Position) -> list[Option]:
    """The listed options. There are none at an ending, or at a dead end."""
    if at.state.ending:
        return []
    if (fight := at.state.fight) and foes_turn(at):
        targets = ((who, slug(at.sheet(who).short_name)) for who in fight.left_of(fight.party))
        attacks = [
            Option(f"attack:{name}", f"Attack {name_in_a_sentence(at, who)}", FoeAttacks(who))
            for who, name in targets
        ]
        return [*attacks, Option("pass", "Pass", PassTurn())]
    if fight:
        found = [
            Option(
                f"attack:{foe}",
                f"Attack {mid_sentence(at.sheet(foe).name)}",
                Attack(foe, actor=fight.order[0]),
            )
            for foe in fight.standing
        ]
        if at.fight_terms and at.fight_terms.flee:
            found.append(Option("flee", "Flee", Flee(actor=fight.order[0])))
        return found + _rescues(at)
    found = [
        Option(name, c.text, given_out(at, Choose(name)))
        for name, c in at.scene.choices.items()
        if not c.unlisted and is_open(at, name, c)
    ]
    if way := open_goal(at):
        found.append(Option(IMPROVISE, f"Find your own way to {way.goal}", given_out(at, Improvised())))
    return found + _rescues(at)


def _rescues(at: Position) -> list[Option]:
    found = (revival(at, who) for who in revivable(at))
    return [option._replace(command=given_out(at, option.command)) for option in found]


def revival(at: Position, who: str) -> Option:
    return Option(
        f"revive:{slug(at.sheet(who).short_name)}", f"Revive {name_in_a_sentence(at, who)}", Revive(who)
    )


def unlisted(at: Position, among: Scene | None = None) -> list[Option]:
    """The moves that have no number: unlisted choices, and reactions that would change the game."""
    choices = {} if at.state.ending or at.state.fight else (among or at.scene).choices
    return [
        Option(name, choice.text, given_out(at, Choose(name)))
        for name, choice in choices.items()
        if choice.unlisted and is_open(at, name, choice) and _changes(at, choice)
    ]


def _changes(at: Position, choice: Choice) -> bool:
    if not (isinstance(choice, ReactionChoice) and choice.then):
        return True
    return choice.record == choice.gone or would_change(at, choice.then)


def moves(at: Position) -> list[Option]:
    """The listed options, and then the rest."""
    return options(at) + unlisted(at)
