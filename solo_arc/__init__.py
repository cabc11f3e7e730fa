"""solo-arc: the rules decide, and a model only narrates.

The names in `__all__` are the public API. Every module under this package is internal, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solo_arc.analysis.results import Simulation, Solution
    from solo_arc.analysis.simulation.simulate import simulate
    from solo_arc.analysis.solver.solve import solve
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.content.scenario.open_ended import open_scenario
    from solo_arc.content.scenario.scenario import Scenario
    from solo_arc.errors import ContentError, SaveError, SoloArcError
    from solo_arc.narration.narrator import Narrator
    from solo_arc.narration.passage import Passage
    from solo_arc.session.python_api import Campaign
    from solo_arc.session.reply import Reply

__all__ = [
    "Campaign",
    "ContentError",
    "Narrator",
    "Passage",
    "Reply",
    "SaveError",
    "Scenario",
    "Simulation",
    "SoloArcError",
    "Solution",
    "load_scenario",
    "open_scenario",
    "simulate",
    "solve",
]

# Each name is imported when it is first used, so that the command line starts quickly.
_HOMES = {
    "Campaign": "session.python_api",
    "ContentError": "errors",
    "Narrator": "narration.narrator",
    "Passage": "narration.passage",
    "Reply": "session.reply",
    "SaveError": "errors",
    "Scenario": "content.scenario.scenario",
    "Simulation": "analysis.results",
    "SoloArcError": "errors",
    "Solution": "analysis.results",
    "load_scenario": "content.scenario.loading",
    "open_scenario": "content.scenario.open_ended",
    "simulate": "analysis.simulation.simulate",
    "solve": "analysis.solver.solve",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
