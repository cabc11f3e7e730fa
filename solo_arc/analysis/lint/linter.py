"""Every finding on a scenario, in one run."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from solo_arc.analysis.lint import reachability, usual_budget
from solo_arc.analysis.lint.coarse_proof import has_no_other_fault, ruling_out
from solo_arc.analysis.lint.dead_ends import dead_ends, trapping_scenes
from solo_arc.analysis.lint.diceless_outcomes import ANYWHERE
from solo_arc.analysis.lint.findings import Finding, LintReport
from solo_arc.analysis.lint.language_slips import language_slips
from solo_arc.analysis.lint.likely_mistakes import misspelt_skills, text_meant_as_false
from solo_arc.analysis.lint.reachable_states import ReachableStates
from solo_arc.analysis.lint.scenario_with_chosen_rolls import DicelessScenario, Written
from solo_arc.analysis.lint.shortest_scripts import ScriptFinder, ScriptWriter
from solo_arc.analysis.lint.unread_signs import dropped_tags, invisible_in_quotes, language_in_format_1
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
_FIRST_LOOK, _FIRST_LOOK_A_MOVE = 10_000, 120
_OUT_OF_STATES = (
    "that there is no other dead end or free retry. The search ran out of states: raise --budget."
)
_UNSEARCHED = "that it can be won and has no dead end."


def lint_file(
    path: Path, hero: str | None = None, budget: int | None = None, write: ScriptWriter | None = None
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
        return LintReport([*map(Finding.of, faults), *(dropped_tags(document) if document else ())], [doubt])
    return lint(scenario, _hero(scenario, hero), faults, budget, write)


def lint(
    scenario: Scenario,
    hero: Sheet,
    faults: Sequence[Fault] = (),
    budget: int | None = None,
    write: ScriptWriter | None = None,
) -> LintReport:
    """Lint a loaded scenario. With `write`, a dead end comes with a script that walks into it."""
    findings = [
        *map(Finding.of, faults),
        *unused(scenario),
        *language_slips(scenario),
        *outside_tiers(scenario),
        *dropped_tags(scenario.document),
        *language_in_format_1(scenario),
        *invisible_in_quotes(scenario),
    ]
    findings += (*text_meant_as_false(scenario), *misspelt_skills(scenario, hero))
    budget, written = budget or usual_budget(scenario), Written(scenario, hero, bool(faults))
    diceless = DicelessScenario(written)
    if diceless.file.start == ANYWHERE:
        return LintReport(findings, [f"{_UNSEARCHED} Mend its start, and lint again."])
    states, widest, doubts = _searched(written, diceless, budget)
    findings += (*reachability.no_win(widest), *reachability.unreachable(widest))
    findings += (*reachability.never_offered(widest), *reachability.free_retries(states))
    findings += reachability.unlearnable_clues(widest)
    stuck, more = dead_ends(states, None if faults else ScriptFinder(scenario, hero, budget, write))
    return LintReport([*findings, *stuck], [*doubts, *more], len(states.links) - len(states.frontier))


def _searched(
    written: Written, diceless: DicelessScenario, budget: int
) -> tuple[ReachableStates, ReachableStates, list[str]]:
    """The search goes on only until all is settled, or else its budget is used up.

    Gives it, a search that has all that can happen if there is one, and what is left unproved.
    """
    states, sound, tried, before = ReachableStates(diceless), False, False, None
    work = min(budget, max(_FIRST_LOOK, _FIRST_LOOK_A_MOVE * len(diceless.results)))
    while True:
        states.extend(work)
        if states.frontier and states.seek(reachability.Unseen.by(states).moves, 4 * work):
            states.extend(states.search.work + work // 20 if work < budget else work)
        if not states.frontier:
            return states, states, []
        unseen, coarse = reachability.Unseen.by(states), None
        is_last, stalled, before = work >= budget or not states.search.waiting, unseen == before, unseen
        if any(unseen) and (stalled or is_last) and (coarse := ruling_out(written, unseen, work)):
            unseen = unseen.yet_possible_in(coarse)
        if not sound and (is_last or not (any(unseen) or tried)):
            tried = True
            free = {happening.move for happening, _ in reachability.free_rolls(states)}
            sound = has_no_other_fault(written, trapping_scenes(states), free, budget)
        if is_last or (sound and not any(unseen)):
            return states, coarse or states, [*unseen.doubts(), *[_OUT_OF_STATES] * (not sound)]
        work = min(budget, work * 5 // 3)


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
