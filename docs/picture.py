"""Draws the README's picture by playing the game: python docs/picture.py [FILE]"""

import io
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

from rich.console import Console
from rich.text import Text

from solo_arc import load_scenario
from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.play_loop import TerminalGame
from solo_arc.cli.screen import Screen
from solo_arc.session import heroes, setup

INPUTS = ["1", "ask him about the carnation", "who are you?", "I wriggle through the drain"]
FROM, UNTIL = "The Marsh Gate", "Under the market"
SVG = """<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">
<style>.{unique_id}-matrix {{ font: {char_height}px/{line_height}px Menlo, Consolas, monospace; }}
{styles}</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})" class="{unique_id}-matrix">{matrix}</g>
</svg>
"""


class Typist(Keyboard):
    def __init__(self) -> None:
        self.typing, self.inputs = True, list(INPUTS)

    def ask(self, prompt: str, completions: object = None) -> str:
        if not self.inputs:
            raise EOFError
        print(f"{prompt}\x1b[1m{self.inputs[0]}\x1b[0m")
        return self.inputs.pop(0)


def main(path: Path) -> None:
    os.environ.pop("NO_COLOR", None)
    os.environ.update(COLUMNS="81", FORCE_COLOR="1", TERM="xterm")
    scenario = load_scenario("the-long-thursday")
    session, opening = setup.begin(scenario, heroes.hero_for(scenario), seed=1)
    with redirect_stdout(io.StringIO()) as shown:
        TerminalGame(session, Screen(), Typist()).run(opening)
    lines = shown.getvalue().splitlines()
    first, last = (next(n for n, line in enumerate(lines) if title in line) for title in (FROM, UNTIL))
    console = Console(record=True, width=81, file=io.StringIO())
    console.print(Text.from_ansi("\n".join(lines[first : last - 1])))
    path.write_text(console.export_svg(title="", code_format=SVG), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("play.svg"))
