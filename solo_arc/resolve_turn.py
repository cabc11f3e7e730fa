"""Deciding a whole turn: a command, and all that follows it until a player is needed again."""

from solo_arc.engine.command import Command
from solo_arc.engine.downtime import WrapUp
from solo_arc.engine.fight_actions import Flee
from solo_arc.engine.fights import CastAttacks, casts_turn
from solo_arc.engine.membership import after_flight, check_loyalty
from solo_arc.engine.party import able
from solo_arc.engine.step import Position, Step
from solo_arc.engine.triggers import fire_triggers
from solo_arc.errors import Refused
from solo_arc.generation.campaign_commands import NEXT, Epilogue, NextScene, keep_up, needs_epilogue

REVISION = 1
"""Raise this with any change to the engine or the generator that could decide a saved turn differently."""


def revision_of(at: Position) -> str:
    """What decides a turn: the engine's revision and the ruleset's. `verify` trusts any other's turns."""
    return f"{REVISION}/{at.rules.revision}"


def pending(at: Position) -> Command | None:
    """What happens next without being asked for: a foe's turn, a new scene, or wrapping up an ending."""
    if at.state.ending:
        if not at.state.closed:
            return WrapUp()
        return Epilogue() if needs_epilogue(at) else None
    if at.state.cue:
        return NextScene()
    return CastAttacks() if casts_turn(at) else None


def story_over(at: Position) -> Refused:
    onward = f"{NEXT} goes on with the campaign, and " * at.scenario.open_ended
    return Refused(f"The story has ended. {onward}/undo goes back a turn.")


def take_turn(step: Step, command: Command) -> Step:
    if step.state.ending and not command.when_over:
        raise story_over(step)
    if command.personal and not command.when_down:
        able(step, command.actor)
    step.actor = command.actor if command.personal else step.state.lead
    command.decide(step)
    if isinstance(command, Flee) and not step.state.fight and step.state.companions:
        after_flight(step)
    _settle(step)
    if step.scenario.file.triggers:
        fire_triggers(step)
        _settle(step)
    keep_up(step)
    check_loyalty(step)
    return step


def _settle(step: Step) -> None:
    while automatic := pending(step):
        automatic.decide(step)
