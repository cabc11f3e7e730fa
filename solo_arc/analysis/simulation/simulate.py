"""Playing many games, on one core or several, with the same result."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any

from solo_arc.analysis.results import Simulation
from solo_arc.analysis.simulation.bot_games import MOST_GAMES, Bot, EnginePlayer, game_seeds, player_for
from solo_arc.analysis.simulation.bots import GreedyBot, RandomBot
from solo_arc.analysis.simulation.clue_bot import ClueBot
from solo_arc.analysis.simulation.routes import Route, RoutePlayer, read_route
from solo_arc.analysis.simulation.tally import Tally
from solo_arc.content.scenario.loading import load_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.errors import SoloArcError
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.scenario_copy import ScenarioCopy, copy_of, restored
from solo_arc.session.game import new_seed
from solo_arc.session.heroes import Party, party_for
from solo_arc.text import find_name, unknown

BOTS = ("random", "greedy", "odds", "best")
"""`greedy` follows the clues of a campaign's plots. `odds` is the same bot with no eye for them."""
RUNS, MAX_TURNS = 2000, 1000
PATIENCE_WITH_BEST = 20
"""Best play may farm a roll for a long time, so its games run this many times longer before the cut."""
LIMITS = {"runs": MOST_GAMES, "jobs": 61, "max_turns": 10**6}
MOST_BATCHES = 200


@dataclass(frozen=True, slots=True)
class Trial:
    """The scenario, hero, bot and route of a simulation. It can be sent to another process."""

    scenario: Scenario
    hero: Sheet
    bot: str
    max_turns: int
    route: Route | None = None
    others: tuple[Sheet, ...] = ()

    def player(self) -> EnginePlayer:
        bot: Bot = (
            RandomBot()
            if self.bot == "random"
            else ClueBot()
            if self.bot == "greedy" and self.scenario.generator
            else GreedyBot()
        )
        if self.bot == "best":
            from solo_arc.analysis.solver.best_bot import best_bot

            bot = best_bot(self.scenario, (self.hero, *self.others))
        if self.route:
            return RoutePlayer(self.scenario, self.hero, bot, self.max_turns, self.route, self.others)
        return player_for(self.scenario, self.hero, bot, self.max_turns, self.others)

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (
            copy_of(self.scenario),
            self.hero,
            self.bot,
            self.max_turns,
            self.route,
            self.others,
        )


def _restored(copy: ScenarioCopy, *rest: Any) -> Trial:
    return Trial(restored(copy), *rest)


def scenario_and_party(
    scenario: Scenario | str | PathLike[str],
    hero: str | PathLike[str] | None = None,
    party: Party | None = None,
    gm: bool = False,
) -> tuple[Scenario, tuple[Sheet, ...]]:
    """The scenario, loaded, with the heroes named or else its own.

    Figures would give away the hidden stats of a hero who is brought, so those are used only for a `gm`.
    """
    loaded = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
    heroes, secret = party_for(loaded, hero, party), not gm and (hero is not None or party is not None)
    return loaded, tuple(each.with_unknown({}) if secret else each for each in heroes)


def usual_bot(on_a_route: bool) -> str:
    """Where a route has nothing to say, as in a fight, its player should still try to win."""
    return "greedy" if on_a_route else "random"


def trial_of(
    scenario: Scenario | str | PathLike[str],
    hero: str | PathLike[str] | None,
    bot: str | None,
    max_turns: int | None,
    route: Route | str | Iterable[str] | None = None,
    party: Party | None = None,
    gm: bool = False,
) -> Trial:
    """A simulation's arguments, checked and loaded."""
    if bot is None:
        bot = usual_bot(route is not None)
    if not (name := find_name(bot, BOTS)):
        raise SoloArcError(unknown("bot", bot, BOTS))
    if max_turns is None:
        max_turns = MAX_TURNS * (PATIENCE_WITH_BEST if name == "best" else 1)
    _check(max_turns=max_turns)
    loaded, (sheet, *others) = scenario_and_party(scenario, hero, party, gm)
    if name == "best" and loaded.open_ended:
        raise SoloArcError("Open-ended play cannot be solved, so it has no best bot. Use greedy or random.")
    if route is not None and not isinstance(route, Route):
        route = read_route(loaded, route)
    if route and route.hero and hero is None and party is None:
        sheet, *others = route.hero, *route.others
    elif route and route.opening:
        raise SoloArcError(
            "The route's script has a start, which sets up its own hero. Name the other there."
        )
    return Trial(loaded, sheet, name, max_turns, route, tuple(others))


def simulate(
    scenario: Scenario | str | PathLike[str],
    *,
    runs: int = RUNS,
    bot: str | None = None,
    seed: int | None = None,
    hero: str | PathLike[str] | None = None,
    jobs: int = 1,
    max_turns: int | None = None,
    progress: Callable[[int], object] | None = None,
    route: Route | str | Iterable[str] | None = None,
    party: Party | None = None,
    gm: bool = False,
) -> Simulation:
    """Play a scenario many times with the bot "random" (the default), "greedy" or "best".

    A `party` is several heroes, in place of the one. Their hidden stats are rolled afresh, except for a `gm`.
    A `route` is steps to follow, such as ["search", "climb if sp > 2"]. The bot, which is then by default
    the greedy one, chooses only where none of them is on offer.
    A game is cut off after `max_turns` choices: by default 1,000, or 20,000 for the best bot.
    `progress` is told the games played so far.
    With `jobs` above 1 new processes are started, so a script needs its `if __name__ == "__main__":` guard.
    """
    _check(runs=runs, jobs=jobs)
    trial, seed = (
        trial_of(scenario, hero, bot, max_turns, route, party, gm),
        new_seed() if seed is None else seed,
    )
    seeds, size = game_seeds(seed, runs), max(10, runs // MOST_BATCHES)
    total = Tally()
    for tally in _tallies(trial, [seeds[start : start + size] for start in range(0, runs, size)], jobs):
        total.add(tally)
        if progress:
            progress(total.lengths.total())
    steps = [step.written for step in trial.route.steps] if trial.route else []
    return total.summary(trial.scenario, trial.bot, seed, steps)


def tally_of(player: EnginePlayer, seeds: Iterable[int]) -> Tally:
    """Play one game for each seed, and count them."""
    tally = Tally()
    for seed in seeds:
        tally.count(seed, player.play(seed))
    return tally


def _check(**numbers: int) -> None:
    for name, number in numbers.items():
        if not 1 <= number <= LIMITS[name]:
            raise SoloArcError(f"{name.replace('_', ' ').capitalize()} must be from 1 to {LIMITS[name]:,}.")


def _tallies(trial: Trial, batches: list[range], jobs: int) -> Iterator[Tally]:
    if (jobs := min(jobs, len(batches))) == 1:
        player = trial.player()
        yield from (tally_of(player, seeds) for seeds in batches)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _Worker.start, (trial,))
    try:
        yield from pool.map(_Worker.play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


class _Worker:
    """A process keeps one player for all its batches. Only the first process answers Ctrl-C."""

    player: EnginePlayer

    @classmethod
    def start(cls, trial: Trial) -> None:
        import signal

        signal.signal(signal.SIGINT, signal.SIG_IGN)
        cls.player = trial.player()

    @classmethod
    def play(cls, seeds: range) -> Tally:
        return tally_of(cls.player, seeds)
