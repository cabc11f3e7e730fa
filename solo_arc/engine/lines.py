"""What a player may see of a turn's events. An event that is not named here is never shown."""

from collections.abc import Callable, Iterable, Iterator

from solo_arc.engine.events import Beat, Ended, Entered
from solo_arc.records import record
from solo_arc.rules.events import Event, LifeChanged, Rolled, Said, SkillChanged
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import HERO
from solo_arc.words import capitalised, label_of, plain, signed

ENDINGS = {"win": "The End: you win", "lose": "The End: you lose", "draw": "The End: a draw"}
PROSE = frozenset({"scene", "story", "aside", "narration"})
"""The kinds of line that make up the story, as against its mechanics."""


@record
class Line:
    """One thing shown. `kind` is "title", "roll", "skill", "narration", "info", "table" or that of a Said.

    `good` says whether it went the hero's way. A roll ends in its `verdict`, and `detail` says how its
    numbers were reached. A table has `rows`.
    """

    kind: str
    text: str
    detail: str = ""
    good: bool | None = None
    verdict: str = ""
    rows: tuple[tuple[str, ...], ...] = ()

    def __str__(self) -> str:
        said = f"{self.text}, {self.verdict}" if self.verdict else self.text
        said += f" ({self.detail})" if self.detail else ""
        return "\n".join(filter(None, [said, *("  ".join(filter(None, row)) for row in self.rows)]))


def lines_of(events: Iterable[Event], rules: Ruleset, sentence: Callable[[Beat], str]) -> Iterator[Line]:
    for event in events:
        match event:
            case Entered():
                yield Line("title", plain(event.title))
            case Said():
                yield Line(event.kind, plain(event.text))
            case Beat():
                yield Line("story", plain(sentence(event)))
            case Rolled():
                good = None if event.success is None else event.success == (event.who == HERO)
                yield Line("roll", f"{event.label}: {event.shown}", event.working, good, event.verdict)
            case LifeChanged():
                yield _life(event)
            case SkillChanged():
                yield from _skill(event, rules)
            case Ended():
                yield Line(
                    "ending", ENDINGS[event.ending], good={"win": True, "lose": False}.get(event.ending)
                )


def _life(event: LifeChanged) -> Line:
    change = event.life - event.was
    who = "You" if event.who == HERO else capitalised(event.name)
    text = f"{who}: {signed(change)} {event.unit}, now {event.life}"
    return Line("gain" if (change > 0) == (event.who == HERO) else "loss", text, event.cause)


def _skill(event: SkillChanged, rules: Ruleset) -> Iterator[Line]:
    skill, was = event.skill, event.was
    value = rules.skill_view(skill.value)
    if was is None:
        yield Line("skill", f"New skill: {skill.name} {value}", f"from {label_of(skill.stat)}")
    elif skill.value != was.value:
        yield Line("skill", f"{skill.name} improves: {rules.skill_view(was.value)} → {value}")
    elif skill.name != was.name:
        yield Line("change", f"{was.name} is now called {skill.name}")
    elif skill.aliases != was.aliases:
        yield Line("change", f"Your {skill.name} now serves for {skill.aliases[-1]}")


def as_text(lines: Iterable[Line]) -> str:
    return "\n".join(map(str, lines))
