"""Which unlisted moves can bear on how a game ends. The rest only change what is said, and are not searched.

Leaving them out changes no ending's chance, for best play or random play, and each would double the states.
"""

from collections.abc import Callable, Iterator

from solo_arc.content.conditions import BadCondition, Fact
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import Choice, Outcome, Scene


def always_decides(scenario: Scenario, choice: Choice) -> bool:
    """Whether it is listed, or does something that counts even if no condition asks about it."""
    if not (choice.unlisted and (then := choice.then)):
        return True
    items = (scenario.items.get(name) for name in (*then.give, *then.take))
    useful = any(item and (item.own or item.armor or item.initiative or item.bonus) for item in items)
    return useful or any((then.goto, then.harm, then.heal, then.grant, then.own))


def written_by(outcome: Outcome) -> Iterator[Fact]:
    """The facts that an outcome can change, of those that only conditions look at."""
    yield from (("variable", name) for name in (*outcome.set, *outcome.add))
    yield from (("item", name) for name in (*outcome.give, *outcome.take))
    yield from (("clue", name) for name in outcome.learn)


def _read_by(scenario: Scenario, gate: str | None) -> tuple[Fact, ...]:
    try:
        return scenario.condition(gate).reads if gate else ()
    except BadCondition as bad:
        return bad.reads


def deciding_scenes(scenario: Scenario, also: Callable[[Choice], object] | None = None) -> dict[str, Scene]:
    """The scenes with only the moves that decide anything, those `also` wanted, and all that they need."""
    every = {(name, key): c for name, scene in scenario.scenes.items() for key, c in scene.choices.items()}
    idle = {move: c for move, c in every.items() if not (always_decides(scenario, c) or (also and also(c)))}
    goals = (scene.improvise for scene in scenario.scenes.values() if scene.improvise)
    read = {fact for goal in goals for fact in _read_by(scenario, goal.when)}
    writers: dict[Fact, list[tuple[str, str]]] = {}
    for move, choice in idle.items():
        for fact in (*written_by(choice.then or Outcome()), ("spent", choice.spent_as(*move))):
            writers.setdefault(fact, []).append(move)
    kept = [move for move in every if move not in idle]
    while kept or read:
        for move in kept:
            read.update(_read_by(scenario, every[move].when))
            read.update(("spent", record) for record in every[move].barred_by(*move))
        kept = [move for fact in read for move in writers.pop(fact, ()) if idle.pop(move, None)]
        read.clear()
    scenes = dict(scenario.scenes)
    for name in {name for name, _ in idle}:
        choices = {key: each for key, each in scenes[name].choices.items() if (name, key) not in idle}
        scenes[name] = scenes[name].model_copy(update={"choices": choices})
    return scenes
