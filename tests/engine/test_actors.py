"""A command has an actor, and a fight has sides, under every ruleset."""

from dataclasses import replace
from itertools import count

import pytest
from support import scenario

from solo_arc.content.settings.loading import load_setting
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.downtime import Start
from solo_arc.engine.fight_actions import Attack
from solo_arc.engine.options import options
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.state import State
from solo_arc.engine.step import Step
from solo_arc.errors import Refused
from solo_arc.resolve_turn import take_turn
from solo_arc.rules.entry_points import BUNDLED
from solo_arc.rules.sheet import HERO, hero_id, is_hero
from solo_arc.session.heroes import hero_for

SABLE = hero_id(1)
YARD = """
    rules: {rules}
    setting: fantasy
    items: {{key: {{}}}}
    scenes:
      a:
        choices:
          pick: {{text: Pick, check: {{skill: Tinkering, stat: {stat}}}}}
          grab: {{text: Grab, then: {{give: key, harm: 1}}}}
          drop: {{text: Drop, then: {{take: key}}}}
          fall: {{text: Fall, then: {{harm: 99}}}}
          fight: {{text: Fight, fight: [{foe}], success: {{goto: won}}}}
      won: {{ending: win}}
"""


@pytest.fixture(params=BUNDLED)
def party(request):
    stat = {"nd6": "dexterity"}.get(request.param, "agility")
    foe = load_setting("fantasy").of_tier("major")[0]
    loaded = scenario(YARD.format(rules=request.param, stat=stat, foe=foe))
    hero = hero_for(loaded)
    return take_turn(Step(loaded, State(), SeededDice(1)), Start(hero, (replace(hero, name="Sable"),)))


def after(at, command, seed=1):
    return take_turn(Step(at.scenario, at.state, SeededDice(seed)), command)


def test_the_actor_rolls_and_learns(party):
    step = after(party, Choose("pick", actor=SABLE))
    assert (step.sheet(SABLE).marks, step.hero) == (("Tinkering",), party.hero)


def test_an_outcome_falls_on_the_actor_and_anyone_can_give_up_a_thing(party):
    step = after(party, Choose("grab", actor=SABLE))
    assert ("key" in step.sheet(SABLE).items, step.hero) == (True, party.hero)
    assert step.sheet(SABLE).life == party.hero.life - 1
    assert "key" not in after(step, Choose("drop")).sheet(SABLE).items


def test_the_story_goes_on_while_anyone_stands(party):
    step = after(party, Choose("fall"))
    assert step.state.ending is None
    assert after(step, Choose("fall", actor=SABLE)).state.ending == "lose"


def test_heroes_take_turns_and_foes_attack_any_of_them(party, monkeypatch):
    targets, strike = [], party.rules.strike

    def watched(table, attack):
        targets.extend(filter(is_hero, [attack.target]))
        return strike(table, attack)

    monkeypatch.setattr(party.rules, "strike", watched)
    acted, seeds = set(), count()
    for game in range(6):
        step = after(party, Choose("fight"), game)
        assert step.state.fight.party.members == (HERO, SABLE)
        while fight := step.state.fight:
            command = options(step)[0].command
            with pytest.raises(Refused, match=r"turn|down"):
                after(step, Attack(command.foe, actor=HERO if command.actor == SABLE else SABLE))
            assert command.actor == fight.order[0]
            acted.add(command.actor)
            step = after(step, command, next(seeds))
        assert step.state.ending == ("win" if step.hero.life or step.sheet(SABLE).life else "lose")
    assert acted == set(targets) == {HERO, SABLE}
