"""Choosing a case and its first names: as much of a plot as it takes to offer it."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pydantic import Field

from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Sampler, StorySoFar
from solo_arc.content.settings.stories import Material
from solo_arc.content.settings.story_schema import Case
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.own_matters import Matter
from solo_arc.file_model import LONGEST_NAME, Model
from solo_arc.generation.plots.personal import personal
from solo_arc.generation.plots.shapes import SHAPES
from solo_arc.generation.plots.wording import Wording, as_plain_words
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet
from solo_arc.text import capitalised, label_of, shorten
from solo_arc.world.entries import Person
from solo_arc.world.lookup import World

_TRIES_FOR_A_NAME, _RECENT_NAMES = 12, 20
_NAMED = ("patron", "victim", "antagonist")
"""The slots whose names an offer may show."""


class Circumstances(NamedTuple):
    """What a plot is made for: a setting, the heroes under their rules, and the campaign so far."""

    material: Material
    rules: Ruleset
    heroes: tuple[Sheet, ...]
    world: World
    drawn: tuple[str, ...] = ()


class Job(Model):
    """An adventure on offer. `patron`, `factions` and `adversary` are ids, and `slots` its names so far.

    An open `case` takes its matter from the setting's `plot`, or from the hero's own `matter`.
    """

    seed: int
    case: str
    plot: str = ""
    matter: Matter | None = None
    patron: str
    factions: tuple[str, str]
    adversary: str = ""
    title: str = ""
    offer: str = ""
    slots: dict[str, str] = Field(default_factory=dict)
    drawn: tuple[str, ...] = ()


def sampler_for(given: Circumstances, seed: int, stream: str, drawn: Sequence[str] = ()) -> Sampler:
    names = (*(each.name for each in given.world.all(Person)), *(hero.name for hero in given.heroes))
    dice = SeededDice(seed, stream)
    return Sampler(given.material.setting, dice, StorySoFar(people=names), (*given.drawn, *drawn))


def own_first(sampler: Sampler, material: Material, section: str, among: Sequence[str]) -> str:
    """One of these ids. What a user wrote comes first, and afterwards half of the time."""
    own = [name for name in among if f"{section}:{name}" in material.own]
    unseen = any(not sampler.has_drawn(section, name) for name in own)
    return sampler.fresh(section, own if unseen or (own and sampler.one_in(2)) else among)


def new_name(sampler: Sampler, taken: Collection[str], given: str | None = None) -> str:
    """A name that shares no word with one that is taken or was lately met, as far as the tables allow."""
    words = {word for name in taken for word in name.split()}
    name = ""
    earlier = {word for name in sampler.story.people[-_RECENT_NAMES:] for word in name.split()}
    for tried in range(_TRIES_FOR_A_NAME):
        name = as_plain_words(capitalised(sampler.new_name())) or "Nobody"
        name = f"{given} {name.split()[-1]}" if given else name
        shunned = words | earlier if tried < _TRIES_FOR_A_NAME // 2 else words
        if not shunned.intersection(name.split()[bool(given) :]):
            break
    numbered = (f"{name} {n}" for n in range(2, len(taken) + 3))
    return shorten(next(each for each in (name, *numbered) if each not in taken), LONGEST_NAME // 2)


def names_written_in(case: Case | None) -> list[str]:
    """Capitalised words that the cast had better not share, such as the name of someone long dead."""
    return re.findall(r"(?<=[a-z] )[A-Z]\w+", f"{case.offer} {case.brief} {case.deed}") if case else []


def _last_called(given: Circumstances, persona: str) -> str:
    """The name under which they offered a job that was not taken."""
    mark = f"called:{persona}:"
    return next((key.removeprefix(mark) for key in reversed(given.drawn) if key.startswith(mark)), "")


def cast_persona(
    given: Circumstances,
    sampler: Sampler,
    used: Collection[str],
    taken: Collection[str],
    returning: bool,
    patron: bool = False,
) -> tuple[str, str]:
    """A persona's id and name. Whoever is dead, jailed, missing or at large stays off the stage.

    A plot has at most one child, who is not its patron.
    """
    material = given.material
    met = {each.source: each for each in given.world.all(Person) if each.source}
    grown = patron or any(material.people[name].child for name in used)
    free = [name for name, each in material.people.items() if name not in used and not (grown and each.child)]
    free = free or [name for name in material.people if name not in used]
    able = [name for name in free if name not in met or met[name].fate == "alive"]
    friends = [name for name in able if name in met and met[name].standing]
    name = own_first(sampler, material, "people", (friends if returning else []) or able or free)
    if name in met and met[name].fate == "alive" and met[name].name not in taken:
        return name, met[name].name
    if name not in met and (before := _last_called(given, name)) and before not in taken:
        return name, before
    own = f"people:{name}" in material.own or not material.own_names
    return name, new_name(sampler, taken, material.people[name].given if own else None)


def case_of(material: Material, job: Job) -> Case:
    """The job's case, with whatever a setting's plot puts in the place of an open one's words."""
    case = material.cases.get(job.case) or material.open_cases[job.case]
    if not (plot := material.plots.get(job.plot)):
        return case
    words = {key: getattr(plot, key) for key in ("goal", "threat", "won", "lost")}
    title = label_of(job.plot)
    feat = f"the business of {title[0].lower()}{title[1:]}"
    return case.model_copy(
        update=words | {"title": title, "offer": plot.text, "feat": feat, "antagonist": plot.antagonist}
    )


