"""Ideas drawn from a setting: people, places, hooks, turns of fortune and rewards.

Each has a `text` that a player may read. A person's `secret` is never part of it.
"""

from dataclasses import dataclass
from functools import cache

from solo_arc import filesystem
from solo_arc.content.settings.drawing import Sampler, StorySoFar, TextFiller
from solo_arc.content.settings.obstacle_schema import FOE_TIERS
from solo_arc.content.settings.schema import Setting
from solo_arc.content.settings.text_templates import role_skills, sentence
from solo_arc.dice.roller import Dice
from solo_arc.errors import SoloArcError
from solo_arc.file_model import LONGEST_NAME
from solo_arc.rules.schema import Concept, Tier
from solo_arc.text import TITLES, capitalised, label_of, shorten, unknown


@dataclass(frozen=True, slots=True)
class PersonIdea:
    """A generated person.

    `role` has its article; `motive` follows "wants to"; `manner` and `secret` follow the name.
    """

    name: str
    role: str
    look: str
    manner: str
    motive: str
    secret: str
    concept: Concept
    text: str


@dataclass(frozen=True, slots=True)
class PlaceIdea:
    """A generated place. `name` is as it stands inside a sentence: "the Tallow Market"."""

    name: str
    description: str
    returning: bool = False

    @property
    def text(self) -> str:
        return f"{capitalised(self.name)}. {self.description}"


@dataclass(frozen=True, slots=True)
class Hook:
    """An adventure's premise and two endings. `goal` follows "you must", and `threat` follows "before"."""

    id: str
    title: str
    opening: str
    goal: str
    threat: str
    won: str
    lost: str
    antagonist: PersonIdea
    ally: PersonIdea
    place: PlaceIdea

    @property
    def text(self) -> str:
        return f"{self.opening} You must {self.goal} before {self.threat}."


@dataclass(frozen=True, slots=True)
class Reward:
    """Something that the hero gains. If it is equipment, `item` is its id in the setting's `items`."""

    text: str
    item: str | None = None


def line(sampler: Sampler, table: str, **slots: str) -> str:
    """A row of any table as a sentence, such as one of "respites", "omens" or "threads"."""
    return sentence(TextFiller(sampler, **slots).roll(table))


def roll_table(setting: Setting, name: str, dice: Dice, story: StorySoFar | None = None) -> str:
    """A row of a table with its note, by a fair roll that ignores what came before."""
    head, note = TextFiller(Sampler(setting, dice, story)).roll_with_note(name)
    return f"{head} ({note})" if note else head


def _named(sampler: Sampler, name: str) -> str:
    return shorten(name or capitalised(sampler.new_name()), LONGEST_NAME) or "Nobody"


@cache
def _spare_secrets() -> list[str]:
    return filesystem.bundled("data", "settings", "base", "spare_secrets.txt").read_text("utf-8").splitlines()


def _spare_secret(sampler: Sampler, table: str) -> str:
    if not (sampler.spare_secrets and sampler.is_used_up(table)):
        return ""
    left = [str(n) for n in range(len(_spare_secrets())) if not sampler.has_drawn("spare", str(n))]
    return _spare_secrets()[int(sampler.fresh("spare", left))] if left[1:] else ""


def _person(filler: TextFiller, role: str, concept: Concept, motives: str, secrets: str) -> PersonIdea:
    name = filler.about = concept.name
    look, manner, motive = (filler.roll(table).rstrip(".") for table in ("looks", "manners", motives))
    secret = _spare_secret(filler.sampler, secrets) or filler.roll(secrets).rstrip(".")
    named = f"{name}, {role}," if role else name
    text = f"{named} has {look}, {manner}, and wants to {motive}. {sentence(concept.blurb)}"
    return PersonIdea(name, role, look, manner, motive, secret, concept, text.strip())


def person(sampler: Sampler, tier: Tier = "supporting", name: str = "", **slots: str) -> PersonIdea:
    """Someone with a trade, whose skills follow from it. A trade that has a weapon fights with it."""
    filler, setting = TextFiller(sampler, **slots), sampler.setting
    role, note = filler.roll_with_note("roles")
    trade = role_skills(note) or [sampler.dice.pick(list(setting.skills))]
    attacks = [foe.attack for foe in (*setting.adversaries.values(), *setting.templates.values())]
    attack = next((skill for skill in trade if skill in attacks), "Brawling")
    skills = {skill: apt for skill in (*trade, attack, "Dodge") if (apt := setting.aptitude_of(skill))}
    best = tuple(dict.fromkeys(skills.values()))
    concept = Concept(
        name=_named(sampler, name), tier=tier, best=best, skills=skills, attack=attack, yields=True
    )
    return _person(filler, role, concept, "motives", "secrets")


