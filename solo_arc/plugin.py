"""All that a ruleset in another package imports. Like `solo_arc.__all__`, these names keep working."""

from solo_arc.dice.roller import Contestant, Dice, Faces, Roll
from solo_arc.records import record
from solo_arc.rules.attempts import (
    Attempt,
    Block,
    Blow,
    Creation,
    EffectSummary,
    Result,
    RulesContext,
    Sheets,
    Term,
    change_sheet,
)
from solo_arc.rules.events import Rolled, Said
from solo_arc.rules.own_keys import OwnKeys
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Character, Check, Concept, Effects, HouseRules, Item
from solo_arc.rules.sheet import Sheet, Skill
from solo_arc.rules.sheet_rules import SheetRules

__all__ = [
    "Attempt",
    "Block",
    "Blow",
    "Character",
    "Check",
    "Concept",
    "Contestant",
    "Creation",
    "Dice",
    "EffectSummary",
    "Effects",
    "Faces",
    "HouseRules",
    "Item",
    "OwnKeys",
    "Result",
    "Roll",
    "Rolled",
    "RulesContext",
    "Ruleset",
    "Said",
    "Sheet",
    "SheetRules",
    "Sheets",
    "Skill",
    "Term",
    "change_sheet",
    "record",
]
