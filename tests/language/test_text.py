"""Text with braces in it."""

import json
from random import Random

import pytest
from stories import WAIT, play, slips, story, values
from support import cli, game_of, scenario, send, start

from solo_arc import Campaign
from solo_arc.errors import ContentError
from solo_arc.narration.passage import stage
from solo_arc.saves.verify import verify
from solo_arc.session.input_context import situation


def told(text):
    scenes = f"scenes: {{a: {{text: {json.dumps(text)}, choices: {{{WAIT}}}}}}}"
    game = play(
        f"vars: {{n: 7, one: 1, up: true, pet: owl}}\ncast: {{o: {{name: Oake, pronoun: he}}}}\n{scenes}"
    )
    return game.reply.lines[-1].text


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("{n * 2 - 1} {n // 2} {n % 4} {-n // 2} {n // (one - 1)}", "13 3 3 -4 0"),
        ("{min(n, 3, 5)} {max(0, one - n)} {up} {n < 3} {pet}", "3 0 yes no owl"),
        ("{{n}} {{{n}}} a | b", "{n} {7} a | b"),
        ("{up: {n}} {up: a {{b}} c}", "7 a {b} c"),
        ("{stat('agility')} {visits('a')} {sp}", "50 1 5"),
        ("{up: high|low}, {not up: high|low}{not up: never}.", "high, low."),
        ("{n > 3: {up: both {n}|one}|none}", "both 7"),
        ("{hero}: {They} {verb('is', 'are')} {their} own", "Wren: She is her own"),
        ("{name('o')} keeps {their('o')} hat to {themself('o')}", "Oake keeps his hat to himself"),
        ("{count(one, 'coin')}, {count(n, 'penny')}, {count(n, 'ox', 'oxen')}", "1 coin, 7 pennies, 7 oxen"),
        ("{Words(n * 6)}, the {ordinal(n * 3)}, {a(pet)}", "Forty-two, the twenty-first, an owl"),
    ],
)
def test_what_a_text_reads(text, reads):
    assert told(text) == reads


def test_format_1_keeps_its_braces():
    game = start("vars: {n: 1}\nscenes: {a: {text: '{n} {{n}} }{', choices: {w: {text: '{n}', then: {}}}}}")
    assert (game.reply.lines[-1].text, game.reply.options[0].text) == ("{n} {{n}} }{", "{n}")


def test_a_format_1_set_stores_text():
    game = start("vars: {n: 1}\nscenes: {a: {choices: {w: {text: W, then: {set: {n: n + 1}}}}}}")
    send(game, "w")
    assert values(game) == {"n": "n + 1"}


AGAIN = "scenes: {a: {choices: {w: {text: '{Knock|Knock again}', then: {text: '%s.'}}}}}"


def heard(text, times, **options):
    game = play(AGAIN % text, **options)
    return [send(game, "w").text.rstrip(".") for _ in range(times)]


def test_words_go_in_sequence_or_in_a_cycle_or_once():
    assert heard("{a|b|c}", 4) == ["a", "b", "c", "c"]
    assert heard("{cycle: a|b}", 3) == ["a", "b", "a"]
    assert heard("x{once: a|b}", 3) == ["xa", "xb", "x"]


def test_a_shuffle_deals_every_wording_and_differs_by_game():
    games = [heard("{shuffle: a|b|c|d}", 12, seed=seed) for seed in range(4)]
    for words in games:
        assert all(sorted(words[at : at + 4]) == list("abcd") for at in (0, 4, 8))
        assert all(map(str.__ne__, words, words[1:]))
    assert len(set(map(tuple, games))) > 1


def test_a_count_of_tellings_is_saved_and_undone(tmp_path):
    with play(AGAIN % "{a|b|c}", save=tmp_path / "s.arc") as game:
        assert game.reply.options[0].text == "Knock"
        assert send(game, "w").options[0].text == "Knock again"
        send(game, "w")
        send(game, "/undo")
    assert verify(tmp_path / "s.arc").decided == 2
    with Campaign.resume(tmp_path / "s.arc") as game:
        assert send(game, "w").text == "b."


def test_looking_again_does_not_move_a_scene_on():
    game = play("scenes: {a: {text: '{First|Second|Third}.', choices: {w: {text: W, then: {goto: a}}}}}")
    assert "First." in send(game, "/look").text
    assert "Second." in send(game, "w").text
    assert "Second." in send(game, "/look").text


