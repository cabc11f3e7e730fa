"""The keys that KUP ARC adds to files: Unknown Stats, the tree of stats, and the table of dice."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from solo_arc.file_model import ByStat, Word
from solo_arc.rules.own_keys import OwnKeys
from solo_arc.rules.schema import Aptitudes

StatTree = dict[Word, dict[Word, Aptitudes]]
"""Known Stat → Unknown Stat → the aptitudes that it serves."""


def _ten_dice(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 10:
        raise ValueError("skill_dice lists ten dice, for scores 1 to 10, such as [d4, d4, d6, d6, d8, …].")
    return [die.strip().lower().removeprefix("d") if isinstance(die, str) else die for die in value]


SkillDice = Annotated[
    tuple[Annotated[int, Field(ge=2, le=20)], ...],
    BeforeValidator(_ten_dice, json_schema_input_type=list[int | str]),
]


class KupSetting(OwnKeys):
    stat_tree: StatTree | None = None


class KupHouseRules(KupSetting):
    skill_dice: SkillDice | None = None


class KupCharacter(KupSetting):
    """A `seal` fixes a hero's Unknown Stats without showing them to whoever opens the file."""

    unknown: ByStat = Field(default_factory=dict)
    seal: str | None = None
    revealed: bool = False
