"""KUP ARC's rolls and sheets, against the worked values and an independent source of odds."""

import icepool
import pytest
from support import cli, game_of, refused, scenario, send, start

from solo_arc import SoloArcError
from solo_arc.dice.roller import SeededDice
from solo_arc.rules import standalone_checks
from solo_arc.rules.kup import hidden_stats

SIDES = {1: 4, 2: 4, 3: 6, 4: 6, 5: 8, 6: 8, 7: 10, 8: 10, 9: 10, 10: 10}
KNOWN = "unknown: {vigor: 4, agility: 4}, revealed: true, skills: {Lifting: {value: 4, stat: vigor}}"


def total(ks, us, es):
    return icepool.d(SIDES[es]).map(lambda face: ks + us + (face if face <= es else es - face))


def gym(check="skill: Lifting, stat: vigor, difficulty: 10", hero=KNOWN, more=""):
    return f"""
        rules: kup
        hero: {{name: Wren, {hero}}}
        cast: {{gorm: {{name: Gorm, stats: {{build: 2, control: 4}}, unknown: {{vigor: 7, agility: 6}}}}}}
        {more}
        scenes:
          a:
            choices:
              lift: {{text: Lift, check: {{{check}}}, success: {{text: Up.}}, failure: {{text: Down.}}}}
              fight: {{text: Fight, fight: [gorm], success: {{text: Won.}}}}
    """


def test_the_worked_values():
    ran = [cli("check", "kup", 5, 4, 4, "--threshold", 10, "--dice", n, "--json").json for n in range(1, 7)]
    assert ran == [
        {"dice": [face], "total": reached, "success": reached > 10, "chance": 0.5}
        for face, reached in enumerate((10, 11, 12, 13, 8, 7), 1)
    ]


def test_the_worked_values_in_play():
    game = start(gym())
    assert game.reply.options[0].chance == 0.5
    assert [face for face in range(1, 7) if "Up." in send(game, "lift", face).text] == [2, 3, 4]


def test_a_tie_fails_for_the_one_who_acts():
    def opposed(*more):
        return cli("check", "kup", 5, 4, 4, "--vs", "4,4,7", "--dice", "2,3", "--json", *more).json

    assert opposed().items() >= {"dice": [2, 3], "total": 11, "success": False}.items()
    assert opposed("--modifier", 1).items() >= {"total": 12, "success": True}.items()


def test_the_adjustment_keeps_to_the_authors_span():
    totals = {
        standalone_checks.kup(SeededDice(given=[face]), (1, 1, skill), 0, -2).more["total"]
        for skill, sides in SIDES.items()
        for face in range(1, sides + 1)
    }
    assert (min(totals), max(totals)) == (-3, 10)


@pytest.mark.parametrize("skill", SIDES)
def test_odds_agree_with_icepool(skill):
    for mark in range(5, 21):
        expected = (total(5, 4, skill) - 1 > mark).probability(True)
        assert standalone_checks.kup(SeededDice(0), (5, 4, skill), mark, -1).chance == float(expected)
    for theirs in SIDES:
        expected = (total(5, 4, skill) > total(3, 7, theirs)).probability(True)
        assert standalone_checks.kup(SeededDice(0), (5, 4, skill), (3, 7, theirs), 0).chance == float(
            expected
        )


@pytest.mark.parametrize(
    ("name", "mark"), [("easy", 8), ("moderate", 11), ("difficult", 14), ("very difficult", 17)]
)
def test_the_chance_shown_is_over_every_value_still_possible(name, mark):
    game = start(gym(f"skill: Lifting, stat: vigor, difficulty: {name}", KNOWN.replace("true", "false")))
    expected = (total(5, 0, 4) + 3 @ icepool.d4 - 2 > mark).probability(True)
    assert game.reply.options[0].chance == pytest.approx(float(expected))


def test_unknown_stats_are_rolled_as_the_chart_says():
    assert dict((3 @ icepool.d4 - 2).items()) == hidden_stats.WAYS
    dice = SeededDice(0)
    rolled = [hidden_stats.roll_in_secret(dice) for _ in range(3200)]
    assert all(abs(rolled.count(score) - 50 * ways) < 70 for score, ways in hidden_stats.WAYS.items())


def test_the_table_of_dice_can_be_replaced():
    game = start(gym(more="house_rules: {skill_dice: [d4, d4, d4, d12, d12, d12, d12, d12, d12, d20]}"))
    assert game.reply.options[0].chance == 3 / 12
    assert "d12 12 counts −8" in send(game, "lift", 12).text


