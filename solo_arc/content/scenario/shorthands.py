"""Writing out `else`, pools and shared choices, so that the engine and the solver need not know of them.

Afterwards an outcome has no `else`, and has an `if` only as a branch, a reaction or a trigger.
"""

from typing import Any

from solo_arc.content.conditions import Derived
from solo_arc.content.scenario.outcome_schema import Chance, Outcome, Reaction, Trigger
from solo_arc.content.scenario.rewriting import rewritten
from solo_arc.content.scenario.schema import Choice, PoolEntry, ScenarioFile, Scene, ScenePool
from solo_arc.file_model import Where


def written_out(file: ScenarioFile) -> ScenarioFile:
    drawn: dict[tuple[str, str], tuple[Outcome, ...]] = {}

    def change(value: Any, where: Where) -> Any:
        if not isinstance(value, Outcome):
            return value
        if value.target in file.pools and value.target not in file.scenes:
            key = (value.target, "goto" if value.goto else "call")
            drawn[key] = drawn.get(key) or _draw(file.pools[value.target], key[1])
            value = value.model_copy(update={key[1]: None, "cases": drawn[key]})
        if any(each.otherwise for each in value.cases):
            value = value.model_copy(
                update={"cases": tuple(c for each in value.cases for c in _as_cases(each))}
            )
        is_branch = isinstance(where[-1], int) and where[-2] in ("cases", "random")
        if is_branch or isinstance(value, Trigger):
            return value
        if isinstance(value, Reaction):
            if not value.otherwise:
                return value
            return Reaction.model_construct(cases=_as_cases(value), once=value.once, also=value.also)
        return value if value.when is None else Outcome.model_construct(cases=_as_cases(value))

    return _with_shared_choices(rewritten(file, change, passed_over={"text", "also", "check"}))


def _as_cases(outcome: Outcome) -> tuple[Outcome, ...]:
    """The outcome without its `else`, and then that."""
    if not outcome.otherwise:
        return (outcome,)
    if outcome.when is None:
        return (outcome.otherwise,)
    return outcome.model_copy(update={"otherwise": None}), outcome.otherwise


def _draw(pool: ScenePool, way: str) -> tuple[Outcome, ...]:
    """Cases: an unseen scene that fits; or else any that fits and may come again; or else the `else`."""

    def unseen(entry: PoolEntry) -> str:
        never = f"visits(“{entry.scene}”) == 0"
        return never if entry.when is None else f"{never} and ({entry.when})"

    def case(fits: list[tuple[PoolEntry, str | None]]) -> Outcome:
        chances = tuple(
            Chance(weight=entry.weight).model_copy(update={"when": when and Derived(when), way: entry.scene})
            for entry, when in fits
        )
        whens = [when for _, when in fits]
        any_fits = Derived(" or ".join(f"({when})" for when in whens)) if all(whens) else None
        return Outcome.model_construct(when=any_fits, random=chances)

    entries = [each for each in pool.scenes if each.weight]
    tiers = (
        [(each, unseen(each)) for each in entries],
        [(each, each.when) for each in entries if not each.once],
    )
    last = [Outcome().model_copy(update={way: pool.otherwise})] * bool(pool.otherwise)
    return (*(case([*tier]) for tier in tiers if tier), *last)


def offered_in(file: ScenarioFile, name: str) -> list[str]:
    """The scenes in which a shared choice is offered. A scene's own choice of that id takes its place."""
    choice = file.choices[name]
    left_out = set(choice.not_in)
    return [
        each
        for each in dict.fromkeys(choice.among or file.scenes)
        if (scene := file.scenes.get(each))
        and not (scene.ending or each in left_out or name in scene.choices)
    ]


def _with_shared_choices(file: ScenarioFile) -> ScenarioFile:
    added: dict[str, dict[str, Choice]] = {}
    for name, choice in file.choices.items():
        for scene in offered_in(file, name):
            added.setdefault(scene, {})[name] = choice
    if not added:
        return file
    scenes: dict[str, Scene] = {
        name: file.scenes[name].model_copy(update={"choices": file.scenes[name].choices | more})
        for name, more in added.items()
    }
    return file.model_copy(update={"scenes": file.scenes | scenes})
