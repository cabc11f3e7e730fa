"""Working out what a `set` or an `add` gives: a plain value, an expression, dice, or text with braces."""

from solo_arc.content.conditions import LARGEST, Formula, Value
from solo_arc.content.language.effect_dice import roll_dice
from solo_arc.content.language.functions import Evaluation
from solo_arc.content.language.telling import LONGEST_VALUE, SEED, Telling
from solo_arc.content.language.templates import Template
from solo_arc.engine.step import Step
from solo_arc.text import label_of


def worked_out(step: Step, name: str, written: Value) -> tuple[Value, str]:
    """The value for the variable `name`, and any dice that were rolled for it, in words."""
    if not isinstance(written, Formula | Template):
        return written, ""
    if isinstance(written, Template):
        telling = Telling(step.scenario.sources, step.state, {SEED: step.dice.wording_seed()})
        return telling.words(written)[:LONGEST_VALUE], ""
    amount, file = step.scenario.condition(written), step.scenario.file
    rolls = [
        roll_dice(term, step.dice, step.name(file.show.get(name) or label_of(name))) for term in amount.dice
    ]
    value = amount.test(Evaluation(step.state, [total for total, _ in rolls]) if rolls else step.state)
    faces = " ".join(str(face) for _, faces in rolls for face in faces)
    rolled = f" ({written}: rolled {faces})" if rolls else ""
    return bool(value) if isinstance(file.vars[name], bool) else max(
        -LARGEST, min(LARGEST, int(value))
    ), rolled
