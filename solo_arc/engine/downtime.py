"""Commands for starting a game, resting, training, ending a session and keeping notes."""

from dataclasses import replace

from solo_arc.engine.command import Command
from solo_arc.engine.events import Added, Beat
from solo_arc.engine.outcomes import enter
from solo_arc.engine.party import does, gather
from solo_arc.engine.state import REST
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.events import SkillChanged
from solo_arc.rules.sheet import Sheet, Skill, whose
from solo_arc.text import capitalised, listed, name_key, unknown

MOST_PINS = 30


@record("start", "hero others")
class Start(Command):
    """Begin a game, with a `hero` who leads and any `others` in the party."""

    dice = "Start"

    hero: Sheet
    others: tuple[Sheet, ...] = ()

    def decide(self, step: Step) -> None:
        gather(step, (self.hero, *self.others))
        step.change(vars=dict(step.scenario.file.vars))
        enter(step, step.scenario.file.start)


def at_ease(at: Position) -> bool:
    return at.scene.rest and not at.state.fight and not at.state.ending


def skill_named(sheet: Sheet, name: str) -> Skill:
    if skill := sheet.skill(name):
        return skill
    raise Refused(unknown("skill", name, (skill.name for skill in sheet.skills)))


@record("rest")
class Rest(Command):
    """Once a visit, where the scene allows it."""

    dice = "Rest"

    def typed(self) -> str:
        return "/rest"

    def decide(self, step: Step) -> None:
        if not at_ease(step):
            raise Refused("This is no place to rest.")
        if REST in step.state.used:
            raise Refused("You have already rested on this visit.")
        step.emit(Added("used", REST))
        hurt = [who for who in step.state.members if step.sheet(who).life < step.sheet(who).full_life]
        step.emit(Beat("rest", "success" if hurt else "whole"))
        for who in hurt:
            step.rules.heal(step, who, step.rules.setback)


@record("train", "skill")
class Train(Command):
    """Training marks a skill, as using it does."""

    dice = "Train"
    personal = True

    skill: str

    def typed(self) -> str:
        return f"/train {self.skill}"

    def decide(self, step: Step) -> None:
        if not at_ease(step):
            raise Refused("This is no place to train.")
        name = skill_named(step.sheet(self.actor), self.skill).name
        if name in step.sheet(self.actor).marks:
            raise Refused(f"{name} is already marked for this game session.")
        step.rules.mark(step, self.actor, name)
        practises = does(step.sheet(self.actor), "practise")
        step.say(
            "gain",
            f"{practises} {name}. It is marked, and may grow when the game session ends.",
        )


def end_session(step: Step) -> None:
    if marked := [who for who in step.state.members if step.sheet(who).marks]:
        step.say("heading", "What you have learned")
    for who in marked:
        if name := step.sheet(who).called:
            step.say("aside", f"{capitalised(name)}:")
        step.rules.end_session(step, who)
    step.change(session=step.state.session + 1, moved=False)


@record("end_session")
class EndSession(Command):
    dice = "EndSession"

    def typed(self) -> str:
        return "/end-session"

    def decide(self, step: Step) -> None:
        if step.state.fight:
            raise Refused("Finish the fight first.")
        if not step.state.moved:
            raise Refused("The scene must change before another game session can end.")
        end_session(step)
        step.say("change", f"Game session {step.state.session} begins.")


@record()
class WrapUp(Command):
    """An ending reached with life left ends the game session.

    What was hidden is revealed when the campaign is over: an open-ended one goes on while anyone stands.
    """

    def decide(self, step: Step) -> None:
        if standing := step.state.standing:
            end_session(step)
        for who in step.state.party:
            if not (step.scenario.open_ended and standing):
                step.rules.reveal(step, who)
        step.change(closed=True)


@record("reveal")
class Reveal(Command):
    """An open-ended campaign ends when its player says so, though never in the middle of an adventure."""

    dice = "Reveal"
    when_over = True

    def typed(self) -> str:
        return "/reveal"

    def decide(self, step: Step) -> None:
        if not (hidden := [who for who in step.state.party if step.sheet(who).has_secrets]):
            names = listed((step.sheet(who).name for who in step.state.party), "or")
            raise Refused(f"Nothing about {names} is hidden from you.")
        episode = step.scenario.episode
        if (
            step.state.quest
            or (episode and not (episode.jobs or step.state.ending))
            or not step.scenario.open_ended
        ):
            raise Refused("Finish this adventure first.")
        for who in hidden:
            step.rules.reveal(step, who)


@record("rename", "skill name")
class Rename(Command):
    """The old name stays as an alias, for checks and item bonuses alike."""

    dice = "Rename"
    personal = when_down = True
    when_over = True
    skill: str
    name: str

    def typed(self) -> str:
        return f"/rename {self.skill} = {self.name}"

    def decide(self, step: Step) -> None:
        skill = skill_named(step.sheet(self.actor), self.skill)
        if step.sheet(self.actor).skill(self.name) not in (None, skill) or self.name == skill.name:
            raise Refused(f"You already have a skill called {self.name}.")
        aliases = tuple(old for old in (*skill.aliases, skill.name) if name_key(old) != name_key(self.name))
        step.emit(SkillChanged(self.actor, replace(skill, name=self.name, aliases=aliases), skill))


@record("wield", "skill")
class Wield(Command):
    """Make a skill the hero's usual attack."""

    dice = "FightWith"
    personal = when_down = True

    skill: str

    def typed(self) -> str:
        return f"/wield {self.skill}"

    def decide(self, step: Step) -> None:
        name = skill_named(step.sheet(self.actor), self.skill).name
        change_sheet(step, self.actor, attack=name)
        step.say("change", f"{whose(self.actor, step.sheet(self.actor), 'usual attack')} is now {name}.")


@record("note", "text")
class Note(Command):
    dice = "Note"
    when_over = True
    text: str

    def typed(self) -> str:
        return f"/note {self.text}"

    def decide(self, step: Step) -> None:
        step.say("note", self.text)


@record("pin", "text")
class Pin(Command):
    """A fact that a narrating model is always told."""

    dice = "Pin"

    text: str

    def typed(self) -> str:
        return f"/pin {self.text}"

    def decide(self, step: Step) -> None:
        if len(step.state.pins) >= MOST_PINS:
            raise Refused(f"At most {MOST_PINS} facts can be pinned. /unpin one first.")
        step.change(pins=(*step.state.pins, self.text))
        step.say("change", f"Pinned: {self.text}")


@record("unpin", "number")
class Unpin(Command):
    dice = "Unpin"

    number: int

    def typed(self) -> str:
        return f"/unpin {self.number}"

    def decide(self, step: Step) -> None:
        pins = list(step.state.pins)
        if not 1 <= self.number <= len(pins):
            raise Refused("No pinned fact has that number. /pin lists them.")
        step.say("change", f"Unpinned: {pins.pop(self.number - 1)}")
        step.change(pins=tuple(pins))
