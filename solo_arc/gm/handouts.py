"""One person, place or clue as the players may read it, from a save's notebook or from a scenario."""

from collections.abc import Iterator
from dataclasses import replace

from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.notebook_pages import Page, key_for, pages
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.rules.sheet import HERO
from solo_arc.session.entry_names import which
from solo_arc.session.heroes import hero_for
from solo_arc.text import label_of, name_key
from solo_arc.world.entries import Clue, Person, Place


def at_the_start(scenario: Scenario) -> Position:
    state = State(scenario.file.start, {HERO: hero_for(scenario)}, dict(scenario.file.vars))
    return Position(scenario, state)


def _written(at: Position) -> Iterator[Page]:
    """Only the words that a player would get by looking, as they read just now."""
    scenario = at.scenario
    for who, member in scenario.file.cast.items():
        look = scenario.paragraphs(member.look.text, at.state) if member.look else []
        yield Page(Person(who, at.name(member.name)), tuple(filter(None, look or [at.name(member.blurb)])))
    for name, scene in scenario.scenes.items():
        if not scene.ending:
            told = scenario.paragraphs(scene.text, at.state)
            yield Page(Place(name, at.name(scene.title) or label_of(name)), tuple(told))
    for name, text in scenario.file.clues.items():
        yield Page(Clue(name, at.name(text)), ())


def handout(at: Position, name: str) -> Page:
    """The players' side of a page, even of one that is still hidden from them."""
    state = at.state
    written = [page for page in _written(at) if not at.world.named(type(page.entry), page.entry.name)]
    by_id = [page.entry for page in written if name_key(page.entry.id) == name_key(name)]
    own = [page.entry for page in pages(at, "writer")]
    entry = (
        by_id[0] if by_id else which([*own, *(page.entry for page in written)], name, "person, place or clue")
    )
    if entry not in own:
        return next(page for page in written if page.entry == entry)
    key = key_for(entry)
    hidden = {each: value for each, value in state.hidden.items() if each != key}
    shown = Position(at.scenario, replace(state, entries={**state.entries, key: entry}, hidden=hidden))
    return next(page for page in pages(shown, "players") if page.entry == entry)
