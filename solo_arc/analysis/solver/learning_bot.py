"""Good play for a scenario too large to solve: sample a smaller game like it, and solve that."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from solo_arc.analysis.results import KINDS, Advice, Kind
from solo_arc.analysis.simulation.bot_games import Chance, Prompt, games_within, player_for
from solo_arc.analysis.simulation.bots import GreedyBot
from solo_arc.analysis.solver.markov_chains import Effort
from solo_arc.analysis.solver.policy_iteration import Decisions
from solo_arc.analysis.state_space.transition_arrays import TransitionArrays
from solo_arc.analysis.state_space.transitions import fighters, lives_of
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.rules.sheet import Sheet

CURIOSITY = (0.6, 0.3, 0.2, 0.1)
"""For each round of learning, how often the bot tries an option at random."""
LESSON_TURNS = 200
PRIOR_GAMES = 2.0
"""Each option is taken to have gone as the others did this many times, so that one try decides little."""


class CoarseState(NamedTuple):
    """All that the smaller game knows of a state. `healthy` says who has over half their life."""

    scene: str
    fight: bool
    options: tuple[str, ...]
    healthy: tuple[bool, ...]


class LearnedChoice(NamedTuple):
    """The place of a situation's best option, each option's chance of winning, and how often it was met."""

    place: int
    chances: list[float]
    met: int


Counts = dict[tuple[CoarseState, int], Counter[CoarseState | Kind]]


class LearnedBot(GreedyBot):
    """A bot that plays as earlier games taught it, and greedily where they taught nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.curiosity = 0.0
        self.lessons: dict[CoarseState, LearnedChoice] = {}
        self.path: list[tuple[CoarseState, int]] = []
        self._met = Counter[CoarseState]()

    def begin(self) -> None:
        super().begin()
        self.path.clear()
        self._met.clear()

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        state, names = prompt.at.state, tuple(option.id for option in prompt.options)
        lives = zip(fighters(state), lives_of(state), strict=True)
        healthy = tuple(2 * life > prompt.at.sheet(who).full_life for who, life in lives)
        situation = CoarseState(state.scene, bool(state.fight), names, healthy)
        self._met[situation] += 1
        circling = not state.fight and self._met[situation] > LESSON_TURNS // 4
        if circling or chance() < self.curiosity:
            place = int(chance() * len(names))
        else:
            lesson = self.lessons.get(situation)
            place = lesson.place if lesson else super().choose(prompt, chance)
        self.path.append((situation, place))
        return place

    def advice(self, scenario: Scenario) -> Iterator[Advice]:
        met = defaultdict[tuple[str, bool], list[tuple[CoarseState, LearnedChoice]]](list)
        for situation, lesson in sorted(self.lessons.items(), key=lambda pair: -pair[1].met):
            if situation.options[1:]:
                met[situation.scene, situation.fight].append((situation, lesson))
        for where in ((scene, fight) for scene in scenario.scenes for fight in (False, True)):
            if where in met:
                best, *others = dict.fromkeys(each.options[lesson.place] for each, lesson in met[where])
                usual, lesson = met[where][0]
                yield Advice(
                    *where, best, dict(zip(usual.options, lesson.chances, strict=True)), tuple(others)
                )


def learned_bot(scenario: Scenario, hero: Sheet, work: int) -> LearnedBot:
    """Play, count where each option led, solve that smaller game, and play again."""
    bot = LearnedBot()
    led: Counts = defaultdict(Counter)
    player = player_for(scenario, hero, bot, LESSON_TURNS)
    for bot.curiosity in CURIOSITY:
        for _, game in games_within(player, bot.curiosity, work // len(CURIOSITY)):
            afters: list[CoarseState | Kind] = [*(each for each, _ in bot.path[1:]), game.kind]
            for step, after in zip(bot.path, afters, strict=False):
                led[step][after] += 1
        bot.lessons = _lessons(led) if led else {}
    bot.curiosity = 0.0
    return bot


def _lessons(led: Counts) -> dict[CoarseState, LearnedChoice]:
    pooled = defaultdict[CoarseState, Counter[CoarseState | Kind]](Counter)
    for (situation, _), counts in led.items():
        pooled[situation] += counts
    states: list[CoarseState | Kind] = [*pooled, *KINDS]
    index, table = {each: place for place, each in enumerate(states)}, TransitionArrays()
    for situation, usual in pooled.items():
        rows = []
        for counts in (led.get((situation, place), Counter()) for place in range(len(situation.options))):
            weights = [counts[after] + PRIOR_GAMES * n / usual.total() for after, n in usual.items()]
            rows.append(([index[after] for after in usual], [n / sum(weights) for n in weights]))
        table.add(rows)
    for _ in KINDS:
        table.add([])
    ends = {index[kind]: kind for kind in KINDS}
    game = Decisions(table, np.array(table.targets, np.intp), ends, np.zeros(len(index)))
    places, values = game.best(game.untried(), Effort(inf))
    worth = np.split(game.worth(values), game.first[1:])
    return {
        each: LearnedChoice(int(places[n]), worth[n].tolist(), usual.total())
        for n, (each, usual) in enumerate(pooled.items())
        if values[n] > 0
    }
