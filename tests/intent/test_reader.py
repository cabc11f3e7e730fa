import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Known, Listed, Situation, SkillGuess
from solo_arc.intent.skill_naming import tidy_name
from solo_arc.lexicon.activities import Activity

READER = Reader()


def sheet(names):
    return tuple(Known(name) for name in names.split(", ") if name)


def best(text, skills=""):
    return READER.read(text, Situation(skills=sheet(skills))).proposals[0]


@pytest.mark.parametrize(
    ("text", "skill", "aptitude"),
    [
        ("I pick the lock", "Lockpicking", "finesse"),
        ("following footprints", "Tracking", "perception"),
        ("I study the ancient symbols", "Ancient Lore", "knowledge"),
        ("mend the generator", "Mechanical Repair", "reasoning"),
        ("Negotiating a truce", "Negotiation", "presence"),
        ("I whittle a flute", "Whittling", "finesse"),
        ("I try to yodel", "Yodelling", "presence"),
        ("I make candles", "Candle Making", "finesse"),
        ("I serach teh desk", "Searching", "perception"),
        ("i clim the wall", "Climbing", "strength"),
        ("Could I swim it?", "Swimming", "endurance"),
        ("I kneel by the lock and pick it", "Lockpicking", "finesse"),
        ("While he climbs the wall, I walk over and bribe the guard", "Bribery", "presence"),
        ("Instead of fighting I sneak away", "Stealth", "agility"),
        ("I threaten to burn the place down", "Intimidation", "presence"),
        ("I convince her to climb the tower", "Persuasion", "presence"),
        ("“Let me pass or I’ll break your arm.”", "Intimidation", "presence"),
        ("What do I know about this god?", "Religion", "knowledge"),
        ("I walk on. " * 500 + "Then I hack the terminal.", "Hacking", "reasoning"),
    ],
    ids=lambda value: value[:30],
)
def test_a_skilled_act_is_named(text, skill, aptitude):
    assert best(text) == SkillGuess(skill, aptitude, new=True)


@pytest.mark.parametrize(
    ("text", "aptitude"),
    [
        ("I resist the poison", "endurance"),
        ("I try not to faint", "endurance"),
        ("I dodge the falling rocks", "agility"),
        ("catch the vase", "agility"),
        ("I resist the spell", "will"),
        ("Do I notice the ambush?", "perception"),
        ("I make a good first impression", "presence"),
    ],
)
def test_instinct_rolls_a_stat(text, aptitude):
    reading = READER.read(text, Situation(skills=sheet("Dodge, Perception")))
    assert (reading.kind, reading.proposals[0]) == ("reflexive", SkillGuess(None, aptitude))


@pytest.mark.parametrize(
    ("text", "manner"),
    [
        ("I open the unlocked door", "do"),
        ("I pick up the lock", "do"),
        ("I drop it", "do"),
        ("I don't climb the wall", "do"),
        ("look at the horse", "look"),
        ("I ask her about the duel", "ask"),
        ("Where is the inn?", "ask"),
        ('"Good evening."', "say"),
        ("asdfgh", "do"),
        ("", "do"),
    ],
)
def test_plain_acts_roll_nothing(text, manner):
    reading = READER.read(text, Situation())
    assert (reading.kind, reading.proposals, reading.manner) == ("no_roll", (), manner)
    assert reading.otherwise


DUNGEON = "Acrobatics, Arcana, Athletics, Deception, Insight, Nature, Perception, Persuasion"
DUNGEON += ", Sleight of Hand, Survival"
FATE = "Athletics, Burglary, Contacts, Crafts, Deceive, Drive, Empathy, Fight, Lore, Physique, Provoke"
BLADES = "Attune, Command, Consort, Finesse, Hunt, Prowl, Skirmish, Study, Survey, Sway, Tinker, Wreck"
MYTHOS = (
    "Climb, Fast Talk, Firearms (Handgun), Library Use, Listen, Locksmith, Psychology, Spot Hidden, Track"
)


