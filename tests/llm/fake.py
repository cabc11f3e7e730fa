"""A model server for the tests, behind respx."""

import json

import httpx
from support import start

from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.narrator import LlmNarrator

URL = "http://127.0.0.1:9/v1"
KEY = "hunter2-0123456789abcdef"
PROSE = "The boards groan under your boots."
SSE = {"content-type": "text/event-stream"}


def event(data):
    return f"data: {json.dumps(data)}\n\n".encode()


def delta(content=None, finish=None, **more):
    return {"choices": [{"index": 0, "delta": {"content": content, **more}, "finish_reason": finish}]}


def events(*chunks):
    return httpx.Response(200, headers=SSE, content=b"".join(map(event, chunks)) + b"data: [DONE]\n\n")


def says(*pieces, finish="stop"):
    usage = {"choices": [], "usage": {"prompt_tokens": 700, "completion_tokens": 30}}
    return events(*map(delta, pieces), delta(finish=finish), usage)


def error(status, message="No.", headers=None, **more):
    return httpx.Response(status, headers=headers, json={"error": {"message": message, **more}})


class Model:
    """Gives its `replies` in turn, and the last for ever. One may be an exception, or a function."""

    def __init__(self, router):
        self.replies = [says(PROSE)]
        self.requests = []
        self.headers = []
        self.router = router
        router.post(path="/v1/chat/completions").mock(side_effect=self._reply)

    def will(self, *replies):
        self.replies = list(replies)

    def _reply(self, request):
        self.requests.append(json.loads(request.content))
        self.headers.append(request.headers)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        if isinstance(reply, Exception):
            raise reply
        return reply(self.requests[-1]) if callable(reply) else reply

    @property
    def prompts(self):
        return ["\n".join(each["content"] for each in request["messages"]) for request in self.requests]

    @property
    def asked(self):
        """The last message of the last request."""
        return self.requests[-1]["messages"][-1]["content"]


def narrator(**config):
    return LlmNarrator(Config(**{"base_url": URL, "model": "m", "api_key": KEY, **config}))


ROOM = """
hero: {name: Marcus Vane, stats: {physical: 50, agility: 50, intellect: 50, charisma: 50}}
scenes:
  a:
    text: A bare room.
    choices:
      wait: {text: Wait, then: {text: Time passes.}}
"""


def game(source=ROOM, **config):
    return start(source, narrator=narrator(**config))


def told(reply):
    return "".join(line.text for line in reply.lines if line.kind == "narration")


def notices(reply):
    return [line.text for line in reply.lines if line.kind == "info"]
