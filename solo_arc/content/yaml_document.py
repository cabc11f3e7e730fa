"""A YAML file on its way to becoming a model, with every fault traced to its line."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial, reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar, cast, get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from solo_arc.content.yaml_parser import parse_yaml
from solo_arc.errors import ContentError, Fault, SoloArcError
from solo_arc.file_model import Model, Where
from solo_arc.rules.own_keys import OWN, Extensible, Schemas
from solo_arc.rules.registry import own_schemas
from solo_arc.text import nearest, revealed, shorten, unknown

FORMAT = 2
"""The newest format of any kind of file. Each model's `format` says which it reads."""
LARGEST_FILE = 5_000_000
MOST_FAULTS = 200
HOPELESS = 60_000
"""Past this many faults, even fetching them takes too much memory."""

M = TypeVar("M", bound=Model)

_EMPTY: dict[str, type] = {"tuple": list, "list": list, "dict": dict, "model": dict}
_SHOULD_BE = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list",
    "list": "a list",
    "dict": "a mapping of keys to values",
    "model": "a mapping of keys to values",
    "dataclass": "a mapping of keys to values",
}


def read_bytes(path: Path) -> bytes:
    """A user's file, refused by name if it is missing, unreadable or too large."""
    try:
        if path.exists() and not path.is_file():
            raise SoloArcError(f"{path} is not a file.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SoloArcError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise SoloArcError(f"{path} is larger than the limit of {LARGEST_FILE // 1_000_000} MB.")
    return data


class Document:
    """`data` is the file's top-level mapping. A `format` newer than ours is refused before anything else.

    `parts` are the files that it includes, by the names that it gives them. If its `data` is handed in, the
    text is not read, and every fault is on line 1. `moved` has the written place of each choice that a scene
    was given from elsewhere.
    """

    def __init__(self, text: str, file: str, data: dict[str, Any] | None = None) -> None:
        self.text = text
        self.file = file
        self.parts: dict[str, Document] = {}
        self.moved: dict[Where, Where] = {}
        self._owners: dict[Where, Document] = {}
        parsed = parse_yaml(text, file) if data is None else (data, {}, {}, 0)
        data, self.lines, self._spelt, self.values = parsed
        if not isinstance(data, dict):
            message = "The file is empty." if data is None else "The file should hold keys and their values."
            raise self.error((), message)
        self.data: dict[str, Any] = data
        self._read_null_as_an_id()
        if isinstance(quoted := data.get("format"), str) and quoted.isdecimal() and len(quoted) < 9:
            data["format"] = int(quoted)
        self._refuse_newer(FORMAT)

    def _refuse_newer(self, newest: int) -> None:
        if isinstance(version := self.data.get("format"), int) and version > newest:
            message = (
                f"This file is format {version}, newer than the format {newest} that this version reads."
            )
            raise self.error(("format",), f"{message} Upgrade solo-arc.")

    @classmethod
    def read(cls, path: Path) -> "Document":
        data = read_bytes(path)
        if data.startswith(b"SQLite format"):
            raise SoloArcError(f'{path} looks like a save, not a YAML file. "solo-arc resume" opens a save.')
        try:
            return cls(data.decode("utf-8-sig"), str(path))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            message = "This is not UTF-8 text. Save the file again with the encoding UTF-8."
            raise ContentError([Fault(str(path), line, message, "syntax")]) from None

    def adopt(self, part: "Document", key: str, names: list[str]) -> None:
        """Add these entries from under one of a part's keys. Their faults stay in that file."""
        self.data[key] = (self.data.get(key) or {}) | {name: part.data[key][name] for name in names}
        self._owners |= {(key, name): part for name in names}

    def section(self, key: str) -> "Document":
        """The mapping under a top-level key, as a document of its own whose faults keep their lines."""
        inner = Document("", self.file, self.data[key])
        inner.lines = {where[1:]: line for where, line in self.lines.items() if where[:1] == (key,)}
        inner._spelt = {where[1:]: word for where, word in self._spelt.items() if where[:1] == (key,)}
        return inner

    def holder(self, where: Where) -> "Document":
        """The file that a value was written in."""
        return self._owners.get(self._as_written(where)[:2], self)

    def line(self, where: Where) -> int:
        """The line of a value, or of the nearest thing around it that its file has."""
        holder = self.holder(where)
        return holder.lines.get(holder._place(self._as_written(where)), 1)

    def _as_written(self, where: Where) -> Where:
        return (*self.moved[where[:4]], *where[4:]) if where[:4] in self.moved else where

    def _place(self, where: Where) -> Where:
        found: Where = ()
        for step in where:
            spellings = ((*found, step), (*found, str(step)))
            found = next((place for place in spellings if place in self.lines), found)
        return found

    def fault(self, where: Where, message: str, kind: str = "invalid", words: str = "") -> Fault:
        """In a text of several lines, it is on the first that has these `words`."""
        holder, line = self.holder(where), self.line(where)
        if words:
            end = min((each for each in holder.lines.values() if each > line), default=None)
            rows = holder.text.split("\n")[line - 1 : end and end - 1]
            line += next((count for count, row in enumerate(rows) if words in row), 0)
        return Fault(holder.file, line, revealed(message), kind)

    def error(self, where: Where, message: str, kind: str = "invalid") -> ContentError:
        return ContentError([self.fault(where, message, kind)])

    @property
    def schemas(self) -> Schemas:
        """The keys that rulesets add, with those of this file's `rules` first."""
        return partial(own_schemas, self.data.get("rules"))

    def validate(self, model: type[M]) -> M:
        if known := model.model_fields.get("format"):
            self._refuse_newer(max(get_args(known.annotation)))
        if not isinstance(found := self.checked(model), list):
            return found
        if sum(map(self._reread, found)):
            return self.validate(model)
        causes = _causes(found[:MOST_FAULTS])
        raise ContentError([self.fault(each["loc"], _explain(each, model, self.schemas)) for each in causes])

    def checked(self, model: type[M]) -> M | list[ErrorDetails]:
        """The model, or else pydantic's errors, each at its place in the file."""
        try:
            return model.model_validate(self.data, context=self.schemas)
        except ValidationError as invalid:
            if (count := invalid.error_count()) > HOPELESS:
                raise self.error((), f"There are {count:,} faults in this file, too many to list.") from None
            errors = invalid.errors(include_url=False)
        for error in errors:
            error["loc"] = tuple(step for step in error["loc"] if step != OWN)
        return errors

    def _reread(self, error: ErrorDetails) -> bool:
        """Where text is wanted `true` is a word, and where a list or mapping is, nothing is an empty one."""
        holder = self.holder(error["loc"])
        place, wanted = holder._place(error["loc"]), error["type"].removesuffix("_type")
        word = holder._spelt.get(place)
        if word and wanted == "string":
            return self._put(place, word)
        if word is not None and error["input"] is None and wanted in _EMPTY:
            return self._put(place, _EMPTY[wanted]())
        return False

    def _read_null_as_an_id(self) -> None:
        """In a file that has `null` as a key, it is that word as a value too."""
        if nulls := {place: word for place, word in self._spelt.items() if word.lower() == "null"}:
            keys = {place[-1] for place in self.lines if place}
            for place, word in nulls.items():
                if word in keys:
                    self._put(place, word)

    def _put(self, place: Where, value: object) -> bool:
        del self.holder(place)._spelt[place]
        with suppress(LookupError, TypeError):
            reduce(getitem, place[:-1], cast(Any, self.data))[place[-1]] = value
            return True
        return False


def _causes(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """A misspelt key is one fault, not an unknown key and a missing one."""
    strays = [error["loc"] for error in errors if error["type"] == "extra_forbidden"]
    for error in errors:
        where = error["loc"]
        beside = [str(stray[-1]) for stray in strays if stray[:-1] == where[:-1]]
        if not (error["type"] == "missing" and nearest(str(where[-1]), beside)):
            yield error


def _explain(error: ErrorDetails, model: type[Model], schemas: Schemas) -> str:
    kind, where, value = error["type"], error["loc"], error["input"]
    key = shorten(next((step for step in reversed(where) if isinstance(step, str)), "the file"), 60)
    if any(isinstance(step, str) and step.count(")") > step.count("(") for step in where[-2:]):
        return "Inside { }, put quotes around an expression or a text that holds a comma."
    if kind == "extra_forbidden":
        if value is None and where[-3:-2] in (("text",), ("else",)):
            return f'Put quotes around a text that starts with a brace, as in "{{{key}}}".'
        if value is None and " " in key:
            return f'Unknown key "{key}". Inside {{ }}, put quotes around text that holds a comma.'
        return unknown("key", key, _keys_at(model, where[:-1], schemas))
    if kind == "missing":
        return f'The key "{key}" is missing.'
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "literal_error":
        allowed = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return unknown(f'value for "{key}":', str(value), allowed)
    if kind == "string_type" and isinstance(value, dict) and list(value.values()) == [None]:
        return f'Put quotes around a text that starts with a brace, as in "{{{shorten(str(*value), 60)}}}".'
    if should_be := _SHOULD_BE.get(kind.split("_")[0]):
        return f'"{key}" should be {should_be}, not {_described(value)}.'
    return f'"{key}": {error["msg"].replace("Input", "this")}, not {_described(value)}.'


def _described(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return "empty" if value is None else f'"{shorten(str(value), 40)}"'


def _keys_at(shape: Any, where: Where, schemas: Schemas) -> list[str]:
    """The keys that the model at this place accepts."""
    if isinstance(shape, type) and issubclass(shape, Model):
        models = [shape, *(schemas(shape.part) if issubclass(shape, Extensible) else ())]
        keys = {f.alias or name: f.annotation for each in models for name, f in each.model_fields.items()}
        keys.pop(OWN, None)
        return _keys_at(keys.get(str(where[0])), where[1:], schemas) if where else list(keys)
    inside = where[1:] if get_origin(shape) in (dict, tuple, list) else where
    return [key for part in get_args(shape) for key in _keys_at(part, inside, schemas)]
