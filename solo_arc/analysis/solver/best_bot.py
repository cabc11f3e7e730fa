"""The `best` bot, which plays the solver's plan."""

from collections.abc import Sequence
from dataclasses import replace

from solo_arc.analysis.simulation.bot_games import Bot, Chance, Prompt
from solo_arc.analysis.simulation.bots import GreedyBot
from solo_arc.analysis.solver.fight_tactics import Tactic
from solo_arc.analysis.solver.move_table import Supposing
from solo_arc.analysis.solver.plan import Plan
from solo_arc.analysis.solver.planning import Planned, planned
from solo_arc.analysis.solver.raising_caps import usual_budget
from solo_arc.analysis.solver.whole_fight_moves import FightMove
from solo_arc.analysis.state_space.graph import Move, Node
from solo_arc.analysis.state_space.transitions import Doubts, doubts_about
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.dice.exact_odds import NotExact
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.rules.sheet import HERO, Sheet, is_hero

NEAR_ENOUGH, PATIENCE = 1e-4, 5000
"""The bot does not farm a free roll to gain less than this, nor for more turns than this on average."""
MOST_TRIES = 20
BETTER = 1e-9


class SolvedBot(GreedyBot):
    """A bot that follows a plan, and is greedy where the plan has nothing to say."""

    def __init__(self, found: Planned) -> None:
        super().__init__()
        self.habits, self.alone = found.habits, found.alone
        self.plan = found.whole.last if found.whole else self.habits and self.habits.plan
        self._fight: tuple[FightMove, Tactic] | None = None

    def choose(self, prompt: Prompt, chance: Chance) -> int:
        if prompt.planned is None or not prompt.at.state.fight:
            prompt.planned = self._planned(prompt) if self.plan else None
        names = [option.id for option in prompt.options]
        return names.index(prompt.planned) if prompt.planned in names else super().choose(prompt, chance)

    def _planned(self, prompt: Prompt) -> str | None:
        assert self.plan
        if prompt.at.state.fight:
            return self._in_a_fight(self.plan, prompt.at.state)
        name: str | None
        name, self._fight = prompt.worked_out = prompt.worked_out or self._looked_up(self.plan, prompt.at)
        if name and (self.plan.graph.cache.doubts or self.habits or self.alone):
            # A roll that keeps failing may be beyond this hero, and a plan that is guessed may go in circles.
            self.tried[key := f"{prompt.at.state.scene}/{name}"] += 1
            return None if self.tried[key] > MOST_TRIES else name
        return name

    def _looked_up(self, plan: Plan, at: Position) -> tuple[str | None, tuple[FightMove, Tactic] | None]:
        graph = plan.graph
        node = graph.node(_leader_alone(at.state) if self.alone else at.state)
        try:
            move = self.habits.move(node, graph.moves(node)) if self.habits else plan.choice(node)
        except NotExact:
            return None, None
        if move and graph.cache.doubts and not self.habits:
            move = self._reconsidered(plan, at, node, move)
        if not (isinstance(move, FightMove) and move.fight.has_choices) or self.alone:
            return move.option.id if move else None, None
        return move.option.id, (move, plan.tactic(node, move)[0])

    def _in_a_fight(self, plan: Plan, state: State) -> str | None:
        if not self._fight:
            return None
        (move, tactic), graph = self._fight, plan.graph
        table = move.fight.table
        found = table.state_of(graph.node(state) & move.fight.bits | move.fight.marks)
        return None if found is None else table.moves[table.move[tactic.chosen[found]]].option.id

    def _reconsidered(self, plan: Plan, at: Position, node: Node, planned: Move) -> Move:
        """The plan knows nothing of the hidden stats, but by now the player may.

        It is left for an option with no roll only once, or the bot could put off a bad roll for ever.
        """
        doubts = doubts_about(at.hero.with_unknown({}))
        moves = [each for each in plan.graph.moves(node) if not each.offer.informed]
        fresh = (m for m in moves if m.ways[0].stat or not self.tried[f"{at.state.scene}/{m.option.id}"])
        better = max(fresh, key=lambda move: _worth(plan, node, move, doubts), default=planned)
        usual = next((each for each in moves if each.option.id == planned.option.id), planned)
        return (
            better
            if _worth(plan, node, better, doubts) > _worth(plan, node, usual, doubts) + BETTER
            else usual
        )


def _worth(plan: Plan, node: Node, move: Move, doubts: Doubts) -> float:
    if isinstance(move, FightMove):
        if not move.fight.has_choices:
            return float(move.chances_when(Supposing()) @ plan.worths(node, move))
        tactic, worths = plan.tactic(node, move)
        return float(tactic.odds[move.entry] @ worths)
    total = 0.0
    for way, usual, worth in zip(move.ways, move.chances, plan.worths(node, move), strict=True):
        odds = doubts.get(way.stat)
        total += worth * (sum(odds[score] * way.given.get(score, 0) for score in odds) if odds else usual)
    return total


def _leader_alone(state: State) -> State:
    """With all that the party holds."""
    leader = replace(state.hero, life=max(1, state.hero.life), items=state.carried)
    sheets = {who: sheet for who, sheet in state.sheets.items() if not is_hero(who)}
    return replace(state, sheets={HERO: leader} | sheets, used=frozenset())


def best_bot(scenario: Scenario, heroes: Sequence[Sheet]) -> Bot:
    """The `best` bot. It plans without the hidden stats, even where a sheet gives them."""
    blind = [hero.with_unknown({}) for hero in heroes]
    return SolvedBot(planned(scenario, blind, usual_budget(scenario), 0, NEAR_ENOUGH, PATIENCE))
