"""The engine's own events, and how any event is folded into a state. No rule lives here."""

from typing import Any, Literal

from solo_arc.content.conditions import Value
from solo_arc.content.scenario.schema import Scene
from solo_arc.engine.state import State
from solo_arc.records import record
from solo_arc.rules.events import Event, SheetEvent
from solo_arc.rules.sheet import Sheet
from solo_arc.world.entries import Listing

MOST_DRAWN = 400
ListName = Literal["people", "places", "threads", "clocks"]
BeatKind = Literal[
    "check", "improvise", "side", "strike", "struck", "manoeuvre", "flee", "beaten", "rest", "fall"
]


class StateEvent(Event):
    __slots__ = ()

    def apply(self, state: State) -> None:
        raise NotImplementedError


def apply(state: State, event: Event) -> None:
    if isinstance(event, SheetEvent):
        state.sheets = {**state.sheets, event.who: event.changed(state.sheets[event.who])}
    elif isinstance(event, StateEvent):
        event.apply(state)


@record
class Changed(StateEvent):
    """New values for some of the state's fields. Never shown."""

    values: dict[str, Any]

    def apply(self, state: State) -> None:
        for name, value in self.values.items():
            setattr(state, name, value)


@record
class Added(StateEvent):
    """One more name in one of the state's sets. Never shown."""

    to: Literal["visited", "spent", "out", "used"]
    name: str

    def apply(self, state: State) -> None:
        setattr(state, self.to, getattr(state, self.to) | {self.name})


@record
class VariableSet(StateEvent):
    name: str
    value: Value

    def apply(self, state: State) -> None:
        state.vars = {**state.vars, self.name: self.value}


@record
class Entered(StateEvent):
    """`staged` is the scene itself, where it is not one of the scenario's."""

    scene: str
    title: str
    staged: Scene | None = None

    def apply(self, state: State) -> None:
        state.moved = state.moved or self.scene != state.scene
        state.scene, state.staged, state.used = self.scene, self.staged, frozenset()


@record
class Joined(StateEvent):
    who: str
    sheet: Sheet

    def apply(self, state: State) -> None:
        state.sheets = {**state.sheets, self.who: self.sheet}


@record
class Left(StateEvent):
    who: str

    def apply(self, state: State) -> None:
        state.sheets = {who: sheet for who, sheet in state.sheets.items() if who != self.who}


@record
class Filed(StateEvent):
    """An entry in one of the campaign's lists: a new one, or in place of the one of its name."""

    among: ListName
    entry: Listing

    def apply(self, state: State) -> None:
        by_name = {entry.name: entry for entry in (*getattr(state, self.among), self.entry)}
        setattr(state, self.among, tuple(by_name.values()))


@record
class Unfiled(StateEvent):
    among: ListName
    name: str

    def apply(self, state: State) -> None:
        setattr(state, self.among, tuple(e for e in getattr(state, self.among) if e.name != self.name))


@record
class Drew(StateEvent):
    """Rows of a setting that should not come again soon. Whole scenes and plots are remembered longest."""

    rows: tuple[str, ...]

    def apply(self, state: State) -> None:
        rows = [*(row for row in state.drawn if row not in self.rows), *self.rows]
        old = [row for row in rows[:-MOST_DRAWN] if not row.rpartition(":")[2].isdecimal()]
        state.drawn = (*old[-MOST_DRAWN:], *rows[-MOST_DRAWN:])


@record
class Ended(StateEvent):
    ending: str

    def apply(self, state: State) -> None:
        state.ending = self.ending


@record
class Beat(Event):
    """Something decided that has no author's words. The narrator gives it a sentence.

    `result` is "success" or "failure"; for a blow "hit", "miss" or "blocked"; for a foe "yields" or "out".
    """

    kind: BeatKind
    result: str = ""
    skill: str = ""
    foe: str = ""
    goal: str = ""
