"""Answers to set phrases: thanks and insults, "who are you?" and "where am I?", "listen" and "smell"."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.content.scenario.schema import Choice, SharedChoice
from solo_arc.engine.command import Command
from solo_arc.engine.options import moves, options, unlisted
from solo_arc.engine.reaction_status import name_of, name_of_topic, open_responses, people_here, words_of
from solo_arc.engine.scene_actions import Choose, open_goal
from solo_arc.intent.candidates import Candidate
from solo_arc.output_line import Line
from solo_arc.session.candidate_actions import CandidateActions
from solo_arc.session.hints import hint_lines, unheard
from solo_arc.session.intended_action import Remark
from solo_arc.session.trigger_reactions import asides, respond
from solo_arc.text import capitalised, label_of, listed, mid_sentence
from solo_arc.world.entries import Clue

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene
    from solo_arc.intent.set_phrases import SetPhrase

_TOPICS = {
    "identity": ("himself", "herself", "themselves", "itself", "who are you"),
    "advice": ("advice", "plan", "what to do", "what should i do"),
    "story": ("what happened", "what is going on"),
    "health": ("how are you", "how she is", "how he is"),
    "time": ("the time", "time", "clock"),
    "listen": ("the noise", "the sound", "noise", "sound"),
    "smell": ("the smell", "smell"),
}
"""The names by which an author's own topic answers a set phrase."""
_SENSED = {
    "listen": r"\b(hum(s|ming)?\b|sound|noise|hears?\b|voices?|whist|(r|s)ing(s|ing)|tick(s|ing)|creak|roar"
    r"|hiss|snor|echo|music|drip|rattl|buzz|murmur|clank|loud|silen|quiet|playing|thump|groan|howl|rumbl)",
    "smell": r"\b(smell|scent|stink|stench|reek|odou?r|perfume|fragran|smok(e|ing)|onion|fumes|whiff)",
}
_OF_THE_GAME = ("advice", "story", "place", "exits", "company", "hero", "filler", "save", "take_all")
_SOCIAL = ("thanks", "apology", "sympathy", "affection", "praise", "insult", "threat", "farewell", "gesture")
_DEEDS = ("threat", "affection", "gesture")

_MAY_WIN_SOMEONE_OVER = ("apology", "sympathy", "praise", "insult", "threat", "listen", "smell")
_QUESTIONS = ("identity", "wants", "story", "place", "time", "more", "health", "help", "company", "sympathy")
SURE_OPTION = 0.75
SURE_ANSWER = 0.55
"""The scores at which something that the author wrote is taken, though the line is a set phrase."""
ITS_OWN_WORDS = 0.99
"""The score of an option of which the line is one of the author's wordings."""


def small_talk(actions: CandidateActions, candidates: list[Candidate]) -> tuple[Command, ...]:
    """The answer to a set phrase, after any option that is the same act. Nothing, for any other line."""
    from solo_arc.intent.set_phrases import set_phrase

    game, line, best = actions.game, actions.line, candidates[0]
    if not (phrase := set_phrase(line)):
        return () if best.option else actions.stock.to_the_absent(line)
    if game.state.fight and phrase not in ("advice", "place", "exits", "hero", "filler", "save"):
        return ()
    talk, same_act = _SmallTalk(actions), _same_act(actions, phrase)
    if best.option and phrase in ("threat", "assent", "giving_up"):
        return ()
    if best.option and (best.option == same_act or best.score >= SURE_OPTION):
        if (
            best.option == same_act
            or best.score >= ITS_OWN_WORDS
            or phrase not in (*_OF_THE_GAME, "thanks", "greeting")
        ):
            return ()
    elif best.kind == "goal" and phrase in _MAY_WIN_SOMEONE_OVER and not same_act:
        return ()
    elif best.kind in ("topic", "ask") and phrase in _QUESTIONS:
        # With nobody to answer for themselves, even a doubtful topic is the best that there is.
        sure = best.score >= SURE_ANSWER or not (people_here(game) or phrase in _OF_THE_GAME)
        if sure and (
            (phrase == "sympathy" and line.said.has("about")) or not talk.in_their_own_words(phrase)
        ):
            return ()
    actions.stock.settled = True
    answer = talk.answer(phrase)
    return (*([Choose(same_act)] if same_act else []), answer) if answer else ()


