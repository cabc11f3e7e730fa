"""Typed lines in the bundled adventures: python benchmarks/adventure_lines.py [--misses]"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solo_arc import Campaign, load_scenario
from solo_arc.engine.command import Command
from solo_arc.engine.scene_actions import Choose, Improvised
from solo_arc.rules.sheet import HERO
from solo_arc.session import free_text
from solo_arc.session.input_handling import Session
from solo_arc.session.intended_action import Remark
from solo_arc.session.recent_mentions import Conversation
from solo_arc.world.entries import Clue
from solo_arc.world.lookup import key_of

LINES = Path(__file__).parent.parent / "tests" / "intent" / "people_and_things.tsv"


class AdventureLine(NamedTuple):
    """`wanted` has each id that would be a fitting answer, or `goal` or `none`."""

    place: str
    text: str
    wanted: list[str]


@cache
def _opening(adventure: str) -> tuple[Session, object]:
    session = Campaign.start(load_scenario(adventure), seed=1)._session
    return session, session.game.state


def lines() -> Iterator[tuple[AdventureLine, Session]]:
    """Each line, with a session that stands in its scene until the next is asked for."""
    for row in LINES.read_text(encoding="utf-8").splitlines():
        if row.startswith("#"):
            continue
        adventure, scene, clues, items, text, wanted = row.split("\t")
        session, opening = _opening(adventure)
        game = session.game
        held = {name: game.scenario.items[name] for name in items.split(",") if name}
        known = {key_of(Clue.kind, name): game.world.the(Clue, name) for name in clues.split(",") if name}
        hero = replace(opening.hero, items=opening.hero.items | held)
        game.state = replace(opening, scene=scene, sheets={HERO: hero}, entries=known)
        session.conversation = Conversation(scene)
        yield AdventureLine(f"{adventure}/{scene}", text, wanted.split("|")), session


def name_of(way: Command) -> str:
    if isinstance(way, Choose):
        return way.option
    return "goal" if isinstance(way, Improvised) else (isinstance(way, Remark) and way.id) or "none"


def main() -> None:
    right, total, other = Counter[str](), Counter[str](), Counter[str]()
    for line, session in lines():
        ranking = free_text.rank(session, line.text)
        deed = free_text.deed_of(session, line.text, ranking)
        taken, first = name_of(deed.ways[0]), line.wanted[0]
        group = first.partition(":")[0] if ":" in first or first in ("goal", "none") else "option"
        for name in (group, "all"):
            total[name] += 1
            right[name] += taken in line.wanted
        other["asked which was meant"] += deed.in_doubt
        if taken not in line.wanted:
            other["something else that was written"] += taken not in ("none", "goal")
            other["a wrong option"] += taken not in ("none", "goal") and ":" not in taken
            if "--misses" in sys.argv:
                read = ", ".join(f"{c.input or c.kind} {c.score:.2f}" for c in ranking.candidates[:3])
                print(f"  {line.text} [{'|'.join(line.wanted[:2])}] {ranking.mood} -> {read}")
    print(
        *(f"{name} {right[name]}/{of} ({right[name] / of:.0%})" for name, of in total.most_common()), sep=", "
    )
    print(*(f"{name}: {count / total['all']:.1%}" for name, count in other.items()), sep=", ")


if __name__ == "__main__":
    main()
