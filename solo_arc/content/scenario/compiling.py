"""Making a format 2 file ready for play: its braces and amounts are read, and its shorthands written out."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from solo_arc.content.conditions import BadCondition, Expressions, Formula, Value
from solo_arc.content.language.functions import VISITS, visit_counter
from solo_arc.content.language.telling import Sources, Telling, as_name
from solo_arc.content.language.templates import BadBraces, Template, parse_text, sources
from solo_arc.content.scenario import answers, file_index, shorthands
from solo_arc.content.scenario.outcome_schema import Part
from solo_arc.content.scenario.rewriting import reworded, rewritten
from solo_arc.content.scenario.schema import Outcome, ScenarioFile
from solo_arc.file_model import Where
from solo_arc.rules.schema import Character
from solo_arc.rules.sheet import Sheet

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting


class Authored(NamedTuple):
    """A file in the shape that its author gave it, which is where its faults are looked for.

    `texts` has every text whose words depend on the game, and `unread` those whose braces do not pair, each
    with a message and the words at fault.
    """

    file: ScenarioFile
    texts: tuple[tuple[Where, Template], ...] = ()
    unread: tuple[tuple[Where, str, str], ...] = ()

    def in_braces(self) -> Iterator[tuple[Where, str]]:
        """Every expression that stands in a text."""
        return ((where, source) for where, text in self.texts for source in sources(text.pieces))


class _Unplayed:
    """The story before play begins."""

    out = frozenset[str]()

    def __init__(self, values: dict[str, Value], hero: Character | None) -> None:
        self.vars = values
        self.hero = Sheet(
            hero.name if hero else "the hero", {}, 0, 0, pronoun=hero.pronoun if hero else "they"
        )

    def carries(self, item: str) -> bool:
        return False

    def along(self, person: str) -> bool:
        return False

    def knows(self, clue: str) -> bool:
        return False

    def has_left(self, scene: str) -> bool:
        return False


def named_conditions(file: ScenarioFile) -> dict[str, str]:
    return {name: source or "" for name, source in file.conditions.items()}


def compiled(
    file: ScenarioFile, setting: "Setting | None", hero: Character | None
) -> tuple[ScenarioFile, Authored]:
    """The file as it is played, and as it was written. In format 1 they are the same."""
    if file.format < 2:
        return file, Authored(file)
    expressions = Expressions(file_index.kinds(file), named_conditions(file), file.format)
    if any("{" in value or "}" in value for value in file.vars.values() if isinstance(value, str)):
        file = file.model_copy(
            update={"vars": {name: _undoubled(value) for name, value in file.vars.items()}}
        )
    reader = _Reader(file, Telling(Sources(expressions, file.cast, setting), _Unplayed(file.vars, hero), {}))
    written = Authored(rewritten(file, reader.read), tuple(reader.texts), tuple(reader.unread))
    played = answers.with_answers(shorthands.written_out(written.file), expressions)
    if counters := dict.fromkeys(_visit_counters(written, expressions), 0):
        played = played.model_copy(update={"vars": played.vars | counters})
    return played, written


def _undoubled(value: Value) -> Value:
    return value.replace("{{", "{").replace("}}", "}") if isinstance(value, str) else value


class _Reader:
    def __init__(self, file: ScenarioFile, unplayed: Telling) -> None:
        self.file, self.unplayed = file, unplayed
        self.texts: list[tuple[Where, Template]] = []
        self.unread: list[tuple[Where, str, str]] = []

    def read(self, value: Any, where: Where) -> Any:
        if type(value) is Part and not (value.otherwise or "{" in value.text or "}" in value.text):
            return value  # Most of a file is such parts.
        value = reworded(value, self.text, where)
        if not (isinstance(value, Outcome) and (value.set or value.add)):
            return value
        assigned = {
            name: self.assigned(name, each, (*where, "set", name)) for name, each in value.set.items()
        }
        added = {name: Formula(each) if isinstance(each, str) else each for name, each in value.add.items()}
        return value.model_copy(update={"set": assigned, "add": added})

    def assigned(self, name: str, value: Value, where: Where) -> Value:
        if not isinstance(value, str):
            return value
        return (
            Formula(value) if file_index.sets_a_formula(self.file, name, value) else self.text(value, where)
        )

    def text(self, text: str, where: Where) -> str:
        if "{" not in text and "}" not in text:
            return text
        try:
            pieces = parse_text(text)
        except BadBraces as why:
            self.unread.append((where, str(why), why.words))
            return text
        if all(isinstance(piece, str) for piece in pieces):
            return self.unplayed.joined(pieces)
        key = "/".join(map(str, where))
        words = self.unplayed.words(Template.of("", pieces, key))
        if where[-1] == "name" or "also" in where[-2:]:
            words = as_name(words)
        made = Template.of(words, pieces, key)
        self.texts.append((where, made))
        return made


def _visit_counters(written: Authored, expressions: Expressions) -> Iterator[str]:
    """Visits are counted only to the scenes that something asks about."""
    file = written.file
    yield from (visit_counter(each.scene) for pool in file.pools.values() for each in pool.scenes)
    found = [(source, False) for _, source in file_index.expressions(file)]
    found += ((source, False) for source in expressions.named.values())
    found += ((source, True) for _, source in written.in_braces())
    for source, in_text in found:
        if "visits" in source.lower():
            with suppress(BadCondition):
                reads = expressions.compiled(source, in_text).reads
                yield from (name for what, name in reads if what == "variable" and name.startswith(VISITS))
