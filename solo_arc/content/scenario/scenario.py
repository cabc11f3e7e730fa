"""A loaded scenario: the file, with its ruleset, setting, items and cast ready for play."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from solo_arc.content.conditions import Condition, Kind, StoryFacts, compile_condition
from solo_arc.content.scenario import reaction_index
from solo_arc.content.scenario.schema import IMPROVISE, Part, ScenarioFile, Scene
from solo_arc.content.yaml_document import Document
from solo_arc.dice.roller import SeededDice
from solo_arc.rules.registry import ruleset
from solo_arc.rules.schema import Character, Item
from solo_arc.rules.sheet import Sheet
from solo_arc.text import label_of, plain
from solo_arc.world.entries import Clue, Entry, Person, Place, Thing

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting

_PARAGRAPH = re.compile(r"\n\s*\n|(?<=[.!?…\"”’'])[ \t]*\n")


class Scenario:
    """An adventure, ready to be played, simulated or solved. `load_scenario` makes one.

    One that is `open_ended` has no scenes: the `generator` makes them, or else the player does.
    """

    open_ended = False
    generator = False

    def __init__(
        self, document: Document, file: ScenarioFile, setting: "Setting | None", hero: Character | None
    ) -> None:
        self.document = document
        self.file = file
        self.setting = setting
        self.hero = hero
        self.title = file.title
        self.scenes = reaction_index.with_moves(file)
        self.rules = ruleset(file.rules, setting, file, file.house_rules)
        lent = (
            {name: self.rules.sheet_rules.adapt(item) for name, item in setting.items.items()}
            if setting
            else {}
        )
        self.items: dict[str, Item] = {**lent, **(hero.gear if hero else {}), **file.items}
        self.cast_ids = dict.fromkeys([*file.cast, *(setting.adversaries if setting else ())])
        self.variables = _kinds(file)

        self._cast: dict[str, Sheet] = {}
        self._conditions: dict[str, Condition] = {}

    def cast(self, who: str) -> Sheet:
        """One of the cast, whole. A setting's adversary gets the same sheet every time."""
        if who not in self._cast:
            sheet_rules = self.rules.sheet_rules
            if who in self.file.cast or self.setting is None:
                self._cast[who] = sheet_rules.read(self.file.cast[who], self.items)
            else:
                concept = self.setting.adversaries[who]
                self._cast[who] = sheet_rules.build(concept, self.setting.items, SeededDice("cast", who))
        return self._cast[who]

    def entry(self, kind: type[Entry], name: str) -> Entry | None:
        """What the author wrote under this id: one of the cast, an item, a scene or a clue."""
        if kind is Person and (character := self.file.cast.get(name)):
            return Person(name, character.name, character.blurb)
        if kind is Thing and (item := self.items.get(name)):
            return Thing(name, item.name or label_of(name), item.text)
        if kind is Place and (scene := self.scenes.get(name)):
            return Place(name, scene.title or label_of(name))
        return Clue(name, self.file.clues[name]) if kind is Clue and name in self.file.clues else None

    def condition(self, source: str) -> Condition:
        if source not in self._conditions:
            self._conditions[source] = compile_condition(source, self.variables)
        return self._conditions[source]

    def holds(self, source: str | None, world: StoryFacts) -> bool:
        return source is None or bool(self.condition(source).test(world))

    def paragraphs(self, text: tuple[Part, ...], world: StoryFacts) -> list[str]:
        """The parts that apply, joined by spaces. A line break after a sentence starts a paragraph."""
        parts = (plain(part.text).rstrip() for part in text if self.holds(part.when, world))
        joined = "".join(f"\n{part}" if part.startswith("\n") else f" {part.lstrip()}" for part in parts)
        return [paragraph.strip() for paragraph in _PARAGRAPH.split(joined) if paragraph.strip()]


def all_choices(scenes: Mapping[str, Scene]) -> list[str]:
    """Each as "scene/choice"."""
    return [
        f"{name}/{way}"
        for name, scene in scenes.items()
        for way in (*scene.choices, *[IMPROVISE] * bool(scene.improvise))
    ]


def _kinds(file: ScenarioFile) -> dict[str, Kind]:
    """What each variable can hold, going by its first value and all that set it."""
    values = list(file.vars.items())
    outcomes = [outcome for scene in file.scenes.values() for _, outcome in scene.outcomes()]
    outcomes += (each.reaction for each in reaction_index.of_file(file))
    values += (pair for outcome in outcomes for pair in outcome.set.items() if pair[0] in file.vars)
    kinds: dict[str, Kind] = {}
    for name, value in values:
        kind: Kind = "text" if isinstance(value, str) else "number"
        kinds[name] = kind if kinds.get(name, kind) == kind else "either"
    return kinds
