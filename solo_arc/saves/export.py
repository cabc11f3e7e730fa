"""A campaign as a story, with the rolls beside it. Only what the player was shown goes in."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from solo_arc import home
from solo_arc.engine.lines import PROSE
from solo_arc.engine.sheet_view import sheet_lines
from solo_arc.engine.step import Position
from solo_arc.line import Line
from solo_arc.saves.history import History
from solo_arc.saves.store import Save
from solo_arc.words import escaped

_IN_THE_STORY = {*PROSE, "deed", "note", "oracle"}


@dataclass(slots=True)
class Passage:
    """A stretch of story, and the mechanics that stand beside it."""

    title: str = ""
    story: list[Line] = field(default_factory=list)
    margin: list[Line] = field(default_factory=list)


def _passages(save: Save) -> Iterator[Passage]:
    for entry in History(save).entries():
        passage = Passage()
        if entry.input and not entry.input.startswith("/"):
            passage.story.append(Line("deed", entry.input))
        told = [Line("narration", text) for text in entry.narration.splitlines() if text.strip()]
        for line in entry.lines:
            if line.kind == "title":
                passage.story += told
                told = []
                yield passage
                passage = Passage(line.text)
            elif line.kind not in ("tip", "ending"):
                (passage.story if line.kind in _IN_THE_STORY else passage.margin).append(line)
        passage.story += told
        for asked, answer in entry.talk:
            passage.story += [
                Line("deed", asked),
                *(Line("aside", text) for text in answer.splitlines() if text),
            ]
        passage.story += (line for line in entry.lines if line.kind == "ending")
        yield passage


def _parts(save: Save) -> tuple[Position, list[Passage]]:
    return save.position(), [
        passage for passage in _passages(save) if passage.title or passage.story or passage.margin
    ]


def markdown(save: Save) -> str:
    at, passages = _parts(save)
    blocks = [f"# {escaped(at.scenario.title)}", f"*As played by {escaped(at.hero.name)}*"]
    forms = {"deed": "**› {}**", "note": "*Note: {}*", "oracle": "*{}*", "ending": "---\n\n**{}**"}
    for passage in passages:
        story = [forms.get(line.kind, "{}").format(escaped(str(line))) for line in passage.story]
        margin = ["  \n".join(f"> {escaped(str(line))}" for line in passage.margin)] if passage.margin else []
        # A deed is followed by its dice and then by what came of them; a scene's words come before its dice.
        split = (
            1
            if passage.story and passage.story[0].kind == "deed"
            else sum(x.kind != "ending" for x in passage.story)
        )
        blocks += (
            [f"## {escaped(passage.title)}"] * bool(passage.title) + story[:split] + margin + story[split:]
        )
    for line in sheet_lines(at):
        blocks.append(f"{'## ' * (line.kind == 'heading')}{'### ' * bool(line.rows)}{escaped(line.text)}")
        blocks += ["\n".join(f"- {escaped(' · '.join(filter(None, row)))}" for row in line.rows)] * bool(
            line.rows
        )
    return "\n\n".join([*blocks, f"*{escaped(at.rules.credit)}*"]) + "\n"


def html(save: Save) -> str:
    from jinja2 import Environment

    at, passages = _parts(save)
    source = home.bundled("data", "templates", "story.html").read_text(encoding="utf-8")
    template = Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.render(
        title=at.scenario.title,
        hero=at.hero.name,
        credit=at.rules.credit,
        passages=passages,
        sheet=sheet_lines(at),
    )
