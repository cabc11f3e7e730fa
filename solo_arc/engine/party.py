"""Who is in the party: gathering it, joining and leaving it, and how the game speaks of its members."""

from collections.abc import Sequence
from dataclasses import replace

from solo_arc.engine.events import Joined, Left
from solo_arc.engine.party_names import short_name
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.rules.attempts import change_sheet
from solo_arc.rules.events import ItemGained, ItemLost
from solo_arc.rules.sheet import COMPANION, HERO, Sheet, hero_id, is_hero, is_you
from solo_arc.text import capitalised, label_of, listed, mid_sentence

MOST_MEMBERS = 8
"""The most whom a player can bring. An author's `join` always works, since the story may rest on it."""


def gather(step: Step, heroes: Sequence[Sheet]) -> None:
    """The heroes whom a game begins with, the leader first."""
    for place, sheet in enumerate(heroes):
        step.emit(Joined(hero_id(place), sheet))
        step.rules.enter(step, hero_id(place))
    name_members(step)


def name_members(step: Step) -> None:
    """Give each a short name that tells them from the rest. A hero with no fellow heroes is "you"."""
    names = {who: step.sheet(who).name for who in step.state.members}
    for who, name in names.items():
        others = (other for each, other in names.items() if each != who)
        alone = step.state.party == (who,)
        change_sheet(step, who, called="" if alone else short_name(name, others))


def join(step: Step, who: str, sheet: Sheet) -> None:
    """Someone who has been in the party before comes back as they left it, though on their feet."""
    if who in step.state.sheets:
        return
    leader, parted = step.hero, dict(step.state.parted)
    if earlier := parted.pop(who, None):
        step.change(parted=parted)
        step.emit(Joined(who, replace(earlier, life=max(1, earlier.life))))
    else:
        step.emit(Joined(who, replace(sheet, yields_at=0)))
        (step.rules.enter if is_hero(who) else step.rules.enlist)(step, who)
    if step.rules.common_pools:
        # Restating the leader's pools gives the newcomer the party's, in place of a fresh start.
        step.emit(Joined(HERO, leader))
        step.share_pools(HERO)
    name_members(step)
    best = sorted(step.sheet(who).skills, key=lambda skill: -skill.value)[:2]
    skills = ", ".join(f"{skill.name} {skill.value}" for skill in best)
    step.say("gain", f"{capitalised(sheet.name)} joins you{f' ({skills})' * bool(skills)}.")


def leave(step: Step, who: str) -> None:
    """The story's things stay with the party, so that it is not stranded for want of one."""
    if who not in step.state.sheets:
        return
    sheet = step.sheet(who)
    step.say("loss", f"{capitalised(sheet.name)} leaves the party.")
    heir = next((each for each in step.state.standing if is_hero(each) and each != who), HERO)
    person = who.removeprefix(COMPANION)
    file, held = step.scenario.file, step.sheet(heir).items
    own = step.sheet(person).items if person in file.cast else sheet.items.keys() - file.items.keys()
    left = {name: item for name, item in sheet.items.items() if name not in own and name not in held}
    for name, item in left.items():
        step.emit(ItemLost(who, name, item.name or label_of(name)))
        step.emit(ItemGained(heir, name, item))
    if left:
        step.say(
            "change", f"Left with you: {listed(item.name or label_of(name) for name, item in left.items())}"
        )
    step.change(parted={**step.state.parted, who: replace(step.sheet(who), edge=0)})
    step.emit(Left(who))
    name_members(step)
    if step.actor == who:
        step.actor = step.state.lead


def bring_round(step: Step, companion: str) -> None:
    """When the last hero falls, a companion gets the leader up, at the cost of a mishap to themselves."""
    name = capitalised(step.sheet(companion).short_name)
    step.say(
        "change", f"{name} gets {name_in_a_sentence(step, HERO)} out of danger, and is hurt in doing it."
    )
    step.rules.set_life(step, HERO, 1)
    step.rules.harm(step, companion, step.rules.setback)


def is_down(at: Position, who: str) -> bool:
    """Whether a member is at 0, or beaten in the present fight."""
    fight = at.state.fight
    return who not in fight.order if fight else not at.sheet(who).life


def able(at: Position, who: str) -> None:
    """Raises Refused if this member cannot act."""
    if is_down(at, who):
        raise Refused(f"{does(at.sheet(who), 'are', 'is')} down, and can do nothing until revived or rested.")


def called(step: Step) -> str:
    """The actor's short name, or nothing for "you"."""
    return step.sheet(step.actor).called


def name_in_a_sentence(at: Position, who: str) -> str:
    return "you" if is_you(who, sheet := at.sheet(who)) else mid_sentence(sheet.short_name)


def possessive(at: Position, who: str) -> str:
    """ "your", "Sable's"."""
    return "your" if is_you(who, at.sheet(who)) else f"{name_in_a_sentence(at, who)}'s"


def of_actor(step: Step, thing: str) -> str:
    """ "Sable's Agility"; for "you", only "Agility"."""
    return f"{capitalised(name)}'s {thing}" if (name := called(step)) else thing


def does(member: Sheet, verb: str, third_person: str = "") -> str:
    """ "You practise", "Sable practises"."""
    return f"{capitalised(member.called)} {third_person or verb + 's'}" if member.called else f"You {verb}"
