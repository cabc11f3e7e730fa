"""Filling a case's texts with a plot's own names."""

import re
from collections.abc import Iterable

from solo_arc.content.settings.drawing import Sampler, TextFiller
from solo_arc.content.settings.text_templates import sentence
from solo_arc.text import shorten

_NO_BRACES = str.maketrans("{}|", "()/")
_TITLES = {"the", "old", "young", "mr", "mrs", "miss", "dr", "sir", "lady", "lord", "captain", "saint"}


def short_name(name: str) -> str:
    """What someone is called at a second mention."""
    first, *rest = name.split() or [name]
    return first if len(rest) == 1 and first.lower().rstrip(".") not in _TITLES and len(first) > 2 else name


def without_article(trade: str) -> str:
    """What someone may be called in place of their name."""
    return shorten(trade.partition(" ")[2] if trade.startswith(("a ", "an ", "the ")) else trade, 100)


def as_known(thing: str) -> str:
    """A thing at its second mention: "a locket, rubbed blank" is "the locket"."""
    return re.sub(r"^(?:an?|some) ", "the ", re.split(r", | with ", thing)[0])


def knows(*clues: str) -> str:
    return " and ".join(f'knows("{clue}")' for clue in clues)


def as_plain_words(text: str) -> str:
    """Words from a player or a model, with no sign that a scenario's text would read as a value."""
    return text.translate(_NO_BRACES)


class Wording:
    """Writes one plot's texts. Its `slots`, and the row drawn from each table, stay the same throughout."""

    def __init__(self, sampler: Sampler, slots: dict[str, str]) -> None:
        self.filler = TextFiller(sampler)
        self.slots = self.filler.filled = dict(slots)
        self._short: dict[str, str] = {}

    def shorten(self, names: Iterable[str]) -> None:
        """Give these people their full names only once in any text."""
        self._short |= {name: short_name(name) for name in names if short_name(name) != name}

    def __call__(self, text: str, **slots: str) -> str:
        """The text filled in. These slots hold for it alone."""
        if "{" not in text:
            return text
        for name in (name for name in ("prize", "trace") if ", " in slots.get(name, "")):
            # "A locket, rubbed blank" needs its second comma in the middle of a sentence.
            text = re.sub(rf"(?i)\{{{name}\}}(?= \w)", r"\g<0>,", text)
        hidden = {name: self.slots[name] for name in slots if name in self.slots}
        self.slots.update(slots)
        filled = as_plain_words(self.filler.write(text))
        for name in slots:
            del self.slots[name]
        self.slots.update(hidden)
        return self.shortened(filled)

    def shortened(self, text: str) -> str:
        for name, short in self._short.items():
            before, found, after = text.partition(name)
            if found and name in after:
                text = before + name + after.replace(name, short)
        return text

    def sentence(self, text: str, **slots: str) -> str:
        return sentence(self(text, **slots))

    def apart(self) -> "Wording":
        """For a site or a person, whose tables are rolled afresh."""
        kept = ("antagonist", "ally", "stranger", "goal", "threat")
        other = Wording(self.filler.sampler, {name: self.slots[name] for name in kept if name in self.slots})
        other._short = self._short
        return other
