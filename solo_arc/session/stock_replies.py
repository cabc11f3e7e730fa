"""Answers to what no author foresaw. Each names what was tried, adds no fact, and points to what works."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from solo_arc.engine.options import options
from solo_arc.engine.reaction_status import item_text, name_of, name_of_item, open_responses, people_here
from solo_arc.engine.scene_actions import Choose, open_goal
from solo_arc.intent.candidates import Candidate, Mood
from solo_arc.lexicon.stems import stem
from solo_arc.narration import phrasebook
from solo_arc.output_line import Line
from solo_arc.session.grave_choices import is_grave
from solo_arc.session.hints import pointers
from solo_arc.session.intended_action import Remark
from solo_arc.session.session_state import SessionState
from solo_arc.session.trigger_reactions import asides
from solo_arc.text import label_of, mid_sentence, name_key, shorten
from solo_arc.world.entries import Clue

if TYPE_CHECKING:
    from solo_arc.intent.evidence import LineInScene

WORTH_NAMING = 0.27
"""The score at which an option that was not taken is named in the reply."""
_GOING = re.compile(r"(go|head|walk|return|enter|leave|exit|travel|visit|proceed|follow)\b")
_ANY_WAY = re.compile(
    r"(carry|move|press|go|walk|head) (on|off)|get (out( of here)?|going)|continue|leave|go"
)
_HAS_AN_OBJECT = re.compile(
    r"\w+( up| down| out| off)? (the|an?|some\w*|every\w*|his|her|their|him|them|it|that)\b"
)
"""Such an act would change the world, and so cannot be told as done."""
_HANDING = re.compile(r"(show|give|hand|lend)\b.* (the|your|an?|some) ")
_DENYING = re.compile(r"i(['’]?m| am) not (an? |the |scared|afraid|from |your )", re.IGNORECASE)
_TALKING = re.compile(r"(ask|tell|talk|speak|question|greet)\b")
_ACTS = {
    "open": re.compile(r"(open|unlock|unbolt|close|shut|lock)\b"),
    "touch": re.compile(r"(touch|feel|tap|poke|prod|rub|knock|push|pull|press|turn|shake|move|lift)\b ."),
    "stroke": re.compile(r"(pat|pet|stroke)\b ."),
    "eat": re.compile(r"(eat|drink|taste|lick|bite|sip|swallow)\b"),
    "part_with": re.compile(
        r"(drop|discard|sell|give|pay|buy|order|purchase|tip)\b(?!.*(respects|attention|up$))"
    ),
}
"""Everyday acts that cannot simply be said to be done, or that have a reply of their own."""
_NAME = r"((?:the |mrs?\.? |miss )?\w+)"
_CALLED = re.compile(
    rf"(?:i )?(?:ask|tell|talk to|speak to|show|x|examine|look at) {_NAME}|{_NAME},", re.IGNORECASE
)
_ONWARD = ("go", "farewell", "assent", "direction", "giving_up")
_MAY_BE_A_PLAN = ("attempt", "act_on", "told", "offered", "open", "touch", "use", "part_with")
_REFUSING = ("idle_skill", "attempt", "act_on", "eat", "part_with", "take", "take_unseen", "go", "unread")
_NEEDS_NO_HINT = ("thanks", "apology", "sympathy", "affection", "praise", "insult", "save")


class StockReplies:
    """For one line. `phrase` is the line as it would follow "you", and `near` has its other readings."""

    def __init__(
        self,
        session: SessionState,
        mood: Mood = "act",
        phrase: str = "",
        said: str = "",
        near: Sequence[Candidate] = (),
    ) -> None:
        self.game = session.game
        self.conversation = session.conversation
        self.count = session.conversation.remarks
        self.mood = mood
        self.phrase = phrase
        self.said = said
        self._near = near
        self.settled = False
        """The line is a set phrase, and so leaves no doubt that an option may have been meant."""

    def to(self, meant: Candidate, skilled: bool = False) -> Remark:
        """`skilled` says that it would be rolled, if anything hung on it."""
        match meant.kind:
            case "look" | "look_mention" | "look_item":
                return self._look(meant)
            case "talk" | "greet":
                return self._talk(meant)
            case "recall":
                return self._recall(meant)
            case "musing" if _DENYING.match(self.said) and (who := next(iter(people_here(self.game)), None)):
                return self._talk(Candidate("talk", person=who))
            case "musing":
                key: str = self.mood if self.mood in ("refusal", "question") else "musing"
                return self.worded("ask" if key == "question" else "say", key, meant)
            case "cannot_take":
                known = meant.thing or meant.sentence or meant.topic
                key = "take_person" if meant.person and not known else "take" if known else "take_unseen"
                return self.worded("do", key, meant, self._object(meant))
            case "wait":
                return self.worded("do", "wait_in_fight" if self.game.state.fight else "wait", meant)
        return self._act(meant, skilled)

    def worded(self, manner: str, key: str, meant: Candidate, what: str = "") -> Remark:
        """One of the phrasebook's replies."""
        words = {"what": what, "who": self.hearer(meant), "deed": self.phrase}
        text = phrasebook.stock(key, self.count, **words)
        addressed = meant.person or "" if manner in ("ask", "say") else ""
        if key not in _NEEDS_NO_HINT and not self.game.state.fight:
            hint = self.suggestion(meant.person or "", key.startswith(_ONWARD), key in _MAY_BE_A_PLAN)
            # To say that it leads nowhere, and then offer the option that it may be, would be at odds.
            text = hint if key in _REFUSING and hint.startswith("If you mean") else f"{text} {hint}"
        return Remark(manner, self.label(meant), (), text.strip(), _about(meant), addressed, own_words=True)

    def label(self, meant: Candidate) -> str:
        """For a menu: the line taken at its word, and for nothing more."""
        if self.phrase and self.mood == "act":
            return f"Just {self.phrase}"
        hearer = self.hearer(meant)
        return f"Just say “{shorten(self.said, 40)}”{f' to {hearer}' * bool(hearer)}"

    def suggestion(self, who: str, onward: bool = False, plan: bool = False) -> str:
        """Something that would work. The same is not suggested twice running, if there is anything else.

        A line that may be a `plan` is offered as a way to the scene's goal.
        """
        self.conversation.as_a_way = False
        listed = {option.id: option.text for option in options(self.game)}
        for each in () if self.settled or onward else self._near:
            if each.option and each.option in listed and each.score >= WORTH_NAMING:
                self.conversation.offered = "" if is_grave(self.game, Choose(each.option)) else each.option
                answer = (
                    "say yes" if self.conversation.offered else f"type {[*listed].index(each.option) + 1}"
                )
                return f"If you mean “{listed[each.option].rstrip('.')}”, {answer}."
        if plan and self.said and not self.settled and (goal := open_goal(self.game)):
            self.conversation.offered, self.conversation.as_a_way = self.said, True
            return f"If that is how you mean to {goal.goal}, say yes to roll for it."
        found = pointers(self.game, who, [each.input for each in self._near if each.input], onward)
        self.conversation.suggested = next((t for t in found if t != self.conversation.suggested), found[0])
        return self.conversation.suggested

    def to_the_absent(self, line: "LineInScene") -> tuple[Remark, ...]:
        """The reply, if the line is said to one of the cast whom neither the scene nor its text has here."""
        called = _CALLED.match(self.said) if people_here(self.game) and not self.game.state.fight else None
        if not called or line.addressee:
            return ()
        name, cast = called[1] or called[2], self.game.scenario.file.cast.values()
        last = re.compile(rf"\b{re.escape(name.split()[-1].title())}\b")
        here = " ".join([*self.sentences(), *(each.name for each in people_here(self.game).values())])
        if not any(last.search(each.name) for each in cast) or last.search(here):
            return ()
        if any(name_key(each.target) in name_key(name) for each in open_responses(self.game).values()):
            return ()
        return (self.worded("do", "absent", Candidate("talk"), name.title().replace("The ", "the ")),)

    def _object(self, meant: Candidate) -> str:
        if meant.thing:
            return name_of(self.game, meant.thing)
        words = shorten(meant.words, 60)
        if words and re.search(rf"(?<![Tt]he )\b{re.escape(words.title())}\b", meant.sentence):
            return words.title()
        return f"the {words}" if words else "it"

    def hearer(self, meant: Candidate) -> str:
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

    def sentences(self) -> tuple[str, ...]:
        """Those of the scene as it reads now."""
        from solo_arc.intent.referents import sentences

        return sentences(self._scene_text())

    def _look(self, meant: Candidate) -> Remark:
        game, about = self.game, _about(meant)
        if meant.item:
            item = game.state.carried[meant.item]
            name = name_of_item(game, meant.item)
            if text := item_text(game, meant.item, item):
                return Remark("look", f"Look at {name}", asides(text), about=about)
            return self.worded("look", "look_item", meant, name)
        target = meant.thing or meant.person
        what = name_of(game, target) if target else self._object(meant)
        blurb = people_here(game)[meant.person].blurb if meant.person else ""
        if text := blurb or meant.sentence or (self._mention(what) if target else ""):
            return Remark("look", f"Look at {what}", asides(text), about=about)
        return self.worded("look", "look" if target else "look_unseen", meant, what)

    def _mention(self, name: str) -> str:
        """The scene's first sentence with the last word of this name in it."""
        return next((each for each in self.sentences() if name_key(name.split()[-1]) in name_key(each)), "")

    def _talk(self, meant: Candidate) -> Remark:
        asks, who = self.mood == "question" or self.phrase.startswith("ask"), meant.person
        manner = "ask" if asks else "say"
        if not self.hearer(meant):
            key = "unheard" if _TALKING.match(self.phrase) else "question" if asks else "speech"
            return self.worded(manner, key, meant)
        if self.mood == "act" and not (asks or meant.item) and _HANDING.match(self.phrase):
            return self.worded("do", "offered", meant)
        if who and meant.kind == "talk" and not meant.item and (shrugs := people_here(self.game)[who].shrugs):
            hint = self.suggestion(who, plan=not asks and not self.game.state.fight)
            lines = (Line("aside", shrugs[self.count % len(shrugs)]), Line("hint", hint))
            return Remark(manner, self.label(meant), lines, "", _about(meant), who, own_words=True)
        key = "greeting" if meant.kind == "greet" else "shown" if meant.item else "asked" if asks else "told"
        return self.worded(manner, key, meant)

    def _recall(self, meant: Candidate) -> Remark:
        clues = [c.name for c in self.game.world.all(Clue) if meant.clue in (None, c.id)]
        if clues:
            return Remark("look", "Think back", tuple(Line("clue", clue) for clue in clues))
        return self.worded("look", "recall", meant)

    def _act(self, meant: Candidate, skilled: bool) -> Remark:
        if self.game.state.fight:
            key = "act_in_fight"
        elif meant.kind == "use" and not skilled:
            kept = _ACTS["part_with"].match(self.phrase)
            what = name_of_item(self.game, meant.item) if meant.item else "that"
            return self.worded("do", "keep" if kept else "use", meant, what)
        elif self.mood == "speech":
            key = "speech"
        elif not self.phrase or self.mood != "act" or not _is_verb(self.phrase.split()[0]):
            key = "unread"
        elif _ANY_WAY.fullmatch(self.phrase) or _GOING.fullmatch(self.phrase):
            key = "go_where"
        elif _GOING.match(self.phrase):
            key = "go"
        elif _ACTS["part_with"].match(self.phrase):
            key = "part_with"
        elif skilled or self.hearer(meant):
            key = "idle_skill" if skilled else "act_on"
        else:
            plain = "attempt" if _HAS_AN_OBJECT.match(self.phrase) else "act"
            key = next((name for name, verbs in _ACTS.items() if verbs.match(self.phrase)), plain)
        return self.worded("do", key, meant)


def _is_verb(word: str) -> bool:
    from solo_arc.lexicon.thesaurus import marks

    return "v" in marks(stem(word))


def _about(meant: Candidate) -> tuple[str, ...]:
    return tuple(filter(None, (meant.thing, meant.item, meant.topic, meant.person)))
