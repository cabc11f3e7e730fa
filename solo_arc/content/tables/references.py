"""Finding the tables that rows refer to, and refusing references that go in a circle."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from solo_arc.content.tables import limits, strip_markup
from solo_arc.content.tables.draft import DraftRow, TableDraft
from solo_arc.content.tables.plain_lists import with_weights
from solo_arc.content.tables.random_table import SLOT, RandomTable, Reference, Row, circle_message
from solo_arc.content.tables.table_dice import Run
from solo_arc.content.tables.titles import read_title
from solo_arc.text import name_key, shorten

_TIMES = {"once": 1, "again": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3, "four": 4}
_OFTEN = r"(?:(once|again|twice|thrice)|(two|three|four|[2-9]) (?:more )?times)(?: more)?"
_ROLL_ON = re.compile(rf"\b(?:re-?)?roll (?:{_OFTEN} )?(?:on|from) (?:the )?([^.,;:!?()]{{1,80}})", re.I)
_ROLL_AGAIN = re.compile(rf"(?:re-?)?roll {_OFTEN}(?=$|[.,;:!]| \(| and | ignoring )|re-?roll\.?$", re.I)
_NOT_NOW = re.compile(r"\b(?:if|when(?:ever)?|unless|until|may|can|not|never|each|every)\b|n['’]t\b", re.I)
_NO_REPEATS = re.compile(r"ignor|duplicate|different", re.I)
_CALL = re.compile(
    r"\{\{?([^{}]{1,500})\}\}?|\[@?([^\[\]]{1,500})\](?![(\]{])|#(\w(?:[\w -]{0,60}\w)?)((?:\.\w+){0,9})#"
)
_CHOICE = re.compile(r"(?<![\]{])\{(?!@)([^{}|,]*[|,][^{}]*)\}|(?<![\w\[])\[([^\[\]|]*\|[^\[\]]*)\](?![(\]])")
_LOOKS_LIKE_CALL = re.compile(r"[{#]|.*\w[._=:][\w#]")
_RAW_ID = re.compile(r"@\w{1,30}\[(?:[^\[\]]*\.)?(?=[a-z0-9]*[A-Z0-9]{2}|\w*\d)[A-Za-z0-9]{16}\](?!\{)")
_SLOT_MARK = re.compile("\ufdd0([0-9]+)\ufdd1")
"""Holds a link's place while the markup goes. Unicode keeps these two characters for a program's own use."""


class ReferenceFinder:
    """Finds the references in one file's rows. A missing table is kept by name, since it may be imported."""

    def __init__(self, drafts: Sequence[TableDraft]) -> None:
        self.names = {name_key(key): draft.name for draft in reversed(drafts) for key in draft.ids if key}
        self.names |= {name_key(draft.name): draft.name for draft in drafts}
        self.links = 0
        self.unfollowed: list[str] = []
        """What looked like references, but lead nowhere."""
        self.suggesting = {draft.name for draft in drafts if any(item.suggested for item in draft.rows)}

    def find(self, name: str) -> str:
        key = name_key(name)
        return self.names.get(key) or self.names.get(key.removesuffix("table")) or ""

    def row(self, run: Run, item: DraftRow, own: str) -> Row:
        text = strip_markup.plain_text(item.text)
        if not (marks := sum(map(item.text.count, "[{#")) + text.lower().count("roll") + len(item.links)):
            return Row(*run, text)
        self.links += marks
        limits.LINKS.check(self.links, item.place)
        template = item.template
        references = [replace(link, table=self.find(key) or link.table) for key, link in item.links]
        if item.suggested and any(link.table in self.suggesting and link.table != own for link in references):
            return Row(*run, text)  # One suggestion that leads to another could go round for ever.
        references = references or list(self._in_words(text))
        if not references:
            template, references = self._in_links(item.text.replace("\ufdd0", ""))
        limits.REFERENCES.check(len(references), item.place)
        references = [replace(link, table="") if link.table == own else link for link in references]
        return Row(*run, text, tuple(references), template)

    def _in_words(self, text: str) -> Iterator[Reference]:
        """Finds "roll twice" and "roll on the Treasure table", but not "if you run, roll on this table"."""
        distinct = bool(_NO_REPEATS.search(text))
        if (again := _ROLL_AGAIN.match(text)) and not _ROLL_ON.search(text):
            yield Reference("", _times(again), distinct)
        for match in _ROLL_ON.finditer(text):
            clause = re.split(r"[.!?;] ", text[max(0, match.start() - 200) : match.start()])[-1]
            after = re.split(r"\b(?:and|ignoring)\b", match[3])[0]
            if _NOT_NOW.search(clause) or _NOT_NOW.search(after.partition("table")[2]):
                continue
            if match[3].lower().startswith("this table"):
                yield Reference("", _times(match), distinct)
            elif name := self._opening_name(match[3]):
                yield Reference(name, _times(match), distinct)

    def _opening_name(self, phrase: str) -> str:
        """The longest name that the phrase starts with, or else a capitalised one that it calls a table."""
        words = [word.strip("\"'“”‘’[]{}") for word in phrase.split()[:8]]
        for start in (0, 1) if words and words[0].lower() == "table" else (0,):
            for end in range(len(words), start, -1):
                if name := self.find(" ".join(words[start:end])):
                    return name
        called = re.match(r"(.+?) table\b", " ".join(words), re.I)
        return called[1] if called and called[1][0].isupper() else ""

    def _in_links(self, text: str) -> tuple[str, list[Reference]]:
        """[[Animal]] and Foundry's links to tables; {Animal} and [a beast](#animal) if there is one."""
        found: list[str] = []

        def slot(link: re.Match[str], name: str) -> str:
            found.append(name)
            return f"\ufdd0{len(found) - 1}\ufdd1" if name else link[0]

        text = strip_markup.FOUNDRY_LINK.sub(lambda link: slot(link, self._foundry_table(link)), text)
        text = strip_markup.WIKI_LINK.sub(lambda link: slot(link, self._wiki_table(link)), text)
        text = strip_markup.MARKDOWN_LINK.sub(lambda link: slot(link, self._anchored_table(link)), text)
        self.unfollowed += _RAW_ID.findall(text)
        text = _CALL.sub(lambda link: slot(link, self._called_table(link)), text)
        text = strip_markup.plain_text(text) if any(found) else ""
        references = [Reference(found[int(index)], inline=True) for index in _SLOT_MARK.findall(text)]
        return _SLOT_MARK.sub(SLOT, text) if references else "", references

    def _called_table(self, call: re.Match[str]) -> str:
        """A generator's [bird], {bird} or #bird#. What follows a dot, such as .capitalize, is not done."""
        written = call[1] or call[2] or call[3]
        name = self.find(written) or self.find(written.removesuffix(".selectOne"))
        before = call.string[: call.start()][-1:]
        if not name and _LOOKS_LIKE_CALL.match(call[0]) and not re.match(r"[\w\]]", before):
            self.unfollowed.append(call[0])
        self.unfollowed += [call[4]] if name and call[4] else []
        return name

    def _foundry_table(self, link: re.Match[str]) -> str:
        if "RollTable" not in link[1] + link[2] and not link[2].rpartition(".")[0].endswith("tables"):
            return ""
        label = strip_markup.plain_text(strip_markup.foundry_label(link))
        return self.find(link[2].rpartition(".")[2]) or self.find(label) or label

    def _wiki_table(self, link: re.Match[str]) -> str:
        target = strip_markup.plain_text(strip_markup.wiki_target(link))
        title = read_title(target)
        return self.find(target) or self.find(title.name) or ("" if title.dice else target)

    def _anchored_table(self, link: re.Match[str]) -> str:
        return (self.find(link[2][1:]) or self.find(link[1])) if link[2].startswith("#") else ""


