"""How well, and how fast, typed text is read.

    python benchmarks/understanding.py [--misses] [TABLE_TALK.jsonl]

Each line of the optional file is {"text": ..., "skill": ...}, where the skill is one of the eighteen below.
"""

import argparse
import json
import time
from pathlib import Path

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Listed, Reading, Situation
from solo_arc.rules.arc.sheet_rules import STAT_FOR

TYPED = Path(__file__).parent.parent / "tests" / "intent" / "typed"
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


def speed(reader: Reader) -> None:
    texts = [row[0] for path in sorted(TYPED.glob("*.txt")) for row in rows(path)]
    options = tuple(Listed(str(i), text, "Climbing") for i, text in enumerate(texts[:6]))
    situation = Situation(SHEET, options, "get across the river", ". ".join(texts[6:20]), {"hut": texts[21]})
    long = [" and ".join(texts[i:]) * 20 for i in range(0, 100, 10)] + ["look study make " * 9999]
    for label, batch in (("a line", texts), ("a very long text", long)):
        costs = []
        for text in batch:
            start = time.process_time()
            reader.read(text, situation)
            costs.append(1000 * (time.process_time() - start))
        median = sorted(costs)[len(costs) // 2]
        print(f"{label}: median {median:.1f} ms, worst {max(costs):.1f} ms of CPU (target 20)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", nargs="?", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the typed actions that are misread")
    arguments = parser.parse_args()
    start = time.process_time()
    reader = Reader()
    print(f"building the reader: {1000 * (time.process_time() - start):.0f} ms of CPU")
    speed(reader)
    typed_actions(reader, arguments.misses)
    table_talk(reader, "our own lines", rows(TYPED.with_name("table_talk.txt")))
    if arguments.talk:
        found = map(json.loads, filter(str.strip, arguments.talk.read_text(encoding="utf-8").splitlines()))
        lines = [[line["text"], line["skill"]] for line in found]
        table_talk(reader, "odd lines", lines[::2])
        table_talk(reader, "even lines", lines[1::2])


if __name__ == "__main__":
    main()
