from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d, highest, lowest

from solo_arc.dice.exact_odds import MOST_RANKED, NotExact, branches, chance_of, paths
from solo_arc.dice.notation import MOST_EXPLOSIONS, parse, throw
from solo_arc.dice.roller import Contestant, Roll, SeededDice
from solo_arc.dice.total_odds import totals


def chances(weights):
    whole = sum(weights.values())
    return {outcome: Fraction(weight, whole) for outcome, weight in weights.items()}


def meeting(die, test):
    return die.map(lambda face: int(test(face)))


EXPLODING = d(6).explode(depth=MOST_EXPLOSIONS)
ICEPOOL = {
    "3d6+2": 3 @ d(6) + 2,
    "d%": d(100),
    "d66": 10 * d(6) + d(6),
    "2d8-d4-1": 2 @ d(8) - d(4) - 1,
    "4d6kh3": d(6).highest(4, 3),
    "5d10kl2": d(10).lowest(5, 2),
    "4d6dh1": d(6).lowest(4, 3),
    "3d6!": 3 @ EXPLODING,
    "2d6!kh1": EXPLODING.highest(2, 1),
    "5d6>=4": 5 @ meeting(d(6), lambda face: face >= 4),
    "4d10<3": 4 @ meeting(d(10), lambda face: face < 3),
    "4d6kh2>4": meeting(d(6), lambda face: face > 4).highest(4, 2),
    "1d20+5 adv": d(20).highest(2) + 5,
    "1d20 dis": d(20).lowest(2),
    "2d8 x 10": (2 @ d(8)) * 10,
    "3*2d4+1": 3 * (2 @ d(4)) + 1,
    "(1d4+1)*2": (d(4) + 1) * 2,
    "d4*d6-d8": d(4) * d(6) - d(8),
    "3d6/2": (3 @ d(6)) // 2,
    "d6/2+d6/2": (2 @ d(6)) // 2,
    "d6//2+ceil(d6/2)": d(6) // 2 + (d(6) + 1) // 2,
    "abs(d6-d6)": abs(d(6) - d(6)),
    "4dF": 4 @ Die([-1, 0, 1]),
    "8d6ro<3": 8 @ d(6).reroll([1, 2], depth=1),
    "4d6r1d1": d(6).reroll([1], depth="inf").highest(4, 3),
    "2d6rr<=2": 2 @ d(6).reroll([1, 2], depth="inf"),
    "4d6-L": d(6).highest(4, 3),
    "4d6-H": d(6).lowest(4, 3),
    "3d8min2": 3 @ d(8).clip(2, None),
    "2d6!mi2ma9": 2 @ EXPLODING.clip(2, 9),
    "d8e>6": d(8).explode([7, 8], depth=MOST_EXPLOSIONS),
    "1d8!>6": meeting(d(8).explode(depth=MOST_EXPLOSIONS), lambda face: face > 6),
    "5d10>=8f1": 5 @ d(10).map(lambda face: (face >= 8) - (face == 1)),
    "max(1d10!,1d6!)": highest(d(10).explode(depth=MOST_EXPLOSIONS), EXPLODING),
    "min(2d6,d12,9)": lowest(2 @ d(6), d(12), 9),
}


@pytest.mark.parametrize("text", ICEPOOL)
def test_totals_agree_with_icepool(text):
    assert chances(totals(parse(text))) == chances(dict(ICEPOOL[text].items()))


@pytest.mark.parametrize("text", ["2d4+1", "3d4kh2", "3d4kl2>=3", "d66-d4", "2d3ro1min2*dF", "d3ro3!/2"])
def test_totals_agree_with_throwing_every_way(text):
    thrown = Counter()
    for path in paths(lambda dice: throw(parse(text), dice).total):
        thrown[path.result] += Fraction(path.weight, path.total)
    assert chances(thrown) == chances(totals(parse(text)))


@pytest.mark.parametrize(
    "text", ["1000d10000", "1000d6kh500", "1000d10000!kh1", "d10000e>1", "d9999/7*d9999"]
)
def test_odds_that_would_take_long_are_declined(text):
    assert totals(parse(text)) is None


def hits(faces):
    return sum(face >= 4 for face in faces), faces.count(6)


def test_a_pool_of_alike_faces_has_the_odds_of_every_throw():
    pooled = branches(Roll((6,) * 4, ((1, 2, 3), (4, 5), (6,))), hits, ())
    assert {way.outcome: way.weight for way in pooled} == Counter(map(hits, product(range(1, 7), repeat=4)))


def second_chance(dice):
    return dice.roll(Roll((6,)), sum)[0] == 6 or dice.roll(Roll((4, 4)), sum)[0] == 8


def test_a_roll_that_depends_on_another_is_weighed_by_both():
    assert chance_of(second_chance) == Fraction(1, 6) + Fraction(5, 6) * Fraction(1, 16)


def test_a_path_replays_from_its_faces():
    for path in paths(second_chance):
        assert second_chance(SeededDice(given=path.faces, ask=True)) == path.result


def key(faces, bonus, seat):
    return sum(faces) + bonus, seat


def entries(*rollers):
    return [Contestant(Roll(sides), key, (bonus, seat), "") for seat, (sides, bonus) in enumerate(rollers)]


@pytest.mark.parametrize(
    "rollers",
    [
        [((6,), 0)],
        [((6,), 0), ((6,), 0)],
        [((4,), 9), ((6,), 0)],
        [((6,), 1), ((4, 4), 0), ((8,), -1)],
        [((4,), 0), ((4,), 1), ((6,), 0), ((3,), 2)],
    ],
)
def test_rank_agrees_with_brute_force(rollers):
    def order(throws):
        keys = [key(faces, rollers[seat][1], seat) for seat, faces in enumerate(throws)]
        return tuple(seat for _, seat in sorted(keys, reverse=True))

    throws = product(*(product(*(range(1, n + 1) for n in sides)) for sides, _ in rollers))
    ways = list(paths(lambda dice: dice.rank(entries(*rollers))[0]))
    assert {way.result: Fraction(way.weight, way.total) for way in ways} == chances(
        Counter(map(order, throws))
    )
    for way in ways:
        assert SeededDice(given=way.faces, ask=True).rank(entries(*rollers))[0] == way.result


@pytest.mark.parametrize(
    "play", [lambda dice: dice.draw(2), lambda dice: dice.rank(entries(*[((6,), 0)] * (MOST_RANKED + 1)))]
)
def test_what_cannot_be_counted_says_so(play):
    with pytest.raises(NotExact):
        list(paths(play))
