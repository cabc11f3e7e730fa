"""At a real terminal, against a server on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from llm.fake import PROSE, delta, event
from support import COMMAND, TOLL_BRIDGE

pexpect = pytest.importorskip("pexpect")


@pytest.fixture
def stalling():
    """Names a skill, or says one sentence and then nothing more."""
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            if "response_format" in request:
                self.wfile.write(event(delta('{"skill": "Knife Tricks"}', "stop")))
            else:
                self.wfile.write(event(delta(f"{PROSE} Then the")))
                over.wait(60)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        over.set()
        server.shutdown()


def answer(child, text, shown):
    child.expect_exact("\x1b[?2004h")
    child.send(f"{text}\r")
    child.expect_exact(shown)


def test_the_player_confirms_the_models_name_and_ctrl_c_skips_narration(stalling, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    arguments = [
        *COMMAND[1:],
        "play",
        str(TOLL_BRIDGE),
        "--dice",
        "12",
        "--base-url",
        stalling,
        "--model",
        "m",
    ]
    with pexpect.spawn(COMMAND[0], arguments, encoding="utf-8", timeout=30) as child:
        answer(child, "juggle three stones", "Knife Tricks")
        answer(child, "", "New skill: Knife Tricks")
        child.expect_exact("boots.")
        child.sendintr()
        answer(child, "/recap", "groan")
        answer(child, "/quit", "Saved")
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0
