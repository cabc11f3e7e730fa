"""The commands that roll dice for a real table, with exact chances: `roll` and `check`."""

from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.shared_flags import Faces, Json, Seed, example, group, report, seeded
from solo_arc.errors import Refused
from solo_arc.text import capitalised, percent

if TYPE_CHECKING:
    from solo_arc.rules.standalone_checks import Checked

app = typer.Typer()
check = group(
    "Roll one check, and show its exact chance.", "check arc 45 --difficulty difficult", "check nd6 5"
)
app.add_typer(check, name="check")
Modifier = Annotated[int, typer.Option(metavar="N", help="Added for circumstances or equipment.")]
_NEGATIVES = {"ignore_unknown_options": True}


@app.command(
    epilog=example("roll 3d6+2", "roll 4d6kh3 --odds", "roll 1d20+5 adv stealth", "roll '1d20+3>=12'"),
    context_settings=_NEGATIVES,
)
def roll(
    expression: Annotated[
        list[str],
        typer.Argument(help="3d6+2, d%, 4d6kh3, 3d6!, 8d6ro1, 4dF, 2d8x10 or d66, and then any label."),
    ],
    odds: Annotated[bool, typer.Option("--odds", help="Chart the chance of every total.")] = False,
    seed: Seed = None,
    dice: Faces = "",
    as_json: Json = False,
) -> None:
    """Roll dice."""
    from solo_arc.cli.bar_charts import distribution
    from solo_arc.dice.expression import Comparison
    from solo_arc.dice.labels import cautions, split_label
    from solo_arc.dice.notation import parse
    from solo_arc.dice.throwing import throw
    from solo_arc.dice.total_odds import totals
    from solo_arc.output_line import Line

    text, label = split_label(" ".join(expression))
    parsed = parse(text)
    thrown, weights = throw(parsed, seeded(seed, dice)), totals(parsed) or {}
    throws, target, notes = sum(weights.values()), parsed.target, cautions(text, parsed, label)

    def chance(test: Comparison) -> float | None:
        return sum(ways for total, ways in weights.items() if test.passes(total)) / throws if throws else None

    exactly, at_least = chance(Comparison("=", thrown.total)), chance(Comparison(">=", thrown.total))
    data: dict[str, object] = {"dice": thrown.faces, "total": thrown.total}
    data |= {"chance": exactly, "at_least": at_least}
    data |= {"label": label} if label else {}
    data |= {"notes": notes} if notes else {}
    shown = f"{capitalised(label)}{', ' * bool(label)}{text}: {thrown.shown} ="
    detail, verdict = (
        f"{percent(exactly or 0)} exactly, {percent(at_least or 0)} this or more",
        str(thrown.total),
    )
    if target:
        data |= {"success": thrown.success, "success_chance": (passing := chance(target))}
        shown, verdict, detail = (
            f"{shown} {thrown.total}",
            thrown.verdict,
            f"the chance was {passing or 0:.2%}",
        )
    lines = [Line("roll", shown, detail if throws else "too many to count odds", thrown.success, verdict)]
    lines += (Line("hint", note) for note in notes)
    chances = {total: ways / throws for total, ways in weights.items()}
    if odds and chances:
        lines.append(distribution(chances, thrown.total))
    report(as_json, data | ({"odds": chances} if odds else {}), lines)


def _report(checked: "Checked", as_json: bool) -> None:
    from solo_arc.output_line import Line

    chance = "" if checked.chance is None else f"the chance was {checked.chance:.2%}"
    data = {"dice": checked.dice, "success": checked.success, "chance": checked.chance, **checked.more}
    report(as_json, data, [Line("roll", checked.shown, chance, checked.success, checked.verdict)])


@check.command(
    epilog=example("check arc 45 --difficulty difficult", "check arc 60 --vs 45"), context_settings=_NEGATIVES
)
def arc(
    target: Annotated[int, typer.Argument(help="The skill or stat.")],
    difficulty: Annotated[
        str, typer.Option(metavar="NAME", help="easy, moderate, difficult or very difficult.")
    ] = "moderate",
    modifier: Modifier = 0,
    vs: Annotated[int | None, typer.Option(metavar="TARGET", help="The opponent's target.")] = None,
    seed: Seed = None,
    dice: Faces = "",
    as_json: Json = False,
) -> None:
    """An A.R.C. check, plain or opposed."""
    from solo_arc.rules import standalone_checks

    _report(standalone_checks.arc(seeded(seed, dice), target, difficulty, modifier, vs), as_json)


@check.command(
    epilog=example("check kup 5 4 4 --threshold 10", "check kup 5 4 4 --vs 4,4,3"),
    context_settings=_NEGATIVES,
)
def kup(
    ks: Annotated[int, typer.Argument(help="The Known Stat, 1 to 10.")],
    us: Annotated[int, typer.Argument(help="The Unknown Stat, 1 to 10.")],
    es: Annotated[int, typer.Argument(help="The Exclusive Skill, 1 to 10.")],
    threshold: Annotated[int | None, typer.Option(metavar="N", help="The total to beat.")] = None,
    vs: Annotated[str | None, typer.Option(metavar="KS,US,ES", help="The opponent's scores.")] = None,
    modifier: Modifier = 0,
    seed: Seed = None,
    dice: Faces = "",
    as_json: Json = False,
) -> None:
    """A KUP ARC check, against a threshold or an opponent."""
    from solo_arc.rules import standalone_checks

    against: int | tuple[int, ...] | None = threshold
    if vs is not None:
        scores = vs.replace(",", " ").split()
        if len(scores) != 3 or not all(score.isdecimal() and len(score) < 9 for score in scores):
            raise Refused("Give --vs as three scores from 1 to 10, such as 4,4,3.")
        against = tuple(map(int, scores))
    if against is None or (threshold is not None and vs is not None):
        raise Refused("Give either --threshold or --vs.")
    _report(standalone_checks.kup(seeded(seed, dice), (ks, us, es), against, modifier), as_json)


@check.command(epilog=example("check nd6 5 --difficulty 2"), context_settings=_NEGATIVES)
def nd6(
    pool: Annotated[int, typer.Argument(help="How many dice.")],
    difficulty: Annotated[
        int | None, typer.Option(metavar="N", help="Successes needed. Open without it.")
    ] = None,
    seed: Seed = None,
    dice: Faces = "",
    as_json: Json = False,
) -> None:
    """An Nd6 Check: each 4, 5 or 6 is a success, and each 6 a Perfect."""
    from solo_arc.rules import standalone_checks

    _report(standalone_checks.nd6(seeded(seed, dice), pool, difficulty), as_json)


@check.command("nd6-test", epilog=example("check nd6-test 5 --difficulty 4"), context_settings=_NEGATIVES)
def nd6_test(
    pool: Annotated[int, typer.Argument(help="How many dice.")],
    difficulty: Annotated[int, typer.Option(metavar="N", help="Dice above this count.")],
    seed: Seed = None,
    dice: Faces = "",
    as_json: Json = False,
) -> None:
    """An Nd6 Test: count the dice above the Difficulty."""
    from solo_arc.rules import standalone_checks

    _report(standalone_checks.nd6_test(seeded(seed, dice), pool, difficulty), as_json)
