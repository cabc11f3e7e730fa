"""Answers to what no author foresaw. Each names what was tried, says why it fell flat, and adds no fact."""

import re
from collections.abc import Sequence

from solo_arc.engine.reaction_status import name_of, name_of_item, people_here
from solo_arc.intent.candidates import Candidate, Mood
from solo_arc.narration import phrasebook
from solo_arc.output_line import Line
from solo_arc.session.hints import still_to_ask
from solo_arc.session.intended_action import Remark
from solo_arc.session.session_state import SessionState
from solo_arc.session.trigger_reactions import asides
from solo_arc.text import capitalised, label_of, mid_sentence, name_key, shorten
from solo_arc.world.entries import Clue

_GOING = re.compile(r"(go|head|walk|return|enter|leave|exit|travel|visit|wander|proceed|follow)\b")
_TALKING = re.compile(r"(ask|tell|talk|speak|question|greet)\b")
_SENTENCE = re.compile(r"[^.!?\n]+[.!?]*[\"”’']?")


class StockReplies:
    """For one line. `phrase` is the line as it would follow "you"."""

    def __init__(self, session: SessionState, mood: Mood = "act", phrase: str = "") -> None:
        self.game = session.game
        self.conversation = session.conversation
        self.count = session.conversation.remarks
        self.mood = mood
        self.phrase = phrase
        self._near: list[str] = []

    def to(self, meant: Candidate, skilled: bool = False, near: Sequence[Candidate] = ()) -> Remark:
        """`skilled` says that it would be rolled, if anything hung on it. `near` are other readings."""
        self._near = [each.input for each in near if each.input]
        match meant.kind:
            case "look" | "look_mention" | "look_item":
                return self._look(meant)
            case "talk" | "greet":
                return self._talk(meant)
            case "recall":
                return self._recall(meant)
            case "musing":
                key: str = self.mood if self.mood in ("refusal", "question") else "musing"
                return self._stock("ask" if key == "question" else "say", key, meant, hint=key == "question")
            case "cannot_take":
                known = meant.thing or meant.sentence or meant.topic
                key = "take_person" if meant.person and not known else "take" if known else "take_unseen"
                return self._stock("do", key, meant, self._object(meant))
            case "wait":
                return self._stock("do", "wait_in_fight" if self.game.state.fight else "wait", meant)
        return self._act(meant, skilled)

    def _stock(self, manner: str, key: str, meant: Candidate, what: str = "", hint: bool = False) -> Remark:
        words = {"what": what, "who": self._hearer(meant), "deed": self.phrase}
        text = phrasebook.stock(key, self.count, **words)
        text += f" {self._suggestion(meant.person or '')}" if hint else ""
        addressed = meant.person or "" if manner in ("ask", "say") else ""
        label = capitalised(self.phrase) or ("Only ask it" if manner == "ask" else "Only say so")
        return Remark(manner, label, (), text.strip(), _about(meant), addressed)

    def _suggestion(self, who: str) -> str:
        """The same one is not made twice running."""
        text = still_to_ask(self.game, who, self._near)
        text, self.conversation.suggested = text * (text != self.conversation.suggested), text
        return text

    def _object(self, meant: Candidate) -> str:
        if meant.thing:
            return name_of(self.game, meant.thing)
        words = shorten(meant.words, 60)
        if words and re.search(rf"(?<![Tt]he )\b{re.escape(words.title())}\b", meant.sentence):
            return words.title()
        return f"the {words}" if words else "it"

    def _hearer(self, meant: Candidate) -> str:
        """Where people are only topics, the scene's text shows whether one is a name."""
        if meant.person:
            return name_of(self.game, meant.person)
        if not meant.topic:
            return ""
        name = meant.topic.replace("_", " ")
        told = re.search(rf"\b(the )?{re.escape(name)}\b", self._scene_text(), re.IGNORECASE)
        if told and (told[1] or told[0][0].isupper()):
            return mid_sentence(told[0])
        return f"the {name}" if told else label_of(name)

    def _scene_text(self) -> str:
        return "\n".join(self.game.scenario.paragraphs(self.game.scene.text, self.game.state))

    def _look(self, meant: Candidate) -> Remark:
        game, about = self.game, _about(meant)
        if meant.item:
            item = game.hero.items[meant.item]
            name = name_of_item(game, meant.item)
            if item.text:
                return Remark("look", f"Look at {name}", asides(item.text), about=about)
            return self._stock("look", "look_item", meant, name)
        target = meant.thing or meant.person
        what = name_of(game, target) if target else self._object(meant)
        blurb = people_here(game)[meant.person].blurb if meant.person else ""
        if text := blurb or meant.sentence or (self._mention(what) if target else ""):
            return Remark("look", f"Look at {what}", asides(text), about=about)
        return self._stock("look", "look" if target else "look_unseen", meant, what, hint=not target)

    def _mention(self, name: str) -> str:
        """The scene's first sentence with the last word of this name in it."""
        sentences = (each.strip() for each in _SENTENCE.findall(self._scene_text()))
        return next((each for each in sentences if name_key(name.split()[-1]) in name_key(each)), "")

    def _talk(self, meant: Candidate) -> Remark:
        asks, who = self.mood == "question" or self.phrase.startswith("ask"), meant.person
        manner = "ask" if asks else "say"
        if not self._hearer(meant):
            key = "unheard" if _TALKING.match(self.phrase) else "question" if asks else "speech"
            return self._stock(manner, key, meant, hint=asks)
        if who and meant.kind == "talk" and (shrugs := people_here(self.game)[who].shrugs):
            hint = [Line("hint", text)] if asks and (text := self._suggestion(who)) else []
            lines = (Line("aside", shrugs[self.count % len(shrugs)]), *hint)
            label = f"Ask {self._hearer(meant)}" if asks else f"Say so to {self._hearer(meant)}"
            return Remark(manner, label, lines, "", _about(meant), who)
        key = "greet" if meant.kind == "greet" else "shown" if meant.item else "asked" if asks else "told"
        return self._stock(manner, key, meant, hint=key in ("greet", "asked"))

    def _recall(self, meant: Candidate) -> Remark:
        clues = [c.name for c in self.game.world.all(Clue) if meant.clue in (None, c.id)]
        if clues:
            return Remark("look", "Think back", tuple(Line("clue", clue) for clue in clues))
        return self._stock("look", "recall", meant)

    def _act(self, meant: Candidate, skilled: bool) -> Remark:
        if self.game.state.fight:
            key = "act_in_fight"
        elif meant.kind == "use" and not skilled:
            return self._stock("do", "use", meant)
        elif not self.phrase or self.mood != "act":
            key = "unread"
        elif _GOING.match(self.phrase):
            key = "go_where" if _GOING.fullmatch(self.phrase.removesuffix(" on")) else "go"
        else:
            key = "idle_skill" if skilled else "act_on" if self._hearer(meant) else "act"
        return self._stock("do", key, meant)


def _about(meant: Candidate) -> tuple[str, ...]:
    return tuple(filter(None, (meant.thing, meant.item, meant.topic, meant.person)))
