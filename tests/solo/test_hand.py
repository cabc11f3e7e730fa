import shutil
from dataclasses import replace

import pytest
from support import cli, game_of, refused, send, start

from solo_arc import Campaign, filesystem
from solo_arc.content.scenario.open_ended import open_scenario
from solo_arc.content.tables.import_store import import_tables
from solo_arc.saves.verify import verify
from solo_arc.session.commands import COMMANDS

VAULT = """
    hero: {name: Ann, skills: {Climbing: 50}}
    vars: {gold: 3, traitor: the vicar, alarm: 0}
    show: {gold: Coins}
    items: {crown: {name: The lost crown}}
    cast: {gorm: {name: Gorm, sp: 1}, vicar: {name: The vicar}}
    scenes:
      a:
        title: The vault
        rest: true
        on_enter: {add: {gold: 1}}
        choices:
          leave: {text: Leave, if: alarm > 0, then: {goto: b}}
          wait: {text: Wait, then: {}}
      b: {ending: win}
"""
EVERYTHING = [
    "/ask likely Is it raining?",
    "/ask Who is there?",
    "/inspire",
    "/inspire hook",
    "/roll 4d6kh3 for luck",
    "/table names",
    "/npc",
    "/npc Mara Voss (major): a ferrywoman",
    "/npc random",
    "/thread new",
    "/thread add Close the gate somehow",
    "/thread close 1",
    "/clock Alarm 4",
    "/clock alarm +2",
    "/clock drop alarm",
    "/scene",
    "/scene The cellar: It is dark.",
    "/set life 40",
    "/set max 40",
    "/set skill Juggling 3",
    "/set item Lucky coin (Juggling +1)",
    "/check Juggling very difficult -1",
    "/check agility vs Mara",
    "/set drop coin",
    "/npc drop mara",
    "/fight 2 Wolf (minion) and a minion",
    "/auto",
]


def journal(rules="arc", **options):
    return start(open_scenario(None, rules, generator=False), **options)


@pytest.mark.parametrize("game", ["written", "arc", "kup", "nd6"])
def test_every_command_is_a_turn_that_is_saved_undone_and_typed_again(game, tmp_path):
    save = tmp_path / "s.db"
    with start(VAULT, save=save) if game == "written" else journal(game, save=save) as campaign:
        at = game_of(campaign)
        for text in EVERYTHING:
            before, turn = at.state, at.turn
            send(campaign, text.replace("agility", "dexterity") if game == "nd6" else text)
            after, typed = at.state, list(at.save.turns())[-1].command.typed()
            assert at.turn == turn + 1
            send(campaign, "/undo")
            assert at.state == before
            send(campaign, typed)
            assert at.state == after, typed
    assert verify(save).turns == len(EVERYTHING)
    with Campaign.resume(save) as resumed:
        assert game_of(resumed).state == after


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("/roll banana", "Cannot read"),
        ("/roll Climbing", "/check Climbing"),
        ("/table nmaes", 'Did you mean "names"'),
        ("/inspire plaec", 'Did you mean "place"'),
        ("/npc random", "no people"),
        ("/npc " + "x" * 200, "at most 120"),
        ("/thread close 9", "Unknown thread"),
        ("/clock Alarm 0", "1 to 100 segments"),
        ("/clock Alarm 5/4", "1 to 100 segments"),
        ("/clock Alarm +1", "Unknown clock"),
        ("/clock 6", "Give the clock a name"),
        ("/check Climbing 12", "Unknown difficulty"),
        ("/check Climbing vs nobody", "Unknown foe"),
        ("/fight 13 minions", "1 to 12 foes"),
        ("/fight 0 minions", "1 to 12 foes"),
        ("/set life", "Type it as"),
        ("/set sp lots", "not a whole number"),
        ("/set agility -900", "must be from 0"),
        ("/set Swimming 40", "/set skill Swimming 40"),
        ("/set gold lots", "holds a number"),
        ("/set drop crown", "not one thing that you carry"),
    ],
)
def test_bad_input_is_refused_with_its_cause(text, message):
    assert message in refused(start(VAULT), text)


def test_the_oracle_shows_its_chance_and_doubles_twist():
    assert send(start(VAULT), "/ask unlikely is it locked", 8, 1).text.splitlines() == [
        "Oracle: unlikely, 30% yes: d10 8 needing 8, shade 1",
        "Is it locked? Yes, but with a catch.",
    ]
    assert "twist" in send(start(VAULT), "/ask Is it locked?", 4, 4).text


def test_coming_back_from_ones_own_scene_is_the_same_visit():
    campaign = start(VAULT)
    send(campaign, "/rest")
    send(campaign, "/scene A dream")
    assert [offer.text for offer in send(campaign, "/scene Deeper").options] == [
        "Back to the story: The vault"
    ]
    reply = send(campaign, "back")
    assert (reply.scene, reply.view.shown) == ("a", {"gold": 4})
    assert "already rested" in refused(campaign, "/rest")


