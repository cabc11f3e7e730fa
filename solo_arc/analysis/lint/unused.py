"""Lint findings for unused items and variables, and for characters whose stats fit no power tier."""

import re
from collections.abc import Collection, Iterator
from itertools import product

from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.analysis.lint.likely_mistakes import conditions
from solo_arc.content.conditions import BadCondition, Fact
from solo_arc.content.scenario import file_index, reaction_index
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.text import nearest


def _left_over(defined: Collection[str], used: set[str], known: Collection[str]) -> list[str]:
    """One that an unknown name was probably meant for is not counted."""
    spare = [name for name in defined if name not in used]
    meant = {nearest(name, spare, 0.75) for name in sorted(used.difference(known))[:50]}
    return [name for name in spare if name not in meant]


def unused(scenario: Scenario) -> Iterator[Finding]:
    """Items and variables that nothing uses. A faulty condition uses every one that is named in it."""
    file, document, read = scenario.authored.file, scenario.document, set[Fact]()
    for _, found in conditions(scenario):
        read.update(found.reads)
        if isinstance(found, BadCondition):
            read.update(product(("item", "variable"), found.words))
    for name in file.conditions:
        # One that is never used has a finding of its own.
        read.update(product(["variable"], re.findall(r"[\w-]+", file.conditions[name] or "")))
    outcomes = [outcome for _, outcome in file_index.outcomes(file)]
    responses = reaction_index.of_file(file)
    read.update(("item", each.subject) for each in responses if each.verb in ("show", "use") and each.subject)
    sheets = [*file.cast.values(), *filter(None, [scenario.hero])]
    items = {name for what, name in read if what == "item"}
    items.update(*(sheet.items for sheet in sheets), *((*each.give, *each.take) for each in outcomes))
    for name in _left_over(file.items, items, scenario.items):
        message = f'The item "{name}" is never carried, given, taken or asked about.'
        yield Finding.at(document, ("items", name), Code.UNUSED_ITEM, message)
    variables = {name for what, name in read if what == "variable"} | file.show.keys()
    changed = {name for outcome in outcomes for name in (*outcome.set, *outcome.add)}
    for name in _left_over(file.vars, variables, file.vars):
        unread = "is changed, but no condition reads it and it is not shown"
        what = unread if name in changed else "is never used"
        yield Finding.at(document, ("vars", name), Code.UNUSED_VARIABLE, f'The variable "{name}" {what}.')


def outside_tiers(scenario: Scenario) -> Iterator[Finding]:
    sheet_rules = scenario.rules.sheet_rules
    for name, character in scenario.file.cast.items():
        if why := sheet_rules.cast_warning(sheet_rules.read(character.model_copy(update={"items": ()}), {})):
            message = f'For "{name}", {why}'
            yield Finding.at(scenario.document, ("cast", name, "sp"), Code.OUTSIDE_TIERS, message)
