"""Whether the story has introduced one of the cast, so that the game may use their name."""

import re

from solo_arc.engine.reaction_status import people_here
from solo_arc.engine.step import Position
from solo_arc.text import mid_sentence
from solo_arc.world.entries import Person

_SMALL_WORDS = frozenset({"the", "and", "for", "with", "who", "from"})
STEM = 5


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W\d_]{3,}", text.casefold())
    return {word.removesuffix("s")[:STEM] for word in words if word not in _SMALL_WORDS}


def name_as_a_foe(at: Position, who: str) -> str:
    """For an option that would start a fight. "Rat" gives nothing away, but "Mayor Vane" might."""
    name = at.sheet(who).name
    is_personal = any(word[:1].isupper() for word in name.removeprefix("The ").split()[1:])
    return "a foe" if is_personal and not is_introduced(at, who) else mid_sentence(name)


def is_introduced(at: Position, who: str) -> bool:
    """They are here, known or beaten; or a word of their name is in this scene, or in one that was left."""
    state, scenario = at.state, at.scenario
    if scenario.open_ended or who in state.out or who in state.sheets or who in people_here(at):
        return True
    name = at.sheet(who).name
    if at.world.named(Person, name) or not (stems := _stems(name)):
        return True
    offered = (
        choice.text for choice in at.scene.choices.values() if not choice.unlisted and at.holds(choice.when)
    )
    if stems & _stems(" ".join([at.scene.title, *scenario.paragraphs(at.scene.text, state), *offered])):
        return True
    left = (scenario.scenes[each] for each in state.visited if each in scenario.scenes)
    return any(
        who in scene.people or stems & _stems(" ".join(scenario.paragraphs(scene.text, state)))
        for scene in left
    )
