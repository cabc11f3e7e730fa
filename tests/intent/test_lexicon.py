from collections import Counter

import pytest
from pydantic import TypeAdapter

from solo_arc.aptitudes import APTITUDES
from solo_arc.lexicon.activities import DATA, Activity, aptitude_of, catalogue, entries, read_activities
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import kindred, words
from solo_arc.text import name_key

SKILLED = catalogue().activities
EVERY = [
    *SKILLED,
    *(a for name in ("plain", "reflexes", "tactics") for a in read_activities(DATA / f"{name}.txt")),
]
NAMES = {name for activity in SKILLED for name in (activity.name, *activity.also)}


def test_the_lexicon_is_broad_and_whole():
    assert len(SKILLED) >= 200
    assert [a.name for a in EVERY if a.aptitude not in APTITUDES or not a.phrases] == []


def test_no_name_belongs_to_two_activities():
    owners = Counter(key for a in SKILLED for key in {name_key(name) for name in (a.name, *a.also)})
    assert [key for key, count in owners.items() if count > 1] == []


def test_every_skill_that_the_data_refers_to_exists():
    families = {activity.family for activity in SKILLED}
    referred = {name for activity in EVERY for name in activity.within}
    referred |= {name for broad, others in kindred().items() for name in (broad, *others)}
    referred |= {name.strip() for _, body in entries(DATA / "goals.txt") for name in body.split(",")}
    assert referred - NAMES - families == set()


def test_every_group_that_a_phrase_names_exists():
    parts = {part for a in EVERY for phrase in a.phrases for part in phrase.replace("/", " ").split()}
    assert [part for part in parts if part[0] == "@" and not words(part[1:])] == []


@pytest.mark.parametrize(
    ("skill", "aptitude"),
    [
        ("Swordplay", "finesse"),
        ("Club", "strength"),
        ("Dodge", "agility"),
        ("haggling", "presence"),
        ("Brawling", "strength"),
        ("Pick Locks", "finesse"),
        ("Negotiator", "presence"),
        ("Desert Survival", "endurance"),
        ("Firearms (Handgun)", "finesse"),
        ("Oneiromancy", "will"),
        ("Egyptology", "knowledge"),
        ("Zzz", "reasoning"),
        ("", "reasoning"),
    ],
)
def test_every_name_has_an_aptitude(skill, aptitude):
    assert aptitude_of(skill) == aptitude


@pytest.mark.parametrize(
    "forms",
    [
        "hide hides hiding hid",
        "stab stabbed stabbing",
        "pry pries pried",
        "search searches",
        "analyse analyzing",
    ],
)
def test_the_forms_of_a_word_share_a_stem(forms):
    assert len(set(map(stem, forms.split()))) == 1


@pytest.mark.parametrize("pair", ["rune run", "stare star", "robe rob", "sing sin", "plane plan"])
def test_other_words_do_not(pair):
    assert len(set(map(stem, pair.split()))) == 2


def test_an_activity_can_be_a_field_of_a_setting():
    written = {"name": "Skyhooking", "aptitude": "agility", "phrases": ["hook cloud"]}
    assert TypeAdapter(Activity).validate_python(written) == Activity(
        "Skyhooking", "agility", (), ("hook cloud",)
    )
