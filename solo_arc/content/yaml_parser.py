"""YAML as plain data with line numbers.

Built from the parser's events, so that `no` and `on` stay words, a repeated key is an error,
tags construct nothing, and nesting and aliases are bounded before they cost anything.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from solo_arc.errors import ContentError, Fault
from solo_arc.file_model import Where
from solo_arc.text import normalised, plain, shorten

DEEPEST = 30
MOST_VALUES = 120_000
MOST_TEXT = 10_000_000
MOST_DIRECTIVES = 100

_WHOLE = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})")
"""007 stays as it is written, and still serves where a number is wanted."""
_COPIED_SPACE = re.compile(r"^[ \xa0-]+|:[ \xa0]+", re.MULTILINE)
_BRACE_IN_TEXT = re.compile(r"""\btext: +(?:[^"'{},\s][^"{},]{0,300})?\{""")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}
_HINTS = {
    "mapping values are not allowed": 'Put quotes around text that holds ": ", and check the indentation.',
    "cannot start any token": "Indent with spaces, not tabs, and quote text that starts with a sign.",
    "tab character": "Indent with spaces, not tabs.",
    "did not find expected": "Check the indentation, quotes and brackets here and just above.",
}


def _events(text: str) -> Iterator[Any]:
    # Text copied from a web page has no-break spaces where YAML needs plain ones.
    text = _COPIED_SPACE.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text
    return iter(yaml.parse(normalised(text, "NFC"), Loader=yaml.CSafeLoader))


def tags(text: str) -> Iterator[tuple[int, str]]:
    """The tags of a file that parses, which reading it drops, each with its line."""
    with suppress(yaml.YAMLError):
        for event in _events(text) if "!" in text else ():
            if tag := getattr(event, "tag", None):
                yield _line(event), tag.replace("tag:yaml.org,2002:", "!!")


def parse_yaml(text: str, file: str) -> tuple[Any, dict[Where, int], dict[Where, str], int]:
    """The file's data, the line of each value, how each truth and nothing was spelt, and its size."""
    builder = _Builder(_events(text), file)
    if text.count("%TAG") > MOST_DIRECTIVES:
        # The parser holds each against all the others before it gives its first event.
        raise builder.fault(1, f"The file has more than {MOST_DIRECTIVES} %TAG directives.")
    try:
        return builder.document(), builder.lines, builder.spelt, builder.values
    except yaml.MarkedYAMLError as error:
        hint = next((hint for sign, hint in _HINTS.items() if sign in (error.problem or "")), "")
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "".join(text.split("\n")[line - 1 : line]).lstrip().startswith("```"):
            hint = "Remove the ``` lines around the text."
        elif _BRACE_IN_TEXT.search("".join(text.split("\n")[line - 1 : line])):
            hint = "Put quotes around a text that has a brace at its start, or stands inside { } or [ ]."
        raise builder.fault(line, f"This is not valid YAML: {error.problem}. {hint}".strip()) from None
    except (yaml.YAMLError, UnicodeError):
        line = next((n for n, row in enumerate(text.splitlines(), 1) if plain(row) != row), 1)
        raise builder.fault(line, "The file holds a control character, which YAML does not allow.") from None


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events = events
        self.file = file
        self.lines: dict[Where, int] = {}
        self.spelt: dict[Where, str] = {}
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = 0
        self.text = 0

    def fault(self, line: int, message: str) -> ContentError:
        return ContentError([Fault(self.file, line, message, "syntax")])

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, ())
                if found is not None and value is not None:
                    raise self.fault(_line(event), "A second document starts here. Remove the --- above.")
                found = found if value is None else value
        return found

    def value(self, event: Any, where: Where) -> Any:
        self.lines.setdefault(where, _line(event))
        values, text = self.values, self.text
        self.values += 1
        if len(where) > DEEPEST:
            raise self.fault(_line(event), f"This is nested more than {DEEPEST} levels deep.")
        if isinstance(event, yaml.AliasEvent):
            value = self.alias(event)
        else:
            value = self.node(event, where)
            if event.anchor:
                self.anchors[event.anchor] = (value, self.values - values, self.text - text)
        if self.values > MOST_VALUES or self.text > MOST_TEXT:
            limits = f"{MOST_VALUES:,} values or {MOST_TEXT:,} characters"
            raise self.fault(_line(event), f"The file, with its aliases expanded, holds more than {limits}.")
        return value

    def node(self, event: Any, where: Where) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            self.text += len(event.value)
            if (value := _scalar(event)) is None or isinstance(value, bool):
                self.spelt[where] = event.value
            return value
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(where)
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.value(event, (*where, len(items))))
        return items

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.fault(_line(event), f"No anchor &{event.anchor} is complete above this alias.")
        value, values, text = self.anchors[event.anchor]
        self.values += values
        self.text += text
        return value

    def mapping(self, where: Where) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fault(_line(event), "A key must be a plain word.")
            key = plain(event.value).strip()
            if key in found:
                first = self.lines[(*where, key)]
                message = f'The key "{shorten(key, 60)}" is repeated; it is first given on line {first}.'
                raise self.fault(_line(event), message)
            self.lines[(*where, key)] = _line(event)
            found[key] = self.value(next(self.events), (*where, key))
        return _merged(found)


def _merged(found: dict[str, Any]) -> dict[str, Any]:
    """`<<: *one` or `<<: [*one, *other]` lends the keys that are missing. The first to give one wins."""
    lenders = found["<<"] if isinstance(found.get("<<"), list) else [found.get("<<")]
    if not all(isinstance(lender, dict) for lender in lenders):
        return found
    del found["<<"]
    return {key: value for lender in (*reversed(lenders), found) for key, value in lender.items()}


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: Any) -> Any:
    text: str = event.value
    if not event.style and len(text) < 20:
        if text.lower() in _CONSTANTS:
            return _CONSTANTS[text.lower()]
        if _WHOLE.fullmatch(text):
            return int(text)
    return plain(text)
