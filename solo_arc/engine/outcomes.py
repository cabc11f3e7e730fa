"""Carrying out an outcome, and entering, calling and returning to a scene."""

import re
from dataclasses import replace

from solo_arc.content.conditions import LARGEST, Value
from solo_arc.content.language.functions import shown_value as shown_value
from solo_arc.content.language.functions import visit_counter
from solo_arc.content.language.telling import as_name
from solo_arc.content.language.templates import Template
from solo_arc.content.scenario.open_ended import CUE
from solo_arc.content.scenario.schema import Outcome, Scene
from solo_arc.engine.amounts import worked_out
from solo_arc.engine.branches import branch_taken
from solo_arc.engine.clocks import as_it_stands
from solo_arc.engine.events import Added, Beat, Ended, Entered, EntryWritten, VariableSet
from solo_arc.engine.party import bring_round, join, leave, of_actor
from solo_arc.engine.state import Bookmark
from solo_arc.engine.step import Step
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.events import ItemGained, ItemLost, Said
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import HERO, Sheet, companion_id, is_hero
from solo_arc.rules.sheet_rules import within
from solo_arc.text import capitalised, label_of, listed, signed
from solo_arc.world.entries import GOAL, Clue

MOST_ITEMS = 200
MOST_ENTERED = 100
"""How many scenes one turn may go through."""
DEEPEST_CALL = 20
"""Past this, the oldest call is forgotten."""
VARIABLE_SPAN = (-LARGEST, LARGEST)


def fallen(step: Step) -> bool:
    """The moment the whole party is at 0, nothing more is applied and the story is lost."""
    if step.hero.life:
        return False
    if standing := step.state.standing:
        if not (is_hero(standing[0]) or step.state.fight):
            bring_round(step, standing[0])
        return False
    if not step.state.ending:
        step.emit(Beat("fall", who=step.hero.called))
        step.emit(Ended("lose"))
    return True


def follow(step: Step, outcome: Outcome | None) -> None:
    """Carry out an outcome, which falls on whoever acted."""
    move_on(step, carry_out(step, outcome))


def carry_out(step: Step, outcome: Outcome | None) -> list[Outcome]:
    """All of it but leaving the scene. Gives it and the branches taken, or nothing if the hero fell."""
    applied = []
    if fallen(step):
        return []
    while outcome and step.takes_up(outcome):
        step.tell(outcome.text)
        if not _take_effect(step, outcome):
            return []
        applied.append(outcome)
        outcome = branch_taken(step, outcome, step.dice)
    return applied


def move_on(step: Step, applied: list[Outcome]) -> bool:
    """Go, call or return, as the last of these says. Says whether the hero has left the scene."""
    if not applied or step.state.ending:
        return False
    last = applied[-1]
    if not (last.goto or last.call or (last.returns and step.state.calls)):
        if last.returns:
            step.say("change", "No scene called this one, so there is nowhere to return to.")
        return False
    if step.entered >= MOST_ENTERED:
        step.say("change", f"The story has passed through {MOST_ENTERED} scenes in one turn, and stops here.")
        return False
    if last.call:
        _call(step, last.call)
    elif last.goto:
        enter(step, last.goto)
    else:
        _come_back(step)
    return True


def _take_effect(step: Step, outcome: Outcome) -> bool:
    """All but the `text` and the way on. Says whether the hero is still in the story."""
    if step.actor not in step.state.sheets or not step.sheet(step.actor).life:
        step.actor = step.state.lead
    if outcome.harm:
        step.rules.harm(step, step.actor, outcome.harm)
    if outcome.own and step.sheet(step.actor).life:
        step.rules.affect(step, step.actor, outcome)
    if fallen(step):
        return False
    if outcome.heal and step.sheet(step.actor).life:
        step.rules.heal(step, step.actor, outcome.heal)
    for name, value in outcome.set.items():
        set_variable(step, name, *worked_out(step, name, value))
    for name, written in outcome.add.items():
        added, rolled = worked_out(step, name, written)
        set_variable(step, name, within(int(step.state.vars[name]) + int(added), VARIABLE_SPAN), rolled)
    keeper = step.actor if is_hero(step.actor) else step.state.lead
    for name in outcome.give:
        give(step, name, step.scenario.items[name], keeper)
    for name in outcome.take:
        take(step, name)
    for name in outcome.learn:
        if not step.state.knows(name):
            clue = step.world.the(Clue, name)
            step.emit(EntryWritten(clue := replace(clue, name=step.name(clue.name))))
            step.say("clue", f"Noted: {clue.name}")
    for stat, amount in outcome.grant.items():
        grant(step, stat, step.sheet(step.actor).stats[stat] + amount)
    for person in outcome.join:
        if person not in step.state.out:
            join(step, companion_id(person), step.sheet(person))
    for person in outcome.leave:
        leave(step, companion_id(person))
    return True


def set_variable(step: Step, name: str, value: Value, rolled: str = "") -> None:
    was = step.state.vars[name]
    if (type(was), was) != (type(value), value):
        step.emit(VariableSet(name, value))
        if not step.quiet and (label := step.scenario.file.show.get(name)):
            step.say("change", f"{step.name(label)} {shown_value(was)} → {shown_value(value)}{rolled}")
        for clock, written in () if step.quiet else step.scenario.file.clocks.items():
            if (
                written.value == name
                and step.holds(written.when)
                and min(int(was), int(value)) < written.size
            ):
                shown = as_it_stands(step, clock, written)
                step.say(
                    "gain" if (int(value) > int(was)) == (clock == GOAL) else "loss",
                    f"{shown.name} {shown.face}",
                )


