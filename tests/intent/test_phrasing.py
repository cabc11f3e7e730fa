"""The many ways in which people put the same thing, and words that only seem to say it."""

import pytest

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import Listed, Situation

READER = Reader()


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("She sneaks into the barracks", "Stealth"),
        ("Mara climbs the rigging", "Climbing"),
        ("Brannoc whittles a flute", "Whittling"),
        ("My character searches the bedroom", "Searching"),
        ("He holds his breath", None),
        ("hold breath", None),
        ("I try for climb the wall", "Climbing"),
        ("i negociate with them", "Negotiation"),
        ("kick sand in his eyes", "Dirty Fighting"),
        ("I get the old guard to open the gate", "Persuasion"),
        ("I read the room", "Insight"),
        ("I tie a rope to the tree and climb down", "Climbing"),
        ("Ignoring the pain, I haul myself over the fence", "Climbing"),
        ("I see if I can fix the pump", "Mechanical Repair"),
        ("I try not to drool", None),
        ("I waltz and try not to tread on her", "Dancing"),
        ("I palm the pill instead of swallowing it", "Sleight of Hand"),
        ("I swin across", "Swimming"),
        ("Would I know how to fly this thing?", "Piloting"),
        ("I bowl a googly", "Bowling"),
        ("I outbid the collector", "Outbidding"),
        ("I play the theremin", "Theremin"),
        ("I throw my coffee at the guard", "Throwing"),
    ],
)
def test_other_ways_to_say_it(text, skill):
    assert READER.read(text, Situation()).proposals[0].skill == skill


@pytest.mark.parametrize(
    "text", ["I hit the lights", "I force a smile", "I take out the trash", '"Two coffees, please."']
)
def test_a_trifle_takes_no_skill(text):
    assert READER.read(text, Situation()).kind == "no_roll"


BANK = Situation(scene="Gorm waits for Wren Ash. Search lamps burn, held by Zoë Pike.", hero="Wren Ash")


@pytest.mark.parametrize(
    "text",
    [
        "The guard climbs the wall",
        "He is climbing",
        "look at gorm",
        "Gorm climbs the wall",
        "gorm slowly climbs towards me",
        "Zoë Pike picks the lock",
    ],
)
def test_someone_in_the_scene_is_not_the_hero(text):
    assert READER.read(text, BANK).kind == "no_roll"


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("Wren climbs the wall", "Climbing"),
        ("Wren Ash climbs the wall", "Climbing"),
        ("Gorm climbs the wall, and I pick the lock", "Lockpicking"),
        ("search crates", "Searching"),
    ],
)
def test_the_hero_is_told_from_the_others_by_name(text, skill):
    assert READER.read(text, BANK).proposals[0].skill == skill


@pytest.mark.parametrize("text", ["door", "tomorrow", "ceiling", "scrimshaw tusks", "I puff on my pipe"])
def test_a_stray_word_names_no_skill(text):
    reading = READER.read(text, Situation())
    assert (reading.kind, [each.skill for each in reading.otherwise]) == ("no_roll", ["Improvisation"])


BELL = Situation(
    goal="ring the bell past twelve",
    options=(
        Listed("dawn", "Tie off the rope, and let the law take its course"),
        Listed("more", "Ring twelve more", "Bell Ringing"),
    ),
)
BEES = Situation(
    goal="get the bees into the basket", options=(Listed("news", "Say sorry, and bow", "Persuasion"),)
)


@pytest.mark.parametrize(
    ("situation", "text", "skill"),
    [
        (BELL, "keep ringing", "Bell Ringing"),
        (BELL, "stop ringing", None),
        (BEES, "apologise to the bees", "Persuasion"),
        (BEES, "say hello to the bees", None),
        (BEES, "look at the bees", None),
    ],
)
def test_a_plain_try_at_the_goal_rolls(situation, text, skill):
    reading = READER.read(text, situation)
    assert (reading.at_goal, [each.skill for each in reading.proposals[:1]]) == (
        bool(skill),
        [skill] * bool(skill),
    )


@pytest.mark.parametrize(
    ("text", "listed", "taken"),
    [
        ("let go", "Tie off the rope, and let the law take its course", False),
        ("let go", "Go to the tower, and let Friday come", False),
        ("go on", "Call on the old bell-ringer", False),
        ("go on", "Go on to the card room", True),
        ("leave", "Swear to leave the Provost out of it", False),
        ("go in", "Step out into the orchard", False),
        ("take lamp", "Go under the lamp", False),
        ("take the ladder", "Go up the ladder", True),
    ],
)
def test_vague_words_take_no_option(text, listed, taken):
    options = Listed("x", listed), Listed("y", "Sing")
    assert READER.rank(text, Situation(options=options)).best.option == ("x" if taken else None)
