"""The campaign's notebook as pages. This is the one place that decides which side of a page is seen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from solo_arc.engine.state import Jotting
from solo_arc.engine.step import Position
from solo_arc.rules.sheet import Sheet
from solo_arc.text import capitalised, name_key, normalised
from solo_arc.world.entries import KINDS, Clock, Entry, Person, Thread
from solo_arc.world.lookup import key_of

Audience = Literal["players", "writer", "gm"]
"""The writer sees the secrets that they wrote or kept. The game master also sees those that play made up."""
HEADINGS = {kind: capitalised(kind) for kind in KINDS if kind != Clock.kind}


class Link(NamedTuple):
    """One end of a link, and all of it in words."""

    to: Entry
    words: str
    secret: bool


@dataclass(frozen=True, slots=True)
class Page:
    """An entry, with the players' side and the game master's. The players do not know of a `hidden` one."""

    entry: Entry
    notes: tuple[str, ...]
    secrets: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    hidden: bool = False

    def holds(self, words: str) -> bool:
        return _holds((self.entry.name, *self.notes, *self.secrets, *(x.words for x in self.links)), words)


def _holds(texts: Iterable[str], words: str) -> bool:
    text = normalised(" ".join(texts)).casefold()
    return all(word in text for word in normalised(words).casefold().split())


def as_a_sentence(note: str) -> str:
    return capitalised(note) + "." * note[-1:].isalnum()


def key_for(entry: Entry) -> str:
    return key_of(entry.kind, entry.id)


def every_entry(at: Position, kind: str = "") -> list[Entry]:
    """Known or hidden, kind by kind: of one kind, or of all that have pages."""
    entries = (*at.state.entries.values(), *at.state.hidden.values())
    return [entry for each in ([kind] if kind else HEADINGS) for entry in entries if entry.kind == each]


def entry_called(at: Position, name: str, kind: str = "") -> Entry | None:
    """The first of this whole name."""
    return next((entry for entry in every_entry(at, kind) if name_key(entry.name) == name_key(name)), None)


def summary(at: Position, entry: Entry) -> str:
    """What the players know of it, before any note."""
    about = str(getattr(entry, "about", ""))
    if not isinstance(entry, Person):
        return about
    quest = at.state.quest
    parts = {quest.antagonist: "Your enemy.", quest.ally: "Your ally."} if quest else {}
    standing = {"": "", "favour": "Owes you a favour.", "grudge": "Bears you a grudge."}[entry.standing]
    if entry.memory:
        standing = {"": "", "favour": "Grateful for", "grudge": "Bitter about"}[entry.standing]
        standing = standing and f"{standing} {entry.memory}."
    fate = f"{capitalised(entry.status)}." if entry.status not in ("", "alive") else ""
    about = capitalised(about.removeprefix(f"{entry.name}, "))
    return " ".join(filter(None, (parts.get(entry.id), fate, standing, about)))


def _seen(at: Position, audience: Audience) -> tuple[dict[str, Entry], list[Jotting]]:
    """A thread that was closed keeps its page, if it has notes or links."""
    hidden = at.state.hidden if audience == "players" else {}
    notes = [
        note
        for note in at.state.notes
        if not (audience == "players" and note.secret)
        and note.about not in hidden
        and note.link not in hidden
    ]
    entries = {key: entry for entry in every_entry(at) if (key := key_for(entry)) not in hidden}
    for note in notes:
        kind, _, name = note.about.partition(":")
        if kind == Thread.kind and note.about not in entries:
            entries[note.about] = Thread(name, note.name, own=True)
    return entries, notes


def pages(at: Position, audience: Audience) -> Iterator[Page]:
    entries, notes = _seen(at, audience)
    written: dict[str, list[Jotting]] = {key: [] for key in entries}
    links: dict[str, list[Link]] = {key: [] for key in entries}
    for note in notes:
        if note.about in entries and note.link in entries:
            one, other = entries[note.about], entries[note.link]
            words = f"{one.name} → {other.name}" + f": {note.text}" * bool(note.text)
            links[note.about].append(Link(other, words, note.secret))
            links[note.link].append(Link(one, words, note.secret))
        elif note.about in entries and not note.link:
            written[note.about].append(note)
    for key, entry in entries.items():
        closed = key not in at.state.entries and key not in at.state.hidden
        made_up = entry.secret if isinstance(entry, Person) and audience == "gm" else ""
        yield Page(
            entry,
            (
                *filter(None, ["Closed." * closed, summary(at, entry)]),
                *(note.text for note in written[key] if not note.secret),
            ),
            (*[f"{entry.name} {made_up}."] * bool(made_up), *(n.text for n in written[key] if n.secret)),
            tuple(links[key]),
            at.state.prepared.get(key, ()) if audience != "players" else (),
            key in at.state.hidden,
        )


def loose_notes(at: Position, audience: Audience, words: str = "") -> list[tuple[str, bool]]:
    """Each with whether it is secret: those about nothing in particular, or about what has no page now."""
    entries, notes = _seen(at, audience)
    return [
        (f"{note.name}: {note.text}" if note.about else note.text, note.secret)
        for note in notes
        if note.about not in entries and not note.link and _holds((note.name, note.text), words)
    ]
