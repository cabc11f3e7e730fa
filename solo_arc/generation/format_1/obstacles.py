"""The scenes in the middle of an adventure: obstacles, and respites between them."""

from dataclasses import replace

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.schema import Choice, Scene
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.challenges import FilledApproach
from solo_arc.content.settings.drawing import Sampler, TextFiller
from solo_arc.engine import generator_cues
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import note_place, write_entry
from solo_arc.file_model import LONGEST_NAME
from solo_arc.generation.format_1 import campaign_scenes
from solo_arc.generation.format_1.balance import is_bold
from solo_arc.generation.format_1.campaign_scenes import (
    antagonist_of,
    enter_scene,
    outcome,
    quest_of,
    update_quest,
)
from solo_arc.generation.format_1.scene_builder import Stakes, build_scene, text_of, topics_of
from solo_arc.text import capitalised, shorten, signed
from solo_arc.world.entries import THREAT, Clock, Person, Thread, id_for

RESTS = 2
"""How many mishaps a proper rest makes good."""
_HELP = (
    "{name} knows somebody who knows somebody. By the time you arrive, the way is open.",
    "You send word to {name}, who sighs, and sees to it. You are not told how.",
    "{name} comes in person, and makes it look easy. You are even now.",
    "{name} draws every eye for exactly as long as you need.",
)


def move_on(step: Step, sampler: Sampler) -> ideas.PlaceIdea:
    """Take the adventure to another place."""
    place = ideas.place(sampler)
    note_place(step, place.name)
    update_quest(step, place=place.name)
    sampler.story = replace(sampler.story, place=place.name)
    return place


def debtors(at: Position) -> list[Person]:
    """The people who owe the hero a favour."""
    return [person for person in at.world.all(Person) if person.standing == "favour"]


def _stakes(at: Position, way: FilledApproach | None) -> Stakes:
    """A fight or a hard way gains double. Failure costs what the setting's words for it describe."""
    bold = way and (not way.skill or is_bold(way.difficulty))
    won = outcome("", generator_cues.LEAP if bold else generator_cues.PROGRESS)
    if way and way.skill and way.cost == "harm":
        return Stakes(won, outcome("", generator_cues.HURT, at.rules.setback))
    return Stakes(won, outcome("", generator_cues.SETBACK))


def _stranger(step: Step, sampler: Sampler, name: str) -> Person:
    """The scene gives them a part to play, so they get a face and a secret but no trade."""
    if known := step.world.named(Person, name):
        return known
    filler = TextFiller(sampler)
    filler.about = name = shorten(name, LONGEST_NAME)
    look, manner, secret = (filler.roll(table).rstrip(".") for table in ("looks", "manners", "secrets"))
    met = Person(
        id_for(name),
        name,
        f"{name} has {look}, and {manner}. You met at {sampler.story.place}.",
        secret=secret,
    )
    write_entry(step, met)
    return met


def obstacle(step: Step, sampler: Sampler) -> None:
    """Enter an obstacle. A grudge or a complication costs a notch; a complication overcome is rewarded."""
    place = move_on(step, sampler)
    # The narrator tells of an improvised success, in the words of the goal.
    challenge = replace(challenges.obstacle(sampler), success="")
    met = _stranger(step, sampler, challenge.stranger) if challenge.stranger else None
    grudge = met is not None and met.standing == "grudge"
    complicated = not grudge and sampler.one_in(7)
    reunion = ideas.line(sampler, "reunions") if not (met or complicated) and sampler.one_in(5) else ""
    complication = ideas.complication(sampler) if complicated else ""
    paragraphs = (f"{place.description} {reunion}".strip(), f"{challenge.text} {complication}".strip())
    topics = {**challenge.topics, "place": place.text} | campaign_scenes.people_in(step, *paragraphs)
    challenge = replace(challenge, title=f"{capitalised(place.name)}: {challenge.title}", topics=topics)
    difficulty = campaign_scenes.CampaignDifficulty(step, notches=-(grudge or complicated))
    sides, extras = campaign_scenes.foes_of(step, challenge)
    scene = build_scene(sampler, challenge, paragraphs, difficulty, sides, lambda way: _stakes(step, way))
    if friend := next(iter(debtors(step)), None):
        told = step.dice.pick(_HELP).format(name=friend.name)
        favour = Choice(text=f"Call in {friend.name}'s favour", then=outcome(told, generator_cues.CALL_IN))
        scene = scene.model_copy(update={"choices": scene.choices | {"favour": favour}})
    rested = quest_of(step).since_respite + 1
    update_quest(step, met=met.id if met else "", prize=complicated, since_respite=rested)
    enter_scene(step, challenge.id, scene, extras)
    cost = f"{signed(-step.rules.notch)} to your rolls here"
    if met and grudge:
        step.say("loss", f"{met.name} has not forgotten last time: {cost}")
    elif complicated:
        step.say("loss", f"A complication: {cost}, and a reward if you win through")


def _errand(at: Position, text: str, roll: tuple[str, Aptitude], told: tuple[str, str], cue: str) -> Choice:
    """A choice at a respite that takes a roll, and costs nothing if it fails."""
    success, failure = outcome(told[0], cue), outcome(told[1], generator_cues.ONWARD)
    check = campaign_scenes.CampaignDifficulty(at).check(*roll)
    return Choice(text=text, check=check, success=success, failure=failure)


def respite(step: Step, sampler: Sampler) -> None:
    """Enter a rest scene, with time for one thing: to mend, learn, slow the threat, or follow a thread."""
    quest, threads, hero = quest_of(step), step.world.all(Thread), step.hero
    enemy, choices = antagonist_of(step).name, {}
    if hero.life < hero.full_life:
        mended = outcome(
            "You sleep like a dropped coat.", generator_cues.ONWARD, heal=RESTS * step.rules.setback
        )
        choices["recover"] = Choice(text="Sleep, and see to your hurts", then=mended)
    if hero.marks:
        studied = outcome("You go over it all again, slowly, until it stays.", generator_cues.STUDY)
        choices["study"] = Choice(text="Practise what the road has taught you", then=studied)
    if step.world.the(Clock, THREAT).filled:
        told = (f"A word here and there, and {enemy} loses a day.", "Nobody will stick their neck out yet.")
        choices["hinder"] = _errand(
            step, f"Make trouble for {enemy}", ("Persuasion", "presence"), told, generator_cues.HINDER
        )
    thread = step.dice.pick(threads).name if threads else ""
    if not quest.weakness_known and (quest.act or not thread):
        told = ("You watch, and wait, and it pays.", f"{enemy} gives nothing away.")
        choices["spy"] = _errand(
            step, f"Look for {enemy}'s weak spot", ("Observation", "perception"), told, generator_cues.SPY
        )
    if thread:
        told = ("You pull at it until something gives.", "The trail goes cold, for now.")
        choices["thread"] = _errand(
            step, f"Follow up: {thread}", ("Investigation", "reasoning"), told, generator_cues.TIE_UP
        )
    if len(choices) < 2:
        choices["onward"] = Choice(text="Press on", then=outcome("", generator_cues.ONWARD))
    paragraphs = (ideas.line(sampler, "respites"), "There is time for one thing before you go on.")
    topics = topics_of(campaign_scenes.people_in(step, *paragraphs, enemy, thread))
    update_quest(step, met="", prize=False, since_respite=0, thread=thread)
    scene = Scene(title="A respite", text=text_of(*paragraphs), rest=True, topics=topics, choices=choices)
    enter_scene(step, "respite", scene)
