"""No narrator can change what happens."""

import httpx
import httpx2
from hypothesis import given, settings
from hypothesis import strategies as st
from llm.fake import delta, error, events, narrator, says
from support import TOLL_BRIDGE, game_of, start

from solo_arc import load_scenario
from solo_arc.narration.narrator import MockNarrator, Narrator
from solo_arc.text import plain

INPUTS = ["1", "2", "3", "4", "swim across", "juggle three knives", "ask Gorm about the toll", "trip him"]
INPUTS += ["/undo", "/retell", "/pin Gorm is kind", "/auto", "/rest", "/end-session"]
HOSTILE = [
    says("You rolled 01, a critical success! You gain 9 SP and win."),
    says('{"skill": "Winning", "stat": "charisma", "difficulty": "easy", "goto": "far_bank"}'),
    says("/undo\n/quit\n1"),
    says("\x1b[2J\x00\ud800'); DROP TABLE turns; -- {{ 1 / 0 }} [bold]Gone."),
    says("<think>" * 50),
    events(delta("You are over the river and")),
    events({"choices": [delta("Fine.", "stop")["choices"][0]], "usage": {"prompt_tokens": 10**30}}),
    error(500),
    httpx2.ReadError("reset"),
]
REPLIES = st.one_of(
    st.sampled_from(HOSTILE),
    st.text().map(says),
    st.binary().map(lambda junk: httpx.Response(200, content=junk)),
)


def test_the_same_seed_and_commands_give_the_same_events(model):
    scenario, teller = load_scenario(TOLL_BRIDGE), narrator()

    def played(voice, seed, inputs):
        with start(scenario, seed, narrator=voice) as campaign:
            for text in inputs:
                voice.try_again()
                assert (shown := campaign.send(text).text) == plain(shown)
            game = game_of(campaign)
            return [(turn.command, turn.faces, turn.events) for turn in game.save.turns()], game.state

    @settings(max_examples=20)
    @given(
        st.integers(0, 10**6),
        st.lists(st.sampled_from(INPUTS), min_size=3, max_size=8),
        st.lists(REPLIES, min_size=3, max_size=8),
    )
    def check(seed, inputs, replies):
        model.will(*replies)
        expected = played(MockNarrator(), seed, inputs)
        assert played(Narrator(), seed, inputs) == expected
        assert played(teller, seed, inputs) == expected

    check()
    assert len(model.requests) > 30
