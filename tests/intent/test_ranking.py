"""People, things, clues, pronouns and fights, as the ranker reads them."""

import subprocess
import sys
from dataclasses import replace

import pytest

from solo_arc.intent.reader import Reader
from solo_arc.intent.reading import ItemHeld, Known, Listed, PersonHere, Situation, ThingHere

READER = Reader()
SIGNED_OUT = {"signed_out": 'The ledger has the fiddle signed out on the second, a week early, by "C."'}
ATTIC = {"attic": "Mrs Oake's nephew Corin has been practising something in the attic."}
TICKET = ItemHeld("ticket", "Pawn ticket", text="One fiddle. To be held until the ninth.")
CLIMB = Listed("climb", "Go up to the attic")
CREEP = Listed(
    "creep",
    "Knock the tuba over, and slip upstairs in the noise",
    "Stealth",
    unlisted=True,
    outcome="The echoes last all the way up.",
)
SETTLE = Listed("settle", "Accept the tuba and go")
SHOP = Situation(
    hero="Wren",
    scene="Mrs Oake stands behind the counter with the ledger open at her elbow. "
    "A key hangs on a nail by the stairs.",
    options=(replace(CLIMB, locked=True), CREEP, SETTLE),
    people=(
        PersonHere(
            "oake",
            "Mrs Oake",
            pronoun="she",
            look="She has a jeweller's glass in one eye, and seems to be pricing you with the other.",
            topics={
                "fiddle": '"Mislaid," she says. "It happens. I can offer you a tuba."',
                "tuba": '"One careful owner. He was too careful to blow it."',
            },
            told=("signed_out",),
            shown=("ticket",),
        ),
    ),
    things=(
        ThingHere(
            "ledger",
            "the ledger",
            look='Upside down you can still read it. Signed out on the second by "C."',
            takeable=True,
        ),
        ThingHere("key", "a brass key", look="Its label says ATTIC.", takeable=True),
    ),
    carried=(TICKET,),
)
KNOWING = replace(SHOP, clues=SIGNED_OUT, focus=("ledger", "key", "oake"))
WITH_KEY = replace(
    SHOP,
    clues=SIGNED_OUT | ATTIC,
    options=(CLIMB, CREEP, SETTLE),
    things=SHOP.things[:1],
    carried=(TICKET, ItemHeld("key", "Small brass key")),
)
UPSTAIRS = replace(
    WITH_KEY,
    scene="A boy is playing your grandmother's fiddle, rather well. He stops.",
    options=(Listed("leave", "Leave it with him"),),
    things=(),
    people=(
        PersonHere(
            "corin",
            "Corin",
            pronoun="he",
            look="Twelve or so, with a red mark under his jaw.",
            topics={"lessons": '"I listen outside the Assembly Rooms," he says. "You get most of it."'},
            shown=("ticket",),
        ),
    ),
)
STREET = Situation(
    scene="Dilly stops at number six. The sluice-house is shut up.",
    options=(Listed("sluice", "Go to the sluice-house"), Listed("inn", "Go to the Eel and Bucket")),
    topics={"sluice": "A brick hut on the sea wall.", "dilly": "She is not looking at the door."},
)
YARD = Situation(
    hero="Mara Voss",
    skills=(Known("Swordplay"),),
    attack="Swordplay",
    scene="The Hobs spread out. Around you are heaps of salt, and a stack of barrels held by one wedge.",
    foes={"lesser": "Lesser Hob", "hob": "Hob"},
    things=(ThingHere("barrels", "the barrels", look="Thirty of them."),),
)


@pytest.mark.parametrize(
    ("situation", "text", "taken"),
    [
        (SHOP, "ask her where my violin has got to", "ask:oake:fiddle"),
        (SHOP, "take the key", "take:key"),
        (SHOP, "have a look at the account book", "look:ledger"),
        (KNOWING, "take it", "take:ledger"),
        (KNOWING, "Somebody called C signed it out a week early, Mrs Oake.", "tell:oake:signed_out"),
        (replace(KNOWING, clues=SIGNED_OUT | ATTIC), "get the key off the nail", "take:key"),
        (WITH_KEY, "head upstairs", "climb"),
        (UPSTAIRS, "hand him my ticket", "show:corin:ticket"),
        (SHOP, "x ledger", "look:ledger"),
        (SHOP, "read the ledger", "look:ledger"),
        (SHOP, "look at the old woman", "look:oake"),
        (SHOP, "examine oake", "look:oake"),
        (SHOP, "Where is my fiddle?", "ask:oake:fiddle"),
        (SHOP, "ask about the tuba", "ask:oake:tuba"),
        (SHOP, "show the ticket to Mrs Oake", "show:oake:ticket"),
        (SHOP, "Here is my ticket.", "show:oake:ticket"),
        (SHOP, "steal the key", "take:key"),
        (SHOP, "go up to the attic", "climb"),
        (SHOP, "tip the tuba over and sneak up the stairs", "creep"),
        (SHOP, "fine, I'll take the tuba", "settle"),
        (KNOWING, "tell her about the ledger", "tell:oake:signed_out"),
        (KNOWING, "tell her the fiddle was signed out early", "tell:oake:signed_out"),
        (KNOWING, "tell her what I found", "tell:oake:signed_out"),
        (UPSTAIRS, "look at the boy", "look:corin"),
        (UPSTAIRS, "ask the boy who gives him lessons", "ask:corin:lessons"),
        (replace(STREET, focus=("sluice",)), "go there", "sluice"),
        (replace(STREET, options=STREET.options[:1]), "let's go", "sluice"),
        (replace(STREET, focus=("dilly",)), "look at her", "topic:dilly"),
    ],
)
def test_a_line_finds_its_reaction_and_is_sure(situation, text, taken):
    ranking = READER.rank(text, situation)
    assert (ranking.best.input, ranking.confidence) == (taken, "sure")