def _same_act(actions: CandidateActions, phrase: "SetPhrase") -> str | None:
    """The choice whose wording is this act, unless that is towards someone else."""
    from solo_arc.intent.referents import name_stems
    from solo_arc.intent.set_phrases import is_worded_as

    game, stage = actions.game, actions.line.stage
    meant = stage.person_in(actions.line.said.sense.words) or next(iter(stage.people), None)
    others = {stem for each in stage.people if each is not meant for stem in name_stems(each.names[0])}
    for move in moves(game):
        choice = game.scene.choices.get(move.id)
        for wording in (choice.text, *choice.also) if choice and ":" not in move.id else ():
            if is_worded_as(phrase, wording) and others.isdisjoint(name_stems(wording)):
                return move.id
    return None


def _is_a_road(choice: Choice) -> bool:
    """A way to another scene that many scenes share is no secret, unless it has stakes."""
    return isinstance(choice, SharedChoice) and bool(choice.then and choice.then.goto and not choice.stakes)


def _someone_shown(line: "LineInScene") -> str | None:
    """Someone who is only in the scene's text, by a name that does something: "Gorm sits"."""
    doers = re.findall(
        r"\b([A-Z][a-z]+) (?:sit|stand|say|look|wait|lean|hold|watche|ask)s\b", line.situation.scene
    )
    return next((name.lower() for name in doers if name.lower() in line.stage.names), None)


