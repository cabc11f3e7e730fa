"""What an outcome can read and write, for the searches that must know what matters.

Wording is left out: a text's `if` and its braces change nothing but what is said.
"""

from collections.abc import Iterator

from solo_arc.content.conditions import Condition, Fact, Formula
from solo_arc.content.language.templates import Template, sources
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Outcome


def trigger_record(name: str) -> str:
    """How a state records, among what is spent, that a trigger has been applied."""
    return f"trigger:/{name}"


def deciding_reads(scenario: Scenario) -> set[Fact]:
    """All that anything but wording looks at, by itself or through a variable that is worked out from it."""
    scenes, triggers = scenario.scenes.values(), scenario.file.triggers.values()
    outcomes = {id(each): each for scene in scenes for _, each in scene.outcomes()}
    outcomes |= {id(each): each for first in triggers for _, each in first.with_branches()}
    tests = {gate for scene in scenes for _, gate in scene.gates()} | {
        each.when for each in outcomes.values()
    }
    feeds: dict[Fact, list[Fact]] = {}
    for name, amount in (pair for each in outcomes.values() for pair in amounts_in(scenario, each)):
        feeds.setdefault(("variable", name), []).extend(amount.reads)
    found, todo = (
        set[Fact](),
        [fact for test in tests if test is not None for fact in scenario.condition(test).reads],
    )
    while todo:
        found.add(fact := todo.pop())
        todo += feeds.pop(fact, ())
    return found


def amounts_in(scenario: Scenario, outcome: Outcome) -> Iterator[tuple[str, Condition]]:
    """The expressions that its own keys work a variable out from, each with that variable."""
    for name, value in (*outcome.set.items(), *outcome.add.items()):
        if isinstance(value, Formula):
            yield name, scenario.condition(value)
        elif isinstance(value, Template):
            yield from ((name, scenario.expressions.compiled(each, True)) for each in sources(value.pieces))


def written_by(outcome: Outcome) -> Iterator[Fact]:
    """The facts that its own keys can change."""
    yield from (("variable", name) for name in (*outcome.set, *outcome.add))
    yield from (("item", name) for name in (*outcome.give, *outcome.take))
    yield from (("clue", name) for name in outcome.learn)
    yield from (("companion", name) for name in (*outcome.join, *outcome.leave))
    yield from (("stat", name) for name in outcome.grant)
    if outcome.harm or outcome.heal or outcome.own:
        yield "life", "sp"
