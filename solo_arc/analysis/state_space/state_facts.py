"""A state as a place and a handful of facts, and back again.

A fact is named as in a condition's `reads`: a variable, item, clue, scene visited, character out, record
spent, pool or tracker. Besides, each fighter and member has a ("life", who) and a ("sheet", who), and a skill
that has been learned is ("skill", "who/name"). A fact that is not given has the value that it starts with.
"""

from collections import ChainMap, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from solo_arc.analysis.state_space.deciding_moves import Deciding, is_useful
from solo_arc.content.conditions import Fact, Value
from solo_arc.content.scenario.schema import Choice, Outcome
from solo_arc.dice.roller import SeededDice
from solo_arc.engine.party import gather
from solo_arc.engine.state import Bookmark, Fight, State
from solo_arc.engine.step import Step
from solo_arc.engine.teamwork import HEALING
from solo_arc.rules.sheet import COMPANION, HERO, Sheet, companion_id, in_party, is_hero
from solo_arc.text import name_key

LEADERS_LIFE = ("life", HERO)
NO_TRIGGER = -1


class Whereabouts(NamedTuple):
    """Where a game stands, apart from its facts.

    Two kinds are passed through within a turn. `after` has a choice whose fight is over, and the key of the
    outcome that is to follow. `trigger` is the first of those still to be looked at.
    """

    scene: str = ""
    ending: str | None = None
    fight: Fight | None = None
    calls: tuple[Bookmark, ...] = ()
    members: tuple[str, ...] = ()
    used: frozenset[str] = frozenset()
    actor: str = HERO
    after: tuple[str, str] | None = None
    trigger: int = NO_TRIGGER

    @property
    def is_passing(self) -> bool:
        return bool(self.after) or self.trigger != NO_TRIGGER


