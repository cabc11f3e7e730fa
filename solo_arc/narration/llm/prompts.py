"""Turning the templates in prompts/, or the user's own, into messages that fit a budget."""

import re
from collections.abc import Mapping
from pathlib import Path
from traceback import walk_tb

from jinja2 import FileSystemLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from solo_arc import filesystem
from solo_arc.narration.llm.server_errors import ServerError
from solo_arc.narration.llm.token_budget import PromptPart, shared, tokens_in
from solo_arc.text import shorten

Messages = list[dict[str, str]]

_ROLE = re.compile(r"^<(system|user|assistant)>[ \t]*$", re.MULTILINE)
_PER_MESSAGE = 6
_LEAST_ROOM = 100


def size_of(messages: Messages) -> int:
    """About how many tokens the messages take."""
    return sum(tokens_in(message["content"]) + _PER_MESSAGE for message in messages)


def _environment(*folders: Path) -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


class Prompts:
    """The prompt templates. One of the user's that fails gives way to the bundled one; `faults` says why."""

    def __init__(self) -> None:
        self.folder = filesystem.config_path("prompts")
        self.faults: dict[str, str] = {}
        self._bundled = _environment(filesystem.bundled("prompts"))
        self._own = _environment(self.folder, filesystem.bundled("prompts"))

    def build(self, name: str, parts: Mapping[str, PromptPart], tokens: int) -> Messages:
        if self.folder.is_dir():
            try:
                return _fitted(self._own, name, parts, tokens)
            except Exception as error:  # A template can raise anything that Python can.
                self.faults[name] = self._explained(name, error)
        return _fitted(self._bundled, name, parts, tokens)

    def _explained(self, name: str, error: Exception) -> str:
        frames = ((frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__))
        places = [f"{file}:{line}" for file, line in frames if file.endswith(".j2")]
        match error:
            case ServerError():
                why = error.why
            case TemplateNotFound():
                why = f"there is no template {error.name}"
            case TemplateSyntaxError():
                why = error.message or "bad syntax"
            case UnicodeDecodeError():
                why = "it is not UTF-8 text"
            case _:
                why = str(error)
        return f"{places[-1] if places else self.folder / f'{name}.j2'}: {shorten(why, 100).rstrip('.')}."


def _fitted(
    environment: SandboxedEnvironment, name: str, parts: Mapping[str, PromptPart], tokens: int
) -> Messages:
    """The template's own words are never cut. What is put into it shrinks until the whole fits."""
    template, room = environment.get_template(f"{name}.j2"), tokens
    while room >= _LEAST_ROOM:
        messages = _messages(template.render(shared(parts, room)))
        if (size := size_of(messages)) <= tokens:
            return messages
        room = max(room - (size - tokens), room // 2) - 10 if size < 2 * tokens else room // 2
        room = min(room, sum(part.need(tokens) for part in parts.values()))
    raise ServerError("the prompt's template is too long for the context", "Raise SOLO_ARC_CONTEXT.")


def _messages(text: str) -> Messages:
    """A line such as <user> starts a message. Text before any such line is the user's."""
    pieces = ["user", *_ROLE.split(text)]
    messages = [
        {"role": role, "content": content.strip()}
        for role, content in zip(pieces[::2], pieces[1::2], strict=True)
        if content.strip()
    ]
    if not messages:
        raise ServerError("the template is empty")
    return messages
