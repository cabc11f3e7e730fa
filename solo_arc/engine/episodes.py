"""Beginning an episode of a campaign, and keeping in the world what happens in it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from solo_arc.content.scenario.episode import WorldChange
from solo_arc.engine.events import Added, Drew, EntryDropped, EntryWritten, EpisodeBegan
from solo_arc.engine.membership import release_the_cast
from solo_arc.engine.outcomes import enter
from solo_arc.engine.step import EpisodeWriter, Step
from solo_arc.engine.world_changes import is_noted
from solo_arc.rules.events import Event, ItemLost
from solo_arc.world.entries import KINDS, Clue, Entry, Person
from solo_arc.world.lookup import key_of

MOST_REMEMBERED = 60
"""Of each kind of entry that plots make. Past this, the oldest that matters least is forgotten."""


def begin_episode(step: Step, stored: str) -> None:
    """The last episode's clues, and the things that belonged to it, are left behind."""
    for clue in step.world.all(Clue):
        if not clue.own:
            step.emit(EntryDropped(clue.kind, clue.id))
    for who in step.state.members:
        for name, item in step.sheet(who).items.items():
            if item.stays and name in step.scenario.file.items:
                step.emit(ItemLost(who, name, item.name or name))
    step.emit(EpisodeBegan(stored))
    step.stand_at(step.scenario, step.state)
    episode, file, nothing = step.scenario.episode, step.scenario.file, frozenset[str]()
    assert episode
    step.change(
        vars=dict(file.vars),
        visited=nothing,
        spent=nothing,
        out=nothing,
        calls=(),
        extras={},
        scene="",
        staged=None,
    )
    if episode.drawn:
        step.emit(Drew(episode.drawn))
    if not episode.jobs:
        step.change(adventure=step.state.adventure + 1)
        step.say("heading", f"Adventure {step.state.adventure}: {file.title}")
    release_the_cast(step)
    enter(step, file.start)


def episodes_in(events: Iterable[Event]) -> list[str]:
    return [event.stored for event in events if isinstance(event, EpisodeBegan)]


def replaying(episodes: Iterable[str]) -> EpisodeWriter:
    """A writer that gives these in turn, and then none."""
    left = iter(episodes)
    return lambda step, cue: next(left, "")


def _matters(entry: Entry) -> bool:
    return isinstance(entry, Person) and bool(entry.status or entry.standing)


def _apply(step: Step, change: WorldChange) -> None:
    kind = KINDS[change.kind]
    known = step.state.entries.get(key_of(change.kind, change.id))
    if change.drop:
        if known:
            step.emit(EntryDropped(change.kind, change.id))
            if known.own:
                step.say("gain", f"Settled: {known.name}")
        return
    made = [each for each in step.world.all(kind) if not each.own]
    if not known and len(made) >= MOST_REMEMBERED:
        spare = min(made, key=lambda each: (is_noted(step, each), _matters(each)))
        step.emit(EntryDropped(spare.kind, spare.id))
    # What the player has written about someone stays as they wrote it.
    values: dict[str, Any] = {
        key: value for key, value in change.values.items() if not (known and known.own and key == "about")
    }
    if (entry := replace(known or kind(change.id, change.name), **values)) != known:
        step.emit(EntryWritten(entry))


def remember(step: Step, final: bool = False) -> None:
    """Apply, once each, the episode's changes whose time has come."""
    episode = step.scenario.episode
    for number, change in enumerate(episode.changes if episode else ()):
        if (
            change.final == final
            and (done := f"_world/{number}") not in step.state.spent
            and step.holds(change.when)
        ):
            if not final:
                step.emit(Added("spent", done))
            _apply(step, change)
