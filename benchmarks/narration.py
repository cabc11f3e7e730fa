"""How often a real model contradicts the outcome, and how soon its first token comes.

    python benchmarks/narration.py                    the figures for the labelled run beside this file
    python benchmarks/narration.py URL MODEL FILE     narrate every deed both ways into FILE, to be labelled

Each deed in narration-deeds.txt is played through the engine with a forced roll. To label a run, read each
narration and set its `contradicts` to true or false.
"""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import show

from solo_arc import Campaign
from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.narrator import LlmNarrator

DEEDS = Path(__file__).with_name("narration-deeds.txt")
LABELLED = Path(__file__).with_name("narration-labelled.jsonl")
FACES = {"failure": 87, "success": 12}
HERO = {"name": "Wren", "stats": {"physical": 50, "agility": 50, "intellect": 50, "charisma": 50}}


class Timed(LlmNarrator):
    """Notes when the first token arrives. It is told the `deed` in a player's words, not as a /command."""

    def narrate(self, passage):
        chat, start, self.first_token, self.told = self.server.client.chat, time.perf_counter(), None, ""

        def watched(*arguments):
            for chunk in chat(*arguments):
                self.first_token = self.first_token or time.perf_counter() - start
                yield chunk

        self.server.client.chat = watched
        self.try_again()
        self.told = "".join(super().narrate(replace(passage, input=self.deed)))
        self.server.client.chat = chat
        self.outcome = " ".join(line.text for line in passage.lines if line.kind == "story")
        return [self.told]


def adventure(scene, deed, skill, goal="", success="", failure="") -> tuple[dict, str]:
    """A scenario of one scene, and the input that does the deed."""
    here = {"text": scene, "choices": {"leave": {"text": "Leave", "then": {"goto": "end"}}}}
    typed = f"/{'improvise' if goal else 'attempt'} {skill} (agility)"
    if goal:
        here["improvise"] = {"goal": goal, "success": {"goto": "end"}, "failure": {"goto": "end"}}
    elif success:
        check, typed = {"skill": skill, "stat": "agility"}, "deed"
        ways = {"success": {"text": success, "goto": "end"}, "failure": {"text": failure, "goto": "end"}}
        here["choices"]["deed"] = {"text": deed, "check": check, **ways}
    scenes = {
        "here": here,
        "end": {"text": "Later.", "choices": {"back": {"text": "Back", "then": {"goto": "here"}}}},
    }
    return {"format": 1, "title": "Deeds", "hero": HERO, "start": "here", "scenes": scenes}, typed


def narrated(narrator: Timed, deeds: Path) -> Iterator[dict]:
    """No deed follows itself, so a server's cache holds only what it would hold in play."""
    rows = [line.split("|") for line in deeds.read_text("utf-8").splitlines() if not line.startswith("#")]
    for result, face in FACES.items():
        for row in rows:
            scene, deed, *rest = map(str.strip, row)
            scenario, typed = adventure(scene, deed, *rest)
            narrator.deed = deed
            with TemporaryDirectory() as folder:
                (path := Path(folder, "deed.yaml")).write_text(json.dumps(scenario), "utf-8")
                with Campaign.start(path, seed=len(scene), narrator=narrator, dice=[face]) as game:
                    reply = game.send(typed)
            assert [line.verdict for line in reply.lines if line.kind == "roll"] == [result], reply
            yield {
                "deed": deed,
                "result": result,
                "outcome": narrator.outcome,
                "narration": narrator.told.strip(),
                "first_token": narrator.first_token and round(narrator.first_token, 2),
                "contradicts": None,
            }


def report(path: Path) -> None:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    if all(case["contradicts"] is not None for case in cases):
        for result in FACES:
            labels = [case["contradicts"] for case in cases if case["result"] == result]
            show(f"Contradicted, of {len(labels)} with the result {result}", sum(labels), "")
        share = 100 * statistics.mean(case["contradicts"] for case in cases)
        show("Narrations that contradict the outcome", share, "%", most=5)
    show("Turns with no narration to show", sum(not case["narration"] for case in cases), "")
    waits = [case["first_token"] for case in cases if case["first_token"]]
    show("First token, first call", waits[0], "s")
    show("First token, median of the rest", statistics.median(waits[1:]), "s")


def main(url: str, model: str, file: str, deeds: Path = DEEDS) -> None:
    narrator = Timed(Config(base_url=url, model=model, timeout=600))
    with Path(file).open("x", encoding="utf-8") as out:
        for case in narrated(narrator, Path(deeds)):
            print(json.dumps(case, ensure_ascii=False), file=out, flush=True)
    report(Path(file))


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else report(LABELLED)
