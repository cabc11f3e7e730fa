"""Asking a model: the one layer of retries, and pausing when it is down."""

import time
from collections.abc import Generator
from contextlib import closing

from tenacity import RetryCallState, Retrying, retry_if_exception_type

from solo_arc.narration.llm.chat_client import ChatClient, Usage
from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.prompts import Messages
from solo_arc.narration.llm.reasoning_filter import ReasoningFilter
from solo_arc.narration.llm.request_form import MOST_THINKING, AllReasoning, ModelRequest, RequestForm
from solo_arc.narration.llm.server_errors import ServerError, declined
from solo_arc.narration.llm.token_budget import tokens_in

RETRIES = 2
BACKOFF_SECONDS = 0.3
LONGEST_WAIT = 10
FIRST_REST, LONGEST_REST = 60, 900
LETTERS_A_TOKEN = 4
"""For counting what was spent where the server does not say."""
LONGEST_TOKEN = 6


class Server:
    """A model server, and what has been learnt of its limits in this run. `spent` counts tokens."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.client = ChatClient(config)
        self.form = RequestForm(config)
        self.spent = (0, 0)
        self._unopened = False
        self._failures = 0
        self._rest_until = 0.0

    @property
    def paused(self) -> bool:
        return time.monotonic() < self._rest_until

    def resume(self) -> None:
        self._rest_until = 0

    def ask(self, question: ModelRequest) -> Generator[str, None, None]:
        """The reply in pieces, without reasoning. It ends in a newline unless it was cut off at the cap."""
        try:
            first, rest = self._begun(question, time.monotonic() + self.config.timeout)
            self.form.settle(answered=True)
            with closing(rest):
                yield first
                try:
                    yield from rest
                except AllReasoning as error:
                    self.form.adapted(error, question)
        except ServerError as error:
            self.form.settle(answered=False)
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

    def _begun(self, question: ModelRequest, deadline: float) -> tuple[str, Generator[str, None, None]]:
        """A call is tried again only until some of its words may be on the screen."""
        retries, pause = 0, 0.0

        def give_up(state: RetryCallState) -> bool:
            nonlocal retries, pause
            error = state.outcome and state.outcome.exception()
            assert isinstance(error, ServerError)
            if self.form.adapted(error, question):
                pause = 0
                return False
            retries += 1
            pause = error.wait or BACKOFF_SECONDS * retries
            in_time = pause <= min(LONGEST_WAIT, deadline - time.monotonic())
            return not (error.passing and retries <= RETRIES and in_time)

        def begin() -> tuple[str, Generator[str, None, None]]:
            pieces, text = self._pieces(question, deadline), ""
            for piece in pieces:
                if question.shows(text := text + piece):
                    break
            return text, pieces

        # Tenacity works out a wait before it asks whether to stop, so the pause is taken from `give_up`.
        return Retrying(
            retry=retry_if_exception_type(ServerError),
            stop=give_up,
            sleep=lambda _: time.sleep(pause),
            reraise=True,
        )(begin)

    def _pieces(self, question: ModelRequest, deadline: float) -> Generator[str, None, None]:
        """One attempt. It gives some words, or raises ServerError."""
        request, thoughts = self.form.request(question), ReasoningFilter(self._unopened)
        usage, finish, heard, given = None, None, 0, ""
        try:
            with closing(self.client.chat(request, deadline)) as chunks:
                for chunk in chunks:
                    usage = chunk.usage or usage
                    for choice in (chunk.choices or [])[:1]:
                        finish = choice.finish_reason or finish
                        if finish == "content_filter" or (choice.words and choice.words.refusal):
                            raise declined()
                        text = choice.words.text if choice.words else ""
                        heard += len(text)
                        room = question.tokens * LONGEST_TOKEN - len(given)
                        said = thoughts.feed(text)
                        if said := (said if given else said.lstrip())[:room]:
                            given += said
                            yield said
                        if len(said) == room:
                            return
                    if heard > MOST_THINKING * LONGEST_TOKEN:
                        finish = "length"
                        break
            rest = thoughts.rest(finish == "stop")[: question.tokens * LONGEST_TOKEN]
            yield rest
            yield _ending(given + rest, finish, question.tokens)
        finally:
            self._unopened = thoughts.unopened
            self._count(usage, request["messages"], heard)

    def _count(self, usage: Usage | None, messages: Messages, heard: int) -> None:
        if usage or heard:
            usage = usage or Usage()
            read = usage.prompt_tokens or sum(len(each["content"]) for each in messages) // LETTERS_A_TOKEN
            written = usage.completion_tokens or -(-heard // LETTERS_A_TOKEN)
            self.spent = (self.spent[0] + read, self.spent[1] + written)


def _ending(reply: str, finish: str | None, tokens: int) -> str:
    """The last piece of a reply. A stream that closes early raises nothing, so a `finish` is required.

    Reasoning that is never sent still counts against the cap, and shows only as a reply cut off too soon.
    """
    if finish in (None, "error"):
        raise ServerError("the reply broke off", "See the server's log.", passing=True)
    if finish == "length" and tokens_in(reply.strip()) < tokens // 2:
        fix = "Raise SOLO_ARC_CONTEXT, or lower SOLO_ARC_REASONING_EFFORT."
        raise AllReasoning("the model spent its reply on reasoning", fix)
    if reply.strip():
        return "\n" * (finish != "length")
    raise ServerError("the model's reply was empty", "Try another model.")
