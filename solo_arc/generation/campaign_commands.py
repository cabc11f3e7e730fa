"""The commands that move a campaign on. A written scenario never needs more of this package than these."""

from solo_arc.content.scenario.open_ended import BEGIN
from solo_arc.engine.command import Command
from solo_arc.engine.episodes import begin_episode, remember
from solo_arc.engine.events import Added, EntryDropped, Joined, Left
from solo_arc.engine.generator_cues import BACK, REFRESH
from solo_arc.engine.membership import send_allies_home
from solo_arc.engine.own_matters import signature
from solo_arc.engine.party import name_members
from solo_arc.engine.solo.own_scenes import blank_page, go_back
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.text import counted, find_name
from solo_arc.world.entries import Clock, Person, Thread

NEXT = "/next"
_PUT_AWAY = "_world/ended"


@record()
class NextScene(Command):
    """The command that makes the next scene, from the cue that the last outcome gave."""

    def decide(self, step: Step) -> None:
        cue = step.state.cue
        step.change(cue="")
        if cue == BACK:
            go_back(step)
        elif not step.scenario.generator:
            blank_page(step)
        elif not step.state.quest and (stored := (step.writer or generated)(step, cue)):
            begin_episode(step, stored)
        elif not step.state.episode:
            from solo_arc.generation.format_1.pacing import answer_cue

            answer_cue(step, cue)


def generated(step: Step, cue: str) -> str:
    """The usual writer of episodes, which is loaded only when a campaign needs it."""
    from solo_arc.generation.episode_writer import write_episode

    return write_episode(step, cue)


def keep_up(step: Step) -> None:
    """After a turn of a campaign: the world takes note of it, and a job board of the hero's new affairs."""
    episode, state = step.scenario.episode, step.state
    if not episode or state.ending:
        return
    remember(step)
    if episode.jobs and not (state.bookmark or state.fight) and episode.matters != signature(step):
        step.change(cue=REFRESH)
        NextScene().decide(step)


def needs_epilogue(at: Position) -> bool:
    return bool(at.state.quest or (at.state.episode and _PUT_AWAY not in at.state.spent))


@record()
class Epilogue(Command):
    """The command that puts a finished adventure away, and keeps the rest of the campaign."""

    def decide(self, step: Step) -> None:
        if episode := step.scenario.episode:
            if episode.aftermath and not step.scene.ending:
                step.tell(step.scenario.scenes[episode.aftermath].text)
            remember(step)
            remember(step, final=True)
            step.emit(Added("spent", _PUT_AWAY))
            send_allies_home(step)
        people, threads = len(step.world.all(Person)), len(step.world.all(Thread))
        for clock in step.world.all(Clock):
            if not clock.own:
                step.emit(EntryDropped(clock.kind, clock.id))
        step.change(quest=None, cue="", bookmark=None)
        kept = f"{counted(people, 'person', 'people')} and {counted(threads, 'thread')}"
        if step.state.standing:
            whose = "the party's" if step.state.party[1:] else f"{step.hero.name}'s"
            secrets = " Your hidden stats stay hidden until you type /reveal." * step.hero.has_secrets
            step.say("tip", f"{NEXT} begins {whose} next adventure, with {kept} carried on.{secrets}")
        else:
            step.say("tip", f"{NEXT} HERO hands the campaign to another hero, with {kept} carried on.")


@record("next_adventure", "successor")
class NextAdventure(Command):
    """The command to begin a new adventure: everyone rested, and the fallen of a party too.

    A `successor` takes the leader's place. One is needed if the whole party fell, and then goes on alone.
    """

    dice = "NextAdventure"
    when_over = True
    successor: Sheet | None = None

    def typed(self) -> str:
        return f"{NEXT} {self.successor.name}" if self.successor else NEXT

    def decide(self, step: Step) -> None:
        if not step.scenario.open_ended:
            raise Refused("A written adventure has no sequel. For a campaign: solo-arc play --setting NAME")
        if not step.state.ending:
            journal = "A journal has no adventures to finish. /scene frames a new scene."
            if step.scenario.episode and step.scenario.episode.jobs:
                raise Refused("Take one of the jobs on offer, or turn them down.")
            raise Refused("This adventure is not over yet." if step.scenario.generator else journal)
        state = step.state
        if not (self.successor or state.standing):
            fell = "The party" if state.party[1:] else step.hero.name
            raise Refused(f"{fell} has left the story. Name who takes it up: {NEXT} HERO")
        for who in () if state.standing else state.members[1:]:
            step.emit(Left(who))
        if self.successor and find_name(
            self.successor.name, (step.sheet(who).name for who in state.members[1:])
        ):
            raise Refused(f"{self.successor.name} is in the party already.")
        if self.successor and step.hero.has_secrets:
            step.rules.reveal(step, HERO)
        step.change(ending=None, closed=False, cue=BEGIN)
        if self.successor:
            step.emit(Joined(HERO, self.successor))
        for who in state.members:
            change_sheet(step, who, life=step.sheet(who).full_life)
            step.rules.enter(step, who)
        name_members(step)
