"""The form of a request, and changing it to suit what a server has objected to."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from solo_arc.narration.llm.config import SMALLEST_CONTEXT, Config
from solo_arc.narration.llm.prompts import Messages
from solo_arc.narration.llm.server_errors import NO_SYSTEM_ROLE, ServerError

MOST_THINKING = 8192
SYSTEM = "system messages"

_OBJECTIONS = {
    SYSTEM: NO_SYSTEM_ROLE,
    "max_tokens": "max_tokens",
    "temperature": "temperature",
    "stream_options": "stream_options|include_usage",
    "reasoning_effort": r"reasoning.?effort|\bthink|reasoning is",
    "response_format": "response_format|schema|structured|grammar",
    "stream": r"\bstream(ing)?\b",
}
"""What a request can do without, and how a server that objects to it says so."""
_SUSPECTS = ("reasoning_effort", "response_format")
"""What is left out on trial when an objection names nothing."""


@dataclass(frozen=True, slots=True)
class ModelRequest:
    """A request to a model. `prompt` is given the tokens it may fill, and `tokens` caps the reply.

    `shows` says whether a reply that begins so may put something on the screen. Until then it can be redone.
    """

    prompt: Callable[[int], Messages]
    tokens: int
    response_format: dict[str, Any] | None = None
    shows: Callable[[str], bool] = lambda _: False


class AllReasoning(ServerError):
    """The cap was reached with little or none of the reply proper written."""


class RequestForm:
    """What has been learnt in this run of how a server must be asked."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.context = config.context
        self.left_out: set[str] = set()
        self.thinks = config.reasoning_effort not in ("auto", "none")
        self._efforts = ["none", "low"] if config.reasoning_effort == "auto" else [config.reasoning_effort]
        self._on_trial: set[str] = set()

    @property
    def _needs_room(self) -> bool:
        """Only reasoning models refuse `max_tokens`."""
        return self.thinks or "max_tokens" in self.left_out

    def request(self, question: ModelRequest) -> dict[str, Any]:
        cap = min(self.context // 2, MOST_THINKING) if self._needs_room else question.tokens
        messages = question.prompt(self.context - cap)
        return self._options(question) | {
            "max_completion_tokens" if "max_tokens" in self.left_out else "max_tokens": cap,
            "messages": _without_system(messages) if SYSTEM in self.left_out else messages,
            "stream": "stream" not in self.left_out,
        }

    def _options(self, question: ModelRequest) -> dict[str, Any]:
        """Unasked, an effort goes only to a model that is known to reason, since others may refuse it."""
        has_effort = self._needs_room or self.config.reasoning_effort != "auto"
        options = {
            "temperature": self.config.temperature,
            "reasoning_effort": self._efforts[0] if has_effort else None,
            "response_format": question.response_format,
            "stream_options": None if "stream" in self.left_out else {"include_usage": True},
        }
        return {
            key: value for key, value in options.items() if value is not None and key not in self.left_out
        }

    def adapted(self, error: ServerError, question: ModelRequest) -> bool:
        """Change what the server objected to, if that has not been tried."""
        if error.overflow:
            was, self.context = self.context, max(min(self.context // 2, 4096), SMALLEST_CONTEXT)
            return self.context < was
        if isinstance(error, AllReasoning):
            had_room, self.thinks = self._needs_room, True
            return not had_room
        sent = {SYSTEM, "max_tokens", "stream", *self._options(question)} - self.left_out
        named = [
            name for name, words in _OBJECTIONS.items() if name in sent and re.search(words, error.objection)
        ]
        if not named and error.objection:
            named = [name for name in _SUSPECTS if name in sent]
            self._on_trial.update(named[:1])
        elif named[:1] == ["reasoning_effort"] and self._efforts[1:]:
            del self._efforts[0]
            return True
        self.left_out.update(named[:1])
        return bool(named)

    def settle(self, answered: bool) -> None:
        """What was left out on trial is put back, unless the server then answered."""
        if not answered:
            self.left_out -= self._on_trial
        self._on_trial.clear()


def _without_system(messages: Messages) -> Messages:
    """The system's words as the user's. Neighbours are joined, since such servers want roles to alternate."""
    runs = groupby(messages, lambda each: "user" if each["role"] == "system" else each["role"])
    return [{"role": role, "content": "\n\n".join(each["content"] for each in run)} for role, run in runs]
