"""Turning what a `gm` command made into pages of a save's notebook."""

from collections.abc import Iterable
from contextlib import closing
from typing import Any

from pydantic import ValidationError

from solo_arc.engine.command import SECRET
from solo_arc.engine.solo.kept_ideas import KeepIdea, KeptIdea
from solo_arc.engine.step import Step
from solo_arc.errors import SoloArcError
from solo_arc.file_model import LONGEST_NAME
from solo_arc.generation.plots.draft import Draft
from solo_arc.generation.plots.endings import the_truth
from solo_arc.gm.idea_cards import Idea
from solo_arc.gm.table_notes import part_played
from solo_arc.narration.narrator import Narrator
from solo_arc.resolve_turn import take_turn
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet
from solo_arc.saves.save_folder import find_save
from solo_arc.session.game import Game
from solo_arc.text import capitalised, shorten


def kept(idea: Idea) -> KeptIdea:
    """Its first page takes its words, its secret and its tie. With no page it is a loose note."""
    tie = idea.tie
    if not idea.pages:
        note = " ".join(filter(None, (idea.as_json()["text"], tie and tie.text)))
        return KeptIdea(notes=(note,), drawn=idea.drawn)
    first, *rest = ({**page, "name": shorten(page["name"], LONGEST_NAME)} for page in idea.pages)
    if "offline" in idea.data:
        first["about"] = idea.text
    if tie:
        first["links"] = {**first.get("links", {}), tie.other: tie.text}
    return KeptIdea.model_validate({"pages": [first, *rest], "drawn": idea.drawn})


def kept_plot(draft: Draft) -> KeptIdea:
    """A thread with the truth behind it, linked to its people, who are linked to where they are."""
    file, everyone = draft.file, draft.cast.everyone
    secrets = [
        the_truth(draft),
        *draft.timetable,
        *(f"A clue: {clue}" for clue in draft.truth.clues.values()),
    ]
    plot = {"kind": "threads", "name": file["title"], "about": file["blurb"], "secrets": secrets}
    pages = [plot | {"links": {role.name: "" for role in everyone}}]
    for role in everyone:
        about, part = capitalised(role.words(role.persona.role)), [part_played(draft, role)]
        links = {role.stop.name: "is found there"}
        pages.append({"kind": "people", "name": role.name, "about": about, "secrets": part, "links": links})
        pages.append({"kind": "places", "name": role.stop.name})
    return KeptIdea.model_validate({"pages": pages})


def written(sheet: Sheet, rules: Ruleset) -> dict[str, Any]:
    return {"rules": rules.name, **rules.sheet_rules.write_for_cast(sheet)}


def kept_foes(name: str, foes: Iterable[Sheet], rules: Ruleset, about: str, odds: str) -> KeptIdea:
    sheets = [written(foe, rules) for foe in foes]
    page = {"kind": "encounters", "name": name, "about": about, "secrets": [odds], "sheets": sheets}
    try:
        return KeptIdea.model_validate({"pages": [page]})
    except ValidationError:
        raise SoloArcError(
            "A fight in play has at most 12 foes, and a name at most 120 characters."
        ) from None


def opened(save: str) -> Game:
    return Game.resume(find_save(save), Narrator())


def keep_all(save: str, ideas: Iterable[KeptIdea]) -> None:
    """A turn for each, and none unless all of them can be kept."""
    commands = [KeepIdea(idea) for idea in ideas]
    game = opened(save)
    with closing(game.save):
        state = game.state
        for command in commands:
            state = take_turn(Step(game.scenario, state, game.dice(command), quiet=True), command).state
        for command in commands:
            game.play(command, SECRET)
