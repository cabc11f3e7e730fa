"""The report: one HTML page that needs no script and no network."""

from bisect import bisect
from collections import defaultdict
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from solo_arc import filesystem
from solo_arc.analysis.lint.findings import LintReport
from solo_arc.analysis.lint.linter import lint
from solo_arc.analysis.report_figures import share
from solo_arc.analysis.results import Simulation, Solution
from solo_arc.analysis.simulation.simulate import simulate
from solo_arc.authoring.report_files import PAGE_MARK, write_over
from solo_arc.authoring.reports import map_layout, svg_charts
from solo_arc.authoring.reports.scene_map import scene_map
from solo_arc.authoring.scripts.recording import route_script
from solo_arc.content.scenario.loading import load_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.errors import ContentError
from solo_arc.session.heroes import hero_for
from solo_arc.text import capitalised, percent, plain, shorten


def write_page(
    path: Path,
    scenario: Scenario,
    hero: str | None,
    *,
    verdict: LintReport | None = None,
    games: Simulation | None = None,
    solution: Solution | None = None,
) -> None:
    """Findings and games that are not given are made here."""
    games = games or simulate(scenario, seed=1, hero=hero)
    sheet = hero_for(scenario, hero)
    parts: dict[str, Any] = {
        "about": f"{scenario.rules.title} · played as {sheet.name}",
        "unit": capitalised(scenario.rules.life_unit),
        "games": games,
        "solution": solution,
        "lengths": svg_charts.lengths(games),
        "life": svg_charts.life(games),
        "falls": svg_charts.bars({name: scene.falls for name, scene in games.scenes.items()}, games.runs),
        "skills": svg_charts.bars(games.skills, games.runs),
    }
    if not scenario.open_ended:
        verdict, found = verdict or lint(scenario, sheet, write=route_script), scene_map(scenario)
        parts |= {"map": found, "layout": map_layout.lay_out(found), "flags": _flags(scenario, verdict)}
    write_over(path, _page(scenario.title, verdict, parts))


def write_lint_page(path: Path, file: Path, hero: str | None, verdict: LintReport) -> None:
    """A scenario that cannot be played has only its findings."""
    try:
        scenario = load_scenario(file)
    except ContentError:
        write_over(
            path, _page(file.name, verdict, {"about": "It cannot be played until its errors are mended."})
        )
    else:
        write_page(path, scenario, hero, verdict=verdict)


def _flags(scenario: Scenario, verdict: LintReport) -> dict[str, list[str]]:
    """The codes of the findings that lie within each scene."""
    document = scenario.document
    starts = sorted(
        (line, where)
        for where, line in document.lines.items()
        if len(where) == 1 or where[:-1] == ("scenes",)
    )
    lines, flags = [line for line, _ in starts], defaultdict[str, list[str]](list)
    for finding in verdict.findings:
        where = starts[bisect(lines, finding.line) - 1][1]
        if where[1:]:
            flags[str(where[1])].append(finding.code)
    return dict(flags)


def _page(title: str, verdict: LintReport | None, parts: dict[str, Any]) -> str:
    environment = Environment(
        autoescape=True, trim_blocks=True, lstrip_blocks=True, undefined=StrictUndefined
    )
    environment.filters.update(share=share, percent=percent, shorten=shorten)
    template = environment.from_string(
        filesystem.bundled("data", "templates", "report.html").read_text("utf-8")
    )
    constants = {"mark": PAGE_MARK, "frame": svg_charts, "box": (map_layout.BOX_WIDTH, map_layout.BOX_HEIGHT)}
    absent = {"games": None, "solution": None, "map": None}
    return plain(template.render(absent | constants | parts, title=title, verdict=verdict))
