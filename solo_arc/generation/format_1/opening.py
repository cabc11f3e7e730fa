"""The beginning of an adventure: its goal, its threat, its people, and a first decision."""

from dataclasses import replace

from solo_arc.content.scenario.schema import Choice, Scene
from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.ideas import Hook, PersonIdea
from solo_arc.engine import generator_cues
from solo_arc.engine.state import Quest
from solo_arc.engine.step import Step
from solo_arc.engine.world_changes import MOST_GENERATED, story_of, write_entry
from solo_arc.generation.format_1.balance import GOAL_SIZE, fit
from solo_arc.generation.format_1.campaign_scenes import enter_scene, outcome, people_in
from solo_arc.generation.format_1.scene_builder import text_of, topics_of
from solo_arc.world.entries import GOAL, THREAT, Clock, Person, Place, Thread, id_for

_TIP = (
    "Fill the goal's clock before the threat's. "
    "/lists has who and what you know, and /ask puts any question to the oracle."
)


def meet(step: Step, person: PersonIdea, kind: str = "") -> Person:
    """Add a person to the world. Someone already known stays as they were."""
    known = step.world.named(Person, person.name)
    met = known or Person(
        id_for(person.name), person.name, person.text, kind or person.concept.tier, secret=person.secret
    )
    write_entry(step, met)
    return met


def add_thread(step: Step, sampler: Sampler) -> None:
    """Add an open question to the story, unless there are so many that one would be forgotten for it."""
    room = sum(not thread.own for thread in step.world.all(Thread)) < MOST_GENERATED[Thread.kind]
    if room and not step.world.named(Thread, question := ideas.line(sampler, "threads")):
        write_entry(step, Thread(id_for(question), question))
        step.say("change", f"A loose thread: {question}")


def open_adventure(step: Step, sampler: Sampler) -> None:
    """Begin an adventure. An antagonist who won the last one is behind this one too."""
    state = step.state
    nemesis = step.world.get(Person, state.nemesis)
    friends = tuple(
        p.name for p in step.world.all(Person) if p.fights_as == "supporting" and p.standing != "grudge"
    )
    friend = step.dice.pick(friends) if friends else ""
    sampler.story = replace(sampler.story, antagonist=nemesis.name if nemesis else "", ally=friend)
    hook = ideas.hook(sampler)
    quest = Quest(
        hook.title, hook.won, hook.lost, id_for(hook.antagonist.name), id_for(hook.ally.name), hook.place.name
    )
    bonus, time = fit(step, sampler.setting)
    step.change(quest=replace(quest, bonus=bonus), adventure=state.adventure + 1, nemesis="")
    write_entry(step, Clock(GOAL, "Goal", GOAL_SIZE, about=hook.goal))
    write_entry(step, Clock(THREAT, "Threat", time, about=hook.threat))
    write_entry(step, Place(id_for(hook.place.name), hook.place.name))
    ally, enemy = meet(step, hook.ally), meet(step, hook.antagonist, _kind(sampler, hook))
    sampler.story = story_of(step)
    witness = meet(step, ideas.person(sampler))
    paragraphs = (
        hook.opening,
        ally.about,
        f"{enemy.name} again." if nemesis else enemy.about,
        f"You must {hook.goal} before {hook.threat}.",
    )
    scene = Scene(
        title=f"Adventure {state.adventure}: {hook.title}",
        text=text_of(*paragraphs),
        tip=_TIP if state.adventure == 1 else "",
        topics=topics_of({"place": hook.place.text} | people_in(step, *paragraphs, witness.name)),
        choices=_first_steps(ally, witness),
    )
    enter_scene(step, "hook", scene)
    if step.world.all(Thread):
        step.say("change", f"Still open: {step.dice.pick(step.world.all(Thread)).name}")
    add_thread(step, sampler)


def _kind(sampler: Sampler, hook: Hook) -> str:
    """The adversary that the antagonist was made from."""
    concept = hook.antagonist.concept
    kinds = sampler.setting.adversaries.items()
    return next(
        (name for name, k in kinds if k.model_copy(update={"name": concept.name}) == concept), "major"
    )


def _first_steps(ally: Person, witness: Person) -> dict[str, Choice]:
    lead = f"{witness.about} They saw more than they meant to, and you leave with a direction."
    promise = f"You hear it all, including the parts that do not help. {ally.name} will not forget that."
    ways = {
        "lead": (f"Start with {witness.name}, who saw something", lead, generator_cues.PROGRESS),
        "ally": (f"Hear {ally.name} out", promise, generator_cues.BEFRIEND),
        "equip": (
            "See what you can borrow first",
            "You ask around, and do not go empty-handed.",
            generator_cues.EQUIP,
        ),
    }
    return {name: Choice(text=text, then=outcome(told, cue)) for name, (text, told, cue) in ways.items()}
