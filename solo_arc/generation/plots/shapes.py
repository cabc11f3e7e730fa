"""The five shapes of plot, and the rules by which they play differently."""

from typing import Literal, NamedTuple

from solo_arc.content.settings.story_schema import Shape


class ShapeRules(NamedTuple):
    """`time` is the size of the threat's clock. The last scenes are lost when the `gauge` has `slips`.

    It takes the `least` clues to begin the last scenes. A `decisive` accusation unmasks the antagonist, and a
    wrong one ends the story; an `optional` one can be made along the way. In a `noisy` plot a failed obstacle
    is a slip and costs no time. The time at which it `worsens` is a slip too. `errands` are the favours on
    offer, which in a `sided` plot win over the asker's faction. With two `legs`, the first question is
    settled on the way.
    """

    kind: str
    finish: str
    gauge: str
    slips_mean: str
    time: int = 10
    slips: int = 3
    least: int = 3
    accusation: Literal["", "decisive", "optional"] = ""
    noisy: bool = False
    worsens: int = 0
    errands: int = 1
    sided: bool = False
    legs: int = 1


SHAPES: dict[Shape, ShapeRules] = {
    "mystery": ShapeRules(
        "a mystery", "Name the culprit", "Slips", "the culprit gets clean away", accusation="decisive"
    ),
    "dispute": ShapeRules(
        "a dispute",
        "Bring both sides together, and say who did it",
        "Tempers",
        "the talking stops",
        time=11,
        slips=4,
        accusation="decisive",
        errands=3,
        sided=True,
    ),
    "rescue": ShapeRules(
        "a rescue",
        "Act now, on what you know",
        "Danger",
        "it is too late",
        time=9,
        slips=4,
        least=2,
        accusation="optional",
        worsens=6,
    ),
    "heist": ShapeRules("a heist", "Do the job", "Alarm", "the whole place is roused", slips=4, noisy=True),
    "journey": ShapeRules("a journey", "Make for the journey's end", "Pursuit", "you are overtaken", legs=2),
}
