"""A campaign's notebook as a folder of linked Markdown files, which Obsidian opens as a vault."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from solo_arc.engine.notebook_pages import HEADINGS, Audience, Page, key_for, loose_notes, pages
from solo_arc.engine.notebook_view import UNSEEN
from solo_arc.export import markdown
from solo_arc.gm.stat_blocks import stat_block
from solo_arc.rules.ruleset import Ruleset
from solo_arc.saves.store import Save
from solo_arc.text import capitalised, escaped, normalised, one_line

INDEX, STORY = "Index", "Story"
LONGEST_FILE_NAME = 60
_UNFIT = re.compile(r'[\\/:*?"<>|#^\[\]%$`]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def _file_names(found: Iterable[Page]) -> dict[str, str]:
    """By each entry's key. No two are alike in any letter case, so a bare [[link]] finds one."""
    names, taken = {}, {INDEX.casefold(), STORY.casefold()}
    for page in found:
        words = one_line(_UNFIT.sub(" ", normalised(capitalised(page.entry.name), "NFC")))
        stem = words[:LONGEST_FILE_NAME].strip(". ") or "Unnamed"
        stem = f"The {stem}" if _DEVICE.match(stem) else stem
        spellings = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        names[key_for(page.entry)] = name = next(each for each in spellings if each.casefold() not in taken)
        taken.add(name.casefold())
    return names


class _Linker:
    """Makes text safe, and links each mention of a page by its whole name."""

    def __init__(self, found: list[Page]) -> None:
        self.files = _file_names(found)
        named = (page.entry for page in reversed(found) if len(page.entry.name) <= LONGEST_FILE_NAME)
        self._by_name = {entry.name.casefold(): self.files[key_for(entry)] for entry in named}
        longest_first = sorted(self._by_name, key=len, reverse=True)
        self._mention = re.compile(
            rf"(?<!\w)({'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)", re.I
        )

    def to(self, page: Page) -> str:
        return f"[[{self.files[key_for(page.entry)]}]]"

    def text(self, text: str, own: str = "") -> str:
        parts = self._mention.split(one_line(text))
        for place, part in enumerate(parts):
            file = self._by_name.get(part.casefold(), own) if place % 2 else own
            if file == own:
                parts[place] = _plain(part)
            else:
                parts[place] = f"[[{file}]]" if part == file or _UNFIT.search(part) else f"[[{file}|{part}]]"
        return "".join(parts)


def _plain(text: str) -> str:
    """With any space at either end kept. Obsidian also obeys %% and ==."""
    inner = re.sub(r"(?<!\\)(%%|==)", lambda pair: "\\" + "\\".join(pair[0]), escaped(text))
    return " " * text.startswith(" ") + inner + " " * (text.endswith(" ") and bool(inner))


def _callout(items: list[str]) -> list[str]:
    return ["\n".join(["> [!warning] For the GM", *(f"> - {each}" for each in items)])] * bool(items)


def _blocks(page: Page, linker: _Linker, rules: Ruleset) -> Iterator[str]:
    own = linker.files[key_for(page.entry)]

    def links(secret: bool) -> Iterator[str]:
        for link in (each for each in page.links if each.secret == secret):
            said, target = linker.text(link.words, own), linker.files[key_for(link.to)]
            yield said if f"[[{target}" in said else f"{said} ([[{target}]])"

    yield f"---\ntags: [{page.entry.kind}{', hidden' * page.hidden}]\n---"
    yield f"# {escaped(capitalised(page.entry.name))}"
    yield from (linker.text(note, own) for note in page.notes)
    if known := [f"- {each}" for each in links(secret=False)]:
        yield from ("## Links", "\n".join(known))
    sheets = (f"{s.name}. {'; '.join(map(': '.join, stat_block(s, rules)))}" for s in page.sheets)
    secrets = (linker.text(each, own) for each in (*[UNSEEN] * page.hidden, *page.secrets))
    yield from _callout([*secrets, *links(secret=True), *map(escaped, sheets)])


def vault(save: Save, audience: Audience) -> dict[str, str]:
    """Each file's text, by its path in the folder."""
    at = save.position()
    found, loose = list(pages(at, audience)), loose_notes(at, audience)
    linker, index = _Linker(found), [f"# {escaped(at.scenario.title)}", f"[[{STORY}]]"]
    for kind, heading in HEADINGS.items():
        if listed := [f"- {linker.to(page)}" for page in found if page.entry.kind == kind]:
            index += (f"## {heading}", "\n".join(listed))
    if other := [f"- {linker.text(text)}" for text, secret in loose if not secret]:
        index += ("## Other notes", "\n".join(other))
    index += _callout([linker.text(text) for text, secret in loose if secret])
    files = {f"{INDEX}.md": "\n\n".join(index) + "\n", f"{STORY}.md": markdown.story(save)}
    for page in found:
        path = f"{HEADINGS[page.entry.kind]}/{linker.files[key_for(page.entry)]}.md"
        files[path] = "\n\n".join(_blocks(page, linker, at.rules)) + "\n"
    return files
