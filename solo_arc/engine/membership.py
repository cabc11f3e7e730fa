"""Who goes with the party where no author has said: the player's own people, and heroes who come or go."""

import re
from dataclasses import replace
from itertools import count

from solo_arc.engine.command import Command
from solo_arc.engine.events import EntryWritten
from solo_arc.engine.fights import rejoin
from solo_arc.engine.generated_foes import concept_of
from solo_arc.engine.own_companions import companion_sheet
from solo_arc.engine.party import MOST_MEMBERS, join, leave
from solo_arc.engine.party_names import handle
from solo_arc.engine.step import Position, Step
from solo_arc.engine.world_changes import setting_of
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.sheet import HERO, Sheet, companion_id, hero_id, is_hero
from solo_arc.text import capitalised, find_name, unknown
from solo_arc.world.entries import Person
from solo_arc.world.lookup import key_of


def _has_room(at: Position, name: str) -> None:
    if at.state.fight and find_name(name, (at.sheet(foe).name for foe in at.state.fight.foes)):
        raise Refused("Nobody can change sides in the middle of a fight.")
    if find_name(name, (at.sheet(who).name for who in at.state.members)):
        raise Refused(f"{capitalised(name)} is in the party already.")
    if len(at.state.members) >= MOST_MEMBERS:
        raise Refused(f"A party has at most {MOST_MEMBERS}, so there is no room for {name}.")


def _arrive(step: Step, who: str, sheet: Sheet) -> None:
    """One who comes in the middle of a fight is in it, by the player's ruling."""
    join(step, who, sheet)
    if step.state.fight:
        step.say("change", "Your ruling: they come into the fight, and act next.")
        rejoin(step, who)


def own_id(person: Person) -> str:
    """Their id as a companion, which none of a scenario's cast can have."""
    return companion_id(f"_{person.id}")


def own_people_along(at: Position) -> list[Person]:
    return [each for each in at.world.all(Person) if own_id(each) in at.state.sheets]


def _estranged(person: Person) -> str:
    if person.fate != "alive":
        return f"is {person.fate}"
    return "holds a grudge against you" if person.standing == "grudge" else ""


def _has_a_part(at: Position, person: Person) -> bool:
    cast = at.scenario.file.cast.values()
    return not at.state.ending and bool(find_name(person.name, (each.name for each in cast)))


def unwilling(at: Position, person: Person) -> str:
    """Why someone will not go with the hero, if they will not."""
    if why := _estranged(person):
        return why
    if _has_a_part(at, person):
        return "has a part of their own in this story"
    return "" if person.own or person.standing == "favour" else "owes you nothing"


def may_come_along(at: Position) -> list[Person]:
    return [
        each for each in at.world.all(Person) if not (unwilling(at, each) or own_id(each) in at.state.sheets)
    ]


def check_loyalty(step: Step) -> None:
    """After a turn, those of the player's own people leave who have cause to, or are no longer listed."""
    if step.state.fight or not step.state.companions:
        return
    people = {own_id(each): each for each in step.world.all(Person)}
    for who in step.state.companions:
        if who.startswith(companion_id("_")) and (who not in people or _estranged(people[who])):
            if who in people:
                step.say("change", f"{capitalised(people[who].name)} {_estranged(people[who])}.")
            leave(step, who)


def fall_out(step: Step, person: Person, why: str) -> None:
    """A companion leaves over what the hero has done, and does not forget it."""
    step.say("story", f"{capitalised(person.name)} {why}, and will not forget it.")
    step.emit(EntryWritten(replace(person, standing="grudge")))
    leave(step, own_id(person))


def after_flight(step: Step) -> None:
    """Those of the player's own people who were down when the party ran."""
    for person in own_people_along(step):
        if not step.sheet(own_id(person)).life:
            fall_out(step, person, "was left lying when you ran")


def release_the_cast(step: Step) -> None:
    """A companion who turns out to have a part in a new adventure goes to play it."""
    for person in own_people_along(step):
        if _has_a_part(step, person):
            step.say(
                "story", f"{capitalised(person.name)} has affairs to see to, and you will meet again soon."
            )
            leave(step, own_id(person))


def send_allies_home(step: Step) -> None:
    """When a campaign's adventure ends. Their sheets are kept, for if they are asked along again."""
    for name in step.scenario.joiners:
        who = companion_id(name)
        was_along = who in step.state.sheets
        leave(step, who)
        parted = dict(step.state.parted)
        sheet, person = parted.pop(who, None), step.world.named(Person, step.scenario.file.cast[name].name)
        if sheet and person:
            parted[own_id(person)] = replace(sheet, life=sheet.full_life)
        step.change(parted=parted)
        if was_along and person and step.state.standing and not unwilling(step, person):
            step.say("tip", f"/join {person.name} brings them along on the next one.")


@record("recruit", "name")
class Recruit(Command):
    """One of the people whom the player knows becomes a companion."""

    dice = "Recruit"
    when_over = True

    name: str

    def typed(self) -> str:
        return f"/join {self.name}"

    def decide(self, step: Step) -> None:
        if not (person := step.world.named(Person, self.name)):
            raise Refused(unknown("person", self.name, (each.name for each in may_come_along(step))))
        _has_room(step, person.name)
        if why := unwilling(step, person):
            raise Refused(f"{capitalised(person.name)} {why}, and will not come.")
        setting, about = setting_of(step), person.about.removeprefix(f"{person.name}, ")
        trade = re.split(r"(?<=[.!?]) ", about)[0]
        [sheet] = step.state.prepared.get(key_of(person.kind, person.id)) or [
            companion_sheet(step.rules, concept_of(step, person), trade, setting, step.dice)
        ]
        _arrive(step, own_id(person), sheet)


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
        _arrive(step, next(back, None) or next(free), self.hero)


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
