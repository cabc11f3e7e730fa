"""Campaigns: how plots come out for each bot, whether they are sound and fresh, and what they cost.

Usage: python benchmarks/campaigns.py [balance] [proofs] [wandering] [freshness] [speed] [SEEDS]
"""

import gc
import os
import re
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, product
from pathlib import Path
from random import Random
from statistics import mean, median

from measure import show

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from plots.checks import clue_bot_input, drafted, play_solution, unsettled

from solo_arc import Campaign, open_scenario
from solo_arc.analysis.lint.linter import lint_file
from solo_arc.analysis.simulation.simulate import trial_of
from solo_arc.content.settings.loading import bundled_settings
from solo_arc.gm.yaml_and_markdown import scenario_text
from solo_arc.rules.entry_points import BUNDLED

SETTINGS = tuple(bundled_settings())
RUN = 6
"""The words in a run that counts as having been read before."""
PROSE = ("scene", "story", "clue", "narration")


def balance(seeds: int) -> None:
    print(f"{seeds} games a bot. Targets: greedy wins 55 to 85%, 20 points over odds, in 20 to 60 turns.")
    for rules, setting in product(BUNDLED, SETTINGS):
        told = []
        for bot in ("greedy", "odds", "random"):
            player = trial_of(open_scenario(setting, rules), None, bot, None).player()
            played = [player.play(seed) for seed in range(seeds)]
            turns = [len(game.lives) - 1 for game in played]
            wins = sum(game.kind == "win" for game in played) / seeds
            told.append(f"{bot} {wins:3.0%}, median {median(turns):2.0f}, longest {max(turns):3}")
        print(f"{rules} {setting:16}", " | ".join(told), flush=True)


def faults_in(setting: str, seed: int) -> dict[str, object]:
    """What is wrong with one plot, by kind. The rulesets take turns from seed to seed."""
    keys, draft = drafted(setting, list(BUNDLED)[seed % len(BUNDLED)], seed)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "plot.yaml").write_text(scenario_text(keys), encoding="utf-8")
        verdict, ending = lint_file(path), play_solution(path, draft).ending
    found = [*(each.message for each in verdict.findings), *verdict.unproved]
    return {"lint": found, "solution": ending != "win" and ending, "clues": unsettled(draft)}


def proofs(seeds: int) -> None:
    faulty = Counter[str]()
    for seed, setting in product(range(seeds), SETTINGS):
        for kind, fault in faults_in(setting, seed).items():
            faulty[kind] += bool(fault)
            if fault:
                print(f"{setting}, seed {seed}, {kind}: {fault}")
    for kind, count in faulty.items():
        show(f"Of {seeds * len(SETTINGS)} plots, faulty in their {kind}", count, "", most=0)


def wandering(seeds: int) -> None:
    """A player takes listed options at random.

    Some clues come unasked: those worked for fill the Goal clock.
    """
    noted, worked_for = [], []
    for seed, setting, rules in zip(range(seeds), cycle(SETTINGS), cycle(BUNDLED)):
        campaign, dice, clues, most = (
            Campaign.start(open_scenario(setting, rules), seed=seed),
            Random(seed),
            0,
            0,
        )
        while not campaign.reply.ending:
            reply = campaign.send(dice.choice(campaign.reply.options).id)
            clues += sum(line.kind == "clue" for line in reply.lines)
            if not campaign._session.game.state.has_left("approach"):
                most = max([most, *(clock.filled for clock in reply.view.clocks if clock.name == "Goal")])
        noted.append(clues)
        worked_for.append(most)
    for what, found in (("in the notebook", noted), ("worked for", worked_for)):
        enough = sum(each >= 4 for each in found)
        print(f"Of {seeds} wanderers, {enough} had four clues or more {what}. The median is {median(found)}.")


def _adventure(campaign: Campaign) -> list[str]:
    """Play one as the clue-following bot does, and give its prose."""
    prose = [line.text for line in campaign.reply.lines if line.kind in PROSE]
    while not campaign.reply.ending:
        prose += (line.text for line in campaign.send(clue_bot_input(campaign)).lines if line.kind in PROSE)
    fallen = not campaign._session.game.hero.life
    campaign.send("/next tobit" if fallen else "/next")
    return prose


def _runs(text: str) -> tuple[list[str], list[tuple[str, ...]]]:
    """Every capitalised word is blanked, since any may be a name."""
    words = re.findall(r"[\w']+", re.sub(r"[A-Z][\w'’]*(?: [A-Z][\w'’]*)*", "NAME", text))
    return words, [tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1)]


def freshness(seeds: int) -> None:
    """A word of the last three adventures is stale if it is in a run that an earlier adventure had."""
    for setting in SETTINGS:
        shares = []
        for seed in range(min(seeds, 5)):
            campaign, read, stale, total = Campaign.start(open_scenario(setting), seed=seed), set(), 0, 0
            for number in range(6):
                texts = [_runs(text) for text in _adventure(campaign)]
                for words, runs in texts if number >= 3 else ():
                    starts = (start for start, run in enumerate(runs) if run in read)
                    stale += len({start + offset for start in starts for offset in range(RUN)})
                    total += len(words)
                read.update(run for _, runs in texts for run in runs)
            shares.append(100 * stale / total)
        show(f"{setting}: read before, in the stalest of {len(shares)} campaigns", max(shares), "%", most=40)


def _timed(action, *arguments) -> float:
    start = time.process_time()
    action(*arguments)
    return time.process_time() - start


def speed(seeds: int) -> None:
    """A young campaign and an old one take their adventures alternately, and so share the machine's load."""
    scenario, making = open_scenario("fantasy"), []
    for seed in range(31):
        board = Campaign.start(scenario, seed=seed)
        making.append(_timed(board.send, "1"))
    show("Making, loading and opening an adventure", 1000 * median(making[1:]), "ms", most=50)
    player = trial_of(scenario, None, "greedy", None).player()
    player.play(0)
    show("CPU time for a simulated game", 10 * _timed(list, map(player.play, range(100))), "ms", most=100)
    old, costs = Campaign.start(open_scenario("fantasy"), seed=1), ([], [])
    for _ in range(99):
        _adventure(old)
    for seed in range(8):
        for campaign, cost in zip((Campaign.start(scenario, seed=seed), old), costs, strict=True):
            before = campaign.reply.turn
            cost.append(_timed(_adventure, campaign) / (campaign.reply.turn - before))
    show(
        "A turn in the hundredth adventure, against the first", mean(costs[1]) / mean(costs[0]), "×", most=1.3
    )


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    gc.set_threshold(200_000)  # as the command line does
    parts = {part.__name__: part for part in (balance, proofs, wandering, freshness, speed)}
    count = next((int(word) for word in sys.argv[1:] if word.isdigit()), 300)
    for name in [word for word in sys.argv[1:] if word in parts] or parts:
        parts[name](count)
