"""`gm encounter` and `gm initiative`."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.commands.gm_flags import Cast, Keep, Markdown, Setting, publish, seed_for, seed_line, warn
from solo_arc.cli.shared_flags import Faces, Json, Seed, example, seeded
from solo_arc.cli.terminal_output import write
from solo_arc.errors import SoloArcError

if TYPE_CHECKING:
    from solo_arc.dice.roller import Dice
    from solo_arc.gm.encounters.builder import Encounter
    from solo_arc.gm.encounters.roster import Member, Roster

app = typer.Typer()
Rules = Annotated[
    str | None, typer.Option(metavar="arc|kup|nd6", help="The ruleset. By default, the characters' own.")
]
ScenarioName = Annotated[
    str | None, typer.Option("--scenario", metavar="NAME", help="Use its cast, hero and rules.")
]
Save = Annotated[str | None, typer.Option(metavar="NAME", help="Use its cast, and its party as they stand.")]


def _roster(
    names: list[str],
    setting: str | None,
    rules: str | None,
    scenario: str | None,
    save: str | None,
    dice: "Dice",
) -> tuple["Roster", list["Member"]]:
    """Where names are looked up, and those of a saved game's party who stand."""
    from solo_arc.gm.context import context_around, saved_position
    from solo_arc.gm.encounters.roster import Roster, world_for

    if scenario and save:
        raise SoloArcError("Give --scenario or --save, not both.")
    if save:
        at = saved_position(save)
        roster = Roster(context_around(at.scenario, setting, rules), dice, at.scenario)
        return roster, [
            roster.member(at.sheet(who), hidden=True) for who in at.state.standing or at.state.party
        ]
    if scenario:
        from solo_arc.content.scenario.loading import load_scenario

        loaded = load_scenario(scenario)
        return Roster(context_around(loaded, setting, rules), dice, loaded), []
    return Roster(world_for(names, setting, rules), dice), []


def _chance(text: str) -> float:
    """0.7, 70 and 70% are the same."""
    try:
        number = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        number = -1
    chance = number / 100 if "%" in text or number > 1 else number
    if not 0 <= chance <= 1:
        raise SoloArcError("Give --chance from 0 to 1, such as 0.7, or as 70%.")
    return chance


@app.command(
    epilog=example(
        "gm encounter 2 minion --hero odile",
        "gm encounter major supporting --hero odile,tobit,wren.yaml",
        "gm encounter --hero noor --setting cyberpunk --chance 70%",
        "gm encounter --party noor,tobit,bisi --rounds 4 --play",
    )
)
def encounter(
    foes: Annotated[
        list[str] | None, typer.Argument(help="Tiers, adversaries, cast or files, each with any count.")
    ] = None,
    hero: Annotated[
        list[str] | None, typer.Option("--hero", "--party", metavar="NAME,…", help="Heroes or their files.")
    ] = None,
    chance: Annotated[str, typer.Option(metavar="70%", help="Build foes who give this chance to win.")] = "",
    rounds: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=100, help="Build foes for a fight of this length.")
    ] = None,
    play: Annotated[
        bool, typer.Option("--play", help="Fight it now: in the save, or in a new journal.")
    ] = False,
    keep: Keep = None,
    name: Annotated[str, typer.Option(metavar="TEXT", help="What a kept encounter is called.")] = "",
    setting: Setting = None,
    rules: Rules = None,
    scenario: ScenarioName = None,
    save: Save = None,
    runs: Annotated[int, typer.Option(metavar="N", min=100, max=100_000, help="Fights to sample.")] = 4000,
    seed: Seed = None,
    cast: Cast = False,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """The odds of a fight, or foes built to suit."""
    from solo_arc.gm.encounters import report
    from solo_arc.gm.encounters.builder import EncounterBuilder
    from solo_arc.gm.encounters.pacing import build_for_length
    from solo_arc.gm.yaml_and_markdown import cast_text

    wanted = _chance(chance) if chance else None
    builds = wanted is not None or rounds is not None
    save = save if hero or scenario else save or keep
    if play and (as_json or cast or (save and hero)):
        raise SoloArcError("--play is for the screen, and with a save it takes that save's own party.")
    # Without a seed, the same question gets the same answer; only foes to be built are new each time.
    dice = seeded(seed := 0 if seed is None and not builds else seed_for(seed))
    roster, saved = _roster([*(hero or ()), *(foes or ())], setting, rules, scenario, save, dice)
    heroes = [*saved, *roster.members(hero or ())] or [roster.usual_hero()]
    against, system = roster.members(foes or ()), roster.world.rules
    if not (against or builds):
        raise SoloArcError(
            'Name the foes, as in "2 minion", or give a --chance or --rounds to build them to.'
        )
    if cast and against and not any(foe.concept for foe in against):
        raise SoloArcError("--cast prints foes from a setting, and these have sheets already.")
    builder = EncounterBuilder(roster, heroes, dice, runs)
    if rounds:
        found = build_for_length(builder, wanted, rounds, against)
    else:
        found = builder.assess(against) if wanted is None else builder.build(wanted, against)
    if shortfall := report.shortfall(found):
        warn(shortfall)
    if cast and not as_json:
        write(cast_text(system.sheet_rules.write_for_cast(foe.sheet) for foe in found.foes if foe.concept))
    else:
        lines = report.lines(found, system) + [seed_line(seed, save, keep)] * (builds and not play)
        publish(as_json, markdown, report.as_json(found, system) | {"seed": seed}, lines)
    if play or keep:
        _keep_or_play(found, roster, name, keep or save, setting, play)


def _keep_or_play(
    found: "Encounter", roster: "Roster", name: str, save: str | None, setting: str | None, play: bool
) -> None:
    from solo_arc.cli.commands.play import play_at_the_screen
    from solo_arc.gm.encounters import staging

    session = staging.table_for(found, roster.world, save, setting)
    with closing(session.game.save):
        name = staging.keep(session.game, found, roster.world.rules, name)
        if play:
            play_at_the_screen(session, staging.begin(session, name))
        else:
            warn(f"Kept in {save}. In play, /fight {name} starts it.")


@app.command(epilog=example("gm initiative odile tobit 3 minion", "gm initiative Ada:60 Bram:45 Ogre:30"))
def initiative(
    characters: Annotated[list[str], typer.Argument(help="Heroes, files, tiers, cast, or NAME:SCORE.")],
    setting: Setting = None,
    rules: Rules = None,
    scenario: ScenarioName = None,
    save: Save = None,
    seed: Seed = None,
    faces: Faces = "",
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Roll the order of a fight. Ties go as the rules say, and then to whoever is named first."""
    from solo_arc.gm.encounters.initiative import roll_order
    from solo_arc.output_line import Line
    from solo_arc.text import numbered

    dice = seeded(seed, faces)
    roster, saved = _roster(characters, setting, rules, scenario, save, dice)
    sheets = [each.sheet for each in (*saved, *roster.members(characters, quick=True))]
    if not sheets:
        raise SoloArcError("Name the characters, as in Ada:60 Bram:45.")
    order, rolls = roll_order(roster.world.rules, sheets, dice)
    names = numbered([sheet.name for sheet in sheets])
    told = [", ".join(filter(None, (roll.shown, roll.verdict))) for roll in rolls]
    data = [{"name": names[at], "dice": list(rolls[at].faces), "roll": told[at]} for at in order]
    rows = tuple((f"{place}.", names[at], told[at]) for place, at in enumerate(order, 1))
    publish(as_json, markdown, data, [Line("table", "Initiative", rows=rows)])
