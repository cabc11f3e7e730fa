import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import yaml
from support import cli, game_of, scenario, send, start

from solo_arc.content.settings.loading import bundled_settings
from solo_arc.dice.roller import SeededDice
from solo_arc.gm import idea_cards
from solo_arc.gm.context import context_of

KINDS = ("npc", "place", "scene", "hook", "twist", "loot", "names")
MAKERS = (
    idea_cards.npc,
    idea_cards.place,
    idea_cards.scene,
    idea_cards.hook,
    idea_cards.twist,
    idea_cards.loot,
    idea_cards.name,
)


def gm(*arguments):
    ran = cli("gm", *arguments, "--json")
    assert ran.status == 0, ran.err
    return ran.json


@pytest.mark.parametrize("setting", bundled_settings())
def test_fifty_ideas_differ_and_are_whole(setting):
    world = context_of(setting)
    for make in MAKERS:
        texts = [idea.text for idea in idea_cards.several(make, world, SeededDice(1), 50)]
        assert len(set(texts)) >= 45, make
        assert not [
            text for text in texts if "{" in text or "  " in text or ".." in text or text[0].islower()
        ]


@pytest.mark.parametrize("kind", [*KINDS, "ask"])
def test_an_idea_repeats_from_its_seed_in_every_form(kind):
    arguments = (kind, "--count", 3, "--seed", 4, "--setting", "pulp")
    found = gm(*arguments)
    assert len(found) == 3 and all(idea["text"] for idea in found)
    for form in ((), ("--markdown",)):
        assert found[0]["text"].split()[0].strip(".,") in cli("gm", *arguments, *form).out


@pytest.mark.parametrize("rules", ["arc", "kup", "nd6"])
@pytest.mark.parametrize("tier", ["minion", "supporting", "villain"])
def test_an_npc_can_be_pasted_into_a_cast(rules, tier):
    printed = cli("gm", "npc", "--tier", tier, "--rules", rules, "--count", 4, "--seed", 2, "--cast").out
    loaded = scenario(f"{printed}rules: {rules}\nscenes: {{a: {{ending: win}}}}")
    assert len(loaded.file.cast) == 4
    for who, written in yaml.safe_load(printed)["cast"].items():
        sheet = loaded.cast(who)
        assert loaded.rules.sheet_rules.cast_warning(sheet) is None
        assert sheet.yields_at == written.get("yields_at", 0)
        assert bool(sheet.unknown) == (rules == "kup")


def test_an_npcs_secret_stands_apart():
    [npc] = gm("npc", "--tier", "MAJOR", "--seed", 1)
    assert npc["motive"] in npc["text"] and npc["secret"] not in npc["text"]
    assert 7 <= npc["sheet"]["sp"] <= 10


def test_the_oracle_reads_given_dice():
    [answer] = gm("ask", "likely", "Is", "it", "locked?", "--dice", "4,9")
    assert (answer["yes"], answer["shade"], answer["chance"], answer["twist"]) == (True, "and", 0.7, None)
    [answer] = gm("ask", "Is it locked?", "--likelihood", "remote", "--dice", "5,5")
    assert not answer["yes"] and answer["twist"] in answer["text"]


def test_ideas_draw_on_a_campaign(tmp_path):
    campaign = start(save=tmp_path / "game.save")
    send(campaign, "/npc Zebedee Quill")
    send(campaign, "/thread Who cut the ferry loose?")
    turn = game_of(campaign).turn
    texts = " ".join(
        idea["text"] for idea in gm("twist", "--save", tmp_path / "game.save", "-n", 30, "--seed", 1)
    )
    assert "Zebedee Quill" in texts and "Who cut the ferry loose?" in texts
    assert game_of(campaign).turn == turn


def test_a_settings_words_stay_text_in_markdown(tmp_path):
    (tmp_path / "odd.yaml").write_text('tables: {names: ["<b>[x](y) *z*"]}')
    printed = cli("gm", "names", "-n", 1, "--setting", tmp_path / "odd.yaml", "--markdown").out
    assert printed.startswith("\\<b\\>\\[x\\](y) \\*z\\*\n")


@pytest.mark.parametrize(
    "arguments, said",
    [
        (("npc", "--tier", "mayor"), 'Did you mean "major"'),
        (("hook", "--setting", "plup"), 'Did you mean "pulp"'),
        (("loot", "--rules", "d20"), "Unknown ruleset"),
        (("ask", "--likelihood", "perhaps"), "Unknown likelihood"),
        (("place", "--save", "nowhere"), "Unknown save"),
        (("place", "--count", 0), "--count"),
    ],
)
def test_bad_input_is_named(arguments, said):
    ran = cli("gm", *arguments)
    assert ran.status == 2 and said in ran.err


@pytest.fixture
def model():
    """A model on loopback, which gives its `replies` in turn and then refuses."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.asked.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            if not server.replies:
                return self.send_error(404)
            chunk = {
                "choices": [
                    {"index": 0, "delta": {"content": server.replies.pop(0)}, "finish_reason": "stop"}
                ]
            }
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            return self.wfile.write(f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.replies = [], []
        server.flags = ("--base-url", f"http://127.0.0.1:{server.server_port}/v1", "--model", "mock")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_a_model_changes_the_words_and_never_the_numbers(model):
    offline = gm("npc", "--seed", 1, "--count", 3)
    model.replies.append("A smuggler who rows by night.")
    ran = cli("gm", "npc", "--seed", 1, "--count", 3, "--about", "a drowned city", "--json", *model.flags)
    assert ran.json[0] == offline[0] | {
        "text": "A smuggler who rows by night.",
        "offline": offline[0]["text"],
    }
    assert ran.json[1:] == offline[1:]
    assert len(model.asked) == 2 and "a drowned city" in model.asked[0]
    assert offline[0]["secret"] not in model.asked[0]
    assert ran.err.startswith("The later ideas are offline ones") and ran.err.count("\n") == 1


def test_with_no_model_the_ideas_are_the_offline_ones():
    ran = cli("gm", "hook", "--seed", 1, "--about", "a drowned city", "--json")
    assert (ran.status, ran.json) == (0, gm("hook", "--seed", 1))
    assert "needs a model" in ran.err and ran.err.count("\n") == 1
