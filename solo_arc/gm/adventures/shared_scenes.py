"""The parts that every written adventure is made of: forks, detours that cost time, a clock and a finale.

No scene can be tried twice, so there is no dead end and no second try. Each gate can be opened and the clock
can be filled, since every roll is pitched so that the hero can both pass and fail it.
"""

from dataclasses import replace

from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.drawing import Sampler, TextFiller
from solo_arc.content.settings.ideas import PlaceIdea
from solo_arc.content.settings.loading import bundled_settings, load_setting
from solo_arc.content.settings.text_templates import sentence
from solo_arc.dice.roller import Dice
from solo_arc.gm.adventures import linking_text
from solo_arc.gm.adventures.scene_writer import FAIR, HARD, Band, Keys, SceneWriter
from solo_arc.gm.context import GmContext
from solo_arc.gm.yaml_and_markdown import free_id
from solo_arc.rules.schema import Item
from solo_arc.text import capitalised, label_of

CLOCK = 4
MINUTES = 15
DELAY = {"add": {"threat": 1}}
_ONE_ADVANTAGE: Band = (0.72, 0.82)
_BOTH_ADVANTAGES: Band = (0.85, 0.95)
_FIXED = {
    *("opening", "spoils", "setback", "refuge", "informant", "leads", "cell", "seized", "turning"),
    *("eve", "victory", "salvage", "ruin"),
}


