"""How open-ended adventures come out, in each bundled setting under each ruleset.

Usage: python benchmarks/campaigns.py [GAMES]
"""

import sys
from statistics import median

from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.play.starting import hero_for
from solo_arc.playtest.simulating.bots import GreedyBot, RandomBot
from solo_arc.playtest.simulating.games import Stepper
from solo_arc.rules.registry import RULESETS

SETTINGS = ("fantasy", "urban-witchcraft", "cyberpunk", "post-apocalypse", "pulp")
MOST_TURNS = 500


def main(games: int) -> None:
    print(f"{games} games for each bot. Targets: all end, median 20 to 60 turns, greedy wins 55 to 85%.")
    for rules in RULESETS:
        for setting in SETTINGS:
            scenario, cells = open_scenario(setting, rules), []
            for name, bot in (("greedy", GreedyBot()), ("random", RandomBot())):
                player = Stepper(scenario, hero_for(scenario), bot, MOST_TURNS)
                played = [player.play(seed) for seed in range(games)]
                turns = [len(game.lives) - 1 for game in played]
                wins = sum(game.scene == "victory" for game in played) / games
                falls = sum(not game.lives[-1] for game in played) / games
                cells.append(
                    f"{name} wins {wins:4.0%}, falls {falls:3.0%}, median {median(turns):2.0f}, most {max(turns):3}"
                )
            print(f"{rules} {setting:16}", *cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
