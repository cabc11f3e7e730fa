"""The `best` bot: it follows the solver, or where a scenario is too large, a plan learned from sampled games."""

from collections import Counter, defaultdict
from dataclasses import replace

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.playtest.results import KINDS
from solo_arc.playtest.simulating.bots import GreedyBot
from solo_arc.playtest.simulating.games import Bot, Chance, Prompt, player_for
from solo_arc.playtest.simulating.running import game_seeds
from solo_arc.playtest.solving.bounding import ARITHMETIC, Plan, plan_for
from solo_arc.playtest.solving.chains import Effort
from solo_arc.playtest.solving.decisions import Decisions, Row
from solo_arc.playtest.states.graph import Graph
from solo_arc.rules.sheet import Sheet

LESSONS, GAMES_A_LESSON, LESSON_TURNS = 3, 200, 200
CURIOSITY = 0.3
DOUBT = 1.0
"""Each option is taken to have lost this many more games than it did, so that one lucky try decides little."""

Situation = tuple[str, tuple[str, ...], int]


class SolvedBot(GreedyBot):
    """Greedy, where the plan has nothing to say."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if prompt.planned is None:
            prompt.planned = self._plan.place(self._plan.graph.node(prompt.at.state))
        return super().choose(prompt, chance) if prompt.planned is None else prompt.planned


class LearnedBot(GreedyBot):
    """It knows a situation only by its scene, its options and the hero's life in thirds."""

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
        situation = (prompt.at.state.scene, names, min(3, -(-3 * hero.life // hero.full_life)))
        self._met[situation] += 1
        circling = self._met[situation] > LESSON_TURNS // 4
        if circling or chance() < self.curiosity:
            place = int(chance() * len(names))
        else:
            place = self.places[situation] if situation in self.places else super().choose(prompt, chance)
        self.path.append((situation, place))
        return place


def learned_bot(scenario: Scenario, hero: Sheet) -> LearnedBot:
    """Play, count where each option led, solve that smaller game, and play again."""
    bot, led = LearnedBot(), defaultdict[tuple[Situation, int], Counter[object]](Counter)
    player, bot.curiosity = player_for(scenario, hero, bot, LESSON_TURNS), CURIOSITY
    for lesson in range(LESSONS):
        for seed in game_seeds(f"lesson {lesson}", GAMES_A_LESSON):
            kind = player.play(seed).kind
            for step, after in zip(bot.path, [*(each for each, _ in bot.path[1:]), kind], strict=False):
                led[step][after] += 1
        bot.places = _solved(led)
    bot.curiosity = 0.0
    return bot


def _solved(led: dict[tuple[Situation, int], Counter[object]]) -> dict[Situation, int]:
    situations = list(dict.fromkeys(situation for situation, _ in led))
    index = {each: place for place, each in enumerate([*situations, *KINDS])}

    def row(counts: Counter[object]) -> Row:
        leads = [index[each] for each in [*counts, "lose"]]
        return leads, [count / (counts.total() + DOUBT) for count in [*counts.values(), DOUBT]]

    states = [[row(led.get((each, n), Counter())) for n in range(len(each[1]))] for each in situations]
    game = Decisions([*states, *[[]] * len(KINDS)], {index[kind]: kind for kind in KINDS}, ([0], [1.0]))
    policy = game.best(game.untried(), Effort(ARITHMETIC))
    return {each: int(policy.places[n]) for n, each in enumerate(situations) if policy.values[n] > 0}


def as_believed(hero: Sheet) -> Sheet:
    """The hero with each hidden stat in the middle of what the player holds possible, whatever the truth."""
    return replace(hero, unknown={stat: sum(span) // 2 for stat, span in hero.bounds.items()})


def best_bot(scenario: Scenario, hero: Sheet) -> Bot:
    plan = plan_for(Graph(scenario, as_believed(hero)))
    return SolvedBot(plan) if plan else learned_bot(scenario, hero)
