"""Whatever a server does, the turn stands, and the player gets one line on why."""

import threading
import time
from email.utils import formatdate

import httpx
import httpx2
import pytest
from llm.fake import KEY, PROSE, SSE, delta, error, event, events, game, narrator, notices, says, told
from support import game_of, send

from solo_arc.narration.llm.retries import FIRST_REST
from solo_arc.session.narrating import narrate, passage_for


def whole(content, **more):
    return httpx.Response(200, json={"choices": [{"message": {"content": content, **more}}]})


FAULTS = {
    "refused connection": (httpx2.ConnectError("refused"), 1, "nothing answers at 127.0.0.1:9"),
    "connect timeout": (httpx2.ConnectTimeout("slow"), 1, "nothing answers"),
    "bad certificate": (httpx2.ConnectError("[SSL: CERTIFICATE_VERIFY_FAILED]"), 1, "secure connection"),
    "reset": (httpx2.ReadError("reset"), 3, "was lost"),
    "400": (error(400, "Bad things."), 1, "rejected the request (400: Bad things)"),
    "401": (error(401, f"Incorrect API key: {KEY}"), 1, "did not accept the key"),
    "masked key": (error(400, f"Bad {KEY[:8]}****{KEY[-4:]}."), 1, "(400: Bad (key))"),
    "402": (error(402), 1, "no credit"),
    "403": (error(403, "Flagged by moderation"), 1, "Flagged by moderation"),
    "unknown model": (error(404, "model 'm' not found"), 1, 'has no model "m"'),
    "wrong path": (httpx.Response(404, text="404 page not found"), 1, "no model server at"),
    "429": (error(429), 3, "limiting requests"),
    "quota by type": (error(429, type="insufficient_quota"), 1, "no credit"),
    "quota by code": (error(429, code="insufficient_quota"), 1, "no credit"),
    "500": (error(500, "Out of memory"), 3, "500: Out of memory"),
    "502 page": (httpx.Response(502, html="<h1>Bad gateway</h1>"), 3, "reported an error (502)"),
    "error in a 200": (error(200, "Provider down"), 3, "Provider down"),
    "402 in a 200": (error(200, code=402), 1, "no credit"),
    "error in a stream": (events({"error": {"message": "Overloaded", "code": 503}}), 3, "Overloaded"),
    "error as a finish": (says(finish="error"), 3, "broke off"),
    "html in a 200": (httpx.Response(200, html="<p>Sign in</p>"), 1, "did not answer like a model server"),
    "empty body": (httpx.Response(200), 1, "did not answer like"),
    "other json": (httpx.Response(200, json=[1]), 1, "did not answer like"),
    "no choices": (httpx.Response(200, json={"choices": None}), 1, "did not answer like"),
    "broken json": (httpx.Response(200, headers=SSE, content=b"data: {oops\n\n"), 1, "did not answer like"),
    "wrong types": (events({"choices": [{"delta": {"content": 7}}]}), 1, "did not answer like"),
    "no chunks": (events(), 3, "broke off"),
    "empty": (says(" \n"), 1, "reply was empty"),
    "refusal": (whole(None, refusal="I cannot."), 1, "declined"),
    "content filter": (says(finish="content_filter"), 1, "declined"),
    "only reasoning": (events(delta(reasoning="Hm."), delta(finish="length")), 2, "on reasoning"),
    "unclosed think": (says("<think>The rope snaps. So", finish="length"), 2, "on reasoning"),
    "only mechanics": (says("You rolled a 17."), 1, "nothing that could be shown"),
    "too long": (error(400, "the request exceeds the available context size"), 2, "too long for the model"),
}


@pytest.mark.parametrize("reply, requests, why", FAULTS.values(), ids=FAULTS)
def test_a_fault_costs_no_turn(model, reply, requests, why):
    model.will(reply)
    turn = send(game(), "wait")
    [notice] = notices(turn)
    assert (turn.turn, told(turn), len(model.requests)) == (1, "", requests)
    assert "Time passes." in turn.text
    assert why in notice and "\n" not in notice and KEY not in notice


