"""The commands that run and write playtest scripts: `playtest` and `record`."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.shared_flags import FOUND_A_FAULT, Json, SaveName, example, report
from solo_arc.errors import SoloArcError
from solo_arc.text import plain

if TYPE_CHECKING:
    from solo_arc.session.game import Game

app = typer.Typer()
Record = Annotated[
    Path | None, typer.Option("--record", metavar="FILE", help="Write the game as a playtest script.")
]


@app.command(epilog=example("playtest cave.playtest.yaml", "playtest tests/ --junit results.xml"))
def playtest(
    scripts: Annotated[list[Path], typer.Argument(metavar="SCRIPT...", help="Scripts, or folders of them.")],
    update: Annotated[
        bool, typer.Option("--update", help="Approve what each passing script's game says.")
    ] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML too.")] = None,
    coverage: Annotated[
        bool, typer.Option("--coverage", help="List every scene and choice never touched.")
    ] = False,
    as_json: Json = False,
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Run playtest scripts. Each has its own seed."""
    from solo_arc.authoring import report_files
    from solo_arc.authoring.scripts import reporting
    from solo_arc.authoring.scripts.loading import load_scripts
    from solo_arc.authoring.scripts.runner import run_script

    if junit:
        report_files.check_replaceable(junit, reporting.JUNIT_MARK)
    runs = [run_script(script, update) for script in load_scripts(scripts)]
    if junit:
        report_files.write_over(junit, reporting.junit(runs))
    report(as_json, reporting.as_json(runs), reporting.screen_lines(runs, coverage))
    if not all(run.passed for run in runs):
        raise typer.Exit(FOUND_A_FAULT)


@app.command(epilog=example("record first-steps bug.playtest.yaml"))
def record(
    save: SaveName,
    script: Annotated[Path, typer.Argument(help="The script to write. Never overwrites.")],
    scenario: Annotated[
        str | None, typer.Option(metavar="FILE", help="The scenario that the script should name.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Turn a saved game into a playtest script."""
    from solo_arc.authoring.scripts import recording
    from solo_arc.content.scenario.loading import find_scenario, load_scenario
    from solo_arc.output_line import Line
    from solo_arc.saves.save_folder import find_save
    from solo_arc.saves.store import Save

    check_recordable(script)
    source = Path(load_scenario(find_scenario(scenario)).document.file) if scenario else None
    with closing(Save.open(find_save(save))) as opened:
        written = recording.record(opened, opened.scenario(), script, source)
    report(as_json, {"written": list(map(str, written))}, [Line("info", _announcement(written))])


def check_recordable(path: Path | None, save: Path | None = None) -> None:
    """Refuse now what could not be written when the game is over."""
    if path is None:
        return
    if os.path.lexists(path):
        raise SoloArcError(f"{path} already exists, and is never overwritten.")
    if save and save.resolve() == path.resolve():
        raise SoloArcError("The save and the recording need a file each.")
    folder = next(folder for folder in path.absolute().parents if os.path.lexists(folder))
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SoloArcError(f"Cannot write {path}: {folder} is not a folder that can be written to.")


@contextmanager
def recording_to(path: Path | None, game: "Game", setting: str | None) -> Iterator[None]:
    """Write the game as a script however it ends. A second Ctrl-C does not cut the writing short."""
    if path is None:
        yield
        return
    from solo_arc.authoring.scripts import recording

    stops = [stop for stop in signal.Signals if stop.name in ("SIGTERM", "SIGHUP")]
    handlers = {stop: signal.signal(stop, lambda number, _: sys.exit(128 + number)) for stop in stops}
    handlers[signal.SIGINT] = signal.getsignal(signal.SIGINT)
    try:
        yield
    finally:
        for stop in handlers:
            signal.signal(stop, signal.SIG_IGN)
        try:
            written = recording.record(game.save, game.scenario, path, Path(setting) if setting else None)
            typer.echo(_announcement(written), err=True)
        finally:
            for stop, handler in handlers.items():
                signal.signal(stop, handler)


def _announcement(written: list[Path]) -> str:
    script, *copies = written
    said = [f"Recorded {script}."]
    said += (f"The scenario was not found as it was played, so the save's copy is in {c}." for c in copies)
    return plain("\n".join(said))
