from support import game_of, refused, send, start

PIT = """
hero: {name: Ann, stats: {agility: 60}, sp: 3, skills: {Fencing: 70}, attack: Fencing, items: [foil]}
items:
  foil: {bonus: {Fencing: 10}, initiative: 10}
  hide: {armor: light}
  mail: {armor: heavy}
cast:
  rat: {name: Rat, sp: 1, stats: {agility: 60}}
  ogre: {name: Ogre, sp: 4, yields_at: 2, stats: {agility: 30}, items: [hide, mail]}
scenes:
  a:
    choices:
      both: {text: Fight both, fight: [rat, ogre], success: {goto: won}, flee: {text: You run.}}
      rat: {text: Fight the rat, fight: [rat], success: {text: Rid of it.}}
      ogre: {text: Fight the ogre, fight: [ogre], success: {text: He kneels.}, defeat: {goto: cell}}
      outstare: {text: Stare, check: {stat: charisma, vs: {who: rat, stat: charisma}}, success: {goto: won}}
      bury: {text: Bury it, if: 'out("rat")', then: {goto: won}}
  cell: {choices: {wait: {text: Wait, then: {goto: a}}}}
  won: {ending: win}
"""
MISS = 98


def life(game, who):
    return game_of(game).sheet(who).life


def ids(reply):
    return [option.id for option in reply.options]


def test_initiative_puts_successes_first_and_the_highest_roll_first():
    assert "Order: Rat, then you, then Ogre" in send(start(PIT), "both", 12, 50, 90, MISS).text
    assert "Order: Ogre, then Rat, then you" in send(start(PIT), "both", 80, 90, 5, MISS, MISS).text


def test_initiative_has_the_weapons_edge_no_criticals_and_ties_go_to_the_hero():
    reply = send(start(PIT), "both", 66, 61, 99)
    assert ("Order: you, then Ogre, then Rat" in reply.text, reply.hero["sp"]) == (True, 3)
    assert "Order: you, then Rat, then Ogre" in send(start(PIT), "both", 20, 20, 20).text


def test_only_the_best_armour_comes_off_the_attack():
    reply = send(start(PIT), "both", 50, 90, 80)
    assert [(o.id, o.chance) for o in reply.options] == [
        ("attack:rat", 0.8),
        ("attack:ogre", 0.6),
        ("flee", 0.6),
    ]


def test_a_defence_is_rolled_only_on_a_hit_and_cancels_it():
    game = start(PIT)
    send(game, "ogre", 50, 90)
    send(game, "attack:ogre", 61, MISS)
    send(game, "attack:ogre", 60, 30, MISS)
    assert life(game, "ogre") == 4
    reply = send(game, "attack:ogre", 60, 31, 50, 61)
    assert (life(game, "ogre"), reply.hero["sp"], reply.hero["skills"]["Dodge"]) == (3, 2, 60)


def test_a_fumbled_defence_costs_two_and_a_foe_who_yields_comes_back_whole():
    game = start(PIT)
    send(game, "ogre", 50, 90)
    assert "He kneels." in send(game, "attack:ogre", 10, 77).text
    send(game, "ogre", 50, 90)
    assert life(game, "ogre") == 4


def test_whoever_is_out_stays_out_even_if_the_hero_fled():
    game = start(PIT)
    send(game, "both", 50, 90, 80)
    assert ids(send(game, "attack:rat", 10, 90, MISS)) == ["attack:ogre", "flee"]
    assert ids(send(game, "flee", 61, MISS)) == ["attack:ogre", "flee"]
    reply = send(game, "flee", 22)
    assert ("bury" in ids(reply), reply.hero["sp"]) == (True, 4)
    assert "Rid of it." in send(game, "rat").text
    assert ids(send(game, "both", 50, 90)) == ["attack:ogre", "flee"]
    reply = send(game, "flee", 1)
    assert reply.options[3].chance is None
    assert send(game, "outstare").ending == "win"
    assert not game_of(game).history.recent(1)[0].lines[0].verdict


def test_without_flee_there_is_no_way_out():
    game = start(PIT)
    assert ids(send(game, "rat", 50, 90)) == ["attack:rat"]
    assert "no way out" in refused(game, "flee")
    for text in ("attack:ogre", "both", "/rest", "/end-session", "/attempt Climbing", "/improvise Climbing"):
        refused(game, text)


def test_defeat_keeps_the_hero_at_one():
    game = start(PIT)
    send(game, "ogre", 90, 10, 10, 77)
    reply = send(game, "attack:ogre", 99)
    assert (reply.scene, reply.hero["sp"], reply.ending) == ("cell", 1, None)


def test_without_defeat_the_story_is_lost():
    game = start(PIT)
    send(game, "rat", 90, 10, 10, 77)
    reply = send(game, "attack:rat", MISS, 10, 88)
    assert (reply.hero["sp"], reply.ending, reply.options) == (0, "lose", ())


def test_a_foes_critical_counts_in_a_fight_and_not_outside_one():
    game = start(PIT)
    send(game, "outstare", 90, 99)
    assert "bury" not in ids(game.reply)
    send(game, "rat", 90, 10, 11, 5)
    assert life(game, "rat") == 2


def test_a_manoeuvre_hinders_through_the_heros_next_turn():
    game = start(PIT)
    send(game, "ogre", 50, 90)
    reply = send(game, "/manoeuvre ogre with Taunting (charisma)", 50, 31)
    assert "Ogre attacks: d% 31 against 30, failure" in reply.text
    reply = send(game, "attack:ogre", 10, 12, 60)
    assert "Ogre defends: d% 12 against 10, failure" in reply.text
    assert "Ogre attacks: d% 60 against 50" in reply.text


def test_an_attack_with_another_skill_gains_it():
    game = start(PIT)
    send(game, "rat", 50, 90)
    assert send(game, "/attack with Throwing (agility)", 60, 90).hero["skills"]["Throwing"] == 60


def test_auto_is_one_turn_that_stops_when_the_hero_is_hurt():
    game = start(PIT)
    send(game, "ogre", 50, 90)
    reply = send(game, "/auto", MISS, MISS, 10, 90, MISS, MISS, 10, 90)
    assert (reply.turn, reply.hero["sp"], life(game, "ogre")) == (2, 2, 3)
    assert (send(game, "/undo").hero["sp"], life(game, "ogre")) == (3, 4)


def test_a_sheet_with_no_attack_brawls():
    game = start(PIT.replace("attack: Fencing, ", ""))
    send(game, "rat", 50, 90)
    assert send(game, "1", 50, 90).hero["skills"]["Brawling"] == 50


def test_surrender_is_a_defeat_that_costs_a_point_but_never_the_last():
    game = start(PIT)
    assert "not in a fight" in refused(game, "/surrender")
    for words, left in (("I surrender", 2), ("give up", 1), ("/surrender", 1)):
        send(game, "ogre", 50, 90)
        reply = send(game, words)
        assert (reply.scene, reply.hero["sp"], reply.view.foes) == ("cell", left, ())
        send(game, "wait")
    send(game, "rat", 50, 90)
    assert "No quarter" not in (game.send("I give in to my rage").error or "")
    assert "No quarter" in refused(game, "I yield")
