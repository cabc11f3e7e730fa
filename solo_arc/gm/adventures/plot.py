"""The plot of a written adventure: three forks in the road, two detours that cost time, and a clock.

Every way leads onward and none back, so there is no dead end and no second try. Each gate can be opened and
the clock can be filled, since every roll is pitched so that the hero can both pass and fail it.
"""

from dataclasses import replace

from solo_arc.content.settings import challenges, ideas
from solo_arc.content.settings.grammar import sentence
from solo_arc.content.settings.ideas import Place
from solo_arc.content.settings.loading import bundled_settings, load_setting
from solo_arc.content.settings.muse import Muse, Page
from solo_arc.dice.source import Dice
from solo_arc.gm.adventures import script
from solo_arc.gm.adventures.workshop import FAIR, HARD, Band, Keys, Workshop
from solo_arc.gm.typesetting import free_id
from solo_arc.gm.world import World
from solo_arc.rules.terms import Item
from solo_arc.words import capitalised, label_of

CLOCK = 4
MINUTES = 15
_DELAY = {"add": {"threat": 1}}
_ONE_EDGE: Band = (0.72, 0.82)
_BOTH_EDGES: Band = (0.85, 0.95)
_FIXED = (
    "opening",
    "spoils",
    "setback",
    "refuge",
    "informant",
    "turning",
    "eve",
    "victory",
    "salvage",
    "ruin",
)


def write_adventure(world: World, dice: Dice) -> Keys:
    """A scenario file's keys. It names no other file, so it can be kept anywhere."""
    return _Plot(world, dice).scenario()