def adversary(sampler: Sampler, tier_or_id: str) -> Concept:
    """The setting's adversary with this id, or one drawn from this tier."""
    adversaries = sampler.setting.adversaries
    if tier_or_id in adversaries:
        if sampler.keeps_names:
            sampler.note("adversaries", tier_or_id)
        return adversaries[tier_or_id]
    if not (names := sampler.setting.of_tier(tier_or_id)):
        raise SoloArcError(unknown("adversary or tier", tier_or_id, [*FOE_TIERS, *adversaries]))
    return adversaries[sampler.fresh("adversaries", names)]


def _is_a_persons_name(name: str) -> bool:
    """ "Captain Orrery" and "Oda Bilge" are; "Harbour Master" and "Captain of the Watch" are not."""
    from solo_arc.lexicon.stems import stem
    from solo_arc.lexicon.thesaurus import marks

    first, *rest = name.split()
    if not rest or not all(word.istitle() for word in rest) or first == "The":
        return False
    return first.rstrip(".").lower() in TITLES or not marks(stem(first.lower()))


def antagonist(sampler: Sampler, tier_or_id: str = "major", name: str = "", **slots: str) -> PersonIdea:
    """One of the setting's adversaries, given a name and a mind."""
    kind = adversary(sampler, tier_or_id)
    role = "the " + kind.name.removeprefix("The ").removeprefix("the ")
    if (
        sampler.keeps_names
        and _is_a_persons_name(kind.name)
        and name not in filter(None, sampler.story.people)
    ):
        name, role = kind.name, ""
    concept = kind.model_copy(update={"name": _named(sampler, name)})
    return _person(TextFiller(sampler, **slots), role, concept, "ambitions", "weaknesses")


def place(sampler: Sampler) -> PlaceIdea:
    """Draw a place. About one in four is one that the story has been to, though never the one it is in."""
    filler = TextFiller(sampler)
    known = [name for name in sampler.story.places if name != sampler.story.place]
    returning = bool(known) and sampler.one_in(4)
    name, note = (
        (sampler.dice.pick(known), filler.roll("returns")) if returning else filler.roll_with_note("places")
    )
    detail = TextFiller(sampler, place=name).roll("details")
    return PlaceIdea(name, " ".join(sentence(part) for part in (note, detail) if part), returning)


def hook(sampler: Sampler) -> Hook:
    """Draw an adventure's premise. The story's antagonist and ally keep their parts, where it has them."""
    story = sampler.story
    name = sampler.fresh("plots", list(sampler.setting.plots))
    plot = sampler.setting.plots[name]
    enemy = _named(sampler, story.antagonist)
    friends = [friend for friend in story.people if friend != enemy]
    friend = _named(sampler, story.ally or (sampler.dice.pick(friends) if friends else ""))
    foe = antagonist(sampler, plot.antagonist or "major", enemy, ally=friend)
    ally = person(sampler, name=friend, antagonist=foe.name)
    where = place(sampler)
    filler = TextFiller(sampler, antagonist=foe.name, ally=ally.name, place=where.name)
    goal, threat = (filler.write(text).rstrip(".") for text in (plot.goal, plot.threat))
    filler.filled.update(goal=goal, threat=threat)
    text, won, lost = (sentence(filler.write(text)) for text in (plot.text, plot.won, plot.lost))
    opening = f"{text} {sentence(filler.roll('summonses'))}"
    return Hook(name, label_of(name), opening, goal, threat, won, lost, foe, ally, where)


def complication(sampler: Sampler) -> str:
    return line(sampler, "complications")


def twist(sampler: Sampler) -> str:
    """Draw a plot twist. One in three picks up an open thread, where the story has any."""
    return line(sampler, "echoes" if sampler.story.threads and sampler.one_in(3) else "twists")


def reward(sampler: Sampler) -> Reward:
    """Draw a reward. Half are equipment, where the setting has any."""
    items = sampler.setting.items
    if not items or sampler.one_in(2):
        return Reward(line(sampler, "rewards"))
    name = sampler.fresh("items", list(items))
    parts = (items[name].name or label_of(name), items[name].text, line(sampler, "provenances"))
    return Reward(" ".join(sentence(part) for part in parts if part), name)


def inspiration(sampler: Sampler) -> str:
    """A verb, a theme and an image, to be read as the player likes."""
    filler = TextFiller(sampler)
    return " · ".join(capitalised(filler.roll(table)) for table in ("verbs", "themes", "images"))
