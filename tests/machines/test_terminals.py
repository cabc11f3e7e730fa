"""Narrow, ASCII and classic Windows terminals."""

import re
import sys
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest
import rich.console
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from support import COMMAND, cli

from solo_arc.cli.main import command_line
from solo_arc.cli.screen import Screen
from solo_arc.cli.table_layout import table_rows

TOUR = "/clock Flood 6\n/sheet\n/odds\n/help all\n" + "1\n" * 12 + "/sheet\n/party\n"
GAMES = [
    ("play", "choice-of-weapons", "--seed", "1"),
    ("play", "best-before", "--seed", "1"),
    ("play", "--setting", "pulp", "--party", "noor,marguerite", "--seed", "1"),
]
REPORTS = [
    ("roll", "3d6", "--odds", "--seed", "1"),
    ("simulate", "first-steps", "--runs", "50", "--seed", "1"),
]


def at_a_terminal(monkeypatch, encoding, command, typed=""):
    """What a terminal of 40 columns is sent. The input is piped."""
    pexpect = pytest.importorskip("pexpect")
    for name, value in (("PYTHONIOENCODING", encoding), ("COLUMNS", "40"), ("TERM", "xterm")):
        monkeypatch.setenv(name, value)
    arguments = ["-c", 'printf %s "$0" | "$@"', typed, *COMMAND, *command]
    sent = pexpect.spawn("sh", arguments, timeout=60).read().decode(encoding)
    return re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", sent).replace("\r\n", "\n")


def too_wide(shown):
    """A command to be copied stays on one line."""
    return [row for row in shown.splitlines() if cell_len(row) > 40 and not row.startswith("  solo-arc")]


@pytest.mark.parametrize("command", [*GAMES, *REPORTS], ids=" ".join)
def test_an_ascii_terminal_loses_no_sign(monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "40")
    full, shown = cli(*command, stdin=TOUR), at_a_terminal(monkeypatch, "ascii", command, TOUR)
    assert (full.status, full.out.isascii()) == (0, False)
    assert shown.count("?") == full.out.count("?")
    assert too_wide(shown) == too_wide(full.out) == []


@pytest.mark.parametrize(("encoding", "note"), [("ascii", "Zoe... ? -> 5"), ("latin-1", "Zoë... ? -> 5")])
def test_letters_are_kept_where_the_terminal_has_them(monkeypatch, encoding, note):
    monkeypatch.setenv("PYTHONUTF8", "1")
    typed = "/set sp 4\n/note Zoë… 橋 → 5\n/clock Flood 4\n"
    shown = at_a_terminal(monkeypatch, encoding, ("play", "--journal"), typed)
    assert (f"! {note}" in shown, "SP 4 ****." in shown, "Flood ...." in shown) == (True, True, True), shown


def test_an_error_is_legible_too(monkeypatch):
    assert 'Unknown scenario "Zoe\'s"' in at_a_terminal(monkeypatch, "ascii", ("play", "Zoë’s"))


def test_charts_stay_whole_at_40_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    shown = cli(*GAMES[0], stdin=TOUR).out
    charts = [row for row in shown.splitlines() if re.search("[▁-█]", row)]
    assert "must be" in shown
    assert {len(re.findall("[▁-█·]", row)) for row in charts} == {10}
    bars = re.findall(r"(.*?)(█+)", cli(*REPORTS[0]).out)
    assert all("%" in before for before, _ in bars)
    lengths = {before.split()[0]: len(drawn) for before, drawn in bars}
    assert lengths["10"] // 3 <= lengths["6"] < lengths["10"] // 2


def test_an_option_keeps_its_words_beside_a_long_roll(monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "40")
    (tmp_path / "a.yaml").write_text("""{format: 1, title: T, start: a, scenes: {b: {ending: win},
        a: {choices: {go: {text: Clamber overboard, check: {skill: Competitive Mountaineering},
        success: {goto: b}}}}}}""")
    shown = cli("play", tmp_path / "a.yaml", "--party", "noor,marguerite").out
    assert re.search(r"1\. Clamber overboard\n.*Competitive", shown), shown


WORDS = st.lists(st.text("abé橋", min_size=1, max_size=8), max_size=6).map(" ".join)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=6), min_size=1, max_size=4), st.integers(18, 98))
def test_a_table_fits_and_breaks_no_word(rows, room):
    laid = list(table_rows(rows, room, rich.console.Console(), str))
    assert all(cell_len(row.rstrip()) <= room for row in laid)
    assert sorted(" ".join(laid).split()) == sorted(word for row in rows for word in " ".join(row).split())


def test_a_classic_windows_console_is_sent_no_escape_codes(monkeypatch, capfd):
    """Rich sets colours there by calls to the system, which are noted here."""
    styled = []

    def render(segments, terminal):
        styled.extend(each.text for each in segments if each.style)
        terminal.write("".join(each.text for each in segments))

    monkeypatch.setattr(rich.console, "WINDOWS", True)
    monkeypatch.setattr(rich.console, "get_windows_console_features", lambda: SimpleNamespace(vt=False))
    monkeypatch.setitem(sys.modules, "rich._win32_console", SimpleNamespace(LegacyWindowsTerm=lambda to: to))
    monkeypatch.setitem(sys.modules, "rich._windows_renderer", SimpleNamespace(legacy_windows_render=render))
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    with open(1, "w", encoding="utf-8", closefd=False) as console, redirect_stdout(console):
        command_line("play")(["play", "best-before"], standalone_mode=False)
        Screen().stream(["Rain ", "falls."], "italic")
    shown = capfd.readouterr().out
    assert ("\x1b" in shown, "[6]" in shown, "Rain falls." in shown) == (False, True, True)
    assert {"  1.", "Rain"} <= set(styled)
