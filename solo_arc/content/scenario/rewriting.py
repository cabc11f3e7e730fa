"""Making a copy of a scenario file with some of its parts changed. Whatever is unchanged is shared."""

from collections.abc import Callable
from functools import cache
from typing import Any

from solo_arc.file_model import Model, Where

Change = Callable[[Any, Where], Any]
"""Gives what takes the place of a text or a model, or else that very value."""


@cache
def _written_keys(model: type[Model]) -> dict[str, str]:
    return {name: field.alias or name for name, field in model.model_fields.items() if name != "own"}


def rewritten(value: Any, change: Change, where: Where = ()) -> Any:
    """`change` is tried on every text and every model, the innermost first."""
    if isinstance(value, str):
        return change(value, where)
    if isinstance(value, tuple):
        items = [rewritten(each, change, (*where, index)) for index, each in enumerate(value)]
        return value if all(new is old for new, old in zip(items, value, strict=True)) else tuple(items)
    if isinstance(value, dict):
        pairs = {key: rewritten(each, change, (*where, key)) for key, each in value.items()}
        return value if all(pairs[key] is each for key, each in value.items()) else pairs
    if not isinstance(value, Model):
        return value
    keys, update = _written_keys(type(value)), {}
    for name in value.model_fields_set & keys.keys():
        if (new := rewritten(old := getattr(value, name), change, (*where, keys[name]))) is not old:
            update[name] = new
    return change(value.model_copy(update=update) if update else value, where)