class _Plot:
    def __init__(self, world: World, dice: Dice) -> None:
        self.world = world
        self.muse = muse = Muse(world.setting, dice, world.story)
        self.shop = Workshop(world, muse)
        self.hook = hook = ideas.hook(muse)
        self.shop.antagonist = hook.antagonist.concept
        story = replace(world.story, antagonist=hook.antagonist.name, ally=hook.ally.name)
        muse.story = replace(story, places=(), goal=hook.goal, threat=hook.threat)
        self.informant = ideas.person(muse)
        self.slots = {"informant": self.informant.name, "weakness": hook.antagonist.secret}
        self.scenes: Keys = {}

    def say(self, wordings: tuple[str, ...], **slots: str) -> str:
        page = Page(self.muse, **self.slots, **slots)
        return capitalised(page.write(self.muse.fresh(wordings[0], wordings)))

    def go_to(self) -> Place:
        """A new place, at which whatever is written next happens."""
        place = ideas.place(self.muse)
        self.muse.story = replace(self.muse.story, place=place.name)
        return place

    def add(self, title: str, scene: Keys) -> str:
        name = free_id(title, [*self.scenes, *_FIXED], "scene")
        self.scenes[name] = scene
        return name

    def with_omen(self, text: str, threat: int) -> list[str | Keys]:
        return [text, {"if": f"threat >= {threat}", "text": ideas.line(self.muse, "omens")}]

    def obstacle(self, won: Keys, onward: str, lead: str = "") -> tuple[str, Place, str]:
        """A scene with its id, its place and its kind."""
        place, challenge = self.go_to(), challenges.obstacle(self.muse)
        text = f"{lead} {place.text}\n{challenge.text}".strip()
        scene = self.shop.scene(challenge, text, FAIR, won, _DELAY | {"goto": onward})
        return self.add(challenge.id, scene), place, challenge.kind

    def fork(self, won: str, lost: str) -> Keys:
        """Two obstacles, and the choices that lead to them, each with a hint of what it will take."""
        choices = {}
        for _ in range(2):
            name, place, kind = self.obstacle({"goto": won}, lost)
            text = f"{self.say(script.ROADS, place=place.name)}, {self.say(script.HINTS[kind]).lower()}"
            choices[f"to_{name}"] = {"text": text, "then": {"goto": name}}
        return choices

    def opening(self) -> None:
        hook = self.hook
        self.scenes["opening"] = scene = {
            "title": capitalised(hook.place.name),
            "text": f"{hook.text}\n{self.say(script.LEADS)}",
            "tip": f"Failures and detours raise the Threat. If it reaches {CLOCK}, you will be too late.",
            "topics": {p.name: p.text for p in (hook.ally, hook.antagonist)} | {"here": hook.place.text},
            "facts": [hook.ally.text, hook.antagonist.text],
            "secret": f"{hook.ally.name} {hook.ally.secret}.",
        }
        scene["choices"] = self.fork("spoils", "setback")

    def spoils(self, prize: str, item: Item) -> None:
        take = {"text": ideas.line(self.muse, "provenances"), "give": [prize], "goto": "refuge"}
        hurry = {"text": self.say(script.HURRIED), "goto": "turning"}
        self.scenes["spoils"] = {
            "title": "A head start",
            "text": f"{self.say(script.SPOILS, prize=item.name or '')} {sentence(item.text)}".strip(),
            "choices": {
                "take": {"text": self.say(script.TAKE), "then": take},
                "hurry": {"text": self.say(script.HURRY), "then": hurry},
            },
        }

    def setback(self) -> None:
        self.go_to()
        hurt = {"text": self.say(script.PUSHED), "harm": self.world.rules.setback, "goto": "refuge"}
        late = {"text": self.say(script.WAITED), **_DELAY, "goto": "refuge"}
        self.scenes["setback"] = {
            "title": "From bad to worse",
            "text": f"{self.say(script.SETBACKS)} {ideas.complication(self.muse)}",
            "choices": {
                "push_on": {"text": self.say(script.PUSH), "then": hurt},
                "lie_low": {"text": self.say(script.WAIT), "then": late},
            },
        }

    def hub(self, name: str, title: str, text: str, onward: str, detour: str) -> None:
        """A pause, then a fork, with a detour that leads into its second road."""
        self.scenes[name] = scene = {"title": title, "text": text, "rest": True}
        roads = self.fork(onward, onward)
        after = list(roads.values())[-1]["then"]["goto"]
        rumour, choice = self.to_informant(after) if detour == "informant" else self.to_favour(after)
        scene["text"] = self.with_omen(f"{text}\n{rumour}", 2)
        scene["choices"] = roads | {detour: choice}

    def to_informant(self, onward: str) -> tuple[str, Keys]:
        person, place = self.informant, self.go_to()
        told = {"text": self.say(script.TOLD), "set": {"leverage": True}, "goto": onward}
        refused = {"text": self.say(script.REFUSED), "goto": onward}
        offer = {"text": self.say(script.OFFER, motive=person.motive), "success": told, "failure": refused}
        lean = {"text": self.say(script.LEAN), "success": told, "failure": refused}
        self.scenes["informant"] = {
            "title": person.name,
            "text": f"{place.text}\n{person.text} {self.say(script.WARY)}",
            "secret": f"{person.name} {person.secret}.",
            "choices": {
                "bargain": _rolling(offer, self.shop.check("Persuasion", "presence", "easy", (0.55, 0.85))),
                "read": _rolling(lean, self.shop.check("Insight", "empathy", "moderate", (0.45, 0.85))),
            },
        }
        choice = {"text": self.say(script.TO_INFORMANT), "then": _DELAY | {"goto": "informant"}}
        return self.say(script.RUMOURS), choice

    def to_favour(self, onward: str) -> tuple[str, Keys]:
        name, _, _ = self.obstacle(
            {"set": {"backing": True}, "goto": onward}, onward, self.say(script.FAVOURS)
        )
        scene = self.scenes[name]
        for way in (*scene["choices"].values(), scene["improvise"]):
            way["success"]["text"] += f"\n{self.say(script.BACKED)}"
        return self.say(script.PLEAS), {"text": self.say(script.TO_FAVOUR), "then": _DELAY | {"goto": name}}

    def finale(self) -> None:
        place = self.go_to()
        self.scenes["eve"] = eve = {"title": "The last mile", "rest": True}
        climax = self.add(*self.last_scene(challenges.climax(self.muse), HARD, "victory"))
        disaster = self.add(*self.last_scene(challenges.disaster(self.muse), FAIR, "salvage"))
        scene = self.scenes[climax]
        for way in (*scene["choices"].values(), scene["improvise"]):
            for key in way.keys() & {"failure", "flee", "defeat"}:
                way[key]["goto"] = disaster
        edges = self.edges(disaster)
        scene["choices"] = {free_id(key, scene["choices"]): way for key, way in edges.items()} | scene[
            "choices"
        ]
        in_time, late = f"threat < {CLOCK}", f"threat >= {CLOCK}"
        eve["text"] = [
            place.text,
            {"if": in_time, "text": self.say(script.IN_TIME)},
            {"if": late, "text": self.say(script.TOO_LATE)},
        ]
        eve["choices"] = {
            "finish": {"text": self.say(script.FINISH), "if": in_time, "then": {"goto": climax}},
            "too_late": {"text": self.say(script.SAVE_SOMETHING), "if": late, "then": {"goto": disaster}},
        }

    def last_scene(self, challenge: challenges.Challenge, band: Band, ending: str) -> tuple[str, Keys]:
        scene = self.shop.scene(challenge, challenge.text, band, {"goto": ending}, {"goto": "ruin"})
        return challenge.id, scene

    def edges(self, disaster: str) -> Keys:
        """What the detours were for: better odds at the last."""
        choices = {}
        for name, edge in script.EDGES.items():
            band = _BOTH_EDGES if name == "both" else _ONE_EDGE
            choices[name] = {
                "text": self.say(edge.text),
                "if": edge.when,
                "check": self.shop.check(edge.skill, edge.aptitude, "easy", band),
                "success": {"text": self.say(edge.success), "goto": "victory"},
                "failure": {"text": self.say(edge.failure), "goto": disaster},
            }
        return choices

    def endings(self) -> None:
        hook = self.hook
        won = [hook.won, {"if": "backing", "text": self.say(script.TOGETHER)}]
        self.scenes["victory"] = {"text": won, "ending": "win"}
        self.scenes["salvage"] = {"text": f"{hook.lost}\n{self.say(script.SALVAGED)}", "ending": "draw"}
        self.scenes["ruin"] = {"text": hook.lost, "ending": "lose"}

    def prize(self) -> tuple[str, Item]:
        """Of the setting's things that the hero lacks, one that helps with the most rolls in the story."""
        setting, paperwork = self.world.setting, self.world.rules.paperwork
        choices = (choice for scene in self.scenes.values() for choice in scene.get("choices", {}).values())
        rolled = [choice["check"]["skill"] for choice in choices if "check" in choice]
        things = {n: paperwork.adapt(i) for n, i in setting.items.items() if n not in self.shop.hero.items}
        uses = {n: sum(item.bonus.get(skill, 0) > 0 for skill in rolled) for n, item in things.items()}
        if useful := [name for name in things if uses[name]]:
            name = self.muse.dice.pick([name for name in useful for _ in range(uses[name])])
            return name, things[name].model_copy(update={"name": things[name].name or label_of(name)})
        bonus = dict.fromkeys((edge.skill for edge in script.EDGES.values()), self.world.rules.notch)
        letters = Item(name="Bundle of letters", text=self.say(script.LETTERS), bonus=bonus)
        return free_id("letters", [*setting.items, *self.shop.hero.items]), letters

    def scenario(self) -> Keys:
        detours = ("informant", "favour") if self.muse.one_in(2) else ("favour", "informant")
        self.opening()
        self.scenes["spoils"] = {}
        self.setback()
        self.hub("refuge", "A breathing space", ideas.line(self.muse, "respites"), "turning", detours[0])
        turn = f"{self.say(script.TURNS)} {ideas.twist(self.muse)}"
        self.hub("turning", "What you were not told", turn, "eve", detours[1])
        self.finale()
        self.endings()
        prize, item = self.prize()
        self.spoils(prize, item)
        return self.header() | {
            "items": {prize: item.as_written()},
            **({"cast": self.shop.cast} if self.shop.cast else {}),
            "vars": {"threat": 0, "leverage": False, "backing": False},
            "show": {"threat": "Threat"},
            "start": "opening",
            "scenes": self.scenes,
        }

    def header(self) -> Keys:
        setting, rules, hook = self.world.setting, self.world.rules, self.hook
        keys: Keys = {
            "format": 1,
            "title": hook.title,
            "blurb": sentence(f"{hook.goal} before {hook.threat}"),
            "minutes": MINUTES,
            "rules": rules.name,
        }
        if setting.name in bundled_settings() and setting == load_setting(setting.name):
            keys["setting"] = setting.name
        elif setting.stat_tree and "stat_tree" in rules.paperwork.keys:
            keys["house_rules"] = setting.model_dump(mode="json", include={"stat_tree"})
        return keys | {"hero": self.shop.hero_keys}


def _rolling(choice: Keys, check: Keys) -> Keys:
    return {"text": choice["text"], "check": check} | choice
