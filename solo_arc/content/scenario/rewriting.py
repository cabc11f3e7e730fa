"""Making a copy of a scenario file with some of its parts changed. Whatever is unchanged is shared."""

from collections.abc import Callable, Iterable, Set
from functools import cache
from operator import is_
from typing import Any, TypeVar

from solo_arc.file_model import Model, Where

M = TypeVar("M", bound=Model)
Change = Callable[[Any, Where], Any]
"""Gives what takes the place of a value, or else that very value."""
READ_BY_PLAYERS = frozenset(
    {"text", "otherwise", "locked", "name", "blurb", "title", "tip", "goal", "prompt"}
    | {"stakes", "shrugs", "replies", "also", "clues", "show"}
)
"""The fields, of any model, that hold words in which braces have a meaning."""
_PLAIN = frozenset({str, int, bool, type(None)})


@cache
def _written_keys(model: type[Model]) -> dict[str, str]:
    return {name: field.alias or name for name, field in model.model_fields.items() if name != "own"}


def rewritten(value: Any, change: Change, where: Where = (), passed_over: Set[str] = frozenset()) -> Any:
    """`change` is tried on every model, the innermost first, but for those in the fields `passed_over`."""
    kind = type(value)
    if kind is tuple and _PLAIN.issuperset(map(type, value)):
        return value
    if kind is dict or kind is tuple:
        parts = value.items() if kind is dict else enumerate(value)
        update = _changes(parts, change, where, {}, passed_over)
        if kind is dict:
            return value | update if update else value
        return tuple(update.get(place, each) for place, each in enumerate(value)) if update else value
    if not isinstance(value, Model):
        return value
    fields, keys = vars(value), _written_keys(type(value))
    names = (keys.keys() & value.model_fields_set) - passed_over
    update = _changes([(name, fields[name]) for name in names], change, where, keys, passed_over)
    return change(value.model_copy(update=update) if update else value, where)


def _changes(
    parts: Iterable[tuple[Any, Any]],
    change: Change,
    where: Where,
    keys: dict[str, str],
    passed_over: Set[str],
) -> dict[Any, Any]:
    """The parts that come out otherwise. Most are plain values, which are passed over."""
    return {
        name: new
        for name, old in parts
        if type(old) not in _PLAIN
        and (new := rewritten(old, change, (*where, keys.get(name, name)), passed_over)) is not old
    }


def reworded(model: M, change: Change, where: Where = ()) -> M:
    """`change` is tried on each text that a player reads in this model, but not in the models inside it."""

    def text(value: Any, place: Where) -> Any:
        return change(value, place) if isinstance(value, str) else value

    update = {}
    for name in READ_BY_PLAYERS & model.model_fields_set:
        old, place = getattr(model, name), (*where, _written_keys(type(model))[name])
        if (new := change(old, place) if isinstance(old, str) else _each(old, text, place)) is not old:
            update[name] = new
    return model.model_copy(update=update) if update else model


def _each(values: Any, change: Change, where: Where) -> Any:
    if isinstance(values, tuple):
        items = [change(each, (*where, index)) for index, each in enumerate(values)]
        return values if all(map(is_, items, values)) else tuple(items)
    if isinstance(values, dict):
        pairs = {key: change(each, (*where, key)) for key, each in values.items()}
        return values if all(pairs[key] is each for key, each in values.items()) else pairs
    return values
