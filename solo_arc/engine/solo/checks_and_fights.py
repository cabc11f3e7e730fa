"""Rolls and fights that the player calls. The rules apply in full, and the player says what they mean."""

import re
from dataclasses import replace

from solo_arc.content.scenario.schema import MOST_FOES
from solo_arc.engine import fights
from solo_arc.engine.command import Command, spending, typed_means, typed_spend
from solo_arc.engine.events import Joined, Left
from solo_arc.engine.generated_foes import TIERS, add_extra, concept_of
from solo_arc.engine.membership import fall_out, own_people_along
from solo_arc.engine.outcomes import fallen
from solo_arc.engine.state import Extras
from solo_arc.engine.step import BOUT, OWN_FIGHTS, TO_THE_DEATH, Position, Step
from solo_arc.engine.world_changes import sampler_of, setting_of
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Spend
from solo_arc.rules.schema import Check
from solo_arc.text import capitalised, find_name, shorten, unknown
from solo_arc.world.entries import Person

_NAMED_TIER = re.compile(rf"(.+?) ?\(({'|'.join(TIERS)})\)", re.IGNORECASE)


def foe_names(at: Position) -> list[str]:
    """Whom it is safe to suggest. The scenario's cast is left out: the player may not have met them."""
    adversaries = setting_of(at).adversaries.values()
    return [*TIERS, *(person.name for person in at.world.all(Person)), *(each.name for each in adversaries)]


def find_foe(at: Position, text: str) -> str | None:
    """The exact name of a person, one of the cast, a tier or an adversary; or "Wolf (minion)"."""
    if match := _NAMED_TIER.fullmatch(text):
        return f"{capitalised(shorten(match[1], 100))} ({match[2].lower()})"
    ids = {who: each.name for who, each in setting_of(at).adversaries.items()}
    ids |= {who: each.name for who, each in at.scenario.file.cast.items()}
    known = {name: who for who, name in ids.items()} | {name: name for name in (*ids, *TIERS)}
    known |= {person.name: person.name for person in at.world.all(Person)}
    bare = re.sub(r"(?i)^(an?|the) ", "", text)
    for wanted in (text, bare, f"the {bare}", bare.removesuffix("s"), re.sub("men$", "man", bare)):
        if name := find_name(wanted, known):
            return known[name]
    called = [person.name for person in at.world.all(Person) if find_name(bare, person.name.split())]
    return called[0] if len(called) == 1 else None


def unknown_foe(at: Position, text: str) -> Refused:
    return Refused(f"{unknown('foe', text, foe_names(at))} A new one takes a tier: Wolf (minion).")


def _summon(step: Step, foes: tuple[str, ...]) -> tuple[str, ...]:
    """Bring each to the table, and give their ids."""
    from solo_arc.content.settings.ideas import adversary

    made: Extras = {}
    ids = []
    for foe in foes:
        if foe in step.scenario.file.cast and not step.world.named(Person, foe):
            ids.append(foe)
            continue
        if person := step.world.named(Person, foe):
            concept = concept_of(step, person)
        elif match := _NAMED_TIER.fullmatch(foe):
            concept = concept_of(step, Person("", match[1], fights_as=match[2]))
        else:
            concept = adversary(sampler_of(step), foe)
        ids.append(add_extra(step, made, concept, step.state.extras))
    step.change(out=step.state.out.difference(made))
    for who, sheet in made.items():
        step.emit(Joined(who, sheet))
    return tuple(dict.fromkeys(ids))


@record("own_check", "skill stat spend difficulty modifier vs")
class OwnCheck(Command):
    """As often as the player likes. Someone rolled against, `vs`, uses the same skill or stat."""

    dice = "OwnCheck"
    personal = True

    skill: str | None
    stat: str
    spend: Spend = ()
    difficulty: str | int = "moderate"
    modifier: int = 0
    vs: str = ""

    def typed(self) -> str:
        terms = f", {self.difficulty}" + f" {self.modifier:+}" * bool(self.modifier)
        against = f" vs {self.vs}" * bool(self.vs)
        return f"/check {typed_means(self.skill, self.stat)}{terms}{against}{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        if at.state.fight:
            raise Refused("In a fight, attack or try a manoeuvre.")
        terms = Check.model_construct(stat=self.stat, difficulty=self.difficulty, modifier=self.modifier)
        for _, problem in at.rules.sheet_rules.check_problems(terms):
            raise Refused(problem)
        return spending(at, Attempt(self.actor, self.skill, self.stat, terms, spend=self.spend))

    def decide(self, step: Step) -> None:
        attempt = self.attempt(step)
        rivals = _summon(step, (self.vs,)) if self.vs else ()
        for rival in rivals:
            skill = self.skill if step.sheet(rival).skill(self.skill) else None
            attempt = replace(attempt, vs=Attempt(rival, skill, self.stat))
        step.rules.check(step, attempt)
        for rival in rivals:
            step.emit(Left(rival))
        fallen(step)


@record("own_fight", "foes deadly")
class OwnFight(Command):
    """It can always be fled. Unless it is `deadly`, a beaten hero is left with their last point of life."""

    dice = "OwnFight"

    foes: tuple[str, ...]
    deadly: bool = False

    def typed(self) -> str:
        return f"/fight {', '.join(self.foes)}{' to the death' * self.deadly}"

    def decide(self, step: Step) -> None:
        if step.state.fight:
            raise Refused("Finish this fight first.")
        if not 0 < len(self.foes) <= MOST_FOES:
            raise Refused(f"A fight has 1 to {MOST_FOES} foes.")
        for person in own_people_along(step):
            if person.name in self.foes:
                fall_out(step, person, "did not expect that of you")
        terms = TO_THE_DEATH if self.deadly else BOUT
        fights.begin(step, terms, OWN_FIGHTS[terms].model_copy(update={"fight": _summon(step, self.foes)}))