def own_item_id(name: str) -> str:
    """The id of an item that no author wrote."""
    return "own_" + "_".join(re.findall(r"[^\W_]+", name.lower()))[:70]


def item_name(name: str, item: Item) -> str:
    return item.name or label_of(name)


def item_uses(item: Item, rules: Ruleset, holder: Sheet | None = None) -> str:
    """A skill is named as it is on the holder's sheet."""
    known = {name: holder and holder.skill(name) for name in item.bonus}
    uses = [f"{skill.name if skill else name} {signed(item.bonus[name])}" for name, skill in known.items()]
    if item.armor:
        uses.append(f"{item.armor} armour" if isinstance(item.armor, str) else f"armour {item.armor}")
    if item.initiative:
        uses.append(f"initiative {signed(item.initiative)}")
    return listed([*uses, *rules.item_uses(item)])


def give(step: Step, name: str, item: Item, who: str = "") -> None:
    """To this member, or else to whoever acted."""
    if name not in (holder := step.sheet(who := who or step.actor)).items:
        if isinstance(item.name, Template) or isinstance(item.text, Template):
            item = item.model_copy(
                update={"name": item.name and as_name(step.name(item.name)), "text": step.name(item.text)}
            )
        step.emit(ItemGained(who, name, item))
        uses = "" if step.quiet else item_uses(item, step.rules, holder)
        gained = f"{capitalised(holder.called)} gains" if holder.called else "Gained"
        step.say("gain", f"{gained}: {item_name(name, item)}" + (f" ({uses})" if uses else ""))


def take(step: Step, name: str) -> None:
    """From whichever member holds it."""
    for who in (step.actor, *step.state.members):
        if item := step.sheet(who).items.get(name):
            step.emit(ItemLost(who, name, item_name(name, item)))
            step.say("loss", f"No longer yours: {item_name(name, item)}")
            return


def grant(step: Step, stat: str, value: int) -> None:
    """Stats change only by a rare grant, and skills do not follow."""
    was, value = step.sheet(step.actor).stats[stat], within(value, step.rules.sheet_rules.stat_span)
    if value != was:
        step.say(
            "gain" if value > was else "loss", f"{of_actor(step, label_of(stat))} {was} → {value}, for good"
        )
        step.rules.set_stat(step, step.actor, stat, value)


def enter(step: Step, name: str, staged: Scene | None = None) -> None:
    """A new visit: `on_enter` takes effect, the scene is told, and then it may end or pass the hero on."""
    if name.startswith(CUE):
        step.change(cue=name)
        return
    _leave(step, step.state.scene if not step.state.staged else "")
    places = [mark.scene for mark in step.state.calls]
    if name in places:
        # Going back to a caller by another way ends its call, and all that were made since.
        _forget_calls(step, slice(places.index(name), None))
    _arrive(step, name, staged)


def _leave(step: Step, scene: str) -> None:
    if scene and scene not in step.state.visited:
        step.emit(Added("visited", scene))


def _forget_calls(step: Step, which: slice) -> None:
    calls = list(step.state.calls)
    for mark in calls[which]:
        _leave(step, mark.scene)
    del calls[which]
    step.change(calls=tuple(calls))


def _call(step: Step, name: str) -> None:
    state = step.state
    step.change(calls=(*state.calls, Bookmark(state.scene, state.staged, state.used, step.hero.edge)))
    _forget_calls(step, slice(-DEEPEST_CALL))
    _arrive(step, name, None)


def _come_back(step: Step) -> None:
    """The caller's visit goes on, with whatever had been used of it."""
    *earlier, mark = step.state.calls
    _leave(step, step.state.scene)
    step.entered += 1
    step.change(calls=tuple(earlier))
    show_scene(step, mark.scene, mark.staged)
    step.change(used=mark.used)
    change_sheet(step, HERO, edge=mark.edge)
    if step.scene.ending:
        step.emit(Ended(step.scene.ending))


def show_scene(step: Step, name: str, staged: Scene | None) -> None:
    """Unlike a visit, this sets off nothing that an author wrote, and words that vary stay as they were."""
    scene = staged or step.scenario.scenes[name]
    step.emit(Entered(name, step.telling(-1).words(scene.title) or label_of(name), staged))
    if not step.quiet:
        step.events += (Said("scene", each) for each in step.scenario.paragraphs(scene.text, step.state))


def _arrive(step: Step, name: str, staged: Scene | None) -> None:
    state, scene = step.state, staged or step.scenario.scenes[name]
    step.entered += 1
    for who in state.members:
        change_sheet(step, who, edge=0)
    if (counter := visit_counter(name)) in state.vars:
        step.emit(VariableSet(counter, int(state.vars[counter]) + 1))
    step.emit(Entered(name, step.words(scene.title) or label_of(name), staged))
    # The scene reads as it stands after `on_enter`, but is told before what that gained or cost.
    outcome, applied, alive, place = scene.on_enter, [], True, len(step.events)
    while outcome and alive and step.takes_up(outcome):
        place += step.tell(outcome.text, "story", place)
        applied.append(outcome)
        if alive := _take_effect(step, outcome):
            outcome = branch_taken(step, outcome, step.dice)
    step.tell(scene.text if alive or not scene.ending else (), "scene", place)
    if not alive:
        return
    if scene.tip and not state.has_left(name):
        step.say("tip", step.words(scene.tip))
    if not move_on(step, applied) and scene.ending:
        step.emit(Ended(scene.ending))
