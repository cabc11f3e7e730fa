import json

import pytest

from solo_arc.intent.confirmed_readings import MOST_LESSONS, Learned
from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Situation, SkillGuess

FINESSE = SkillGuess("Safe Whispering", "finesse", new=True)


def first(learned, text, *skills):
    return next(
        iter(Reader(learned=learned).read(text, Situation(tuple(map(Known, skills)))).proposals), None
    )


def test_a_confirmed_skill_leads_for_like_words_in_a_later_run(tmp_path):
    Learned(tmp_path / "new" / "learned.json").confirm("I pick the lock", FINESSE)
    learned = Learned(tmp_path / "new" / "learned.json")
    assert first(learned, "I pick the lock") == FINESSE
    assert first(learned, "picking the rusty padlock") == FINESSE
    assert not first(learned, "I pick the lock", "Safe Whispering").new


def test_other_acts_in_the_same_words_are_untouched(tmp_path):
    learned = Learned(tmp_path / "learned.json")
    learned.confirm("I pick the lock", FINESSE)
    assert first(learned, "I pick his pocket").skill == "Pickpocketing"
    assert first(learned, "I look at the lock") is None
    assert first(learned, "I pick up the lock") is None
    assert first(learned, "I don't pick the lock") is None


def test_the_latest_choice_wins_and_two_games_keep_each_others(tmp_path):
    one, other = Learned(tmp_path / "learned.json"), Learned(tmp_path / "learned.json")
    one.confirm("I pick the lock", FINESSE)
    other.confirm("I swim", SkillGuess(None, "will"))
    one.confirm("pick the lock", SkillGuess("Burglary", "finesse"))
    later = Learned(tmp_path / "learned.json")
    assert first(later, "I pick the lock").skill == "Burglary"
    assert first(later, "I swim") == SkillGuess(None, "will")


def test_the_file_is_bounded(tmp_path):
    path = tmp_path / "learned.json"
    rows = [[f"word{chr(0x4E00 + i)}", "Skill", "will"] for i in range(MOST_LESSONS)]
    path.write_text(json.dumps({"lessons": rows}))
    Learned(path).confirm("I pick the lock " * 1000, FINESSE)
    kept = json.loads(path.read_text())["lessons"]
    assert kept[:-1] == rows[1:]
    assert len(kept[-1][0]) <= 200


@pytest.mark.parametrize(
    "damage",
    [b"{", b"\xff\x00\x01", b"[1]", b'{"lessons": [[1, 2, 3]]}', b"[" * 99999],
    ids=lambda d: str(len(d)),
)
def test_a_damaged_file_is_left_alone_and_play_goes_on(tmp_path, damage):
    path = tmp_path / "learned.json"
    path.write_bytes(damage)
    learned = Learned(path)
    learned.confirm("I pick the lock", FINESSE)
    assert first(learned, "I pick the lock") == FINESSE
    assert path.read_bytes() == damage


def test_an_unwritable_place_stops_nothing(tmp_path):
    (tmp_path / "file").write_text("")
    learned = Learned(tmp_path / "file" / "learned.json")
    learned.confirm("I pick the lock", FINESSE)
    assert first(learned, "I pick the lock") == FINESSE
