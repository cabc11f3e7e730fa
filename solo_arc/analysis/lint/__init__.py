"""Lint: what is wrong with a scenario, from its names and from a search of its states."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solo_arc.content.scenario.scenario import Scenario

BUDGET, BUDGET_A_SCENE = 200_000, 1000


def usual_budget(scenario: "Scenario") -> int:
    """About how many states may be searched."""
    return BUDGET + BUDGET_A_SCENE * len(scenario.scenes)
