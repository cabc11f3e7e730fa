"""What the format allows, but an author is unlikely to mean."""

from collections.abc import Iterator

from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.content.conditions import BadCondition, Condition
from solo_arc.content.scenario import file_index
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.file_model import Where
from solo_arc.rules.sheet import Sheet
from solo_arc.text import name_key, nearest

_MOST_SKILLS = 50


def conditions(scenario: Scenario) -> Iterator[tuple[Where, Condition | BadCondition]]:
    """The place of each condition in a scenario, with what compiling it gives."""
    found = [(where, source, False) for where, source in file_index.expressions(scenario.authored.file)]
    found += ((where, source, True) for where, source in scenario.authored.in_braces())
    for where, source, in_text in found:
        try:
            yield where, scenario.expressions.compiled(source, in_text)
        except BadCondition as bad:
            yield where, bad


def text_meant_as_false(scenario: Scenario) -> Iterator[Finding]:
    """Variables that start as a bare `no`, which other YAML readers take for false. Here it is text."""
    compiled = [each for _, each in conditions(scenario) if isinstance(each, Condition)]
    numbers = {("variable", name) for name, kind in scenario.variables.items() if kind == "number"}
    as_numbers = {name for each in compiled for name in each.thresholds}
    as_numbers |= {name for each in compiled for tie in each.ties if tie & numbers for _, name in tie}
    for name, value in scenario.file.vars.items():
        if name in as_numbers and str(value).lower() in ("no", "off"):
            text = f'The variable "{name}" starts as the text "{value}", which counts as true. Write false.'
            yield Finding.at(scenario.document, ("vars", name), Code.LIKELY_SLIP, text)


def misspelt_skills(scenario: Scenario, hero: Sheet) -> Iterator[Finding]:
    """Skills in conditions that are nearly the name of another. Any other name is allowed."""
    checks = (choice.check for scene in scenario.scenes.values() for choice in scene.choices.values())
    known = [name for skill in hero.skills for name in (skill.name, *skill.aliases)]
    known += (check.skill for check in checks if check and check.skill)
    keys = set(map(name_key, known))
    reads = ((where, fact) for where, each in conditions(scenario) for fact in each.reads)
    odd = [(where, name) for where, (what, name) in reads if what == "skill" and name_key(name) not in keys]
    for where, name in odd[:_MOST_SKILLS]:
        if close := nearest(name, known, 0.85):
            message = f'The hero lacks the skill "{name}", and nothing rolls it. Did you mean "{close}"?'
            yield Finding.at(scenario.document, where, Code.LIKELY_SLIP, message)
