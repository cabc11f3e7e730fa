"""Casting a job with its people and places."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import TypeVar

from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.story_schema import Case, Location, Persona
from solo_arc.generation.plots.jobs import Circumstances, Job, cast_persona, names_written_in, own_first
from solo_arc.generation.plots.wording import Wording, short_name
from solo_arc.text import shorten, slug
from solo_arc.world.entries import Person, Place

T = TypeVar("T")
SITES = 5
FIRST_LEG = 3
"""How many of a journey's sites come before the road is chosen."""
_RESERVED = (
    *("map", "map_2", "approach", "showdown", "won", "partly", "lost", "accuse", "wait", "nobody"),
    *("finish", "improvise", "stay", "leave"),
)


@dataclass(slots=True)
class Stop:
    """A place in a plot, on one `leg` of it. `known` is what the campaign already has on it."""

    id: str
    name: str
    source: str
    location: Location
    words: Wording
    known: Place | None
    leg: int = 0


@dataclass(slots=True)
class Role:
    """Someone in a plot, and the `stop` where they are found."""

    id: str
    name: str
    source: str
    persona: Persona
    stop: Stop
    words: Wording
    known: Person | None

    @property
    def short(self) -> str:
        return short_name(self.name)

    def says(self, text: str, **slots: str) -> str:
        """One of the persona's texts, about somebody whom the player has met."""
        return self.words.sentence(text, person=self.short, **slots)


@dataclass(slots=True)
class Cast:
    """The patron at the case's own scene, and one other person at each site. `ids` are those in use."""

    patron: Role
    others: list[Role]
    ids: set[str] = field(default_factory=set)

    @property
    def everyone(self) -> list[Role]:
        return [self.patron, *self.others]

    def new_id(self, name: str) -> str:
        self.ids.add(made := free_id(name, self.ids))
        return made


def free_id(name: str, taken: Container[str]) -> str:
    """An id made from a name, less its article."""
    words = slug(name.replace("'", "").replace("’", "")).split("-")
    stem = "_".join(words[1:] if words[0] in ("the", "a", "an") and words[1:] else words)[:40].strip("_")
    stem = made = stem if stem[:1].isalpha() else f"the_{stem}"
    number = 1
    while made in taken:
        made = f"{stem}_{(number := number + 1)}"
    return made


def _sites(given: Circumstances, sampler: Sampler, scene: str) -> list[str]:
    """Fresh ones, and one that an earlier adventure has left its mark on."""
    sites = given.material.sites
    free = [name for name, site in sites.items() if site.name != scene]
    marked = [each.source for each in given.world.all(Place) if each.about and each.source in free]
    chosen = [sampler.fresh("sites", marked)] if marked and sampler.one_in(2) else []
    while len(chosen) < SITES:
        chosen.append(
            own_first(sampler, given.material, "sites", [name for name in free if name not in chosen])
        )
    return shuffled(sampler, chosen)


def shuffled(sampler: Sampler, things: list[T]) -> list[T]:
    left = list(things)
    return [left.pop(sampler.dice.draw(len(left))) for _ in things]


def cast_job(given: Circumstances, job: Job, case: Case, sampler: Sampler, words: Wording, legs: int) -> Cast:
    """Draw the sites, and the people at them. One of those is an old acquaintance, if the patron is not."""
    material, world, ids = (
        given.material,
        given.world,
        set(_RESERVED) | set(given.material.setting.adversaries),
    )

    def new_id(name: str) -> str:
        ids.add(made := free_id(name, ids))
        return made

    def role(source: str, name: str, stop: Stop) -> Role:
        persona, known = material.people[source], world.named(Person, name)
        return Role(new_id(short_name(name)), name, source, persona, stop, words.apart(), known)

    scene = job.slots["scene"]
    home = Stop(new_id(scene), scene, "", case.scene, words, world.named(Place, scene))
    patron = role(job.patron, job.slots["patron"], home)
    taken = [*(hero.name for hero in given.heroes), *names_written_in(case)]
    taken += (job.slots[slot] for slot in ("patron", "victim", "stranger", "antagonist") if slot in job.slots)
    places = {each.source: each for each in world.all(Place)}
    others: list[Role] = []
    returning = -1 if patron.known else sampler.dice.draw(SITES)
    for number, source in enumerate(_sites(given, sampler, case.scene.name)):
        location, own, known = material.sites[source], words.apart(), places.get(source)
        name = known.name if known else shorten(own(location.name), 80)
        own.slots["place"] = name
        stop = Stop(new_id(name), name, source, location, own, known, int(legs > 1 and number >= FIRST_LEG))
        used = [each.source for each in (patron, *others)]
        persona, called = cast_persona(given, sampler, used, taken, number == returning)
        taken.append(called)
        others.append(role(persona, called, stop))
    words.shorten(taken[len(given.heroes) :])
    return Cast(patron, others, ids)
