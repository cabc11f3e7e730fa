"""How well, and how fast, typed text is read.

    python benchmarks/understanding.py [--misses] [--lines FOLDER] [TABLE_TALK.jsonl]

Each line of the optional file is {"text": ..., "skill": ...}, where the skill is one of the eighteen below.
"""

import argparse
import json
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from labelled_lines import SETS, Case, cases_in, meets, summary

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Reading, Situation
from solo_arc.rules.arc.sheet_rules import STAT_FOR

TYPED = SETS / "typed"
EIGHTEEN = (
    "Acrobatics, Animal Handling, Arcana, Athletics, Deception, History, Insight, Intimidation, "
    "Investigation, Medicine, Nature, Perception, Performance, Persuasion, Religion, Sleight of Hand, "
    "Stealth, Survival"
)
SHEET = tuple(map(Known, EIGHTEEN.split(", ")))


def rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def is_right(reading: Reading, stats: str, names: str) -> bool:
    """The right kind, a fitting stat and a sensible name, all in the first proposal."""
    if reading.kind != ("active" if names else "reflexive" if stats else "no_roll"):
        return False
    if not stats:
        return True
    best = reading.proposals[0]
    named = not names or any(
        word.startswith(tuple(names.split())) for word in str(best.skill).lower().split()
    )
    return named and STAT_FOR[best.aptitude][0].upper() in stats


def describe(text: str, reading: Reading) -> str:
    return f"    {text} -> {reading.kind} {[(p.skill, p.aptitude) for p in reading.proposals[:3]]}"


def typed_actions(reader: Reader, misses: bool) -> None:
    for path in sorted(TYPED.glob("*.txt")):
        read = [(text, reader.read(text, Situation()), labels) for text, *labels in rows(path)]
        wrong = [describe(text, reading) for text, reading, labels in read if not is_right(reading, *labels)]
        print(
            f"typed, {path.stem}: {len(read) - len(wrong)} of {len(read)} ({1 - len(wrong) / len(read):.0%})"
        )
        if misses:
            print(*wrong, sep="\n")


def table_talk(reader: Reader, label: str, lines: list[list[str]]) -> None:
    """Strictly, a reading with no roll is a miss. Leniently, the rolls that it keeps in reserve count."""
    read = [(reader.read(text, Situation(skills=SHEET)), skill) for text, skill in lines]
    for how, reserve in (("strictly", False), ("with reserves", True)):
        offers = [
            ([each.skill for each in reading.proposals or (reading.otherwise if reserve else ())], skill)
            for reading, skill in read
        ]
        first, three = (
            sum(skill in offered[:top] for offered, skill in offers) / len(read) for top in (1, 3)
        )
        print(f"table talk, {label} ({len(read)}), {how}: {first:.0%} first, {three:.0%} in the top three")


def in_scene(reader: Reader, folder: Path, misses: bool) -> None:
    results = [(case, reader.rank(case.text, case.situation).candidates) for case in cases_in(folder)]
    print(f"{folder.name}: {summary(results)}")
    for case, found in results if misses else ():
        if not meets(case, found[0]):
            read = ", ".join(f"{each.input or each.kind} {each.score:.2f}" for each in found[:3])
            print(f"    {'!' * (found[0].kind == 'option')}{case.text} [{case.wanted}] -> {read}")


def speed(reader: Reader, lines: Sequence[Case]) -> None:
    """Run first, while nothing is cached."""

    def cost(text: str, situation: Situation) -> float:
        start = time.process_time()
        reader.rank(text, situation)
        return 1000 * (time.process_time() - start)

    print(f"loading, at the first line: {cost('ring the bell', Situation(scene='A bell.')):.0f} ms of CPU")
    costs: dict[str, list[float]] = {"the first line in a scene": [], "a later line": []}
    seen = set()
    for case in lines:
        costs["a later line" if case.screen in seen else "the first line in a scene"].append(
            cost(case.text, case.situation)
        )
        seen.add(case.screen)
    texts = [case.text for case in lines]
    costs["a very long text"] = [
        cost(" and ".join(texts[i:]), lines[i].situation) for i in range(len(lines))[:99:9]
    ]
    for label, each in costs.items():
        print(f"{label}: median {np.median(each):.1f} ms, worst {max(each):.1f} ms of CPU (target 30)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", nargs="?", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the lines that are misread")
    parser.add_argument("--lines", type=Path, default=SETS / "validation", help="a folder of labelled lines")
    arguments = parser.parse_args()
    start = time.process_time()
    reader = Reader()
    print(f"building the reader: {1000 * (time.process_time() - start):.0f} ms of CPU")
    speed(reader, cases_in(arguments.lines))
    in_scene(reader, arguments.lines, arguments.misses)
    typed_actions(reader, arguments.misses)
    table_talk(reader, "our own lines", rows(TYPED.with_name("table_talk.txt")))
    if arguments.talk:
        found = map(json.loads, filter(str.strip, arguments.talk.read_text(encoding="utf-8").splitlines()))
        lines = [[line["text"], line["skill"]] for line in found]
        table_talk(reader, "odd lines", lines[::2])
        table_talk(reader, "even lines", lines[1::2])


if __name__ == "__main__":
    main()
