"""`new`, `lint`, `walk`, `map`, `pack` and `schema`."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from solo_arc import filesystem
from solo_arc.cli.shared_flags import FOUND_A_FAULT, Json, example, print_json, report
from solo_arc.cli.terminal_output import write
from solo_arc.errors import SoloArcError
from solo_arc.text import unknown

app = typer.Typer()
SCENARIO = "A bundled adventure's name, or a file."
ScenarioName = Annotated[str, typer.Argument(help=SCENARIO)]
Hero = Annotated[str | None, typer.Option(metavar="NAME", help="Another hero's name, file or save.")]
Budget = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="About how many states to search at most.")
]
Report = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE", help="Write a page with the map, charts and findings."),
]


class Rules(StrEnum):
    ARC = "arc"
    KUP = "kup"
    ND6 = "nd6"


class MapFormat(StrEnum):
    MERMAID = "mermaid"
    DOT = "dot"


class FileKind(StrEnum):
    SCENARIO = "scenario"
    PART = "part"
    SCRIPT = "script"
    CHARACTER = "character"
    SETTING = "setting"


@app.command(epilog=example("new cave", "new stories/heist.yaml --rules nd6"))
def new(
    name: Annotated[str, typer.Argument(help="The scenario's name, or its file.")] = "my-story",
    rules: Annotated[Rules, typer.Option(case_sensitive=False, help="The ruleset.")] = Rules.ARC,
    as_json: Json = False,
) -> None:
    """Write a starter scenario and its playtest script. Never overwrites."""
    import shlex

    from solo_arc.authoring.starter_scenario import write_starter
    from solo_arc.output_line import Line

    scenario, script = write_starter(name, rules.value)
    steps = (("play", scenario), ("lint", scenario), ("playtest", script), ("solve", scenario))
    lines = [Line("info", f"Wrote {scenario} and {script}. Try:")]
    lines += (Line("command", f"solo-arc {verb} {shlex.quote(str(path))}") for verb, path in steps)
    report(as_json, {"scenario": str(scenario), "script": str(script)}, lines)


@app.command(epilog=example("lint cave.yaml", "lint cave.yaml --strict --report cave.html", "lint wren.yaml"))
def lint(
    scenario: Annotated[
        str, typer.Argument(help="A scenario, setting, character or script: a name or file.")
    ],
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 on a warning too.")] = False,
    proved: Annotated[
        bool, typer.Option("--proved", help="Exit with status 1 if anything is left unproved too.")
    ] = False,
    hero: Hero = None,
    budget: Budget = None,
    page: Report = None,
    as_json: Json = False,
) -> None:
    """Find what is wrong with a scenario, setting, character or script. Errors make the exit status 1."""
    from solo_arc.analysis.lint.linter import lint_file
    from solo_arc.authoring.lint_other_files import identify, lint_other
    from solo_arc.authoring.scripts.recording import route_script
    from solo_arc.output_line import Line

    check_page(page)
    kind, path, said = identify(scenario)
    if kind != "scenario" and (page or hero):
        raise SoloArcError(f"--report and --hero are for a scenario, and {path.name} is a {kind}.")
    verdict = lint_file(path, hero, budget, route_script) if kind == "scenario" else lint_other(kind, path)
    if page:
        from solo_arc.authoring.reports.html_page import write_lint_page

        write_lint_page(page, path, hero, verdict)
    lines = [*[Line("info", said)] * bool(said), *verdict.lines()]
    report(as_json, verdict.as_json() | {"kind": kind}, lines)
    if verdict.errors or (strict and verdict.findings) or (proved and verdict.unproved):
        raise typer.Exit(FOUND_A_FAULT)


def check_page(page: Path | None) -> None:
    if page:
        from solo_arc.authoring.report_files import PAGE_MARK, check_replaceable

        check_replaceable(page, PAGE_MARK)


@app.command(epilog=example("walk cave.yaml treasury", "walk cave.yaml treasury -o deep.playtest.yaml"))
def walk(
    scenario: ScenarioName,
    scene: Annotated[str, typer.Argument(help="The id of the scene to reach.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A new file, instead of printing.")
    ] = None,
    hero: Hero = None,
    budget: Budget = None,
    as_json: Json = False,
) -> None:
    """Print the shortest script that reaches a scene."""
    from solo_arc.analysis.lint import usual_budget
    from solo_arc.analysis.lint.shortest_scripts import ScriptFinder
    from solo_arc.authoring.scripts.recording import route_script
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.session.heroes import hero_for

    loaded = load_scenario(scenario)
    if scene not in loaded.scenes:
        raise SoloArcError(unknown("scene", scene, loaded.scenes))
    writer = partial(route_script, folder=output.parent if output else Path())
    finder = ScriptFinder(loaded, hero_for(loaded, hero), budget or usual_budget(loaded), writer)
    script = finder.to_scene(scene)
    if script and output:
        filesystem.write_new(output, script.encode())
    if as_json:
        print_json({"scene": scene, "script": script})
    elif script and not output:
        write(script)
    if not script:
        unsearched = " within the budget. Raise --budget" if finder.search.unexplored else ""
        typer.echo(f'No walk by the listed options reaches "{scene}"{unsearched}.', err=True)
        raise typer.Exit(FOUND_A_FAULT)


@app.command("map", epilog=example("map first-steps", "map cave.yaml --format dot | dot -Tsvg > cave.svg"))
def map_(
    scenario: ScenarioName,
    form: Annotated[
        MapFormat, typer.Option("--format", case_sensitive=False, help="The language of the drawing.")
    ] = MapFormat.MERMAID,
    as_json: Json = False,
) -> None:
    """Print a scenario's map as Mermaid or DOT."""
    from solo_arc.authoring.reports import mermaid_and_dot
    from solo_arc.authoring.reports.scene_map import scene_map
    from solo_arc.content.scenario.loading import load_scenario

    found = scene_map(load_scenario(scenario))
    if as_json:
        print_json(found.as_json())
    else:
        write(mermaid_and_dot.dot(found) if form is MapFormat.DOT else mermaid_and_dot.mermaid(found))


