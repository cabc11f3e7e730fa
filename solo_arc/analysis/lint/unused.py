"""What can be seen without a search: things that nothing uses, and a cast outside the tiers."""

import re
from collections.abc import Collection, Iterator

from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.content.conditions import BadCondition
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.text import nearest


def _read(scenario: Scenario) -> set[tuple[str, str]]:
    """What conditions look at. One that cannot be read is taken to look at every name like a word in it."""
    found: set[tuple[str, str]] = set()
    for scene in scenario.scenes.values():
        for _, source in (*scene.gates(), *scene.colourings()):
            try:
                found.update(scenario.condition(source).reads)
            except BadCondition:
                words = re.findall(r"\w+", source) + re.findall(r"[\w-]+", source)
                found.update((what, word) for word in words for what in ("item", "variable"))
    return found


def _left_over(defined: Collection[str], used: set[str], known: Collection[str]) -> list[str]:
    """One that an unknown name was probably meant for is not counted."""
    spare = [name for name in defined if name not in used]
    meant = {nearest(name, spare, 0.75) for name in sorted(used.difference(known))[:50]}
    return [name for name in spare if name not in meant]


def unused(scenario: Scenario) -> Iterator[Finding]:
    file, document, read = scenario.file, scenario.document, _read(scenario)
    outcomes = [outcome for scene in file.scenes.values() for _, outcome in scene.outcomes()]
    sheets = [*file.cast.values(), *filter(None, [scenario.hero])]
    items = {name for what, name in read if what == "item"}
    items.update(*(sheet.items for sheet in sheets), *((*each.give, *each.take) for each in outcomes))
    for name in _left_over(file.items, items, scenario.items):
        message = f'The item "{name}" is never carried, given, taken or asked about.'
        yield Finding.at(document, ("items", name), Code.UNUSED_ITEM, message)
    variables = {name for what, name in read if what == "variable"} | file.show.keys()
    changed = {name for outcome in outcomes for name in (*outcome.set, *outcome.add)}
    for name in _left_over(file.vars, variables, file.vars):
        what = (
            "is changed, but no condition reads it and it is not shown"
            if name in changed
            else "is never used"
        )
        yield Finding.at(document, ("vars", name), Code.UNUSED_VARIABLE, f'The variable "{name}" {what}.')


def outside_tiers(scenario: Scenario) -> Iterator[Finding]:
    sheet_rules = scenario.rules.sheet_rules
    for name, character in scenario.file.cast.items():
        if why := sheet_rules.cast_warning(sheet_rules.read(character.model_copy(update={"items": ()}), {})):
            yield Finding.at(
                scenario.document, ("cast", name, "sp"), Code.OUTSIDE_TIERS, f'For "{name}", {why}'
            )
