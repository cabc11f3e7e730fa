import pytest

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Situation

READER = Reader()
DUNGEON = (
    "Acrobatics, Arcana, Athletics, Deception, History, Insight, Intimidation, Investigation, Perception"
)
DUNGEON += ", Persuasion, Stealth"
FATE = "Athletics, Burglary, Contacts, Deceive, Empathy, Fight, Investigate, Lore, Notice, Provoke, Rapport"


def read(text, names, scene=""):
    return READER.read(text, Situation(tuple(map(Known, names.split(", "))), scene=scene))


@pytest.mark.parametrize(
    ("names", "text", "three"),
    [
        (DUNGEON, "Give us one day, that's all we ask of you.", "Persuasion Deception Intimidation"),
        (FATE, "Give us one day, that's all we ask of you.", "Rapport Deceive Provoke"),
        (FATE, "Okay, is anybody up on the roof?", "Notice Investigate Empathy"),
    ],
)
def test_talk_gets_the_skills_that_are_confused_under_the_sheets_own_names(names, text, three):
    assert [each.skill for each in read(text, names).proposals[:3]] == three.split()


def test_no_roll_keeps_three_of_the_sheets_skills_in_reserve():
    reading = read("I sit down", DUNGEON)
    assert (reading.kind, [each.new for each in reading.otherwise[:3]]) == ("no_roll", [False] * 3)


def test_an_act_that_the_list_lacks_is_still_a_new_skill():
    assert read("I hack the terminal", DUNGEON).proposals[0].skill == "Hacking"


def test_in_play_nothing_is_offered_to_fill_the_list():
    offered = {each.skill for each in read("I vault over the wall", DUNGEON, "A wall.").proposals}
    assert offered == {"Acrobatics", "Athletics"}
