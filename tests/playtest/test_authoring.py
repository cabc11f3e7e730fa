import pytest
from jsonschema import Draft202012Validator
from support import ROOT, SAMPLES, cli

from solo_arc.content.yaml_document import Document

DATA = ROOT / "solo_arc" / "data"
FILES = {
    "scenario": [*(ROOT / "scenarios").glob("*.yaml"), SAMPLES / "mill.yaml", SAMPLES / "toll-bridge.yaml"],
    "script": [*(ROOT / "scenarios" / "playtests").glob("*.yaml"), SAMPLES / "toll-bridge.playtest.yaml"],
    "character": list((DATA / "heroes").glob("*.yaml")),
    "setting": list((DATA / "settings").rglob("*.yaml")),
}


def validator(kind):
    return Draft202012Validator(cli("schema", kind).json)


@pytest.mark.parametrize("rules", ["arc", "kup", "nd6"])
def test_a_starter_passes_lint_and_its_script_at_once(rules, tmp_path):
    made = cli("new", tmp_path / "stories" / "true: a 'tale' #1", "--rules", rules, "--json").json
    assert cli("lint", made["scenario"], "--strict").status == 0
    assert cli("playtest", made["script"], "--json").json["coverage"][0]["untouched_scenes"] == []
    assert cli("playtest", made["script"]).status == 0
    for kind, path in made.items():
        validator(kind).validate(Document.read(tmp_path / path).data)


def test_new_writes_nothing_if_either_file_is_there(tmp_path):
    (tmp_path / "cave.playtest.yaml").write_text("mine")
    assert "never overwritten" in cli("new", tmp_path / "cave.yaml").err
    assert [path.read_text() for path in tmp_path.glob("*.yaml")] == ["mine"]


@pytest.mark.parametrize("kind", FILES)
def test_the_schema_accepts_every_bundled_file(kind):
    checker = validator(kind)
    checker.check_schema(checker.schema)
    for path in FILES[kind]:
        checker.validate(Document.read(path).data)


@pytest.mark.parametrize(
    "scene",
    [{"txet": "x"}, {"ending": "victory"}, {"choices": {"go": {"text": "x", "then": {"harm": "lots"}}}}],
)
def test_the_schema_refuses_what_the_reader_refuses(scene):
    checker, file = Draft202012Validator(cli("schema").json), {"format": 1, "title": "T", "start": "a"}
    assert checker.is_valid(file | {"scenes": {"a": {"ending": "win"}}})
    assert not checker.is_valid(file | {"scenes": {"a": scene}})
