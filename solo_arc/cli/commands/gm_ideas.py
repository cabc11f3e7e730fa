"""The `gm` command group, with its commands for ideas and for whole adventures."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.commands import gm_fights, gm_notebook, gm_tables
from solo_arc.cli.commands.gm_flags import (
    Cast,
    Count,
    Keep,
    Markdown,
    Only,
    Players,
    Rules,
    Save,
    Setting,
    drawn_on,
    publish,
    seed_for,
    seed_line,
    warn,
)
from solo_arc.cli.narrator_flags import BaseUrl, ModelName, NarratorName, narrator_for
from solo_arc.cli.premise_flag import Premise, fitted_setting
from solo_arc.cli.shared_flags import Faces, Json, PartyFlag, Seed, example, group, seeded
from solo_arc.cli.terminal_output import write
from solo_arc.errors import SoloArcError

if TYPE_CHECKING:
    from solo_arc.gm.idea_cards import Idea
    from solo_arc.output_line import Line

app = typer.Typer()
gm = group(
    "Ideas, odds and rulings for a game master.",
    "gm npc --setting cyberpunk",
    "gm encounter 2 minion --hero odile",
    "gm adventure --setting pulp > tonight.yaml",
)
app.add_typer(gm, name="gm")

About = Annotated[str, typer.Option(metavar="PREMISE", help="Have your model fit the ideas to this.")]
Which = Annotated[NarratorName, typer.Option("--narrator", case_sensitive=False, hidden=True)]
_SHORT = ("place", "twist", "names")
"""Ideas of a line or two, which read best as a list."""


def _fitted(
    ideas: list["Idea"], kind: str, about: str, which: NarratorName, url: str | None, model: str | None
) -> list["Idea"]:
    """The ideas as a model would have them. From the first error on, they stay as they are."""
    try:
        narrator = narrator_for(which, url, model)
    except SoloArcError as error:
        warn(f"These ideas are offline ones, since --about needs a model. {error}")
        return ideas
    from solo_arc.narration.llm.idea_rewording import refit
    from solo_arc.narration.llm.narrator import LlmNarrator

    fitted: list[Idea] = []
    for idea in ideas:
        text = refit(narrator, kind, idea.text, about) if idea.text else ""
        if text is None:
            failure = narrator.error if isinstance(narrator, LlmNarrator) else None
            why = failure.why if failure else "no model gave words that could be shown"
            warn(f"{'The later' if fitted else 'These'} ideas are offline ones: {why}.")
            break
        fitted.append(idea.reworded(text) if text else idea)
    return fitted + ideas[len(fitted) :]


def _chosen(ideas: list["Idea"], only: int | None, keep: str | None) -> list["Idea"]:
    """Those that are wanted, once they are kept."""
    if only and only > len(ideas):
        raise SoloArcError(f"--only picks from the --count, which is {len(ideas)}.")
    ideas = ideas[only - 1 : only] if only else ideas
    if keep:
        from solo_arc.gm import keeping

        keeping.keep_all(keep, map(keeping.kept, ideas))
        warn(f"Kept in {keep}, hidden from the players. /reveal NAME shows them a page.")
    return ideas


def _show(
    ideas: list["Idea"], kind: str, as_json: bool, markdown: bool, players: bool, seed: int, hint: "Line"
) -> None:
    from solo_arc.output_line import Line

    ideas = [idea.for_the_players() for idea in ideas] if players else ideas
    if kind in _SHORT and len(ideas) > 1:
        told = (f"{idea.text} {idea.tie.text}" if idea.tie else idea.text for idea in ideas)
        rows = tuple((f"{number}.", text) for number, text in enumerate(told, 1))
        lines = [Line("table", "", rows=tuple(row[1:] for row in rows) if markdown else rows)]
    else:
        lines = [line for idea in ideas for line in idea.lines()]
    again = {} if players else {"seed": seed}
    lines += [hint] * bool(again)
    publish(as_json, markdown, [idea.as_json() | again for idea in ideas], lines)


@gm.command(epilog=example("gm npc", "gm npc --setting pulp --tier major --rules nd6 --cast"))
def npc(
    setting: Setting = None,
    count: Count = 1,
    tier: Annotated[
        str, typer.Option(metavar="NAME", help="minion, supporting, major, villain or hero.")
    ] = "supporting",
    rules: Rules = None,
    save: Save = None,
    keep: Keep = None,
    only: Only = None,
    players: Players = False,
    about: About = "",
    base_url: BaseUrl = None,
    model: ModelName = None,
    narrator: Which = NarratorName.LLM,
    seed: Seed = None,
    cast: Cast = False,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Someone with a motive, a secret and a sheet."""
    from solo_arc.gm import idea_cards
    from solo_arc.gm.context import context_of, rules_of
    from solo_arc.gm.yaml_and_markdown import cast_text

    make = partial(idea_cards.npc, tier=idea_cards.tier_named(tier))
    save, seed = drawn_on(save, keep, seed), seed_for(seed)
    found = idea_cards.several(make, context_of(setting, rules or rules_of(keep), save), seeded(seed), count)
    found = _chosen(_fitted(found, "npc", about, narrator, base_url, model) if about else found, only, keep)
    if cast and not as_json:
        order = dict.fromkeys(("name", "blurb"))
        write(cast_text(order | idea.data["sheet"] | {"blurb": idea.text} for idea in found))
        write(f"# --seed {seed}\n")
    else:
        _show(found, "npc", as_json, markdown, players, seed, seed_line(seed, save, keep))


