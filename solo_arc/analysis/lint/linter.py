"""Every finding on a scenario, in one run."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from solo_arc.analysis.lint import BUDGET, reachability
from solo_arc.analysis.lint.dead_ends import dead_ends
from solo_arc.analysis.lint.findings import Finding, LintReport
from solo_arc.analysis.lint.language_slips import language_slips
from solo_arc.analysis.lint.likely_mistakes import misspelt_skills, text_meant_as_false
from solo_arc.analysis.lint.reachable_states import ReachableStates
from solo_arc.analysis.lint.scenario_with_chosen_rolls import ANYWHERE, DicelessScenario
from solo_arc.analysis.lint.shortest_scripts import ScriptFinder, ScriptWriter
from solo_arc.analysis.lint.unused import outside_tiers, unused
from solo_arc.content.scenario.loading import inspect_document
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import ScenarioFile
from solo_arc.content.yaml_document import Document
from solo_arc.errors import ContentError, Fault
from solo_arc.rules.sheet import Sheet
from solo_arc.session.heroes import hero_for
from solo_arc.text import nearest

_MOST_MISSING = 100
_UNSEARCHED = "that it can be won and has no dead end."


def lint_file(
    path: Path, hero: str | None = None, budget: int = BUDGET, write: ScriptWriter | None = None
) -> LintReport:
    """Lint a file, even one that is not well formed. One that cannot be read raises SoloArcError."""
    document = None
    try:
        document = Document.read(path)
        scenario, faults = inspect_document(document, path.parent)
    except ContentError as error:
        faults = list(error.faults)
        if document and faults[0].kind != "syntax":
            faults += _unknown_names(document, path.parent)
        doubt = f"{_UNSEARCHED} Mend the errors above, and lint again."
        return LintReport([*map(Finding.of, faults)], [doubt])
    return lint(scenario, _hero(scenario, hero), faults, budget, write)


def lint(
    scenario: Scenario,
    hero: Sheet,
    faults: Sequence[Fault] = (),
    budget: int = BUDGET,
    write: ScriptWriter | None = None,
) -> LintReport:
    """Lint a loaded scenario. With `write`, a dead end comes with a script that walks into it."""
    findings = [
        *map(Finding.of, faults),
        *unused(scenario),
        *language_slips(scenario),
        *outside_tiers(scenario),
    ]
    findings += (*text_meant_as_false(scenario), *misspelt_skills(scenario, hero))
    diceless = DicelessScenario(scenario, hero, bool(faults))
    if diceless.file.start == ANYWHERE:
        return LintReport(findings, [f"{_UNSEARCHED} Mend its start, and lint again."])
    states = ReachableStates(diceless, budget)
    findings += (*reachability.no_win(states), *reachability.unreachable(states))
    findings += (*reachability.never_offered(states), *reachability.free_retries(states))
    findings += reachability.unlearnable_clues(states)
    stuck, doubts = dead_ends(states, None if faults else ScriptFinder(scenario, hero, budget, write))
    searched = len(states.links) - len(states.frontier)
    return LintReport([*findings, *stuck], [*reachability.unproved(states), *doubts], searched)


def _hero(scenario: Scenario, wanted: str | None) -> Sheet:
    """The scenario's own hero plays without any item that is unknown."""
    if wanted or not (own := scenario.hero):
        return hero_for(scenario, wanted)
    held = tuple(name for name in own.items if name in scenario.items)
    return scenario.rules.sheet_rules.read(own.model_copy(update={"items": held}), scenario.items)


def _unknown_names(document: Document, folder: Path) -> list[Fault]:
    """Unknown keys keep a file from being read. With them mended or set aside, names can be checked."""
    if isinstance(errors := document.checked(ScenarioFile), list):
        strays, missing = (
            [error["loc"] for error in errors if error["type"] == kind]
            for kind in ("extra_forbidden", "missing")
        )
        # A misspelt "items" or "vars" would make every item or variable unknown.
        if any(len(where) == 1 and isinstance(document.data[str(where[0])], dict) for where in strays):
            return []
        with suppress(ContentError, LookupError, TypeError):
            for *steps, key in strays:
                part: Any = document.data
                for step in steps:
                    part = part[step]
                value = part.pop(key, None)
                lacking = (str(where[-1]) for where in missing[:_MOST_MISSING] if list(where[:-1]) == steps)
                if meant := nearest(str(key), lacking):
                    part[meant] = value
            return [fault for fault in inspect_document(document, folder)[1] if fault.kind != "invalid"]
    return []
