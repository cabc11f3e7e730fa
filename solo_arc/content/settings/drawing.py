"""Drawing from a setting's tables with hidden dice, without repeats, and in keeping with the story."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from solo_arc.content.settings.schema import Setting
from solo_arc.content.settings.text_templates import DEEPEST, LONGEST, SLOTS, fill, split_row
from solo_arc.dice.roller import Dice
from solo_arc.errors import SoloArcError
from solo_arc.text import name_key, unknown

_TRIES_FOR_A_NEW_NAME = 8


@dataclass(frozen=True, slots=True)
class StorySoFar:
    """What the campaign has so far, by name. Its people, places and threads come back in new ideas."""

    people: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    threads: tuple[str, ...] = ()
    antagonist: str = ""
    ally: str = ""
    place: str = ""
    goal: str = ""
    threat: str = ""
    unmet: tuple[str, ...] = ()
    """Names that are taken, but secret."""


class Sampler:
    """Draws rows and entries from a setting at random, depending only on what it is given.

    `recent` is what earlier runs had in `drawn`, oldest first. Nothing comes again until its table is used
    up, and then only from the half that was seen longest ago.
    """

    def __init__(
        self, setting: Setting, dice: Dice, story: StorySoFar | None = None, recent: Iterable[str] = ()
    ) -> None:
        self.setting = setting
        self.dice = dice
        self.story = story or StorySoFar()
        self.drawn: list[str] = []
        self.keeps_names = False
        """Whether an adversary who has a name of their own keeps it. In format 1's adventures, none does."""
        self.spare_secrets = False
        """Whether secrets of no genre stand in, once the setting's own have all been drawn."""
        self._seen = {key: age for age, key in enumerate(recent)}
        self._now = max(self._seen.values(), default=0)
        self._tables = {name_key(name): rows for name, rows in setting.tables.items()}
        self._named = {*self.story.people, *self.story.unmet, self.story.antagonist, self.story.ally}

    def fresh(self, group: str, options: Sequence[str], shunned: Container[str] = ()) -> str:
        """One of a group of ids. A shunned one comes only where the alternative is a repeat."""
        keys = [f"{group}:{option}" for option in options]
        return options[self._freshest(keys, {at for at, option in enumerate(options) if option in shunned})]

    def has_drawn(self, group: str, option: str) -> bool:
        return f"{group}:{option}" in self._seen

    def is_used_up(self, table: str) -> bool:
        """Whether its next row would be a repeat."""
        key = name_key(table)
        rows = self._tables.get(key, ())
        return len(rows) == 1 or all(self.has_drawn(key, str(index)) for index in range(len(rows)))

    def latest(self, group: str, options: Iterable[str]) -> str | None:
        """Whichever of these options was drawn last."""
        ages = {option: self._seen.get(f"{group}:{option}", -1) for option in options}
        return max((option for option in ages if ages[option] >= 0), key=ages.__getitem__, default=None)

    def row(self, table: str) -> str:
        """A row as written, with its braces unfilled."""
        key = name_key(table)
        if not (rows := self._tables.get(key)):
            raise SoloArcError(unknown("table", table, self.setting.tables))
        return rows[self._freshest([f"{key}:{index}" for index in range(len(rows))])]

    def _freshest(self, keys: Sequence[str], shunned: Container[int] = ()) -> int:
        if len(keys) == 1:
            return 0
        everything = range(len(keys))
        open_to = [index for index in everything if keys[index] not in self._seen]
        if not open_to:
            open_to = sorted(everything, key=lambda index: self._seen[keys[index]])[: (len(keys) + 1) // 2]
        chosen = self.dice.pick([index for index in open_to if index not in shunned] or open_to)
        self._remember(keys[chosen])
        return chosen

    def note(self, group: str, option: str) -> None:
        """Count as drawn something that was made in another way."""
        self._remember(f"{group}:{option}")

    def _remember(self, key: str) -> None:
        self._now += 1
        self._seen[key] = self._now
        self.drawn.append(key)

    def one_in(self, count: int) -> bool:
        return self.dice.draw(count) == 0

    def new_name(self, depth: int = 0) -> str:
        """A name that nobody in the story has, as far as the table allows."""
        for _ in range(_TRIES_FOR_A_NEW_NAME):
            if (name := TextFiller(self).roll("names", depth)) not in self._named:
                break
        self._named.add(name)
        return name


class TextFiller:
    """Fills in the texts of one idea. A slot means the same throughout, as does a table that `write` names.

    `about` is the person being described, whom no slot may name.
    """

    def __init__(self, sampler: Sampler, **slots: str) -> None:
        self.sampler = sampler
        self.filled = {slot: words for slot, words in slots.items() if words}
        self.about = ""
        self._room = LONGEST

    def write(self, text: str) -> str:
        """The text with its braces filled."""
        self._room = LONGEST
        return fill(text, self._kept, self.sampler.dice.pick)

    def roll(self, table: str, depth: int = 0) -> str:
        """A row of a table, filled in and without its note. Every table that it names is rolled afresh."""
        return self._grow(split_row(self.sampler.row(table))[0], depth)

    def roll_with_note(self, table: str) -> tuple[str, str]:
        head, note = split_row(self.sampler.row(table))
        return self._grow(head, 0), self._grow(note, 0)

    def _grow(self, text: str, depth: int) -> str:
        self._room = (self._room if depth else LONGEST) - len(text)
        if depth > DEEPEST or self._room < 0:
            raise SoloArcError("The setting's tables refer to each other without end.")

        def look_up(name: str) -> str:
            return self._kept(name, depth + 1) if name_key(name) in SLOTS else self.roll(name, depth + 1)

        return fill(text, look_up, self.sampler.dice.pick)

    def _kept(self, name: str, depth: int = 1) -> str:
        if (key := name_key(name)) not in self.filled:
            self.filled[key] = self._slot(key, depth) if key in SLOTS else self.roll(name, depth)
        return self.filled[key]

    def _slot(self, slot: str, depth: int) -> str:
        sampler, story = self.sampler, self.sampler.story
        if (given := getattr(story, slot, "")) and given != self.about:
            return str(given)
        known = {"place": story.places, "thread": story.threads, "antagonist": ()}.get(slot, story.people)
        taken = (story.antagonist, story.ally, self.about, *self.filled.values())
        free = [name for name in known if name not in taken]
        if free and slot not in ("goal", "threat") and (slot != "stranger" or sampler.one_in(2)):
            return sampler.dice.pick(free)
        return sampler.new_name(depth) if SLOTS[slot] == "names" else self.roll(SLOTS[slot], depth)
