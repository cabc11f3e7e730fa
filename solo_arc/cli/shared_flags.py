"""What the commands share: their usual flags, and printing a report."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.terminal_output import write
from solo_arc.dice.roller import SeededDice, parse_faces

if TYPE_CHECKING:
    from solo_arc.output_line import Line

FOUND_A_FAULT = 1

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SaveName = Annotated[str, typer.Argument(help="A save's name or file.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make everything random repeat.")]
PartyFlag = Annotated[
    str | None, typer.Option("--party", metavar="A,B,C", help="Up to eight heroes, as --hero takes them.")
]
Faces = Annotated[
    str, typer.Option("--dice", metavar="44,12", help="The first faces. The seed supplies the rest.")
]


def example(*commands: str) -> str:
    """The end of a command's --help."""
    return "\b\n" + "\n".join(
        [f"Example{'s' * (len(commands) > 1)}:", *(f"  solo-arc {each}" for each in commands)]
    )


def group(help_text: str, *examples: str, top: bool = False) -> typer.Typer:
    """A group of subcommands, with examples in its help."""
    return typer.Typer(
        help=help_text,
        epilog=example(*examples),
        no_args_is_help=True,
        add_completion=top,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )


def seeded(seed: int | None, faces: str = "") -> SeededDice:
    """Dice for a command's --seed and --dice flags."""
    import secrets

    return SeededDice(secrets.randbits(64) if seed is None else seed, given=parse_faces(faces))


def print_json(data: object) -> None:
    write(json.dumps(data) + "\n")


def report(as_json: bool, data: object, lines: Iterable["Line"]) -> None:
    """Print `data` as JSON, or else `lines` for the screen."""
    if as_json:
        print_json(data)
    else:
        from solo_arc.cli.screen import Screen

        Screen().show(lines, spaced=False)
