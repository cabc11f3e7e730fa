"""Rolls and fights that the player calls. The rules apply in full, and the player says what they mean."""

import re
from collections.abc import Callable
from dataclasses import replace

from solo_arc.content.scenario.schema import MOST_FOES
from solo_arc.engine import fights
from solo_arc.engine.command import Command, spending, typed_means, typed_spend
from solo_arc.engine.events import Joined, Left
from solo_arc.engine.generated_foes import TIERS, add_extra, add_sheet, concept_of
from solo_arc.engine.membership import fall_out, own_people_along
from solo_arc.engine.notebook_pages import entry_called, every_entry, key_for
from solo_arc.engine.outcomes import fallen
from solo_arc.engine.solo.notes import quoted
from solo_arc.engine.state import Extras
from solo_arc.engine.step import BOUT, OWN_FIGHTS, TO_THE_DEATH, Position, Step
from solo_arc.engine.world_changes import sampler_of, setting_of, write_entry
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Spend
from solo_arc.rules.schema import Check
from solo_arc.rules.sheet import Sheet
from solo_arc.text import capitalised, find_name, numbered, shorten, unknown
from solo_arc.world.entries import Person, PreparedFight

_NAMED_TIER = re.compile(rf"(.+?) ?\(({'|'.join(TIERS)})\)", re.IGNORECASE)


def foe_names(at: Position) -> list[str]:
    """Whom it is safe to suggest. The scenario's cast is left out: the player may not have met them."""
    adversaries = setting_of(at).adversaries.values()
    return [*TIERS, *(person.name for person in at.world.all(Person)), *(each.name for each in adversaries)]


def find_foe(at: Position, text: str, met: Callable[[str], bool]) -> str | None:
    """The exact name of a person, an encounter, a tier or an adversary; or "Wolf (minion)".

    Or the id of one of the cast, if the player has `met` them.
    """
    if match := _NAMED_TIER.fullmatch(text):
        return f"{capitalised(shorten(match[1], 100))} ({match[2].lower()})"
    ids = {who: each.name for who, each in setting_of(at).adversaries.items()}
    known = {name: who for who, name in ids.items()} | {name: name for name in (*ids, *TIERS)}
    cast = {name: who for who, each in at.scenario.file.cast.items() for name in (each.name, who)}
    own = [entry.name for kind in (Person, PreparedFight) for entry in every_entry(at, kind.kind)]
    bare = re.sub(r"(?i)^(an?|the) ", "", text)
    for wanted in (text, bare, f"the {bare}", bare.removesuffix("s"), re.sub("men$", "man", bare)):
        if name := find_name(wanted, own):
            return name
        if (name := find_name(wanted, cast)) and met(cast[name]):
            return cast[name]
        if name := find_name(wanted, known):
            return known[name]
    called = [name for name in own if find_name(bare, name.split())]
    return called[0] if len(called) == 1 else None


def unknown_foe(at: Position, text: str) -> Refused:
    return Refused(f"{unknown('foe', text, foe_names(at))} A new one takes a tier: Wolf (minion).")


def _numbered(sheets: tuple[Sheet, ...]) -> list[Sheet]:
    return [
        replace(sheet, name=name)
        for sheet, name in zip(sheets, numbered([s.name for s in sheets]), strict=True)
    ]


def _typed_foe(name: str) -> str:
    return name if name.isidentifier() else quoted(name)


def _summon(step: Step, foes: tuple[str, ...]) -> tuple[str, ...]:
    """Bring each to the table, and give their ids."""
    from solo_arc.content.settings.ideas import adversary

    present = step.state.fight.foes if step.state.fight else ()
    made: Extras = {who: step.sheet(who) for who in present}
    ids = []
    for foe in foes:
        entry = entry_called(step, foe, Person.kind) or entry_called(step, foe, PreparedFight.kind)
        if isinstance(entry, Person) and key_for(entry) in step.state.hidden:
            write_entry(step, entry)
            step.say("change", f"The players now know of {entry.name}.")
        if entry and (sheets := step.state.prepared.get(key_for(entry))):
            nameless = isinstance(entry, PreparedFight) and len({each.name for each in sheets}) == len(sheets)
            ids += [add_sheet(step, made, each, step.state.extras, nameless) for each in _numbered(sheets)]
            continue
        if isinstance(entry, Person):
            concept = concept_of(step, entry)
        elif entry:
            raise Refused(f"{entry.name} has no foes in it.")
        elif foe in step.scenario.file.cast:
            ids += [foe] * (foe not in present)
            continue
        elif match := _NAMED_TIER.fullmatch(foe):
            concept = concept_of(step, Person("", match[1], fights_as=match[2]))
        else:
            concept = adversary(sampler_of(step), foe)
        ids.append(add_extra(step, made, concept, step.state.extras))
    made = {who: sheet for who, sheet in made.items() if who not in present}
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
        against = f" vs {_typed_foe(self.vs)}" * bool(self.vs)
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
        if rivals[1:]:
            raise Refused("A roll is against one person, not a whole encounter.")
        for rival in rivals:
            skill = self.skill if step.sheet(rival).skill(self.skill) else None
            attempt = replace(attempt, vs=Attempt(rival, skill, self.stat))
        step.rules.check(step, attempt)
        for rival in rivals:
            step.emit(Left(rival))
        fallen(step)


@record("group_check")
class GroupCheck(OwnCheck):
    """Each of the party who stands makes the same roll."""

    dice = "GroupCheck"
    personal = False

    def typed(self) -> str:
        return OwnCheck.typed(self).replace("/check ", "/check everyone ", 1)

    def decide(self, step: Step) -> None:
        for who in step.state.standing:
            step.actor = who
            OwnCheck(self.skill, self.stat, (), self.difficulty, self.modifier, self.vs, actor=who).decide(
                step
            )


@record("own_fight", "foes deadly")
class OwnFight(Command):
    """It can always be fled. Unless it is `deadly`, a beaten hero is left with their last point of life.

    In a fight that is under way, the foes join it.
    """

    dice = "OwnFight"

    foes: tuple[str, ...]
    deadly: bool = False

    def typed(self) -> str:
        return f"/fight {', '.join(map(_typed_foe, self.foes))}{' to the death' * self.deadly}"

    def decide(self, step: Step) -> None:
        fight, too_many = step.state.fight, Refused(f"A fight has 1 to {MOST_FOES} foes.")
        if not 0 < len(self.foes) <= MOST_FOES:
            raise too_many
        friends = [person for person in own_people_along(step) if person.name in self.foes]
        if fight and (friends or any(map(step.state.along, self.foes))):
            raise Refused("Nobody can change sides in the middle of a fight.")
        for person in friends:
            fall_out(step, person, "did not expect that of you")
        foes = _summon(step, self.foes)
        if len(foes) + len(fight.standing if fight else ()) > MOST_FOES:
            raise too_many
        if not fight:
            terms = TO_THE_DEATH if self.deadly else BOUT
            fights.begin(step, terms, OWN_FIGHTS[terms].model_copy(update={"fight": foes}))
        elif joining := tuple(foe for foe in foes if foe not in step.state.out):
            fights.reinforce(step, joining)
        else:
            raise Refused("They are in this fight already, or out of the story.")
