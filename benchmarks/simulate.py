"""`simulate` against inkjs on the same adventure, and its memory as the runs grow.

Needs node, and `npm install inkjs@2.4.0` in a folder that NODE_PATH names. Without them only ours is timed.
"""

import json
import subprocess
from pathlib import Path

from measure import ROOT, SOLO_ARC, cost, show

import solo_arc

MILL = ROOT / "tests" / "samples" / "mill.yaml"
INK = Path(__file__).parent / "ink" / "ink-random.js"


def ink_rate() -> float | None:
    """inkjs times its games alone, without starting up or compiling."""
    try:
        ink = json.loads(subprocess.run(["node", INK, "5000"], capture_output=True, check=True).stdout)
    except (OSError, subprocess.CalledProcessError):
        print("inkjs is not installed, so there is nothing to compare with.")
        return None
    show("inkjs: choices per CPU second", ink["choices"] / ink["cpu_seconds"], "")
    show("inkjs: wins", 100 * ink["win"], "%")
    return ink["choices"] / ink["cpu_seconds"]


def main() -> None:
    theirs, megabytes = ink_rate(), []
    for runs in (5000, 100_000):
        found = solo_arc.simulate(MILL, runs=runs, seed=1)
        used = cost([*SOLO_ARC, "simulate", MILL, "--runs", runs, "--seed", 1, "--json"])
        megabytes.append(used.megabytes)
        show(f"{runs:,} runs: choices per CPU second, whole process", found.choices / used.cpu_seconds, "")
        show(f"{runs:,} runs: wins", 100 * found.win, "%")
        if theirs:
            show(f"{runs:,} runs: against inkjs", found.choices / used.cpu_seconds / theirs, "x", least=3)
    show("Memory, with twenty times the runs", megabytes[1] / megabytes[0], "x", most=1.1)


if __name__ == "__main__":
    main()
