"""What can be wrong in a scenario's expressions, texts with braces, branches, pools and shared choices."""

from collections.abc import Collection, Iterator, Mapping
from typing import get_args

from solo_arc.content.conditions import BadCondition, Condition, Fact, Formula
from solo_arc.content.language.functions import VISITS
from solo_arc.content.language.templates import Order, Template, Variation, sources, within
from solo_arc.content.scenario import file_index
from solo_arc.content.scenario.footprint import deciding_reads
from solo_arc.content.scenario.outcome_schema import Chance, Outcome, Trigger
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.file_model import Where
from solo_arc.text import find_name, nearest, shorten, unknown

ALL_TERMS = 400_000
"""In all of a scenario's different expressions, with their named conditions written out."""
RESERVED = {"sp", "and", "or", "not", "true", "false"}
_ORDERS = get_args(Order)

Slip = tuple[Where, str, str] | tuple[Where, str, str, str]
"""A place, a message and a Fault's kind; and, within a text, the words that are at fault."""
Known = Mapping[str, Collection[str]]


def language_faults(scenario: Scenario, known: Known, already_faulty: bool) -> Iterator[Slip]:
    """`known` has the names of each kind that the scenario defines."""
    written, file = scenario.authored, scenario.authored.file
    yield from ((where, why, "syntax", near) for where, why, near in written.unread)
    found = list(_Expressions(scenario, known).faults())
    yield from found
    for where, outcome in file_index.outcomes(file):
        if outcome.otherwise or outcome.cases:
            yield from _misplaced_else(where, outcome)
    for name in file.conditions:
        if name in file.vars or name in RESERVED:
            yield ("conditions", name), f'"{name}" is taken. Give this condition another name.', "invalid"
    for name, pool in file.pools.items():
        if name in file.scenes:
            yield ("pools", name), f'"{name}" is a scene too. Give this pool another id.', "invalid"
        for index, entry in enumerate(pool.scenes):
            yield from _scene(("pools", name, "scenes", index, "scene"), entry.scene, known)
        yield from _scene(("pools", name, "else"), pool.otherwise, known)
    for name, choice in file.choices.items():
        for key, scenes in (("in", choice.among), ("not_in", choice.not_in)):
            for index, scene in enumerate(scenes):
                yield from _scene(("choices", name, key, index), scene, known)
    if file.format > 1 and not (found or already_faulty):
        yield from _in_play(scenario)


def _scene(where: Where, name: str | None, known: Known) -> Iterator[Slip]:
    if name is not None and name not in known["scene"]:
        yield where, unknown("scene", name, known["scene"]), "scene"


def _misplaced_else(where: Where, outcome: Outcome) -> Iterator[Slip]:
    if outcome.otherwise:
        alone = where[-2:-1] == ("cases",) and outcome.model_fields_set <= {"otherwise", "set", "add"}
        if isinstance(outcome, Chance | Trigger):
            what = "A trigger" if isinstance(outcome, Trigger) else 'One of a "random"'
            yield (*where, "else"), f'{what} has no "else". Put "cases" inside it.', "invalid"
        elif outcome.when is None and (outcome.acts or not alone):
            yield (*where, "else"), '"else" needs an "if" beside it.', "invalid"
    for index, case in enumerate(outcome.cases[:-1]):
        if case.otherwise:
            yield (
                (*where, "cases", index, "else"),
                'Only the last of the "cases" can have an "else".',
                "invalid",
            )


