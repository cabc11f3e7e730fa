"""Amounts, branches, triggers, calls, pools, shared choices and questions."""

from fractions import Fraction

import pytest
from stories import WAIT, play, slips, story, values
from support import SAMPLES, game_of, refused, send, start

from solo_arc import Campaign
from solo_arc.authoring.reports.scene_map import scene_map
from solo_arc.content.scenario.footprint import deciding_reads
from solo_arc.content.scenario.loading import load_scenario, scenario_from_data
from solo_arc.dice.exact_odds import paths
from solo_arc.engine.options import moves
from solo_arc.engine.outcomes import DEEPEST_CALL
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Step
from solo_arc.resolve_turn import take_turn
from solo_arc.saves.scenario_copy import copy_of, restored
from solo_arc.saves.verify import verify

FERRY = SAMPLES / "night-ferry.yaml"


def doing(outcome, keys="vars: {n: 2, m: 0, up: false}"):
    scenes = f"a: {{choices: {{w: {{text: W, then: {outcome}}}}}}}, b: {{choices: {{{WAIT}}}}}"
    return f"{keys}\nscenes: {{{scenes}}}"


def after(at, option, state=None):
    """Each state that a choice can lead to, with its exact chance."""

    def turn(dice):
        return take_turn(Step(at.scenario, state or at.state, dice, quiet=True), Choose(option)).state

    return [(path.result, Fraction(path.weight, path.total)) for path in paths(turn)]


def odds_of(game, read):
    found = {}
    for state, chance in after(game_of(game), "w"):
        found[read(state)] = found.get(read(state), 0) + chance
    return found


def test_the_night_ferry_is_won_eleven_times_in_sixteen():
    at = game_of(start(FERRY))

    def best(state):
        if state.ending:
            return state.ending == "win"
        option = "board" if state.vars["coins"] >= state.vars["fare"] else "busk"
        return sum(chance * best(later) for later, chance in after(at, option, state))

    assert best(at.state) == Fraction(11, 16)


def test_a_game_of_the_night_ferry():
    game = start(FERRY)
    assert "It is 9 o'clock. You are 2 short of the fare." in game.reply.text
    assert send(game, "board").text == "The ferryman shakes his head."
    assert send(game, "busk", 3).text.startswith("A coin.")
    assert "Coins 2 → 5 (1d2+1: rolled 2)" in send(game, "busk", 4, 2).text
    assert "You land with 2 to spare." in send(game, "Go aboard (3 coins)").text


@pytest.mark.parametrize(
    ("outcome", "faces", "expected"),
    [
        ("{set: {n: n * 5, m: n + 1}, add: {n: -m}}", (), {"n": -1, "m": 11, "up": False}),
        ("{set: {up: n > 1, m: n > 1}}", (), {"n": 2, "m": 1, "up": True}),
        ("{add: {n: -2d6, m: d4 * n}}", (1, 2, 3), {"n": -1, "m": -3, "up": False}),
        ("{set: {n: 4d6kh3, m: 1d6!}}", (1, 2, 3, 4, 6, 2), {"n": 9, "m": 8, "up": False}),
        ("{set: {n: n-1d4, up: maybe}}", (3,), {"n": -1, "m": 0, "up": "maybe"}),
    ],
)
def test_amounts_are_worked_out_in_order(outcome, faces, expected):
    game = play(doing(outcome))
    send(game, "w", *faces)
    assert repr(values(game)) == repr(expected)


def test_a_number_stops_growing():
    game = play(doing("{set: {n: n * n * n * n}}"))
    for _ in range(5):
        send(game, "w")
    assert values(game)["n"] == 10**18


def test_many_dice_have_exact_odds():
    odds = odds_of(play(doing("{set: {n: 20d6}}")), lambda state: state.vars["n"])
    assert (len(odds), odds[21], sum(odds.values())) == (101, Fraction(20, 6**20), 1)


