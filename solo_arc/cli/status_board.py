"""The status board shown before each prompt: how the hero stands, and the options with their chances."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from solo_arc.cli.screen import Screen
from solo_arc.engine.generator_cues import USUAL_IN_A_PLOT, USUAL_STAKES
from solo_arc.engine.player_view import FIGHT, Offer, View, boosts_text, odds_text
from solo_arc.output_line import Line
from solo_arc.text import capitalised, listed, shorten
from solo_arc.world.entries import GOAL, THREAT

MOST_CLOCKS = 4
MOST_FOES_IN_A_LIST = 3
SHORT_STAKES = 26
"""Stakes of this length are shown under every option that has them, and longer ones once."""
NARROWEST = 14
"""The fewest columns that words are wrapped to, beside something else."""


def show_board(screen: Screen, view: View) -> None:
    screen.gap()
    if view.party[1:]:
        _show_party(screen, view)
    _show_status(screen, view)
    if view.clocks and not view.foes:
        _show_clocks(screen, view)
    if len(view.foes) > MOST_FOES_IN_A_LIST:
        _show_in_columns(screen, [Text(screen.legible(f"  {foe}"), "red") for foe in view.foes])
    else:
        for foe in view.foes:
            screen.say(foe, "red", 2)
    if view.order and (view.party[1:] or view.round):
        screen.say(f"Order: {' › '.join(view.order)}", "dim", 2)
        if (due := view.order[0]) != "you":
            screen.gap()
            screen.say(f"{capitalised(due)}'s turn", "bold cyan", 2)
    if view.options or view.locked:
        screen.gap()
        show_offers(screen, view.options, view.locked, named=not view.foes)
    if any(offer.stakes == USUAL_STAKES for offer in view.options):
        screen.say(f"Stakes, unless an option has its own: {USUAL_STAKES}", "dim", 2)
    for prop in view.props:
        screen.say(f"Or: {prop.text} ({' '.join(filter(None, (prop.roll, odds_text(prop))))})", "", 2)
    if view.foes_turn:
        screen.say("Or name whom they attack. Real dice can follow a number: 1 34 71", "dim", 2)
    elif view.foes:
        screen.say("Or say what you do: another attack, or a trick. /auto fights on.", "dim", 2)
        for boost in view.options[0].boosts[:1]:
            screen.say(f"To add dice, type: 1 +1 {boost.reserve}", "dim", 2)
    if not (view.options or view.own_scene or view.dead_end):
        screen.show([Line("hint", "Say what you do. /hint says what is worth trying.")])
    if view.dead_end:
        screen.show([Line("info", "There is no way on from here. /undo goes back a turn.")])


def _short(screen: Screen, text: str, width: int) -> str:
    return screen.legible(shorten(text, width))


def _show_status(screen: Screen, view: View) -> None:
    """A long status breaks between its parts, never inside one."""
    parts = [
        Text(screen.legible(each), "" if n or view.party[1:] else "bold")
        for n, each in enumerate(view.status)
    ]
    if view.can_rest and not view.own_scene:
        parts.append(Text("/rest and /train work here", "dim"))
    rows = parts[:1]
    for part in parts[1:]:
        joined = Text.assemble(rows[-1], "   ", part)
        rows[-1:] = [joined] if joined.cell_len <= screen.width - 2 else [rows[-1], part]
    if rows:
        screen.put(Text("\n").join(rows), 2)


def _show_party(screen: Screen, view: View) -> None:
    """Two to a row where they fit. An arrow marks whose turn it is, or whom the player has chosen to play."""
    widest = max(cell_len(_short(screen, member.name, 16)) for member in view.party)
    cells = [
        Text.assemble(
            (screen.legible("▸ ") if member.acting else "  ", "bold cyan"),
            (
                set_cell_size(capitalised(_short(screen, member.name, 16)), widest),
                "" if member.companion else "bold",
            ),
            "  ",
            screen.legible("  ".join(member.status)),
            ("  down" * member.down, "bold red"),
        )
        for member in view.party
    ]
    _show_in_columns(screen, cells)


def _show_in_columns(screen: Screen, cells: Sequence[Text]) -> None:
    across = 2 if 2 * max(cell.cell_len for cell in cells) + 4 <= screen.width else 1
    grid = Table.grid(*(Column(overflow="fold") for _ in range(across)), padding=(0, 3))
    for start in range(0, len(cells), across):
        grid.add_row(*cells[start : start + across])
    screen.put(grid)


def _show_clocks(screen: Screen, view: View) -> None:
    """The adventure's own clocks, and the newest of the player's. /clock lists them all."""
    clocks = [c for c in view.clocks if not c.own] + [c for c in view.clocks if c.own][-MOST_CLOCKS:]
    rows = []
    for clock in clocks:
        tone = "" if clock.own else "green" if clock.id == GOAL else "red"
        name, face = Text(_short(screen, clock.name, 24)), Text(screen.legible(clock.face), tone)
        is_deadline = clock.id == THREAT and clock.about and any(each.id == GOAL for each in clocks)
        rows.append((name, face, Text(screen.legible("before " * bool(is_deadline) + clock.about), "dim")))
    if sum(max(row[n].cell_len for row in rows) for n in (0, 1)) + 4 + NARROWEST <= screen.width:
        grid = Table.grid(Column(no_wrap=True), Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
        for row in rows:
            grid.add_row(*row)
        screen.put(grid, 2)
    else:
        screen.put(Text("\n").join(Text(" ").join(row) for row in rows), 2)


def _odds(screen: Screen, offer: Offer, named: bool) -> tuple[Text, Text]:
    """What is rolled, and its chance. Neither a fight nor hidden odds may pass for an option with no risk."""
    if offer.roll == FIGHT:
        return Text(), Text(FIGHT.upper(), "bold red")
    who = f" {capitalised(_short(screen, offer.who, 12))}:" if offer.who and named else ""
    roll = Text.assemble((who, "cyan"), (" " + _short(screen, offer.roll, 18), "dim"))
    return roll, Text(screen.legible(odds_text(offer)) or "?" * bool(offer.roll), "bold")


def show_offers(
    screen: Screen, offers: Sequence[Offer], locked: Sequence[tuple[str, str]] = (), named: bool = True
) -> None:
    """Print the numbered options, each with its chance, and its notes beneath. Stakes are said only once.

    `named` says which of a party would roll.
    """
    odds = [_odds(screen, offer, named) for offer in offers]
    margin = len(f"  {len(offers)}.")
    widest = max([len("100%"), *(chance.cell_len for _, chance in odds)])
    rows: list[RenderableType] = []
    stakes = {USUAL_STAKES, *USUAL_IN_A_PLOT}
    for number, (offer, (roll, chance)) in enumerate(zip(offers, odds, strict=True), 1):
        right = Text.assemble(roll, " " * (1 + widest - chance.cell_len), chance) if chance else Text()
        left, words = Text(f"{number}.".rjust(margin), "bold cyan"), Text(screen.legible(offer.text))
        if margin + NARROWEST + right.cell_len + 2 <= screen.width:
            rows.append(_row(left, words, right))
        else:
            rows.append(_row(left, Text.assemble(words, "\n", right[1:]), Text()))
        alike = [str(n) for n, each in enumerate(offers, 1) if n > number and each.stakes == offer.stakes]
        is_short = len(offer.stakes) <= SHORT_STAKES
        at_stake = offer.stakes + f" (and so for option{'s' * bool(alike[1:])} {listed(alike)})" * bool(
            alike and not is_short
        )
        notes = (
            f"against {offer.working}" if offer.roll == FIGHT else "",
            at_stake * (offer.stakes not in stakes),
            boosts_text(offer),
        )
        stakes |= set() if is_short else {offer.stakes}
        rows += (Padding(Text(screen.legible(note), "dim"), (0, 0, 0, margin + 1)) for note in notes if note)
    for barred, hint in locked:
        rows.append(
            _row(
                Text(screen.legible("– ").rjust(margin), "dim"),
                Text(screen.legible(f"{barred} ({hint})"), "dim"),
                Text(),
            )
        )
    screen.put(Group(*rows))


def _row(left: Text, text: Text, right: Text) -> Table:
    columns = Column(no_wrap=True), Column(ratio=1, overflow="fold"), Column(no_wrap=True)
    grid = Table.grid(*columns, padding=(0, 1), expand=True)
    grid.add_row(left, text, right)
    return grid
