"""Markers on a generated scene's outcomes that tell the generator what kind of scene comes next."""

from solo_arc.content.scenario.schema import Choice, Improvise, Outcome

JOB = "_job_"
REFUSE = "_refuse"
REFRESH = "_refresh"
BACK = "_back"

# The rest are format 1's.
PROGRESS = "_progress"
LEAP = "_leap"
SETBACK = "_setback"
HURT = "_hurt"
ONWARD = "_onward"
CALL_IN = "_call_in"
BEFRIEND = "_befriend"
EQUIP = "_equip"
STUDY = "_study"
HINDER = "_hinder"
SPY = "_spy"
TIE_UP = "_tie_up"
FALTER = "_falter"
DOOM = "_doom"
WON = "_won"
SAVED = "_saved"
LOST = "_lost"

_MEANS = {
    PROGRESS: "goal +1",
    LEAP: "goal +2",
    SETBACK: "threat +1",
    CALL_IN: "goal +1, and the favour is spent",
    BEFRIEND: "a favour to call in",
    EQUIP: "something to carry",
    STUDY: "your marked skills may grow",
    HINDER: "threat −1",
    SPY: "an advantage in the climax",
    TIE_UP: "an answer and a reward",
    FALTER: "one last try",
    DOOM: "disaster",
    WON: "victory",
    SAVED: "a draw",
    LOST: "defeat",
}
USUAL_IN_A_PLOT = ("a clue · or else threat +1", "threat +1")
USUAL_STAKES = f"{_MEANS[PROGRESS]} · or else {_MEANS[SETBACK]}"


def _meaning(outcome: Outcome | None, life: int, unit: str) -> str:
    if not (outcome and outcome.goto and outcome.goto.startswith("_")):
        return ""
    harm = "your life" if outcome.harm >= life else f"−{outcome.harm} {unit}"
    parts = (harm * bool(outcome.harm), f"up to +{outcome.heal} {unit}" * bool(outcome.heal))
    return ", ".join(filter(None, (*parts, _MEANS.get(outcome.goto))))


def stakes(way: Choice | Improvise, life: int, unit: str) -> str:
    """What a generated option stands to win and lose. An author's options keep that to themselves."""
    good, bad = way.success, way.failure
    if isinstance(way, Choice):
        good, bad = good or way.then, bad or way.defeat
    gain, risk = _meaning(good, life, unit), _meaning(bad, life, unit)
    return " · ".join(filter(None, (gain, risk and f"or else {risk}")))
