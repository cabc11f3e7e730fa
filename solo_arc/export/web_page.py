"""A game as one HTML page: its whole log with the rolls in the margin, or its story alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from jinja2 import Environment

from solo_arc import filesystem
from solo_arc.engine.event_lines import PROSE
from solo_arc.engine.notebook_pages import Audience
from solo_arc.engine.step import Position
from solo_arc.export.markdown import FORMS, appendix, players_of
from solo_arc.export.play_log import whole_log
from solo_arc.export.story import cast_list, chapters
from solo_arc.output_line import Line
from solo_arc.saves.store import Save


@dataclass(slots=True)
class Stretch:
    """A little of the story, and the mechanics that stand beside it."""

    title: str = ""
    story: list[Line] = field(default_factory=list)
    margin: list[Line] = field(default_factory=list)


def _stretches(lines: Iterable[Line]) -> list[Stretch]:
    """A new one starts at each scene and deed, and at each roll that follows the telling of another."""
    found, last = [Stretch()], ""
    for line in lines:
        another_roll = line.kind == "roll" and last in PROSE and found[-1].margin
        if line.kind in ("title", "deed", "ending") or another_roll:
            found.append(Stretch(line.text if line.kind == "title" else ""))
        if line.kind != "title":
            (found[-1].story if line.kind in FORMS else found[-1].margin).append(line)
        last = line.kind
    return [stretch for stretch in found if stretch != Stretch()]


def _page(at: Position, **parts: object) -> str:
    source = filesystem.bundled("data", "templates", "story.html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.render(title=at.scenario.title, hero=players_of(at), credit=at.rules.credit, **parts)


def log(save: Save, audience: Audience) -> str:
    at = save.position()
    return _page(at, stretches=_stretches(whole_log(save, audience)), sheet=appendix(at, audience))


def story(save: Save) -> str:
    at, told = save.position(), chapters(save)
    return _page(at, chapters=told, cast=cast_list(at, told))
