"""Finding the pipe tables and lists in a Markdown document, each named by what stands above it."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import DraftRow, SourceLine, TableDraft, rejoined, source_lines
from solo_arc.content.tables.grid import grid_drafts, titled
from solo_arc.content.tables.numbered_lines import text_drafts
from solo_arc.content.tables.range_syntax import BULLET, line_head
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.titles import Title, caption, read_title

_BORDER = re.compile(r"^ *[+┌-╰][-=:+─-╰]{3,}[+┌-╰] *$", re.MULTILINE)
_RULE = re.compile(r"^(?=.*-)[-:+ \t]*\|[-:|+ \t]*$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*--- *\n+[\w-]+:.*?\n--- *\n", re.DOTALL)
_HEADING = re.compile(r" {0,3}(#{1,6})(?: +(?!.{0,2}\|)|(?=[^\W\d_]))(\S.*)")
_WIKI_HEADING = r"(?m)^={2,6} *(\w[^=\n]*)={2,6} *$"
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_BREAK = re.compile(r"={3,}|([-*_])(?: *\1){2,}")
_BOLD_LINE = re.compile(r"(?:\*\*|__)([^*_]{1,120})(?:\*\*|__):?")
_BOLD_LEVEL = 7
_BLOCK_ID = re.compile(r"\s*\^([\w-]+)\s*")
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]{0,200}>")
_CELL_EDGE = re.compile(r"(\[\[[^\[\]]*\]\]|\\\|)|\|")


def _blanked(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _html_as_pipes(table: re.Match[str]) -> str:
    """Each row stands on the line where it ends. A NUL parts those that share a line."""
    *rows, rest = table[0].replace("|", "\\|").split("</tr>")
    cells = ("|".join(_HTML_CELL.split(row.replace("\n", " "))[1:]) for row in rows)
    piped = ("\n" * row.count("\n") + f"|{text}\0" for row, text in zip(rows, cells, strict=True))
    return "".join(piped) + "\n" * rest.count("\n")


_REWRITES: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"(?s)<!--.*?(?:-->|\Z)|%%[^%]*%%": _blanked,
    r"^( *\d+)\\(?=[.)])": r"\1",
    r"(?s)^ *<table.*?(?:</table>|\Z)": _html_as_pipes,
    r"^(?: {0,3}>(?!=?\d+ ) ?)+(?:\[!\w+\][-+]? ?)?": "",  # Quotes and callouts, but not the range ">10".
    _WIKI_HEADING: r"## \1",
    r"^ *(?:```[^`\n]*|~~~.*)$": "",
    r"^ *(?:\{[:{][^{}\n]*\}?|\}\}|\\(?:page|column)|&#x200B;|</?div[^<>\n]*>|`dice:[^`\n]*`) *$": "",
    r"^([^\d|\n][^()|\n]{0,80}\(\d?d\d{1,3}\):?) +(?=1(?:[-–]\d+)?[.:)] )": "\\1\0",  # "Sky (d4): 1. Fog"
    r"`dice: ?\[[^\[\]\n]*\]\(([^()`\n]*)\)": r"`dice: [[\1]]",
}
"""What is taken out or respelled before the lines are read. Every line keeps its number."""


def has_pipe_table(text: str) -> bool:
    """Whether it has a table of pipes, or one drawn in a box."""
    return bool(_RULE.search(text) or _BORDER.search(text))


def markdown_drafts(text: str, prose: bool) -> list[TableDraft]:
    """A document's tables. Amid `prose`, bare lines are rows only under named dice, or if nothing else is."""
    heading = ""
    if header := _FRONT_MATTER.match(text, 0, 10_000):
        heading = "".join(re.findall(r"(?im)^title:(.*)", header[0])[:1]).strip(" \"'")
        text = _blanked(header) + text[header.end() :]
    if _BORDER.search(text):
        text = re.sub("[│┃║]", "|", _BORDER.sub("|-|", text))
    if re.search(_WIKI_HEADING, text) and re.search(r"(?m)^# .*\n# ", text):
        text = re.sub("(?m)^# ", "- ", text)  # A wiki's numbered list.
    text = text.expandtabs(4)
    for pattern, replacement in _REWRITES.items():
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    lines = [SourceLine(number, part) for number, line in source_lines(text) for part in line.split("\0")]
    widths = [line.text.count("|") for line in lines if "|" in line.text]
    limits.CELLS.check(len(widths) * max(widths, default=0), lines[-1].number)
    sections = [section for section in _sections(lines, heading) if any(text for _, text in section[2])]
    limits.TABLES.check(len(sections) // 2, lines[-1].number)
    for amid_prose in (True, False) if prose else (False,):
        if drafts := [draft for section in sections for draft in _section_drafts(*section, amid_prose)]:
            break
    return drafts


def _sections(lines: list[SourceLine], title: str) -> Iterator[tuple[str, tuple[str, ...], list[SourceLine]]]:
    """Each heading, those above it, and its text. One that is bold or underlined must stand alone."""
    above, body, open_headings = tuple[str, ...](), list[SourceLine](), dict[int, str]()
    for line, below in pairwise([*lines, SourceLine(0, "")]):
        text, level = line.text.strip(), 0
        alone = text and not (body and body[-1].text) and not BULLET.match(text) and not line_head(text)
        if heading := _HEADING.match(line.text):
            level, text = len(heading[1]), heading[2].rstrip("# ")
        elif _BREAK.fullmatch(text):
            text = ""
        elif alone and _UNDERLINE.fullmatch(below.text.strip()):
            level = 1 if "=" in below.text else 2
        elif alone and (bold := _BOLD_LINE.fullmatch(text)):
            level, text = _BOLD_LEVEL, bold[1]
        if not level:
            body.append(line if text else SourceLine(line.number, ""))
            continue
        yield title, above, body
        open_headings = {depth: name for depth, name in open_headings.items() if depth < level}
        title, above, body = text, tuple(filter(None, open_headings.values())), []
        open_headings[level] = read_title(text).name
    yield title, above, body


def _section_drafts(
    heading: str, above: tuple[str, ...], body: list[SourceLine], prose: bool
) -> list[TableDraft]:
    title, label, drafts = read_title(heading), Title(), list[TableDraft]()
    parts = list(_parts(body))
    prose = any(piped for piped, _ in parts) or (prose and not title.dice)
    for piped, lines in parts:
        if piped:
            drafts += titled(_pipe_drafts(lines), label)
            continue
        lines = [line for line in lines if not _BLOCK_ID.fullmatch(line.text)]
        found, texts = text_drafts(lines, prose), [text for _, text in lines if text]
        label = caption(texts[-1]) if texts and not found else Title()
        drafts += found
    blocks = [(number, block[1]) for number, text in body if (block := _BLOCK_ID.fullmatch(text))]
    for draft in reversed(drafts):
        while blocks and blocks[-1][0] > draft.place:
            draft.ids.append(blocks.pop()[1])  # Obsidian names a table by a line such as "^weather" below it.
    drafts = titled(rejoined(drafts), title.over(Title("".join(above[-1:]))))
    for draft in drafts:
        draft.headings = (*above, *draft.headings)
    if drafts:
        drafts[0].ids.append(re.sub(r"[^\w -]", "", plain_text(heading[:500])))
    return drafts


def _parts(lines: list[SourceLine]) -> Iterator[tuple[bool, list[SourceLine]]]:
    """Pipe tables and the text between them. Blank lines inside a table do not end it."""
    text: list[SourceLine] = []
    table: list[SourceLine] = []
    for piped, group in groupby(lines, key=lambda line: "|" in line.text):
        run = list(group)
        ruled = piped and any(_RULE.match(line.text) for line in run)
        if piped and table and not any(line.text for line in text[-20:]) and (not ruled or len(table) == 1):
            table += run
        elif ruled or all(line.text.lstrip().startswith("|") for line in run):
            yield from [(True, table), (False, text)][not table :]
            text, table = [], run
        else:
            text += run
    yield from [(True, table), (False, text)][not table :]


def _pipe_drafts(lines: list[SourceLine]) -> list[TableDraft]:
    """Under an empty header, plain words with no number anywhere are one list."""
    rows = [(number, _split(text)) for number, text in lines if not _RULE.match(text)]
    if len(rows) > 1 and not "".join(rows[0][1]).strip():
        items = [DraftRow(number, cell.strip()) for number, cells in rows for cell in cells if cell.strip()]
        if items and not any(item.text[0] in "*_0123456789" for item in items):
            return [TableDraft("", rows[0][0], items)]
    return grid_drafts(rows)


def _split(text: str) -> list[str]:
    """The cells of a row. A pipe inside [[a|link]], or after a backslash, divides nothing."""
    marked = _CELL_EDGE.sub(lambda edge: edge[1].replace("\\|", "|") if edge[1] else "\n", text.strip())
    return marked.removeprefix("\n").split("\n")
