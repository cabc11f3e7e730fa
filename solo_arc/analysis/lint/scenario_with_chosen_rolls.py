"""A scenario without dice: the same story, in which the player picks how every roll and fight comes out.

Whatever can happen in play can happen here, so what cannot happen here never does. It has no life, and keeps
items, spent moves and who is out as variables, which makes its states few.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from solo_arc.analysis.lint.life_changes import LifeChanges
from solo_arc.analysis.lint.possible_hero_gains import ON_SHEET, HeroPotential
from solo_arc.analysis.lint.unbounded_counters import Counters, surplus_flag
from solo_arc.analysis.state_space.deciding_moves import deciding_scenes
from solo_arc.content.conditions import BadCondition, Condition, StoryFacts, Value
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import IMPROVISE, NOTHING, Choice, Outcome, Scene
from solo_arc.content.scenario.validation import LONGEST_RELAY
from solo_arc.engine.state import State
from solo_arc.file_model import Where
from solo_arc.rules.sheet import HERO, Sheet
from solo_arc.text import nearest

ANYWHERE = "(anywhere)"
"""Where a `goto` that names no scene leads. It counts as a win, so that nothing more is blamed on it."""
_MOST_GUESSES = 50
_ALWAYS = Condition(lambda story: True)


class SceneMove(NamedTuple):
    """Something that a player can do in a scene, with its place in the file and its condition."""

    scene: str
    id: str
    where: Where = ()
    gate: str | None = None
    once: bool = False
    spent_as: str = ""
    barred_by: tuple[str, ...] = ()


class MoveResult(NamedTuple):
    """How a move comes out. `kind` is "then", "fight", "flee", "defeat", "failure" or any other "roll".

    `foes` are met unless they are all out, and `beaten` are out afterwards.
    """

    kind: str
    outcomes: tuple[Outcome, ...]
    foes: tuple[str, ...] = ()
    beaten: tuple[str, ...] = ()


def _flag(what: str, name: str) -> str:
    """The variable that stands for a fact, such as an item held or a character out. No id has a colon."""
    return name if what == "variable" else f"{what}:{name}"


def _is_gated(choice: Choice) -> bool:
    return choice.written_gate if isinstance(choice, ReactionChoice) else bool(choice.when)


def _variables(state: State) -> dict[str, Value]:
    """A written scenario's variables, and the flags of the facts that hold."""
    held = {"item": state.hero.items, "character": state.out, "spent": state.spent, "clue": state.clues}
    return state.vars | {_flag(what, name): True for what, names in held.items() for name in names}


