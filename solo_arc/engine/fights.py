"""Fights under any ruleset: whose turn it is, whom they attack, who is beaten and when it ends."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf

from solo_arc.content.scenario.schema import Choice, Outcome, Prop
from solo_arc.engine.command import Command, spending, typed_means, typed_spend, verdict
from solo_arc.engine.events import Added, Beat, BeatKind, Joined, Left, OrderChanged
from solo_arc.engine.outcomes import fallen, follow
from solo_arc.engine.party import called, does, leave, name_in_a_sentence, possessive
from solo_arc.engine.reaction_status import props
from solo_arc.engine.state import Fight, Side
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Blow, Spend, change_sheet
from solo_arc.rules.sheet import companion_id, in_party, is_hero
from solo_arc.text import capitalised, label_of, listed, mid_sentence, signed, unknown

MOST_AUTO_ROUNDS = 30
MOST_UNLED_TURNS = 500
CROWD = 5
"""In a fight of this many, a blow that does nothing gets no sentence."""


def begin(step: Step, name: str, choice: Choice) -> None:
    """Start a fight. Whoever has left the story loses without dice; the other foes come whole."""
    foes = tuple(foe for foe in choice.fight if foe not in step.state.out)
    if not foes:
        step.say("change", "Nobody is left to fight.")
        follow(step, choice.success)
        return
    for foe in foes:
        leave(step, companion_id(foe))
    if fallen(step):
        return
    party = step.state.standing
    for foe in foes:
        if foe not in step.state.sheets:
            step.emit(Joined(foe, step.sheet(foe)))
    step.say("fight", f"A fight with {listed(mid_sentence(step.sheet(foe).name) for foe in foes)}")
    order = step.rules.initiative(step, (*party, *foes))
    names = (name_in_a_sentence(step, who) for who in order)
    step.say("change", f"Order: {', then '.join(names)}")
    step.change(fight=Fight(name, Side(party, "weakest"), Side(foes, "random"), order))
    step.rules.begin_turn(step, order[0])
    _after_upkeep(step, order[0])


def fight_of(at: Position) -> Fight:
    """The fight under way. Raises Refused if there is none."""
    if not at.state.fight:
        raise Refused("You are not in a fight.")
    return at.state.fight


def _foe(at: Position, foe: str) -> str:
    if foe not in (standing := fight_of(at).standing):
        raise Refused(unknown("foe", foe, standing))
    return foe


def weakest(at: Position, among: tuple[str, ...]) -> str:
    """The first of those who are nearest to being beaten."""
    left = [sheet.life - sheet.yields_at for sheet in map(at.sheet, among)]
    return among[left.index(min(left))]


def _target(step: Step, fight: Fight) -> str:
    """Whom the next to act attacks, by their side's policy."""
    own, other = fight.sides_of(fight.order[0])
    if len(standing := fight.left_of(other)) == 1:
        return standing[0]
    return step.dice.pick(standing) if own.targeting == "random" else weakest(step, standing)


def in_turn(at: Position, who: str) -> str:
    """The fighter, once it is known to be their turn."""
    if (due := fight_of(at).order[0]) != who:
        raise Refused(f"It is {possessive(at, due)} turn.")
    return who


def _give_turn(step: Step, who: str) -> None:
    """Begin a turn. Upkeep that changes nothing can have beaten nobody."""
    sheets = step.state.sheets
    step.rules.begin_turn(step, who)
    if step.state.sheets is not sheets or step.overcome:
        _after_upkeep(step, who)


def _after_upkeep(step: Step, who: str) -> None:
    """Upkeep can beat the one whose turn it is, and then the turn passes on."""
    if (fight := _remove_beaten(step)) and fight.order[0] != who:
        _give_turn(step, fight.order[0])


def _end_turn(step: Step, actor: str) -> None:
    if fight := _remove_beaten(step):
        if actor in (order := fight.order):
            step.emit(OrderChanged(order := (*order[1:], actor)))
        _give_turn(step, order[0])


