"""Turning one player input into one reply, and tracking any question that awaits an answer."""

import re
from dataclasses import replace
from typing import Literal

from solo_arc.dice.roller import Faces, NoSuchFace, RollNeeded
from solo_arc.engine.answering import GiveWord
from solo_arc.engine.command import SECRET, Command
from solo_arc.engine.downtime import Note
from solo_arc.engine.options import options
from solo_arc.engine.reaction_status import responses
from solo_arc.engine.scene_actions import Choose, Improvised, is_bare
from solo_arc.engine.solo.own_scenes import in_own_scene
from solo_arc.engine.step import Position
from solo_arc.engine.who_acts import given_out
from solo_arc.errors import Refused
from solo_arc.generation.campaign_commands import NEXT
from solo_arc.intent.candidates import Candidate, Mood
from solo_arc.output_line import Line
from solo_arc.records import record
from solo_arc.resolve_turn import story_over
from solo_arc.rules.attempts import Spend
from solo_arc.session import asked_words, free_text, journal_text, party_lines, proposals
from solo_arc.session.asked_words import AwaitingWord
from solo_arc.session.compound_lines import Acts, two_acts, without_pleasantry
from solo_arc.session.exact_input import amended, listed_option, spend_text, split_spend
from solo_arc.session.grave_choices import is_grave
from solo_arc.session.hints import exact_wordings
from solo_arc.session.improvised_rolls import missing_skill, with_stand_in
from solo_arc.session.intended_action import Deed, Remark
from solo_arc.session.narrating import with_narration
from solo_arc.session.real_dice import AwaitingFaces, handful
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.session.stock_replies import StockReplies
from solo_arc.session.table_input import table_move, where_it_went
from solo_arc.session.trigger_reactions import by_id
from solo_arc.text import counted, find_name, normalised, one_line, plain

LONGEST_INPUT = 2000
LONGEST_KEPT = 50_000
LONGEST_DEED = 14
CANCEL = "cancel"
_YES = re.compile(r"(y|yes|yeah|yep|ok|okay|sure|do it|do that)(,? (please|i do|that))?[.!]*", re.IGNORECASE)


@record()
class AwaitingWay:
    """The scene's goal was picked from the list, and the player has yet to say how."""

    option: str
    spend: Spend
    named: str | None


