"""Starting a game, and taking a turn: python benchmarks/play.py"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect
from measure import BASELINE, SOLO_ARC, cost, medians, seconds, show

from solo_arc import Campaign

FLAGSHIP = "the-long-thursday"


def first_prompt(peaks: list[float]) -> float:
    """At a pseudo-terminal, from launch until the line editor has drawn its prompt."""
    start = time.perf_counter()
    game = pexpect.spawn(
        sys.executable, [*SOLO_ARC[1:], "play", FLAGSHIP], env={**os.environ, "TERM": "xterm"}
    )
    game.expect_exact("\x1b[?2004h")
    game.expect_exact(">")
    taken = time.perf_counter() - start
    status = Path(f"/proc/{game.pid}/status").read_text()
    peaks.append(int(status.split("VmHWM:")[1].split()[0]) / 1024)
    game.close(force=True)
    return taken


def turns(folder: Path, inputs: list[str]) -> list[float]:
    taken = []
    for seed in range(5):
        with Campaign.start(FLAGSHIP, seed=seed, save=folder / f"{len(inputs)}-{seed}.arc") as game:
            for text in inputs * 40:
                turn, took = game.reply.turn, seconds(lambda text=text: game.send(text))
                taken += [took * 1000] * (game.reply.turn > turn)
    return taken


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLO_ARC_HOME"] = folder
        peaks: list[float] = []
        base, terminal, piped = medians(
            lambda: cost(BASELINE).seconds,
            lambda: first_prompt(peaks),
            lambda: cost([*SOLO_ARC, "play", FLAGSHIP]).seconds,
            runs=15,
        )
        show("Importing the libraries (the baseline)", base * 1000, "ms")
        show("First prompt at a terminal, to the baseline", terminal / base, "×", most=2.5)
        show("First prompt and exit when piped, to the baseline", piped / base, "×", most=2.5)
        show("Memory at the first prompt", max(peaks), "MB", most=80)
        for what, inputs in (("listed", ["1"]), ("typed or listed", ["I sneak round the back", "1"])):
            taken = turns(Path(folder), inputs)
            show(f"A {what} turn, saved: median", statistics.median(taken), "ms", most=30)
            show(
                f"A {what} turn, saved: 95th percentile", statistics.quantiles(taken, n=20)[-1], "ms", most=30
            )


if __name__ == "__main__":
    main()
