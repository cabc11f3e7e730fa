"""Writing a plot's map: the ways between its stops, and from them to the last scenes."""

from solo_arc.generation.plots.ally import ally_of
from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, both, text_of
from solo_arc.generation.plots.people import LOSES_TIME
from solo_arc.generation.plots.topics import add_topic, wordings
from solo_arc.generation.plots.wording import without_article

MAPS = ("map", "map_2")
LEAST_TO_ACT = 3
"""The clues that must be worked for before the story can be brought to a head."""
_READY = ("I'm ready", "let's finish this")


def _label(draft: Draft, role: Role) -> str:
    """It names whoever is at the stop, unless they have vanished or come along."""
    seen, who = f'visited("{role.stop.id}")', f"{role.name}{', a suspect' * (role.id in draft.truth.marks)}"
    away = "step_2 == 3" if role is draft.target else f'along("{role.id}")' * (role is ally_of(draft))
    there = f"{{{away}: {role.stop.name}|{role.stop.name} ({who})}}" if away else f"{role.stop.name} ({who})"
    return f"{{{seen}: Go back to|Go to}} {there}"


def _write_ways_to(draft: Draft, role: Role, name: str, stops: list[str]) -> None:
    stop, trade = role.stop, role.words(role.persona.role)
    go = {"then": LOSES_TIME | {"goto": stop.id}}
    also = wordings(
        f"go and see {role.name}", f"visit the {without_article(trade)}", *draft.purposes[stop.id]
    )
    pending = " or ".join(f"({each})" for each in draft.pending[stop.id]) or "false"
    appeal = f'(6 * (not visited("{stop.id}")) + 3 * ({pending})) * (time < {draft.time - 1})'
    listed = {"text": _label(draft, role), "if": both(f'at != "{stop.id}"', IN_TIME), "stakes": "threat +1"}
    draft.offer(name, f"to_{stop.id}", listed | {"also": also} | go, appeal)
    draft.file["choices"][f"to_{stop.id}"] = {
        "text": f"Go to {stop.name}",
        "in": [each for each in stops if each != stop.id],
        "if": f"briefed and {IN_TIME}",
        "unlisted": True,
        "also": also,
    } | go
    about = f"{role.name} is {trade}, and belongs at {stop.name}."
    add_topic(draft.scenes[name]["topics"], f"{role.short}'s whereabouts", about, role.name, stop.name)


def _write_ways_on(draft: Draft, name: str, stops: list[str], onward: str, finish: str) -> None:
    decisive = draft.shape.accusation == "decisive"
    naming = ("I know who did it", "make an accusation", "name the culprit") * decisive
    choice = {
        "text": finish,
        "if": "ready",
        "locked": f"You need {LEAST_TO_ACT} clues of your own finding.",
        "also": [*naming, *_READY],
        "then": {"goto": onward},
    }
    draft.offer(name, "finish", choice, "2")
    # This leads only to the map: a way into the last scenes from every stop is more than lint can prove.
    suspects = (role for role in draft.cast.others if decisive and role.id in draft.truth.marks)
    also = wordings(
        *naming,
        "I accuse you" * decisive,
        *(f"accuse {who}" for role in suspects for who in (role.name, role.short)),
    )
    then = {
        "text": "You step away first, and go over what you know. Say it again if you are sure.",
        "goto": name,
    }
    typed: Keys = {
        "text": finish,
        "in": stops,
        "if": f"briefed and {IN_TIME}",
        "unlisted": True,
        "then": then,
    }
    draft.file["choices"][f"finish_{name}"] = typed | ({"also": also} if also else {})
    for stop in stops:
        leave = {
            "text": "Go somewhere else",
            "if": f"briefed and {IN_TIME}",
            "also": ["leave", "move on", "map"],
        }
        draft.offer(stop, "leave", leave | {"then": {"goto": name}}, "2")
        draft.offer(stop, "finish", {"text": finish, "if": "late", "then": {"goto": onward}}, "2")


def write_map(draft: Draft, leg: int, onward: str, finish: str) -> None:
    """Any stop on this leg can be gone to from the map, or by typing from any other. It takes time."""
    roles, name = [role for role in draft.cast.everyone if role.stop.leg == leg], MAPS[leg]
    stops = [role.stop.id for role in roles]
    reminders = ((both(IN_TIME, f"({when})"), words) for when, words in draft.reminders)
    told = text_of([(IN_TIME, "Each journey costs time."), *reminders], ("late", "There is no time left."))
    draft.scenes[name] = {"title": "Where next?", "text": told, "topics": {}}
    for role in roles:
        _write_ways_to(draft, role, name, stops)
    stay = [{"if": f'at == "{each}"', "goto": each} for each in stops]
    staying = {"text": "Stay where you are", "if": 'at != ""', "also": ["go back"], "then": {"cases": stay}}
    draft.offer(name, "stay", staying)
    _write_ways_on(draft, name, stops, onward, finish)
