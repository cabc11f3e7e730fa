"""A scenario with no script: only a setting and a ruleset. Its scenes are made as it is played."""

import json
from typing import TYPE_CHECKING

from solo_arc.content import characters
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import ScenarioFile
from solo_arc.content.yaml_document import Document
from solo_arc.dice.roller import SeededDice
from solo_arc.file_model import LONGEST_NAME
from solo_arc.rules.entry_points import DEFAULT
from solo_arc.rules.registry import ruleset
from solo_arc.rules.schema import Character
from solo_arc.text import capitalised, shorten

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting

CUE = "_"
"""A `goto` that starts with this is a cue for the generator. An author's ids start with a letter."""
BEGIN = "_begin"
GENERATOR = "generator"
"""The key by which a save's scenario is known to be open-ended."""


def open_scenario(setting_name: str | None, rules_name: str = DEFAULT, generator: bool = True) -> Scenario:
    """Open-ended play in a setting, or with none in no genre. With the `generator` off it is a journal."""
    from solo_arc.content.settings.loading import base_setting, load_setting

    setting = base_setting() if setting_name is None else load_setting(setting_name)
    title = f"{setting.title or 'Solo'} {'campaign' if generator else 'journal'}"
    keys = {
        "format": 1,
        "title": title[-LONGEST_NAME:],
        "rules": ruleset(rules_name).name,
        GENERATOR: generator,
    }
    scenario = reopened(Document(json.dumps(keys, ensure_ascii=False), "open-ended.yaml"), setting)
    scenario.hero = _native(scenario, setting)
    return scenario


def _native(scenario: Scenario, setting: "Setting") -> Character:
    """A ready-made hero at home in the setting, or else one made from its first template."""
    from solo_arc.content.settings.drawing import Sampler

    files, rules = characters.ready_made_files(), scenario.rules
    files = {name: files[name] for name in setting.heroes if name in files} | files
    for name, hero in characters.heroes(files):
        if hero.rules == rules.name and (name in setting.heroes or hero.setting == setting.name):
            return hero
    dice, template = SeededDice("native", setting.name, rules.name), next(iter(setting.templates.values()))
    name = shorten(capitalised(Sampler(setting, dice).new_name()), LONGEST_NAME) or template.name
    concept = template.model_copy(
        update={"name": name, "blurb": f"{template.name}. {template.blurb}".strip()}
    )
    return characters.as_character(rules.sheet_rules.build(concept, setting.items, dice), rules)


def reopened(document: Document, setting: "Setting | None", hero: Character | None = None) -> Scenario:
    keys = dict(document.data)
    generator = keys.pop(GENERATOR)
    file = ScenarioFile.model_validate({**keys, "start": BEGIN, "scenes": {}})
    scenario = Scenario(document, file, setting, None)
    # The native hero is only a default: what they carry is not lent to the world.
    scenario.hero = hero
    scenario.open_ended, scenario.generator = True, bool(generator)
    return scenario
