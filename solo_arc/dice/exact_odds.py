"""Exact odds, by running the rules that are played once for each way the dice can be read."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from math import comb, prod
from typing import Any, Generic, NamedTuple, TypeVar

from solo_arc.dice.roller import Contestant, Dice, Faces, Outcome, Roll

MOST_RANKED = 7
T = TypeVar("T")


class NotExact(Exception):
    """The rules drew behind the screen, or ranked too many rollers, for every path to be tried."""


class Branch(NamedTuple):
    """An outcome, one throw that gives it, and how many throws do."""

    outcome: Any
    faces: Any
    weight: int


class Path(NamedTuple, Generic[T]):
    """One way through a function's rolls. Given as the first faces, `faces` leads the same way.

    `route` has the place of the branch that each roll took.
    """

    result: T
    weight: int
    total: int
    faces: Faces
    route: tuple[int, ...] = ()

    @property
    def chance(self) -> float:
        return self.weight / self.total


def paths(play: Callable[[Dice], T]) -> Iterator[Path[T]]:
    """Every distinct way that `play` can go."""
    todo: list[tuple[int, ...]] = [()]
    while todo:
        dice = _ExactDice(todo.pop(), todo)
        result = play(dice)
        yield Path(result, dice.weight, dice.total, dice.faces, dice.route)


def retraced(play: Callable[[Dice], T], path: Path[Any]) -> Path[T] | None:
    """The way that `play` goes with the same dice as some other path. None if it rolls differently."""
    dice = _ExactDice(path.route, [])
    with suppress(IndexError):
        result = play(dice)
        if (found := Path(result, dice.weight, dice.total, dice.faces, dice.route))[1:] == path[1:]:
            return found
    return None


def chance_of(play: Callable[[Dice], bool]) -> Fraction:
    """The exact chance that `play` gives true."""
    return sum((Fraction(path.weight, path.total) for path in paths(play) if path.result), Fraction())


class _ExactDice(Dice):
    """Follows a route through the branches; past its end takes the first, and leaves the rest in `todo`."""

    def __init__(self, route: tuple[int, ...], todo: list[tuple[int, ...]]) -> None:
        self.route = route
        self._todo = todo
        self._depth = 0
        self.weight = self.total = 1
        self.faces: Faces = ()

    def roll(
        self, roll: Roll, read: Callable[..., Outcome], *args: Hashable, label: str = ""
    ) -> tuple[Outcome, Faces]:
        branch = self._follow(branches(roll, read, args), prod(roll.sides))
        self.faces += branch.faces
        return branch.outcome, branch.faces

    def rank(self, entries: Sequence[Contestant]) -> tuple[tuple[int, ...], tuple[Faces, ...]]:
        if len(entries) > MOST_RANKED:
            raise NotExact
        total = prod(prod(entry.roll.sides) for entry in entries)
        branch = self._follow(_rankings(tuple(entry._replace(label="") for entry in entries)), total)
        self.faces += tuple(face for faces in branch.faces for face in faces)
        return branch.outcome, branch.faces

    def draw(self, count: int) -> int:
        raise NotExact

    def pick(self, things: Sequence[T]) -> T:
        """No face leads to a pick, so a path that has one cannot be replayed from its faces."""
        picked: T = self._follow([Branch(thing, (), 1) for thing in things], len(things)).outcome
        return picked

    def _follow(self, ways: Sequence[Branch], total: int) -> Branch:
        if self._depth == len(self.route):
            self._todo.extend((*self.route, index) for index in range(len(ways) - 1, 0, -1))
            self.route += (0,)
        branch = ways[self.route[self._depth]]
        self._depth += 1
        self.weight *= branch.weight
        self.total *= total
        return branch


@lru_cache(maxsize=16384)
def branches(roll: Roll, read: Callable[..., Hashable], args: tuple[Hashable, ...]) -> tuple[Branch, ...]:
    """The throws of a roll, grouped by how they are read."""
    if read is sum and not roll.alike:
        return _totals(roll.sides)
    if roll.alike:
        throws = _pool_throws(len(roll.sides), roll.alike)
    else:
        throws = ((faces, 1) for faces in product(*(range(1, sides + 1) for sides in roll.sides)))
    examples: dict[Hashable, Faces] = {}
    weights: dict[Hashable, int] = {}
    for faces, weight in throws:
        outcome = read(faces, *args)
        examples.setdefault(outcome, faces)
        weights[outcome] = weights.get(outcome, 0) + weight
    return tuple(Branch(outcome, faces, weights[outcome]) for outcome, faces in examples.items())


def _totals(dice: tuple[int, ...]) -> tuple[Branch, ...]:
    """The branches of a plain sum, found a die at a time."""
    found = {0: Branch(0, (), 1)}
    for sides in dice:
        before, found = found, {}
        for (total, faces, weight), face in product(before.values(), range(1, sides + 1)):
            known = found.get(total + face) or Branch(total + face, (*faces, face), 0)
            found[total + face] = Branch(known.outcome, known.faces, known.weight + weight)
    return tuple(found.values())


def _pool_throws(count: int, alike: tuple[Faces, ...]) -> Iterator[tuple[Faces, int]]:
    """One throw for each way of sharing the dice among the groups, with the number of throws like it."""
    group, rest = alike[0], alike[1:]
    if not rest:
        yield group[:1] * count, len(group) ** count
        return
    for taken in range(count + 1):
        ways = comb(count, taken) * len(group) ** taken
        for faces, weight in _pool_throws(count - taken, rest):
            yield group[:1] * taken + faces, ways * weight


@lru_cache(maxsize=1024)
def _rankings(entries: tuple[Contestant, ...]) -> tuple[Branch, ...]:
    """The weight of each order: the number of throws in which every key is below the one before."""
    keys = [sorted(branches(entry.roll, entry.read, entry.args)) for entry in entries]
    found = []
    for order in permutations(range(len(entries))):
        chains = [Branch(key.outcome, (key.faces,), key.weight) for key in keys[order[-1]]]
        for index in order[-2::-1]:
            chains = _above(chains, keys[index])
        if chains:
            faces = dict(zip(order, chains[0].faces, strict=True))
            example = tuple(faces[index] for index in range(len(entries)))
            found.append(Branch(order, example, sum(chain.weight for chain in chains)))
    return tuple(found)


def _above(chains: list[Branch], keys: list[Branch]) -> list[Branch]:
    """Put one more roller on top of each chain that ends lower. Both lists are in rising order."""
    longer, below, passed = [], 0, 0
    for key in keys:
        while passed < len(chains) and chains[passed].outcome < key.outcome:
            below += chains[passed].weight
            passed += 1
        if below:
            longer.append(Branch(key.outcome, (key.faces, *chains[0].faces), key.weight * below))
    return longer
