"""Working out a table's dice, the totals that each row covers, and any gaps and overlaps."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate, chain, count, islice, pairwise
from math import gcd, prod

from solo_arc.content.tables.draft import DraftRow, TableDraft
from solo_arc.content.tables.limits import Unreadable
from solo_arc.content.tables.range_syntax import RowRange, with_last_face
from solo_arc.content.tables.table_dice import DIGIT_DICE, Run, possible_totals, run_name
from solo_arc.errors import Refused
from solo_arc.file_model import LARGEST_NUMBER
from solo_arc.text import listed

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
MOST_LISTED = 12
USUAL_DIGITS = ("d44", "d66", "d88", "d444", "d666", "d888")


def numbered(draft: TableDraft) -> tuple[str, list[tuple[Run, DraftRow]], list[str]]:
    """The dice, each row with its totals, lowest first, and the warnings."""
    written = [item.span for item in draft.rows if item.span]
    try:
        spans = _checked(draft, written) if written else _by_weight(draft)
        dice = _stated(draft, spans) if draft.dice else _inferred(spans) if written else f"1d{spans[-1].high}"
        totals = possible_totals(dice)
    except Refused as refusal:
        raise Unreadable(draft.place, str(refusal)) from None
    pairs = zip(spans, draft.rows, strict=True)
    rows = [(run, item) for span, item in pairs for run in _runs(span, totals)]
    rows.sort(key=lambda row: row[0][0])
    warnings = list(_coverage_warnings([run for run, _ in rows], dice, totals))
    if not draft.dice and any(span.open_below or span.open_above for span in spans):
        warnings.append(f"The table names no dice and its ends are open, so {dice} is a guess.")
    if not draft.dice and len(spans) < 6 and spans != sorted(spans) and all(s.low == s.high for s in spans):
        warnings.append('The numbers were taken for rolls. Write a weight as in "Fog ^3".')
    return dice, rows, warnings


def _checked(draft: TableDraft, spans: list[RowRange]) -> list[RowRange]:
    for span, item in zip(spans, draft.rows, strict=True):
        if span.low > span.high:
            raise Unreadable(item.place, f"The range {span.low}–{span.high} runs backwards.")
        if max(-span.low, span.high) > LARGEST_NUMBER:
            raise Unreadable(item.place, f"A row's number is past the limit of {LARGEST_NUMBER:,}.")
    return with_last_face(spans)


def _by_weight(draft: TableDraft) -> list[RowRange]:
    """Rows without numbers take them in turn, by weight."""
    weights = _whole_weights(draft)
    if draft.dice and set(weights) == {1}:
        totals = possible_totals(_normal(draft.dice))
        numbers = chain(*(range(low, high + 1) for low, high in totals), count(totals[-1][1] + 1))
        return [RowRange(number, number) for number in islice(numbers, len(weights))]
    return [RowRange(below + 1, top) for below, top in pairwise(accumulate(weights, initial=0))]


def _whole_weights(draft: TableDraft) -> list[int]:
    weights = [item.weight for item in draft.rows]
    for item in draft.rows:
        if not 0.0001 <= item.weight <= LARGEST_NUMBER:
            raise Unreadable(item.place, f"A weight is a number from 0.0001 to {LARGEST_NUMBER:,}.")
    scaled = [round(weight * 10_000) for weight in weights]
    unit = gcd(*scaled) if any(weight % 1 for weight in weights) else 10_000
    whole = [weight // unit for weight in scaled]
    if sum(whole) > LARGEST_NUMBER:
        raise Unreadable(draft.place, f"The weights add up to more than the limit of {LARGEST_NUMBER:,}.")
    return whole


def _normal(dice: str) -> str:
    dice = re.sub(r"^\(?(?:1?d6\*10|10\*1?d6)\)?\+\(?1?d6\)?$", "d66", dice).replace("d%", "d100")
    return dice if dice in USUAL_DIGITS else re.sub(r"^d(?=[0-9])", "1d", dice).replace("df", "dF")


def _stated(draft: TableDraft, spans: list[RowRange]) -> str:
    """The file's own dice, told apart by the rows where one name means two things."""
    dice, (low, high) = _normal(draft.dice), _extent(spans)
    if (digits := dice.removeprefix("1")) in USUAL_DIGITS:
        return digits if low >= possible_totals(digits)[0][0] else f"1{digits}"
    if (dice, low, high) in (("1d10", 0, 9), ("1d100", 0, 99)):
        return f"{dice}-1"
    if by_rows := _as_digits(spans):
        names = (f"1{by_rows}", f"1d{prod(map(int, by_rows[1:]))}", f"{len(by_rows) - 1}d{by_rows[1]}")
        return by_rows if dice in names else dice
    return dice


