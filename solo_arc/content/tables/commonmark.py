"""Markdown syntax, parsed by markdown-it-py. Import this module only where a text needs it: it is slow."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from solo_arc.content.tables.range_syntax import BULLET, line_head

_ROW = re.compile(r" {4}| *>=?\d+ | *#+ +.{0,2}\|| *#+$")
"""Not Markdown here: an indented line, the range ">10", and "#" as the header of a column."""
_RULES = {">": rules_block.blockquote, "#": rules_block.heading}
_UNDERLINE = re.compile(r"={3,}|-{3,}")


def _line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A block rule that takes one line with its indent, where a paragraph would join a table's rows.

    The lines of a fence are dropped, and what is between them is read as usual.
    """
    if silent:
        return True
    text = state.getLines(start, start + 1, 0, False)
    blank = rules_block.fence(state, start, end, True) or _UNDERLINE.fullmatch(text.strip())
    if not blank and not _ROW.match(text) and _markup(state, start, end, text):
        return True
    token = state.push("inline", "", 0)
    token.content, token.map, state.line = "" if blank else text, [start, start + 1], start + 1
    return True


def _markup(state: StateBlock, start: int, end: int, text: str) -> bool:
    """Try the library's rules. An underlined line is a heading only if it stands alone and is no row."""
    if _RULES.get(text.lstrip()[:1], rules_block.hr)(state, start, end, False):
        return True
    if start + 1 == end or not _UNDERLINE.fullmatch(state.getLines(start + 1, start + 2, 0, False).strip()):
        return False
    above = state.tokens[-1] if state.tokens else None
    if (above and above.content and above.map == [start - 1, start]) or BULLET.match(text):
        return False
    return not line_head(text.strip()) and rules_block.lheading(state, start, start + 2, False)


_BLOCKS = MarkdownIt("zero").disable("inline")
_BLOCKS.block.ruler.at("paragraph", _line, {"alt": ["blockquote"]})
_EMPHASIS = MarkdownIt("zero").enable(["emphasis", "backticks", "escape"])
_INLINE = MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "entity", "link", "image"])
_INLINE.options["maxNesting"] = 4  # Each level goes over the open brackets again.


def block_lines(texts: list[str]) -> list[tuple[int, str]]:
    """Each line's heading level, or 0, and its text without the marks of headings, quotes and fences."""
    lines = [(0, "")] * len(texts)
    for before, token in pairwise([Token("", "", 0), *_BLOCKS.parse("\n".join(texts))]):
        if token.type == "inline" and token.map:
            lines[token.map[0]] = (int(before.tag[1]) if before.type == "heading_open" else 0, token.content)
    return lines


def inline_text(text: str, keep_links: bool) -> str:
    """The words of one line. `keep_links` takes away only emphasis and code marks."""
    parser = _EMPHASIS if keep_links else _INLINE
    return "".join(_words(parser.inline.parse(text, parser, {}, []), keep_links))


def _words(tokens: list[Token], keep_escapes: bool) -> Iterator[str]:
    for token in tokens:
        if token.type == "code_inline":
            yield token.content.removeprefix("dice:").strip()
        elif token.info == "entity":
            # As a browser reads it: to CommonMark, Word's "&#146;" is no character.
            yield html.unescape(token.markup)
        elif token.type != "image":
            yield token.markup if keep_escapes and token.info == "escape" else token.content
