"""The commands, and turning what goes wrong into a message and an exit status."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from solo_arc.cli.commands import authoring, dice, doctor, gm, library, odds, play, saves, scripts
from solo_arc.cli.common import group
from solo_arc.errors import SoloArcError
from solo_arc.words import plain

BAD_INPUT = 2

app = group("Play adventures in the terminal, test your own, and find ideas for the table.", "play", top=True)
for commands in (play, saves, library, dice, authoring, scripts, odds, gm, doctor):
    app.add_typer(commands.app)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from solo_arc.rules.registry import RULESETS

        print(f"solo-arc {version('solo-arc')}", *(rules.credit for rules in RULESETS.values()), sep="\n")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_version, is_eager=True, help="Show the version and credits."),
    ] = False,
) -> None:
    pass


def _fail(message: str) -> None:
    print(plain(message), file=sys.stderr)
    sys.exit(BAD_INPUT)


def run() -> None:
    # The odds take many small products, which a pool of threads makes several times slower on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting makes many objects and frees few, so collecting at the usual rate only costs time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        try:
            app(prog_name="solo-arc")
        finally:
            sys.stdout.flush()
    except SoloArcError as error:
        _fail(str(error))
    except OSError as error:
        # What is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail(f"{error.filename or 'Cannot write the output'}: {error.strerror}.")
