"""The options that are listed now. The screen, scripts, bots and solver all come here."""

from typing import NamedTuple

from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.engine.command import Command
from solo_arc.engine.fights import Attack, Flee
from solo_arc.engine.scene_actions import Choose, Improvised, is_open, open_goal
from solo_arc.engine.step import Position
from solo_arc.text import mid_sentence


class Option(NamedTuple):
    id: str
    text: str
    command: Command


def options(at: Position) -> list[Option]:
    """The listed options. There are none at an ending, or at a dead end."""
    if at.state.ending:
        return []
    if fight := at.state.fight:
        found = [
            Option(
                f"attack:{foe}",
                f"Attack {mid_sentence(at.sheet(foe).name)}",
                Attack(foe, actor=fight.order[0]),
            )
            for foe in fight.standing
        ]
        return (
            [*found, Option("flee", "Flee", Flee(actor=fight.order[0]))]
            if at.fight_terms and at.fight_terms.flee
            else found
        )
    found = [
        Option(name, c.text, Choose(name)) for name, c in at.scene.choices.items() if is_open(at, name, c)
    ]
    if way := open_goal(at):
        found.append(Option(IMPROVISE, f"Find your own way to {way.goal}", Improvised()))
    return found
