"""The one fight loop, for every ruleset."""

from dataclasses import replace

from solo_arc.content.scenario.schema import Choice, Outcome
from solo_arc.engine.command import Command, spending, typed_means, typed_spend, verdict
from solo_arc.engine.events import Added, Beat, Joined, Left
from solo_arc.engine.outcomes import follow
from solo_arc.engine.state import Fight
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Spend
from solo_arc.rules.events import SheetChanged
from solo_arc.rules.sheet import HERO
from solo_arc.text import capitalised, label_of, listed, mid_sentence, signed, unknown

MOST_AUTO_ROUNDS = 30


def begin(step: Step, name: str, choice: Choice) -> None:
    """Whoever has left the story loses without dice; the others come whole."""
    foes = tuple(foe for foe in choice.fight if foe not in step.state.out)
    if not foes:
        step.say("change", "Nobody is left to fight.")
        follow(step, choice.success)
        return
    for foe in foes:
        step.emit(Joined(foe, step.sheet(foe)))
    step.say("fight", f"A fight with {listed(mid_sentence(step.sheet(foe).name) for foe in foes)}")
    order = step.rules.initiative(step, (HERO, *foes))
    names = ("you" if who == HERO else mid_sentence(step.sheet(who).name) for who in order)
    step.say("change", f"Order: {', then '.join(names)}")
    _give_turn(step, Fight(name, foes, order))


def fight_of(at: Position) -> Fight:
    if not at.state.fight:
        raise Refused("You are not in a fight.")
    return at.state.fight


def _foe(at: Position, foe: str) -> str:
    if foe not in (standing := fight_of(at).standing):
        raise Refused(unknown("foe", foe, standing))
    return foe


def _give_turn(step: Step, fight: Fight) -> None:
    """Upkeep can beat the one whose turn it is, and then the turn passes on."""
    step.change(fight=fight)
    step.rules.begin_turn(step, fight.order[0])
    if _goes_on(step) and fight_of(step).order[0] != fight.order[0]:
        _give_turn(step, fight_of(step))


def _end_turn(step: Step) -> None:
    actor = fight_of(step).order[0]
    if _goes_on(step):
        fight = fight_of(step)
        _give_turn(step, replace(fight, order=(*fight.order[1:], actor)) if actor in fight.order else fight)


def _goes_on(step: Step) -> bool:
    """Take out the beaten, and end the fight if one side has nobody left. The hero's fall comes first."""
    fight, terms = fight_of(step), step.fight_terms
    assert terms
    for foe in fight.standing:
        if (sheet := step.sheet(foe)).beaten:
            step.emit(Beat("beaten", "yields" if sheet.life else "out", foe=sheet.name))
            if not sheet.life:
                step.emit(Added("out", foe))
            fight = replace(fight, order=tuple(who for who in fight.order if who != foe))
            step.change(fight=fight)
    if step.overcome or not step.hero.life:
        if step.overcome:
            step.say("loss", "You are beaten, but your story goes on.")
        _finish(step, terms.defeat)
    elif not fight.standing:
        _finish(step, terms.success)
    return step.state.fight is fight


def _finish(step: Step, outcome: Outcome | None) -> None:
    for foe in fight_of(step).foes:
        step.emit(Left(foe))
    step.change(fight=None)
    step.overcome = False
    step.rules.end_fight(step)
    follow(step, outcome)


def _end_heros_turn(step: Step, newly_hindered: str = "") -> None:
    """A manoeuvre lasts through the hero's next turn."""
    for foe in fight_of(step).foes:
        if step.sheet(foe).hindered != (foe == newly_hindered):
            step.emit(SheetChanged(foe, {"hindered": foe == newly_hindered}))
    _end_turn(step)


