"""What an author does while trying a scenario out: start anywhere, jump to a scene, take up an edit."""

from typing import Any

from solo_arc.content.conditions import Value
from solo_arc.engine import fights
from solo_arc.engine.command import Command
from solo_arc.engine.events import Ended, EntryWritten, VariableSet
from solo_arc.engine.outcomes import enter, show_scene
from solo_arc.engine.party import gather, join
from solo_arc.engine.solo.overrides import RULING
from solo_arc.engine.step import Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.events import ItemGained
from solo_arc.rules.sheet import HERO, Sheet, companion_id
from solo_arc.text import listed, unknown
from solo_arc.world.entries import Clue


@record("start_at", "hero scene vars clues visited spent out reserves trackers others? along?")
class StartAt(Command):
    """Begin at any scene, with any story behind it. The scene is entered as any other is."""

    dice = "Start"

    hero: Sheet
    scene: str
    vars: dict[str, Value]
    clues: tuple[str, ...]
    visited: frozenset[str]
    spent: frozenset[str]
    out: frozenset[str]
    reserves: dict[str, int]
    trackers: dict[str, tuple[int, ...]]
    others: tuple[Sheet, ...] = ()
    along: tuple[str, ...] = ()

    def decide(self, step: Step) -> None:
        gather(step, (self.hero, *self.others))
        step.change(vars=self.vars, visited=self.visited, spent=self.spent, out=self.out)
        for clue in self.clues:
            step.emit(EntryWritten(Clue(clue, step.name(step.world.the(Clue, clue).name))))
        if self.reserves:
            change_sheet(step, HERO, reserves={**step.hero.reserves, **self.reserves})
        if self.trackers:
            change_sheet(step, HERO, trackers={**step.hero.trackers, **self.trackers})
        for person in self.along:
            join(step, companion_id(person), step.sheet(person))
        enter(step, self.scene)


@record("ruled_start", "start hero written")
class RuledStart(Command):
    """Such a `start` in a game that is kept, whose log must say so.

    For a recording, it keeps the `hero` as they were before it, and the start as it was `written`.
    """

    dice = "Start"

    start: StartAt
    hero: Sheet
    written: dict[str, Any]

    @property
    def others(self) -> tuple[Sheet, ...]:
        return self.start.others

    def decide(self, step: Step) -> None:
        given = listed(key for key in self.written if key != "scene")
        said = f"{RULING}: start at {self.start.scene}" + f", with {given} as you gave them" * bool(given)
        step.say("change", said)
        self.start.decide(step)


def _jump(step: Step, scene: str) -> None:
    """Out of any fight, ending or scene of the player's own, and into this one."""
    if scene not in step.scenario.scenes:
        raise Refused(unknown("scene", scene, step.scenario.scenes))
    if not step.state.standing:
        raise Refused(f"{step.hero.name} has fallen. /undo that first.")
    step.say("change", f"{RULING}: go to {scene}")
    if step.state.fight:
        fights.finish(step, None)
    step.change(ending=None, closed=False, bookmark=None)
    enter(step, scene)


@record("go_to", "scene")
class GoTo(Command):
    """Enter any scene, as a `goto` would."""

    dice = "GoTo"
    when_over = True

    scene: str

    def typed(self) -> str:
        return f"/goto {self.scene}"

    def decide(self, step: Step) -> None:
        _jump(step, self.scene)


@record("reload", "copy source scene vars items notes")
class Reload(Command):
    """Play on in an edited scenario, which is the one that this command is decided in.

    The save keeps its `copy`, read from the file `source`. `vars` are new values, `items` those held that
    take their new definitions, and `notes` what the author is told. The place is kept, or else is `scene`.
    """

    dice = "Reload"
    when_over = True

    copy: dict[str, str]
    source: str
    scene: str
    vars: dict[str, Value]
    items: tuple[str, ...]
    notes: tuple[str, ...]

    def typed(self) -> str:
        return f"/reload {self.scene}".strip()

    def decide(self, step: Step) -> None:
        step.say("change", f"{RULING}: the scenario was edited, and play goes on in the new version")
        for note in self.notes:
            step.say("change", note)
        for name, value in self.vars.items():
            step.emit(VariableSet(name, value))
        step.change(calls=tuple(mark for mark in step.state.calls if mark.scene in step.scenario.scenes))
        for who in step.state.members:
            for name in filter(step.sheet(who).items.__contains__, self.items):
                step.emit(ItemGained(who, name, step.scenario.items[name]))
        for clue in step.world.all(Clue):
            if (
                (written := step.scenario.entry(Clue, clue.id))
                and written != clue
                and type(written.name) is str
            ):
                step.emit(EntryWritten(written))
        if self.scene:
            _jump(step, self.scene)
        elif not step.state.staged and step.state.standing:
            _stay(step)


def _stay(step: Step) -> None:
    """The same visit goes on, in the scene as it now reads. It may have gained an ending, or lost one."""
    used = step.state.used
    show_scene(step, step.state.scene, None)
    step.change(used=used)
    if ending := step.scene.ending:
        step.emit(Ended(ending))
    else:
        step.change(ending=None, closed=False)
