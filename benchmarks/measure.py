"""Timing for the benchmarks. Things compared are run in turn, so that they share the machine's load."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent
SOLO_ARC = [sys.executable, "-m", "solo_arc"]
BASELINE = [sys.executable, "-c", "import typer, rich.console, yaml; from pydantic import BaseModel"]


# Installing a package compiles it. A checkout is compiled here, whatever the environment says.
compileall.compile_dir(ROOT / "solo_arc", quiet=2)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    status: int


def cost(command: Sequence[object], stdin: str = "", output: Any = subprocess.DEVNULL) -> Cost:
    """One run of a process, whose output is thrown away unless a file is given for it."""
    start = time.perf_counter()
    child = subprocess.Popen(
        list(map(str, command)), stdin=subprocess.PIPE, stdout=output, stderr=subprocess.DEVNULL
    )
    assert child.stdin
    child.stdin.write(stdin.encode())
    child.stdin.close()
    _, status, used = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return Cost(
        time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024, child.returncode
    )


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def medians(*measures: Callable[[], float], runs: int = 9) -> list[float]:
    """Each measure's median, after one round to warm up."""
    rounds = [[measure() for measure in measures] for _ in range(runs + 1)]
    return [statistics.median(column) for column in zip(*rounds[1:], strict=True)]


def show(what: str, value: float, unit: str, most: float | None = None, least: float | None = None) -> None:
    """A figure beside its target."""
    target = ""
    if most is not None:
        target = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    elif least is not None:
        target = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    print(f"{what:<58}{value:>10.2f} {unit:<4}{target}", flush=True)