class DicelessScenario(Scenario):
    """A scenario with a choice for each result of each written move. `faulty` allows unknown names.

    `moves` lists the written moves, and `results` has what each choice stands for, by scene and id.
    """

    def __init__(self, written: Scenario, hero: Sheet, faulty: bool) -> None:
        self.written = written
        self.potential = HeroPotential(written, hero, faulty)
        self.life = LifeChanges(written, hero, faulty)
        self.moves: list[SceneMove] = []
        self.results: dict[tuple[str, str], tuple[SceneMove, MoveResult]] = {}
        self.endless: set[str] = set()
        """Scenes that pass the hero on without end, which is an error of its own."""
        self._guessed: set[str] = set()
        self._items = written.items | hero.items
        self.deciding = deciding_scenes(written, also=_is_gated)
        gates = {gate for scene in self.deciding.values() for _, gate in scene.gates()}
        self.gates = {gate: found for gate in gates if (found := self._readable(gate))}
        self._read = {fact for condition in self.gates.values() for fact in condition.reads}
        start = _variables(State(sheets={HERO: hero}, vars=written.file.vars))
        flags = (_flag(what, name) for what, name in sorted(self._read) if what not in {*ON_SHEET, "scene"})
        self._initial = {flag: start.get(flag, False) for flag in flags}
        self.counters = Counters(written, self._read)
        self._initial |= dict.fromkeys(map(surplus_flag, self.counters.drains), False)
        self._tests: dict[str, Condition] = {}
        self._cached_results = cache(self.potential.possible_results)
        scenes = {name: self._scene(name, scene) for name, scene in self.deciding.items()}
        scenes[ANYWHERE] = Scene.model_construct(ending="win")
        keys = {"scenes": scenes, "vars": self._initial, "show": {}, "start": self._goto(written.file.start)}
        super().__init__(written.document, written.file.model_copy(update=keys), written.setting, None)

    def condition(self, source: str) -> Condition:
        return self._tests[source]

    def seen_from(self, state: State) -> State:
        """A state of the written scenario, outside any fight, as this one would have it."""
        held = _variables(state)
        values = {name: held.get(name, False) for name in self._initial}
        return State(state.scene, {HERO: self.potential.hero}, values, state.visited, ending=state.ending)

    def possible_results(self, gate: str | None, story: StoryFacts, life: float = math.inf) -> set[bool]:
        """What a written condition can come to, with at most this much life. A faulty one holds."""
        if gate not in self.gates:
            return {True}
        if self.counters.is_uncertain(self.gates[gate], story):
            return {True, False}
        spans = tuple(self._values(story, *fact) for fact in self.gates[gate].reads)
        return self._cached_results(gate, spans, min(life, self.life.most))

    def _values(self, story: StoryFacts, what: str, name: str) -> Sequence[Value]:
        if what == "scene":
            return (story.has_left(name),)
        return () if what in ON_SHEET else self.counters.possible(_flag(what, name), story)

    def _readable(self, gate: str) -> Condition | None:
        known: dict[str, Collection[str]] = {"item": self._items, "scene": self.written.scenes}
        known |= {"character": self.written.cast_ids, "clue": self.written.file.clues}
        with suppress(BadCondition):
            condition = self.written.condition(gate)
            if all(name in known[what] for what, name in condition.reads if what in known):
                return condition
        return None

    def _meant(self, name: str, known: Collection[str]) -> str | None:
        """A name that is nearly right is taken for the right one, so that one slip is one finding."""
        if name in known:
            return name
        if len(self._guessed) < _MOST_GUESSES and (close := nearest(name, known, 0.75)):
            self._guessed.add(close)
            return close
        return None

    def _goto(self, name: str) -> str:
        at = found = self._meant(name, self.written.scenes)
        for _ in range(LONGEST_RELAY + 1):
            on_enter = self.written.scenes[at].on_enter if at else None
            if not (on_enter and on_enter.goto):
                return found or ANYWHERE
            at = self._meant(on_enter.goto, self.written.scenes)
        self.endless.add(found or name)
        return ANYWHERE

    def _effect(self, outcomes: tuple[Outcome, ...]) -> Outcome:
        """What some outcomes do to the story, as one."""
        values: dict[str, Value] = {}
        added: dict[str, int] = {}
        variables = self.written.variables
        for outcome in outcomes:
            for name, value in outcome.set.items():
                meant = self._meant(name, variables)
                if meant and (meant == name or isinstance(value, str) == (variables[meant] == "text")):
                    values[meant], values[surplus_flag(meant)], added[meant] = value, False, 0
            for name, amount in outcome.add.items():
                if (meant := self._meant(name, variables)) and variables[meant] == "number":
                    added[meant] = added.get(meant, 0) + amount
            for names, held in ((outcome.give, True), (outcome.take, False)):
                values |= {_flag("item", self._meant(name, self._items) or ""): held for name in names}
            clues = (self._meant(name, self.written.file.clues) for name in outcome.learn)
            values |= {_flag("clue", name or ""): True for name in clues}
        return Outcome.model_construct(
            set={name: value for name, value in values.items() if name in self._initial},
            add={name: amount for name, amount in added.items() if amount and name in self._initial},
            goto=None if outcomes[0].goto is None else self._goto(outcomes[0].goto),
        )

    def _moves(self, name: str, scene: Scene) -> Iterator[tuple[SceneMove, list[MoveResult]]]:
        """Everything that a player can do in a scene, with the ways that it can come out."""
        for key, choice in scene.choices.items():
            where = choice.where if isinstance(choice, ReactionChoice) else ("scenes", name, "choices", key)
            records = choice.spent_as(name, key), choice.barred_by(name, key)
            move = SceneMove(name, key, where, choice.when, choice.once, *records)
            yield move, list(self._choice_results(choice))
        if goal := scene.improvise:
            record = f"{name}/{IMPROVISE}"
            where = ("scenes", name, IMPROVISE)
            move = SceneMove(name, IMPROVISE, where, goal.when, goal.once, record, (record,) * goal.once)
            passes = [MoveResult("roll", (goal.success,))] * self.potential.can_improvise(goal)
            yield move, [*passes, MoveResult("failure", (goal.failure or NOTHING,))]

    def _scene(self, name: str, scene: Scene) -> Scene:
        choices = {}
        for move, results in self._moves(name, scene):
            self.moves.append(move)
            effects = [self._effect(result.outcomes) for result in results]
            # Spending a move that changes nothing else cannot open or close any other.
            counts = any(e.set or e.add or e.goto for e in effects) or any(each.beaten for each in results)
            spent = [_flag("spent", move.spent_as)] * (move.once and counts)
            bars = [_flag("spent", each) for each in move.barred_by if counts or each != move.spent_as]
            for result, effect in zip(results, effects, strict=True):
                key = f"{move.id} {len(self.results)}"
                self.results[name, key] = move, result
                choices[key] = self._choice(move.gate, result, effect, spent, bars)
        for counter in self.counters.drains if choices else ():
            flag = surplus_flag(counter)
            self.results[name, flag] = SceneMove(name, "(surplus)"), MoveResult("then", ())
            self._tests[flag] = Condition(partial(self.counters.is_overflowing, counter))
            then = Outcome.model_construct(set={flag: True, counter: 0})
            choices[flag] = Choice.model_construct(text="", when=flag, then=then)
        on_enter = scene.on_enter and self._effect((scene.on_enter,))
        return Scene.model_construct(on_enter=on_enter, ending=scene.ending, choices=choices)

    def _choice(
        self, gate: str | None, result: MoveResult, effect: Outcome, spent: list[str], bars: list[str]
    ) -> Choice:
        foes, beaten = ([_flag("character", foe) for foe in each] for each in (result.foes, result.beaten))
        self._initial |= dict.fromkeys([*bars, *foes, *beaten], False)

        def is_open(story: StoryFacts) -> bool:
            barred = any(story.vars[flag] for flag in bars) or (foes and all(story.vars[f] for f in foes))
            waiting = self.counters.overflowing(story)
            return not (barred or waiting) and True in self.possible_results(gate, story)

        written = self.gates.get(gate or "", _ALWAYS)
        reads = [(w, n) for w, n in written.reads if w == "scene"]
        flags = [_flag(w, n) for w, n in written.reads if _flag(w, n) in self._initial]
        surpluses = [surplus_flag(name) for name in flags if name in self.counters.drains]
        reads += (("variable", flag) for flag in (*flags, *bars, *foes, *surpluses))
        source = " ".join([gate or "", *bars, *foes])
        self._tests[source] = replace(written, test=is_open, reads=tuple(reads))
        then = effect.model_copy(update={"set": effect.set | dict.fromkeys([*spent, *beaten], True)})
        return Choice.model_construct(text="", when=source, then=then)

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
            in_doubt = mortal and ("character", foe) in self._read and (won or len(choice.fight) > 1)
            fates.append([foe] if won and not yields_at else ["", foe] if in_doubt else [""])
        return (tuple(filter(None, out)) for out in product(*fates))
