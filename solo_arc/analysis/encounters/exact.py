"""One hero's fight, exactly: the chance of every state is carried forward, turn by turn.

The chances are an array with an axis for the guess at hidden stats, and one for each fighter's life and
condition. On a fighter's axis, 0 is beaten.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from solo_arc.analysis.encounters.attack_odds import (
    BlowOdds,
    Blows,
    Effect,
    Fighter,
    FighterPools,
    roll_order,
)
from solo_arc.analysis.encounters.fight_odds import MOST_ROUNDS, FightOdds
from solo_arc.dice.exact_odds import MOST_RANKED, paths

Array = NDArray[np.float64]
Move = list[tuple[Array | None, Array]]
"""Pairs of matrices: for the actor's axis, or None where it does not change, and for the target's."""

SETTLED = 1e-6
"""Life is bounded where a higher bound moves the chance by less than this."""
HEADROOMS = (5, 8, 12, 17, 24, 34, 48)
MOST_FOES = MOST_RANKED - 1
LONGEST_AXIS = 800
MOST_CONDITIONS = 100
MOST_WORK = 600_000_000
"""Cells of the array, summed over every time that it is moved."""
_NOTHING = 1e-9
_OVERHEAD = 2000
_SHORT_AXIS = 40
_MOVES_A_PAIR = 150
"""About how often a whole fight moves the array for each attacker and target."""


class TooLarge(Exception):
    """The fight has too many states to be worked out in a few seconds."""


def exact_odds(blows: Blows, hero: Fighter, foes: Sequence[Fighter]) -> FightOdds:
    if len(foes) > MOST_FOES:
        raise TooLarge
    fighters, last, work = [hero, *foes], None, 0
    for headroom in HEADROOMS:
        fight = _Fight(blows, fighters, headroom, work)
        odds, work = fight.odds(), fight.work
        if not fight.bounded or (last and abs(odds.chance - last.chance) < SETTLED):
            return odds
        last = odds
    raise TooLarge


class _Axis:
    """A fighter's states: beaten, then each life from 1 to `top` in each condition."""

    def __init__(self, fighter: Fighter, conditions: list[FighterPools], top: int) -> None:
        self.conditions, self.top = conditions, top
        self.size = 1 + top * len(conditions)
        if self.size > LONGEST_AXIS:
            raise TooLarge
        self.lives = np.array([0, *list(range(1, top + 1)) * len(conditions)])
        self.start = fighter.staying

    def matrix(self, spread_in: Callable[[FighterPools], list[tuple[int, FighterPools, float]]]) -> Array:
        """From each state to each, given what can follow in a condition: a change, a condition, a chance.

        A condition that is not on the axis follows only from a state in which no blow can fall.
        """
        matrix, lives = np.zeros((self.size, self.size)), np.arange(1, self.top + 1)
        for index, condition in enumerate(self.conditions):
            for change, after, chance in spread_in(condition):
                if after not in self.conditions:
                    continue
                left = np.clip(lives + change, 0, self.top)
                to = np.where(left > 0, self.conditions.index(after) * self.top + left, 0)
                matrix[to, index * self.top + lives] += chance
        return matrix


def _of_target(spread: BlowOdds, own: int = 0) -> list[tuple[int, FighterPools, float]]:
    pairs = zip(spread.effects, spread.chances, strict=True)
    return [(effect.theirs, effect.condition, chance) for effect, chance in pairs if effect.own == own]


