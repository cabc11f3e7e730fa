"""What a player may see of a state: an allow-list, which screens, bots and prompts are all built from."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from solo_arc.engine.clocks import clocks_of
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import at_ease
from solo_arc.engine.fight_actions import UseProp
from solo_arc.engine.fights import foes_turn, weakest
from solo_arc.engine.generator_cues import stakes
from solo_arc.engine.introductions import name_as_a_foe
from solo_arc.engine.options import Option, options, unlisted
from solo_arc.engine.outcomes import shown_value
from solo_arc.engine.party import is_down, name_in_a_sentence
from solo_arc.engine.reaction_status import props
from solo_arc.engine.scene_actions import Choose, is_bare, is_spent
from solo_arc.engine.solo.own_scenes import in_own_scene
from solo_arc.engine.state import REST
from solo_arc.engine.step import Position
from solo_arc.engine.worded_position import worded
from solo_arc.rules.attempts import Attempt
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet, is_hero
from solo_arc.text import capitalised, label_of, listed, percent, signed
from solo_arc.world.entries import Clock, Clue

MOST_BOOSTS = 4
FIGHT = "Fight"
"""The `roll` of an option that starts one."""


class Boost(NamedTuple):
    """A roll's odds with these reserve dice added."""

    reserve: str
    dice: int
    chance: float | None
    average: float | None


@dataclass(frozen=True, slots=True)
class Offer:
    """An option as it is shown. `chance` is None where there is no one roll, or its odds are hidden.

    `roll` names what is rolled, and `working` says how the numbers are reached or who is fought.
    `average` stands in for the chance of a roll that neither passes nor fails. `stakes` says what a
    generated option stands to win and lose. One that `asks` wants a word from the player. In a party,
    `who` is the member who would roll.
    """

    id: str
    text: str
    chance: float | None = None
    roll: str = ""
    working: str = ""
    boosts: tuple[Boost, ...] = ()
    average: float | None = None
    stakes: str = ""
    asks: bool = False
    who: str = ""


class MemberView(NamedTuple):
    """One of a party, as the board shows them. `sheet` is in the shape of the hero's JSON."""

    name: str
    status: tuple[str, ...]
    sheet: dict[str, Any]
    companion: bool
    down: bool
    acting: bool


@dataclass(frozen=True, slots=True)
class View:
    """`status` is the hero's life and whatever else is counted. `locked` has the hints for barred choices.

    `own_scene` is one that the player framed, which needs no options. `props` can be used in this fight.
    At a `dead_end` there is no move, listed or not. `party` has the leader first, and where it has others
    `status` holds only what they have in common. `order` names those in a fight, the next to act first.
    The `round` is counted while a game master runs the fight, and on a `foes_turn` the options are a foe's.
    """

    scene: str
    title: str
    ending: str | None
    hero: dict[str, Any]
    status: tuple[str, ...]
    foes: tuple[str, ...]
    options: tuple[Offer, ...]
    locked: tuple[tuple[str, str], ...]
    shown: dict[str, Any]
    can_rest: bool
    clocks: tuple[Clock, ...] = ()
    own_scene: bool = False
    clues: tuple[Clue, ...] = ()
    props: tuple[Offer, ...] = ()
    dead_end: bool = False
    party: tuple[MemberView, ...] = ()
    order: tuple[str, ...] = ()
    round: int | None = None
    foes_turn: bool = False


def _odds(at: Position, attempt: Attempt) -> tuple[float | None, float | None]:
    return at.rules.chance(at.sheet, attempt), at.rules.average(at.sheet, attempt)


def offer(at: Position, command: Command, name: str = "", text: str = "") -> Offer:
    """A command's odds, as far as the player may know them."""
    if attempt := command.attempt(at):
        sheet = at.sheet(attempt.who if attempt.purpose == "attack" else command.actor)
        skill = at.rules.skill_of(sheet, attempt)
        roll = skill.name if skill else label_of(attempt.stat) or at.rules.label(at.sheet, attempt)
        roll = "bare roll" if is_bare(command) else roll
        boosts = tuple(
            Boost(reserve, dice, *_odds(at, replace(attempt, spend=((reserve, dice),))))
            for reserve, held in at.rules.spendable(sheet, attempt).items()
            if command.personal
            for dice in range(1, min(held, MOST_BOOSTS) + 1)
        )
        chance, average = _odds(at, attempt)
        working = at.rules.working(at.sheet, attempt)
        return Offer(name, text, chance, roll, working, boosts, average, who=sheet.called)
    if isinstance(command, Choose):
        if at.scene.choices[command.option].ask:
            return Offer(name, text, asks=True)
        if foes := [foe for foe in at.scene.choices[command.option].fight if foe not in at.state.out]:
            names = (name_as_a_foe(at, foe) for foe in foes)
            lives = (f"{at.sheet(foe).life} {at.rules.life_unit}" for foe in foes)
            return Offer(name, text, None, FIGHT, listed(map("{} ({})".format, names, lives)))
    return Offer(name, text)


