"""Drawing the game. Only the terminal's own colours are used, and none carries meaning alone."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.segment import Segment, Segments
from rich.table import Column, Table
from rich.text import Text

from solo_arc.cli.ascii_signs import legible
from solo_arc.cli.bar_charts import SMALL_CHART
from solo_arc.cli.table_layout import table_rows
from solo_arc.cli.terminal_output import closed_pipe, write
from solo_arc.output_line import Line
from solo_arc.text import plain, shorten

WIDEST = 100
_TONE = {True: "green", False: "red", None: ""}
_MARKS = {
    "gain": ("▲", "green"),
    "loss": ("▼", "red"),
    "change": ("•", ""),
    "skill": ("★", "bold magenta"),
    "tip": ("Tip:", "cyan"),
    "clue": ("✎", "bold yellow"),
    "note": ("✎", "italic"),
    "oracle": ("◆", "magenta"),
}
"""Lines that are set in from the story, each with its sign."""
_TOGETHER = {"roll", "gain", "loss", "change", "skill", "clue"}
_STYLES = {"heading": "bold", "fight": "bold red", "info": "", "hint": "dim", "narration": "italic"}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise closed_pipe() from None


def _trimmed(row: list[Segment]) -> list[Segment]:
    while row and not row[-1].text.strip(" "):
        row.pop()
    return [*row[:-1], *(Segment(last.text.rstrip(" "), last.style) for last in row[-1:]), Segment.line()]


class Screen:
    """The terminal's display. Text is never read as markup, and is cleared of control codes."""

    def __init__(self) -> None:
        self.console = _Console(markup=False, highlight=False, emoji=False)
        self._last = ""

    @property
    def width(self) -> int:
        return max(20, min(self.console.width - 1, WIDEST))

    def legible(self, text: str) -> str:
        """Text as this terminal can show it. It may grow, so this comes before any measuring."""
        return legible(text, self.console.legacy_windows)

    def put(self, what: RenderableType, indent: int = 0) -> None:
        """Whatever has a style is printed by rich, since a classic Windows console takes no escape codes."""
        options = self.console.options.update_width(self.width)
        rows = self.console.render_lines(Padding(what, (0, 0, 0, indent)), options, pad=False)
        self.console.print(Segments(part for row in rows for part in _trimmed(row)), crop=False)

    def say(self, text: str, style: str = "", indent: int = 0) -> None:
        self.put(Text(self.legible(text), style), indent)

    def gap(self) -> None:
        write("\n")
        self._last = ""

    def show(self, lines: Iterable[Line], spaced: bool = True) -> None:
        """A blank line goes between paragraphs, but not within a run of rolls and changes."""
        for index, line in enumerate(lines):
            if (spaced or index) and line.kind != "command" and not {self._last, line.kind} <= _TOGETHER:
                self.gap()
            self._line(line)
            self._last = line.kind

    def _line(self, line: Line) -> None:
        if line.kind in ("title", "ending"):
            bar = self.legible("─" if line.kind == "title" else "═")
            title = self.legible(shorten(self.legible(line.text), self.width - 8))
            rule = (
                (bar * 2, "dim"),
                (f" {title} ", f"bold {_TONE[line.good]}"),
                (bar * (self.width - cell_len(title) - 4), "dim"),
            )
            self.put(Text.assemble(*rule))
        elif line.kind == "roll":
            tone = _TONE[line.good]
            said = Text.assemble(
                self.legible(line.text), (self.legible(line.verdict and f"  {line.verdict}"), f"bold {tone}")
            )
            sign = "·" if line.theirs or line.good is None else "✓" if line.good else "✗"
            self._marked(Text(self.legible(sign), tone), said, line.detail)
        elif line.kind in _MARKS:
            sign, style = _MARKS[line.kind]
            said = Text(self.legible(self._with_whole_chart(line.text)), style)
            self._marked(Text(self.legible(sign), style), said, line.detail)
        elif line.kind == "command":
            write(f"  {plain(line.text)}\n")
        elif line.rows:
            if line.text:
                self.say(line.text, "bold")
            self.table(line.rows)
        else:
            self.say(str(line), _STYLES.get(line.kind, ""))

    def _with_whole_chart(self, text: str) -> str:
        return text if cell_len(text) + 4 <= self.width else SMALL_CHART.sub(r"\n\g<0>", text)

    def _marked(self, sign: Text, said: Text, detail: str) -> None:
        """The detail follows on the same line where it fits."""
        if detail := self.legible(detail):
            fits = said.cell_len + cell_len(detail) + sign.cell_len + 7 <= self.width
            said = Text.assemble(said, (f"  ({detail})" if fits else f"\n{detail}", "dim"))
        grid = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
        grid.add_row(sign, said)
        self.put(grid, 2)

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        for row in table_rows(rows, self.width - 2, self.console, self.legible):
            write(f"  {row}".rstrip(" ") + "\n")

    @contextmanager
    def waiting(self, slow: bool) -> Iterator[None]:
        """At a terminal, a word on a slow narrator, which is rubbed out when the wait is over."""
        if not (slow and self.console.is_terminal) or self.console.is_dumb_terminal:
            yield
            return
        self.console.print(Text(self.legible("  … (Ctrl-C skips)"), "dim"), end="")
        try:
            yield
        finally:
            write(f"\r{' ' * 22}\r")

    def stream(self, pieces: Iterable[str], style: str = "") -> None:
        """Prose as it arrives, a word at a time, wrapped to the screen."""
        column, breaks, word = 0, 1, ""

        def flush() -> None:
            nonlocal column, breaks, word
            if word := self.legible(word):
                lead = "\n" * breaks or ("\n" if column + 1 + cell_len(word) > self.width else " ")
                column = (column + 1 if lead == " " else 0) + cell_len(word)
                self.console.print(Text.assemble(lead, (word, style)), end="", soft_wrap=True)
                breaks, word = 0, ""

        try:
            for character in (character for piece in pieces for character in piece):
                if character.isspace():
                    flush()
                    breaks = 2 if character == "\n" and column else breaks
                else:
                    word += character
            flush()
        finally:
            if column:
                self.gap()
