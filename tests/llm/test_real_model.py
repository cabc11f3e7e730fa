"""A whole adventure with a real model. It runs only if SOLO_ARC_TEST_URL names a server on this machine."""

import os
from urllib.parse import urlsplit

import pytest
from llm.fake import narrator, notices, told
from support import cli, game_of, send, start

URL = os.environ.get("SOLO_ARC_TEST_URL", "")


@pytest.mark.skipif(not URL, reason="SOLO_ARC_TEST_URL is not set")
def test_first_steps_with_a_real_model(tmp_path):
    assert urlsplit(URL).hostname in ("127.0.0.1", "localhost", "::1")
    teller = narrator(
        base_url=URL, model=os.environ.get("SOLO_ARC_TEST_MODEL", "smol"), api_key="", timeout=300
    )
    save = tmp_path / "game.save"
    with start("first-steps", 3, narrator=teller, save=save) as real, start("first-steps", 3) as mock:
        replies = [send(real, "/look the sky")]
        while not real.reply.ending:
            text = "/auto" if real.reply.view.foes else "1"
            replies.append(send(real, text))
            send(mock, text)
        for reply in replies:
            print(reply.text, end="\n\n")
        assert game_of(real).state == game_of(mock).state
        assert all(game_of(real).history.tokens())
    narrations = list(filter(None, map(told, replies)))
    assert len(narrations) > len(replies) / 2
    assert all("could be shown" in notice for reply in replies for notice in notices(reply))
    assert cli("verify", save, "--json").json["ok"]
    assert narrations[0][:15] in cli("export", save).out
