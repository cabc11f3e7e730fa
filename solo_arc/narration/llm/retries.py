"""Asking a model: the one layer of retries, adapting requests to the server, and pausing when it is down."""

import re
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from solo_arc.narration.llm.chat_client import ChatClient, Usage
from solo_arc.narration.llm.config import SMALLEST_CONTEXT, Config
from solo_arc.narration.llm.prompts import Messages
from solo_arc.narration.llm.reasoning_filter import ReasoningFilter
from solo_arc.narration.llm.server_errors import ServerError

RETRIES = 2
BACKOFF_SECONDS = 0.3
LONGEST_WAIT = 10
FIRST_REST, LONGEST_REST = 60, 900
MOST_THINKING = 8192
LETTERS_A_TOKEN = 4
"""For counting what was spent where the server does not say."""
LONGEST_TOKEN = 6

_OBJECTIONS = {
    "max_tokens": "max_tokens",
    "temperature": "temperature",
    "stream_options": "stream_options|include_usage",
    "response_format": "response_format|schema|structured|grammar",
    "stream": r"\bstream(ing)?\b",
}
"""What a request can do without, and how a server that objects to it says so."""


@dataclass(frozen=True, slots=True)
class Question:
    """A request to a model. `prompt` is given the tokens it may fill, and `tokens` caps the reply."""

    prompt: Callable[[int], Messages]
    tokens: int
    response_format: dict[str, Any] | None = None


class _AllReasoning(ServerError):
    """The cap was reached before the reply proper began."""


class Server:
    """A model server, and what has been learnt of its limits in this run. `spent` counts tokens."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.client = ChatClient(config)
        self.context = config.context
        self.left_out: set[str] = set()
        self.thinks = False
        self.spent = (0, 0)
        self._unopened = False
        self._failures = 0
        self._rest_until = 0.0

    @property
    def paused(self) -> bool:
        return time.monotonic() < self._rest_until

    def resume(self) -> None:
        self._rest_until = 0

    def ask(self, question: Question) -> Generator[str, None, None]:
        """The reply in pieces, without reasoning. It ends in a newline unless it was cut off at the cap."""
        try:
            first, rest = self._begun(question, time.monotonic() + self.config.timeout)
            with closing(rest):
                yield first
                yield from rest
        except ServerError as error:
            self._failed(error)
            raise
        except GeneratorExit:
            self._failures = 0
            raise
        self._failures = 0

    def _failed(self, error: ServerError) -> None:
        self._failures += 1
        rest = FIRST_REST * 2 ** min(self._failures - 1, 8) if error.lasting or self._failures > 1 else 0
        self._rest_until = time.monotonic() + min(max(rest, error.wait), LONGEST_REST)

    def _begun(self, question: Question, deadline: float) -> tuple[str, Generator[str, None, None]]:
        """A call is tried again only until its first words, since those may be on the screen."""
        retries, pause = 0, 0.0

        def give_up(state: RetryCallState) -> bool:
            nonlocal retries, pause
            error = state.outcome and state.outcome.exception()
            assert isinstance(error, ServerError)
            if self._adapted(error, question):
                pause = 0
                return False
            retries += 1
            pause = error.wait or BACKOFF_SECONDS * retries
            in_time = pause <= min(LONGEST_WAIT, deadline - time.monotonic())
            return not (error.passing and retries <= RETRIES and in_time)

        def begin() -> tuple[str, Generator[str, None, None]]:
            pieces = self._pieces(question, deadline)
            return next(pieces), pieces

        # Tenacity works out a wait before it asks whether to stop, so the pause is taken from `give_up`.
        return Retrying(
            retry=retry_if_exception_type(ServerError),
            stop=give_up,
            sleep=lambda _: time.sleep(pause),
            reraise=True,
        )(begin)

    def _adapted(self, error: ServerError, question: Question) -> bool:
        """Change what the server objected to, if that has not been tried."""
        if error.overflow:
            was, self.context = self.context, max(min(self.context // 2, 4096), SMALLEST_CONTEXT)
            return self.context < was
        if isinstance(error, _AllReasoning):
            was_known, self.thinks = self.thinks, True
            return not was_known
        sent = [name for name in _OBJECTIONS if name not in self.left_out]
        sent = [name for name in sent if name != "response_format" or question.response_format]
        named = [name for name in sent if re.search(_OBJECTIONS[name], error.objection)]
        if not named and error.objection and "response_format" in sent:
            named = ["response_format"]
        self.left_out.update(named[:1])
        return bool(named)

    def _request(self, question: Question) -> dict[str, Any]:
        """Only reasoning models refuse `max_tokens`. They are given room to think."""
        renamed = "max_tokens" in self.left_out
        cap = min(self.context // 2, MOST_THINKING) if self.thinks or renamed else question.tokens
        request: dict[str, Any] = {
            "max_completion_tokens" if renamed else "max_tokens": cap,
            "temperature": self.config.temperature,
            "response_format": question.response_format,
            "stream_options": None if "stream" in self.left_out else {"include_usage": True},
        }
        request = {key: value for key, value in request.items() if value is not None}
        return {key: value for key, value in request.items() if key not in self.left_out} | {
            "messages": question.prompt(self.context - cap),
            "stream": "stream" not in self.left_out,
        }

    def _pieces(self, question: Question, deadline: float) -> Generator[str, None, None]:
        """One attempt. It gives some words, or raises ServerError."""
        request, thoughts = self._request(question), ReasoningFilter(self._unopened)
        usage, finish, heard, given = None, None, 0, 0
        try:
            with closing(self.client.chat(request, deadline)) as chunks:
                for chunk in chunks:
                    usage = chunk.usage or usage
                    for choice in (chunk.choices or [])[:1]:
                        finish = choice.finish_reason or finish
                        if finish == "content_filter" or (choice.words and choice.words.refusal):
                            raise ServerError("the model declined", "Try other words, or another model.")
                        text = choice.words.text if choice.words else ""
                        heard += len(text)
                        room = question.tokens * LONGEST_TOKEN - given
                        said = thoughts.feed(text)
                        if said := (said if given else said.lstrip())[:room]:
                            given += len(said)
                            yield said
                        if len(said) == room:
                            return
                    if heard > MOST_THINKING * LONGEST_TOKEN:
                        finish = "length"
                        break
            yield _ending(thoughts.rest(finish == "stop")[: question.tokens * LONGEST_TOKEN], finish, given)
        finally:
            self._unopened = thoughts.unopened
            self._count(usage, request["messages"], heard)

    def _count(self, usage: Usage | None, messages: Messages, heard: int) -> None:
        if usage or heard:
            usage = usage or Usage()
            read = usage.prompt_tokens or sum(len(each["content"]) for each in messages) // LETTERS_A_TOKEN
            written = usage.completion_tokens or -(-heard // LETTERS_A_TOKEN)
            self.spent = (self.spent[0] + read, self.spent[1] + written)


def _ending(rest: str, finish: str | None, given: int) -> str:
    """The last piece of a reply. A stream that closes early raises nothing, so a `finish` is required."""
    if finish in (None, "error"):
        raise ServerError("the reply broke off", "See the server's log.", passing=True)
    if given or rest.strip():
        return rest + "\n" * (finish != "length")
    if finish == "length":
        fix = "Raise SOLO_ARC_CONTEXT, or turn the model's reasoning off on the server."
        raise _AllReasoning("the model spent its whole reply on reasoning", fix)
    raise ServerError("the model's reply was empty", "Try another model.")
