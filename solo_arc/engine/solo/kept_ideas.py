"""Keeping a game master's idea in the notebook, where it waits unseen until it is revealed."""

from dataclasses import replace
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from solo_arc.content.characters import bring
from solo_arc.content.scenario.schema import MOST_FOES
from solo_arc.engine.command import Command
from solo_arc.engine.events import Drew, Prepared
from solo_arc.engine.notebook_pages import entry_called, key_for
from solo_arc.engine.solo.notes import NOTED, jot, new_entry, store
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused, SoloArcError
from solo_arc.file_model import Model, Name
from solo_arc.records import record, storable
from solo_arc.rules.schema import Character, Tier
from solo_arc.rules.sheet import Sheet
from solo_arc.text import one_line
from solo_arc.world.entries import Entry, Person, PreparedFight

Text = Annotated[str, AfterValidator(one_line)]


class KeptPage(Model):
    """`about` is the players' side. `links` says how it bears on others, by their names."""

    kind: Literal["people", "places", "things", "threads", "encounters"]
    name: Name
    about: Text = ""
    secrets: tuple[Text, ...] = ()
    links: dict[Text, Text] = Field(default_factory=dict)
    tier: Tier = "supporting"
    sheets: Annotated[tuple[Character, ...], Field(max_length=MOST_FOES)] = ()


@storable("kept_idea")
class KeptIdea(Model):
    """Its pages and loose `notes`. `drawn` has the setting's rows that it used, to keep later ideas fresh."""

    pages: tuple[KeptPage, ...] = ()
    notes: tuple[Text, ...] = ()
    drawn: tuple[str, ...] = ()


def unused_name(at: Position, stem: str) -> str:
    """ "Encounter 1", "Encounter 2"."""
    return next(name for number in count(1) if not entry_called(at, name := f"{stem} {number}"))


@record("keep_idea", "idea")
class KeepIdea(Command):
    """A page that is there already gains the idea as secret notes, and is otherwise left alone."""

    dice = "KeepIdea"
    when_over = True

    idea: KeptIdea

    @property
    def is_secret(self) -> bool:
        return True

    def typed(self) -> str:
        return f"/keep {self.idea.model_dump_json(by_alias=True, exclude_defaults=True)}"

    def decide(self, step: Step) -> None:
        kept = [(page, _keep(step, page)) for page in self.idea.pages]
        for page, entry in kept:
            for name, how in page.links.items():
                if (other := entry_called(step, name)) and other != entry:
                    jot(step, entry, how, secret=True, link=other)
        for note in self.idea.notes:
            jot(step, None, note, secret=True)
        if self.idea.drawn:
            step.emit(Drew(self.idea.drawn))
        step.say("change", NOTED)


def _keep(step: Step, page: KeptPage) -> Entry:
    secrets = page.secrets
    if not (entry := entry_called(step, page.name, page.kind)):
        entry = new_entry(page.kind, page.name)
        values: dict[str, Any] = {"fights_as": page.tier} if isinstance(entry, Person) else {}
        values |= {"about": page.about} if hasattr(entry, "about") else {}
        store(step, entry := replace(entry, **values), hidden=True)
        if page.about and "about" not in values:
            jot(step, entry, page.about, secret=False)
    elif page.about not in ("", getattr(entry, "about", "")):
        secrets = (page.about, *secrets)
    for secret in secrets:
        jot(step, entry, secret, secret=True)
    sheets = page.sheets if isinstance(entry, PreparedFight) else page.sheets[: isinstance(entry, Person)]
    if sheets and key_for(entry) not in step.state.prepared:
        step.emit(Prepared(key_for(entry), tuple(_sheet(step, each) for each in sheets)))
    return entry


def _sheet(at: Position, character: Character) -> Sheet:
    if missing := [item for item in character.items if item not in character.gear]:
        raise Refused(f'{character.name} carries "{missing[0]}", which their gear does not define.')
    try:
        return bring(character, at.rules, {})
    except SoloArcError as error:
        raise Refused(str(error)) from None
