from collections import defaultdict
from dataclasses import replace

import pytest
from support import TOLL_BRIDGE, cli, game_of, scenario, start

from solo_arc.analysis.encounters.fight_as_scenario import Fighter, OneFight
from solo_arc.analysis.encounters.lone_hero import exact_odds
from solo_arc.analysis.encounters.sampled import chance_to_win, sampled_odds
from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.fight_actions import Attack
from solo_arc.engine.fights import CastAttacks, casts_turn
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position, Step
from solo_arc.gm.context import context_around
from solo_arc.gm.encounters.builder import EncounterBuilder
from solo_arc.gm.encounters.roster import Roster, counted_names
from solo_arc.rules.arc.ruleset import Arc
from solo_arc.rules.attempts import Term
from solo_arc.rules.sheet import HERO

FIGHT = """
scenes:
  a: {choices: {fight: {text: Fight, fight: [FOES], success: {goto: won}}}}
  won: {ending: win}
"""
ARC = """
house_rules: {sp_bonus_cap: 1}
hero: {name: Ada, sp: 2, skills: {Brawling: 60, Dodge: 40}}
cast:
  one: {name: One, sp: 1, stats: {agility: 70}, skills: {Brawling: 45, Dodge: 20}}
  two: {name: Two, sp: 3, yields_at: 2, skills: {Brawling: 55, Dodge: 30}}
"""
TWINS = ARC.partition("  two:")[0].replace("one: {", "one: &one {") + "  two: *one\n"
ND6 = """
rules: nd6
hero:
  name: Ada
  hp: 4
  shield: 1
  stats: {strength: 2}
  items: [torch]
  gear: {torch: {weapon: {skill: Burning, stat: strength, damage: 1, lingers: 2}}}
cast:
  one: {name: One, hp: 4, stats: {strength: 2}}
"""
KUP = """
rules: kup
hero:
  name: Ada
  stats: {build: 3}
  skills: {Brawling: {value: 4, stat: vigor}, Dodge: {value: 3, stat: agility}}
  UNKNOWN
cast:
  one: {name: One, stats: {build: 2, control: 3}, skills: {Brawling: {value: 6, stat: vigor}}}
  two: {name: Two, stats: {build: 1, control: 3}, unknown: {vigor: 8}}
"""
TOLD = KUP.replace("UNKNOWN", "unknown: {vigor: 5, agility: 3}\n  revealed: true")


def assessed(text, foes):
    loaded = scenario(text + FIGHT.replace("FOES", foes))
    roster = Roster(context_around(loaded, None, None), SeededDice(0), loaded)
    builder = EncounterBuilder(roster, [roster.usual_hero()], SeededDice(0))
    return loaded, builder, builder.assess(roster.members([foes]))


def by_the_engine(loaded):
    """The chance to win, and the mean life left then, from every path through the engine's own fight."""

    def key(state):
        sheets = (replace(sheet, skills=(), marks=()) for sheet in state.sheets.values())
        return repr(
            (state.fight, state.ending, [(s.life, s.reserves.get("shield"), s.trackers) for s in sheets])
        )

    def following(state):
        at = Position(loaded, state)
        if state.fight:
            foe = min(state.fight.standing, key=lambda foe: at.sheet(foe).life - at.sheet(foe).yields_at)
            command = CastAttacks() if casts_turn(at) else Attack(foe)
        else:
            command = Choose("fight")

        def play(dice):
            command.decide(step := Step(loaded, state, dice, quiet=True))
            return step.state

        return [(states.setdefault(key(p.result), p.result) and key(p.result), p.chance) for p in paths(play)]

    first = game_of(start(loaded)).state
    states, ways, mass, won, life = {key(first): first}, {}, {key(first): 1.0}, 0.0, 0.0
    while sum(mass.values()) > 1e-10:
        after = defaultdict(float)
        for name, chance in mass.items():
            if states[name].ending == "win":
                won, life = won + chance, life + chance * states[name].sheets[HERO].life
            elif not states[name].ending:
                ways[name] = ways.get(name) or following(states[name])
                for to, way in ways[name]:
                    after[to] += chance * way
        mass = after
    return won, life / won


