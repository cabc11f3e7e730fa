"""The engine's own events, and how any event is folded into a state. No rule lives here."""

from collections.abc import Iterable
from dataclasses import field
from typing import Any, Literal, TypeVar

from solo_arc.content.conditions import Value
from solo_arc.content.scenario.schema import Scene
from solo_arc.engine.state import Fight, Jotting, State
from solo_arc.records import attributes_in, patched, record
from solo_arc.rules.events import Event, SheetEvent
from solo_arc.rules.sheet import Sheet
from solo_arc.world.entries import Entry
from solo_arc.world.lookup import key_of

T = TypeVar("T")
MOST_DRAWN = 400
BeatKind = Literal[
    "check", "improvise", "side", "prize", "strike", "struck", "manoeuvre", "flee", "beaten", "rest", "fall"
]


class StateEvent(Event):
    """An event that changes the state, other than in one sheet."""

    __slots__ = ()

    def apply(self, state: State) -> None:
        raise NotImplementedError


def apply(state: State, event: Event) -> None:
    if isinstance(event, SheetEvent):
        state.sheets = {**state.sheets, event.who: event.changed(state.sheets[event.who])}
    elif isinstance(event, StateEvent):
        event.apply(state)


def folded(state: State, events: Iterable[Event]) -> State:
    """A copy of the state, after these events."""
    state = state.copy()
    for event in events:
        apply(state, event)
    return state


@record("state_changed", "values")
class Changed(StateEvent):
    """New values for some of the state's fields, under their stored keys. Never shown."""

    values: dict[str, Any]

    def apply(self, state: State) -> None:
        for name, value in attributes_in(state, self.values).items():
            setattr(state, name, value)


@record("quest_changed", "values")
class QuestChanged(StateEvent):
    """The same, for the adventure in hand."""

    values: dict[str, Any]

    def apply(self, state: State) -> None:
        state.quest = patched(state.quest, self.values)


@record("order_changed", "order")
class OrderChanged(StateEvent):
    """Who still stands in the fight, the next to act first. Never shown."""

    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        fight = state.fight
        assert fight
        state.fight = Fight(fight.choice, fight.party, fight.opponents, self.order)


@record("added", "to name")
class Added(StateEvent):
    """One more name in the set that the state stores under the key `to`. Never shown."""

    to: Literal["visited", "spent", "out", "used"]
    name: str

    def apply(self, state: State) -> None:
        [name] = attributes_in(state, {self.to: None})
        setattr(state, name, getattr(state, name) | {self.name})


@record("variable_set", "name value")
class VariableSet(StateEvent):
    name: str
    value: Value

    def apply(self, state: State) -> None:
        state.vars = state.vars | {self.name: self.value}


@record("told", "counts")
class Told(StateEvent):
    """How often some words that vary have now been told. Never shown."""

    counts: dict[str, int]

    def apply(self, state: State) -> None:
        state.told = state.told | self.counts


@record("entered", "scene title staged")
class Entered(StateEvent):
    """`staged` is the scene itself, where it is not one of the scenario's."""

    scene: str
    title: str
    staged: Scene | None = None

    def apply(self, state: State) -> None:
        state.moved = state.moved or self.scene != state.scene
        state.scene, state.staged, state.used = self.scene, self.staged, frozenset()


@record("episode_began", "stored")
class EpisodeBegan(StateEvent):
    """A campaign moves on to a scenario that was generated for it, and is kept here whole."""

    stored: str = field(repr=False)

    def apply(self, state: State) -> None:
        state.episode = self.stored


@record("joined", "who sheet")
class Joined(StateEvent):
    """Someone's sheet is now in play."""

    who: str
    sheet: Sheet

    def apply(self, state: State) -> None:
        state.sheets = {**state.sheets, self.who: self.sheet}


@record("left", "who")
class Left(StateEvent):
    """Someone's sheet is put away."""

    who: str

    def apply(self, state: State) -> None:
        state.sheets = {who: sheet for who, sheet in state.sheets.items() if who != self.who}


@record("entry_written", "entry")
class EntryWritten(StateEvent):
    """Something in the world that the player now knows of: new, or in place of the one of its id."""

    entry: Entry

    def apply(self, state: State) -> None:
        state.entries = {**state.entries, (key := key_of(self.entry.kind, self.entry.id)): self.entry}
        if key in state.hidden:
            state.hidden = _without(state.hidden, key)


@record("entry_hidden", "entry")
class EntryHidden(StateEvent):
    """Something in the world that only the game master knows of, until it is written."""

    entry: Entry = field(repr=False)

    def apply(self, state: State) -> None:
        state.hidden = {**state.hidden, key_of(self.entry.kind, self.entry.id): self.entry}


@record("jotted", "note")
class Jotted(StateEvent):
    note: Jotting = field(repr=False)

    def apply(self, state: State) -> None:
        state.notes = (*state.notes, self.note)


@record("prepared", "entry sheets")
class Prepared(StateEvent):
    """The sheets that the entry of this key fights with."""

    entry: str
    sheets: tuple[Sheet, ...] = field(repr=False)

    def apply(self, state: State) -> None:
        state.prepared = {**state.prepared, self.entry: self.sheets}


@record("entry_erased", "entry")
class EntryErased(StateEvent):
    """The entry of this key is gone, known or hidden, with its notes, links and sheets."""

    entry: str

    def apply(self, state: State) -> None:
        state.entries, state.hidden = _without(state.entries, self.entry), _without(state.hidden, self.entry)
        state.prepared = _without(state.prepared, self.entry)
        state.notes = tuple(note for note in state.notes if self.entry not in (note.about, note.link))


def _without(values: dict[str, T], key: str) -> dict[str, T]:
    return {name: value for name, value in values.items() if name != key}


@record("entry_dropped", "kind id")
class EntryDropped(StateEvent):
    kind: str
    id: str

    def apply(self, state: State) -> None:
        state.entries = _without(state.entries, key_of(self.kind, self.id))


@record("drew", "rows")
class Drew(StateEvent):
    """Rows of a setting that should not come again soon. Whole scenes and plots are remembered longest."""

    rows: tuple[str, ...]

    def apply(self, state: State) -> None:
        again = set(self.rows)
        rows = [*(row for row in state.drawn if row not in again), *self.rows]
        old = [row for row in rows[:-MOST_DRAWN] if not row.rpartition(":")[2].isdecimal()]
        state.drawn = (*old[-MOST_DRAWN:], *rows[-MOST_DRAWN:])


@record("ended", "ending")
class Ended(StateEvent):
    ending: str

    def apply(self, state: State) -> None:
        state.ending = self.ending


@record("beat", "kind result skill foe goal deed who?")
class Beat(Event):
    """Something decided that has no author's words. The narrator gives it a sentence.

    `result` is "success" or "failure"; for a blow "hit", "miss" or "blocked"; for a foe "yields" or "out".
    `deed` is what the player said that they do, as it would follow "you try to". `who` is the member of a
    party who did it or was struck, unless that is "you".
    """

    kind: BeatKind
    result: str = ""
    skill: str = ""
    foe: str = ""
    goal: str = ""
    deed: str = ""
    who: str = ""
