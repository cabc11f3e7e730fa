"""What can be wrong with a well-formed scenario: names that lead nowhere, and rules that it lacks."""

from collections.abc import Collection
from contextlib import suppress
from itertools import chain, islice

from solo_arc.content.scenario import file_index, reaction_index
from solo_arc.content.scenario.language_checks import language_faults
from solo_arc.content.scenario.open_ended import CUE
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.schema import BY_RULESET, IMPROVISE, Choice, Outcome, Scene
from solo_arc.content.yaml_document import MOST_FAULTS
from solo_arc.errors import Fault
from solo_arc.file_model import Where
from solo_arc.rules.schema import Character, Check
from solo_arc.rules.sheet_rules import Problems
from solo_arc.text import find_name, unknown

MOST_CHOICES = 100
MOST_PEOPLE = 20
LONGEST_RELAY = 50
"""How many scenes in a row may pass the hero on as they enter."""


class _Enough(Exception):
    pass


def faults(scenario: Scenario) -> list[Fault]:
    """Every fault, in one pass."""
    checker, file = _Checker(scenario), scenario.authored.file
    with suppress(_Enough):
        checker.header()
        for name, scene in file.scenes.items():
            checker.scene(("scenes", name), scene)
        for name, choice in file.choices.items():
            checker.choice(("choices", name), choice)
        for response in reaction_index.of_file(file):
            checker.response(response)
        for where, outcome in file_index.outcomes(file):
            checker.outcome(where, outcome)
        for fault in language_faults(scenario, checker.known, bool(checker.found)):
            checker.fault(*fault)
        checker.relays()
    return checker.found