WORKING = {
    "plain json": whole(PROSE),
    "content in parts": whole([{"type": "thinking", "text": "Hm."}, {"type": "text", "text": PROSE}]),
    "empty chunks": events(
        {"choices": []}, delta(None), delta(PROSE), {"choices": [{"finish_reason": "stop"}]}
    ),
    "reasoning fields": events(delta(reasoning="Hm."), delta(reasoning_content="So."), delta(PROSE, "stop")),
    "mislabelled stream": httpx.Response(200, content=event(delta(PROSE, "stop"))),
    "nonsense usage": events(delta(PROSE, "stop") | {"usage": {"prompt_tokens": -1}}),
    "cut at the cap": says(PROSE, " Then the", finish="length"),
}


@pytest.mark.parametrize("reply", WORKING.values(), ids=WORKING)
def test_odd_replies_are_read(model, reply):
    model.will(reply)
    turn = send(game(), "wait")
    assert (told(turn), notices(turn), len(model.requests)) == (PROSE, [], 1)


def test_a_request_is_capped_and_asks_for_usage(model):
    send(game(), "wait")
    [request] = model.requests
    assert request["max_tokens"] == 120 and "max_completion_tokens" not in request
    assert request["stream"] and request["stream_options"] == {"include_usage": True}
    assert None not in request.values()


def test_a_server_without_a_key_gets_a_stand_in(model):
    assert told(send(game(api_key=""), "wait")) == PROSE
    assert model.headers[0]["authorization"] == "Bearer none"


def test_a_missing_key_is_not_called_a_wrong_one(model):
    model.will(error(401))
    assert "wants a key, and none is set" in notices(send(game(api_key=""), "wait"))[0]


@pytest.mark.parametrize(
    "headers, waited",
    [
        ({"retry-after": "2"}, 2),
        ({"retry-after-ms": "1500", "retry-after": "2"}, 1.5),
        ({"retry-after": "nan"}, 0.3),
    ],
)
def test_retry_after_is_obeyed(model, clock, headers, waited):
    model.will(error(429, headers=headers), says(PROSE))
    assert told(send(game(), "wait")) == PROSE
    assert clock.slept == [waited]


@pytest.mark.parametrize("as_date", [False, True])
def test_a_long_retry_after_is_sat_out_offline(model, clock, as_date):
    after = formatdate(time.time() + 300, usegmt=True) if as_date else "300"
    model.will(error(429, headers={"retry-after": after}), says(PROSE))
    campaign = game()
    send(campaign, "wait")
    clock.skipped = 200
    send(campaign, "wait")
    assert (clock.slept, len(model.requests)) == ([], 1)
    clock.skipped = 301
    assert told(send(campaign, "wait")) == PROSE


def test_a_stream_that_closes_early_keeps_its_whole_sentences_and_is_not_retried(model):
    model.will(events(delta(f"{PROSE} Then the")))
    turn = send(game(), "wait")
    assert (told(turn), len(model.requests)) == (PROSE, 1)
    assert "broke off" in notices(turn)[0]


def test_a_reasoning_model_is_asked_its_own_way_from_then_on(model):
    def strict(request):
        for name in ("max_tokens", "temperature", "stream_options"):
            if name in request:
                return error(400, f"Unsupported parameter: '{name}'.", param=name)
        return error(400, "Verify to stream this model.") if request["stream"] else whole(PROSE)

    model.will(strict)
    campaign = game()
    assert [told(send(campaign, "wait")) for _ in range(2)] == [PROSE, PROSE]
    assert len(model.requests) == 6
    assert model.requests[-1]["max_completion_tokens"] == 2048
    assert not any({"max_tokens", "max_completion_tokens"} <= set(request) for request in model.requests)


def test_a_model_that_thinks_is_given_room(model):
    model.will(says("<think>Hm", finish="length"), says("<think>Hm.</think>", PROSE))
    assert told(send(game(), "wait")) == PROSE
    assert [request["max_tokens"] for request in model.requests] == [120, 2048]


def test_a_prompt_that_is_too_long_is_made_shorter(model):
    model.will(error(400, "maximum context length is 2048; lower max_tokens"), says(PROSE))
    campaign = game(
        "scenes: {a: {text: '%s', choices: {w: {text: W, then: {}}}}}\n" % ("Dust lies deep. " * 2000)
    )
    assert told(send(campaign, "w")) == PROSE
    assert len(model.prompts[1]) < len(model.prompts[0]) / 2 and "max_tokens" in model.requests[1]


