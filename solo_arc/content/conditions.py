"""The compiler of conditions. They read like Python, but only listed syntax is allowed, and never run."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise, permutations
from typing import Any, Literal, Protocol

from solo_arc.errors import SoloArcError
from solo_arc.rules.sheet import Sheet
from solo_arc.text import IN_A_WORD, shorten, unknown

LONGEST = 1000
DEEPEST = 50
LARGEST = 10**18
"""No variable passes this, either side of 0."""
LIFE = ("sp", "hp", "health")

Value = bool | int | str
Kind = Literal["number", "text", "either"]
"""What an expression can hold. True and false count as the numbers 1 and 0."""


class StoryFacts(Protocol):
    """All that a condition can see."""

    vars: dict[str, Value]
    visited: frozenset[str]
    out: frozenset[str]

    @property
    def hero(self) -> Sheet: ...

    def knows(self, clue: str) -> bool: ...


Reader = Callable[[StoryFacts], Any]
Fact = tuple[str, str]
"""Something that a condition looks at, as (what, name): ("variable", "coins"), ("item", "rope")."""


@dataclass(frozen=True, slots=True)
class Condition:
    """A compiled condition: its `test`, and the facts that it `reads`.

    `ties` has each group of those that it adds together or holds against each other. `magnitude` is the sum
    of its numbers, without their signs. `thresholds` has each variable that it only compares with written
    numbers or tests for truth, with those numbers. `two_edged` has the facts that might make it false by
    coming true: those that it negates, compares or computes with.
    """

    test: Reader
    reads: tuple[Fact, ...] = ()
    ties: tuple[frozenset[Fact], ...] = ()
    magnitude: int = 0
    thresholds: Mapping[str, list[float]] = field(default_factory=dict)
    two_edged: frozenset[Fact] = frozenset()


class BadCondition(SoloArcError):
    """A condition that does not compile. `words` has everything in it that could be a name.

    If all that is wrong with it is unknown variables, `reads` has everything that it looks at.
    """

    def __init__(self, message: str, source: str, reads: tuple[Fact, ...] = ()) -> None:
        super().__init__(message)
        self.words = {*re.findall(r"\w+", source), *re.findall(r"[\w-]+", source)}
        self.reads = reads


def _skill(story: StoryFacts, name: str) -> int:
    skill = story.hero.skill(name)
    return skill.value if skill else 0


def _size(story: StoryFacts, name: str) -> int:
    return story.hero.reserves.get(name) or len(story.hero.trackers.get(name, ()))


_FUNCTIONS: dict[str, tuple[str, Callable[[StoryFacts, str], int]]] = {
    "has": ("item", lambda story, name: name in story.hero.items),
    "skill": ("skill", _skill),
    "visited": ("scene", lambda story, name: name in story.visited),
    "out": ("character", lambda story, name: name in story.out),
    "knows": ("clue", lambda story, name: story.knows(name)),
    "size": ("pool", _size),
    "total": ("tracker", lambda story, name: sum(story.hero.trackers.get(name, ()))),
    "full": ("tracker", lambda story, name: story.hero.trackers.get(name, ()).count(6)),
}
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_TOKEN = re.compile(rf""""[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[^\W\d][{IN_A_WORD}]*(?:-[{IN_A_WORD}]+)*|#""")
_ALLOWED = 'variables, numbers, "text", comparisons, +, -, and, or, not and brackets'