def test_the_tree_of_stats_can_be_replaced():
    tree = "house_rules: {stat_tree: {body: {brawn: strength, speed: agility}, mind: {wits: reasoning}}}"
    game = start(f"""
        rules: kup
        {tree}
        hero: {{name: Wren, stats: {{body: 3, mind: 7}}}}
        scenes: {{a: {{choices: {{think: {{text: Think, check: {{stat: wits}}, success: {{}}}}}}}}}}
    """)
    assert (game.reply.hero["health"], list(game.reply.hero["possible"])) == (3, ["brawn", "speed", "wits"])
    assert "Mind 7, Wits 1 to 10" in send(game, "think").text


def test_a_hero_of_another_tree_can_be_kept_and_shown(tmp_path):
    game = start(
        """
        rules: kup
        house_rules: {stat_tree: {body: {brawn: strength}, mind: {wits: reasoning}}}
        hero: {name: Wren, stats: {body: 3, mind: 7}, unknown: {wits: 9}}
        scenes: {a: {ending: win}}
        """,
        save=tmp_path / "a.arc",
    )
    game.close()
    assert cli("character", "keep", tmp_path / "a.arc").status == 0
    shown = cli("character", "show", "wren", "--json").json
    assert (shown["stats"], shown["possible"]["wits"]) == ({"body": 3, "mind": 7}, {"9": 1})


def test_an_attack_that_wins_deals_one_wound_and_build_is_how_many_can_be_taken():
    game = start(gym())
    send(game, "fight", 10, 1)
    reply = send(game, "attack:gorm", 1, 2, 1, 2)  # 10 beats 9; then his 10 beats your 8
    assert (game_of(game).sheet("gorm").life, reply.hero["health"], reply.hero["wounds"]) == (1, 4, 1)
    reply = send(game, "attack:gorm", 2, 3, 1, 1)  # both tie
    assert (game_of(game).sheet("gorm").life, reply.hero["health"]) == (1, 4)
    assert "Won." in send(game, "attack:gorm", 1, 4).text


@pytest.mark.parametrize(("change", "health", "wounds"), [(2, 6, 1), (-4, 1, 0)])
def test_wounds_follow_a_change_of_build(change, health, wounds):
    game = start(gym().replace("text: Up.", f"harm: 1, grant: {{build: {change}}}"))
    hero = send(game, "lift", 4).hero
    assert (hero["health"], hero["wounds"]) == (health, wounds)


@pytest.mark.parametrize(("face", "after"), [(4, 4), (5, 5)])
def test_a_skill_grows_when_its_die_rolls_above_it(face, after):
    game = start(gym())
    send(game, "lift")
    assert send(game, "/end-session", face).hero["skills"]["Lifting"] == after


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("11 4 4 --threshold 10", "Known Stat must be from 1 to 10, not 11"),
        ("5 0 4 --threshold 10", "Unknown Stat must be from 1 to 10, not 0"),
        ("5 4 -1 --threshold 10", "Exclusive Skill must be from 1 to 10, not -1"),
        ("5 4 4 --vs 4,4,11", "Exclusive Skill must be from 1 to 10, not 11"),
        ("5 4 4 --vs 4,4", "three scores"),
        ("5 4 4", "either --threshold or --vs"),
        ("5 4 4 --threshold 9 --vs 4,4,4", "either --threshold or --vs"),
        ("5 4 4 --threshold 9 --dice 7", "d6 has no face 7"),
    ],
)
def test_a_bad_check_is_refused_by_name(arguments, message):
    ran = cli("check", "kup", *arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hero": "stats: {build: 11}"}, "Build must be from 1 to 10, not 11"),
        ({"hero": "unknown: {vigor: 0}"}, "Vigor must be from 1 to 10, not 0"),
        ({"hero": "unknown: {luck: 3}"}, "luck"),
        ({"hero": "skills: {Lifting: {value: 11, stat: vigor}}"}, "Lifting must be from 1 to 10, not 11"),
        ({"hero": "skills: {Lifting: 4}"}, "Lifting has no parent stat"),
        ({"hero": "skills: {Lifting: {value: 4, stat: build}}"}, "Build is a Known Stat"),
        ({"hero": "sp: 5"}, 'KUP ARC has no "sp"'),
        ({"check": "skill: Juggling"}, "Juggling has no parent stat"),
        ({"check": "stat: vigor, hidden: true"}, 'KUP ARC has no "hidden"'),
        ({"more": "house_rules: {skill_dice: [d6]}"}, "ten dice"),
    ],
)
def test_a_bad_scenario_is_refused_by_name(change, message):
    with pytest.raises(SoloArcError, match=message):
        scenario(gym(**change))


def test_a_skill_cannot_be_hung_on_a_known_stat_in_play():
    assert "Build is a Known Stat" in refused(start(gym()), "/attempt Juggling (build)")
