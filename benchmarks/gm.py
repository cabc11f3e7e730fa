"""The game master's aid: how fast an idea comes, and how near built foes are.

Usage: python benchmarks/gm.py [ideas] [encounters] [lengths]
"""

import os
import statistics
import sys
import tempfile
import time
from itertools import product

from measure import BASELINE, SOLO_ARC, cost, medians, show

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from solo_arc.dice.roller import SeededDice
from solo_arc.gm.encounters.builder import EncounterBuilder
from solo_arc.gm.encounters.pacing import build_for_length
from solo_arc.gm.encounters.roster import Roster, world_for

FIGHTS = (
    "major --hero odile",
    "3 supporting --hero odile",
    "4 minion --hero odile",
    "2 supporting --hero dacre",
    "major supporting --hero kestrel",
    "villain 3 supporting --hero odile,tobit,noor,bisi",
)
PARTIES = ("odile", "ysolde", "kestrel", "odile,tobit,noor,bisi", "dacre,ysolde", "kestrel,brannoch")
CHANCES = (0.1, 0.3, 0.5, 0.7, 0.9)


def cpu_seconds(command):
    spent = cost(command)
    assert spent.status == 0, command
    return spent.cpu_seconds


def ideas():
    for kind in ("npc", "hook", "names"):
        command = [*SOLO_ARC, "gm", kind]
        ours, baseline = medians(lambda c=command: cpu_seconds(c), lambda: cpu_seconds(BASELINE))
        show(f"gm {kind}, against the baseline import (CPU)", ours / baseline, "×", most=2.5)


def encounters():
    for fight in FIGHTS:
        show(fight, cpu_seconds([*SOLO_ARC, "gm", "encounter", *fight.split()]), "s")
    misses, times = [], []
    for party, wanted in product(PARTIES, CHANCES):
        dice, start = SeededDice(party, wanted), time.process_time()
        roster = Roster(world_for([party], None, None), dice)
        misses.append(EncounterBuilder(roster, roster.members([party]), dice).build(wanted).miss * 100)
        times.append(time.process_time() - start)
    show(f"Furthest of {len(misses)} built encounters from their chance", max(misses), "pts", most=5)
    show("Median time to build", statistics.median(times), "s")
    show("Longest time to build", max(times), "s")


def lengths():
    """Each party is asked for a short and a middling fight that it wins four times in five."""
    met, times = [], []
    for party, rounds in product(PARTIES, (5, 10)):
        dice, start = SeededDice(party, rounds), time.process_time()
        roster = Roster(world_for([party], None, None), dice)
        found = build_for_length(EncounterBuilder(roster, roster.members([party]), dice), 0.8, rounds, ())
        print(f"{party}, {rounds} rounds: {found.odds.chance:.0%} in {found.odds.rounds:.1f}")
        met.append(found.distance <= 1)
        times.append(time.process_time() - start)
    show(f"Of {len(met)}, those that meet both the chance and the length", sum(met), "")
    show("Longest time to build", max(times), "s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ideas, encounters, lengths)}
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOLO_ARC_HOME"] = home
        for name in sys.argv[1:] or parts:
            parts[name]()