def _remove_beaten(step: Step) -> Fight | None:
    """The fight without the beaten, or None if that ended it. The party's fall comes first."""
    fight, sheets = fight_of(step), step.state.sheets
    beaten = [
        who
        for who in fight.order
        if ((sheet := sheets[who]).life <= sheet.yields_at and not (sheet.life and in_party(who)))
        or who in step.overcome
    ]
    if not beaten:
        return fight
    terms = step.fight_terms
    assert terms
    for who in (*fight.foes, *fight.party.members):
        if who in beaten and not in_party(who):
            sheet = step.sheet(who)
            step.emit(Beat("beaten", "yields" if sheet.life else "out", foe=sheet.name))
            if not sheet.life:
                step.emit(Added("out", who))
        elif who in beaten and (sheet := sheets[who]).life and len(fight.party.members) > 1:
            step.say("loss", f"{does(sheet, 'are', 'is')} beaten, and out of the fight.")
    step.emit(OrderChanged(tuple(who for who in fight.order if who not in beaten)))
    if not fight_of(step).left_of(fight.party):
        if step.overcome:
            step.say("loss", "You are beaten, but your story goes on.")
        finish(step, terms.defeat)
    elif not fight_of(step).standing:
        finish(step, terms.success)
    return step.state.fight


def rejoin(step: Step, who: str) -> None:
    """A member who was down is in the fight again, and acts next."""
    fight = fight_of(step)
    party = replace(fight.party, members=tuple(dict.fromkeys((*fight.party.members, who))))
    step.change(fight=replace(fight, party=party, order=(fight.order[0], who, *fight.order[1:])))


def finish(step: Step, outcome: Outcome | None) -> None:
    fight = fight_of(step)
    for foe in fight.foes:
        step.emit(Left(foe))
    step.change(fight=None)
    step.overcome.clear()
    for who in fight.party.members:
        step.rules.end_fight(step, who)
    follow(step, outcome)


def end_heros_turn(step: Step, actor: str, newly_hindered: str = "") -> None:
    """A manoeuvre lasts through the next hero's turn."""
    for foe in fight_of(step).foes:
        if step.sheet(foe).hindered != (foe == newly_hindered):
            change_sheet(step, foe, hindered=foe == newly_hindered)
    _end_turn(step, actor)


def _tell_blow(step: Step, attack: Attempt, blow: Blow) -> None:
    ours = in_party(attack.who)
    member, foe = (attack.who, attack.target) if ours else (attack.target, attack.who)
    if blow == "hit" or len(fight_of(step).order) < CROWD:
        kind: BeatKind = "strike" if ours else "struck"
        step.emit(Beat(kind, blow, attack.skill or "", step.sheet(foe).name, who=step.sheet(member).called))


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
        _tell_blow(step, attempt, blow)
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


@record()
class CastAttacks(Command):
    """The turn of a fighter whom nobody plays: their usual attack, on whomever their side's policy picks."""

    def decide(self, step: Step) -> None:
        fight = fight_of(step)
        who = fight.order[0]
        attack = step.rules.attack(step.sheet, who, _target(step, fight))
        blow = step.rules.strike(step, attack)
        _tell_blow(step, attack, blow)
        if not any(map(is_hero, fight.order)):
            _wear_down(step, fight)
        _end_turn(step, who)


def _wear_down(step: Step, fight: Fight) -> None:
    """Companions who fight on alone, and can neither win nor lose, fall in the end."""
    step.unled += 1
    if step.unled > MOST_UNLED_TURNS:
        for who in fight.left_of(fight.party):
            step.rules.set_life(step, who, 0, "worn out")


def casts_turn(at: Position) -> bool:
    """Whether the fight waits for one of the cast, and not for a player."""
    return at.state.fight is not None and not is_hero(at.state.fight.order[0])


def play_out(step: Step, choose: Callable[[Step], Command]) -> Iterator[str]:
    """Play the fight to its end, with `choose` for the heroes. Yields whose turn it is, before each turn."""
    cast_attacks = CastAttacks()
    while fight := step.state.fight:
        yield (who := fight.order[0])
        step.actor = who if is_hero(who) else step.actor
        (choose(step) if is_hero(who) else cast_attacks).decide(step)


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