def _choose_case(
    given: Circumstances, sampler: Sampler, matter: Matter | None, beside: Sequence[Job]
) -> tuple[str, str]:
    """A case and any plot. Its shape is not that of the last adventure, nor of those offered beside it."""
    material = given.material
    if matter:
        mine, wanted = (
            {n: case for n, case in material.open_cases.items() if case.open == "hero"},
            personal(matter),
        )
        shaped = [name for name, case in mine.items() if case.shape == wanted.shape]
        telling = [name for name in shaped if wanted.is_told_by(mine[name])]
        return sampler.fresh("cases", telling or shaped or list(mine)), ""
    if material.plots and not any(job.plot for job in beside):
        frames = [name for name, case in material.open_cases.items() if case.open == "plot"]
        if not all(sampler.has_drawn("plots", name) for name in material.plots) or sampler.one_in(2):
            return sampler.fresh("cases", frames), sampler.fresh("plots", list(material.plots))
    cases = material.cases
    others = [job.case for job in beside]
    shapes = {cases[name].shape for name in (*others, sampler.latest("cases", cases)) if name in cases}
    among = [name for name in cases if name not in others] or list(cases)
    among = [name for name in among if not sampler.has_drawn("played", name)] or among
    own = [name for name in among if f"cases:{name}" in material.own and not sampler.has_drawn("cases", name)]
    return sampler.fresh("cases", own or among, [name for name in cases if cases[name].shape in shapes]), ""


def _antagonist(
    given: Circumstances, sampler: Sampler, case: Case, matter: Matter | None, taken: Collection[str]
) -> tuple[str, str]:
    """An adversary's id and a name. Whoever has held a part keeps it, for as long as they are free.

    So does whoever was behind this case before, or took the person who is sought. Failing those, someone who
    got away is likely to be back.
    """
    free = [each for each in given.world.all(Person) if each.fights_as and each.fate in ("alive", "at large")]
    adversaries = given.material.setting.adversaries
    if not (kind := case.antagonist if case.antagonist in adversaries else ""):
        sought = given.world.named(Person, matter.text) if matter else None
        at_large = [each for each in free if each.fate == "at large"]
        behind = [each for each in at_large if each.memory in (case.feat, sought and sought.memory)]
        if back := behind or [each for each in at_large if each.name not in taken and not sampler.one_in(3)]:
            return back[-1].fights_as, back[-1].name
        drawn = ideas.adversary(sampler, "major")
        kind = next(name for name, each in adversaries.items() if each is drawn)
    holder = next((each for each in free if each.fights_as == kind and not each.source), None)
    return kind, holder.name if holder else new_name(sampler, taken)


def offer_job(
    given: Circumstances, seed: int, beside: Sequence[Job] = (), matter: Matter | None = None
) -> Job:
    """A job that shares no case or patron with those `beside` it."""
    material, sampler = given.material, sampler_for(given, seed, "job")
    name, plot = _choose_case(given, sampler, matter, beside)
    taken = [hero.name for hero in given.heroes]
    taken += (job.slots[slot] for job in beside for slot in _NAMED if slot in job.slots)
    taken += names_written_in(material.cases.get(name))
    taken += [matter.text] if matter and matter.kind == "person" else []
    used = [job.patron for job in beside]
    patron, patron_name = cast_persona(given, sampler, used, taken, returning=len(beside) == 1, patron=True)
    sampler.note("called", f"{patron}:{patron_name}")
    first = own_first(sampler, material, "factions", list(material.factions))
    second = sampler.fresh("factions", [each for each in material.factions if each != first])
    job = Job(seed=seed, case=name, plot=plot, matter=matter, patron=patron, factions=(first, second))
    case, adversary = case_of(material, job), ""
    taken.append(patron_name)
    taken.append(victim := new_name(sampler, taken))
    slots = {
        "patron": patron_name,
        "ally": patron_name,
        "victim": victim,
        "stranger": new_name(sampler, taken),
    }
    slots |= {"faction": material.factions[first].name, "rival": material.factions[second].name}
    if SHAPES[case.shape].accusation != "decisive":
        adversary, slots["antagonist"] = _antagonist(given, sampler, case, matter, taken)
    mine = personal(matter) if matter else None
    words = Wording(sampler, slots | (mine.slots if mine else {}))
    words.shorten((patron_name, victim))
    words.slots["matter"] = f"“{mine.title}”" if mine else case.title
    words.slots["scene"] = words(case.scene.name)
    for slot in ("thing", "deed", "goal", "threat"):
        if slot not in words.slots:
            words.slots[slot] = words(getattr(case, slot), place=words.slots["scene"]).rstrip(".")
    offer = words.sentence(case.offer, place=words.slots["scene"])
    update = {
        "adversary": adversary,
        "title": shorten(mine.title if mine else capitalised(words(case.title)), 80),
        "offer": f"{offer} {mine.lead}" if mine else offer,
        "slots": words.slots,
        "drawn": tuple(sampler.drawn),
    }
    return job.model_copy(update=update)
