"""Finding foes who give a fight a wanted length, as well as a wanted chance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solo_arc.content.scenario.schema import MOST_FOES
from solo_arc.gm.encounters.builder import POWERS, Encounter, EncounterBuilder, with_foes_to_build
from solo_arc.gm.encounters.roster import MOST_LIFE, Member
from solo_arc.rules.sheet_rules import within

USUAL_CHANCE = 0.85
_REFITS = 3
_PROMISING = 0.7
LONG = 12
"""In a fight of fewer rounds than this, the foes put everything into attack."""


def _line_ups(builder: EncounterBuilder, given: Sequence[Member]) -> Iterator[list[Member]]:
    """A leader with more and more followers: the shorter a fight, the more foes it takes to be a danger."""
    if given:
        yield list(given)
        return
    roster, heroes = builder.roster, len(builder.heroes)
    tiers = roster.own_tiers()
    leader, follower = (
        roster.built(roster.of_tier(tier if tier in tiers else nearest))
        for tier, nearest in (("major", tiers[-1]), ("supporting", tiers[0]))
    )
    for count in sorted(
        {within(heroes * halves // 2, (1, MOST_FOES)) for halves in (1, 2, 3, 4, 5, 6, 8, 12)}
    ):
        yield [leader, *[follower] * (count - 1)]


def _with_life(builder: EncounterBuilder, line_up: Sequence[Member], total: int) -> list[Member]:
    """The total is shared out as their usual life is, a point at a time."""
    usual = [builder.roster.built(foe.id).sheet.life if foe.concept else 0 for foe in line_up]
    lives = [min(1, life) for life in usual]
    for _ in range(total - sum(lives)):
        lives[max(range(len(usual)), key=lambda place: usual[place] / (lives[place] + 0.5))] += 1
    return [replace(foe, life=life) for foe, life in zip(line_up, lives, strict=True)]


def _fitted(
    builder: EncounterBuilder, wanted: float, rounds: int, given: Sequence[Member]
) -> Iterator[Encounter]:
    """Their life sets the length, and then their skill the chance, in turn."""
    total = len(builder.heroes) * rounds * builder.roster.world.rules.setback // 3
    for line_up in _line_ups(builder, with_foes_to_build(given)):
        line_up = [replace(foe, reckless=rounds < LONG) for foe in line_up]
        tried, steps = set[int](), POWERS[-1] * len(line_up)
        while len(tried) < _REFITS and (total := within(total, (len(line_up), MOST_LIFE))) not in tried:
            tried.add(total)
            foes, odds, steps = builder.tuned(_with_life(builder, line_up, total), wanted, steps)
            yield (found := Encounter(builder.heroes, foes, replace(odds, runs=0), wanted, rounds))
            if found.lateness <= _PROMISING / 2:
                break
            total = round(total * rounds / max(odds.rounds, 0.5))
        if min(tried) == len(line_up) and odds.rounds > rounds:
            return


def build_for_length(
    builder: EncounterBuilder, wanted: float | None, rounds: int, given: Sequence[Member]
) -> Encounter:
    """The nearest found. With no chance `wanted`, the length comes first, and then some danger."""

    def checked(estimated: Encounter) -> Encounter:
        return replace(estimated, odds=builder.assess(estimated.foes).odds, wanted=wanted)

    tried: list[Encounter] = []
    builder.trial_runs = builder.trial_runs[:2] if wanted is None else builder.trial_runs
    for found in _fitted(builder, USUAL_CHANCE if wanted is None else wanted, rounds, given):
        if found.distance <= _PROMISING and (found := checked(found)).distance <= 1:
            return found
        if wanted is None and tried and len(found.foes) > len(builder.heroes) + 2:
            break
        tried.append(found)
    if wanted is None:
        return checked(
            min(
                tried, key=lambda each: (max(_PROMISING, each.lateness), round(each.miss, 1), -each.odds.cost)
            )
        )
    nearest = sorted(tried, key=lambda each: each.distance)
    rivals = [each for each in nearest[:3] if each.distance < max(2, nearest[0].distance + 0.01)]
    return min(map(checked, rivals), key=lambda each: each.distance)
