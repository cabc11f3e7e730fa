"""Writing a plot's last scenes: the questions put to the player, the way in, and the showdown."""

from solo_arc.content.settings.story_schema import Riddle, Whodunit
from solo_arc.generation.plots.difficulty import HARD, LEVERAGE
from solo_arc.generation.plots.draft import IN_TIME, Draft, Keys, Stakes, both, knows, text_of
from solo_arc.generation.plots.topics import wordings
from solo_arc.generation.plots.truth import Candidate, Conclusion
from solo_arc.generation.plots.wording import short_name, without_article
from solo_arc.text import capitalised

_BLOWS, _THEM = ("attack", "punch", "hit"), ("him", "her", "them")
_SKILLS = (("Persuasion", "Negotiation", "Insight"), ("Investigation", "Intimidation", "Deception"))
"""What a motive and a means are pressed home with."""


def scene_of(draft: Draft, number: int) -> str:
    """The scene in which a question is settled, counting from 0. After the last comes the approach."""
    if number == len(draft.truth.conclusions):
        return "approach"
    return (
        "accuse" if isinstance(draft.truth.conclusions[number].written, Whodunit) else f"decide_{number + 1}"
    )


def _weight(candidate: Candidate) -> str:
    return " + ".join(
        ["10", *(f"{weight} * ({knows(*clues)})" for clues, weight in candidate.weights.items())]
    )


def _risk(draft: Draft) -> str:
    return f"{draft.shape.gauge.lower()} +1"


def _accusation(draft: Draft, question: Conclusion, who: Whodunit, onward: str) -> None:
    words, feat = draft.words, draft.words.slots["feat"]
    decisive = draft.shape.accusation == "decisive"
    draft.file["vars"]["accused"] = ""
    for each in question.candidates:
        then: Keys = {"set": {"accused": each.id}}
        if each is question.truth:
            then |= {"text": words.sentence(who.right, culprit=each.name), "goto": onward}
        else:
            then |= {"text": words.sentence(who.wrong, accused=each.name)} | (
                {"goto": "lost"} if decisive else draft.slip({"goto": onward})
            )
            fate = {"status": "jailed"} if draft.case.shape == "mystery" else {}
            draft.remember(
                "people", each.name, f'accused == "{each.id}"', True, standing="grudge", memory=feat, **fate
            )
        stakes = "a wrong name ends the story" if decisive else f"a way in · or else {_risk(draft)}"
        [role] = (role for role in draft.cast.others if role.id == each.id)
        trade = f"the {without_article(role.words(role.persona.role))}"
        also = wordings(
            f"accuse {role.short}", f"it was {role.short}", f"{role.short} did it", f"accuse {trade}"
        )
        choice = {"text": each.label, "also": [*also, *wordings(trade)], "stakes": stakes, "then": then}
        draft.offer("accuse", f"accuse_{each.id}", choice, _weight(each))
        if decisive:
            draft.offer("map", f"accuse_{each.id}", choice | {"also": also, "if": "ready", "unlisted": True})
    if not decisive:
        draft.offer("accuse", "nobody", {"text": "Accuse nobody", "then": {"goto": onward}}, "11.5")


def _choice_of_answers(draft: Draft, question: Conclusion, riddle: Riddle, name: str, onward: str) -> None:
    """A wrong answer is a slip, and there is an obstacle before the story is back on its road."""
    words, answer, astray = draft.words, question.truth.name, f"astray_{name[-1]}"
    for each in question.candidates:
        then: Keys = {"text": words.sentence(riddle.right, answer=answer), "goto": onward}
        then = then if each is question.truth else draft.slip({"goto": astray})
        then |= {"set": {"at": ""}} if onward == "map_2" else {}
        choice = {"text": capitalised(each.label), "stakes": f"if it is wrong, {_risk(draft)}", "then": then}
        draft.offer(name, each.id, choice, _weight(each))
    stakes = Stakes({"goto": onward}, draft.slip({"goto": onward}), "back on the trail", _risk(draft))
    draft.obstacle(astray, "The wrong choice", riddle.wrong, stakes, words, answer=answer)