def _listed(at: Position, option: Option) -> Offer:
    shown = offer(at, option.command, option.id, option.text)
    way = at.scene.choices.get(option.id) or (at.scene.improvise if is_bare(option.command) else None)
    if not way or at.state.fight or not (way.stakes or at.state.quest):
        return shown
    life = at.sheet(option.command.actor).life
    return replace(shown, stakes=way.stakes or stakes(way, life, at.rules.life_unit))


def _prop(at: Position, name: str, text: str) -> Offer:
    assert at.state.fight
    command = UseProp(name, weakest(at, at.state.fight.standing), actor=at.state.fight.order[0])
    return offer(at, command, f"use:{name}", text)


def hero_view(hero: Sheet, rules: Ruleset, gm: bool = False) -> dict[str, Any]:
    return {
        "name": hero.name,
        **rules.hero_view(hero, gm),
        "skills": {skill.name: skill.value for skill in hero.skills},
        "marks": list(hero.marks),
        "items": list(hero.items),
    }


def _foe_view(at: Position, foe: Sheet) -> str:
    parts = [at.rules.life_view(foe), *at.rules.pool_views(foe), *["off balance"] * foe.hindered]
    parts += _conditions(foe)
    return f"{capitalised(foe.name)}  {'  '.join(parts)}"


def _pools(at: Position, sheet: Sheet, common: bool) -> list[str]:
    """Those that a party has in common, or the rest."""
    reserves, trackers, shared = sheet.reserves, sheet.trackers, at.rules.common_pools
    return at.rules.pool_views(
        sheet.with_pools(
            {name: dice for name, dice in reserves.items() if (name in shared) == common},
            {name: faces for name, faces in trackers.items() if (name in shared) == common},
        )
    )


def _conditions(sheet: Sheet) -> list[str]:
    return [f"[{each.label}]" for each in sheet.conditions]


def _edge(at: Position, sheet: Sheet) -> list[str]:
    return [f"next roll {signed(sheet.edge * at.rules.notch)}"] * bool(sheet.edge) + _conditions(sheet)


def _member(at: Position, who: str, gm: bool) -> MemberView:
    sheet = at.sheet(who)
    status = (at.rules.life_view(sheet), *_pools(at, sheet, common=False), *_edge(at, sheet))
    acting = who == at.acting and bool(at.named or at.state.fight) and not foes_turn(at)
    data = hero_view(sheet, at.rules, gm)
    return MemberView(sheet.called or "You", status, data, not is_hero(who), is_down(at, who), acting)


def view(at: Position, gm: bool = False) -> View:
    at = worded(at)
    state, hero, labels = at.state, at.hero, at.scenario.file.show
    party = tuple(_member(at, who, gm) for who in state.members)
    alone = len(party) == 1
    status = (
        [at.rules.life_view(hero), *at.rules.pool_views(hero)] if alone else _pools(at, hero, common=True)
    )
    status += (f"{at.name(label)} {shown_value(state.vars[name])}" for name, label in labels.items())
    status += _edge(at, hero) if alone else []
    round_ = state.tracker.round if state.tracker and state.fight else None
    status += [f"Round {round_}"] * bool(round_)
    choices = {} if state.fight or state.ending else at.scene.choices
    listed = options(at)
    return View(
        scene=state.scene,
        title=at.scene.title or label_of(state.scene),
        ending=state.ending,
        hero=party[0].sheet,
        status=tuple(status),
        foes=tuple(_foe_view(at, at.sheet(foe)) for foe in state.fight.standing) if state.fight else (),
        options=tuple(_listed(at, option) for option in listed),
        locked=tuple(
            (choice.text, choice.locked)
            for name, choice in choices.items()
            if choice.locked
            and not choice.unlisted
            and not is_spent(at, name, choice)
            and not at.holds(choice.when)
        ),
        shown={name: state.vars[name] for name in labels},
        can_rest=at_ease(at) and REST not in state.used,
        clocks=clocks_of(at),
        own_scene=in_own_scene(at),
        clues=at.world.all(Clue),
        props=tuple(_prop(at, name, prop.text) for name, prop in props(at).items()),
        dead_end=not (listed or state.ending or in_own_scene(at) or unlisted(at)),
        party=party,
        order=tuple(name_in_a_sentence(at, who) for who in state.fight.order) if state.fight else (),
        round=round_,
        foes_turn=foes_turn(at),
    )


def chance_text(chance: float | None) -> str:
    return "" if chance is None else percent(chance)


def odds_text(odds: Offer | Boost) -> str:
    return chance_text(odds.chance) if odds.average is None else f"avg {odds.average:.1f}"


def boosts_text(offer: Offer) -> str:
    """ "+1 morale 66%, +2 77%"."""
    parts = (
        f"+{each.dice} {each.reserve * (each.dice == 1)} {odds_text(each)}".split() for each in offer.boosts
    )
    return ", ".join(map(" ".join, parts))
