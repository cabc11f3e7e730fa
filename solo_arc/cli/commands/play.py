"""`play` and `resume`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc import filesystem
from solo_arc.cli.commands.playtest import Record, check_recordable, recording_to
from solo_arc.cli.narrator_flags import BaseUrl, ModelName, Which, narrator_for
from solo_arc.cli.premise_flag import Premise, fitted_setting
from solo_arc.cli.shared_flags import Faces, PartyFlag, Seed, example, seeded
from solo_arc.dice.roller import parse_faces
from solo_arc.errors import SoloArcError

if TYPE_CHECKING:
    from solo_arc.cli.keyboard import Keyboard
    from solo_arc.session.input_handling import Session
    from solo_arc.session.reply import Reply

FLAGSHIP = "the-long-thursday"

app = typer.Typer()
AsJson = Annotated[
    bool, typer.Option("--json", help="Read an input a line, and write a JSON object for each.")
]
RealDice = Annotated[
    bool, typer.Option("--real-dice", help="Roll your own dice: the game asks for each face.")
]
Confirm = Annotated[
    bool,
    typer.Option("--confirm", help="With --json: reply with proposals where a terminal would ask first."),
]
Gm = Annotated[bool, typer.Option("--gm", help="Show the hero's hidden stats on the sheet.")]


@app.command(
    epilog=example(
        "play",
        "play first-steps",
        "play --setting pulp --rules kup",
        "play --journal",
        "play first-steps --party noor,tobit,bisi",
        "play my-story.yaml --hero noor --seed 7",
        "play my-story.yaml --scene vault --start 'sp: 2, items: [rope], vars: {coins: 3}'",
    )
)
def play(
    scenario: Annotated[str | None, typer.Argument(help="A bundled adventure's name, or a file.")] = None,
    setting: Annotated[
        str | None, typer.Option(metavar="NAME", help="Play an open-ended campaign in this setting.")
    ] = None,
    journal: Annotated[
        bool, typer.Option("--journal", help="Turn the generator off: only dice, an oracle and a journal.")
    ] = False,
    rules: Annotated[
        str | None, typer.Option(metavar="arc|kup|nd6|…", help="For open-ended play. By default the hero's.")
    ] = None,
    hero: Annotated[
        str | None, typer.Option(metavar="NAME", help="A hero's name, character file or save.")
    ] = None,
    about: Premise = "",
    party: PartyFlag = None,
    scene: Annotated[str | None, typer.Option(metavar="ID", help="Start in this scene.")] = None,
    start: Annotated[
        str | None,
        typer.Option(metavar="KEYS|FILE", help="Start in this state: a script's start keys, or a script."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save. Never overwrites.")
    ] = None,
    seed: Seed = None,
    dice: Faces = "",
    real_dice: RealDice = False,
    narrator: Which = None,
    base_url: BaseUrl = None,
    model: ModelName = None,
    gm: Gm = False,
    record: Record = None,
    as_json: AsJson = False,
    confirm: Confirm = False,
) -> None:
    """Play an adventure. With no arguments, continue a game or pick one."""
    from solo_arc.cli.keyboard import Keyboard
    from solo_arc.content.scenario.loading import load_scenario
    from solo_arc.content.scenario.open_ended import open_scenario
    from solo_arc.engine.downtime import Start
    from solo_arc.rules.entry_points import DEFAULT
    from solo_arc.saves.save_folder import new_path
    from solo_arc.session import heroes, setup

    check_recordable(record, save)
    faces, voice, keyboard = parse_faces(dice), narrator_for(narrator, base_url, model), Keyboard()
    members: heroes.Party | None = party
    first = hero if party is None else heroes.names_in(party)[0]
    if (elsewhere := scene is not None or start is not None) and scenario is None:
        raise SoloArcError("--scene and --start go with a written adventure. Name it first.")
    if setting is not None or journal:
        if scenario is not None:
            raise SoloArcError("Name an adventure, or give --setting or --journal to play without one.")
        loaded = open_scenario(setting, rules or (first and heroes.rules_of(first)) or DEFAULT, not journal)
    elif rules is not None:
        raise SoloArcError("A written adventure has its own rules. --rules goes with --setting or --journal.")
    elif scenario is not None or as_json:
        loaded = load_scenario(FLAGSHIP if scenario is None else scenario)
    else:
        from solo_arc.cli.menus import pick_game, pick_heroes, pick_world
        from solo_arc.cli.screen import Screen

        try:
            picked = pick_game(Screen(), keyboard, may_continue=not (first or save))
            if isinstance(picked, Path):
                _run_session(
                    *setup.resume(picked, voice, faces), keyboard, real_dice, gm, as_json, confirm, record
                )
                return
            if isinstance(picked, bool):
                loaded = pick_world(Screen(), keyboard, picked, first and heroes.rules_of(first))
            else:
                loaded = load_scenario(picked)
            members = members if first else pick_heroes(Screen(), keyboard, loaded, seeded(seed))
        except (EOFError, KeyboardInterrupt):
            return
    if about and not (loaded.generator and loaded.setting):
        raise SoloArcError("--about goes with --setting.")
    if about and loaded.setting:
        loaded.setting = fitted_setting(loaded.setting, about, narrator, base_url, model)
    if elsewhere:
        from solo_arc.authoring.scripts.start_flags import start_from_flags

        sheet, opening = start_from_flags(loaded, hero, scene, start, party)
    else:
        sheet, *others = heroes.party_for(loaded, hero, members)
        opening = Start(sheet, tuple(others))
    begun = setup.begin(loaded, sheet, seed, save or new_path(loaded.title), voice, faces, opening)
    _run_session(*begun, keyboard, real_dice, gm, as_json, confirm, record, setting)


@app.command(epilog=example("resume", "resume first-steps"))
def resume(
    save: Annotated[str | None, typer.Argument(help="A save's name or file. By default the latest.")] = None,
    scenario: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", exists=True, dir_okay=False, help="Its scenario's file, if that has moved."
        ),
    ] = None,
    dice: Faces = "",
    real_dice: RealDice = False,
    narrator: Which = None,
    base_url: BaseUrl = None,
    model: ModelName = None,
    gm: Gm = False,
    record: Record = None,
    as_json: AsJson = False,
    confirm: Confirm = False,
    seed: Annotated[int | None, typer.Option(hidden=True)] = None,
) -> None:
    """Go on with a saved game. It keeps the seed that it began with."""
    from solo_arc.cli.keyboard import Keyboard
    from solo_arc.saves.save_folder import find_save
    from solo_arc.session import setup

    check_recordable(record)
    path, voice = find_save(save), narrator_for(narrator, base_url, model)
    resumed = setup.resume(path, voice, parse_faces(dice), scenario)
    _run_session(*resumed, Keyboard(), real_dice, gm, as_json, confirm, record)


def play_at_the_screen(session: "Session", opening: "Reply") -> None:
    from solo_arc.cli.keyboard import Keyboard

    _run_session(session, opening, Keyboard(), False, False, False, False, None)


def _run_session(
    session: "Session",
    opening: "Reply",
    keyboard: "Keyboard",
    real_dice: bool,
    gm: bool,
    as_json: bool,
    confirm: bool,
    record: Path | None,
    setting: str | None = None,
) -> None:
    from solo_arc.cli.play_loop import TerminalGame, play_json
    from solo_arc.cli.screen import Screen

    session.real_dice, session.gm = real_dice, gm
    opening = replace(opening, view=session.reply().view) if gm else opening
    with closing(session.game.save), recording_to(record, session.game, setting):
        if as_json:
            session.confirms = "text" if confirm else "nothing"
            play_json(session, opening)
        else:
            session.lessons = filesystem.data_path("learned.json") if keyboard.typing else None
            TerminalGame(session, Screen(), keyboard).run(opening)
