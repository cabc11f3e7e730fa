"""Lint on a scenario with far too many states to list."""

from support import cli

from solo_arc.content.yaml_writer import dumped


def test_a_choice_that_needs_many_steps_is_found_and_a_shared_one_need_only_open_somewhere(tmp_path):
    levers = {
        f"lever_{n}": {"text": "Pull", "once": True, "then": {"set": {f"v{n}": True}}} for n in range(24)
    }
    wait = {"text": "Wait", "if": "hour < 9", "then": {"add": {"hour": 1}}}
    prize = {
        "text": "Prize",
        "if": "v3 and v9 and v14 and v20 and not v0 and hour == 7",
        "then": {"goto": "end"},
    }
    everything = {"text": "All", "if": " or ".join(f"v{n}" for n in range(24)), "then": {"goto": "end"}}
    leave = {"text": "Leave", "then": {"goto": "end"}}
    file = {
        "format": 2,
        "title": "Levers",
        "start": "door",
        "vars": {"hour": 0} | {f"v{n}": False for n in range(24)},
        "choices": {
            "yawn": {"text": "Yawn", "in": ["door", "hall"], "if": "hour > 0", "then": {"goto": "end"}}
        },
        "scenes": {
            "door": {"choices": {"in": {"text": "Go in", "then": {"goto": "hall"}}}},
            "hall": {"choices": levers | {"wait": wait, "prize": prize, "all": everything, "leave": leave}},
            "end": {"ending": "win"},
        },
    }
    (path := tmp_path / "levers.yaml").write_text(dumped(file))
    report = cli("lint", path, "--json").json
    assert (report["findings"], report["unproved"]) == ([], [])
