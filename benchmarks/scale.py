"""Long games, with a party and a notebook, and large scenarios: python benchmarks/scale.py"""

import os
import shutil
import statistics
import tempfile
from itertools import count
from pathlib import Path

from measure import SOLO_ARC, cost, medians, seconds, show

from solo_arc import Campaign, load_scenario

SCENE = """
  s{n}:
    text: [The road goes on past milestone {n}., {{if: 'visited("s{n}")', text: You know this place.}}]
    rest: true
    topics: {{milestone: It says {n}.}}
    choices:
      climb:
        text: Climb the hill
        check: {{skill: Climbing, stat: physical}}
        success: {{text: You reach the top., add: {{miles: 1}}, goto: s{next}}}
        failure: {{text: You slide back., harm: 1, goto: s{next}}}
      fight: {{text: Fight the wolf, if: miles >= 0, fight: [wolf], success: {{goto: s{next}}}}}
"""
HEAD = """format: 2
title: The Road
hero: {name: Ann, sp: 100000}
cast: {wolf: {name: Wolf, sp: 50, yields_at: 49, skills: {Dodge: 10}}}
vars: {miles: 0}
start: s0
scenes:"""


def road(folder: Path, scenes: int) -> Path:
    path = folder / f"road-{scenes}.yaml"
    path.write_text(HEAD + "".join(SCENE.format(n=n, next=(n + 1) % scenes) for n in range(scenes)))
    return path


def strong_friend(folder: Path) -> Path:
    (path := folder / "bo.yaml").write_text("name: Bo\nsp: 100000\n")
    return path


def play_to(game: Campaign, turn: int) -> None:
    while game.reply.turn < turn:
        if game.reply.turn % 20 == 1:
            game.send(f"/secret /place Mile {game.reply.turn % 1000}: passed at turn {game.reply.turn}")
        game.send("2" if game.reply.turn % 7 == 0 and len(game.reply.options) > 1 else "1")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["SOLO_ARC_HOME"] = name
        small, large = road(folder, 100), road(folder, 1000)
        few, many = medians(
            lambda: seconds(lambda: load_scenario(small)), lambda: seconds(lambda: load_scenario(large))
        )
        show("Loading 1,000 scenes, to loading 100", many / few, "×", most=12)

        short, saves = road(folder, 20), {turns: folder / f"{turns}.arc" for turns in (100, 1000, 10_000)}
        with Campaign.start(
            short, party=["Ann", strong_friend(folder)], seed=1, save=folder / "live.arc"
        ) as game:
            for turns, path in saves.items():
                play_to(game, turns)
                shutil.copy(folder / "live.arc", path)
            with Campaign.resume(shutil.copy(saves[100], folder / "young.arc")) as young:
                pairs = [
                    [seconds(lambda each=each: each.send("1")) for each in (young, game)] for _ in range(100)
                ]
        early, late = map(statistics.mean, zip(*pairs, strict=True))
        show("A turn at 10,000, to a turn at 100", late / early, "×", most=1.5)
        show("The save at 10,000 turns", saves[10_000].stat().st_size / 1e6, "MB")

        def run(*arguments: object) -> float:
            ran = cost([*SOLO_ARC, *arguments])
            assert ran.status == 0, arguments
            return ran.seconds

        names = count()
        new, resumed = medians(
            lambda: run("play", short, "--save", folder / f"new-{next(names)}.arc"),
            lambda: run("resume", saves[10_000]),
        )
        show("Resuming at 10,000 turns, to starting a new game", resumed / new, "×", most=2)
        for command in (["export"], ["export", "--format", "html"], ["verify"]):
            times = medians(
                *(
                    lambda turns=turns, command=command: run(*command, saves[turns])
                    for turns in (1000, 10_000)
                ),
                runs=3,
            )
            show(f"{' '.join(command)} of 10,000 turns, to 1,000", times[1] / times[0], "×", most=10)


if __name__ == "__main__":
    main()
