"""Linting each bundled adventure, and one with too many states to search: python benchmarks/lint.py"""

import tempfile
from pathlib import Path

import yaml
from measure import BASELINE, SOLO_ARC, cost, medians, show

from solo_arc.content.scenario.loading import bundled_scenarios

LEVERS = 20


def levers(folder: Path) -> Path:
    """A room of levers that can be pulled in any order: a million states."""
    names = [f"lever{number}" for number in range(LEVERS)]
    choices = {name: {"text": "Pull", "if": f"not {name}", "then": {"set": {name: True}}} for name in names}
    choices["leave"] = {"text": "Leave", "if": " and ".join(names), "then": {"goto": "out"}}
    scenes = {"room": {"choices": choices}, "out": {"ending": "win"}}
    keys = {"format": 1, "title": "Levers", "vars": dict.fromkeys(names, False), "start": "room"}
    (path := folder / "levers.yaml").write_text(yaml.safe_dump(keys | {"scenes": scenes}))
    return path


def measure(name: str, scenario: object, most: float | None) -> None:
    command = [*SOLO_ARC, "lint", scenario]
    if cost(command).status:
        raise SystemExit(f"{name} does not pass lint.")
    taken, baseline = medians(lambda: cost(command).cpu_seconds, lambda: cost(BASELINE).cpu_seconds, runs=3)
    show(f"lint {name}, CPU", taken, "s", most=most)
    show("  against importing the libraries", taken / baseline, "x")


if __name__ == "__main__":
    for bundled in bundled_scenarios():
        measure(bundled, bundled, 3)
    with tempfile.TemporaryDirectory() as scratch:
        measure("past the budget", levers(Path(scratch)), None)
