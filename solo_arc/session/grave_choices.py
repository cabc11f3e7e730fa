"""Which choices are too grave to be taken on a guess at what the player's words meant."""

from solo_arc.content.scenario.schema import Choice, Outcome
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.outcomes import set_variable
from solo_arc.engine.reaction_status import foreseen
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position, Step


def _ruled_out(at: Position, outcome: Outcome) -> set[int]:
    """The identities of those of its `cases` that cannot hold once it has changed its counters."""
    if not (outcome.cases and outcome.add) or outcome.set.keys() & outcome.add.keys():
        return set()
    after = Step(at.scenario, at.state, SeededDice(0), quiet=True)
    for name, written in outcome.add.items():
        if (amount := foreseen(after, written)) is None:
            return set()
        set_variable(after, name, int(after.state.vars[name]) + int(amount))
    on_counters = (
        each
        for each in outcome.cases
        if each.when and all(name in outcome.add for _, name in at.scenario.condition(each.when).reads)
    )
    return {
        id(part) for each in on_counters if not after.holds(each.when) for _, part in each.with_branches()
    }


def _may_end(at: Position, choice: Choice, actor: str) -> bool:
    scenes, todo = at.scenario.scenes, [outcome for _, outcome in choice.outcomes()]
    seen, barred = set[str](), set[int]()
    for outcome in (each for each in todo if id(each) not in barred):
        if outcome.harm >= at.sheet(actor).life and not at.state.standing[1:]:
            return True
        barred |= _ruled_out(at, outcome)
        if outcome.target and outcome.target in scenes and outcome.target not in seen:
            seen.add(outcome.target)
            first = scenes[outcome.target].on_enter
            todo += (each for _, each in first.with_branches()) if first else ()
    return any(scenes[name].ending for name in seen)


def is_grave(at: Position, way: Command) -> bool:
    """Whether it is a choice that starts a fight, or may end the story.

    Answers that show the same stakes are grave together, or the warning would tell which is wrong.
    """
    if not isinstance(way, Choose):
        return False
    choice = at.scene.choices[way.option]
    is_answer = bool(choice.then and choice.stakes)
    alike = [each for each in at.scene.choices.values() if is_answer and each.stakes == choice.stakes]
    return bool(choice.fight) or any(_may_end(at, each, way.actor) for each in alike or [choice])
