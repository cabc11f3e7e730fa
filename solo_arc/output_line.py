"""One thing shown to a person, in a form that a terminal, a page or plain text can each draw."""

from collections.abc import Iterable

from solo_arc.records import record


@record("line", "kind text detail good verdict rows theirs")
class Line:
    """One thing shown. `kind` is "title", "roll", "skill", "narration", "info", "hint", "command",
    "table" or that of a Said.

    `good` says whether it went the hero's way. A roll ends in its `verdict`, and `detail` says how its
    numbers were reached. `theirs` marks a roll that is not the hero's. A table has `rows`.
    """

    kind: str
    text: str
    detail: str = ""
    good: bool | None = None
    verdict: str = ""
    rows: tuple[tuple[str, ...], ...] = ()
    theirs: bool = False

    def __str__(self) -> str:
        said = f"{self.text}, {self.verdict}" if self.verdict else self.text
        said += f" ({self.detail})" if self.detail else ""
        return "\n".join(filter(None, [said, *("  ".join(filter(None, row)) for row in self.rows)]))


def as_text(lines: Iterable[Line]) -> str:
    """Plain text, without the scenes' titles."""
    return "\n".join(str(line) for line in lines if line.kind != "title")
