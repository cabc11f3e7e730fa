"""Turning an expression's tree into a function of the story, while noting all that it looks at."""

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise, permutations
from typing import Any, Literal

from solo_arc.content.language import effect_dice, syntax
from solo_arc.content.language.functions import (
    EXTREMES,
    LARGEST,
    QUESTIONS,
    SINCE_FORMAT_2,
    Kind,
    visit_counter,
)
from solo_arc.content.language.functions import shown_value as shown
from solo_arc.content.language.wording import PRONOUNS, TEXT_FUNCTIONS
from solo_arc.dice.notation import DiceTerm
from solo_arc.errors import Refused
from solo_arc.file_model import as_word
from solo_arc.text import capitalised, unknown

DEEPEST = 50
MOST_TERMS = 2000
"""In one expression, with its named conditions written out."""
LIFE = ("sp", "hp", "health")

Use = Literal["format 1", "condition", "amount", "text"]
"""Where an expression stands: in a format 1 file; in an `if`; in a `set` or an `add`; between braces."""
Reader = Callable[[Any], Any]
Fact = tuple[str, str]
"""Something that an expression looks at, as (what, name): ("variable", "coins"), ("item", "rope")."""
NO_FACT = ("varies", "")
"""Stands among the facts for dice and wording, which are not constants either."""

