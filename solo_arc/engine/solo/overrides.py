"""The player's rulings: corrections and grants, each logged as theirs. None shows anything that is hidden."""

from dataclasses import replace
from typing import Literal

from solo_arc.content.conditions import Value
from solo_arc.engine.command import Command
from solo_arc.engine.events import VariableSet
from solo_arc.engine.outcomes import MOST_ITEMS, VARIABLE_SPAN, fallen, give, item_name, shown_value, take
from solo_arc.engine.party import of_actor
from solo_arc.engine.step import Step
from solo_arc.errors import Refused
from solo_arc.file_model import LARGEST_NUMBER
from solo_arc.records import record
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.events import SkillSet
from solo_arc.rules.schema import Item
from solo_arc.rules.sheet_rules import Span, outside, within
from solo_arc.text import label_of, signed

RULING = "Your ruling"
Quantity = Literal["life", "max", "stat", "skill", "reserve"]


@record("set_number", "what name value relative stat")
class SetNumber(Command):
    """One of the hero's numbers, to a `value` or, if `relative`, by it. A new skill hangs on `stat`."""

    dice = "SetNumber"
    personal = when_down = True

    what: Quantity
    name: str
    value: int
    relative: bool = False
    stat: str = ""

    def typed(self) -> str:
        named = f"skill {self.name} ({self.stat})" if self.what == "skill" else self.name or self.what
        return f"/set {named} {self.value:{'+' * self.relative}}"

    def ruled(self, step: Step, label: str, was: int, span: Span) -> int:
        value = was + self.value if self.relative else self.value
        value = max(0, value) if self.what == "life" else value
        for _, problem in outside((), label, value, span):
            raise Refused(problem)
        step.say("change", f"{RULING}: {of_actor(step, label)} {was} → {value}")
        return value

    def decide(self, step: Step) -> None:
        hero, rules = step.sheet(self.actor), step.rules
        match self.what:
            case "life":
                span = (int(step.state.fight is not None), LARGEST_NUMBER)
                change_sheet(step, self.actor, life=self.ruled(step, rules.life_unit, hero.life, span))
                fallen(step)
            case "max":
                full = self.ruled(step, f"full {rules.life_unit}", hero.full_life, (1, LARGEST_NUMBER))
                change_sheet(step, self.actor, full_life=full, life=min(hero.life, full))
            case "stat":
                value = self.ruled(
                    step, label_of(self.name), hero.stats[self.name], rules.sheet_rules.stat_span
                )
                step.rules.set_stat(step, self.actor, self.name, value)
            case "skill":
                skill = rules.learn(step, self.actor, self.name, self.stat)
                value = self.ruled(step, skill.name, skill.value, rules.sheet_rules.skill_span)
                step.emit(SkillSet(self.actor, replace(skill, value=value)))
            case "reserve":
                was = hero.reserves[self.name]
                value = self.ruled(step, label_of(self.name), was, (0, 100))
                rules.add_to_reserve(step, self.actor, self.name, value - was)


@record("set_item", "id item said")
class SetItem(Command):
    """Gain the `item`, or with none lose the one of this id. `said` is how the player described it."""

    dice = "SetItem"
    personal = when_down = True

    id: str
    item: Item | None = None
    said: str = ""

    def typed(self) -> str:
        return f"/set item {self.said or self.id}" if self.item else f"/set drop {self.id}"

    def decide(self, step: Step) -> None:
        held = step.sheet(self.actor).items
        if self.item and self.id in held:
            raise Refused(f"You already have that: {item_name(self.id, held[self.id])}.")
        if self.item and len(held) >= MOST_ITEMS:
            raise Refused(f"You can carry at most {MOST_ITEMS} things. /set drop one first.")
        step.say("change", f"{RULING}:")
        if self.item:
            give(step, self.id, self.item)
        else:
            take(step, self.id)


@record("set_variable", "name value relative")
class SetVariable(Command):
    """Of a variable that the scenario does not show, only the player's own words are repeated."""

    dice = "SetVariable"

    name: str
    value: Value
    relative: bool = False

    def typed(self) -> str:
        value = f'"{self.value}"' if isinstance(self.value, str) else shown_value(self.value)
        return f"/vars {self.name} {self.value:+}" if self.relative else f"/vars {self.name} = {value}"

    def decide(self, step: Step) -> None:
        was, value, kind = step.state.vars[self.name], self.value, step.scenario.variables[self.name]
        if kind != "either" and (kind == "text") != isinstance(value, str):
            raise Refused(f'"{self.name}" holds {"text" if kind == "text" else "a number, or yes or no"}.')
        if self.relative:
            if kind != "number":
                raise Refused(f'Nothing can be added to "{self.name}". Give it a value.')
            value = within(int(was) + int(value), VARIABLE_SPAN)
        step.emit(VariableSet(self.name, value))
        if label := step.scenario.file.show.get(self.name):
            step.say("change", f"{RULING}: {step.name(label)} {shown_value(was)} → {shown_value(value)}")
        else:
            told = signed(int(self.value)) if self.relative else f"is {shown_value(value)}"
            step.say("change", f"{RULING}: {self.name} {told}")
