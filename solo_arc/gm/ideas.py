"""Ideas for the table, each ready to be shown, kept as JSON, or fitted to a premise."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, get_args

from solo_arc.content import oracle
from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.muse import Muse
from solo_arc.dice.source import Dice
from solo_arc.errors import SoloArcError
from solo_arc.gm.sheets import cast_entry, stat_block
from solo_arc.gm.world import World
from solo_arc.line import Line
from solo_arc.models import as_word
from solo_arc.rules.terms import Tier
from solo_arc.words import capitalised, label_of, listed, signed, unknown

TIERS: tuple[Tier, ...] = get_args(Tier)
_TRIES = 12

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Idea:
    """Only `text` is ever reworded by a model. The `verdict`, `secret` and `numbers` stay the engine's.

    A `title` and `notes` hang on the offline words, and go when those do.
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


Maker = Callable[[World, Muse], Idea]


def several(make: Maker, world: World, dice: Dice, count: int) -> list[Idea]:
    """No two alike, as far as the setting's tables allow. An oracle's answers are never drawn again."""
    muse, found, seen = Muse(world.setting, dice, world.story), [], set()
    for _ in range(count):
        for _ in range(_TRIES):
            muse.story = world.story
            if (idea := make(world, muse)).verdict or idea.text not in seen:
                break
        seen.add(idea.text)
        found.append(idea)
    return found


def _in_general(muse: Muse) -> Muse:
    """With no campaign, a part in the story says more than a name that the GM has never heard."""
    story = muse.story
    if not story.people:
        muse.story = replace(
            story, antagonist=story.antagonist or "the villain", ally=story.ally or "your ally"
        )
    return muse


def tier_named(name: str) -> Tier:
    for tier in TIERS:
        if as_word(name) == tier:
            return tier
    raise SoloArcError(unknown("tier", name, TIERS))


def npc(world: World, muse: Muse, tier: Tier = "supporting") -> Idea:
    if tier in ("major", "villain"):
        person = ideas.antagonist(_in_general(muse), tier)
    else:
        person = ideas.person(_in_general(muse), tier)
    sheet = world.rules.paperwork.build(person.concept, world.setting.items, muse.dice)
    data = {key: getattr(person, key) for key in ("name", "role", "look", "manner", "motive")}
    data |= {"tier": tier, "rules": world.rules.name, "sheet": cast_entry(sheet, world.rules)}
    secret = f"{person.name} {person.secret}."
    return Idea(person.text, person.name, secret=secret, numbers=stat_block(sheet, world.rules), data=data)


def place(world: World, muse: Muse) -> Idea:
    where = ideas.place(_in_general(muse))
    return Idea(where.text, data=asdict(where))


def _how(way: challenges.Way, antagonist: str) -> str:
    if way.skill:
        return f"{way.skill}, {way.difficulty}"
    foes = Counter(f"{foe.name} ({foe.tier})" for foe in way.foes)
    names = [f"{count} × {name}" if count > 1 else name for name, count in foes.items()]
    return f"Fight {listed([antagonist] * way.against_antagonist + names)}"


def scene(world: World, muse: Muse) -> Idea:
    where = ideas.place(_in_general(muse))
    muse.story = replace(muse.story, place=where.name)
    obstacle = challenges.obstacle(muse)
    ways = [
        {"text": way.text, "how": _how(way, muse.story.antagonist or "the villain")}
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


def hook(world: World, muse: Muse) -> Idea:
    found = ideas.hook(muse)
    foe, ally = found.antagonist, found.ally
    data = {key: getattr(found, key) for key in ("title", "goal", "threat", "won", "lost")}
    return Idea(
        f"{found.text}\n{foe.text}\n{ally.text}",
        found.title,
        secret=f"{foe.name} {foe.secret}.",
        notes=(("If won", found.won), ("If lost", found.lost)),
        data=data | {"antagonist": foe.name, "ally": ally.name, "place": found.place.name},
    )


def twist(world: World, muse: Muse) -> Idea:
    turn, trouble = ideas.twist(_in_general(muse)), ideas.complication(muse)
    return Idea(
        f"{turn} This comes out at a bad moment. {trouble}", data={"twist": turn, "complication": trouble}
    )


def loot(world: World, muse: Muse) -> Idea:
    """Equipment comes with its numbers, and any other reward with a giver who wants something."""
    reward = ideas.reward(_in_general(muse))
    if reward.item is None:
        giver = ideas.person(muse)
        terms = f"The giver is {giver.name}, {giver.role}, who wants to {giver.motive}."
        return Idea(f"{reward.text} {terms}", data={"item": None})
    item = world.rules.paperwork.adapt(world.setting.items[reward.item])
    uses = [(skill, signed(bonus)) for skill, bonus in item.bonus.items() if bonus]
    uses += [("Armour", str(item.armor))] * bool(item.armor)
    uses += [("Initiative", signed(item.initiative))] * bool(item.initiative)
    written = {"name": label_of(reward.item), **item.as_written()}
    return Idea(reward.text, numbers=tuple(uses), data={"id": reward.item, "item": written})


def name(world: World, muse: Muse) -> Idea:
    return Idea(capitalised(muse.new_name()))


def answer(world: World, muse: Muse, question: str = "", likelihood: str = oracle.EVEN) -> Idea:
    """An "and" or a "but" comes with words to read it by."""
    said = oracle.ask(muse.dice, likelihood)
    spark = ideas.inspiration(muse) if said.shade else None
    turn = ideas.twist(_in_general(muse)) if said.twist else None
    text = "\n".join(filter(None, (spark and f"Read it by: {spark}.", turn and f"A twist: {turn}")))
    data = {"question": question, "yes": said.yes, "shade": said.shade or None, "twist": turn}
    data |= {"likelihood": said.likelihood, "chance": said.chance, "dice": list(said.faces)}
    verdict = Line("oracle", f"{question} {said.text}".strip(), said.working)
    return Idea(text, verdict=verdict, data=data)
