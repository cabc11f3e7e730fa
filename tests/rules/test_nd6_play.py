"""Nd6 in a scenario: every kind of roll, reserves, trackers and fights."""

import pytest
from support import cli, game_of, refused, scenario, send, start

from solo_arc import SoloArcError

HERO = "stats: {vitality: 2, strength: 3, dexterity: 2}, skills: {Brawling: {value: 1, stat: strength}}"
POOLS = "reserves: {grit: {start: 2, max: 3}}\n        trackers: {heat: {start: [5, 2]}}"
PASS = "success: {text: Passed.}, failure: {text: Failed.}"
TIERS = "results: {0: {text: None.}, 1: {text: Some.}, 3: {text: Many.}}"


def deck(choice=f"check: {{stat: strength}}, {PASS}", hero=HERO, pools=POOLS):
    return f"""
        rules: nd6
        hero: {{name: Wren, {hero}}}
        items:
          mail: {{armor: light}}
          torch: {{weapon: {{skill: Brawling, stat: strength, damage: 1, lingers: 2}}}}
        cast:
          gorm: {{name: Gorm, hp: 9, stats: {{intelligence: 2, strength: 2}}, items: [mail, torch]}}
        {pools}
        scenes:
          a:
            rest: true
            choices:
              go: {{text: Go, {choice}}}
              fight: {{text: Fight, fight: [gorm], success: {{text: Won.}}, flee: {{text: Fled.}}}}
              stoke: {{text: Go, then: {{reserves: {{grit: 5}}, trackers: {{heat: {{turn: 2, roll: 1}}}}}}}}
    """


def rolling(check, outcomes=TIERS):
    return start(deck(f"check: {{{check}}}, {outcomes}"))


def test_perfects_add_to_a_success_only():
    game = rolling("stat: strength", PASS + ", perfects: {1: {text: Fine.}, 3: {text: Superb.}}")
    for faces, said in (
        ((4, 5, 1), ["Passed."]),
        ((6, 6, 1), ["Passed.", "Fine."]),
        ((6, 6, 6), ["Passed.", "Superb."]),
        ((6, 3, 1), ["Failed."]),
    ):
        assert [line.text for line in send(game, "go", *faces).lines if line.kind == "story"] == said


@pytest.mark.parametrize(
    ("check", "faces", "said", "average"),
    [
        ("stat: strength, difficulty: open", (1, 2, 3), "None.", 1.5),
        ("stat: strength, difficulty: open", (4, 6, 3), "Some.", 1.5),
        ("stat: strength, difficulty: open", (4, 6, 5), "Many.", 1.5),
        ("test: 3, difficulty: 4", (4, 4, 5), "Some.", 1),
        ("test: 3, difficulty: 0", (), "Many.", 3),
        ("test: 3, difficulty: 6", (), "None.", 0),
        ("flat: 2", (1, 2), "Many.", 7),
        ("flat: 2, read: highest", (1, 2), "Some.", 161 / 36),
        ("flat: 2, read: lowest", (6, 2), "Some.", 91 / 36),
    ],
)
def test_a_roll_that_cannot_fail_goes_by_its_count_and_shows_its_average(check, faces, said, average):
    game = rolling(check)
    option = game.reply.as_json()["options"][0]
    assert (option["chance"], option["average"]) == (None, pytest.approx(average))
    assert said in send(game, "go", *faces).text


@pytest.mark.parametrize(
    ("faces", "said"),
    [((4, 4, 1, 6, 1), "Passed."), ((6, 1, 1, 5, 1), "Passed."), ((5, 1, 1, 4, 1), "Failed.")],
)
def test_opposed_goes_by_successes_then_perfects_then_to_the_side_acted_against(faces, said):
    for outcomes in (PASS, PASS + ", perfects: {3: {heal: 1}}"):
        game = rolling("stat: strength, vs: {who: gorm, stat: strength}", outcomes)
        assert said in send(game, "go", *faces).text