@record
class Attack(Command):
    """With the hero's usual attack, unless a skill is named."""

    foe: str
    skill: str | None = None
    stat: str | None = None
    spend: Spend = ()

    @property
    def dice_key(self) -> str:
        return f"Attack {self.foe}"

    def typed(self) -> str:
        named = f"/attack {self.foe} with {typed_means(self.skill, self.stat)}"
        return (named if self.skill else f"attack:{self.foe}") + typed_spend(self.spend)

    def attempt(self, at: Position) -> Attempt:
        using = (
            (self.skill, self.stat or at.rules.sheet_rules.stat_of_skill(self.skill)) if self.skill else None
        )
        attack = at.rules.attack(at.sheet, HERO, _foe(at, self.foe), using)
        return spending(at, replace(attack, spend=self.spend)) if self.spend else attack

    def decide(self, step: Step) -> None:
        attempt = self.attempt(step)
        blow = step.rules.strike(step, attempt)
        step.emit(Beat("strike", blow, attempt.skill or "", step.sheet(self.foe).name))
        _end_heros_turn(step)


@record
class Manoeuvre(Command):
    """A trip, a taunt, a brazier kicked over: a success hinders the foe through the hero's next turn."""

    foe: str
    skill: str | None
    stat: str
    spend: Spend = ()

    def typed(self) -> str:
        return f"/manoeuvre {self.foe} with {typed_means(self.skill, self.stat)}{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        _foe(at, self.foe)
        return spending(at, Attempt(HERO, self.skill, self.stat, at.rules.offhand, spend=self.spend))

    def decide(self, step: Step) -> None:
        result = step.rules.check(step, self.attempt(step))
        name = step.sheet(self.foe).name
        step.emit(Beat("manoeuvre", verdict(result), self.skill or label_of(self.stat), name))
        if result.success:
            cost = signed(-2 * step.rules.notch)
            step.say(
                "gain", f"{capitalised(name)} is off balance: {cost} to all rolls through your next turn"
            )
        _end_heros_turn(step, self.foe if result.success else "")


@record
class Flee(Command):
    """It takes the hero's turn, and a reflexive roll of agility."""

    spend: Spend = ()

    def typed(self) -> str:
        return f"flee{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        fight_of(at)
        if not (at.fight_terms and at.fight_terms.flee):
            raise Refused("There is no way out of this fight.")
        return spending(
            at, Attempt(HERO, None, at.rules.stat_for("agility"), at.rules.offhand, spend=self.spend)
        )

    def decide(self, step: Step) -> None:
        result = step.rules.check(step, self.attempt(step))
        way_out = step.fight_terms.flee if step.fight_terms else None
        if not (result.success and way_out and way_out.text):
            step.emit(Beat("flee", verdict(result)))
        if result.success:
            _finish(step, way_out)
        else:
            _end_heros_turn(step)


@record
class Surrender(Command):
    """Where a beaten hero lives on, they may give in sooner. It costs a mishap, but never the last point."""

    def typed(self) -> str:
        return "/surrender"

    def decide(self, step: Step) -> None:
        fight_of(step)
        if not (step.fight_terms and (defeat := step.fight_terms.defeat)):
            raise Refused("No quarter is given in this fight.")
        step.say("loss", "You give in, but your story goes on.")
        step.rules.harm(step, HERO, min(step.rules.setback, step.hero.life - 1))
        _finish(step, defeat)


@record
class FoeActs(Command):
    def decide(self, step: Step) -> None:
        foe = fight_of(step).order[0]
        attack = step.rules.attack(step.sheet, foe, HERO)
        blow = step.rules.strike(step, attack)
        step.emit(Beat("struck", blow, attack.skill or "", step.sheet(foe).name))
        _end_turn(step)


def foes_turn(at: Position) -> bool:
    return at.state.fight is not None and at.state.fight.order[0] != HERO


@record
class Auto(Command):
    """Attack until something changes: the hero is hurt, a foe is beaten, or the fight is over."""

    foe: str

    def typed(self) -> str:
        return f"/auto {self.foe}"

    def decide(self, step: Step) -> None:
        standing = fight_of(step).standing
        for _ in range(MOST_AUTO_ROUNDS):
            life = step.hero.life
            Attack(self.foe).decide(step)
            while foes_turn(step):
                FoeActs().decide(step)
            if not step.state.fight or step.state.fight.standing != standing or step.hero.life < life:
                return
