"""The commands that work out a scenario's odds: `simulate` and `solve`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.commands.authoring import SCENARIO, Hero, Report, ScenarioName, check_page
from solo_arc.cli.shared_flags import Json, PartyFlag, Seed, example, report
from solo_arc.errors import SoloArcError

if TYPE_CHECKING:
    from solo_arc.analysis.simulation.simulate import Trial
    from solo_arc.content.scenario.scenario import Scenario

app = typer.Typer()
Gm = Annotated[
    bool, typer.Option("--gm", help="Use the hero's hidden stats, which the figures then give away.")
]


@app.command(
    epilog=example(
        "simulate first-steps",
        "simulate my-story.yaml --bot greedy --runs 20000 --jobs 2",
        "simulate my-story.yaml --route 'work while coins < 3, pay, climb'",
        "simulate --setting pulp --rules nd6",
    )
)
def simulate(
    scenario: Annotated[str | None, typer.Argument(help=SCENARIO)] = None,
    setting: Annotated[
        str | None, typer.Option(metavar="NAME", help="Play open-ended adventures in this setting instead.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="NAME", help="With --setting: arc (the default), kup or nd6.")
    ] = None,
    hero: Hero = None,
    party: PartyFlag = None,
    runs: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 2000,
    bot: Annotated[
        str | None, typer.Option(metavar="NAME", help="random (the default), greedy (with --route) or best.")
    ] = None,
    route: Annotated[
        str | None,
        typer.Option(metavar="STEPS|FILE", help="Follow your own way: choices with commas, or a script."),
    ] = None,
    jobs: Annotated[int, typer.Option(metavar="N", help="Cores to use. The result is the same.")] = 1,
    max_turns: Annotated[
        int | None, typer.Option(metavar="N", help="Cut a game off here: 1,000 choices, or 20,000 for best.")
    ] = None,
    replay: Annotated[
        int | None, typer.Option(metavar="SEED", help="Tell the one game that has this seed.")
    ] = None,
    seed: Seed = None,
    gm: Gm = False,
    page: Report = None,
    as_json: Json = False,
) -> None:
    """Let a bot play thousands of games, and chart what came of them."""
    import shlex
    from dataclasses import asdict

    from solo_arc.analysis.simulation import simulate
    from solo_arc.cli.odds_report import simulation_lines

    if page and replay is not None:
        raise SoloArcError("--report charts many games, and --replay tells one. Give one or the other.")
    check_page(page)
    loaded = _played(scenario, setting, rules)
    followed = None
    if route is not None:
        from solo_arc.authoring.scripts.as_route import route_from_flag

        followed = route_from_flag(loaded, route)
    if replay is not None:
        _replay(simulate.trial_of(loaded, hero, bot, max_turns, followed, party, gm), replay, as_json)
        return
    with _progress(runs) as progress:
        found = simulate.simulate(
            loaded,
            runs=runs,
            bot=bot,
            seed=seed,
            hero=hero,
            jobs=jobs,
            max_turns=max_turns,
            progress=progress,
            route=followed,
            party=party,
            gm=gm,
        )
    if page:
        from solo_arc.authoring.reports.html_page import write_page

        write_page(page, loaded, hero, games=found)
    flags = {
        "--setting": setting,
        "--rules": rules,
        "--hero": hero,
        "--party": party,
        "--bot": found.bot != simulate.usual_bot(bool(route)) and found.bot,
        "--route": route,
        "--max-turns": max_turns,
    }
    given = [str(word) for flag, value in flags.items() if value for word in (flag, value)]
    command = shlex.join(["solo-arc", "simulate", *filter(None, [scenario]), *given, *["--gm"] * gm])
    report(as_json, asdict(found), simulation_lines(found, loaded, command))


def _played(scenario: str | None, setting: str | None, rules: str | None) -> "Scenario":
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.content.scenario.open_ended import open_scenario

    if (scenario is None) == (setting is None):
        raise SoloArcError("Give either a scenario or --setting NAME, as in: solo-arc simulate first-steps")
    if scenario is None:
        return open_scenario(setting) if rules is None else open_scenario(setting, rules)
    if rules is not None:
        raise SoloArcError("--rules goes with --setting. A scenario names its own rules.")
    return load_scenario(scenario)


def _replay(trial: "Trial", seed: int, as_json: bool) -> None:
    from solo_arc.analysis.simulation.replay import replay
    from solo_arc.cli.odds_report import story_lines
    from solo_arc.output_line import as_text

    story = replay(trial, seed)
    turns = [{"input": turn.input, "dice": turn.faces, "text": as_text(turn.lines)} for turn in story.turns]
    data = {"seed": seed, "kind": story.kind, "scene": story.scene, "life": story.life, "turns": turns}
    report(as_json, data, story_lines(story))


@contextmanager
def _progress(runs: int) -> Iterator[Callable[[int], object] | None]:
    """A bar on standard error, if that is a terminal. It is gone when the games are over."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Playing", total=runs)
        yield lambda done: bar.update(task, completed=done)


@app.command(epilog=example("solve first-steps", "solve my-story.yaml --hero noor --json"))
def solve(
    scenario: ScenarioName,
    hero: Hero = None,
    party: PartyFlag = None,
    budget: Annotated[
        int | None, typer.Option(metavar="N", help="About how many states to explore: 3,300,000.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For whatever has to be sampled.")] = 0,
    gm: Gm = False,
    page: Report = None,
    as_json: Json = False,
) -> None:
    """Work out the chance of each ending, the best choices, and the rolls that matter most."""
    from dataclasses import asdict

    from solo_arc.analysis.solver import solve
    from solo_arc.cli.odds_report import solution_lines
    from solo_arc.content.scenario.loading import load_scenario

    check_page(page)
    loaded = load_scenario(scenario)
    found = solve.solve(loaded, hero=hero, budget=budget, seed=seed, party=party, gm=gm)
    if page:
        from solo_arc.authoring.reports.html_page import write_page

        write_page(page, loaded, hero, solution=found)
    report(as_json, asdict(found), solution_lines(found, loaded))
