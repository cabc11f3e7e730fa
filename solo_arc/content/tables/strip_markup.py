"""Markdown, HTML and Foundry's links, reduced to the words that a reader would see."""

import html
import re
import unicodedata

from solo_arc.text import one_line

WIKI_LINK = re.compile(
    r"(?:`dice: ?)?!?\[\[(?!/|lookup |\(?@|\d+ ?[+*/])([^\[\]|]+)(?:\|([^\[\]]*))?\]\](?:\|[^`\[]{0,60}`|`)?"
)
MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\(((?:[^()\[]|\([^()\[]*\))*)\)")
FOUNDRY_LINK = re.compile(r"(?:@|&(?:amp;)?)(\w{1,30})\[((?:[^\[\]]|\[[^\[\]]*\])*)\](?:\{([^{}]*)\})?")

_ANY_MARKUP = re.compile(r"[<&\[*_`\\~]")
_INLINE_ROLL = re.compile(
    r"\[\[(?:/(\w{1,20}) |lookup |(?=\(?(?:\d*d\d|@|\d+ ?[-+*/] ?[\d@])))"
    r"([^\[\]]*)(?:\[[^\[\]]*\])?\]\](?:\{([^{}]*)\})?"
)
_OPTION = re.compile(r" (?:average|format|extended)\b(?:=\w+)?|\b(?:formula|type|ability|skill)=")
_IMAGE = re.compile(r"!\[[^\[\]]*\]\([^()\[]*\)|\[\^\w{1,20}\]")
_BLOCK_TAG = re.compile(
    r"</?(?:p|br|hr|div|li|[uo]l|h[1-6]|t[rdh]|table|tbody|thead|section|blockquote)\b[^<>]*>", re.I
)
_INLINE_TAG = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|su[bp]|code|img|font|small|mark)(?: [^<>]*)?>", re.I
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_EMPHASIS = re.compile(
    r"(?<![\\*])(\*{1,3})(?=[^\s*])([^*]*[^\s*\\])\1|(?<![\w\\])(_{1,3})(?=[^\s_])([^_]*[^\s_\\])\3(?!\w)"
    r"|`(?:dice: ?)?([^`]+)`"
)
_ESCAPE = re.compile(r"\\([\\`*_{}\[\]()#+.!|<>~-])")
_PRINTERS = {0xAD: "", 0x200B: "", 0xFEFF: ""} | {
    ligature: unicodedata.normalize("NFKC", chr(ligature)) for ligature in range(0xFB00, 0xFB07)
}


def unmarked(text: str) -> str:
    """One line of plain text."""
    if _ANY_MARKUP.search(text):
        text = _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", text))
        text = _INLINE_ROLL.sub(_roll_label, text)
        text = FOUNDRY_LINK.sub(foundry_label, text)
        text = WIKI_LINK.sub(wiki_label, text)
        text = MARKDOWN_LINK.sub(r"\1", _IMAGE.sub("", text))
        text = _ESCAPE.sub(r"\1", without_emphasis(text))
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_PRINTERS))
    return one_line(" ".join(text.split()))


def _roll_label(roll: re.Match[str]) -> str:
    """Foundry's [[/r 2d6 # crows]] is "2d6", and its [[/save dex 15]] is "dex 15 save"."""
    kind = f" {roll[1]}" if roll[1] in ("save", "check") else ""
    return roll[3] or _OPTION.sub("", roll[2].partition("#")[0]).strip() + kind


def without_emphasis(text: str) -> str:
    """Twice over, for italics inside bold."""
    return _EMPHASIS.sub(_emphasised, _EMPHASIS.sub(_emphasised, text))


def _emphasised(match: re.Match[str]) -> str:
    return match[2] or match[4] or match[5]


def wiki_label(link: re.Match[str]) -> str:
    return link[2] or wiki_target(link)


def wiki_target(link: re.Match[str]) -> str:
    """[[Note#Heading]] and [[Note#^block]] lead to their last part."""
    return re.split(r"[#^]", link[1].rstrip("\\"))[-1]


def foundry_label(link: re.Match[str]) -> str:
    """@Damage[2d6[fire]] is "2d6 fire", @Check[reflex|dc:20] is "reflex DC 20", and an id loses its path."""
    if link[3]:
        return link[3]
    if link[1] == "Damage":
        return re.sub(r"[\[\]]", " ", link[2].partition("|")[0]).strip()
    if link[1] == "Check":
        dc = re.search(r"\bdc:(\d+)", link[2])
        return link[2].partition("|")[0].removeprefix("type:") + (f" DC {dc[1]}" if dc else "")
    return link[2].rpartition(".")[2].rpartition("=")[2]