def test_cases_come_after_the_other_keys():
    cases = "[{if: n == 2, text: B.}, {if: n == 3, text: C.}, D.]"
    game = play(doing(f"{{text: A., add: {{n: 1}}, cases: {cases}}}"))
    assert [send(game, "w").text.split() for _ in range(2)] == [["A.", "C."], ["A.", "D."]]


def test_one_die_counts_the_weights_that_hold():
    branches = "[{set: {m: 1}}, {if: up, weight: 5, set: {m: 2}}, {weight: 3, set: {m: 3}}]"
    game = play(doing(f"{{random: {branches}}}"))
    assert odds_of(game, lambda state: state.vars["m"]) == {1: Fraction(1, 4), 3: Fraction(3, 4)}
    for face, value in ((1, 1), (2, 3), (1, 1), (4, 3)):
        send(game, "w", face)
        assert values(game)["m"] == value
    assert send(play(doing("{random: [{if: up, goto: b}]}")), "w").scene == "a"


@pytest.mark.parametrize(
    "outcome",
    [
        "{if: up, text: Up., else: {text: Down., set: {up: true}}}",
        "{cases: [{if: up, text: Up.}, {else: {text: Down., set: {up: true}}}]}",
        "{cases: [{if: up, text: Up., else: {if: n > 5, text: Big., else: {text: Down., set: {up: true}}}}]}",
    ],
)
def test_else(outcome):
    game = play(doing(outcome))
    assert [send(game, "w").text for _ in range(2)] == ["Down.", "Up."]


def test_a_reaction_is_a_turn_only_in_a_branch_that_changes_something():
    game = play("""
        vars: {strong: false}
        items: {anvil: {name: Anvil}}
        scenes:
          a:
            things:
              anvil: {name: the anvil, look: Iron., take: {if: strong, give: anvil, else: Too heavy.}}
            choices: {w: {text: W, then: {set: {strong: true}}}}
    """)
    assert (send(game, "take:anvil").text, game.reply.turn) == ("Too heavy.", 0)
    send(game, "w")
    assert send(game, "take:anvil").hero["items"] == ["anvil"]
    assert "not here" in refused(game, "look:anvil")


def test_triggers_go_in_order_once_a_game():
    triggers = """
        vars: {n: 0, m: 0}
        triggers:
          early: {if: m > 0, text: Early.}
          first: {if: n > 0, text: First., add: {m: 1}}
          last: {if: m > 0, text: Last.}
    """.replace("\n        ", "\n")
    game = play(doing("{text: Go., add: {n: 1}}", triggers))
    assert [send(game, "w").text.split() for _ in range(3)] == [
        ["Go.", "First.", "Last."],
        ["Go.", "Early."],
        ["Go."],
    ]


def test_a_trigger_waits_for_the_fight_and_never_follows_an_ending():
    game = play("""
        hero: {name: Wren, sp: 50}
        cast: {rat: {name: the rat, sp: 9}}
        triggers:
          hurt: {if: sp < 50, text: Ouch.}
          late: {if: 'visits("b") > 0', text: Never.}
        scenes:
          a: {choices: {hit: {text: Hit, fight: rat}, go: {text: Go, then: {goto: b}}}}
          b: {ending: win}
    """)
    reply = send(game, "hit")
    while reply.view.foes:
        assert "Ouch." not in reply.text
        reply = send(game, "attack:rat")
    assert "Ouch." in reply.text
    assert "Never." not in send(game, "go").text


CALLS = """
    vars: {entered: 0}
    scenes:
      a:
        text: "{visited('a'): Again|First}, visit {visits('a')}."
        rest: true
        on_enter: {add: {entered: 1}}
        choices: {ask: {text: Ask, then: {call: b}}, back: {text: Back, then: {return: true}}}
      b:
        choices:
          deeper: {text: Deeper, then: {call: b}}
          aside: {text: Aside, then: {goto: c}}
          home: {text: Home, then: {goto: a}}
          back: {text: Back, then: {return: true}}
      c: {text: Passing., on_enter: {return: true}}
"""


