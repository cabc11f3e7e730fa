"""The client for a model server: one request, and its reply however that is sent. Nothing here retries."""

import json
import logging
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

import httpx2
import openai
from pydantic import AliasChoices, BaseModel, Field, ValidationError, field_validator

from solo_arc.errors import SoloArcError
from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.server_address import Address
from solo_arc.narration.llm.server_errors import error_in, reported, server_error, too_slow, unreadable

CONNECT_SECONDS = 5
_POLL_SECONDS = 0.1
"""Windows notices Ctrl-C only between waits."""
_END = object()

T = TypeVar("T")


class Message(BaseModel):
    """The text of a reply, or of a piece of one. Reasoning that comes in a field of its own is never read."""

    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(str(part.get("text", "")) for part in self.content if part.get("type") == "text")
        return self.content or ""


class ReplyChoice(BaseModel):
    words: Message | None = Field(None, validation_alias=AliasChoices("delta", "message"))
    finish_reason: str | None = None


class Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0, le=10**8)
    completion_tokens: int | None = Field(None, ge=0, le=10**8)


class Chunk(BaseModel):
    """A piece of a stream, or a whole reply. The SDK checks neither."""

    choices: list[ReplyChoice] | None = None
    usage: Usage | None = None

    @field_validator("usage", mode="wrap")
    @classmethod
    def _unless_nonsense(cls, value: object, read: Callable[[object], Usage | None]) -> Usage | None:
        """A bad count is no reason to lose the story. What was spent is then estimated."""
        with suppress(ValidationError):
            return read(value)
        return None


class ListedModel(BaseModel):
    id: str


class Listing(BaseModel):
    """A server's models. Ollama gives null when it has none."""

    data: list[ListedModel] | None


class ChatClient:
    """A connection to a server. Every failure is a ServerError, and no wait outlasts its deadline."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.address = Address(config.url, config.api_key)
        try:
            self._client = openai.OpenAI(
                base_url=self.address.base,
                default_query=self.address.query,
                api_key=config.api_key or "none",
                max_retries=0,
                timeout=openai.Timeout(config.timeout + 1, connect=CONNECT_SECONDS),
                # A client that is given its transport takes no proxy from the environment.
                http_client=openai.DefaultHttpxClient(
                    transport=httpx2.HTTPTransport() if self.address.local else None
                ),
            )
        except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
            raise SoloArcError(
                f"Cannot set up a connection to {self.address.name}: {self.address.hide(str(error))}\n"
                "Check the address, and any proxy or certificate variables in the environment."
            ) from None
        self._completions = self._client.chat.completions
        # Below this level they log addresses and replies, and either can hold a key.
        for name in ("openai", "httpx2", "httpcore2"):
            logging.getLogger(name).setLevel(logging.WARNING)

    def models(self) -> list[str]:
        deadline = time.monotonic() + self.config.timeout
        return list(self._before(deadline, lambda _: self._names()))

    def _names(self) -> list[str]:
        body = self._read(self._client.get("/models", cast_to=httpx2.Response).content)
        listing = Listing.model_validate({"data": body} if isinstance(body, list) else body)
        return [each.id for each in listing.data or ()]

    def _read(self, content: bytes) -> object:
        """The body of a 200, which may still be an error."""
        body = json.loads(content)
        if error := error_in(body):
            raise reported(error, self.address, self.config.model)
        return body

    def chat(self, request: dict[str, Any], deadline: float) -> Generator[Chunk, None, None]:
        return self._before(deadline, lambda opened: self._chunks(request, opened))

    def _chunks(self, request: dict[str, Any], opened: ExitStack) -> Iterator[Chunk]:
        """The reply is always opened as a stream: servers do not all send the form that was asked for."""
        with self._completions.create(
            model=self.config.model, messages=request["messages"], stream=True, extra_body=request
        ) as stream:
            opened.callback(stream.close)
            response = stream.response
            if "event-stream" in response.headers.get("content-type", "") or response.read().startswith(
                (b"data:", b":")
            ):
                yield from (Chunk.model_validate(chunk, from_attributes=True) for chunk in stream)
                return
        whole = Chunk.model_validate(self._read(response.content))
        if not whole.choices:
            raise unreadable(self.address)
        whole.choices[0].finish_reason = whole.choices[0].finish_reason or "stop"
        yield whole

    def _before(self, deadline: float, work: Callable[[ExitStack], Iterable[T]]) -> Generator[T, None, None]:
        """The SDK's timeout is for each read, so the work is done in a thread that can be left behind."""
        queue: SimpleQueue[Any] = SimpleQueue()
        abandoned, opened = Event(), ExitStack()

        def run() -> None:
            try:
                for item in work(opened):
                    if abandoned.is_set():
                        return
                    queue.put(item)
                queue.put(_END)
            except Exception as error:
                queue.put(error)

        Thread(target=run, daemon=True).start()
        try:
            while (item := self._next(queue, deadline)) is not _END:
                if isinstance(item, Exception):
                    raise server_error(item, self.address, self.config.model)
                yield item
        finally:
            abandoned.set()
            with suppress(Exception):
                opened.close()

    def _next(self, queue: SimpleQueue[Any], deadline: float) -> Any:
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                return queue.get(timeout=min(left, _POLL_SECONDS))
        raise too_slow(self.config.timeout)
