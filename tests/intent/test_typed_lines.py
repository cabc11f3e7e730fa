"""Floors under the labelled lines, so that a new phrase cannot quietly spoil old ones."""

from pathlib import Path

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Situation

HERE = Path(__file__).parent


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def test_typed_actions_are_of_the_right_kind():
    lines = [row for path in (HERE / "typed").glob("*.txt") for row in rows(path)]
    kinds = {text: "active" if names else "reflexive" if stats else "no_roll" for text, stats, names in lines}
    wrong = [text for text, kind in kinds.items() if Reader().read(text, Situation()).kind != kind]
    assert len(wrong) < 0.02 * len(lines), wrong


def test_table_talk_finds_the_broad_skill():
    lines = rows(HERE / "table_talk.txt")
    situation = Situation(tuple(map(Known, sorted({skill for _, skill in lines}))))
    offered = {text: [each.skill for each in Reader().read(text, situation).proposals] for text, _ in lines}
    for top, floor in ((1, 0.75), (3, 0.9)):
        assert sum(skill in offered[text][:top] for text, skill in lines) > floor * len(lines)
