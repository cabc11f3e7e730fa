"""What `simulate` and `solve` find. Chances run from 0 to 1, and life is SP, health or HP by the ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

Kind = Literal["win", "draw", "lose", "dead end", "endless"]
"""How a game comes out. A dead end has no option. An endless game never stops, or was cut off."""
KINDS: tuple[Kind, ...] = ("win", "draw", "lose", "dead end", "endless")


class InAScene(Protocol):
    """A state, or its place."""

    @property
    def ending(self) -> str | None: ...


def kind_of(state: InAScene, has_options: bool) -> Kind:
    """What a game that stops at this state comes to."""
    return next((kind for kind in KINDS if kind == state.ending), "endless" if has_options else "dead end")


@dataclass(frozen=True, slots=True)
class Rate:
    """A share of the games played, with its 95% confidence interval."""

    games: int
    chance: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Finish:
    """One way that games came out. `fell` says that the hero ran out of life; `replay` is one game's seed."""

    kind: Kind
    scene: str
    fell: bool
    rate: Rate
    replay: int


@dataclass(frozen=True, slots=True)
class Spread:
    """A mean, with the 10th, 50th and 90th percentiles."""

    mean: float
    low: int
    median: int
    high: int


@dataclass(frozen=True, slots=True)
class SceneRecord:
    """In how many games a scene was entered, the game was lost there, and lost by running out of life."""

    visits: int
    losses: int
    falls: int


@dataclass(frozen=True, slots=True)
class VariableRange:
    """What a variable held. `least` and `most` are over all turns and games; `final` is as games ended.

    All three are null for text. `endings` counts the games by its last value, as that is shown.
    """

    least: int | None
    most: int | None
    final: Spread | None
    endings: Mapping[str, int]

    @property
    def is_number(self) -> bool:
        """Whether it is neither a truth nor text."""
        return self.final is not None and not self.endings.keys() <= {"yes", "no"}


@dataclass(frozen=True, slots=True)
class RouteRecord:
    """How a route was kept to. `steps` has each step, with the games that took it.

    `strayed` counts the games in which the bot had to choose outside a fight; `strayed_in` says where.
    """

    steps: tuple[tuple[str, int], ...]
    strayed: int
    strayed_in: Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Simulation:
    """`choices` were made in all. `life` has an entry for each of the first turns, over games still going.

    `lengths` counts games by their number of choices. `scenes` has every scene, and `taken` every
    "scene/choice" with the games in which it was taken, so that a 0 is a gap in coverage.
    `skills` counts the games in which each new skill was gained.
    """

    bot: str
    seed: int
    runs: int
    choices: int
    win: float
    outcomes: Mapping[Kind, Rate]
    endings: tuple[Finish, ...]
    length: Spread
    lengths: Mapping[int, int]
    life: tuple[Spread, ...]
    scenes: Mapping[str, SceneRecord]
    taken: Mapping[str, int]
    skills: Mapping[str, int]
    variables: Mapping[str, VariableRange] = field(default_factory=dict)
    route: RouteRecord | None = None


@dataclass(frozen=True, slots=True)
class EndingOdds:
    """The chance of one way of coming out, under best and under random play."""

    kind: Kind
    scene: str
    fell: bool
    best: float
    random: float


@dataclass(frozen=True, slots=True)
class Advice:
    """A scene's best option, in the state that a player most often meets there.

    `chances` has the chance of winning after each option in that state, with best play from then on.
    `otherwise` names the options that are best in other states. `fight` says that this is in a fight.
    """

    scene: str
    fight: bool
    option: str
    chances: Mapping[str, float]
    otherwise: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Lever:
    """A roll in a scene, or a foe, and the best chance of winning if it were one step easier or harder.

    `edit` is the step that makes it easier. A chance is null where there is no such step. It is `solved` if
    every state was solved again, and else an estimate.
    """

    kind: Literal["roll", "foe"]
    scene: str
    name: str
    edit: str
    easier: float | None
    harder: float | None
    solved: bool


@dataclass(frozen=True, slots=True)
class Solution:
    """`best` and `random` are the chances of winning. Best play's lies from `low` to `high`; `best` is `low`.

    `exact` is true where nothing was sampled and bounding life moved no figure by 1e-7. `margin` is the 95%
    margin of error of a sampled figure. `upper_bound` says that best play knew what a player cannot.
    `life_bound` is the most life that the hero was let have, if that ever held them back.
    `notes` says all this in words.
    """

    best: float
    random: float
    exact: bool
    sampled: bool
    margin: float
    upper_bound: bool
    states: int
    life_bound: int | None
    endings: tuple[EndingOdds, ...]
    advice: tuple[Advice, ...]
    notes: tuple[str, ...]
    low: float = 0.0
    high: float = 1.0
    levers: tuple[Lever, ...] = ()


def headline(found: Solution) -> list[tuple[str, float]]:
    """The chances of winning, each under a name that claims no more than is known."""
    if found.exact or found.low == found.high:
        return [("Best play" + " (at most)" * found.upper_bound, found.best), ("Random play", found.random)]
    who = "Knowing the stats," if found.upper_bound else "The best plan wins"
    return [(f"{who} at least", found.low), (f"{who} at most", found.high), ("Random play", found.random)]