class AdventureDraft:
    """An adventure being written. A shape adds scenes from "opening" to "eve", and `scenario` the rest."""

    def __init__(self, context: GmContext, dice: Dice) -> None:
        self.context = context
        self.sampler = sampler = Sampler(context.setting, dice, context.story)
        self.writer = SceneWriter(context, sampler)
        self.hook = hook = ideas.hook(sampler)
        self.writer.antagonist = hook.antagonist.concept
        story = replace(context.story, antagonist=hook.antagonist.name, ally=hook.ally.name)
        sampler.story = replace(story, places=(), goal=hook.goal, threat=hook.threat)
        self.informant = ideas.person(sampler)
        self.slots = {"informant": self.informant.name, "weakness": hook.antagonist.secret}
        self.scenes: Keys = {}
        self.vars: Keys = {"threat": 0, "leverage": False, "backing": False}
        self.shown = {"threat": "Threat"}
        self.epilogue = [{"if": "backing", "text": self.say(linking_text.TOGETHER)}]

    def say(self, wordings: tuple[str, ...], **slots: str) -> str:
        """One of some wordings, filled in."""
        filler = TextFiller(self.sampler, **self.slots, **slots)
        return capitalised(filler.write(self.sampler.fresh(wordings[0], wordings)))

    def go_to(self) -> PlaceIdea:
        """A new place, at which whatever is written next happens."""
        place = ideas.place(self.sampler)
        self.sampler.story = replace(self.sampler.story, place=place.name)
        return place

    def add(self, title: str, scene: Keys) -> str:
        """Add a scene, and give the id made for it."""
        name = free_id(title, [*self.scenes, *_FIXED], "scene")
        self.scenes[name] = scene
        return name

    def with_omen(self, text: str, threat: int) -> list[str | Keys]:
        return [text, {"if": f"threat >= {threat}", "text": ideas.line(self.sampler, "omens")}]

    def obstacle(self, won: Keys, onward: str, lead: str = "") -> tuple[str, PlaceIdea, str]:
        """Add an obstacle, and give its id, its place and its kind."""
        place, challenge = self.go_to(), challenges.obstacle(self.sampler)
        text = f"{lead} {place.text}\n{challenge.text}".strip()
        scene = self.writer.scene(challenge, text, FAIR, won, DELAY | {"goto": onward})
        return self.add(challenge.id, scene), place, challenge.kind

    def fork(self, won: Keys, lost: str, roads: int = 2) -> Keys:
        """Obstacles, and the choices that lead to them, each with a hint of what it will take."""
        choices = {}
        for _ in range(roads):
            name, place, kind = self.obstacle(won, lost)
            road = self.say(linking_text.ROADS, place=place.name)
            text = f"{road}, {self.say(linking_text.HINTS[kind]).lower()}"
            choices[f"to_{name}"] = {"text": text, "then": {"goto": name}}
        return choices

    def opening(self, lead: tuple[str, ...]) -> Keys:
        hook = self.hook
        scene = self.scenes["opening"] = {
            "title": capitalised(hook.place.name),
            "text": f"{hook.text}\n{self.say(lead)}",
            "tip": f"Failures and detours raise the Threat. If it reaches {CLOCK}, you will be too late.",
            "topics": {p.name: p.text for p in (hook.ally, hook.antagonist)} | {"here": hook.place.text},
            "facts": [hook.ally.text, hook.antagonist.text],
            "secret": f"{hook.ally.name} {hook.ally.secret}.",
        }
        return scene

    def spoils(self, long_way: str, short_way: str) -> None:
        """Add the choice of a prize or a short cut. The prize is picked last, to suit the story's rolls."""
        take = {"text": ideas.line(self.sampler, "provenances"), "give": [], "goto": long_way}
        hurry = {"text": self.say(linking_text.HURRIED), "goto": short_way}
        self.scenes["spoils"] = {
            "title": "A head start",
            "text": "",
            "choices": {
                "take": {"text": self.say(linking_text.TAKE), "then": take},
                "hurry": {"text": self.say(linking_text.HURRY), "then": hurry},
            },
        }

    def setback(self, lead: tuple[str, ...], onward: str) -> None:
        self.go_to()
        hurt = {"text": self.say(linking_text.PUSHED), "harm": self.context.rules.setback, "goto": onward}
        late = {"text": self.say(linking_text.WAITED), **DELAY, "goto": onward}
        self.scenes["setback"] = {
            "title": "From bad to worse",
            "text": f"{self.say(lead)} {ideas.complication(self.sampler)}",
            "choices": {
                "push_on": {"text": self.say(linking_text.PUSH), "then": hurt},
                "lie_low": {"text": self.say(linking_text.WAIT), "then": late},
            },
        }

    def hub(self, name: str, title: str, text: str, onward: str, detour: str = "") -> None:
        """Add a pause and then a fork, with any detour leading into its second road."""
        self.scenes[name] = scene = {"title": title, "text": text, "rest": True}
        choices = self.fork({"goto": onward}, onward)
        if detour:
            after = list(choices.values())[-1]["then"]["goto"]
            rumour, choices[detour] = (self.to_informant if detour == "informant" else self.to_favour)(after)
            text += f"\n{rumour}"
        scene |= {"text": self.with_omen(text, 2), "choices": choices}

    def turning(self, detour: str = "") -> None:
        """Add the scene of the plot twist."""
        text = f"{self.say(linking_text.TURNS)} {ideas.twist(self.sampler)}"
        self.hub("turning", "What you were not told", text, "eve", detour)

    def to_informant(self, onward: str) -> tuple[str, Keys]:
        self.meet_informant(self.go_to().text, onward)
        choice = {"text": self.say(linking_text.TO_INFORMANT), "then": DELAY | {"goto": "informant"}}
        return self.say(linking_text.RUMOURS), choice

    def meet_informant(self, where: str, onward: str) -> None:
        person = self.informant
        told = {"text": self.say(linking_text.TOLD), "set": {"leverage": True}, "goto": onward}
        refused = {"text": self.say(linking_text.REFUSED), "goto": onward}
        offer, lean = self.say(linking_text.OFFER, motive=person.motive), self.say(linking_text.LEAN)
        ends = {"success": told, "failure": refused}
        bargain = self.writer.check("Persuasion", "presence", "easy", (0.55, 0.85))
        read = self.writer.check("Insight", "empathy", "moderate", (0.45, 0.85))
        self.scenes["informant"] = {
            "title": person.name,
            "text": f"{where}\n{person.text} {self.say(linking_text.WARY)}",
            "secret": f"{person.name} {person.secret}.",
            "choices": {
                "bargain": {"text": offer, "check": bargain, **ends},
                "read": {"text": lean, "check": read, **ends},
            },
        }

    def to_favour(self, onward: str) -> tuple[str, Keys]:
        name = self.win_friends(linking_text.FAVOURS, linking_text.BACKED, onward)
        plea = self.say(linking_text.PLEAS)
        return plea, {"text": self.say(linking_text.TO_FAVOUR), "then": DELAY | {"goto": name}}

    def win_friends(self, lead: tuple[str, ...], thanks: tuple[str, ...], onward: str) -> str:
        name, _, _ = self.obstacle({"set": {"backing": True}, "goto": onward}, onward, self.say(lead))
        scene = self.scenes[name]
        for way in (*scene["choices"].values(), scene["improvise"]):
            success = way["success"]
            success["text"] = f"{success.get('text', '')}\n{self.say(thanks)}"
        return name

    def finale(self) -> None:
        place = self.go_to()
        self.scenes["eve"] = eve = {"title": "The last mile", "rest": True}
        climax = self.last_scene(challenges.climax(self.sampler), HARD, "victory")
        disaster = self.last_scene(challenges.disaster(self.sampler), FAIR, "salvage")
        scene = self.scenes[climax]
        for way in (*scene["choices"].values(), scene["improvise"]):
            for key in way.keys() & {"failure", "flee", "defeat"}:
                way[key]["goto"] = disaster
        advantages, ways = self.advantages(disaster), scene["choices"]
        scene["choices"] = {free_id(key, ways): way for key, way in advantages.items()} | ways
        in_time, late = f"threat < {CLOCK}", f"threat >= {CLOCK}"
        eve["text"] = [
            place.text,
            {"if": in_time, "text": self.say(linking_text.IN_TIME)},
            {"if": late, "text": self.say(linking_text.TOO_LATE)},
        ]
        finish, salvage = self.say(linking_text.FINISH), self.say(linking_text.SAVE_SOMETHING)
        eve["choices"] = {
            "finish": {"text": finish, "if": in_time, "then": {"goto": climax}},
            "too_late": {"text": salvage, "if": late, "then": {"goto": disaster}},
        }

    def last_scene(self, challenge: challenges.Challenge, band: Band, ending: str) -> str:
        scene = self.writer.scene(challenge, challenge.text, band, {"goto": ending}, {"goto": "ruin"})
        return self.add(challenge.id, scene)

    def advantages(self, disaster: str) -> Keys:
        """The choices in the climax that the detours open, which have better odds."""
        choices = {}
        for name, advantage in linking_text.ADVANTAGES.items():
            band = _BOTH_ADVANTAGES if name == "both" else _ONE_ADVANTAGE
            choices[name] = {
                "text": self.say(advantage.text),
                "if": advantage.when,
                "check": self.writer.check(advantage.skill, advantage.aptitude, "easy", band),
                "success": {"text": self.say(advantage.success), "goto": "victory"},
                "failure": {"text": self.say(advantage.failure), "goto": disaster},
            }
        return choices

    def endings(self) -> None:
        hook = self.hook
        self.scenes["victory"] = {"text": [hook.won, *self.epilogue], "ending": "win"}
        self.scenes["salvage"] = {"text": f"{hook.lost}\n{self.say(linking_text.SALVAGED)}", "ending": "draw"}
        self.scenes["ruin"] = {"text": hook.lost, "ending": "lose"}

    def prize(self) -> tuple[str, Item]:
        """Of the setting's things that the hero lacks, one that helps with the most rolls in the story."""
        setting, rules, held = self.context.setting, self.context.rules, self.writer.hero.items
        choices = (choice for scene in self.scenes.values() for choice in scene.get("choices", {}).values())
        rolled = [choice["check"]["skill"] for choice in choices if "check" in choice]
        things = {n: rules.sheet_rules.adapt(i) for n, i in setting.items.items() if n not in held}
        uses = {n: sum(item.bonus.get(skill, 0) > 0 for skill in rolled) for n, item in things.items()}
        if useful := [name for name in things if uses[name]]:
            name = self.sampler.dice.pick([name for name in useful for _ in range(uses[name])])
            return name, things[name].model_copy(update={"name": things[name].name or label_of(name)})
        bonus = {advantage.skill: rules.notch for advantage in linking_text.ADVANTAGES.values()}
        letters = Item(name="Bundle of letters", text=self.say(linking_text.LETTERS), bonus=bonus)
        return free_id("letters", [*setting.items, *held]), letters

    def scenario(self) -> Keys:
        """A scenario file's keys. It names no other file, so it can be kept anywhere."""
        self.finale()
        self.endings()
        prize, item = self.prize()
        spoils = self.scenes["spoils"]
        spoils["text"] = (
            f"{self.say(linking_text.SPOILS, prize=item.name or '')} {sentence(item.text)}".strip()
        )
        spoils["choices"]["take"]["then"]["give"] = [prize]
        return self.header() | {
            "items": {prize: item.as_written()},
            **({"cast": self.writer.cast} if self.writer.cast else {}),
            "vars": self.vars,
            "show": self.shown,
            "start": "opening",
            "scenes": self.scenes,
        }

    def header(self) -> Keys:
        setting, rules, hook = self.context.setting, self.context.rules, self.hook
        keys: Keys = {
            "format": 1,
            "title": hook.title,
            "blurb": sentence(f"{hook.goal} before {hook.threat}"),
            "minutes": MINUTES,
            "rules": rules.name,
        }
        if setting.name in bundled_settings() and setting == load_setting(setting.name):
            keys["setting"] = setting.name
        elif options := rules.sheet_rules.own_values(setting):
            keys["house_rules"] = options
        return keys | {"hero": self.writer.hero_keys}
