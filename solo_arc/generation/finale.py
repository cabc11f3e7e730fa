"""The end of an adventure: the climax, the disaster, and what is said afterwards."""

from dataclasses import replace

from solo_arc.content.scenario.schema import Ending, Scene
from solo_arc.content.settings import challenges
from solo_arc.content.settings.challenges import Challenge
from solo_arc.content.settings.drawing import Drawer
from solo_arc.engine import generator_cues
from solo_arc.engine.events import EntryDropped
from solo_arc.engine.outcomes import enter
from solo_arc.engine.state import Extras
from solo_arc.engine.step import Step
from solo_arc.engine.world_changes import write_entry
from solo_arc.generation import scene_builder
from solo_arc.generation.obstacles import move_on, owing
from solo_arc.generation.scene_builder import (
    Stakes,
    amend,
    antagonist_of,
    quest_of,
    stage,
    text_of,
    topics_of,
)
from solo_arc.text import listed, signed
from solo_arc.world.entries import THREAT, Clock, Person

TIME_IN_HAND = 3
"""The empty segments of the threat's clock that buy a second try at the climax."""
MOST_HELPERS = 2
CLIMAX = "climax"


def _scene(
    step: Step,
    drawer: Drawer,
    challenge: Challenge,
    stakes: Stakes,
    sides: list[tuple[str, ...]],
    notches: int,
) -> Scene:
    ways = ((way, foes, stakes) for way, foes in zip(challenge.ways, sides, strict=True))
    return Scene(
        title=challenge.title,
        text=text_of(challenge.text),
        topics=topics_of(step, challenge.topics, [challenge.text]),
        choices=scene_builder.choices_of(step, drawer, ways, notches),
        improvise=scene_builder.improvise_of(step, challenge, stakes, notches),
    )


def climax(step: Step, drawer: Drawer) -> None:
    """Favours still owed and a known weakness each give a notch, and wear the antagonist down.

    A hero who has had a bonus has a notch less of it here.
    """
    move_on(step, drawer)
    quest, challenge, helpers = quest_of(step), challenges.climax(drawer), owing(step)[:MOST_HELPERS]
    reasons = [f"{helper.name} stands with you" for helper in helpers]
    reasons += [f"you know {antagonist_of(step).name}'s weakness"] * quest.weakness_known
    for helper in helpers:
        write_entry(step, replace(helper, standing=""))
    challenge = replace(challenge, title=f"The climax: {challenge.title}")
    sides, extras = scene_builder.foes_of(step, challenge.ways, (2 + len(reasons)) * step.rules.setback)
    notches = len(reasons) - bool(quest.bonus)
    scene = _scene(step, drawer, challenge, Stakes(generator_cues.WON, generator_cues.DOOM), sides, notches)
    threat = step.world.get(Clock, THREAT)
    if threat and threat.left >= TIME_IN_HAND:
        amend(step, last_try=scene.model_copy(update={"title": "The last try"}))
        told = f"{antagonist_of(step).name} was ready for that. But you came early, and it is not over yet."
        scene = _scene(
            step,
            drawer,
            challenge,
            Stakes(generator_cues.WON, generator_cues.FALTER, told=told),
            sides,
            notches,
        )
    _stage(step, CLIMAX, scene, extras)
    if reasons:
        step.say("gain", f"{signed(len(reasons) * step.rules.notch)} to your rolls here: {listed(reasons)}")


def _stage(step: Step, name: str, scene: Scene, extras: Extras) -> None:
    amend(step, met="", prize=False)
    stage(step, name, scene, extras)


def last_try(step: Step) -> None:
    """The way that failed stays spent. What it showed of a hidden stat must not leave the rest hopeless."""
    scene = quest_of(step).last_try
    assert scene
    amend(step, last_try=None)
    text = text_of("There is time for one more try, and it must be another way.")
    choices = {
        name: way.model_copy(update={"check": way.check and scene_builder.within_reach(step, way.check)})
        for name, way in scene.choices.items()
    }
    enter(step, CLIMAX, scene.model_copy(update={"text": text, "choices": choices}))


def disaster(step: Step, drawer: Drawer) -> None:
    challenge = challenges.disaster(drawer)
    challenge = replace(challenge, title=f"The disaster: {challenge.title}")
    sides, extras = scene_builder.foes_of(step, challenge.ways)
    _stage(
        step,
        "disaster",
        _scene(step, drawer, challenge, Stakes(generator_cues.SAVED, generator_cues.LOST), sides, 0),
        extras,
    )


def close(step: Step, ending: Ending) -> None:
    """A beaten antagonist leaves the cast. One who has won will be back."""
    quest = quest_of(step)
    ally, enemy = step.world.the(Person, quest.ally), antagonist_of(step)
    if ending == "win":
        step.emit(EntryDropped(enemy.kind, enemy.id))
        paragraphs = [quest.won]
    else:
        paragraphs = [quest.lost, f"{enemy.name} is still out there, and knows your name."]
        step.change(nemesis=enemy.id)
    if ending != "lose":
        write_entry(step, replace(ally, standing="favour"))
        paragraphs.append(f"{ally.name} knows what you did, and owes you for it.")
    name = {"win": "victory", "draw": "salvage", "lose": "defeat"}[ending]
    stage(step, name, Scene(title="Afterwards", text=text_of(*paragraphs), ending=ending))
