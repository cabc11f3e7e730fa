"""What can go wrong with a server, in plain words, and whether asking again could help."""

import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import httpx2
import openai

from solo_arc.narration.llm.server_address import HIDDEN, Address
from solo_arc.text import shorten

_TOO_LONG = re.compile(r"context.(length|size|window)|n_ctx|(prompt|input) is too long|too many tokens")
_FILTERED = re.compile(r"content_filter|content_policy|content management policy|prohibited_content")
_BAD_KEY = re.compile(r"api_key_invalid|invalid_api_key|api key not valid|pass a valid api key")
_NO_SUCH_MODEL = re.compile(
    r"model_not_found|\bmodels?\b.*\b(not found|does not exist)|(unknown|no such) model"
)
_NO_SUCH_PATH = re.compile(
    r"^\W*(404\W*)?((page|file|resource|route) )?not found\W*$"
    r"|unexpected endpoint|(invalid|unknown request) url|^cannot (get|post) ",
    re.I,
)
NO_SYSTEM_ROLE = (
    r"system (role|message|prompt|instruction)s? (is |are )?not|not support\W+system|roles must alternate"
    r"|developer instruction|only user and assistant roles"
)
LONGEST_REASON = 200
_CHECK_ADDRESS = "Check the address: most end in /v1."
_MASKED_KEY = re.compile(r"(?<![\w-])[\w-]+\*{3,}\w*")
"""Some servers quote the two ends of a key."""


@dataclass(eq=False)
class ServerError(Exception):
    """A failed call to a server. `why` is a clause that holds no key, and `fix` is a sentence of advice.

    A `passing` error is worth a retry, after `wait` seconds if the server said so. A `lasting` one would come
    again next turn. `objection` is what a server said against the request itself, in lower case.
    """

    why: str
    fix: str = ""
    passing: bool = False
    lasting: bool = False
    unreachable: bool = False
    wait: float = 0
    objection: str = ""

    @property
    def overflow(self) -> bool:
        return bool(_TOO_LONG.search(self.objection))


def too_slow(seconds: float) -> ServerError:
    return ServerError(
        f"the model took more than {seconds:g} s",
        "Raise the timeout (SOLO_ARC_TIMEOUT), or use a smaller model.",
        lasting=True,
        unreachable=True,
    )


def declined(detail: str = "") -> ServerError:
    """The error for words that a model or its filter will not have. The next turn's may do."""
    return ServerError(f"the model declined{detail}", "Try other words, or another model.")


def unreadable(address: Address) -> ServerError:
    """The error for a reply that is not in the chat protocol."""
    return ServerError(f"the server at {address.name} did not answer like a model server", _CHECK_ADDRESS)


def server_error(error: Exception, address: Address, model: str) -> ServerError:
    """Any exception as a ServerError, since the SDK lets through many kinds besides its own."""
    if isinstance(error, ServerError):
        return error
    if isinstance(error, openai.APIStatusError):
        return reported(error.body, address, model, error.status_code, error.response.headers)
    if isinstance(error, openai.APIConnectionError | httpx2.TransportError):
        cause = error.__cause__ if isinstance(error, openai.APIError) else error
        fix = "Check that the server is running, and that the address and port are right."
        if address.proxied:
            fix = "Check the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY, or add the server to NO_PROXY."
        if re.search("SSL|CERTIFICATE", str(cause)):
            fix = "Check its certificate, or whether the address should begin with http://."
            why = f"a secure connection to {address.name} could not be made"
            return ServerError(why, fix, lasting=True, unreachable=True)
        if isinstance(cause, httpx2.ConnectError | httpx2.TimeoutException | httpx2.ProxyError):
            return ServerError(f"nothing answers at {_route(address)}", fix, lasting=True, unreachable=True)
        return ServerError(f"the connection to {_route(address)} was lost", fix, passing=True)
    if isinstance(error, openai.APIError):
        return reported(error.body, address, model)
    return unreadable(address)


def _route(address: Address) -> str:
    return address.name + " (through a proxy)" * address.proxied


