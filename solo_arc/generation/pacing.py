"""Answering a cue: what the last scene came to, and which scene comes next."""

from dataclasses import replace

from solo_arc.content.scenario.open_ended import BEGIN
from solo_arc.content.scenario.schema import Ending
from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Drawer
from solo_arc.engine import generator_cues
from solo_arc.engine.downtime import end_session
from solo_arc.engine.events import Drew, EntryDropped
from solo_arc.engine.outcomes import give
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import drawer_of, tick, write_entry
from solo_arc.generation import finale, obstacles
from solo_arc.generation.balance import riposte
from solo_arc.generation.opening import loose_end, open_adventure
from solo_arc.generation.scene_builder import amend, antagonist_of, quest_of
from solo_arc.world.entries import GOAL, THREAT, Clock, Person, Place, Standing, Thread, id_for

SCENES_BETWEEN_RESPITES = 5
ACTS = 3
MOST_FAVOURS = 2
_ENDINGS: dict[str, Ending] = {
    generator_cues.WON: "win",
    generator_cues.SAVED: "draw",
    generator_cues.LOST: "lose",
}


def direct(step: Step, cue: str) -> None:
    drawer = drawer_of(step)
    if cue == BEGIN:
        open_adventure(step, drawer)
    elif cue in _ENDINGS:
        finale.close(step, _ENDINGS[cue])
    elif cue == generator_cues.FALTER:
        finale.last_try(step)
    else:
        _settle(step, drawer, cue)
        _next_scene(step, drawer)
    if drawer.drawn:
        step.emit(Drew(tuple(drawer.drawn)))


def _clock(at: Position, name: str) -> Clock:
    return at.world.the(Clock, name)


def _next_scene(step: Step, drawer: Drawer) -> None:
    """A hero who is badly hurt gets a respite sooner."""
    quest, hero, goal = quest_of(step), step.hero, _clock(step, GOAL)
    due = 2 if 2 * hero.life <= hero.full_life else SCENES_BETWEEN_RESPITES
    if not _clock(step, THREAT).left:
        finale.disaster(step, drawer)
    elif not goal.left:
        finale.climax(step, drawer)
    elif quest.since_respite >= due or (quest.since_respite and hero.life <= step.rules.setback):
        obstacles.respite(step, drawer)
    else:
        if goal.filled * ACTS // goal.size > quest.act:
            _turning_point(step, drawer)
        obstacles.obstacle(step, drawer)


def _turning_point(step: Step, drawer: Drawer) -> None:
    """Each third of the way brings a twist, and the antagonist does not stand still."""
    amend(step, act=quest_of(step).act + 1)
    step.say("oracle", f"A twist: {ideas.twist(drawer)}")
    if segments := riposte(_clock(step, GOAL), _clock(step, THREAT)):
        step.say("change", f"{antagonist_of(step).name} has not been idle.")
        tick(step, _clock(step, THREAT), segments)
    loose_end(step, drawer)


def _settle(step: Step, drawer: Drawer, cue: str) -> None:
    match cue:
        case generator_cues.PROGRESS | generator_cues.LEAP:
            _succeed(step, drawer, 1 + (cue == generator_cues.LEAP))
        case generator_cues.SETBACK | generator_cues.HURT:
            _fail(step, drawer, cue == generator_cues.SETBACK)
        case generator_cues.CALL_IN:
            for friend in obstacles.owing(step)[:1]:
                _stand(step, friend, "")
            tick(step, _clock(step, GOAL), 1)
        case generator_cues.BEFRIEND:
            _stand(step, step.world.the(Person, quest_of(step).ally), "favour")
        case generator_cues.EQUIP:
            _reward(step, drawer)
        case generator_cues.STUDY:
            end_session(step)
        case generator_cues.HINDER:
            tick(step, _clock(step, THREAT), -1)
        case generator_cues.SPY:
            _find_out(step, enemy := antagonist_of(step), "")
            amend(step, weakness_known=True)
            step.say("gain", f"You know {enemy.name}'s weakness. It will count in the climax.")
        case generator_cues.TIE_UP:
            _tie_up(step, drawer)
        case generator_cues.DOOM:
            tick(step, _clock(step, THREAT), _clock(step, THREAT).left)


def _succeed(step: Step, drawer: Drawer, segments: int) -> None:
    quest = quest_of(step)
    tick(step, _clock(step, GOAL), segments)
    if (met := step.world.get(Person, quest.met)) and met.standing != "favour":
        won_over = not met.standing and len(obstacles.owing(step)) < MOST_FAVOURS and drawer.one_in(2)
        _stand(step, met, "favour" if won_over else "")
    if quest.prize:
        _reward(step, drawer)


def _fail(step: Step, drawer: Drawer, loses_time: bool) -> None:
    if loses_time:
        tick(step, _clock(step, THREAT), 1)
        if _clock(step, THREAT).left in (1, 3, 5):
            step.say("story", ideas.line(drawer, "omens"))
    if (met := step.world.get(Person, quest_of(step).met)) and not met.standing:
        _stand(step, met, "grudge")


def _stand(step: Step, person: Person, standing: Standing) -> None:
    if standing == person.standing:
        return
    write_entry(step, replace(person, standing=standing))
    if standing == "favour":
        step.say("gain", f"{person.name} owes you a favour. Call it in, or keep it for the climax.")
    elif standing == "grudge":
        step.say("loss", f"{person.name} will hold this against you.")
    elif person.standing == "grudge":
        step.say("gain", f"You and {person.name} are square.")


def _reward(step: Step, drawer: Drawer) -> None:
    """Equipment, while the setting has any that the hero lacks."""
    held = {item.name for item in step.hero.items.values()}
    items = step.scenario.items
    if lacking := [name for name in items if name not in step.hero.items and items[name].name not in held]:
        name = drawer.fresh("items", lacking)
        give(step, name, items[name])
        step.say("story", f"{items[name].text} {ideas.line(drawer, 'provenances')}".strip())
    else:
        step.say("gain", ideas.line(drawer, "rewards"))


def _find_out(step: Step, person: Person, lead: str) -> None:
    if person.secret:
        found = f"{person.name} {person.secret}."
        step.say("story", f"{lead}{found}")
        write_entry(step, replace(person, about=f"{person.about} {found}", secret=""))


def _tie_up(step: Step, drawer: Drawer) -> None:
    """The thread gets an answer of the kind that it asks for, and may turn up a secret on the way."""
    quest = quest_of(step)
    thread, people = quest.thread, [p for p in step.world.all(Person) if p.id != quest.antagonist]
    asks = thread.lower().partition(" ")[0]
    others = [person for person in people if person.name not in thread]
    places = [place.name for place in step.world.all(Place) if place.name not in thread]
    involved = [person for person in people if person.name in thread]
    if asks in ("who", "whose", "whom") and others:
        involved = [step.dice.pick(others)]
        answer = f"The trail ends at {involved[0].name}."
    elif asks == "where" and places:
        answer = f"The trail ends at {step.dice.pick(places)}."
    else:
        answer = f"What you find is yours to say. The signs are: {ideas.inspiration(drawer)}"
    step.say("oracle", f"{thread}{'' if thread.endswith(('?', '.', '!')) else '.'} {answer}")
    for person in involved[:1]:
        _find_out(step, person, "On the way you learn something else. ")
    step.emit(EntryDropped(Thread.kind, id_for(thread)))
    step.say("gain", "The thread is closed.")
    _reward(step, drawer)
