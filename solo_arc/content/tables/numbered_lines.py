"""Reading numbered lines, typed or pasted from a book, where a wrapped line may start with a number too."""

import re
from collections.abc import Container
from dataclasses import replace
from itertools import groupby, pairwise

from solo_arc.content.tables import plain_lists, printed_page
from solo_arc.content.tables.ambiguous_ranges import with_plain_dashes, with_plain_numbers
from solo_arc.content.tables.draft import DraftRow, SourceLine, TableDraft, left_out, refuse_date, rejoined
from solo_arc.content.tables.grid import grid_drafts
from solo_arc.content.tables.range_syntax import BULLET, RowHead, RowRange, cell_span, counts_on, line_head
from solo_arc.content.tables.titles import Title, caption, names_dice, read_title
from solo_arc.content.tables.two_roll_tables import two_roll_drafts

MOST_ABOVE = 12
NEAR = 3
"""How far a bare number may be from the row above, or a line from its successor, and still belong."""

_has_page_number = re.compile(r"\d+ [|•·] |.* [|•·] \d+$|(?!.*[a-z])(?:\d+ \w+ \w|.*\w \w+ \d+$)").match


def text_drafts(lines: list[SourceLine], prose: bool) -> list[TableDraft]:
    """The tables in a stretch of text. Amid `prose`, lines with no number or bullet are not results."""
    drafts, rest = list[TableDraft](), list[SourceLine]()
    for _, group in groupby(lines, key=lambda line: bool(line.text.strip())):
        if not (rows := printed_page.range_rows(block := list(group))):
            rest += block
            continue
        titles = [(number, [text]) for number, text in rest if text.strip()]
        drafts += _line_drafts(rest, prose) + grid_drafts(rows) if titles[1:] else grid_drafts(titles + rows)
        rest = []
    return drafts + _line_drafts(rest, prose)


def _line_drafts(lines: list[SourceLine], prose: bool) -> list[TableDraft]:
    parted = not all(text.strip() for _, text in lines[:-2])
    mixed = parted and not prose and _is_numbered(printed_page.single_spaced(lines))
    stretches = plain_lists.with_lists_apart(lines) if mixed else [lines]
    return [draft for each in stretches if any(t for _, t in each) for draft in _stretch_drafts(each, prose)]


def _stretch_drafts(lines: list[SourceLine], prose: bool) -> list[TableDraft]:
    flat = printed_page.interleaved(printed_page.single_spaced(printed_page.stacked(lines)))
    flat = list(map(SourceLine, (n for n, _ in flat), with_plain_numbers([text for _, text in flat])))
    if rows := printed_page.cell_rows(flat):
        return grid_drafts(rows)
    if _is_numbered(with_plain_dashes(flat)):
        return _two_rolls(flat) or _Page(flat, prose, printed_page.nested(lines)).drafts()
    listed = [SourceLine(number, BULLET.sub("", text)) for number, text in flat]
    if not (
        heads := [line_head(line.text) for line, before in zip(listed, flat, strict=True) if line != before]
    ):
        return [] if prose else plain_lists.bare_drafts(lines)
    numbered = sum(head.marked and not head.is_amount for head in heads if head) * 2 > len(heads)
    return _Page(listed, prose).drafts() if numbered else plain_lists.bulleted_drafts(lines)


def _two_rolls(lines: list[SourceLine]) -> list[TableDraft]:
    """Lists that each count from 1, under first rolls that stand alone on their lines."""
    lines = [line for line in lines if line.text]
    opening = {
        at: span
        for at, (line, below) in enumerate(pairwise(lines))
        if (span := cell_span(line.text))
        and (head := line_head(below.text))
        and head.text
        and head.span.low == 1
    }
    if not counts_on(list(opening.values())) or any(line_head(text) for _, text in lines[: min(opening)]):
        return []
    lists = [_Page(lines[start + 1 : end], False).drafts() for start, end in pairwise([*opening, len(lines)])]
    if not all(lists) or any(len(found) > 1 for found in lists[:-1]):
        return []
    groups = [(span, found[0].rows) for span, found in zip(opening.values(), lists, strict=True)]
    title = caption(lines[min(opening) - 1].text) if min(opening) else Title()
    return (drafts := two_roll_drafts(title.name, groups, title.dice)) and drafts + lists[-1][1:]