@pytest.mark.parametrize(
    "text, foes",
    [(ARC, "one, two"), (ND6, "one"), (TOLD, "one, two"), (TWINS, "one, two")],
    ids=["arc", "nd6", "kup", "twins"],
)
def test_exact_and_sampled_odds_are_the_engines(text, foes):
    loaded, builder, found = assessed(text, foes)
    chance, life = by_the_engine(loaded)
    assert 0.05 < chance < 0.95 and not found.odds.runs
    assert found.odds.chance == pytest.approx(chance, abs=1e-7)
    assert found.odds.cost == pytest.approx(found.heroes[0].sheet.life - life, abs=1e-6)
    sampled = sampled_odds(builder.fight(found.foes), SeededDice(1), 1500)
    assert sampled.chance == pytest.approx(chance, abs=0.04)
    assert sampled.rounds == pytest.approx(found.odds.rounds, rel=0.08)


class Desperate(Arc):
    """Rules in which life matters: on their last point, anyone rolls better."""

    def terms(self, sheets, attempt):
        return [*super().terms(sheets, attempt), Term("desperate", 35 * (sheets(attempt.who).life == 1))]


class Secretive(Arc):
    """Rules whose blows draw behind the screen, so that their odds cannot be listed."""

    def strike(self, table, attack):
        self.harm(table, attack.target, table.dice.draw(2))
        return "hit"


def test_rules_in_which_life_matters_get_the_engines_odds():
    loaded, _, usual = assessed(ARC.replace("cap: 1", "cap: 0"), "two")
    loaded.rules = Desperate(loaded.file.house_rules)
    chance, _ = by_the_engine(loaded)
    hero, foe = usual.heroes[0].sheet, usual.foes[0].sheet
    assert abs(chance - usual.odds.chance) > 0.06
    exact = exact_odds(OneFight(loaded.rules, [Fighter(hero)], [Fighter(foe)]))
    assert exact.chance == pytest.approx(chance, abs=1e-7)
    assert chance_to_win(loaded.rules, [hero], [foe], SeededDice(1), 2000) == pytest.approx(chance, abs=0.03)


def test_blows_whose_odds_cannot_be_listed_are_played():
    loaded, _, usual = assessed(ARC, "one")
    rules, hero = Secretive(loaded.file.house_rules), usual.heroes[0].sheet
    assert exact_odds(OneFight(rules, [Fighter(hero)], [Fighter(hero)])) is None
    assert chance_to_win(rules, [hero], [hero], SeededDice(1), 1000) == pytest.approx(0.5, abs=0.05)


def test_a_fight_too_large_to_work_out_is_sampled():
    found = cli("gm", "encounter", "24 minion", "--hero", "odile", "--runs", 100, "--json").json
    assert (found["exact"], found["runs"], len(found["foes"])) == (False, 100, 24)


def test_a_crowd_who_are_alike_is_assessed_exactly():
    _, builder, found = assessed(ARC.replace("cap: 1", "cap: 0"), "one")
    odds = builder.assess(found.foes * 5).odds
    sampled = sampled_odds(builder.fight(found.foes * 5), SeededDice(1), 1500)
    assert not odds.runs and odds.chance == pytest.approx(sampled.chance, abs=0.02)


def test_life_with_no_ceiling_is_bounded_where_the_answer_stops_moving():
    free = assessed(ARC.replace("house_rules: {sp_bonus_cap: 1}", ""), "two")[2].odds.chance
    assert free == pytest.approx(assessed(ARC.replace("cap: 1", "cap: 40"), "two")[2].odds.chance, abs=1e-6)
    assert abs(free - assessed(ARC, "two")[2].odds.chance) > 1e-4


def test_hidden_stats_move_no_figure():
    secrets = ("unknown: {vigor: 1, agility: 1}", "unknown: {vigor: 10, agility: 10}", "seal: s1")
    first, *rest = (assessed(KUP.replace("UNKNOWN", secret), "one")[2].odds for secret in secrets)
    assert rest == [first, first] and not first.runs
    assert first.chance != assessed(TOLD, "one")[2].odds.chance


