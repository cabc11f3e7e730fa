"""Counting games as they are played. Only whole numbers are summed, so batches add up alike in any order."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

from solo_arc.analysis.report_figures import interval
from solo_arc.analysis.results import KINDS, Finish, Kind, Rate, SceneRecord, Simulation, Spread
from solo_arc.analysis.simulation.bot_games import CHOICE, SCENE, SKILL, BotGame
from solo_arc.analysis.state_space.deciding_moves import deciding_scenes
from solo_arc.content.scenario.scenario import Scenario, all_choices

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


class Tally:
    """Running counts of how games ended, how long they were and what they covered."""

    def __init__(self) -> None:
        self.endings = Counter[tuple[Kind, str, bool]]()
        self.examples: dict[tuple[Kind, str, bool], int] = {}
        self.lengths = Counter[int]()
        self.lives = Counter[tuple[int, int]]()
        self.covered = Counter[str]()

    def count(self, seed: int, game: BotGame) -> None:
        ending = (game.kind, game.scene, not game.lives[-1])
        self.endings[ending] += 1
        self.examples.setdefault(ending, seed)
        self.lengths[len(game.lives) - 1] += 1
        self.lives.update(enumerate(game.lives[:CHARTED_TURNS]))
        self.covered.update(set[str]().union(*[played.covered for played in game.trail]))

    def add(self, later: "Tally") -> None:
        self.endings += later.endings
        self.examples = later.examples | self.examples
        self.lengths += later.lengths
        self.lives += later.lives
        self.covered += later.covered

    def summary(self, scenario: Scenario, bot: str, seed: int) -> Simulation:
        runs = self.lengths.total()
        outcomes = {kind: sum(n for end, n in self.endings.items() if end[0] == kind) for kind in KINDS}
        ranked = sorted(self.endings, key=lambda end: (KINDS.index(end[0]), -self.endings[end], end))
        choices = all_choices(deciding_scenes(scenario))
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
        )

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
