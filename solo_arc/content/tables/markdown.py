"""Finding the pipe tables and lists in a Markdown document, each named by what stands above it."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from solo_arc.content.tables import limits
from solo_arc.content.tables.draft import Draft, DraftRow, SourceLine, rejoined
from solo_arc.content.tables.grid import grid_drafts, titled
from solo_arc.content.tables.numbered_lines import text_drafts
from solo_arc.content.tables.plain_lists import caption
from solo_arc.content.tables.range_syntax import line_head
from solo_arc.content.tables.strip_markup import plain_text
from solo_arc.content.tables.titles import Title, read_title

_BLOCK_MARKUP = re.compile(r"^ *(?:[#>]|```|~~~|===|[-*_] *[-*_] *[-*_])", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\n*---\n+[\w-]+:.*?\n---\n", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_TIGHT_HEADING = re.compile(r"^([> ]{0,12}#{1,6})(?=[^\W\d_])", re.MULTILINE)
_BOLD_LINE = re.compile(r"(?:\*\*|__)([^*_]{1,120})(?:\*\*|__):?")
_RULE = re.compile(r"[-:+ ]*\|[-:|+ ]*")
_BORDER = re.compile(r" *[+┌-╰][-=:+─-╰]{3,}[+┌-╰] *")
_WALLS = str.maketrans("│┃║", "|||")
_OUTER_QUOTES = re.compile(r"^(?: {0,3}> ?(?= {0,3}>(?!=?\d+ )))+", re.MULTILINE)
"""Quotes within quotes are made one, since the parser goes over their lines again for each level."""
_CALLOUT = re.compile(r"^([> ]{0,12}> ?)\[!\w+\][-+]? ?", re.MULTILINE)
_LAYOUT_CODE = re.compile(r"\{[:{][^{}]*\}?|\}\}|\\(?:page|column)|</?div[^<>]*>|`dice:[^`]*`")
_HTML_CELL = re.compile(r"<t[dh]\b[^<>]{0,200}>")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_CELL_EDGE = re.compile(r"(\[\[[^\[\]]*\]\]|\\\|)|\|")
_BOLD_LEVEL = 7


@dataclass(slots=True)
class _Section:
    heading: str
    above: tuple[str, ...]
    lines: list[SourceLine] = field(default_factory=list)


def has_pipe_table(lines: list[SourceLine]) -> bool:
    return any(_is_rule(text) for _, text in lines)


def boxes_as_pipes(lines: list[SourceLine]) -> list[SourceLine]:
    """A table that is drawn in a box, of +--+ or of line-drawing characters, as a pipe table."""
    if not any(_BORDER.fullmatch(text) for _, text in lines):
        return lines
    return [SourceLine(n, "|-|" if _BORDER.fullmatch(text) else text.translate(_WALLS)) for n, text in lines]


def has_headings(lines: list[SourceLine]) -> bool:
    return any(re.match(r"#{1,6} \w", text) for _, text in lines)


def markdown_drafts(lines: list[SourceLine], prose: bool) -> list[Draft]:
    """A document's tables. Amid `prose`, bare lines are rows only under named dice, or if nothing else is."""
    lines = list(_as_pipes(lines))
    widths = [text.count("|") for _, text in lines if "|" in text]
    limits.CELLS.check(len(widths) * max(widths, default=0), lines[-1].number)
    title, lines = _front_matter(lines)
    sections = list(_sections(_content(lines), title))
    for amid_prose in (True, False) if prose else (False,):
        drafts: list[Draft] = []
        for section in filter(lambda section: section.lines, sections):
            drafts += _section_drafts(section, amid_prose)
            limits.TABLES.check(len(drafts), section.lines[0].number)
        if drafts:
            break
    return drafts


def _as_pipes(lines: list[SourceLine]) -> Iterator[SourceLine]:
    """An HTML table's rows as those of a pipe table, each on the line where it ends."""
    row: list[str] = []
    inside = False
    for number, text in lines:
        if not (inside := inside or text.lstrip().startswith("<table")):
            yield SourceLine(number, text)
            continue
        *ended, rest = text.replace("|", "\\|").split("</tr>")
        for part in ended:
            yield SourceLine(number, "|" + "|".join(_HTML_CELL.split(" ".join([*row, part]))[1:]))
            row = []
        row.append(rest)
        inside = "</table>" not in rest
    yield SourceLine(lines[-1].number, "")


def _front_matter(lines: list[SourceLine]) -> tuple[str, list[SourceLine]]:
    """The title in a YAML header, and the lines below the header."""
    if not (header := _FRONT_MATTER.match("".join(f"{text.strip()}\n" for _, text in lines[:100]))):
        return "", lines
    title = re.search(r"^title:(.*)", header[0], re.IGNORECASE | re.MULTILINE)
    return title[1].strip(" \"'") if title else "", lines[header[0].count("\n") :]


