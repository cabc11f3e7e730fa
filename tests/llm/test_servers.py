"""The ways of particular servers, each played by a mock."""

import httpx
import httpx2
import pytest
from llm.fake import KEY, PROSE, URL, delta, error, events, game, narrator, notices, says, told
from support import cli, game_of, send

from solo_arc.narration.llm import server_address
from solo_arc.session.narrating import passage_for

JUGGLING = says('{"skill": "Juggling"}')


def sent(model, key):
    return [request.get(key) for request in model.requests]


def name(campaign):
    return game_of(campaign).narrator.name_skill(passage_for(campaign._session, campaign.reply))


def doctor(url=URL, *flags):
    ran = cli("doctor", "--base-url", url, *flags, "--json")
    return ran.status, " ".join(f"{check['text']} {check['fix']}" for check in ran.json["checks"])


def google(status, message, **more):
    return httpx.Response(status, json=[{"error": {"code": status, "message": message, **more}}])


@pytest.mark.parametrize("stump", ["The boards", "Time passes. The boards", ""])
def test_hidden_reasoning_that_leaves_a_few_words_is_given_room(model, stump):
    model.will(lambda request: says(PROSE) if request["max_tokens"] > 120 else says(stump, finish="length"))
    turn = send(game(), "wait")
    assert (told(turn), notices(turn), sent(model, "max_tokens")) == (PROSE, [], [120, 2048])


def test_a_stump_that_was_shown_stands_and_the_next_turn_has_room(model):
    model.will(says("Your ears ring. The", finish="length"), says(PROSE))
    campaign = game()
    turns = [send(campaign, "wait") for _ in range(2)]
    assert [(told(turn), notices(turn)) for turn in turns] == [("Your ears ring.", []), (PROSE, [])]
    assert sent(model, "max_tokens") == [120, 2048]


def test_a_stump_of_json_is_given_room(model):
    model.will(says('{"skill": "Ju', finish="length"), JUGGLING)
    assert name(game()) == "Juggling"


def test_a_model_that_only_talks_past_the_cap_is_not_taken_for_a_thinker(model):
    model.will(says(PROSE, " and on" * 55, finish="length"))
    campaign = game()
    send(campaign, "wait")
    send(campaign, "wait")
    assert (sent(model, "max_tokens"), sent(model, "reasoning_effort")) == ([120, 120], [None, None])


@pytest.mark.parametrize(
    "takes, efforts", [("none", ["none"]), ("low", ["none", "low"]), (None, ["none", "low", None])]
)
def test_a_thinker_is_asked_for_the_least_effort_that_it_takes(model, takes, efforts):
    def thinker(request):
        if request["max_tokens"] == 120:
            return events(delta(reasoning="Hm."), delta(finish="length"))
        refusal = error(400, "Unsupported value.", param="reasoning_effort")
        return says(PROSE) if request.get("reasoning_effort") == takes else refusal

    model.will(thinker)
    campaign = game()
    assert [told(send(campaign, "wait")) for _ in range(2)] == [PROSE, PROSE]
    assert sent(model, "reasoning_effort") == [None, *efforts, takes]


@pytest.mark.parametrize("effort, cap", [("None", 120), ("high", 2048)])
def test_an_effort_that_is_set_is_sent_from_the_first(model, monkeypatch, effort, cap):
    monkeypatch.setenv("SOLO_ARC_REASONING_EFFORT", effort)
    assert PROSE in cli("play", "first-steps", "--base-url", URL, "--model", "m", stdin="1\n").out
    assert (sent(model, "reasoning_effort"), sent(model, "max_tokens")) == ([effort.lower()], [cap])


@pytest.mark.parametrize("why", ['"m" does not support thinking', "Extra inputs are not permitted"])
def test_an_effort_that_is_refused_is_left_out(model, why):
    model.will(error(400, why), says(PROSE))
    assert told(send(game(reasoning_effort="low"), "wait")) == PROSE
    assert sent(model, "reasoning_effort") == ["low", None]


def test_a_delay_in_the_body_is_waited_for_or_sat_out(model, clock):
    model.will(google(429, "Slow down.", details=[{"retryDelay": "2.5s"}]), says(PROSE))
    campaign = game()
    assert (told(send(campaign, "wait")), clock.slept) == (PROSE, [2.5])
    model.will(google(429, "Slow down.", details=[{}, {"retryDelay": "28s"}]), says(PROSE))
    assert "limiting requests (429: Slow down)" in notices(send(campaign, "wait"))[0]
    clock.skipped = 20
    assert (told(send(campaign, "wait")), len(model.requests)) == ("", 3)
    clock.skipped = 29
    assert told(send(campaign, "wait")) == PROSE


REASONS = {
    "in a list": (google(400, "Region not served."), "rejected the request (400: Region not served)."),
    "in a list in a 200": (httpx.Response(200, json=[{"error": {"message": "Busy"}}]), "error (Busy)."),
    "a bad key as a 400": (google(400, "API key not valid."), "did not accept the key"),
    "data policy": (
        error(404, "No endpoints found matching your data policy (Free model training)."),
        "refused the request (404: No endpoints found matching your data policy (Free model training)).",
    ),
    "deployment": (
        error(404, "The deployment does not exist.", code="DeploymentNotFound"),
        "refused the request (404: The deployment does not exist).",
    ),
    "only a code": (error(404, "", code="DeploymentNotFound"), "(404: DeploymentNotFound)"),
    "unknown model": (
        error(404, "Model m does not exist for you"),
        '"m" (404: Model m does not exist for you)',
    ),
    "the provider's": (error(400, "Provider error", metadata={"raw": "Too hot"}), "Provider error: Too hot"),
    "no such path": (error(404, "File Not Found"), f"no model server at {URL}."),
}


