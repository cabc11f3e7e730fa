import pytest
from support import PLEDGE, cli, scenario

from solo_arc import simulate, solve
from solo_arc.analysis.lint.linter import lint
from solo_arc.analysis.state_space import deciding_moves
from solo_arc.session.heroes import hero_for

STORY = """
format: 2
hero: {name: Al}
clues: {one: First., two: Second.}
cast:
  bo: {name: Bo, %s}
scenes:
  a:
    people: [bo]
    things: {map: {name: the map, look: {text: Roads., %s}}}
    choices:
      on: {text: On, then: {goto: b}}
  b:
    things: {sign: {name: the sign, look: {text: Words., %s}}}
    choices:
      win: {text: Win, check: {stat: agility}, success: {goto: won}, failure: {goto: lost}}
      cut: {text: Cut, unlisted: true, if: 'knows("one")', then: {goto: won}}
  won: {ending: win}
  lost: {ending: lose}
"""


def findings(*parts):
    loaded = scenario(STORY % parts)
    return [(each.code, each.message) for each in lint(loaded, hero_for(loaded, None)).findings]


@pytest.mark.parametrize(
    ("parts", "unlearnable"),
    [
        (("told: {one: {learn: two}}", "learn: one", ""), []),
        (("", "learn: one", "learn: two"), []),
        (("", "learn: one", ""), ["two"]),
        (("told: {one: {learn: two}}", "", "learn: one"), ["two"]),
        (("told: {one: {learn: two}, two: {learn: one}}", "", ""), ["one", "two"]),
    ],
)
def test_lint_finds_each_clue_that_cannot_be_learned(parts, unlearnable):
    assert [text.split('"')[1] for code, text in findings(*parts) if code == "W308"] == unlearnable


def test_an_unknown_clue_is_named(tmp_path):
    (path := tmp_path / "a.yaml").write_text("title: A\nstart: a" + STORY % ("", "learn: [one, twoo]", ""))
    assert [each["code"] for each in cli("lint", path, "--json").json["findings"]] == ["E108"]


def test_the_solver_and_the_bots_take_unlisted_moves():
    loaded = scenario(STORY % ("", "learn: one", "learn: two"))
    odds = solve(loaded)
    # Half of random games look at the map first, and half of those then cut across.
    assert (odds.exact, odds.best, odds.random) == (True, pytest.approx(1), pytest.approx(0.625))
    assert simulate(loaded, runs=200, bot="best", seed=1).win == 1
    assert simulate(loaded, runs=4000, seed=1).win == pytest.approx(0.625, abs=0.03)


@pytest.mark.parametrize(
    "source", [PLEDGE, STORY % ("told: {one: {learn: two}}", "learn: one", "learn: two")]
)
def test_leaving_out_idle_moves_changes_no_chance(source, monkeypatch):
    def figures():
        odds = solve(scenario(source) if isinstance(source, str) else source)
        return odds.best, odds.random

    pruned = figures()
    monkeypatch.setattr(deciding_moves, "always_counts", lambda *_: True)
    assert figures() == pytest.approx(pruned)


def test_walk_goes_by_reactions():
    assert "show:corin:ticket" in cli("walk", PLEDGE, "home").out
