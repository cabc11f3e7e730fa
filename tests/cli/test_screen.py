"""The game as it is read and typed: as JSON, through a pipe, and at a real terminal."""

import re

import pytest
from rich.cells import cell_len
from support import COMMAND, ROOT, TOLL_BRIDGE, cli, process

from solo_arc.saves.verify import verify

CREDIT = "Based on Adaptive Resolution Core (A.R.C.) by Morris Penn."


def test_json_play_writes_an_object_at_the_start_and_one_for_each_input():
    ran = cli("play", TOLL_BRIDGE, "--json", "--dice", "44,36", stdin="search\r\n7\n/sheet\nclimb\n/undo")
    first = ran.objects[0]
    assert (first["scene"], first["ending"], first["error"]) == ("bank", None, None)
    assert first["text"].startswith("The river is loud")
    assert first["options"][0] == {"id": "search", "text": "Search the ferryman's hut", "chance": 0.55}
    assert first["hero"].items() >= {"sp": 5, "items": ["sword"]}.items()
    told = [(each["turn"], each["scene"], bool(each["error"])) for each in ran.objects[1:]]
    assert told == [
        (1, "bank", False),
        (1, "bank", True),
        (1, "bank", False),
        (2, "river", False),
        (1, "bank", False),
    ]


@pytest.mark.parametrize("columns", [60, 80, 120])
def test_piped_play_fits_the_width_and_has_no_escapes(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    inputs = "/help all\n/sheet\n/odds\n/note [bold]x[/red] \x1b[2J:smile:\n" + "1\n" * 40 + "/recap\n"
    shown = cli("play", "the-long-thursday", "--seed", 2, stdin=inputs).out
    assert max(map(cell_len, shown.splitlines())) <= columns
    assert ("\x1b" in shown, "[bold]x[/red] [2J:smile:" in shown, "The End" in shown) == (False, True, True)


def test_with_no_arguments_play_offers_adventures_heroes_and_then_to_continue():
    assert "Noor Takeda · A.R.C." in cli("play", stdin="99\nthursday\nnoor\n1\n").out
    assert re.search(r"1  Continue The Long Thursday.*· turn 1", cli("play", stdin="\n").out, re.DOTALL)


def test_neither_a_fight_nor_hidden_odds_looks_safe(tmp_path):
    (tmp_path / "a.yaml").write_text("""{format: 1, title: T, rules: nd6, start: a, cast: {rat: {name: Rat}},
        scenes: {b: {ending: win}, a: {choices: {
            walk: {text: Walk, then: {goto: b}},
            kick: {text: Kick, fight: [rat], success: {goto: b}},
            leap: {text: Leap, check: {stat: will, hidden: true}, success: {goto: b}}}}}}""")
    assert re.search(
        r"Walk\n.*Kick +FIGHT\n.*against Rat.*\n.*Leap +Will +\?\n", cli("play", tmp_path / "a.yaml").out
    )


def test_a_journal_shows_the_board_only_when_it_changes():
    shown = cli("play", "--journal", stdin="/note One.\n/note Two.\n/set sp 4\n").out
    assert re.findall(r"SP \d ●", shown) == ["SP 5 ●", "SP 4 ●"]


def test_version_and_licence_carry_the_credit():
    assert CREDIT in cli("--version").out
    assert all(CREDIT in (ROOT / name).read_text(encoding="utf-8") for name in ("LICENSE", "README.md"))


def test_bytes_that_are_no_text_do_no_harm(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    ran = process(
        "play", TOLL_BRIDGE, stdin="/note \udcff é\n" + "y" * 100_000 + "\nsearch\n", errors="surrogateescape"
    )
    assert (ran.status, "too long" in ran.out, "Scavenging: d%" in ran.out) == (0, True, True)


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    pexpect = pytest.importorskip("pexpect")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", "1")
    games = []

    def spawn(*arguments):
        command = [*COMMAND[1:], "play", str(TOLL_BRIDGE), "--save", str(tmp_path / "a.arc"), *arguments]
        games.append(pexpect.spawn(COMMAND[0], command, encoding="utf-8", dimensions=(40, 80), timeout=60))
        return games[-1]

    yield spawn
    for game in games:
        game.close(force=True)


def answer(game, prompt, keys, shown):
    game.expect_exact("\x1b[?2004h")
    game.expect_exact(prompt)
    game.send(keys)
    game.expect_exact(shown)
    assert not re.search(r"\x1b\[(\d+;)*(3[0-7]|9[0-7])m", game.before), "Colour, despite NO_COLOR"


def test_a_whole_game_at_a_terminal(terminal, tmp_path):
    game = terminal("--dice", "44,10,3,5")
    answer(game, ">", "1\r", "a rope and a coin")
    answer(game, ">", "/inv\t", "entory")
    game.send("\r")
    game.expect_exact("Ferryman's rope")
    answer(game, ">", "I juggle three stones\r", "A side action")
    answer(game, "ok?", "I swim across\r", "Swimming 60, a new skill from Physical")
    game.expect_exact("20%")
    answer(game, "ok?", "c\r", "Nothing was rolled")
    answer(game, ">", "\x1b[A\r", "A side action")
    answer(game, "ok?", "I swim across\r", "To get across the river")
    answer(game, "ok?", "r\r", "\n")
    answer(game, "name:", "dog paddle\r", "Dog Paddle 60")
    answer(game, "ok?", "s\r", "Physical, Agility or Intellect")
    answer(game, "stat:", "int\r", "Dog Paddle 55")
    answer(game, "ok?", "\r", "Dog Paddle improves: 55 → 60")
    answer(game, ">", "k\r", "solo-arc play --hero marcus")
    game.read()
    assert (game.wait(), verify(tmp_path / "a.arc").turns) == (0, 2)


def test_a_player_asked_how_may_think_again(terminal):
    game = terminal("--dice", "44")
    for keys, shown in (
        ("cancel\r", "Nothing was rolled"),
        ("/inventory\r", "Masterwork sword"),
        ("1\r", "a rope and a coin"),
    ):
        answer(game, ">", "improvise\r", "How do you get across the river?")
        answer(game, "how?", keys, shown)


@pytest.mark.parametrize("key", ["\x03", "\x04"])
def test_ctrl_c_and_ctrl_d_leave_cleanly(terminal, tmp_path, key):
    game = terminal()
    answer(game, ">", "1\r", "Scavenging: d%")
    answer(game, ">", key, "solo-arc resume")
    game.read()
    assert (game.wait(), verify(tmp_path / "a.arc").turns) == (0, 1)


def test_a_title_that_the_locale_cannot_spell_still_gets_a_save(tmp_path, home, monkeypatch):
    for name, value in (("LC_ALL", "C"), ("PYTHONUTF8", "0"), ("PYTHONCOERCECLOCALE", "0")):
        monkeypatch.setenv(name, value)
    (tmp_path / "a.yaml").write_bytes(TOLL_BRIDGE.read_text().replace("The Toll Bridge", "Zoë's 橋").encode())
    assert "Zoë's 橋" in process("play", tmp_path / "a.yaml").out
    assert len(list(home.glob("saves/*.arc"))) == 1
