"""Where things stand in a campaign, for a player who comes back to it."""

from solo_arc.engine.clocks import clocks_of
from solo_arc.engine.step import Position
from solo_arc.output_line import Line
from solo_arc.text import counted, listed
from solo_arc.world.entries import GOAL, THREAT, Clue, Person, Thread

MOST_NAMED = 4


def recap(at: Position) -> list[Line]:
    """The adventure in hand, what is still open, and what has become of people."""
    if not at.scenario.episode:
        return []
    told, clocks, clues = [], {each.id: each for each in clocks_of(at) if not each.own}, at.world.all(Clue)
    if GOAL in clocks and THREAT in clocks:
        goal, threat = clocks[GOAL], clocks[THREAT]
        told.append(
            f"Adventure {at.state.adventure}, {at.scenario.file.title}. "
            f"You must {goal.about} before {threat.about}."
        )
        latest = f" The latest: {clues[-1].name}" if clues else ""
        told.append(
            f"The threat is at {threat.filled} of {threat.size}, "
            f"and you have {counted(len(clues), 'clue')}.{latest}"
        )
    elif at.state.adventure:
        told.append(f"{at.hero.name} has had {counted(at.state.adventure, 'adventure')}.")
    if threads := at.world.all(Thread)[-MOST_NAMED:]:
        told.append("Still open: " + " ".join(each.name + "." * each.name[-1].isalnum() for each in threads))
    if gone := [each for each in at.world.all(Person) if each.fate != "alive"][-MOST_NAMED:]:
        told.append(f"{listed(f'{each.name} is {each.fate}' for each in gone)}.")
    return [Line("heading", "Where things stand"), *(Line("info", each) for each in told)] if told else []
