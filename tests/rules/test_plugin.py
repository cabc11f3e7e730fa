"""A ruleset from another package plays, saves and solves. The conformance suite runs on it too."""

from pathlib import Path

import pytest
from support import ROOT, cli, refused, scenario, send, start

from solo_arc import Campaign, ContentError, SoloArcError, open_scenario, simulate, solve
from solo_arc.rules import entry_points, registry
from solo_arc.saves.verify import verify

LEDGE = ROOT / "tests" / "plugin" / "ledge.yaml"
GOOD, SHAKEN_AND_SPENT = 21 / 36, 10 / 36


def test_its_own_sheet_is_saved_and_undone(install, tmp_path):
    install()
    with start(LEDGE, save=tmp_path / "a.arc") as game:
        assert send(game, "climb", 1, 2).hero.items() >= {"grit": 1, "shaken": True}.items()
    with Campaign.resume(tmp_path / "a.arc") as game:
        assert game.reply.options[0].chance == pytest.approx(SHAKEN_AND_SPENT)
        assert not send(game, "/undo").hero["shaken"]
    assert verify(tmp_path / "a.arc") == (0, 1, 0)


def test_the_solver_sees_its_own_sheet_and_that_life_matters(install):
    install()
    found, truth = solve(LEDGE), GOOD * GOOD + (1 - GOOD) * SHAKEN_AND_SPENT
    assert (found.exact, found.best) == (True, pytest.approx(truth))
    assert simulate(LEDGE, runs=3000, seed=1).win == pytest.approx(truth, abs=0.03)
    assert cli("lint", LEDGE, "--json").json["findings"] == []


def test_its_revision_is_its_own(install, tmp_path, monkeypatch):
    install()
    for name, source in (("ours", LEDGE), ("theirs", "first-steps")):
        with start(source, save=tmp_path / name) as game:
            send(game, "1")
    monkeypatch.setattr("twodice.TwoDice.revision", 2)
    assert (verify(tmp_path / "ours"), verify(tmp_path / "theirs")) == ((1, 0, 1), (1, 1, 0))


@pytest.mark.parametrize(
    ("rules", "check", "message"),
    [
        ("twodice", "{stat: body, risky: perhaps}", '"risky" should be true or false'),
        ("twodice", "{stat: body, riksy: true}", 'Did you mean "risky"'),
        ("twodice", "{stat: body, hidden: true}", 'Two Dice has no "hidden"'),
        ("arc", "{stat: agility, risky: true}", 'A.R.C. has no "risky"'),
    ],
)
def test_it_owns_the_schema_of_its_checks(install, rules, check, message):
    install()
    with pytest.raises(ContentError, match=message) as error:
        scenario(f"rules: {rules}\nscenes:\n  a:\n    choices:\n      go: {{text: Go, check: {check}}}")
    assert error.value.faults[0].line == 5


def test_its_keys_are_in_the_json_schema(install):
    install()
    schema = cli("schema").json
    assert "risky" in schema["$defs"]["Check"]["properties"]
    assert "twodice" in schema["properties"]["rules"]["enum"]


def test_it_plays_a_campaign_and_serves_the_gm(install):
    install()
    assert simulate(open_scenario("pulp", "twodice"), runs=3, seed=1).outcomes["endless"].games == 0
    assert cli("gm", "npc", "--rules", "twodice", "--json").json[0]["sheet"]["grit"] == 3
    assert 0 < cli("gm", "encounter", "supporting", "--rules", "twodice", "--json").json["chance"] < 1


def test_a_scenario_with_no_hero_gets_a_plain_one(install):
    install()
    game = start("rules: twodice\nscenes: {a: {choices: {go: {text: Go, then: {}}}}}")
    assert game.reply.hero["grit"] == 4
    assert "no place to rest" in refused(game, "/rest")


def test_without_it_its_scenario_and_save_name_what_is_missing(install, tmp_path, monkeypatch):
    install()
    start(LEDGE, save=tmp_path / "a.arc").close()
    Path(tmp_path, "site", "plugin-1.0.dist-info", "entry_points.txt").unlink()
    entry_points.installed.cache_clear()
    registry.ruleset_class.cache_clear()
    for ran in (cli("play", LEDGE), cli("resume", tmp_path / "a.arc")):
        assert ran.status == 2
        assert 'Unknown ruleset "twodice"' in ran.err


def test_a_broken_plugin_troubles_only_those_who_ask_for_it(install):
    install(broken="no_such_module:Rules", arc="no_such_module:Rules")
    assert start("first-steps").reply.options
    assert cli("--version").status == 0
    with pytest.raises(SoloArcError, match='"broken" is installed, but cannot be loaded'):
        open_scenario("pulp", "broken")
