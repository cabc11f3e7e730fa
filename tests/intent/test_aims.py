from dataclasses import replace

import pytest

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Listed, Situation

READER = Reader()
BANK = Situation(
    skills=(Known("Climbing"), Known("Swordplay")),
    options=(
        Listed("search", "Search the ferryman's hut", "Scavenging"),
        Listed("haggle", "Talk the toll down to two coins", "Negotiation"),
        Listed("climb", "Climb along the underside of the bridge", "Climbing"),
        Listed("duel", "Draw your sword", fight=True),
        Listed("grab", "Snatch at the branch"),
        Listed("truth", "Tell him the truth, and ask him to sit", "Persuasion"),
        Listed("back", "Go back to the village"),
    ),
    goal="get across the river",
    scene="Gorm sits on the bridge with a club across his knees. A ferryman's hut leans over the water.",
    topics={"hut": "It leans, and its thatch is green.", "gorm": "He has kept the bridge for years."},
    attack="Swordplay",
    items=("Masterwork sword",),
)
FIGHT = replace(BANK, options=(), goal=None, foes={"gorm": "Gorm", "dog": "Grey hound"})


def taken(text, situation=BANK):
    return READER.rank(text, situation).best.option


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("search the ferryman's hut", "search"),
        ("look through the hut", "search"),
        ("I rummage around in the shack", "search"),
        ("attack Gorm", "duel"),
        ("I hit him with my sword", "duel"),
        ("bargain with him", "haggle"),
        ("haggle over the toll", "haggle"),
        ("I climb under the bridge", "climb"),
        ("grab the branch", "grab"),
        ("I tell Gorm the truth", "truth"),
        ("return to the village", "back"),
    ],
)
def test_text_that_means_an_option_takes_it(text, option):
    assert taken(text) == option


@pytest.mark.parametrize(
    "text",
    [
        "look at the hut",
        "burn the hut",
        "search the river",
        "I search Gorm",
        "climb the hut",
        "I climb over the bridge",
        "I don't attack Gorm",
        "should I attack him?",
        "can I climb under the bridge?",
        "what happens if I climb the bridge",
        "I think about attacking him",
        "I pretend to attack him",
        "I threaten to draw my sword",
        "I wait for him to attack",
        "I attack the bridge",
        "I sharpen my sword",
        "I draw a map",
        "talk to Gorm",
        "ask Gorm about the toll",
        "tell him a joke",
        "I duck under the branch",
        "I break the branch",
        "hut",
        "I persuade him",
        "I pick his pocket",
        "I swim across",
    ],
)
def test_text_that_only_resembles_an_option_does_not(text):
    assert taken(text) is None


def test_doing_what_an_option_denies_does_not_take_it():
    hull = Situation(options=(Listed("on", "Go hand over hand, and do not stop", "Climbing"),))
    assert taken("stop and study the picture", hull) is None
    assert taken("keep going hand over hand", hull) == "on"


def test_to_run_a_foe_over_is_no_flight():
    assert READER.rank("run him over with the trolley", FIGHT).best.kind in ("attack", "manoeuvre")
    assert READER.rank("run for it", FIGHT).best.kind == "flee"


def test_two_options_that_fit_alike_are_both_left():
    doors = Situation(options=(Listed("a", "Open the left door"), Listed("b", "Open the right door")))
    assert taken("open the door", doors) is None
    assert taken("I open the door on the left", doors) == "a"


@pytest.mark.parametrize(
    ("goal", "text", "at_goal"),
    [
        ("get across the river", "I swim across", True),
        ("get across the river", "I build a raft", True),
        ("get across the river", "I walk across the river on the stones", True),
        ("get across the river", "I listen for guards", False),
        ("get across the river", "I flatter Gorm", False),
        ("get across the river", "I climb a tree to look around", False),
        ("get the truth out of her", "I flatter her", True),
        ("get the truth out of her", "I cook a stew", False),
        ("find the missing will", "I search the desk", True),
        ("lay hands on the deed", "I search the desk", True),
        ("show them your strength", "I lift the anvil", True),
        ("get into the vault", "I pick the lock", True),
    ],
)
def test_an_act_goes_at_the_goal_or_is_a_side_action(goal, text, at_goal):
    reading = READER.read(text, replace(BANK, goal=goal, options=()))
    assert (reading.kind, reading.at_goal) == ("active", at_goal)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("look at the hut", "hut"),
        ("inspect the shack", "hut"),
        ("look at the thatch", "hut"),
        ("ask Gorm about the hut", "hut"),
        ("who is Gorm?", "gorm"),
        ("hut", "hut"),
        ("look at the sky", None),
    ],
)
def test_looking_and_asking_find_a_topic(text, topic):
    assert READER.rank(text, BANK).best.input == (topic and f"topic:{topic}")


@pytest.mark.parametrize(
    ("text", "move", "skill", "foe"),
    [
        ("I stab Gorm", "attack", "Swordplay", "gorm"),
        ("attack", "attack", "Swordplay", None),
        ("I go for the hound", "attack", "Swordplay", "dog"),
        ("I punch the dog", "attack", "Brawling", "dog"),
        ("I dodge and slash at Gorm", "attack", "Swordplay", "gorm"),
        ("I throw my knife at Gorm", "attack", "Throwing", "gorm"),
        ("I hurl a fireball at the second one", "attack", "Pyromancy", "dog"),
        ("I trip Gorm", "manoeuvre", "Wrestling", "gorm"),
        ("I taunt him", "manoeuvre", "Taunting", None),
        ("I kick the brazier over", "manoeuvre", "Brawling", None),
        ("I throw sand in his eyes", "manoeuvre", "Dirty Fighting", None),
        ("I climb onto the parapet", "manoeuvre", "Climbing", None),
        ("I run away", "flee", None, None),
        ("I don't run, I fight", "attack", "Swordplay", None),
        ("I run at Gorm", "attack", "Swordplay", "gorm"),
        ("I run up the wall and flip over him", "manoeuvre", "Acrobatics", None),
    ],
)
def test_words_in_a_fight(text, move, skill, foe):
    reading = READER.read(text, FIGHT)
    assert (reading.move, reading.proposals[0].skill, reading.foe) == (move, skill, foe)


def test_a_look_in_a_fight_takes_no_turn():
    reading = READER.read("look at Gorm", FIGHT)
    assert (reading.kind, reading.move) == ("no_roll", None)