class _Expressions:
    def __init__(self, scenario: Scenario, known: Known) -> None:
        self.scenario, self.file = scenario, scenario.authored.file
        tables = scenario.setting.tables if scenario.setting else ()
        self.known: Known = {
            **known,
            "variable": {**dict.fromkeys(self.file.vars), **dict.fromkeys(self.file.conditions)},
            "stat": scenario.rules.sheet_rules.creation.stats,
            "person": self.file.cast,
            "table": tables,
        }
        self.seen: dict[tuple[type, str, bool], Condition | BadCondition] = {}
        self.terms = 0
        self.reported: set[str] = set()

    def faults(self) -> Iterator[Slip]:
        """A fault in a named condition is reported where that is defined, and not at each use."""
        named = self.scenario.expressions.named
        defined = [(("conditions", name), source, False) for name, source in named.items()]
        used = [(where, source, False) for where, source in file_index.expressions(self.file)]
        used += ((where, source, True) for where, source in self.scenario.authored.in_braces())
        for where, source, in_text in (*defined, *used):
            found = self.compiled(source, in_text)
            if self.terms > ALL_TERMS:
                yield where, f"A scenario's expressions have at most {ALL_TERMS:,} terms in all.", "syntax"
                return
            if self.reported.isdisjoint(found.names):
                slips = list(self.slips(where, source, found))
                yield from ((*slip[:3], source if in_text else "") for slip in slips)
                self.reported.update([str(where[1])] if slips and where[0] == "conditions" else ())

    def compiled(self, source: str, in_text: bool) -> Condition | BadCondition:
        if (key := (type(source), source, in_text)) not in self.seen:
            try:
                self.seen[key] = self.scenario.expressions.compiled(source, in_text)
            except BadCondition as bad:
                self.seen[key] = bad
            self.terms += self.seen[key].terms
        return self.seen[key]

    def slips(self, where: Where, source: str, found: Condition | BadCondition) -> Iterator[Slip]:
        if isinstance(found, BadCondition) and not found.reads:
            yield (
                where,
                str(found) + " Write it with no braces." * ("{" in source and self.file.format > 1),
                "invalid",
            )
        elif isinstance(source, Formula) and isinstance(found, Condition) and found.kind != "number":
            yield where, f'"{shorten(source, 60)}" may be text, and "{where[-1]}" is a number.', "invalid"
        for fact in found.reads:
            yield from self.stranger(where, fact)

    def stranger(self, where: Where, fact: Fact) -> Iterator[Slip]:
        what, name = fact
        if what == "variable" and name.startswith(VISITS):
            what, name = "scene", name.removeprefix(VISITS)
        if what in ("skill", "life") or name in (known := self.known.get(what, ())):
            return
        if what == "table" and not self.scenario.setting:
            yield where, 'Tables come from a setting, and this scenario has no "setting".', "setting"
        elif what == "variable" and not nearest(name, known) and (order := nearest(name, _ORDERS, 0.75)):
            yield where, f'Unknown variable "{name}". In a text, did you mean "{{{order}: …}}"?', what
        elif what != "table" or not find_name(name, known):
            yield where, unknown(what, name, known), "character" if what in ("person", "companion") else what


def _in_play(scenario: Scenario) -> Iterator[Slip]:
    """A pool's conditions are joined into one, and what decides anything must not rest on mere wording."""
    try:
        deciding = deciding_reads(scenario) if scenario.file.pools or scenario.authored.texts else set()
    except BadCondition:
        yield ("pools",), "The conditions of a pool are too long, taken together.", "syntax"
        return
    choices = (choice for scene in scenario.file.scenes.values() for choice in scene.choices.values())
    asked = {("variable", choice.ask.into) for choice in choices if choice.ask}
    for where, text in scenario.authored.texts:
        decides = where[-2:-1] == ("set",) and ("variable", where[-1]) in deciding
        if decides and _unforeseeable(scenario, text, asked):
            why = f'"{where[-1]}" decides what happens, so its odds must be known: set it with "random"'
            yield where, f"{why}, and not from a table, an answer or words that vary.", "invalid"


def _unforeseeable(scenario: Scenario, text: Template, asked: set[tuple[str, str]]) -> bool:
    reads = {
        fact for each in sources(text.pieces) for fact in scenario.expressions.compiled(each, True).reads
    }
    varies = any(isinstance(piece, Variation) for piece in within(text.pieces))
    return varies or any(fact[0] == "table" or fact in asked for fact in reads)
