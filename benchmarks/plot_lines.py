"""Training lines for generated plots: the wordings of plot_wordings.yaml, filled in at real screens."""

import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

import yaml
from labelled_lines import Case

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from plots.checks import drafted

from solo_arc import Campaign
from solo_arc.content.settings.loading import bundled_settings
from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import Draft
from solo_arc.generation.plots.wording import without_article
from solo_arc.gm.yaml_and_markdown import scenario_text
from solo_arc.intent.reading import Situation
from solo_arc.session.input_context import situation as situation_of

WORDINGS = yaml.safe_load(Path(__file__).with_name("plot_wordings.yaml").read_text(encoding="utf-8"))
PLOTS, SCREENS_A_PLOT, LINES_A_SCREEN = 30, 5, 22
FIRST_SEED = 1000
"""Above those that the other benchmarks play."""

Meaning = tuple[str, list[str], dict[str, str]]
"""A kind of wording; the inputs that would answer it, or else its group; and its slots."""


def _slots(role: Role, chance: Random) -> dict[str, str]:
    who = chance.choice([role.name, role.short, role.short, role.short.lower(), role.name.split()[-1]])
    spot = role.stop.name.split(" of ")[0].split(" in ")[0].split()[-1].lower()
    trade = without_article(role.words(role.persona.role))
    return {"who": who, "place": role.stop.name, "spot": spot, "trade": trade}


def _of_options(draft: Draft, now: Situation, here: Role, chance: Random) -> Iterator[Meaning]:
    roles = {role.id: role for role in draft.cast.everyone} | {r.stop.id: r for r in draft.cast.everyone}
    asks = {draft.words(each.written.subject): each.ask for each in draft.truth.conclusions}
    for option in now.options:
        kind, _, name = option.id.partition("_")
        slots = _slots(roles.get(name, here), chance) | {"foe": draft.words.slots["antagonist"].split()[0]}
        if kind == "to":
            yield from (
                (each, [option.id], slots) for each in ("go", *["go", "pick"] * (not option.unlisted))
            )
        elif kind == "ask" and option.text.startswith(f"Ask {here.name} where"):
            yield from [("alibi", [option.id], slots)] * 3
        elif kind == "ask" and (subject := option.text.partition(" about ")[2]) in asks:
            yield from [("testimony", [option.id], slots | {"subject": subject, "ask": asks[subject]})] * 3
        elif (key := option.id if option.id in WORDINGS else kind) in WORDINGS:
            told = [f"tell:{name}:{clue}" for person in now.people for clue in person.told]
            yield from [(key, [option.id, *told * (kind == "confront")], slots)] * 2


def _of_subjects(draft: Draft, now: Situation, here: Role, chance: Random) -> Iterator[Meaning]:
    roles, own = {role.name: role for role in draft.cast.everyone}, _slots(here, chance)
    asked = {name: f"topic:{name}" for name in now.topics if name in roles}
    asked |= {name: f"ask:{person.id}:{name}" for person in now.people[:1] for name in person.topics}
    rivals = [option.id for option in now.options if option.id.startswith(("ask_", "briefing"))]
    for name, answer in asked.items():
        if name in roles:
            yield "person", [answer, f"topic:{name}"], _slots(roles[name], chance)
        elif name in WORDINGS:
            yield name, [answer, *["ask_why"] * (name == "the reason")], own
        elif name.endswith(("self", "selves")):
            yield "self", [answer], own
        else:
            yield "named", [answer, *rivals], own | {"subject": name}
    for thing in now.things:
        yield "thing", [f"look:{thing.id}"], {"subject": thing.name, "spot": thing.name.split()[-1]}
    yield from [("win_over", ["goal"], own)] * 3 * (now.goal or "").startswith(f"win {here.short}")
    yield from [("other", ["other"], own)] * 4
    yield from (("musing", ["musing"], _slots(chance.choice(draft.cast.others), chance)) for _ in range(2))


def _screens(draft: Draft, path: Path, chance: Random) -> Iterator[tuple[Situation, Role]]:
    """Those met by a player who mostly follows the clues, with whoever's stop they are at."""
    session = Campaign.start(path, seed=chance.randrange(FIRST_SEED))._session
    game = session.game
    while not game.state.ending:
        stop = (
            role for role in draft.cast.everyone if role.stop.id in (game.state.scene, game.state.vars["at"])
        )
        if not game.state.fight:
            yield situation_of(game, session.conversation), next(stop, draft.cast.patron)
        appeal = {
            each.id: game.scenario.condition(draft.guide.get(f"{game.state.scene}/{each.id}", "0")).test(
                game.state
            )
            for each in session.reply().options
        }
        session.send(max(appeal, key=lambda each: appeal[each] + 3 * chance.random()))


def plot_cases() -> list[Case]:
    chance, found = Random(0), []
    with tempfile.TemporaryDirectory() as folder:
        for seed, setting in zip(range(FIRST_SEED, FIRST_SEED + PLOTS), cycle(bundled_settings())):
            keys, draft = drafted(setting, "arc", seed)
            (path := Path(folder) / "plot.yaml").write_text(scenario_text(keys), encoding="utf-8")
            screens = [each for each in _screens(draft, path, chance) if len(each[0].options) > 2]
            for number, (now, here) in enumerate(chance.sample(screens, SCREENS_A_PLOT)):
                meanings = [*_of_options(draft, now, here, chance), *_of_subjects(draft, now, here, chance)]
                for kind, answers, slots in chance.sample(meanings, min(len(meanings), LINES_A_SCREEN)):
                    text, first = chance.choice(WORDINGS[kind]).format(**slots), answers[0]
                    group = (
                        first
                        if first in ("goal", "other", "musing")
                        else "topic"
                        if ":" in first
                        else "option"
                    )
                    found.append(Case(f"plot/{seed}/{number}", text, group, first, now, answers))
    return found
