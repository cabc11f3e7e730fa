"""The manual names everything that the product has, and its links lead somewhere."""

import re

import pytest
import typer
from support import ROOT, cli

import solo_arc
from solo_arc.analysis.lint.findings import Code
from solo_arc.authoring.scripts import schema as scripts
from solo_arc.cli.main import command_line
from solo_arc.content.scenario import schema as scenarios
from solo_arc.rules import schema
from solo_arc.rules.entry_points import BUNDLED
from solo_arc.rules.own_keys import OWN
from solo_arc.rules.registry import ruleset
from solo_arc.session.commands import COMMANDS

MODELS = {
    "scenarios.md": [
        *[scenarios.ScenarioFile, scenarios.Scene, scenarios.Choice, scenarios.Outcome, scenarios.Improvise],
        *[schema.Check, schema.Opponent, schema.Item, schema.Character, schema.SkillEntry, schema.HouseRules],
    ],
    "scripts.md": [scripts.ScriptFile, scripts.ScriptStep, scripts.Expected, scripts.Beginning],
}


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("name", MODELS)
def test_every_key_is_documented(name):
    keys = {field.alias or key for model in MODELS[name] for key, field in model.model_fields.items()}
    assert {key for key in keys if f"`{key}`" not in page(name)} <= {OWN}


@pytest.mark.parametrize("name", BUNDLED)
def test_every_key_of_a_ruleset_is_documented(name):
    schemas = ruleset(name).sheet_rules.own_keys.values()
    text = page(f"{name}.md") + page("scenarios.md")
    assert {key for each in schemas for key in each.model_fields if f"`{key}`" not in text} == set()


def test_every_finding_is_documented():
    assert re.findall(r"^\| ([EW]\d+) \|", page("lint.md"), re.MULTILINE) == list(Code)


def commands(group, path=()):
    for name, command in getattr(group, "commands", {}).items():
        yield (*path, name), hasattr(command, "commands")
        yield from commands(command, (*path, name))


def test_every_command_is_documented_and_its_help_shows_an_example():
    found = list(commands(typer.main.get_command(command_line())))
    assert len(found) > 30
    for words, is_group in [((), True), *found]:
        name = " ".join(words)
        assert re.search(rf"Examples?:.*solo-arc {name}", cli(*words, "--help").out, re.DOTALL), name
        assert is_group or f"`{name}" in page("commands.md"), name


def test_every_command_in_play_is_documented():
    pages = "".join(
        page(f"{name}.md") for name in ("playing", "campaigns", "solo", "party", "notebook", "gm", "models")
    )
    assert [name for name in COMMANDS if f"`/{name}" not in pages] == []


def test_every_public_name_is_documented_and_can_be_imported():
    for name in solo_arc.__all__:
        assert getattr(solo_arc, name).__name__ == name
        assert f"`{name}" in page("api.md")


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    pages = sorted((ROOT / "docs").glob("*.md"))
    assert [each.name for each in pages if f"(docs/{each.name})" not in page("../README.md")] == []
    for source in (ROOT / "README.md", *pages):
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", source.read_text("utf-8")):
            path = source.parent / target if target else source
            assert path.exists(), (source.name, target)
            text = path.read_text("utf-8") if anchor else ""
            headings = re.findall(r"^#+ (.*)", text.lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert not anchor or anchor in anchors, (source.name, target, anchor)
