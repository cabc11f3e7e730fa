"""Applying a scenario's triggers at the end of a turn."""

from solo_arc.content.scenario.footprint import trigger_record
from solo_arc.engine.events import Added
from solo_arc.engine.outcomes import follow
from solo_arc.engine.step import Step


def fire_triggers(step: Step) -> None:
    """Each that holds when its turn comes, in the order written, once a game.

    They wait while there is a fight, or a scene that the player framed.
    """
    state = step.state
    for name, trigger in step.scenario.file.triggers.items():
        if state.ending or state.fight or state.bookmark:
            return
        if (record := trigger_record(name)) not in state.spent and step.scenario.holds(trigger.when, state):
            step.emit(Added("spent", record))
            follow(step, trigger)
