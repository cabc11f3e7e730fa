"""Trying a server as play would use it, one step at a time, and stopping at the first that fails."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from solo_arc.narration.llm import prompt_content
from solo_arc.narration.llm.chat_client import ChatClient
from solo_arc.narration.llm.config import Config
from solo_arc.narration.llm.narrator import LlmNarrator
from solo_arc.narration.llm.server_errors import ServerError
from solo_arc.narration.passage import Passage, Speaker
from solo_arc.text import capitalised, nearest, shorten

MOST_MODELS_SHOWN = 8
SLOW_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """The result of one check. `ok` is None for something worth knowing that does not stop play."""

    check: str
    ok: bool | None
    text: str
    fix: str = ""


def _failed(check: str, error: ServerError, more: str = "") -> Diagnosis:
    return Diagnosis(check, False, f"{capitalised(error.why)}.", f"{error.fix} {more}".strip())


def findings(config: Config, passage: Passage) -> Iterator[Diagnosis]:
    """Check a server, ending with narrating `passage`: not all list their models, so only that settles it."""
    client = ChatClient(config)
    try:
        names = client.models()
    except ServerError as error:
        if error.unreachable or not config.model:
            yield _failed("server", error)
            return
        offered = ""
    else:
        yield Diagnosis("server", True, f"{client.address.shown} answers.")
        offered = _offered([client.address.hide(name) for name in names], config.model)
    if not config.model:
        yield Diagnosis("model", False, "No model is named.", f"Name one with --model. {offered}".strip())
        return
    yield from _in_play(LlmNarrator(config), passage, offered)


def _offered(names: list[str], wanted: str) -> str:
    if not names:
        return "The server has no models yet. Pull or load one there."
    if {wanted, f"{wanted}:latest", f"models/{wanted}"} & set(names):
        return ""
    if len(names) > MOST_MODELS_SHOWN and (close := nearest(wanted, names, 0.5)):
        return f'Did you mean "{shorten(close, 60)}"?'
    shown = ", ".join(shorten(name, 60) for name in names[:MOST_MODELS_SHOWN])
    return f"The server has: {shown}{', …' if len(names) > MOST_MODELS_SHOWN else '.'}"


def _in_play(narrator: LlmNarrator, passage: Passage, offered: str) -> Iterator[Diagnosis]:
    passage, start = replace(passage, voice=narrator.wishes), time.monotonic()
    told = [(sentence, time.monotonic() - start) for sentence in narrator.narrate(passage)]
    if narrator.error:
        yield _failed("narration", narrator.error, offered)
        return
    model = narrator.server.config.model
    if told:
        first, seconds = told[0]
        said = f"{model} began to narrate after {seconds:.1f} s: “{shorten(first, 200)}”"
        slow = "A first call is the slowest. If play stays slow, use a smaller model."
        yield Diagnosis("narration", True, said, slow * (seconds > SLOW_SECONDS))
    else:
        said = f"{model} answered, but all that it said was made up, and would not be shown."
        yield Diagnosis("narration", None, said, "If it is often silent in play, try a larger model.")
    if offered:
        yield Diagnosis(
            "model", None, f'The server does not list "{model}", and may be using another.', offered
        )
    if name := narrator.name_skill(replace(passage, input="juggle three knives")):
        yield Diagnosis("skill names", True, f"For “juggle three knives” it proposes {name}.")
    else:
        why = narrator.error.why if narrator.error else "its reply held no usable name"
        yield Diagnosis("skill names", None, f"It named no skill: {why}.", "The offline names will be used.")
    if narrator.server.form.thinks and narrator.server.config.reasoning_effort == "auto":
        fix = "Set reasoning_effort to none or low, to save a call at the start of each game."
        yield Diagnosis("reasoning", None, f"{model} reasons first, so it is asked to do so less.", fix)
    if left_out := sorted(narrator.server.form.left_out):
        yield Diagnosis("requests", None, f"The server refuses {', '.join(left_out)}. Play does without.")
    for template, parts in (
        ("answer", prompt_content.for_talk(passage)),
        ("speak", prompt_content.for_speech(passage, Speaker("Someone", "they", {}, ()))),
        ("second-opinion", prompt_content.for_choosing(passage, ("Stay", "Go"))),
    ):
        narrator.prompts.build(template, parts, narrator.server.form.context)
    for fault in dict.fromkeys(narrator.prompts.faults.values()):
        yield Diagnosis("prompts", False, fault, "Mend or delete it. Until then the bundled prompt is used.")
