"""Expressions and texts drawn from the grammar, and scenarios with parts swapped, dropped and garbled."""

import json
from copy import deepcopy
from random import Random

import pytest
import yaml
from stories import WAIT, play, values
from support import SAMPLES, scenario, send, start

from solo_arc.errors import ContentError

NUMBERS = {"n": 7, "m": -3, "zero": 0}
WORDS = [
    *"{ } {{ }} | : ( ) , \" ' - * // % == < not and 0 9999999999999999999 1.5 1e999 n pet".split(),  # noqa: SIM905
    *("rich", "2d6", "d6!"),
    *("cycle:", "~", "words(", "ordinal(n)", "count(n, ", "a(", "they(", "name(", "table(", "visits('a')"),
    *("verb('', '')", "Plural(m, pet)", "a('')", "max(", "has(", "total('x')", "sp", "²", "\\", "\n", " "),
]
ODD = [None, True, 0, -1, 1.5, 10**30, "", " ", "{", "{n}", "2d6", "1 // 0", "_x", [], {}, [[]], {"if": "1"}]


def number(random, depth=3):
    """An expression and its value."""
    if not depth or random.random() < 0.2:
        return random.choice([*NUMBERS.items(), *((str(n), n) for n in range(1, 5))])
    (left, a), (right, b) = number(random, depth - 1), number(random, depth - 1)
    ways = {
        f"({left} + {right})": a + b,
        f"({left}-{right})": a - b,
        f"({left} * {right})": a * b,
        f"({left} // ({right} + zero))": b and a // b,
        f"({left} % ({right} + zero))": b and a % b,
        f"(-{left})": -a,
        f"min({left}, {right})": min(a, b),
        f"({left} < {right} <= n)": a < b <= 7,
        f"({left} != {right})": a != b,
        f"({left} AND {right})": a and b,
        f"({left} or not {right})": a or not b,
    }
    return random.choice(list(ways.items()))


def text(random, depth=3):
    """A text with braces, and how it first reads."""
    if not depth or random.random() < 0.2:
        return random.choice([("ash", "ash"), ("<{pet}>", "<owl>"), ("a {{b}} c", "a {b} c")])
    (one, first), (other, second) = text(random, depth - 1), text(random, depth - 1)
    source, value = number(random, 2)
    ways = {
        f"{one} {other}": f"{first} {second}",
        f"<{{{source}: {one}|{other}}}>": f"<{first if value else second}>",
        f"<{{{random.choice(['', 'cycle: ', 'once: ', '&', '!'])}{one}|{other}}}>": f"<{first}>",
        f"<{{{source} + 0}}>": f"<{value + 0}>",
    }
    return random.choice(list(ways.items()))


def garbled(random, source):
    for _ in range(random.randint(1, 2)):
        at = random.randint(0, len(source))
        source = source[:at] + random.choice(WORDS) + source[at + random.randrange(4) :]
    return source


def game_with(words, amount, condition):
    choice = {"text": "Go", "if": condition, "then": {"set": {"out": amount}}}
    head = f"vars: {json.dumps(NUMBERS | {'out': 0, 'pet': 'owl'})}\nconditions: {{rich: n > 3}}"
    scene = f"text: {json.dumps(words)}, choices: {{go: {json.dumps(choice)}, {WAIT}}}"
    return play(f"{head}\nscenes: {{a: {{{scene}}}}}")


def play_on(game, random, turns=12):
    for _ in range(turns):
        if game.reply.options:
            game.send(random.choice(game.reply.options).id)
        json.dumps(game.reply.as_json())


def check_language(random):
    (words, reads), (amount, total), (condition, holds) = text(random), number(random), number(random)
    game = game_with(words, f"0 + {amount}", condition)
    assert game.reply.lines[-1].text == reads, words
    assert ("go" in [option.id for option in game.reply.options]) == bool(holds), condition
    if holds:
        send(game, "go")
        assert values(game)["out"] == total, amount
    for at in range(3):
        parts = [words, amount, condition]
        parts[at] = garbled(random, parts[at])
        try:
            game = game_with(*parts)
        except ContentError as error:
            assert all(fault.line and fault.message for fault in error.faults), parts
        else:
            play_on(game, random, 3)


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


def mutated(random, data):
    """The data with one thing dropped, garbled, or replaced by an odd value or by another of its parts."""
    everywhere = list(places(data := deepcopy(data)))
    (node, key), (source, name) = random.choices(everywhere, k=2)
    alike = [other[key] for other, each in everywhere if each == key]
    match random.randrange(6):
        case 0:
            del node[key]
        case 1:
            node[key] = garbled(random, str(node[key]))
        case 2:
            node[key] = deepcopy(random.choice([*ODD, name, source[name]]))
        case 3 if isinstance(node, dict):
            kin = [other for other, each in everywhere if each == key and isinstance(other, dict)]
            node |= deepcopy(dict([random.choice(list(random.choice(kin).items()))]))
        case _:
            node[key] = deepcopy(random.choice(alike))
    return data


def check_scenario(random, source):
    try:
        loaded = scenario(source)
    except ContentError as error:
        assert all(fault.message for fault in error.faults)
        return None
    play_on(start(loaded), random)
    return loaded


@pytest.mark.parametrize("seed", range(3))
def test_the_language_gives_the_right_value_and_garbled_is_refused_or_played(seed):
    random = Random(seed)
    for _ in range(15):
        check_language(random)


@pytest.mark.parametrize("name", ["night-ferry", "the-pledge", "the-warren"])
def test_a_damaged_scenario_is_refused_or_played(name):
    random, data = Random(name), yaml.safe_load((SAMPLES / f"{name}.yaml").read_text("utf-8"))
    sources = (yaml.safe_dump(mutated(random, data), sort_keys=False) for _ in range(30))
    assert 0 < sum(bool(check_scenario(random, source)) for source in sources) < 30
