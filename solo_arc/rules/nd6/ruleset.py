"""Nd6 at the table: Checks, Tests, Flat Rolls, fights and getting better."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from solo_arc.dice.exact_odds import paths
from solo_arc.dice.roller import Contestant, Faces, Roll
from solo_arc.rules.attempts import (
    Attempt,
    Block,
    Blow,
    DryRun,
    EffectSummary,
    Result,
    RulesContext,
    Sheets,
    Term,
)
from solo_arc.rules.events import Rolled
from solo_arc.rules.nd6 import damage, rolls
from solo_arc.rules.nd6.reserves_and_trackers import LINGERING, MORALE, RESERVES, TRACKERS, Pools
from solo_arc.rules.nd6.schema import Nd6Check, Nd6Item, Nd6Outcome, TrackerChange
from solo_arc.rules.nd6.sheet_rules import MOST_DICE, Nd6SheetRules
from solo_arc.rules.ruleset import Ruleset, written
from solo_arc.rules.schema import LARGEST_POOL, Effects, Item
from solo_arc.rules.sheet import Sheet, Skill, in_party, is_hero, whose
from solo_arc.text import counted, label_of

BURN_DOWN = TrackerChange(turn=-1)
PUT_OUT = TrackerChange(remove=LARGEST_POOL)


class Nd6(Ruleset):
    name = "nd6"
    title = Nd6SheetRules.title
    credit = "Nd6 as used by the fan-made Arknights The Roleplaying Game (github.com/yuki-chr/akrpg)."
    life_unit = "HP"
    notch = 1
    setback = 3
    revision = 1
    life_matters = False
    fight_pools = frozenset({*RESERVES, *TRACKERS})
    sheet_rules_type = Nd6SheetRules
    sheet_rules: Nd6SheetRules

    @property
    def pools(self) -> Pools:
        return self.sheet_rules.pools

    def first_value(self, sheet: Sheet, stat: str) -> int:
        return 0

    def terms(self, sheet: Sheet, attempt: Attempt) -> list[Term]:
        """An attribute, at most one speciality, modifiers and reserve dice. A weapon names the attribute."""
        skill = self.skill_of(sheet, attempt)
        weapon = damage.weapon_for(sheet, skill) if attempt.purpose == "attack" else None
        stat = weapon.stat if weapon else skill.stat if skill else attempt.stat
        return [
            Term(label_of(stat), sheet.stats[stat]),
            *([Term(skill.name, skill.value)] if skill else []),
            *self.circumstances(sheet, attempt),
            *(Term(name.replace("_", " "), dice) for name, dice in attempt.spend),
        ]

    def pool(self, sheets: Sheets, attempt: Attempt) -> Roll:
        """On an opposed Check, each step of difficulty past moderate costs the actor a die."""
        size = sum(term.amount for term in self.terms(sheets(attempt.who), attempt)) + handicap(attempt)
        return rolls.pool(size, rolls.BY_PERFECT)

    def needed(self, sheets: Sheets, attempt: Attempt) -> int | None:
        """The Difficulty, or None for an Open Check."""
        return damage.evasion(sheets(attempt.target)) if attempt.target else difficulty_of(attempt)

    def working(self, sheets: Sheets, attempt: Attempt) -> str:
        check = Nd6Check.of(attempt.terms)
        if check.flat:
            return f"the {check.read} of {check.flat} dice" if check.flat > 1 else "one die"
        if check.test is not None:
            against = "a hidden Difficulty" if check.hidden else f"Difficulty {difficulty_of(attempt)}"
            return f"{counted(check.test, 'die', 'dice')} against {against}"
        own = written(self.terms(sheets(attempt.who), attempt))
        if attempt.vs:
            own += f", difficulty {handicap(attempt):+}" if handicap(attempt) else ""
            return f"{own}; against {sheets(attempt.vs.who).name}"
        needed = self.needed(sheets, attempt)
        against = (
            f"{'Evasion' if attempt.target else 'Difficulty'} {needed}" if needed is not None else "open"
        )
        return f"{own}; {'Difficulty hidden' if check.hidden else against}"

    def spendable(self, sheet: Sheet, attempt: Attempt | None = None) -> dict[str, int]:
        if attempt and not self.sheet_rules.rolls_the_sheet(attempt.terms):
            return {}
        return {name: n for name, n in sheet.reserves.items() if n and self.pools.reserves[name].spend}

    def chance(self, sheets: Sheets, attempt: Attempt) -> float | None:
        if Nd6Check.of(attempt.terms).hidden or self.sheet_rules.lowest_degree(attempt.terms) is not None:
            return None
        if attempt.vs:
            return float(rolls.opposed_chance(self.pool(sheets, attempt), self.pool(sheets, attempt.vs)))
        return super().chance(sheets, attempt)

    def average(self, sheets: Sheets, attempt: Attempt) -> float | None:
        check = Nd6Check.of(attempt.terms)
        if check.hidden or self.sheet_rules.lowest_degree(attempt.terms) is None:
            return None
        if self.sheet_rules.rolls_the_sheet(attempt.terms):
            return len(self.pool(sheets, attempt).sides) / 2
        ways = paths(lambda dice: self.own_pool(DryRun(sheets, dice), attempt).degree)
        return round(sum(way.result * way.chance for way in ways), 9)

    def label(self, sheets: Sheets, attempt: Attempt) -> str:
        if not self.sheet_rules.rolls_the_sheet(attempt.terms):
            return "Flat Roll" if Nd6Check.of(attempt.terms).flat else "Test"
        return super().label(sheets, attempt)

    def check(self, table: RulesContext, attempt: Attempt) -> Result:
        result = super().check(table, attempt)
        for name, dice in attempt.spend:
            self.pools.add(table, attempt.who, name, -dice)
        return result

    def resolve(self, table: RulesContext, attempt: Attempt) -> Result:
        if not self.sheet_rules.rolls_the_sheet(attempt.terms):
            return self.own_pool(table, attempt)
        if attempt.vs:
            return self.opposed(table, attempt, attempt.vs)
        roll, needed = self.pool(table.sheet, attempt), self.needed(table.sheet, attempt)
        label = self.label(table.sheet, attempt)
        if attempt.target and attempt.graded:
            (hit, perfects), faces = table.dice.roll(roll, rolls.read_hit, needed, label=label)
            result = Result(hit, perfects=perfects)
        elif needed is None or attempt.graded:
            tally, faces = table.dice.roll(roll, rolls.tally, label=label)
            result = Result(needed is None or tally[0] >= needed, False, *tally)
        else:
            roll = roll._replace(alike=rolls.BY_SUCCESS)
            passed, faces = table.dice.roll(roll, rolls.passes, needed, label=label)
            result = Result(passed)
        self.report(
            table,
            attempt,
            faces,
            None if needed is None or Nd6Check.of(attempt.terms).hidden else result.success,
        )
        return result

    def opposed(self, table: RulesContext, actor: Attempt, other: Attempt) -> Result:
        """More successes win, then more Perfects, then the side acted against."""
        entries = [
            Contestant(self.pool(table.sheet, side), rolls.read_rank, (place,), self.label(table.sheet, side))
            for side, place in ((actor, 1), (other, 0))
        ]
        if actor.graded:
            keys, thrown = zip(
                *(table.dice.roll(e.roll, e.read, *e.args, label=e.label) for e in entries), strict=True
            )
            result = Result(keys[0] > keys[1], False, keys[0][0], keys[0][1])
        else:
            order, thrown = table.dice.rank(entries)
            result = Result(order[0] == 0)
        self.report(table, actor, thrown[0], result.success)
        self.report(table, other, thrown[1], not result.success)
        return result

    def own_pool(self, table: RulesContext, attempt: Attempt) -> Result:
        check, label = Nd6Check.of(attempt.terms), self.label(table.sheet, attempt)
        if check.flat:
            roll = rolls.pool(check.flat, rolls.BY_FACE)
            degree, faces = table.dice.roll(roll, rolls.FLAT_READINGS[check.read], label=label)
            verdict = f"reads {degree}"
        else:
            degree, faces = rolls.roll_test(table.dice, check.test or 0, difficulty_of(attempt) or 0, label)
            verdict = "" if check.hidden else f"{degree} above"
        shown = rolls.drawn(faces) if faces else "no roll"
        table.emit(Rolled(attempt.who, label, faces, shown, verdict, self.working(table.sheet, attempt)))
        return Result(True, degree=degree)

    def report(self, table: RulesContext, attempt: Attempt, faces: Faces, passed: bool | None) -> None:
        opposing = not in_party(attempt.who) and not attempt.target
        words = ("wins", "loses") if opposing or attempt.vs else ("passed", "failed")
        words = ("hit", "miss") if attempt.target else words
        verdict = rolls.tallied(faces) + ("" if passed is None else f": {words[not passed]}")
        sheet = table.sheet(attempt.who)
        working = written(self.terms(sheet, attempt)) if opposing else self.working(table.sheet, attempt)
        label = self.label(table.sheet, attempt)
        table.emit(Rolled(attempt.who, label, faces, rolls.drawn(faces), verdict, working, passed))

    def add_to_reserve(self, table: RulesContext, who: str, name: str, dice: int) -> None:
        self.pools.add(table, who, name, dice)

    def affect(self, table: RulesContext, who: str, effects: Effects) -> None:
        own = Nd6Outcome.of(effects)
        if own.damage:
            self.harm(
                table, who, damage.damage(table, self.pools, who, own.damage.pool, own.damage.difficulty)
            )
        if table.sheet(who).life:
            for name, dice in own.reserves.items():
                self.pools.add(table, who, name, dice)
            for name, change in own.trackers.items():
                self.pools.track(table, who, name, change)

    def summary(self, effects: Effects) -> EffectSummary:
        own = Nd6Outcome.of(effects)
        costs = bool(own.damage or own.trackers) or any(dice < 0 for dice in own.reserves.values())
        return EffectSummary((*own.reserves, *own.trackers), bool(own.damage), costs)

    def own_state(self, sheet: Sheet) -> Hashable:
        return frozenset(pair for pair in (*sheet.reserves.items(), *sheet.trackers.items()) if pair[1])

    def fighting_skills(self, sheet: Sheet, items: Iterable[Item]) -> list[tuple[str, str]]:
        weapons = filter(None, (Nd6Item.of(item).weapon for item in items))
        return [*super().fighting_skills(sheet, ()), *((weapon.skill, weapon.stat) for weapon in weapons)]

    def item_uses(self, item: Item) -> list[str]:
        weapon = Nd6Item.of(item).weapon
        return [f"{weapon.damage} damage dice with {weapon.skill}"] if weapon else []

    def initiative(self, table: RulesContext, fighters: Sequence[str]) -> tuple[str, ...]:
        """An Open Check of Senses, ordered by successes, then Perfects."""
        entries = []
        for place, who in enumerate(fighters):
            sheet = table.sheet(who)
            label = whose(who, sheet, "initiative")
            roll = rolls.pool(sheet.stats["senses"] + sheet.initiative(), rolls.BY_PERFECT)
            entries.append(Contestant(roll, rolls.read_rank, (place,), label))
        order, thrown = table.dice.rank(entries)
        for who, entry, faces in zip(fighters, entries, thrown, strict=True):
            table.emit(Rolled(who, entry.label, faces, rolls.drawn(faces), rolls.tallied(faces)))
        return tuple(fighters[index] for index in order)

    def usual_attack(self, sheet: Sheet) -> tuple[str, str]:
        weapon = damage.weapon_for(sheet)
        return (weapon.skill, weapon.stat) if weapon and not sheet.attack else super().usual_attack(sheet)

    def strike(self, table: RulesContext, attack: Attempt) -> Blow:
        """A Check against Evasion, then damage: the weapon's pool, and a die more for each Perfect."""
        result = self.check(table, replace(attack, graded=True))
        if not result.success:
            return "miss"
        sheet = table.sheet(attack.who)
        weapon = damage.weapon_for(sheet, self.skill_of(sheet, attack))
        size = min(LARGEST_POOL, (weapon.damage if weapon else damage.UNARMED) + result.perfects)
        lost = damage.damage(table, self.pools, attack.target, size)
        self.harm(table, attack.target, lost)
        if weapon and weapon.lingers and result.perfects and not table.sheet(attack.target).beaten:
            self.pools.track(table, attack.target, LINGERING, TrackerChange(add=(weapon.lingers,)))
        return "hit" if lost else "blocked"

    def begin_turn(self, table: RulesContext, who: str) -> None:
        """Lose a hit point for each die of damage over time, and turn them down. A hero gains morale."""
        if burning := len(table.sheet(who).trackers.get(LINGERING, ())):
            self.harm(table, who, burning, "damage over time")
            self.pools.track(table, who, LINGERING, BURN_DOWN, quietly=True)
        if is_hero(who):
            self.pools.add(table, who, MORALE, 1, quietly=True)

    def end_fight(self, table: RulesContext, who: str) -> None:
        self.pools.add(table, who, MORALE, -LARGEST_POOL, quietly=True)
        self.pools.track(table, who, LINGERING, PUT_OUT, quietly=True)

    def improvement(self, table: RulesContext, who: str, skill: Skill) -> int:
        """Roll the speciality's own dice. If none is a success there is more to learn: it gains a die."""
        if skill.value >= MOST_DICE:
            return 0
        asking = f"Improving {skill.name} (no success)"
        knew, faces = table.dice.roll(
            rolls.pool(skill.value, rolls.BY_SUCCESS), rolls.passes, 1, label=asking
        )
        if faces:
            verdict = "no change" if knew else "no success, so it grows"
            table.emit(Rolled(who, skill.name, faces, rolls.drawn(faces), verdict, "", not knew))
        return int(not knew)

    def enter(self, table: RulesContext, who: str) -> None:
        self.pools.fill(table, who)

    def hero_view(self, sheet: Sheet, gm: bool = False) -> dict[str, Any]:
        return {
            "hp": sheet.life,
            "stats": dict(sheet.stats),
            "evasion": damage.evasion(sheet),
            "defense": damage.defense(sheet),
            "reserves": dict(sheet.reserves),
            "trackers": {name: list(faces) for name, faces in sheet.trackers.items()},
        }

    def life_view(self, sheet: Sheet) -> str:
        """Health dice, six hit points to a die."""
        faces = [6] * (sheet.life // 6) + [sheet.life % 6] * bool(sheet.life % 6) if sheet.life <= 60 else []
        return " ".join([f"HP {sheet.life}/{sheet.full_life}", *(rolls.FACES[face - 1] for face in faces)])

    def pool_views(self, sheet: Sheet) -> list[str]:
        return self.pools.views(sheet)

    def stat_blocks(self, sheet: Sheet, gm: bool = False) -> list[Block]:
        covers = self.sheet_rules.creation.stats
        rows: list[tuple[str, ...]] = [
            (label_of(stat), str(n), covers[stat]) for stat, n in sheet.stats.items()
        ]
        rows.append(("Evasion", str(damage.evasion(sheet)), "successes needed to hit you"))
        rows.append(("Defense", str(damage.defense(sheet)), "damage dice must roll above this"))
        return [Block("Attributes", rows)]

    def skill_view(self, value: int) -> str:
        return counted(value, "die", "dice")


def difficulty_of(attempt: Attempt) -> int | None:
    difficulty = attempt.terms.difficulty
    return difficulty if isinstance(difficulty, int) else rolls.DIFFICULTY.get(difficulty)


def handicap(attempt: Attempt) -> int:
    difficulty = difficulty_of(attempt)
    return rolls.DIFFICULTY["moderate"] - difficulty if attempt.vs and difficulty is not None else 0
