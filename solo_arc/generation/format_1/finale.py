"""The end of an adventure: the climax, the disaster, and what is said afterwards."""

from dataclasses import replace

from solo_arc.content.scenario.schema import Ending, Scene
from solo_arc.content.settings import challenges
from solo_arc.content.settings.challenges import Challenge
from solo_arc.content.settings.drawing import Sampler
from solo_arc.engine import generator_cues
from solo_arc.engine.events import EntryDropped
from solo_arc.engine.outcomes import enter
from solo_arc.engine.step import Step
from solo_arc.engine.world_changes import write_entry
from solo_arc.generation.format_1 import campaign_scenes
from solo_arc.generation.format_1.campaign_scenes import (
    antagonist_of,
    enter_scene,
    outcome,
    quest_of,
    update_quest,
)
from solo_arc.generation.format_1.obstacles import debtors, move_on
from solo_arc.generation.format_1.scene_builder import Foes, Stakes, build_scene, text_of
from solo_arc.text import listed, signed
from solo_arc.world.entries import THREAT, Clock, Person

TIME_IN_HAND = 3
"""The empty segments of the threat's clock that buy a second try at the climax."""
MOST_HELPERS = 2
CLIMAX = "climax"


def _scene(
    step: Step, sampler: Sampler, challenge: Challenge, stakes: Stakes, foes: Foes, notches: int = 0
) -> Scene:
    challenge = replace(challenge, topics=challenge.topics | campaign_scenes.people_in(step, challenge.text))
    difficulty = campaign_scenes.CampaignDifficulty(step, notches)
    return build_scene(sampler, challenge, [challenge.text], difficulty, foes, lambda _: stakes)


def climax(step: Step, sampler: Sampler) -> None:
    """Enter the final scene. Owed favours and a known weakness each give a notch and weaken the antagonist.

    A hero who has had a bonus has a notch less of it here.
    """
    move_on(step, sampler)
    quest, challenge, helpers = quest_of(step), challenges.climax(sampler), debtors(step)[:MOST_HELPERS]
    reasons = [f"{helper.name} stands with you" for helper in helpers]
    reasons += [f"you know {antagonist_of(step).name}'s weakness"] * quest.weakness_known
    for helper in helpers:
        write_entry(step, replace(helper, standing=""))
    challenge = replace(challenge, title=f"The climax: {challenge.title}")
    sides, extras = campaign_scenes.foes_of(step, challenge, (2 + len(reasons)) * step.rules.setback)
    notches = len(reasons) - bool(quest.bonus)
    won = outcome("", generator_cues.WON)
    scene = _scene(step, sampler, challenge, Stakes(won, outcome("", generator_cues.DOOM)), sides, notches)
    threat = step.world.get(Clock, THREAT)
    if threat and threat.left >= TIME_IN_HAND:
        update_quest(step, last_try=scene.model_copy(update={"title": "The last try"}))
        told = f"{antagonist_of(step).name} was ready for that. But you came early, and it is not over yet."
        stakes = Stakes(won, outcome(told, generator_cues.FALTER))
        scene = _scene(step, sampler, challenge, stakes, sides, notches)
    update_quest(step, met="", prize=False)
    enter_scene(step, CLIMAX, scene, extras)
    if reasons:
        step.say("gain", f"{signed(len(reasons) * step.rules.notch)} to your rolls here: {listed(reasons)}")


def last_try(step: Step) -> None:
    """Enter the climax again, less the way that failed. A stat it revealed must leave the rest some hope."""
    scene = quest_of(step).last_try
    assert scene
    update_quest(step, last_try=None)
    text = text_of("There is time for one more try, and it must be another way.")
    choices = {
        name: way.model_copy(update={"check": way.check and campaign_scenes.within_reach(step, way.check)})
        for name, way in scene.choices.items()
    }
    enter(step, CLIMAX, scene.model_copy(update={"text": text, "choices": choices}))


def disaster(step: Step, sampler: Sampler) -> None:
    """Enter the scene that follows a full threat clock, where something may yet be saved."""
    challenge = challenges.disaster(sampler)
    challenge = replace(challenge, title=f"The disaster: {challenge.title}")
    sides, extras = campaign_scenes.foes_of(step, challenge)
    stakes = Stakes(outcome("", generator_cues.SAVED), outcome("", generator_cues.LOST))
    update_quest(step, met="", prize=False)
    enter_scene(step, "disaster", _scene(step, sampler, challenge, stakes, sides), extras)


def close(step: Step, ending: Ending) -> None:
    """Enter the ending. A beaten antagonist leaves the cast, and one who has won will be back."""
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
    enter_scene(step, name, Scene(title="Afterwards", text=text_of(*paragraphs), ending=ending))
