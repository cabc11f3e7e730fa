"""What the hero does in a scene: take a choice, improvise, or try a side action."""

from collections.abc import Mapping
from dataclasses import field, replace

from solo_arc.content.scenario.reaction_index import ReactionChoice
from solo_arc.content.scenario.schema import IMPROVISE, Choice, Improvise, Outcome
from solo_arc.engine import fights
from solo_arc.engine.command import Command, spending, typed_means, typed_spend, verdict
from solo_arc.engine.events import Added, Beat
from solo_arc.engine.outcomes import MOST_ITEMS, carry_out, fallen, follow, give, move_on, own_item_id
from solo_arc.engine.party import called, possessive
from solo_arc.engine.state import SIDE_ACTION
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Result, Spend, change_sheet
from solo_arc.rules.events import SkillChanged
from solo_arc.rules.schema import Check, Item
from solo_arc.text import capitalised, label_of, listed, shorten, signed


def is_spent(at: Position, name: str, way: Choice | Improvise) -> bool:
    if isinstance(way, Choice):
        return not at.state.spent.isdisjoint(way.barred_by(at.state.scene, name))
    return way.once and f"{at.state.scene}/{name}" in at.state.spent


def is_open(at: Position, name: str, way: Choice | Improvise) -> bool:
    return not is_spent(at, name, way) and at.holds(way.when)


def _use_up(step: Step, name: str, way: Choice | Improvise) -> None:
    if way.once:
        scene = step.state.scene
        step.emit(Added("spent", way.spent_as(scene, name) if isinstance(way, Choice) else f"{scene}/{name}"))


def _tier(tiers: Mapping[int, Outcome], degree: int) -> Outcome | None:
    """The outcome of the highest tier that was reached."""
    return tiers.get(max((least for least in tiers if least <= degree), default=-1))


def _what(attempt: Attempt) -> str:
    return attempt.skill or label_of(attempt.stat)


@record("choose", "option skill spend")
class Choose(Command):
    """`skill` serves for an author's skill that the sheet lacks, and keeps that name as an alias."""

    dice = "Choose"
    personal = True

    option: str
    skill: str | None = None
    spend: Spend = ()

    @property
    def dice_key(self) -> str:
        return f"{self.dice} {self.option}"

    def typed(self) -> str:
        return (f"/choose {self.option} with {self.skill}" if self.skill else self.option) + typed_spend(
            self.spend
        )

    def choice(self, at: Position) -> Choice:
        choice = at.scene.choices.get(self.option)
        if at.state.fight or not choice or not is_open(at, self.option, choice):
            raise Refused(f'"{shorten(self.option, 40)}" is not one of the options just now.')
        return choice

    def attempt(self, at: Position) -> Attempt | None:
        choice = at.scene.choices[self.option]
        check = choice.check
        if not check or (check.vs and check.vs.who in at.state.out):
            return None
        sheet_rules, vs = at.rules.sheet_rules, None
        if check.vs:
            vs = Attempt(check.vs.who, check.vs.skill, check.vs.stat or sheet_rules.stats[0])
        stat = check.stat or (sheet_rules.stat_of_skill(check.skill) if check.skill else "")
        graded = bool(choice.results or choice.perfects)
        return spending(
            at,
            Attempt(self.actor, self.skill or check.skill, stat, check, vs, spend=self.spend, graded=graded),
        )

    def decide(self, step: Step) -> None:
        choice, attempt = self.choice(step), self.attempt(step)
        if (self.spend or self.skill) and not attempt:
            raise Refused("That option has no roll to add anything to.")
        self.begin(step, choice)
        if choice.fight:
            fights.begin(step, self.option, choice)
        elif attempt:
            self.stand_in(step, attempt)
            self.settle(step, choice, _what(attempt), step.rules.check(step, attempt))
        elif choice.check and choice.check.vs:
            step.say(
                "change", f"{capitalised(step.sheet(choice.check.vs.who).name)} is out of the story: no roll."
            )
            follow(step, choice.success or _tier(choice.results, max(choice.results, default=0)))
        else:
            applied = carry_out(step, choice.then)
            if isinstance(choice, ReactionChoice) and choice.spent_by_giving and any(e.give for e in applied):
                step.emit(Added("spent", choice.spent_by_giving))
            move_on(step, applied)

    def begin(self, step: Step, choice: Choice) -> None:
        """The choice is spent, and any words in it that vary move on."""
        _use_up(step, self.option, choice)
        step.words(choice.text)

    def stand_in(self, step: Step, attempt: Attempt) -> None:
        wanted = attempt.terms.skill
        if not self.skill:
            return
        if not wanted or step.sheet(self.actor).skill(wanted) not in (
            None,
            step.sheet(self.actor).skill(self.skill),
        ):
            raise Refused(f"That roll is of {wanted or label_of(attempt.stat)}, and nothing else will serve.")
        skill = step.rules.learn(step, self.actor, self.skill, attempt.stat)
        if not skill.answers_to(wanted):
            step.emit(SkillChanged(self.actor, replace(skill, aliases=(*skill.aliases, wanted)), skill))

    def settle(self, step: Step, choice: Choice, what: str, result: Result) -> None:
        if choice.results:
            outcome = _tier(choice.results, result.degree)
        elif result.success:
            outcome = (result.critical and choice.critical_success) or choice.success
        else:
            outcome = (result.critical and choice.critical_failure) or choice.failure
        if not (choice.results or (outcome and outcome.speaks)):
            step.emit(Beat("check", verdict(result), what, who=called(step)))
        applied = carry_out(step, outcome)
        if result.success and (extra := _tier(choice.perfects, result.perfects)):
            # The Perfects' effects belong to this scene, so they come between the outcome and its `goto`.
            carry_out(step, extra)
        move_on(step, applied)


