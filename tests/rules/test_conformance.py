"""What every ruleset must do. Nothing here knows a ruleset's dice: faces are found by trying every throw."""

from fractions import Fraction

import pytest
from support import cli, game_of, refused, send, start

from solo_arc import Campaign, SoloArcError
from solo_arc.content import characters
from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.downtime import EndSession
from solo_arc.engine.fight_actions import Attack, Flee, Manoeuvre
from solo_arc.engine.player_view import offer
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction
from solo_arc.engine.step import Step
from solo_arc.resolve_turn import take_turn
from solo_arc.rules.entry_points import BUNDLED
from solo_arc.rules.events import Rolled
from solo_arc.rules.registry import ruleset
from solo_arc.rules.sheet import HERO

SHEETS = {
    "arc": ("skills: {Brawling: 60, Running: 45}", "sp: 2, skills: {Running: 40}", "agility"),
    "kup": (
        "skills: {Brawling: {value: 5, stat: vigor}, Running: {value: 4, stat: agility}},"
        " unknown: {vigor: 5, agility: 4}, revealed: true",
        "stats: {build: 2}, unknown: {vigor: 8}, skills: {Running: {value: 3, stat: agility}}",
        "agility",
    ),
    "nd6": (
        "stats: {vitality: 2, dexterity: 2}, skills: {Brawling: {value: 2, stat: strength}, Running: 1}",
        "hp: 3, stats: {strength: 2}, skills: {Running: 1}",
        "dexterity",
    ),
    "twodice": (
        "stats: {body: 1}, skills: {Brawling: 2, Running: 1}",
        "grit: 2, skills: {Running: 1}",
        "body",
    ),
}
"""For each ruleset: a hero, a foe, and a stat."""
YARD = """
    rules: {rules}
    hero: {{name: Wren, {hero}}}
    cast: {{gorm: {{name: Gorm, {foe}}}}}
    items: {{boots: {{bonus: {{Running: {notch}}}}}}}
    scenes:
      a:
        rest: true
        choices:
          run: {{text: Run, check: {{skill: Running, stat: {stat}}}, success: &up {{goto: up}}, failure: &down {{goto: down}}}}
          hard: {{text: Run hard, check: {{skill: Running, stat: {stat}, difficulty: difficult}}, success: *up, failure: *down}}
          duck: {{text: Duck, check: {{stat: {stat}, difficulty: easy}}, success: *up, failure: *down}}
          skate: {{text: Skate, check: {{skill: Skating, stat: {stat}}}, success: *up, failure: *down}}
          race: {{text: Race, check: {{skill: Running, stat: {stat}, vs: {{who: gorm, skill: Running}}}}, success: *up, failure: *down}}
          fight: {{text: Fight, fight: [gorm], success: *up, flee: {{goto: away}}, defeat: *down}}
          duel: {{text: Duel, fight: [gorm], success: *up}}
          boots: {{text: Boots, then: {{give: boots}}}}
          bleed: {{text: Bleed, then: {{harm: 1}}}}
        improvise: {{goal: get over the wall, stats: [{stat}], success: *up, failure: *down}}
      up: &on {{choices: {{back: {{text: Back, then: {{goto: a}}}}, home: {{text: Home, then: {{goto: end}}}}}}}}
      down: *on
      away: *on
      end: {{ending: win}}
"""  # noqa: E501


@pytest.fixture(params=SHEETS)
def rules(request, install):
    install()
    return request.param


@pytest.fixture
def stat(rules):
    return SHEETS[rules][2]


def yard(rules):
    hero, foe, stat = SHEETS[rules]
    return YARD.format(rules=rules, hero=hero, foe=foe, stat=stat, notch=ruleset(rules).notch)


@pytest.fixture
def game(rules):
    return start(yard(rules))


def ways(game, command):
    at = game_of(game)
    return paths(lambda dice: take_turn(Step(at.scenario, at.state, dice), command))


def rig(game, command, wanted):
    """Play a command with faces that give what is wanted."""
    return send(game, command.typed(), *next(way.faces for way in ways(game, command) if wanted(way.result)))


def reaches(scene):
    return lambda step: step.state.scene == scene


def passed(step):
    return next(event.success for event in step.events if isinstance(event, Rolled) and event.who == HERO)


def in_a_fight(game, choice="fight"):
    life = game_of(game).hero.life
    return rig(game, Choose(choice), lambda step: step.hero.life == life)


def chances(game):
    return {option.id: option.chance for option in game.reply.options}