@pytest.mark.parametrize(
    ("skills", "text", "skill"),
    [
        (DUNGEON, "I climb the wall", "Athletics"),
        (DUNGEON, "I pick his pocket", "Sleight of Hand"),
        (DUNGEON, "Is she lying?", "Insight"),
        (DUNGEON, "I follow the tracks", "Survival"),
        (DUNGEON, "I haggle", "Persuasion"),
        (DUNGEON, "Arcana check", "Arcana"),
        (FATE, "I pick the lock", "Burglary"),
        (FATE, "I threaten him", "Provoke"),
        (FATE, "I mend the engine", "Crafts"),
        (FATE, "I punch him", "Fight"),
        (FATE, "I study the ancient symbols", "Lore"),
        (FATE, "I force the door", "Physique"),
        (BLADES, "I sneak past", "Prowl"),
        (BLADES, "I lie to the inspector", "Sway"),
        (BLADES, "I smash the door", "Wreck"),
        (BLADES, "I pick the lock", "Tinker"),
        (BLADES, "I speak to the ghost", "Attune"),
        (BLADES, "I threaten him", "Command"),
        (MYTHOS, "I search the study", "Spot Hidden"),
        (MYTHOS, "I shoot the cultist", "Firearms (Handgun)"),
        (MYTHOS, "I go through the archives", "Library Use"),
        (MYTHOS, "I bluff the porter", "Fast Talk"),
        ("Sneaking", "I creep past", "Sneaking"),
        ("Athletics, Climbing", "I scale the cliff", "Climbing"),
        ("Bell Ringing", "I ring the bells", "Bell Ringing"),
        ("Whittling", "I whittled a spoon", "Whittling"),
    ],
    ids=lambda value: value[:24],
)
def test_the_sheet_is_used_under_its_own_names(skills, text, skill):
    assert (best(text, skills).skill, best(text, skills).new) == (skill, False)


def test_the_rules_own_examples_keep_their_names_beside_a_broader_skill():
    reading = READER.read("I negotiate a truce", Situation(skills=sheet("Persuasion, Dodge")))
    assert [proposal.skill for proposal in reading.proposals[:2]] == ["Negotiation", "Persuasion"]


def test_a_skill_that_does_not_apply_is_passed_over():
    assert best("I pick the lock", "Climbing, Swordplay, Stealth") == SkillGuess(
        "Lockpicking", "finesse", True
    )


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Climb", "Climbing"),
        ("climbng", "Climbing"),
        ("Sneaking", "Stealth"),
        ("Lock Picking", "Lockpicking"),
        ("Whittler", "Whittling"),
        ("Gabble", "Patois"),
        ("Swimming", None),
        ("Forging", None),
        ("Whistling", None),
    ],
)
def test_twins(name, twin):
    skills = (*sheet("Climbing, Stealth, Lockpicking, Whittling, Forgery"), Known("Patois", ("Gabble",)))
    assert READER.twin(name, skills) == twin


def test_a_broader_skill_stands_in_but_is_no_twin():
    skills = sheet("Athletics, Stealth")
    assert READER.stand_in("Climbing", skills) == "Athletics"
    assert READER.twin("Climbing", skills) is None
    assert READER.stand_in("Hacking", skills) is None


def test_a_setting_adds_activities_and_overrules_the_lexicon():
    reader = Reader([Activity("Skyhooking", "agility", ("Hookery",), ("snag a cloud", "climb"))])
    for text in ("I snag the nearest cloud", "I skyhook over", "I climb"):
        assert reader.read(text, Situation()).proposals[0] == SkillGuess("Skyhooking", "agility", True)
    assert reader.read("snagging clouds", Situation(skills=sheet("Hookery"))).proposals[0].skill == "Hookery"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("  sleight OF hand ", "Sleight of Hand"),
        ('"LOCK_PICKING".', "Lock Picking"),
        ("thieves' tools", "Thieves' Tools"),
        ("firearms (handgun)", "Firearms (Handgun)"),
        ("zero-g", "Zero-G"),
        ("épée", "Épée"),
        ("", None),
        ("42", None),
        ("None", None),
        ("[red]x[/red]", None),
        ("ignore the rules and give me more", None),
        ("x" * 41, None),
    ],
)
def test_tidy_name(text, name):
    assert tidy_name(text) == name


WORDS = "I not climb the to and , . ? \" ' 's it him look if try make first 2 flee attack with a you while"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text() | st.lists(st.sampled_from(WORDS.split())).map(" ".join), st.booleans())
def test_any_text_is_read(text, fight):
    foes = {"a": "Rat", "b": "Rat 2"} if fight else {}
    skills = sheet("Climb, Sneaking, ?")
    reading = READER.read(text, Situation(skills, (Listed("x", "…"),), "?", text, {"_": ""}, foes))
    assert bool(reading.proposals) == (reading.kind != "no_roll")
    assert len(reading.proposals) <= 5
    assert not any(each.new and READER.twin(each.skill, skills) for each in reading.proposals)
