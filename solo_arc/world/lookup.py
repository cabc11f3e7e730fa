"""Looking up anything in a game's world, whether an author wrote it or play made it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from solo_arc.text import name_key
from solo_arc.world.entries import Entry

E = TypeVar("E", bound=Entry)


def key_of(kind: str, name: str) -> str:
    """Where the entry of this kind and id is kept."""
    return f"{kind}:{name}"


class World(NamedTuple):
    """The one place where scenes, the oracle, the GM's tools and the narrator find who and what there is.

    `known` has what the player knows of, oldest first. `written` finds the rest by id, and is never listed.
    """

    known: Mapping[str, Entry]
    written: Callable[[type[Entry], str], Entry | None]

    def get(self, kind: type[E], name: str) -> E | None:
        """By id."""
        found = self.known.get(key_of(kind.kind, name)) or self.written(kind, name)
        return found if isinstance(found, kind) else None

    def the(self, kind: type[E], name: str) -> E:
        """By an id that the caller knows to be in use."""
        if (found := self.get(kind, name)) is None:
            raise KeyError(name)
        return found

    def all(self, kind: type[E]) -> tuple[E, ...]:
        """Those that the player knows of."""
        return tuple(entry for entry in self.known.values() if isinstance(entry, kind))

    def named(self, kind: type[E], name: str) -> E | None:
        """One that the player knows of, by its name in any spelling."""
        key = name_key(name)
        return next((entry for entry in self.all(kind) if name_key(entry.name) == key), None)