def test_a_generated_scene_waits_for_the_player():
    campaign = start(open_scenario("pulp"))
    offered = send(campaign, "1").options
    send(campaign, "/scene Meanwhile")
    assert send(campaign, "1").options == offered
    assert "cannot go on without" in refused(campaign, "/clock drop goal")


def test_a_check_follows_the_rules():
    campaign = start(VAULT)
    assert "31 against 40, success" in send(campaign, "/check climbing hard +10", 31).text
    reply = send(campaign, "/check Swimming", 99)
    assert (reply.hero["sp"], reply.hero["marks"]) == (4, ["Climbing", "Swimming"])


@pytest.mark.parametrize(("terms", "ending"), [("", None), (" to the death", "lose")])
def test_only_a_fight_to_the_death_can_kill(terms, ending):
    campaign = start(VAULT)
    send(campaign, "/set sp 1")
    send(campaign, "/note Gorm bars the way.")
    reply = send(campaign, f"/fight gorm{terms}", 98, 2, 2, 98)
    assert (reply.ending, reply.view.foes) == (ending, ())


def test_a_ruling_is_logged_and_takes_effect():
    campaign = start(VAULT)
    assert send(campaign, "/set coins +2").text == "Your ruling: Coins 4 → 6"
    assert send(campaign, "/set Climbing = 70").text == "Your ruling: Climbing 50 → 70"
    assert send(campaign, "/set item the lost crown").hero["items"] == ["crown"]
    assert "leave" in [offer.id for offer in send(campaign, "/set alarm 1").options]


@pytest.mark.parametrize(
    "text", ["/set alarm +1", "/set traitor = the vicar", "/set traitor +1", "/set traiter x", "/set alrm 1"]
)
def test_a_ruling_tells_nothing_of_a_hidden_variable(text):
    replies = []
    for hidden in ({"alarm": 5}, {"alarm": 9, "traitor": "the cook"}):
        campaign = start(VAULT)
        game_of(campaign).state.vars |= hidden
        replies.append(campaign.send(text).as_json())
    assert replies[0] == replies[1]
    assert "Did you mean" not in (replies[0]["error"] or "")


def test_completion_and_suggestions_name_nothing_hidden():
    campaign = start(VAULT)
    words = [word for name in ("set", "fight", "npc") for word in COMMANDS[name].words(campaign._session)]
    said = " ".join([*words, refused(campaign, "/fight vicra")]).lower()
    assert "coins" in said
    assert not [secret for secret in ("traitor", "alarm", "crown", "vicar") if secret in said]


def test_an_unknown_stat_is_neither_set_nor_shown():
    replies = []
    for score in (2, 9):
        campaign = journal("kup")
        state = game_of(campaign).state
        state.sheets = {"_hero": replace(state.hero, unknown=dict.fromkeys(state.hero.unknown, score))}
        assert "cannot be set" in refused(campaign, "/set vigor +1")
        replies.append(send(campaign, "/set build 9").as_json())
    assert replies[0] == replies[1]


def test_a_table_is_saved_once_and_outlives_its_import(tmp_path):
    (tmp_path / "omens.txt").write_text("A crow on the sill\nA crow at the door\n")
    [table] = import_tables(tmp_path / "omens.txt")
    with start(VAULT, save=tmp_path / "s.db") as campaign:
        for _ in range(3):
            assert "A crow on the sill" in send(campaign, f"/table {table.name}", 1).text
        stored = game_of(campaign).save.connection.execute("SELECT command FROM turns WHERE depth > 0")
        assert ["at the door" in command for (command,) in stored] == [True, False, False]
    shutil.rmtree(filesystem.data_path("tables"))
    with Campaign.resume(tmp_path / "s.db") as campaign:
        assert "A crow at the door" in send(campaign, f"/table {table.name}", 2).text
    assert verify(tmp_path / "s.db").turns == 4


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("The rain has not stopped.", "Note"),
        ("A guard climbs the wall.", "Note"),
        ("I climb the wall", "OwnCheck"),
        ("Is the gate guarded? unlikely", "Ask"),
        ("What's behind the door?", "Inspire"),
    ],
)
def test_free_text_in_a_journal_has_no_limit(text, command):
    campaign = journal()
    for _ in range(2):
        send(campaign, text)
    assert [type(turn.command).__name__ for turn in game_of(campaign).save.turns()][1:] == [command] * 2


def test_a_journal_is_no_dead_end():
    ran = cli("play", "--journal", "--seed", 1, stdin="/clock Dawn 4\nIt begins.\n")
    assert "Dawn □□□□ 0/4" in ran.out
    assert "✎ It begins." in ran.out
    assert "no way on" not in ran.out
