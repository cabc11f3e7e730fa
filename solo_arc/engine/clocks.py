"""The clocks on the board: a scenario's, which follow its variables, and those that play has made."""

from solo_arc.content.scenario.schema import ScenarioClock
from solo_arc.engine.step import Position
from solo_arc.rules.sheet_rules import within
from solo_arc.world.entries import Clock


def as_it_stands(at: Position, name: str, clock: ScenarioClock) -> Clock:
    filled = int(at.scenario.condition(clock.value or "0").test(at.state))
    return Clock(name, at.name(clock.name), clock.size, within(filled, (0, clock.size)), at.name(clock.about))


def clocks_of(at: Position) -> tuple[Clock, ...]:
    """A scenario's are put away when it ends."""
    written = {} if at.state.ending else at.scenario.file.clocks
    shown = (as_it_stands(at, name, each) for name, each in written.items() if at.holds(each.when))
    return (*shown, *at.world.all(Clock))
