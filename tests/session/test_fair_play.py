"""The player may bend the rules, but the log says so; nobody unmet is named; and every recording replays."""

import random
import re

import pytest
from support import TOLL_BRIDGE, cli, game_of, refused, send, start

from solo_arc import Campaign, open_scenario
from solo_arc.saves.verify import verify
from solo_arc.session.commands import COMMANDS

DOOR = """
    hero: {name: Ash, skills: {Baking: 95}}
    cast: {judge: {name: Judge Orrin the poisoner}}
    scenes:
      a:
        text: A door.
        choices:
          pick: {text: Pick the lock, check: {skill: Lockpicking}}
          duel: {text: Fight the hooded figure, fight: judge}
          on: {text: Walk on, then: {goto: b}}
      b: {text: The judge is here., choices: {back: {text: Go back, then: {goto: a}}}}
"""


@pytest.mark.parametrize("line", ["/rename Baking = Lockpicking", "/choose pick with Baking"])
def test_making_one_skill_serve_for_another_is_a_ruling_in_the_export(tmp_path, line):
    with start(DOOR, save=tmp_path / "a.arc") as campaign:
        send(campaign, line)
    for form in ("markdown", "html", "lonelog"):
        assert "Your ruling: Baking" in cli("export", tmp_path / "a.arc", "--format", form).out


def test_nobody_is_named_or_summoned_before_the_story_brings_them_in():
    campaign = start(DOOR)
    said = [refused(campaign, line) for line in ("/fight judge", "/fight judg", "/check Baking vs judge")]
    said += [send(campaign, line).text for line in ("/odds", "/hint", "/lists", "/notebook")]
    assert "Orrin" not in str([said, campaign.reply.options])
    send(campaign, "on")
    assert "Orrin" in send(campaign, "/fight judge").text


def test_walking_out_and_in_does_not_renew_a_side_action():
    campaign = start(DOOR)
    for line in ("/attempt Observation", "on", "back"):
        send(campaign, line)
    assert "one side action" in refused(campaign, "/attempt Observation")


def test_names_are_split_where_a_person_would_split_them():
    campaign = start(open_scenario(None, generator=False))
    assert send(campaign, "/scene 10:30 at the docks").view.title == "10:30 at the docks"
    assert "Catch 22" in send(campaign, "/check Catch 22").hero["skills"]
    assert "Say whom" in refused(campaign, "/check Dodge vs")
    send(campaign, "/npc Tam: an archer")
    assert "Tam is not in the party" in refused(campaign, "/check Tam Archery")
    send(campaign, "/join Tam")
    assert [each["marks"] for each in send(campaign, "/check Tam Archery").party] == [
        ["Catch 22"],
        ["Archery"],
    ]
    send(campaign, "/npc Dr. No, Jr.: a rival")
    send(campaign, "/run both")
    send(campaign, "/fight Dr. No, Jr., Salt and Pepper (major) and Wolf (major)")
    game = game_of(campaign)
    assert [game.sheet(foe).name for foe in game.state.fight.foes] == [
        "Dr. No, Jr.",
        "Salt and Pepper",
        "Wolf",
    ]


def test_a_ruling_stores_only_what_it_changed(tmp_path):
    with start(DOOR, save=tmp_path / "a.arc") as campaign:
        for number in range(60):
            send(campaign, f"/set skill Knack {chr(97 + number % 26) * (1 + number // 26)} 30")
        sizes = [len(repr(turn.events)) for turn in game_of(campaign).save.turns(1)]
    assert max(sizes) < 1.2 * min(sizes)


PIECES = re.split(
    r"\s*\|\s*",
    """Tam | Tam | Tam Lin | Mara | the Mill | Dr. No, Jr. | Catch 22 | E\u0301pe\u0301e | Dodge | Stealth
    | minion | : | : | : hello | , | vs | to | and | with | = | " | "x" | (major) | (agility) | ? | \\ | #
    | 10:30 | add | drop | new | list | random | item | skill | life | max | both | foes | likely | 2d6 | for
    | d20 | 0 | 1 | 2 | 4 | +1 | -1 | 2/6 | me | tobit | odile | noor | /npc | /place | /link | /thread
    | /clue | no | everyone | /thing""",
)
LEFT_OUT = ("quit", "dice", "reload", "help", "retell")
AWKWARD = ("/set life 0", "/npc : hello", "/check Dodge vs", "/set item E\u0301pe\u0301e", "/next noor")


def random_line(rng):
    if rng.random() < 0.15:
        return str(rng.randint(1, 3))
    head = (
        "" if rng.random() < 0.08 else f"/{rng.choice([name for name in COMMANDS if name not in LEFT_OUT])}"
    )
    head = (
        rng.choice(("/npc", "/secret", "/set", "/check", "/clock", "/thread", "/link"))
        if rng.random() < 0.3
        else head
    )
    return " ".join([head, *rng.choices(PIECES, k=rng.choice((0, 1, 1, 2, 2, 3, 3, 4)))]).strip()


def replays(tmp_path, seed, lines):
    rules = ("arc", "arc", "kup", "nd6", "arc")[seed % 5]
    scenario = TOLL_BRIDGE if seed % 5 == 4 else open_scenario("fantasy", rules, generator=False)
    save, script = tmp_path / f"{seed}.arc", tmp_path / f"{seed}.playtest.yaml"
    with Campaign.start(
        scenario, seed=seed, save=save, party="odile,tobit" if seed % 5 == 1 else None
    ) as campaign:
        for line in lines:
            if campaign.send(line).ending and line not in AWKWARD:
                campaign.send("/undo")
    assert cli("record", save, script).status == 0
    ran = cli("playtest", script)
    assert ran.status == 0, ran.out + ran.err
    verify(save)


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_typed_its_recording_replays(tmp_path, seed):
    rng = random.Random(seed)
    replays(tmp_path, seed, [random_line(rng) for _ in range(150)])


def test_awkward_lines_replay(tmp_path):
    replays(tmp_path, 0, AWKWARD[1:] + AWKWARD[:1] + AWKWARD[-1:])
