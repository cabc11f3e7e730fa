from itertools import pairwise

import pytest
from support import send, start

from solo_arc import Narrator
from solo_arc.aptitudes import APTITUDES
from solo_arc.engine.events import Beat
from solo_arc.narration import phrasebook

BEATS = [
    Beat(kind, blow, "Fencing", "the cook")
    for kind in ("strike", "struck")
    for blow in ("hit", "miss", "blocked")
]
BEATS += [Beat("beaten", how, foe="the cook") for how in ("yields", "out")]
BEATS += [Beat("fall"), Beat("rest", "success"), Beat("rest", "whole")]
BEATS += [
    Beat(kind, result, "Climbing", "the cook", "get in")
    for kind in ("check", "improvise", "side", "manoeuvre", "flee")
    for result in ("success", "failure")
]


@pytest.mark.parametrize("beat", BEATS)
def test_offline_lines_are_whole_sentences_and_never_come_twice_running(beat):
    lines = [Narrator().line(beat, count) for count in range(40)]
    assert all(line[0].isupper() and line.endswith(".") and "{" not in line for line in lines)
    assert all(line != following for line, following in pairwise(lines))


def test_every_aptitude_has_its_lines():
    effort = phrasebook._book()["effort"]
    assert {name: sorted(lines) for name, lines in effort.items()} == {
        a: ["failure", "success"] for a in APTITUDES
    }


def test_ones_own_narrator_speaks_after_the_save_and_can_be_asked_again():
    class Counting(Narrator):
        told = 0

        def narrate(self, passage):
            self.told += 1
            assert passage.history.recent(1)[0].turn == passage.turn
            yield from ("Telling ", str(self.told))

    game = start(narrator=Counting())
    first = send(game, "search", 44)
    again = send(game, "/retell")
    assert (again.text, again.hero, again.turn) == (
        first.text.replace("Telling 1", "Telling 2"),
        first.hero,
        1,
    )
    recap = send(game, "/recap").text
    assert ("Telling 1" in recap, "Telling 2" in recap) == (False, True)
