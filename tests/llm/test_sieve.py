"""What is kept off the screen, however the reply is cut into pieces."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo_arc.narration.llm.output_filter import OutputFilter, sentences
from solo_arc.narration.llm.reasoning_filter import ReasoningFilter
from solo_arc.narration.llm.server_address import without_keys
from solo_arc.text import plain

BEFORE, AFTER = "Rain ticks on the slates.", "The lamp gutters."


def shown(text, size=10**6, **options):
    thoughts = ReasoningFilter()
    pieces = [thoughts.feed(text[at : at + size]) for at in range(0, len(text), size)]
    return "".join(
        OutputFilter("Marcus Vane", **options).filtered(sentences([*pieces, thoughts.rest(True) + "\n"]))
    ).strip()


DROPPED = [
    "You rolled a 17.",
    "You roll 3 and barely make it.",
    "A roll of 96 dooms you.",
    "Your roll is a natural twenty!",
    "You rolled twelve.",
    "[Roll: 17, success].",
    "The d20 clatters.",
    "The dice favour you.",
    "Make a Stealth check.",
    "It is a critical hit!",
    "You lose 2 SP.",
    "You lose two Story Points.",
    "You are down to 3hp.",
    "You lose ２ ＳＰ.",
    "You lose 2 **S**P.",
    "The blow deals five damage.",
    "Your health drops to 4.",
    "Your Climbing gains +5.",
    "Success!",
    '"Let me pass," you say.',
    '"Stand back! I am armed. Go!" you shout.',
    '"Stand back!" You shout it twice.',
    "“I give up,” Marcus whispers.",
    "“I give up,” says Marcus Vane.",
    "'I won't pay,' you tell him.",
    'You say, "I will pay."',
    'You turn to the guard and quietly ask, "Who goes there?"',
    'Grinning, you reply: "Never."',
    "Marcus: I surrender.",
    "Let me through, you say.",
    "I draw my sword.",
    "As an AI, that is beyond me.",
    "What do you do?",
    "Will you run, or hide?",
    "You can either run or hide.",
    "<think>The user wants a failure. So be it.</think>",
    "<THINKING>One.\nTwo.</THINKING>",
    "[THINK]Hm.[/THINK]",
    "<|channel>thought\nKeep it short. Say little. <channel|>",
    "<seed:think>Hm.</seed:think>",
    "<|START_THINKING|>Hm.<|END_THINKING|>",
    "You tell him that the rope was rotten.",
    "You quietly explain how it happened.",
    "You turn to her and admit you were afraid.",
    "You look at the floor, then ask about the rain.",
    "Marcus assures them it is nothing.",
    "At last, you confess to the old man that it was a lie.",
]
KEPT = [
    "You roll under the cart.",
    "You roll two barrels aside.",
    "Thunder rolls over the hill.",
    "You check the rope, and it holds.",
    "The damage is done.",
    "Mrs. Oddy counts 3 hives.",
    '"I never pry. What do you want?" says the hedge.',
    'Gorm looks at you and says, "Three coins."',
    'You hear him mutter, "Fool."',
    '"You say that now," he growls.',
    'Gorm turns to you. "Pay up."',
    "Sure enough, the door is barred.",
    "Here is the place where the wall fell.",
    "The wasp's sting doesn't last.",
    "雨が降る。",
    "You can tell that it is late.",
    "You tell yourself that it will hold.",
    "She tells you that it is late.",
    "You wait, and she says that it is late.",
    "You hear her explain how it is done.",
    "He looks at you and asks what the matter is.",
    "You say nothing.",
]


@pytest.mark.parametrize("text", DROPPED)
def test_dropped(text):
    for size in (1, 3, 1000):
        assert shown(f"{BEFORE} {text} {AFTER}", size) == f"{BEFORE} {AFTER}"


@pytest.mark.parametrize("text", KEPT)
def test_kept(text):
    for size in (1, 3, 1000):
        assert shown(f"{BEFORE} {text}", size) == f"{BEFORE} {text}"


@pytest.mark.parametrize(
    "text, left",
    [
        (f"{BEFORE}\n\nYour options:\n1. Run. Fast.\n2) Hide\n- Fight\n**A.** Wait", BEFORE),
        (f"{BEFORE}\n\n{AFTER}", f"{BEFORE}\n{AFTER}"),
        (f"## Turn 3\nNarrator: **{BEFORE}**\nOutcome: You win.", BEFORE),
        (f"{BEFORE} <think>Never closed. Really.", BEFORE),
        (f"Okay, so the rope must snap. Keep it short.\n</think>\n{BEFORE}", BEFORE),
        (f"\x1b[31m{BEFORE}\x1b[0m \x1b]0;title\x07{AFTER}\x07", f"{BEFORE} {AFTER}"),
        ('You face the guard. "Let me in." He laughs. "No."', 'You face the guard. He laughs. "No."'),
        (
            'It hisses, and you shout at it. "Hello? Hello?" Nothing.',
            "It hisses, and you shout at it. Nothing.",
        ),
        (f"{BEFORE} {BEFORE} {AFTER}", f"{BEFORE} {AFTER}"),
        ('{"sp": 99, "scene": "far_bank"}', ""),
    ],
)
def test_what_is_left(text, left):
    assert {shown(text, size) for size in (1, 2, 7, 1000)} == {left}


def test_the_engines_sentence_is_not_said_twice():
    assert shown(f"{BEFORE} {AFTER}", shown=f"A title\n{BEFORE}") == AFTER


def test_a_plain_denial_of_the_result_is_dropped():
    assert shown(f"You succeed brilliantly! {AFTER}", result="failure") == AFTER
    assert shown(f"The attempt fails. {AFTER}", result="success") == AFTER
    assert shown("The attempt fails.", result="failure") == "The attempt fails."


@pytest.mark.parametrize(
    ("told", "denied", "borne_out"),
    [
        ("The stone misses by inches.", "success", "failure"),
        ("Your heart sinks, and your chance is gone.", "success", "failure"),
        ("The door won’t budge.", "success", "failure"),
        ("The engine roars to life.", "failure", "success"),
        ("A wave of relief runs through you.", "failure", "success"),
    ],
)
def test_words_that_tell_of_the_other_result_are_dropped(told, denied, borne_out):
    assert shown(f"{told} {AFTER}", result=denied) == AFTER
    assert shown(told, result=borne_out) == shown(told) == told


def test_but_not_the_outcomes_own_words_nor_another_speakers():
    late = "It is too late for the horses."
    assert shown(late, result="success", outcome="You get out, too late to save the barn.") == late
    speech = '"You missed a spot," says the cook.'
    assert shown(speech, result="success") == speech


def test_in_a_conversation_the_other_speaker_needs_no_quotation_marks():
    answer = "I have kept it forty years. Who are you?"
    assert shown(f"{answer} What do you do next?", conversation=True) == answer


def test_dice_may_be_part_of_the_story():
    assert shown("The sailor palms the dice.", context="Sailors play dice.") == "The sailor palms the dice."


def test_a_subject_to_avoid_is_kept_out_even_if_the_model_forgets():
    assert shown(f"A spider drops. {AFTER}", avoid=["Spiders", "(a+"]) == AFTER


def test_a_model_that_never_opens_its_thoughts_is_held_back_from_then_on():
    first = ReasoningFilter()
    first.feed("A rope, then. It snaps.</think>It snaps.")
    second = ReasoningFilter(first.unopened)
    assert second.feed("A door, then. It must stay shut. ") == ""
    assert second.feed(f"</think>{AFTER}") + second.rest(True) == AFTER


def test_a_sentence_is_given_out_before_the_reply_is_over():
    def pieces():
        yield f"{BEFORE} The"
        raise AssertionError("Read too far.")

    assert next(OutputFilter("Marcus").filtered(sentences(pieces()))) == f"{BEFORE} "


BITS = [
    "<think>SECRET",
    "</think>",
    "<",
    "\x1b[2J",
    "\x9b",
    '"',
    ". ",
    "\n",
    " You lose 2 SP. ",
    "Rain",
    " ",
    "\u202e",
]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(BITS) | st.text(max_size=4), max_size=20).map("".join), st.integers(1, 9))
def test_nothing_barred_gets_through(text, size):
    left = shown(text, size)
    assert left == plain(left) and "SECRET" not in left and "2 SP" not in left


def test_a_standard_bearer_is_no_key():
    assert without_keys("The standard bearer stumbles. Bearer abc123def456") == (
        "The standard bearer stumbles. Bearer (key)"
    )
