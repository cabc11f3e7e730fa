"""KUP ARC at the table. The hero's Unknown Stats and totals never leave this package unasked."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from solo_arc.dice.exact_odds import chance_of
from solo_arc.dice.roller import Contestant, Faces, Roll
from solo_arc.rules.attempts import Attempt, Block, Blow, Result, RulesContext, Sheets, Term, change_sheet
from solo_arc.rules.events import Rolled, Said
from solo_arc.rules.kup import hidden_stats, rolls
from solo_arc.rules.kup.schema import KupHouseRules
from solo_arc.rules.kup.sheet import bounds_of
from solo_arc.rules.kup.sheet_rules import KupSheetRules
from solo_arc.rules.ruleset import Ruleset, armour, pips, written
from solo_arc.rules.schema import Check, HouseRules
from solo_arc.rules.sheet import Sheet, Skill, in_party, whose
from solo_arc.text import label_of, percent, signed

ARMOUR = {"light": 1, "heavy": 2}
UNTRAINED = 1
ORDINARY = 5
"""The Unknown Stat of one of the cast whose sheet gives none."""


class Kup(Ruleset):
    name = "kup"
    title = KupSheetRules.title
    credit = "KUP ARC is the Action Resolution Check of VI·VIII·X KUP Fantasy RPG (viviiix.substack.com)."
    revision = 1
    sheet_rules_type = KupSheetRules
    life_unit = "health"
    life_matters = False
    notch = 1
    heaviest_blow = 1
    hides_stats = True
    # Untrained, with 5 in both stats, no face beats the moderate threshold.
    offhand = Check(difficulty="easy")
    sheet_rules: KupSheetRules

    def __init__(self, options: HouseRules) -> None:
        super().__init__(options)
        self.skill_dice = KupHouseRules.of(options).skill_dice or rolls.SKILL_DICE

    def own_state(self, sheet: Sheet) -> Hashable:
        """Unknown Stats never change, and what is known of them changes no roll."""
        return None

    def first_value(self, sheet: Sheet, stat: str) -> int:
        return UNTRAINED

    def used(self, sheet: Sheet, attempt: Attempt) -> Skill:
        """A stat rolled alone is rolled as an untrained skill."""
        return self.skill_of(sheet, attempt) or Skill("untrained", attempt.stat, UNTRAINED)

    def known_terms(self, sheet: Sheet, attempt: Attempt) -> list[Term]:
        parent = self.sheet_rules.parent[self.used(sheet, attempt).stat]
        terms = [Term(label_of(parent), sheet.stats[parent]), *self.circumstances(sheet, attempt)]
        if attempt.purpose == "defend" and (worn := armour(sheet, ARMOUR)):
            terms.append(Term("armour", worn))
        return terms

    def side(self, sheet: Sheet, attempt: Attempt, guess: int | None) -> rolls.OpposedSide:
        """One roller's numbers. `guess` stands in for the hero's Unknown Stat."""
        skill = self.used(sheet, attempt)
        hidden = guess if guess and in_party(attempt.who) else sheet.unknown.get(skill.stat, ORDINARY)
        return rolls.OpposedSide(
            hidden + sum(term.amount for term in self.known_terms(sheet, attempt)), skill.value
        )

    def contest(
        self, sheets: Sheets, attempt: Attempt, guess: int | None = None
    ) -> tuple[Roll, rolls.OpposedSide, rolls.OpposedSide | int]:
        actor = self.side(sheets(attempt.who), attempt, guess)
        if attempt.vs is None:
            return Roll((self.skill_dice[actor.skill - 1],)), actor, threshold(attempt)
        other = self.side(sheets(attempt.vs.who), attempt.vs, guess)
        actor = actor._replace(base=actor.base + handicap(attempt))
        return Roll((self.skill_dice[actor.skill - 1], self.skill_dice[other.skill - 1])), actor, other

    def working(self, sheets: Sheets, attempt: Attempt) -> str:
        sheet = sheets(attempt.who)
        skill = self.used(sheet, attempt)
        terms = self.known_terms(sheet, attempt)
        if attempt.vs and handicap(attempt):
            terms.append(Term("difficulty", handicap(attempt)))
        hidden = hidden_stats.described(bounds_of(sheet)[skill.stat])
        parts = f"{skill.name} {skill.value}; {written(terms)}, {label_of(skill.stat)} {hidden}"
        if attempt.vs:
            return f"{parts}; against {sheets(attempt.vs.who).name}"
        return parts if attempt.purpose == "defend" else f"{parts}; to beat {threshold(attempt)}"

    def resolve(self, table: RulesContext, attempt: Attempt) -> Result:
        roll, actor, against = self.contest(table.sheet, attempt)
        rollers = [(attempt, actor)]
        if attempt.vs and not isinstance(against, int):
            rollers.append((attempt.vs, against))
        asking = "; ".join(self.label(table.sheet, roller) for roller, _ in rollers)
        success, faces = table.dice.roll(roll, rolls.read_check, actor, against, label=asking)
        for index, (roller, side) in enumerate(rollers):
            won, face = success == (index == 0), faces[index]
            shown = f"d{roll.sides[index]} {face} counts {signed(rolls.adjustment(face, side.skill))}"
            shown += "" if in_party(roller.who) else f", total {side.total(face)}"
            working = self.working(table.sheet, roller) if in_party(roller.who) else ""
            verdict = ("wins" if won else "loses") if attempt.vs else "success" if won else "failure"
            table.emit(
                Rolled(roller.who, self.label(table.sheet, roller), (face,), shown, verdict, working, won)
            )
        if own := attempt.of_a_hero:
            self.deduce(table, attempt, own, faces, success)
        return Result(success)

    def deduce(
        self, table: RulesContext, attempt: Attempt, own: Attempt, faces: Faces, success: bool
    ) -> None:
        """Keep only the values that would have given what the player just saw."""
        _, actor, against = self.contest(table.sheet, attempt, guess=1)

        def fits(guess: int) -> bool:
            # Only the gap between the sides counts, so a better defence is a worse attack.
            lead = guess - 1 if in_party(attempt.who) else 1 - guess
            return (
                rolls.read_check(faces, rolls.OpposedSide(actor.base + lead, actor.skill), against) == success
            )

        sheet = table.sheet(own.who)
        bounds, stat = bounds_of(sheet), self.used(sheet, own).stat
        if (now := hidden_stats.narrowed(bounds[stat], fits)) != bounds[stat]:
            change_sheet(table, own.who, bounds={**bounds, stat: now})
            learnt = f"{whose(own.who, sheet, label_of(stat))} must be {hidden_stats.described(now)}"
            table.emit(Said("gain", f"{learnt}:  {hidden_stats.chart(now)}"))

    def chance(self, sheets: Sheets, attempt: Attempt) -> float:
        """Over every value that the player still holds possible, and never from the true one."""

        def given(guess: int) -> float:
            roll, actor, against = self.contest(sheets, attempt, guess)
            return float(chance_of(lambda dice: dice.roll(roll, rolls.read_check, actor, against)[0]))

        own = attempt.of_a_hero or attempt
        odds = hidden_stats.likelihoods(bounds_of(sheets(own.who))[self.used(sheets(own.who), own).stat])
        return round(sum(likely * given(guess) for guess, likely in odds.items()), 12)

    def rating(self, sheet: Sheet, stat: str) -> float:
        odds = hidden_stats.likelihoods(bounds_of(sheet)[stat])
        return sheet.stats[self.sheet_rules.parent[stat]] + sum(score * odds[score] for score in odds)

    def initiative(self, table: RulesContext, fighters: Sequence[str]) -> tuple[str, ...]:
        """A d10 plus the Known Stat of quickness, so that the order gives nothing away."""
        parent = self.sheet_rules.parent[self.stat_for("agility")]
        entries = []
        for place, who in enumerate(fighters):
            sheet = table.sheet(who)
            label = whose(who, sheet, "initiative")
            speed = sheet.stats[parent] + sheet.initiative()
            entries.append(Contestant(Roll((10,)), rolls.read_initiative, (speed, place), label))
        order, thrown = table.dice.rank(entries)
        for who, entry, faces in zip(fighters, entries, thrown, strict=True):
            total = entry.read(faces, *entry.args)[0]
            table.emit(Rolled(who, entry.label, faces, f"d10 {faces[0]}, total {total}"))
        return tuple(fighters[index] for index in order)

    def attack(self, sheets: Sheets, who: str, target: str, using: tuple[str, str] | None = None) -> Attempt:
        return replace(super().attack(sheets, who, target, using), vs=self.defence(sheets, target))

    def strike(self, table: RulesContext, attack: Attempt) -> Blow:
        """An attack that wins its ARCO against the defence deals one wound."""
        if not self.check(table, attack).success:
            return "blocked"
        self.harm(table, attack.target, 1, "a wound")
        return "hit"

    def improvement(self, table: RulesContext, who: str, skill: Skill) -> int:
        """Roll the skill's own die. A face above the skill raises it by 1, up to 10."""
        sides = self.skill_dice[skill.value - 1]
        asking = f"Improving {skill.name} (above {skill.value})"
        above, faces = table.dice.roll(Roll((sides,)), rolls.read_improvement, skill.value, label=asking)
        grows = above and skill.value < 10
        shown = f"d{sides} {faces[0]}, needing above {skill.value}"
        table.emit(Rolled(who, skill.name, faces, shown, "it grows" if grows else "no change", "", grows))
        return int(grows)

    def enter(self, table: RulesContext, who: str) -> None:
        given = table.sheet(who).unknown
        rolled = {stat: hidden_stats.roll_in_secret(table.dice) for stat in self.stats if stat not in given}
        change_sheet(table, who, unknown={**given, **rolled})

    def enlist(self, table: RulesContext, who: str) -> None:
        """The cast's totals are shown, so a companion has nothing hidden."""
        scores = dict.fromkeys(self.stats, ORDINARY) | dict(table.sheet(who).unknown)
        change_sheet(table, who, unknown=scores, bounds={stat: (n, n) for stat, n in scores.items()})

    def reveal(self, table: RulesContext, who: str) -> None:
        sheet = table.sheet(who)
        change_sheet(table, who, bounds={stat: (sheet.unknown[stat],) * 2 for stat in self.stats})
        scores = ", ".join(f"{label_of(stat)} {sheet.unknown[stat]}" for stat in self.stats)
        table.emit(Said("gain", f"Now it can be told. {whose(who, sheet, 'Unknown Stats')} were {scores}."))

    def hero_view(self, sheet: Sheet, gm: bool = False) -> dict[str, Any]:
        possible = {stat: {str(n): odds[n] for n in odds} for stat, odds in sheet.possible.items()}
        view = {"health": sheet.life, "wounds": sheet.full_life - sheet.life, "stats": dict(sheet.stats)}
        return view | {"possible": possible} | ({"unknown": dict(sheet.unknown)} if gm else {})

    def life_view(self, sheet: Sheet) -> str:
        return f"Health {sheet.life} {pips(sheet.life, sheet.full_life)}".strip()

    def stat_blocks(self, sheet: Sheet, gm: bool = False) -> list[Block]:
        under = self.sheet_rules.creation.stats
        known = [(label_of(stat), str(score), f"over {under[stat]}") for stat, score in sheet.stats.items()]
        rows: list[tuple[str, ...]] = [("", " ".join(map(str, rolls.SCORES)), "", "likeliest")]
        for stat in self.stats:
            bounds = bounds_of(sheet)[stat]
            odds = hidden_stats.likelihoods(bounds)
            best = max(odds, key=odds.__getitem__)
            truth = f", truly {sheet.unknown[stat]}" if gm and stat in sheet.unknown else ""
            likeliest = f"{best} at {percent(odds[best])}{truth}"
            rows.append(
                (label_of(stat), hidden_stats.chart(bounds), hidden_stats.described(bounds), likeliest)
            )
        return [Block("Known Stats", list(known)), Block("Unknown Stats, as far as you can tell", rows)]

    def skill_view(self, value: int) -> str:
        return f"{value} (d{self.skill_dice[value - 1]})"


def threshold(attempt: Attempt) -> int:
    difficulty = attempt.terms.difficulty
    return difficulty if isinstance(difficulty, int) else rolls.THRESHOLD[difficulty]


def handicap(attempt: Attempt) -> int:
    """In an ARCO, a difficulty moves the actor's total as far as it would have moved the threshold."""
    return rolls.THRESHOLD["moderate"] - threshold(attempt)