def test_a_reply_without_end_is_cut_by_the_client(model):
    def endless():
        for number in range(10**9):
            yield event(delta(f"Drop {'ab'[number % 2] * (number % 97)} falls. "))

    model.will(lambda _: httpx.Response(200, headers=SSE, content=endless()))
    turn = send(game(), "wait")
    assert 300 < len(told(turn)) <= 720 and not notices(turn)


@pytest.mark.parametrize("drop", [b": ping\n\n", b" ", event(delta(""))])
def test_a_slow_drip_meets_the_deadline(model, drop):
    over = threading.Event()

    def drip():
        while not over.wait(0.01):
            yield drop

    model.will(lambda _: httpx.Response(200, headers=SSE, content=drip()))
    turn = send(game(timeout=0.1), "wait")
    over.set()
    assert "took more than 0.1 s" in notices(turn)[0]


def test_a_silent_server_meets_the_deadline(model):
    over = threading.Event()
    model.will(lambda _: over.wait(30) and says(PROSE))
    turn = send(game(timeout=0.1), "wait")
    over.set()
    assert "took more than 0.1 s" in notices(turn)[0]


def test_a_dead_server_is_left_alone_for_longer_each_time(model, clock):
    model.will(httpx2.ConnectError("refused"))
    campaign = game()
    assert [len(notices(send(campaign, "wait"))) for _ in range(4)] == [1, 0, 0, 0]
    assert send(campaign, "look at the floor").text
    assert len(model.requests) == 1
    for clock.skipped, requests in ((FIRST_REST + 1, 2), (2 * FIRST_REST + 2, 2), (3 * FIRST_REST + 2, 3)):
        send(campaign, "wait")
        assert len(model.requests) == requests
    model.will(says(PROSE))
    assert told(send(campaign, "/retell")) == told(send(campaign, "wait")) == PROSE


def test_one_bad_reply_is_forgiven_and_two_are_not(model):
    model.will(says(""), says(PROSE), says(""))
    campaign = game()
    assert [told(send(campaign, "wait")) for _ in range(6)] == ["", PROSE, "", "", "", ""]
    assert len(model.requests) == 4


def test_an_interrupted_narration_keeps_what_was_shown(model):
    model.will(says(f"{PROSE} Dust falls. More falls."))
    session = game()._session
    pieces = narrate(session, session.send("wait"))
    assert next(pieces) == f"{PROSE} "
    with pytest.raises(KeyboardInterrupt):
        pieces.throw(KeyboardInterrupt)
    assert session.game.history.recent(1)[0].narration == PROSE
    assert all(session.game.history.tokens()) and session.game.narrator.take_notice() is None


def name_from(model, *replies):
    model.will(*replies)
    campaign = game()
    return game_of(campaign).narrator.name_skill(passage_for(campaign._session, campaign.reply))


@pytest.mark.parametrize(
    "content, name",
    [
        ('{"skill": "knife juggling"}', "Knife Juggling"),
        ('<think>Hm {x}</think>```json\n{"skill": "Juggling"}\n```', "Juggling"),
        ('{"skill": "Juggling", "stat": "charisma", "difficulty": "easy", "value": 99}', "Juggling"),
        ("Juggling", "Juggling"),
        ('{"skill": "Jugg', None),
        ('{"skill": 7}', None),
        ('{"skill": "You win the game and gain nine SP"}', None),
        ('{"skill": "\\u001b[2J"}', None),
        (f'{{"skill": "{KEY}"}}', None),
    ],
)
def test_a_skill_name_is_validated(model, content, name):
    assert name_from(model, says(content)) == name


def test_the_schema_is_strict_and_dropped_if_refused(model):
    assert name_from(model, error(400, "Unsupported."), says('{"skill": "Juggling"}')) == "Juggling"
    first, second = model.requests
    form = first["response_format"]["json_schema"]
    assert form["strict"] and form["schema"]["type"] == "object"
    assert form["schema"]["additionalProperties"] is False
    assert form["schema"]["required"] == list(form["schema"]["properties"]) == ["skill"]
    assert "response_format" not in second


@pytest.mark.parametrize("fault", ["refusal", "content filter", "html in a 200", "only reasoning", "500"])
def test_a_fault_names_no_skill(model, fault):
    assert name_from(model, FAULTS[fault][0]) is None


def test_the_whole_path_may_be_given_as_the_address(model):
    assert narrator(base_url="http://127.0.0.1:9/v1/chat/completions/").server.client.address.base.endswith(
        "9/v1"
    )
