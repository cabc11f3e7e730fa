"""Pacing a campaign: applying the cue that the last scene ended on, and choosing the next scene."""

from dataclasses import replace

from solo_arc.content.scenario.open_ended import BEGIN
from solo_arc.content.scenario.schema import Ending
from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.engine import generator_cues
from solo_arc.engine.downtime import end_session
from solo_arc.engine.events import Drew, EntryDropped
from solo_arc.engine.outcomes import give
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import sampler_of, tick, write_entry
from solo_arc.generation.format_1 import finale, obstacles
from solo_arc.generation.format_1.balance import twist_threat
from solo_arc.generation.format_1.campaign_scenes import antagonist_of, quest_of, update_quest
from solo_arc.generation.format_1.opening import add_thread, open_adventure
from solo_arc.world.entries import GOAL, THREAT, Clock, Person, Place, Standing, Thread, id_for

SCENES_BETWEEN_RESPITES = 5
ACTS = 3
MOST_FAVOURS = 2
_ENDINGS: dict[str, Ending] = {
    generator_cues.WON: "win",
    generator_cues.SAVED: "draw",
    generator_cues.LOST: "lose",
}


def answer_cue(step: Step, cue: str) -> None:
    """Apply what the last scene came to, and enter the next."""
    sampler = sampler_of(step)
    if cue == BEGIN:
        open_adventure(step, sampler)
    elif cue in _ENDINGS:
        finale.close(step, _ENDINGS[cue])
    elif cue == generator_cues.FALTER:
        finale.last_try(step)
    else:
        _apply_cue(step, sampler, cue)
        _next_scene(step, sampler)
    if sampler.drawn:
        step.emit(Drew(tuple(sampler.drawn)))


def _clock(at: Position, name: str) -> Clock:
    return at.world.the(Clock, name)


def _next_scene(step: Step, sampler: Sampler) -> None:
    """A hero who is badly hurt gets a respite sooner."""
    quest, hero, goal = quest_of(step), step.hero, _clock(step, GOAL)
    due = 2 if 2 * hero.life <= hero.full_life else SCENES_BETWEEN_RESPITES
    if not _clock(step, THREAT).left:
        finale.disaster(step, sampler)
    elif not goal.left:
        finale.climax(step, sampler)
    elif quest.since_respite >= due or (quest.since_respite and hero.life <= step.rules.setback):
        obstacles.respite(step, sampler)
    else:
        if goal.filled * ACTS // goal.size > quest.act:
            _turning_point(step, sampler)
        obstacles.obstacle(step, sampler)


def _turning_point(step: Step, sampler: Sampler) -> None:
    """Each third of the way brings a twist, and the antagonist does not stand still."""
    update_quest(step, act=quest_of(step).act + 1)
    step.say("oracle", f"A twist: {ideas.twist(sampler)}")
    if segments := twist_threat(_clock(step, GOAL), _clock(step, THREAT)):
        step.say("change", f"{antagonist_of(step).name} has not been idle.")
        tick(step, _clock(step, THREAT), segments)
    add_thread(step, sampler)


def _apply_cue(step: Step, sampler: Sampler, cue: str) -> None:
    match cue:
        case generator_cues.PROGRESS | generator_cues.LEAP:
            _succeed(step, sampler, 1 + (cue == generator_cues.LEAP))
        case generator_cues.SETBACK | generator_cues.HURT:
            _fail(step, sampler, cue == generator_cues.SETBACK)
        case generator_cues.CALL_IN:
            for friend in obstacles.debtors(step)[:1]:
                _set_standing(step, friend, "")
            tick(step, _clock(step, GOAL), 1)
        case generator_cues.BEFRIEND:
            _set_standing(step, step.world.the(Person, quest_of(step).ally), "favour")
        case generator_cues.EQUIP:
            _reward(step, sampler)
        case generator_cues.STUDY:
            end_session(step)
        case generator_cues.HINDER:
            tick(step, _clock(step, THREAT), -1)
        case generator_cues.SPY:
            _reveal_secret(step, enemy := antagonist_of(step), "")
            update_quest(step, weakness_known=True)
            step.say("gain", f"You know {enemy.name}'s weakness. It will count in the climax.")
        case generator_cues.TIE_UP:
            _close_thread(step, sampler)
        case generator_cues.DOOM:
            tick(step, _clock(step, THREAT), _clock(step, THREAT).left)


def _succeed(step: Step, sampler: Sampler, segments: int) -> None:
    quest = quest_of(step)
    tick(step, _clock(step, GOAL), segments)
    if (met := step.world.get(Person, quest.met)) and met.standing != "favour":
        won_over = not met.standing and len(obstacles.debtors(step)) < MOST_FAVOURS and sampler.one_in(2)
        _set_standing(step, met, "favour" if won_over else "")
    if quest.prize:
        _reward(step, sampler)


def _fail(step: Step, sampler: Sampler, loses_time: bool) -> None:
    if loses_time:
        tick(step, _clock(step, THREAT), 1)
        if _clock(step, THREAT).left in (1, 3, 5):
            step.say("story", ideas.line(sampler, "omens"))
    if (met := step.world.get(Person, quest_of(step).met)) and not met.standing:
        _set_standing(step, met, "grudge")


def _set_standing(step: Step, person: Person, standing: Standing) -> None:
    if standing == person.standing:
        return
    write_entry(step, replace(person, standing=standing))
    if standing == "favour":
        step.say("gain", f"{person.name} owes you a favour. Call it in, or keep it for the climax.")
    elif standing == "grudge":
        step.say("loss", f"{person.name} will hold this against you.")
    elif person.standing == "grudge":
        step.say("gain", f"You and {person.name} are square.")


def _reward(step: Step, sampler: Sampler) -> None:
    """Equipment, while the setting has any that the hero lacks."""
    held = {item.name for item in step.hero.items.values()}
    items = step.scenario.items
    if lacking := [name for name in items if name not in step.hero.items and items[name].name not in held]:
        name = sampler.fresh("items", lacking)
        give(step, name, items[name])
        step.say("story", f"{items[name].text} {ideas.line(sampler, 'provenances')}".strip())
    else:
        step.say("gain", ideas.line(sampler, "rewards"))


def _reveal_secret(step: Step, person: Person, lead: str) -> None:
    if person.secret:
        found = f"{person.name} {person.secret}."
        step.say("story", f"{lead}{found}")
        write_entry(step, replace(person, about=f"{person.about} {found}", secret=""))


def _close_thread(step: Step, sampler: Sampler) -> None:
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
        answer = f"What you find is yours to say. The signs are: {ideas.inspiration(sampler)}"
    step.say("oracle", f"{thread}{'' if thread.endswith(('?', '.', '!')) else '.'} {answer}")
    for person in involved[:1]:
        _reveal_secret(step, person, "On the way you learn something else. ")
    step.emit(EntryDropped(Thread.kind, id_for(thread)))
    step.say("gain", "The thread is closed.")
    _reward(step, sampler)
