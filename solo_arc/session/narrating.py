"""Having the narrator follow a reply with prose, and keeping that prose in the save."""

from collections.abc import Generator
from dataclasses import replace
from functools import cache, partial

from solo_arc.engine.outcomes import item_name
from solo_arc.engine.player_view import view
from solo_arc.engine.step import Position
from solo_arc.narration import phrasebook
from solo_arc.narration.outcome import TurnOutcome, outcome_of, worded
from solo_arc.narration.passage import Passage, SceneText, present, speaker, stage, topics, voice
from solo_arc.output_line import Line
from solo_arc.session.reply import Reply
from solo_arc.session.session_state import SessionState
from solo_arc.text import plain

LONGEST_PROSE = 20_000


def passage_for(session: SessionState, reply: Reply) -> Passage:
    game, save = session.game, session.game.save

    def before() -> SceneText:
        return stage(Position(game.scenario, save.state_after(save.turn_id(max(reply.turn - 1, 0)))))

    @cache
    def outcome() -> TurnOutcome:
        sentence = worded(partial(phrasebook.sentence, literal=True), game.seed + reply.turn)
        return outcome_of(next(save.turns(reply.turn)).events if reply.manner == "" else (), sentence)

    return Passage(
        turn=reply.turn,
        input=reply.said,
        lines=reply.lines[reply.earlier :],
        manner=reply.manner or "",
        view=view(game) if session.gm else reply.view,
        adventure=game.scenario.title,
        hero=game.hero.name,
        hero_blurb=game.hero.blurb,
        scene_text=stage(game).text,
        facts=game.scene.facts,
        topics=topics(game),
        items=tuple(item_name(name, item) for name, item in game.state.carried.items()),
        pins=game.state.pins,
        voice=voice(game, game.narrator.wishes),
        history=game.history,
        people=present(game),
        before=before,
        outcome=outcome,
        stock=reply.stock,
        addressed=speaker(game, reply.addressed),
    )


def narrate(session: SessionState, reply: Reply) -> Generator[str, None, None]:
    """The narrator's words for a reply, as they come. What was given out is stored, even if cut short."""
    if reply.manner is None:
        return
    narrator, save, passage, told = session.game.narrator, session.game.save, passage_for(session, reply), ""
    try:
        for piece in narrator.answer(passage) if reply.manner else narrator.narrate(passage):
            told += (piece := plain(piece)[: LONGEST_PROSE - len(told)])
            yield piece
            if len(told) >= LONGEST_PROSE:
                break
    finally:
        tokens = narrator.take_tokens()
        if reply.manner:
            save.add_prose(
                "talk" if reply.authored else "stock", reply.said, f"{passage.text}\n{told}".strip(), tokens
            )
        elif told.strip() or any(tokens):
            save.add_prose("narration", "", told.strip(), tokens)


def with_narration(session: SessionState, reply: Reply) -> Reply:
    told = "".join(narrate(session, reply)).strip()
    lines = [Line("aside" if reply.manner else "narration", told)] if told else []
    if notice := session.game.narrator.take_notice():
        lines.append(Line("info", notice))
    before, after = reply.around_narration()
    return replace(reply, lines=(*before, *lines, *after))
