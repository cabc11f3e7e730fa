"""Writing a plot's map: the ways between its stops, and from them to the last scenes."""

from solo_arc.generation.plots.ally import ally_of
from solo_arc.generation.plots.casting import Role
from solo_arc.generation.plots.draft import IN_TIME, Draft, both, text_of
from solo_arc.generation.plots.people import LOSES_TIME
from solo_arc.generation.plots.topics import add_topic, wordings
from solo_arc.generation.plots.wording import without_article

MAPS = ("map", "map_2")
NAMING = ("I know who did it", "make an accusation", "name the culprit", "name the traitor", "I accuse you")
_READY = ("I'm ready", "let's finish this", "time to act")
_GOING = ("go and see {}", "go back to {}", "go and question {}", "go and talk to {}")


def too_soon(draft: Draft) -> str:
    return f"You need {draft.shape.least} clues of your own finding."


def _label(draft: Draft, role: Role) -> str:
    """It names whoever is at the stop, unless they have vanished or come along."""
    suspect = ", a suspect" * (role.id in draft.truth.marks)
    if suspect and draft.insider:
        suspect = f'{{accused != "{draft.insider.id}":{suspect}}}'
    seen, who = f'visited("{role.stop.id}")', f"{role.name}{suspect}"
    away = (
        f"not ({stays})" if (stays := draft.stays(role)) else f'along("{role.id}")' * (role is ally_of(draft))
    )
    there = f"{{{away}: {role.stop.name}|{role.stop.name} ({who})}}" if away else f"{role.stop.name} ({who})"
    return f"{{{seen}: Go back to|Go to}} {there}"


def _write_ways_to(draft: Draft, role: Role, name: str, stops: list[str]) -> None:
    stop, trade = role.stop, role.words(role.persona.role)
    go = {"then": LOSES_TIME | {"goto": stop.id}}
    also = wordings(
        f"go and see {role.name}",
        f"visit the {without_article(trade)}",
        *(each.format(role.short) for each in _GOING),
        f"return to {stop.name}",
        *draft.purposes[stop.id],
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
    about = f"{role.name} is {trade}, to be found at {stop.name}."
    add_topic(draft.scenes[name]["topics"], f"{role.short}'s whereabouts", about, role.name, stop.name)


def _write_ways_on(draft: Draft, name: str, stops: list[str], onward: str, finish: str) -> None:
    decisive = draft.shape.accusation == "decisive"
    naming = NAMING * decisive
    question = draft.truth.conclusions[MAPS.index(name) + bool(draft.insider)]
    answers = [each.name for each in question.candidates if not decisive]
    choice = {
        "text": finish,
        "if": "ready",
        "also": wordings(*naming, *_READY, draft.words.slots["goal"], *answers),
        "then": {"goto": onward},
    }
    draft.offer(name, "finish", choice | {"locked": too_soon(draft)}, "2")
    draft.file["choices"][f"finish_{name}"] = choice | {
        "in": stops,
        "if": f"briefed and ready and {IN_TIME}",
    }
    for stop in stops:
        leave = {
            "text": "Go somewhere else",
            "if": f"briefed and {IN_TIME}",
            "also": wordings(
                "leave", "move on", "map", f"leave the {draft.scenes[stop]['title'].split()[-1]}"
            ),
        }
        draft.offer(stop, "leave", leave | {"then": {"goto": name}}, "2")
        draft.offer(stop, "finish", {"text": finish, "if": "late", "then": {"goto": onward}}, "2")


def write_map(draft: Draft, leg: int, onward: str, finish: str) -> None:
    """Any stop on this leg can be gone to from the map, or by typing from any other. It takes time."""
    roles, name = [role for role in draft.cast.everyone if role.stop.leg == leg], MAPS[leg]
    stops = [role.stop.id for role in roles]
    reminders = ((both(IN_TIME, f"({when})"), words) for when, words in draft.reminders.get(leg, ()))
    told = text_of([(IN_TIME, "Each journey costs time."), *reminders], ("late", "There is no time left."))
    draft.scenes[name] = {"title": "Where next?", "text": told, "topics": {}}
    for role in roles:
        _write_ways_to(draft, role, name, stops)
    stay = [{"if": f'at == "{each}"', "goto": each} for each in stops]
    staying = {"text": "Stay where you are", "if": 'at != ""', "also": ["go back"], "then": {"cases": stay}}
    draft.offer(name, "stay", staying)
    _write_ways_on(draft, name, stops, onward, finish)
