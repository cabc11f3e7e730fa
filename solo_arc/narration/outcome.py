"""What came of a turn, in words with no die or score. An event that is not named here is never told."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from solo_arc.engine.events import Beat, Entered
from solo_arc.engine.outcomes import item_name
from solo_arc.rules.events import Event, ItemGained, ItemLost, LifeChanged, Rolled, Said
from solo_arc.rules.sheet import HERO, in_party
from solo_arc.text import capitalised, plain

_OF_A_DEED = ("improvise", "side", "prize", "strike", "manoeuvre")


class TurnOutcome(NamedTuple):
    """A turn up to its next scene. `told` is all that happened, and `story` the part that was told as story.

    `result` is "success" or "failure" where every roll went the same way. `moved` says that a scene followed.
    """

    told: tuple[str, ...] = ()
    story: tuple[str, ...] = ()
    result: str = ""
    moved: bool = False


def worded(line: Callable[[Beat, int], str], count: int, deed: str = "") -> Callable[[Beat], str]:
    """Words for each of a turn's beats in order, no two alike. The first is told the player's `deed`."""
    seen = Counter[tuple[str, str]]()

    def sentence(beat: Beat) -> str:
        if deed and not seen and beat.kind in _OF_A_DEED:
            beat = replace(beat, deed=deed)
        seen[beat.kind, beat.result] += 1
        return line(beat, count + 3 * (seen[beat.kind, beat.result] - 1))

    return sentence


def outcome_of(events: Sequence[Event], sentence: Callable[[Beat], str]) -> TurnOutcome:
    told, story, went, fought = list[str](), list[str](), set[bool](), False
    for event in takewhile(lambda event: not _ends_the_deed(event), events):
        match event:
            case Said(kind="story") | Beat():
                if words := plain(event.text if isinstance(event, Said) else sentence(event)):
                    told.append(words)
                    story.append(words)
            case Said(kind="fight"):
                told.append(f"{event.text} begins.")
                fought = True
            case Rolled(success=bool()):
                went.add(event.success == in_party(event.who))
            case LifeChanged() if in_party(event.who) and event.life < event.was:
                told.append("You are hurt." if event.who == HERO else f"{capitalised(event.name)} is hurt.")
            case ItemGained():
                told.append(f"You now have {item_name(event.id, event.item)}.")
            case ItemLost():
                told.append(f"You no longer have {event.name}.")
    result = "" if fought or len(went) != 1 else "success" if went.pop() else "failure"
    return TurnOutcome(tuple(told), tuple(story), result, any(isinstance(each, Entered) for each in events))


def _ends_the_deed(event: Event) -> bool:
    return isinstance(event, Entered) or (isinstance(event, Said) and event.kind == "heading")
