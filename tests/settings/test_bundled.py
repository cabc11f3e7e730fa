"""What every bundled setting promises."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from solo_arc import records
from solo_arc.content.characters import heroes, ready_made_files
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.drawing import Sampler, StorySoFar
from solo_arc.content.settings.loading import setting_names
from solo_arc.content.settings.obstacle_schema import FOE_TIERS, KINDS
from solo_arc.content.settings.schema import Setting
from solo_arc.content.settings.text_templates import takes_an
from solo_arc.dice.roller import SeededDice
from solo_arc.rules.entry_points import BUNDLED
from solo_arc.rules.registry import ruleset

SLIPS = re.compile(r"[{}|]| -- |  | [,.;:?!]|[,.;:]{2}|\b(?i:(the|a|an|of|to|and) \1|(a|an) the|the an?) ")
LOWER_CASE_START = re.compile(r"[.!?] [a-z]")
SENTENCES = "details returns reunions summonses threads echoes complications twists omens rewards"
SENTENCES += " provenances respites breakthroughs setbacks escapes"


def assert_prose(text):
    assert re.fullmatch(r'"?[A-Z].*[.!?]"?', text), text
    assert not SLIPS.search(text), text
    assert not LOWER_CASE_START.search(re.sub(r'"[^"]*"', "Quote", text)), text
    assert text.count('"') % 2 == 0, text
    for article, word in re.findall(r"(?:^|\s)(an?|An) (\S+)", text):
        assert (article != "a") == takes_an(word), text


def test_there_are_five():
    assert setting_names() == ["cyberpunk", "fantasy", "post-apocalypse", "pulp", "urban-witchcraft"]


@pytest.mark.parametrize("idea", [ideas.person, ideas.place, ideas.hook])
def test_of_fifty_ideas_at_least_45_differ_and_all_read_as_prose(setting, idea):
    for seed in range(4):
        sampler = Sampler(setting, SeededDice(seed))
        in_one_run = [idea(sampler).text for _ in range(50)]
        one_at_a_time = [idea(Sampler(setting, SeededDice(seed, run))).text for run in range(50)]
        assert len(set(in_one_run)) >= 45
        assert len(set(one_at_a_time)) >= 45
        for text in in_one_run:
            assert_prose(text)


@pytest.mark.parametrize("idea", [ideas.person, ideas.place])
def test_fifty_people_or_places_differ_in_name_as_well(setting, idea):
    for seed in range(4):
        sampler = Sampler(setting, SeededDice(seed))
        assert len({idea(sampler).name for _ in range(50)}) >= 45


def test_every_row_that_stands_alone_reads_as_prose(setting):
    sampler = Sampler(setting, SeededDice(1))
    for table in SENTENCES.split():
        for _ in setting.tables[table]:
            assert_prose(ideas.line(sampler, table))
    for _ in range(40):
        assert_prose(ideas.reward(sampler).text)
        for someone in (ideas.person(sampler), ideas.antagonist(sampler)):
            assert_prose(someone.text)
            assert_prose(f"{someone.name} {someone.secret}.")


def test_every_plot_and_scene_reads_as_prose(setting):
    opener = Sampler(setting, SeededDice(1))
    for _ in setting.plots:
        hook = ideas.hook(opener)
        assert_prose(f"{hook.won} {hook.lost}")
        sampler = Sampler(setting, opener.dice, StorySoFar(goal=hook.goal, threat=hook.threat))
        scenes = [challenges.climax(sampler) for _ in setting.climaxes]
        scenes += [challenges.disaster(sampler) for _ in setting.disasters]
        for scene in scenes:
            assert_prose(scene.text)
    for scene in scenes + [challenges.obstacle(opener) for _ in setting.obstacles]:
        told = [text for way in scene.ways for text in (f"{way.text}.", way.success, way.failure)]
        for text in (scene.text, f"You try to {scene.goal}.", *scene.topics.values(), *told):
            assert_prose(text)


def test_a_long_adventure_repeats_no_obstacle_and_keeps_changing_kind(setting):
    recent, met = [], []
    for turn in range(25):
        sampler = Sampler(setting, SeededDice(turn), recent=recent)
        met.append(challenges.obstacle(sampler))
        recent += sampler.drawn
    assert len({scene.id for scene in met}) == 25
    assert all(one.kind != after.kind for one, after in pairwise(met))


def test_there_is_enough_of_everything(setting):
    kinds = Counter(obstacle.kind for obstacle in setting.obstacles.values())
    assert min(kinds[kind] for kind in KINDS) >= 5
    assert min(len(setting.of_tier(tier)) for tier in FOE_TIERS) >= 2
    assert min(map(len, (setting.climaxes, setting.disasters, setting.templates))) >= 3
    assert min(map(len, (setting.plots, setting.world_rules, setting.items))) >= 5


def test_approaches_ask_for_different_things(setting):
    stat_for = ruleset("arc").sheet_rules.stat_for
    for name, scene in (setting.obstacles | setting.climaxes | setting.disasters).items():
        skills = [approach.skill for approach in scene.approaches]
        assert len(set(skills)) == len(skills) >= 3, name
        assert len({skill and stat_for[setting.aptitude_of(skill)] for skill in skills}) > 1, name


def test_a_stranger_is_introduced_before_an_outcome_names_them(setting):
    for name, scene in setting.obstacles.items():
        if "{stranger}" in str(scene.as_written()).lower():
            assert "{stranger}" in scene.text.lower(), name


def test_its_heroes_are_at_home(setting):
    locals_ = {name: hero for name, hero in heroes(ready_made_files()) if hero.setting == setting.name}
    assert set(setting.heroes) <= set(locals_)
    for name in setting.heroes:
        skills = locals_[name].skills
        assert all(setting.aptitude_of(skill) for skill in skills), name
        scenes = setting.obstacles.values()
        suited = [any(way.fight or way.skill in skills for way in scene.approaches) for scene in scenes]
        assert sum(suited) >= len(suited) / 2, name
        for climax in setting.climaxes.values():
            assert any(way.skill in skills for way in climax.approaches), name


@pytest.mark.parametrize("rules", BUNDLED)
def test_everyone_in_it_gets_a_sheet_under_every_ruleset(setting, rules):
    sheet_rules, sampler = ruleset(rules).sheet_rules, Sampler(setting, SeededDice(1))
    people = [ideas.person(sampler).concept for _ in setting.tables["roles"]]
    for concept in (*setting.templates.values(), *setting.adversaries.values(), *people):
        sheet = sheet_rules.build(concept, setting.items, sampler.dice)
        assert sheet.life > 0
        assert concept.attack in [skill.name for skill in sheet.skills]
    for item in setting.items.values():
        assert not list(sheet_rules.item_problems(sheet_rules.adapt(item)))
        assert all(setting.aptitude_of(skill) for skill in item.bonus)


def test_it_comes_back_from_a_save_unchanged(setting):
    assert Setting.model_validate(setting.as_written()) == setting
    stored = records.loads(records.dumps(setting))
    assert ideas.hook(Sampler(stored, SeededDice(3))) == ideas.hook(Sampler(setting, SeededDice(3)))
