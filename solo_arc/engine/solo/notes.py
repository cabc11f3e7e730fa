"""Writing in the campaign's notebook: entries, notes on either side of them, and links between them."""

import json
import re
from dataclasses import replace
from typing import Any

from solo_arc.engine.command import SECRET, Command
from solo_arc.engine.events import EntryHidden, Jotted
from solo_arc.engine.notebook_pages import as_a_sentence, entry_called, key_for, pages
from solo_arc.engine.state import Jotting
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import MOST_OWN, write_entry
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.text import capitalised, shorten
from solo_arc.world.entries import KINDS, Clue, Entry, Person, fate_in, id_for

MOST_NOTES = 10_000
COMMAND_FOR = {
    "people": "/npc",
    "places": "/place",
    "factions": "/faction",
    "things": "/thing",
    "clues": "/clue",
    "threads": "/thread",
    "encounters": "/notebook",
    "clocks": "/clock",
}
NOTED = "Noted, for the GM alone."
_IS_BACK = re.compile(
    r"(?<!not )\b(?:alive|freed|released|escaped|rescued|(?:is|has been) (?:found|back))\b", re.I
)


def quoted(name: str) -> str:
    """A name as it is typed so that no word or sign in it can be taken for anything else."""
    return json.dumps(name, ensure_ascii=False)


def typed_entry(kind: str, name: str, text: str, tier: str = "") -> str:
    head = " ".join(filter(None, (COMMAND_FOR[kind], "add", name and quoted(name), tier and f"({tier})")))
    return f"{head}{' ' * (not name and not tier)}: {text}" if text else head


def new_entry(kind: str, name: str) -> Entry:
    """No scenario's id starts as these do, so a clue of the player's own is never taken for an author's."""
    values: dict[str, Any] = {"own": True}
    return KINDS[kind]("_" * (kind != Person.kind) + id_for(name), name, **values)


def store(step: Step, entry: Entry, hidden: bool) -> None:
    if not hidden:
        write_entry(step, entry)
        return
    alike = [each for each in step.state.hidden.values() if each.kind == entry.kind and each.id != entry.id]
    if len(alike) >= MOST_OWN:
        raise Refused(f"You can keep at most {MOST_OWN} {entry.kind} hidden. Reveal or drop one first.")
    step.emit(EntryHidden(entry))


def jot(step: Step, entry: Entry | None, text: str, secret: bool, link: Entry | None = None) -> None:
    if len(step.state.notes) >= MOST_NOTES:
        raise Refused(f"The notebook is full: it holds {MOST_NOTES:,} notes.")
    about, name = (key_for(entry), entry.name) if entry else ("", "")
    if (note := Jotting(about, name, text, secret, key_for(link) if link else "")) not in step.state.notes:
        step.emit(Jotted(note))


def _existing(at: Position, name: str, kind: str = "") -> Entry:
    if not (entry := entry_called(at, name, kind)):
        raise Refused(f'Nothing in the notebook is called "{shorten(name, 60)}".')
    return entry


@record("write_note", "kind name text secret tier unseen")
class WriteNote(Command):
    """Add to the page of this `kind` and `name`, beginning it if need be. Earlier notes stay.

    With no kind the page may be of any, and with no name either the note is loose. A `secret` goes on the
    game master's side, and a page that it begins is hidden. Any other note makes its page known,
    unless it is written `unseen`, for the players to read later.
    """

    dice = "WriteNote"
    when_over = True

    kind: str
    name: str
    text: str
    secret: bool = False
    tier: str = ""
    unseen: bool = False

    @property
    def is_secret(self) -> bool:
        return self.secret or self.unseen

    def typed(self) -> str:
        if self.kind:
            return (
                f"{SECRET} " * self.secret
                + "/prep " * self.unseen
                + typed_entry(self.kind, self.name, self.text, self.tier)
            )
        return f"{SECRET} {f'{quoted(self.name)}: ' * bool(self.name)}{self.text}"

    def decide(self, step: Step) -> None:
        if not self.name:
            jot(step, None, self.text, secret=True)
            step.say("change", NOTED)
            return
        found = entry_called(step, self.name, self.kind) if self.kind else _existing(step, self.name)
        entry = found or new_entry(self.kind, self.name)
        if self.tier and isinstance(entry, Person):
            entry = replace(entry, fights_as=self.tier)
        if self.secret:
            if entry != found:
                store(step, entry, hidden=key_for(entry) not in step.state.entries)
            if self.text:
                jot(step, entry, self.text, secret=True)
            step.say("change", NOTED)
            return
        if self.unseen:
            if key_for(entry) in step.state.entries:
                raise Refused(f"The players know of {entry.name} already, and would read that at once.")
            store(step, self.amended(step, entry), hidden=True)
            step.say("change", NOTED)
            return
        write_entry(step, entry := self.amended(step, entry))
        said = f"{entry.name}: {self.text}" if self.text else entry.name
        step.say("clue" if isinstance(entry, Clue) else "oracle", capitalised(said))

    def amended(self, step: Step, entry: Entry) -> Entry:
        """The first note is what it is about. A later one can change what has become of a person."""
        changes: dict[str, Any] = {}
        if self.text and entry.own and getattr(entry, "about", None) == "":
            changes["about"] = self.text
        elif self.text:
            jot(step, entry, self.text, secret=False)
            if isinstance(entry, Person) and (fate := fate_in(self.text)):
                changes["status"] = fate
            elif isinstance(entry, Person) and entry.fate != "alive" and _IS_BACK.search(self.text):
                changes["status"] = "alive"
        return replace(entry, **changes)


@record("link_entries", "one other how secret")
class LinkEntries(Command):
    """Tie two pages together, by their names."""

    dice = "LinkEntries"
    when_over = True

    one: str
    other: str
    how: str = ""
    secret: bool = False

    @property
    def is_secret(self) -> bool:
        return self.secret

    def typed(self) -> str:
        how = f": {self.how}" * bool(self.how)
        return f"{SECRET} " * self.secret + f"/link {quoted(self.one)} to {quoted(self.other)}{how}"

    def decide(self, step: Step) -> None:
        one, other = _existing(step, self.one), _existing(step, self.other)
        if one == other:
            raise Refused("A link needs two different entries.")
        jot(step, one, self.how, self.secret, other)
        said = f"Linked: {one.name} → {other.name}" + f": {self.how}" * bool(self.how)
        step.say("change", NOTED if self.secret else said)


@record("reveal_entry", "kind name")
class RevealEntry(Command):
    """The players come to know of something hidden, and read their side of its page."""

    dice = "RevealEntry"
    when_over = True

    kind: str
    name: str

    def typed(self) -> str:
        return f"/reveal {quoted(self.name)}"

    def decide(self, step: Step) -> None:
        if key_for(entry := _existing(step, self.name, self.kind)) not in step.state.hidden:
            raise Refused(f"The players know of {entry.name} already.")
        write_entry(step, entry)
        notes = next(page.notes for page in pages(step, "players") if page.entry == entry)
        said = f"{entry.name}: {' '.join(map(as_a_sentence, notes))}" if notes else entry.name
        step.say("clue" if isinstance(entry, Clue) else "oracle", capitalised(said))