class _SmallTalk:
    """For one line. `hearer` has the person whom it is said to, or the topic that stands for one."""

    def __init__(self, actions: CandidateActions) -> None:
        line, self.stock, self.game = actions.line, actions.stock, actions.game
        typed = {word.stem for word in line.said.sense.words}
        named = line.addressee or line.stage.person_in(line.said.sense.words)
        if named and named.kind == "topic" and line.stage.people and not line.addressee:
            named = None
        if named and not actions.session.conversation.focus and named.stems.isdisjoint(typed):
            # With nobody yet spoken of, "him" is the first man of the scene.
            alike = (each for each in line.stage.people if each.pronoun == named.pronoun)
            named = next(alike, named) if line.said.has("him", "his", "her") else named
        anyone = (each for each in (*line.stage.people, *line.stage.referents) if each.animate)
        meant = named or next(anyone, None)
        self.hearer = Candidate(
            "talk",
            person=meant.id if meant and meant.kind == "person" else None,
            topic=(meant.id if meant.kind == "topic" else None) if meant else _someone_shown(line),
        )
        self.addressed = bool(named) or line.said.has("any", "ask")
        self.member = people_here(self.game).get(self.hearer.person or "")

    def answer(self, phrase: "SetPhrase") -> Command | None:
        """None where the line is better read as any other."""
        if written := self.in_their_own_words(phrase) or self._topic(phrase):
            return written
        match phrase:
            case "advice":
                onward = Line("hint", self.stock.suggestion("", onward=True))
                return Remark("ask", lines=(*hint_lines(self.game), onward))
            case "listen" | "smell":
                return self._sensed(phrase)
            case "story" | "place" | "exits" | "company" | "hero":
                return Remark("look", lines=self._bearings(phrase))
            case "assent" | "direction" | "giving_up" | "time" | "filler" | "save" | "take_all":
                return self.stock.worded("say", phrase, Candidate("musing"))
        return self._to_someone(phrase)

    def in_their_own_words(self, phrase: "SetPhrase") -> Remark | None:
        written = dict[str, str](self.member.replies.items()) if self.member else {}
        text = written.get(phrase) or (written.get("other") if phrase in _SOCIAL else None)
        if not text or not (who := self.hearer.person):
            return None
        return Remark("say", self.stock.label(self.hearer), asides(text), "", (who,), who, own_words=True)

    def _topic(self, phrase: "SetPhrase") -> Command | None:
        """Advice is given only by someone who is asked for it. Otherwise the player wants a hint."""
        names = _TOPICS.get(phrase, ()) if phrase != "advice" or self.addressed else ()
        for each in open_responses(self.game).values() if names else ():
            theirs = each.verb == "ask" and each.target == self.hearer.person
            wordings = {name.casefold() for name in (each.subject or each.target, *each.reaction.also)}
            heard = theirs and phrase not in _SENSED
            if (heard or each.verb == "topic") and not wordings.isdisjoint(names):
                return respond(self.game, each)
        return None

    def _to_someone(self, phrase: "SetPhrase") -> Command | None:
        game, hearer, offered = self.game, self.hearer, open_responses(self.game)
        if not self.stock.hearer(hearer):
            return None if phrase in _DEEDS else self.stock.to(hearer)
        if phrase == "more":
            return self._more()
        if phrase == "identity" and hearer.topic:
            if f"topic:{hearer.topic}" not in offered:
                told = (each for each in self.stock.sentences() if hearer.topic in each.lower())
                return Remark("ask", lines=self._pointing(next(told, "")))
            return respond(game, offered[f"topic:{hearer.topic}"])
        if phrase in ("greeting", "wants") and (greeting := offered.get(f"talk:{hearer.person}")):
            return respond(game, greeting)
        if phrase == "identity" and self.member:
            look = offered.get(f"look:{hearer.person}")
            about = words_of(game, look) if look and not look.reaction.has_effects else self.member.blurb
            text = f"This is {mid_sentence(self.member.name)}. {about}".strip()
            return replace(self.stock.worded("ask", "greeting", hearer), stock="", lines=self._pointing(text))
        if phrase in _DEEDS and (not self.stock.phrase or re.search(r"\byou\b", self.stock.said.lower())):
            phrase = "praise"
        return self.stock.worded("do" if phrase in _DEEDS else "say", phrase, hearer)

    def _pointing(self, text: str) -> tuple[Line, ...]:
        return (*asides(text), Line("hint", self.stock.suggestion(self.hearer.person or "")))

    def _more(self) -> Command:
        """They go on to a subject that their last answer brought up, if it teaches nothing unasked."""
        recent = self.stock.conversation.recent.partition("You could ")[0].casefold()
        for each in unheard(self.game):
            if (each.verb, each.target) == ("ask", self.hearer.person) and not each.reaction.has_effects:
                name = name_of_topic(self.game, each).casefold().removeprefix("the ")
                if re.search(rf"\b{re.escape(name)}\b", recent):
                    return respond(self.game, each)
        return self.stock.worded("ask", "more", self.hearer)

    def _sensed(self, sense: str) -> Remark:
        found = [each for each in self.stock.sentences() if re.search(_SENSED[sense], each, re.IGNORECASE)]
        if narrated := [each for each in found if not re.search('["“”]', each)]:
            return Remark(
                "look", lines=asides(" ".join([f"You {sense}.".replace("smell", "sniff"), *narrated[:2]]))
            )
        return self.stock.worded("look", sense, Candidate("musing"))

    def _bearings(self, phrase: str) -> tuple[Line, ...]:
        game, goal = self.game, open_goal(self.game)
        names = [name_of(game, who) for who in people_here(game)]
        company = f"Here with you: {listed(names)}." if names else ""
        match phrase:
            case "hero":
                told = f"You are {mid_sentence(game.hero.name)}. {capitalised(game.hero.blurb)}".strip(" .")
                return Line("aside", f"{told}."), Line(
                    "hint", "/sheet has your skills, and /inventory your things."
                )
            case "exits":
                rows = tuple((f"{n}.", each.text) for n, each in enumerate(options(game), 1))
                rows += tuple(
                    ("•", each.text) for each in unlisted(game) if _is_a_road(game.scene.choices[each.id])
                )
                return (Line("table", "The ways on from here", rows=rows),)
            case "company":
                return self._pointing(company or " ".join(self.stock.sentences()[:3]))
            case "place":
                title = (game.scene.title or label_of(game.state.scene)).rstrip(".")
                return asides(" ".join([f"{title}.", *self.stock.sentences()[:2], company]).strip())
        aim = f"Just now you need to {goal.goal}." if goal and not game.state.fight else ""
        story = game.scenario.file.blurb or " ".join(self.stock.sentences()[:2])
        clues = (Line("clue", clue.name) for clue in list(game.world.all(Clue))[-2:])
        return (*asides(f"{story} {aim}".strip()), *clues, Line("hint", self.stock.suggestion("")))
