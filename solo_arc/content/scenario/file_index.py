"""Everything of one kind that a scenario file holds, each with its place: outcomes and expressions."""

import re
from collections.abc import Iterator

from solo_arc.content.conditions import Formula, Kind, Value
from solo_arc.content.scenario import reaction_index
from solo_arc.content.scenario.schema import Outcome, Part, ScenarioFile, SharedChoice
from solo_arc.file_model import Where


def outcomes(file: ScenarioFile) -> Iterator[tuple[Where, Outcome]]:
    """Those of its scenes, shared choices, reactions and triggers, with all their branches, each once."""
    for name, scene in file.scenes.items():
        for where, outcome in scene.outcomes():
            if where[0] != "choices" or not isinstance(scene.choices[str(where[1])], SharedChoice):
                yield ("scenes", name, *where), outcome
    for name, choice in file.choices.items():
        yield from ((("choices", name, *where), outcome) for where, outcome in choice.outcomes())
    for each in reaction_index.of_file(file):
        yield from each.reaction.with_branches(each.where)
    for name, trigger in file.triggers.items():
        yield from trigger.with_branches(("triggers", name))


def joiners(file: ScenarioFile) -> tuple[str, ...]:
    """Those of the cast whom some outcome makes a companion."""
    joined = {who for _, outcome in outcomes(file) for who in outcome.join} if file.format > 1 else ()
    return tuple(who for who in file.cast if who in joined)


def expressions(file: ScenarioFile) -> Iterator[tuple[Where, str]]:
    """Every condition, and every Formula of a `set` or an `add`. What stands between braces is not here."""
    texts: list[tuple[Where, tuple[Part, ...]]] = []
    for name, scene in file.scenes.items():
        yield from ((("scenes", name, *where), each) for where, each in scene.gates())
        texts.append((("scenes", name, "text"), scene.text))
        for held, prop in ((held, thing.prop) for held, thing in scene.things.items() if thing.prop):
            where: Where = ("scenes", name, "things", held, "prop")
            texts += [((*where, "success"), prop.success), ((*where, "failure"), prop.failure)]
    for name, choice in file.choices.items():
        if choice.when is not None:
            yield ("choices", name, "if"), choice.when
    yield from ((("cast", who, "if"), each.when) for who, each in file.cast.items() if each.when is not None)
    for name, clock in file.clocks.items():
        yield from (
            (("clocks", name, key), each)
            for key, each in (("value", clock.value), ("if", clock.when))
            if each
        )
    for name, pool in file.pools.items():
        yield from ((("pools", name, "scenes", n, "if"), e.when) for n, e in enumerate(pool.scenes) if e.when)
    for where, outcome in outcomes(file):
        texts.append(((*where, "text"), outcome.text))
        if outcome.when is not None:
            yield (*where, "if"), outcome.when
        for key, values in (("set", outcome.set), ("add", outcome.add)):
            yield from (((*where, key, n), each) for n, each in values.items() if isinstance(each, Formula))
    for where, parts in texts:
        yield from (((*where, n, "if"), part.when) for n, part in enumerate(parts) if part.when is not None)


def sets_a_formula(file: ScenarioFile, name: str, value: Value) -> bool:
    """Whether what a `set` gives a variable is to be worked out, and is not text to be stored.

    It is for a number. A variable that starts as true or false may also be given plain words.
    """
    first = file.vars.get(name, "")
    if file.format < 2 or not isinstance(value, str) or isinstance(first, str):
        return False
    if not isinstance(first, bool) or re.search(r"[<>=]|\w\(", value):
        return True
    return any(word in file.vars or word in file.conditions for word in re.findall(r"[\w-]+", value))


def kinds(file: ScenarioFile) -> dict[str, Kind]:
    """What each variable can hold, going by its first value and all that set it."""
    values = list(file.vars.items())
    for _, outcome in outcomes(file):
        values += (
            pair for pair in outcome.set.items() if pair[0] in file.vars and not sets_a_formula(file, *pair)
        )
    found: dict[str, Kind] = {}
    for name, value in values:
        kind: Kind = "text" if isinstance(value, str) else "number"
        found[name] = kind if found.get(name, kind) == kind else "either"
    return found
