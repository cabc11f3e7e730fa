"""What each candidate for a typed line would do: a command, an author's answer or a stock reply."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.engine.command import Command
from solo_arc.engine.fight_actions import Flee, Surrender
from solo_arc.engine.reaction_status import open_responses
from solo_arc.engine.scene_actions import Choose, Improvised, is_open, is_spent
from solo_arc.engine.sheet_view import carrying_lines
from solo_arc.intent.candidates import Candidate, Ranking
from solo_arc.lexicon.stems import stem
from solo_arc.lexicon.word_groups import like
from solo_arc.narration.passage import scene_lines
from solo_arc.output_line import Line
from solo_arc.session import improvised_rolls
from solo_arc.session.improvised_rolls import Ways
from solo_arc.session.intended_action import Remark
from solo_arc.session.session_state import SessionState
from solo_arc.session.stock_replies import StockReplies
from solo_arc.session.trigger_reactions import respond
from solo_arc.text import name_key

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

_ANY_USE = re.compile(r"use|try|operate|work|activate")


class CandidateActions:
    """For one line."""

    def __init__(self, session: SessionState, line: "LineInScene", ranking: Ranking) -> None:
        self.session = session
        self.game = session.game
        self.line = line
        self.ranking = ranking
        self.offered = open_responses(self.game)
        self.stock = StockReplies(session, ranking.mood, ranking.phrase, line.said.text, ranking.candidates)

    def ways(self, meant: Candidate) -> tuple[Ways, Ways]:
        """The ways to do it, and those for taking it otherwise."""
        game = self.game
        if meant.kind in ("attack", "manoeuvre"):
            return improvised_rolls.in_a_fight(game, meant)
        if meant.kind not in ("goal", "skill") or (meant.kind == "skill" and self._used_with(meant)):
            return (self._one_way(meant),), ()
        means = improvised_rolls.means_of(game, meant.skills)
        tries, sides = (
            improvised_rolls.at_goal(game, means),
            improvised_rolls.on_the_side(game, meant, self.session.reader),
        )
        if tries and (meant.kind == "goal" or not sides) and tries[0] == Improvised(*means[0]):
            return tries, sides
        if meant.gain == "steal" and not any(getattr(way, "prize", "") for way in sides):
            taken = replace(meant, kind="cannot_take", input=f"take:{meant.thing}")
            return (self._one_way(taken),), ()
        return (sides, tries) if sides else ((self._one_way(meant),), ())

    def _used_with(self, meant: Candidate) -> bool:
        return f"use:{meant.thing}:{meant.item}" in self.offered

    def _one_way(self, meant: Candidate) -> Command:
        game = self.game
        if name := next((name for name in self._reactions(meant) if name in self.offered), None):
            way = respond(game, self.offered[name])
            looks = name.startswith("topic:") and self.ranking.reading.manner == "look"
            if looks and isinstance(way, Remark):
                return replace(way, manner="look", label=way.label.replace("Ask about", "Look at", 1))
            return way
        match meant.kind:
            case "option" if meant.option:
                return self._choice(meant.option)
            case "flee":
                return Flee()
            case "surrender":
                return Surrender()
            case "look_around":
                return Remark("look", lines=tuple(scene_lines(game)))
            case "inventory":
                return Remark("look", lines=tuple(carrying_lines(game)))
        skilled = meant.kind in ("goal", "skill") or self._would_roll(meant)
        return self.stock.to(meant, skilled)

    def _would_roll(self, meant: Candidate) -> bool:
        return meant.kind == "everyday" and bool(self.ranking.reading.proposals)

    def _reactions(self, meant: Candidate) -> list[str | None]:
        """The ids of those that would answer it, the most particular first."""
        bare = all(word.text in ("i", "to", "with", "the") for word in self.line.about)
        if meant.kind == "greet" or (meant.kind == "talk" and bare):
            return [f"talk:{meant.person}"]
        if meant.kind in ("use", "everyday", "skill"):
            uses = [f"use:{meant.thing}:{meant.item}", f"show:{meant.person}:{meant.item}"]
            used = not meant.item and meant.kind != "skill" and self._is_its_use(f"use:{meant.thing}")
            return [*uses, f"use:{meant.thing}" if used else None]
        if meant.kind == "look_mention" and not meant.sentence:
            # What is only talked of can be "looked at" through what is said of it.
            asks = (each for each in self.offered.values() if each.verb == "ask")
            free = (each for each in asks if not each.reaction.has_effects)
            return [each.id for each in free if name_key(each.subject) == name_key(meant.words)]
        return [meant.input]

    def _is_its_use(self, name: str) -> bool:
        """To pat the cab's horse is not to take the cab."""
        verb, use = self.line.said.verb, self.offered.get(name)
        if not (use and verb and use.reaction.also):
            return True
        written = {stem(each.split()[0].lower()) for each in use.reaction.also}
        return bool(_ANY_USE.fullmatch(verb.text)) or not written.isdisjoint({verb.stem, *like(verb.stem)})

    def _choice(self, name: str) -> Command:
        choice = self.game.scene.choices[name]
        if is_open(self.game, name, choice):
            return Choose(name)
        why = "You have had your try at that." if is_spent(self.game, name, choice) else choice.locked
        return Remark("do", choice.text, (Line("aside", why), Line("hint", self.stock.suggestion(""))))
