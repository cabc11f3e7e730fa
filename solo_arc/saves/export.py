"""A campaign as a story, with the rolls beside it. Only what the player was shown goes in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from solo_arc import filesystem
from solo_arc.engine.event_lines import PROSE, around_narration
from solo_arc.engine.sheet_view import sheet_lines
from solo_arc.output_line import Line
from solo_arc.saves.history import History
from solo_arc.saves.store import Save
from solo_arc.text import escaped

_FORMS = {
    "title": "## {}",
    "deed": "**› {}**",
    "note": "*Note: {}*",
    "oracle": "*{}*",
    "ending": "---\n\n**{}**",
    **dict.fromkeys(PROSE, "{}"),
}
"""The kinds of line that belong to the story, as Markdown. The rest are mechanics, which stand beside it."""


@dataclass(slots=True)
class Stretch:
    """A little of the story, and the mechanics that stand beside it."""

    title: str = ""
    story: list[Line] = field(default_factory=list)
    margin: list[Line] = field(default_factory=list)


def _paragraphs(kind: str, text: str) -> Iterator[Line]:
    return (Line(kind, paragraph) for paragraph in text.splitlines() if paragraph.strip())


def _shown(save: Save) -> Iterator[Line]:
    """Everything in the order that it was read, with what the player did and without the tips."""
    for entry in History(save).entries():
        if entry.input and not entry.input.startswith("/"):
            yield Line("deed", entry.input)
        before, after = around_narration([line for line in entry.lines if line.kind != "tip"])
        yield from (*before, *_paragraphs("narration", entry.narration), *after)
        for asked, answer in entry.talk:
            yield from (Line("deed", asked), *_paragraphs("aside", answer))


def _stretches(lines: Iterable[Line]) -> list[Stretch]:
    """A new one starts at each scene and deed, and at each roll that follows the telling of another."""
    found, last = [Stretch()], ""
    for line in lines:
        another_roll = line.kind == "roll" and last in PROSE and found[-1].margin
        if line.kind in ("title", "deed", "ending") or another_roll:
            found.append(Stretch(line.text if line.kind == "title" else ""))
        if line.kind != "title":
            (found[-1].story if line.kind in _FORMS else found[-1].margin).append(line)
        last = line.kind
    return [stretch for stretch in found if stretch != Stretch()]


def markdown(save: Save) -> str:
    at = save.position()
    blocks = [f"# {escaped(at.scenario.title)}", f"*As played by {escaped(at.hero.name)}*"]
    for is_story, lines in groupby(_shown(save), lambda line: line.kind in _FORMS):
        written = [_FORMS.get(line.kind, "> {}").format(escaped(str(line))) for line in lines]
        blocks += written if is_story else ["  \n".join(written)]
    for line in sheet_lines(at):
        level = "### " if line.rows else "## " if line.kind == "heading" else ""
        blocks.append(level + escaped(line.text))
        if line.rows:
            blocks.append("\n".join(f"- {escaped(' · '.join(filter(None, row)))}" for row in line.rows))
    return "\n\n".join([*blocks, f"*{escaped(at.rules.credit)}*"]) + "\n"


def html(save: Save) -> str:
    from jinja2 import Environment

    at = save.position()
    source = filesystem.bundled("data", "templates", "story.html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.render(
        title=at.scenario.title,
        hero=at.hero.name,
        credit=at.rules.credit,
        stretches=_stretches(_shown(save)),
        sheet=sheet_lines(at),
    )
