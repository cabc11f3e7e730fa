"""Ideas for the table, each ready to be shown, kept as JSON, or fitted to a premise."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, get_args

from solo_arc.content import oracle
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.dice.roller import Dice
from solo_arc.errors import SoloArcError
from solo_arc.file_model import as_word
from solo_arc.gm.context import GmContext
from solo_arc.gm.stat_blocks import stat_block
from solo_arc.output_line import Line
from solo_arc.rules.schema import Tier
from solo_arc.text import capitalised, label_of, listed, signed, unknown

TIERS: tuple[Tier, ...] = get_args(Tier)
_TRIES = 12

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Idea:
    """One suggestion for a game master, of which a model may reword only the `text`.

    A `title` and `notes` depend on the offline words, and go when those do.
    """

    text: str
    title: str = ""
    verdict: Line | None = None
    secret: str = ""
    notes: Rows = ()
    numbers: Rows = ()
    data: dict[str, Any] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        text = f"{self.verdict.text}. {self.text}".strip() if self.verdict else self.text
        return {"text": text, **({"secret": self.secret} if self.secret else {}), **self.data}

    def lines(self) -> list[Line]:
        lines = [Line("title", self.title)] * bool(self.title) + ([self.verdict] if self.verdict else [])
        lines += (Line("info", paragraph) for paragraph in self.text.splitlines() if paragraph.strip())
        lines += [Line("info", f"Secret: {self.secret}")] * bool(self.secret)
        rows = self.notes or self.numbers
        return lines + [Line("table", "", rows=rows)] * bool(rows)

    def reworded(self, text: str) -> "Idea":
        return replace(self, text=text, title="", notes=(), data=self.data | {"offline": self.text})


Maker = Callable[[GmContext, Sampler], Idea]


def several(make: Maker, context: GmContext, dice: Dice, count: int) -> list[Idea]:
    """Make ideas, no two alike as far as the tables allow. An oracle's answers are never drawn again."""
    sampler, found, seen = Sampler(context.setting, dice, context.story), [], set()
    for _ in range(count):
        for _ in range(_TRIES):
            sampler.story = context.story
            if (idea := make(context, sampler)).verdict or idea.text not in seen:
                break
        seen.add(idea.text)
        found.append(idea)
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
    sheet = rules.sheet_rules.build(person.concept, context.setting.items, sampler.dice)
    data = {key: getattr(person, key) for key in ("name", "role", "look", "manner", "motive")}
    data |= {"tier": tier, "rules": rules.name, "sheet": rules.sheet_rules.write_for_cast(sheet)}
    secret = f"{person.name} {person.secret}."
    return Idea(person.text, person.name, secret=secret, numbers=stat_block(sheet, rules), data=data)


def place(context: GmContext, sampler: Sampler) -> Idea:
    where = ideas.place(_in_general(sampler))
    return Idea(where.text, data=asdict(where))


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
    return Idea(
        f"{where.text}\n{obstacle.text}",
        obstacle.title,
        notes=tuple(notes),
        numbers=tuple((str(number), way["how"]) for number, way in enumerate(ways, 1)),
        data={"title": obstacle.title, "place": where.name, "kind": obstacle.kind, "goal": obstacle.goal}
        | {"approaches": ways, "topics": obstacle.topics},
    )


def hook(context: GmContext, sampler: Sampler) -> Idea:
    """An adventure's premise, with its antagonist and ally."""
    found = ideas.hook(sampler)
    foe, ally = found.antagonist, found.ally
    data = {key: getattr(found, key) for key in ("title", "goal", "threat", "won", "lost")}
    return Idea(
        f"{found.text}\n{foe.text}\n{ally.text}",
        found.title,
        secret=f"{foe.name} {foe.secret}.",
        notes=(("If won", found.won), ("If lost", found.lost)),
        data=data | {"antagonist": foe.name, "ally": ally.name, "place": found.place.name},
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
    return Idea(reward.text, numbers=tuple(uses), data={"id": reward.item, "item": written})


def name(context: GmContext, sampler: Sampler) -> Idea:
    return Idea(capitalised(sampler.new_name()))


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