def test_a_hidden_heros_file_is_never_shown(tmp_path):
    printed = set()
    for score in (2, 9):
        (tmp_path / "ada.yaml").write_text(
            f"rules: kup\nname: Ada\nunknown: {{vigor: {score}, agility: {score}}}"
        )
        party = ("--hero", tmp_path / "ada.yaml", "--hero", "dacre", "--runs", 100)
        printed.add(cli("gm", "encounter", "major", *party, "--json").out)
    assert len(printed) == 1 and '"exact": false' in printed.pop()


def test_a_fight_that_nobody_can_win_is_a_stalemate():
    armoured = "rules: nd6\nitems: {wall: {armor: 6}}\n"
    armoured += "hero: {name: A, items: wall}\ncast: {one: {name: B, items: wall}}"
    odds = assessed(armoured, "one")[2].odds
    assert (odds.chance, odds.unfinished) == (0, 1)


def test_a_scenarios_hero_meets_its_cast():
    found = cli("gm", "encounter", "Gorm", "--scenario", TOLL_BRIDGE, "--json").json
    assert (found["heroes"][0]["name"], found["foes"], found["exact"]) == (
        "Marcus",
        [{"name": "Gorm", "life": 3}],
        True,
    )


def test_a_party_is_sampled_and_says_so():
    ran = cli("gm", "encounter", "2", "majors", "--hero", "odile,tobit", "--runs", 200)
    assert "sampled from 200 fights" in ran.out and "of 2 heroes beaten" in " ".join(ran.out.split())


@pytest.mark.parametrize("hero, wanted", [("odile", "70%"), ("dacre", "0.85"), ("brannoch", "85")])
def test_built_foes_give_the_wanted_chance_in_a_scenario(hero, wanted, tmp_path):
    found = cli("gm", "encounter", "--hero", hero, "--chance", wanted, "--seed", 1, "--json").json
    assert found["met"] and abs(found["chance"] - found["wanted"]) <= 0.05
    cast = {f"foe{number}": foe["sheet"] for number, foe in enumerate(found["foes"])}
    pasted = f"rules: {found['rules']}\nhero: {hero}\ncast: {cast}"
    assert assessed(pasted, ", ".join(cast))[2].odds.chance == pytest.approx(found["chance"], abs=1e-6)


def test_a_chance_out_of_reach_is_owned_up_to():
    ran = cli("gm", "encounter", "minion", "--hero", "odile", "--chance", "10%", "--seed", 1, "--json")
    assert not ran.json["met"] and "No foes were found within 5 points of 10%" in ran.err


def test_counts_are_read_however_they_are_typed():
    for words in (
        ["2", "minion", "major"],
        ["2 minion, major"],
        ["2x", "minion,major"],
        ["2×minion", "major,"],
    ):
        assert counted_names(words) == [(2, "minion"), (1, "major")]


@pytest.mark.parametrize(
    "arguments, said",
    [
        (("encounter",), "Name the foes"),
        (("encounter", "minoin"), 'Did you mean "minion"'),
        (("encounter", "999", "minion"), "limit of 24"),
        (("encounter", "minion", "3"), "comes before a name"),
        (("encounter", "--chance", "nan"), "from 0 to 1"),
        (("encounter", "minion", "--hero", "odile,dacre"), "is a hero for KUP ARC"),
        (("encounter", "gorm", "--scenario", TOLL_BRIDGE, "--chance", "0.5"), "sheets of their own"),
        (("initiative", "Zed"), '"Zed:50"'),
        (("initiative", "Ada:60", "--rules", "nd6"), "from 1 to 10"),
    ],
)
def test_bad_input_is_named(arguments, said):
    ran = cli("gm", *arguments)
    assert ran.status == 2 and said in ran.err


def test_initiative_puts_successes_first_and_then_the_highest_roll():
    table = ("Ada:60", "Bram:40", "2", "Rat:30", "Cass=70")
    order = cli("gm", "initiative", *table, "--dice", "55,90,12,95,55", "--json").json
    assert [each["name"] for each in order] == ["Cass", "Ada", "Rat 1", "Rat 2", "Bram"]
    assert order[0]["dice"] == [55]


@pytest.mark.parametrize("hero", ["dacre", "kestrel"])
def test_initiative_takes_a_heros_rules(hero):
    order = cli("gm", "initiative", hero, "3 minion", "Ada:4", "--json").json
    assert len({each["name"] for each in order}) == 5 and not any("d%" in each["roll"] for each in order)