class Session(SessionState):
    """`confirms` says what is put to the player first: nothing, free text, or listed options as well.

    What is not put to them takes its first offline proposal.
    """

    confirms: Literal["nothing", "text", "all"] = "nothing"
    waiting: Deed | AwaitingWay | AwaitingWord | AwaitingFaces | None = None
    _may_be_named = False

    def send(self, text: str) -> Reply:
        """A refused input sets the reply's `error`. A save that cannot be written raises SaveError."""
        self.game.catch_up()
        self._name(self.standing_in, now=False)
        try:
            return self._sent(text)
        finally:
            self._name(None, now=False)

    def _name(self, who: str | None, now: bool = True) -> None:
        self.game.named, self.game.named_now = who, now

    def _sent(self, text: str) -> Reply:
        self._may_be_named = False
        try:
            if len(text) > (LONGEST_KEPT if text.startswith("/keep ") else LONGEST_INPUT):
                raise Refused(f"That is too long: type at most {LONGEST_INPUT:,} characters.")
            text = normalised(one_line(text), "NFC")
            if isinstance(self.waiting, AwaitingFaces):
                reply = self._faces_given(self.waiting, text)
            elif isinstance(self.waiting, AwaitingWord):
                reply = self._word_given(self.waiting, text)
            else:
                reply = self._decided(self.waiting, text) if self.waiting else self._answer(text)
        except Refused as refusal:
            return self._asking(self.reply(error=plain(str(refusal))))
        self.conversation.follow(reply.scene, "" if reply.manner is None else reply.text)
        return self._asking(reply)

    def named(self, reply: Reply) -> Reply:
        """The reply, with a model's advice on what it has just proposed: a skill's name, or which reading."""
        if self._may_be_named and isinstance(self.waiting, Deed):
            self.waiting, self._may_be_named = proposals.with_narrators_advice(self, self.waiting), False
        return self._asking(reply)

    def narrated(self, reply: Reply) -> Reply:
        """The reply with all of the narrator's words in it, for those who do not stream."""
        return with_narration(self, self.named(reply))

    def _asking(self, reply: Reply) -> Reply:
        """The reply, with whatever now waits for the player."""
        match self.waiting:
            case AwaitingFaces():
                return replace(reply, needs=self.waiting.dice)
            case AwaitingWay():
                return replace(reply, question=proposals.how_question(self.game))
            case AwaitingWord():
                return replace(reply, question=asked_words.question(self.game, self.waiting))
            case Deed():
                return replace(reply, question=proposals.question_for(self.game, self.waiting))
        return reply

    def _answer(self, text: str) -> Reply:
        from solo_arc.session import commands

        game = self.game
        if not text:
            raise Refused("Type an option's number, or what you do. /help lists the commands.")
        if not commands.bare(text) and (move := table_move(game, text)):
            return self._play(*move)
        while line := party_lines.addressed(self, text):
            self._name(line.who)
            text = line.text
        if inputs := party_lines.teamwork(game, text):
            return self._in_turn(Acts(*inputs)) if inputs[1:] else self._answer(inputs[0])
        offered, self.conversation.offered = self.conversation.offered, ""
        if text.startswith("/"):
            return self._slash(text)
        if offered and _YES.fullmatch(text):
            if self.conversation.as_a_way:
                return self._begin(free_text.way_to_goal(self, offered), self.confirms != "nothing")
            return self._answer(offered)
        bare_word = commands.bare(text)
        if game.state.ending:
            if bare_word:
                return self._slash(bare_word)
            if game.scenario.open_ended and text.lower() in ("1", "n", "next"):
                return self._slash(NEXT)
            raise story_over(game)
        if ":" in text and (
            answer := asked_words.answered_at_once(game, text, [o.id for o in options(game)])
        ):
            return self._play(given_out(game, answer), text)
        words, spend = split_spend(game, text)
        if bare_word and text not in game.scene.choices:
            return self._slash(bare_word)
        if option := listed_option(game, words):
            self.conversation.last = option.id
            if self.confirms == "all" and is_bare(option.command):
                self.waiting = AwaitingWay(option.text, spend, game.named)
                return self.reply()
            return self._begin(_spending(Deed(option.text, (option.command,)), spend), self.confirms == "all")
        if deed := self._exact(words):
            self.conversation.last = words
            return self._begin(_spending(deed, spend), False)
        if in_own_scene(game) and not game.state.fight:
            deed = journal_text.put_to_a_companion(game, words)
            deed = deed or journal_text.entry(words, free_text.own_deed(self, words))
            if spend and isinstance(deed.ways[0], journal_text.WRITTEN):
                return self._begin(Deed(text, (Note(text),)), False)
        elif (ranking := free_text.rank(self, asked := without_pleasantry(words))).best.kind == "again":
            if not self.conversation.last:
                raise Refused("You have done nothing here yet to do again.")
            return self._answer(self.conversation.last + spend_text(spend))
        elif acts := two_acts(self, words, ranking.best):
            return self._in_turn(acts._replace(then=acts.then + spend_text(spend)))
        else:
            self.conversation.last = words
            deed = replace(free_text.deed_of(self, asked, ranking), said=words)
        return self._begin(_spending(deed, spend), self.confirms != "nothing")

    def _in_turn(self, acts: Acts) -> Reply:
        """The second act waits on nothing: it is dropped if the first leads to a question or a fight."""
        first = self._answer(acts.first)
        if self.waiting or first.ending or self.game.state.fight:
            return first
        first = with_narration(self, first)
        self.conversation.follow(first.scene, first.text)
        try:
            then = self._answer(acts.then)
        except Refused as refusal:
            then = replace(self.reply(Line("info", plain(str(refusal)))), brief=True)
        return replace(
            then,
            lines=(*first.lines, *then.lines),
            earlier=len(first.lines) + then.earlier,
            took="; then ".join(filter(None, (first.took, then.took))) or None,
            brief=first.brief and then.brief,
        )

    def _exact(self, text: str) -> Deed | None:
        """A reaction, by its id or in the very words that a hint gives."""
        game, asks = self.game, text.lower().startswith(("ask", "topic"))
        worded = {key.rstrip(".!?"): name for key, name in exact_wordings(game, asks).items()}
        hinted = find_name(text.rstrip(".!?"), worded)
        if not (way := by_id(game, worded[hinted] if hinted else text)):
            return None
        if isinstance(way, Candidate):
            mood: Mood = "question" if asks else "act"
            way = StockReplies(self, mood).to(way)
        return Deed(text if hinted else proposals.reading_of(game, way) if _is_named(way) else text, (way,))

    def _slash(self, text: str) -> Reply:
        from solo_arc.session import commands

        result = commands.run(self, text)
        if isinstance(result, Deed):
            return self._begin(result, self.confirms != "nothing")
        if isinstance(result, Command):
            return self._play(given_out(self.game, result), text)
        return result if isinstance(result, Reply) else self.reply(*result)

    def _begin(self, deed: Deed, asks: bool) -> Reply:
        """A roll that no author wrote, a doubtful reading and a grave guess are put to the player first."""
        deed = _given_out(self.game, deed)
        first = deed.ways[0]
        if asks and deed.phrase is not None and not deed.in_doubt and is_grave(self.game, first):
            deed = replace(deed, in_doubt=True)
        if asks and any(isinstance(way, Choose) and missing_skill(self.game, way) for way in deed.ways):
            deed = with_stand_in(self.game, deed, self.reader)
        unwritten = deed.ways[1:] or deed.otherwise or getattr(first, "stat", None)
        if not (asks and (unwritten or deed.in_doubt)):
            return self._do(first, deed)
        self.waiting, why = proposals.narrowed(self.game, deed)
        self._may_be_named = True
        return self.reply(Line("info", why)) if why else self.reply()

    def _decided(self, waiting: Deed | AwaitingWay, text: str) -> Reply:
        """A proposal's number, a change to it, "cancel", or else a new input in its place."""
        usual = self.game.named
        self.game.named = waiting.ways[0].actor if isinstance(waiting, Deed) else waiting.named
        answer, spend = split_spend(self.game, text)
        if text.lower().lstrip("/") == CANCEL:
            self.waiting = None
            return self.reply(Line("info", "Cancelled. Nothing was rolled."))
        deed = waiting if isinstance(waiting, Deed) else self._own_way(waiting, "")
        if re.fullmatch(r"[0-9]{1,9}", answer):
            if not 1 <= int(answer) <= len(deed.ways):
                raise Refused(
                    f"There is no proposal {answer}: you have {counted(len(deed.ways), 'proposal')}."
                )
            way = _spending(deed, spend).ways[int(answer) - 1]
            proposals.remember(self, deed.said, way)
            self.waiting = None
            return self._do(way, deed)
        verb, _, words = text.partition(" ")
        if changed := proposals.changed(self, deed, verb.lower(), words):
            self.waiting = changed
            return self.reply()
        self.waiting = None
        if isinstance(waiting, AwaitingWay) and not text.startswith("/"):
            if line := party_lines.addressed(self, text):
                self._name(line.who)
            return self._begin(self._own_way(waiting, line.text if line else text), True)
        self.game.named = usual
        return self._answer(text)

    def _own_way(self, waiting: AwaitingWay, said: str) -> Deed:
        """The player's words as an attempt on the goal. With none, it is the bare roll."""
        if not said:
            return _spending(Deed(waiting.option, (given_out(self.game, Improvised()),)), waiting.spend)
        return _spending(free_text.way_to_goal(self, said), waiting.spend)

    def _do(self, way: Command, deed: Deed) -> Reply:
        if self.confirms != "nothing" and (waiting := asked_words.awaited(self.game, way)):
            self.waiting = waiting
            return self.reply()
        guessed = deed.phrase is not None and _is_named(way)
        if not isinstance(way, Remark):
            way.attempt(self.game)
        took = proposals.reading_of(self.game, way) if guessed else None
        if isinstance(way, Remark):
            return replace(self.answered(way, deed.said), took=took)
        if isinstance(way, Choose) and (response := responses(self.game).get(way.option)):
            self.conversation.about(response.subject, response.target)
        said = way.typed() if isinstance(way, journal_text.WRITTEN) else deed.said
        # Of a long telling, the first verb is seldom the one that is rolled.
        phrase = deed.phrase if len(deed.said.split()) <= LONGEST_DEED else ""
        reply = self._play(way, said, phrase=phrase or "")
        return replace(reply, took=took, brief=isinstance(way, Choose) and ":" in way.option)

    def _play(self, command: Command, said: str, faces: Faces = (), phrase: str = "") -> Reply:
        said = SECRET if command.is_secret else party_lines.with_actor(self.game, command, said)
        phrase = party_lines.in_their_words(self.game, command, phrase)
        try:
            turn = self.game.play(command, said, (*self.faces, *faces), self.real_dice, phrase)
        except RollNeeded as needed:
            self.waiting = AwaitingFaces(command, said, faces, needed.sides)
            return self.reply(Line("info", f"Roll {handful(self.waiting.dice)}: {needed.label}"))
        except NoSuchFace:
            # A face given in advance that fits no die would otherwise stop every roll from now on.
            self.faces = ()
            raise
        self.faces, self.waiting = self.faces[len(turn.faces) :], None
        reply = replace(self.reply(*turn.lines), said=said, manner="")
        return where_it_went(command, reply) if command.is_secret else reply

    def _word_given(self, waiting: AwaitingWord, text: str) -> Reply:
        """A /command drops the question."""
        if text.lower().lstrip("/") == CANCEL:
            self.waiting = None
            return self.reply(Line("info", "Cancelled. Nothing has changed."))
        if text.startswith("/"):
            self.waiting = None
            return self._slash(text)
        said = f"{self.game.scene.choices[waiting.option].text.rstrip('.:')}: {text}".removesuffix(": ")
        return self._play(GiveWord(waiting.option, word=text, actor=waiting.actor), said)

    def _faces_given(self, waiting: AwaitingFaces, text: str) -> Reply:
        """With no text, the engine rolls them."""
        if text.lower().lstrip("/") in (CANCEL, "c", "undo", "quit", "q"):
            self.waiting, self.quitting = None, "q" in text.lower()
            return self.reply(Line("info", "Cancelled. Nothing has changed."))
        dice = self.game.dice(waiting.command)
        dice.faces += (*self.faces, *waiting.faces)
        faces = waiting.read(text) if text else dice.throw(waiting.sides)
        return self._play(waiting.command, waiting.said, (*waiting.faces, *faces))


def _is_named(way: Command) -> bool:
    """A stock reply names the act itself, and is not labelled as well."""
    return bool(way.label and way.lines and not way.own_words) if isinstance(way, Remark) else True


def _given_out(at: Position, deed: Deed) -> Deed:
    ways, otherwise = (tuple(given_out(at, way) for way in each) for each in (deed.ways, deed.otherwise))
    return replace(deed, ways=ways, otherwise=otherwise)


def _spending(deed: Deed, spend: Spend) -> Deed:
    """The deed with these reserve dice added to each of its rolls."""
    if not spend:
        return deed
    if not hasattr(deed.ways[0], "spend"):
        raise Refused("That has no roll to add dice to.")
    ways, otherwise = (
        tuple(amended(way, spend=spend) if hasattr(way, "spend") else way for way in each)
        for each in (deed.ways, deed.otherwise)
    )
    return replace(deed, ways=ways, otherwise=otherwise)