def test_a_created_hero_can_be_played(rules, tmp_path):
    plan = ruleset(rules).sheet_rules.creation
    stats = list(plan.stats)
    points = ",".join(f"{s}={len(range(n, plan.points, len(stats)))}" for n, s in enumerate(stats))
    skills = ["--skills", "Stealth,Swordplay"] if plan.skills else []
    file = tmp_path / "tam.yaml"
    made = cli("character", "new", "Tam", "--rules", rules, "--points", points, *skills, "--output", file)
    assert made.status == 0, made.err
    game = start(yard(rules), hero=file)
    assert sum(game_of(game).hero.stats.values()) == plan.base * len(stats) + plan.points
    assert in_a_fight(game).options[0].roll == ("Swordplay" if skills else "Brawling")


def test_creation_refuses_the_wrong_number_of_points(rules):
    first = next(iter(ruleset(rules).sheet_rules.creation.stats))
    made = cli("character", "new", "Tam", "--rules", rules, "--points", f"{first}=1")
    assert (made.status, characters.own_files()) == (2, {})
    assert "Share out exactly" in made.err


@pytest.mark.parametrize("rules", BUNDLED)
def test_there_are_ready_made_heroes_whom_creation_could_have_made(rules):
    found = [hero for _, hero in characters.heroes(characters.ready_made_files()) if hero.rules == rules]
    assert len(found) >= 2
    sheet_rules = ruleset(rules).sheet_rules
    for hero in found:
        shares = {stat: value - sheet_rules.creation.base for stat, value in hero.stats.items()}
        assert sheet_rules.create(hero.name, shares, {}, SeededDice(0)).stats == hero.stats
        if sheet_rules.creation.skills and not sheet_rules.creation.over_stat:
            assert tuple(skill.value for skill in hero.skills.values()) == sheet_rules.creation.skills


@pytest.mark.parametrize("hero", ["odile", "ysolde", "kestrel"])
def test_a_hero_plays_under_their_own_rules_only(rules, hero):
    theirs = characters.read_alone(characters.find_character(hero))[1]
    if theirs.name == rules:
        assert start(yard(rules), hero=hero).reply.options
    else:
        with pytest.raises(SoloArcError, match=f"is a hero for {theirs.title}.*{ruleset(rules).title}"):
            start(yard(rules), hero=hero)


@pytest.mark.parametrize("option", ["run", "hard", "duck", "skate", "race", "improvise"])
def test_the_chance_shown_is_the_share_of_throws_that_succeed(game, option):
    command = Improvised() if option == "improvise" else Choose(option)
    found = [(way.result.state.scene, Fraction(way.weight, way.total)) for way in ways(game, command)]
    assert sum(share for _, share in found) == 1
    assert chances(game)[option] == pytest.approx(sum(share for scene, share in found if scene == "up"))


def test_so_is_each_chance_in_a_fight(game, stat):
    in_a_fight(game)
    at = game_of(game)
    for command in (Attack("gorm"), Flee(), Manoeuvre("gorm", "Running", stat)):

        def roll(dice, command=command):
            command.decide(step := Step(at.scenario, at.state, dice))
            return passed(step)

        share = sum(way.chance for way in paths(roll) if way.result)
        assert 0 < share < 1
        assert offer(at, command).chance == pytest.approx(share)


@pytest.mark.parametrize("option", ["run", "duck", "race"])
@pytest.mark.parametrize("scene", ["up", "down"])
def test_a_check_can_go_either_way(game, option, scene):
    assert rig(game, Choose(option), reaches(scene)).scene == scene


def test_difficulty_equipment_and_a_side_action_each_move_the_chance(game, stat):
    bare = chances(game)
    assert bare["hard"] < bare["run"]
    send(game, "boots")
    assert chances(game)["run"] > bare["run"]
    rig(game, SideAction("Running", stat), lambda step: not passed(step))
    assert chances(game)["run"] == pytest.approx(bare["run"])


def test_a_skill_comes_from_trying_it_and_a_stat_alone_makes_none(game, stat):
    before = game.reply.hero["skills"]
    assert send(game, "duck").hero["skills"] == before
    send(game, "back")
    hero = send(game, "skate").hero
    first = game_of(game).rules.first_value(game_of(game).hero, stat)
    assert (hero["skills"], hero["marks"]) == ({**before, "Skating": first}, ["Skating"])


def test_free_text_makes_a_skill_on_one_of_the_rulesets_stats(game):
    assert "Lockpicking" in send(game, "I pick the lock").hero["skills"]
    assert game_of(game).hero.skill("Lockpicking").stat == game_of(game).rules.stat_for("finesse")


