"""A scenario's scenes and the ways between them, as written."""

from typing import Any, NamedTuple

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.file_model import Where

MOST_NAMED = 4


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


def _way(where: Where) -> str:
    if where[0] == "on_enter":
        return "on entering"
    choice, *result = where if where[0] == IMPROVISE else where[1:]
    return str(choice) if result == ["then"] else f"{choice} ({' '.join(map(str, result)).replace('_', ' ')})"


def scene_map(scenario: Scenario) -> SceneMap:
    places, ways = [], dict[tuple[str, str], list[str]]()
    for name, scene in scenario.scenes.items():
        places.append(MapNode(name, scene.title, scene.ending, any(c.fight for c in scene.choices.values())))
        for where, outcome in scene.outcomes():
            if outcome.goto:
                ways.setdefault((name, outcome.goto), []).append(_way(where))
    roads = [MapEdge(*ends, tuple(names)) for ends, names in ways.items()]
    return SceneMap(scenario.title, scenario.file.start, places, roads)