def compile_condition(source: str, variables: Mapping[str, Kind]) -> Condition:
    if len(source) > LONGEST:
        raise BadCondition(f"A condition has at most {LONGEST:,} characters.", source)
    compiler = _Compiler(source, variables)
    try:
        tree = ast.parse(" ".join(_TOKEN.sub(compiler.mask, source).split()), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "Compare with ==, not =." if re.search(r"(?<![=!<>])=(?!=)", source) else f"Use {_ALLOWED}."
        raise BadCondition(f'Cannot read the condition "{shorten(source, 60)}". {hint}', source) from None
    test, _ = compiler.compile(tree.body, 0)
    reads = tuple(dict.fromkeys(compiler.reads))
    if strays := [name for what, name in reads if what == "variable" and name not in variables]:
        raise BadCondition(unknown("variable", strays[0], ()), source, reads)
    thresholds = {name: each for name, each in compiler.compared.items() if name not in compiler.computed}
    return Condition(
        test, reads, tuple(compiler.ties), compiler.magnitude, thresholds, frozenset(compiler.two_edged)
    )


class _Compiler:
    def __init__(self, source: str, variables: Mapping[str, Kind]) -> None:
        self.source = source
        self.variables = variables
        self.words: dict[str, str] = {}
        self.reads: list[Fact] = []
        self.ties: list[frozenset[Fact]] = []
        self.two_edged: set[Fact] = set()
        self.magnitude = 0
        self.compared: dict[str, list[float]] = {}
        self.computed: set[str] = set()

    def mask(self, token: re.Match[str]) -> str:
        """Names and text are parsed as stand-ins, so that `pass` is a variable and a backslash is a sign."""
        word = token[0]
        if word == "#":
            raise ValueError
        if "-" in word and not _is_text(word) and word not in self.variables:
            return "-".join(_TOKEN.sub(self.mask, part) for part in word.split("-"))
        if word.lower() in ("and", "or", "not") and word not in self.variables:
            return f" {word.lower()} "
        self.words[stand_in := f"_{len(self.words)}"] = word
        return f" {stand_in} "

    def refuse(self, why: str) -> BadCondition:
        return BadCondition(f'In the condition "{shorten(self.source, 60)}": {why}', self.source)

    def compile(self, node: ast.expr, depth: int) -> tuple[Reader, Kind]:
        if depth > DEEPEST:
            raise self.refuse(f"it is nested more than {DEEPEST} deep.")
        match node:
            case ast.Constant(value=int() | float() as number):
                if number > LARGEST:
                    raise self.refuse("a number has at most 18 digits.")
                self.magnitude += math.ceil(number)
                return (lambda story: number), "number"
            case ast.Name(id=stand_in) if stand_in in self.words:
                return self.name(self.words[stand_in])
            case ast.Call(func=ast.Name(id=function), args=arguments, keywords=[]) if function in self.words:
                return self.call(self.words[function], arguments), "number"
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                negated, *_ = self.operand(operand, depth)
                return (lambda story: not negated(story)), "number"
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                between = ast.Sub() if isinstance(sign, ast.USub) else ast.Add()
                return self.row([ast.Constant(0), operand], [between], depth), "number"
            case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as sign, right=right):
                return self.row([left, right], [sign], depth), "number"
            case ast.BoolOp(op=word, values=values):
                parts, kinds = zip(*(self.compile(each, depth + 1) for each in values), strict=True)
                join = partial(_short_circuit, parts, isinstance(word, ast.Or))
                return join, kinds[0] if len(set(kinds)) == 1 else "either"
            case ast.Compare(left=left, ops=signs) if all(type(sign) in _OPERATORS for sign in signs):
                return self.row([left, *node.comparators], signs, depth), "number"
        raise self.refuse(f"use only {_ALLOWED}.")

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
                    raise self.refuse("text can only be compared with == or !=.")
                names = {name for what, name in reads[one] if what == "variable"}
                if isinstance(sign, ast.cmpop) and kinds[other] == "number" and not reads[other]:
                    for name in names:
                        self.compared[name].append(readers[other](None))
                elif not isinstance(nodes[one], ast.Compare):
                    self.computed |= names
        combiners = [_OPERATORS[type(sign)] for sign in signs]
        if len(combiners) > 1:
            return partial(_chained, readers, combiners)
        (combine,), (first, second) = combiners, readers
        return lambda story: combine(first(story), second(story))

    def name(self, word: str) -> tuple[Reader, Kind]:
        if _is_text(word):
            return (lambda story: word[1:-1]), "text"
        if word not in self.variables:
            if word.lower() in ("true", "false"):
                truth = word.lower() == "true"
                return (lambda story: truth), "number"
            if word.lower() in LIFE:
                self.reads.append(("life", "sp"))
                return (lambda story: story.hero.life), "number"
        self.reads.append(("variable", word))
        self.compared.setdefault(word, [])
        return (lambda story: story.vars[word]), self.variables.get(word, "number")

    def call(self, function: str, arguments: list[ast.expr]) -> Reader:
        if function.lower() not in _FUNCTIONS:
            raise self.refuse(unknown("function", function, _FUNCTIONS))
        what, read = _FUNCTIONS[function.lower()]
        match arguments:
            case [ast.Name(id=stand_in)] if _is_text(self.words.get(stand_in, "")):
                name = self.words[stand_in][1:-1].strip()
                self.reads.append((what, name))
                return lambda story: read(story, name)
        raise self.refuse(f'{function} takes one name in quotes, as in {function}("{what}").')


def _short_circuit(parts: tuple[Reader, ...], by: bool, story: StoryFacts) -> Any:
    """`or` gives the first value that is true, `and` the first that is false, or else the last."""
    for part in parts:
        if bool(value := part(story)) is by:
            break
    return value


def _chained(
    readers: Sequence[Reader], comparisons: Sequence[Callable[[Any, Any], Any]], story: StoryFacts
) -> bool:
    values = [read(story) for read in readers]
    return all(map(operator.call, comparisons, values, values[1:]))


def _is_text(word: str) -> bool:
    return word.startswith(('"', "'", "“", "‘"))
