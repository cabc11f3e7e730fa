"""Commands that put a question to the dice."""

from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

from solo_arc import filesystem
from solo_arc.content import oracle
from solo_arc.content.tables.random_table import RandomTable
from solo_arc.dice.labels import split_label
from solo_arc.engine.command import Command
from solo_arc.engine.solo.oracle_and_dice import Ask, Inspire, RollDice, RollTable
from solo_arc.engine.world_changes import setting_of
from solo_arc.errors import Refused, SoloArcError
from solo_arc.output_line import Line
from solo_arc.records import dumps
from solo_arc.session.commands.registry import slash
from solo_arc.session.session_state import SessionState
from solo_arc.text import counted, find_name, name_key, percent, unknown

HAND = "Your own hand"
MOST_LISTED = 40


@slash("/ask [ODDS] [QUESTION]", HAND, lambda session: oracle.LIKELIHOODS)
def ask(session: SessionState, text: str) -> Command | list[Line]:
    """The oracle: /ask unlikely Is it locked?"""
    if oracle.is_open(text):
        return Inspire(question=text)
    if text:
        return Ask(*oracle.split_question(text))
    rows = tuple((name, f"{percent(oracle.chance_of_yes(name))} yes") for name in oracle.LIKELIHOODS)
    how = 'One answer in five has an "and", one in five a "but", and one in ten a twist.'
    return [Line("table", "Ask it as: /ask unlikely Is the door locked?", rows=rows), Line("hint", how)]


@slash("/inspire [KIND]", HAND, lambda session: Inspire.KINDS)
def inspire(session: SessionState, text: str) -> Command:
    """Three words to read; or a place, twist or name."""
    if kind := find_name(text.lower().removesuffix("s"), Inspire.KINDS):
        return Inspire(kind)
    if text.isalpha():
        raise Refused(unknown("kind of idea", text, Inspire.KINDS))
    return Inspire(question=text)


@slash("/roll DICE [for REASON]", HAND, lambda session: ("d%", "d20", "2d6", "3d6", "d66"))
def roll(session: SessionState, text: str) -> Command:
    """Any dice: /roll 2d6+1 for the ransom"""
    try:
        return RollDice(*split_label(text))
    except Refused:
        if session.game.active.skill(text):
            raise Refused(f"/roll is for bare dice. To roll a skill: /check {text}") from None
        raise


@lru_cache(maxsize=1)
def _imported(files: frozenset[Path]) -> dict[str, RandomTable]:
    """An import is never written again, so the same files hold the same tables."""
    from solo_arc.content.tables.import_store import imported_tables

    return {part.name: part for table in imported_tables() for part in (*table.columns, table)}


def _own_tables(session: SessionState) -> dict[str, RandomTable]:
    """Those imported, and those that only the save still has."""
    game = session.game
    kept = {table.name: table for digest in game.state.tables.values() for table in game.save.tables[digest]}
    try:
        return kept | _imported(frozenset(filesystem.data_path("tables").glob("*")))
    except SoloArcError as error:
        raise Refused(str(error)) from None


def _table_names(session: SessionState) -> list[str]:
    with suppress(Refused):
        return [*_own_tables(session), *setting_of(session.game).tables]
    return []


def _with_references(table: RandomTable, tables: dict[str, RandomTable]) -> tuple[RandomTable, ...]:
    by_key, needed = {name_key(name): each for name, each in tables.items()}, [table]
    by_key.pop(name_key(table.name))
    for each in needed:
        keys = (name_key(link.table) for row in each.rows for link in row.references)
        needed += (by_key.pop(key) for key in keys if key in by_key)
    return tuple(needed)


@slash("/table [NAME]", HAND, _table_names)
def table(session: SessionState, text: str) -> Command | list[Line]:
    """Roll on a table, or list them."""
    own, lent = _own_tables(session), setting_of(session.game).tables
    like = [name for name in (*own, *lent) if name_key(text) in name_key(name)]
    name = find_name(text, like) or (like[0] if text and len(like) == 1 else None)
    if not like:
        raise Refused(f"{unknown('table', text, [*own, *lent])} /table lists them.")
    if name is None:
        return _listing(
            [own[each] for each in like if each in own], [each for each in like if each not in own]
        )
    if name not in own:
        return RollTable(name)
    tables = _with_references(own[name], own)
    digest = blake2b(dumps(tables).encode(), digest_size=12).hexdigest()
    return RollTable(name, digest, tables)


def _listing(own: list[RandomTable], lent: list[str]) -> list[Line]:
    rows = tuple((each.name, each.dice, counted(len(each.rows), "row")) for each in own[:MOST_LISTED])
    lines = [Line("table", "Your tables", rows=rows)] if rows else []
    if own[MOST_LISTED:]:
        lines.append(Line("hint", f"And {len(own) - MOST_LISTED} more. Part of a name narrows the list."))
    if lent:
        lines.append(Line("table", "The setting's tables", rows=((", ".join(sorted(lent)),),)))
    return lines if own else [*lines, Line("hint", "To bring your own: solo-arc gm table FILE --import")]
