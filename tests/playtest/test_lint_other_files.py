"""`lint` on a setting, a character and a script."""

import pytest
from support import SAMPLES, TOLL_BRIDGE, cli

SCRIPT = f"scenario: {TOLL_BRIDGE}\nsteps:\n  - input: climb\n"


@pytest.mark.parametrize(
    ("name", "kind"),
    [("pulp", "setting"), ("noor", "character"), (SAMPLES / "toll-bridge.playtest.yaml", "script")],
)
def test_a_sound_file_of_any_kind_passes(name, kind):
    ran = cli("lint", name, "--json")
    assert (ran.status, ran.json["kind"], ran.json["findings"]) == (0, kind, [])


@pytest.mark.parametrize(
    ("text", "kind", "line", "said"),
    [
        ("name: Fen\nextends: fantasy\ntabels: {}", "setting", 3, 'Did you mean "tables"'),
        ("title: Fen\ntables:\n  omen: ['{nowhere}']", "setting", 3, "nowhere"),
        ("name: Wren\nstats: {agilty: 60}", "character", 2, 'Did you mean "agility"'),
        ("name: Wren\nitems: [lamp]", "character", 2, 'Unknown item "lamp"'),
        (SCRIPT + "    expect: {scene: rivr}", "script", 4, 'Did you mean "river"'),
        (SCRIPT + "    expect: {options: [grabb]}", "script", 4, 'Did you mean "grab"'),
        (SCRIPT + "start: {vars: {coin: 1}}", "script", 4, 'Did you mean "coins"'),
        ("format: 1\ntitle: T\nstart: a", "scenario", 1, '"scenes" is missing'),
    ],
)
def test_a_fault_is_told_in_the_terms_of_its_own_kind(tmp_path, text, kind, line, said):
    (path := tmp_path / "file.yaml").write_text(text)
    ran = cli("lint", path, "--json")
    [finding] = ran.json["findings"]
    assert (ran.status, ran.json["kind"], finding["line"]) == (1, kind, line)
    assert said in finding["message"]
