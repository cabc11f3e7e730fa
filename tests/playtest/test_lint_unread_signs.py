"""Lint on what looks as if it means something, and does not."""

import pytest
from support import cli, send, start

STALL = """format: {format}
title: The Stall
hero: {{name: Ida}}
vars: {{figs: {figs}, mood: glum}}
show: {{figs: Figs, mood: Mood}}
start: a
scenes:
  a:
    text: {text}
    choices:
      haggle:
        text: Haggle
        once: true
        if: {when}
        then: {then}
      leave: {{text: Leave, then: {{goto: b}}}}
  b: {{ending: win}}
"""
TEXT, WHEN, THEN = 9, 14, 15


def stall(**parts):
    usual = {"format": 1, "figs": 4, "text": "A stall.", "when": "figs > 0", "then": "{add: {figs: 3}}"}
    return STALL.format(**usual | parts)


@pytest.fixture
def findings(tmp_path):
    def findings(source=None, **parts):
        (tmp_path / "a.yaml").write_text(source or stall(**parts), encoding="utf-8")
        found = cli("lint", tmp_path / "a.yaml", "--json").json["findings"]
        return [(each["code"], each["line"], each["message"]) for each in found]

    return findings


@pytest.mark.parametrize("braces", ["{figs}", "{figs * 2}", "{figs > 1: some|one}", "{hero}", "{~hot|cold}"])
def test_braces_in_format_1_need_format_2(findings, braces):
    message = f'The player sees "{braces}" as it is written. It needs "format: 2".'
    assert findings(text=f"|\n      A stall.\n      See {braces}.") == [("W307", TEXT + 2, message)]
    assert findings(text=f'"See {braces}."', format=2) == []


def test_braces_that_name_nothing_are_only_words(findings):
    assert findings(text='"A sign reads {closed for lunch}, {shut} and }{."') == []


@pytest.mark.parametrize("amount", ["figs - 1", "1d6", "figs * 2"])
def test_a_sum_that_format_1_stores_as_text_is_found(findings, amount):
    then = f"{{set: {{figs: {amount}}}}}"
    [(code, line, message)] = findings(then=then, when="true")
    assert (code, line, f'becomes the text "{amount}"' in message) == ("W307", THEN, True)
    assert findings(then=then, format=2) == findings(then="{set: {figs: plenty}}", when="true") == []


@pytest.mark.parametrize("version", [1, 2])
def test_each_dropped_tag_is_found_on_its_line(findings, version):
    first, second = findings(text="!include stall.txt", when="!figs", format=version)
    assert (first[:2], "No file is read" in first[2]) == (("W307", TEXT), True)
    assert (second[:2], 'write "not"' in second[2]) == (("W307", WHEN), True)
    assert findings(text='!!str "!Figs!"', format=version) == []


def test_a_tag_is_found_in_a_file_that_does_not_load_and_in_a_hero(findings):
    assert [each[:2] for each in findings(then="!include deal.yaml")] == [("E102", THEN), ("W307", THEN)]
    assert [each[:2] for each in findings("name: Ida\nblurb: !include ida.txt\n")] == [("W307", 2)]


@pytest.mark.parametrize(
    ("parts", "line", "named"),
    [
        ({"when": "figs\u200b > 0"}, WHEN, 'U+200B zero width space after "figs"'),
        ({"when": "figs > 0 and " * 9 + "\u2060figs"}, WHEN, 'U+2060 word joiner after "and"'),
        ({"when": "figs\u200d > 0"}, WHEN, "figs<U+200D zero width joiner>"),
        ({"when": 'mood != "gl\xadum"'}, WHEN, "U+00AD soft hyphen"),
        ({"then": "{goto: b\u200b}"}, THEN, "b<U+200B zero width space>"),
        ({"then": "{heal\u200e: 1}"}, THEN, "heal<U+200E left-to-right mark>"),
        ({"text": "See {figs\u200b}.", "format": 2}, TEXT, "U+200B zero width space"),
    ],
)
def test_an_invisible_character_is_named(findings, parts, line, named):
    [(_, found_on, message)] = findings(**parts)
    assert (found_on, named in message) == (line, True), message


def test_a_joiner_in_a_script_that_needs_it_is_no_slip(findings):
    assert findings(when='mood != "می\u200cروم"') == []


def test_the_limits_on_numbers_are_those_in_the_manual(findings):
    largest = 10**18 - 1
    assert findings(figs=largest) == []
    assert f"→ {10**18}" in send(start(stall(figs=largest)), "haggle").text.replace(",", "")
    assert "text" in findings(figs=largest * 10)[0][2]
    assert findings(then="{add: {figs: 1000000}}") == []
    assert "1000000" in findings(then="{add: {figs: 1000001}}")[0][2]


def test_simulate_gives_the_range_of_a_variable_in_format_1(tmp_path):
    (tmp_path / "a.yaml").write_text(stall())
    rows = map(str.split, cli("simulate", tmp_path / "a.yaml", "--runs", 50, "--seed", 1).out.splitlines())
    assert ["figs", "4", "to", "7"] in [row[:4] for row in rows]
