"""Ideas for the table, each ready to be shown, kept as JSON, or fitted to a premise."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, get_args
from zlib import crc32

from solo_arc.aptitudes import APTITUDES
from solo_arc.content import oracle
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.dice.roller import Dice
from solo_arc.errors import SoloArcError
from solo_arc.file_model import as_word
from solo_arc.gm.context import GmContext
from solo_arc.gm.notebook_ties import Tie, tie
from solo_arc.gm.stat_blocks import stat_block
from solo_arc.output_line import Line
from solo_arc.rules.schema import Concept, Tier
from solo_arc.rules.sheet import Sheet
from solo_arc.text import capitalised, label_of, listed, signed, unknown

TIERS: tuple[Tier, ...] = get_args(Tier)
_TRIES = 12
_SPREAD = range(-3, 4)

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Idea:
    """One suggestion for a game master, of which a model may reword only the `text`.

    A `title` and `notes` depend on the offline words, and go when those do. `pages` are what it adds to a
    notebook if it is kept, with the rows that were `drawn` for it.
    """

    text: str
    title: str = ""
    verdict: Line | None = None
    secret: str = ""
    notes: Rows = ()
    numbers: Rows = ()
    data: dict[str, Any] = field(default_factory=dict)
    pages: tuple[dict[str, Any], ...] = ()
    tie: Tie | None = None
    drawn: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        text = f"{self.verdict.text}. {self.text}".strip() if self.verdict else self.text
        unseen = {"secret": self.secret, "tie": self.tie and self.tie.text}
        return {"text": text, **{key: words for key, words in unseen.items() if words}, **self.data}

    def for_the_players(self) -> "Idea":
        return Idea(self.text, self.title, self.verdict)

    def lines(self) -> list[Line]:
        lines = [Line("title", self.title)] * bool(self.title) + ([self.verdict] if self.verdict else [])
        lines += (Line("info", paragraph) for paragraph in self.text.splitlines() if paragraph.strip())
        lines += [Line("info", f"Secret: {self.secret}")] * bool(self.secret)
        lines += [Line("info", f"In your campaign: {self.tie.text}")] if self.tie else []
        rows = self.notes or self.numbers
        return lines + [Line("table", "", rows=rows)] * bool(rows)

    def reworded(self, text: str) -> "Idea":
        return replace(self, text=text, title="", notes=(), data=self.data | {"offline": self.text})


Maker = Callable[[GmContext, Sampler], Idea]


def several(make: Maker, context: GmContext, dice: Dice, count: int) -> list[Idea]:
    """Make ideas, no two alike as far as the tables allow. An oracle's answers are never drawn again."""
    recent = context.campaign.state.drawn if context.campaign else ()
    sampler, found, seen = Sampler(context.setting, dice, context.story, recent), [], set()
    sampler.spare_secrets = sampler.keeps_names = True
    for _ in range(count):
        before = len(sampler.drawn)
        for _ in range(_TRIES):
            sampler.story = context.story
            if (idea := make(context, sampler)).verdict or idea.text not in seen:
                break
        seen.add(idea.text)
        if not idea.verdict and make is not name:
            idea = replace(idea, tie=tie(sampler, context.notebook, idea.title * ("role" in idea.data)))
        found.append(replace(idea, drawn=tuple(sampler.drawn[before:])))
    return found


def _in_general(sampler: Sampler) -> Sampler:
    """With no campaign, a part in the story says more than a name that the GM has never heard."""
    story = sampler.story
    if not story.people:
        sampler.story = replace(
            story, antagonist=story.antagonist or "the villain", ally=story.ally or "your ally"
        )
    return sampler


def tier_named(name: str) -> Tier:
    for tier in TIERS:
        if as_word(name) == tier:
            return tier
    raise SoloArcError(unknown("tier", name, TIERS))


