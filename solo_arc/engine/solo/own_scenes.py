"""Scenes that the player frames. Where the story has scenes of its own, there is always a way back."""

from solo_arc.content.scenario.schema import Choice, Outcome, Part, Scene
from solo_arc.engine.command import Command
from solo_arc.engine.generator_cues import BACK
from solo_arc.engine.outcomes import show_scene
from solo_arc.engine.solo.notes import quoted
from solo_arc.engine.state import Bookmark
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import note_place, sampler_of
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.sheet import HERO
from solo_arc.text import capitalised, label_of

OWN_SCENE = "_own"
_HOW_TO_JOURNAL = (
    "Write what happens, and it goes in your journal. Say what you try, and it is rolled. Ask a "
    "question, and the oracle answers. /scene frames a scene, and /help lists the rest."
)


def in_own_scene(at: Position) -> bool:
    return at.state.scene.startswith(OWN_SCENE)


def blank_page(step: Step) -> None:
    show_scene(step, OWN_SCENE, Scene(title="A blank page", rest=True))
    step.say("tip", _HOW_TO_JOURNAL)


def go_back(step: Step) -> None:
    """The same visit goes on, with whatever had been used of it."""
    mark = step.state.bookmark
    assert mark
    show_scene(step, mark.scene, mark.staged)
    step.change(bookmark=None, used=mark.used)
    change_sheet(step, HERO, edge=mark.edge)


@record("frame", "title text")
class Frame(Command):
    """With no title, the setting suggests a place and a trouble."""

    dice = "Frame"

    title: str = ""
    text: str = ""

    def typed(self) -> str:
        return typed_scene("/scene", self.title, self.text)

    def decide(self, step: Step) -> None:
        if step.state.fight:
            raise Refused("Finish the fight first.")
        frame(step, *((self.title, self.text) if self.title else _suggested(step)))


def typed_scene(command: str, title: str, text: str) -> str:
    return f"{command} {title and quoted(title)}{': ' * bool(text)}{text}".strip()


def frame(step: Step, title: str, text: str) -> None:
    state = step.state
    if not in_own_scene(step):
        step.change(bookmark=Bookmark(state.scene, state.staged, state.used, step.hero.edge))
        change_sheet(step, HERO, edge=0)
    choices = {}
    if mark := state.bookmark:
        waiting = (mark.staged or step.scenario.scenes[mark.scene]).title or label_of(mark.scene)
        choices["back"] = Choice(text=f"Back to the story: {waiting}", then=Outcome(goto=BACK))
    scene = Scene(title=title, text=(Part(text=text),) if text else (), rest=True, choices=choices)
    show_scene(step, f"{OWN_SCENE}_{state.framed + 1}", scene)
    step.change(framed=state.framed + 1)


def _suggested(step: Step) -> tuple[str, str]:
    from solo_arc.content.settings import ideas

    sampler = sampler_of(step)
    place = ideas.place(sampler)
    note_place(step, place.name)
    return capitalised(place.name), f"{place.description} {ideas.complication(sampler)}"
