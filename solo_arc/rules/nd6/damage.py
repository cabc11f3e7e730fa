"""Weapons, Evasion, Defense and shield: what decides an Nd6 blow."""

from solo_arc.dice.roller import Roll
from solo_arc.rules.attempts import RulesContext
from solo_arc.rules.events import Rolled
from solo_arc.rules.nd6 import rolls
from solo_arc.rules.nd6.reserves_and_trackers import SHIELD, Pools
from solo_arc.rules.nd6.schema import Nd6Item, Weapon
from solo_arc.rules.ruleset import armour
from solo_arc.rules.sheet import Sheet, Skill, whose
from solo_arc.text import counted

ARMOUR = {"light": 2, "heavy": 3}
UNARMED = 2
"""The damage pool of an attack made with no weapon."""


def evasion(sheet: Sheet) -> int:
    """The higher of Dexterity and Intelligence; 1 less, though never under 1, when off balance."""
    return max(1, max(sheet.stats["dexterity"], sheet.stats["intelligence"]) - sheet.hindered)


def defense(sheet: Sheet) -> int:
    return armour(sheet, ARMOUR)


def weapon_for(sheet: Sheet, skill: Skill | None = None) -> Weapon | None:
    """The weapon that does most damage, of those used with this speciality if one is given."""
    weapons = filter(None, (Nd6Item.of(item).weapon for item in sheet.items.values()))
    fitting = [weapon for weapon in weapons if skill is None or skill.answers_to(weapon.skill)]
    return max(fitting, key=lambda weapon: weapon.damage, default=None)


def damage(table: RulesContext, pools: Pools, who: str, size: int, difficulty: int | None = None) -> int:
    """A Test, against Defense unless a Difficulty is given; then the shield. Gives the hit points lost."""
    against = "Difficulty" if difficulty is not None else "Defense"
    mark = defense(table.sheet(who)) if difficulty is None else difficulty
    amount, faces = rolls.roll_test(table.dice, size, mark, f"Damage (dice above {mark} count)")
    shown = rolls.drawn(faces) if faces else f"{counted(size, 'die', 'dice')}, no roll"
    counts = f"above {mark} counts" if faces else "every die counts" if amount else "none counts"
    table.emit(Rolled(who, "Damage", faces, shown, f"{amount} damage", f"{against} {mark}: {counts}"))
    return max(0, amount - _shield(table, pools, who)) if amount else 0


def _shield(table: RulesContext, pools: Pools, who: str) -> int:
    """Roll one shield die: 1 to 5 absorbs that much and is spent; 6 absorbs 5 and stays."""
    sheet = table.sheet(who)
    if not sheet.reserves.get(SHIELD):
        return 0
    label = whose(who, sheet, "shield")
    face, faces = table.dice.roll(Roll((6,)), sum, label=label)
    verdict = "absorbs 5 and holds" if face == 6 else f"absorbs {face} and is spent"
    table.emit(Rolled(who, label, faces, rolls.drawn(faces), verdict))
    if face < 6:
        pools.add(table, who, SHIELD, -1, quietly=True)
    return min(face, 5)
