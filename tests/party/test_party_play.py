"""Playing several heroes, under every ruleset."""

import pytest
from support import cli, game_of, refused, scenario, send, start

from solo_arc import Campaign, SoloArcError, simulate
from solo_arc.saves.verify import verify


def marks(reply):
    return [member["marks"] for member in reply.party]


def lives(campaign):
    game = game_of(campaign)
    return [game.sheet(who).life for who in game.state.members]


def offer(reply, name):
    return next(each for each in reply.as_json()["options"] if each["id"] == name)


def test_the_json_has_each_member_in_the_shape_of_the_hero(yard, heroes):
    [reply] = cli("play", yard, "--party", ", ".join(map(str, heroes)), "--json").objects
    assert [each["name"] for each in reply["party"]] == ["Ada Stone", "Sable Quill", "Bram Stone"]
    assert reply["party"][0] == reply["hero"]
    assert all(each.keys() == reply["hero"].keys() and "unknown" not in each for each in reply["party"])


def test_an_option_goes_to_whoever_is_best_and_says_who(party):
    assert [offer(party.reply, name).get("who") for name in ("pick", "track", "grab")] == [
        "Sable",
        "Ada",
        None,
    ]
    assert marks(send(party, "pick")) == [[], ["Lockpicking"], []]


@pytest.mark.parametrize(
    "line",
    ["/as bram pick", "/as Bram Stone 1", "/as br Pick the lock", "Bram picks the lock",
     "bram, pick the lock", "Bram: 1", "have Bram pick the lock", "Bram Stone tries to pick the lock"],
)  # fmt: skip
def test_another_can_be_named(party, line):
    reply = send(party, line)
    assert marks(reply) == [[], [], ["Lockpicking"]]
    assert offer(reply, "pick")["who"] == "Sable"


def test_a_member_is_played_until_the_player_says_otherwise(party):
    assert offer(send(party, "/as bram"), "pick")["who"] == "Bram"
    assert marks(send(party, "pick")) == [[], [], ["Lockpicking"]]
    assert offer(send(party, "/as anyone"), "pick")["who"] == "Sable"


def test_a_proposal_stays_with_the_member_who_was_named(yard, heroes):
    game = start(yard, party=heroes, confirm=True)
    assert send(game, "Bram sings a song to steady everyone").proposals
    assert [bool(each) for each in marks(send(game, "1"))] == [False, False, True]


@pytest.mark.parametrize(
    ("line", "said"),
    [("/as zed pick", '"zed"'), ("Zed picks the lock", '"Zed"'),
     ("/as stone pick", "Ada Stone or Bram Stone"),
     ("Stone picks the lock", "Ada Stone or Bram Stone"), ("/give key to zed", '"zed"'),
     ("/give anvil to bram", '"anvil"'), ("/as ada /assist ada", "two of the party"),
     ("/revive bram", "not down"), ("/leave ada", "leads")],
)  # fmt: skip
def test_a_bad_name_is_refused_and_changes_nothing(party, line, said):
    assert said in refused(party, line)


@pytest.mark.parametrize(
    ("names", "said"),
    [("noor,tobit,Noor Takeda", "Noor Takeda is in the party twice"),
     ("noor,dacre", "Dacre Mbeki is a hero for"),
     ("noor,zed", '"zed"'), (",", "at least one"), ("noor," * 9, "at most 8")],
)  # fmt: skip
def test_a_bad_party_is_refused_and_leaves_no_save(tmp_path, names, said):
    ran = cli("play", "first-steps", "--party", names, "--save", tmp_path / "game.arc", "--json")
    assert (ran.status, said in ran.err, (tmp_path / "game.arc").exists()) == (2, True, False)
    with pytest.raises(SoloArcError, match=said):
        simulate("first-steps", party=names, runs=1)


def test_help_is_a_ruling_worth_a_notch_once_a_visit(party):
    before = offer(send(party, "/as bram"), "pick")["chance"]
    reply = send(party, "Ada helps Bram")
    assert "Ruling" in reply.text and offer(reply, "pick")["chance"] > before
    assert "once" in refused(party, "/assist sable")
    send(party, "/undo")
    assert marks(send(party, "Ada helps Sable pick the lock")) == [[], ["Lockpicking"], []]


