"""What an outcome, a choice or a trigger can read and write, for the searches that must know what matters.

Wording is left out: a text's `if` and its braces change nothing but what is said.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solo_arc.content.conditions import Condition, Fact, Formula
from solo_arc.content.language.functions import visit_counter
from solo_arc.content.language.templates import Template, sources
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Choice, Outcome


class Footprint(NamedTuple):
    """All that may be read or written, in any branch, short of the scenes that are entered.

    `tests` are the conditions that pick a branch. `amounts` are the expressions that a variable is set to or
    raised by, each with that variable. `reads` is all that those look at. `writes` has variables, items,
    clues, companions, stats, ("life", "sp") and ("spent", record). `targets` are the scenes gone to or
    called, and `calls` those called. It `rolls` if it has a `random` or dice.
    """

    tests: tuple[Condition, ...]
    amounts: tuple[tuple[str, Condition], ...]
    reads: frozenset[Fact]
    writes: frozenset[Fact]
    targets: frozenset[str]
    calls: frozenset[str]
    returns: bool
    rolls: bool


def trigger_record(name: str) -> str:
    """How a state records, among what is spent, that a trigger has been applied."""
    return f"trigger:/{name}"


def footprint(scenario: Scenario, outcome: Outcome) -> Footprint:
    """Its own `if` is counted too. Raises BadCondition in a faulty scenario."""
    return _of(scenario, [each for _, each in outcome.with_branches()])


def choice_footprint(scenario: Scenario, scene: str, name: str, choice: Choice) -> Footprint:
    """With its `if` and its `once`, but not what its roll or fight depends on."""
    found = _of(scenario, [each for _, each in choice.outcomes()], [choice.when])
    made = [choice.spent_as(scene, name)] * choice.once
    made += [choice.spent_by_giving] if isinstance(choice, ReactionChoice) and choice.spent_by_giving else []
    return found._replace(
        reads=found.reads | {("spent", record) for record in choice.barred_by(scene, name)},
        writes=found.writes | {("spent", record) for record in made},
    )


def trigger_footprint(scenario: Scenario, name: str) -> Footprint:
    found, spent = footprint(scenario, scenario.file.triggers[name]), {("spent", trigger_record(name))}
    return found._replace(reads=found.reads | spent, writes=found.writes | spent)


def entry_footprint(scenario: Scenario, scene: str) -> Footprint:
    """Entering a scene: its count of visits, if that is kept, and its `on_enter`."""
    first = scenario.scenes[scene].on_enter
    found = footprint(scenario, first) if first else _of(scenario, [])
    counted = {("variable", name) for name in [visit_counter(scene)] if name in scenario.file.vars}
    return found._replace(writes=found.writes | counted)


def deciding_reads(scenario: Scenario) -> set[Fact]:
    """All that anything but wording looks at, by itself or through a variable that is worked out from it."""
    scenes = scenario.scenes.values()
    outcomes = {id(each): each for scene in scenes for _, each in scene.outcomes()}
    outcomes |= {
        id(each): each for first in scenario.file.triggers.values() for _, each in first.with_branches()
    }
    whole = _of(scenario, list(outcomes.values()), {gate for scene in scenes for _, gate in scene.gates()})
    feeds: dict[Fact, list[Fact]] = {}
    for name, amount in whole.amounts:
        feeds.setdefault(("variable", name), []).extend(amount.reads)
    found, todo = set[Fact](), [fact for test in whole.tests for fact in test.reads]
    while todo:
        found.add(fact := todo.pop())
        todo += feeds.pop(fact, ())
    return found


def _of(scenario: Scenario, outcomes: list[Outcome], gates: Iterable[str | None] = ()) -> Footprint:
    whens = dict.fromkeys([*gates, *(each.when for each in outcomes)])
    tests = tuple(scenario.condition(when) for when in whens if when is not None)
    amounts = tuple(pair for each in outcomes for pair in amounts_in(scenario, each))
    return Footprint(
        tests,
        amounts,
        frozenset(fact for each in (*tests, *(amount for _, amount in amounts)) for fact in each.reads),
        frozenset(fact for each in outcomes for fact in written_by(each)),
        frozenset(each.target for each in outcomes if each.target),
        frozenset(each.call for each in outcomes if each.call),
        any(each.returns for each in outcomes),
        any(each.random for each in outcomes) or any(amount.dice for _, amount in amounts),
    )


def amounts_in(scenario: Scenario, outcome: Outcome) -> Iterator[tuple[str, Condition]]:
    for name, value in (*outcome.set.items(), *outcome.add.items()):
        if isinstance(value, Formula):
            yield name, scenario.condition(value)
        elif isinstance(value, Template):
            yield from ((name, scenario.expressions.compiled(each, True)) for each in sources(value.pieces))


def written_by(outcome: Outcome) -> Iterator[Fact]:
    yield from (("variable", name) for name in (*outcome.set, *outcome.add))
    yield from (("item", name) for name in (*outcome.give, *outcome.take))
    yield from (("clue", name) for name in outcome.learn)
    yield from (("companion", name) for name in (*outcome.join, *outcome.leave))
    yield from (("stat", name) for name in outcome.grant)
    if outcome.harm or outcome.heal or outcome.own:
        yield "life", "sp"