_SUMS: dict[type, Callable[[Any, Any], Any]] = {ast.Add: operator.add, ast.Sub: operator.sub}
_DIVISIONS: dict[type, Callable[[Any, Any], Any]] = {ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def allowed(use: Use) -> str:
    signs = "+, -" if use == "format 1" else "+, -, *, //, %"
    return f'variables, numbers, "text", comparisons, {signs}, and, or, not and brackets'


class Compiler:
    """Compiles one expression, and raises Refused with what is wrong in it. Its fields are a Condition's."""

    def __init__(
        self, source: str, variables: Mapping[str, Kind], named: Mapping[str, str], use: Use
    ) -> None:
        self.source, self.variables, self.named, self.use = source, variables, named, use
        self.words: dict[str, str] = {}
        self.reads: list[Fact] = []
        self.ties: list[frozenset[Fact]] = []
        self.two_edged: set[Fact] = set()
        self.magnitude = self.terms = 0
        self.compared: dict[str, list[float]] = {}
        self.computed: set[str] = set()
        self.linear = True
        self.dice: list[DiceTerm] = []
        self.names: list[str] = []
        self.texts: list[str] = []
        self._inside: list[str] = []

    def __contains__(self, name: object) -> bool:
        return name in self.variables or name in self.named

    def parse(self, source: str) -> ast.expr:
        return syntax.parse(source, self.words, self, dice=self.use != "format 1")

    def whole(self, tree: ast.expr) -> tuple[Reader, Kind]:
        reader, kind = self.compile(tree, 0)
        if self.use == "amount" and not isinstance(tree, ast.Compare):
            self.computed |= _counters(self.reads)
            self.two_edged.update(self.reads)
        if math.prod(map(effect_dice.ways_to_fall, self.dice)) > effect_dice.MOST_WAYS:
            raise Refused(f"its dice can fall in more than {effect_dice.MOST_WAYS:,} ways.")
        return reader, kind

    def compile(self, node: ast.expr, depth: int) -> tuple[Reader, Kind]:
        self.terms += 1
        if depth > DEEPEST:
            raise Refused(f"it is nested more than {DEEPEST} deep.")
        if self.terms > MOST_TERMS:
            raise Refused(f"with its named conditions written out, it has more than {MOST_TERMS:,} terms.")
        match node:
            case ast.Constant(value=int() | float() as number):
                if number > LARGEST:
                    raise Refused("a number has at most 18 digits.")
                if isinstance(number, float) and self.use in ("amount", "text"):
                    raise Refused("use whole numbers.")
                self.magnitude += math.ceil(number)
                return (lambda story: number), "number"
            case ast.Name(id=stand_in) if stand_in in self.words:
                return self.name(self.words[stand_in], depth)
            case ast.Call(func=ast.Name(id=function), args=arguments, keywords=[]) if function in self.words:
                return self.call(self.words[function], arguments, depth)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                negated, *_ = self.operand(operand, depth)
                return (lambda story: not negated(story)), "number"
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                between = ast.Sub() if isinstance(sign, ast.USub) else ast.Add()
                return self.row([ast.Constant(0), operand], [between], depth), "number"
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
                return self.row([left, right], [sign], depth), "number"
            case ast.BinOp(op=ast.Mult() | ast.FloorDiv() | ast.Mod()) if self.use != "format 1":
                return self.product(node, depth), "number"
            case ast.BinOp(op=ast.Div()) if self.use != "format 1":
                raise Refused("divide with //, which rounds down.")
            case ast.BoolOp(op=word, values=values):
                parts, kinds = zip(*(self.compile(each, depth + 1) for each in values), strict=True)
                join = partial(_short_circuit, parts, isinstance(word, ast.Or))
                return join, kinds[0] if len(set(kinds)) == 1 else "either"
            case ast.Compare(left=left, ops=signs) if all(type(sign) in _COMPARISONS for sign in signs):
                return self.row([left, *node.comparators], signs, depth), "number"
        raise Refused(f"use only {allowed(self.use)}.")

    def operand(self, node: ast.expr, depth: int) -> tuple[Reader, Kind, frozenset[Fact]]:
        before = len(self.reads)
        reader, kind = self.compile(node, depth + 1)
        self.two_edged.update(self.reads[before:])
        return reader, kind, frozenset(self.reads[before:])

    def row(self, nodes: list[ast.expr], signs: Sequence[ast.AST], depth: int) -> Reader:
        """Two operands with a sign between them, or a chain such as `0 < coins < 3`."""
        readers, kinds, reads = zip(*(self.operand(node, depth) for node in nodes), strict=True)
        self.ties += (one | other for one, other in pairwise(reads) if len(one | other) > 1)
        for left, sign in enumerate(signs):
            for one, other in permutations((left, left + 1)):
                if kinds[one] != "number" and not isinstance(sign, ast.Eq | ast.NotEq):
                    raise Refused("text can only be compared with == or !=.")
                if isinstance(sign, ast.cmpop) and kinds[other] == "number" and not reads[other]:
                    for name in _counters(reads[one]):
                        self.compared[name].append(readers[other](None))
                elif not isinstance(nodes[one], ast.Compare):
                    self.computed |= _counters(reads[one])
        combiners = [(_SUMS | _COMPARISONS)[type(sign)] for sign in signs]
        if len(combiners) > 1:
            return partial(_chained, readers, combiners)
        (combine,), (first, second) = combiners, readers
        return lambda story: combine(first(story), second(story))

    def numbers(
        self, nodes: list[ast.expr], depth: int
    ) -> tuple[Sequence[Reader], Sequence[frozenset[Fact]]]:
        """Operands that are computed with, and the facts that each reads."""
        readers, kinds, reads = zip(*(self.operand(node, depth) for node in nodes), strict=True)
        if set(kinds) != {"number"}:
            raise Refused("text can only be compared with == or !=.")
        together = frozenset[Fact]().union(*reads)
        self.ties += [together] * (len(together) > 1)
        self.computed |= _counters(together)
        return readers, reads

    def product(self, node: ast.BinOp, depth: int) -> Reader:
        """A product stops at the largest value. Dividing by what turns out to be zero gives 0."""
        (first, second), (_, varies) = self.numbers([node.left, node.right], depth)
        self.linear = False
        if isinstance(node.op, ast.Mult):
            return lambda story: max(-LARGEST, min(LARGEST, first(story) * second(story)))
        if not varies and not second(None):
            raise Refused("it divides by zero.")
        divide = _DIVISIONS[type(node.op)]
        return lambda story: divide(first(story), divisor) if (divisor := second(story)) else 0

    def name(self, word: str, depth: int) -> tuple[Reader, Kind]:
        if syntax.is_quoted(word):
            self.texts.append(word[1:-1])
            return (lambda story: word[1:-1]), "text"
        if word not in self.variables:
            if word in self.named:
                return self.written_out(word, depth)
            if word.lower() in ("true", "false"):
                truth = word.lower() == "true"
                return (lambda story: truth), "number"
            if word.lower() in LIFE:
                self.reads.append(("life", "sp"))
                return (lambda story: story.hero.life), "number"
            if self.use != "format 1" and syntax.is_dice(word):
                return self.thrown(word), "number"
            if self.use == "text" and word.lower() in ("hero", *PRONOUNS["they"]):
                return self.worded(word, [], depth), "text"
        self.reads.append(("variable", word))
        self.compared.setdefault(word, [])
        return (lambda story: story.vars[word]), self.variables.get(word, "number")

    def written_out(self, name: str, depth: int) -> tuple[Reader, Kind]:
        """A named condition is compiled afresh wherever it is used."""
        self.names.append(name)
        if name in self._inside:
            raise Refused(f'"{name}" is defined by way of itself.')
        self._inside.append(name)
        try:
            return self.compile(self.parse(self.named[name]), depth + 1)
        except syntax.UNREADABLE:
            raise Refused(f'"{name}" cannot be read.') from None
        finally:
            self._inside.pop()

    def thrown(self, word: str) -> Reader:
        if self.use != "amount" or self._inside:
            raise Refused('dice are rolled only by "set" and "add". Roll into a variable, and read that.')
        place = len(self.dice)
        self.dice.append(term := effect_dice.read_dice(word))
        self.magnitude += term.count * term.sides
        self.reads.append(NO_FACT)
        return lambda story: story.thrown[place]

    def quoted(self, node: ast.expr) -> str | None:
        word = self.words.get(node.id, "") if isinstance(node, ast.Name) else ""
        return word[1:-1].strip() if syntax.is_quoted(word) else None

    def call(self, function: str, arguments: list[ast.expr], depth: int) -> tuple[Reader, Kind]:
        key, known = (
            function.lower(),
            [*QUESTIONS, *EXTREMES, *(TEXT_FUNCTIONS if self.use == "text" else ())],
        )
        if self.use == "format 1" and key in SINCE_FORMAT_2:
            raise Refused(f'{function} needs "format: 2".')
        if key not in known:
            raise Refused(
                f"{function} is only for text."
                if key in TEXT_FUNCTIONS
                else unknown("function", function, known)
            )
        if key in TEXT_FUNCTIONS:
            return self.worded(function, arguments, depth), "text"
        if key in EXTREMES:
            if len(arguments) < 2:
                raise Refused(f"{function} takes two numbers or more, as in {function}(0, coins).")
            extreme, (readers, _) = EXTREMES[key], self.numbers(arguments, depth)
            return (lambda story: extreme([read(story) for read in readers])), "number"
        what, read = QUESTIONS[key]
        if len(arguments) != 1 or (written := self.quoted(arguments[0])) is None:
            example = "scene" if key == "visits" else what
            raise Refused(f'{function} takes one name in quotes, as in {function}("{example}").')
        name = as_word(written) if what == "stat" else written
        if key == "visits":
            self.compared.setdefault(name := visit_counter(name), [])
        self.reads.append((what, name))
        return (lambda story: read(story, name)), "number"

    def worded(self, function: str, arguments: list[ast.expr], depth: int) -> Reader:
        """One of the functions for text. Written with a capital, it gives one."""
        gives, takes, needs, example = TEXT_FUNCTIONS[function.lower()]
        misused = Refused(f"write {function} as in {function}({example}).")
        if not needs <= len(arguments) <= len(takes):
            raise misused
        self.reads.append(NO_FACT)
        given: list[tuple[Reader, Callable[[Any], Any]]] = []
        for node, wanted in zip(arguments, takes, strict=False):
            (read, kind), name = self.compile(node, depth + 1), self.quoted(node)
            if (wanted == "number" and kind != "number") or (wanted in ("table", "person") and name is None):
                raise misused
            if name is not None and (
                wanted in ("table", "person") or (wanted == "pronoun" and name not in PRONOUNS)
            ):
                self.reads.append(("table" if wanted == "table" else "person", name))
            given.append((read, int if wanted == "number" else shown))
        case = capitalised if function[0].isupper() else str
        return lambda story: case(gives(story, *[as_wanted(read(story)) for read, as_wanted in given]))


def _counters(facts: Sequence[Fact] | frozenset[Fact]) -> set[str]:
    return {name for what, name in facts if what == "variable"}


def _short_circuit(parts: tuple[Reader, ...], by: bool, story: Any) -> Any:
    """`or` gives the first value that is true, `and` the first that is false, or else the last."""
    for part in parts:
        if bool(value := part(story)) is by:
            break
    return value


def _chained(readers: Sequence[Reader], comparisons: Sequence[Callable[[Any, Any], Any]], story: Any) -> bool:
    values = [read(story) for read in readers]
    return all(map(operator.call, comparisons, values, values[1:]))
