"""Saving, resuming, undoing, and refusing a file that is not as it was written."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from support import TOLL_BRIDGE, cli, game_of, refused, send, start

from solo_arc import Campaign, SaveError, SoloArcError
from solo_arc.saves import store
from solo_arc.saves.verify import verify


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game ü #1?.arc"
    with start(save=path) as game:
        send(game, "search", 44)
        send(game, "climb", 36)
        send(game, "/undo")
        send(game, "look at the river")
        send(game, "duel", 12, 80)
        send(game, "attack:gorm", 60, 77, 50, 61)
    return path


def test_resume_gives_the_same_game_after_the_scenario_is_deleted(tmp_path):
    scenario = shutil.copy(TOLL_BRIDGE, tmp_path / "bridge.yaml")
    kept, unbroken = start(scenario, save=tmp_path / "a.arc"), start(scenario)
    for game in (kept, unbroken):
        send(game, "search")
    kept.close()
    scenario.unlink()
    with Campaign.resume(tmp_path / "a.arc", narrator=game_of(unbroken).narrator) as resumed:
        for text in ("duel", "1", "1", "/undo", "/undo", "/redo"):
            assert resumed.send(text).as_json() == unbroken.send(text).as_json()


def test_undo_and_redo_restore_everything_and_repeat_the_roll():
    game = start()
    states = [game_of(game).state]
    first = send(game, "search").text
    send(game, "/undo")
    assert game_of(game).state == states[0]
    assert "nothing to undo" in refused(game, "/undo")
    assert send(game, "search").text == first
    assert "nothing to redo" in refused(game, "/redo")
    for number in range(2 * store.CHECKPOINT + 3):
        states.append(game_of(game).state)
        send(game, f"/pin fact {number}" if number % 9 == 0 else "/note on")
    last = game_of(game).state
    for state in reversed(states):
        send(game, "/undo")
        assert game_of(game).state == state
    for _ in states:
        send(game, "/redo")
    assert game_of(game).state == last


def test_an_undone_branch_stays_in_the_file_and_out_of_the_story(save):
    with closing(sqlite3.connect(save)) as db:
        assert db.execute("SELECT count(*) FROM turns").fetchone() == (5,)
    assert "fingers slip" not in cli("export", save).out
    assert cli("verify", save, "--json").json == {"ok": True, "turns": 3, "decided": 4, "trusted": 0}


def test_save_never_overwrites(save):
    before = save.read_bytes()
    with pytest.raises(SoloArcError, match="already exists"):
        start(save=save)
    assert (save.read_bytes(), len(list(save.parent.glob("*.*")))) == (before, 1)


def assert_refused_untouched(path, cause):
    before = path.read_bytes()
    for command in ("resume", "verify", "export"):
        ran = cli(command, path, stdin="1\n")
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert cli("verify", path, "--json").json["ok"] is False
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE turns SET faces = '[1]' WHERE id = 2",
        "UPDATE turns SET lines = replace(lines, 'rope', 'gold')",
        "UPDATE turns SET revision = 0",
        "DELETE FROM turns WHERE id = 5",
        "DELETE FROM turns WHERE id = 3",
        "DELETE FROM turns WHERE id = 5; DELETE FROM path WHERE depth = 3; UPDATE head SET depth = 2",
        "UPDATE path SET turn = 3 WHERE depth = 2",
        "UPDATE meta SET value = replace(value, 'sp: 3', 'sp: 1')",
        "UPDATE meta SET value = 2 WHERE key = 'seed'",
        "UPDATE prose SET text = 'Lies.'",
        "DELETE FROM prose",
        "DELETE FROM head",
        "DROP TABLE path",
        "UPDATE turns SET depth = 'x', events = x'ff'",
    ],
)
def test_an_altered_save_is_refused_and_left_untouched(save, statement):
    with closing(sqlite3.connect(save)) as db:
        db.executescript(statement)
    assert_refused_untouched(save, "damaged or has been altered")


@pytest.mark.parametrize("keep", [0, 50, 100, 4096, 20_000, -4096, -1])
def test_a_truncated_save_is_refused_and_left_untouched(save, keep):
    save.write_bytes(save.read_bytes()[:keep])
    assert_refused_untouched(save, "damaged")


def test_foreign_and_newer_files_are_refused_and_left_untouched(save, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE turns (x)")
    assert_refused_untouched(tmp_path / "other.db", "not a solo-arc save")
    assert_refused_untouched(TOLL_BRIDGE, "not a solo-arc save")
    with closing(sqlite3.connect(save)) as db:
        db.execute("PRAGMA user_version = 3")
    assert_refused_untouched(save, "newer")


def test_verify_decides_again_only_under_the_same_rules_revision(save, monkeypatch):
    monkeypatch.setattr("solo_arc.rules.arc.ruleset.ARMOUR", {"light": 30})
    with pytest.raises(SaveError, match="turn 3 is not what the rules give"):
        verify(save)
    monkeypatch.setattr("solo_arc.resolve_turn.REVISION", 2)
    assert verify(save) == (3, 0, 4)
    with Campaign.resume(save) as game:
        assert game.reply.hero["sp"] == 5


def test_of_two_games_on_one_save_the_second_to_write_is_stopped(save):
    with Campaign.resume(save) as one, Campaign.resume(save) as other:
        send(one, "/note first")
        for text in ("/note second", "/undo"):
            with pytest.raises(SaveError, match="Another program"):
                other.send(text)
        send(one, "/note third")
    assert verify(save).turns == 5


def test_a_full_disk_costs_no_turn_and_play_can_go_on(save):
    with Campaign.resume(save) as game:
        db = game_of(game).save.connection
        db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(SaveError, match="disk is full"):
            for _ in range(50):
                game.send("/note " + "long " * 300)
        shown = game.reply.turn
        assert verify(save).turns == shown
        db.execute("PRAGMA max_page_count = 100000")
        assert send(game, "/note room again").turn == shown + 1


def test_saves_are_listed_and_found_by_name(home):
    for _ in range(2):
        cli("play", TOLL_BRIDGE, "--json", stdin="search\n")
    (home / "saves" / "broken.arc").write_text("no")
    listed = {save["name"]: save for save in cli("saves", "--json").json}
    assert (listed["the-toll-bridge-2"]["turn"], listed["the-toll-bridge"]["hero"]) == (1, "Marcus")
    assert "not a solo-arc save" in listed["broken"]["problem"]
    assert cli("resume", "the-toll-bridge", "--json").json["turn"] == 1
    assert 'Did you mean "the-toll-bridge"' in cli("resume", "toll-bridge").err


def test_recall_shows_a_question_that_matched():
    game = start()
    send(game, "ask Gorm about his hat")
    assert "ask Gorm about his hat" in send(game, "/recall hat").text


def test_recall_finds_old_turns_and_treats_search_syntax_as_text():
    game = start()
    send(game, "/note The herons were fishing by the weir")
    send(game, "/note an undone heron")
    send(game, "/undo")
    for number in range(30):
        send(game, f"/note filler {number}")
    found = send(game, "/recall heron").text
    assert ("weir" in found, "undone" in found) == (True, False)
    for query in (
        '"heron',
        "heron* NEAR(",
        "text:heron -x ^",
        "heron'; DROP TABLE turns; --",
        "NOT heron AND",
    ):
        assert "weir" in send(game, f"/recall {query}").text
    assert "Nothing" in send(game, "/recall ***").text


def test_a_damaged_index_is_refused_though_every_row_is_whole(save):
    with closing(sqlite3.connect(save)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'prose_by_turn'")
        [(size,)] = db.execute("PRAGMA page_size")
    data = bytearray(save.read_bytes())
    data[(page - 1) * size + 4] = 0  # how many entries the page holds
    save.write_bytes(data)
    with pytest.raises(SaveError, match="damaged"):
        Campaign.resume(save)
    assert save.read_bytes() == data


def test_a_missing_table_and_an_added_tail_are_refused(save, tmp_path):
    (longer := tmp_path / "longer.arc").write_bytes(save.read_bytes() + b"more")
    with closing(sqlite3.connect(save)) as db:
        db.execute("DROP TABLE recall")
    for path in (save, longer):
        with pytest.raises(SaveError, match="added"):
            verify(path)


def test_a_save_given_for_a_scenario_is_named_as_one(save):
    assert "resume" in cli("play", save).err
