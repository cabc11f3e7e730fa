"""A smaller graph for a scenario too large to solve: its story is exact, and each fight is a single move."""

from random import Random

from solo_arc.analysis.simulation.bots import fighting_choice, usual_flee_at
from solo_arc.analysis.state_space.graph import Graph
from solo_arc.analysis.state_space.transition_cache import PLENTY
from solo_arc.analysis.state_space.transitions import (
    EngineRun,
    Lives,
    Transition,
    UncheckedStep,
    guessed_scores,
    merged,
)
from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.dice.exact_odds import Path
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.command import Command
from solo_arc.engine.fights import play_out
from solo_arc.engine.options import Option, options
from solo_arc.engine.scene_actions import Choose
from solo_arc.engine.step import Position, Step
from solo_arc.records import record
from solo_arc.rules.sheet import HERO

LIFE_STEPS = 3
"""Fights are sampled at this many steps of the hero's full life. Lives between are a blend."""
FEWEST_FIGHTS, MOST_FIGHTS = 4, 100
TURNS, EARLY_SAMPLES = 3000, 12
"""The nth sample has TURNS / (EARLY_SAMPLES + n) turns, so that many fights cost little more than few."""
STALEMATE = 600


@record()
class WholeFight(Command):
    """A whole fight, from the choice that begins it. The hero flees at `flee_at` life or less."""

    choice: Command
    flee_at: int

    def next_command(self, at: Position) -> Command:
        listed = options(at)
        return listed[fighting_choice(at, listed, self.flee_at)].command


class WholeFightGraph(Graph):
    """A graph with no node in a fight. A choice that begins one is listed for each plan of when to flee."""

    def __init__(self, whole: Graph) -> None:
        super().__init__(whole.scenario, whole.hero, whole.stages)
        self._samples: dict[tuple[int, Command, int], tuple[Transition, ...]] = {}
        self._blends: dict[tuple[int, Command, int], tuple[Transition, ...]] = {}

    def _listed(self, at: Position) -> tuple[Option, ...]:
        found, relevance = [], self.stages.relevance
        for option in relevance.moves(at):
            choice = at.scene.choices[option.id] if isinstance(option.command, Choose) else None
            if isinstance(choice, ReactionChoice) and relevance.is_pure_gain(choice):
                return (option,)
            if choice and choice.fight:
                thresholds = (0, usual_flee_at(at), PLENTY) if choice.flee else (0,)
                found += [
                    option._replace(command=WholeFight(option.command, flee_at)) for flee_at in thresholds
                ]
            else:
                found.append(option)
        return tuple(found)

    def _ways(self, stage: int, option: Option, lives: Lives) -> tuple[Transition, ...]:
        if not isinstance(fight := option.command, WholeFight):
            return super()._ways(stage, option, lives)
        bare, (life,) = self.stages.without_belongings(stage, option), lives
        if (ways := self._blends.get((bare, fight, life))) is None:
            ways = self._blends[bare, fight, life] = tuple(
                way._replace(chance=way.chance * share, change=(near + way.change[0] - life,))
                for near, share in self._nearest(life)
                for way in self._sample(bare, fight, near)
            )
        return self.stages.with_belongings(stage, bare, ways)

    def _nearest(self, life: int) -> list[tuple[int, float]]:
        """The sampled lives on each side of this one, with their shares."""
        step = -(-self.hero.full_life // LIFE_STEPS)
        low, high = max(1, life // step * step), (life // step + 1) * step
        share = (life - low) / (high - low)
        return [(low, 1 - share), (high, share)] if share else [(low, 1.0)]

    def _sample(self, stage: int, fight: WholeFight, life: int) -> tuple[Transition, ...]:
        if (ways := self._samples.get((stage, fight, life))) is None:
            limit = self.stages.runs + TURNS // (EARLY_SAMPLES + len(self._samples))
            steps = list[Step]()
            while len(steps) < FEWEST_FIGHTS or (len(steps) < MOST_FIGHTS and self.stages.runs < limit):
                steps.append(self._fought(stage, fight, life, seed=len(steps)))
            found = (EngineRun(Path(step, 1, len(steps), ())) for step in steps)
            ways = self._samples[stage, fight, life] = merged(found, (life,), self.stages.number)
        return ways

    def _fought(self, stage: int, fight: WholeFight, life: int, seed: int) -> Step:
        """Every sample has the same seeds, so that luck does not tell like plans apart."""
        state, guessed = self.stages.state(stage, (life,)), guessed_scores(self.stages.doubts, Random(seed))
        state.sheets[HERO] = state.hero.with_unknown({**state.hero.unknown, **guessed})
        step, turns = UncheckedStep(self.scenario, state, SeededDice(seed, "sketch"), quiet=True), 0
        fight.choice.decide(step)
        for turns, _ in enumerate(play_out(step, fight.next_command), 1):
            if turns > STALEMATE:
                step.change(fight=None, ending="lose")
                break
        # A turn that is thrown costs about half as much as a run that is enumerated.
        self.stages.runs += 1 + turns // 2
        return step
