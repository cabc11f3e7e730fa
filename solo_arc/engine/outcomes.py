"""Carrying out an outcome, and entering a scene."""

import re

from solo_arc.content.conditions import LARGEST, Value
from solo_arc.content.scenario.open_ended import CUE
from solo_arc.content.scenario.schema import Outcome, Scene
from solo_arc.engine.events import Added, Beat, Ended, Entered, EntryWritten, VariableSet
from solo_arc.engine.step import Step
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.events import ItemGained, ItemLost
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet import Sheet
from solo_arc.rules.sheet_rules import within
from solo_arc.text import label_of, listed, plain, signed
from solo_arc.world.entries import Clue

MOST_ITEMS = 200
VARIABLE_SPAN = (-LARGEST, LARGEST)


def fallen(step: Step) -> bool:
    """The moment every hero is at 0, nothing more is applied and the story is lost."""
    if step.hero.life or any(step.sheet(who).life for who in step.state.party):
        return False
    if not step.state.ending:
        step.emit(Beat("fall"))
        step.emit(Ended("lose"))
    return True


def follow(step: Step, outcome: Outcome | None) -> None:
    """Carry out an outcome, which falls on whoever acted."""
    if not fallen(step) and outcome:
        step.tell(outcome.text)
        if _take_effect(step, outcome) and outcome.goto:
            enter(step, outcome.goto)


def _take_effect(step: Step, outcome: Outcome) -> bool:
    """All but the `text` and the `goto`. Says whether the hero is still in the story."""
    if outcome.harm:
        step.rules.harm(step, step.actor, outcome.harm)
    if outcome.own and step.sheet(step.actor).life:
        step.rules.affect(step, step.actor, outcome)
    if fallen(step):
        return False
    if outcome.heal:
        step.rules.heal(step, step.actor, outcome.heal)
    for name, value in outcome.set.items():
        set_variable(step, name, value)
    for name, amount in outcome.add.items():
        set_variable(step, name, within(int(step.state.vars[name]) + amount, VARIABLE_SPAN))
    for name in outcome.give:
        give(step, name, step.scenario.items[name])
    for name in outcome.take:
        take(step, name)
    for name in outcome.learn:
        if not step.state.knows(name):
            step.emit(EntryWritten(clue := step.world.the(Clue, name)))
            step.say("clue", f"Noted: {clue.name}")
    for stat, amount in outcome.grant.items():
        grant(step, stat, step.sheet(step.actor).stats[stat] + amount)
    return True


def shown_value(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else plain(str(value))


def set_variable(step: Step, name: str, value: Value) -> None:
    was = step.state.vars[name]
    if (type(was), was) != (type(value), value):
        step.emit(VariableSet(name, value))
        if label := step.scenario.file.show.get(name):
            step.say("change", f"{label} {shown_value(was)} → {shown_value(value)}")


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


def give(step: Step, name: str, item: Item) -> None:
    if name not in (holder := step.sheet(step.actor)).items:
        step.emit(ItemGained(step.actor, name, item))
        uses = "" if step.quiet else item_uses(item, step.rules, holder)
        step.say("gain", f"Gained: {item_name(name, item)}" + (f" ({uses})" if uses else ""))


def take(step: Step, name: str) -> None:
    """From whichever hero holds it."""
    for who in (step.actor, *step.state.party):
        if item := step.sheet(who).items.get(name):
            step.emit(ItemLost(who, name, item_name(name, item)))
            step.say("loss", f"No longer yours: {item_name(name, item)}")
            return


def grant(step: Step, stat: str, value: int) -> None:
    """Stats change only by a rare grant, and skills do not follow."""
    was, value = step.sheet(step.actor).stats[stat], within(value, step.rules.sheet_rules.stat_span)
    if value != was:
        step.say("gain" if value > was else "loss", f"{label_of(stat)} {was} → {value}, for good")
        step.rules.set_stat(step, step.actor, stat, value)


def enter(step: Step, name: str, staged: Scene | None = None) -> None:
    """A new visit: `on_enter` takes effect, the scene is told, and then it may end or pass the hero on."""
    if name.startswith(CUE):
        step.change(cue=name)
        return
    state, scene = step.state, staged or step.scenario.scenes[name]
    if state.scene and not state.staged and state.scene not in state.visited:
        step.emit(Added("visited", state.scene))
    for who in state.party:
        change_sheet(step, who, edge=0)
    step.emit(Entered(name, scene.title or label_of(name), staged))
    step.tell(scene.on_enter.text if scene.on_enter else ())
    # The scene reads as it stands after `on_enter`, but is told before what that gained or cost.
    place = len(step.events)
    alive = not scene.on_enter or _take_effect(step, scene.on_enter)
    step.tell(scene.text if alive or not scene.ending else (), "scene", place)
    if not alive:
        return
    if scene.tip and name not in state.visited:
        step.say("tip", scene.tip)
    if scene.on_enter and scene.on_enter.goto:
        enter(step, scene.on_enter.goto)
    elif scene.ending:
        step.emit(Ended(scene.ending))
