"""What a campaign's scenes have in common: the adventure's state, their difficulty, foes and topics."""

from dataclasses import dataclass, replace

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.schema import Improvise, Outcome, Scene
from solo_arc.content.settings.challenges import Challenge
from solo_arc.engine.events import QuestChanged
from solo_arc.engine.generated_foes import add_extra, concept_of
from solo_arc.engine.outcomes import enter
from solo_arc.engine.scene_actions import best_stat
from solo_arc.engine.state import Extras, Quest
from solo_arc.engine.step import Position, Step
from solo_arc.generation.format_1.balance import is_bold, stats_for
from solo_arc.generation.format_1.scene_builder import Foes, text_of
from solo_arc.records import patch_of
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import HERO
from solo_arc.world.entries import Person

LEAST_CHANCE = 0.05
MOST_EXTRA_NOTCHES = 20


def quest_of(at: Position) -> Quest:
    assert at.state.quest
    return at.state.quest


def update_quest(step: Step, **values: object) -> None:
    if patch := patch_of(quest_of(step), values):
        step.emit(QuestChanged(patch))


def antagonist_of(at: Position) -> Person:
    return at.world.the(Person, quest_of(at).antagonist)


def outcome(text: str, cue: str, harm: int = 0, heal: int = 0) -> Outcome:
    """An outcome that tells `text`, and then gives the generator a cue."""
    return Outcome(text=text_of(text), goto=cue, harm=harm, heal=heal)


@dataclass(frozen=True, slots=True)
class CampaignDifficulty:
    """Rolls as the setting wrote them, with the adventure's bonus and a scene's own `notches` added."""

    at: Position
    notches: int = 0

    def _check(self, skill: str | None, stat: str, difficulty: str) -> Check:
        modifier = (quest_of(self.at).bonus + self.notches) * self.at.rules.notch
        return within_reach(self.at, Check(skill=skill, stat=stat, difficulty=difficulty, modifier=modifier))

    def check(self, skill: str, aptitude: Aptitude, difficulty: str = "moderate") -> Check:
        return self._check(skill, self.at.rules.stat_for(aptitude), difficulty)

    def improvise(self, challenge: Challenge) -> Improvise:
        """Where every written way is hard, so is the player's own, or there would be no choice to make."""
        stats, rolled = stats_for(self.at, challenge.kind), [way for way in challenge.ways if way.skill]
        difficulty = "difficult" if rolled and all(is_bold(way.difficulty) for way in rolled) else "moderate"
        modifier = self._check(None, best_stat(self.at, HERO, stats), difficulty).modifier
        return Improvise(goal=challenge.goal, stats=stats, difficulty=difficulty, modifier=modifier)


def within_reach(at: Position, roll: Check) -> Check:
    """The check, with as many more notches as it takes to give the hero a small chance."""
    for _ in range(MOST_EXTRA_NOTCHES):
        if (at.rules.chance(at.sheet, Attempt(HERO, roll.skill, roll.stat or "", roll)) or 0) >= LEAST_CHANCE:
            break
        roll = roll.model_copy(update={"modifier": roll.modifier + at.rules.notch})
    return roll


def foes_of(step: Step, challenge: Challenge, worn: int = 0) -> tuple[Foes, Extras]:
    """The foes in each fight, and their sheets. The antagonist has already lost `worn` life."""
    extras: Extras = {}
    sides = []
    for way in (way for way in challenge.ways if not way.skill):
        ids = [add_extra(step, extras, foe) for foe in way.foes]
        if way.against_antagonist:
            ids.insert(0, who := add_extra(step, extras, concept_of(step, antagonist_of(step))))
            extras[who] = replace(extras[who], life=max(extras[who].yields_at + 1, extras[who].life - worn))
        sides.append(tuple(ids))
    return sides, extras


def people_in(at: Position, *texts: str) -> dict[str, str]:
    """A topic for each known person whom the texts name."""
    return {p.name: p.about for p in at.world.all(Person) if p.about and any(p.name in t for t in texts)}


def enter_scene(step: Step, name: str, scene: Scene, extras: Extras | None = None) -> None:
    """Enter a new scene, where nothing is yet spent or beaten."""
    step.change(extras=extras or {}, spent=frozenset(), out=frozenset())
    enter(step, name, scene)
