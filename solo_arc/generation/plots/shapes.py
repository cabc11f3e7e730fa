"""The five shapes of plot, and the rules by which they play differently."""

from typing import Literal, NamedTuple

from solo_arc.content.settings.story_schema import Shape


class ShapeRules(NamedTuple):
    """`time` is the size of the threat's clock. The last scenes are lost when the `gauge` has `slips`.

    A `decisive` accusation unmasks the antagonist, and a wrong one ends the story. In a `noisy` plot a
    failed obstacle is a slip and costs no time. `errands` are the favours on offer: with `backers` of them
    done, the way to the showdown is open. With two `legs`, the first question is settled on the way.
    """

    kind: str
    finish: str
    gauge: str
    slips_mean: str
    time: int = 10
    slips: int = 3
    accusation: Literal["", "decisive", "optional"] = ""
    noisy: bool = False
    errands: int = 1
    backers: int = 0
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
        accusation="decisive",
        errands=3,
        backers=2,
    ),
    "rescue": ShapeRules(
        "a rescue", "Act now, on what you know", "Danger", "it is too late", time=9, accusation="optional"
    ),
    "heist": ShapeRules("a heist", "Do the job", "Alarm", "the whole place is roused", slips=4, noisy=True),
    "journey": ShapeRules("a journey", "Make for the journey's end", "Pursuit", "you are overtaken", legs=2),
}
