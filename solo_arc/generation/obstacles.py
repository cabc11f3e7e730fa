"""The scenes in the middle of an adventure: obstacles, and respites between them."""

from dataclasses import replace

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.schema import Choice, Scene
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.challenges import FilledApproach
from solo_arc.content.settings.drawing import Drawer, TextFiller
from solo_arc.engine import generator_cues
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import note_place, write_entry
from solo_arc.file_model import LONGEST_NAME
from solo_arc.generation import scene_builder
from solo_arc.generation.balance import is_bold
from solo_arc.generation.scene_builder import (
    Stakes,
    amend,
    antagonist_of,
    outcome,
    quest_of,
    stage,
    text_of,
    topics_of,
)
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


def move_on(step: Step, drawer: Drawer) -> ideas.PlaceIdea:
    place = ideas.place(drawer)
    note_place(step, place.name)
    amend(step, place=place.name)
    drawer.story = replace(drawer.story, place=place.name)
    return place


def owing(at: Position) -> list[Person]:
    return [person for person in at.world.all(Person) if person.standing == "favour"]


def _stakes(at: Position, way: FilledApproach) -> Stakes:
    """A fight or a hard way gains double. Failure costs what the setting's words for it describe."""
    bold = not way.skill or is_bold(way.difficulty)
    hurts = way.cost == "harm" and way.skill
    gain = generator_cues.LEAP if bold else generator_cues.PROGRESS
    return (
        Stakes(gain, generator_cues.HURT, at.rules.setback) if hurts else Stakes(gain, generator_cues.SETBACK)
    )


def _stranger(step: Step, drawer: Drawer, name: str) -> Person:
    """The scene gives them a part to play, so they get a face and a secret but no trade."""
    if known := step.world.named(Person, name):
        return known
    page = TextFiller(drawer)
    page.about = name = shorten(name, LONGEST_NAME)
    look, manner, secret = (page.roll(table).rstrip(".") for table in ("looks", "manners", "secrets"))
    met = Person(
        id_for(name),
        name,
        f"{name} has {look}, and {manner}. You met at {drawer.story.place}.",
        secret=secret,
    )
    write_entry(step, met)
    return met


def obstacle(step: Step, drawer: Drawer) -> None:
    """A grudge or a complication costs a notch, and a complication overcome brings a reward."""
    place = move_on(step, drawer)
    # The narrator tells of an improvised success, in the words of the goal.
    challenge = replace(challenges.obstacle(drawer), success="")
    met = _stranger(step, drawer, challenge.stranger) if challenge.stranger else None
    grudge = met is not None and met.standing == "grudge"
    complicated = not grudge and drawer.one_in(7)
    reunion = ideas.line(drawer, "reunions") if not (met or complicated) and drawer.one_in(5) else ""
    trouble = ideas.complication(drawer) if complicated else ""
    paragraphs = (f"{place.description} {reunion}".strip(), f"{challenge.text} {trouble}".strip())
    notches = -(grudge or complicated)
    sides, extras = scene_builder.foes_of(step, challenge.ways)
    ways = zip(challenge.ways, sides, (_stakes(step, way) for way in challenge.ways), strict=True)
    choices = scene_builder.choices_of(step, drawer, ways, notches)
    if friend := next(iter(owing(step)), None):
        told = step.dice.pick(_HELP).format(name=friend.name)
        choices["favour"] = Choice(
            text=f"Call in {friend.name}'s favour", then=outcome(told, generator_cues.CALL_IN)
        )
    scene = Scene(
        title=f"{capitalised(place.name)}: {challenge.title}",
        text=text_of(*paragraphs),
        topics=topics_of(step, {**challenge.topics, "place": place.text}, paragraphs),
        choices=choices,
        improvise=scene_builder.improvise_of(
            step, challenge, Stakes(generator_cues.PROGRESS, generator_cues.SETBACK), notches
        ),
    )
    rested = quest_of(step).since_respite + 1
    amend(step, met=met.id if met else "", prize=complicated, since_respite=rested)
    stage(step, challenge.id, scene, extras)
    cost = f"{signed(-step.rules.notch)} to your rolls here"
    if met and grudge:
        step.say("loss", f"{met.name} has not forgotten last time: {cost}")
    elif complicated:
        step.say("loss", f"A complication: {cost}, and a reward if you win through")


def _errand(at: Position, text: str, roll: tuple[str, Aptitude], told: tuple[str, str], cue: str) -> Choice:
    success, failure = outcome(told[0], cue), outcome(told[1], generator_cues.ONWARD)
    return Choice(text=text, check=scene_builder.check(at, *roll), success=success, failure=failure)


def respite(step: Step, drawer: Drawer) -> None:
    """Time for one thing: to mend, to learn, to slow the threat, or to follow something up."""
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
    paragraphs = (ideas.line(drawer, "respites"), "There is time for one thing before you go on.")
    topics = topics_of(step, {}, (*paragraphs, enemy, thread))
    amend(step, met="", prize=False, since_respite=0, thread=thread)
    stage(
        step,
        "respite",
        Scene(title="A respite", text=text_of(*paragraphs), rest=True, topics=topics, choices=choices),
    )
