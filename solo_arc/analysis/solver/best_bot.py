"""The `best` bot, which plays the solver's plan, or a learned one if the scenario is too large."""

from contextlib import suppress

from solo_arc.analysis.simulation.bot_games import Bot, Chance, Prompt
from solo_arc.analysis.simulation.bots import GreedyBot, fighting_choice, usual_flee_at
from solo_arc.analysis.solver.learning_bot import LearnedBot, learned_bot
from solo_arc.analysis.solver.markov_chains import OutOfEffort
from solo_arc.analysis.solver.plan_with_capped_counters import STATES, TIGHTEST, Plan, effort_for, plan_for
from solo_arc.analysis.solver.policy_iteration import GAIN
from solo_arc.analysis.solver.whole_fight_moves import WholeFight, WholeFightGraph
from solo_arc.analysis.state_space.graph import Graph, Move, Node
from solo_arc.analysis.state_space.search import Exploration
from solo_arc.analysis.state_space.transitions import Doubts, doubts_about
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.options import Option
from solo_arc.engine.step import Position
from solo_arc.rules.sheet import Sheet

NEAR_ENOUGH, PATIENCE = 1e-4, 5000
"""The bot does not farm a free roll to gain less than this, nor for more turns than this on average."""
MOST_TRIES = 20
WHOLE_FIGHT_SHARE, LEARNING_SHARE = 0.6, 0.25


class SolvedBot(GreedyBot):
    """A bot that follows a solved plan, and is greedy where the plan has nothing to say."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan = plan

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if prompt.planned is None:
            prompt.planned = self._planned(prompt.at)
        option = prompt.planned
        return super().choose(prompt, chance) if option is None else self._place(prompt, option)

    def _place(self, prompt: Prompt, option: Option) -> int:
        return prompt.options.index(option)

    def _planned(self, at: Position) -> Option | None:
        if (state := self.plan.met(self.plan.graph.node(at.state))) is None:
            return None
        node, place = self.plan.nodes[state], int(self.plan.policy.places[state])
        if self.plan.graph.stages.doubts:
            return self._reconsidered(at, node, place)
        return self.plan.graph.options(node)[place]

    def _reconsidered(self, at: Position, node: Node, planned: int) -> Option | None:
        """The plan knows nothing of the hidden stats, but by now the player may.

        It is left for an option with no roll only once, or the bot could put off a bad roll for ever.
        A roll that keeps failing may be beyond this hero, whatever the plan says: then this gives None.
        """
        doubts, moves = doubts_about(at.hero.with_unknown({})), self.plan.found.moves[node]
        listed = self.plan.graph.options(node)
        names = [f"{at.state.scene}/{option.id}" for option in listed]
        worth = [self._worth(node, move, doubts) for move in moves]
        allowed = [n for n, move in enumerate(moves) if move.ways[0].stat or not self.tried[names[n]]]
        better = max(allowed, key=worth.__getitem__, default=planned)
        place = better if worth[better] > worth[planned] + GAIN else planned
        if self.tried[names[place]] >= MOST_TRIES and not at.state.fight:
            return None
        self.tried[names[place]] += 1
        return listed[place]

    def _worth(self, node: Node, move: Move, doubts: Doubts) -> float:
        plan, total = self.plan, 0.0
        for way, target in zip(move.ways, move.targets(node), strict=True):
            odds = doubts.get(way.stat)
            chance = sum(odds[score] * way.given.get(score, 0) for score in odds) if odds else way.chance
            total += chance * plan.policy.values[plan.index[plan.found.beyond.get(target, target)]]
        return total


class WholeFightBot(SolvedBot):
    """A bot whose plan says only which fights to begin, and when to flee them."""

    flee_at = 0

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if prompt.at.state.fight:
            return fighting_choice(prompt.at, prompt.options, self.flee_at)
        self.flee_at = usual_flee_at(prompt.at)
        return super().choose(prompt, chance)

    def _place(self, prompt: Prompt, option: Option) -> int:
        if isinstance(fight := option.command, WholeFight):
            self.flee_at, option = fight.flee_at, option._replace(command=fight.choice)
        return super()._place(prompt, option)


def good_bot(whole: Graph, work: int) -> WholeFightBot | LearnedBot:
    """The best bot that can be afforded for a graph that proved too large to solve."""
    found = Exploration(WholeFightGraph(whole))
    if found.extend(TIGHTEST, int(work * WHOLE_FIGHT_SHARE)):
        with suppress(OutOfEffort):
            return WholeFightBot(Plan(found, TIGHTEST, None, effort_for(work)))
    return learned_bot(whole.scenario, whole.hero, int(work * LEARNING_SHARE))


def best_bot(scenario: Scenario, hero: Sheet) -> Bot:
    """The `best` bot. It plans without the hidden stats, even where the sheet gives them."""
    graph = Graph(scenario, hero.with_unknown({}))
    plan = plan_for(graph, still=NEAR_ENOUGH, longest=PATIENCE)
    return SolvedBot(plan) if plan else good_bot(graph, STATES)
