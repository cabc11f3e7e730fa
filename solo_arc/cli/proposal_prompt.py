"""Putting a proposed roll to the player, before any die is rolled."""

from contextlib import suppress
from dataclasses import replace

from solo_arc.aptitudes import APTITUDES
from solo_arc.cli.keyboard import Keyboard
from solo_arc.cli.screen import Screen
from solo_arc.cli.status_board import show_offers
from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Note
from solo_arc.engine.fights import Attack, Manoeuvre
from solo_arc.engine.player_view import Offer, offer
from solo_arc.engine.scene_actions import Choose, Improvised, goal_stats
from solo_arc.engine.solo.checks_and_fights import OwnCheck
from solo_arc.errors import Refused
from solo_arc.intent.reading import SkillGuess
from solo_arc.session.exact_input import amended, skill_name, split_spend
from solo_arc.session.free_text import Deed, known_skills, missing_skill
from solo_arc.session.input_handling import Session
from solo_arc.text import label_of, listed, mid_sentence, signed

MOST_WAYS = 3
_YES = ("", "y", "yes", "ok", "roll", "roll it", "do it", "go on", "go ahead", "yes please")
_NO = ("c", "cancel", "n", "no", "never mind", "/cancel", "/undo", "/quit")
CANCELLED = "Cancelled. Nothing was rolled."


class Rephrased(Exception):
    """The player has answered a proposal with another input, which takes the first one's place."""

    def __init__(self, text: str) -> None:
        self.text = text


