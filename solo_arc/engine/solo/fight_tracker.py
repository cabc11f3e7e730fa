"""Running a fight at a table: playing either side, and changing life, conditions and foes by hand."""

from dataclasses import replace

from solo_arc.engine import fights
from solo_arc.engine.command import Command
from solo_arc.engine.events import OrderChanged
from solo_arc.engine.outcomes import fallen
from solo_arc.engine.party import does, is_down, name_in_a_sentence, possessive
from solo_arc.engine.party_names import handle
from solo_arc.engine.solo.overrides import RULING
from solo_arc.engine.state import FightTracker, Played
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, change_sheet
from solo_arc.rules.sheet import StatusEffect, in_party
from solo_arc.rules.sheet_rules import outside
from solo_arc.text import capitalised, name_key, unknown

MOST_CONDITIONS = 12
_WHO_PLAYS = {
    "heroes": "You play the heroes, and the foes fight by themselves.",
    "foes": "You play the foes, and the heroes fight by themselves.",
    "both": "You play both sides: a fight waits on each foe's turn too.",
}


def typed_name(at: Position, who: str) -> str:
    """What names this member or foe, and nobody else."""
    return handle(at, who) if in_party(who) else f"foe:{who}"


@record("run_sides", "plays")
class RunSides(Command):
    """Turn the tracker on, to count rounds and play one side or both. With nothing, turn it off."""

    dice = "RunSides"
    when_over = True

    plays: Played | None

    def typed(self) -> str:
        return f"/run {self.plays or 'off'}"

    def decide(self, step: Step) -> None:
        if not self.plays:
            step.change(tracker=None)
            step.say("change", _WHO_PLAYS["heroes"])
            return
        fight = step.state.fight
        tracker = step.state.tracker or FightTracker(
            self.plays, 1, frozenset(fight.order[:1] if fight else ())
        )
        step.change(tracker=replace(tracker, plays=self.plays))
        step.say("change", f"{RULING}: {_WHO_PLAYS[self.plays]}")


@record("foe_attacks", "target")
class FoeAttacks(Command):
    """The foe whose turn it is makes their usual attack on this member."""

    dice = "FoeAttacks"

    target: str

    def typed_in(self, at: Position) -> str:
        return f"/attack {handle(at, self.target)}"

    def attempt(self, at: Position) -> Attempt:
        fight = fights.fight_of(at)
        if in_party(due := fight.order[0]):
            raise Refused(f"It is {possessive(at, due)} turn.")
        if self.target not in fight.order:
            raise Refused(f"{does(at.sheet(self.target), 'are', 'is')} down already.")
        return at.rules.attack(at.sheet, due, self.target)

    def decide(self, step: Step) -> None:
        attack = self.attempt(step)
        fights.tell_blow(step, attack, step.rules.strike(step, attack))
        fights.end_turn(step, attack.who)


@record("pass_turn")
class PassTurn(Command):
    """Whoever's turn it is does nothing that is rolled."""

    dice = "PassTurn"

    def typed(self) -> str:
        return "/pass"

    def decide(self, step: Step) -> None:
        due = fights.fight_of(step).order[0]
        step.say("change", f"{capitalised(possessive(step, due))} turn passes.")
        (fights.end_heros_turn if in_party(due) else fights.end_turn)(step, due)


@record(keys="who")
class OnAFighter(Command):
    """A ruling on one of the party, or on a foe who still stands. It takes nobody's turn."""

    who: str

    def check(self, at: Position) -> None:
        standing = at.state.fight.standing if at.state.fight else ()
        if self.who not in (*at.state.members, *standing):
            raise Refused(unknown("fighter", self.who, standing))


@record("change_life", "amount")
class ChangeLife(OnAFighter):
    """Damage, which no armour stops, or healing, which gets a fallen member up."""

    dice = "ChangeLife"

    amount: int

    def typed_in(self, at: Position) -> str:
        return f"/{'heal' if self.amount > 0 else 'hurt'} {typed_name(at, self.who)} {abs(self.amount)}"

    def decide(self, step: Step) -> None:
        self.check(step)
        sheet, fight = step.sheet(self.who), step.state.fight
        was_down, name = is_down(step, self.who), name_in_a_sentence(step, self.who)
        if self.amount < 0 and was_down:
            raise Refused(f"That cannot hurt {name} any further.")
        if self.amount > 0 and sheet.life >= sheet.full_life:
            raise Refused(f"There is nothing to heal: {possessive(step, self.who)} life is full.")
        if self.amount < 0:
            step.rules.harm(step, self.who, -self.amount, RULING.lower())
        else:
            step.rules.set_life(
                step, self.who, min(sheet.full_life, sheet.life + self.amount), RULING.lower()
            )
        if not fight:
            fallen(step)
        elif was_down:
            fights.rejoin(step, self.who)
        else:
            fights.after_upkeep(step, fight.order[0])


@record("set_condition", "condition lifted")
class SetCondition(OnAFighter):
    """Put a condition on someone, in place of any of its name. Or take it off."""

    dice = "SetCondition"

    condition: StatusEffect
    lifted: bool = False

    def typed_in(self, at: Position) -> str:
        name, turns, modifier = self.condition.name, self.condition.turns, self.condition.modifier
        terms = f" {turns}" * bool(turns) + f" {modifier:+}" * bool(modifier)
        return f"/{'unmark' if self.lifted else 'mark'} {typed_name(at, self.who)} {name}{terms}"

    def decide(self, step: Step) -> None:
        self.check(step)
        held, new = step.sheet(self.who).conditions, self.condition
        others = tuple(each for each in held if name_key(each.name) != name_key(new.name))
        name = capitalised(name_in_a_sentence(step, self.who))
        if self.lifted and others == held:
            raise Refused(unknown("condition", new.name, (each.name for each in held)))
        if not self.lifted and len(others) >= MOST_CONDITIONS:
            raise Refused(f"One character can have at most {MOST_CONDITIONS} conditions.")
        for _, problem in outside((), "A modifier", new.modifier, step.rules.sheet_rules.bonus_span):
            raise Refused(problem)
        change_sheet(step, self.who, conditions=others if self.lifted else (*others, new))
        step.say(
            "change", f"{name}: {f'no longer {new.name}' if self.lifted else new.label} ({RULING.lower()})"
        )


@record("withdraw_foe")
class WithdrawFoe(OnAFighter):
    """A foe runs or gives up. The fight is won if they were the last."""

    dice = "WithdrawFoe"

    def typed_in(self, at: Position) -> str:
        return f"/leave {typed_name(at, self.who)}"

    def decide(self, step: Step) -> None:
        self.check(step)
        order, terms = fights.fight_of(step).order, step.fight_terms
        assert terms
        step.say("change", f"{RULING}: {name_in_a_sentence(step, self.who)} leaves the fight.")
        step.emit(OrderChanged(rest := tuple(who for who in order if who != self.who)))
        if not fights.fight_of(step).standing:
            fights.finish(step, terms.success)
        elif rest[0] != order[0]:
            fights.give_turn(step, rest[0])
