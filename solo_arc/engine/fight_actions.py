"""What a hero can do on their turn in a fight."""

from dataclasses import replace
from math import inf

from solo_arc.content.scenario.schema import Prop
from solo_arc.engine.command import Command, spending, typed_means, typed_spend, verdict
from solo_arc.engine.events import Added, Beat
from solo_arc.engine.fights import end_heros_turn, fight_of, finish, in_turn, play_out, tell_blow
from solo_arc.engine.party import called
from solo_arc.engine.reaction_status import props
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Spend
from solo_arc.rules.sheet import is_hero
from solo_arc.text import capitalised, label_of, signed, unknown

MOST_AUTO_ROUNDS = 30


def _foe(at: Position, foe: str) -> str:
    if foe not in (standing := fight_of(at).standing):
        raise Refused(unknown("foe", foe, standing))
    return foe


@record("attack", "foe skill stat spend")
class Attack(Command):
    """A hero attacks a foe: with their usual attack, unless a skill is named."""

    dice = "Attack"
    personal = True

    foe: str
    skill: str | None = None
    stat: str | None = None
    spend: Spend = ()

    @property
    def dice_key(self) -> str:
        return f"{self.dice} {self.foe}"

    def typed(self) -> str:
        named = f"/attack {self.foe} with {typed_means(self.skill, self.stat)}"
        return (named if self.skill else f"attack:{self.foe}") + typed_spend(self.spend)

    def attempt(self, at: Position) -> Attempt:
        using = (
            (self.skill, self.stat or at.rules.sheet_rules.stat_of_skill(self.skill)) if self.skill else None
        )
        attack = at.rules.attack(at.sheet, in_turn(at, self.actor), _foe(at, self.foe), using)
        return spending(at, replace(attack, spend=self.spend)) if self.spend else attack

    def decide(self, step: Step) -> None:
        attempt = self.attempt(step)
        blow = step.rules.strike(step, attempt)
        tell_blow(step, attempt, blow)
        end_heros_turn(step, self.actor)


@record("manoeuvre", "foe skill stat spend")
class Manoeuvre(Command):
    """A trick, such as a trip or a taunt. A success hinders the foe through the hero's next turn."""

    dice = "Manoeuvre"
    personal = True

    foe: str
    skill: str | None
    stat: str
    spend: Spend = ()

    def typed(self) -> str:
        return f"/manoeuvre {self.foe} with {typed_means(self.skill, self.stat)}{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        _foe(at, self.foe)
        return spending(
            at, Attempt(in_turn(at, self.actor), self.skill, self.stat, at.rules.offhand, spend=self.spend)
        )

    def decide(self, step: Step) -> None:
        result = step.rules.check(step, self.attempt(step))
        name = step.sheet(self.foe).name
        step.emit(
            Beat("manoeuvre", verdict(result), self.skill or label_of(self.stat), name, who=called(step))
        )
        _unbalance(step, self.actor, self.foe, result.success)


def _unbalance(step: Step, actor: str, foe: str, success: bool) -> None:
    """End a hero's turn, with the foe hindered if the trick worked."""
    if success and not (sheet := step.sheet(foe)).beaten:
        cost = signed(-2 * step.rules.notch)
        until = "the next hero's" if step.sheet(actor).called else "your next"
        step.say(
            "gain", f"{capitalised(sheet.name)} is off balance: {cost} to all rolls through {until} turn"
        )
    end_heros_turn(step, actor, foe if success else "")


@record("use_prop", "thing foe spend")
class UseProp(Command):
    """A manoeuvre that the author wrote, with one of the scene's things. Each can be tried once."""

    dice = "UseProp"
    personal = True

    thing: str
    foe: str
    spend: Spend = ()

    def typed(self) -> str:
        return f"use:{self.thing}:{self.foe}{typed_spend(self.spend)}"

    def prop(self, at: Position) -> Prop:
        if prop := props(at).get(self.thing):
            return prop
        raise Refused("That is of no more use in this fight.")

    def attempt(self, at: Position) -> Attempt:
        check = self.prop(at).check
        _foe(at, self.foe)
        stat = check.stat or at.rules.sheet_rules.stat_of_skill(check.skill or "")
        return spending(at, Attempt(in_turn(at, self.actor), check.skill, stat, check, spend=self.spend))

    def decide(self, step: Step) -> None:
        prop, attempt = self.prop(step), self.attempt(step)
        step.emit(Added("spent", f"{step.state.scene}/prop:{self.thing}"))
        result = step.rules.check(step, attempt)
        if text := prop.success if result.success else prop.failure:
            step.tell(text)
        else:
            step.emit(
                Beat(
                    "manoeuvre",
                    verdict(result),
                    attempt.skill or "",
                    step.sheet(self.foe).name,
                    who=called(step),
                )
            )
        if result.success:
            step.rules.harm(step, self.foe, prop.harm)
        _unbalance(step, self.actor, self.foe, result.success)


@record("flee", "spend")
class Flee(Command):
    """A hero tries to leave the fight. It takes their turn and a roll of agility, and the party goes too."""

    dice = "Flee"
    personal = True

    spend: Spend = ()

    def typed(self) -> str:
        return f"flee{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        fight_of(at)
        if not (at.fight_terms and at.fight_terms.flee):
            raise Refused("There is no way out of this fight.")
        return spending(
            at,
            Attempt(
                in_turn(at, self.actor),
                None,
                at.rules.stat_for("agility"),
                at.rules.offhand,
                spend=self.spend,
            ),
        )

    def decide(self, step: Step) -> None:
        result = step.rules.check(step, self.attempt(step))
        way_out = step.fight_terms.flee if step.fight_terms else None
        if not (result.success and way_out and way_out.speaks):
            step.emit(Beat("flee", verdict(result), who=called(step)))
        if result.success:
            finish(step, way_out)
        else:
            end_heros_turn(step, self.actor)


@record("surrender")
class Surrender(Command):
    """Where a beaten hero lives on, they may give in sooner. It costs a mishap, but never the last point."""

    dice = "Surrender"
    personal = True

    def typed(self) -> str:
        return "/surrender"

    def decide(self, step: Step) -> None:
        fight_of(step)
        if not (step.fight_terms and (defeat := step.fight_terms.defeat)):
            raise Refused("No quarter is given in this fight.")
        step.say("loss", "You give in, but your story goes on.")
        step.rules.harm(step, self.actor, min(step.rules.setback, step.sheet(self.actor).life - 1))
        finish(step, defeat)


@record("auto", "foe")
class Auto(Command):
    """Attack until something changes: a hero is hurt, a foe is beaten, or the fight is over.

    In a party someone is hurt in most rounds, so there only a wound that leaves them near falling counts.
    """

    dice = "Auto"

    foe: str

    def typed(self) -> str:
        return f"/auto {self.foe}"

    def decide(self, step: Step) -> None:
        standing, lives = fight_of(step).standing, dict[str, int]()
        heroes = step.state.party
        grave = step.rules.setback + 1 if heroes[1:] else inf
        turns = play_out(step, lambda at: Attack(self.foe, actor=fight_of(at).order[0]))
        for taken, _ in enumerate(filter(is_hero, turns)):
            hurt = any(step.sheet(who).life < min(life, grave) for who, life in lives.items())
            if hurt or fight_of(step).standing != standing or taken == MOST_AUTO_ROUNDS * len(heroes):
                return
            lives = {who: step.sheet(who).life for who in heroes}
