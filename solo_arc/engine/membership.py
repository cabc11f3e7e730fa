"""The player's say in who goes with them: their own people as companions, and heroes who come late or go."""

from itertools import count

from solo_arc.engine.command import Command
from solo_arc.engine.generated_foes import concept_of
from solo_arc.engine.party import MOST_MEMBERS, join, leave
from solo_arc.engine.party_names import handle
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import setting_of
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.sheet import HERO, Sheet, companion_id, hero_id, is_hero
from solo_arc.text import capitalised, find_name, unknown
from solo_arc.world.entries import Person


def _has_room(at: Position, name: str) -> None:
    if at.state.fight:
        raise Refused("Finish the fight first.")
    if find_name(name, (at.sheet(who).name for who in at.state.members)):
        raise Refused(f"{capitalised(name)} is in the party already.")
    if len(at.state.members) >= MOST_MEMBERS:
        raise Refused(f"A party has at most {MOST_MEMBERS}, so there is no room for {name}.")


def unwilling(person: Person) -> str:
    """Why someone will not go with the hero, if they will not."""
    return "holds a grudge against you" if person.standing == "grudge" else ""


def may_come_along(at: Position) -> list[Person]:
    return [each for each in at.world.all(Person) if not (unwilling(each) or at.state.along(each.id))]


@record("recruit", "name")
class Recruit(Command):
    """One of the people whom the player knows becomes a companion."""

    dice = "Recruit"

    name: str

    def typed(self) -> str:
        return f"/join {self.name}"

    def decide(self, step: Step) -> None:
        if not (person := step.world.named(Person, self.name)):
            raise Refused(unknown("person", self.name, (each.name for each in may_come_along(step))))
        _has_room(step, person.name)
        if why := unwilling(person):
            raise Refused(f"{capitalised(person.name)} {why}, and will not come.")
        sheet = step.rules.sheet_rules.build(concept_of(step, person), setting_of(step).items, step.dice)
        join(step, companion_id(person.id), sheet)


@record("welcome", "hero")
class Welcome(Command):
    """Another hero joins. One who left this game comes back as they were."""

    dice = "Welcome"
    when_over = True

    hero: Sheet

    def typed(self) -> str:
        return f"/join {self.hero.name}"

    def decide(self, step: Step) -> None:
        state = step.state
        _has_room(step, self.hero.name)
        back = (who for who in state.absent_heroes if state.parted[who].name == self.hero.name)
        free = (who for who in map(hero_id, count(1)) if who not in state.sheets and who not in state.parted)
        join(step, next(back, None) or next(free), self.hero)


@record("dismiss", "member")
class Dismiss(Command):
    """Anyone but the leader can be sent away."""

    dice = "Dismiss"
    when_over = True

    member: str

    def typed_in(self, at: Position) -> str:
        return f"/leave {handle(at, self.member)}"

    def decide(self, step: Step) -> None:
        if step.state.fight:
            raise Refused("Finish the fight first.")
        if self.member == HERO:
            raise Refused(f"{step.hero.name} leads the party, and cannot leave it.")
        if [who for who in step.state.standing if is_hero(who)] == [self.member]:
            raise Refused(f"{step.sheet(self.member).name} is the only hero still standing.")
        leave(step, self.member)
