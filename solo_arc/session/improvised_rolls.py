"""Rolls for an improvised action: toward the scene's goal, as a side action, or in a fight."""

from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.engine.command import Command
from solo_arc.engine.fight_actions import Attack, Manoeuvre, UseProp
from solo_arc.engine.options import moves
from solo_arc.engine.outcomes import item_name
from solo_arc.engine.player_view import offer
from solo_arc.engine.reaction_status import props
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction, goal_stats, open_goal
from solo_arc.engine.step import Position
from solo_arc.file_model import LONGEST_NAME
from solo_arc.intent.candidates import Candidate
from solo_arc.intent.reading import Situation, SkillGuess
from solo_arc.session.exact_input import amended, foe_named
from solo_arc.session.input_context import known_skills
from solo_arc.session.intended_action import Deed
from solo_arc.text import name_key

if TYPE_CHECKING:
    from solo_arc.intent.reader import Reader

Means = tuple[str | None, str]
"""A skill, or None for a reflexive roll, and the stat."""
Ways = tuple[Command, ...]
_PRIZES = {"steal": ("Stolen", "Negotiation"), "forge": ("Forged", "Deception"), "make": ("Makeshift", "")}
"""What a prize is called, and the skill that it helps unless its name suggests another."""


def means_of(at: Position, guesses: tuple[SkillGuess, ...]) -> list[Means]:
    found: list[Means] = []
    for guess in guesses:
        known = at.active.skill(guess.skill)
        found.append((known.name, known.stat) if known else (guess.skill, at.rules.stat_for(guess.aptitude)))
    return list(dict.fromkeys(found))


def at_goal(at: Position, means: list[Means]) -> Ways:
    """With those of the means that the scene's goal allows."""
    stats = goal_stats(at, goal) if (goal := open_goal(at)) else ()
    return tuple(Improvised(*each) for each in means if each[1] in stats)


def on_the_side(at: Position, meant: Candidate, reader: "Reader") -> Ways:
    """None, unless the act wins a prize or there is a roll here for it to help."""
    means, prize = means_of(at, meant.skills), _prize(at, meant, reader)
    choices = (at.scene.choices.get(move.id) for move in moves(at))
    if prize or any(choice is None or choice.check or choice.fight for choice in choices):
        return tuple(SideAction(skill, stat, (), *prize, per_scene=True) for skill, stat in means)
    return ()


def _prize(at: Position, meant: Candidate, reader: "Reader") -> tuple[str, ...]:
    """Its name and the skill that it helps. What an author has placed cannot be stolen round them."""
    stolen = meant.gain == "steal"
    if not meant.gain or (stolen and (meant.thing or meant.item)):
        return ()
    what = "purse" if meant.words.lower().rstrip("s").endswith("pocket") else meant.words
    written = (name_key(item_name(name, item).split()[-1]) for name, item in at.scenario.items.items())
    if not what or (stolen and name_key(what.split()[-1]) in written):
        return ()
    adjective, skill = _PRIZES[meant.gain]
    if meant.gain != "forge":
        uses = reader.read(f"I use the {what}", Situation(known_skills(at)))
        skill = next((guess.skill for guess in uses.proposals if guess.skill), skill or "Improvisation")
    return f"{adjective} {what}"[:LONGEST_NAME].strip(), skill


def in_a_fight(at: Position, meant: Candidate) -> tuple[Ways, Ways]:
    """An attack or a manoeuvre, and the same words taken as the other. The usual attack needs no asking."""
    means = means_of(at, meant.skills)
    foe, usual = foe_named(at, meant.foe or ""), at.rules.usual_attack(at.active)[0]
    others = (Attack(foe) if skill in (None, usual) else Attack(foe, skill, stat) for skill, stat in means)
    attacks = tuple(dict.fromkeys([*others, Attack(foe)]))
    manoeuvres = tuple(Manoeuvre(foe, *each) for each in means)
    if meant.thing and meant.thing in props(at):
        return (UseProp(meant.thing, foe),), manoeuvres
    if meant.kind == "attack":
        return (attacks[:1], ()) if attacks[0] == Attack(foe) else (attacks, manoeuvres)
    return (manoeuvres, attacks) if manoeuvres else (attacks, ())


def with_stand_in(at: Position, deed: Deed, reader: "Reader") -> Deed:
    """For a choice that rolls a skill the hero lacks, first offer one of theirs that could serve.

    Among doubtful readings each has the better of the two, so that one question settles both matters.
    """

    def served(way: Command) -> Ways:
        wanted = missing_skill(at, way) if isinstance(way, Choose) else None
        own = wanted and reader.stand_in(wanted, known_skills(at, way.actor))
        return (amended(way, skill=own), way) if own else (way,)

    if not deed.in_doubt:
        return replace(deed, ways=served(deed.ways[0]))
    each_way = (reversed(served(way)) for way in deed.ways)
    return replace(deed, ways=tuple(max(ways, key=lambda w: offer(at, w).chance or 0) for ways in each_way))


def missing_skill(at: Position, command: Command) -> str | None:
    attempt = command.attempt(at)
    return attempt.skill if attempt and not at.sheet(command.actor).skill(attempt.skill) else None