@app.command(epilog=example("pack cave.yaml", "pack cave.yaml --hero wren.yaml -o for-ann.yaml"))
def pack(
    scenario: ScenarioName,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The new file. By default NAME-packed.yaml.")
    ] = None,
    hero: Hero = None,
    as_json: Json = False,
) -> None:
    """Put a scenario and all of its parts into one file, to send to a friend. Never overwrites."""
    import shlex

    from solo_arc.authoring.packing import has_own_setting, packed
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.output_line import Line
    from solo_arc.session.heroes import hero_for
    from solo_arc.text import counted, listed

    loaded = load_scenario(scenario)
    sheet = None if hero is None else hero_for(loaded, hero)
    if output is None or output.is_dir():
        output = filesystem.unused_path(
            output or Path(), f"{Path(loaded.document.file).stem}-packed", ".yaml"
        )
    filesystem.write_new(output, packed(loaded, sheet).encode())
    included = list(loaded.document.parts)
    setting = loaded.setting.title if loaded.setting and has_own_setting(loaded) else None
    name = sheet.name if sheet else None
    parts = [included and counted(len(included), "included file"), setting and f"the setting {setting}", name]
    held = listed(str(part) for part in parts if part)
    said = f"Wrote {output}, with {held}." if held else f"Wrote {output}, a copy: it had no other parts."
    lines = [
        Line("info", f"{said} It needs no other file. To play it:"),
        Line("command", f"solo-arc play {shlex.quote(str(output))}"),
    ]
    report(as_json, {"path": str(output), "included": included, "setting": setting, "hero": name}, lines)


@app.command(epilog=example("schema > scenario.schema.json", "schema script"))
def schema(
    kind: Annotated[
        FileKind, typer.Argument(case_sensitive=False, help="The kind of file.")
    ] = FileKind.SCENARIO,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = False,
) -> None:
    """Print JSON Schema for an editor."""
    import json

    from solo_arc.authoring.json_schema import schema_of

    write(json.dumps(schema_of(kind.value), indent=2) + "\n")
