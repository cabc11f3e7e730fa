"""Writing a plot's last scenes: the questions put to the player, the way in, and the showdown."""

from solo_arc.content.settings.story_schema import Riddle, Whodunit
from solo_arc.generation.plots import accusation, sides
from solo_arc.generation.plots.difficulty import HARD, LEVERAGE
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, Stakes, both, text_of
from solo_arc.generation.plots.topics import wordings
from solo_arc.generation.plots.truth import Conclusion
from solo_arc.generation.plots.wording import knows, short_name
from solo_arc.text import capitalised

_BLOWS, _THEM = ("attack", "punch", "hit", "go for"), ("him", "her", "them")
_STANDING_BY = (
    "{} has followed you this far, in case you slip.",
    "{} is not far behind.",
    "{} has come too.",
)
_SKILLS = (("Persuasion", "Negotiation", "Insight"), ("Investigation", "Intimidation", "Deception"))
"""What a motive and a means are pressed home with."""


def scene_of(draft: Draft, number: int) -> str:
    """The scene in which a question is settled, counting from 0. After the last comes the approach."""
    if number == len(draft.truth.conclusions):
        return "approach"
    return (
        accusation.SCENE
        if isinstance(draft.truth.conclusions[number].written, Whodunit)
        else f"decide_{number + 1}"
    )


def _choice_of_answers(draft: Draft, question: Conclusion, riddle: Riddle, name: str, onward: str) -> None:
    """A wrong answer is a slip, and there is an obstacle before the story is back on its road."""
    words, answer, astray = draft.words, question.truth.name, f"astray_{name[-1]}"
    answer_of = {words(each.name): each for each in riddle.answers}
    for each in question.candidates:
        then: Keys = {"text": words.sentence(riddle.right, answer=answer), "goto": onward}
        then = then if each is question.truth else draft.slip({"goto": astray})
        then |= {"set": {"at": ""}} if onward == "map_2" else {}
        stakes = f"if it is wrong, {draft.risk}"
        choice = {
            "text": capitalised(each.label),
            "also": wordings(each.name, words(answer_of[each.name].about)),
            "stakes": stakes,
            "then": then,
        }
        draft.offer(name, each.id, choice, each.appeal)
    getting_back = Stakes({"goto": onward}, draft.slip({"goto": onward}), "back on the trail", draft.risk)
    draft.obstacle(astray, "The wrong choice", riddle.wrong, getting_back, words, answer=answer)


def _tip(draft: Draft) -> str:
    shape = draft.shape
    return (
        f"/clues has all that you know. From here on, mistakes and failed rolls count under {shape.gauge}: "
        f"at {shape.slips}, {shape.slips_mean}."
    )


def write_questions(draft: Draft) -> None:
    """Until the first on a leg is answered, there is a way back to the map."""
    for number, question in enumerate(draft.truth.conclusions):
        name, written, onward = scene_of(draft, number), question.written, scene_of(draft, number + 1)
        draft.scenes[name] = {
            "title": question.ask,
            "text": draft.words.sentence(written.decide),
            **({} if number != bool(draft.case.who) else {"tip": _tip(draft)}),
            "topics": {"the clues": draft.truth.clues[question.clue]},
        }
        if isinstance(written, Whodunit):
            accusation.write_accusation(draft, question, written, onward)
        else:
            _choice_of_answers(
                draft, question, written, name, "map_2" if number + 1 < draft.shape.legs else onward
            )
        if number < draft.shape.legs or draft.insider:
            back = {
                "text": "Not yet: go on looking",
                "if": IN_TIME,
                "also": ["go back", "not sure yet", "I need more clues"],
                "then": {"goto": "map_2" if number and draft.shape.legs > 1 else "map"},
            }
            draft.offer(name, "wait", back)


def write_approach(draft: Draft) -> None:
    """The kit, an insider who has been found out, or a backer from each side let the hero through with no
    roll.
    """
    words, kit, onward = draft.words, draft.case.kit, {"goto": "showdown"}
    draft.file["items"]["kit"] = {
        "name": capitalised(words(kit.name)),
        "text": words.sentence(kit.text),
        "stays": True,
    }
    stakes = Stakes(onward, draft.slip(onward), "a clean way through", draft.risk)
    scene = draft.obstacle("approach", "The last hurdle", draft.case.approach, stakes, words)
    ways, scene["choices"] = scene["choices"], {}
    draft.offer(
        "approach",
        "kit",
        {
            "text": capitalised(words(kit.use)),
            "if": 'has("kit")',
            "also": wordings(f"use the {words(kit.name)}"),
            "then": {"text": words.sentence(kit.works)} | onward,
        },
        "9",
    )
    if insider := draft.insider:
        then = {
            "text": f"It is just as {insider.short} said, and you are through before anybody knows."
        } | onward
        choice = {
            "text": f"Take the way in that {insider.name} told you of",
            "also": wordings(f"use {insider.short}'s way", "take the inside way"),
            "if": f'accused == "{insider.id}"',
            "then": then,
        }
        draft.offer("approach", "inside_way", choice, "9")
    if draft.sides:
        then = {
            "text": "You walk in with a friend from each side, and nobody can think how to object."
        } | onward
        choice = {
            "text": "Go in with your backers",
            "also": wordings(
                "go in with my friends", *(f"go in with {each.short}" for each in draft.helpers)
            ),
            "if": sides.backed(draft),
            "locked": "It takes a good turn done for somebody on each side.",
            "then": then,
        }
        draft.offer("approach", "backers", choice, "9")
    scene["choices"] |= ways


