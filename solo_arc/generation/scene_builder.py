"""Turning a setting's challenge into a scene that the engine can play."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from solo_arc.aptitudes import Aptitude
from solo_arc.content.scenario.schema import Choice, Improvise, Outcome, Part, Reaction, Scene
from solo_arc.content.settings.challenges import Challenge, FilledApproach
from solo_arc.content.settings.drawing import Drawer
from solo_arc.content.settings.ideas import line
from solo_arc.engine.events import QuestChanged
from solo_arc.engine.generated_foes import add_extra, concept_of
from solo_arc.engine.outcomes import enter
from solo_arc.engine.scene_actions import best_stat
from solo_arc.engine.state import Extras, Quest
from solo_arc.engine.step import Position, Step
from solo_arc.generation.balance import is_bold, stats_for
from solo_arc.records import patch_of
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import HERO
from solo_arc.world.entries import Person

LONG_SHOT = 0.05
MOST_MERCY = 20


class Stakes(NamedTuple):
    """The cues for success and failure at one way. A `told` failure replaces the setting's words."""

    success: str
    failure: str
    harm: int = 0
    told: str = ""


def quest_of(at: Position) -> Quest:
    assert at.state.quest
    return at.state.quest


def amend(step: Step, **values: object) -> None:
    """Give some of the adventure's fields new values."""
    if patch := patch_of(quest_of(step), values):
        step.emit(QuestChanged(patch))


def antagonist_of(at: Position) -> Person:
    return at.world.the(Person, quest_of(at).antagonist)


def text_of(*paragraphs: str) -> tuple[Part, ...]:
    return tuple(Part(text=f"\n\n{paragraph}") for paragraph in paragraphs if paragraph)


def outcome(text: str, cue: str, harm: int = 0, heal: int = 0) -> Outcome:
    return Outcome(text=text_of(text), goto=cue, harm=harm, heal=heal)


def _modifier(at: Position, notches: int) -> int:
    return (quest_of(at).bonus + notches) * at.rules.notch


def check(
    at: Position, skill: str, aptitude: Aptitude, difficulty: str = "moderate", notches: int = 0
) -> Check:
    stat, modifier = at.rules.stat_for(aptitude), _modifier(at, notches)
    return within_reach(at, Check(skill=skill, stat=stat, difficulty=difficulty, modifier=modifier))


def within_reach(at: Position, roll: Check) -> Check:
    """A way that is offered can work: a hopeless one gets the notches that make it a long shot."""
    for _ in range(MOST_MERCY):
        if (at.rules.chance(at.sheet, Attempt(HERO, roll.skill, roll.stat or "", roll)) or 0) >= LONG_SHOT:
            break
        roll = roll.model_copy(update={"modifier": roll.modifier + at.rules.notch})
    return roll


def foes_of(
    step: Step, ways: Iterable[FilledApproach], worn: int = 0
) -> tuple[list[tuple[str, ...]], Extras]:
    """Whom each way fights, and their sheets. The antagonist has already lost `worn` life."""
    extras: Extras = {}
    sides = []
    for way in ways:
        ids = [add_extra(step, extras, foe) for foe in way.foes]
        if way.against_antagonist:
            ids.insert(0, who := add_extra(step, extras, concept_of(step, antagonist_of(step))))
            extras[who] = replace(extras[who], life=max(extras[who].yields_at + 1, extras[who].life - worn))
        sides.append(tuple(ids))
    return sides, extras


def choices_of(
    step: Step,
    drawer: Drawer,
    ways: Iterable[tuple[FilledApproach, tuple[str, ...], Stakes]],
    notches: int = 0,
) -> dict[str, Choice]:
    """Each way as a choice, with its skill for an id. Any fight can be fled, or lost and lived through."""
    choices: dict[str, Choice] = {}
    for way, foes, stakes in ways:
        name = "_".join("".join(c if c.isalpha() else " " for c in way.skill or "fight").lower().split())[:60]
        name = name if name and name not in (*choices, "improvise") else f"way_{len(choices) + 1}"
        success = outcome(way.success, stakes.success)
        failure = outcome(stakes.told or way.failure, stakes.failure, 0 if foes else stakes.harm)
        if foes:
            flee = outcome(line(drawer, "escapes"), stakes.failure)
            choice = Choice(text=way.text, once=True, fight=foes, success=success, defeat=failure, flee=flee)
        else:
            roll = check(step, way.skill or "Brawling", way.aptitude or "strength", way.difficulty, notches)
            choice = Choice(text=way.text, once=True, check=roll, success=success, failure=failure)
        choices[name] = choice
    return choices


def improvise_of(at: Position, challenge: Challenge, stakes: Stakes, notches: int = 0) -> Improvise:
    """Where every written way is hard, so is the player's own, or there would be no choice to make."""
    stats, rolled = stats_for(at, challenge.kind), [way for way in challenge.ways if way.skill]
    difficulty = "difficult" if rolled and all(is_bold(way.difficulty) for way in rolled) else "moderate"
    bare = Check(stat=best_stat(at, HERO, stats), difficulty=difficulty, modifier=_modifier(at, notches))
    return Improvise(
        goal=challenge.goal,
        stats=stats,
        difficulty=difficulty,
        modifier=within_reach(at, bare).modifier,
        once=True,
        success=outcome(challenge.success, stakes.success),
        failure=outcome(stakes.told or challenge.failure, stakes.failure),
    )


def topics_of(at: Position, told: dict[str, str], paragraphs: Sequence[str]) -> dict[str, Reaction]:
    """The scene's own topics, and everyone whom it names."""
    named = {
        p.name: p.about
        for p in at.world.all(Person)
        if p.about and any(p.name in each for each in paragraphs)
    }
    return {topic: Reaction(text=text_of(text)) for topic, text in (told | named).items()}


def stage(step: Step, name: str, scene: Scene, extras: Extras | None = None) -> None:
    """What was spent or beaten in the last scene does not bear on this one."""
    step.change(extras=extras or {}, spent=frozenset(), out=frozenset())
    enter(step, name, scene)
