"""A loaded scenario: the file, with its ruleset, setting, items and cast ready for play."""

import re
from collections.abc import Iterator, Mapping
from copy import copy
from typing import TYPE_CHECKING

from solo_arc.content.conditions import Condition, Expressions, StoryFacts
from solo_arc.content.language.telling import Sources, Telling
from solo_arc.content.scenario import file_index, reaction_index
from solo_arc.content.scenario.compiling import Authored, named_conditions
from solo_arc.content.scenario.schema import IMPROVISE, Part, ScenarioFile, Scene
from solo_arc.content.yaml_document import Document
from solo_arc.dice.roller import SeededDice
from solo_arc.rules.registry import ruleset
from solo_arc.rules.schema import Character, Item
from solo_arc.rules.sheet import Sheet
from solo_arc.text import label_of, plain
from solo_arc.world.entries import Clue, Entry, Person, Place, Thing

if TYPE_CHECKING:
    from solo_arc.content.scenario.episode import Episode
    from solo_arc.content.settings.schema import Setting

_PARAGRAPH = re.compile(r"\n\s*\n|(?<=[.!?…\"”’'])[ \t]*\n")


class Scenario:
    """An adventure, ready to be played, simulated or solved. `load_scenario` makes one.

    One that is `open_ended` has no scenes: the `generator` makes them, or else the player does. Each
    `episode` that the generator writes is a scenario too, and has the first as its `campaign`.
    Its `file` has every shorthand written out, and `authored` is that file as its author shaped it.
    `joiners` are those of the cast who can become companions.
    """

    open_ended = False
    generator = False
    campaign: "Scenario | None" = None
    episode: "Episode | None" = None

    def __init__(
        self,
        document: Document,
        file: ScenarioFile,
        setting: "Setting | None",
        hero: Character | None,
        authored: Authored | None = None,
    ) -> None:
        self.authored = authored or Authored(file)
        self.document = document
        self.file = file
        self.setting = setting
        self.hero = hero
        self.title = file.title
        self.joiners = file_index.joiners(file)
        self.scenes = reaction_index.with_moves(file, self.joiners)
        self.rules = ruleset(file.rules, setting, file, file.house_rules)
        lent = (
            {name: self.rules.sheet_rules.adapt(item) for name, item in setting.items.items()}
            if setting
            else {}
        )
        self.items: dict[str, Item] = {**lent, **(hero.gear if hero else {}), **file.items}
        self.cast_ids = dict.fromkeys([*file.cast, *(setting.adversaries if setting else ())])
        self.variables = file_index.kinds(file)
        self.expressions = Expressions(self.variables, named_conditions(file), file.format)
        self.sources = Sources(self.expressions, file.cast, setting)
        self.episodes: dict[str, Scenario] = {}
        self._cast: dict[str, Sheet] = {}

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

    def with_cast(self, who: str, sheet: Sheet) -> "Scenario":
        """The same scenario, but for the sheet of one of the cast."""
        twin = copy(self)
        twin._cast = self._cast | {who: sheet}
        return twin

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
        """A condition, or the Formula of a `set` or an `add`, compiled."""
        return self.expressions.compiled(source)

    def holds(self, source: str | None, world: StoryFacts) -> bool:
        return source is None or bool(self.condition(source).test(world))

    def paragraphs(
        self, text: tuple[Part, ...], world: StoryFacts, telling: Telling | None = None
    ) -> list[str]:
        """The parts that apply, joined by spaces. A line break after a sentence starts a paragraph.

        Without a `telling`, words that vary are as they were last told.
        """
        telling = telling or Telling(self.sources, world, getattr(world, "told", {}), -1)
        parts = filter(None, (plain(telling.words(each)).rstrip() for each in self._applying(text, world)))
        joined = "".join(f"\n{part}" if part.startswith("\n") else f" {part.lstrip()}" for part in parts)
        return [paragraph.strip() for paragraph in _PARAGRAPH.split(joined) if paragraph.strip()]

    def _applying(self, text: tuple[Part, ...], world: StoryFacts) -> Iterator[str]:
        any_held = False
        for part in text:
            bare_else = part.when is None and part.otherwise is not None
            if not bare_else and (held := self.holds(part.when, world)):
                yield part.text
                any_held = held and part.when is not None
            elif part.otherwise is not None and not (bare_else and any_held):
                yield part.otherwise
                any_held = True


def all_choices(scenes: Mapping[str, Scene]) -> list[str]:
    """Each as "scene/choice"."""
    return [
        f"{name}/{way}"
        for name, scene in scenes.items()
        for way in (*scene.choices, *[IMPROVISE] * bool(scene.improvise))
    ]
