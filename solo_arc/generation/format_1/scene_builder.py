"""Building a playable scene from a setting's challenge."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.schema import IMPROVISE, Choice, Improvise, Outcome, Part, Reaction, Scene
from solo_arc.content.settings.challenges import Challenge, FilledApproach
from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.ideas import line
from solo_arc.rules.schema import Check

Foes = Iterable[tuple[str, ...]]
"""The ids of the foes in each of a scene's fights, in turn."""


class Stakes(NamedTuple):
    """What success and failure lead to. An outcome with no text of its own gets the setting's."""

    success: Outcome
    failure: Outcome


class Difficulty(Protocol):
    """How hard a scene's rolls are made: those that the setting wrote, and an improvised one."""

    def check(self, skill: str, aptitude: Aptitude, difficulty: str) -> Check: ...

    def improvise(self, challenge: Challenge) -> Improvise: ...


def text_of(*paragraphs: str) -> tuple[Part, ...]:
    """Paragraphs as a scene's text."""
    return tuple(Part(text=f"\n\n{paragraph}") for paragraph in paragraphs if paragraph)


def topics_of(texts: dict[str, str]) -> dict[str, Reaction]:
    return {topic: Reaction(text=text_of(text)) for topic, text in texts.items()}


def _told(outcome: Outcome, text: str) -> Outcome:
    return outcome.model_copy(update={"text": outcome.text or text_of(text)})


def build_scene(
    sampler: Sampler,
    challenge: Challenge,
    paragraphs: Sequence[str],
    difficulty: Difficulty,
    foes: Foes,
    stakes: Callable[[FilledApproach | None], Stakes],
) -> Scene:
    """A challenge as a scene, with a choice for each way. Any fight can be fled, or lost and survived.

    `stakes` is asked about each written way, and about None for an improvised one.
    """
    choices, sides = dict[str, Choice](), iter(foes)
    for way in challenge.ways:
        name = "_".join("".join(c if c.isalpha() else " " for c in way.skill or "fight").lower().split())[:60]
        name = name if name and name not in (*choices, IMPROVISE) else f"way_{len(choices) + 1}"
        won, lost = stakes(way)
        success, failure = _told(won, way.success), _told(lost, way.failure)
        if way.skill:
            check = difficulty.check(way.skill, way.aptitude or "strength", way.difficulty)
            choices[name] = Choice(text=way.text, once=True, check=check, success=success, failure=failure)
        else:
            flee = lost.model_copy(update={"text": text_of(line(sampler, "escapes"))})
            choices[name] = Choice(
                text=way.text, once=True, fight=next(sides), success=success, defeat=failure, flee=flee
            )
    won, lost = stakes(None)
    ends = {"success": _told(won, challenge.success), "failure": _told(lost, challenge.failure), "once": True}
    return Scene(
        title=challenge.title,
        text=text_of(*paragraphs),
        topics=topics_of(challenge.topics),
        choices=choices,
        improvise=difficulty.improvise(challenge).model_copy(update=ends),
    )
