"""The beginning of an adventure: its goal, its threat, its people, and a first decision."""

from dataclasses import replace

from solo_arc.content.scenario.schema import Choice, Scene
from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Drawer
from solo_arc.content.settings.ideas import Hook, PersonIdea
from solo_arc.engine import generator_cues
from solo_arc.engine.step import Step
from solo_arc.engine.world_changes import MOST_GENERATED, entry_named, file, story_of
from solo_arc.generation.balance import GOAL_SIZE, fit
from solo_arc.generation.scene_builder import outcome, stage, text_of, topics_of
from solo_arc.world.entries import GOAL, THREAT, Clock, Landmark, Npc, Quest, Thread

_TIP = (
    "Fill the goal's clock before the threat's. "
    "/lists has who and what you know, and /ask puts any question to the oracle."
)


def meet(step: Step, person: PersonIdea, kind: str = "") -> Npc:
    """Someone already known stays as they were."""
    known = entry_named(step.state.people, person.name)
    met = known or Npc(person.name, person.text, kind or person.concept.tier, secret=person.secret)
    file(step, "people", met)
    return met


def loose_end(step: Step, drawer: Drawer) -> None:
    """While many are open no more are added, so that none is forgotten to make room."""
    room = sum(not thread.own for thread in step.state.threads) < MOST_GENERATED["threads"]
    if room and not entry_named(step.state.threads, question := ideas.line(drawer, "threads")):
        file(step, "threads", Thread(question))
        step.say("change", f"A loose thread: {question}")


def open_adventure(step: Step, drawer: Drawer) -> None:
    """An antagonist who won the last adventure is behind this one too."""
    state = step.state
    nemesis = entry_named(state.people, state.nemesis)
    friends = tuple(p.name for p in state.people if p.kind == "supporting" and p.standing != "grudge")
    drawer.story = replace(
        drawer.story, antagonist=nemesis.name if nemesis else "", ally=_friend(step, friends)
    )
    hook = ideas.hook(drawer)
    quest = Quest(hook.title, hook.won, hook.lost, hook.antagonist.name, hook.ally.name, hook.place.name)
    leeway, time = fit(step, drawer.setting)
    step.change(quest=replace(quest, leeway=leeway), adventure=state.adventure + 1, nemesis="")
    file(step, "clocks", Clock(GOAL, GOAL_SIZE, about=hook.goal))
    file(step, "clocks", Clock(THREAT, time, about=hook.threat))
    file(step, "places", Landmark(hook.place.name))
    ally, enemy = meet(step, hook.ally), meet(step, hook.antagonist, _kind(drawer, hook))
    drawer.story = story_of(step.state)
    witness = meet(step, ideas.person(drawer))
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
        topics=topics_of(step, {"place": hook.place.text}, (*paragraphs, witness.name)),
        choices=_first_steps(ally, witness),
    )
    stage(step, "hook", scene)
    if state.threads:
        step.say("change", f"Still open: {step.dice.pick(state.threads).name}")
    loose_end(step, drawer)


def _friend(step: Step, friends: tuple[str, ...]) -> str:
    return step.dice.pick(friends) if friends else ""


def _kind(drawer: Drawer, hook: Hook) -> str:
    """The adversary that the antagonist was made from."""
    concept = hook.antagonist.concept
    kinds = drawer.setting.adversaries.items()
    return next(
        (name for name, k in kinds if k.model_copy(update={"name": concept.name}) == concept), "major"
    )


def _first_steps(ally: Npc, witness: Npc) -> dict[str, Choice]:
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