def test_a_return_comes_back_on_the_same_visit(tmp_path):
    with play(CALLS, save=tmp_path / "s.arc") as game:
        for text in ("/rest", "ask", "deeper"):
            send(game, text)
    with Campaign.resume(tmp_path / "s.arc") as game:
        assert send(game, "back").scene == "b"
        assert send(game, "aside").text.endswith("First, visit 1.")
        assert values(game) == {"entered": 1}
        assert "already rested" in refused(game, "/rest")
        assert send(game, "back").scene == "a"
    assert verify(tmp_path / "s.arc").decided == 6


def test_going_back_to_a_caller_ends_the_call():
    game = play(CALLS)
    send(game, "ask")
    assert "Again, visit 2." in send(game, "home").text
    assert game_of(game).state.calls == ()


def test_calls_go_only_so_deep():
    game = play(CALLS)
    for text in ("ask", *["deeper"] * 30):
        send(game, text)
    assert len(game_of(game).state.calls) == DEEPEST_CALL


def test_a_turn_passes_through_only_so_many_scenes():
    game = play("vars: {n: 0}\nscenes: {a: {on_enter: {add: {n: 1}, cases: [{if: n > 0, goto: a}]}}}")
    assert values(game) == {"n": 100}
    assert "100 scenes in one turn" in game.reply.text


POOL = """
    vars: {rich: false}
    pools:
      road: [{scene: b, weight: 3}, {scene: c, once: true}, {scene: d, if: rich}]
    scenes:
      a: {choices: {w: {text: W, then: {goto: road}}, earn: {text: Earn, then: {set: {rich: true}}}}}
      b: {choices: {w: {text: W, then: {goto: road}}, home: {text: Home, then: {goto: a}}}}
      c: {choices: {w: {text: W, then: {goto: road}}}}
      d: {ending: win}
"""


def test_a_pool_gives_an_unseen_scene_that_fits_first():
    game = play(POOL)
    assert odds_of(game, lambda state: state.scene) == {"b": Fraction(3, 4), "c": Fraction(1, 4)}
    assert [send(game, "w", 1).scene for _ in range(4)] == ["b", "c", "b", "b"]
    assert [send(game, text).scene for text in ("home", "earn", "w")] == ["a", "a", "d"]


def test_a_pool_with_nothing_that_fits_takes_its_else():
    game = play(doing("{call: p}", "pools: {p: {scenes: [{scene: a, once: true}], else: b}}"))
    assert send(game, "w").scene == "b"


def test_a_shared_choice_is_spent_everywhere():
    game = play("""
        vars: {n: 5}
        conditions: {rich: n > 3, flush: rich and n < 9}
        choices:
          pray: {text: Pray, if: flush, once: true, not_in: c, then: {text: '{rich: Amen.}'}}
        scenes:
          a: {choices: {w: {text: W, then: {goto: b}}}}
          b: {choices: {w: {text: W, then: {goto: c}}}}
          c: {choices: {w: {text: W, then: {goto: a}}}}
    """)
    assert [len(send(game, "w").options) for _ in range(3)] == [2, 1, 2]
    assert send(game, "pray").text == "Amen."
    assert [len(send(game, "w").options) for _ in range(3)] == [1, 1, 1]


DOOR = """
    vars: {word: nothing}
    scenes:
      a:
        choices:
          speak:
            text: Speak
            ask: {into: word, prompt: What is the word?}
            then: {if: word == "Swordfish", goto: b, else: 'Not {word}.'}
      b: {ending: win}
"""


def test_the_player_is_asked_for_a_word(tmp_path):
    with play(DOOR, confirm=True, save=tmp_path / "s.arc") as game:
        asked = send(game, "1").as_json()
        assert (asked["question"], asked["turn"], asked["options"][0]["asks"]) == (
            "What is the word?",
            0,
            True,
        )
        assert "too long" in refused(game, "x" * 61)
        assert send(game, "{word} 1").text == "Not {word} 1."
        send(game, "1")
        assert send(game, "cancel").question is None
        assert "wordfish" not in send(game, "/hint").text
        send(game, "speak")
        assert send(game, "“sword fish!”").ending == "win"
    assert verify(tmp_path / "s.arc").decided == 2


