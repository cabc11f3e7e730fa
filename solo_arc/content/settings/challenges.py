"""Obstacles, climaxes and disasters, filled in and ready to be played as scenes."""

from dataclasses import dataclass

from solo_arc.aptitudes import Aptitude
from solo_arc.content.settings.drawing import Drawer, TextFiller
from solo_arc.content.settings.ideas import adversary
from solo_arc.content.settings.schema import Approach, Cost, DifficultyName, Kind, Obstacle
from solo_arc.content.settings.text_templates import sentence
from solo_arc.rules.schema import Concept
from solo_arc.text import capitalised, label_of


@dataclass(frozen=True, slots=True)
class FilledApproach:
    """A roll of `skill`, or a fight with `foes` and, where `against_antagonist`, the story's antagonist.

    In a fight, `failure` tells of defeat.
    """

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
    """`goal`, `success` and `failure` are for an improvised way. `stranger` names anyone it brings in."""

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


def obstacle(drawer: Drawer, kind: Kind | None = None) -> Challenge:
    """Of the wanted kind, where the setting has one. Otherwise a new one, of another kind than the last."""
    obstacles = drawer.setting.obstacles
    wanted = {name: each for name, each in obstacles.items() if each.kind == kind}
    return _challenge(drawer, "obstacles", wanted or obstacles)


def climax(drawer: Drawer) -> Challenge:
    """The last scene when the goal's clock fills: success wins the adventure."""
    return _challenge(drawer, "climaxes", drawer.setting.climaxes)


def disaster(drawer: Drawer) -> Challenge:
    """The last scene when the threat's clock fills: success saves something from the wreck."""
    return _challenge(drawer, "disasters", drawer.setting.disasters)


def _challenge(drawer: Drawer, section: str, obstacles: dict[str, Obstacle]) -> Challenge:
    last = drawer.latest(section, obstacles)
    alike = [name for name, each in obstacles.items() if last and each.kind == obstacles[last].kind]
    name = drawer.fresh(section, list(obstacles), alike)
    written, page = obstacles[name], TextFiller(drawer)
    return Challenge(
        id=name,
        title=label_of(name),
        kind=written.kind,
        text=sentence(page.write(written.text)),
        ways=tuple(_way(page, approach) for approach in written.approaches),
        goal=page.write(written.goal),
        success=sentence(page.roll("breakthroughs")),
        failure=sentence(page.roll("setbacks")),
        topics={topic: sentence(page.write(text)) for topic, text in written.topics.items()},
        stranger=page.filled.get("stranger"),
    )


def _way(page: TextFiller, approach: Approach) -> FilledApproach:
    drawer = page.drawer
    kinds = {foe: adversary(drawer, foe) for foe in dict.fromkeys(approach.fight) if foe != "antagonist"}
    return FilledApproach(
        text=capitalised(page.write(approach.text)),
        success=sentence(page.write(approach.success)),
        failure=sentence(page.write(approach.failure)),
        skill=approach.skill,
        aptitude=approach.aptitude
        or (drawer.setting.aptitude_of(approach.skill) if approach.skill else None),
        difficulty=approach.difficulty,
        cost=approach.cost,
        foes=tuple(kinds[foe] for foe in approach.fight if foe in kinds),
        against_antagonist="antagonist" in approach.fight,
    )