def _is_numbered(lines: list[SourceLine]) -> bool:
    """Numbers that count up or are set off as numbers, rather than amounts in a list."""
    filled = [(text, line_head(text)) for _, text in lines if text]
    heads = [head for _, head in filled if head]
    sure = [head for head in heads if not head.is_amount]
    starts = {head.span.low for head in heads}
    counting = sum(head.span.high + 1 in starts for head in heads)
    if not sure:
        rest = [text for text, head in filled[1:] if not head and text[0].isupper()]
        return counting * 3 >= len(heads) > len(rest) * 3 and min(starts) in (0, 1, 2, 3, 11)
    if len(heads) > 2 and all(map(printed_page.runs_across, heads[:-1])):
        return True
    if counting and (len(sure) > 1 or sure[0].marked):
        return len(heads) * 10 >= len(filled) or min(starts) == 1 or all(head.marked for head in sure)
    named = any(names_dice(text) for text, _ in filled[:NEAR]) or len(heads) == len(filled) > 1
    convincing = sum(head.marked for head in sure) * 2 > len(heads) or (named and len(sure) == len(heads))
    return convincing and len(heads) * 3 >= len(filled) - 1


class _Page:
    """Walks the lines once. `loose` is the text since the last row: its wrapping, or the next title."""

    def __init__(self, lines: list[SourceLine], prose: bool, inner: Container[int] = ()) -> None:
        self.lines = with_plain_dashes([line for line in lines if not printed_page.is_margin(line.text)])
        self.prose = prose
        outer = ((at, line.text) for at, line in enumerate(self.lines) if line.number not in inner)
        self.heads = {at: head for at, text in outer if (head := line_head(text))}
        heads = list(self.heads.values())
        self.coming = {at: heads[index + 1 : index + 1 + NEAR] for index, at in enumerate(self.heads)}
        self.starts = {head.span.low for head in heads if head.text[:1].isupper() or head.marked}
        self.lower_case = sum(head.is_amount for head in heads) * 3 > len(heads) * 2
        self.own_lines = sum(not head.text for head in heads) * 2 > len(heads)
        self.tables: list[TableDraft] = []
        self.loose: list[SourceLine] = []
        self.titles_above = False
        """Whether the last table had a title as well as a header."""

    def drafts(self) -> list[TableDraft]:
        after_page_number = False
        for at, line in enumerate(self.lines):
            head, text = self.heads.get(at), line.text
            if head and self._is_row(head, self.coming[at]):
                self._add_row(line.number, head)
            elif head and not head.text and not self._awaits_text():
                if self.loose and self._is_running_head(self.loose[-1].text):
                    self.loose.pop()
                after_page_number = True
                continue
            elif not (self._is_running_head(text) and (after_page_number or _has_page_number(text))):
                if "-" in (word := text.partition(" ")[0]) and not word.replace("-", "").isdigit():
                    refuse_date(line.number, word)
                self.loose.append(line)
            after_page_number = after_page_number and not line.text
        if self.tables:
            self._close()
        return rejoined(map(_with_rows_apart, self.tables))

    def _awaits_text(self) -> bool:
        below = (text for _, text in self.loose[:NEAR])
        return bool(self.tables) and not (self.tables[-1].rows[-1].text or any(below))

    def _is_row(self, head: RowHead, coming: list[RowHead]) -> bool:
        span, last = head.span, self.tables[-1].rows[-1].span if self.tables else None
        leads_on = any(other.span.follows(span) for other in coming)
        if last is None:
            counts_down = bool(coming) and span.follows(coming[0].span)
            return head.marked or leads_on or counts_down or (bool(head.text) and self._in_reach(span))
        if self.own_lines and head.text and self._awaits_text() and not head.marked:
            return False
        wraps = head.is_amount and not self.lower_case
        if span.follows(last):
            if coming and coming[0].span.low == span.low:
                return bool(head.text) and not wraps and (head.marked or not coming[0].marked)
            return not wraps or leads_on or self._in_reach(span) or not self._mid_sentence()
        if self._restarts(span) and (leads_on or head.marked or not coming) and not wraps:
            return True
        interrupts = any(other.span.follows(last) for other in coming[:2])
        near = abs(span.low - last.high) <= NEAR or span.low == 0
        if not head.text:
            return head.marked or (self.own_lines and not interrupts and (near or leads_on))
        if head.is_amount:
            return not interrupts and (leads_on or (near and self.lower_case)) and span.high > last.high
        if _has_page_number(f"{span.low} {head.text}") and not near and self._is_running_head(head.text):
            return False
        neighboured = span.low - 1 in self.starts or span.high + 1 in self.starts
        return head.marked or near or neighboured or not (interrupts or self._mid_sentence())

    def _in_reach(self, span: RowRange) -> bool:
        """Within the table's one die, if it names one."""
        if not self.tables:
            return span.low <= NEAR or any(names_dice(text) for _, text in self.loose[-NEAR:])
        sides = self.tables[-1].dice.removeprefix("1").removeprefix("d")
        return sides.isdecimal() and span.high <= int(sides)

    def _mid_sentence(self) -> bool:
        text = self.loose[-1].text if self.loose else self.tables[-1].rows[-1].text
        return text.count(" ") > 1 and text[-1] not in '.!?)”"'

    def _restarts(self, span: RowRange) -> bool:
        """Under a header with other dice, or back at the start after a run of rows."""
        table = self.tables[-1]
        if not ((first := table.rows[0].span) and (last := table.rows[-1].span)):
            return False
        if headers := [text for _, text in self.loose[-NEAR:] if names_dice(text)]:
            other_dice = read_title(headers[-1]).dice != table.dice and not span.follows(last)
            if span.low <= last.high or other_dice:
                return True
        parted = any(not text for _, text in self.loose[-NEAR:])
        return span.low <= (2 if parted else 1) and span.low < last.low and first.high < last.low

    def _add_row(self, number: int, head: RowHead) -> None:
        if not self.tables or self._restarts(head.span):
            title = self._take_title()
            if self.tables:
                self._close()
            self.tables.append(TableDraft(title.name, number, dice=title.dice))
        else:
            if not head.text and self._began_above():
                head = head._replace(text=self.loose.pop().text)
            for line in filter(lambda line: not self._repeats_title(line.text), self.loose):
                self.tables[-1].rows[-1].lengthen(*line)
        self.loose = []
        self.tables[-1].rows.append(DraftRow(number, head.text, head.span))

    def _began_above(self) -> bool:
        """A number that is centred beside two lines is copied between them."""
        *_, before, last = "", self.tables[-1].rows[-1].text, *(text for _, text in self.loose)
        return before.endswith(".") and last[:1].isupper() and self._mid_sentence() and not last.istitle()

    def _take_title(self) -> Title:
        """Takes the lines that head a new table from the end of `loose`."""
        start = _title_start(self.loose, self._awaits_text(), self.titles_above) if self.tables else 0
        lines = [text for _, text in self.loose[start:] if text]
        del self.loose[start:]
        header, above = Title(), Title()
        for text, below in reversed(list(pairwise([*lines[-MOST_ABOVE:], ""]))):
            title = caption(text)
            if text[0].isdigit() or text[0].islower() or text.lower().startswith(("roll", "die")):
                header = header.over(title if names_dice(text) or not below else Title("", title.dice))
            else:
                wrapped = below[:1].islower() and not names_dice(below)
                above = above.over(Title("", title.dice) if wrapped else title)
        self.titles_above = bool(above.name and header.name)
        return Title(above.name or header.name, header.dice or above.dice)

    def _close(self) -> None:
        """After the last row, a new paragraph is no longer the table. Nor is more text, if no row wraps."""
        last = (rows := self.tables[-1].rows)[-1]
        tight = last.place - rows[0].place == len(rows) - 1 > 2 and not self.prose
        parted = tight and not last.text.rpartition(" ")[2].rstrip(",").islower() and len(last.text) < 30
        for line in self.loose:
            if last.text and parted and line.text and not line.text[0].islower():
                self.tables[-1].warnings += [] if self.prose else [left_out(line)]
                break
            last.lengthen(*line)
            parted = not line.text

    def _repeats_title(self, text: str) -> bool:
        """The header again, at the top of the next page or column."""
        table, title = self.tables[-1], read_title(text)
        if not title.dice:
            return bool(table.name) and title.name.casefold() == table.name.casefold()
        return title.dice == table.dice and names_dice(text) and not self._awaits_text()

    def _is_running_head(self, text: str) -> bool:
        """The book's title beside a page number: capitals, where the rows have none."""
        unlike = bool(self.tables) and not self.tables[-1].rows[0].text.isupper()
        return unlike and _is_heading(text) and not self._awaits_text()


