"""What a player may see of a turn's events. An event that is not named here is never shown."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from solo_arc.engine.events import Beat, Ended, Entered
from solo_arc.output_line import Line
from solo_arc.rules.events import Event, LifeChanged, Rolled, Said, SkillChanged
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.sheet import HERO, in_party
from solo_arc.text import capitalised, label_of, plain, signed

ENDINGS = {"win": "The End: you win", "lose": "The End: you lose", "draw": "The End: a draw"}
PROSE = frozenset({"scene", "story", "aside", "narration"})
"""The kinds of line that make up the story, as against its mechanics."""


def lines_of(
    events: Iterable[Event], rules: Ruleset, sentence: Callable[[Beat], str], called: Mapping[str, str]
) -> Iterator[Line]:
    """The ending is said last, after what the hero has learned. `called` has a party's short names, by id."""
    for event in sorted(events, key=lambda event: isinstance(event, Ended)):
        match event:
            case Entered():
                yield Line("title", plain(event.title))
            case Said():
                yield Line(event.kind, plain(event.text))
            case Beat():
                yield Line("story", plain(sentence(event)))
            case Rolled():
                good = None if event.success is None else event.success == in_party(event.who)
                said = f"{event.label}: {event.shown}"
                yield Line("roll", said, event.working, good, event.verdict, theirs=not in_party(event.who))
            case LifeChanged():
                yield _life(event, called.get(event.who, ""))
            case SkillChanged():
                name = capitalised(called.get(event.who, ""))
                lines = _skill(event, rules)
                yield from (replace(line, text=f"{name}: {line.text}") if name else line for line in lines)
            case Ended():
                yield Line(
                    "ending", ENDINGS[event.ending], good={"win": True, "lose": False}.get(event.ending)
                )


def _life(event: LifeChanged, called: str) -> Line:
    change = event.life - event.was
    who = capitalised(called or ("You" if event.who == HERO else event.name))
    text = f"{who}: {signed(change)} {event.unit}, now {event.life}" + ", and down" * bool(
        called and not event.life
    )
    return Line("gain" if (change > 0) == in_party(event.who) else "loss", text, event.cause)


def _skill(event: SkillChanged, rules: Ruleset) -> Iterator[Line]:
    skill, was = event.skill, event.was
    value = rules.skill_view(skill.value)
    if was is None:
        yield Line("skill", f"New skill: {skill.name} {value}", f"from {label_of(skill.stat)}")
    elif skill.value != was.value:
        yield Line("skill", f"{skill.name} improves: {rules.skill_view(was.value)} → {value}")
    elif skill.name != was.name:
        yield Line("change", f"Your ruling: {was.name} is now called {skill.name}")
    elif skill.aliases != was.aliases:
        yield Line("change", f"Your ruling: {skill.name} now serves for {skill.aliases[-1]}")


def around_narration(lines: Sequence[Line]) -> tuple[Sequence[Line], Sequence[Line]]:
    """A narrator speaks after what the deed came to, and before the next scene or the ending."""
    onward = (n for n, line in enumerate(lines) if line.kind in ("title", "heading", "ending"))
    place = next(onward, len(lines))
    return lines[:place], lines[place:]
