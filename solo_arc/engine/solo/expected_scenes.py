"""Testing the scene that the player expects: the more the story is out of hand, the less it goes to plan."""

from solo_arc.dice.roller import Faces, Roll
from solo_arc.engine.clocks import clocks_of
from solo_arc.engine.events import Drew
from solo_arc.engine.solo.own_scenes import Frame, frame, typed_scene
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import sampler_of
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.text import listed
from solo_arc.world.entries import GOAL, Thread

DICE = Roll((8, 8))
MOST_STRAIN = 5
MANY_THREADS = 3


def strains(at: Position) -> list[str]:
    """What is getting out of hand. Each adds one to a strain that starts at 1."""
    sheets, threads = map(at.sheet, at.state.members), len(at.world.all(Thread))
    found = ["wounds"] * any(2 * sheet.life <= sheet.full_life for sheet in sheets)
    found += ["open threads", "yet more threads"][: threads // MANY_THREADS]
    for clock in clocks_of(at):
        if clock.id != GOAL and 2 * clock.filled >= clock.size:
            found += [f"{clock.name} {clock.filled}/{clock.size}"]
    return found[: MOST_STRAIN - 1]


def _at_or_under(faces: Faces, strain: int) -> int:
    return sum(face <= strain for face in faces)


@record("expect")
class Expect(Frame):
    """Two dice. One at or under the strain alters the scene, and both interrupt it."""

    dice = "Expect"

    def typed(self) -> str:
        return typed_scene("/expect", self.title, self.text)

    def decide(self, step: Step) -> None:
        from solo_arc.content.settings import ideas

        if step.state.fight:
            raise Refused("Finish the fight first.")
        causes, sampler = strains(step), sampler_of(step)
        strain = 1 + len(causes)
        cracks, faces = step.dice.roll(DICE, _at_or_under, strain, label="the scene")
        working = f"{listed(map(str, faces))} against strain {strain}" + f", from {listed(causes)}" * bool(
            causes
        )
        step.say("oracle", f"{self.title}? {('As expected', 'Altered', 'Interrupted')[cracks]} ({working})")
        if cracks == 0:
            frame(step, self.title, self.text)
        elif cracks == 1:
            change = f"But not as you expected. {ideas.complication(sampler)}"
            frame(step, self.title, f"{self.text}\n{change}".strip())
        elif threads := step.world.all(Thread):
            oldish = threads[min(step.dice.draw(len(threads)) for _ in range(2))]
            frame(
                step,
                "An interruption",
                f"That must wait. {ideas.line(sampler, 'echoes', thread=oldish.name)}",
            )
        else:
            frame(step, "An interruption", f"That must wait. {ideas.twist(sampler)}")
        if sampler.drawn:
            step.emit(Drew(tuple(sampler.drawn)))
