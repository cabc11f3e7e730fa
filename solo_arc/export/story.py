"""A game as a story alone: chapters of prose and a list of the cast, with no dice, commands or secrets."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from solo_arc.engine.downtime import EndSession
from solo_arc.engine.event_lines import PROSE
from solo_arc.engine.events import Beat
from solo_arc.engine.notebook_pages import as_a_sentence, pages
from solo_arc.engine.scene_actions import Choose, Improvised
from solo_arc.engine.solo.checks_and_fights import OwnCheck
from solo_arc.engine.solo.notes import RevealEntry
from solo_arc.engine.solo.own_scenes import OWN_SCENE
from solo_arc.engine.step import Position
from solo_arc.export.play_log import LoggedTurn, logged_turns, paragraphs
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.thesaurus import marks
from solo_arc.output_line import Line
from solo_arc.rules.events import Said
from solo_arc.saves.store import Save
from solo_arc.text import capitalised, one_line
from solo_arc.world.entries import Person

SHORTEST_CHAPTER = 400
"""In words. A scene that the player framed is a chapter, however short."""
BLOWS_TOLD = 4
"""A long fight is told by its first and last few blows."""
_NOT_AN_ORDER = re.compile(
    r"\b(?:i|me|my|we|us|our|let's)\b|\?|^\w+(?:ing|ed|[^s]s) |^find your own", re.IGNORECASE
)
_FIRST_PERSON = re.compile(r"(I|We|i|we)(['’]\w+)? \S+ \S+")


@dataclass(slots=True)
class Chapter:
    """`part` is the adventure of a campaign that it opens, if it opens one."""

    title: str
    part: str = ""
    lines: list[Line] = field(default_factory=list)

    @property
    def words(self) -> int:
        return sum(line.text.count(" ") + 1 for line in self.lines)


def _own_words(turn: LoggedTurn) -> Iterator[Line]:
    """What the player did, where they told it as prose and did not just name an option."""
    said = turn.shown.input
    in_a_journal = turn.before.scene.startswith(OWN_SCENE) and not turn.before.fight
    told = (
        in_a_journal and isinstance(turn.saved.command, OwnCheck) and re.match(r"[^\W\d]\S*[^:] \S+ ", said)
    )
    if told or (_FIRST_PERSON.match(said) and len(said.split()) > 8):
        yield Line("note", capitalised(said) + "." * said[-1].isalnum())


def _deed(turn: LoggedTurn) -> Iterator[Line]:
    """ "Knock him down" as "You knock him down.", where what follows would make no sense without it."""
    said, command = turn.shown.input, turn.saved.command
    told = next((line.text for line in turn.shown.lines if line.kind in PROSE), "You")
    if not isinstance(command, Choose | Improvised) or turn.before.party[1:] or told.startswith("You"):
        return
    verb, _, rest = said.partition(" ")
    if rest and verb.isalpha() and "V" in marks(stem(verb.lower())) and not _NOT_AN_ORDER.search(said):
        yield Line("story", f"You {verb.lower()} {rest}" + "." * rest[-1].isalnum())


def _told(save: Save) -> Iterator[Line]:
    """A "blow" is a sentence of a fight that no author wrote, and a "break" asks for a new chapter."""
    for turn in logged_turns(save):
        written = {event.text for event in turn.saved.events if isinstance(event, Said)}
        fighting = bool(turn.before.fight)
        if not turn.saved.command.is_secret:
            yield from list(_own_words(turn)) or _deed(turn)
        beats = (event.kind for event in turn.saved.events if isinstance(event, Beat))
        names = {f"{capitalised(sheet.called)}:" for sheet in turn.before.sheets.values()}
        for line in turn.lines():
            beat = next(beats, "") if line.kind == "story" and line.text not in written else ""
            fighting = (fighting or line.kind == "fight") and line.kind != "title"
            if line.kind == "title" and any(
                getattr(event, "scene", "").startswith(OWN_SCENE) for event in turn.saved.events
            ):
                yield Line("break", "")
            if fighting and (beat or line.kind == "fight"):
                yield Line("blow", as_a_sentence(line.text), good=beat in ("", "beaten", "fall", "flee"))
            elif line.kind in (*PROSE, "note", "title", "heading", "ending") and line.text not in names:
                yield line
            elif isinstance(turn.saved.command, RevealEntry) and ": " in line.text:
                name, _, about = line.text.partition(": ")
                yield Line("story", about if name in about else line.text)
        yield from (line for answer in turn.shown.written for line in paragraphs("aside", answer))
        yield from [Line("break", "")] * isinstance(turn.saved.command, EndSession)


def _condensed(lines: Iterator[Line]) -> Iterator[Line]:
    """A fight is one paragraph, which keeps each turning point. Nothing that an author wrote comes twice."""
    blows, seen = dict[str, bool | None](), set[str]()
    for line in (*lines, Line("break", "")):
        if line.kind == "blow":
            blows.pop(line.text, None)
            blows[line.text] = line.good
            continue
        if told := list(blows):
            ends = {*told[:BLOWS_TOLD], *told[-BLOWS_TOLD:]}
            yield Line("story", " ".join(each for each in told if blows[each] or each in ends))
            blows.clear()
        if line.kind not in PROSE or line.text not in seen:
            yield line
        seen.add(line.text)


def chapters(save: Save) -> list[Chapter]:
    """Within a chapter, a "gap" stands for a change of scene."""
    found, part, due, titles = list[Chapter](), "", True, set[str]()
    for line in _condensed(_told(save)):
        if line.kind == "heading":
            part = line.text if line.text.startswith("Adventure") else part
        elif line.kind == "break":
            due = True
        elif line.kind != "title":
            found = found or [Chapter("")]
            found[-1].lines.append(line)
        elif due or part or (found[-1].words >= SHORTEST_CHAPTER and line.text not in titles):
            found.append(Chapter(line.text, part))
            part, due = "", False
            titles.add(line.text)
        elif found[-1].lines and found[-1].lines[-1].kind != "gap":
            found[-1].lines.append(Line("gap", "⁂"))
    for chapter in found:
        while chapter.lines and chapter.lines[-1].kind == "gap":
            chapter.lines.pop()
    return [chapter for chapter in found if chapter.lines]


def cast_list(at: Position, story: list[Chapter]) -> list[tuple[str, str]]:
    """The party, the people in the players' notebook, and those of a scenario's cast whom the story names."""
    told = (line.text for chapter in story for line in chapter.lines)
    sentences = [each for text in told for each in re.split(r"(?<=[.!?]) (?=[A-Z\"])", text)]
    sheets = (*map(at.sheet, at.state.members), *at.state.parted.values())
    cast = {sheet.name: one_line(sheet.blurb) for sheet in sheets}
    for page in pages(at, "players"):
        if isinstance(page.entry, Person):
            cast[page.entry.name] = cast.get(page.entry.name) or " ".join(map(as_a_sentence, page.notes))
    for member in () if at.scenario.open_ended else at.scenario.file.cast.values():
        name = at.name(member.name)
        mention = re.compile(rf"\b{re.escape(name.removeprefix('The '))}\b", re.IGNORECASE)
        if naming := list(filter(mention.search, sentences)):
            first = next((each for each in naming if '"' not in each), "")
            cast.setdefault(name, one_line(at.name(member.blurb)) or first)
    return [(capitalised(name), about) for name, about in cast.items()]
