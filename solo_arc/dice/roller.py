"""The interface through which the rules roll dice, and the seeded dice that real games use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar

from solo_arc.errors import Refused

Faces = tuple[int, ...]
Outcome = TypeVar("Outcome", bound=Hashable)
T = TypeVar("T")


class Roll(NamedTuple):
    """Dice thrown together, by their sides.

    `alike` is for a pool whose reading ignores order: it groups the faces that read the same.
    """

    sides: tuple[int, ...]
    alike: tuple[Faces, ...] = ()


class Contestant(NamedTuple):
    """One roller in a ranking. `read(faces, *args)` gives a key that no other entry can equal."""

    roll: Roll
    read: Callable[..., Any]
    args: tuple[Hashable, ...]
    label: str


def die_name(sides: int) -> str:
    return "d%" if sides == 100 else f"d{sides}"


class Dice(ABC):
    """A source of die faces and hidden draws, which is handed to the rules."""

    @abstractmethod
    def roll(
        self, roll: Roll, read: Callable[..., Outcome], *args: Hashable, label: str = ""
    ) -> tuple[Outcome, Faces]:
        """Throw the dice, and give `read(faces, *args)` with the faces.

        The rules may act only on the outcome, and keep the faces for show: the exact source tries one throw
        for each outcome. `read` is a plain function, so that its odds can be cached.
        """

    def rank(self, entries: Sequence[Contestant]) -> tuple[tuple[int, ...], tuple[Faces, ...]]:
        """Roll for each entry in turn, and give their positions, highest key first, and all the faces."""
        thrown = [self.roll(entry.roll, entry.read, *entry.args, label=entry.label) for entry in entries]
        order = sorted(range(len(entries)), key=lambda index: thrown[index][0], reverse=True)
        return tuple(order), tuple(faces for _, faces in thrown)

    @abstractmethod
    def draw(self, count: int) -> int:
        """A number below `count`, drawn behind the screen: it uses no given face and is never asked for."""

    def pick(self, things: Sequence[T]) -> T:
        return things[self.draw(len(things))]

    def wording_seed(self) -> int:
        """A number by which words may vary. Asking for it changes no roll or draw."""
        return 0


class RollNeeded(Exception):
    """Raised when a player with real dice must give these faces. Run the turn again with them."""

    def __init__(self, sides: tuple[int, ...], label: str) -> None:
        self.sides = sides
        self.label = label


class NoSuchFace(Refused):
    """A given face that the die does not have."""


class SeededDice(Dice):
    """Repeatable dice: the given faces, then ones that depend only on the key and position, on any Python.

    With `ask`, running out of given faces raises RollNeeded instead. `faces` holds every face used.
    """

    def __init__(self, *key: object, given: Sequence[int] = (), ask: bool = False) -> None:
        self._key = "\n".join(map(str, key)).encode(errors="replace")
        self._given = given
        self._ask = ask
        self._draws = 0
        self.faces: list[int] = []

    def roll(
        self, roll: Roll, read: Callable[..., Outcome], *args: Hashable, label: str = ""
    ) -> tuple[Outcome, Faces]:
        faces = self.throw(roll.sides, label)
        return read(faces, *args), faces

    def throw(self, sides: tuple[int, ...], label: str = "") -> Faces:
        start = len(self.faces)
        for index, size in enumerate(sides):
            position = start + index
            if position < len(self._given):
                face = self._given[position]
                if not 1 <= face <= size:
                    raise NoSuchFace(f"A {die_name(size)} has no face {face}: it shows 1 to {size}.")
            elif self._ask:
                raise RollNeeded(sides[index:], label)
            else:
                face = self._below(size, b"face", position) + 1
            self.faces.append(face)
        return tuple(self.faces[start:])

    def draw(self, count: int) -> int:
        self._draws += 1
        return self._below(count, b"draw", self._draws)

    def wording_seed(self) -> int:
        return self._below(1 << 32, b"words", 0)

    def _below(self, count: int, stream: bytes, position: int) -> int:
        digest = blake2b(b"%b%d\n%b" % (stream, position, self._key), digest_size=16).digest()
        return int.from_bytes(digest, "big") % count


def parse_faces(text: str) -> Faces:
    """Faces as people type them: "44,12" or "44 12". "00" is the 100 of percentile dice."""
    words = text.replace(",", " ").replace(";", " ").split()
    if not all(word.isascii() and word.isdigit() and len(word) <= 6 for word in words):
        raise Refused("Give each face as a whole number, such as 44,12.")
    return tuple(100 if word == "00" else int(word) for word in words)
