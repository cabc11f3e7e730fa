"""Records, the immutable values that the core is made of, and their JSON form in a save.

A stored class declares its tag and a key for each of its fields, and those alone are the format. A class or
an attribute can be renamed and a default changed, since every key is always written and always required.
The exception is a key that ends in "?": it was added later, and older records take its default.

No codec library fits: plugins add tags, so there is no closed union to decode into, and building pydantic
schemas for every record would slow the first prompt.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from solo_arc.file_model import Model

T = TypeVar("T")
TAG = "$"


class RecordLayout(NamedTuple):
    """How a class is stored: its tag, and each attribute's key."""

    tag: str
    keys: dict[str, str]


TAGS: dict[str, type] = {"set": frozenset, "dict": dict}
LAYOUTS: dict[type, RecordLayout] = {}


def storable(tag: str, keys: str = "") -> Callable[[type[T]], type[T]]:
    """Let a dataclass be stored. `keys` names, in order, the fields that it adds to those of its base.

    A file's Model takes no keys: it is stored as its file would be written.
    """

    def register(cls: Any) -> Any:
        if tag and TAGS.setdefault(tag, cls) is not cls:
            raise TypeError(f'{cls.__name__} has the tag "{tag}", which is {TAGS[tag].__name__}\'s.')
        inherited = next((LAYOUTS[base].keys for base in cls.__mro__ if base in LAYOUTS), {})
        added = [] if issubclass(cls, Model) else [f.name for f in fields(cls) if f.name not in inherited]
        every = [*inherited.values(), *keys.split()]
        if len(keys.split()) != len(added) or len(set(every)) < len(every):
            raise TypeError(f"{cls.__name__} needs a key of its own for each of {added}.")
        LAYOUTS[cls] = RecordLayout(tag, dict(zip([*inherited, *added], every, strict=True)))
        return cls

    return register


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(tag: str = "", keys: str = "") -> Callable[[type[T]], type[T]]:
    """A dataclass that is compared by value and never changed. With a tag, it can be stored.

    The type checker holds it frozen. Only `__init__` is generated: for the many records that every command
    imports, generating the rest of a frozen dataclass would take a tenth of the time to start.
    """

    def make(cls: type[T]) -> type[T]:
        cls.__doc__ = cls.__doc__ or cls.__name__
        made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
        values = attrgetter("__class__", *(each.name for each in fields(made)))
        made.__eq__ = lambda one, other: type(other) is type(one) and values(one) == values(other)
        made.__hash__ = lambda one: hash(values(one))
        made.__repr__ = _written
        return storable(tag, keys)(made) if tag or keys else made

    return make


def _written(value: Any) -> str:
    shown = (f"{each.name}={getattr(value, each.name)!r}" for each in fields(value) if each.repr)
    return f"{type(value).__name__}({', '.join(shown)})"


def patch_of(target: object, values: Mapping[str, Any]) -> dict[str, Any]:
    """New values for some attributes, under their stored keys. Any that is no change is left out."""
    keys = LAYOUTS[type(target)].keys
    return {keys[name]: value for name, value in values.items() if getattr(target, name) != value}


def attributes_in(target: object, patch: Mapping[str, Any]) -> dict[str, Any]:
    """A patch's values, under the target's attributes."""
    return {name: patch[key] for name, key in LAYOUTS[type(target)].keys.items() if key in patch}


def patched(target: T, patch: Mapping[str, Any]) -> T:
    return replace(target, **attributes_in(target, patch))  # type: ignore[type-var]


def dumps(value: object) -> str:
    return json.dumps(encode(value), separators=(",", ":"))


def loads(text: str) -> Any:
    """Raises ValueError, KeyError or TypeError for text that `dumps` did not write."""
    return decode(json.loads(text))


def encode(value: Any) -> Any:
    """As plain data for JSON. A mapping that holds the tag's own key is stored as pairs."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, frozenset):
        return {TAG: "set", "of": sorted(value)}
    if isinstance(value, dict):
        if TAG in value:
            return {TAG: "dict", "of": encode(list(value.items()))}
        return {key: encode(item) for key, item in value.items()}
    tag, keys = LAYOUTS[type(value)]
    if isinstance(value, Model):
        return {TAG: tag, **value.as_written()}
    return {TAG: tag, **{key: encode(getattr(value, name)) for name, key in keys.items()}}


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return tuple([decode(item) for item in data])
    if not isinstance(data, dict):
        return data
    if TAG not in data:
        return {key: decode(item) for key, item in data.items()}
    if (cls := TAGS[data.pop(TAG)]) not in LAYOUTS:
        return cls(decode(data["of"]))
    if issubclass(cls, Model):
        return cls.model_validate(data)
    keys = LAYOUTS[cls].keys
    return cls(**{name: decode(data[key]) for name, key in keys.items() if key in data or key[-1] != "?"})
