"""The program's entry point: it gathers the commands, and turns errors into a message and an exit status."""

import atexit
import codecs
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from solo_arc.cli.ascii_signs import stand_ins
from solo_arc.cli.shared_flags import group
from solo_arc.errors import SoloArcError
from solo_arc.text import plain

BAD_INPUT = 2
COMMAND_FILES = (
    "play",
    "saves",
    "characters",
    "dice",
    "gm_ideas",
    "doctor",
    "authoring",
    "playtest",
    "simulate_and_solve",
)


def command_line(wanted: str = "") -> typer.Typer:
    """All the commands, or only the file of them that has the one wanted, which is quicker to start."""
    about = "Play adventures in the terminal, test your own, and find ideas for the table."
    app = group(about, "play", "gm npc --setting pulp", "new my-story", top=True)
    app.callback()(main)
    files = []
    for name in COMMAND_FILES:
        files.append(commands := import_module(f"solo_arc.cli.commands.{name}").app)
        names = [each.name or each.callback.__name__ for each in commands.registered_commands]
        if wanted in (*names, *(each.name for each in commands.registered_groups)):
            files = [commands]
            break
    for commands in files:
        app.add_typer(commands)
    return app


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from solo_arc.rules.registry import rulesets

        print(f"solo-arc {version('solo-arc')}", *(rules.credit for rules in rulesets()), sep="\n")
        raise typer.Exit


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
    codecs.register_error("stand_ins", stand_ins)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "stand_ins"), (sys.stderr, "stand_ins")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)
    try:
        try:
            command_line(*sys.argv[1:2])(prog_name="solo-arc")
        finally:
            sys.stdout.flush()
    except SoloArcError as error:
        _fail(str(error))
    except OSError as error:
        # What is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail(f"{error.filename or 'Cannot write the output'}: {error.strerror}.")