class _Checker:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.file = scenario.authored.file
        self.sheet_rules = scenario.rules.sheet_rules
        self.found: list[Fault] = []
        self.known: dict[str, Collection[str]] = {
            "scene": scenario.scenes,
            "item": scenario.items,
            "character": scenario.cast_ids,
            "companion": self.file.cast,
            "variable": self.file.vars,
            "clue": scenario.file.clues,
            **self.sheet_rules.pool_names(),
        }

    def fault(self, where: Where, message: str, kind: str = "invalid", words: str = "") -> None:
        self.found.append(self.scenario.document.fault(where, message, kind, words))
        if len(self.found) >= MOST_FAULTS:
            raise _Enough

    def problems(self, where: Where, problems: Problems) -> None:
        for place, message in problems:
            self.fault((*where, *place), message)

    def name(self, where: Where, what: str, name: str) -> bool:
        known = self.known.get(what, ())
        if name not in known:
            self.fault(where, unknown(what, name, known), what)
        return name in known

    def one_of_the_cast(self, where: Where, who: str) -> bool:
        """A setting's adversary will not do."""
        if who not in self.file.cast:
            self.fault(where, unknown("character", who, self.file.cast), "character")
        return who in self.file.cast

    def header(self) -> None:
        file = self.file
        self.problems((), self.sheet_rules.scenario_problems(file))
        self.problems(("house_rules",), self.sheet_rules.key_problems(file.house_rules))
        self.name(("start",), "scene", file.start)
        for name, item in file.items.items():
            self.problems(("items", name), self.sheet_rules.item_problems(item))
        if file.hero and not file.hero.ready_made:
            self.character(("hero",), file.hero)
        elif hero := self.scenario.hero:
            for _, problem in islice(self.sheet_rules.character_problems(hero), 1):
                self.fault(("hero",), f"{hero.name} cannot play here. {problem}")
        for name, character in file.cast.items():
            self.character(("cast", name), character)
        for name in file.show:
            self.name(("show", name), "variable", name)
        for name in file.vars.keys() & {"sp", "and", "or", "not", "true", "false"}:
            self.fault(("vars", name), f'"{name}" means something else in a condition. Rename this variable.')

    def character(self, where: Where, character: Character) -> None:
        self.problems(where, self.sheet_rules.character_problems(character))
        if character.rules not in (None, self.file.rules):
            self.fault((*where, "rules"), f"{character.name} is not a {self.sheet_rules.title} character.")
        for index, held in enumerate(character.items):
            if held not in character.gear:
                self.name((*where, "items", index), "item", held)

    def scene(self, where: Where, scene: Scene) -> None:
        if scene.ending and (scene.choices or scene.improvise):
            self.fault(
                (*where, "ending"), f'The scene "{where[-1]}" has an ending, so it cannot have choices.'
            )
        if len(self.scenario.file.scenes[str(where[-1])].choices) > MOST_CHOICES:
            counted = (
                "" if len(scene.choices) > MOST_CHOICES else ", with those shared and each answer that counts"
            )
            self.fault((*where, "choices"), f"A scene has at most {MOST_CHOICES} choices{counted}.")
        for name, choice in scene.choices.items():
            self.choice((*where, "choices", name), choice)
        if scene.improvise:
            for index, stat in enumerate(scene.improvise.stats):
                if problem := self.sheet_rules.stat_problem(stat):
                    self.fault((*where, IMPROVISE, "stats", index), problem)
            terms = Check.model_construct(
                stat=self.sheet_rules.stats[0],
                difficulty=scene.improvise.difficulty,
                modifier=scene.improvise.modifier,
            )
            self.problems((*where, IMPROVISE), self.sheet_rules.check_problems(terms))
            if self.sheet_rules.lowest_degree(terms) is not None:
                self.fault((*where, IMPROVISE, "difficulty"), "An improvised roll must be able to fail.")
        if len(scene.people) > MOST_PEOPLE or len(scene.things) > MOST_CHOICES:
            self.fault(where, f"A scene has at most {MOST_PEOPLE} people and {MOST_CHOICES} things.")
        for index, who in enumerate(scene.people):
            if self.one_of_the_cast((*where, "people", index), who) and who in scene.things:
                self.fault(
                    (*where, "things", who), f'"{who}" is one of the people here. Give this another id.'
                )
        for name, thing in scene.things.items():
            if thing.prop:
                self.check(place := (*where, "things", name, "prop", "check"), thing.prop.check)
                if thing.prop.check.vs or self.sheet_rules.lowest_degree(thing.prop.check) is not None:
                    self.fault(place, "A prop's roll passes or fails, and has no opponent.")

    def response(self, response: reaction_index.Response) -> None:
        if response.needs:
            self.name(response.where, "clue" if response.verb == "tell" else "item", response.subject)

    def choice(self, where: Where, choice: Choice) -> None:
        if where[-1] == IMPROVISE:
            self.fault(where, f'"{IMPROVISE}" is reserved. Give this choice another id.')
        for key in sorted(choice.model_fields_set.intersection(BY_RULESET) - self.sheet_rules.choice_keys):
            self.fault((*where, key), f'{self.sheet_rules.title} has no "{key}".')
        asks = choice.ask and self.name((*where, "ask", "into"), "variable", choice.ask.into)
        if asks and choice.ask and self.scenario.variables[choice.ask.into] != "text":
            message = f'An answer is text, and "{choice.ask.into}" is not. Let it start as a word, or as "".'
            self.fault((*where, "ask", "into"), message)
        for index, foe in enumerate(choice.fight):
            self.name((*where, "fight", index), "character", foe)
        for count, extra in choice.perfects.items():
            for place, each in extra.with_branches((*where, "perfects", count)):
                if key := "goto" if each.goto else "call" if each.call else "return" * each.returns:
                    self.fault((*place, key), f'Perfects add effects, and cannot have a "{key}".')
        if check := choice.check:
            self.check((*where, "check"), check)
            if choice.perfects and not self.sheet_rules.rolls_the_sheet(check):
                self.fault((*where, "perfects"), 'Only a Check has Perfects, not a "test" or a "flat" roll.')
            lowest = self.sheet_rules.lowest_degree(check)
            if lowest is not None and not choice.results:
                self.fault((*where, "check"), 'This roll neither passes nor fails: give it "results".')
            elif choice.results and min(choice.results) > (lowest or 0):
                self.fault(
                    (*where, "results"), f'"results" needs an outcome for {lowest or 0}, the lowest roll.'
                )

    def check(self, where: Where, check: Check) -> None:
        self.problems(where, self.sheet_rules.check_problems(check))
        if not (vs := check.vs):
            return
        where = (*where, "vs")
        if not (vs.skill or vs.stat):
            self.fault(where, 'An opponent needs a "skill" on their sheet, or a "stat".')
        if vs.stat and (problem := self.sheet_rules.stat_problem(vs.stat)):
            self.fault((*where, "stat"), problem)
        if self.name((*where, "who"), "character", vs.who) and vs.skill and not vs.stat:
            if written := self.file.cast.get(vs.who):
                skills = [name for skill, entry in written.skills.items() for name in (skill, *entry.aliases)]
            else:
                skills = [skill.name for skill in self.scenario.cast(vs.who).skills]
            if not find_name(vs.skill, skills):
                self.fault((*where, "skill"), unknown(f"skill of {vs.who}:", vs.skill, skills))

    def outcome(self, where: Where, outcome: Outcome) -> None:
        self.problems(where, self.sheet_rules.effect_problems(outcome))
        for key, target in (("goto", outcome.goto), ("call", outcome.call)):
            if self.scenario.generator and target and target.startswith(CUE):
                continue
            if target is not None and target not in self.scenario.scenes and target not in self.file.pools:
                self.fault(
                    (*where, key), unknown("scene", target, chain(self.file.pools, self.file.scenes)), "scene"
                )
        for key, what in (("give", "item"), ("take", "item"), ("learn", "clue")):
            for index, name in enumerate(getattr(outcome, key)):
                self.name((*where, key, index), what, name)
        for key in ("join", "leave"):
            for index, who in enumerate(getattr(outcome, key)):
                self.one_of_the_cast((*where, key, index), who)
        for name in outcome.set:
            self.name((*where, "set", name), "variable", name)
        for name in outcome.add:
            if self.name((*where, "add", name), "variable", name) and (
                self.scenario.variables[name] != "number" or isinstance(self.file.vars[name], bool)
            ):
                self.fault((*where, "add", name), f'"{name}" is not a number, so nothing can be added to it.')
        for stat in outcome.grant.keys() - self.sheet_rules.creation.stats.keys():
            self.fault((*where, "grant", stat), unknown("stat", stat, self.sheet_rules.creation.stats))

    def relays(self) -> None:
        """Scenes that always pass the hero on as they enter must stop doing so."""
        entered = ((name, scene.on_enter) for name, scene in self.scenario.scenes.items())
        onward = {name: first.target for name, first in entered if first and first.target}
        for name in onward:
            at = name
            for _ in range(LONGEST_RELAY):
                at = onward.get(at, "")
            if at in onward:
                message = (
                    f'Entering "{name}" passes the hero on without end, or more than {LONGEST_RELAY} times.'
                )
                self.fault(("scenes", name, "on_enter", "goto"), message)
