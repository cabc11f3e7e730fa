"""A server's address and key, and keeping every part of them that is secret out of what is shown."""

import re
from base64 import b64encode
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import parse_qsl, quote, unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

HIDDEN = "(key)"
_LIKE_A_KEY = re.compile(
    r"(?<![a-z])sk-[\w*.-]{4,}|(?<=bearer )(?=\S*\d)[\w.~+/=-]{8,}|(?<=://)[^/\s]+(?=@)"
    r"|(?<=key[=:])[^\s\"&]+",
    re.I,
)
_LONG_SEGMENT = re.compile(r"[^/]{20,}")


def checked_url(url: str) -> str:
    url = url.strip()
    try:
        parts = urlsplit(url)
        sound = (
            parts.scheme in ("http", "https") and (parts.hostname or "").encode("idna") and parts.port != 0
        )
    except ValueError:
        sound = False
    if url and not (sound and url.isprintable() and " " not in url):
        raise ValueError("A server's address looks like http://localhost:11434/v1.")
    return url


def checked_key(key: str) -> str:
    if not re.fullmatch(r"[!-~]*", key := key.strip()):
        raise ValueError("A key has no spaces or special characters in it. Copy it again.")
    return key


def without_keys(text: str, keys: Iterable[str] = ()) -> str:
    for key in keys:
        text = text.replace(key, HIDDEN)
    return _LIKE_A_KEY.sub(HIDDEN, text)


def is_this_machine(host: str) -> bool:
    try:
        number = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    number = getattr(number, "ipv4_mapped", None) or number
    return number.is_loopback or number.is_unspecified


class Address:
    """A server's URL: `base` and `query` for requests; `name` and `shown`, with no key, for people.

    A `local` server is never reached through a proxy, which would look for it on the proxy's own machine.
    """

    def __init__(self, url: str, key: str) -> None:
        parts = urlsplit(url)
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        self.base = f"{parts.scheme}://{parts.netloc}{path}"
        self.has_key = bool(key or parts.username or parts.query)
        self.query = dict(parse_qsl(parts.query))
        self.name = parts.netloc.rpartition("@")[2]
        self.local = is_this_machine(parts.hostname or "")
        has_proxy = not self.local and bool({parts.scheme, "all"} & getproxies().keys())
        self.proxied = has_proxy and not proxy_bypass(self.name)
        self.shown = f"{parts.scheme}://{self.name}{_LONG_SEGMENT.sub(HIDDEN, path)}"
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        found = [key, password or user, *self.query.values(), *_LONG_SEGMENT.findall(path)]
        found += [b64encode(f"{user}:{password}".encode()).decode()] if user or password else []
        # A stand-in such as "none" is no secret, and hiding it would mangle the story.
        keys = {each for each in found if len(each) >= (8 if each.isalpha() else 4)}
        self._keys = sorted(keys | {quote(each, safe="") for each in keys}, key=len, reverse=True)

    def hide(self, text: str) -> str:
        return without_keys(text, self._keys)
