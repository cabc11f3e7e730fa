"""Reading the records of format 1 saves and imported tables, which used Python's names and left out defaults.

This turns their JSON into format 2's. It describes a released format, so it changes only when format 2 does.
"""

from typing import Any

from solo_arc.world.entries import id_for

Data = dict[str, Any]
_HERO = "_hero"
_NONE: Data = {"$": "set", "of": []}
_ROLL: Data = {"skill": None, "stat": None, "spend": []}
_FILE_MODELS = {"Scene": "scene", "Item": "item", "Character": "character", "Setting": "setting"}

_COMMANDS: dict[str, tuple[str, Data]] = {
    "Ask": ("ask", {"likelihood": "even"}),
    "Attack": ("attack", _ROLL),
    "Auto": ("auto", {}),
    "Choose": ("choose", {"skill": None, "spend": []}),
    "Drop": ("drop_entry", {}),
    "EndSession": ("end_session", {}),
    "FightWith": ("wield", {}),
    "Flee": ("flee", {"spend": []}),
    "Frame": ("frame", {"title": "", "text": ""}),
    "Improvised": ("improvise", _ROLL),
    "Inspire": ("inspire", {"kind": "", "question": ""}),
    "KeepClock": ("keep_clock", {"filled": 0}),
    "KeepNpc": ("keep_person", {"name": "", "about": "", "kind": ""}),
    "KeepThread": ("keep_thread", {"text": ""}),
    "Manoeuvre": ("manoeuvre", _ROLL),
    "NextAdventure": ("next_adventure", {"successor": None}),
    "Note": ("note", {}),
    "OwnCheck": ("own_check", {**_ROLL, "difficulty": "moderate", "modifier": 0, "vs": ""}),
    "OwnFight": ("own_fight", {"deadly": False}),
    "PickEntry": ("pick_entry", {}),
    "Pin": ("pin", {}),
    "Rename": ("rename", {}),
    "Rest": ("rest", {}),
    "Reveal": ("reveal", {}),
    "RollDice": ("roll_dice", {"reason": ""}),
    "RollTable": ("roll_table", {"digest": "", "tables": []}),
    "SetItem": ("set_item", {"item": None, "said": ""}),
    "SetNumber": ("set_number", {"relative": False, "stat": ""}),
    "SetVariable": ("set_variable", {"relative": False}),
    "SideAction": ("side_action", {**_ROLL, "prize": "", "prize_skill": ""}),
    "Start": ("start", {"others": []}),
    "Surrender": ("surrender", {}),
    "TickClock": ("tick_clock", {}),
    "Train": ("train", {}),
    "Unpin": ("unpin", {}),
}
"""Each old class name, with its tag and the defaults that it had."""

_OTHERS: dict[str, tuple[str, Data]] = {
    "set": ("set", {}),
    "dict": ("dict", {}),
    "Added": ("added", {}),
    "Beat": ("beat", {"result": "", "skill": "", "foe": "", "goal": "", "deed": ""}),
    "Bookmark": ("bookmark", {"edge": 0}),
    "Changed": ("state_changed", {}),
    "Clock": ("clock", {"filled": 0, "about": "", "own": False}),
    "Drew": ("drew", {}),
    "Ended": ("ended", {}),
    "Entered": ("entered", {"staged": None}),
    "Fight": ("fight", {}),
    "Filed": ("entry_written", {}),
    "Joined": ("joined", {}),
    "Landmark": ("place", {"own": False}),
    "Left": ("left", {}),
    "LifeChanged": ("life_changed", {"cause": ""}),
    "Line": ("line", {"detail": "", "good": None, "verdict": "", "rows": [], "theirs": False}),
    "Npc": ("person", {"about": "", "kind": "supporting", "standing": "", "secret": "", "own": False}),
    "Quest": (
        "quest",
        {"leeway": 0, "act": 0, "since_respite": 0, "met": "", "thread": ""}
        | {"prize": False, "weakness_known": False, "last_try": None},
    ),
    "RandomTable": ("table", {"warnings": [], "group": "", "columns": []}),
    "Reference": ("table.reference", {"table": "", "times": 1, "distinct": False, "inline": False}),
    "Rolled": ("rolled", {"verdict": "", "working": "", "success": None, "critical": False}),
    "Row": ("table.row", {"references": [], "template": ""}),
    "Said": ("said", {}),
    "Sheet": (
        "sheet",
        {"blurb": "", "skills": [], "marks": [], "attack": None, "defense": None}
        | {"yields_at": 0, "edge": 0, "hindered": False},
    ),
    "SheetChanged": ("sheet_changed", {}),
    "Skill": ("skill", {"practiced": False, "aliases": []}),
    "SkillChanged": ("skill_changed", {"was": None}),
    "State": (
        "state",
        {"scene": "", "visited": _NONE, "spent": _NONE, "out": _NONE, "used": _NONE, "fight": None}
        | {"ending": None, "closed": False, "moved": True, "session": 1, "staged": None, "pins": []}
        | {"people": [], "places": [], "threads": [], "clocks": [], "quest": None, "cue": "", "drawn": []}
        | {"adventure": 0, "nemesis": "", "bookmark": None, "framed": 0},
    ),
    "Thread": ("thread", {"own": False}),
    "Unfiled": ("entry_dropped", {}),
    "VariableSet": ("variable_set", {}),
}


def upgraded(data: Any) -> Any:
    """Raises KeyError or TypeError for data that format 1 did not write."""
    if isinstance(data, list):
        return [upgraded(item) for item in data]
    if not isinstance(data, dict):
        return data
    if (old := data.get("$")) in _FILE_MODELS:
        return data | {"$": _FILE_MODELS[old]}
    inside = {key: upgraded(value) for key, value in data.items()}
    if old is None:
        return inside
    tag, defaults = _COMMANDS.get(old) or _OTHERS[old]
    new = {"$": tag} | ({"actor": _HERO} if old in _COMMANDS else {}) | defaults | inside | {"$": tag}
    _reshape(new)
    return new


def _reshape(new: Data) -> None:
    """What was keyed by name now has an id, a fight has sides, and each ruleset has a sheet of its own."""
    match new["$"]:
        case "person":
            new |= {"id": id_for(new["name"]), "fights_as": new.pop("kind")}
        case "place" | "thread" | "clock":
            new["id"] = id_for(new["name"])
        case "entry_written":
            del new["among"]
        case "entry_dropped":
            new |= {"kind": new.pop("among"), "id": id_for(new.pop("name"))}
        case "quest":
            new |= {key: id_for(new[key]) for key in ("antagonist", "ally", "met")}
            new["weakness"] = new.pop("weakness_known")
        case "fight":
            new["party"] = {"$": "side", "members": [_HERO], "targeting": "weakest"}
            new["opponents"] = {"$": "side", "members": new.pop("foes"), "targeting": "random"}
        case "state_changed" if "nemesis" in new["values"]:
            new["values"]["nemesis"] = id_for(new["values"]["nemesis"])
        case "state":
            kinds = ("people", "places", "threads", "clocks")
            new["entries"] = {f"{kind}:{each['id']}": each for kind in kinds for each in new.pop(kind)}
            new["nemesis"] = id_for(new["nemesis"])
        case "sheet":
            kup = {key: new.pop(key) for key in ("unknown", "bounds")}
            nd6 = {key: new.pop(key) for key in ("reserves", "trackers")}
            new |= kup | {"$": "kup.sheet"} if kup["bounds"] else {}
            new |= nd6 | {"$": "nd6.sheet"} if nd6["reserves"] else {}