@pytest.mark.parametrize("reply, why", REASONS.values(), ids=REASONS)
def test_the_servers_reason_is_passed_on(model, reply, why):
    model.will(reply)
    assert why in notices(send(game(), "wait"))[0]


@pytest.mark.parametrize(
    "reply, requests, why",
    [
        (error(400, "Filtered at this temperature.", code="content_filter"), 1, "declined (400: Filtered"),
        (error(400, "Not today."), 2, "Not today"),
    ],
)
def test_the_schema_is_not_blamed_for_another_fault(model, reply, requests, why):
    model.will(reply)
    campaign = game()
    assert name(campaign) is None and len(model.requests) == requests
    assert why in game_of(campaign).narrator.take_notice()
    model.will(JUGGLING)
    assert name(campaign) == "Juggling" and {"response_format", "temperature"} <= set(model.requests[-1])


def test_a_schema_stays_out_if_that_was_the_cure(model):
    model.will(error(400, "Not today."), JUGGLING, error(403), JUGGLING)
    campaign = game()
    assert [name(campaign) for _ in range(3)] == ["Juggling", None, "Juggling"]
    assert list(map(bool, sent(model, "response_format"))) == [True, False, False, False]


@pytest.mark.parametrize(
    "refusal",
    [
        httpx.Response(400, json={"object": "error", "message": "System role not supported", "code": 400}),
        error(500, "Conversation roles must alternate user/assistant/user/assistant/..."),
        error(400, "'messages[0].role' does not support 'system' with this model."),
        google(400, "Developer instruction is not enabled for this model"),
    ],
)
def test_a_model_with_no_system_role_is_told_the_same_as_the_user(model, refusal):
    model.will(refusal, says(PROSE), JUGGLING)
    campaign = game()
    assert (told(send(campaign, "wait")), name(campaign)) == (PROSE, "Juggling")
    assert model.prompts[0].split() == model.prompts[1].split() and "response_format" in model.requests[2]
    for messages in sent(model, "messages")[1:]:
        assert [each["role"] for each in messages] == ["user", *["assistant", "user"] * (len(messages) // 2)]


@pytest.mark.parametrize("status", [200, 404])
def test_an_address_without_v1_gets_a_hint(model, status):
    bare = URL.removesuffix("/v1")
    words = "Unexpected endpoint or method. Returning 200 anyway" if status == 200 else "Not Found"
    route = model.router.post(path="/chat/completions").respond(status, json={"error": words})
    model.router.get(path="/models").respond(status, json={"error": words})
    assert "does not end in /v1" in notices(send(game(base_url=bare), "wait"))[0] and route.call_count == 1
    for code, text in (doctor(bare), doctor(bare, "--model", "m")):
        assert code == 1 and "does not end in /v1" in text


@pytest.mark.parametrize("flags", [(), ("--model", "m")])
@pytest.mark.parametrize("listing", [{"object": "list", "data": None}, {"data": []}, []])
def test_a_server_with_no_models_is_still_a_server(model, listing, flags):
    model.router.get(path="/v1/models").respond(json=listing)
    model.will(error(404, "model 'm' not found"))
    code, text = doctor(URL, *flags)
    assert code == 1 and f"{URL} answers" in text and "has no models yet" in text


def test_other_json_is_no_list_of_models(model):
    model.router.get(path="/v1/models").respond(json={"status": "up"})
    assert "did not answer like a model server" in doctor()[1]


def test_doctor_knows_a_model_by_its_short_name_and_says_that_it_reasons(model):
    model.router.get(path="/v1/models").respond(json={"data": [{"id": "models/m"}]})
    model.will(says("The", finish="length"), says(PROSE), JUGGLING)
    code, text = doctor(URL, "--model", "m")
    assert code == 0 and "does not list" not in text and "Set reasoning_effort" in text


@pytest.fixture
def proxy(monkeypatch):
    """Sets a proxy, and gives the list of the transports that are made for one."""
    made, make = [], httpx2.Client._init_proxy_transport
    monkeypatch.setattr(
        httpx2.Client, "_init_proxy_transport", lambda *given, **more: made.append(1) or make(*given, **more)
    )
    for variable, value in {"http_proxy": "http://127.0.0.1:9", "no_proxy": "", "NO_PROXY": ""}.items():
        monkeypatch.setenv(variable, value)
    return made


@pytest.fixture
def far_away(monkeypatch):
    """The mock counts as a server on another machine."""
    monkeypatch.setattr(server_address, "is_this_machine", lambda _: False)


def test_a_server_on_this_machine_is_not_asked_through_a_proxy(model, proxy):
    assert told(send(game(), "wait")) == PROSE and not proxy


def test_a_far_server_is_and_a_fault_says_so(model, proxy, far_away):
    model.will(httpx2.ConnectError("refused"))
    assert "nothing answers at 127.0.0.1:9 (through a proxy)" in notices(send(game(), "wait"))[0] and proxy


def test_a_proxy_that_cannot_be_used_matters_only_for_a_far_server(model, proxy, monkeypatch, request):
    monkeypatch.setenv("https_proxy", f"odd://me:{KEY}@127.0.0.1:9")
    assert narrator().server.client.address.local
    request.getfixturevalue("far_away")
    ran = cli("play", "first-steps", "--base-url", URL, "--model", "m")
    assert ran.status == 2 and "Cannot set up a connection" in ran.err and KEY not in ran.err


def test_which_names_are_this_machine():
    here = ["localhost", "llm.localhost.", "127.0.0.1", "127.8.0.1", "::1", "::ffff:127.0.0.1", "0.0.0.0"]
    elsewhere = ["localhost.invalid", "notlocalhost", "127.0.0.1.invalid", "192.0.2.1", ""]
    assert list(filter(server_address.is_this_machine, here + elsewhere)) == here
