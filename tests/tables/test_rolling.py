from fractions import Fraction
from itertools import pairwise

import pytest

from solo_arc import records
from solo_arc.content.tables.loading import pick_table
from solo_arc.content.tables.random_table import RandomTable, Reference, Row, TableRoll, roll_on
from solo_arc.dice.exact_odds import chance_of
from solo_arc.dice.roller import RollNeeded, SeededDice
from solo_arc.errors import Refused

BEASTS = "\n## Wild Beasts (d2)\n- wolf\n- boar\n\n^beasts\n"


def roll(tables, *faces):
    return roll_on(tables[0], tables, SeededDice(given=faces, ask=True))


def test_a_roll_gives_its_faces_total_and_text(read):
    assert roll(read("2-6 No\n7-12 Yes"), 3, 4) == TableRoll("Sample", "2d6", (3, 4), 7, "Yes")


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("11-66 Any", (4, 2), 42),
        ("111-666 Any", (4, 2, 6), 426),
        ("1-66 Any", (9,), 9),
        ("00-99 Any", (1,), 0),
        ("1d6+1d4\n2-10 Any", (6, 4), 10),
    ],
)
def test_each_kind_of_dice_is_read_in_its_own_way(read, text, faces, total):
    assert roll(read(text), *faces).total == total


def test_weights_are_the_odds(read):
    tables = read("Ash ^3\nOak ^9")
    assert chance_of(lambda dice: roll_on(tables[0], tables, dice).text == "Ash") == Fraction(1, 4)


def test_real_dice_are_asked_for_by_table(read):
    with pytest.raises(RollNeeded) as needed:
        roll(read(f"## Day\n- [[Wild Beasts]]\n{BEASTS}"), 1)
    assert (needed.value.sides, needed.value.label) == ((2,), "Wild Beasts")


def test_a_gap_and_an_overlap_are_told(read):
    tables = read("d10\n1-4 Fog\n4-6 Rain\n9-10 Sun")
    gap, overlap = roll(tables, 7), roll(tables, 4)
    assert (gap.text, gap.notes) == ("(no row for 7)", ('"Sample" has a gap at 7: no row covers it.',))
    assert overlap.text == "Fog / Rain"
    assert overlap.notes == ('"Sample" has an overlap at 4: 2 rows cover it.',)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A [[wild beasts]] waits", "A boar waits"),
        ("A [[Notes#Wild Beasts (d2)|beast]] waits", "A boar waits"),
        ("A `dice: [[Notes^beasts]]` waits", "A boar waits"),
        ("A **{Wild Beasts}** and a [wild_beasts]", "A boar and a wolf"),
        ("A [beast](#wild-beasts-d2) waits", "A boar waits"),
        ("Tracks. Roll on the Wild Beasts table.", "Tracks. Roll on the Wild Beasts table. → boar"),
        ("Roll twice on [[Wild Beasts]]", "Roll twice on Wild Beasts → boar; wolf"),
        ("A [sealed] jar; barrels roll on the deck", "A [sealed] jar; barrels roll on the deck"),
    ],
)
def test_a_row_may_refer_to_another_table(read, text, expected):
    tables = read(f"## Day\n- {text}\n{BEASTS}", "a.md")
    assert (roll(tables, 1, 2, 1).text, tables[0].warnings) == (expected, ())


@pytest.mark.parametrize("text", ["Roll twice", "Roll twice more on this table.", "Roll two times on Trees"])
def test_rolling_twice_is_no_circle(read, text):
    result = roll(read(f"Trees:\nAsh\nOak\n{text}"), 3, 2, 1)
    assert (result.text, result.faces, result.total) == (f"{text} → Oak; Ash", (3, 2, 1), 3)


def test_rolling_again_comes_to_an_end(read):
    result = roll(read("Ash\nRoll again"), 2, 2, 2, 2)
    assert result.notes == ('"Sample" kept asking to be rolled again, and was stopped.',)


def test_a_missing_table_is_told_when_read_and_when_rolled(read):
    tables = read("A [[Ghost]] waits")
    assert '"Ghost"' in tables[0].warnings[0]
    result = roll(tables, 1)
    assert (result.text, result.notes) == (
        "A Ghost waits",
        ('There is no table "Ghost" to roll on. Import it too.',),
    )


def chain(length, times, last=""):
    names = [*(f"T{n}" for n in range(length)), last]
    return [
        RandomTable(name, "1d1", (Row(1, 1, "x", (Reference(after, times),) if after else ()),))
        for name, after in pairwise(names)
    ]


@pytest.mark.parametrize(
    ("tables", "cause"),
    [(chain(3, 1, "T1"), "circle: T1 → T2 → T1"), (chain(30, 1), "20 deep"), (chain(12, 9), "200 rolls")],
)
def test_a_roll_without_bounds_is_refused(tables, cause):
    with pytest.raises(Refused, match=cause):
        roll_on(tables[0], tables, SeededDice(1))


def test_tables_survive_a_save(read):
    tables = read(f"## Day\n|d2|Foe|Mood|\n|-|-|-|\n|1-3|[[Wild Beasts]]|Calm|\n{BEASTS}", "a.md")
    assert records.loads(records.dumps(tables)) == tables


NAMES = (
    "# Sea\n## Foe\n- a\n## Foe Names\n- b\n## Weather\n- c\n"
    "# Folk\n|d2|Trade|Mood|\n|-|-|-|\n|1-2|Smith|Calm|"
)


@pytest.mark.parametrize(
    ("name", "found"),
    [
        ("FOE", "Foe"),
        ("foe_names", "Foe Names"),
        ("wea", "Weather"),
        ("sea weather", "Weather"),
        ("folk", "Folk"),
    ],
)
def test_a_table_is_picked_by_any_name_that_fits_one(read, name, found):
    assert pick_table(read(NAMES, "a.md"), name).name == found


def test_one_result_column_can_be_rolled_alone(read):
    assert roll([pick_table(read(NAMES, "a.md"), "folk/mood")], 2).text == "Calm"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("fo", 'fits "Foe", "Foe Names" and "Folk"'),
        ("wether", 'Did you mean "Weather"'),
        (" ", "Unknown table"),
    ],
)
def test_a_name_that_fits_none_or_several_is_refused(read, name, message):
    with pytest.raises(Refused, match=message):
        pick_table(read(NAMES, "a.md"), name)


@pytest.mark.parametrize(
    ("text", "followed"),
    [
        ("You reel. If you run (or fight) before resting, roll on this table again.", False),
        ("Roll on this table at the start of each turn.", False),
        ("Do not roll on the Beast table", False),
        ("You may roll on the Beast table", False),
        ("If only! Roll on the Beast table.", True),
        ("Roll twice on this table, ignoring this result if it comes again.", True),
    ],
)
def test_a_roll_that_hangs_on_a_condition_is_left_to_the_player(read, text, followed):
    tables = read(f"## Road\n1. {text}\n2. Rain\n\n## Beast\n- wolf\n- boar\n", "a.md")
    assert bool(tables[0].rows[0].references) == followed