def npc(context: GmContext, sampler: Sampler, tier: Tier = "supporting") -> Idea:
    """A non-player character, with a secret and a sheet."""
    if tier in ("major", "villain"):
        person = ideas.antagonist(_in_general(sampler), tier)
    else:
        person = ideas.person(_in_general(sampler), tier)
    rules = context.rules
    sheet = _own_sheet(context, sampler, person.concept)
    data = {key: getattr(person, key) for key in ("name", "role", "look", "manner", "motive")}
    data |= {"tier": tier, "rules": rules.name, "sheet": rules.sheet_rules.write_for_cast(sheet)}
    secret = f"{person.name} {person.secret}."
    page = _page_of(person) | {"tier": tier, "sheets": [{"rules": rules.name, **data["sheet"]}]}
    numbers = stat_block(sheet, rules)
    return Idea(person.text, person.name, secret=secret, numbers=numbers, data=data, pages=(page,))


def _own_sheet(context: GmContext, sampler: Sampler, concept: Concept) -> Sheet:
    """Each has a gift and a pastime beside their trade, and is a little better or worse than their tier."""
    dice, setting = sampler.dice, context.setting
    for _ in range(_TRIES):
        pastime = dice.pick(list(setting.skills))
        varied = {
            "best": tuple(dict.fromkeys([*concept.best[:1], dice.pick(APTITUDES), dice.pick(APTITUDES)])),
            "skills": {**concept.skills, pastime: concept.skills.get(pastime) or setting.skills[pastime]},
        }
        power = dice.pick(_SPREAD)
        sheet = context.rules.sheet_rules.build(concept.model_copy(update=varied), setting.items, dice, power)
        numbers = str(crc32(repr(stat_block(sheet, context.rules)).encode()))
        if not sampler.has_drawn("sheet", numbers):
            break
    sampler.note("sheet", numbers)
    return sheet


def _page_of(person: ideas.PersonIdea) -> dict[str, Any]:
    secrets = [f"{person.name} {person.secret}."]
    return {"kind": "people", "name": person.name, "about": person.text, "secrets": secrets}


def _page_for(where: ideas.PlaceIdea, *secrets: str) -> dict[str, Any]:
    return {"kind": "places", "name": where.name, "about": where.description, "secrets": secrets}


def place(context: GmContext, sampler: Sampler) -> Idea:
    where = ideas.place(_in_general(sampler))
    return Idea(where.text, data=asdict(where), pages=(_page_for(where),))


def _how(way: challenges.FilledApproach, antagonist: str) -> str:
    if way.skill:
        return f"{way.skill}, {way.difficulty}"
    foes = Counter(f"{foe.name} ({foe.tier})" for foe in way.foes)
    names = [f"{count} × {name}" if count > 1 else name for name, count in foes.items()]
    return f"Fight {listed([antagonist] * way.against_antagonist + names)}"


def scene(context: GmContext, sampler: Sampler) -> Idea:
    """A place, an obstacle there, and the ways past it."""
    where = ideas.place(_in_general(sampler))
    sampler.story = replace(sampler.story, place=where.name)
    obstacle = challenges.obstacle(sampler)
    ways = [
        {"text": way.text, "how": _how(way, sampler.story.antagonist or "the villain")}
        | {"success": way.success, "failure": way.failure}
        for way in obstacle.ways
    ]
    notes = [
        row
        for number, way in enumerate(ways, 1)
        for row in (
            (str(number), f"{way['text']}: {way['how']}"),
            ("", f"✓ {way['success']}"),
            ("", f"✗ {way['failure']}"),
        )
    ]
    told = (f"{way['text']} ({way['how']}). ✓ {way['success']} ✗ {way['failure']}" for way in ways)
    return Idea(
        f"{where.text}\n{obstacle.text}",
        obstacle.title,
        notes=tuple(notes),
        numbers=tuple((str(number), way["how"]) for number, way in enumerate(ways, 1)),
        data={"title": obstacle.title, "place": where.name, "kind": obstacle.kind, "goal": obstacle.goal}
        | {"approaches": ways, "topics": obstacle.topics},
        pages=(_page_for(where, f"{obstacle.title}. {obstacle.text}", *told),),
    )


