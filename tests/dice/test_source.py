from collections import Counter

import pytest

from solo_arc.dice.roller import RollNeeded, SeededDice, parse_faces
from solo_arc.errors import Refused


def test_a_seed_gives_the_same_faces_in_every_release():
    """Saves are verified by replaying them, so these values may never change."""
    dice = SeededDice(7, "turn", 3)
    faces = dice.throw((100, 100, 6, 6, 20, 10_000))
    assert (faces, [dice.draw(1000) for _ in range(3)]) == ((59, 18, 2, 5, 3, 191), [44, 196, 656])


def chi_squared(values, kinds):
    counts, expected = Counter(values), len(values) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize(("sides", "bound"), [(6, 20.5), (20, 43.8), (100, 148.2)])
def test_faces_and_draws_are_uniform(sides, bound):
    """The bounds are chi-squared at p = 0.001."""
    dice = SeededDice("uniform")
    assert chi_squared(dice.throw((sides,) * 10_000), sides) < bound
    assert chi_squared([dice.draw(sides) for _ in range(10_000)], sides) < bound


def test_neighbouring_seeds_and_positions_are_independent():
    throws = [SeededDice(seed).throw((6, 6)) for seed in range(7200)]
    assert chi_squared(throws, 36) < 66.6
    assert chi_squared([(a[0], b[0]) for a, b in zip(throws[::2], throws[1::2], strict=True)], 36) < 66.6


def test_given_faces_come_first_and_the_seed_supplies_the_rest():
    assert SeededDice(1, given=[44, 12]).throw((100,) * 5) == (44, 12, *SeededDice(1).throw((100,) * 5)[2:])


def test_a_draw_moves_no_face():
    dice = SeededDice(1, given=[4])
    dice.pick("abc")
    assert dice.throw((6, 100)) == SeededDice(1, given=[4]).throw((6, 100))


@pytest.mark.parametrize("face", [0, 7])
def test_a_face_that_the_die_lacks_is_refused(face):
    with pytest.raises(Refused, match=f"d6 has no face {face}"):
        SeededDice(given=[face]).throw((6,))


def test_real_dice_ask_only_for_what_is_missing():
    with pytest.raises(RollNeeded) as needed:
        SeededDice(given=[3], ask=True).throw((6, 8, 10), "Climb")
    assert (needed.value.sides, needed.value.label) == ((8, 10), "Climb")


@pytest.mark.parametrize(("text", "faces"), [("44,12", (44, 12)), (" 07; 00 3", (7, 100, 3)), ("", ())])
def test_faces_are_read_as_typed(text, faces):
    assert parse_faces(text) == faces


@pytest.mark.parametrize("text", ["four", "-1", "1.5", "²", "9" * 5000])
def test_what_is_no_face_is_refused(text):
    with pytest.raises(Refused, match="whole number"):
        parse_faces(text)