def test_a_marked_skill_can_grow_and_no_other_does(game):
    before = game.reply.hero["skills"]
    send(game, "run")
    hero = rig(game, EndSession(), lambda step: step.hero.skill("Running").value > before["Running"]).hero
    assert hero["skills"]["Running"] > before["Running"]
    assert (hero["skills"]["Brawling"], hero["marks"]) == (before["Brawling"], [])


def test_rest_heals_once_a_visit(game):
    send(game, "bleed")
    send(game, "/rest")
    assert game_of(game).hero.life == game_of(game).hero.full_life
    assert "already rested" in refused(game, "/rest")


def test_a_fight_can_be_won(game):
    assert [option.id for option in in_a_fight(game).options] == ["attack:gorm", "flee"]
    while game.reply.view.foes:
        life = game_of(game).sheet("gorm").life
        rig(game, Attack("gorm"), lambda step, life=life: step.state.out or step.sheet("gorm").life < life)
    assert (game.reply.scene, game_of(game).state.out) == ("up", {"gorm"})
    send(game, "back")
    assert "no roll" in send(game, "race").text


def test_fleeing_takes_a_roll_and_a_way_out(game):
    in_a_fight(game)
    assert rig(game, Flee(), lambda step: not passed(step) and step.state.fight).view.foes
    assert rig(game, Flee(), passed).scene == "away"
    send(game, "back")
    in_a_fight(game, "duel")
    assert "no way out" in refused(game, "flee")


@pytest.mark.parametrize(
    ("choice", "scene", "ending", "life"), [("fight", "down", None, 1), ("duel", "a", "lose", 0)]
)
def test_a_beaten_hero_falls_unless_the_fight_has_a_defeat(game, choice, scene, ending, life):
    while game_of(game).hero.life > 1:
        send(game, "bleed")
    in_a_fight(game, choice)
    reply = rig(game, Attack("gorm"), lambda step: not step.state.out and not step.state.fight)
    assert (reply.scene, reply.ending, game_of(game).hero.life) == (scene, ending, life)


def test_a_manoeuvre_hinders_the_foe_through_the_next_turn(game, stat):
    def hurt():
        at = game_of(game)
        blow = at.rules.attack(at.sheet, "gorm", HERO)
        return at.rules.chance(at.sheet, blow)

    in_a_fight(game)
    steady = hurt()
    rig(game, Manoeuvre("gorm", "Running", stat), passed)
    assert hurt() < steady
    rig(game, Flee(), lambda step: step.state.fight)
    assert hurt() == steady


@pytest.mark.parametrize("option", ["run", "race", "fight"])
def test_real_dice_give_the_game_that_those_faces_would(rules, option):
    real, given = start(yard(rules)), start(yard(rules))
    send(real, "/dice real")
    reply, count = send(real, option), 0
    while reply.needs:
        assert reply.turn == 0
        assert "no face" in real.send("101").error
        count += len(reply.needs)
        reply = send(real, " ".join("2" for _ in reply.needs))
    assert count
    assert reply.as_json() == send(given, option, *[2] * count).as_json()


def test_a_game_is_saved_undone_verified_and_exported(rules, tmp_path):
    save = tmp_path / "game.db"
    with start(yard(rules), save=save) as game:
        opening, first = game.reply, send(game, "race")
        assert send(game, "/undo").view == opening.view
        assert send(game, "race").as_json() == first.as_json()
        send(game, "back")
        last = send(game, "fight")
    with Campaign.resume(save) as again:
        assert again.reply.view == last.view
    assert cli("verify", save, "--json").json.items() >= {"ok": True, "turns": 3}.items()
    for form in ("markdown", "html"):
        assert "Running" in cli("export", save, "--format", form).out


def test_a_hero_is_carried_on_with_their_skills_and_things(rules, tmp_path):
    save, file = tmp_path / "game.db", tmp_path / "wren.yaml"
    with start(yard(rules), save=save) as game:
        for text in ("boots", "bleed", "skate", "home"):
            send(game, text)
        left = game_of(game).hero
    assert cli("character", "keep", save, "--output", file).status == 0
    for source in (save, file):
        hero = game_of(start(yard(rules), seed=2, hero=source)).hero
        assert hero.life == hero.full_life == left.full_life
        for part in ("skills", "items", "stats", "unknown", "possible"):
            assert getattr(hero, part) == getattr(left, part)
