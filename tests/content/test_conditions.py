from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_arc.content.conditions import BadCondition, compile_condition
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import Sheet, Skill

KINDS = {"coins": "number", "pass": "number", "mood": "text", "clé": "number", "days-left": "number"}
WORLD = SimpleNamespace(
    vars={"coins": 2, "pass": True, "mood": "calm", "clé": False, "days-left": 3},
    has_left={"hall"}.__contains__,
    out={"rat"},
    carries={"rope"}.__contains__,
    hero=Sheet("Ann", {}, 4, 5, skills=(Skill("Ancient Lore", "intellect", 55),), items={"rope": Item()}),
)


@pytest.mark.parametrize(
    ("source", "holds"),
    [
        ("coins >= 2 and not clé", True),
        ("pass AND coins - 3 == -1", True),
        ("1 < coins < 2", False),
        ("not (pass and (clé or (pass and (clé or (0 < coins < 3)))))", False),
        ("0 <= (" * 40 + "coins" + ") <= 2" * 40, True),
        ("0 < 1.5 < coins <= 2", True),
        ("(clé or coins) == 2 and (pass and mood) == 'calm'", True),
        ("mood == 1", False),
        ("coins>1and pass", True),
        ("days-left - coins == 1 and coins-pass == 1 and coins-2 == 0", True),
        ("(pass + clé + coins) == 3", True),
        ('mood == "calm" or sp < 2', True),
        ("mood != 'calm'", False),
        ("mood == “calm”", True),
        ('has("rope") and visited("hall") and out("rat")', True),
        ('has("key") or visited("attic")', False),
        ('skill("ancient  lore") > 50 and skill("Rowing") == 0', True),
        ("pass == true and clé == False\n and sp == 4", True),
    ],
)
def test_conditions(source, holds):
    assert bool(compile_condition(source, KINDS).test(WORLD)) is holds


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("coin > 1", 'Unknown variable "coin"'),
        ("coins = 1", "=="),
        ("has(rope)", "in quotes"),
        ('hass("rope")', 'Did you mean "has"'),
        ("mood > 1", "text"),
        ("9 ** 9 ** 9", "use only"),
        ("9" * 400 + " + 1.5", "18 digits"),
        ("0 < coins in coins", "Cannot read"),
        ("coins * 2", "use only"),
        ("coins.real", "use only"),
        ("1j > coins", "Cannot read"),
        ('__import__("os")', "Unknown function"),
        ("[coins]", "use only"),
        ("coins # or pass", "Cannot read"),
        ("", "Cannot read"),
        ("(" * 400 + "1" + ")" * 400, "Cannot read"),
        ("not " * 200 + "pass", "nested"),
        ("1+" * 600 + "1", "at most"),
    ],
)
def test_refusals_name_the_cause(source, cause):
    with pytest.raises(BadCondition, match=cause):
        compile_condition(source, KINDS)


PIECES = [
    *KINDS,
    "sp",
    "has",
    "skill",
    "size",
    "and",
    "or",
    "not",
    "in",
    "_0",
    "0",
    "17",
    "1e9",
    '"rope"',
    "'",
]
PIECES += [*"()+-<>=,.\\\0:*[", "==", "!=", ">=", "\n", "lambda", "None"]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=9), st.sampled_from(["", " "]))
def test_any_text_is_refused_or_can_be_evaluated(pieces, between):
    try:
        condition = compile_condition(between.join(pieces), KINDS)
    except BadCondition as refusal:
        assert str(refusal)
    else:
        assert isinstance(condition.test(WORLD), int | float | str)


@pytest.mark.parametrize(
    ("source", "magnitude", "thresholds"),
    [
        ("3 < coins", 3, {"coins": [3]}),
        ("coins < -3 AND NOT pass", 3, {"coins": [-3], "pass": []}),
        ("0 < coins <= 2.5", 3, {"coins": [0, 2.5]}),
        ("coins > 1 and coins-2 > 0", 1, {"coins": [1], "coins-2": [0]}),
        ("coins > 1 and coins - 2 > 0", 3, {}),
        ("coin > 1 and coins + pass > 2", 3, {"coin": [1]}),
        ('coins > 1 and has("room 101") and visited("coins-40") and mood == "7"', 1, {"coins": [1]}),
        ("(clé or coins) == 2", 2, {"clé": [2], "coins": [2]}),
        ("(clé or coins) + 1 == 2", 3, {}),
        ("(coins > 4) + (coin > 1) == 1", 6, {"coins": [4, 1], "coin": [1, 1]}),
        ("1 < coins < sp", 1, {}),
    ],
)
def test_a_condition_gives_its_numbers_and_what_it_only_compares(source, magnitude, thresholds):
    condition = compile_condition(source, KINDS | {"coin": "number", "coins-2": "number"})
    assert (condition.magnitude, condition.thresholds) == (magnitude, thresholds)


def test_a_refusal_has_the_words_that_could_be_names():
    with pytest.raises(BadCondition) as refusal:
        compile_condition('days-left = 1 # has("old-key")', KINDS)
    assert refusal.value.words >= {"days-left", "days", "old-key"}
