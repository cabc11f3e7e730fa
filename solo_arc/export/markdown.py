"""A game as Markdown: its whole log with the rolls quoted, or its story alone."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from solo_arc.engine.event_lines import PROSE
from solo_arc.engine.notebook_pages import Audience
from solo_arc.engine.sheet_view import sheet_lines
from solo_arc.engine.step import Position
from solo_arc.export.play_log import notebook_lines, whole_log
from solo_arc.export.story import cast_list, chapters
from solo_arc.output_line import Line
from solo_arc.saves.store import Save
from solo_arc.text import escaped, listed

FORMS = {
    "title": "## {}",
    "deed": "**› {}**",
    "note": "*Note: {}*",
    "oracle": "*{}*",
    "secret": "**For the GM:** {}",
    "ending": "---\n\n**{}**",
    **dict.fromkeys(PROSE, "{}"),
}
"""The kinds of line that belong to the story, as Markdown. The rest are mechanics, which stand beside it."""


def players_of(at: Position) -> str:
    return listed(at.sheet(who).name for who in at.state.party)


def appendix(at: Position, audience: Audience) -> list[Line]:
    """Each hero's sheet, and then the notebook."""
    lines = []
    for who in at.state.party:
        at.named = who
        lines += sheet_lines(at)
    at.named = None
    return lines + notebook_lines(at, audience)


def _blocks(lines: Iterable[Line]) -> Iterator[str]:
    in_a_page = False
    for line in lines:
        in_a_page = in_a_page or line.kind == "title"
        table = "#### " if in_a_page else "### "
        yield (table if line.rows else {"heading": "## ", "title": "### "}.get(line.kind, "")) + escaped(
            line.text
        )
        if line.rows:
            cells = ((cell for cell in row if cell not in ("", "•")) for row in line.rows)
            yield "\n".join(f"- {escaped(' · '.join(row))}" for row in cells)


def log(save: Save, audience: Audience) -> str:
    at = save.position()
    blocks = [f"# {escaped(at.scenario.title)}", f"*As played by {escaped(players_of(at))}*"]
    for is_story, lines in groupby(whole_log(save, audience), lambda line: line.kind in FORMS):
        written = [FORMS.get(line.kind, "> {}").format(escaped(str(line))) for line in lines]
        blocks += written if is_story else ["  \n".join(written)]
    return "\n\n".join([*blocks, *_blocks(appendix(at, audience)), f"*{escaped(at.rules.credit)}*"]) + "\n"


def story(save: Save) -> str:
    at, told = save.position(), chapters(save)
    cast = (
        f"- **{escaped(name)}**" + f": {escaped(about)}" * bool(about) for name, about in cast_list(at, told)
    )
    blocks = [f"# {escaped(at.scenario.title)}", "## The cast", "\n".join(cast)]
    level = "###" if any(chapter.part for chapter in told) else "##"
    for number, chapter in enumerate(told, 1):
        blocks += [f"## {escaped(chapter.part)}"] * bool(chapter.part)
        blocks.append(f"{level} Chapter {number}" + f": {escaped(chapter.title)}" * bool(chapter.title))
        blocks += ("*The End*" if line.kind == "ending" else escaped(line.text) for line in chapter.lines)
    return "\n\n".join([*blocks, f"*{escaped(at.rules.credit)}*"]) + "\n"