def open_goal(at: Position) -> Improvise | None:
    way = at.scene.improvise
    return way if way and not at.state.fight and is_open(at, IMPROVISE, way) else None


def goal_stats(at: Position, way: Improvise) -> tuple[str, ...]:
    return way.stats or at.rules.stats


def best_stat(at: Position, who: str, stats: tuple[str, ...]) -> str:
    return max(stats, key=lambda stat: at.rules.rating(at.sheet(who), stat))


@record("improvise", "skill stat spend")
class Improvised(Command):
    """The hero's own way to the scene's goal. With no skill or stat, it rolls the best stat allowed."""

    dice = "Improvised"
    personal = True

    skill: str | None = None
    stat: str | None = None
    spend: Spend = ()

    def typed(self) -> str:
        means = typed_means(self.skill, self.stat)
        return (f"/improvise {means}" if means else IMPROVISE) + typed_spend(self.spend)

    def way(self, at: Position) -> Improvise:
        if way := open_goal(at):
            return way
        raise Refused("There is no goal to improvise towards just now.")

    def attempt(self, at: Position) -> Attempt:
        way = self.way(at)
        stats, known = goal_stats(at, way), at.sheet(self.actor).skill(self.skill)
        stat = known.stat if known else self.stat or best_stat(at, self.actor, stats)
        if stat not in stats:
            needed = listed(map(label_of, stats), "or")
            raise Refused(f"To {way.goal} takes {needed}, and that would be {label_of(stat)}.")
        terms = Check.model_construct(difficulty=way.difficulty, modifier=way.modifier)
        return spending(at, Attempt(self.actor, self.skill, stat, terms, spend=self.spend))

    def decide(self, step: Step) -> None:
        way, attempt = self.way(step), self.attempt(step)
        _use_up(step, IMPROVISE, way)
        result = step.rules.check(step, attempt)
        outcome = way.success if result.success else way.failure
        step.emit(
            Beat(
                "improvise",
                verdict(result),
                _what(attempt),
                goal="" if outcome and outcome.speaks else step.telling().words(way.goal),
                who=called(step),
            )
        )
        follow(step, outcome)


def is_bare(command: Command) -> bool:
    """Whether it goes at the scene's goal with no means named."""
    return command == Improvised(actor=command.actor)


@record("side_action", "skill stat spend prize prize_skill per_scene?")
class SideAction(Command):
    """Once `per_scene`, or in older saves once a visit, any other skilled act helps or hinders the next roll.

    One that steals, forges or makes a `prize` gains that instead: an item worth a notch to `prize_skill`.
    """

    dice = "SideAction"
    personal = True

    skill: str | None
    stat: str
    spend: Spend = ()
    prize: str = ""
    prize_skill: str = ""
    per_scene: bool = field(default=False, kw_only=True)

    def typed(self) -> str:
        prize = f" to get {self.prize} ({self.prize_skill})" * bool(self.prize)
        return f"/attempt {typed_means(self.skill, self.stat)}{prize}{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        if at.state.fight:
            raise Refused("In a fight, attack or try a manoeuvre.")
        if self.prize and own_item_id(self.prize) in at.sheet(self.actor).items:
            raise Refused(f"You already have that: {self.prize}.")
        if self.prize and len(at.sheet(self.actor).items) >= MOST_ITEMS:
            raise Refused(f"You can carry at most {MOST_ITEMS} things. /set drop one first.")
        if SIDE_ACTION in at.state.used or f"{at.state.scene}/{SIDE_ACTION}" in at.state.spent:
            way = open_goal(at)
            onward = f"Take an option, or say how you {way.goal}." if way else "Take one of the options."
            raise Refused(f"You have had your one side action here. {onward}")
        return spending(at, Attempt(self.actor, self.skill, self.stat, at.rules.offhand, spend=self.spend))

    def decide(self, step: Step) -> None:
        attempt = self.attempt(step)
        step.emit(Added("used", SIDE_ACTION))
        if self.per_scene and not step.state.staged:
            step.emit(Added("spent", f"{step.state.scene}/{SIDE_ACTION}"))
        result = step.rules.check(step, attempt)
        step.emit(
            Beat(
                "prize" if self.prize else "side",
                verdict(result),
                _what(attempt),
                goal=self.prize,
                who=called(step),
            )
        )
        if fallen(step):
            return
        if self.prize and result.success:
            item = Item(name=self.prize, bonus={self.prize_skill: step.rules.notch}, stays=True)
            give(step, own_item_id(self.prize), item)
        else:
            edge = 1 if result.success else -1
            change_sheet(step, self.actor, edge=edge)
            step.say(
                "gain" if result.success else "loss",
                f"{signed(edge * step.rules.notch)} to {possessive(step, self.actor)} next roll here",
            )