@pytest.mark.parametrize(
    ("check", "difficulties", "outcomes"),
    [
        ("stat: strength", (1, 2, "difficult"), PASS),
        ("stat: strength", (1, 2, "open"), TIERS),
        ("test: 3", (1, 2, 4), TIERS),
    ],
)
def test_nothing_gives_a_hidden_difficulty_away(check, difficulties, outcomes, tmp_path):
    seen = []
    for difficulty in difficulties:
        save = tmp_path / f"{difficulty}.db"
        choice = f"check: {{{check}, difficulty: {difficulty}, hidden: true}}, {outcomes}"
        with start(deck(choice), save=save) as game:
            replies = [game.reply, send(game, "/odds"), send(game, "go", 5, 5, 6), send(game, "/dice real")]
            replies += [send(game, "go"), send(game, "1 1 1")]
        assert replies[0].options[0].chance is None
        seen.append((replies, cli("export", save, "--format", "markdown").out))
    assert seen[0] == seen[1] == seen[2]


def test_reserve_dice_are_the_players_to_spend():
    game = start(deck())
    option = game.reply.as_json()["options"][0]
    assert [option["chance"], *(boost["chance"] for boost in option["spend"])] == [1 / 2, 11 / 16, 13 / 16]
    assert "+1 grit 69%, +2 81%" in send(game, "/odds").text
    assert send(game, "go", 1, 1, 1).hero["reserves"]["grit"] == 2
    reply = send(game, "1 +2", 1, 1, 1, 4, 5)
    assert ("Passed." in reply.text, reply.hero["reserves"]["grit"]) == (True, 0)


def test_spending_on_an_open_check_shows_what_it_does_to_the_average():
    assert "+1 grit avg 2.0, +2 avg 2.5" in send(rolling("stat: strength, difficulty: open"), "/odds").text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("go +3", "2 dice of grit to add to this roll, not 3"),
        ("go +2 grit +1 grit", "2 dice of grit to add to this roll, not 3"),
        ("go +1 morale", "0 dice of morale"),
        ("go +1 shield", "Shield cannot be added"),
        ("go +1 luck", "luck"),
        ("stoke +1", "no roll"),
        ("rest +1", "no roll"),
    ],
)
def test_spending_dice_that_one_does_not_have_is_refused(text, message):
    assert message in refused(start(deck(hero=HERO + ", shield: 2")), text)


def test_nothing_can_be_added_to_a_test():
    assert "Grit cannot be added to this roll" in refused(rolling("test: 3"), "go +1")


def test_a_pool_over_the_limit_is_refused():
    game = start(deck(pools=POOLS.replace("start: 2, max: 3", "start: 100")))
    assert "at most 100 dice, not 101" in refused(game, "go +98")
    assert send(game, "go +97").hero["reserves"]["grit"] == 3


def test_outcomes_change_reserves_and_trackers_and_conditions_read_them():
    condition = 'size("grit") == 3 and size("heat") == 3 and total("heat") == 16 and full("heat") == 2'
    game = start(deck(f"if: '{condition}', then: {{text: Open.}}"))
    assert "go" not in [option.id for option in game.reply.options]
    reply = send(game, "stoke", 6)
    assert (reply.hero["reserves"]["grit"], reply.hero["trackers"]["heat"]) == (3, [6, 4, 6])
    assert reply.view.status == ("HP 12/12 ⚅ ⚅", "Grit 3 ▣ ▣ ▣", "Heat ⚅ ⚃ ⚅  (6 4 6)")
    assert reply.options[0].id == "go"


@pytest.mark.parametrize(
    ("more", "damage", "faces", "hp", "shield"),
    [
        ("", "pool: 3", (), 9, 0),
        (", items: [mail]", "pool: 3", (2, 3, 6), 10, 0),
        (", items: [mail]", "pool: 3, difficulty: 6", (), 12, 0),
        (", shield: 2", "pool: 7", (4,), 9, 1),
        (", shield: 2", "pool: 7", (6,), 10, 2),
        (", shield: 2", "pool: 1", (5,), 12, 1),
        (", shield: 2, items: [mail]", "pool: 1", (1,), 12, 2),
    ],
)
def test_damage_is_a_test_against_defense_and_then_meets_the_shield(more, damage, faces, hp, shield):
    hero = send(start(deck(f"then: {{damage: {{{damage}}}}}", HERO + more)), "go", *faces).hero
    assert (hero["hp"], hero["reserves"]["shield"]) == (hp, shield)


