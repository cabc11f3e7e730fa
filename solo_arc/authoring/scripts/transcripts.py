"""Approved transcripts: all that a script's game says, kept beside the script and compared on each run."""

import difflib
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from solo_arc.content.yaml_document import read_bytes
from solo_arc.engine.player_view import chance_text
from solo_arc.session.reply import Reply
from solo_arc.text import one_line, plain

SUFFIX = ".approved.txt"
WIDTH = 110


def approved_path(script: Path) -> Path:
    """cave.playtest.yaml has cave.approved.txt."""
    return script.with_name(script.stem.removesuffix(".playtest") + SUFFIX)


def transcript(turns: Iterable[tuple[str | None, Reply]]) -> str:
    """The input of the opening is None."""
    blocks = ("\n".join(_turn(said, reply)) for said, reply in turns)
    return plain("\n\n".join(blocks)) + "\n"


def _turn(said: str | None, reply: Reply) -> Iterator[str]:
    if said is not None:
        yield f"> {one_line(said)}".rstrip()
    if reply.error:
        yield f"! {reply.error}"
        return
    for line in reply.lines:
        for row in (f"== {line} ==" if line.kind == "title" else str(line)).splitlines():
            yield from textwrap.wrap(row, WIDTH, subsequent_indent="  ", break_on_hyphens=False)
    yield f"| {' · '.join((*reply.view.status, *reply.view.foes))}"
    for offer in reply.options:
        yield f"| {offer.id}: {offer.text} {chance_text(offer.chance)}".rstrip()
    yield from (f"| locked: {text} ({hint})" for text, hint in reply.view.locked)


def difference(path: Path, played: str) -> list[str]:
    """A unified diff, or nothing. Line ends and blanks at the end of a line or of the file do not count."""
    approved = read_bytes(path).decode("utf-8-sig", errors="replace")
    before, now = ([row.rstrip() for row in text.rstrip().splitlines()] for text in (approved, played))
    return list(difflib.unified_diff(before, now, str(path), "this run", lineterm="", n=2))
