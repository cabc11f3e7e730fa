"""Small format 2 scenarios, from their keys alone."""

import textwrap

import pytest
from support import game_of, scenario, start

from solo_arc.errors import ContentError

WAIT = "wait: {text: Wait, then: {}}"


def story(text):
    """It starts in the scene `a`, and its hero is Wren."""
    text = textwrap.dedent(text).strip()
    return scenario(f"{text}\nformat: 2\n" + "hero: {name: Wren, pronoun: she}\n" * ("hero:" not in text))


def play(text, **options):
    return start(story(text), **options)


def values(game):
    return {name: value for name, value in game_of(game).state.vars.items() if not name.startswith("_")}


def slips(text):
    """Each fault, as its line and its message."""
    with pytest.raises(ContentError) as raised:
        story(text)
    return [(fault.line, fault.message) for fault in raised.value.faults]
