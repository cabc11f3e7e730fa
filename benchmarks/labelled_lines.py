"""Typed lines with their screens and what each means, and how to score a reading of them."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solo_arc.intent import ranking
from solo_arc.intent.candidates import Candidate
from solo_arc.intent.reading import Known, Listed, Situation
from solo_arc.session.input_context import situation as situation_of

SETS = Path(__file__).parent.parent / "tests" / "intent"
TRAINING = SETS / "in_scene"
TURNS = ("option", "goal", "skill")


class Case(NamedTuple):
    """A labelled line. `wanted` is an option's or a topic's input, or else `goal`, `musing` or `other`."""

    screen: str
    text: str
    group: str
    wanted: str
    situation: Situation
    fitting: Sequence[str] = ()
    """Where several answers would do, all of them."""


def adventure_cases() -> list[Case]:
    """The lines of `adventure_lines.py`, in which any reaction counts as a topic."""
    import adventure_lines

    found = []
    for line, session in adventure_lines.lines():
        situation, wanted = situation_of(session.game, session.conversation), line.wanted[0]
        if wanted.startswith("use:") or any(
            each.id == wanted and ":" not in wanted for each in situation.options
        ):
            group = "option"
        else:
            group = "topic" if ":" in wanted and not wanted.startswith("talk:") else "other"
        found.append(Case(line.place, line.text, group, wanted, situation, line.wanted))
    return found


def screens(path: Path) -> dict[str, Situation]:
    found = {}
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        name = row.pop("screen")
        row["options"] = tuple(Listed(**option) for option in row.get("options", ()))
        row["skills"], row["items"] = tuple(map(Known, row.get("skills", ()))), tuple(row.get("items", ()))
        found[name] = Situation(**row)
    return found


def cases(path: Path, situations: Mapping[str, Situation]) -> list[Case]:
    found = []
    for row in path.read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            screen, text, label = row.split("\t")
            group, _, place = label.partition(":")
            situation = situations[screen]
            wanted = situation.options[int(place) - 1].id if group == "option" else label
            found.append(Case(screen, text, group, wanted, situation))
    return found


def cases_in(folder: Path, pattern: str = "*") -> list[Case]:
    """The lines of the folder's .tsv files, on the screens of its .jsonl files."""
    situations = {name: each for path in folder.glob("*.jsonl") for name, each in screens(path).items()}
    return [case for path in sorted(folder.glob(f"{pattern}.tsv")) for case in cases(path, situations)]


def meets(case: Case, candidate: Candidate) -> bool:
    if case.group in ("option", "topic"):
        return candidate.input in (case.wanted, *case.fitting)
    if case.group == "musing":
        return candidate.kind not in TURNS
    return candidate.kind == "goal" if case.group == "goal" else candidate.kind != "option"


def rates(results: Sequence[tuple[Case, Sequence[Candidate]]]) -> dict[str, tuple[int, int]]:
    """For each figure, the lines that count towards it and the lines that could."""
    totals = Counter(case.group for case, _ in results)
    right = Counter(case.group for case, found in results if meets(case, found[0]))
    wrong = [found for case, found in results if found[0].kind == "option" and not meets(case, found[0])]
    offered = sum(
        any(meets(case, each) for each in found[: 3 if ranking.confidence(found) == "close" else 1])
        for case, found in results
        if case.group == "option"
    )
    return {group: (right[group], totals[group]) for group in ("option", "topic", "musing", "goal")} | {
        "option first or asked": (offered, totals["option"]),
        "wrong option": (len(wrong), len(results)),
        "wrong and sure": (sum(ranking.confidence(found) == "sure" for found in wrong), len(results)),
    }


def summary(results: Sequence[tuple[Case, Sequence[Candidate]]]) -> str:
    return ", ".join(f"{name} {n}/{of} ({n / of:.1%})" for name, (n, of) in rates(results).items() if of)
