"""Questions that the player puts to the dice: the oracle, inspiration, bare rolls and tables."""

from typing import TYPE_CHECKING, ClassVar

from solo_arc.content import oracle
from solo_arc.content.tables.random_table import RandomTable, roll_on
from solo_arc.dice.labels import cautions
from solo_arc.dice.notation import parse
from solo_arc.dice.throwing import throw
from solo_arc.engine.command import Command
from solo_arc.engine.events import Drew
from solo_arc.engine.step import Step
from solo_arc.engine.world_changes import MOST_OWN, sampler_of, setting_of, story_of
from solo_arc.records import record
from solo_arc.rules.events import Rolled
from solo_arc.text import capitalised, label_of

if TYPE_CHECKING:
    from solo_arc.content.settings.drawing import Sampler


def _give(step: Step, sampler: "Sampler", text: str) -> None:
    step.say("oracle", text)
    step.emit(Drew(tuple(sampler.drawn)))


def _asked(question: str) -> str:
    return question and f"{capitalised(question.rstrip('?. '))}? "


@record("ask", "question likelihood")
class Ask(Command):
    dice = "Ask"
    when_over = True
    question: str
    likelihood: str = oracle.EVEN

    def typed(self) -> str:
        return f"/ask {self.likelihood} {self.question}".strip()

    def decide(self, step: Step) -> None:
        answer = oracle.ask(step.dice, self.likelihood)
        step.emit(Rolled(self.actor, "Oracle", answer.faces, answer.working))
        step.say("oracle", f"{_asked(self.question)}{answer.text}.")
        if answer.twist:
            from solo_arc.content.settings.ideas import twist

            sampler = sampler_of(step)
            _give(step, sampler, f"Doubles bring a twist: {twist(sampler)}")


@record("inspire", "kind question")
class Inspire(Command):
    """`kind` is empty for three words to read as one likes, as the answer to any `question`."""

    dice = "Inspire"
    when_over = True
    KINDS: ClassVar[tuple[str, ...]] = ("place", "twist", "complication", "reward", "name", "hook")
    kind: str = ""
    question: str = ""

    def typed(self) -> str:
        return f"/inspire {self.kind or self.question}".strip()

    def decide(self, step: Step) -> None:
        from solo_arc.content.settings import ideas

        sampler = sampler_of(step)
        draw = {
            "": lambda: ideas.inspiration(sampler),
            "place": lambda: ideas.place(sampler).text,
            "twist": lambda: ideas.twist(sampler),
            "complication": lambda: ideas.complication(sampler),
            "reward": lambda: ideas.reward(sampler).text,
            "name": lambda: capitalised(sampler.new_name()),
            "hook": lambda: ideas.hook(sampler).text,
        }
        _give(step, sampler, _asked(self.question) + draw[self.kind]())


@record("roll_dice", "expression reason")
class RollDice(Command):
    dice = "RollDice"
    when_over = True
    expression: str
    reason: str = ""

    def typed(self) -> str:
        return f"/roll {self.expression}{' for ' * bool(self.reason)}{self.reason}"

    def decide(self, step: Step) -> None:
        parsed = parse(self.expression)
        thrown = throw(parsed, step.dice, self.expression)
        label = f"{capitalised(self.reason)}, {self.expression}" if self.reason else self.expression
        shown = f"{thrown.shown} = {thrown.total}"
        step.emit(Rolled(self.actor, label, thrown.faces, shown, thrown.verdict, success=thrown.success))
        for note in cautions(self.expression, parsed, self.reason):
            step.say("tip", note)


@record("roll_table", "name digest tables")
class RollTable(Command):
    """Roll on one of the setting's tables, or with a `digest` on one of the player's own.

    That one comes first in `tables`, before those that it refers to. A save keeps them once for each digest.
    """

    dice = "RollTable"
    when_over = True
    name: str
    digest: str = ""
    tables: tuple[RandomTable, ...] = ()

    def typed(self) -> str:
        return f"/table {self.name}"

    def decide(self, step: Step) -> None:
        if not self.digest:
            from solo_arc.content.settings.ideas import roll_table

            result = roll_table(setting_of(step), self.name, step.dice, story_of(step))
            step.say("oracle", f"{label_of(self.name)}: {result}")
            return
        if step.state.tables.get(self.name) != self.digest:
            step.change(tables=dict([*step.state.tables.items(), (self.name, self.digest)][-MOST_OWN:]))
        rolled = roll_on(self.tables[0], self.tables, step.dice)
        step.emit(Rolled(self.actor, rolled.table, rolled.faces, f"{rolled.dice} {rolled.total}"))
        step.say("oracle", rolled.text)
        for note in rolled.notes:
            step.say("change", note)
