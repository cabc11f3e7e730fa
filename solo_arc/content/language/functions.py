"""What an expression can see of a game, and the functions by which it asks."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol

from solo_arc.rules.sheet import Sheet
from solo_arc.text import plain

LARGEST = 10**18
"""No variable passes this, either side of 0."""
VISITS = "_visits:"

Value = bool | int | str
Kind = Literal["number", "text", "either"]
"""What an expression can hold. True and false count as the numbers 1 and 0."""


def visit_counter(scene: str) -> str:
    """The hidden variable that counts a scene's visits. An author's own start with a letter."""
    return VISITS + scene


class StoryFacts(Protocol):
    """All that an expression can see."""

    vars: dict[str, Value]
    out: frozenset[str]

    @property
    def hero(self) -> Sheet: ...

    def carries(self, item: str) -> bool: ...

    def along(self, person: str) -> bool: ...

    def knows(self, clue: str) -> bool: ...

    def has_left(self, scene: str) -> bool: ...


class Evaluation:
    """A story's facts, with the totals `thrown` for an expression's dice."""

    def __init__(self, story: StoryFacts, thrown: Sequence[int] = ()) -> None:
        self.story = story
        self.thrown = thrown

    def __getattr__(self, name: str) -> Any:
        return getattr(self.story, name)


def shown_value(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else plain(str(value))


def _skill(story: StoryFacts, name: str) -> int:
    skill = story.hero.skill(name)
    return skill.value if skill else 0


def _size(story: StoryFacts, name: str) -> int:
    return story.hero.reserves.get(name) or len(story.hero.trackers.get(name, ()))


QUESTIONS: dict[str, tuple[str, Callable[[StoryFacts, str], int]]] = {
    "has": ("item", lambda story, name: story.carries(name)),
    "skill": ("skill", _skill),
    "visited": ("scene", lambda story, name: story.has_left(name)),
    "out": ("character", lambda story, name: name in story.out),
    "along": ("companion", lambda story, name: story.along(name)),
    "knows": ("clue", lambda story, name: story.knows(name)),
    "size": ("pool", _size),
    "total": ("tracker", lambda story, name: sum(story.hero.trackers.get(name, ()))),
    "full": ("tracker", lambda story, name: story.hero.trackers.get(name, ()).count(6)),
    "stat": ("stat", lambda story, name: story.hero.stats.get(name, 0)),
    "visits": ("variable", lambda story, name: int(story.vars.get(name, 0))),
}
"""The functions that take one name in quotes, each with the kind of fact that it reads."""
EXTREMES: dict[str, Callable[..., Any]] = {"min": min, "max": max}
SINCE_FORMAT_2 = {"stat", "visits", "along", *EXTREMES}
