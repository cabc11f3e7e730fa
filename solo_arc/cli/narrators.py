"""Choosing a narrator on the command line."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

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
BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The model server, for --narrator llm.")]
ModelName = Annotated[
    str | None, typer.Option("--model", metavar="NAME", help="The model, for --narrator llm.")
]


def narrator_for(name: NarratorName | None, base_url: str | None, model: str | None) -> "Narrator":
    from solo_arc.narration.narrator import MockNarrator, Narrator

    return MockNarrator() if name is NarratorName.MOCK else Narrator()
