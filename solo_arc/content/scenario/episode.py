"""One stretch of a campaign as it is stored: a whole scenario, with what it does to the campaign's world."""

import json
from typing import Any, Literal

from pydantic import Field

from solo_arc.content.scenario.loading import scenario_from_data
from solo_arc.content.scenario.outcome_schema import When
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.file_model import Model

KEPT = 3
"""How many episodes of one campaign stay loaded, for undoing across their borders."""


class WorldChange(Model):
    """An entry to write or `drop`, once its condition holds. One that is `final` waits for the ending."""

    when: When = Field(None, alias="if")
    final: bool = False
    kind: Literal["people", "places", "factions", "threads"]
    id: str
    name: str
    drop: bool = False
    values: dict[str, int | str] = Field(default_factory=dict)


class Episode(Model):
    """An adventure, or a board of `jobs` that was made while the hero had these `matters` in hand.

    `drawn` should not come again soon. `guide` has, for each "scene/choice", how much a player who
    follows the clues wants it. The text of the scene `aftermath` is told if the story ends anywhere else.
    """

    scenario: dict[str, Any]
    changes: tuple[WorldChange, ...] = ()
    guide: dict[str, str] = Field(default_factory=dict)
    drawn: tuple[str, ...] = ()
    jobs: tuple[dict[str, Any], ...] = ()
    matters: str = ""
    aftermath: str = ""


def scenario_at(scenario: Scenario, stored: str) -> Scenario:
    """What a campaign plays while it is in this episode, or with none the campaign's own scenario."""
    campaign = scenario.campaign or scenario
    if not stored:
        return campaign
    if (played := campaign.episodes.get(stored)) is None:
        episode = Episode.model_validate(json.loads(stored))
        played = scenario_from_data(episode.scenario, campaign.setting, check=False)
        played.campaign, played.episode, played.open_ended, played.generator = campaign, episode, True, True
        played.document, played.hero, played.rules = campaign.document, campaign.hero, campaign.rules
        played.title = campaign.title
        campaign.episodes = dict(list(campaign.episodes.items())[1 - KEPT :]) | {stored: played}
    return played
