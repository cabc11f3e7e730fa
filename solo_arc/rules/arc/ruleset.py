"""A.R.C. at the table: checks, criticals, fights and getting better."""

from collections.abc import Sequence
from math import inf
from typing import Any

from solo_arc.dice.roller import Contestant
from solo_arc.rules.arc import rolls
from solo_arc.rules.arc.sheet_rules import ArcHouseRules, ArcSheetRules
from solo_arc.rules.attempts import Attempt, Block, Blow, Result, RulesContext, Sheets, Term
from solo_arc.rules.events import Rolled
from solo_arc.rules.ruleset import Ruleset, armour, pips, written
from solo_arc.rules.schema import HouseRules
from solo_arc.rules.sheet import Sheet, Skill, whose
from solo_arc.text import label_of

ARMOUR = {"light": 10, "heavy": 20}


class Arc(Ruleset):
    name = "arc"
    title = ArcSheetRules.title
    credit = "Based on Adaptive Resolution Core (A.R.C.) by Morris Penn."
    revision = 1
    sheet_rules_type = ArcSheetRules
    life_unit = "SP"
    notch = 10
    windfall = 1
    heaviest_blow = 2
    life_matters = False

    def __init__(self, options: HouseRules) -> None:
        super().__init__(options)
        self.bonus_cap = ArcHouseRules.of(options).sp_bonus_cap

    def most_life(self, sheet: Sheet) -> float:
        """Criticals have no ceiling, unless the house rule sets one."""
        return sheet.full_life + (inf if self.bonus_cap is None else self.bonus_cap)

    def first_value(self, sheet: Sheet, stat: str) -> int:
        """A new skill starts at its stat's value."""
        return sheet.stats[stat]

    def terms(self, sheets: Sheets, attempt: Attempt) -> list[Term]:
        """The skill or stat, then all that moves the target. The defender's armour comes off an attack."""
        sheet = sheets(attempt.who)
        skill = self.skill_of(sheet, attempt)
        base = (
            Term(skill.name, skill.value)
            if skill
            else Term(label_of(attempt.stat), sheet.stats[attempt.stat])
        )
        difficulty = str(attempt.terms.difficulty)
        against = [Term(difficulty, rolls.DIFFICULTY[difficulty])]
        if attempt.target:
            against.append(Term("armour", -armour(sheets(attempt.target), ARMOUR)))
        return [base, *self.circumstances(sheet, attempt), *(term for term in against if term.amount)]

    def working(self, sheets: Sheets, attempt: Attempt) -> str:
        own = written(self.terms(sheets, attempt))
        if attempt.vs is None:
            return own
        return f"{own}; against {sheets(attempt.vs.who).name}'s {self.working(sheets, attempt.vs)}"

    def resolve(self, table: RulesContext, attempt: Attempt) -> Result:
        sides = [attempt] if attempt.vs is None else [attempt, attempt.vs]
        terms = [self.terms(table.sheet, side) for side in sides]
        targets = [sum(term.amount for term in own) for own in terms]
        labels = [self.label(table.sheet, side) for side in sides]
        asking = ", then ".join(f"{label} (target {n})" for label, n in zip(labels, targets, strict=True))
        if attempt.vs is None:
            reading, faces = table.dice.roll(rolls.PERCENTILE, rolls.read_check, *targets, label=asking)
        else:
            reading, faces = table.dice.roll(
                rolls.BOTH_PERCENTILE, rolls.read_opposed, *targets, label=asking
            )
        for index, side in enumerate(sides):
            own = rolls.read_check(faces[index:], targets[index])
            won = reading.won == (index == 0)
            verdict = own.verdict + (", and wins" if attempt.vs and won else "")
            shown = f"d% {faces[index]} against {targets[index]}".replace("-", "−")
            working = written(terms[index]) if terms[index][1:] or side.purpose != "act" else ""
            table.emit(
                Rolled(side.who, labels[index], (faces[index],), shown, verdict, working, won, own.critical)
            )
        self.critical(table, attempt.who, reading.story_points)
        return Result(reading.won, reading.critical and reading.won == reading.success)

    def critical(self, table: RulesContext, who: str, change: int) -> None:
        sheet = table.sheet(who)
        if change < 0 or sheet.life < self.most_life(sheet):
            self.set_life(table, who, sheet.life + change, "critical")

    def initiative(self, table: RulesContext, fighters: Sequence[str]) -> tuple[str, ...]:
        """Everyone rolls against Agility, once, with no criticals."""
        entries, workings = [], []
        for place, who in enumerate(fighters):
            sheet = table.sheet(who)
            agility, edge = sheet.stats["agility"], sheet.initiative()
            label = whose(who, sheet, "initiative")
            entries.append(
                Contestant(rolls.PERCENTILE, rolls.read_initiative, (agility + edge, agility, place), label)
            )
            workings.append(written([Term("Agility", agility), Term("weapon", edge)]) if edge else "")
        order, thrown = table.dice.rank(entries)
        for who, entry, faces, working in zip(fighters, entries, thrown, workings, strict=True):
            verdict = "success" if entry.read(faces, *entry.args)[0] else "failure"
            table.emit(
                Rolled(who, entry.label, faces, f"d% {faces[0]} against {entry.args[0]}", verdict, working)
            )
        return tuple(fighters[index] for index in order)

    def strike(self, table: RulesContext, attack: Attempt) -> Blow:
        """On a hit the defender rolls. A success cancels it; a failure costs 1 SP, whatever the weapon."""
        if not self.check(table, attack).success:
            return "miss"
        if self.check(table, self.defence(table.sheet, attack.target)).success:
            return "blocked"
        self.harm(table, attack.target, 1)
        return "hit"

    def improvement(self, table: RulesContext, who: str, skill: Skill) -> int:
        """1d10 the first time a skill is ever marked; after that, only if a d% is above its value."""
        if skill.practiced:
            asking = f"Improving {skill.name} (above {skill.value})"
            above, faces = table.dice.roll(
                rolls.PERCENTILE, rolls.read_improvement, skill.value, label=asking
            )
            shown = f"d% {faces[0]}, needing above {skill.value}"
            table.emit(Rolled(who, skill.name, faces, shown, "it grows" if above else "no change", "", above))
            if not above:
                return 0
        gain, faces = table.dice.roll(rolls.D10, sum, label=f"What {skill.name} gains")
        working = "" if skill.practiced else "a skill's first mark always pays"
        table.emit(Rolled(who, skill.name, faces, f"d10 {faces[0]}", "", working))
        return int(gain)

    def hero_view(self, sheet: Sheet, gm: bool = False) -> dict[str, Any]:
        return {"sp": sheet.life, "stats": dict(sheet.stats)}

    def life_view(self, sheet: Sheet) -> str:
        return f"SP {sheet.life} {pips(sheet.life, sheet.full_life)}".strip()

    def stat_blocks(self, sheet: Sheet, gm: bool = False) -> list[Block]:
        covers = self.sheet_rules.creation.stats
        return [Block("Stats", [(label_of(stat), str(n), covers[stat]) for stat, n in sheet.stats.items()])]
