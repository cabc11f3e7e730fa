"""The shortest script to a scene or into a dead end, found among the scenario's real states."""

from collections.abc import Callable
from contextlib import closing
from functools import cached_property
from pathlib import Path

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.upkeep import Start
from solo_arc.errors import Refused
from solo_arc.narration.narrator import MockNarrator
from solo_arc.play.game import Game
from solo_arc.playtest.scripts.recording import recorded
from solo_arc.playtest.scripts.writing import scenario_reference
from solo_arc.playtest.states.exploring import COARSE, Edge, Exploration, explore, turns_of
from solo_arc.playtest.states.graph import Node
from solo_arc.rules.sheet import Sheet

SEED = 1
_FIRST_LOOK = 10_000
_REAL_STATES = 5
"""A real state is quicker to look into than one of the outline, so this many count as one."""

Arrives = Callable[[tuple[str, ...], Node], bool]
"""Whether a walk is over, given the scenes that it has just entered and the state that it is in."""


class Walks:
    """Scripts name the scenario as they would from `folder`."""

    def __init__(self, scenario: Scenario, hero: Sheet, budget: int, folder: Path) -> None:
        self.scenario = scenario
        self.hero = hero
        self.budget = _REAL_STATES * budget
        self.folder = folder

    @cached_property
    def found(self) -> Exploration:
        return explore(self.scenario, self.hero, 0, seed=SEED)

    def to_scene(self, name: str) -> str | None:
        return self.script(lambda entered, _: name in entered, f'The shortest way to "{name}".')

    def script(self, arrives: Arrives, comment: str) -> str | None:
        """None if no such walk is found among the listed options, within the budget."""
        found = self.found
        for way, start in zip(found.graph.opening.ways, found.starts, strict=True):
            if arrives(way.entered, start):
                return self._played(comment, start, [])
        budget = min(max(_FIRST_LOOK, found.work), self.budget)
        while True:
            complete = found.extend(COARSE, budget)
            route = found.route_until(lambda edge: arrives(edge.way.entered, edge.target))
            if route or complete or budget >= self.budget:
                return self._played(comment, route[0].source, route) if route else None
            budget = min(3 * budget, self.budget)

    def _played(self, comment: str, start: Node, route: list[Edge]) -> str | None:
        """The route is played for real, and given only if it leads where the graph says."""
        graph = self.found.graph
        faces = graph.opening.ways[self.found.starts.index(start)].faces
        game, _ = Game.begin(self.scenario, Start(self.hero), SEED, None, MockNarrator(), faces)
        with closing(game.save):
            try:
                for turn in turns_of(route):
                    game.play(turn.command, "", turn.faces)
            except Refused:
                return None
            if game.state.scene != graph.stage(route[-1].target if route else start).scene:
                return None
            reference = scenario_reference(Path(self.scenario.document.file), self.folder)
            return recorded(game.save, self.scenario, {"scenario": reference}, comment)
