"""What is exported for others to read. Two games that differ only in their secrets must read the same."""

import re

import pytest
from support import PLEDGE, cli, send

from solo_arc import Campaign, open_scenario
from solo_arc.narration.narrator import MockNarrator

PROSE = "The rain had not stopped for <nine> days."


class Listener(MockNarrator):
    """Keeps all that a narrator could read."""

    def __init__(self):
        super().__init__()
        self.heard = []

    def narrate(self, passage):
        self.heard += [passage.input, passage.lines, passage.view, passage.pins, passage.history.recent(99)]
        return super().narrate(passage)


def played(path, secret, rules="arc"):
    narrator = Listener()
    journal = open_scenario("fantasy", rules, generator=False)
    with Campaign.start(journal, save=path, seed=2, narrator=narrator) as campaign:
        for line in (
            "/scene The ferry",
            PROSE,
            "/npc Mara Voss: a ferrywoman at the Mill",
            "/place the Mill: a dry wheel",
            "/clue The wheel was oiled",
            f"/secret {secret} is coming",
            f"/secret Mara: she is {secret}",
            f"/secret /place mill: {secret} sleeps here",
            f"/secret /clue wheel: {secret} did it",
            f"/secret /npc {secret}: a poisoner",
            f"/link {secret} to Mara: hired her",
            "/link Mara to Mill: moors there",
            f"/secret /link Mara to Mill: meets {secret}",
            f"/secret /faction House {secret}",
            f"/faction drop House {secret}",
            "/scene The far bank",
            "Is the gate open?",
            "/check Stealth",
            "/roll 2d6",
            "/note Nobody stirred.",
            "/recap 50",
            "/lists",
        ):
            send(campaign, line)
    return path, repr(narrator.heard)


def folder_of(path):
    return {str(each.relative_to(path)): each.read_text("utf-8") for each in sorted(path.rglob("*.md"))}


def for_players(save):
    vault = save.with_suffix("")
    assert cli("export", save, "--players", "--format", "obsidian", "-o", vault).status == 0
    runs = [("export", save, "--players", "--format", form) for form in ("markdown", "html", "lonelog")]
    runs += [("export", save, "--story", "--format", form) for form in ("markdown", "html")]
    runs += [("gm", "notebook", save, "--players", *flags) for flags in ((), ("--json",))]
    runs += [("gm", "handout", save, name, "--markdown") for name in ("Mara", "Mill", "oiled")]
    done = [cli(*each) for each in runs]
    assert [each.err for each in done if each.status] == []
    return [*(each.out for each in done), folder_of(vault)]


@pytest.mark.parametrize("rules", ["arc", "kup", "nd6"])
def test_nothing_for_the_players_or_a_narrator_depends_on_a_secret(tmp_path, rules):
    (one, heard), (other, also_heard) = (
        played(tmp_path / f"{name}.arc", name, rules) for name in ("Corvin", "Zelda")
    )
    assert for_players(one) == for_players(other)
    assert heard == also_heard


@pytest.mark.parametrize("form", ["markdown", "html", "lonelog"])
def test_the_game_masters_export_has_the_secrets(tmp_path, form):
    assert "Corvin is coming" in cli("export", played(tmp_path / "a.arc", "Corvin")[0], "--format", form).out


def test_a_story_has_a_cast_chapters_and_the_players_prose_as_its_body(tmp_path):
    story = cli("export", played(tmp_path / "a.arc", "Corvin")[0], "--story").out
    assert re.findall("^## (.*)", story, re.MULTILINE) == [
        "The cast",
        "Chapter 1: The ferry",
        "Chapter 2: The far bank",
    ]
    assert (
        "\n\nThe rain had not stopped for \\<nine\\> days.\n\n" in story
        and "- **Mara Voss**: A ferry" in story
    )
    assert not re.search(r"d%|2d6|Stealth|Linked|›|Note:|/\w", story.rpartition("\n*")[0])


def test_a_story_has_an_authors_answers_and_no_stock_replies(tmp_path):
    with Campaign.start(PLEDGE, save=tmp_path / "p.arc", seed=1) as campaign:
        who = campaign._session.game.scene.people[0]
        written, stock = (send(campaign, line).text for line in (f"look:{who}", "xyzzy plugh"))
    story, log = (cli("export", tmp_path / "p.arc", *flags).out for flags in (["--story"], []))
    assert written[:25] in story and stock[:25] in log
    assert stock[:25] not in story and "xyzzy" not in story


def test_lonelog_marks_every_line(tmp_path):
    lines = cli(
        "export", played(tmp_path / "a.arc", "Corvin")[0], "--format", "lonelog", "--players"
    ).out.splitlines()
    assert all(re.match(r"$|# |### S\d+ |@ |d: .* -> |\? |-> |=> ", line) for line in lines)
    assert lines[lines.index("? Is the gate open?") + 1].startswith(("-> Yes", "-> No"))
    assert "### S2 The ferry" in lines and "@ Try Stealth" in lines
    assert any(re.match("d: Stealth.* -> (critical )?(success|failure)", line) for line in lines)


def test_every_link_in_a_vault_leads_to_a_file_whatever_things_are_called(tmp_path):
    save, _ = played(tmp_path / "a.arc", "Corvin")
    with Campaign.resume(save) as campaign:
        for name in ("../../up", "CON", "index", "a[[b]]|c#d", "Mara Voss", "???"):
            send(campaign, f'/place add "{name}": near [[nowhere]] and Corvin')
    assert cli("export", save, "--format", "obsidian", "-o", tmp_path / "in" / "vault").status == 0
    files = folder_of(tmp_path / "in" / "vault")
    assert len(files) == len(list(tmp_path.rglob("*.md"))) == 12
    stems = [name.rpartition("/")[2].removesuffix(".md") for name in files]
    assert len({stem.casefold() for stem in stems}) == 12
    assert set(re.findall(r"(?<!\\)\[\[([^\]|]+)", "".join(files.values()))) == set(stems) - {"Index"}
    assert "[[The Mill|the Mill]]" in files["People/Mara Voss.md"]
    assert cli("export", save, "--format", "obsidian", "-o", tmp_path / "in" / "vault").status == 2