def choice_drafts(drafts: Sequence[TableDraft]) -> Iterator[TableDraft]:
    """A table for each choice that is written inside a row: {wet,dry}, {wet|dry} or [wet|dry]."""
    seen = set()
    for draft, item in ((each, item) for each in drafts for item in each.rows):
        for match in _CHOICE.finditer(item.text) if "{" in item.text or "|" in item.text else ():
            if (key := name_key(text := match[1] or match[2])) not in seen and len(text) <= 500:
                seen.add(key)
                sign = "|" if "|" in text else ","
                rows = [DraftRow(item.place, part.strip()) for part in text.split(sign)]
                name = f"{draft.name} / choice {len(seen)}"
                yield with_weights(TableDraft(name, item.place, rows, headings=draft.headings, ids=[text]))


def _times(match: re.Match[str]) -> int:
    word = (match[1] or match[2] or "once").lower()
    return _TIMES.get(word) or (int(word) if word.isdigit() else 1)


def referred_to(rows: Sequence[Row]) -> list[str]:
    """The names of the other tables that the rows call for."""
    return list(dict.fromkeys(link.table for row in rows for link in row.references if link.table))


def find_circle(tables: Sequence[RandomTable]) -> tuple[str, str] | None:
    """A table in a circle, and a message. Rolling on itself again is a circle only if every row does it."""
    names = {name_key(table.name): table.name for table in tables}
    leads = {}
    for table in tables:
        if all(any(not link.table for link in row.references) for row in table.rows):
            name = shorten(table.name, 60)
            return table.name, f'Every row of "{name}" rolls on it again: that is a circle with no way out.'
        leads[table.name] = [names[key] for key in map(name_key, referred_to(table.rows)) if key in names]
    try:
        TopologicalSorter(leads).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        return circle[0], circle_message(circle)
    return None