def test_a_reaction_varies_without_a_turn():
    game = play(f"""
        scenes:
          a:
            topics: {{bell: '{{Ding|Dong}}.', sky: {{random: [Rain., Sun., {{if: false, text: Frogs.}}]}}}}
            choices: {{{WAIT}}}
    """)
    assert [send(game, "topic:bell").text for _ in range(3)] == ["Ding.", "Dong.", "Dong."]
    assert {send(game, "topic:sky").text for _ in range(12)} == {"Rain.", "Sun."}
    assert game.reply.turn == 0


def test_else_in_a_text():
    game = play("""
        vars: {n: 0}
        scenes:
          a:
            text:
              - {if: n == 1, text: One.}
              - {if: n == 2, text: Two.}
              - else: Other.
              - {if: n % 2, text: Odd., else: Even.}
            choices: {w: {text: W, then: {add: {n: 1}, goto: a}}}
    """)
    lines = [game.reply.lines[-1].text] + [send(game, "w").lines[-1].text for _ in range(3)]
    assert lines == ["Other. Even.", "One. Odd.", "Two. Even.", "Other. Odd."]


def test_a_table_gives_a_word_that_a_set_keeps(tmp_path):
    text = """
        setting: fantasy
        vars: {host: ''}
        scenes:
          a:
            on_enter: {set: {host: '{table("names")}'}}
            choices: {w: {text: W, then: {text: '{host}'}}}
    """
    with play(text, save=tmp_path / "s.arc") as game:
        assert send(game, "w").text == send(game, "w").text == values(game)["host"]
    assert verify(tmp_path / "s.arc").decided == 2
    assert len({values(play(text, seed=seed))["host"] for seed in range(4)} - {"", "…"}) > 1


EVERYWHERE = """
    vars: {n: 1}
    show: {n: 'Day {n}'}
    items: {watch: {name: 'Watch {n}', text: 'It says {n}.'}}
    clues: {time: 'It was {n}.'}
    cast:
      o: {name: 'Guard {n}', look: 'Tall as {n}.', replies: {thanks: 'Ta {n}'}}
    scenes:
      a:
        choices: {w: {text: W, then: {set: {n: 42}, give: watch, learn: time, goto: b}}}
      b:
        title: Room {n}
        text: Room {n}.
        tip: Tip {n}
        people: [o]
        things: {box: {name: 'box {n}', look: 'Size {n}.'}}
        improvise: {goal: 'count to {n}', success: {}}
        choices:
          more: {text: 'Past {n}', then: {add: {n: 1}}}
          shut: {text: 'Shut {n}', if: false, locked: 'Until {n}', then: {}}
          hit: {text: Hit, fight: o}
"""


def test_every_text_that_is_read_has_its_value():
    game = play(EVERYWHERE)
    reply = send(game, "w")
    assert reply.view.title == "Room 42"
    assert [each.text for each in reply.options] == ["Past 42", "Hit", "Find your own way to count to 42"]
    assert reply.view.locked == (("Shut 42", "Until 42"),)
    assert "Day 42 42" in reply.view.status
    assert all(words in reply.text for words in ("Watch 42", "It was 42.", "Room 42.", "Tip 42"))
    send(game, "Past 42")
    assert send(game, "look:box").text == "Size 43."
    assert "Ta 43" in send(game, "thank the guard").text
    assert "It says 43." in send(game, "/inventory").text
    assert "It was 42." in send(game, "/clues").text
    seen = repr(situation(game_of(game), game._session.conversation)) + repr(stage(game_of(game)))
    assert all(words in seen for words in ("Guard 43", "box 43", "Past 43", "count to 43", "Room 43."))
    assert "{n}" not in seen
    assert "Guard 43" in send(game, "hit").text


def test_a_name_that_comes_to_too_much_or_to_nothing_is_still_saved(tmp_path):
    text = f"""
        hero: {{name: '{{not t: Wren}}', items: old}}
        vars: {{t: {"x" * 100}}}
        items: {{old: {{name: '{{not t: Old}}', text: '{{t}}'}}, new: {{name: '{{t}}{{t}}'}}}}
        scenes: {{a: {{choices: {{w: {{text: W, then: {{give: new}}}}}}}}}}
    """
    with play(text, save=tmp_path / "s.arc") as game:
        send(game, "w")
    assert verify(tmp_path / "s.arc").decided == 1
    assert cli("record", tmp_path / "s.arc", tmp_path / "s.playtest.yaml").status == 0
    assert cli("playtest", tmp_path / "s.playtest.yaml").status == 0


