"""What may be done now, and deciding a whole turn. The screen, scripts, bots and solver all come here."""

from typing import NamedTuple

from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import WrapUp
from solo_arc.engine.fights import Attack, Flee, FoeActs, foes_turn
from solo_arc.engine.scene_actions import Choose, Improvised, is_open, open_goal
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.generation.campaign_commands import NEXT, Direct, Epilogue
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
            Option(f"attack:{foe}", f"Attack {mid_sentence(at.sheet(foe).name)}", Attack(foe))
            for foe in fight.standing
        ]
        return [*found, Option("flee", "Flee", Flee())] if at.fight_terms and at.fight_terms.flee else found
    found = [
        Option(name, c.text, Choose(name)) for name, c in at.scene.choices.items() if is_open(at, name, c)
    ]
    if way := open_goal(at):
        found.append(Option(IMPROVISE, f"Find your own way to {way.goal}", Improvised()))
    return found


def pending(at: Position) -> Command | None:
    """What happens next without being asked for: a foe's turn, a new scene, or wrapping up an ending."""
    if at.state.ending:
        if not at.state.closed:
            return WrapUp()
        return Epilogue() if at.state.quest else None
    if at.state.cue:
        return Direct()
    return FoeActs() if foes_turn(at) else None


def story_over(at: Position) -> Refused:
    onward = f"{NEXT} goes on with the campaign, and " * at.scenario.open_ended
    return Refused(f"The story has ended. {onward}/undo goes back a turn.")


def take_turn(step: Step, command: Command) -> Step:
    """Decide a command and all that follows, until the player is needed again."""
    if step.state.ending and not command.when_over:
        raise story_over(step)
    command.decide(step)
    while automatic := pending(step):
        automatic.decide(step)
    return step
