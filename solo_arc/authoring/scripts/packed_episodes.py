"""The generated adventures that a recording carries, so that it replays under any later generator."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence

from pydantic import ValidationError

from solo_arc.content.scenario.episode import scenario_at
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.content.scenario.validation import faults
from solo_arc.engine.episodes import episodes_in
from solo_arc.engine.events import Changed
from solo_arc.engine.step import EpisodeWriter, Step
from solo_arc.errors import SoloArcError
from solo_arc.generation.campaign_commands import generated
from solo_arc.records import LAYOUTS
from solo_arc.rules.events import Event
from solo_arc.world.entries import KINDS

LARGEST = 1_000_000


def packed_episodes(events: Sequence[Event]) -> list[str]:
    """What a turn generated. Packing also hides the truth from a glance. Format 1's adventures are empty."""
    old = [""] * any(isinstance(each, Changed) and each.values.get("quest") for each in events)
    return old + [b64encode(zlib.compress(each.encode(), 9)).decode() for each in episodes_in(events)]


def unpacked(text: str, campaign: Scenario) -> str:
    """Raises SoloArcError unless it is an episode that can be played."""
    if not text:
        return ""
    try:
        stored = zlib.decompressobj().decompress(b64decode(text), LARGEST).decode()
        played = scenario_at(campaign, stored)
        assert played.episode
        episode = played.episode
        for source in filter(None, (*episode.guide.values(), *(each.when for each in episode.changes))):
            played.condition(source)
        keys = all(each.values.keys() <= LAYOUTS[KINDS[each.kind]].keys.keys() for each in episode.changes)
        if keys and not faults(played) and episode.aftermath in ("", *played.scenes):
            return stored
    except (zlib.error, ValueError, ValidationError, SoloArcError, RecursionError):
        pass
    raise SoloArcError("This generated adventure is damaged. Record the game again.")


def script_writer(version: int, episodes: Iterable[str]) -> EpisodeWriter:
    """A script's episodes in turn. After them, format 1 has its own generator and format 2 today's."""
    left = iter(episodes)

    def write(step: Step, cue: str) -> str:
        stored = next(left, None)
        return stored if stored is not None else generated(step, cue) if version > 1 else ""

    return write
