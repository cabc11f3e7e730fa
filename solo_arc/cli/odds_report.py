"""The tables and charts that `simulate` and `solve` print."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from solo_arc.analysis.report_figures import few, share
from solo_arc.analysis.results import (
    EndingOdds,
    Finish,
    RouteRecord,
    Simulation,
    Solution,
    VariableRange,
    headline,
)
from solo_arc.analysis.simulation.replay import Replay
from solo_arc.cli.bar_charts import bar
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.output_line import Line
from solo_arc.text import counted, shorten

MOST_ROWS, BANDS, MOST_NAMED, MOST_VALUES = 8, 8, 12, 4
OUTCOMES = {"win": "Win", "draw": "Draw", "lose": "Lose", "dead end": "Dead end", "endless": "Cut off"}


def _share(chance: float, places: int = 1) -> str:
    return share(chance, places).rjust(places + 5)


def _table(title: str, rows: Iterable[tuple[str, ...]]) -> Line:
    return Line("table", title, rows=tuple(rows))


def _ending(end: Finish | EndingOdds) -> str:
    what = "Falls" if end.fell else "Endless" if end.kind == "endless" else OUTCOMES[end.kind]
    return f"{what}: {shorten(end.scene, 20)}"


def simulation_lines(found: Simulation, scenario: Scenario, command: str) -> Iterator[Line]:
    """A simulation's report. `command` is how it was asked for, without its runs or seed."""
    yield Line("title", scenario.title)
    games = f"{found.runs:,} game{'s' * (found.runs != 1)}"
    who = "along your route" if found.route else f"by the {found.bot} bot"
    yield Line("info", f"{games} {who}, {found.choices:,} choices in all. Seed {found.seed}.")
    rows = tuple(
        (OUTCOMES[kind], _share(rate.chance), f"{rate.low:.1%} to {rate.high:.1%}", bar(rate.chance))
        for kind, rate in found.outcomes.items()
        if rate.games or kind in ("win", "lose")
    )
    yield _table("How games came out, with 95% confidence intervals", rows)
    yield _endings(found)
    if found.route:
        yield from _route(found.route, found)
    yield _lengths(found)
    yield _life(found, scenario.rules.life_unit)
    yield from _variables(found)
    if falls := {name: scene.falls for name, scene in found.scenes.items() if scene.falls}:
        yield _shares("Where heroes fall", falls, found.runs)
    if found.skills:
        yield _shares("Skills gained", found.skills, found.runs)
    if not (scenario.open_ended or found.route):
        yield from _coverage(found)
    yield from _unfinished_games(found)
    yield Line("hint", "To read one of these games, give its seed:")
    yield Line("command", f"{command} --replay {found.endings[-1].replay}")


def _endings(found: Simulation) -> Line:
    """Falls have a chart of their own, so here they are one row."""
    others = sorted((end for end in found.endings if not end.fell), key=lambda end: -end.rate.games)
    shown = [end for end in found.endings if end in others[: 2 * MOST_ROWS]]
    rows = [(_ending(end), end.rate.games, end.replay) for end in shown]
    if rest := others[2 * MOST_ROWS :]:
        rows.append((f"{len(rest)} others", sum(end.rate.games for end in rest), rest[0].replay))
    if falls := [end for end in found.endings if end.fell]:
        rows.append(("The hero falls", sum(end.rate.games for end in falls), falls[0].replay))
    shares = ((name, _share(games / found.runs), str(seed)) for name, games, seed in rows)
    return _table("Endings, each with one game's seed", shares)


def _route(route: RouteRecord, found: Simulation) -> Iterator[Line]:
    rows = ((shorten(step, 44), _share(n / found.runs), bar(n / found.runs)) for step, n in route.steps)
    yield _table("The games that took each step", rows)
    if route.strayed:
        where = [f"{name} ({share(n / found.runs, 0)})" for name, n in route.strayed_in.items()]
        said = f"In {share(route.strayed / found.runs)} of games no step fitted"
        yield Line("change", f"{said}, and the {found.bot} bot chose: in {few(where, MOST_ROWS)}")


def _variables(found: Simulation) -> Iterator[Line]:
    """Numbers have a range. Truths and texts have the share of games that ended with each value."""
    numbers, others = [("", "In play", "At the end", "Mean")], []
    for name, held in found.variables.items():
        if held.final and held.is_number:
            ends = _span(held.final.low, held.final.high)
            numbers.append((shorten(name, 24), _span(held.least, held.most), ends, f"{held.final.mean:.1f}"))
        else:
            others.append((shorten(name, 24), _last_values(held, found.runs)))
    if numbers[1:]:
        yield _table("Variables: least to most, and where the middle 80% of games end", numbers)
    if others:
        yield _table("Truths and texts, as games end", others)


def _span(low: int | None, high: int | None) -> str:
    return f"{low:,}" if low == high else f"{low:,} to {high:,}"


def _last_values(held: VariableRange, runs: int) -> str:
    shares = [f"{shorten(value, 16) or '(empty)'} {share(n / runs, 0)}" for value, n in held.endings.items()]
    return ", ".join(shares[:MOST_VALUES] + ["…"] * (len(shares) > MOST_VALUES))