def test_things_are_handed_over_and_has_reads_the_whole_party(party):
    send(party, "/as sable grab")
    for line, holder in (
        ("Sable hands Bram the key", 2),
        ("/give iron key to ada", 0),
        ("Sable takes the key from Ada", 1),
    ):
        assert ["key" in each["items"] for each in send(party, line).party] == [n == holder for n in range(3)]
    assert not any(each["items"] for each in send(party, "open").party)


def test_the_game_goes_on_while_anyone_stands(party):
    assert send(party, "trap").ending is None
    assert "down" in refused(party, "/as ada pick")
    assert send(party, "grab").party[1]["items"] == ["key"]
    assert [send(party, "trap").ending for _ in range(2)] == [None, "lose"]


def test_a_fallen_friend_can_be_saved_by_a_roll_or_a_rest(yard, heroes):
    saved = set()
    for seed in range(12):
        send(game := start(yard, seed, party=heroes), "/as bram trap")
        send(game, "Sable revives Bram" if seed % 2 else "revive:bram")
        saved.add(up := lives(game)[2] > 0)
        if not up:
            assert "has been tried" in refused(game, "/revive")
            send(game, "/rest")
        assert lives(game)[2] == game_of(game).rules.setback
    assert saved == {True, False}


def test_a_fight_goes_round_the_party_and_a_revived_friend_is_in_it(yard, heroes):
    rejoined = 0
    for seed in range(6):
        send(game := start(yard, seed, party=heroes), "/as bram trap")
        reply = send(game, "fight")
        assert "Bram" not in reply.view.order
        while reply.view.order and "revive:bram" in [each.id for each in reply.options]:
            assert reply.as_json()["acting"].startswith(reply.view.order[0])
            if len(heroes_in := [name for name in reply.view.order if name != "the brute"]) > 1:
                assert "turn" in refused(game, f"/as {heroes_in[1]} attack:brute")
            reply = send(game, "revive:bram")
        rejoined += reply.view.order[:1] == ("Bram",)
    assert rejoined


def test_the_end_of_a_session_improves_everyone(party):
    for line in ("/as ada pick", "/as bram /train lockpicking"):
        send(party, "/as bram /set skill Lockpicking 1")
        send(party, line)
    reply = send(party, "/end-session")
    assert marks(reply) == [[], [], []] and "Ada:" in reply.text and "Bram:" in reply.text


def test_a_scenarios_own_pools_are_the_whole_partys():
    loaded = scenario("""
        format: 2
        rules: nd6
        reserves: {tea: {start: 1}}
        cast: {cook: {name: Cook}}
        scenes:
          a:
            choices:
              brew: {text: Brew, then: {reserves: {tea: 2}, join: cook}}
              sip: {text: Sip, if: size("tea") == 3, check: {stat: senses}}
    """)
    send(game := start(loaded, party="brannoch,kestrel"), "/as kestrel brew")
    assert [each["reserves"]["tea"] for each in send(game, "/as kestrel sip +2 tea").party] == [1, 1, 1]


def test_a_party_game_is_saved_undone_verified_and_recorded(yard, heroes, tmp_path):
    lines = ["/as ada pick", "pick", "hire", "Ada helps Bram", "/as bram grab", "/give key to Pell",
             "/as bram trap", "/revive", "/leave bram", f"/join {heroes[2]}", "sack", "bout",
             "1", "/auto"]  # fmt: skip
    with start(yard, party=heroes[:2], save=tmp_path / "game.arc") as game:
        first = game_of(game).state
        for line in (f"/join {heroes[2]}", *lines):
            reply = game.send(line)
            assert not reply.error or line == "/auto", (line, reply.error)
        last, turns = game_of(game).state, reply.turn
    with Campaign.resume(tmp_path / "game.arc") as game:
        for text, state in (("/undo", first), ("/redo", last)):
            for _ in range(turns):
                send(game, text)
            assert game_of(game).state == state
    assert verify(tmp_path / "game.arc").decided == turns
    cli("resume", tmp_path / "game.arc", "--json", "--record", tmp_path / "game.playtest.yaml")
    for path in heroes:
        path.unlink()
    ran = cli("playtest", tmp_path / "game.playtest.yaml")
    assert ran.status == 0, ran.out + ran.err


def test_a_simulated_party_wins_more_fights_than_its_leader(yard, heroes):
    won = [simulate(yard, party=heroes[:n], route="fight", runs=40, seed=1).win for n in (1, 3)]
    assert won[0] < won[1]
