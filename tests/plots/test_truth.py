"""A plot's truth, and the clues that lead to it."""

from itertools import cycle

import pytest
from plots.checks import drafted, play_solution, unsettled

from solo_arc.content.settings.loading import base_setting, bundled_setting, bundled_settings
from solo_arc.content.settings.stories import bundled_stories
from solo_arc.content.settings.validation import flaws
from solo_arc.generation.plots.shapes import SHAPES
from solo_arc.gm.yaml_and_markdown import scenario_text

SETTINGS = sorted(bundled_settings())
RULES = ("arc", "kup", "nd6")


@pytest.mark.parametrize("name", ["base", *SETTINGS])
def test_the_bundled_stories_are_sound(name):
    setting, stories = base_setting() if name == "base" else bundled_setting(name), bundled_stories(name)
    whole = setting.model_copy(update={**dict(stories), "tables": setting.tables | stories.tables})
    assert list(flaws(whole)) == []


@pytest.mark.parametrize("setting", SETTINGS)
def test_the_clues_name_people_and_single_out_the_truth(setting):
    shapes, sentences = set(), []
    for seed, rules in zip(range(20), cycle(RULES)):
        draft = drafted(setting, rules, seed)[1]
        clues = list(draft.truth.clues.values())
        cast = [role.short for role in draft.cast.everyone]
        assert unsettled(draft) == []
        assert len(draft.truth.evidence) >= 6
        assert sum(any(name in clue for name in cast) for clue in clues) >= 3
        assert not any(
            role.persona.child
            for role in (draft.cast.patron, *(each.liar for each in draft.truth.contradictions))
        )
        shapes.add(draft.case.shape)
        sentences += clues
    assert shapes == set(SHAPES)
    assert len(set(sentences)) > 0.9 * len(sentences)


@pytest.mark.parametrize(("seed", "setting", "rules"), list(zip(range(6), cycle(SETTINGS), cycle(RULES))))
def test_following_the_clues_wins_if_the_dice_are_kind(seed, setting, rules, tmp_path):
    keys, draft = drafted(setting, rules, seed)
    (path := tmp_path / "plot.yaml").write_text(scenario_text(keys), encoding="utf-8")
    assert play_solution(path, draft).ending == "win"
