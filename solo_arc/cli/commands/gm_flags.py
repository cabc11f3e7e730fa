"""What the `gm` commands share: their flags, and printing in three forms."""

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
Cast = Annotated[bool, typer.Option("--cast", help="Print the sheets as a scenario's cast.")]


def warn(message: str) -> None:
    print(one_line(message), file=sys.stderr)


def publish(as_json: bool, as_markdown: bool, data: object, lines: Iterable["Line"]) -> None:
    """Print a result as JSON, as Markdown or for the screen."""
    if as_markdown and not as_json:
        from solo_arc.gm.yaml_and_markdown import markdown

        write(markdown(lines))
    else:
        report(as_json, data, lines)
