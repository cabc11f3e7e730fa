"""The oracle: a yes-or-no question, answered by two ten-sided dice.

The answer die must reach the likelihood's number for a yes. The shade die adds "but" on 1 or 2 and "and"
on 9 or 10. Doubles bring a twist as well.
"""

from typing import Literal, NamedTuple

from solo_arc.dice.roller import Dice, Faces, Roll
from solo_arc.errors import Refused
from solo_arc.text import find_name, percent, unknown

SIDES = 10
EVEN = "even"
LIKELIHOODS = {"remote": 10, "unlikely": 8, EVEN: 6, "likely": 4, "sure": 2}
"""The least that the answer die must show for a yes."""
_ALSO = {
    "very unlikely": "remote",
    "small chance": "remote",
    "nearly impossible": "remote",
    "50/50": EVEN,
    "50-50": EVEN,
    "fifty-fifty": EVEN,
    "very likely": "sure",
    "almost certain": "sure",
    "certain": "sure",
}
_DICE = Roll((SIDES, SIDES))
Shade = Literal["", "and", "but"]
_SHADES: dict[int, Shade] = {1: "but", 2: "but", 9: "and", 10: "and"}
_MEANINGS = {
    (True, "and"): "Yes, and more than you asked",
    (True, "but"): "Yes, but with a catch",
    (True, ""): "Yes",
    (False, ""): "No",
    (False, "but"): "No, but not altogether",
    (False, "and"): "No, and it goes further",
}


class OracleAnswer(NamedTuple):
    """`chance` is that of a yes. A `twist` is for the caller to draw from a setting."""

    yes: bool
    shade: Shade
    twist: bool
    likelihood: str
    faces: Faces

    @property
    def chance(self) -> float:
        return chance_of_yes(self.likelihood)

    @property
    def text(self) -> str:
        return _MEANINGS[self.yes, self.shade]

    @property
    def working(self) -> str:
        needed, (answer, shade) = LIKELIHOODS[self.likelihood], self.faces
        return f"{self.likelihood}, {percent(self.chance)} yes: d10 {answer} needing {needed}, shade {shade}"


def chance_of_yes(likelihood: str) -> float:
    return (SIDES + 1 - LIKELIHOODS[likelihood]) / SIDES


def find_likelihood(words: str) -> str | None:
    name = find_name(words, [*LIKELIHOODS, *_ALSO])
    return name and _ALSO.get(name, name)


def likelihood_named(words: str) -> str:
    if likelihood := find_likelihood(words):
        return likelihood
    raise Refused(unknown("likelihood", words, LIKELIHOODS))


def split_question(text: str) -> tuple[str, str]:
    """ "likely Is it locked?" or "Is it locked? likely", as the question and its likelihood."""
    question, mark, after = text.rpartition("?")
    if mark and (likelihood := find_likelihood(after.strip(" ()[],."))):
        return question.strip() + mark, likelihood
    words = text.split()
    for count in (2, 1):
        if likelihood := find_likelihood(" ".join(words[:count]).strip("()[],:")):
            return " ".join(words[count:]), likelihood
    return text.strip(), EVEN


def is_open(question: str) -> bool:
    """Whether it asks for more than a yes or a no."""
    first = question.lower().replace("’", "'").partition(" ")[0].partition("'")[0].rstrip("?")
    return first in ("who", "whom", "whose", "what", "where", "why", "how", "which")


def _read(faces: Faces, needed: int) -> tuple[bool, Shade, bool]:
    return faces[0] >= needed, _SHADES.get(faces[1], ""), faces[0] == faces[1]


def ask(dice: Dice, likelihood: str = EVEN) -> OracleAnswer:
    likelihood = likelihood_named(likelihood)
    reading, faces = dice.roll(_DICE, _read, LIKELIHOODS[likelihood], label="the oracle")
    return OracleAnswer(*reading, likelihood, faces)
