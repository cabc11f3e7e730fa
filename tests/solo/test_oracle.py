from collections import Counter
from itertools import product

import pytest

from solo_arc.content import oracle
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import Refused


@pytest.mark.parametrize(
    ("likelihood", "yes"), [("remote", 10), ("unlikely", 30), ("even", 50), ("likely", 70), ("sure", 90)]
)
def test_the_chances_shown_are_those_of_the_dice(likelihood, yes):
    answers = [oracle.ask(SeededDice(given=faces), likelihood) for faces in product(range(1, 11), repeat=2)]
    assert sum(answer.yes for answer in answers) == yes == round(100 * answers[0].chance)
    assert Counter(answer.shade for answer in answers) == {"": 60, "and": 20, "but": 20}
    assert sum(answer.twist for answer in answers) == 10
    assert len({answer.text for answer in answers}) == 6


@pytest.mark.parametrize(
    ("typed", "question", "likelihood"),
    [
        ("Is it locked?", "Is it locked?", "even"),
        ("LIKELY Is it locked?", "Is it locked?", "likely"),
        ("very unlikely: is it locked?", "is it locked?", "remote"),
        ("Is it locked? (50/50)", "Is it locked?", "even"),
        ("Is he likely to run? unlikely", "Is he likely to run?", "unlikely"),
        ("sure", "", "sure"),
    ],
)
def test_a_likelihood_comes_before_or_after_the_question(typed, question, likelihood):
    assert oracle.split_question(typed) == (question, likelihood)


def test_an_unknown_likelihood_is_refused_with_the_nearest():
    with pytest.raises(Refused, match='Did you mean "likely"'):
        oracle.ask(SeededDice(), "likly")
