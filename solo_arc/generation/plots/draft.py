"""A plot on its way to being a scenario: the keys written so far, and the pieces that its scenes share."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.obstacle_schema import Approach, Obstacle
from solo_arc.content.settings.story_schema import Case
from solo_arc.generation.plots.casting import Cast, Role, Stop, free_id
from solo_arc.generation.plots.difficulty import FAIR, OWN_WAY, Band, RollFitter, Way
from solo_arc.generation.plots.jobs import Circumstances, Job
from solo_arc.generation.plots.shapes import ShapeRules
from solo_arc.generation.plots.truth import Truth
from solo_arc.generation.plots.wording import Wording
from solo_arc.rules.schema import Concept
from solo_arc.text import capitalised, label_of
from solo_arc.world.entries import id_for

Keys = dict[str, Any]
Paragraph = str | tuple[str, str] | list[str | tuple[str, str]]
"""Words, words under a condition, or several of those run together."""

IN_TIME = "not late"
AT_THE_END = 'visited("approach")'
_ORDINALS = ("", "second ", "third ", "fourth ", "fifth ", "sixth ")


class Stakes(NamedTuple):
    """What success and failure lead to, and each in a few words for the player."""

    success: Keys
    failure: Keys
    gain: str
    risk: str


def both(*conditions: str) -> str:
    return " and ".join(filter(None, conditions))


def text_of(*paragraphs: Paragraph) -> list[Any] | str:
    """A scene's or an outcome's text."""
    parts: list[Any] = []
    for paragraph in paragraphs:
        pieces = paragraph if isinstance(paragraph, list) else [paragraph]
        start = "\n" * bool(parts)
        for when, words in (piece if isinstance(piece, tuple) else ("", piece) for piece in pieces):
            if words:
                parts.append({"if": when, "text": start + words} if when else start + words)
                start = start if when else ""
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts


@dataclass(slots=True)
class Draft:
    """`file` grows into the scenario's keys, and `changes` and `guide` into an episode's.

    `time` is the size of the threat's clock, and `antagonist` an id in the file's cast.
    """

    given: Circumstances
    job: Job
    case: Case
    shape: ShapeRules
    cast: Cast
    truth: Truth
    sampler: Sampler
    words: Wording
    fitter: RollFitter
    time: int
    file: Keys
    antagonist: str = ""
    targets: tuple[Role, ...] = ()
    """Who is at the place of each step of the plan."""
    helpers: list[Role] = field(default_factory=list)
    sides: dict[str, int] = field(default_factory=dict)
    """In a dispute, the side that each of the cast is on."""
    changes: list[Keys] = field(default_factory=list)
    guide: dict[str, str] = field(default_factory=dict)
    pending: dict[str, list[str]] = field(default_factory=dict)
    """For each stop, the conditions under which the player knows of something left to do there."""
    purposes: dict[str, list[str]] = field(default_factory=dict)
    """For each stop, what a player may say that they are going there to do."""
    reminders: dict[int, list[tuple[str, str]]] = field(default_factory=dict)
    """For each leg's map, a condition and what is said while it holds."""
    timetable: list[str] = field(default_factory=list)

    @property
    def scenes(self) -> dict[str, Keys]:
        scenes: dict[str, Keys] = self.file["scenes"]
        return scenes

    @property
    def target(self) -> Role:
        """Whoever vanishes if the second step is done."""
        return self.targets[1]

    @property
    def insider(self) -> Role | None:
        """A culprit who only helped the antagonist."""
        return self.truth.culprit if self.shape.accusation == "optional" else None

    @property
    def risk(self) -> str:
        return f"{self.shape.gauge.lower()} +1"

    def remind(self, stop: Stop | None, when: str, words: str) -> None:
        self.reminders.setdefault(stop.leg if stop else 0, []).append((when, words))

    def _freshest_first(self, texts: tuple[str, ...]) -> tuple[str, ...]:
        start = int(self.sampler.fresh(texts[0][:24], [*map(str, range(len(texts)))]))
        return texts[start:] + texts[:start]

    def one_of(self, *texts: str, **slots: str) -> str:
        """One wording of a linking sentence, and not the one that was read last."""
        return self.words.sentence(self._freshest_first(texts)[0], **slots)

    def in_turn(self, *texts: str, **slots: str) -> str:
        """A text for something that can happen again, which is put another way each time."""
        turns = (self.words.sentence(each, **slots) for each in self._freshest_first(texts))
        return f"{{cycle: {'|'.join(turns)}}}"

    def offer(self, scene: str, name: str, choice: Keys, appeal: str = "") -> None:
        """Add a choice. `appeal` is how much a player who follows the clues wants it."""
        self.scenes[scene].setdefault("choices", {})[name] = {
            key: value for key, value in choice.items() if value != ""
        }
        if appeal:
            self.guide[f"{scene}/{name}"] = appeal

    def remember(self, kind: str, name: str, when: str = "", final: bool = False, **values: object) -> None:
        """Write to the campaign's world once this holds. What is `final` waits for the ending."""
        self.changes.append(
            {
                "kind": kind,
                "id": id_for(name),
                "name": name,
                "if": when or None,
                "final": final,
                "values": values,
            }
        )

    def stays(self, role: Role) -> str:
        """The condition that they have not been taken from their stop. Nothing, if they cannot be."""
        return "step_2 != 3" if role is self.target else f'accused != "{role.id}"' * (role is self.insider)

    def present(self, role: Role) -> str:
        return both(f'not out("{role.id}")', self.stays(role))

    def undisturbed(self, stop: Stop) -> str:
        """The condition that no step of the antagonist's plan has been done there."""
        return both(*(f"step_{n} != 3" for n, role in enumerate(self.targets, 1) if role.stop is stop))

    def slip(self, onward: Keys) -> Keys:
        """The gauge rises, and the story goes on so unless it is full."""
        full = {"if": f"slips >= {self.shape.slips}", "goto": "lost"}
        return {"add": {"slips": 1}, "cases": [full, *[onward] * bool(onward)]}

    def way(self, skill: str, difficulty: str = "moderate", aptitude: str | None = None) -> Way:
        rules, setting = self.given.rules, self.given.material.setting
        known = next(filter(None, (hero.skill(skill) for hero in self.given.heroes)), None)
        talent: Any = aptitude or setting.aptitude_of(skill)
        stat = (
            known.stat
            if known
            else rules.stat_for(talent)
            if talent
            else rules.sheet_rules.stat_of_skill(skill)
        )
        return Way(skill, stat, difficulty)

    def check(self, *skills: str, band: Band = FAIR) -> Keys:
        """A roll of whichever of these skills the hero is best at."""
        best = max(map(self.way, skills), key=lambda way: self.fitter.chance(way, 0))
        return self.fitter.checks([best], band)[0]

    def sheet(self, concept: Concept) -> Keys:
        """A fight in the middle of a story should be short, so the mighty yield at half their life."""
        sheet_rules = self.given.rules.sheet_rules
        sheet = sheet_rules.build(concept, self.given.material.setting.items, self.sampler.dice)
        if concept.tier in ("major", "villain"):
            sheet = replace(sheet, yields_at=sheet.life // 2)
        return sheet_rules.write_for_cast(sheet)

    def _foes(self, approach: Approach) -> list[str]:
        """The bigger the party, the more of the least of them there are."""
        adversaries, foes = self.given.material.setting.adversaries, list(approach.fight)
        foes += ["minion"] * min(len(self.given.heroes) - 1, 12 - len(foes))
        kinds, ids = dict[str, Concept](), []
        for place, foe in enumerate(foes):
            if foe == "antagonist":
                ids += [self.antagonist] * (self.antagonist not in ids)
                continue
            if foe not in kinds:
                kinds[foe] = ideas.adversary(
                    self.sampler, foe if foe in (*adversaries, "minion", "major", "villain") else "supporting"
                )
            kind, number = kinds[foe].name.removeprefix("The "), foes[:place].count(foe)
            kind = kind.lower() if kind == kind.capitalize() else kind
            if approach.called and foe == approach.fight[0]:
                kind = approach.called
            name = f"the {_ORDINALS[number]}{kind}" if number < len(_ORDINALS) else f"{kind} {number + 1}"
            ids.append(who := self.cast.new_id(name))
            self.file["cast"][who] = self.sheet(kinds[foe]) | {"name": name}
        return ids

    def attempt(
        self, approach: Approach, check: Keys | None, stakes: Stakes, words: Wording, **slots: str
    ) -> Keys:
        """An approach as a choice. One whose failure hurts costs life instead, but goes the same way on."""

        def told(outcome: Keys, text: str) -> Keys:
            return outcome | {
                "text": "\n".join(filter(None, (words.sentence(text, **slots), outcome.get("text"))))
            }

        rules, failure, risk = self.given.rules, stakes.failure, stakes.risk
        if check and approach.cost == "harm" and "time" in failure.get("add", ()):
            failure = {key: value for key, value in failure.items() if key != "add"} | {"harm": rules.setback}
            risk = f"−{rules.setback} {rules.life_unit}"
        choice = {
            "text": capitalised(words(approach.text, **slots)),
            "stakes": f"{stakes.gain} · or else {risk}",
        }
        if check:
            return choice | {
                "check": check,
                "success": told(stakes.success, approach.success),
                "failure": told(failure, approach.failure),
            }
        return choice | {
            "fight": self._foes(approach),
            "success": told(stakes.success, approach.success),
            "defeat": told(failure, approach.failure),
            "flee": told(failure, "{Escapes}"),
        }

    def obstacle(
        self,
        name: str,
        title: str,
        obstacle: Obstacle,
        stakes: Stakes,
        words: Wording,
        band: Band = FAIR,
        when: str = "",
        **slots: str,
    ) -> Keys:
        """A scene with a choice for each approach, and one for the player's own way. Each is tried once."""
        self.scenes[name] = scene = {
            "title": capitalised(title),
            "text": words.sentence(obstacle.text, **slots),
            "choices": {},
        }
        if obstacle.topics:
            scene["topics"] = {
                topic: words.sentence(text, **slots) for topic, text in obstacle.topics.items()
            }
        ways = [
            self.way(each.skill, each.difficulty, each.aptitude) for each in obstacle.approaches if each.skill
        ]
        checks = iter(self.fitter.checks(ways, band))
        for approach in obstacle.approaches:
            choice = self.attempt(approach, next(checks) if approach.skill else None, stakes, words, **slots)
            way = free_id(approach.skill or "fight", {*scene["choices"], "improvise", "back", "kit"})
            self.offer(name, way, {"text": "", "if": when, "once": True} | choice, "5")
        scene["improvise"] = {
            "goal": words(obstacle.goal, **slots),
            **self.fitter.own_way(OWN_WAY if band is FAIR else (band[0] - 0.1, band[1] - 0.1)),
            **({"if": when} if when else {}),
            "once": True,
            "stakes": f"{stakes.gain} · or else {stakes.risk}",
            "success": stakes.success,
            "failure": stakes.failure,
        }
        self.guide[f"{name}/improvise"] = "5"
        return scene

    def while_untried(self, name: str) -> str:
        """Count the failures at an obstacle. The condition holds while a written way past it is left."""
        scene, tries = self.scenes[name], f"{name}_tries"
        ways = [each for each in scene["choices"].values() if each.get("once")]
        self.file["vars"][tries] = 0
        for way in ways:
            for key in {"failure", "defeat", "flee"} & way.keys():
                way[key] = way[key] | {"add": way[key].get("add", {}) | {tries: 1}}
        return f"{tries} < {len(ways)}"


def things_of(things: dict[str, str], words: Wording) -> Keys:
    return {
        name: {"name": f"the {label_of(name).lower()}", "look": words.sentence(look)}
        for name, look in things.items()
    }
