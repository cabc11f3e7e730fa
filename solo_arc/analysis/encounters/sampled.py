"""Any fight, by playing it many times with the ruleset's own initiative and blows."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from solo_arc.analysis.encounters.attack_odds import (
    BlowOdds,
    Blows,
    Effect,
    Fighter,
    FighterPools,
    Guess,
    roll_order,
)
from solo_arc.analysis.encounters.fight_odds import MOST_ROUNDS, FightOdds
from solo_arc.dice.roller import Dice

TURNS_A_RUN = 150
"""Long fights are played fewer times, so that all of them together take this many turns a run asked for."""
FEWEST_RUNS = 10


@dataclass(slots=True)
class _Seat:
    kind: int
    guess: Guess
    life: int
    most: int
    condition: FighterPools
    turns: int = 0


def sampled_odds(
    blows: Blows, heroes: Sequence[Fighter], foes: Sequence[Fighter], dice: Dice, runs: int
) -> FightOdds:
    fights = _Fights(blows, heroes, foes, dice)
    lengths, won, cost, fallen, played = [0] * (MOST_ROUNDS + 1), 0, 0, 0, 0
    while played < runs and (fights.turns < runs * TURNS_A_RUN or played < FEWEST_RUNS):
        party, over = fights.play()
        played += 1
        lengths[max(seat.turns for seat in party)] += over
        if over and any(seat.life for seat in party):
            won += 1
            cost += sum(hero.staying - seat.life for hero, seat in zip(heroes, party, strict=True))
            fallen += sum(not seat.life for seat in party)
    return FightOdds(
        won / played, [n / played for n in lengths], cost / (won or 1), fallen / (won or 1), played
    )


class _Fights:
    """The heroes attack the foe who is nearest to being beaten, and each foe attacks any standing hero."""

    def __init__(self, blows: Blows, heroes: Sequence[Fighter], foes: Sequence[Fighter], dice: Dice) -> None:
        self.blows, self.dice, self.party = blows, dice, len(heroes)
        self.fighters = [*heroes, *foes]
        self.sheets = [fighter.sheet for fighter in self.fighters]
        self.kinds = [blows.kind(fighter) for fighter in self.fighters]
        self.guesses = [blows.guesses(fighter) for fighter in self.fighters]
        self.random = Random(dice.draw(2**64))
        self.turns = 0

    def _seats(self) -> list[_Seat]:
        return [
            _Seat(
                kind,
                self.random.choices(guesses, [guess.chance for guess in guesses])[0],
                fighter.staying,
                fighter.most,
                FighterPools.of(fighter.sheet),
            )
            for fighter, kind, guesses in zip(self.fighters, self.kinds, self.guesses, strict=True)
        ]

    def play(self) -> tuple[list[_Seat], bool]:
        """The heroes as one fight leaves them, and whether it ended."""
        seats = self._seats()
        party = seats[: self.party]
        heroes, foes = party, seats[self.party :]
        order = roll_order(self.blows.rules, self.sheets, self.dice)[0]
        for index in (index for _ in range(MOST_ROUNDS) for index in order):
            if not (actor := seats[index]).life:
                continue
            if index < self.party:
                target = min(foes, key=_life)
            else:
                target = heroes[int(self.random.random() * len(heroes))]
            self._turn(actor, target)
            if not (actor.life and target.life):
                heroes, foes = list(filter(_life, heroes)), list(filter(_life, foes))
                if not (heroes and foes):
                    return party, True
        return party, False

    def _turn(self, actor: _Seat, target: _Seat) -> None:
        self.turns += 1
        actor.turns += 1
        _suffer(actor, self._drawn(self.blows.upkeep(actor.kind, actor.condition)))
        if actor.life:
            spread = self.blows.strike(
                actor.kind, actor.guess.attack, target.kind, target.guess.defence, target.condition
            )
            _suffer(target, effect := self._drawn(spread))
            if effect.own:
                actor.life = max(0, min(actor.most, actor.life + effect.own))

    def _drawn(self, spread: BlowOdds) -> Effect:
        return spread.effects[bisect(spread.running, self.random.random(), hi=len(spread.effects) - 1)]


def _life(seat: _Seat) -> int:
    return seat.life


def _suffer(seat: _Seat, effect: Effect) -> None:
    seat.condition = effect.condition
    if effect.theirs:
        seat.life = max(0, min(seat.most, seat.life + effect.theirs))
