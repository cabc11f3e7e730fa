"""`gm notebook` and `gm handout`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from solo_arc.cli.commands.gm_flags import Markdown, Players, publish
from solo_arc.cli.shared_flags import Json, SaveName, example
from solo_arc.errors import SaveError

if TYPE_CHECKING:
    from solo_arc.engine.notebook_pages import Page

app = typer.Typer()


def _page_json(page: "Page", for_players: bool) -> dict[str, Any]:
    data = {
        "kind": page.entry.kind,
        "name": page.entry.name,
        "notes": list(page.notes),
        "links": [{"to": link.to.name, "text": link.words, "secret": link.secret} for link in page.links],
    }
    return data if for_players else data | {"secrets": list(page.secrets), "hidden": page.hidden}


@app.command(epilog=example("gm notebook my-campaign", "gm notebook my-campaign ferry --players"))
def notebook(
    save: SaveName,
    words: Annotated[list[str] | None, typer.Argument(help="Only the pages that have these words.")] = None,
    players: Players = False,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Read or search a campaign's notebook."""
    from solo_arc.engine.notebook_pages import Audience, loose_notes, pages
    from solo_arc.engine.notebook_view import loose_lines, page_lines
    from solo_arc.gm.context import saved_position
    from solo_arc.gm.stat_blocks import sheet_tables
    from solo_arc.output_line import Line

    at, wanted = saved_position(save), " ".join(words or ())
    audience: Audience = "players" if players else "gm"
    found = [page for page in pages(at, audience) if page.holds(wanted)]
    loose = loose_notes(at, audience, wanted)
    lines = [line for page in found for line in (*page_lines(page), *sheet_tables(page.sheets, at.rules))]
    lines = [*lines, *loose_lines(loose)] or [Line("info", "The notebook has no such page.")]
    notes = [{"text": text, "secret": secret} for text, secret in loose]
    publish(
        as_json, markdown, {"pages": [_page_json(page, players) for page in found], "notes": notes}, lines
    )


@app.command(epilog=example("gm handout my-campaign Mara", "gm handout the-long-thursday Pask --markdown"))
def handout(
    source: Annotated[str, typer.Argument(metavar="SAVE|SCENARIO", help="A save, or else a scenario.")],
    name: Annotated[list[str], typer.Argument(help="A person, place or clue.")],
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """One page for the players, with no secret in it."""
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.engine.notebook_view import page_lines
    from solo_arc.gm import handouts
    from solo_arc.gm.context import saved_position
    from solo_arc.saves.database import is_sqlite
    from solo_arc.saves.save_folder import find_save

    try:
        is_save = is_sqlite(find_save(source))
    except SaveError:
        is_save = False
    at = saved_position(source) if is_save else handouts.at_the_start(load_scenario(source))
    page = handouts.handout(at, " ".join(name))
    publish(as_json, markdown, _page_json(page, for_players=True), page_lines(page))
