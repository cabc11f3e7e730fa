"""What the format allows, but an author is unlikely to mean."""

from collections.abc import Iterator
from contextlib import suppress

from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.content.conditions import BadCondition, Fact
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.file_model import Where
from solo_arc.rules.sheet import Sheet
from solo_arc.text import name_key, nearest

_MOST_SKILLS = 50


def _asked(scenario: Scenario) -> Iterator[tuple[Where, str, Fact]]:
    """The place and text of each condition, with each thing that it reads."""
    for name, scene in scenario.scenes.items():
        for where, source in (*scene.gates(), *scene.colourings()):
            with suppress(BadCondition):
                yield from ((("scenes", name, *where), source, f) for f in scenario.condition(source).reads)


def worded_truths(scenario: Scenario) -> Iterator[Finding]:
    """Other YAML readers take a bare `no` for false. Here it is text, and any text counts as true."""
    bare = {fact for _, source, fact in _asked(scenario) if not set("\"'“‘") & set(source)}
    for name, value in scenario.file.vars.items():
        if ("variable", name) in bare and str(value).lower() in ("no", "off"):
            message = (
                f'The variable "{name}" starts as the text "{value}", which counts as true. Write false.'
            )
            yield Finding.at(scenario.document, ("vars", name), Code.LIKELY_SLIP, message)


def misspelt_skills(scenario: Scenario, hero: Sheet) -> Iterator[Finding]:
    """A skill can have any name, so only one that is nearly another is suspect."""
    checks = (choice.check for scene in scenario.scenes.values() for choice in scene.choices.values())
    known = [name for skill in hero.skills for name in (skill.name, *skill.aliases)]
    known += (check.skill for check in checks if check and check.skill)
    keys = set(map(name_key, known))
    asked = [(where, name) for where, _, (what, name) in _asked(scenario) if what == "skill"]
    for where, name in [each for each in asked if name_key(each[1]) not in keys][:_MOST_SKILLS]:
        if close := nearest(name, known, 0.85):
            message = f'The hero lacks the skill "{name}", and nothing rolls it. Did you mean "{close}"?'
            yield Finding.at(scenario.document, where, Code.LIKELY_SLIP, message)
