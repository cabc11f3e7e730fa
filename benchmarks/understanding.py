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
from solo_arc.rules.arc.paperwork import STAT_FOR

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


def table_talk(reader: Reader, path: Path) -> None:
    """A reading with no roll counts as a miss, whatever it keeps in reserve."""
    lines = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    for label, part in (("odd lines", lines[::2]), ("even lines", lines[1::2]), ("all", lines)):
        first = three = 0
        for line in part:
            reading = reader.read(line["text"], Situation(skills=SHEET))
            offered = [] if reading.kind == "no_roll" else [proposal.skill for proposal in reading.proposals]
            first += line["skill"] in offered[:1]
            three += line["skill"] in offered[:3]
        print(f"table talk, {label}: {first} first and {three} in the top three, of {len(part)}")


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
        print(f"{label}: median {sorted(costs)[len(costs) // 2]:.1f} ms, worst {max(costs):.1f} ms of CPU")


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
    if arguments.talk:
        table_talk(reader, arguments.talk)


if __name__ == "__main__":
    main()