def write_questions(draft: Draft) -> None:
    """Until the first on a leg is answered, there is a way back to the map."""
    for number, question in enumerate(draft.truth.conclusions):
        name, written, onward = scene_of(draft, number), question.written, scene_of(draft, number + 1)
        draft.scenes[name] = {
            "title": question.ask,
            "text": draft.words.sentence(written.decide),
            **({} if number else {"tip": "/clues has all that you know."}),
            "topics": {"the clues": draft.truth.clues[question.clue]},
        }
        if isinstance(written, Whodunit):
            _accusation(draft, question, written, onward)
        else:
            _choice_of_answers(
                draft, question, written, name, "map_2" if number + 1 < draft.shape.legs else onward
            )
        if number < draft.shape.legs:
            back = {
                "text": "Not yet: go on looking",
                "if": IN_TIME,
                "also": ["go back"],
                "then": {"goto": "map_2" if number else "map"},
            }
            draft.offer(name, "wait", back)


def write_approach(draft: Draft) -> None:
    """The kit, an insider who has been found out, or enough backers let the hero through with no roll."""
    words, kit, truth, onward = draft.words, draft.case.kit, draft.truth, {"goto": "showdown"}
    draft.file["items"]["kit"] = {
        "name": capitalised(words(kit.name)),
        "text": words.sentence(kit.text),
        "stays": True,
    }
    stakes = Stakes(onward, draft.slip(onward), "a clean way through", _risk(draft))
    scene = draft.obstacle("approach", "The last hurdle", draft.case.approach, stakes, words)
    ways, scene["choices"] = scene["choices"], {}
    draft.offer(
        "approach",
        "kit",
        {
            "text": capitalised(words(kit.use)),
            "if": 'has("kit")',
            "then": {"text": words.sentence(kit.works)} | onward,
        },
        "9",
    )
    if draft.shape.accusation == "optional" and (insider := truth.culprit):
        then = {"text": f"It is just as {insider.short} said, and nobody is watching it."} | onward
        choice = {
            "text": f"Take the way that {insider.name} gave up",
            "if": f'accused == "{insider.id}"',
            "then": then,
        }
        draft.offer("approach", "inside_way", choice, "9")
    if backers := draft.shape.backers:
        done = " + ".join(f"(errand_{n} == 2)" for n in range(1, len(draft.helpers) + 1))
        then = {
            "text": "Those you have obliged close up on either side of you, and nobody cares to stop so many."
        } | onward
        choice = {
            "text": "Go in with your backers",
            "if": f"{done} >= {backers}",
            "locked": f"It takes {backers} good turns done.",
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
            f"attack {foe}", f"fight {foe}", *(f"{verb} {them}" for verb in _BLOWS for them in _THEM)
        ),
        "stakes": f"a fight for victory · or else {_risk(draft)}",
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
        Stakes(won, lost, "victory", _risk(draft)),
        words,
        HARD,
    )
    ways, scene["choices"], scene["people"] = scene["choices"], {}, [draft.antagonist]
    for name, hold, skills in zip(("motive", "means"), draft.truth.holds, _SKILLS, strict=True):
        choice = {
            "text": capitalised(words(hold.written.use)),
            "if": knows(hold.clue),
            "once": True,
            "stakes": f"victory · or else {_risk(draft)}",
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
        waiting.append((owed, f"{role.name} is close by, in case you slip."))
        then = {
            "text": role.says(errand.helped, place=role.stop.name),
            "set": {f"errand_{number}": 4},
            "add": {"slips": -1},
        }
        label = capitalised(role.words(errand.help, person=role.name, place=role.stop.name))
        choice = {
            "text": label,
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
        "if": "stumbled",
        "stakes": "a draw",
        "then": {"goto": "partly"},
    }
    draft.offer("showdown", "settle", settle, "1")