class StateFacts:
    """Reads facts off a state, makes a state of them, and says which of them the rules look at.

    The heroes' hidden stats must all be given. `members` has everyone who can ever be in the party.
    """

    def __init__(self, deciding: Deciding, heroes: Sequence[Sheet]) -> None:
        self.scenario = scenario = deciding.scenario
        self.rules = scenario.rules
        gather(step := Step(scenario, State(), SeededDice(), quiet=True), heroes)
        self._begun = step.state
        self._first = step.state.sheets | {companion_id(who): scenario.cast(who) for who in scenario.joiners}
        self.members = tuple(self._first)
        self._items = scenario.items | {k: item for hero in heroes for k, item in hero.items.items()}
        # Of two equal weapons the first is used, and among heroes it matters who holds a thing.
        self._on_sheets = {
            k for k, item in self._items.items() if item.own or (heroes[1:] and is_useful(item))
        }
        self._held = [k for k in step.state.carried if k not in self._on_sheets]
        self.spendable = frozenset(name for name in step.hero.reserves if self._is_spendable(name))
        self._sheets: list[Sheet] = []
        self._numbers: dict[Hashable, int] = {}
        self._bonuses = defaultdict[str, list[Fact]](list)
        for name, item in self._items.items():
            for skill in item.bonus:
                self._bonuses[name_key(skill)].append(("item", name))
        self._armour = [("item", name) for name, item in self._items.items() if item.armor or item.initiative]
        self._fought_with = [
            pair
            for sheet in self._first.values()
            for pair in self.rules.fighting_skills(sheet, self._items.values())
        ]
        self._learnable = self._skills_that_count(deciding)

    def _is_spendable(self, name: str) -> bool:
        return name in self.rules.spendable(self._begun.hero.with_pools({name: 1}, {}))

    def first_sheet(self, who: str) -> Sheet:
        return self._first.get(who) or self.scenario.cast(who)

    # From a state

    def first_value(self, fact: Fact) -> Hashable:
        return self.scenario.file.vars[fact[1]] if fact[0] == "variable" else self.value(self._begun, fact)

    def value(self, state: State, fact: Fact) -> Hashable:
        match fact:
            case "variable", name:
                return state.vars[name]
            case "item", name:
                return any(name in sheet.items for who, sheet in state.sheets.items() if is_hero(who))
            case "spent", record:
                return record in state.spent
            case "clue", name:
                return state.knows(name)
            case "scene", name:
                return name in state.visited
            case "character", who:
                return who in state.out
            case "pool", name:
                return state.hero.reserves.get(name, 0)
            case "tracker", name:
                return state.hero.trackers.get(name, ())
        what, (who, _, skill) = fact[0], fact[1].partition("/")
        if not (sheet := state.sheets.get(who) or state.parted.get(who)):
            return 0 if what == "life" else None
        return sheet.life if what == "life" else sheet.skill(skill) if skill else self._number(who, sheet)

    def _number(self, who: str, sheet: Sheet) -> int:
        """Sheets have one number if they differ only in what other facts hold, or in what changes no odds."""
        kept = () if who == HERO else self.rules.fight_pools - self.spendable
        sheet = sheet.with_pools(
            {name: dice for name, dice in sheet.reserves.items() if dice and name in kept},
            {name: faces for name, faces in sheet.trackers.items() if faces and name in kept},
        )
        items = tuple([name for name in sheet.items if name in self._on_sheets or not is_hero(who)])
        key = (who, *sheet.stats.values(), sheet.full_life, items, self.rules.own_state(sheet))
        if (number := self._numbers.get(key)) is None:
            number = self._numbers[key] = len(self._sheets)
            known = sheet.with_knowledge_of(self._first[who]) if is_hero(who) else sheet
            skills, held = self._first.get(who, sheet).skills, {name: sheet.items[name] for name in items}
            self._sheets.append(replace(known, skills=skills, marks=(), edge=0, items=held))
        return number

    # To a state

    def state(self, place: Whereabouts, values: Mapping[Fact, Any]) -> State:
        """One that the engine can play on from."""
        given = defaultdict[str, dict[str, Any]](dict)
        for (what, name), value in values.items():
            given[what][name] = value
        visited, spent, out = (
            frozenset([name for name, holds in given[what].items() if holds])
            for what in ("scene", "spent", "character")
        )
        variables = cast(dict[str, Value], ChainMap(given["variable"], self.scenario.file.vars))
        state = State(place.scene, {}, variables, visited, spent, out, place.used, place.fight, place.ending)
        state.calls = place.calls
        state.suppose_known([name for name, known in given["clue"].items() if known])
        here = (*place.members, *(place.fight.standing if place.fight else ()))
        for who in dict.fromkeys((*here, *(self.members if here else ()))):
            number = given["sheet"][who] if who in given["sheet"] else self.first_value(("sheet", who))
            if isinstance(number, int):
                (state.sheets if who in here else state.parted)[who] = self._sheet(who, number, given)
        return state

    def _sheet(self, who: str, number: int, given: Mapping[str, dict[str, Any]]) -> Sheet:
        sheet, first = self._sheets[number], self._begun.hero
        life, items = given["life"].get(who, sheet.life), sheet.items
        if not in_party(who):
            return replace(sheet, life=life)
        if who == HERO:
            held = dict.fromkeys(self._held, True) | given["item"]
            items = items | {name: self._items[name] for name in held if held[name]}
        learned = [skill for name, skill in given["skill"].items() if skill and name.startswith(f"{who}/")]
        sheet = replace(sheet, life=life, items=items, skills=(*sheet.skills, *learned))
        reserves, trackers = (
            {name: each for name, each in pools.items() if who == HERO or name in self.rules.common_pools}
            for pools in ({**first.reserves, **given["pool"]}, {**first.trackers, **given["tracker"]})
        )
        return sheet.with_pools({**sheet.reserves, **reserves}, {**sheet.trackers, **trackers})

    # What is looked at

    def sheets(self) -> list[Fact]:
        return [("sheet", who) for who in self.members]

    def read_by(self, reads: Iterable[Fact]) -> Iterator[Fact]:
        """The facts that stand for what a condition reads."""
        for what, name in reads:
            if what == "life":
                yield LEADERS_LIFE
            elif what == "skill":
                yield what, f"{HERO}/{name_key(name)}"
            elif what == "stat":
                yield "sheet", HERO
            elif what in ("pool", "tracker"):
                yield from self.pools([name])
            elif what == "item":
                yield from self.holding(name)
            else:
                yield what, name

    def holding(self, item: str) -> list[Fact]:
        """What says whether the party has this."""
        if item in self._on_sheets:
            return self.sheets()
        theirs = (who for who in self.members if who.startswith(COMPANION) and item in self._first[who].items)
        return [("item", item), *(("sheet", who) for who in theirs)]

    def pools(self, names: Iterable[str]) -> list[Fact]:
        return [("tracker" if name in self._begun.hero.trackers else "pool", name) for name in names]

    def in_danger(self) -> list[Fact]:
        """What a blow depends on."""
        return [*self.sheets(), *self._armour, *self.pools(self.rules.fight_pools)]

    def for_choice(self, choice: Choice) -> list[Fact]:
        """What a choice's roll or fight depends on."""
        if choice.fight:
            skills = [skill for skill, _ in self._fought_with] + [*HEALING] * (len(self.members) > 1)
            return [
                *self.for_rolling(skills),
                *self.in_danger(),
                *(("character", foe) for foe in choice.fight),
            ]
        if not (check := choice.check):
            return []
        against = [("character", check.vs.who), *self.in_danger()] if check.vs else []
        return [*self.for_rolling(filter(None, [check.skill])), *against]

    def for_rolling(self, skills: Iterable[str]) -> list[Fact]:
        found = self.sheets()
        for name in skills:
            for who, sheet in self._first.items():
                known = sheet.skill(name)
                names = (known.name, *known.aliases) if known else (name,)
                found += (fact for each in names for fact in self._bonuses.get(name_key(each), ()))
                if not known and name_key(name) in self._learnable:
                    found.append(("skill", f"{who}/{name_key(name)}"))
        return [fact for fact in found if fact[0] != "item" or fact[1] not in self._on_sheets]

    def for_outcome(self, outcome: Outcome) -> list[Fact]:
        """What its own keys depend on, apart from expressions and lives."""
        found: list[Fact] = []
        if outcome.own:
            summary = self.rules.summary(outcome)
            found += (
                *self.sheets(),
                *self.pools(summary.pools),
                *(self.in_danger() if summary.wounds else ()),
            )
        if outcome.grant or outcome.heal or outcome.join or outcome.leave:
            found += (*self.sheets(), *(("character", who) for who in outcome.join))
        for name in (*outcome.give, *outcome.take):
            found += (fact for fact in self.holding(name) if fact[0] == "sheet")
        return found

    def _skills_that_count(self, deciding: Deciding) -> set[str]:
        """Those that a condition asks about, or whose value depends on where and when they are learned."""
        stats, granted, fights = defaultdict[str, set[str]](set), set[str](), False
        for scene in deciding.scenes.values():
            granted.update(stat for _, outcome in scene.outcomes() for stat in outcome.grant)
            for choice in scene.choices.values():
                fights = fights or bool(choice.fight)
                if (check := choice.check) and check.skill:
                    stat = check.stat or self.rules.sheet_rules.stat_of_skill(check.skill)
                    stats[name_key(check.skill)].add(stat)
        granted.update(
            stat for each in deciding.triggers.values() for _, o in each.with_branches() for stat in o.grant
        )
        found = {name_key(name) for what, name in deciding.facts if what == "skill"}
        for skill, stat in self._fought_with if fights else ():
            # A companion lends a skill only once they have it.
            found.update([name_key(skill)] if self.scenario.joiners and name_key(skill) in stats else ())
            stats[name_key(skill)].add(stat)
        return found | {key for key, each in stats.items() if len(each) > 1 or each & granted}