class Proposer:
    """Enter accepts. The player can also pick another, rename the skill, change its stat or cancel."""

    def __init__(self, session: Session, screen: Screen, keyboard: Keyboard) -> None:
        self.session = session
        self.game = session.game
        self.screen = screen
        self.keyboard = keyboard

    def how(self, goal: str) -> str:
        self.screen.say(
            f"How do you {goal}? Say it in your own words, or press Enter for a bare roll.", "", 2
        )
        answer = self.keyboard.ask("  how? ")
        if answer.lower() in _NO:
            raise Refused(CANCELLED)
        if answer.isdecimal() or answer.startswith("/"):
            raise Rephrased(answer)
        return answer

    def confirm(self, deed: Deed) -> Command:
        ways, otherwise = self._possible(deed.ways), self._possible(deed.otherwise)
        if not ways:
            try:
                deed.ways[0].attempt(self.game)
            except Refused as refusal:
                if not otherwise:
                    raise
                self.screen.say(str(refusal), "", 2)
            ways, otherwise = otherwise, []
        ways = self._with_models_name(deed.said, ways)
        self._show(ways, otherwise)
        while True:
            try:
                answer, spend = split_spend(self.game, typed := self.keyboard.ask("  ok? "))
                if (answer := answer.lower()) in (*_YES, *map(str, range(1, len(ways) + 1))):
                    way = ways[int(answer) - 1 if answer.isdecimal() else 0]
                    return self._accepted(deed.said, amended(way, spend=spend) if spend else way)
                written = otherwise[0] if otherwise and isinstance(otherwise[0], Note) else None
                if answer == "o" and written:
                    return written
                if not written and answer not in _NO and (" " in answer or answer.startswith("/")):
                    raise Rephrased(typed)
                ways, otherwise = self._changed(answer, ways, otherwise)
                self._show(ways, otherwise)
            except Refused as refusal:
                if str(refusal) == CANCELLED:
                    raise
                self.screen.say(str(refusal), "", 2)

    def _possible(self, ways: tuple[Command, ...]) -> list[Command]:
        found = []
        for way in ways:
            with suppress(Refused):
                way.attempt(self.game)
                found.append(way)
        return found[:MOST_WAYS]

    def _changed(
        self, key: str, ways: list[Command], other: list[Command]
    ) -> tuple[list[Command], list[Command]]:
        if key in _NO:
            self.session.quitting = key == "/quit"
            raise Refused(CANCELLED)
        if key == "o" and other:
            return other, ways
        if key in ("r", "rename"):
            way = self._named(ways[0], skill_name(self.keyboard.ask("  name: ")))
        elif key in ("s", "stat") and self._stat_is_open(ways[0]):
            goal = ways[0].way(self.game) if isinstance(ways[0], Improvised) else None
            stats = goal_stats(self.game, goal) if goal else self.game.rules.stats
            self.screen.say(listed(map(label_of, stats), "or"), "", 2)
            wanted = self.keyboard.ask("  stat: ").lower()
            begun = [stat for stat in stats if wanted and stat.startswith(wanted)]
            way = amended(
                ways[0], stat=begun[0] if len(begun) == 1 else self.game.rules.sheet_rules.stat_named(wanted)
            )
        else:
            only_write = "o to write it down unrolled, " * any(isinstance(way, Note) for way in other)
            raise Refused(f"Press Enter to roll, {only_write}or c to cancel and do something else.")
        way.attempt(self.game)
        return list(dict.fromkeys([way, *ways[1:]])), other

    def _stat_is_open(self, way: Command) -> bool:
        attempt = way.attempt(self.game)
        return not isinstance(way, Choose) and attempt is not None and not self.game.hero.skill(attempt.skill)

    def _named(self, way: Command, name: str) -> Command:
        """A near twin of a skill on the sheet is that skill."""
        hero = self.game.hero
        known = hero.skill(name) or hero.skill(self.session.reader.twin(name, known_skills(self.game)))
        if isinstance(way, Choose):
            return replace(way, skill=known.name if known else name)
        if known:
            return amended(way, skill=known.name, stat=known.stat)
        attempt = way.attempt(self.game)
        return amended(way, skill=name, stat=attempt.stat if attempt else None)

    def _with_models_name(self, said: str, ways: list[Command]) -> list[Command]:
        """A model may name a new skill. It has no say in the stat, and the offline name stays on offer."""
        from solo_arc.intent.skill_naming import tidy_name

        if isinstance(ways[0], Choose) or not missing_skill(self.game, ways[0]):
            return ways
        name = None
        with suppress(KeyboardInterrupt), self.screen.waiting(self.game.narrator.slow):
            name = self.game.narrator.name_skill(
                self.session.passage(replace(self.session.reply(), said=said))
            )
        named = (self._named(ways[0], tidy),) if name and (tidy := tidy_name(name)) else ()
        return self._possible(tuple(dict.fromkeys([*named, *ways])))

    def _accepted(self, said: str, way: Command) -> Command:
        attempt = way.attempt(self.game)
        if self.session.learned and attempt and attempt.skill and not isinstance(way, Choose):
            serves = self.game.rules.sheet_rules.stat_for.items()
            aptitude = next((each for each, stat in serves if stat == attempt.stat), APTITUDES[0])
            self.session.learned.confirm(said, SkillGuess(attempt.skill, aptitude))
        return way

    def _purpose(self, way: Command) -> str:
        game = self.game
        match way:
            case Choose():
                return "A skill of yours could serve for this, from now on"
            case Improvised():
                return f"To {way.way(game).goal}"
            case Attack():
                return f"An attack on {mid_sentence(game.sheet(way.foe).name)}"
            case Manoeuvre():
                return f"A manoeuvre, to put {mid_sentence(game.sheet(way.foe).name)} off balance"
            case OwnCheck():
                return "A roll of your own. /check sets a difficulty"
        notch = game.rules.notch
        return f"A side action: {signed(notch)} to your next roll here, or {signed(-notch)} if it fails"

    def _offer(self, way: Command) -> Offer:
        attempt, rules = way.attempt(self.game), self.game.rules
        assert attempt
        if skill := rules.skill_of(self.game.hero, attempt):
            new = f", a new skill from {label_of(skill.stat)}" * bool(missing_skill(self.game, way))
            text = f"{skill.name} {rules.skill_view(skill.value)}{new}"
        else:
            text = f"{label_of(attempt.stat)} alone"
        return replace(offer(self.game, way, text=text), roll="")

    def _show(self, ways: list[Command], otherwise: list[Command]) -> None:
        other = {Improvised: "at the goal", Attack: "attack", Manoeuvre: "manoeuvre", Note: "only write it"}
        keys = ["Enter rolls", *(["number picks"] if len(ways) > 1 else []), "r rename"]
        keys += ["s stat"] * self._stat_is_open(ways[0])
        keys += [f"o {other.get(type(way), 'side action')}" for way in otherwise[:1]]
        self.screen.gap()
        self.screen.say(f"{self._purpose(ways[0])}:", "bold", 2)
        show_offers(self.screen, [self._offer(way) for way in ways])
        self.screen.say(" · ".join([*keys, "c cancel"]), "dim", 2)
