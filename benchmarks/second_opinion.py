"""Whether a real model picks the right reading of a doubtful line more often than the engine does.

    python benchmarks/second_opinion.py URL MODEL [LINES]

It takes those lines of `adventure_lines.py` on which the game would ask, and has the right reading to offer.
"""

import sys
from collections import Counter
from dataclasses import replace

from adventure_lines import lines, name_of

from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.narrator import LlmNarrator
from solo_arc.session import free_text, proposals
from solo_arc.session.narrating import passage_for


def main(url: str, model: str, most: str = "20") -> None:
    narrator, tally = LlmNarrator(Config(base_url=url, model=model, timeout=600)), Counter[str]()
    for line, session in lines():
        deed = free_text.deed_of(session, line.text, free_text.rank(session, line.text))
        right = [name_of(way) in line.wanted for way in deed.ways]
        if not (deed.in_doubt and any(right)) or all(right):
            continue
        readings = [proposals.reading_of(session.game, way) for way in deed.ways]
        narrator.try_again()
        passage = passage_for(session, replace(session.reply(), said=line.text))
        place = narrator.second_opinion(passage, readings)
        print(f"{line.text} {readings} right: {right.index(True)}, model: {place}", flush=True)
        tally.update(lines=1, answered=place is not None, engine=right[0], model=right[place or 0])
        if tally["lines"] >= int(most):
            break
    print(*(f"{name}: {int(count)}" for name, count in tally.items()), sep=", ")


if __name__ == "__main__":
    main(*sys.argv[1:])
