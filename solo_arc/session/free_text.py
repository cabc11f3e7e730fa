"""From the player's own words to commands that they can confirm."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.engine.command import Command
from solo_arc.engine.fights import Attack, Flee, Manoeuvre, Surrender
from solo_arc.engine.options import options
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction, goal_stats, open_goal
from solo_arc.engine.step import Position
from solo_arc.intent.reading import Known, Listed, Reading, Situation, SkillGuess
from solo_arc.narration.passage import topics
from solo_arc.session.exact_input import foe_named

if TYPE_CHECKING:
    from solo_arc.intent.reader import Reader

_GIVING_IN = re.compile(
    r"(i |we )?(surrender( to .+)?|(yield|give (up|in))( to (him|her|them))?)[.!]*", re.IGNORECASE
)
Means = tuple[str | None, str]
"""A skill, or None for a reflexive roll, and the stat."""


@dataclass(frozen=True, slots=True)
class Deed:
    """What the player means to do, as commands to choose between, best first.

    `otherwise` is the same words taken the other way: a side action for an attempt on the goal, a manoeuvre
    for an attack, and the reverse.
    """

    said: str
    ways: tuple[Command, ...]
    otherwise: tuple[Command, ...] = ()


def known_skills(at: Position) -> tuple[Known, ...]:
    return tuple(Known(skill.name, skill.aliases) for skill in at.hero.skills)


def situation(at: Position) -> Situation:
    fight, goal = at.state.fight, open_goal(at)
    choices = {} if fight else at.scene.choices
    return Situation(
        skills=known_skills(at),
        options=tuple(
            Listed(option.id, option.text, choice.check.skill if choice.check else None, bool(choice.fight))
            for option in options(at)
            if option.id != IMPROVISE and (choice := choices.get(option.id))
        ),
        goal=goal.goal if goal else None,
        scene=" ".join(at.scenario.paragraphs(at.scene.text, at.state)),
        topics=topics(at),
        foes={foe: at.sheet(foe).name for foe in fight.standing} if fight else {},
        attack=at.rules.usual_attack(at.hero)[0],
        items=tuple(item_name(name, item) for name, item in at.hero.items.items()),
        hero=at.hero.name,
    )


def _means(at: Position, proposals: tuple[SkillGuess, ...]) -> list[Means]:
    found: list[Means] = []
    for proposal in proposals:
        known = at.hero.skill(proposal.skill)
        found.append(
            (known.name, known.stat) if known else (proposal.skill, at.rules.stat_for(proposal.aptitude))
        )
    return list(dict.fromkeys(found))


def deed_of(at: Position, said: str, reading: Reading, at_goal: bool = False) -> Deed | None:
    """None for words that need no roll. `at_goal` says that the player has already chosen to improvise."""
    means = _means(at, reading.proposals or (reading.otherwise if at_goal else ()))
    if at.state.fight:
        return _in_a_fight(at, said, reading, means)
    if reading.option and not at_goal:
        return Deed(said, (Choose(reading.option),))
    if not means:
        return None
    sides = tuple(SideAction(*each) for each in means)
    goal = open_goal(at)
    stats = goal_stats(at, goal) if goal else ()
    tries = tuple(Improvised(*each) for each in means if each[1] in stats)
    if at_goal:
        return Deed(said, tries or (Improvised(*means[0]),))
    return Deed(said, tries, sides) if reading.at_goal and means[0][1] in stats else Deed(said, sides, tries)


def _in_a_fight(at: Position, said: str, reading: Reading, means: list[Means]) -> Deed | None:
    if _GIVING_IN.fullmatch(said):
        return Deed(said, (Surrender(),))
    if reading.move == "flee":
        return Deed(said, (Flee(),))
    foe, usual = foe_named(at, reading.foe or ""), at.rules.usual_attack(at.hero)[0]
    others = (Attack(foe) if skill in (None, usual) else Attack(foe, skill, stat) for skill, stat in means)
    attacks = tuple(dict.fromkeys([*others, Attack(foe)]))
    manoeuvres = tuple(Manoeuvre(foe, *each) for each in means)
    if reading.move == "attack":
        return Deed(said, attacks[:1]) if attacks[0] == Attack(foe) else Deed(said, attacks, manoeuvres)
    return Deed(said, manoeuvres, attacks) if manoeuvres else None


def with_stand_in(at: Position, deed: Deed, reader: "Reader") -> Deed:
    """For a choice that rolls a skill the hero lacks, first offer one of theirs that could serve."""
    command = deed.ways[0]
    wanted = missing_skill(at, command)
    if isinstance(command, Choose) and wanted and (own := reader.stand_in(wanted, known_skills(at))):
        return Deed(deed.said, (Choose(command.option, own, command.spend), command))
    return deed


def missing_skill(at: Position, command: Command) -> str | None:
    attempt = command.attempt(at)
    return attempt.skill if attempt and not at.hero.skill(attempt.skill) else None
