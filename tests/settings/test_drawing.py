"""The grammar of a setting's text, and how ideas draw on the story."""

from itertools import pairwise

import pytest

from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.drawing import Sampler, StorySoFar, TextFiller
from solo_arc.content.settings.text_templates import fill, sentence
from solo_arc.dice.roller import SeededDice
from solo_arc.errors import SoloArcError

STORY = StorySoFar(
    people=("Wat", "Edda", "Sim"),
    places=("the mill", "the ford"),
    threads=("Who rang?",),
    antagonist="Sim",
    ally="Wat",
    place="the mill",
)


@pytest.mark.parametrize(
    "phrase", ["an egret", "a heron", "an hour", "a one-eyed dog", "a uniform", "an X-ray", "an 18th try"]
)
def test_the_article_follows_the_sound(phrase):
    word = phrase.partition(" ")[2]
    assert fill("a {x}", lambda _: word, min) == fill("an {x}", lambda _: word, min) == phrase


def test_capitals_choices_and_full_stops():
    assert fill("{Bird} on the {west|east} bank", lambda _: "the heron", min) == "The heron on the east bank"
    assert [sentence(text) for text in ("go", 'say "no."', "why?")] == ["Go.", 'Say "no."', "Why?"]


def test_a_players_braces_stay_text(fantasy):
    sampler = Sampler(fantasy, SeededDice(1), StorySoFar(ally="{villages} {a|b}"))
    assert TextFiller(sampler).write("Ask {ally}.") == "Ask {villages} {a|b}."


def test_a_table_means_the_same_throughout_one_idea(fantasy):
    page = TextFiller(Sampler(fantasy, SeededDice(1)))
    assert page.write("{villages}, {stranger}") == page.write("{villages}, {stranger}")


def test_a_seed_repeats(fantasy):
    first, again, other = (ideas.hook(Sampler(fantasy, SeededDice(seed))) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("size", [2, 3, 10])
def test_rows_are_used_up_before_any_comes_again_and_never_twice_running(own, size):
    sampler = Sampler(own(f"tables: {{counts: {list(range(size))}}}"), SeededDice(1))
    rows = [sampler.row("Counts") for _ in range(60)]
    assert len(set(rows[:size])) == size
    assert all(one != after for one, after in pairwise(rows))


def test_the_storys_people_keep_their_parts(fantasy):
    hook = ideas.hook(Sampler(fantasy, SeededDice(1), STORY))
    assert (hook.antagonist.name, hook.ally.name) == ("Sim", "Wat")
    assert "Sim" in hook.opening
    assert "Wat" in hook.opening


def test_people_places_and_threads_come_back(fantasy):
    sampler = Sampler(fantasy, SeededDice(1), STORY)
    strangers = {TextFiller(sampler).write("{stranger}") for _ in range(30)}
    assert strangers & set(STORY.people) == {"Edda"}
    assert len(strangers) > 5
    assert {place.name for _ in range(30) if (place := ideas.place(sampler)).returning} == {"the ford"}
    assert any("Who rang?" in ideas.twist(sampler) for _ in range(30))


def test_a_hooks_secrets_name_its_own_people(own):
    tables = """tables: {secrets: ["spies for {antagonist}"], weaknesses: ["fears {ally}"]}"""
    hook = ideas.hook(Sampler(own(tables), SeededDice(1)))
    assert hook.ally.secret == f"spies for {hook.antagonist.name}"
    assert hook.antagonist.secret == f"fears {hook.ally.name}"
    assert hook.ally.secret not in hook.text + hook.ally.text


def test_nobodys_secret_is_about_themselves(own):
    sampler = Sampler(own("""tables: {secrets: ["robbed {ally} and {stranger}"]}"""), SeededDice(1), STORY)
    for name in ("Wat", "Edda"):
        assert all(name not in ideas.person(sampler, name=name).secret.split() for _ in range(20))


def test_a_trade_fights_with_its_own_weapon(own):
    setting = own("extends: fantasy\nreplace: roles\ntables: {roles: ['a poacher -- Stealth, Archery']}")
    assert ideas.person(Sampler(setting, SeededDice(1))).concept.attack == "Archery"


def test_an_obstacle_can_be_asked_for_by_kind(fantasy):
    sampler = Sampler(fantasy, SeededDice(1))
    assert {challenges.obstacle(sampler, "chase").kind for _ in range(9)} == {"chase"}


def test_unknown_names_get_the_nearest(fantasy):
    with pytest.raises(SoloArcError, match='Did you mean "twists"'):
        ideas.roll_table(fantasy, "twsts", SeededDice(1))
    with pytest.raises(SoloArcError, match='Did you mean "tipstaff"'):
        ideas.adversary(Sampler(fantasy, SeededDice(1)), "tipstaf")
