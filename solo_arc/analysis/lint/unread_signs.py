"""What an author wrote to have a meaning, and is taken as plain words or dropped."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.content.conditions import BadCondition, Expressions, Formula
from solo_arc.content.language.templates import BadBraces, parse_text, sources
from solo_arc.content.scenario import file_index
from solo_arc.content.scenario.rewriting import reworded, rewritten
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import ScenarioFile
from solo_arc.content.yaml_document import MOST_FAULTS, Document
from solo_arc.content.yaml_parser import tags
from solo_arc.file_model import Where
from solo_arc.text import first_invisible, shorten

_BRACES = re.compile(r"\{[^{}]{1,300}\}")
_MOST_TRIED = 2000
_FORMAT_2 = 'It needs "format: 2".'
_USUAL_TAGS = {"!!str", "!!int", "!!bool", "!!null", "!!map", "!!seq", "!!merge"}


def dropped_tags(document: Document) -> Iterator[Finding]:
    """YAML takes a word that starts with "!" for a tag, and no tag means anything here."""
    for file in (document, *document.parts.values()):
        for line, tag in [each for each in tags(file.text) if each[1] not in _USUAL_TAGS][:MOST_FAULTS]:
            hint = 'Put quotes around a text that starts with "!", and write "not" in a condition.'
            if tag.lower().startswith(("!inc", "!import")):
                hint = 'No file is read. A format 2 scenario lists its parts under the key "include".'
            message = f'"{shorten(tag, 40)}" is a YAML tag, and is dropped. {hint}'
            yield Finding(Code.LIKELY_SLIP, file.file, line, message)


def language_in_format_1(scenario: Scenario) -> Iterator[Finding]:
    """Braces and sums that format 2 would work out."""
    if (file := scenario.file).format > 1:
        return
    expressions = Expressions(file_index.kinds(file.model_copy(update={"format": 2})), {}, 2)
    texts = _texts(file)
    for where, outcome in file_index.outcomes(file):
        for name, value in outcome.set.items():
            if not isinstance(value, str):
                continue
            texts.append(((*where, "set", name), value))
            if not isinstance(file.vars.get(name, ""), str) and _compiles(expressions, Formula(value)):
                message = f'"{name}" becomes the text "{shorten(value, 40)}", which is not worked out.'
                yield _slip(scenario, (*where, "set", name), f"{message} {_FORMAT_2}")
    found = [(where, braces) for where, text in texts for braces in _BRACES.findall(text)]
    for where, braces in found[:_MOST_TRIED]:
        with suppress(BadBraces):
            if all(_compiles(expressions, each, in_text=True) for each in sources(parse_text(braces))):
                message = f'The player sees "{shorten(braces, 40)}" as it is written. {_FORMAT_2}'
                yield _slip(scenario, where, message, braces)


def invisible_in_quotes(scenario: Scenario) -> Iterator[Finding]:
    """A text in a condition that looks like a variable's value, and never equals it."""
    for where, source in file_index.expressions(scenario.authored.file):
        if hidden := first_invisible(source):
            with suppress(BadCondition):
                scenario.expressions.compiled(source)
                yield _slip(scenario, where, f"This holds an invisible character, {hidden}. Delete it.")


def _slip(scenario: Scenario, where: Where, message: str, words: str = "") -> Finding:
    fault = scenario.document.fault(where, message, words=words)
    return Finding(Code.LIKELY_SLIP, fault.file, fault.line, fault.message)


def _compiles(expressions: Expressions, source: str, in_text: bool = False) -> bool:
    try:
        expressions.compiled(source, in_text)
    except BadCondition:
        return False
    return True


def _texts(file: ScenarioFile) -> list[tuple[Where, str]]:
    """All that a player reads."""
    found: list[tuple[Where, str]] = []

    def note(text: Any, where: Where) -> Any:
        found.append((where, text))
        return text

    rewritten(file, lambda model, where: reworded(model, note, where))
    return found
