"""Proving a save honest: its hash chain holds, and its turns come out the same when decided again."""

from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from solo_arc.dice.roller import SeededDice
from solo_arc.engine.episodes import episodes_in, replaying
from solo_arc.engine.events import folded
from solo_arc.engine.state import State
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import loads
from solo_arc.resolve_turn import revision_of, take_turn
from solo_arc.saves import search_index
from solo_arc.saves.database import damaged, guarded
from solo_arc.saves.store import Save


class Verified(NamedTuple):
    """`turns` were played. Of those and any undone, some were `decided` again and the rest `trusted`."""

    turns: int
    decided: int
    trusted: int


def verify(path: Path) -> Verified:
    """Raises SaveError unless the turns and the search index are sound.

    A turn made under another revision of the rules is trusted, so that a rule fix never fails an honest save.
    A generated adventure is taken as it was stored, like an author's.
    """
    with closing(Save.open(path)) as save, guarded(path):
        scenario_of, seed = lru_cache(maxsize=4)(save.scenario), save.seed
        versions = {0: 0}
        state, last, decided, trusted = State(), 0, 0, 0
        present = revision_of(Position(scenario_of(0), state))
        query = "SELECT id, parent, depth, revision, command, faces, events, state FROM turns ORDER BY id"
        for turn, parent, depth, revision, stored, *records, checkpoint in save.connection.execute(query):
            before = state if parent == last else save.state_after(parent)
            versions[turn] = turn if turn in save.reloads else versions[parent]
            scenario = scenario_of(versions[turn])
            command, (faces, events) = save.command(stored), map(loads, records)
            state, last = folded(before, events), turn
            if checkpoint and loads(checkpoint) != state:
                raise damaged(path, f"the state kept at turn {depth} is not what its events give")
            decided += depth > 0 and revision == present
            trusted += depth > 0 and revision != present
            if revision == present:
                dice = SeededDice(seed, depth, command.dice_key, given=faces)
                try:
                    step = Step(scenario, before, dice, quiet=True).with_writer(
                        replaying(episodes_in(events))
                    )
                    same = take_turn(step, command).state == state
                except Refused:
                    same = False
                if not same or tuple(dice.faces) != faces:
                    raise damaged(path, f"turn {depth} is not what the rules give for its dice")
        if not search_index.is_sound(save.connection):
            raise damaged(path, "its search index does not match its story")
        return Verified(save.head.depth, decided, trusted)
