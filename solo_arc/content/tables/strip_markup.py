"""Reducing Markdown, HTML and Foundry's links to the words that a reader would see."""

import html
import re
import unicodedata
from functools import lru_cache

from solo_arc.text import one_line

WIKI_LINK = re.compile(
    r"(?:`dice: ?)?!?\[\[(?!/|lookup |\(?@|\d+ ?[+*/])([^\[\]|]+)(?:\|([^\[\]]*))?\]\](?:\|[^`\[]{0,60}`|`)?"
)
MARKDOWN_LINK = re.compile(r"(?<!\\)!?\[([^\[\]]*)\]\(((?:[^()\[]|\([^()\[]*\))*)\)")
FOUNDRY_LINK = re.compile(r"(?:@|&(?:amp;)?)(\w{1,30})\[((?:[^\[\]]|\[[^\[\]]*\])*)\](?:\{([^{}]*)\})?")

_ANY_MARKUP = re.compile(r"[<&\[*_`\\~]")
_INLINE_ROLL = re.compile(
    r"\[\[(?:/(\w{1,20}) |lookup |(?=\(?(?:\d*d\d|@|\d+ ?[-+*/] ?[\d@])))"
    r"([^\[\]]*)(?:\[[^\[\]]*\])?\]\](?:\{([^{}]*)\})?"
)
_OPTION = re.compile(r" (?:average|format|extended)\b(?:=\w+)?|\b(?:formula|type|ability|skill)=")
_FOOTNOTE = re.compile(r"\[\^\w{1,20}\]")
_BLOCK_TAG = re.compile(
    r"</?(?:p|br|hr|div|li|[uo]l|h[1-6]|t[rdh]|table|tbody|thead|section|blockquote)\b[^<>]*>", re.I
)
_INLINE_TAG = re.compile(r"(?i)</?(?:[abius]|em|strong|span|su[bp]|code|img|font|small|mark)(?: [^<>]*)?>")
_EMPHASIS = re.compile(
    r"(?<![\\*])(\*{1,3})(?=\S)([^*]*[^\s*\\])\1|(?<!\\)\b(__?)([^\s_][^_]*)(?<![ \\])\3\b"
)
"""Unlike CommonMark, this takes "**Name:**text" for bold, and leaves a blank to fill in, such as "____"."""
_CODE = re.compile(r"(?<![\\`])(`{1,3})(?:dice: ?)?([^`]+)\1")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|&#?\w{1,32};")
_PRINTERS = {0xAD: "", 0x200B: "", 0xFEFF: ""} | {
    ligature: unicodedata.normalize("NFKC", chr(ligature)) for ligature in range(0xFB00, 0xFB07)
}


@lru_cache(maxsize=60_000)
def plain_text(text: str) -> str:
    """The text on one line, with no markup."""
    if _ANY_MARKUP.search(text):
        text = _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", text)) if "<" in text else text
        text = _without_links(text) if "[" in text else text
        text = _ESCAPE.sub(lambda match: match[1] or html.unescape(match[0]), without_emphasis(text))
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_PRINTERS))
    return " ".join(text.split()) if text.isprintable() else one_line(" ".join(text.split()))


def _without_links(text: str) -> str:
    text = FOUNDRY_LINK.sub(foundry_label, _INLINE_ROLL.sub(_roll_label, text))
    text = WIKI_LINK.sub(lambda link: link[2] or wiki_target(link), _FOOTNOTE.sub("", text))
    return MARKDOWN_LINK.sub(lambda link: "" if link[0][0] == "!" else link[1], text)


def _roll_label(roll: re.Match[str]) -> str:
    """Foundry's [[/r 2d6 # crows]] is "2d6", and its [[/save dex 15]] is "dex 15 save"."""
    kind = f" {roll[1]}" if roll[1] in ("save", "check") else ""
    return roll[3] or _OPTION.sub("", roll[2].partition("#")[0]).strip() + kind


def without_emphasis(text: str) -> str:
    """The text with no marks of code, or of emphasis within emphasis."""
    text = _CODE.sub(r"\2", text) if "`" in text else text
    for _ in range(3):
        text = _EMPHASIS.sub(lambda match: match[2] or match[4], text) if "*" in text or "_" in text else text
    return text


def wiki_target(link: re.Match[str]) -> str:
    """The name that a wiki link leads to: the last part of [[Note#Heading]] or [[Note#^block]]."""
    return re.split(r"[#^]", link[1].rstrip("\\"))[-1]


def foundry_label(link: re.Match[str]) -> str:
    """The words for a Foundry link: "2d6 fire" for @Damage[2d6[fire]], and an id without its path."""
    if link[3]:
        return link[3]
    if link[1] == "Damage":
        return re.sub(r"[\[\]]", " ", link[2].partition("|")[0]).strip()
    if link[1] == "Check":
        dc = re.search(r"\bdc:(\d+)", link[2])
        return link[2].partition("|")[0].removeprefix("type:") + (f" DC {dc[1]}" if dc else "")
    return link[2].rpartition(".")[2].rpartition("=")[2]