class _Fight:
    """Seat 0 is the hero. `bounded` says that someone could gain life past the top of their axis."""

    def __init__(self, blows: Blows, fighters: list[Fighter], headroom: int, work: int) -> None:
        self.blows, self.fighters, self.work = blows, fighters, work
        self.kinds = [blows.kind(fighter) for fighter in fighters]
        self.guesses = blows.guesses(fighters[0])
        self.foes = range(1, len(fighters))
        likeness = [(kind, each.staying, each.most) for kind, each in zip(self.kinds, fighters, strict=True)]
        self.twins = {
            foe: [other for other in self.foes if likeness[other] == likeness[foe]] for foe in self.foes
        }
        self.pairs = [pair for foe in self.foes for pair in ((0, foe), (foe, 0))]
        conditions = [self._conditions(seat) for seat in range(len(fighters))]
        effects = [e for a, t in self.pairs for c in conditions[t] for e in self._effects(a, t, c)]
        room = headroom if any(effect.own > 0 or effect.theirs > 0 for effect in effects) else 0
        self.bounded = bool(room) and any(each.staying + room < each.most for each in fighters)
        self.axes = [
            _Axis(fighter, own, min(fighter.most, fighter.staying + room))
            for fighter, own in zip(fighters, conditions, strict=True)
        ]
        self.shape = (len(self.guesses), *(axis.size for axis in self.axes))
        self.move_cost = prod(self.shape) * max(1, max(self.shape[1:]) // _SHORT_AXIS) + _OVERHEAD
        alike = {seats[0]: len(seats) for seats in self.twins.values()}
        circles = factorial(len(self.foes)) // prod(map(factorial, alike.values()))
        if self.move_cost * circles * len(self.pairs) * _MOVES_A_PAIR > MOST_WORK - work:
            raise TooLarge
        self.strikes = {pair: self._strike_move(*pair) for pair in self.pairs}
        self.upkeeps = [self._upkeep_matrix(seat) for seat in range(len(fighters))]
        self.aimed_at = self._aims()
        self.lengths = [0.0] * (MOST_ROUNDS + 1)
        self.won = np.zeros(self.axes[0].size)

    def _strikes(self, actor: int, target: int, condition: FighterPools) -> list[BlowOdds]:
        """The blow under each guess."""
        return [
            self.blows.strike(
                self.kinds[actor],
                None if actor else guess.attack,
                self.kinds[target],
                None if target else guess.defence,
                condition,
            )
            for guess in self.guesses
        ]

    def _effects(self, actor: int, target: int, condition: FighterPools) -> list[Effect]:
        return [effect for spread in self._strikes(actor, target, condition) for effect in spread.effects]

    def _conditions(self, seat: int) -> list[FighterPools]:
        """All that a fighter can come to, their first one first. Each enemy strikes once between turns."""
        enemies = [actor for actor, target in self.pairs if target == seat]
        found = [(FighterPools.of(self.fighters[seat].sheet), 0)]
        for condition, struck in found:
            upkeep = self.blows.upkeep(self.kinds[seat], condition)
            after = [(effect.condition, 0) for effect in upkeep.effects]
            for actor in enemies if struck < len(enemies) else ():
                after += ((effect.condition, struck + 1) for effect in self._effects(actor, seat, condition))
            found += [new for new in dict.fromkeys(after) if new not in found]
            if len(found) > MOST_CONDITIONS:
                raise TooLarge
        return list(dict.fromkeys(condition for condition, _ in found))

    def _strike_move(self, actor: int, target: int) -> Move:
        spreads = {c: self._strikes(actor, target, c) for c in self.axes[target].conditions}
        owns = {effect.own for each in spreads.values() for spread in each for effect in spread.effects}

        def on_actor(own: int) -> Array:
            return self.axes[actor].matrix(lambda condition: [(own, condition, 1.0)])

        def on_target(own: int, guess: int) -> Array:
            return self.axes[target].matrix(lambda condition: _of_target(spreads[condition][guess], own))

        guesses = range(len(self.guesses))
        return [
            (on_actor(own) if own else None, np.stack([on_target(own, guess) for guess in guesses]))
            for own in sorted(owns)
        ]

    def _upkeep_matrix(self, seat: int) -> Array | None:
        """None where the start of a turn does nothing."""
        axis = self.axes[seat]
        matrix = axis.matrix(lambda condition: _of_target(self.blows.upkeep(self.kinds[seat], condition)))
        matrix[0, 0] = 1
        return None if np.array_equal(matrix, np.eye(axis.size)) else matrix

    def _aims(self) -> dict[int, Array]:
        """For each foe, the states in which the hero attacks them: the one nearest to being beaten."""
        lives = np.meshgrid(*(self.axes[foe].lives for foe in self.foes), indexing="ij")
        weakest = np.argmin([np.where(life > 0, life, np.inf) for life in lives], axis=0)
        return {foe: (weakest == foe - 1).astype(float) for foe in self.foes}

    def _moved(self, mass: Array, seat: int, matrix: Array) -> Array:
        self.work += self.move_cost
        guesses, size, after = self.shape[0], self.shape[seat + 1], prod(self.shape[seat + 2 :])
        if after == 1:
            moved: Array = mass.reshape(guesses, -1, size) @ matrix.swapaxes(-1, -2)
        else:
            moved = matrix.reshape(-1, 1, size, size) @ mass.reshape(guesses, -1, size, after)
        return moved.reshape(self.shape)

    def _struck(self, mass: Array, actor: int, target: int) -> Array:
        total = np.zeros(self.shape)
        for own, theirs in self.strikes[actor, target]:
            moved = self._moved(mass, target, theirs)
            total += moved if own is None else self._moved(moved, actor, own)
        return total

    def _settle(self, mass: Array, turns: int) -> Array:
        """Take out the fights that are over. The hero's fall comes first."""
        lost = mass[:, 0].sum()
        mass[:, 0] = 0
        beaten = mass.reshape(*self.shape[:2], -1)[:, :, 0]
        self.won += beaten.sum(axis=0)
        self.lengths[turns] += float(lost + beaten.sum())
        beaten[:] = 0
        return mass

    def _turn(self, mass: Array, seat: int, turns: int) -> Array:
        if (upkeep := self.upkeeps[seat]) is not None:
            mass = self._settle(self._moved(mass, seat, upkeep), turns)
        if seat == 0:
            after = np.zeros(self.shape)
            for foe in self.foes:
                after += self._struck(mass * self.aimed_at[foe], 0, foe)
            return self._settle(after, turns)
        out = np.moveaxis(mass, seat + 1, 0)[0]
        idle = out.copy()
        out[:] = 0
        after = self._struck(mass, seat, 0)
        np.moveaxis(after, seat + 1, 0)[0] += idle
        return self._settle(after, turns)

    def _circles(self) -> dict[tuple[int, ...], dict[int, float]]:
        """Each order of the foes after the hero, with the chance that each seat is the first to act.

        Foes who are alike take their seats in the order that they act, so that one order stands for many.
        """
        sheets = [fighter.sheet for fighter in self.fighters]
        circles: dict[tuple[int, ...], dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for path in paths(lambda dice: roll_order(self.blows.rules, sheets, dice)[0]):
            order, hero = path.result, path.result.index(0)
            circle = order[hero + 1 :] + order[:hero]
            seats = {
                foe: seat
                for twins in self.twins.values()
                for foe, seat in zip(sorted(twins, key=circle.index), twins, strict=True)
            }
            circles[tuple(map(seats.__getitem__, circle))][seats.get(order[0], 0)] += path.chance
        return circles

    def odds(self) -> FightOdds:
        start = np.zeros(self.shape)
        for index, guess in enumerate(self.guesses):
            start[index][tuple(axis.start for axis in self.axes)] = guess.chance
        for circle, first in self._circles().items():
            mass = np.zeros(self.shape)
            for seat in circle:
                mass = self._turn(mass + first[seat] * start, seat, 0)
            self._fight_on(mass + first[0] * start, (0, *circle))
        chance = float(self.won.sum())
        lost = float(self.won @ (self.axes[0].start - self.axes[0].lives))
        return FightOdds(min(1.0, chance), self.lengths, lost / chance if chance else 0.0)

    def _fight_on(self, mass: Array, order: tuple[int, ...]) -> None:
        for turns in range(1, MOST_ROUNDS + 1):
            before = mass.copy()
            for seat in order:
                mass = self._turn(mass, seat, turns)
            if self.work > MOST_WORK:
                raise TooLarge
            if np.abs(mass - before).sum() < _NOTHING:
                return
