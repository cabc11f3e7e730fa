from html.parser import HTMLParser

import pytest
from support import TOLL_BRIDGE, cli, send, start

from solo_arc import Narrator

HOSTILE = "<script>alert(1)</script> [link](http://x.example) ![i](y) **bold** {{7*7}} \x1b[31m"


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


class Bard(Narrator):
    def narrate(self, passage):
        yield f"Of turn {passage.turn} I sing. {HOSTILE}"


@pytest.fixture
def save(tmp_path):
    text = (
        TOLL_BRIDGE.read_text()
        .replace("name: Marcus", 'name: "<b>Marcus"')
        .replace("The Toll Bridge", "<i>Bridge")
    )
    (tmp_path / "bridge.yaml").write_text(text)
    with start(tmp_path / "bridge.yaml", save=tmp_path / "a.arc", narrator=Bard()) as game:
        send(game, f"/note {HOSTILE}")
        send(game, "search", 44)
        send(game, "climb", 2)
    return tmp_path / "a.arc"


def test_markdown_is_the_story_in_order_with_its_rolls(save):
    story = cli("export", save, "--format", "markdown").out
    parts = [
        "## Bank",
        "Search the ferryman",
        "> Scavenging: d% 44 against 55",
        "a rope and a coin",
        "Of turn 2",
    ]
    places = [story.index(part) for part in (*parts, "Of turn 3", "## Far bank", "you win", "Morris Penn")]
    assert places == sorted(places)
    assert not any(live in story for live in ("daughter", "<script>", "[link](", "**bold**", "\x1b"))


def test_html_is_one_page_in_which_text_stays_text(save):
    page = Page(cli("export", save, "--format", "html").out)
    assert not page.tags & {"script", "a", "img", "i", "link"}
    assert not page.attributes & {"src", "href"}
    assert all(text in page.text for text in ("<script>alert(1)", "{{7*7}}", "<b>Marcus", "d% 44 against 55"))
    assert "daughter" not in page.text


def test_export_overwrites_nothing(save):
    assert cli("export", save, "-o", save).status == 2
    assert cli("verify", save).status == 0
