"""The numbered findings. A code that starts with E is an error, and one that starts with W a warning."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Self

from solo_arc.content.yaml_document import Document
from solo_arc.errors import Fault
from solo_arc.file_model import Where
from solo_arc.output_line import Line
from solo_arc.text import counted


class Code(StrEnum):
    SYNTAX = "E101"
    INVALID = "E102"
    UNKNOWN_SCENE = "E103"
    UNKNOWN_ITEM = "E104"
    UNKNOWN_CHARACTER = "E105"
    UNKNOWN_VARIABLE = "E106"
    UNKNOWN_NAME = "E107"
    UNKNOWN_CLUE = "E108"
    NO_WIN = "E201"
    DEAD_END = "E202"
    UNREACHABLE_SCENE = "W301"
    NEVER_OFFERED = "W302"
    UNUSED_ITEM = "W303"
    UNUSED_VARIABLE = "W304"
    FREE_RETRY = "W305"
    OUTSIDE_TIERS = "W306"
    LIKELY_SLIP = "W307"
    UNLEARNABLE_CLUE = "W308"


_OF_KIND = {
    "syntax": Code.SYNTAX,
    "invalid": Code.INVALID,
    "scene": Code.UNKNOWN_SCENE,
    "item": Code.UNKNOWN_ITEM,
    "character": Code.UNKNOWN_CHARACTER,
    "variable": Code.UNKNOWN_VARIABLE,
    "clue": Code.UNKNOWN_CLUE,
}


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that is wrong, and where. `script` is a playtest script that walks into a dead end."""

    code: Code
    file: str
    line: int
    message: str
    script: str | None = None

    @classmethod
    def at(cls, document: Document, where: Where, code: Code, text: str, script: str | None = None) -> Self:
        return cls(code, document.holder(where).file, document.line(where), text, script)

    @classmethod
    def of(cls, fault: Fault) -> Self:
        return cls(_OF_KIND.get(fault.kind, Code.UNKNOWN_NAME), fault.file, fault.line, fault.message)

    @property
    def severity(self) -> str:
        return "error" if self.code.startswith("E") else "warning"


@dataclass(slots=True)
class LintReport:
    """The findings, with what the search left `unproved` and how many `states` it looked into."""

    findings: list[Finding]
    unproved: list[str]
    states: int = 0

    def __post_init__(self) -> None:
        self.findings = sorted(dict.fromkeys(self.findings), key=lambda at: (at.file, at.line, at.code))

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def summary(self) -> str:
        counts = f"{counted(self.errors, 'error')}, {counted(len(self.findings) - self.errors, 'warning')}"
        searched = f" Searched {self.states:,} state{'s' * (self.states > 1)}." if self.states else ""
        return f"{counts if self.findings else 'No findings'}.{searched}"

    def as_json(self) -> dict[str, Any]:
        findings = [asdict(finding) | {"severity": finding.severity} for finding in self.findings]
        return {"findings": findings, "unproved": self.unproved, "states": self.states}

    def lines(self) -> Iterator[Line]:
        for finding in self.findings:
            place = f"{finding.file}:{finding.line}"
            yield Line("info", f"{place}: {finding.severity} {finding.code}: {finding.message}")
            yield from (Line("command", row) for row in (finding.script or "").splitlines())
        yield from (Line("info", f"Not proved: {doubt}") for doubt in self.unproved)
        yield Line("heading", self.summary)
