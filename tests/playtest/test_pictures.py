import re
from html.parser import HTMLParser
from itertools import combinations

import pytest
from support import MILL, TOLL_BRIDGE, cli

from solo_arc.authoring.reports.map_layout import BOX_WIDTH, lay_out
from solo_arc.authoring.reports.scene_map import scene_map
from solo_arc.content.scenario.loading import load_scenario

AWKWARD = """
format: 1
title: '</title><script>alert(1)</script>'
start: end
scenes:
  end:
    title: '%% "a" [b] <script> | direction TB \\'
    choices: {graph: {text: x, then: {goto: graph}}, stay: {text: x, then: {goto: end}}}
  graph: {ending: win}
  island: {ending: draw}
"""


@pytest.fixture
def awkward(tmp_path):
    (path := tmp_path / "awkward.yaml").write_text(AWKWARD)
    return path


def test_the_map_has_every_way_between_scenes():
    links = cli("map", TOLL_BRIDGE, "--json").json["links"]
    assert {(link["source"], link["target"]): link["ways"] for link in links} == {
        ("bank", "far_bank"): [
            "haggle (success)",
            "climb (success)",
            "duel (success)",
            "improvise (success)",
        ],
        ("bank", "river"): ["climb (failure)", "duel (flee)", "improvise (failure)"],
        ("river", "bank"): ["grab (success)"],
        ("river", "too_late"): ["grab (failure)"],
    }


def test_an_authors_words_stay_words_in_mermaid_and_dot(awkward):
    rows = cli("map", awkward).out.splitlines()
    label = re.fullmatch(r'  s0\["([^"%<\[|]*)"\]', rows[1])[1]
    assert "direction TB" not in label
    assert (
        re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label)
        == '%% "a" [b] <script> | direction TB \\ (end)'
    )
    assert '  s0 -->|"graph"| s1' in rows
    dot = cli("map", awkward, "--format", "dot").out
    assert r'"end" [label="%% \"a\" [b] <script> | direction TB \\ (end)"' in dot
    assert '"end" -> "graph" [label="graph"];' in dot


@pytest.mark.parametrize("name", [MILL, "the-long-thursday", None])
def test_no_two_boxes_overlap_and_all_are_on_the_page(name, awkward):
    found = scene_map(load_scenario(name or awkward))
    layout = lay_out(found)
    assert layout.boxes.keys() == {place.id for place in found.places}
    assert all(0 < x < layout.width - BOX_WIDTH and 0 < y < layout.height for x, y in layout.boxes.values())
    assert all(
        a[1] != b[1] or abs(a[0] - b[0]) > BOX_WIDTH for a, b in combinations(layout.boxes.values(), 2)
    )
    assert layout.width < (6 if name else 3) * BOX_WIDTH
    for arrow in layout.arrows:
        assert arrow.back == (layout.boxes[arrow.road.target][1] < layout.boxes[arrow.road.source][1])


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.names, self.text = set(), ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.names |= {tag, *dict(attributes)}

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("command", ["lint", "simulate", "solve"])
def test_the_report_is_one_page_with_no_script_or_link(command, awkward, tmp_path):
    path = tmp_path / "report.html"
    assert (
        cli(command, awkward, "--report", path).status == cli(command, awkward, "--report", path).status == 0
    )
    page = Page(path)
    assert "svg" in page.names
    assert not page.names & {"script", "link", "img", "src", "href"}
    for words in ("</title><script>alert(1)</script>", "W301", "never reached", "SP over time"):
        assert words in page.text
    assert cli(command, awkward, "--report", awkward).status == 2
    assert awkward.read_text() == AWKWARD


def test_the_report_gives_the_figures_that_were_found(tmp_path):
    path = tmp_path / "report.html"
    cli("solve", TOLL_BRIDGE, "--report", path)
    assert "93.7%won by best play" in Page(path).text
    won = cli("simulate", "--setting", "pulp", "--runs", 4, "--json", "--report", path).json["win"]
    assert f"{won:.1%}won by the random bot" in Page(path).text
