import re
import shlex
from pathlib import Path

import pytest
from support import ROOT, cli

from solo_arc.content.scenario import model as scenarios
from solo_arc.playtest.linting.findings import Code
from solo_arc.playtest.scripts import model as scripts
from solo_arc.rules import terms

MODELS = {
    "scenarios.md": [
        *[scenarios.ScenarioFile, scenarios.Scene, scenarios.Choice, scenarios.Outcome, scenarios.Improvise],
        *[terms.Check, terms.Opponent, terms.Item, terms.Character, terms.SkillEntry, terms.HouseRules],
    ],
    "playtesting.md": [scripts.ScriptFile, scripts.ScriptStep, scripts.Expected, scripts.Beginning],
}


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("name", MODELS)
def test_the_examples_do_what_the_page_says(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = None
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL):
        if kind == "yaml":
            Path(block.split()[1]).write_text(block, encoding="utf-8")
        elif kind == "text":
            assert ran.out == block
        else:
            for command in block.splitlines():
                ran = cli(*shlex.split(command, comments=True)[1:])
                assert ran.status == command.endswith("exit status 1"), ran
    assert ran


@pytest.mark.parametrize("name", MODELS)
def test_every_key_is_documented(name):
    keys = {field.alias or key for model in MODELS[name] for key, field in model.model_fields.items()}
    assert {key for key in keys if f"`{key}`" not in page(name)} == set()


def test_every_finding_is_documented():
    assert re.findall(r"^\| ([EW]\d+) \|", page("playtesting.md"), re.MULTILINE) == list(Code)
