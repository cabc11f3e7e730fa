import pytest
from support import TOLL_BRIDGE, cli, send, start

from solo_arc import SoloArcError
from solo_arc.content.characters import read_alone, ready_made_files


def test_ready_made_heroes_are_legal():
    heroes = [read_alone(path) for path in ready_made_files().values()]
    assert sum(rules.name == "arc" for _, rules in heroes) == 8
    for sheet, rules in heroes:
        plan = rules.sheet_rules.creation
        shares = [value - plan.base for value in sheet.stats.values()]
        assert sum(shares) == plan.points, sheet.name
        assert all(0 <= share <= plan.most_each for share in shares), sheet.name


def test_guided_creation_asks_again_until_the_points_add_up():
    assert cli("character", "new", stdin="\nWren Adé\nA thief\n31\nlots\n0\n20\n\n").status == 0
    hero = cli("character", "show", "wren adé", "--json").json
    assert hero["stats"] == {"physical": 50, "agility": 70, "intellect": 55, "charisma": 55}
    assert start(hero="wren-adé").reply.hero["name"] == "Wren Adé"


@pytest.mark.parametrize(
    "points", ["agility=31", "agility=10", "agilty=30", "agility=-5,physical=35", "agility"]
)
def test_creation_refuses_wrong_points(home, points):
    assert cli("character", "new", "Wren", "--points", points).status == 2
    assert not home.exists()


def test_a_second_hero_of_one_name_overwrites_nobody():
    made = [
        cli("character", "new", "No", "--points", f"{stat}=30", "--json").json
        for stat in ("agility", "physical")
    ]
    assert [hero["name"] for hero in made] == ["no", "no-2"]
    assert cli("character", "show", "no", "--json").json["stats"]["agility"] == 80


def test_a_hero_carries_skills_aliases_and_items_into_the_next_adventure(tmp_path):
    with start(save=tmp_path / "one.arc") as game:
        send(game, "search", 44)
        send(game, "/rename Climbing = Scrambling")
        send(game, "climb", 1, 3, 67, 7)
    assert cli("character", "keep", tmp_path / "one.arc").status == 0
    next_one = """
        items: {rope: {name: Bell rope}}
        scenes:
          a:
            choices:
              climb: {text: Climb, check: {skill: Climbing, stat: physical}, success: {goto: a}}
              ring: {text: Ring, if: 'has("rope")', then: {goto: a}}
    """
    for hero in ("marcus", tmp_path / "one.arc"):
        reply = start(next_one, hero=hero).reply
        assert reply.hero["skills"] == {"Scrambling": 52, "Swordplay": 60, "Scavenging": 58}
        assert (reply.hero["sp"], [(o.id, o.chance) for o in reply.options]) == (5, [("climb", 0.62)])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: Ann\nstats: {agilty: 60}", r'ann\.yaml:2: .*Did you mean "agility"'),
        ("name: Ann\n\nitems: [swrd]", r'ann\.yaml:3: .*Did you mean "sword"'),
        ("name: Ann\nskills:\n  Climbing: 40\n  climbing: 50", r"ann\.yaml:4: .*one skill"),
        ("name: Ann\nrules: nd6", "Ann is a hero for Nd6"),
        ("nme: Ann", r'ann\.yaml:1: .*Did you mean "name"'),
    ],
)
def test_a_faulty_character_is_refused(tmp_path, text, message):
    (tmp_path / "ann.yaml").write_text(text)
    with pytest.raises(SoloArcError, match=message):
        start(TOLL_BRIDGE, hero=tmp_path / "ann.yaml")


@pytest.mark.parametrize(
    "flags",
    [
        ("--points", "agility=10,physical=20,Agility=10"),
        ("--rules", "kup", "--points", "build=3,control=3", "--skills", "BOW,Bow"),
    ],
)
def test_a_new_hero_names_each_stat_and_skill_once(home, flags):
    assert "twice" in cli("character", "new", "Al", *flags).err
    assert not home.exists()


def test_a_skill_grown_past_the_largest_number_can_still_be_kept(tmp_path):
    text = "hero: {name: Al, skills: {Rowing: 1000000}}\nscenes: {a: {rest: true}}"
    with start(text, save=tmp_path / "a.arc") as game:
        game.send("/train Rowing")
        assert game.send("/end-session").hero["skills"]["Rowing"] > 1_000_000
    assert cli("character", "keep", tmp_path / "a.arc").status == 0
