"""The commands for saved games: `saves`, `verify` and `export`."""

import os
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from solo_arc import filesystem
from solo_arc.cli.commands.gm_flags import Players, warn
from solo_arc.cli.shared_flags import Json, SaveName, example, print_json, report
from solo_arc.cli.terminal_output import write
from solo_arc.errors import SaveError, SoloArcError
from solo_arc.text import counted

app = typer.Typer()


class Format(StrEnum):
    MARKDOWN = "markdown"
    HTML = "html"
    LONELOG = "lonelog"
    OBSIDIAN = "obsidian"


@app.command(epilog=example("saves"))
def saves(as_json: Json = False) -> None:
    """List your saved games, the latest first."""
    from dataclasses import asdict

    from solo_arc.output_line import Line
    from solo_arc.saves.save_folder import listings

    found = listings()
    data = [
        asdict(save) | {"path": str(save.path), "played": save.played.isoformat("T", "seconds")}
        for save in found
    ]
    rows = tuple(
        (save.name, "cannot be read")
        if save.problem
        else (save.name, save.hero, save.ending or f"turn {save.turn}", f"{save.played:%d %b %Y %H:%M}")
        for save in found
    )
    title = f"Saves in {filesystem.data_path('saves')}"
    report(
        as_json, data, [Line("table", title, rows=rows) if rows else Line("info", "There are no saves yet.")]
    )


@app.command(epilog=example("verify first-steps"))
def verify(save: SaveName, as_json: Json = False) -> None:
    """Check that a save is whole and honest.

    Every turn is decided again from its command and its dice.
    """
    from solo_arc.output_line import Line
    from solo_arc.saves import verify as verifying
    from solo_arc.saves.save_folder import find_save

    try:
        found = verifying.verify(find_save(save))
    except SaveError as error:
        if as_json:
            print_json({"ok": False, "turns": 0, "error": str(error)})
        raise
    undone = found.decided + found.trusted - found.turns
    turns = counted(found.turns, "turn") + f", and {undone} undone" * bool(undone)
    trusted = f"{found.trusted} trusted" + ", having been made under other rules" * bool(found.trusted)
    said = f"The save and its search index are sound: {turns}. {found.decided} decided again, {trusted}."
    report(as_json, {"ok": True, **found._asdict()}, [Line("info", said)])


@app.command(
    epilog=example(
        "export first-steps",
        "export first-steps --story --format html --output story.html",
        "export my-campaign --format obsidian --players --output vault",
    )
)
def export(
    save: SaveName,
    form: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="The kind of file, or folder.")
    ] = Format.MARKDOWN,
    story: Annotated[
        bool, typer.Option("--story", help="Only the story, in chapters: no dice, commands or secrets.")
    ] = False,
    players: Players = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file or folder, instead of printing.")
    ] = None,
) -> None:
    """Print a game with its rolls, or as a story."""
    from solo_arc.engine.notebook_pages import Audience
    from solo_arc.export import lonelog, markdown, obsidian, web_page
    from solo_arc.saves.save_folder import find_save
    from solo_arc.saves.store import Save

    audience: Audience = "players" if players else "writer"
    if story and form in (Format.LONELOG, Format.OBSIDIAN):
        raise SoloArcError("--story goes with --format markdown or html.")
    with closing(Save.open(find_save(save))) as opened:
        if form is Format.OBSIDIAN:
            _write_folder(output, obsidian.vault(opened, audience))
            return
        if story:
            text = (web_page.story if form is Format.HTML else markdown.story)(opened)
        else:
            logs = {Format.MARKDOWN: markdown.log, Format.HTML: web_page.log, Format.LONELOG: lonelog.log}
            text = logs[form](opened, audience)
    if output:
        filesystem.write_new(output, text.encode())
    else:
        write(text)


def _write_folder(folder: Path | None, files: dict[str, str]) -> None:
    if folder is None or os.path.lexists(folder):
        raise SoloArcError(
            "--format obsidian writes a new folder. Name one that is not there yet, with --output."
        )
    for name, text in files.items():
        filesystem.write_new(folder / name, text.encode())
    warn(f"{counted(len(files), 'note')} are in {folder}. In Obsidian, choose Open folder as vault.")
