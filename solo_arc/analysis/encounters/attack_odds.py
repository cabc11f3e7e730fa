"""All that one attack can do, found by running the ruleset's own `strike` for every way the dice can fall.

A blow does not depend on how much life anyone has, so it is worked out once and serves a whole fight.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, product
from typing import NamedTuple

from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import Dice, Faces
from solo_arc.rules.events import Event, Rolled, SheetEvent
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet

_AMPLE = 10_000
ACTOR, TARGET = "actor", "target"


class Arena:
    """A table for any number of fighters. None is the engine's hero, so nobody learns or deduces."""

    def __init__(self, sheets: dict[str, Sheet], dice: Dice) -> None:
        self.sheets = dict(sheets)
        self.dice = dice
        self.rolls: list[Rolled] = []

    def sheet(self, who: str) -> Sheet:
        return self.sheets[who]

    def emit(self, event: Event) -> None:
        if isinstance(event, SheetEvent):
            self.sheets[event.who] = event.changed(self.sheets[event.who])
        elif isinstance(event, Rolled):
            self.rolls.append(event)


def roll_order(rules: Ruleset, sheets: Sequence[Sheet], dice: Dice) -> tuple[tuple[int, ...], list[Rolled]]:
    """The positions of the sheets in the order of play, and each one's roll."""
    seats = {str(seat): sheet for seat, sheet in enumerate(sheets)}
    arena = Arena(seats, dice)
    return tuple(map(int, rules.initiative(arena, list(seats)))), arena.rolls


class FighterPools(NamedTuple):
    """What a fight can change besides life, such as a shield or damage over time."""

    reserves: tuple[tuple[str, int], ...]
    trackers: tuple[tuple[str, Faces], ...]

    @classmethod
    def of(cls, sheet: Sheet) -> "FighterPools":
        reserves, trackers = sheet.reserves.items(), sheet.trackers.items()
        return cls(tuple(pair for pair in reserves if pair[1]), tuple(pair for pair in trackers if pair[1]))


class Guess(NamedTuple):
    """Values for the hidden stats behind a fighter's attack and defence, and how likely they are."""

    chance: float = 1.0
    attack: int | None = None
    defence: int | None = None


@dataclass(frozen=True, slots=True)
class Fighter:
    """`ceiling` is the most life that criticals can bring, where a house rule sets one.

    A `hidden` fighter's stats are only guessed at, as their player would.
    """

    sheet: Sheet
    hidden: bool = False
    ceiling: int | None = None

    @property
    def staying(self) -> int:
        """The life that they can lose before they are beaten."""
        return self.sheet.life - self.sheet.yields_at

    @property
    def most(self) -> int:
        return max(self.staying, (self.ceiling or _AMPLE) - self.sheet.yields_at)


class Effect(NamedTuple):
    """A change in the actor's life and in the target's, and the target's condition afterwards."""

    own: int
    theirs: int
    condition: FighterPools


@dataclass(slots=True)
class BlowOdds:
    effects: list[Effect]
    chances: list[float]
    running: list[float] = field(init=False)

    def __post_init__(self) -> None:
        self.running = list(accumulate(self.chances))


class Blows:
    """Fighters are known here by their `kind`, which is the same for two who differ only in name and life."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._kinds: list[Sheet] = []
        self._spreads: dict[tuple[object, ...], BlowOdds] = {}

    def kind(self, fighter: Fighter) -> int:
        sheet = replace(fighter.sheet, name="", blurb="", life=_AMPLE, full_life=2 * _AMPLE, yields_at=0)
        sheet = replace(sheet, edge=0, hindered=False).with_unknown({} if fighter.hidden else sheet.unknown)
        if sheet not in self._kinds:
            self._kinds.append(sheet)
        return self._kinds.index(sheet)

    def guesses(self, fighter: Fighter) -> list[Guess]:
        sheet, rules = fighter.sheet, self.rules
        if not (fighter.hidden and rules.hides_stats):
            return [Guess()]
        possible = sheet.possible
        rolls = rules.attack(lambda _: sheet, ACTOR, TARGET), rules.defence(lambda _: sheet, ACTOR)
        attack, defence = ((sheet.skill(roll.skill) or roll).stat for roll in rolls)
        if attack == defence:
            return [Guess(chance, int(score), int(score)) for score, chance in possible[attack].items()]
        pairs = product(possible[attack].items(), possible[defence].items())
        return [Guess(first[1] * second[1], int(first[0]), int(second[0])) for first, second in pairs]

    def strike(
        self, actor: int, attack: int | None, target: int, defence: int | None, condition: FighterPools
    ) -> BlowOdds:
        """One kind's usual attack on another, each with a guess if they are hidden."""
        key = actor, attack, target, defence, condition
        if key not in self._spreads:
            rules = self.rules
            sheets = {ACTOR: self._sheet(actor, attack), TARGET: self._sheet(target, defence, condition)}
            blow = rules.attack(sheets.__getitem__, ACTOR, TARGET)
            self._spreads[key] = _spread(sheets, lambda arena: rules.strike(arena, blow))
        return self._spreads[key]

    def upkeep(self, kind: int, condition: FighterPools) -> BlowOdds:
        """What the start of their own turn does to a fighter, who is here the target."""
        key = kind, condition
        if key not in self._spreads:
            sheets = dict.fromkeys((ACTOR, TARGET), self._sheet(kind, None, condition))
            self._spreads[key] = _spread(sheets, lambda arena: self.rules.begin_turn(arena, TARGET))
        return self._spreads[key]

    def _sheet(self, kind: int, guess: int | None, condition: FighterPools | None = None) -> Sheet:
        sheet = self._kinds[kind]
        if guess is not None:
            sheet = sheet.with_unknown(dict.fromkeys(self.rules.stats, guess))
        if condition is not None:
            sheet = sheet.with_pools(dict(condition.reserves), dict(condition.trackers))
        return sheet


def _spread(sheets: dict[str, Sheet], act: Callable[[Arena], object]) -> BlowOdds:
    def play(dice: Dice) -> Effect:
        act(arena := Arena(sheets, dice))
        actor, target = arena.sheet(ACTOR), arena.sheet(TARGET)
        return Effect(actor.life - _AMPLE, target.life - _AMPLE, FighterPools.of(target))

    chances: dict[Effect, float] = defaultdict(float)
    for path in paths(play):
        chances[path.result] += path.chance
    return BlowOdds(list(chances), list(chances.values()))
