"""The narrator that asks a model. Whatever goes wrong, the offline narrator carries on."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from solo_arc.errors import SoloArcError
from solo_arc.intent.skill_naming import tidy_name
from solo_arc.narration.llm import prompt_content
from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.grounding import GroundingCheck
from solo_arc.narration.llm.output_filter import OutputFilter, sentences
from solo_arc.narration.llm.prompts import Messages, Prompts
from solo_arc.narration.llm.request_form import ModelRequest
from solo_arc.narration.llm.retries import Server
from solo_arc.narration.llm.server_errors import ServerError
from solo_arc.narration.llm.token_budget import PromptPart
from solo_arc.narration.narrator import Narrator
from solo_arc.narration.passage import Passage, Voice, has_a_deed

NAME_TOKENS = 40
CHOICE_TOKENS = 20


class SkillName(BaseModel):
    """A model's reply when asked to name a skill. Anything else in it is ignored."""

    model_config = ConfigDict(json_schema_extra={"additionalProperties": False, "description": "A skill."})

    skill: str


class ChosenReading(BaseModel):
    """A model's reply when asked what a line means: a number from 1, and nothing else."""

    model_config = ConfigDict(strict=True, extra="forbid", json_schema_extra={"description": "A reading."})

    reading: int


def _format(name: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"type": "json_schema", "json_schema": {"name": name, "strict": True, "schema": schema}}


_NAME_FORMAT = _format("skill_name", SkillName.model_json_schema())


class LlmNarrator(Narrator):
    """A narrator backed by a model. `error` is what went wrong since a notice was last taken.

    `made_up` says why each sentence of the last reply that failed the grounding check was dropped.
    """

    slow = True

    def __init__(self, config: Config) -> None:
        self.server = Server(config)
        if not config.model:
            raise SoloArcError("Name a model with --model or SOLO_ARC_MODEL. solo-arc doctor lists them.")
        self.prompts = Prompts()
        self.wishes = Voice(config.tone, config.length, config.avoid)
        self.error: ServerError | None = None
        self.made_up: list[str] = []
        self._faults_told: set[str] = set()

    def narrate(self, passage: Passage) -> Iterable[str]:
        if has_a_deed(passage.input, passage.lines) and not self.server.paused:
            yield from self._prose("narrate", prompt_content.for_narration(passage), passage)

    def answer(self, passage: Passage) -> Iterable[str]:
        """The author's answer stands alone. So does the engine's to an act, which a model would tell as done.

        A shrug or a nod is no answer if the words that went with it were dropped.
        """
        told = ""
        if not (passage.lines or passage.manner == "do" or self.server.paused):
            if passage.addressed:
                template, parts = "speak", prompt_content.for_speech(passage, passage.addressed)
            else:
                template, parts = "answer", prompt_content.for_talk(passage)
            for sentence in self._prose(template, parts, passage):
                told += sentence
                yield sentence
        if not told or (passage.addressed and self.made_up and not re.search('["“「]', told)):
            yield from super().answer(passage)

    def name_skill(self, passage: Passage) -> str | None:
        reply = self.whole("name-skill", prompt_content.for_naming(passage), NAME_TOKENS, _NAME_FORMAT)
        if not reply:
            return None
        found = re.search(r"\{.*\}", reply, re.DOTALL)
        try:
            return tidy_name(SkillName.model_validate_json(found[0]).skill if found else reply)
        except ValidationError:
            return None

    def second_opinion(self, passage: Passage, readings: Sequence[str]) -> int | None:
        if len(readings) < 2:
            return None
        schema, numbers = ChosenReading.model_json_schema(), list(range(1, len(readings) + 1))
        schema["properties"]["reading"]["enum"] = numbers
        parts = prompt_content.for_choosing(passage, readings)
        reply = self.whole("second-opinion", parts, CHOICE_TOKENS, _format("chosen_reading", schema))
        try:
            chosen = ChosenReading.model_validate_json(reply or "").reading
        except ValidationError:
            return None
        return chosen - 1 if chosen in numbers else None

    def whole(
        self, template: str, parts: Mapping[str, PromptPart], tokens: int, form: dict[str, Any] | None = None
    ) -> str | None:
        """The model's reply all at once, or None if the call failed."""
        if self.server.paused:
            return None
        try:
            question = ModelRequest(partial(self.prompts.build, template, parts), tokens, form)
            return self.server.client.address.hide("".join(self.server.ask(question)))
        except ServerError as error:
            self.error = error
            return None

    def _prose(self, template: str, parts: Mapping[str, PromptPart], passage: Passage) -> Iterator[str]:
        tokens = prompt_content.length_of(passage).tokens
        grounding = GroundingCheck(prompt_content.grounds(passage, parts))
        self.made_up = grounding.faults
        output_filter = OutputFilter(
            passage.hero,
            shown=passage.text,
            context=prompt_content.text_of(parts, "input", "scene", "says"),
            avoid=passage.voice.avoid,
            result=passage.outcome().result,
            outcome=prompt_content.outcome_of(passage),
            conversation=passage.manner in ("ask", "say"),
            grounding=grounding,
        )

        def prompt(room: int) -> Messages:
            messages = self.prompts.build(template, parts, room)
            output_filter.bar_copies_of(each["content"] for each in messages if each["role"] == "assistant")
            return messages

        question = ModelRequest(prompt, tokens, shows=output_filter.has_news)
        shown, hide = False, self.server.client.address.hide
        try:
            with closing(self.server.ask(question)) as pieces:
                for sentence in output_filter.filtered(map(hide, sentences(pieces))):
                    shown = True
                    yield sentence
        except ServerError as error:
            self.error = error
        else:
            if not (shown or self.made_up):
                self.error = ServerError("the model said nothing that could be shown", "Try another model.")

    def try_again(self) -> None:
        self.server.resume()

    def take_notice(self) -> str | None:
        error, self.error = self.error, None
        if error and self.server.paused:
            return f"Narrating offline for now: {error.why}. /retell tries again; solo-arc doctor says more."
        if error:
            return f"Narrating offline: {error.why}."
        for fault in self.prompts.faults.values():
            if fault not in self._faults_told:
                self._faults_told.add(fault)
                return f"{fault} The bundled prompt is used instead."
        return None

    def take_tokens(self) -> tuple[int, int]:
        spent, self.server.spent = self.server.spent, (0, 0)
        return spent
