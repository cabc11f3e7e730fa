"""What can never happen, and what can happen too easily."""

from collections.abc import Iterator

from solo_arc.analysis.graph_algorithms import circles, reached
from solo_arc.analysis.lint.diceless_scenario import ANYWHERE
from solo_arc.analysis.lint.findings import Code, Finding
from solo_arc.analysis.lint.reachable_states import Link, Survey
from solo_arc.analysis.lint.unbounded_counters import surplus_flag
from solo_arc.analysis.state_space.graph import Node
from solo_arc.content.scenario.schema import IMPROVISE, Outcome
from solo_arc.file_model import Where
from solo_arc.text import listed, shorten


def _place(scene: str, choice: str) -> Where:
    return ("scenes", scene, IMPROVISE) if choice == IMPROVISE else ("scenes", scene, "choices", choice)


def linked_scenes(survey: Survey) -> set[str]:
    """Those that some chain of `goto` leads to, whatever the conditions."""
    scenes = survey.outline.scenes
    links = {name: [o.goto for _, o in scene.outcomes() if o.goto] for name, scene in scenes.items()}
    return set(reached([survey.outline.file.start], links))


def no_win(survey: Survey, linked: set[str]) -> Iterator[Finding]:
    scenario = survey.scenario
    wins = [name for name, scene in scenario.scenes.items() if scene.ending == "win"]
    if not wins:
        message = f'There is no way to win from "{scenario.file.start}": no scene has "ending: win".'
        yield Finding.at(scenario.document, ("start",), Code.NO_WIN, message)
    elif not can_win(survey) and not (survey.frontier and linked & {*wins, ANYWHERE}):
        names = listed((f'"{name}"' for name in wins[:6]), "or")
        message = f'There is no way to win: no game leads from "{scenario.file.start}" to {names}.'
        yield Finding.at(scenario.document, ("scenes", wins[0]), Code.NO_WIN, message)


def can_win(survey: Survey) -> bool:
    return any(survey.ending(node) == "win" for node in survey.links)


def unreachable(survey: Survey, linked: set[str]) -> Iterator[Finding]:
    scenario = survey.scenario
    targets = {outcome.goto for scene in scenario.scenes.values() for _, outcome in scene.outcomes()}
    for name in scenario.scenes:
        if name not in (linked if survey.frontier else survey.scenes) and name not in survey.outline.endless:
            why = "every way to it is out of reach" if name in targets else 'no "goto" leads to it'
            message = f'The scene "{name}" can never be reached: {why}.'
            yield Finding.at(scenario.document, ("scenes", name), Code.UNREACHABLE_SCENE, message)


def unoffered(survey: Survey) -> Iterator[tuple[str, str, str]]:
    """The scene, id and condition of each choice that was not on offer in any state of its scene."""
    stood_in = set(map(survey.scene, survey.links))
    for name, scene in survey.scenario.scenes.items():
        relay = bool(scene.on_enter and scene.on_enter.goto) and name in survey.scenes
        if not scene.ending and (name in stood_in or relay):
            gates = {choice: way.when for choice, way in scene.choices.items()}
            gates |= {IMPROVISE: scene.improvise.when} if scene.improvise else {}
            for choice, gate in gates.items():
                if (name, choice) not in survey.offered:
                    yield name, choice, "" if relay else gate or ""


def never_offered(survey: Survey) -> Iterator[Finding]:
    for scene, choice, gate in () if survey.frontier else unoffered(survey):
        why = (
            f"its condition, {shorten(gate, 80)}, never holds there"
            if gate
            else "the scene passes the hero on"
        )
        message = f'The choice "{choice}" in "{scene}" can never be offered: {why}.'
        yield Finding.at(survey.scenario.document, _place(scene, choice), Code.NEVER_OFFERED, message)


def _costs(survey: Survey, outcome: Outcome) -> bool:
    """Other than in life."""
    return survey.scenario.rules.summary(outcome).costs or any(n < 0 for n in outcome.grant.values())


def _is_free(survey: Survey, node: Node, link: Link) -> bool:
    """It costs nothing, and does not hang on a lucky roll."""
    scenes = survey.scenario.scenes
    arrivals = (scenes[name].on_enter for name in link.entered if name in scenes)
    branch = link.branch
    if branch.kind not in ("then", "failure") or branch.once:
        return False
    outcomes, hurt = [*branch.outcomes, *filter(None, arrivals)], 0
    for outcome in outcomes:
        hurt = max(0, hurt + outcome.harm - outcome.heal)
    drains = survey.outline.counters.drains
    paid = [name for each in outcomes for name, amount in each.add.items() if amount < 0 and name in drains]
    from_surplus = any(survey.found.state(node).vars[surplus_flag(name)] for name in paid)
    return not (hurt or from_surplus or any(_costs(survey, each) for each in outcomes))


def free_retries(survey: Survey) -> Iterator[Finding]:
    """A roll is free when failing it leads back to the very same state, at no cost and no risk."""
    free = {
        node: [link for link in links if _is_free(survey, node, link)] for node, links in survey.links.items()
    }
    circle = circles({node: [link.target for link in links] for node, links in free.items()})
    rolls = {
        (survey.scene(node), link.branch.choice): survey.scene(link.target)
        for node, links in free.items()
        for link in links
        if link.branch.kind == "failure" and circle[node] == circle[link.target]
    }
    rules = survey.scenario.rules
    abuse = f"and so farmed for {rules.life_unit}" if rules.windfall else "until it succeeds"
    for (scene, choice), after in rolls.items():
        way_back = f' by way of "{after}"' if after != scene else ""
        message = (
            f'The roll of "{choice}" in "{scene}" can be retried for free{way_back}, {abuse}. '
            'Give its failure a cost, or add "once: true".'
        )
        yield Finding.at(survey.scenario.document, _place(scene, choice), Code.FREE_RETRY, message)


def doubts(survey: Survey, linked: set[str]) -> Iterator[str]:
    """What a search that ran out of budget leaves open."""
    if not survey.frontier:
        return
    if not can_win(survey) and any(survey.outline.scenes[name].ending == "win" for name in linked):
        yield "that there is a way to win."
    unseen = [name for name in survey.scenario.scenes if name in linked - survey.scenes]
    unopened = [f"{scene}/{choice}" for scene, choice, _ in unoffered(survey)]
    for names, claim in ((unseen, "scenes can be reached"), (unopened, "choices can be offered")):
        if names:
            yield f"that these {claim}: {shorten(', '.join(names), 400)}."
    yield "that there is no other dead end or free retry. The search ran out of states: raise --budget."
