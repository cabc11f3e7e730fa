"""Putting a reply's proposals to the player, and turning their keys into the session's inputs."""

import re

from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.screen import Screen
from solo_arc.cli.status_board import show_offers
from solo_arc.session.input_handling import CANCEL
from solo_arc.session.reply import Question
from solo_arc.text import label_of, listed

_YES = ("", "y", "yes", "ok", "roll", "roll it", "do it", "go on", "go ahead", "yes please")
_NO = ("c", CANCEL, "n", "no", "never mind", "/cancel", "/undo", "/quit")
_ONLY_WRITE = "only write it"


def show_question(screen: Screen, question: Question) -> None:
    if question.open or question.wants_word:
        screen.say(question.text, "", 2)
        return
    keys = ["Enter rolls", *["number picks"] * (len(question.proposals) > 1), "r rename"]
    keys += ["s stat"] * bool(question.stats) + [f"o {question.otherwise}"] * bool(question.otherwise)
    if question.in_doubt:
        keys = ["Enter takes the first", "number picks"] if question.proposals[1:] else ["Enter does it"]
    screen.gap()
    screen.say(question.text, "bold", 2)
    show_offers(screen, [proposal.offer for proposal in question.proposals])
    screen.say(" · ".join([*keys, "c cancel"]), "dim", 2)


def answer_to(screen: Screen, keyboard: Keyboard, question: Question) -> list[str]:
    """The inputs that an answer stands for. Enter accepts; r, s and o amend; a phrase starts anew."""
    if question.wants_word:
        return [keyboard.ask("  answer? ")]
    while True:
        typed = keyboard.ask("  how? " if question.open else "  ok? ")
        if (key := typed.lower()) in _NO:
            return [CANCEL, *[key] * (key == "/quit")]
        if question.open:
            return [CANCEL, typed] if typed.isdecimal() else [typed or "1"]
        answer, dice = re.split(r"(?=(?:^| )\+ ?\d)|$", key, maxsplit=1)
        if answer in _YES or answer.isdecimal():
            return [f"{answer if answer.isdecimal() else 1} {dice.strip()}"]
        if question.in_doubt:
            return [typed]
        if key in ("r", "rename"):
            return [f"/name {keyboard.ask('  name: ')}"]
        if key in ("s", "stat") and question.stats:
            screen.say(listed(map(label_of, question.stats), "or"), "", 2)
            return [f"/stat {keyboard.ask('  stat: ')}"]
        written = question.otherwise == _ONLY_WRITE
        if key == "o" and question.otherwise:
            return ["/other", *["1"] * written]
        if not written and (" " in key or key.startswith("/")):
            return [typed]
        only_write = "o to write it down unrolled, " * written
        screen.say(f"Press Enter to roll, {only_write}or c to cancel and do something else.", "", 2)
