"""The loops of play: on the screen, and as JSON."""

import shlex
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from solo_arc import filesystem
from solo_arc.cli.kept_report import kept_lines
from solo_arc.cli.keyboard import Keyboard, piped_line
from solo_arc.cli.proposal_prompt import answer_to, show_question
from solo_arc.cli.screen import Screen
from solo_arc.cli.shared_flags import print_json
from solo_arc.cli.status_board import show_board, show_offers
from solo_arc.content.kept_heroes import update_hero
from solo_arc.engine.player_view import Offer, View
from solo_arc.errors import SaveError, SoloArcError
from solo_arc.generation.campaign_commands import NEXT
from solo_arc.output_line import Line
from solo_arc.session.heroes import veterans
from solo_arc.session.input_handling import CANCEL, Session
from solo_arc.session.narrating import narrate
from solo_arc.session.reply import Reply
from solo_arc.text import listed


def play_json(session: Session, opening: Reply) -> None:
    """One object at the start and one for each line of input, once that turn is saved."""
    print_json(opening.as_json())
    with suppress(EOFError, KeyboardInterrupt):
        while not session.quitting:
            try:
                reply = session.send(piped_line())
            except SaveError as error:
                print_json(session.reply(error=str(error)).as_json())
                raise
            try:
                reply = session.narrated(reply)
            finally:
                print_json(reply.as_json())


class TerminalGame:
    """A game at the screen. From a pipe, nobody is asked to confirm anything."""

    def __init__(self, session: Session, screen: Screen, keyboard: Keyboard) -> None:
        self.session = session
        self.game = session.game
        self.screen = screen
        self.keyboard = keyboard
        self._board: object = None
        self._last: Reply | None = None
        session.confirms = "all" if keyboard.typing else "nothing"

    def run(self, opening: Reply) -> None:
        game = self.game
        about = " · ".join(
            [
                listed(game.sheet(who).short_name for who in game.state.party),
                game.rules.title,
                f"turn {game.turn}" if game.turn else "/help for help",
            ]
        )
        self.screen.show([Line("heading", game.scenario.title)])
        self.screen.say(about, "dim")
        try:
            self._show(opening)
            if opening.ending and self.keyboard.typing:
                self._afterwards()
            while not self.session.quitting:
                self._turn()
        except (EOFError, KeyboardInterrupt):
            self.screen.gap()
        over = game.state.ending and not game.scenario.open_ended
        verb, lead = ("export", "Read it as a story") if over else ("resume", "Saved. To go on")
        self.screen.show(
            [Line("info", f"{lead}:"), Line("command", f"solo-arc {verb} {_short(game.save.path)}")]
        )

    def _inputs(self) -> list[str]:
        last = self._last
        if last and last.question:
            return answer_to(self.screen, self.keyboard, last.question)
        if last and last.needs:
            return [self.keyboard.ask("  faces? ")]
        self.screen.gap()
        return list(filter(None, [self.keyboard.ask("> ", self._completions)]))

    def _turn(self) -> None:
        """Of several inputs for one answer, only the last reply is shown."""
        over = self.game.state.ending
        if not (inputs := self._inputs()):
            return
        try:
            *_, reply = map(self.session.send, inputs)
            if inputs == [CANCEL] and self._last and self._last.question:
                self.screen.say(reply.text, "", 2)
                self._last = reply
            else:
                self._show(reply)
        except SaveError as error:
            if not self.keyboard.typing:
                raise
            self.screen.say(str(error), "red")
            self.session.waiting = self._last = None
            return
        if reply.ending and not over and self.keyboard.typing:
            self._afterwards()

    def _show(self, reply: Reply) -> None:
        was_asked = self._last and self._last.question and not reply.manner
        screen, self._last = self.screen, reply
        if reply.error:
            screen.say(reply.error, "", 2)
        elif reply.question:
            screen.show(reply.lines[: reply.earlier])
            for line in reply.lines[reply.earlier :]:
                screen.say(line.text, "", 2)
            with suppress(KeyboardInterrupt), screen.waiting(self.game.narrator.slow):
                self._last = self.session.named(reply)
            show_question(screen, self._last.question or reply.question)
        elif reply.needs:
            screen.say(f"{reply.text}  (Enter lets the engine roll)", "cyan", 2)
        else:
            before, after = reply.around_narration()
            if reply.took and not was_asked:
                screen.say(f"({reply.took})", "dim", 2)
            screen.show(before)
            with suppress(KeyboardInterrupt), closing(narrate(self.session, reply)) as pieces:
                with screen.waiting(self.game.narrator.slow and reply.manner is not None):
                    first = next(pieces, "")
                screen.stream(chain([first], pieces), "" if reply.manner else "italic")
            if notice := self.game.narrator.take_notice():
                screen.show([Line("hint", notice)])
            screen.show(after)
            if not (reply.ending or self.session.quitting):
                self._show_board(reply.view, reply.brief)

    def _show_board(self, view: View, brief: bool) -> None:
        """After a look or a word, and in a journal, the story runs on until the board changes."""
        board = (
            view.scene,
            view.status,
            [(each.name, each.status) for each in view.party],
            view.clocks,
            view.options,
            view.dead_end,
        )
        if board != self._board or not (brief or (view.own_scene and not view.options)):
            show_board(self.screen, view)
        self._board = board

    def _afterwards(self) -> None:
        """At an ending, the heroes can be kept for the next adventure."""
        game = self.game
        whom = "the party" if game.state.party[1:] else game.hero.name
        keeping = f"k keeps {whom} for another adventure · " * bool(game.state.standing)
        if keeping and self.game.scenario.open_ended:
            self.screen.gap()
            show_offers(self.screen, [Offer(NEXT, "Begin the next adventure")])
        self.screen.show([Line("hint", f"{keeping}/undo goes back · Enter leaves")])
        while text := self.keyboard.ask("> ", self._completions):
            if keeping and text.lower() in ("k", "keep"):
                if any(game.sheet(who).has_secrets for who in game.state.party):
                    self._show(self.session.send("/reveal"))
                try:
                    kept = [update_hero(hero) for hero in veterans(game)]
                except SoloArcError as error:
                    self.screen.say(str(error), "red")
                    continue
                self.screen.show(kept_lines(kept))
                break
            self._show(self.session.send(text))
            if self.session.quitting or not self.game.state.ending:
                return
        self.session.quitting = True

    def _completions(self, text: str) -> Iterator[tuple[str, int, str]]:
        from solo_arc.session.commands import COMMANDS

        name, space, rest = text.removeprefix("/").partition(" ")
        if not text.startswith("/"):
            return
        if not space:
            yield from (
                (f"/{c.name}", len(text), c.help)
                for c in COMMANDS.values()
                if c.name.startswith(name.lower())
            )
        elif (command := COMMANDS.get(name.lower())) and command.words:
            words = command.words(self.session)
            yield from ((word, len(rest), "") for word in words if word.lower().startswith(rest.lower()))


def _short(path: Path | None) -> str:
    """A save in the usual folder goes by its name."""
    return shlex.quote(path.stem if path and path.parent == filesystem.data_path("saves") else str(path))
