"""Open-ended play: how adventures come out in each setting and ruleset, and what a long campaign costs.

Usage: python benchmarks/campaigns.py [GAMES [TURNS]]
"""

import sys
import time
from statistics import mean, median

from measure import show

from solo_arc import Campaign, open_scenario
from solo_arc.analysis.simulation.bot_games import EnginePlayer
from solo_arc.analysis.simulation.bots import GreedyBot, RandomBot
from solo_arc.rules.entry_points import BUNDLED
from solo_arc.session.heroes import hero_for

SETTINGS = ("fantasy", "urban-witchcraft", "cyberpunk", "post-apocalypse", "pulp")
MOST_TURNS = 500
WINDOW = 100


def outcome(player: EnginePlayer, games: int) -> str:
    played = [player.play(seed) for seed in range(games)]
    turns = [len(game.lives) - 1 for game in played]
    wins = sum(game.scene == "victory" for game in played) / games
    return f"wins {wins:4.0%}, median {median(turns):2.0f} turns, longest {max(turns):3}"


def balance(games: int) -> None:
    print(f"{games} games a bot. Targets: all end, a median of 20 to 60 turns, greedy wins 55 to 85%.")
    for rules in BUNDLED:
        for setting in SETTINGS:
            scenario = open_scenario(setting, rules)
            players = (
                EnginePlayer(scenario, hero_for(scenario), bot(), MOST_TURNS)
                for bot in (GreedyBot, RandomBot)
            )
            greedy, random = (outcome(player, games) for player in players)
            print(f"{rules} {setting:16}  greedy {greedy}  random {random}", flush=True)


def turn(campaign: Campaign) -> float:
    reply = campaign.reply
    if reply.ending:
        text = "/next" if reply.hero["sp"] else "/next tobit"
    else:
        text = max(reply.options, key=lambda offer: offer.chance or 0.5).id
    start = time.process_time()
    campaign.send(text)
    return time.process_time() - start


def longevity(turns: int) -> None:
    """A young campaign and an old one take their turns alternately, so that they share the machine's load."""
    young, old = (Campaign.start(open_scenario("fantasy"), seed=seed) for seed in (1, 2))
    for campaign, age in ((young, WINDOW), (old, turns)):
        for _ in range(age):
            turn(campaign)
    early, late = map(mean, zip(*((turn(young), turn(old)) for _ in range(WINDOW)), strict=True))
    show("A turn after 100", 1000 * early, "ms")
    show(f"A turn after {turns:,}, against one after 100", late / early, "×")


if __name__ == "__main__":
    balance(int(sys.argv[1]) if sys.argv[1:] else 200)
    longevity(int(sys.argv[2]) if sys.argv[2:] else 10_000)
