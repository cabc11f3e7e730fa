"""Choosing a narrator on the command line."""

import os
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from solo_arc import filesystem
from solo_arc.narration.llm import CONFIG_FILE

if TYPE_CHECKING:
    from solo_arc.narration.narrator import Narrator


class NarratorName(StrEnum):
    OFFLINE = "offline"
    MOCK = "mock"
    LLM = "llm"


Which = Annotated[
    NarratorName | None,
    typer.Option("--narrator", case_sensitive=False, help="Who narrates. Offline by default."),
]
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The model server. Implies --narrator llm.")]
ModelName = Annotated[
    str | None, typer.Option("--model", metavar="NAME", help="The model. Implies --narrator llm.")
]


def narrator_for(name: NarratorName | None, base_url: str | None, model: str | None) -> "Narrator":
    """The narrator to use. It is a model only if asked for: by name, by a model's flag, or in the config."""
    from solo_arc.narration.narrator import MockNarrator, Narrator

    name = name or (NarratorName.LLM if base_url or model else None)
    if name is NarratorName.LLM or (name is None and _is_configured()):
        from solo_arc.narration.llm.config import load_config

        config = load_config(narrator=name, base_url=base_url, model=model)
        name = NarratorName(config.narrator)
        if name is NarratorName.LLM:
            from solo_arc.narration.llm.narrator import LlmNarrator

            return LlmNarrator(config)
    return MockNarrator() if name is NarratorName.MOCK else Narrator()


def _is_configured() -> bool:
    """Asked first because loading the config is slow, and most games start without one."""
    return bool(os.environ.get("SOLO_ARC_NARRATOR")) or filesystem.is_file(
        filesystem.config_path(CONFIG_FILE)
    )
