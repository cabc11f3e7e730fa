"""`--about` for whole adventures: a setting fitted to a premise by a model, or else as it was."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc.cli.narrator_flags import NarratorName, narrator_for
from solo_arc.errors import SoloArcError
from solo_arc.text import one_line

if TYPE_CHECKING:
    from solo_arc.content.settings.schema import Setting

Premise = Annotated[
    str,
    typer.Option("--about", metavar="TEXT", help="A premise, for which a model proposes names and places."),
]


def fitted_setting(
    setting: "Setting", about: str, which: NarratorName | None, url: str | None, model: str | None
) -> "Setting":
    """Without a model that answers, it says so and the setting is unchanged."""
    if not about.strip():
        return setting
    try:
        narrator = narrator_for(which or NarratorName.LLM, url, model)
    except SoloArcError as error:
        why = f"it needs a model. {error}"
    else:
        from solo_arc.narration.llm.narrator import LlmNarrator
        from solo_arc.narration.llm.premise import with_premise

        why = "it needs a model."
        if isinstance(narrator, LlmNarrator):
            if fitted := with_premise(narrator, setting, about):
                return fitted
            why = f"{narrator.error.why if narrator.error else 'the model proposed nothing usable'}."
    print(one_line(f"Going on without --about: {why}"), file=sys.stderr)
    return setting
