"""Changing what the player knows of the world, and drawing on it for new ideas."""

from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.engine.events import EntryDropped, EntryWritten
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.rules.sheet_rules import within
from solo_arc.world.entries import GOAL, THREAT, Clock, Entry, Person, Place, Thread, id_for
from solo_arc.world.lookup import key_of

if TYPE_CHECKING:
    from solo_arc.content.settings.drawing import Sampler, StorySoFar
    from solo_arc.content.settings.schema import Setting

MOST_OWN = 200
MOST_GENERATED = {Person.kind: 20, Place.kind: 12, Thread.kind: 12}


def write_entry(step: Step, entry: Entry) -> None:
    """Add an entry, or replace the one of its id. The generator's oldest and least needed makes room."""
    entries = step.world.all(type(entry))
    if all(each.id != entry.id for each in entries):
        alike = [each for each in entries if each.own == entry.own]
        if entry.own and len(alike) >= MOST_OWN:
            raise Refused(f"You can keep at most {MOST_OWN} {entry.kind} of your own. Drop one first.")
        if not entry.own and len(alike) >= MOST_GENERATED.get(entry.kind, MOST_OWN):
            spare = min(
                alike,
                key=lambda each: (
                    is_needed(step, each),
                    is_noted(step, each),
                    bool(getattr(each, "standing", "")),
                ),
            )
            step.emit(EntryDropped(spare.kind, spare.id))
    if entry not in entries:
        step.emit(EntryWritten(entry))


def is_needed(at: Position, entry: Entry) -> bool:
    """Whether the adventure in hand rests on it."""
    if not (quest := at.state.quest):
        return False
    return not entry.own if isinstance(entry, Clock) else entry.id in (quest.antagonist, quest.ally)


def is_noted(at: Position, entry: Entry) -> bool:
    key = key_of(entry.kind, entry.id)
    return any(key in (note.about, note.link) for note in at.state.notes)


def note_place(step: Step, name: str) -> None:
    if not step.world.named(Place, name):
        write_entry(step, Place(id_for(name), name))


def tick(step: Step, clock: Clock, segments: int) -> None:
    moved = replace(clock, filled=within(clock.filled + segments, (0, clock.size)))
    if moved != clock:
        step.emit(EntryWritten(moved))
        good = (segments > 0) == (clock.id == GOAL)
        told = f"{clock.name} {moved.face}{'' if moved.left else ', full'}"
        step.say("change" if clock.own else "gain" if good else "loss", told)


def story_of(at: Position) -> "StorySoFar":
    """The people, places and open threads that the player knows, for new ideas to draw on. None is secret."""
    from solo_arc.content.settings.drawing import StorySoFar

    world = at.world
    story = StorySoFar(
        people=tuple(each.name for each in world.all(Person) if not at.state.episode or each.fate == "alive"),
        places=tuple(place.name for place in world.all(Place)),
        threads=tuple(thread.name for thread in world.all(Thread)),
        unmet=tuple(entry.name for entry in at.state.hidden.values()),
    )
    if not (quest := at.state.quest):
        clocks = {} if at.state.ending else at.scenario.file.clocks
        goal, threat = (
            clocks[name].about if at.state.episode and name in clocks else "" for name in (GOAL, THREAT)
        )
        return replace(story, goal=goal, threat=threat)
    return replace(
        story,
        antagonist=world.the(Person, quest.antagonist).name,
        ally=world.the(Person, quest.ally).name,
        place=quest.place,
        goal=world.the(Clock, GOAL).about,
        threat=world.the(Clock, THREAT).about,
    )


def setting_of(at: Position) -> "Setting":
    """The game's setting, or else the base, which belongs to no genre."""
    from solo_arc.content.settings.loading import base_setting

    return at.scenario.setting or base_setting()


def sampler_of(step: Step) -> "Sampler":
    from solo_arc.content.settings.drawing import Sampler

    return Sampler(setting_of(step), step.dice, story_of(step), step.state.drawn)
