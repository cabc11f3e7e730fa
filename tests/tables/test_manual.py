import re
from pathlib import Path

import pytest

from solo_arc.content.tables.loading import pick_table
from solo_arc.content.tables.random_table import roll_on
from solo_arc.dice.roller import SeededDice, parse_faces

PAGE = (Path(__file__).parents[2] / "docs" / "tables.md").read_text("utf-8")
EXAMPLES = re.findall(r"```text\n(.*?)```\n\n(.*?)\n\n", PAGE, re.DOTALL)


@pytest.mark.parametrize(("text", "results"), EXAMPLES, ids=[text.split("\n")[0] for text, _ in EXAMPLES])
def test_an_example_rolls_as_the_manual_says(read, text, results):
    tables = read(text)
    rows = re.findall(r"\| `(.*)` \| `(.*)` \| `(.*)` \|", results)
    assert rows
    for name, faces, result in rows:
        dice = SeededDice(given=parse_faces(faces), ask=True)
        assert roll_on(pick_table(tables, name), tables, dice).text == result
