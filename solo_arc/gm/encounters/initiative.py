"""Rolling the order of a fight for any characters, outside a game."""

from collections.abc import Sequence

from solo_arc.dice.roller import Dice
from solo_arc.rules.attempts import DryRun
from solo_arc.rules.events import Event, Rolled
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import Sheet


def roll_order(rules: Ruleset, sheets: Sequence[Sheet], dice: Dice) -> tuple[list[int], list[Rolled]]:
    """The positions of the sheets in the order of play, and each one's roll."""
    rolls: list[Rolled] = []

    class KeepingRolls(DryRun):
        def emit(self, event: Event) -> None:
            if isinstance(event, Rolled):
                rolls.append(event)

    ids = {str(place): sheet for place, sheet in enumerate(sheets)}
    return list(map(int, rules.initiative(KeepingRolls(ids.__getitem__, dice), list(ids)))), rolls
