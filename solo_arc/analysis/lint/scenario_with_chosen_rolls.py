"""A scenario without dice: the same story, in which the player picks how every roll and fight comes out.

Whatever can happen in play can happen here, so what cannot happen here never does. It has no life, and keeps
items, spent moves and who is out as variables, which makes its states few.
"""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from solo_arc.analysis.lint.diceless_outcomes import ANYWHERE, DicelessOutcomes
from solo_arc.analysis.lint.doubtful_conditions import DoubtfulConditions, flag_of, variables_of
from solo_arc.analysis.lint.life_changes import LifeChanges
from solo_arc.analysis.lint.possible_hero_gains import HeroPotential
from solo_arc.analysis.lint.unbounded_counters import surplus_flag
from solo_arc.analysis.state_space.deciding_moves import Deciding
from solo_arc.content.conditions import Condition, Fact, StoryFacts
from solo_arc.content.scenario.footprint import trigger_record
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, NOTHING, Choice, Outcome, Scene
from solo_arc.engine.state import State
from solo_arc.file_model import Where
from solo_arc.rules.sheet import HERO, Sheet

_BLANK_CHOICE, _BLANK_SCENE = Choice.model_construct(text=""), Scene.model_construct()


class SceneMove(NamedTuple):
    """Something that a player can do in a scene, with its place in the file and its condition.

    One with no place is not the player's own: it is a trigger, or a note of lint's.
    """

    scene: str
    id: str
    where: Where = ()
    gate: str | None = None
    once: bool = False
    spent_as: str = ""
    barred_by: tuple[str, ...] = ()


class MoveResult(NamedTuple):
    """How a move comes out. `kind` is "then", "fight", "flee", "defeat", "failure" or any other "roll".

    `foes` are met unless they are all out, and `beaten` are out afterwards. It may be barred by `forgotten`
    facts.
    """

    kind: str
    outcomes: tuple[Outcome, ...] = ()
    foes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()
    forgotten: frozenset[Fact] = frozenset()


def _is_wanted(choice: Choice) -> bool:
    """An unlisted move that may never open."""
    return choice.written_gate if isinstance(choice, ReactionChoice) else bool(choice.when)


class Written:
    """A scenario with what lint works out about it once. `faulty` allows unknown names."""

    def __init__(self, scenario: Scenario, hero: Sheet, faulty: bool) -> None:
        self.scenario = scenario
        self.potential = HeroPotential(scenario, hero, faulty)
        self.life = LifeChanges(scenario, hero, faulty)
        self.deciding = Deciding(scenario, False, _is_wanted, idle=True, lessons=True)


