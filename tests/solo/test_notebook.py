"""The notebook's two sides, links and search; and testing a scene."""

from collections import Counter

import pytest
from support import PLEDGE, game_of, refused, send, start

from solo_arc import open_scenario


@pytest.fixture
def book():
    campaign = start(open_scenario("fantasy", generator=False))
    for line in (
        "/npc Mara Voss: a ferrywoman",
        "/place The Mill: a dry wheel",
        "/faction the Salt Guild: they own the ferries",
        "/clue The ledger says: pay Mara",
    ):
        send(campaign, line)
    return campaign


def test_a_later_note_is_added_to_the_earlier(book):
    for command, name in (("npc", "Mara"), ("place", "mill"), ("faction", "Guild"), ("clue", "ledger")):
        first = send(book, f"/notebook {name}").text
        send(book, f"/{command} {name}: second thoughts")
        assert send(book, f"/notebook {name}").text == f"{first}\nSecond thoughts."


def test_a_note_changes_a_fate_only_if_it_is_about_them(book):
    assert (
        "Missing" not in send(book, "/npc Mara: her brother is missing").text + send(book, "/npc Mara").text
    )
    send(book, "/npc Mara: missing since the flood")
    assert "is missing" in refused(book, "/join Mara")
    send(book, "/npc Mara: turned up alive")
    assert "joins you" in send(book, "/join Mara").text


def test_links_show_from_both_ends_and_words_find_pages(book):
    send(book, "/place Road to Nowhere")
    send(book, "/link Road to Nowhere to Mara: she was born on it")
    assert all("she was born on it" in send(book, f"/notebook {name}").text for name in ("Mara", "nowhere"))
    found = send(book, "/notebook ferr").text
    assert "Mara Voss" in found and "Salt Guild" in found and "Mill" not in found
    assert "Nothing in the notebook" in send(book, "/notebook dragon").text


def test_a_hidden_page_stays_out_of_play_until_it_is_revealed(book):
    send(book, "/secret /npc Corvin: a poisoner")
    assert "GM alone" in send(book, "/link Corvin to Guild: its master").text
    assert all(
        "Corvin" not in send(book, line).text for line in ("/lists", "/recap", "/recall Corvin poisoner")
    )
    assert all("Mara" in send(book, "/npc random").text for _ in range(8))
    assert send(book, "/reveal Corvin").text == "Corvin"
    assert "Corvin" in send(book, "/lists").text and "poisoner" not in book.reply.text
    assert "already" in refused(book, "/reveal Corvin")
    send(book, "/undo")
    assert "Corvin" not in send(book, "/lists").text


def test_dropping_a_page_takes_its_notes_and_links(book):
    send(book, "/secret Mara: a spy")
    send(book, "/link Mara to Mill")
    send(book, "/npc drop Mara")
    assert not game_of(book).state.notes


def test_a_players_clue_is_not_an_authors():
    campaign = start(PLEDGE)
    name = next(iter(game_of(campaign).scenario.file.clues))
    send(campaign, f"/clue {name}")
    assert not game_of(campaign).state.knows(name)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/link Mara", "Type it as"),
        ("/link Mara to Zed", 'Unknown entry "Zed"'),
        ("/link Mara to Mara", "different"),
        ("/reveal Zed", "Unknown entry"),
        ("/place : nowhere", "Give it a name"),
        ("/secret", "Type it as"),
        ("/place " + "x" * 200, "at most 120"),
        ("/keep {", "not a kept idea"),
        ('/expect ""', "Say what scene"),
        (
            '/keep {"pages": [{"kind": "people", "name": "A", "sheets": [{"name": "A", "items": ["x"]}]}]}',
            "gear",
        ),
    ],
)
def test_bad_input_is_refused_with_its_cause(book, line, cause):
    assert cause in refused(book, line)


def test_one_low_die_alters_a_scene_and_two_bring_back_a_thread(book):
    send(book, "/thread Who burned the granary?")
    assert send(book, "/expect The docks: Fog.", 2, 8).text.endswith("Fog.")
    altered = send(book, "/expect The docks: Fog.", 1, 8)
    assert altered.view.title == "The docks" and "But not as you expected" in altered.text
    assert "Who burned the granary?" in send(book, "/expect The docks", 1, 1).text


def test_scenes_go_less_to_plan_as_things_get_out_of_hand(book):
    def outcomes():
        found = Counter()
        for one in range(1, 9):
            for other in range(1, 9):
                found[send(book, "/expect Home", one, other).text.split()[1]] += 1
                send(book, "/undo")
        return [found[word] for word in ("As", "Altered", "Interrupted")]

    assert outcomes() == [49, 14, 1]
    for line in ("/set life 1", "/clock Alarm 2/4", "/thread One", "/thread Two", "/thread Three"):
        send(book, line)
    assert outcomes() == [16, 32, 16]


def test_a_handout_can_be_written_before_the_players_may_read_it(book):
    assert "On the page: The letter" in send(book, "/prep /thing The letter: Come at moonset").text
    send(book, "/secret letter: it is forged")
    assert "The letter" in send(book, "/reveal").text and "letter" not in send(book, "/recap").text
    assert send(book, "/reveal letter").text == "The letter: Come at moonset."
    assert "already" in refused(book, "/prep /thing letter: more")
    assert "can be secret" in refused(book, "/secret /clock Doom 4")


def test_a_closed_thread_keeps_its_notes_and_links(book):
    for line in (
        "/thread Who oiled it?",
        "/secret Who oiled it?: Mara did",
        "/link oiled to Mill",
        "/thread close 1",
    ):
        send(book, line)
    page = send(book, "/notebook who oiled").text
    assert all(words in page for words in ("Closed", "Mara did", "The Mill"))
