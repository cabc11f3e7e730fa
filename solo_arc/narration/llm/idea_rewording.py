"""Having a model fit a generated idea to a premise. Its words are only ever shown."""

from solo_arc.narration.llm.narrator import LlmNarrator
from solo_arc.narration.llm.output_filter import without_mechanics
from solo_arc.narration.llm.token_budget import PromptPart, tokens_in
from solo_arc.narration.narrator import Narrator

LONGEST_REPLY = 600


def refit(narrator: Narrator, kind: str, text: str, about: str) -> str | None:
    """An idea's `text` reworded by a model to suit `about`. `kind` is the sort of idea: "npc", "place".

    None without a model, or if it fails: then `narrator.take_notice()` says why. Keep numbers out of `text`
    and show the engine's own beside the result, since sentences that give game numbers are dropped.
    """
    if not isinstance(narrator, LlmNarrator):
        return None
    parts = {
        "kind": PromptPart(kind),
        "idea": PromptPart(text, 4),
        "about": PromptPart(about, 2),
        "tone": PromptPart(narrator.wishes.tone),
        "avoid": PromptPart(narrator.wishes.avoid),
    }
    reply = narrator.whole("refit", parts, min(tokens_in(text) + 60, LONGEST_REPLY))
    return without_mechanics(reply or "") or None
