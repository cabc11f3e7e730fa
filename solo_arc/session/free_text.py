"""Turning the ranked interpretations of the player's free text into game actions."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from solo_arc.engine.downtime import Rest, at_ease
from solo_arc.engine.options import options
from solo_arc.engine.player_view import odds_text, offer
from solo_arc.engine.reaction_status import people_here
from solo_arc.engine.scene_actions import Choose, Improvised, SideAction, is_bare
from solo_arc.engine.step import Position
from solo_arc.intent.candidates import Candidate, Ranking
from solo_arc.output_line import Line
from solo_arc.session import improvised_rolls
from solo_arc.session.candidate_actions import CandidateActions
from solo_arc.session.input_context import situation
from solo_arc.session.intended_action import Deed, Remark
from solo_arc.session.session_state import SessionState
from solo_arc.session.shortlist import needs_confirming, rivals, shortlist
from solo_arc.session.small_talk import small_talk

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

MOST_READINGS = 3
LONG_SHOT = 0.28
"""An answer with a lower score is wrong three times in four, so its topic is suggested and not given."""
_RESTING = re.compile(
    r"(i |i'll )?((take|have|get) (a|some) (\w+ )?)?(rest|nap|sleep)\b"
    r"(?! (my|the|an?|it)\b(?! (while|bit|moment|little)))",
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


def placed(session: SessionState, text: str) -> "LineInScene":
    """The line parsed, with whoever it is said to."""
    return session.reader.place(text, situation(session.game, session.conversation))


def deed_of(session: SessionState, said: str, ranking: Ranking) -> Deed:
    """The best reading, or the closest few if the player should be asked."""
    from solo_arc.intent.ranking import confidence

    game, phrase, line = session.game, ranking.phrase, placed(session, said)
    candidates = shortlist(game, line, ranking.candidates)
    actions, best = CandidateActions(session, line, ranking), candidates[0]
    if ways := small_talk(actions, candidates):
        return Deed(said, ways, in_doubt=len(ways) > 1, phrase=phrase)
    if best.score < LONG_SHOT and (unanswered := _unanswered(game, candidates)):
        return Deed(said, (actions.stock.to(unanswered),), phrase=phrase)
    if best.kind != "option" and _RESTING.match(said) and at_ease(game):
        return Deed(said, (Rest(),), phrase=phrase)
    if best.kind == "musing" and ranking.mood == "musing" and (weighed := _weighed(session, said)):
        return Deed(said, (weighed,), phrase=phrase)
    session.conversation.about(best.foe, best.thing, best.item, best.topic, best.person)
    ways, otherwise = actions.ways(best)
    if confidence([best, *(others := rivals(candidates))]) == "close":
        near = (actions.ways(each)[0][0] for each in others)
        written = (way for way in near if not isinstance(way, Remark) or way.id)
        if len(firsts := tuple(dict.fromkeys([ways[0], *written]))) > 1:
            return Deed(said, firsts[:MOST_READINGS], in_doubt=True, phrase=phrase)
    doubtful = isinstance(ways[0], Choose) and needs_confirming(game, best)
    return Deed(said, ways, otherwise, in_doubt=doubtful, phrase=phrase)


def own_deed(session: SessionState, said: str) -> Deed | None:
    """The words as rolls alone, for a scene with no author. None if they need no roll."""
    reading = session.reader.read(said, situation(session.game, session.conversation))
    ways = tuple(
        SideAction(*each, per_scene=True)
        for each in improvised_rolls.means_of(session.game, reading.proposals)
    )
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


def _weighed(session: SessionState, said: str) -> Remark | None:
    """ "Could I climb it?" is answered with the option that would, and its odds."""
    if not (match := _SUPPOSING.fullmatch(said)):
        return None
    meant, game = rank(session, f"I {match[1]}").best, session.game
    for number, option in enumerate(options(game), 1):
        if option.id == meant.option or (meant.kind == "goal" and is_bare(option.command)):
            odds = odds_text(offer(game, option.command)) * (meant.kind != "goal")
            text = f'You could: that is option {number}, "{option.text}"{f" ({odds})" * bool(odds)}.'
            return Remark("say", lines=(Line("aside", f"{text} Nothing is decided yet."),))
    return None
