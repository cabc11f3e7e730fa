"""Moves that can only help, such as asking for a clue that opens doors and shuts none."""

from solo_arc.analysis.state_space.deciding_moves import Deciding, always_counts
from solo_arc.content.conditions import Fact
from solo_arc.content.scenario.footprint import written_by
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.schema import Choice


def pure_gains(deciding: Deciding) -> set[int]:
    """The ids of the choices that only make true what can close nothing, so that best play may take them at
    once.
    """
    scenes, tests = deciding.scenes.values(), deciding.tests
    choices = [each for scene in scenes for each in scene.choices.values()]
    gains = {id(each): facts for each in choices if (facts := _gained(deciding, each))}
    outcomes = [each for scene in scenes for _, each in scene.outcomes()]
    outcomes += (each for trigger in deciding.triggers.values() for _, each in trigger.with_branches())
    feared = {fact for _, amount in deciding.amounts for fact in amount.reads}
    feared.update(fact for each in outcomes for test in deciding.tests_in(each) for fact in test.reads)
    feared.update(fact for each in deciding.triggers.values() if each.when for fact in tests[each.when].reads)
    goals = (scene.improvise.when for scene in scenes if scene.improvise)
    feared.update(fact for gate in goals if gate for fact in tests[gate].two_edged)
    for each in choices:
        closing = tests[each.when].two_edged if each.when else frozenset()
        # A move may be closed by what it gives, if it gives nothing else.
        feared.update(closing - gains[id(each)] if len(gains.get(id(each), ())) == 1 else closing)
    return (
        set() if deciding.triggers_lag else {key for key, facts in gains.items() if feared.isdisjoint(facts)}
    )


def _gained(deciding: Deciding, choice: Choice) -> frozenset[Fact]:
    then, first = choice.then, deciding.scenario.file.vars
    if not then or then.add or then.take or always_counts(deciding.scenario, then):
        return frozenset()
    raises = all(value is True and isinstance(first[name], bool) for name, value in then.set.items())
    branches = any(map(deciding.counts, then.cases or then.random))
    shuts_others = (
        isinstance(choice, ReactionChoice) and choice.gone and (then.give or choice.spent_by_giving)
    )
    if branches or shuts_others or not raises:
        return frozenset()
    return frozenset(deciding.facts.intersection(written_by(then)))
