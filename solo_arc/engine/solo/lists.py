"""The player's changes to the campaign's lists of people, threads and clocks."""

from dataclasses import replace
from typing import Literal, cast

from solo_arc.engine.clocks import clocks_of
from solo_arc.engine.command import Command
from solo_arc.engine.events import Drew, EntryDropped, EntryErased
from solo_arc.engine.notebook_pages import entry_called, key_for
from solo_arc.engine.outcomes import set_variable
from solo_arc.engine.solo.notes import COMMAND_FOR, quoted, typed_entry
from solo_arc.engine.step import Step
from solo_arc.engine.world_changes import is_needed, sampler_of, tick, write_entry
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.schema import Tier
from solo_arc.rules.sheet_rules import within
from solo_arc.text import name_key, unknown
from solo_arc.world.entries import KINDS, Clock, Clue, Person, Thread, fate_in, id_for

LARGEST_CLOCK = 100


@record("keep_person", "name about kind spare?")
class KeepNpc(Command):
    """Whatever the player leaves out of a new person, the setting supplies. `kind` is their tier."""

    dice = "KeepNpc"

    name: str = ""
    about: str = ""
    kind: str = ""
    spare_secrets: bool = False

    def typed(self) -> str:
        return typed_entry(Person.kind, self.name, self.about, self.kind)

    def decide(self, step: Step) -> None:
        person = step.world.named(Person, self.name) or self.newcomer(step)
        person = replace(
            person, about=self.about or person.about, fights_as=self.kind or person.fights_as, own=True
        )
        person = replace(person, status="") if fate_in(self.about) else person
        write_entry(step, person)
        named = person.about if person.about.startswith(person.name) else f"{person.name}: {person.about}"
        step.say("oracle", named + f" ({self.kind})" * bool(self.kind))

    def newcomer(self, step: Step) -> Person:
        if self.name and self.about:
            return Person(id_for(self.name), self.name)
        from solo_arc.content.settings import ideas

        sampler = sampler_of(step)
        sampler.spare_secrets = self.spare_secrets
        made = ideas.person(sampler, cast("Tier", self.kind or "supporting"), self.name)
        step.emit(Drew(tuple(sampler.drawn)))
        return Person(id_for(made.name), made.name, made.text, secret=made.secret)


@record("keep_thread", "text")
class KeepThread(Command):
    """With no text, the setting suggests one."""

    dice = "KeepThread"

    text: str = ""

    def typed(self) -> str:
        return f"/thread add {quoted(self.text)}" if self.text else "/thread new"

    def decide(self, step: Step) -> None:
        if not (text := self.text):
            from solo_arc.content.settings.ideas import line

            text = line(sampler := sampler_of(step), "threads")
            step.emit(Drew(tuple(sampler.drawn)))
        if step.world.named(Thread, text):
            raise Refused(f"That thread is already open: {text}")
        write_entry(step, Thread(id_for(text), text, own=True))
        step.say("oracle", f"A new thread: {text}")


@record("keep_clock", "name size filled")
class KeepClock(Command):
    """Start a clock, or redraw one."""

    dice = "KeepClock"

    name: str
    size: int
    filled: int = 0

    def typed(self) -> str:
        return f"/clock add {quoted(self.name)} {self.filled}/{self.size}"

    def decide(self, step: Step) -> None:
        if not (1 <= self.size <= LARGEST_CLOCK and self.filled <= self.size):
            raise Refused(f"A clock has 1 to {LARGEST_CLOCK} segments, and no more than that can be filled.")
        clock = step.world.named(Clock, self.name) or Clock(id_for(self.name), self.name, self.size, own=True)
        write_entry(step, clock := replace(clock, size=self.size, filled=self.filled))
        step.say("change", f"{'' if clock.own else 'Your ruling: '}{clock.name} {clock.face}")


@record("tick_clock", "name segments")
class TickClock(Command):
    dice = "TickClock"

    name: str
    segments: int

    def typed(self) -> str:
        return f"/clock {quoted(self.name)} {self.segments:+}"

    def decide(self, step: Step) -> None:
        clocks = {name_key(each.name): each for each in clocks_of(step)}
        if not (clock := clocks.get(name_key(self.name))):
            raise Refused(unknown("clock", self.name, (each.name for each in clocks.values())))
        if not self.segments or not (clock.left if self.segments > 0 else clock.filled):
            raise Refused(f"{clock.name} stays at {clock.face}.")
        if not clock.own and (written := step.scenario.file.clocks.get(clock.id)):
            if written.value not in step.state.vars:
                raise Refused(f"{clock.name} is worked out from the story, and cannot be moved by hand.")
            step.say("change", "Your ruling.")
            set_variable(step, written.value, within(clock.filled + self.segments, (0, clock.size)))
            return
        if not clock.own:
            step.say("change", "Your ruling. A full clock takes effect when this scene ends.")
        tick(step, clock, self.segments)


@record("drop_entry", "among name secret?")
class Drop(Command):
    """Strike out an entry and its notes, unless the adventure in hand rests on it. A closed thread's stay."""

    dice = "Drop"

    among: str
    name: str
    secret: bool = False

    @property
    def is_secret(self) -> bool:
        return self.secret

    def typed(self) -> str:
        return f"{COMMAND_FOR[self.among]} drop {quoted(self.name)}"

    def decide(self, step: Step) -> None:
        if not (entry := entry_called(step, self.name, self.among)):
            raise Refused(
                unknown("entry", self.name, (each.name for each in step.world.all(KINDS[self.among])))
            )
        if is_needed(step, entry) or (isinstance(entry, Clue) and not entry.own):
            raise Refused(f"This adventure cannot go on without {entry.name}.")
        closed = self.among == Thread.kind and not self.secret
        step.emit(EntryDropped(entry.kind, entry.id) if closed else EntryErased(key_for(entry)))
        said = f"{'Thread closed' if closed else 'Struck off'}: {entry.name}"
        step.say("oracle", "Struck off." if self.secret else said)


@record("pick_entry", "among")
class PickEntry(Command):
    """Let the dice say who turns up, or which thread matters now."""

    dice = "PickEntry"

    among: Literal["people", "threads"]

    def typed(self) -> str:
        return f"{COMMAND_FOR[self.among]} random"

    def decide(self, step: Step) -> None:
        if not (entries := step.world.all(KINDS[self.among])):
            raise Refused(f"There are no {self.among} to pick from yet.")
        step.say("oracle", f"The dice pick: {step.dice.pick(entries).name}")
