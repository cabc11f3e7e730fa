"""A scenario's scenes and the ways between them, as written."""

from itertools import takewhile
from typing import Any, NamedTuple

from solo_arc.content.scenario.answers import AnswerChoice
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, Outcome
from solo_arc.file_model import Where

MOST_NAMED = 4
MOST_CALLERS = 20
"""That one scene's `return` is drawn to."""
ANY_SCENE = "(any scene)"


class MapNode(NamedTuple):
    id: str
    title: str
    ending: str | None
    fight: bool


class MapEdge(NamedTuple):
    """`ways` names each choice that leads here, with its result: "climb (failure)"."""

    source: str
    target: str
    ways: tuple[str, ...]

    @property
    def label(self) -> str:
        more = len(self.ways) - MOST_NAMED
        return ", ".join(self.ways if more <= 1 else (*self.ways[:MOST_NAMED], f"{more} more"))


class SceneMap(NamedTuple):
    title: str
    start: str
    places: list[MapNode]
    roads: list[MapEdge]

    def as_json(self) -> dict[str, Any]:
        scenes, links = ([each._asdict() for each in part] for part in (self.places, self.roads))
        return {"title": self.title, "start": self.start, "scenes": scenes, "links": links}


def _way(where: Where, outcome: Outcome) -> str:
    if where[0] == "on_enter":
        way, steps = "on entering", where[1:]
    else:
        way, *rest = map(str, where if where[0] == IMPROVISE else where[1:])
        steps = tuple(rest)
    result = " ".join(map(str, takewhile(lambda step: step not in ("cases", "random"), steps)))
    notes = [result.replace("_", " ")] * (result not in ("", "then"))
    notes += (
        ["by chance"] * ("random" in steps) + ["call"] * bool(outcome.call) + ["return"] * outcome.returns
    )
    return f"{way} ({', '.join(notes)})" if notes else way


def _callers(scenario: Scenario) -> dict[str, set[str]]:
    """For each scene, those that a `return` in it may come back to."""
    outcomes = {name: [each for _, each in scene.outcomes()] for name, scene in scenario.scenes.items()}
    found: dict[str, set[str]] = {}
    todo = [(each.call, name) for name in outcomes for each in outcomes[name] if each.call]
    for scene, caller in todo:
        if (
            scene != caller
            and caller not in found.setdefault(scene, set())
            and len(found[scene]) < MOST_CALLERS
        ):
            found[scene].add(caller)
            todo += ((each.goto, caller) for each in outcomes[scene] if each.goto)
    return found


def scene_map(scenario: Scenario) -> SceneMap:
    """Triggers lead from a place of their own, since they can come in any scene."""
    places, ways = [], dict[tuple[str, str], dict[str, None]]()
    callers = _callers(scenario)
    for name, scene in scenario.scenes.items():
        places.append(MapNode(name, scene.title, scene.ending, any(c.fight for c in scene.choices.values())))
        for where, outcome in scene.outcomes():
            if where[0] == "choices" and isinstance(scene.choices[str(where[1])], AnswerChoice):
                continue
            for target in (
                sorted(callers.get(name, ())) if outcome.returns else filter(None, [outcome.target])
            ):
                ways.setdefault((name, target), {})[_way(where, outcome)] = None
    for name, trigger in scenario.file.triggers.items():
        for where, outcome in trigger.with_branches(("triggers", name)):
            if outcome.target:
                ways.setdefault((ANY_SCENE, outcome.target), {})[_way(where, outcome)] = None
    places += [MapNode(ANY_SCENE, "", None, False)] * any(source == ANY_SCENE for source, _ in ways)
    roads = [MapEdge(*ends, tuple(names)) for ends, names in ways.items()]
    return SceneMap(scenario.title, scenario.file.start, places, roads)
