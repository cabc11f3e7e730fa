"""Asking the player a question until the answer will do."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.table import Column, Table
from rich.text import Text

from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.screen import Screen
from solo_arc.errors import Refused
from solo_arc.output_line import Line
from solo_arc.text import one_line

T = TypeVar("T")


def ask(screen: Screen, keyboard: Keyboard, prompt: str, read: Callable[[str], T]) -> T:
    """Prompt until `read` accepts the answer, which it turns down by raising Refused."""
    while True:
        try:
            return read(one_line(keyboard.ask(prompt)))
        except Refused as refusal:
            screen.say(str(refusal), "", 2)


def pick(screen: Screen, keyboard: Keyboard, question: str, entries: Sequence[tuple[T, str, str]]) -> T:
    """A menu of (value, name, description), answered by number or part of a name. Enter takes the first."""

    def read(answer: str) -> T:
        if answer.lower().lstrip("/") in ("q", "quit"):
            raise EOFError
        numbered = [value for number, (value, _, _) in enumerate(entries, 1) if answer == str(number)]
        named = [
            value for value, name, _ in entries if not answer.isdecimal() and answer.lower() in name.lower()
        ]
        if found := numbered or named:
            return found[0]
        raise Refused(f"Type a number from 1 to {len(entries)}.")

    grid = Table.grid(Column(justify="right"), padding=(0, 2))
    for number, (_, name, about) in enumerate(entries, 1):
        name, about = (screen.legible(one_line(words)) for words in (name, about))
        described = Text.assemble(name, (f"\n{about}" if about else "", "dim"))
        grid.add_row(Text(str(number), "bold cyan"), described)
    screen.show([Line("heading", question)])
    screen.gap()
    screen.put(grid, 2)
    screen.gap()
    return ask(screen, keyboard, "Number (Enter for 1): ", read)
