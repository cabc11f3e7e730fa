"""Choosing a model, keeping its key, and `doctor`."""

import logging

import httpx2
import pytest
from llm.fake import KEY, PROSE, URL, error, says
from support import TOLL_BRIDGE, cli

from solo_arc.narration.llm.config import load_config

FLAGS = ("--base-url", URL, "--model", "m")


def play(*flags, stdin="search\n"):
    return cli("play", TOLL_BRIDGE, "--seed", 1, *flags, stdin=stdin)


def configure(home, text):
    home.mkdir(exist_ok=True)
    (home / "config.yaml").write_text(text)


def test_a_key_and_a_model_do_not_turn_it_on(model, home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("SOLO_ARC_MODEL", "m")
    assert play().status == 0
    configure(home, f"base_url: {URL}\n")
    assert play().status == 0
    configure(home, "narrator: llm\n")
    assert play("--narrator", "offline").status == 0
    assert not model.requests


def test_each_way_of_asking_turns_it_on(model, home, monkeypatch):
    assert PROSE in play("--narrator", "llm", "--model", "m").out
    assert PROSE in play(*FLAGS).out
    configure(home, "narrator: LLM\nmodel: m\ntone:\n")
    assert PROSE in play().out
    configure(home, "# Nothing yet.\n")
    monkeypatch.setenv("SOLO_ARC_NARRATOR", "llm")
    monkeypatch.setenv("SOLO_ARC_MODEL", "m")
    assert PROSE in play().out


def test_narration_comes_between_the_outcome_and_the_next_scene(model):
    out = play(*FLAGS, "--dice", 87, stdin="climb\n").out
    assert out.index("d% 87") < out.index("fingers slip") < out.index(PROSE) < out.index("The current takes")


def test_flags_beat_the_environment_which_beats_the_file(home, monkeypatch):
    configure(home, "model: a\ntone: grim\ntimeout: 5\nbase_url: http://127.0.0.1:1/v1\navoid: [rats]\n")
    for name, value in {"MODEL": "b", "TONE": "wry", "AVOID": "bats, cats", "CONTEXT": "8192"}.items():
        monkeypatch.setenv(f"SOLO_ARC_{name}", value)
    monkeypatch.setenv("OPENAI_API_KEY", f" {KEY}\n")
    config = load_config(narrator="llm", model="c")
    assert (config.model, config.tone, config.timeout, config.context) == ("c", "wry", 5, 8192)
    assert (config.url, config.api_key, config.avoid) == ("http://127.0.0.1:1/v1", KEY, ("bats", "cats"))
    assert KEY not in repr(config)


@pytest.mark.parametrize(
    "variables, file, message",
    [
        ({"OPENAI_BASE_URL": ""}, "", "No model server is set"),
        ({"SOLO_ARC_MODEL": ""}, "", "Name a model"),
        (
            {"OPENAI_BASE_URL": f"me:{KEY}@localhost:11434"},
            "",
            "OPENAI_BASE_URL: A server's address looks like",
        ),
        ({"SOLO_ARC_BASE_URL": "http://127.0.0.1:port"}, "", "SOLO_ARC_BASE_URL: A server's address"),
        ({"OPENAI_API_KEY": f"{KEY}é"}, "", "OPENAI_API_KEY: A key has no"),
        ({"SOLO_ARC_TIMEOUT": "soon"}, "", "SOLO_ARC_TIMEOUT: This should be a valid number"),
        ({"SOLO_ARC_REASONING_EFFORT": "lots"}, "", "SOLO_ARC_REASONING_EFFORT: This should be 'auto'"),
        ({"SOLO_ARC_CONTEXT": "10"}, "", "2048"),
        ({}, "tone: x\nmodle: m\n", 'config.yaml:2: Unknown key "modle". Did you mean "model"?'),
        ({}, f"api_key: {KEY} x\n", "config.yaml:1: A key has no"),
        ({}, f"{{api_key:{KEY}}}\napi_key={KEY}: x", "config.yaml"),
        ({}, f"api_key: *{KEY}", "config.yaml:1"),
        ({}, f"api_key={KEY}: x", "config.yaml:1"),
    ],
)
def test_bad_configuration_is_refused_before_a_save_is_made(
    model, home, monkeypatch, variables, file, message
):
    for name, value in {"SOLO_ARC_MODEL": "m", **variables}.items():
        monkeypatch.setenv(name, value)
    configure(home, file)
    ran = play("--narrator", "llm")
    assert ran.status == 2 and message in ran.err and KEY not in ran.err
    assert not (home / "saves").exists()


@pytest.mark.parametrize("url", [URL, f"http://me:{KEY}@127.0.0.1:9/v1", f"{URL}?token={KEY}"])
def test_a_key_reaches_no_screen_save_export_or_log(model, home, monkeypatch, caplog, url):
    caplog.set_level(logging.DEBUG)
    if url == URL:
        monkeypatch.setenv("SOLO_ARC_API_KEY", KEY)
    model.router.get(path="/v1/models").respond(json={"data": [{"id": KEY}]})
    model.will(
        says(f"You hear {KEY[:9]}", f"{KEY[9:]} on the wind."), error(400, f"{'x' * 105} {KEY} at {url}")
    )
    save, flags = home.parent / "game.save", ("--base-url", url, "--model", "m")
    runs = [
        play(*flags, "--save", save, stdin="search\n/retell\n"),
        cli("export", save),
        cli("doctor", *flags),
    ]
    assert "You hear (key) on the wind." in runs[1].out and "rejected the request" in runs[0].out
    assert KEY[:9] not in "".join(ran.out + ran.err for ran in runs) + caplog.text
    assert KEY[:9].encode() not in save.read_bytes()


def test_a_narrated_save_needs_no_model(model, home):
    save = home.parent / "game.save"
    play(*FLAGS, "--save", save)
    assert PROSE in cli("resume", save).out and PROSE in cli("export", save).out
    assert cli("verify", save, "--json").json["ok"] and len(model.requests) == 1


def test_json_play_takes_the_offline_skill_name(model):
    [_, turn] = play(*FLAGS, "--json", stdin="swim across\n").objects
    assert "Swimming" in turn["hero"]["skills"] and PROSE in turn["text"]
    assert len(model.requests) == 1


@pytest.fixture
def listing(model):
    return model.router.get(path="/v1/models").respond(json={"data": [{"id": "m"}, {"id": "big"}]})


def test_doctor_passes_a_working_server(model, listing):
    model.will(says(PROSE), says('{"skill": "Juggling"}'))
    ran = cli("doctor", *FLAGS, "--json")
    assert (ran.status, ran.json["ok"]) == (0, True)
    assert [check["check"] for check in ran.json["checks"] if check["ok"]] == [
        "server",
        "narration",
        "skill names",
    ]


def test_doctor_does_not_need_a_list_of_models(model, listing):
    listing.respond(404)
    assert cli("doctor", *FLAGS).status == 0


@pytest.mark.parametrize(
    "reply, words",
    [
        (error(404, "model not found"), ['no model "n"', "The server has: m, big."]),
        (error(401), ["wants a key", "SOLO_ARC_API_KEY"]),
        (error(429, code="insufficient_quota"), ["no credit"]),
    ],
)
def test_doctor_says_what_is_wrong(model, listing, reply, words):
    model.will(reply)
    ran = cli("doctor", "--base-url", URL, "--model", "n")
    assert ran.status == 1 and all(each in " ".join(ran.out.split()) for each in words)


def test_doctor_on_a_dead_server(model, listing):
    listing.mock(side_effect=httpx2.ConnectError("refused"))
    ran = cli("doctor", *FLAGS)
    assert ran.status == 1 and "Nothing answers at 127.0.0.1:9" in ran.out and not model.requests


def test_doctor_lists_models_when_none_is_named(model, listing):
    assert "The server has: m, big." in cli("doctor").out


def test_doctor_warns_of_a_model_that_only_makes_things_up(model, listing):
    model.will(says("A nun hands you a thimble."))
    ran = cli("doctor", *FLAGS, "--json")
    assert ran.status == 0 and "made up" in ran.json["checks"][1]["text"]


@pytest.mark.parametrize("name", ["answer.j2", "speak.j2", "second-opinion.j2"])
def test_doctor_names_a_broken_template(model, listing, home, name):
    (home / "prompts").mkdir(parents=True)
    (home / "prompts" / name).write_text("{{ oops }}")
    ran = cli("doctor", *FLAGS, "--json")
    assert ran.status == 1 and f"{name}:1: 'oops' is undefined" in ran.json["checks"][-1]["text"]


def test_doctor_with_nothing_set_asks_nobody(model, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    ran = cli("doctor")
    assert ran.status == 0 and "No model server is set" in ran.out and not model.router.calls