def _content(lines: list[SourceLine]) -> Iterator[tuple[int, SourceLine]]:
    """Each line with its heading level, or 0. Comments, quote marks, fences and layout codes are dropped."""
    source = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), "\n".join(text for _, text in lines))
    source = _OUTER_QUOTES.sub("", _CALLOUT.sub(r"\1", source).expandtabs(4))
    source = _TIGHT_HEADING.sub(r"\1 ", source)
    texts = ["" if _LAYOUT_CODE.fullmatch(text.strip().lstrip("> ")) else text for text in source.split("\n")]
    blocks = [(0, text) for text in texts]
    if _BLOCK_MARKUP.search(source):
        from solo_arc.content.tables.commonmark import block_lines

        blocks = block_lines(texts)
    for (number, _), (level, text) in zip(lines, blocks, strict=True):
        yield level, SourceLine(number, text)


def _sections(lines: Iterator[tuple[int, SourceLine]], title: str) -> Iterator[_Section]:
    """The text under each heading. A bold line that stands alone is the lowest kind of heading."""
    section, open_headings = _Section(title, ()), dict[int, str]()
    for level, line in lines:
        heading = line.text.rstrip("# ") if level else line.text
        alone = not (level or (section.lines and section.lines[-1].text.strip()))
        if alone and (bold := _BOLD_LINE.fullmatch(heading.strip())) and not line_head(bold[1]):
            level, heading = _BOLD_LEVEL, bold[1]
        if not level:
            section.lines.append(line)
            continue
        yield section
        open_headings = {depth: name for depth, name in open_headings.items() if depth < level}
        section = _Section(heading, tuple(filter(None, open_headings.values())))
        open_headings[level] = read_title(heading).name
    yield section


def _is_rule(text: str) -> bool:
    return "-" in text and bool(_RULE.fullmatch(text.strip()))


def _section_drafts(section: _Section, prose: bool) -> list[Draft]:
    title = read_title(section.heading)
    drafts: list[Draft] = []
    parts = list(_parts(section.lines))
    prose = any(piped for piped, _ in parts) or (prose and not title.dice)
    above = Title()
    for piped, lines in parts:
        if piped:
            drafts += titled(_pipe_drafts(lines), above)
            continue
        lines = [line for line in lines if not _BLOCK_ID.fullmatch(line.text.strip())]
        found = text_drafts(lines, prose)
        texts = [text for _, text in lines if text.strip()]
        above = caption(texts[-1]) if texts and not found else Title()
        drafts += found
    _add_block_ids(drafts, section.lines)
    drafts = titled(rejoined(drafts), title.over(Title("".join(section.above[-1:]))))
    for draft in drafts:
        draft.headings = (*section.above, *draft.headings)
    if drafts:
        drafts[0].ids.append(re.sub(r"[^\w -]", "", plain_text(section.heading[:500])))
    return drafts


def _add_block_ids(drafts: list[Draft], lines: list[SourceLine]) -> None:
    """Obsidian names a table by a line such as "^weather" below it."""
    places = [draft.place for draft in drafts]
    for number, text in lines:
        if (block := _BLOCK_ID.fullmatch(text.strip())) and (above := bisect(places, number)):
            drafts[above - 1].ids.append(block[1])


def _parts(lines: list[SourceLine]) -> Iterator[tuple[bool, list[SourceLine]]]:
    """Pipe tables and the text between them. Blank lines inside a table do not end it."""
    text: list[SourceLine] = []
    table: list[SourceLine] = []
    for piped, group in groupby(lines, key=lambda line: "|" in line.text):
        run = list(group)
        ruled = any(_is_rule(line.text) for line in run)
        adjoins = piped and table and not any(line.text.strip() for line in text[-20:])
        if adjoins and (not ruled or len(table) == 1):
            table += run
        elif piped and (ruled or all(line.text.lstrip().startswith("|") for line in run)):
            yield from [(True, table), (False, text)] if table else [(False, text)]
            text, table = [], run
        else:
            text += run
    yield from [(True, table), (False, text)] if table else [(False, text)]


def _pipe_drafts(lines: list[SourceLine]) -> list[Draft]:
    """Under an empty header, plain words with no number anywhere are one list."""
    rows = [(number, _split(text)) for number, text in lines if not _is_rule(text)]
    if len(rows) > 1 and not "".join(rows[0][1]).strip():
        items = [DraftRow(number, cell.strip()) for number, cells in rows for cell in cells if cell.strip()]
        if items and not any(item.text[0] in "*_0123456789" for item in items):
            return [Draft("", rows[0][0], items)]
    return grid_drafts(rows)


def _split(text: str) -> list[str]:
    """The cells of a row. A pipe inside [[a|link]], or after a backslash, divides nothing."""
    marked = _CELL_EDGE.sub(lambda edge: edge[1].replace("\\|", "|") if edge[1] else "\n", text.strip())
    return marked.removeprefix("\n").split("\n")