class DicelessScenario(Scenario):
    """A scenario with a choice for each result of each written move.

    `moves` lists the written moves, and `results` has what each choice stands for, by scene and id. Given
    facts to `keep`, it forgets all others, and so has far fewer states, in which more may happen than really
    can.
    """

    def __init__(self, written: Written, keep: Collection[Fact] | None = None) -> None:
        self.written, self.potential, self.life = written.scenario, written.potential, written.life
        self.deciding, self.facts_read = written.deciding.scenes, written.deciding.facts
        self.is_coarse = keep is not None
        self.conditions = DoubtfulConditions(written.deciding, self.potential, keep)
        self.outcomes = DicelessOutcomes(self.conditions, lives=keep is None)
        self.counters, self.gates = self.conditions.counters, self.conditions.gates
        self.moves: list[SceneMove] = []
        self.results: dict[tuple[str, str], tuple[SceneMove, MoveResult]] = {}
        triggers, self._optional = {}, {}
        for name, trigger in written.deciding.triggers.items():
            made = self.outcomes.of(trigger)
            if not self.conditions.is_doubtful(trigger.when):
                triggers[name] = made.model_copy(update={"when": self._test(trigger.when, [], [], False)})
                self.outcomes.origins[id(triggers[name])] = self.outcomes.origins[id(made)]
            elif made.acts or made.cases or made.random:
                self._optional[name] = trigger
        scenes = {name: self._scene(name, scene) for name, scene in self.deciding.items()}
        scenes[ANYWHERE] = Scene.model_construct(ending="win")
        keys = {
            "scenes": scenes,
            "vars": self.conditions.first,
            "triggers": triggers,
            "format": 1,
            "cast": {},
        }
        keys |= {"show": {}, "clocks": {}, "start": self.outcomes.scene(self.written.file.start)}
        super().__init__(
            self.written.document, self.written.file.model_copy(update=keys), self.written.setting, None
        )

    def condition(self, source: str) -> Condition:
        return self.outcomes.tests[source]

    def seen_from(self, state: State) -> State:
        """A state of the written scenario, outside any fight, as this one would have it."""
        held = variables_of(state)
        values = {name: held.get(name, False) for name in self.conditions.first}
        seen = State(state.scene, {HERO: self.potential.hero}, values, state.visited, ending=state.ending)
        seen.spent, seen.calls = state.spent, state.calls
        return seen

    def _moves(self, name: str, scene: Scene) -> Iterator[tuple[SceneMove, list[MoveResult]]]:
        """Everything that a player can do in a scene, with the ways that it can come out."""
        for key, choice in scene.choices.items():
            where = choice.where if isinstance(choice, ReactionChoice) else ("scenes", name, "choices", key)
            if self.written.document.moved.get(where) == ("choices", key):
                where = ("choices", key)
            records = choice.spent_as(name, key), choice.barred_by(name, key)
            move = SceneMove(name, key, where, choice.when, choice.once, *records)
            yield move, list(self._choice_results(choice))
        if goal := scene.improvise:
            record = f"{name}/{IMPROVISE}"
            where = ("scenes", name, IMPROVISE)
            move = SceneMove(name, IMPROVISE, where, goal.when, goal.once, record, (record,) * goal.once)
            passes = [MoveResult("roll", (goal.success,))] * self.potential.can_improvise(goal)
            yield move, [*passes, MoveResult("failure", (goal.failure or NOTHING,))]

    def _doubtful_triggers(self, name: str) -> Iterator[tuple[SceneMove, list[MoveResult]]]:
        """One that may or may not be due is a move that the player may make, once."""
        for key, trigger in self._optional.items():
            record = trigger_record(key)
            yield (
                SceneMove(name, key, (), trigger.when, True, record, (record,)),
                [MoveResult("then", (trigger,))],
            )

    def _scene(self, name: str, scene: Scene) -> Scene:
        choices, follows = {}, self.conditions.follows
        for move, results in (
            () if scene.ending else (*self._moves(name, scene), *self._doubtful_triggers(name))
        ):
            self.moves += [move] * bool(move.where)
            effects = [self._effect(result.outcomes) for result in results]
            # Spending a move that changes nothing else cannot open or close any other.
            counts = any(map(_changes, effects)) or any(each.beaten for each in results)
            bars = [("spent", each) for each in move.barred_by if counts or each != move.spent_as]
            spent = [flag_of("spent", move.spent_as)] * (
                move.once and counts and follows(("spent", move.spent_as))
            )
            for result, effect in zip(results, effects, strict=True):
                key, foes = f"{move.id} {len(self.results)}", [("character", foe) for foe in result.foes]
                self.results[name, key] = (
                    move,
                    result._replace(forgotten=self.conditions.forgotten(bars + foes)),
                )
                barring = [flag_of(*fact) for fact in bars if follows(fact)]
                beaten = [flag_of("character", foe) for foe in result.beaten if follows(("character", foe))]
                met = [flag_of(*fact) for fact in foes] if all(map(follows, foes)) else []
                for flag in (*barring, *met, *spent, *beaten):
                    self.conditions.first.setdefault(flag, False)
                marks = {"set": dict.fromkeys([*spent, *beaten], True), "cases": (effect,)}
                then = NOTHING.model_copy(update=marks) if spent or beaten else effect
                choices[key] = _BLANK_CHOICE.model_copy(
                    update={"when": self._test(move.gate, barring, met), "then": then}
                )
        for counter in self.counters.drains if choices else ():
            flag = surplus_flag(counter)
            self.results[name, flag] = SceneMove(name, "(surplus)"), MoveResult("then")
            overflows = partial(self.counters.is_overflowing, counter)
            self.outcomes.tests[flag] = self.outcomes.combined(overflows, [], self.counters.flags)
            then = Outcome.model_construct(set={flag: True, counter: 0})
            choices[flag] = Choice.model_construct(text="", when=flag, then=then)
        on_enter = self.outcomes.of(scene.on_enter or NOTHING, name)
        return _BLANK_SCENE.model_copy(
            update={"on_enter": on_enter, "ending": scene.ending, "choices": choices}
        )

    def _effect(self, outcomes: tuple[Outcome, ...]) -> Outcome:
        """What a roll's outcome does, with that of its Perfects if there is one."""
        first, *extra = outcomes
        made = self.outcomes.of(first)
        return self.outcomes.of(extra[0], last=made) if extra and extra[0] is not NOTHING else made

    def _test(self, gate: str | None, bars: list[str], foes: list[str], waits: bool = True) -> str | None:
        """The source of a test that a move may be open. It `waits` for any surplus to be noted first."""
        counters = self.counters.flags if waits else []

        def is_open(story: StoryFacts) -> bool:
            barred = any(story.vars[flag] for flag in bars) or (foes and all(story.vars[f] for f in foes))
            waiting = waits and self.counters.overflowing(story)
            return not (barred or waiting) and True in self.conditions.results(gate, story)

        if not (gate or bars or foes or counters) and waits:
            return None
        if (source := repr((gate, bars, foes, waits))) not in self.outcomes.tests:
            written = [self.gates[gate]] if gate in self.gates else []
            self.outcomes.tests[source] = self.outcomes.combined(is_open, written, [*bars, *foes, *counters])
        return source

    def _choice_results(self, choice: Choice) -> Iterator[MoveResult]:
        if choice.fight:
            for out in self._outs(choice, True):
                yield MoveResult("fight", (choice.success or NOTHING,), (), out)
            for kind, end in (("flee", choice.flee), ("defeat", choice.defeat)):
                outs = self._outs(choice, False)
                yield from (MoveResult(kind, (end,), choice.fight, out) for out in outs if end)
        elif check := choice.check:
            foes = (check.vs.who,) if check.vs else ()
            tiers = [choice.results[tier] for tier in sorted(choice.results)]
            worst, *passes = tiers or [choice.failure or NOTHING]
            yield MoveResult("failure", (worst,), foes)
            if choice.critical_failure:
                yield MoveResult("roll", (choice.critical_failure,), foes)
            if choice.results:
                passes.append(worst)
            elif self.potential.can_succeed(check):
                passes = [choice.success or NOTHING, *filter(None, [choice.critical_success])]
            yield from (
                MoveResult("roll", two) for two in product(passes, [NOTHING, *choice.perfects.values()])
            )
        else:
            yield MoveResult("then", (choice.then or NOTHING,))

    def _outs(self, choice: Choice, won: bool) -> Iterator[tuple[str, ...]]:
        """Who may be out after a fight. One who yields is out only if a blow can take them past that."""
        heaviest, fates = self.written.rules.heaviest_blow, []
        for foe in choice.fight:
            known = foe in self.written.cast_ids
            yields_at = (self.written.file.cast.get(foe) or self.written.cast(foe)).yields_at if known else 0
            mortal = heaviest is None or yields_at < heaviest
            in_doubt = (
                mortal and ("character", foe) in self.conditions.read and (won or len(choice.fight) > 1)
            )
            fates.append([foe] if won and not yields_at else ["", foe] if in_doubt else [""])
        return (tuple(filter(None, out)) for out in product(*fates))


def _changes(effect: Outcome) -> bool:
    return any(each.set or each.add or each.target or each.returns for _, each in effect.with_branches())
