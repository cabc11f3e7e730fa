"""Turning the ranked interpretations of the player's free text into game actions."""

import re
from dataclasses import replace

from solo_arc.engine.command import Command
from solo_arc.engine.downtime import Rest, at_ease
from solo_arc.engine.fights import Flee, Surrender
from solo_arc.engine.options import options
from solo_arc.engine.player_view import odds_text, offer
from solo_arc.engine.reaction_status import open_responses, people_here
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction, is_open, is_spent
from solo_arc.engine.sheet_view import inventory_lines
from solo_arc.engine.step import Position
from solo_arc.intent.candidates import Candidate, Ranking
from solo_arc.narration.passage import scene_lines
from solo_arc.output_line import Line
from solo_arc.session import improvised_rolls
from solo_arc.session.hints import hint_lines
from solo_arc.session.improvised_rolls import Ways
from solo_arc.session.input_context import situation
from solo_arc.session.intended_action import Deed, Remark
from solo_arc.session.session_state import SessionState
from solo_arc.session.stock_replies import StockReplies
from solo_arc.session.trigger_reactions import respond
from solo_arc.text import name_key

MOST_READINGS = 3
WORTH_OFFERING = 0.12
"""The share of the best reading's score that another needs, to be offered beside it."""
LONG_SHOT = 0.28
"""An answer with a lower score is wrong three times in four, so its topic is suggested and not given."""
_RESTING = re.compile(
    r"(i |i'll )?((take|have|get) (a|some) (\w+ )?)?(rest|nap|sleep)\b(?! (my|the|an?|it)\b)", re.IGNORECASE
)
_AT_A_LOSS = re.compile(
    r"^\W*(what (should|shall|do|can) (i|we) do( \w+)?|(now what|what now|what next)|i('m| am) stuck)\W*$",
    re.IGNORECASE,
)
_SUPPOSING = re.compile(
    r"\W*(?:\w+\W+){0,2}?(?:(?:could|can|should|shall|might|may) (?:i|we)|(?:if|maybe|perhaps) (?:i|we)"
    r"(?: could| should| can)?) (.+?)\W*",
    re.IGNORECASE,
)


def rank(session: SessionState, text: str) -> Ranking:
    """Names in its phrase have the capitals that the scene gives them."""
    now = situation(session.game, session.conversation)
    ranking = session.reader.rank(text, now)
    shown = " ".join(
        [
            now.scene,
            *(f"- {each.name}" for each in session.game.scenario.file.cast.values()),
            *now.foes.values(),
        ]
    )
    names = {name.lower(): name for name in re.findall(r"(?<=[\w,-] )[A-Z][a-z]+", shown)}
    names = {low: name for low, name in names.items() if low not in ("the", "an") and f" {low}" not in shown}
    return replace(ranking, phrase=re.sub(r"\w+", lambda word: names.get(word[0], word[0]), ranking.phrase))


def deed_of(session: SessionState, said: str, ranking: Ranking) -> Deed:
    """The best reading, or the closest few if the player should be asked."""
    from solo_arc.intent.ranking import RIVAL, confidence

    game, phrase = session.game, ranking.phrase
    candidates = _merged(game, ranking.candidates)
    readings = _Readings(session, said, ranking)
    if _AT_A_LOSS.search(said) and (not candidates[0].input or candidates[0].score < 2 * LONG_SHOT):
        return Deed(said, (Remark("ask", lines=tuple(hint_lines(game))),), phrase=phrase)
    if candidates[0].score < LONG_SHOT and (unanswered := _unanswered(game, candidates)):
        return Deed(said, (readings.stock.to(unanswered, near=candidates),), phrase=phrase)
    best = candidates[0]
    if best.kind != "option" and _RESTING.match(said) and at_ease(game):
        return Deed(said, (Rest(),), phrase=phrase)
    session.conversation.about(best.foe, best.thing, best.item, best.topic, best.person)
    ways, otherwise = readings.ways(best)
    # The same act at the goal and on the side is one reading, with its `otherwise`.
    rivals = [each for each in candidates[1:] if each.input or best.input]
    # A fight is not put beside another reading on a faint likeness.
    fights = {name for name, choice in game.scene.choices.items() if choice.fight}
    rivals = [each for each in rivals if each.option not in fights or each.score >= RIVAL * best.score]
    if confidence([best, *rivals]) == "close":
        near = (readings.ways(each)[0][0] for each in rivals if each.score >= WORTH_OFFERING * best.score)
        written = (way for way in near if not isinstance(way, Remark) or way.id)
        if len(firsts := tuple(dict.fromkeys([ways[0], *written]))) > 1:
            return Deed(said, firsts[:MOST_READINGS], in_doubt=True, phrase=phrase)
    return Deed(said, ways, otherwise, phrase=phrase)