def _lengths(found: Simulation) -> Line:
    """The last band takes in the long tail."""
    least, length = min(found.lengths), found.length
    step = -(-(length.high - least + 1) // (BANDS - 1))
    bands = Counter[int]()
    for turns, games in found.lengths.items():
        bands[min((turns - least) // step, BANDS - 1)] += games
    rows = []
    for band in range(max(bands) + 1):
        low = least + band * step
        high = max(found.lengths) if band == max(bands) else low + step - 1
        label = f"{low}–{high}" if high > low else str(low)
        rows.append((label, _share(bands[band] / found.runs), bar(bands[band] / max(bands.values()))))
    return _table(f"Length in choices: median {length.median}, mean {length.mean:.1f}", rows)


def _life(found: Simulation, unit: str) -> Line:
    turns = found.life[: found.length.high + 1]
    top = max(life.mean for life in turns) or 1
    rows = tuple(
        (f"Turn {turn}", f"{life.mean:4.1f}", f"{life.low} to {life.high}", bar(life.mean / top))
        for turn, life in list(enumerate(turns))[:: -(-len(turns) // BANDS)]
    )
    return _table(f"{unit[0].upper()}{unit[1:]} over time: the mean, and the middle 80% of games", rows)


def _shares(title: str, games: Mapping[str, int], runs: int) -> Line:
    top = Counter(games).most_common(MOST_ROWS)
    rows = [(shorten(name, 24), _share(count / runs), bar(count / top[0][1])) for name, count in top]
    return _table(title + f" (the first {MOST_ROWS} of {len(games)})" * (len(games) > MOST_ROWS), rows)


def _coverage(found: Simulation) -> Iterator[Line]:
    unseen = [name for name, scene in found.scenes.items() if not scene.visits]
    untaken = [name for name, games in found.taken.items() if not games]
    scenes = f"{len(found.scenes) - len(unseen)} of {counted(len(found.scenes), 'scene')}"
    choices = f"{len(found.taken) - len(untaken)} of {counted(len(found.taken), 'choice')}"
    yield Line("heading", f"Coverage: {scenes}, {choices}")
    if unseen:
        yield Line("change", f"Never reached: {few(unseen, MOST_NAMED)}")
    if untaken := [name for name in untaken if name.partition("/")[0] not in unseen]:
        yield Line("change", f"Never taken: {few(untaken, MOST_NAMED)}")


def _unfinished_games(found: Simulation) -> Iterator[Line]:
    if stuck := found.outcomes["dead end"].games:
        yield Line("loss", f"{counted(stuck, 'game')} met a dead end, with no option to take.")
    if cut := found.outcomes["endless"].games:
        turns = max(found.lengths)
        yield Line("loss", f"{counted(cut, 'game')} had not ended after {turns:,} choices (--max-turns).")


def story_lines(story: Replay) -> Iterator[Line]:
    """One simulated game, told turn by turn."""
    for turn in story.turns:
        if turn.input:
            yield Line("heading", f"> {turn.option}")
        yield from turn.lines
    if story.kind == "dead end":
        yield Line("loss", "A dead end: there is no option to take.")
    elif story.kind == "endless":
        yield Line("loss", f"Cut off after {counted(len(story.turns) - 1, 'choice')}.")


def solution_lines(found: Solution, scenario: Scenario) -> Iterator[Line]:
    yield Line("title", scenario.title)
    places = 4 if found.exact else 2 if found.high - found.low < 0.001 else 1
    rows = ((name, _share(chance, places), bar(chance)) for name, chance in headline(found))
    how = "exact" if found.exact else "a range, partly sampled" if found.sampled else "a range"
    how = "random play is sampled" if found.low == found.high and not found.exact else how
    yield _table(f"The chance of winning ({how})", rows)
    yield _odds(found, 2 if found.exact else 1)
    if found.advice:
        yield _advice(found)
    if found.levers:
        yield from _levers(found)
    yield from (Line("hint", note) for note in found.notes)


def _odds(found: Solution, places: int) -> Line:
    falls = [end for end in found.endings if end.fell]
    rows = [(_ending(end), end.best, end.random) for end in found.endings if not end.fell]
    falls.sort(key=lambda end: -end.best - end.random)
    rest = falls[4:] if falls[5:] else []
    rows += ((_ending(end), end.best, end.random) for end in falls if end not in rest)
    if rest:
        rows.append(("Falls elsewhere", sum(end.best for end in rest), sum(end.random for end in rest)))
    head = ("", ("best" if found.exact else "good").rjust(places + 5), "random".rjust(places + 5))
    shown = ((name, _share(best, places), _share(random, places)) for name, best, random in rows)
    return _table("Endings", (head, *shown))


def _levers(found: Solution) -> Iterator[Line]:
    def moved(chance: float | None) -> str:
        return (
            ""
            if chance is None
            else f"{_share(chance)} ({100 * (chance - found.best):+.1f})".replace("-", "−")
        )

    rows = [("", "A step", "Easier", "Harder")]
    for lever in found.levers:
        name = f"{shorten(lever.scene, 14)}/{lever.name}" if lever.scene else f"{lever.name} (foe)"
        rows.append((shorten(name, 28), lever.edit, moved(lever.easier), moved(lever.harder)))
    rough = not all(lever.solved for lever in found.levers)
    yield _table(f"What moves the chance most, if it is edited{' (estimated)' * rough}", rows)


def _advice(found: Solution) -> Line:
    rows = [("Scene", "Choose", "  Wins", " Worst", "At times")]
    for advice in found.advice:
        best, worst = advice.chances[advice.option], min(advice.chances.values())
        where = shorten(advice.scene, 20) + " (fight)" * advice.fight
        rows.append((where, advice.option, _share(best), _share(worst), ", ".join(advice.otherwise)))
    width = 5 if any(advice.otherwise for advice in found.advice) else 4
    return _table("The best choice in each scene, against the worst", (row[:width] for row in rows))
