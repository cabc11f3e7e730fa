"""The notebook's pages, as lines to show."""

from collections.abc import Iterable, Sequence

from solo_arc.engine.notebook_pages import HEADINGS, Page, as_a_sentence
from solo_arc.output_line import Line
from solo_arc.text import capitalised, counted, shorten
from solo_arc.world.entries import Clue

UNSEEN = "The players do not know of this yet."


def page_lines(page: Page) -> list[Line]:
    name, is_clue = capitalised(page.entry.name), isinstance(page.entry, Clue)
    lines = [Line("title", "A clue"), Line("info", name)] if is_clue else [Line("title", name)]
    lines += (Line("info", as_a_sentence(note)) for note in page.notes)
    links = tuple((link.words,) for link in page.links if not link.secret)
    lines += [Line("table", "Links", rows=links)] * bool(links)
    secrets = [*[UNSEEN] * page.hidden, *page.secrets, *(link.words for link in page.links if link.secret)]
    return lines + [
        Line("table", "For the GM", rows=tuple(("•", capitalised(each)) for each in secrets))
    ] * bool(secrets)


def _gist(page: Page) -> str:
    secrets = len(page.secrets) + sum(link.secret for link in page.links)
    marks = ", ".join(["hidden"] * page.hidden + [counted(secrets, "secret")] * bool(secrets))
    return f"{shorten(' '.join(map(as_a_sentence, page.notes)), 110)} {marks and f'({marks})'}".strip()


def index_lines(pages: Sequence[Page]) -> list[Line]:
    """A row for each, kind by kind. It says that there are secrets, and not what they are."""
    rows = {kind: [page for page in pages if page.entry.kind == kind] for kind in HEADINGS}
    return [
        Line(
            "table", HEADINGS[kind], rows=tuple((capitalised(page.entry.name), _gist(page)) for page in found)
        )
        for kind, found in rows.items()
        if found
    ]


def loose_lines(notes: Iterable[tuple[str, bool]]) -> list[Line]:
    notes = list(notes)
    sides = (("Other notes", False), ("Notes for the GM", True))
    tables = (
        (title, tuple(("•", text) for text, secret in notes if secret == side)) for title, side in sides
    )
    return [Line("table", title, rows=rows) for title, rows in tables if rows]
