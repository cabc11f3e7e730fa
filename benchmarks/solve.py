"""`solve` on every bundled adventure and on larger ones, and how it and `lint` grow with the scenes.

Usage: python benchmarks/solve.py [bundled] [hubs] [scenes]
"""

import json
import sys
import tempfile
from itertools import product
from pathlib import Path

from measure import ROOT, SOLO_ARC, cost, show

SAMPLES = ROOT / "tests" / "samples"
HUBS = {
    "hub": {},
    "hub, with no cap on SP": {"house_rules: {sp_bonus_cap: 2}\n": ""},
    "hub, with twelve bells": {"bell < 9": "bell < 12", "bell >= 9": "bell >= 12"},
    "hub, with sixteen bells": {"bell < 9": "bell < 16", "bell >= 9": "bell >= 16"},
}


def solved(name: str, path: Path, seconds: int) -> None:
    with tempfile.TemporaryFile() as output:
        used = cost([*SOLO_ARC, "solve", path, "--json"], output=output)
        output.seek(0)
        found = json.load(output)
    best = f"{found['best']:.7f}, exact" if found["exact"] else f"{found['low']:.4f} to {found['high']:.4f}"
    print(f"{name}: best {best}; random {found['random']:.7f}; {found['states']:,} states")
    show("  CPU time", used.cpu_seconds, "s", most=seconds)
    show("  Memory", used.megabytes, "MB", most=1024)


def bundled(folder: Path) -> None:
    for path in [*sorted((ROOT / "scenarios").glob("*.yaml")), SAMPLES / "salt-road.yaml"]:
        solved(path.stem, path, 10)


def hubs(folder: Path) -> None:
    for name, edits in HUBS.items():
        text = (SAMPLES / "hub.yaml").read_text(encoding="utf-8")
        for old, new in edits.items():
            text = text.replace(old, new)
        (path := folder / "hub.yaml").write_text(text, encoding="utf-8")
        solved(name, path, 30)


def _road(count: int, way_back: bool) -> str:
    """Every other scene has a roll. Every tenth has a flag of its own, and may lead back as well."""
    scenes = []
    for number in range(count - 1):
        on = f"{{goto: s{number + 1}}}"
        ways = f"on: {{text: Go, then: {on}}}"
        if number % 2:
            ways = f"try: {{text: Go, check: {{stat: agility}}, success: {on}, failure: {on}}}"
        elif number % 10 == 8:
            look = f"look: {{text: Go, then: {{set: {{f{number}: true}}}}}}"
            ways = f"{look}, on: {{text: Go, if: f{number}, then: {on}}}"
        elif number % 10 == 4 and way_back:
            ways += f", back: {{text: Go, then: {{goto: s{number - 3}}}}}"
        scenes.append(f"  s{number}: {{choices: {{{ways}}}}}")
    flags = ", ".join(f"f{number}: false" for number in range(8, count - 1, 10))
    head = f"format: 1\ntitle: The Road\nhero: {{name: Al}}\nvars: {{{flags}}}\nstart: s0\nscenes:"
    return "\n".join([head, *scenes, f"  s{count - 1}: {{ending: win}}"])


def scenes(folder: Path) -> None:
    for command, way_back in product(("lint", "solve"), (False, True)):
        costs = []
        for count in (100, 1000, 10_000):
            (path := folder / "road.yaml").write_text(_road(count, way_back))
            costs.append(used := cost([*SOLO_ARC, command, path, *["--proved"] * (command == "lint")]))
            assert not used.status
            what = f"{command}, {count:,} scenes{', with ways back' * way_back}"
            print(f"{what}: {used.cpu_seconds:.1f} s, {used.megabytes:.0f} MB")
            if costs[1:]:
                show("  Time, to a tenth as many", used.cpu_seconds / costs[-2].cpu_seconds, "×", most=12)
                show("  Memory, to a tenth as many", used.megabytes / costs[-2].megabytes, "×", most=12)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (bundled, hubs, scenes)}
    with tempfile.TemporaryDirectory() as scratch:
        for wanted in sys.argv[1:] or parts:
            parts[wanted](Path(scratch))
