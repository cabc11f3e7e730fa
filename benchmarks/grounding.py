"""How often a real model's replies, as the player sees them, bring in what the game does not have.

    python benchmarks/grounding.py                    the figures for the labelled run in grounding/
    python benchmarks/grounding.py URL MODEL FILE     play the games of grounding/games.yaml into FILE

To label a run, read each reply's `prose` beside its scene, and set `invents` to true if it brings in a
person, place, thing, gift or promise that the game does not have, or has someone act who is not there.
"""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import yaml
from measure import show

from solo_arc import Campaign
from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.narrator import LlmNarrator

FOLDER = Path(__file__).with_name("grounding")
MOST_TURNS = 60


class Recorded(LlmNarrator):
    """Keeps each call for prose in `cases`, with what the model wrote and what was left of it."""

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.cases: list[dict] = []

    def _prose(self, template, parts, passage):
        ask, written, start = self.server.ask, [], time.perf_counter()

        def watched(question):
            for piece in ask(question):
                written.append(piece)
                yield piece

        self.server.ask = watched
        told = list(super()._prose(template, parts, passage))
        self.server.ask = ask
        self.cases.append(
            {
                "game": passage.adventure,
                "scene": parts["place"].content if "place" in parts else passage.view.title,
                "kind": template,
                "input": passage.input,
                "outcome": parts["outcome"].content if "outcome" in parts else "",
                "written": "".join(written).strip(),
                "prose": "".join(told).strip(),
                "dropped": self.made_up,
                "error": self.error and self.error.why,
                "seconds": round(time.perf_counter() - start, 1),
                "invents": None,
            }
        )
        yield from told


def inputs(game: Campaign, lines: dict[str, list[str]]) -> Iterator[str]:
    """Each scene's lines while the hero is there, and after them its first option, until an ending."""
    left = {scene: list(each) for scene, each in lines.items()}
    while not game.reply.ending:
        assert game.reply.turn < MOST_TURNS
        waiting = left.get(game.reply.scene)
        yield waiting.pop(0) if waiting else "/auto" if game.reply.view.foes else "1"


def played(narrator: Recorded, games: Path) -> Iterator[dict]:
    for plan in yaml.safe_load(games.read_text("utf-8")):
        own = FOLDER / f"{plan['game']}.yaml"
        with Campaign.start(
            own if own.exists() else plan["game"], seed=plan["seed"], narrator=narrator
        ) as game:
            for text in inputs(game, plan["lines"]):
                narrator.try_again()
                print(f"> {text}\n{game.send(text).text}\n", flush=True)
                yield from narrator.cases
                narrator.cases.clear()


def report(path: Path) -> None:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    cases = [case for case in cases if case["written"]]
    heard = [case for case in cases if case["prose"]]
    show("Replies", len(cases), "")
    show("Replies with prose of the model's left", len(heard), "")
    show("Replies cut by the grounding check", sum(bool(case["dropped"]) for case in cases), "")
    if heard and all(case["invents"] is not None for case in cases):
        inventing = sum(case["invents"] for case in cases)
        show("Replies that make something up", 100 * inventing / len(cases), "%", most=15)
        show("The same, of those with prose left", 100 * inventing / len(heard), "%")


def main(url: str, model: str, file: str, games: Path = FOLDER / "games.yaml") -> None:
    narrator = Recorded(Config(base_url=url, model=model, timeout=600))
    with Path(file).open("x", encoding="utf-8") as out:
        for case in played(narrator, Path(games)):
            print(json.dumps(case, ensure_ascii=False), file=out, flush=True)
    report(Path(file))


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else report(FOLDER / "labelled.jsonl")
