"""`solve` on every bundled adventure, and on a short one with a two-foe fight that can be fled."""

import json
import subprocess

from measure import ROOT, SOLO_ARC, cost, show

SAMPLES = ROOT / "tests" / "samples"


def main() -> None:
    for path in [*sorted((ROOT / "scenarios").glob("*.yaml")), SAMPLES / "salt-road.yaml"]:
        command = [*SOLO_ARC, "solve", str(path), "--json"]
        used = cost(command)
        found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
        how = (
            "exact"
            if found["exact"]
            else f"within {found['margin']:.3f}"
            if found["sampled"]
            else "not exact"
        )
        print(f"{path.stem}: best {found['best']:.4f}, random {found['random']:.4f}, {how}")
        show("  CPU time", used.cpu_seconds, "s", most=10)
        show("  Memory", used.megabytes, "MB", most=1024)


if __name__ == "__main__":
    main()
