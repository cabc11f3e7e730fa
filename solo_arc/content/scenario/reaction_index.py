"""Indexing a scene's written responses for topics, things and people, some of which act as choices."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from solo_arc.content.conditions import Derived
from solo_arc.content.scenario.schema import (
    CastMember,
    Choice,
    Reaction,
    ScenarioFile,
    Scene,
    SceneThing,
)
from solo_arc.file_model import Where

Verb = Literal["topic", "look", "take", "use", "talk", "ask", "tell", "show"]
VERBS = ("topic", "look", "take", "use", "talk", "ask", "tell", "show")
OF_THE_CAST = "cast:"
"""What starts the scope of a person's reactions, which stay spent wherever that person goes."""


class Response(NamedTuple):
    """A reaction, with the act that sets it off: a `verb`, its `target`, and any topic, clue or item.

    It is spent within its `scope`, and `gone` is the record of its thing having been carried off.
    """

    verb: Verb
    target: str
    subject: str
    reaction: Reaction
    where: Where
    scope: str
    gone: str = ""

    @property
    def id(self) -> str:
        return ":".join(filter(None, (self.verb, self.target, self.subject)))

    @property
    def record(self) -> str:
        """How a state records that it is spent."""
        return f"{self.scope}/{self.id}"

    @property
    def needs(self) -> str | None:
        """The condition that the hero has what they would tell, show or use."""
        function = {"tell": "knows", "show": "has", "use": "has"}.get(self.verb)
        return f'{function}("{self.subject}")' if function and self.subject else None


class ReactionChoice(Choice):
    """A reaction that can change the game, as an unlisted choice, so that it is a move like any other."""

    record: str
    gone: str
    where: Where
    written_gate: bool
    """Whether it waits on anything but its person's being here."""

    @property
    def spent_by_giving(self) -> str:
        """For a `take` of which only some branches give an item: the record that such a branch makes."""
        return self.gone if self.text.startswith("take:") and self.gone != self.record else ""

    def spent_as(self, scene: str, name: str) -> str:
        return self.record

    def barred_by(self, scene: str, name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.record if self.once else "", self.gone))))


def scope_of(record: str) -> str:
    """The scene or the person that something spent belongs to."""
    return record.partition("/")[0]


def taken_as(scene: str, name: str, thing: SceneThing) -> str:
    """The record of a thing having been carried off, or nothing for one that cannot be.

    Where only some branches of its `take` give an item, that is not the record of the `take` being spent.
    """
    if thing.take and thing.take.give:
        return f"{scene}/take:{name}"
    branches = thing.take.with_branches() if thing.take else ()
    return f"{scene}/taken:{name}" if any(each.give for _, each in branches) else ""


def of_scene(name: str, scene: Scene) -> Iterator[Response]:
    """Those of its topics and things."""
    for topic, reaction in scene.topics.items():
        yield Response("topic", topic, "", reaction, ("scenes", name, "topics", topic), name)
    for held, thing in scene.things.items():
        where, gone = ("scenes", name, "things", held), taken_as(name, held, thing)
        plain: dict[Verb, Reaction | None] = {"look": thing.look, "take": thing.take, "use": thing.use}
        yield from (Response(v, held, "", each, (*where, v), name, gone) for v, each in plain.items() if each)
        for item, reaction in thing.used_with.items():
            yield Response("use", held, item, reaction, (*where, "used_with", item), name, gone)


def of_person(who: str, member: CastMember) -> Iterator[Response]:
    where, scope = ("cast", who), OF_THE_CAST + who
    plain: dict[Verb, str] = {"look": "look", "talk": "greeting"}
    for verb, key in plain.items():
        if reaction := getattr(member, key):
            yield Response(verb, who, "", reaction, (*where, key), scope)
    by_subject: dict[Verb, str] = {"ask": "topics", "tell": "told", "show": "shown"}
    for verb, key in by_subject.items():
        for subject, reaction in getattr(member, key).items():
            yield Response(verb, who, subject, reaction, (*where, key, subject), scope)


def of_file(file: ScenarioFile) -> Iterator[Response]:
    """Every reaction that was written, each once."""
    yield from (each for who, member in file.cast.items() for each in of_person(who, member))
    yield from (each for name, scene in file.scenes.items() for each in of_scene(name, scene))


def _gate(response: Response, present: str | None) -> str | None:
    here = f'not out("{response.target}")' if response.scope.startswith(OF_THE_CAST) else None
    parts = [f"({part})" for part in (here, present, response.needs, response.reaction.when) if part]
    return Derived(" and ".join(parts)) or None


def _as_choices(responses: Iterator[Response], present: str | None = None) -> dict[str, Choice]:
    return {
        each.id: ReactionChoice.model_construct(
            text=each.id,
            when=_gate(each, present),
            once=each.reaction.once or each.record == each.gone,
            unlisted=True,
            then=each.reaction,
            record=each.record,
            gone=each.gone,
            where=each.where,
            written_gate=bool(each.needs or each.reaction.when),
        )
        for each in responses
        if each.reaction.has_effects
    }


def with_moves(file: ScenarioFile, joiners: tuple[str, ...] = ()) -> Mapping[str, Scene]:
    """The scenes as they are played: each has, among its choices, the reactions there that have effects.

    Those of the `joiners` are in every scene, for while they are along.
    """
    if file.format < 2:
        return file.scenes
    on_the_road = {who: _as_choices(of_person(who, file.cast[who]), f'along("{who}")') for who in joiners}
    of_cast, scenes = {}, {}
    for who, each in file.cast.items():
        at_home = f'along("{who}") or ({each.when})' if each.when and who in joiners else each.when
        of_cast[who] = _as_choices(of_person(who, each), at_home)
    for name, scene in file.scenes.items():
        moves = _as_choices(of_scene(name, scene))
        for who in joiners:
            moves |= on_the_road[who]
        for who in scene.people:
            moves |= of_cast.get(who, {})
        scenes[name] = scene.model_copy(update={"choices": scene.choices | moves}) if moves else scene
    return {name: file.scenes[name] if scene.ending else scene for name, scene in scenes.items()}
