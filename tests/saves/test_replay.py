"""Whatever is played, under any rules, the reloaded game is the live one."""

import tempfile
from functools import cache
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from support import TOLL_BRIDGE, game_of, process

from solo_arc import Campaign, load_scenario
from solo_arc.content.scenario.loading import bundled_scenarios
from solo_arc.saves.verify import verify

loaded = cache(load_scenario)
WORDS = ["I climb up", "sneak past them", "I trip him", "hurl a stone at her", "look around", "who are you?"]
WORDS += ["I whittle a flute", "dodge!", "I run away", "1 +1", "[/red] \x1b[2J 🎲", "improvise", ""]
COMMANDS = ["/end-session", "/rest", "/train Dodge", "/auto", "/note hm", "/pin a fact", "/sheet", "/odds"]


class Playing(RuleBasedStateMachine):
    """`states` is what undo and redo should give, by turn."""

    @initialize(name=st.sampled_from([*bundled_scenarios(), TOLL_BRIDGE]), seed=st.integers(0, 10**6))
    def begin(self, name, seed):
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "game.arc"
        self.campaign = Campaign.start(loaded(name), seed=seed, save=self.path)
        self.states = [game_of(self.campaign).state]

    def send(self, text):
        turn = game_of(self.campaign).turn
        reply = self.campaign.send(text)
        assert reply.turn == turn or (reply.turn == turn + 1 and not reply.error)
        if reply.turn > turn:
            self.states[reply.turn :] = [game_of(self.campaign).state]

    @rule(picks=st.lists(st.integers(0, 11), min_size=1, max_size=6))
    def choose(self, picks):
        for pick in picks:
            self.send(str(pick % max(1, len(self.campaign.reply.options)) + 1))

    @rule(text=st.sampled_from(WORDS) | st.sampled_from(COMMANDS))
    def type_in(self, text):
        self.send(text)

    @rule(text=st.sampled_from(["/undo", "/redo"]))
    def travel(self, text):
        wanted = game_of(self.campaign).turn + (1 if text == "/redo" else -1)
        reply = self.campaign.send(text)
        assert (reply.turn == wanted) == (0 <= wanted < len(self.states))

    @rule()
    def quit_and_resume(self):
        view = self.campaign.reply.view
        self.campaign.close()
        self.campaign = Campaign.resume(self.path)
        assert self.campaign.reply.view == view

    @invariant()
    def the_save_holds_the_live_game(self):
        game = game_of(self.campaign)
        assert game.save.state_after(game.save.turn_id(game.turn)) == game.state == self.states[game.turn]

    def teardown(self):
        if hasattr(self, "campaign"):
            self.campaign.close()
            assert verify(self.path).turns == self.campaign.reply.turn
            self.folder.cleanup()


TestPlaying = Playing.TestCase
TestPlaying.settings = settings(max_examples=30, stateful_step_count=25)


def test_the_same_seed_and_inputs_give_the_same_game_in_any_process(monkeypatch):
    inputs = "\n".join([*WORDS, *"121312111121111211"])
    games = set()
    for hashing in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        games.add(process("play", "the-long-thursday", "--seed", 9, "--json", stdin=inputs).out)
    assert len(games) == 1
