"""Fights under any ruleset: whose turn it is, whom they attack, who is beaten and when it ends."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from solo_arc.content.scenario.schema import Choice, Outcome
from solo_arc.engine.command import Command
from solo_arc.engine.events import Added, Beat, BeatKind, Joined, Left, OrderChanged
from solo_arc.engine.outcomes import fallen, follow
from solo_arc.engine.party import does, leave, name_in_a_sentence, possessive
from solo_arc.engine.state import Fight, Side
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Blow, change_sheet
from solo_arc.rules.sheet import companion_id, in_party, is_hero
from solo_arc.text import capitalised, listed, mid_sentence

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
    if tracker := step.state.tracker:
        step.change(tracker=replace(tracker, round=1, acted=frozenset(order[:1])))
    step.rules.begin_turn(step, order[0])
    after_upkeep(step, order[0])


def fight_of(at: Position) -> Fight:
    """The fight under way. Raises Refused if there is none."""
    if not at.state.fight:
        raise Refused("You are not in a fight.")
    return at.state.fight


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


def give_turn(step: Step, who: str) -> None:
    """Begin a turn. Upkeep that changes nothing can have beaten nobody."""
    if tracker := step.state.tracker:
        if who in tracker.acted:
            tracker = replace(tracker, round=tracker.round + 1, acted=frozenset())
        step.change(tracker=replace(tracker, acted=tracker.acted | {who}))
    sheets = step.state.sheets
    step.rules.begin_turn(step, who)
    if step.state.sheets is not sheets or step.overcome:
        after_upkeep(step, who)


def after_upkeep(step: Step, who: str) -> None:
    """Upkeep can beat the one whose turn it is, and then the turn passes on."""
    if (fight := _remove_beaten(step)) and fight.order[0] != who:
        give_turn(step, fight.order[0])


def end_turn(step: Step, actor: str) -> None:
    if fight := _remove_beaten(step):
        if actor in (order := fight.order):
            if step.state.sheets[actor].conditions:
                _wear_off(step, actor, 1)
            step.emit(OrderChanged(order := (*order[1:], actor)))
        give_turn(step, order[0])


def _wear_off(step: Step, who: str, turns: int) -> None:
    """Count down the conditions that last only so many turns."""
    left = []
    for each in step.sheet(who).conditions:
        if 0 < each.turns <= turns:
            step.say("change", f"{capitalised(name_in_a_sentence(step, who))}: no longer {each.name}")
        else:
            left.append(replace(each, turns=each.turns and each.turns - turns))
    change_sheet(step, who, conditions=tuple(left))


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


def reinforce(step: Step, foes: tuple[str, ...]) -> None:
    """More foes join, and act once everyone in the fight has had one more turn."""
    fight = fight_of(step)
    for foe in foes:
        if foe not in step.state.sheets:
            step.emit(Joined(foe, step.sheet(foe)))
    opponents = replace(fight.opponents, members=(*fight.foes, *foes))
    step.change(fight=replace(fight, opponents=opponents, order=(*fight.order, *foes)))
    names = listed(mid_sentence(step.sheet(foe).name) for foe in foes)
    step.say("fight", f"{capitalised(names)} {'join' if foes[1:] else 'joins'} the fight")


def finish(step: Step, outcome: Outcome | None) -> None:
    fight = fight_of(step)
    for foe in fight.foes:
        step.emit(Left(foe))
    step.change(fight=None)
    step.overcome.clear()
    for who in fight.party.members:
        step.rules.end_fight(step, who)
        if conditions := step.sheet(who).conditions:
            _wear_off(step, who, max(each.turns for each in conditions))
    follow(step, outcome)


def end_heros_turn(step: Step, actor: str, newly_hindered: str = "") -> None:
    """A manoeuvre lasts through the next hero's turn."""
    for foe in fight_of(step).foes:
        if step.sheet(foe).hindered != (foe == newly_hindered):
            change_sheet(step, foe, hindered=foe == newly_hindered)
    end_turn(step, actor)


def tell_blow(step: Step, attack: Attempt, blow: Blow) -> None:
    ours = in_party(attack.who)
    member, foe = (attack.who, attack.target) if ours else (attack.target, attack.who)
    if blow == "hit" or len(fight_of(step).order) < CROWD:
        kind: BeatKind = "strike" if ours else "struck"
        step.emit(Beat(kind, blow, attack.skill or "", step.sheet(foe).name, who=step.sheet(member).called))


@record()
class CastAttacks(Command):
    """The turn of a fighter whom nobody plays: their usual attack, on whomever their side's policy picks."""

    def decide(self, step: Step) -> None:
        fight = fight_of(step)
        who = fight.order[0]
        attack = step.rules.attack(step.sheet, who, _target(step, fight))
        blow = step.rules.strike(step, attack)
        tell_blow(step, attack, blow)
        if not any(map(is_hero, fight.order)):
            _wear_down(step, fight)
        (end_heros_turn if is_hero(who) else end_turn)(step, who)


def _wear_down(step: Step, fight: Fight) -> None:
    """Companions who fight on alone, and can neither win nor lose, fall in the end."""
    step.unled += 1
    if step.unled > MOST_UNLED_TURNS:
        for who in fight.left_of(fight.party):
            step.rules.set_life(step, who, 0, "worn out")


def casts_turn(at: Position) -> bool:
    """Whether the turn in a fight is that of someone whom nobody plays."""
    if not (fight := at.state.fight):
        return False
    due, plays = fight.order[0], at.state.tracker.plays if at.state.tracker else "heroes"
    return plays == "foes" if is_hero(due) else in_party(due) or plays == "heroes"


def foes_turn(at: Position) -> bool:
    """Whether a fight waits for the game master to play a foe."""
    return at.state.fight is not None and not in_party(at.state.fight.order[0])


def play_out(step: Step, choose: Callable[[Step], Command]) -> Iterator[str]:
    """Play the fight to its end, with `choose` for the heroes. Yields whose turn it is, before each turn."""
    cast_attacks = CastAttacks()
    while fight := step.state.fight:
        yield (who := fight.order[0])
        step.actor = who if is_hero(who) else step.actor
        (choose(step) if is_hero(who) else cast_attacks).decide(step)