def test_a_text_reads_as_before_play_where_there_is_no_game():
    assert story(EVERYWHERE).scenes["b"].title == "Room 1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{coisn}", 'Unknown variable "coisn". Did you mean "coins"?'),
        ("{cycel: a|b}", 'did you mean "{cycle: …}"?'),
        ("{coins", "Nothing closes the brace"),
        ("coins}", "Nothing opens the brace"),
        ("{}", "nothing between the braces"),
        ("{coins / 2}", "divide with //"),
        ("{1d6}", "dice are rolled only by"),
        ("{visits('b')}", 'Unknown scene "b"'),
        ("{stat('agilty')}", 'Did you mean "agility"?'),
        ("{they('nobody')}", 'Unknown person "nobody"'),
        ("{table('names')}", 'has no "setting"'),
        ("{coins.__class__}", "use only"),
        ("{open('x')}", 'Unknown function "open"'),
        ("{coins: a|b|c}", "two wordings at most"),
        ("{a|" * 11 + "}" * 11, "nested 10 deep"),
    ],
)
def test_a_slip_in_a_text_is_on_its_own_line(text, message):
    [(line, said)] = slips(
        f"vars: {{coins: 1}}\nscenes:\n  a:\n    text: |\n      Fine.\n      {text}\n    ending: win"
    )
    assert (line, message in said) == (6, True), said


def test_a_choice_whose_text_yaml_takes_for_a_mapping_gets_advice():
    [(_, said)] = slips("vars: {n: 1}\nscenes: {a: {choices: {w: {text: {n}, then: {}}}}}")
    assert said == 'Put quotes around a text that starts with a brace, as in "{n}".'


def noise(random, depth=3):
    """An expression that is mostly well formed, though its kinds may not fit."""
    if not depth or random.random() < 0.3:
        return random.choice([*"n n t up 0 1 -3 'a' hero They 1d4 1e9 2.5 ) , é".split(), "9" * 18, ""])  # noqa: SIM905
    a, b = noise(random, depth - 1), noise(random, depth - 1)
    sign = random.choice(["+", "-", "*", "//", "%", "<", "==", "and", "or"])
    call = random.choice("min max count plural words ordinal a verb they name stat visits table not".split())  # noqa: SIM905
    return random.choice([f"{a} {sign} {b}", f"({a} {sign} {b})", f"{call}({a})", f"{call}({a}, {b})"])


def test_any_text_or_amount_is_refused_or_plays():
    random, played = Random(1), 0
    signs = ["{", "}", "{{", "}}", "|", ":", "{cycle:", "{~", "{once: a|b}", "{up:", "'", "x ", "\n"]
    for _ in range(200):
        source = noise(random)
        text = "".join(random.choices([*signs, f"{{{source}}}", "{n}"], k=random.randrange(1, 6)))
        then = random.choice(
            [{"text": text}, {"text": f"{{{source}}}"}, {"add": {"n": source}}, {"if": source, "text": "x"}]
        )
        scenes = json.dumps({"a": {"choices": {"w": {"text": "W", "then": then}}}})
        try:
            loaded = story(f"vars: {{n: 7, t: owl, up: true}}\nscenes: {scenes}")
        except ContentError as error:
            assert all(fault.line == 2 and fault.message for fault in error.faults), then
            continue
        with start(loaded) as game:
            assert [send(game, "w").turn for _ in range(2)] == [1, 2], then
        played += 1
    assert played > 20


def test_a_suggestion_is_made_only_when_one_is_near():
    names = ", ".join(f"counter_{n}: 0" for n in range(20))
    [(_, said)] = slips(f"vars: {{{names}}}\nscenes: {{a: {{text: '{{courage}}', ending: win}}}}")
    assert said == 'Unknown variable "courage".'


@pytest.mark.parametrize("text", ["{n} left", "{n}"])
def test_a_text_that_yaml_takes_for_a_mapping_gets_advice(text):
    [(line, said)] = slips(f"vars: {{n: 1}}\nscenes:\n  a:\n    text: {text}\n    ending: win")
    assert (line, "Put quotes around a text" in said) == (4, True), said


@pytest.mark.parametrize(
    "keys",
    [
        "then: {call: a}",
        "then: {cases: [x]}",
        "then: {add: {n: 1d6}}",
        "if: n * 2, then: {}",
        "ask: n, then: {}",
    ],
)
def test_format_1_has_none_of_the_language(keys):
    with pytest.raises(Exception, match=r"format: 2|use only"):
        scenario(f"vars: {{n: 1}}\nscenes: {{a: {{choices: {{w: {{text: W, {keys}}}}}}}}}")