def error_in(body: object) -> object:
    """What a body has under "error", if anything. Gemini wraps its body in a list."""
    first = body[0] if isinstance(body, list) and body else body
    return first.get("error") if isinstance(first, dict) else None


def _reason(fields: Mapping[str, object], address: Address) -> str:
    """The server's own words, unless they are a web page. OpenRouter keeps its provider's in `metadata`."""
    metadata = fields.get("metadata")
    raw = metadata.get("raw") if isinstance(metadata, dict) else None
    words = fields.get("message") or fields.get("detail") or fields.get("code")
    message = ": ".join(each for each in (words, raw) if isinstance(each, str))
    if isinstance(words, list | dict):
        message = str(words)
    if message.lstrip().startswith("<"):
        return ""
    return shorten(address.hide(_MASKED_KEY.sub(HIDDEN, message[:2000])), LONGEST_REASON).rstrip(".")


def reported(
    body: object, address: Address, model: str, status: int = 0, headers: Mapping[str, str] | None = None
) -> ServerError:
    """An error that the server sent. Inside a 200 or a stream, its `code` stands for the status."""
    body = error_in(body) or body
    fields = body if isinstance(body, dict) else {"message": body}
    status = status or (code if isinstance(code := fields.get("code"), int) else 0)
    said = _reason(fields, address)
    detail = f" ({': '.join(filter(None, [str(status or ''), said]))})" if status or said else ""
    everything, server = str(body)[:5000].lower(), f"the server at {_route(address)}"
    wait = _retry_after(headers or {}) or _retry_delay(everything)
    if status == 402 or "insufficient_quota" in everything:
        fix = "Add credit, or use another server."
        return ServerError("the account has no credit left", fix, lasting=True)
    if status == 401 or _BAD_KEY.search(everything):
        why = "did not accept the key" if address.has_key else "wants a key, and none is set"
        fix = f"Set {'the right one' if address.has_key else 'it'} in SOLO_ARC_API_KEY or OPENAI_API_KEY."
        return ServerError(f"{server} {why}", fix, lasting=True)
    if status < 500 and _FILTERED.search(everything):
        return declined(detail)
    if status == 403:
        fix = "Its moderation may have objected, or the key may not cover this model."
        return ServerError(f"{server} refused the request{detail}", fix)
    if _NO_SUCH_PATH.search(said) or status == 405 or (status == 404 and not said):
        hint = "" if address.base.endswith("/v1") else ", which does not end in /v1"
        return ServerError(f"there is no model server at {address.shown}{hint}", _CHECK_ADDRESS, lasting=True)
    if status == 404 and _NO_SUCH_MODEL.search(everything):
        fix = "Check the name. Ollama must pull a model first."
        return ServerError(f'{server} has no model "{shorten(model, 60)}"{detail}', fix, lasting=True)
    if status == 404:
        return ServerError(f"{server} refused the request{detail}", lasting=True)
    if status == 429:
        fix = f"Wait {math.ceil(wait)} s." if wait else "Wait a little."
        return ServerError(f"{server} is limiting requests{detail}", fix, passing=True, wait=wait)
    if _TOO_LONG.search(everything):
        fix = "Set SOLO_ARC_CONTEXT to the model's context size, or raise that on the server."
        return ServerError("the prompt is too long for the model", fix, objection=everything)
    if (status in (0, 408, 409) or status >= 500) and not re.search(NO_SYSTEM_ROLE, everything):
        why = f"{server} reported an error{detail}"
        return ServerError(why, "See the server's log.", passing=True, wait=wait)
    return ServerError(f"{server} rejected the request{detail}", objection=everything or "?")


def _retry_delay(body: str) -> float:
    """Seconds, from a body that gives them as Google's do."""
    found = re.search(r"(?:retry_?delay\W+|(?:retry|try again) in )(\d{1,6}(?:\.\d+)?) ?s", body)
    return float(found[1]) if found else 0


def _retry_after(headers: Mapping[str, str]) -> float:
    """Seconds, from a header that gives milliseconds, seconds or a date."""
    for name, scale in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) / scale):
                return max(seconds, 0)
    with suppress(KeyError, ValueError, OverflowError):
        return max(parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(), 0)
    return 0
