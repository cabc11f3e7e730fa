"""An author's own way through a scenario, and the player who follows it whatever the dice do."""

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

from solo_arc.analysis.simulation.bot_games import (
    ROUTE_STEP,
    STRAYED,
    Bot,
    BotGame,
    Chance,
    EnginePlayer,
    Prompt,
)
from solo_arc.content.conditions import BadCondition
from solo_arc.content.scenario import reaction_index
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Rest
from solo_arc.engine.options import Option, moves
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused, SoloArcError
from solo_arc.rules.attempts import DryRun
from solo_arc.rules.sheet import Sheet
from solo_arc.text import find_name, shorten, unknown

MOST_STEPS = 1000
REST = "/rest"
_QUALIFIED = re.compile(r"(.+?)( once)?(?: (if|while) (.+))?")
_ONE_STEP = re.compile(r"""(?:"[^"\n]*"|\([^()\n]*\)|[^,;\n])+""")
_COMMENT = re.compile(r"(?:^|\s)#.*|^\s*- ", re.MULTILINE)


class RouteStep(NamedTuple):
    """A move to make, in one `scene` or in any, while `when` holds.

    One that `repeats` is never used up, and one tried `once` is used up even by a failed roll.
    `command` is the move as a script made it, with its skill and reserve dice.
    """

    move: str
    scene: str = ""
    when: str | None = None
    repeats: bool = False
    once: bool = False
    command: Command | None = None

    @property
    def written(self) -> str:
        place = f"{self.scene}/" * (bool(self.scene) and self.move != REST)
        condition = f" {'while' if self.repeats else 'if'} {self.when}" * bool(self.when)
        return place + self.move + " once" * self.once + condition


class Route(NamedTuple):
    """The steps. A script's route also has its `hero`, any `others`, and its game's `opening`."""

    steps: tuple[RouteStep, ...]
    hero: Sheet | None = None
    opening: Command | None = None
    others: tuple[Sheet, ...] = ()


def read_route(scenario: Scenario, written: str | Iterable[str]) -> Route:
    """Steps in a list, or in one text with commas, semicolons or line ends between them."""
    if scenario.open_ended:
        raise SoloArcError("A route is for a written adventure.")
    texts = _ONE_STEP.findall(_COMMENT.sub("", written)) if isinstance(written, str) else written
    if len(texts := [" ".join(text.split()) for text in texts if text.strip()]) > MOST_STEPS:
        raise SoloArcError(f"A route has at most {MOST_STEPS:,} steps.")
    everywhere = {name: None for scene in scenario.scenes.values() for name in scene.choices}
    only_words = {each.id for each in reaction_index.of_file(scenario.file)} - everywhere.keys()
    if len(texts) == 1 and texts[0] not in everywhere and everywhere.keys() >= set(texts[0].split()):
        texts = texts[0].split()[:MOST_STEPS]
    steps = []
    for number, text in enumerate(texts, 1):
        try:
            steps += [] if text in only_words else [_step(scenario, text, everywhere)]
        except SoloArcError as error:
            raise SoloArcError(f'Step {number} of the route, "{shorten(text, 60)}": {error}') from None
    if not steps:
        raise SoloArcError("The route has no move in it. Give the ids of choices, as in: search, climb")
    return Route(tuple(steps))


def _step(scenario: Scenario, text: str, everywhere: Iterable[str]) -> RouteStep:
    scene, known = "", everywhere
    if placed := re.fullmatch(r"([^/\"']+)/([^/].*)", text):
        if found := find_name(placed[1], scenario.scenes):
            scene, text, known = found, placed[2], scenario.scenes[found].choices
        elif not re.search(" (if|while) ", placed[1]):
            raise SoloArcError(unknown("scene", placed[1], scenario.scenes))
    names = [*known, IMPROVISE, "flee", REST, *(f"attack:{who}" for who in scenario.cast_ids)]
    if text in names:
        return RouteStep(text, scene)
    if text.isdecimal():
        raise SoloArcError("An option's number changes from game to game. Give its id, as in the file.")
    parts = _QUALIFIED.fullmatch(text)
    assert parts
    wanted, once, word, when = parts.groups()
    if not (move := wanted if wanted in names else find_name(wanted, names)):
        raise SoloArcError(unknown("choice", wanted, names))
    kinds: dict[str, Collection[str]] = {
        "variable": scenario.variables,
        "item": scenario.items,
        "scene": scenario.scenes,
        "clue": scenario.file.clues,
    }
    try:
        reads = scenario.condition(when).reads if when else ()
    except BadCondition as bad:
        if not (reads := bad.reads):
            raise
    for kind, name in reads:
        if kind in kinds and name not in kinds[kind]:
            raise SoloArcError(unknown(kind, name, kinds[kind]))
    return RouteStep(move, scene, when, word == "while", bool(once))


def roll_fails(at: Position, command: Command, dice: SeededDice) -> bool:
    """Whether a move outside a fight has a roll, and loses it with these dice."""
    attempt = None if at.state.fight else command.attempt(at)
    return bool(attempt and not at.rules.check(DryRun(at.sheet, dice), attempt).success)


class RoutePlayer(EnginePlayer):
    """Takes the first step that is left and on offer. Where there is none, the bot chooses."""

    def __init__(
        self,
        scenario: Scenario,
        hero: Sheet,
        bot: Bot,
        max_turns: int,
        route: Route,
        others: tuple[Sheet, ...] = (),
    ) -> None:
        super().__init__(scenario, hero, bot, max_turns, others)
        self.route = route
        self.opening = route.opening or self.opening

    def play(self, seed: int) -> BotGame:
        self._seed, self._left, self._marks = seed, dict(enumerate(self.route.steps)), set[str]()
        game = super().play(seed)
        last = game.trail[-1]
        game.trail[-1] = last._replace(covered=last.covered | self._marks)
        return game

    def choose(self, prompt: Prompt, chance: Chance, turn: int) -> Option:
        at = prompt.at
        offered = {option.id: option for option in moves(at)} | {REST: Option(REST, "Rest", Rest())}
        for number, step in self._left.items():
            if option := self._open(at, step, offered):
                self._marks.add(f"{ROUTE_STEP}{number}")
                dice = SeededDice(self._seed, turn, option.command.dice_key)
                if not step.repeats and (step.once or not roll_fails(at, option.command, dice)):
                    del self._left[number]
                return option
        if not at.state.fight and len(prompt.options) > 1:
            self._marks.add(STRAYED + at.state.scene)
            self._marks.add(STRAYED)
        return super().choose(prompt, chance, turn)

    def _open(self, at: Position, step: RouteStep, offered: dict[str, Option]) -> Option | None:
        """A script's move is made plainly where this game lacks the dice that it spent."""
        if step.move not in offered or step.scene not in ("", at.state.scene) or not at.holds(step.when):
            return None
        plain = offered[step.move]
        if step.command and step.command != plain.command and _allowed(at, step.command):
            return plain._replace(command=step.command)
        return plain if step.move != REST or (not at.state.fight and _allowed(at, plain.command)) else None


def _allowed(at: Position, command: Command) -> bool:
    if command.personal and command.actor not in at.state.standing:
        return False
    try:
        command.decide(Step(at.scenario, at.state, SeededDice(), quiet=True))
    except Refused:
        return False
    return True
