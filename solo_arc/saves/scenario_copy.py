"""A save's own copy of a scenario: all that is needed to play it with none of its files."""

from pathlib import Path

from solo_arc.content.scenario.loading import bundled_scenarios, stored_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.records import dumps, loads

ScenarioCopy = dict[str, str]
"""Each part as JSON, under the key that it has in a save's `meta`."""


def copy_of(scenario: Scenario) -> ScenarioCopy:
    """Two scenarios with equal copies play alike."""
    parts: dict[str, object] = {
        "file": Path(scenario.document.file).name,
        "scenario": scenario.document.text,
        "setting": scenario.setting,
        "hero": scenario.hero,
    }
    if included := scenario.document.parts:
        parts["included"] = {name: part.text for name, part in included.items()}
    return {key: dumps(part) for key, part in parts.items()}


def restored(copy: ScenarioCopy) -> Scenario:
    """The scenario that was copied."""
    if copy["setting"] != "null":
        import solo_arc.content.settings.schema  # noqa: F401  (To know its tag.)
    text, name, setting, hero = (loads(copy[key]) for key in ("scenario", "file", "setting", "hero"))
    return stored_scenario(text, name, setting, hero, loads(copy.get("included", "{}")))


def source_of(scenario: Scenario) -> str:
    """Where its file is, or nothing for one that has no file of the author's own."""
    path = Path(scenario.document.file)
    return "" if scenario.open_ended or path in bundled_scenarios().values() else str(path.absolute())
