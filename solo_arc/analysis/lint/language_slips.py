"""Lint findings for parts of the story language that can never come into play."""

from collections.abc import Iterator

from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.analysis.lint.likely_mistakes import conditions
from solo_arc.content.scenario import file_index
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.shorthands import offered_in
from solo_arc.file_model import Where


def language_slips(scenario: Scenario) -> Iterator[Finding]:
    for where, message in _slips(scenario) if scenario.file.format > 1 else ():
        yield Finding.at(scenario.document, where, Code.LIKELY_SLIP, message)


def _slips(scenario: Scenario) -> Iterator[tuple[Where, str]]:
    file = scenario.authored.file
    outcomes = list(file_index.outcomes(file))
    calls = any(each.call for _, each in outcomes)
    for where, outcome in outcomes:
        if outcome.returns and not calls:
            yield (*where, "return"), 'Nothing has a "call", so this "return" has nowhere to come back to.'
        if always := [index for index, case in enumerate(outcome.cases[:-1]) if case.when is None]:
            yield (*where, "cases", always[0] + 1), 'The case before this has no "if", so this never comes.'
    named = {name for _, each in conditions(scenario) for name in each.names}
    for name in file.conditions.keys() - named:
        yield ("conditions", name), f'The condition "{name}" is never used.'
    for name in file.pools.keys() - {each.target for _, each in outcomes}:
        yield ("pools", name), f'No "goto" or "call" draws from the pool "{name}".'
    for name in file.choices:
        if not offered_in(file, name):
            yield ("choices", name), f'The shared choice "{name}" is offered in no scene.'
