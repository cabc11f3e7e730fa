"""The numbers at the head of a row, as people write them: 3, 01–40, 96-00, "11,12", 12+, 2 or less."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from solo_arc.content.tables.strip_markup import without_emphasis

BULLET = re.compile(r"^(\s*)(?:[-*+–—] (?:\[[ xX]\] )?|[•◦▪‣·●■○] ?)")

_NUMBER = r"[-−–]?\d{1,12}"
_DASH = r"(?:--?|[‐‑‒–—―−~〜…]|\.\.\.?|to\b|thru\b|through\b)"
_FOOTNOTE = "[*†‡]{1,2}"
_SPAN = (
    rf"(?P<low>{_NUMBER}) ?{_DASH} ?(?P<high>{_NUMBER})"
    r"|(?P<several>\d{1,6}(?: ?(?:,|&|/|or\b) ?\d{1,6}){1,20})"
    rf"|(?P<sign><=?|>=?|[≤≥]) ?(?P<bound>{_NUMBER})"
    rf"|(?P<only>{_NUMBER})(?:\.0+)?"
    r"(?:(?P<up>\+| (?:or|and) (?:more|higher|above|over|greater|up))"
    r"|(?P<down> (?:or|and) (?:less|lower|below|under|fewer)))?"
)
_CELL = re.compile(rf"""(?:'|="|[(\[#])?(?:{_SPAN})(?P<minus>[-–−])?(?:["\].):]|{_FOOTNOTE})?""", re.I)
_MARK = r"(?: ?\.){4,}|\.\)|[)\]]:?| ?(?:[-=]>|→)| ?[:|=](?!\d)|\.(?!\d)| ?(?:--|[-–—])(?= )|[,;](?= )"
_HEAD = re.compile(rf"[(\[]?(?:{_SPAN})(?P<mark>{_MARK}|(?= |$)|{_FOOTNOTE}(?= ))", re.IGNORECASE)
_EMPHASISED_NUMBER = re.compile(r"[*_`]{1,6}(?:[^\w\s]{1,3} ?)?\d")
_MONTH = r"(?:jan|ene|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nli]|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz])t?\.?"
_DATE = re.compile(
    rf"\d{{1,2}}[-./ ]{{1,2}}{_MONTH}(?:[-./ ]\d{{2,4}})?|{_MONTH}[-./ ]\d{{1,4}}(?:, \d{{4}})?"
    r"|\d{1,4}[-./]\d{1,2}[-./]\d{2,4}(?:[ T][\d:]+)?|\d{1,2}/\d{1,2}|\d{1,2}月\d{1,2}日|4[0-9]{4}",
    re.IGNORECASE,
)
is_date = _DATE.fullmatch


class RowRange(NamedTuple):
    """The totals that a row covers. An open end runs to the dice's last; `only` lists numbers with gaps."""

    low: int
    high: int
    open_below: bool = False
    open_above: bool = False
    only: tuple[int, ...] = ()

    def coming_after(self, earlier: "RowRange") -> "RowRange":
        """A 0 after 9 or 99 is the die's 10 or 100."""
        is_last_face = self.high == 0 and earlier.high in (9, 99, 999)
        return RowRange(earlier.high + 1, earlier.high + 1) if is_last_face else self

    def follows(self, earlier: "RowRange") -> bool:
        """It starts at the next number: on a d66, 21 follows 16."""
        step = self.low - earlier.high
        return step == 1 or (earlier.high > 10 and (earlier.high % 10, step) == (6, 5))


class RowHead(NamedTuple):
    """A line that starts with numbers. They are `marked` if they are a range or are punctuated."""

    span: RowRange
    text: str
    marked: bool
    is_amount: bool
    """It may be "10 feet of rope", or "2-5 wolves"."""


def with_last_face(spans: list[RowRange]) -> list[RowRange]:
    """A lone 0, if it is not the first, is the face after the highest: a d10 shows 0 for 10."""
    zeros = [at for at, span in enumerate(spans) if span.low < 1]
    if len(zeros) != 1 or zeros == [0]:
        return spans
    return [span.coming_after(max(spans)) for span in spans]


def counts_on(spans: list[RowRange]) -> bool:
    """Whether there are two or more, and each starts where the one before ends."""
    return len(spans) > 1 and all(after.follows(before) for before, after in pairwise(spans))


def cell_span(cell: str) -> RowRange | None:
    """The range in a cell that holds nothing else."""
    if not (match := _CELL.fullmatch(cell)):
        return None
    return _span(match)._replace(open_below=True) if match["minus"] else _span(match)


@lru_cache(maxsize=50_000)
def line_head(line: str) -> RowHead | None:
    """The numbers that start a line, and the rest of it. Each line is asked about several times."""
    if not (match := _HEAD.match(without_emphasis(line) if _EMPHASISED_NUMBER.match(line) else line)):
        return None
    text = match.string[match.end() :].strip()
    marked = bool(match["mark"] or match["up"] or match["down"] or not match["only"])
    return RowHead(_span(match), text, marked, text[:1].islower() and not match["mark"])


def _span(match: re.Match[str]) -> RowRange:
    if match["low"]:
        low, high = _whole(match["low"]), _whole(match["high"])
        return RowRange(low, 10 ** max(len(str(low)), len(match["high"])) if high == 0 < low else high)
    if match["several"]:
        numbers = sorted({_face(word) for word in re.findall(r"\d+", match["several"])})
        runs_on = numbers[-1] - numbers[0] == len(numbers) - 1
        return RowRange(numbers[0], numbers[-1], only=() if runs_on else tuple(numbers))
    if sign := match["sign"]:
        bound = _whole(match["bound"]) + {"<": -1, ">": 1}.get(sign, 0)
        return RowRange(bound, bound, sign[0] in "<≤", sign[0] in ">≥")
    number = _face(match["only"])
    return RowRange(number, number, bool(match["down"]), bool(match["up"]))


def _whole(word: str) -> int:
    return -int(word[1:]) if word[0] in "-−–" else int(word)


def _face(word: str) -> int:
    return {"00": 100, "000": 1000}.get(word) or _whole(word)
