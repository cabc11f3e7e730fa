"""Parties: what a turn costs in the largest fight, and how generated adventures come out for each size.

Usage: python benchmarks/party.py [turns] [balance [GAMES]]
"""

import sys
import tempfile
import time
from itertools import cycle, product
from pathlib import Path
from statistics import mean, median

from measure import show

from solo_arc import Campaign, open_scenario
from solo_arc.analysis.simulation.bot_games import EnginePlayer
from solo_arc.analysis.simulation.clue_bot import ClueBot
from solo_arc.content.characters import from_template, keep
from solo_arc.dice.roller import SeededDice
from solo_arc.rules.entry_points import BUNDLED
from solo_arc.session.heroes import party_for

NAMES = ("Ash", "Bryn", "Cato", "Dell", "Esk", "Fenn", "Gale", "Hale")
SETTINGS = ("fantasy", "urban-witchcraft", "cyberpunk", "post-apocalypse", "pulp")
SIZES = (1, 2, 4, 8)
FIGHTS, MOST_TURNS = 3, 500


def heroes(scenario, folder):
    """Eight files, of the setting's templates in turn."""
    setting, dice, folder = scenario.setting, SeededDice(1), Path(tempfile.mkdtemp(dir=folder))
    return [
        keep(from_template(scenario.rules, name, template, setting.items, dice), folder / f"{name}.yaml")
        for name, template in zip(NAMES, cycle(setting.templates.values()))
    ]


def timed(game, text):
    start = time.process_time()
    reply = game.send(text)
    reply.as_json()
    assert not reply.error, reply.error
    return 1000 * (time.process_time() - start)


def turns(folder):
    """One input through the Python API, saved to a file, with the foes' turns that follow it. CPU time."""
    for rules in BUNDLED:
        journal, costs, story = open_scenario("fantasy", rules, generator=False), [], []
        party = heroes(journal, folder)
        for seed in range(FIGHTS):
            with Campaign.start(journal, party=party, seed=seed, save=folder / f"{rules}{seed}.arc") as game:
                game.send("/fight 12 supporting")
                while len(game.reply.view.order) >= 18:
                    costs.append(timed(game, "1"))
        show(f"{rules}: 8 heroes against 12 foes, median of {len(costs)} turns", median(costs), "ms", most=30)
        show(f"{rules}: nine turns in ten take under", sorted(costs)[len(costs) * 9 // 10], "ms", most=30)
        show(f"{rules}: the slowest", max(costs), "ms")
        with Campaign.start(open_scenario("fantasy", rules), party=party, seed=1) as game:
            game.send("1")
            while len(story) < 25 and not game.reply.ending:
                story.append(timed(game, game.reply.options[0].id))
        show(f"{rules}: a turn of an adventure with 8 heroes, median", median(story), "ms", most=30)


def balance(folder, games):
    print(f"The bot that follows the clues, over {games} games in each of {len(SETTINGS)} settings.")
    for rules, size in product(BUNDLED, SIZES):
        won = []
        for place, setting in enumerate(SETTINGS):
            scenario = open_scenario(setting, rules)
            leader, *others = party_for(scenario, None, heroes(scenario, folder)[:size])
            player = EnginePlayer(scenario, leader, ClueBot(), MOST_TURNS, tuple(others))
            won += [player.play(place * games + seed).kind == "win" for seed in range(games)]
        share = 100 * mean(won)
        show(
            f"{rules}, a party of {size}: wins", share, "%", **({"most": 85} if share > 70 else {"least": 55})
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        if "turns" in sys.argv or not sys.argv[1:]:
            turns(Path(temporary))
        if "balance" in sys.argv or not sys.argv[1:]:
            balance(Path(temporary), int(sys.argv[-1]) if sys.argv[-1].isdecimal() else 20)