def _coming_to_blows(draft: Draft, name: str, fight: Keys, lost: Keys) -> Keys:
    """The antagonist has first to be got at, so that a strong arm is no surer a way than what was learned."""
    scene, foe = f"showdown_{name}", short_name(draft.words.slots["antagonist"])
    back = {"cases": [*lost["cases"], {"goto": "showdown"}]}
    reached = (
        "You are too quick, and {foe} has nowhere left to go.",
        "For a moment there is nothing between you and {foe}, and a moment is enough.",
        "{foe} looks round for a way out, and finds you standing in it.",
    )
    missed = (
        "{foe} sees it coming, and keeps well out of your reach.",
        "You start a moment too late. {foe} has been ready for this all day.",
        "Something is tipped into your path, and by the time you are over it {foe} has moved.",
    )
    draft.scenes[scene] = {
        "title": "Face to face",
        "text": draft.one_of(*reached, foe=foe),
        "people": [draft.antagonist],
    }
    ended = {key: fight[key] | back for key in ("defeat", "flee")}
    draft.offer(scene, "fight", fight | ended | {"text": f"Fight {foe}", "once": ""}, "5")
    draft.offer(scene, "back", {"text": "Think better of it", "then": {"goto": "showdown"}})
    return {
        "text": fight["text"],
        "once": True,
        "also": wordings(
            f"attack {foe}", f"fight {foe}", *(f"{verb} {them}" for verb in _BLOWS for them in (*_THEM, foe))
        ),
        "stakes": f"a fight for victory · or else {draft.risk}",
        "check": draft.check("Athletics", "Intimidation", "Brawling", band=HARD),
        "success": {"goto": scene},
        "failure": {"text": draft.one_of(*missed, foe=foe)} | lost,
    }


def write_showdown(draft: Draft) -> None:
    """What was learned gives the best chances, and each good turn makes up for a slip."""
    words, won = draft.words, {"goto": "won"}
    draft.file["vars"]["stumbled"] = False
    lost = {"set": {"stumbled": True}} | draft.slip({})
    scene = draft.obstacle(
        "showdown",
        "The showdown",
        draft.case.showdown,
        Stakes(won, lost, "victory", draft.risk),
        words,
        HARD,
    )
    ways, scene["choices"], scene["people"] = scene["choices"], {}, [draft.antagonist]
    for name, hold, skills in zip(("motive", "means"), draft.truth.holds, _SKILLS, strict=True):
        choice = {
            "text": capitalised(words(hold.written.use)),
            "if": knows(hold.clue),
            "also": wordings(f"show {words(hold.written.object)}", draft.truth.clues[hold.clue]),
            "once": True,
            "stakes": f"victory · or else {draft.risk}",
            "check": draft.check(*skills, band=LEVERAGE),
            "success": {"text": words.sentence(hold.written.works)} | won,
            "failure": {"text": words.sentence(hold.written.fails)} | lost,
        }
        draft.offer("showdown", name, choice, "6")
    scene["choices"] |= {
        name: _coming_to_blows(draft, name, way, lost) if "fight" in way else way
        for name, way in ways.items()
    }
    waiting = []
    for number, role in enumerate(draft.helpers, 1):
        errand, owed = role.persona.errand, both(f"errand_{number} == 2", draft.present(role))
        waiting.append((owed, _STANDING_BY[(number - 1) % len(_STANDING_BY)].format(role.name)))
        then = {
            "text": role.says(errand.helped, place=role.stop.name),
            "set": {f"errand_{number}": 4},
            "add": {"slips": -1},
        }
        label = capitalised(role.words(errand.help, person=role.name, place=role.stop.name))
        choice = {
            "text": label,
            "also": wordings(f"ask {role.short} for help", f"call on {role.short}"),
            "if": f"{owed} and slips > 0",
            "stakes": f"{draft.shape.gauge.lower()} −1",
            "then": then,
        }
        draft.offer("showdown", f"call_{role.id}", choice, "9")
        draft.remember(
            "people", role.name, f"errand_{number} == 4", True, standing="favour", memory=words.slots["feat"]
        )
    scene["text"] = text_of(scene["text"], [*waiting])
    settle = {
        "text": "Settle for what can still be saved",
        "also": ["settle for a draw", "give up", "cut my losses"],
        "if": "stumbled",
        "stakes": "a draw",
        "then": {"goto": "partly"},
    }
    draft.offer("showdown", "settle", settle, "1")
