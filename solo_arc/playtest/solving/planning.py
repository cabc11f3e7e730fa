"""The `best` bot follows the solver, or where a scenario is too large, a plan learned from sampled games."""

from dataclasses import replace

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.playtest.simulating.bots import GreedyBot
from solo_arc.playtest.simulating.games import Bot, Chance, Prompt
from solo_arc.playtest.solving.bounding import STATES, Plan, plan_for
from solo_arc.playtest.solving.decisions import GAIN
from solo_arc.playtest.solving.learning import learned_bot
from solo_arc.playtest.states.graph import Graph, Move, Node
from solo_arc.playtest.states.ways import Doubts, doubts_about
from solo_arc.rules.sheet import Sheet

NEAR_ENOUGH, PATIENCE = 1e-4, 5000
"""The bot does not farm a free roll to gain less than this, nor for more turns than this on average."""
MOST_TRIES = 20


class SolvedBot(GreedyBot):
    """Greedy, where the plan has nothing to say."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan = plan

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if prompt.planned is None:
            if (state := self.plan.met(self.plan.graph.node(prompt.at.state))) is None:
                return super().choose(prompt, chance)
            prompt.planned = int(self.plan.policy.places[state])
            if self.plan.graph.stages.doubts:
                place = self._reconsidered(prompt, self.plan.nodes[state], prompt.planned)
                return super().choose(prompt, chance) if place is None else place
        return prompt.planned

    def _reconsidered(self, prompt: Prompt, node: Node, planned: int) -> int | None:
        """The plan knows nothing of the hidden stats, but by now the player may.

        It is left for an option with no roll only once, or the bot could put off a bad roll for ever.
        A roll that keeps failing may be beyond this hero, whatever the plan says: then this gives None.
        """
        doubts, moves = doubts_about(replace(prompt.at.hero, unknown={})), self.plan.found.moves[node]
        names = [f"{prompt.at.state.scene}/{option.id}" for option in prompt.options]
        worth = [self._worth(node, move, doubts) for move in moves]
        allowed = [n for n, move in enumerate(moves) if move.ways[0].stat or not self.tried[names[n]]]
        better = max(allowed, key=worth.__getitem__, default=planned)
        place = better if worth[better] > worth[planned] + GAIN else planned
        if self.tried[names[place]] >= MOST_TRIES and not prompt.at.state.fight:
            return None
        self.tried[names[place]] += 1
        return place

    def _worth(self, node: Node, move: Move, doubts: Doubts) -> float:
        plan, total = self.plan, 0.0
        for way, target in zip(move.ways, move.targets(node), strict=True):
            odds = doubts.get(way.stat)
            chance = sum(odds[score] * way.given.get(score, 0) for score in odds) if odds else way.chance
            total += chance * plan.policy.values[plan.index[plan.found.beyond.get(target, target)]]
        return total


def best_bot(scenario: Scenario, hero: Sheet) -> Bot:
    """It plans without the hidden stats, even where the sheet gives them."""
    plan = plan_for(Graph(scenario, replace(hero, unknown={})), still=NEAR_ENOUGH, longest=PATIENCE)
    return SolvedBot(plan) if plan else learned_bot(scenario, hero, STATES // 2)
