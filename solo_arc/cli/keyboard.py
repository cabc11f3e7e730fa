"""Reading what the player types: with editing, history and completion at a terminal, or from a pipe."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from solo_arc.cli.terminal_output import write
from solo_arc.text import one_line

if TYPE_CHECKING:
    from solo_arc.cli.line_editor import Completions

LONGEST_LINE = 10_000


def piped_line() -> str:
    """The next line of standard input, or EOFError. Of an endless line only the start is kept."""
    line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
    if not line:
        raise EOFError
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return line.removeprefix("\ufeff").rstrip("\r\n")


class Keyboard:
    """The player's input. Ctrl-C raises KeyboardInterrupt, and Ctrl-D or the end of the input EOFError."""

    def __init__(self) -> None:
        self.typing = bool(sys.stdin) and sys.stdin.isatty()
        self._editor: Callable[[str, Completions | None], str] | None = None

    def ask(self, prompt: str, completions: "Completions | None" = None) -> str:
        """Only lines with `completions` go into the history: answers to questions do not."""
        if not (self.typing and sys.stdout.isatty()):
            write(prompt)
            line = piped_line()
            write(f"{one_line(line)}\n")
            return line.strip()
        if self._editor is None:
            from solo_arc.cli.line_editor import Editor

            self._editor = Editor().ask
        return self._editor(prompt, completions).strip()
