"""Which scenes and choices the scripts touched, and which they never did."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solo_arc.content.scenario.scenario import Scenario, all_choices
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.engine.events import Entered
from solo_arc.engine.scene_actions import Choose, Improvised
from solo_arc.saves.store import Turn


@dataclass(slots=True)
class Touched:
    """Choices are named "scene/choice"."""

    scenes: set[str] = field(default_factory=set)
    choices: set[str] = field(default_factory=set)

    def add(self, scene: str, turn: Turn) -> None:
        self.scenes.update(event.scene for event in turn.events if isinstance(event, Entered))
        if isinstance(turn.command, Choose | Improvised):
            self.choices.add(
                f"{scene}/{turn.command.option if isinstance(turn.command, Choose) else IMPROVISE}"
            )


class Coverage(NamedTuple):
    """`scenes` and `choices` count all that the scenario has."""

    scenario: str
    scenes: int
    choices: int
    untouched_scenes: list[str]
    untouched_choices: list[str]


def coverage(scenario: Scenario, runs: list[Touched]) -> Coverage:
    choices: dict[str, list[str]] = {}
    for name in all_choices(scenario.scenes):
        # A person's reaction is one choice, in however many scenes they are met.
        scene, _, key = name.partition("/")
        choice = scenario.scenes[scene].choices.get(key)
        choices.setdefault(choice.spent_as(scene, key) if choice else name, []).append(name)
    return Coverage(
        scenario.title,
        len(scenario.scenes),
        len(choices),
        [name for name in scenario.scenes if not any(name in run.scenes for run in runs)],
        [names[0] for names in choices.values() if all(run.choices.isdisjoint(names) for run in runs)],
    )
