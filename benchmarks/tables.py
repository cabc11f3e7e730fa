"""How long table files take to read, and hostile ones to be refused: python benchmarks/tables.py [FILE...]

Each file is read in a new process. The time is CPU seconds, imports included; memory is the peak.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

MOST_SECONDS = 2
MOST_MEGABYTES = 300

READER = """
import json, resource, sys, time
from pathlib import Path
from solo_arc.content.tables.loading import read_tables
from solo_arc.errors import SoloArcError
try:
    outcome = f"{sum(len(table.rows) for table in read_tables(Path(sys.argv[1]))):,} rows"
except SoloArcError as error:
    outcome = "refused: " + str(error)[-44:]
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([time.process_time(), peak, outcome]))
"""


def datasworn(tables: int) -> str:
    def row(table: int, number: int) -> dict[str, object]:
        text = (
            f"Résultat {number} of [table {table}](move:x/{table})" if number % 5 == 0 else f"Omen {number}"
        )
        again = {"oracle_rolls": [{"oracle": None, "number_of_rolls": 2}]} if number == 100 else {}
        return {"roll": {"min": number, "max": number}, "text": text, **again}

    oracles = {
        f"t{n}": {
            "_id": f"x/t{n}",
            "name": f"Table {n}",
            "dice": "1d100",
            "rows": [row(n, k + 1) for k in range(100)],
        }
        for n in range(tables)
    }
    return json.dumps(
        {"datasworn_version": "0.1.0", "oracles": {"all": {"contents": oracles}}}, ensure_ascii=False
    )


def samples() -> Iterator[tuple[str, str]]:
    def lines(line: str, count: int = 19_000) -> str:
        return "".join(line.replace("N", str(number)) + "\n" for number in range(1, count + 1))

    yield "datasworn-small.json", datasworn(33)
    yield "datasworn.json", datasworn(330)
    yield "long-paste.txt", lines("N A result of some length, as a book would have it.")
    yield "long-sheet.csv", "Roll,Result\n" + lines("N,A result of some length")
    yield "too-large.txt", "x" * 6_000_000
    yield "deep.json", "[" * 300_000
    yield "many-values.json", "[" + "0," * 2_400_000 + "0]"
    yield "many-rows.json", json.dumps([{"rows": [{"min": 1, "max": 1}] * 1000}] * 150)
    yield "many-links.json", json.dumps({"results": [{"text": "[[a]] " * 15}] * 45_000})
    yield "many-tables.md", lines("# N\n|1|a|", 9_000)
    yield "many-cells.md", lines("# N\n" + ("|1" * 50 + "\n") * 10, 1_500)
    yield "wide.csv", lines("N" + ",a" * 40)
    yield "numbers.txt", lines("N " + "1  2  " * 15)
    yield "side-by-side.txt", lines("N A" + "  N A" * 9)
    yield "markup.md", lines("- " + "*_[(<&`" * 600, 450)
    yield "bold.md", lines("|**N**|A *result* of some [length](x)|")
    yield "emphasis.md", lines("- N _a_ `b` &amp;")
    yield "brackets.md", lines("- N`" + "![" * 2000, 450)
    yield "quotes.md", lines("> > > > > # N\nN", 9_900)
    yield "quoted-list.md", lines("> > > > - N" + " word" * 15 + "\n", 9_900)
    yield "spaces.csv", lines('N,"' + " " * 4000 + 'a"', 450)
    yield "choices.txt", lines("N " + "{aN|b}" * 15)
    yield "indented.txt", lines("tN\n" + "  a [t1]\n" * 9, 1_800)
    yield "records.json", json.dumps([{"text": f"Omen {n}", "weight": 2} for n in range(19_000)])
    yield "many-lists.json", json.dumps({f"t{n}": [{"a": "x"}] * 30 for n in range(2_000)})
    yield (
        "formulas.json",
        json.dumps([{"formula": f"d9*d9+{n}", "results": [{"text": "a"}]} for n in range(2_000)]),
    )
    yield "long-chain.md", "".join(f"# T{n}\n- [[T{(n + 1) % 2000}]]\n" for n in range(2000))


def report(path: Path) -> bool:
    done = subprocess.run([sys.executable, "-c", READER, path], stdout=subprocess.PIPE, check=True)
    seconds, megabytes, outcome = json.loads(done.stdout)
    met = seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
    size, verdict = path.stat().st_size / 1e6, "" if met else "MISSED "
    print(f"{path.name:22}{size:5.1f} MB{seconds:6.2f} s{megabytes:5.0f} MB  {verdict}{outcome}")
    return met


def main() -> int:
    print(f"Target for each file: at most {MOST_SECONDS} s and {MOST_MEGABYTES} MB")
    results = [report(Path(name)) for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        for name, text in () if results else samples():
            (path := Path(folder, name)).write_text(text, "utf-8")
            results.append(report(path))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
