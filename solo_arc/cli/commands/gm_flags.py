"""What the `gm` commands share: their flags, and printing in three forms."""

import secrets
import shlex
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.shared_flags import report
from solo_arc.cli.terminal_output import write
from solo_arc.text import one_line

if TYPE_CHECKING:
    from solo_arc.output_line import Line

MOST_AT_ONCE = 1000

Setting = Annotated[
    str | None, typer.Option(metavar="NAME", help="A setting's name or file. Fantasy by default.")
]
Rules = Annotated[str | None, typer.Option(metavar="arc|kup|nd6", help="The ruleset. A.R.C. by default.")]
Save = Annotated[str | None, typer.Option(metavar="NAME", help="Draw on this saved campaign.")]
Count = Annotated[int, typer.Option("--count", "-n", metavar="N", min=1, max=MOST_AT_ONCE, help="How many.")]
Markdown = Annotated[bool, typer.Option("--markdown", help="Print Markdown.")]
Keep = Annotated[str | None, typer.Option(metavar="SAVE", help="Keep it in this campaign's notebook.")]
Only = Annotated[int | None, typer.Option(metavar="N", min=1, help="Of several, only the Nth.")]
Players = Annotated[bool, typer.Option("--players", help="Leave out every secret.")]
Cast = Annotated[bool, typer.Option("--cast", help="Print the sheets as a scenario's cast.")]


def warn(message: str) -> None:
    print(one_line(message), file=sys.stderr)


def seed_for(seed: int | None) -> int:
    """The one given, or a new one that is short enough to type."""
    return secrets.randbelow(10**6) if seed is None else seed


def drawn_on(save: str | None, keep: str | None, seed: int | None) -> str | None:
    """A new idea draws on the campaign that will keep it. One with a seed comes back just as it was."""
    return save or (keep if seed is None else None)


def seed_line(seed: int, save: str | None, keep: str | None) -> "Line":
    from solo_arc.output_line import Line

    flags = shlex.join([*(["--save", save] if save else []), "--seed", str(seed)])
    return Line(
        "hint", f"Made with {flags}." + " Add that to bring it back, and --keep SAVE to keep it." * (not keep)
    )


def publish(as_json: bool, as_markdown: bool, data: object, lines: Iterable["Line"]) -> None:
    """Print a result as JSON, as Markdown or for the screen."""
    if as_markdown and not as_json:
        from solo_arc.gm.yaml_and_markdown import markdown

        write(markdown(lines))
    else:
        report(as_json, data, lines)
