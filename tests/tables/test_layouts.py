"""One table, set out in every combination of the usual ways."""

from itertools import product

import pytest

WORDS = ["Fog", "Rain", "Sun", "Mist", "Frost", "Hail", "Snow", "Wind", "Sleet", "Storm"]
NUMBERINGS = {
    "1 to 10": [str(n) for n in range(1, 11)],
    "0 for 10": [str(n % 10) for n in range(1, 11)],
    "01 to 10": [f"{n:02}" for n in range(1, 11)],
    "percentages": [f"{n * 10 + 1:02}-{(n + 1) * 10 % 100:02}" for n in range(10)],
}
JOINTS = [
    (" ", " "),
    (" ", "    "),
    (". ", " "),
    (") ", "  "),
    ("\t", "\t"),
    (" ", "\t"),
    (",", ","),
    (" | ", " | "),
]
ORDERS = {
    "one column": [[n] for n in range(10)],
    "two, down": [[n, n + 5] for n in range(5)],
    "two, across": [[n, n + 1] for n in range(0, 10, 2)],
    "three, down": [[*range(n, 10, 4)] for n in range(4)],
    "three, across": [[*range(n, min(n + 3, 10))] for n in range(0, 10, 3)],
}


# A last line that holds only "0 Storm" is refused, as a weight of nothing.
LAYOUTS = [each for each in product(NUMBERINGS, ORDERS) if each != ("0 for 10", "three, across")]


@pytest.mark.parametrize(("numbering", "order"), LAYOUTS)
def test_every_layout_gives_the_same_table(read, numbering, order):
    for (inner, outer), title in product(JOINTS, ("", "Weather\n")):
        cells = [f"{number}{inner}{word}" for number, word in zip(NUMBERINGS[numbering], WORDS, strict=True)]
        text = title + "\n".join(outer.join(cells[n] for n in line) for line in ORDERS[order])
        [table] = read(text, "a.txt")
        assert ([row.text for row in table.rows], table.warnings) == (WORDS, ()), text
