"""Keeping a campaign's lists, and drawing on them for new ideas."""

from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from solo_arc.engine.events import Filed, ListName, Unfiled
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.rules.sheet_rules import within
from solo_arc.text import name_key
from solo_arc.world.entries import GOAL, THREAT, Clock, Listing

if TYPE_CHECKING:
    from solo_arc.content.settings.drawing import Drawer, StorySoFar
    from solo_arc.content.settings.schema import Setting

MOST_OWN = 200
MOST_GENERATED: dict[ListName, int] = {"people": 20, "places": 12, "threads": 12, "clocks": 2}
L = TypeVar("L", bound=Listing)


def entry_named(entries: tuple[L, ...], name: str) -> L | None:
    key = name_key(name)
    return next((entry for entry in entries if name_key(entry.name) == key), None)


def file(step: Step, among: ListName, entry: Listing) -> None:
    """Add an entry, or replace the one of its name. The generator's oldest and least needed makes room."""
    entries: tuple[Listing, ...] = getattr(step.state, among)
    if all(each.name != entry.name for each in entries):
        alike = [each for each in entries if each.own == entry.own]
        if entry.own and len(alike) >= MOST_OWN:
            raise Refused(f"You can keep at most {MOST_OWN} {among} of your own. Drop one first.")
        if not entry.own and len(alike) >= MOST_GENERATED[among]:
            quest = step.state.quest
            needed = (quest.antagonist, quest.ally) if quest else ()
            spare = min(alike, key=lambda each: (each.name in needed, bool(getattr(each, "standing", ""))))
            step.emit(Unfiled(among, spare.name))
    step.emit(Filed(among, entry))


def tick(step: Step, clock: Clock, segments: int) -> None:
    moved = replace(clock, filled=within(clock.filled + segments, (0, clock.size)))
    if moved != clock:
        step.emit(Filed("clocks", moved))
        good = (segments > 0) == (clock.name == GOAL)
        told = f"{clock.name} {moved.face}{'' if moved.left else ', full'}"
        step.say("change" if clock.own else "gain" if good else "loss", told)


def story_of(state: State) -> "StorySoFar":
    """A campaign's people, places and open threads, for a Drawer to draw on. It holds no secret."""
    from solo_arc.content.settings.drawing import StorySoFar

    story = StorySoFar(
        people=tuple(person.name for person in state.people),
        places=tuple(place.name for place in state.places),
        threads=tuple(thread.name for thread in state.threads),
    )
    if not (quest := state.quest):
        return story
    about = {clock.name: clock.about for clock in state.clocks}
    return replace(
        story,
        antagonist=quest.antagonist,
        ally=quest.ally,
        place=quest.place,
        goal=about[GOAL],
        threat=about[THREAT],
    )


def setting_of(at: Position) -> "Setting":
    """The game's setting, or else the base, which belongs to no genre."""
    from solo_arc.content.settings.loading import base_setting

    return at.scenario.setting or base_setting()


def drawer_of(step: Step) -> "Drawer":
    from solo_arc.content.settings.drawing import Drawer

    return Drawer(setting_of(step), step.dice, story_of(step.state), step.state.drawn)