def _as_digits(spans: list[RowRange]) -> str:
    """The dice that rows such as 11, 12, 13, 21 … 33 are the digits of, if there are such."""
    low, high = map(str, _extent(spans))
    ends = "".join(f"{span.low}{span.high}" for span in spans)
    if len(low) != len(high) or min(ends) < "1":
        return ""
    if (usual := "d" + high[0] * len(high)) in USUAL_DIGITS and max(ends) == high[0]:
        return usual
    fits = all(max(ends[at :: len(high)]) == digit for at, digit in enumerate(high))
    return f"d{high}" if fits and set(low) == {"1"} and DIGIT_DICE.fullmatch(f"d{high}") else ""


def _inferred(spans: list[RowRange]) -> str:
    low, high = _extent(spans)
    if any(span.open_below or span.open_above for span in spans) and low > 3:
        return "2d6" if high <= 12 else "1d20" if high <= 20 else f"1d{max(high, 100)}"
    if low < 1:
        return f"1d{high - low + 1}{low - 1}"
    if digits := _as_digits(spans):
        return digits
    if 1 < low <= 6 and high % low == 0 and high // low in USUAL_SIDES[:-1]:
        return f"{low}d{high // low}"
    percentile = 80 <= high < 100 and len(spans) < high / 2
    return "1d100" if percentile else f"1d{high}"


def _extent(spans: list[RowRange]) -> Run:
    return min(span.low for span in spans), max(span.high for span in spans)


def _runs(span: RowRange, totals: list[Run]) -> list[Run]:
    if span.only:
        return [(number, number) for number in span.only]
    low = min(span.low, totals[0][0]) if span.open_below else span.low
    return [(low, max(span.high, totals[-1][1]) if span.open_above else span.high)]


def _coverage_warnings(runs: list[Run], dice: str, totals: list[Run]) -> Iterator[str]:
    covered = list(accumulate((high for _, high in runs), max, initial=min(totals[0][0], runs[0][0]) - 1))
    holes = zip(covered, [*(low for low, _ in runs), totals[-1][1] + 1], strict=True)
    if gaps := [gap for top, low in holes if top + 1 < low for gap in _within(top + 1, low - 1, totals)]:
        yield f"Gap: no row covers {named_runs(gaps)}."
    under = zip(runs, covered, strict=False)
    if overlaps := [(low, min(high, top)) for (low, high), top in under if low <= top]:
        yield f"Overlap: more than one row covers {named_runs(overlaps)}."
    if beyond := [run for run in runs if not all(_within(end, end, totals) for end in set(run))]:
        yield f"Out of reach: {dice} cannot give all of {named_runs(beyond)}."


def _within(low: int, high: int, totals: list[Run]) -> list[Run]:
    """The parts of a range that the dice can give."""
    near = totals[max(bisect_left(totals, (low,)) - 1, 0) : bisect_left(totals, (high + 1,))]
    return [(max(low, start), min(high, end)) for start, end in near if end >= low]


def named_runs(runs: list[Run]) -> str:
    """Ranges as they stand in a message: "3, 5–7 and 9"."""
    return short_list([run_name(*run) for run in dict.fromkeys(runs)])


def short_list(names: list[str]) -> str:
    """Names as they stand in a message, with a count in place of all but the first few."""
    more = [f"{len(names) - MOST_LISTED:,} more"] if len(names) > MOST_LISTED else []
    return listed(names[:MOST_LISTED] + more)
