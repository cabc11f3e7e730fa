"""Proving a save honest: its hash chain holds, and its turns come out the same when decided again."""

from contextlib import closing
from pathlib import Path

from solo_arc.dice.roller import SeededDice
from solo_arc.engine.events import apply
from solo_arc.engine.state import State
from solo_arc.engine.step import Step
from solo_arc.engine.turns import take_turn
from solo_arc.errors import Refused
from solo_arc.records import loads
from solo_arc.rules.registry import REVISION
from solo_arc.saves.database import damaged, guarded
from solo_arc.saves.store import Save


def verify(path: Path) -> int:
    """The number of turns played, or SaveError. Undone turns are checked too.

    A turn made under another revision of the rules is trusted, so that a rule fix never fails an honest save.
    """
    with closing(Save.open(path)) as save, guarded(path):
        scenario, seed = save.scenario(), save.seed
        state, last = State(), 0
        query = "SELECT id, parent, depth, revision, command, faces, events, state FROM turns ORDER BY id"
        for turn, parent, depth, revision, *records, checkpoint in save.connection.execute(query):
            before = state if parent == last else save.state_after(parent)
            command, faces, events = map(loads, records)
            state, last = before.copy(), turn
            for event in events:
                apply(state, event)
            if checkpoint and loads(checkpoint) != state:
                raise damaged(path, f"the state kept at turn {depth} is not what its events give")
            if revision == REVISION:
                dice = SeededDice(seed, depth, command.dice_key, given=faces)
                try:
                    same = take_turn(Step(scenario, before, dice, quiet=True), command).state == state
                except Refused:
                    same = False
                if not same or tuple(dice.faces) != faces:
                    raise damaged(path, f"turn {depth} is not what the rules give for its dice")
        return save.head.depth
