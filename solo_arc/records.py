"""Records: the frozen, slotted values that the core is made of, and their JSON form in a save.

A record's class name and field names are part of the save format. Add fields with defaults; rename nothing.
"""

import json
from dataclasses import MISSING, dataclass, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

from solo_arc.file_model import Model

T = TypeVar("T")
_TAG = "$"
_TYPES: dict[str, type] = {}


def storable(cls: type[T]) -> type[T]:
    """Let a class (a dataclass or a Model) be written to a save."""
    _TYPES[cls.__name__] = cls
    return cls


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A dataclass that is compared by value and never changed.

    The type checker holds it frozen. Only `__init__` is generated: for the many records that every command
    imports, generating the rest of a frozen dataclass would take a tenth of the time to start.
    """
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
    values = attrgetter("__class__", *(field.name for field in fields(made)))
    made.__eq__ = lambda one, other: type(other) is type(one) and values(one) == values(other)
    made.__hash__ = lambda one: hash(values(one))
    made.__repr__ = _written
    return storable(made)


def _written(value: Any) -> str:
    shown = (f"{field.name}={getattr(value, field.name)!r}" for field in fields(value) if field.repr)
    return f"{type(value).__name__}({', '.join(shown)})"


def dumps(value: object) -> str:
    return json.dumps(_encode(value), separators=(",", ":"))


def loads(text: str) -> Any:
    """Raises ValueError, KeyError or TypeError for text that `dumps` did not write."""
    return _decode(json.loads(text))


def _encode(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [_encode(item) for item in value]
    if isinstance(value, frozenset):
        return {_TAG: "set", "of": sorted(value)}
    if isinstance(value, dict):
        if _TAG in value:
            return {_TAG: "dict", "of": _encode(list(value.items()))}
        return {key: _encode(item) for key, item in value.items()}
    if isinstance(value, Model):
        return {_TAG: type(value).__name__, **value.as_written()}
    given = {
        field.name: _encode(getattr(value, field.name))
        for field in fields(value)
        if field.default is MISSING or getattr(value, field.name) != field.default
    }
    return {_TAG: type(value).__name__, **given}


def _decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(_decode(item) for item in data)
    if not isinstance(data, dict):
        return data
    tag = data.pop(_TAG, None)
    if tag == "set":
        return frozenset(data["of"])
    if tag == "dict":
        return dict(_decode(data["of"]))
    if tag is not None and issubclass(cls := _TYPES[tag], Model):
        return cls.model_validate(data)
    decoded = {key: _decode(item) for key, item in data.items()}
    return decoded if tag is None else _TYPES[tag](**decoded)
