"""Obstacles, climaxes and disasters, filled in and ready to be played as scenes."""

from dataclasses import dataclass

from solo_arc.aptitudes import Aptitude
from solo_arc.content.settings.drawing import Sampler, TextFiller
from solo_arc.content.settings.ideas import adversary
from solo_arc.content.settings.obstacle_schema import Approach, Cost, DifficultyName, Kind, Obstacle
from solo_arc.content.settings.text_templates import sentence
from solo_arc.rules.schema import Concept
from solo_arc.text import capitalised, label_of


@dataclass(frozen=True, slots=True)
class FilledApproach:
    """One way past a challenge: a roll of `skill`, or else a fight, where `failure` tells of defeat."""

    text: str
    success: str
    failure: str
    skill: str | None
    aptitude: Aptitude | None
    difficulty: DifficultyName
    cost: Cost
    foes: tuple[Concept, ...]
    against_antagonist: bool


@dataclass(frozen=True, slots=True)
class Challenge:
    """An obstacle, climax or disaster with its blanks filled in.

    `goal`, `success` and `failure` are for an improvised way. `stranger` names anyone it brings in.
    """

    id: str
    title: str
    kind: Kind
    text: str
    ways: tuple[FilledApproach, ...]
    goal: str
    success: str
    failure: str
    topics: dict[str, str]
    stranger: str | None


def obstacle(sampler: Sampler, kind: Kind | None = None) -> Challenge:
    """Draw an obstacle: of the wanted kind if the setting has one, or else of another kind than the last."""
    obstacles = sampler.setting.obstacles
    wanted = {name: each for name, each in obstacles.items() if each.kind == kind}
    return _challenge(sampler, "obstacles", wanted or obstacles)


def climax(sampler: Sampler) -> Challenge:
    """The last scene when the goal's clock fills: success wins the adventure."""
    return _challenge(sampler, "climaxes", sampler.setting.climaxes)


def disaster(sampler: Sampler) -> Challenge:
    """The last scene when the threat's clock fills: success saves something from the wreck."""
    return _challenge(sampler, "disasters", sampler.setting.disasters)


def _challenge(sampler: Sampler, section: str, obstacles: dict[str, Obstacle]) -> Challenge:
    last = sampler.latest(section, obstacles)
    alike = [name for name, each in obstacles.items() if last and each.kind == obstacles[last].kind]
    name = sampler.fresh(section, list(obstacles), alike)
    written, filler = obstacles[name], TextFiller(sampler)
    return Challenge(
        id=name,
        title=label_of(name),
        kind=written.kind,
        text=sentence(filler.write(written.text)),
        ways=tuple(_way(filler, approach) for approach in written.approaches),
        goal=filler.write(written.goal),
        success=sentence(filler.roll("breakthroughs")),
        failure=sentence(filler.roll("setbacks")),
        topics={topic: sentence(filler.write(text)) for topic, text in written.topics.items()},
        stranger=filler.filled.get("stranger"),
    )


def _way(filler: TextFiller, approach: Approach) -> FilledApproach:
    sampler = filler.sampler
    kinds = {foe: adversary(sampler, foe) for foe in dict.fromkeys(approach.fight) if foe != "antagonist"}
    return FilledApproach(
        text=capitalised(filler.write(approach.text)),
        success=sentence(filler.write(approach.success)),
        failure=sentence(filler.write(approach.failure)),
        skill=approach.skill,
        aptitude=approach.aptitude
        or (sampler.setting.aptitude_of(approach.skill) if approach.skill else None),
        difficulty=approach.difficulty,
        cost=approach.cost,
        foes=tuple(kinds[foe] for foe in approach.fight if foe in kinds),
        against_antagonist="antagonist" in approach.fight,
    )
