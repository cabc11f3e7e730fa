"""An encounter, in words and as JSON."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from solo_arc.analysis.encounters.fight_odds import MOST_ROUNDS
from solo_arc.analysis.report_figures import share
from solo_arc.gm.encounters.builder import NEAR_ENOUGH, Encounter
from solo_arc.gm.encounters.roster import Member
from solo_arc.gm.stat_blocks import stat_block
from solo_arc.output_line import Line
from solo_arc.rules.ruleset import Ruleset
from solo_arc.text import counted, listed, percent


def names_of(members: Sequence[Member]) -> str:
    counts = Counter(member.sheet.name for member in members)
    return listed(f"{count} × {name}" if count > 1 else name for name, count in counts.items())


def _member_json(member: Member, rules: Ruleset) -> dict[str, Any]:
    """A sheet is given only if it was built here. Any other is in the user's files, and may hold secrets."""
    sheet = member.sheet
    data: dict[str, Any] = {"name": sheet.name, "life": sheet.life}
    return data | (
        {"tier": member.concept.tier, "sheet": rules.sheet_rules.write_for_cast(sheet)}
        if member.concept
        else {}
    )


def as_json(encounter: Encounter, rules: Ruleset) -> dict[str, Any]:
    odds = encounter.odds
    data = {
        "rules": rules.name,
        "chance": round(odds.chance, 7),
        "exact": not odds.runs,
        "runs": odds.runs,
        "interval": [round(end, 7) for end in odds.interval],
        "rounds": round(odds.rounds, 2),
        "likely_rounds": [odds.rounds_by(0.1), odds.rounds_by(0.9)],
        "cost": round(odds.cost, 3),
        "unit": rules.life_unit,
        "fallen": round(odds.fallen, 3),
        "unfinished": odds.unfinished,
        "heroes": [_member_json(hero, rules) for hero in encounter.heroes],
        "foes": [_member_json(foe, rules) for foe in encounter.foes],
    }
    if encounter.wanted is not None:
        data |= {"wanted": encounter.wanted, "met": encounter.distance <= 1}
    if encounter.rounds:
        data |= {"wanted_rounds": encounter.rounds, "met": encounter.distance <= 1}
    return data


def shortfall(encounter: Encounter) -> str | None:
    """A warning, if the foes that were built miss the wanted chance or length."""
    if encounter.distance <= 1:
        return None
    odds, asked, got = encounter.odds, "", percent(encounter.odds.chance)
    if encounter.wanted is not None:
        asked = f" within {NEAR_ENOUGH * 100:.0f} points of {percent(encounter.wanted)}"
    if encounter.rounds:
        asked += f" for a fight of {counted(encounter.rounds, 'round')}"
        got += f" in about {counted(round(odds.rounds), 'round')}"
    return f"No foes were found{asked}. These are the nearest, at {got}."


def in_a_line(encounter: Encounter) -> str:
    odds = encounter.odds
    return f"{names_of(encounter.heroes)}: {percent(odds.chance)} to win, in about {odds.rounds:.0f} rounds."


def _figures(encounter: Encounter, rules: Ruleset) -> tuple[tuple[str, str], ...]:
    odds, party = encounter.odds, len(encounter.heroes) > 1
    low, high = odds.interval
    how = f"sampled from {odds.runs:,} fights: {low:.1%} to {high:.1%}" if odds.runs else "exact"
    rows = [("Chance", f"{share(odds.chance)} to win ({how})")]
    if odds.unfinished < 1:
        spread = " to ".join(dict.fromkeys(str(odds.rounds_by(part)) for part in (0.1, 0.9)))
        usual = counted(max(1, round(odds.rounds)), "round")
        rows.append(("Length", f"about {usual} (four fights in five take {spread})"))
    if odds.chance:
        change = f"{abs(odds.cost):.1f} {rules.life_unit} {'lost' if odds.cost >= 0 else 'gained'}"
        life = sum(hero.sheet.life for hero in encounter.heroes)
        fallen = f"; {odds.fallen:.1f} of {len(encounter.heroes)} heroes beaten" * party
        rows.append(("Cost", f"{change} in an average win, starting from {life}{fallen}"))
    if odds.unfinished >= 0.0005:
        rows.append(("Stalemate", f"{odds.unfinished:.1%} are not over after {MOST_ROUNDS:,} rounds"))
    return tuple(rows)


def lines(encounter: Encounter, rules: Ruleset) -> list[Line]:
    found = [
        Line("heading", f"{names_of(encounter.heroes)} against {names_of(encounter.foes)}"),
        Line("table", "", rows=_figures(encounter, rules)),
    ]
    blocks = Counter(
        (f"{foe.sheet.name} ({foe.concept.tier})", stat_block(foe.sheet, rules))
        for foe in encounter.foes
        if foe.concept
    )
    found += (Line("table", f"{n} × " * (n > 1) + name, rows=rows) for (name, rows), n in blocks.items())
    tactics = "Everyone makes their usual attack, the weakest foe is fought first, and nobody flees."
    hidden = " A hero's Unknown Stats are weighed as their player would guess them." * rules.hides_stats
    return [*found, Line("hint", tactics + hidden)]