def _title_start(loose: list[SourceLine], awaited: bool, titles_above: bool) -> int:
    """A title follows a blank line, or is the last line and the header below it."""
    texts = "\n".join(text for _, text in loose).rstrip().splitlines()
    if "" in texts:
        return texts.index("")
    if (start := len(texts)) and names_dice(texts[-1]):
        start -= 1
        if name := read_title(texts[start]).name:
            above = texts[start - 1] if start > awaited else ""
            return start - (_is_heading(above) and (titles_above or name.casefold() in above.casefold()))
    titled = start > awaited and texts[start - 1][0].isupper() and not texts[start - 1].endswith(".")
    return start - titled


def _is_heading(text: str) -> bool:
    """It has capitals as "Exotic Locations" does, and is not the end of a sentence."""
    words = [word for word in text.split() if len(word) > 3]
    return bool(words) and text[-1] not in ".!?)" and all(word[0].isupper() for word in words)


def _with_rows_apart(draft: TableDraft) -> TableDraft:
    """Markdown lets every row be "1."."""
    if len(draft.rows) > 1 and {item.span for item in draft.rows} == {RowRange(1, 1)}:
        return replace(draft, rows=[DraftRow(item.place, item.text) for item in draft.rows])
    return replace(draft, rows=printed_page.unfolded(draft.rows))