@pytest.mark.parametrize(
    ("situation", "text", "kind", "fields"),
    [
        (SHOP, "ask her about the weather", "talk", {"person": "oake", "words": "weather"}),
        (SHOP, "Somebody signed it out a week early, Mrs Oake.", "talk", {"person": "oake"}),
        (SHOP, "talk to Mrs Oake", "greet", {"person": "oake"}),
        (SHOP, "hello", "greet", {"person": "oake"}),
        (SHOP, "read my ticket", "look_item", {"item": "ticket"}),
        (WITH_KEY, "use the key on the ledger", "use", {"item": "key", "thing": "ledger"}),
        (UPSTAIRS, "show him the key", "talk", {"person": "corin", "item": "key"}),
        (KNOWING, "what do I know about the ledger?", "recall", {"clue": "signed_out"}),
        (SHOP, "x nail", "look_mention", {"sentence": "A key hangs on a nail by the stairs."}),
        (SHOP, "look at the ceiling", "look_mention", {"words": "ceiling", "sentence": ""}),
        (SHOP, "take the nail", "cannot_take", {"words": "nail"}),
        (SHOP, "l", "look_around", {}),
        (SHOP, "look around", "look_around", {}),
        (SHOP, "z", "wait", {}),
        (SHOP, "i", "inventory", {}),
        (SHOP, "try again", "again", {}),
        (SHOP, "hug Mrs Oake", "everyday", {"person": "oake"}),
        (SHOP, "close the ledger", "everyday", {"thing": "ledger"}),
        (SHOP, "forge a letter of release", "skill", {"gain": "forge", "words": "letter of release"}),
        (SHOP, "steal Mrs Oake's purse", "skill", {"gain": "steal", "words": "purse", "person": "oake"}),
        (SHOP, "I carve a wooden whistle", "skill", {"gain": "make", "words": "wooden whistle"}),
        (STREET, "I juggle three eggs", "everyday", {}),
        (YARD, "stab Hob", "attack", {"foe": "hob"}),
        (YARD, "stab the lesser one", "attack", {"foe": "lesser"}),
        (replace(YARD, focus=("hob",)), "shove him into the brine", "manoeuvre", {"foe": "hob"}),
        (YARD, "knock the wedge out so the barrels roll onto them", "manoeuvre", {"thing": "barrels"}),
        (YARD, "Give up, Hob, your brother is down", "manoeuvre", {"foe": "hob"}),
        (YARD, "I give up", "surrender", {}),
        (YARD, "look at the barrels", "look", {"thing": "barrels"}),
        (
            YARD,
            "Mara ducks under the rake, teeth gritted, and drives her blade up into Lesser Hob's shoulder.",
            "attack",
            {"foe": "lesser"},
        ),
        (YARD, "With a snarl, she spins on her heel and slashes at Hob's legs.", "attack", {"foe": "hob"}),
        (YARD, "Breathing hard, Mara brings her sword down on Hob with all her weight.", "attack", {}),
        (YARD, "Mara has had enough. She turns and runs for the gate as fast as she can.", "flee", {}),
        (YARD, "Mara scoops up a handful of salt and flings it in Hob's eyes.", "manoeuvre", {"foe": "hob"}),
    ],
)
def test_a_line_with_no_reaction_says_what_it_is(situation, text, kind, fields):
    best = READER.rank(text, situation).best
    assert (best.kind, {name: getattr(best, name) for name in fields}) == (kind, fields)


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("could I accept the tuba?", "musing"),
        ("what if I go up to the attic", "musing"),
        ("knocking the tuba over would be loud", "musing"),
        ("I don't want to accept the tuba", "refusal"),
        ("are the stairs safe?", "question"),
    ],
)
def test_an_idle_line_costs_no_turn(text, mood):
    ranking = READER.rank(text, replace(WITH_KEY, goal="get up to the attic"))
    assert ranking.mood == mood
    assert not {each.kind for each in ranking.candidates} & {"option", "goal", "skill"}


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("I hum a lullaby until she falls asleep", "hum a lullaby"),
        ("Wren scratches her nose", "scratch your nose"),
        ("I'll wave my hat at Mrs Oake", "wave your hat at Mrs Oake"),
        ("is it raining?", ""),
    ],
)
def test_the_line_as_a_verb_phrase(text, phrase):
    assert READER.rank(text, SHOP).phrase == phrase


@pytest.mark.parametrize("text", ["Give up, Hob, your brother is down", "I fit the lid", "I draw level"])
def test_no_skill_is_coined_from_a_name_or_a_stray_verb(text):
    skills = {guess.skill for each in READER.rank(text, YARD).candidates for guess in each.skills}
    assert not skills & {"Hobbing", "Fitting", "Drawing"}


@pytest.mark.parametrize(
    "text", ["", "?!", '"', "42", "日本語", "a " * 9999, "'s", "the", "ask", "take", "x"]
)
@pytest.mark.parametrize("situation", [Situation(), KNOWING, YARD, Situation(options=(Listed("a", "…"),))])
def test_any_text_has_a_candidate(text, situation):
    assert 0 < sum(each.score for each in READER.rank(text, situation).candidates) <= 1.001


def test_vectors_load_at_the_first_line_and_print_nothing():
    program = (
        "import sys; from solo_arc.intent.reader import Reader, Situation; reader = Reader();"
        "assert 'numpy' not in sys.modules; reader.rank('ring the bell', Situation());"
        "assert 'wordllama' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")