def test_a_point_of_vitality_is_a_health_die():
    assert send(start(deck("then: {harm: 2, grant: {vitality: 1}}")), "go").view.status[0] == "HP 16/18 ⚅ ⚅ ⚃"


def test_a_fight_by_the_numbers():
    def standing(reply):
        hero = reply.hero
        burning = hero["trackers"]["damage_over_time"]
        return game_of(game).sheet("gorm").life, hero["hp"], burning, hero["reserves"]["morale"]

    game = start(deck())
    reply = send(game, "fight", 6, 5)  # a Perfect breaks the tie
    assert (standing(reply), reply.options[0].chance) == ((9, 12, [], 1), 11 / 16)
    # One success misses Evasion 2. His Perfect adds a die of damage, unrolled at Defense 0, and lingers.
    assert standing(send(game, "attack:gorm", 6, 1, 1, 1, 4, 6)) == (9, 9, [1], 2)
    # With morale it hits: two dice unarmed and one for the Perfect, of which two beat Defense 2.
    assert standing(send(game, "1 +2 morale", 1, 1, 1, 1, 4, 6, 2, 3, 6, 1, 1)) == (7, 8, [], 1)
    assert standing(send(game, "attack:gorm", 1, 1, 1, 1, 6, 6)) == (7, 4, [1], 2)
    assert standing(send(game, "flee", 4, 4)) == (9, 4, [], 0)


@pytest.mark.parametrize(("face", "after"), [(3, 2), (4, 1)])
def test_a_speciality_grows_when_its_own_dice_have_no_success(face, after):
    game = start(deck())
    send(game, "/train Brawling")
    assert send(game, "/end-session", face).hero["skills"]["Brawling"] == after


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hero": "stats: {will: 11}"}, "Will must be from 1 to 10, not 11"),
        ({"hero": "stats: {agility: 2}"}, "agility"),
        ({"hero": "unknown: {vigor: 2}"}, 'Nd6 has no "unknown"'),
        ({"choice": f"check: {{test: 101}}, {TIERS}"}, "100"),
        ({"choice": "then: {damage: {pool: 101}}"}, "100"),
        ({"choice": f"check: {{test: 3}}, {PASS}"}, "neither passes nor fails"),
        ({"choice": "check: {flat: 1}, results: {4: {}}"}, "an outcome for 1"),
        ({"choice": "then: {reserves: {grut: 1}}"}, "grut"),
        ({"choice": "if: total('grit') > 1, then: {}"}, "grit"),
        ({"pools": POOLS.replace("start: 2", "start: 4")}, "starts with 4 dice, and its maximum is 3"),
    ],
)
def test_a_bad_scenario_is_refused_by_name(change, message):
    with pytest.raises(SoloArcError, match=message):
        scenario(deck(**change))


def test_a_side_action_waits_for_a_roll_that_it_can_help():
    game = rolling("test: 1, difficulty: 3")
    send(game, "/attempt Brawling", 6, 6, 6, 6)
    send(game, "go", 1)
    assert game_of(game).hero.edge == 1


def test_a_built_in_pool_keeps_the_rules_that_a_scenario_leaves_alone():
    pools = "reserves: {grit: {}, shield: {start: 2}}\n        "
    game = start(deck(pools=pools + "trackers: {heat: {}, damage_over_time: {label: Fire, start: 1}}"))
    assert "cannot be added" in refused(game, "go +1 shield")
    reply = send(game, "fight", 6, 1)
    assert (reply.hero["hp"], reply.hero["trackers"]["damage_over_time"]) == (11, [])


def test_a_difficulty_may_be_a_number_in_quotes():
    assert rolling('stat: strength, difficulty: "3"', PASS).reply.options[0].chance == 1 / 8
