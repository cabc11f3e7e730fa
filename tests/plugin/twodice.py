"""Two Dice: roll 2d6, add a stat and a skill, and reach a target.

Failing a `risky` check leaves you shaken, and your rolls are 1 worse until one succeeds.
On your last point of grit they are 1 worse too.
"""

from pydantic import Field

from solo_arc.plugin import (
    Block,
    Contestant,
    Creation,
    OwnKeys,
    Result,
    Roll,
    Rolled,
    Ruleset,
    Sheet,
    SheetRules,
    Term,
    change_sheet,
    record,
)

TWO_DICE, ONE_DIE = Roll((6, 6)), Roll((6,))
TARGETS = {"easy": 7, "moderate": 9, "difficult": 11, "very difficult": 13}
STATS = {"body": "strength and speed", "wits": "thought and craft", "heart": "nerve and charm"}
SERVES = {
    "body": ("strength", "endurance", "agility"),
    "wits": ("finesse", "knowledge", "reasoning", "perception"),
    "heart": ("will", "presence", "empathy"),
}
GRIT = {"minion": 1, "supporting": 3, "major": 5, "villain": 7, "hero": 4}


class TwoDiceCharacter(OwnKeys):
    grit: int = Field(4, ge=1, le=20)


class TwoDiceCheck(OwnKeys):
    risky: bool = False


@record("twodice.sheet", "shaken")
class TwoDiceSheet(Sheet):
    shaken: bool = False


class TwoDiceSheets(SheetRules):
    title = "Two Dice"
    own_keys = {"character": TwoDiceCharacter, "check": TwoDiceCheck}  # noqa: RUF012
    sheet_type = TwoDiceSheet
    creation = Creation(STATS, base=0, points=3, most_each=2)
    stat_span = skill_span = (0, 4)
    bonus_span = (-6, 6)
    stats = tuple(STATS)
    stat_for = {aptitude: stat for stat, aptitudes in SERVES.items() for aptitude in aptitudes}  # noqa: RUF012

    def full_life(self, character):
        return TwoDiceCharacter.of(character).grit

    def write(self, sheet):
        return super().write(sheet) | {"grit": sheet.full_life}

    def design(self, concept, power, dice):
        stats = dict(zip(self.favourites(concept), (2, 1, 0), strict=True))
        skills = self.ranked_skills(concept, [1 + power // 3])
        return {"stats": stats, "skills": skills, "grit": GRIT[concept.tier]}


def reaches(faces, needed):
    return sum(faces) >= needed


def speed(faces, body, place):
    return faces[0] + body, -place


class TwoDice(Ruleset):
    name = "twodice"
    title = TwoDiceSheets.title
    credit = "Two Dice is an example ruleset."
    revision = 1
    sheet_rules_type = TwoDiceSheets
    life_unit = "grit"
    notch = 1
    heaviest_blow = 1

    def first_value(self, sheet, stat):
        return 0

    def terms(self, sheet, attempt):
        skill = self.skill_of(sheet, attempt)
        stat = (skill or attempt).stat
        terms = [Term("shaken", -sheet.shaken), Term("spent", -(sheet.life == 1))]
        terms += [Term(skill.name, skill.value)] if skill else []
        return [Term(stat, sheet.stats[stat]), *self.circumstances(sheet, attempt), *terms]

    def bonus(self, sheets, attempt):
        return sum(term.amount for term in self.terms(sheets(attempt.who), attempt))

    def target(self, sheets, attempt):
        """An opponent rolls nothing, and adds their own bonus to the target."""
        return TARGETS[attempt.terms.difficulty] + (self.bonus(sheets, attempt.vs) if attempt.vs else 0)

    def working(self, sheets, attempt):
        terms = (f"{t.label} {t.amount:+}" for t in self.terms(sheets(attempt.who), attempt) if t.amount)
        return ", ".join([*terms, f"to reach {self.target(sheets, attempt)}"])

    def resolve(self, table, attempt):
        label, working = self.label(table.sheet, attempt), self.working(table.sheet, attempt)
        needed = self.target(table.sheet, attempt) - self.bonus(table.sheet, attempt)
        success, faces = table.dice.roll(TWO_DICE, reaches, needed, label=label)
        verdict = "success" if success else "failure"
        table.emit(Rolled(attempt.who, label, faces, f"2d6 {sum(faces)}", verdict, working, success))
        if success or TwoDiceCheck.of(attempt.terms).risky:
            change_sheet(table, attempt.who, shaken=not success)
        return Result(success)

    def initiative(self, table, fighters):
        entries = [
            Contestant(ONE_DIE, speed, (table.sheet(who).stats["body"], place), "Initiative")
            for place, who in enumerate(fighters)
        ]
        order, thrown = table.dice.rank(entries)
        for who, faces in zip(fighters, thrown, strict=True):
            table.emit(Rolled(who, f"Initiative of {table.sheet(who).name}", faces, f"d6 {faces[0]}"))
        return tuple(fighters[place] for place in order)

    def strike(self, table, attack):
        if not self.check(table, attack).success:
            return "miss"
        self.harm(table, attack.target, 1)
        return "hit"

    def improvement(self, table, who, skill):
        grows, faces = table.dice.roll(ONE_DIE, reaches, 3 + skill.value, label=f"Improving {skill.name}")
        table.emit(Rolled(who, skill.name, faces, f"d6 {faces[0]}", "it grows" if grows else "no change"))
        return int(grows)

    def hero_view(self, sheet, gm=False):
        return {"grit": sheet.life, "stats": dict(sheet.stats), "shaken": sheet.shaken}

    def life_view(self, sheet):
        return f"Grit {sheet.life}" + ", shaken" * sheet.shaken

    def stat_blocks(self, sheet, gm=False):
        return [Block("Stats", [(stat.title(), str(n), STATS[stat]) for stat, n in sheet.stats.items()])]