def test_a_word_can_come_with_its_choice_and_each_that_counts_is_a_move():
    game = play(DOOR)
    found = [each.command.typed() for each in moves(game_of(game))]
    assert found == ["speak", "speak: Swordfish", "speak: something else"]
    assert send(game, "speak").text == "Not nothing."
    assert send(game, "1: cod").text == "Not cod."
    assert send(game, found[1]).ending == "win"


@pytest.mark.parametrize(
    ("outcome", "keys", "message"),
    [
        ("{goto: b, call: b}", "", 'this has "goto" and "call"'),
        ("{cases: [{random: [{call: bb}]}]}", "", 'Did you mean "b"?'),
        ("{add: {n: 1d}}", "", "Cannot read the expression"),
        ("{add: {n: nn}}", "", 'Did you mean "n"?'),
        ("{add: {n: max(1, 2)}}", "", "put quotes around an expression"),
        ("{}", "include: 5", "lists the names of files"),
        ("{}", "pools: {p: []}", "1 to 100 scenes"),
        ("{set: {n: t}}", "", "may be text"),
        ("{add: {n: 9d100!}}", "", "ways"),
        ("{else: x}", "", 'needs an "if"'),
        ("{random: [{if: n, else: x}]}", "", 'has no "else"'),
        ("{random: [{weight: 9000}, {weight: 9000}]}", "", "10,000 at most"),
        ("{if: c}", "conditions: {c: not c}", "by way of itself"),
        ("{if: c}", "conditions: {c: nn > 1}", 'Did you mean "n"?'),
        ("{}", "triggers: {t: {text: x}}", '"if" is missing'),
        ("{}", "pools: {a: [b]}", "is a scene too"),
        ("{goto: p}", "pools: {p: [{scene: b, if: nn}]}", 'Did you mean "n"?'),
        ("{}", "choices: {c: {text: C, in: z, then: {}}}", 'Unknown scene "z"'),
        ("{}", "choices: {c: {text: C, ask: n, then: {}}}", "An answer is text"),
        ("{set: {t: '{shuffle: x|y}'}, cases: [{if: t == 'x'}]}", "", "its odds must be known"),
    ],
)
def test_a_slip_is_named_once(outcome, keys, message):
    [(_, said)] = slips(doing(outcome, f"vars: {{n: 2, t: x}}\n{keys}"))
    assert message in said


def test_named_conditions_cannot_multiply_without_limit():
    doubled = ", ".join(f"c{n + 1}: c{n} and c{n}" for n in range(40))
    found = slips(doing("{if: c40}", f"vars: {{n: 2}}\nconditions: {{c0: n, {doubled}}}"))
    assert "2,000 terms" in found[0][1]


def test_what_decides_is_told_from_what_is_only_said():
    assert deciding_reads(load_scenario(FERRY)) == {("variable", name) for name in ("coins", "fare", "hour")}
    assert deciding_reads(story(CALLS)) == set()


def test_a_map_has_calls_returns_chances_and_triggers():
    roads = {(road.source, road.target): road.label for road in scene_map(load_scenario(FERRY)).roads}
    assert roads == {
        ("jetty", "notice"): "notice (call)",
        ("jetty", "across"): "board",
        ("notice", "jetty"): "back (return)",
        ("(any scene)", "stranded"): "midnight",
    }
    assert [road.label for road in scene_map(story(POOL)).roads][:3] == ["w (by chance)"] * 3


def test_a_scenario_is_made_from_plain_data_and_can_be_saved():
    data = load_scenario(FERRY).document.data
    made = scenario_from_data(data, check=False)
    assert made.file == scenario_from_data(data).file == restored(copy_of(made)).file
    assert send(start(made), "notice").scene == "notice"
