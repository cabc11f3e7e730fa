"""Expressions drawn from the grammar, each with the die that icepool makes of it; then damaged ones."""

import math
import operator
from fractions import Fraction
from random import Random

import pytest
from icepool import Die, d, highest, lowest

from solo_arc.dice.expression import MOST_EXPLOSIONS, extent
from solo_arc.dice.labels import cautions, split_label
from solo_arc.dice.notation import parse, throw
from solo_arc.dice.roller import SeededDice
from solo_arc.dice.total_odds import totals
from solo_arc.errors import Refused

SIGNS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}
FUNCTIONS = {"floor": math.floor, "ceil": math.ceil, "abs": abs, "-": operator.neg}
DAMAGE = [
    *"d 0 9 999 9999 9999999999 % f ! !! e kh dl -L r ro< min max ( ) { } ,".split(),  # noqa: SIM905
    *("[", "]", "[[", ".", ".5", "/", "//", "*", "-", ">=", "dc"),
    *(" ", " ", " adv", " for ", "#", "²", "٣", "İ", "\n", "\0"),
]


def faces_test(random, sides):
    """A comparison that some faces pass and some fail, with those that pass."""
    while True:
        sign, mark = random.choice(list(SIGNS)), random.randint(1, sides)
        if 0 < len(passing := [n for n in range(1, sides + 1) if SIGNS[sign](n, mark)]) < sides:
            return f"{sign}{mark}", passing


def dice(random):
    count, sides = random.randint(1, 3), random.randint(2, 6)
    die, modifiers, counting = d(sides), [], ""
    if random.random() < 0.3:
        (test, faces), word = faces_test(random, sides), random.choice(["r", "rr", "ro"])
        die = die.reroll(faces, depth=1 if word == "ro" else "inf")
        modifiers.append(word + test)
    if count < 3 and random.random() < 0.1:
        further = d(sides).explode(depth=MOST_EXPLOSIONS - 1)
        die = die.map(lambda face: face + further if face == sides else face)
        modifiers.append(random.choice(["!", "!!"]))
    if random.random() < 0.3:
        least, most = sorted(random.choices(range(1, 9), k=2))
        die = die.clip(least, most)
        modifiers += [f"min{least}", f"ma{most}"]
    kept, top = count, random.random() < 0.5
    if count > 1 and random.random() < 0.4:
        kept = random.randint(1, count - 1)
        modifiers.append(random.choice([f"k{'lh'[top]}{kept}", f"d{'hl'[top]}{count - kept}"]))
    score = int
    if random.random() < 0.2:
        sign, mark = random.choice(list(SIGNS)), random.randint(1, sides)
        counting, score = f"{sign}{mark}f1", lambda face: SIGNS[sign](face, mark) - (face == 1)
    random.shuffle(modifiers)
    pool = die.pool(count).highest(kept) if top else die.pool(count).lowest(kept)
    total = pool.expand().map(lambda faces: sum(map(score, faces)), star=False)
    return f"{count}d{sides}{''.join(modifiers)}{counting}", total


def expression(random, depth=2):
    if not depth or random.random() < 0.2:
        return dice(random)
    (text, die), number = expression(random, depth - 1), random.randint(1, 5)
    other, second = expression(random, 0) if random.random() < 0.6 else (str(number), Die([number]))
    name, gap = random.choice(list(FUNCTIONS)), random.choice(["", " "])
    ways = [
        lambda: (f"{text}{gap}+{gap}{other}", die + second),
        lambda: (f"{other}{gap}-{gap}({text})", second - die),
        lambda: (f"({text}){gap}{random.choice('*x×')}{gap}{other}", die * second),
        lambda: (f"({text})/{number}", die.map(lambda total: Fraction(total, number))),
        lambda: (f"({text})//{number}", die // number),
        lambda: (f"{name}({text})", die.map(FUNCTIONS[name])),
        lambda: (f"max({text},{gap}{other})", highest(die, second)),
        lambda: (f"{{{text},{other}}}kl1", lowest(die, second)),
    ]
    return random.choice(ways)()


def damaged(random, text):
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        text = text[:at] + random.choice([*DAMAGE, "", text[at:]]) + text[at + random.randrange(3) :]
    return text


def check_rolling(typed):
    """It is refused in a sentence, or it rolls a total that its odds allow, and its faces replay."""
    try:
        text, label = split_label(typed)
    except Refused as refusal:
        assert str(refusal).endswith("."), typed
        return
    parsed = parse(text)
    cautions(text, parsed, label)
    thrown, (low, high) = throw(parsed, SeededDice(1)), extent(parsed)
    assert math.floor(low) <= thrown.total <= high, typed
    assert thrown.total in (totals(parsed, 5000) or [thrown.total]), typed
    assert throw(parsed, SeededDice(given=thrown.faces, ask=True)) == thrown, typed


@pytest.mark.parametrize("seed", range(4))
def test_an_expression_has_icepools_odds_and_a_damaged_one_is_refused_or_rolled(seed):
    random = Random(seed)
    for _ in range(25):
        text, die = expression(random)
        assert split_label(f"{text} ransom") == (text, "ransom")
        if weights := totals(parse(text.upper())):
            assert Die(weights).equals(die.map(math.floor), simplify=True), text
        for typed in (text, *(damaged(random, text) for _ in range(10))):
            check_rolling(typed)