def hook(context: GmContext, sampler: Sampler) -> Idea:
    """An adventure's premise, with its antagonist and ally."""
    found = ideas.hook(sampler)
    foe, ally = found.antagonist, found.ally
    data = {key: getattr(found, key) for key in ("title", "goal", "threat", "won", "lost")}
    known = [person.name in context.story.people for person in (foe, ally)]
    parts = (f"{foe.name} is behind it.", f"{ally.name} is on your side.")
    cast = [part if old else person.text for person, part, old in zip((foe, ally), parts, known, strict=True)]
    new = (_page_of(foe) | {"tier": foe.concept.tier}, _page_of(ally))
    links = {foe.name: "the antagonist", ally.name: "an ally", found.place.name: "where it begins"}
    endings = [f"If won: {found.won}", f"If lost: {found.lost}"]
    thread = {"kind": "threads", "name": found.title, "about": found.text, "secrets": endings, "links": links}
    return Idea(
        "\n".join([found.text, *cast]),
        found.title,
        secret=f"{foe.name} {foe.secret}.",
        notes=(("If won", found.won), ("If lost", found.lost)),
        data=data | {"antagonist": foe.name, "ally": ally.name, "place": found.place.name},
        pages=(
            thread,
            *(page for page, old in zip(new, known, strict=True) if not old),
            _page_for(found.place),
        ),
    )


def twist(context: GmContext, sampler: Sampler) -> Idea:
    """A plot twist, and a complication to go with it."""
    turn, complication = ideas.twist(_in_general(sampler)), ideas.complication(sampler)
    text = f"{turn} This comes out at a bad moment. {complication}"
    return Idea(text, data={"twist": turn, "complication": complication})


def loot(context: GmContext, sampler: Sampler) -> Idea:
    """A reward: equipment with its numbers, or anything else with a giver who wants something."""
    reward = ideas.reward(_in_general(sampler))
    if reward.item is None:
        giver = ideas.person(sampler)
        terms = f"The giver is {giver.name}, {giver.role}, who wants to {giver.motive}."
        return Idea(f"{reward.text} {terms}", data={"item": None})
    item = context.rules.sheet_rules.adapt(context.setting.items[reward.item])
    uses = [(skill, signed(bonus)) for skill, bonus in item.bonus.items() if bonus]
    uses += [("Armour", str(item.armor))] * bool(item.armor)
    uses += [("Initiative", signed(item.initiative))] * bool(item.initiative)
    written = {"name": label_of(reward.item), **item.as_written()}
    page = {"kind": "things", "name": written["name"], "about": reward.text}
    page["secrets"] = [f"{', '.join(map(' '.join, uses))}."] * bool(uses)
    return Idea(reward.text, numbers=tuple(uses), data={"id": reward.item, "item": written}, pages=(page,))


def name(context: GmContext, sampler: Sampler) -> Idea:
    called = capitalised(sampler.new_name())
    return Idea(called, pages=({"kind": "people", "name": called},))


def answer(context: GmContext, sampler: Sampler, question: str = "", likelihood: str = oracle.EVEN) -> Idea:
    """The oracle's answer to a yes-or-no question. An "and" or a "but" comes with words to read it by."""
    said = oracle.ask(sampler.dice, likelihood)
    prompt = ideas.inspiration(sampler) if said.shade else None
    turn = ideas.twist(_in_general(sampler)) if said.twist else None
    text = "\n".join(filter(None, (prompt and f"Read it by: {prompt}.", turn and f"A twist: {turn}")))
    data = {"question": question, "yes": said.yes, "shade": said.shade or None, "twist": turn}
    data |= {"likelihood": said.likelihood, "chance": said.chance, "dice": list(said.faces)}
    verdict = Line("oracle", f"{question} {said.text}".strip(), said.working)
    return Idea(text, verdict=verdict, data=data)