def own_deed(session: SessionState, said: str) -> Deed | None:
    """The words as rolls alone, for a scene with no author. None if they need no roll."""
    reading = session.reader.read(said, situation(session.game, session.conversation))
    ways = tuple(SideAction(*each) for each in improvised_rolls.means_of(session.game, reading.proposals))
    if _RESTING.match(said) and at_ease(session.game):
        return Deed(said, (Rest(),))
    return Deed(said, ways) if ways else None


def way_to_goal(session: SessionState, said: str) -> Deed:
    """The words of a player who has already chosen to go at the scene's goal."""
    game = session.game
    ranking = session.reader.rank(said, replace(situation(game, session.conversation), options=()))
    means = improvised_rolls.means_of(game, ranking.reading.proposals or ranking.reading.otherwise)
    return Deed(
        said, improvised_rolls.at_goal(game, means) or (Improvised(*means[0]),), phrase=ranking.phrase
    )


def _unanswered(at: Position, candidates: list[Candidate]) -> Candidate | None:
    """Where the line is only talk, the same talk with no answer."""
    people = people_here(at)
    if (
        not people
        or candidates[0].kind not in ("ask", "topic", "talk")
        or any(c.option for c in candidates[:2])
    ):
        return None
    hearers = (each.person for each in sorted(candidates, key=lambda each: each.kind != "talk"))
    return Candidate("talk", person=next(filter(None, hearers), next(iter(people))))


def _merged(at: Position, candidates: tuple[Candidate, ...]) -> list[Candidate]:
    """Readings that come to the same reaction, or to the same subject in the same words, are one."""
    found: dict[object, Candidate] = {}
    for each in candidates:
        subject = each.topic or each.thing or each.person if each.kind in ("topic", "ask", "look") else None
        keys = [each.input or each, *([name_key(subject)] if subject else [])]
        first = next((found[key] for key in keys if key in found), None)
        merged = replace(first, score=first.score + each.score) if first else each
        found = {key: merged if value is first else value for key, value in found.items()}
        found |= dict.fromkeys(keys, merged)
    return sorted(dict.fromkeys(found.values()), key=lambda each: -each.score)


class _Readings:
    """What each candidate for one line would do."""

    def __init__(self, session: SessionState, said: str, ranking: Ranking) -> None:
        self.session = session
        self.game = session.game
        self.said = said
        self.ranking = ranking
        self.offered = open_responses(self.game)
        self.stock = StockReplies(session, ranking.mood, ranking.phrase)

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
            looks = meant.kind == "topic" and self.ranking.reading.manner == "look"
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
                return Remark("look", lines=tuple(inventory_lines(game.hero, game.rules)))
            case "musing" if weighed := self._weighed():
                return weighed
        skilled = meant.kind in ("goal", "skill") or self._would_roll(meant)
        return self.stock.to(meant, skilled, self.ranking.candidates)

    def _would_roll(self, meant: Candidate) -> bool:
        return meant.kind == "everyday" and bool(self.ranking.reading.proposals)

    def _reactions(self, meant: Candidate) -> list[str | None]:
        """The ids of those that would answer it, the most particular first."""
        if meant.kind == "greet" or (meant.kind == "talk" and not (meant.words or meant.clue or meant.item)):
            return [f"talk:{meant.person}"]
        if meant.kind in ("use", "everyday", "skill"):
            uses = [f"use:{meant.thing}:{meant.item}", f"show:{meant.person}:{meant.item}"]
            return [*uses, None if meant.item or meant.kind == "skill" else f"use:{meant.thing}"]
        return [meant.input]

    def _choice(self, name: str) -> Command:
        choice = self.game.scene.choices[name]
        if is_open(self.game, name, choice):
            return Choose(name)
        why = "You have had your try at that." if is_spent(self.game, name, choice) else choice.locked
        return Remark("do", choice.text, (Line("aside", why),))

    def _weighed(self) -> Remark | None:
        """ "Could I climb it?" is answered with the option that would, and its odds."""
        match = _SUPPOSING.fullmatch(self.said) if self.ranking.mood == "musing" else None
        if not match:
            return None
        meant, game = rank(self.session, f"I {match[1]}").best, self.game
        for number, option in enumerate(options(game), 1):
            if option.id == meant.option or (meant.kind == "goal" and option.command == Improvised()):
                odds = odds_text(offer(game, option.command)) * (meant.kind != "goal")
                text = f'You could: that is option {number}, "{option.text}"{f" ({odds})" * bool(odds)}.'
                return Remark("say", lines=(Line("aside", f"{text} Nothing is decided yet."),))
        return None