def _idea_command(kind: str, maker: str, usual_count: int) -> Callable[..., None]:
    def command(
        setting: Setting = None,
        count: Count = usual_count,
        rules: Rules = None,
        save: Save = None,
        keep: Keep = None,
        only: Only = None,
        players: Players = False,
        about: About = "",
        base_url: BaseUrl = None,
        model: ModelName = None,
        narrator: Which = NarratorName.LLM,
        seed: Seed = None,
        markdown: Markdown = False,
        as_json: Json = False,
    ) -> None:
        from solo_arc.gm import idea_cards
        from solo_arc.gm.context import context_of

        save, seed = drawn_on(save, keep, seed), seed_for(seed)
        found = idea_cards.several(
            getattr(idea_cards, maker), context_of(setting, rules, save), seeded(seed), count
        )
        found = _fitted(found, maker, about, narrator, base_url, model) if about else found
        _show(_chosen(found, only, keep), kind, as_json, markdown, players, seed, seed_line(seed, save, keep))

    return command


for _kind, _count, _help in (
    ("place", 1, "Somewhere to be, with a detail to notice."),
    ("scene", 1, "A place, an obstacle, and ways past it."),
    ("hook", 1, "A goal, a threat, an antagonist and an ally."),
    ("twist", 1, "A turn in the story, and the worst moment for it."),
    ("loot", 1, "A reward, with its numbers if it has any."),
    ("names", 10, "Names that belong in the setting."),
):
    _examples = example(f"gm {_kind}", f"gm {_kind} --setting pulp --count 5")
    gm.command(_kind, help=_help, epilog=_examples)(_idea_command(_kind, _kind.removesuffix("s"), _count))


@gm.command(epilog=example('gm ask "Is the door locked?"', 'gm ask "Is he lying?" --likelihood likely'))
def ask(
    question: Annotated[list[str] | None, typer.Argument(help="It may start with a likelihood.")] = None,
    likelihood: Annotated[
        str, typer.Option(metavar="NAME", help="remote, unlikely, even, likely or sure.")
    ] = "",
    setting: Setting = None,
    count: Count = 1,
    save: Save = None,
    keep: Keep = None,
    only: Only = None,
    players: Players = False,
    about: About = "",
    base_url: BaseUrl = None,
    model: ModelName = None,
    narrator: Which = NarratorName.LLM,
    seed: Seed = None,
    faces: Faces = "",
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Put a yes-or-no question to the oracle."""
    from solo_arc.content.oracle import split_question
    from solo_arc.gm import idea_cards
    from solo_arc.gm.context import context_of
    from solo_arc.text import one_line

    asked, spoken = split_question(one_line(" ".join(question or ())))
    make = partial(idea_cards.answer, question=asked, likelihood=likelihood or spoken)
    save, seed = drawn_on(save, keep, seed), seed_for(seed)
    found = idea_cards.several(make, context_of(setting, None, save), seeded(seed, faces), count)
    found = _fitted(found, "omen", about, narrator, base_url, model) if about else found
    _show(_chosen(found, only, keep), "ask", as_json, markdown, players, seed, seed_line(seed, save, keep))


@gm.command(
    epilog=example(
        "gm adventure --setting pulp > tonight.yaml",
        "gm adventure --rules nd6 -o job.yaml",
        "gm adventure --party noor,tobit,bisi -o tonight.yaml",
    )
)
def adventure(
    setting: Setting = None,
    rules: Rules = None,
    save: Save = None,
    keep: Keep = None,
    party: PartyFlag = None,
    about: Premise = "",
    base_url: BaseUrl = None,
    model: ModelName = None,
    narrator: Which = NarratorName.LLM,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write a new file.")] = None,
    seed: Seed = None,
    markdown: Markdown = False,
    as_json: Json = False,
) -> None:
    """Write a whole scenario, to play or to edit."""
    import shlex

    from solo_arc import filesystem
    from solo_arc.gm.adventure_file import write_adventure
    from solo_arc.gm.context import context_of
    from solo_arc.gm.table_notes import notes
    from solo_arc.gm.yaml_and_markdown import scenario_text
    from solo_arc.session import heroes

    if party is not None and not (rules or save):
        rules = heroes.rules_of(heroes.names_in(party)[0])
    save, seed = drawn_on(save, keep, seed), seed_for(seed)
    context = context_of(setting, rules, save)
    sheets = heroes.party_under(context.rules, party) if party is not None else ()
    context = replace(context, setting=fitted_setting(context.setting, about, narrator, base_url, model))
    scenario, draft = write_adventure(context, seeded(seed), sheets)
    text = scenario_text(scenario, seed)
    if keep:
        from solo_arc.gm import keeping

        keeping.keep_all(keep, [keeping.kept_plot(draft)])
    if output:
        filesystem.write_new(output, text.encode())
        command = shlex.join(["solo-arc", "play", str(output), *(["--party", party] if party else [])])
        warn(f"{scenario['title']} is in {output}. To play it: {command}")
    if as_json or markdown:
        publish(as_json, markdown, scenario, [*notes(draft), seed_line(seed, save, keep)])
    elif not output:
        write(text)


gm.add_typer(gm_fights.app)
gm.add_typer(gm_notebook.app)
gm.add_typer(gm_tables.app)
