import ssl
import time

import httpx2
import pytest
from llm.fake import Model

from solo_arc.narration.llm import retries


class Clock:
    """Stands in for `time` in the server: a sleep takes no time, and `skipped` is added to the time."""

    def __init__(self):
        self.slept = []
        self.skipped = 0

    def sleep(self, seconds):
        self.slept += [seconds] * bool(seconds)

    def monotonic(self):
        return time.monotonic() + self.skipped


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(retries, "time", clock := Clock())
    return clock


@pytest.fixture(scope="session")
def certificates():
    return httpx2.create_ssl_context()


@pytest.fixture
def model(httpx2_mock, clock, certificates, monkeypatch):
    """Certificates are loaded once, which is most of what a client costs. No route has to be called."""
    monkeypatch.setattr(ssl, "create_default_context", lambda **_: certificates)
    yield Model(httpx2_mock)
    httpx2_mock.clear()
