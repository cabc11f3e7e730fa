"""The narrator's configuration. Flags come first, then SOLO_ARC_*, the config file, and last OPENAI_*."""

import os
import re
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from solo_arc import filesystem
from solo_arc.content.yaml_document import Document
from solo_arc.errors import ContentError, SoloArcError
from solo_arc.file_model import Model, any_case
from solo_arc.narration.llm import CONFIG_FILE
from solo_arc.narration.llm.server_address import checked_key, checked_url, without_keys
from solo_arc.narration.passage import subjects

OPENAI = "https://api.openai.com/v1"
SMALLEST_CONTEXT = 2048
EMPTY = "The file is empty."
EXAMPLE = "--base-url http://localhost:11434/v1 --model llama3.2"

Effort = Literal["auto", "none", "minimal", "low", "medium", "high"]


def _subjects(value: Any) -> Any:
    return subjects(value) if isinstance(value, str) else value


class Config(Model):
    """The narrator's options. `context` is tokens for prompt and reply together; `timeout` is seconds."""

    narrator: Annotated[Literal["offline", "mock", "llm"], BeforeValidator(any_case)] = "offline"
    base_url: Annotated[str, AfterValidator(checked_url)] = Field("", repr=False)
    model: Annotated[str, AfterValidator(str.strip)] = ""
    api_key: Annotated[str, AfterValidator(checked_key)] = Field("", repr=False)
    timeout: float = Field(90, gt=0, le=3600)
    context: int = Field(4096, ge=SMALLEST_CONTEXT, le=1_000_000)
    temperature: float = Field(0.3, ge=0, le=2)
    reasoning_effort: Annotated[Effort, BeforeValidator(any_case)] = "auto"
    tone: str = ""
    length: Annotated[Literal["short", "medium", "long"] | None, BeforeValidator(any_case)] = None
    avoid: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_subjects)] = ()

    @property
    def url(self) -> str:
        """OpenAI's own server is the default only for someone who has a key."""
        if not (self.base_url or self.api_key):
            raise SoloArcError(
                f"No model server is set. Name one, as in {EXAMPLE}, or set OPENAI_API_KEY to use OpenAI."
            )
        return self.base_url or OPENAI


class _Environment(BaseSettings, Config):
    model_config = SettingsConfigDict(env_prefix="SOLO_ARC_", env_ignore_empty=True)


def _from_file() -> dict[str, Any]:
    path = filesystem.config_path(CONFIG_FILE)
    if not filesystem.is_file(path):
        return {}
    try:
        document = Document.read(path)
        document.data = {key: value for key, value in document.data.items() if value is not None}
        return document.validate(Config).model_dump(exclude_unset=True)
    except ContentError as error:
        if error.faults[0].message == EMPTY:
            return {}
        raise ContentError([replace(f, message=_redacted(f.message)) for f in error.faults]) from None


def _redacted(message: str) -> str:
    """The key of a file that cannot be read is not known, so any long word might be it."""
    return without_keys(message, re.findall(r"[\w-]{16,}", message))


def _checked(values: dict[str, Any], prefix: str) -> dict[str, Any]:
    """A fault is named as the user wrote it, by its flag or variable, and its value is never repeated."""
    try:
        return Config(**{key: value for key, value in values.items() if value}).model_dump(exclude_unset=True)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        key = str(error["loc"][0])
        name = key.replace("_", "-") if prefix == "--" else key.upper()
        why = error["msg"].removeprefix("Value error, ").replace("Input", "This").rstrip(".")
        raise SoloArcError(f"{prefix}{name}: {why}.") from None


def load_config(**flags: str | None) -> Config:
    values = _from_file() | _checked(EnvSettingsSource(_Environment)(), "SOLO_ARC_") | _checked(flags, "--")
    if values.get("narrator") == "llm":
        unset = [key for key in ("base_url", "api_key") if not values.get(key)]
        values |= _checked({key: os.environ.get(f"OPENAI_{key.upper()}") for key in unset}, "OPENAI_")
    return Config(**values)
