"""A game in the order that it was read: what the player did and was shown, and the notes that they kept."""

from collections.abc import Iterator
from typing import NamedTuple

from solo_arc.engine.event_lines import around_narration
from solo_arc.engine.events import Jotted, folded
from solo_arc.engine.notebook_pages import Audience, loose_notes, pages
from solo_arc.engine.notebook_view import loose_lines, page_lines
from solo_arc.engine.solo.kept_ideas import KeepIdea
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.output_line import Line
from solo_arc.saves.history import History, PastTurn
from solo_arc.saves.store import Save, Turn


class LoggedTurn(NamedTuple):
    """A turn as it was saved and as it was shown, with the state that it was played in."""

    saved: Turn
    shown: PastTurn
    before: State

    def lines(self) -> Iterator[Line]:
        """With its narration, and without the tips."""
        before, after = around_narration([line for line in self.shown.lines if line.kind != "tip"])
        yield from (*before, *paragraphs("narration", self.shown.narration), *after)

    def secrets(self) -> Iterator[Line]:
        """What the game master wrote. A kept idea is left to the notebook."""
        for event in () if isinstance(self.saved.command, KeepIdea) else self.saved.events:
            if isinstance(event, Jotted) and event.note.secret and not event.note.link:
                yield Line("secret", f"{event.note.name}: " * bool(event.note.name) + event.note.text)


def paragraphs(kind: str, text: str) -> Iterator[Line]:
    return (Line(kind, paragraph) for paragraph in text.splitlines() if paragraph.strip())


def logged_turns(save: Save) -> Iterator[LoggedTurn]:
    state = State()
    for saved, shown in zip(save.turns(), History(save).entries(), strict=True):
        yield LoggedTurn(saved, shown, state)
        state = folded(state, saved.events)


def whole_log(save: Save, audience: Audience) -> Iterator[Line]:
    for turn in logged_turns(save):
        said = turn.shown.input
        if turn.saved.command.is_secret:
            yield from turn.secrets() if audience != "players" else ()
        else:
            yield from [Line("deed", said)] * bool(said and not said.startswith("/"))
            yield from turn.lines()
        for asked, answer in turn.shown.talk:
            yield from (Line("deed", asked), *paragraphs("aside", answer))


def notebook_lines(at: Position, audience: Audience) -> list[Line]:
    """The pages that the player has a hand in."""
    written = (page for page in pages(at, audience) if page.entry.own or page.secrets or page.links)
    loose = loose_lines(loose_notes(at, audience))
    lines = [*loose, *(line for page in written for line in page_lines(page))]
    return [Line("heading", "The notebook"), *lines] if lines else []
