"""The `best` bot follows the solver, or where a scenario is too large, a plan learned from sampled games."""

from collections import Counter, defaultdict
from dataclasses import replace
from math import inf

import numpy as np

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.playtest.results import KINDS, Kind
from solo_arc.playtest.simulating.bots import GreedyBot
from solo_arc.playtest.simulating.games import Bot, Chance, Prompt, player_for
from solo_arc.playtest.simulating.running import games_within
from solo_arc.playtest.solving.bounding import STATES, Plan, plan_for
from solo_arc.playtest.solving.chains import Effort
from solo_arc.playtest.solving.decisions import GAIN, Decisions
from solo_arc.playtest.states.graph import Graph, Move, Node
from solo_arc.playtest.states.table import Table
from solo_arc.playtest.states.ways import Doubts, doubts_about
from solo_arc.rules.sheet import Sheet

LESSONS, LESSON_TURNS = 3, 200
CURIOSITY = 0.25
PRIOR_GAMES = 3.0
"""Each option is taken to have had this many games of middling luck, so that one try decides little."""

Situation = tuple[str, tuple[str, ...], int]
Counts = dict[tuple[Situation, int], Counter[Situation | Kind]]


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
                prompt.planned = self._reconsidered(prompt, self.plan.nodes[state], prompt.planned)
        return prompt.planned

    def _reconsidered(self, prompt: Prompt, node: Node, planned: int) -> int:
        """The plan knows nothing of the hidden stats, but by now the player may.

        It is left for an option with no roll only once, or the bot could put off a bad roll for ever.
        """
        doubts, moves = doubts_about(replace(prompt.at.hero, unknown={})), self.plan.found.moves[node]
        names = [f"{prompt.at.state.scene}/{option.id}" for option in prompt.options]
        worth = [self._worth(node, move, doubts) for move in moves]
        allowed = [n for n, move in enumerate(moves) if move.ways[0].stat or not self.tried[names[n]]]
        better = max(allowed, key=worth.__getitem__, default=planned)
        place = better if worth[better] > worth[planned] + GAIN else planned
        self.tried[names[place]] += 1
        return place

    def _worth(self, node: Node, move: Move, doubts: Doubts) -> float:
        plan, total = self.plan, 0.0
        for way, target in zip(move.ways, move.targets(node), strict=True):
            odds = doubts.get(way.stat)
            chance = sum(odds[score] * way.given.get(score, 0) for score in odds) if odds else way.chance
            total += chance * plan.policy.values[plan.index[plan.found.beyond.get(target, target)]]
        return total


class LearnedBot(GreedyBot):
    """It knows a situation only by its scene, its options, and whether the hero has half their life."""

    def __init__(self) -> None:
        super().__init__()
        self.curiosity = 0.0
        self.places: dict[Situation, int] = {}
        self.path: list[tuple[Situation, int]] = []
        self._met = Counter[Situation]()

    def begin(self) -> None:
        super().begin()
        self.path.clear()
        self._met.clear()

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        hero, names = prompt.at.hero, tuple(option.id for option in prompt.options)
        situation = (prompt.at.state.scene, names, 2 * hero.life > hero.full_life)
        self._met[situation] += 1
        circling = self._met[situation] > LESSON_TURNS // 4
        if circling or chance() < self.curiosity:
            place = int(chance() * len(names))
        else:
            place = self.places[situation] if situation in self.places else super().choose(prompt, chance)
        self.path.append((situation, place))
        return place


def learned_bot(scenario: Scenario, hero: Sheet, work: int) -> LearnedBot:
    """Play, count where each option led, solve that smaller game, and play again."""
    bot = LearnedBot()
    led: Counts = defaultdict(Counter)
    player, bot.curiosity = player_for(scenario, hero, bot, LESSON_TURNS), CURIOSITY
    for lesson in range(LESSONS):
        for _, game in games_within(player, f"lesson {lesson}", work // LESSONS):
            afters: list[Situation | Kind] = [*(each for each, _ in bot.path[1:]), game.kind]
            for step, after in zip(bot.path, afters, strict=False):
                led[step][after] += 1
        bot.places = _solved(led) if led else {}
    bot.curiosity = 0.0
    return bot


def _solved(led: Counts) -> dict[Situation, int]:
    """An option is taken to lead a little where the others in its situation did."""
    pooled = defaultdict[Situation, Counter[Situation | Kind]](Counter)
    for (situation, _), counts in led.items():
        pooled[situation] += counts
    states: list[Situation | Kind] = [*pooled, *KINDS]
    index, table = {each: place for place, each in enumerate(states)}, Table()
    for situation, usual in pooled.items():
        rows = []
        for counts in (led.get((situation, place), Counter()) for place in range(len(situation[1]))):
            weights = [counts[after] + PRIOR_GAMES * n / usual.total() for after, n in usual.items()]
            rows.append(([index[after] for after in usual], [n / sum(weights) for n in weights]))
        table.add(rows)
    for _ in KINDS:
        table.add([])
    ends = {index[kind]: kind for kind in KINDS}
    game = Decisions(table, np.array(table.targets, np.intp), ends, np.zeros(len(index)))
    places, values = game.best(game.untried(), Effort(inf))
    return {
        each: int(places[n]) for n, each in enumerate(pooled) if values[n] > 0 and (each, places[n]) in led
    }


def best_bot(scenario: Scenario, hero: Sheet) -> Bot:
    """It plans without the hidden stats, even where the sheet gives them."""
    plan = plan_for(Graph(scenario, replace(hero, unknown={})))
    return SolvedBot(plan) if plan else learned_bot(scenario, hero, STATES)
