"""Putting a text with braces into words. It draws on no dice of the game's, and so changes no odds."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from solo_arc.content.conditions import BadCondition, Expressions
from solo_arc.content.language.functions import Evaluation, StoryFacts, Value, shown_value
from solo_arc.content.language.templates import Blank, Either, Pieces, Template, Variation
from solo_arc.content.language.wording import PRONOUNS
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import SoloArcError
from solo_arc.file_model import LONGEST_NAME
from solo_arc.text import shorten

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting

LONGEST_VALUE = 1000
"""A value in text is cut off here, and so is text that a `set` puts together."""
UNKNOWN = "…"
"""Stands for a value that cannot be had: a faulty one, or a table's where there is no game."""


class Named(Protocol):
    """One of the cast."""

    @property
    def name(self) -> str: ...

    @property
    def pronoun(self) -> str: ...


class Sources(NamedTuple):
    """What a scenario's texts draw on, besides the state of the game."""

    expressions: Expressions
    cast: Mapping[str, Named]
    setting: "Setting | None" = None


SEED = "seed"
"""Among the counts of what has been told: the number from which this game's shuffles are dealt."""


class Telling(Evaluation):
    """Texts as they read at one moment. `told` counts the earlier tellings of whatever varies, by its key.

    They are read as they will be told next, or `shift` tellings from that: −1 is as they were last told.
    `reached` gathers the new counts, for when this telling is to be remembered.
    """

    def __init__(self, sources: Sources, story: StoryFacts, told: Mapping[str, int], shift: int = 0) -> None:
        super().__init__(story)
        self.sources, self.told, self.seed, self.shift = sources, told, told.get(SEED, 0), shift
        self.reached: dict[str, int] = {}
        self._key = ""
        self._mentions = 0
        self._naming = False

    def words(self, text: str) -> str:
        """A text that is not a Template is given as it is."""
        if not isinstance(text, Template):
            return text
        self._key, self._mentions = text.key, 0
        return self.joined(text.pieces)

    def joined(self, pieces: Pieces) -> str:
        return "".join([piece if isinstance(piece, str) else self._filled(piece) for piece in pieces])

    def _filled(self, piece: Blank | Either | Variation) -> str:
        if isinstance(piece, Blank):
            return shown_value(self._value(piece.source))[:LONGEST_VALUE]
        place = int(not self._value(piece.source)) if isinstance(piece, Either) else self._turn_of(piece)
        return self.joined(piece.wordings[place]) if place < len(piece.wordings) else ""

    def _value(self, source: str) -> Value:
        try:
            value: Value = self.sources.expressions.compiled(source, in_text=True).test(self)
        except BadCondition:
            return UNKNOWN
        return value

    def _count(self, key: str) -> int:
        """How often this has been told before."""
        self.reached[key] = self.told.get(key, 0) + 1
        return max(0, self.reached[key] - 1 + self.shift)

    def _turn_of(self, variation: Variation) -> int:
        key, size = f"{self._key}#{variation.number}", len(variation.wordings)
        count = self._count(key)
        if variation.order == "shuffle":
            return _shuffled(size, count, self.seed, key)
        return {"sequence": min(count, size - 1), "cycle": count % size, "once": count}[variation.order]

    def name_of(self, who: str) -> str:
        """A name that names someone in its turn has them as they were before play."""
        if not who:
            return self.story.hero.name
        name = self.sources.cast[who].name if who in self.sources.cast else UNKNOWN
        if self._naming or not isinstance(name, Template):
            return name[:]
        self._naming = True
        words, self._naming = self.joined(name.pieces), False
        return words

    def pronoun_of(self, who: str) -> str:
        if member := self.sources.cast.get(who):
            return member.pronoun
        word = (who or self.story.hero.pronoun or "they").lower().partition("/")[0].strip()
        return next((pronoun for pronoun, forms in PRONOUNS.items() if word in forms), "they")

    def table_row(self, table: str) -> str:
        """Each mention of a table in a text is rolled apart, and afresh at each telling."""
        from solo_arc.content.settings.drawing import Sampler, TextFiller

        if self.sources.setting is None:
            return UNKNOWN
        self._mentions += 1
        key = f"{self._key}#{table}#{self._mentions}"
        try:
            return TextFiller(
                Sampler(self.sources.setting, SeededDice(self.seed, key, self._count(key)))
            ).roll(table)
        except SoloArcError:
            return UNKNOWN


def as_name(words: str) -> str:
    """What a text with braces came to, within the bounds of a name."""
    return shorten(words, LONGEST_NAME) or UNKNOWN


def _shuffled(size: int, count: int, *key: object) -> int:
    """Every wording comes once before any comes again, and none comes twice running."""

    def dealt(number: int) -> list[int]:
        dice = SeededDice(*key, number)
        return sorted(range(size), key=lambda _: dice.draw(1 << 32))

    number, place = divmod(count, size)
    order = dealt(number if size > 2 else 0)
    if size > 2 and number and order[0] == dealt(number - 1)[-1]:
        order[0], order[1] = order[1], order[0]
    return order[place]
