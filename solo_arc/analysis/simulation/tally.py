"""Counting games as they are played. Only whole numbers are summed, so batches add up alike in any order."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate

from solo_arc.analysis.report_figures import interval
from solo_arc.analysis.results import (
    KINDS,
    Finish,
    Kind,
    Rate,
    RouteRecord,
    SceneRecord,
    Simulation,
    Spread,
    VariableRange,
)
from solo_arc.analysis.simulation.bot_games import CHOICE, ROUTE_STEP, SCENE, SKILL, STRAYED, BotGame
from solo_arc.analysis.state_space.deciding_moves import Deciding
from solo_arc.content.conditions import Value
from solo_arc.content.scenario.scenario import Scenario, all_choices
from solo_arc.engine.outcomes import shown_value

CHARTED_TURNS = 200


def rate(games: int, runs: int) -> Rate:
    """A share of the games, with its confidence interval."""
    return Rate(games, games / runs, *interval(games / runs, runs))


def spread(counts: Mapping[int, int]) -> Spread:
    """The mean and percentiles of counted values."""
    values = sorted(counts)
    sums = list(accumulate(counts[value] for value in values))
    low, median, high = (
        next(value for value, so_far in zip(values, sums, strict=True) if 10 * so_far >= tenths * sums[-1])
        for tenths in (1, 5, 9)
    )
    return Spread(sum(value * counts[value] for value in values) / sums[-1], low, median, high)


def _range(first: Value, held: list[Value], finals: Counter[Value]) -> VariableRange:
    """True is 1, so a variable counts as a truth if it starts as one and is never anything else."""
    truth = isinstance(first, bool) and all(value in (0, 1) for value in held)
    shown = Counter[str]()
    for value, games in finals.items():
        shown[value if isinstance(value, str) else shown_value(bool(value) if truth else int(value))] += games
    endings = dict(sorted(shown.items(), key=lambda pair: (-pair[1], pair[0])))
    if len(numbers := [int(value) for value in held if not isinstance(value, str)]) < len(held):
        return VariableRange(None, None, None, endings)
    return VariableRange(min(numbers), max(numbers), spread({int(v): n for v, n in finals.items()}), endings)


class Tally:
    """Running counts of how games ended, how long they were and what they covered."""

    def __init__(self) -> None:
        self.endings = Counter[tuple[Kind, str, bool]]()
        self.examples: dict[tuple[Kind, str, bool], int] = {}
        self.lengths = Counter[int]()
        self.lives = Counter[tuple[int, int]]()
        self.covered = Counter[str]()
        self.held = set[tuple[str, Value]]()
        self.finals = Counter[tuple[str, Value]]()

    def count(self, seed: int, game: BotGame) -> None:
        ending = (game.kind, game.scene, not game.lives[-1])
        self.endings[ending] += 1
        self.examples.setdefault(ending, seed)
        self.lengths[len(game.lives) - 1] += 1
        self.lives.update(enumerate(game.lives[:CHARTED_TURNS]))
        self.covered.update(set[str]().union(*[played.covered for played in game.trail]))
        values: dict[str, Value] = {}
        for played in game.trail:
            for name, value, added in played.writes:
                value = values[name] = int(values[name]) + int(value) if added else value
                self.held.add((name, value))
        self.finals.update(values.items())

    def add(self, later: "Tally") -> None:
        self.endings += later.endings
        self.examples = later.examples | self.examples
        self.lengths += later.lengths
        self.lives += later.lives
        self.covered += later.covered
        self.held |= later.held
        self.finals += later.finals

    def summary(self, scenario: Scenario, bot: str, seed: int, route: Sequence[str] = ()) -> Simulation:
        runs = self.lengths.total()
        outcomes = {kind: sum(n for end, n in self.endings.items() if end[0] == kind) for kind in KINDS}
        ranked = sorted(self.endings, key=lambda end: (KINDS.index(end[0]), -self.endings[end], end))
        choices = all_choices(Deciding(scenario).scenes)
        return Simulation(
            bot=bot,
            seed=seed,
            runs=runs,
            choices=sum(length * games for length, games in self.lengths.items()),
            win=outcomes["win"] / runs,
            outcomes={kind: rate(games, runs) for kind, games in outcomes.items()},
            endings=tuple(Finish(*end, rate(self.endings[end], runs), self.examples[end]) for end in ranked),
            length=spread(self.lengths),
            lengths=dict(sorted(self.lengths.items())),
            life=self._life(),
            scenes={name: self._scene(name) for name in [*scenario.scenes, *self._done(SCENE)]},
            taken=dict.fromkeys(choices, 0) | self._done(CHOICE),
            skills=self._done(SKILL),
            variables=self._variables(scenario),
            route=self._route(route) if route else None,
        )

    def _variables(self, scenario: Scenario) -> dict[str, VariableRange]:
        """Without the engine's own."""
        names = [name for name in scenario.file.vars if not name.startswith("_")]
        held, finals = {name: list[Value]() for name in names}, {name: Counter[Value]() for name in names}
        for name, value in self.held:
            held.get(name, []).append(value)
        for (name, value), games in self.finals.items():
            finals.get(name, Counter())[value] = games
        return {name: _range(scenario.file.vars[name], held[name], finals[name]) for name in names}

    def _route(self, steps: Sequence[str]) -> RouteRecord:
        taken = tuple((step, self.covered[f"{ROUTE_STEP}{number}"]) for number, step in enumerate(steps))
        strayed = self._done(STRAYED)
        return RouteRecord(taken, strayed.pop("", 0), strayed)

    def _done(self, kind: str) -> dict[str, int]:
        """The commonest first."""
        found = sorted((-games, name[1:]) for name, games in self.covered.items() if name[0] == kind)
        return {name: -games for games, name in found}

    def _scene(self, name: str) -> SceneRecord:
        falls = self.endings["lose", name, True]
        return SceneRecord(self.covered[SCENE + name], falls + self.endings["lose", name, False], falls)

    def _life(self) -> tuple[Spread, ...]:
        turns: dict[int, dict[int, int]] = {}
        for (turn, life), games in sorted(self.lives.items()):
            turns.setdefault(turn, {})[life] = games
        return tuple(map(spread, turns.values()))
