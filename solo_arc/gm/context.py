"""What the game master's commands draw on: a setting, a ruleset, and perhaps a campaign."""

from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from solo_arc.content.settings.drawing import StorySoFar
from solo_arc.content.settings.loading import load_setting
from solo_arc.content.settings.schema import Setting
from solo_arc.errors import SoloArcError
from solo_arc.rules.entry_points import DEFAULT
from solo_arc.rules.registry import ruleset
from solo_arc.rules.ruleset import Ruleset
from solo_arc.rules.schema import Character

if TYPE_CHECKING:
    from solo_arc.content.scenario.scenario import Scenario
    from solo_arc.engine.step import Position
    from solo_arc.world.entries import Entry

USUAL_SETTING = "fantasy"


@dataclass(frozen=True, slots=True)
class GmContext:
    """The setting, the ruleset and any campaign's story that a `gm` command works with."""

    setting: Setting
    rules: Ruleset
    story: StorySoFar = field(default_factory=StorySoFar)
    campaign: "Position | None" = None

    @property
    def notebook(self) -> list["Entry"]:
        """All that the campaign has, hidden from the players or not."""
        state = self.campaign and self.campaign.state
        return [*state.entries.values(), *state.hidden.values()] if state else []


def saved_position(save: str) -> "Position":
    from solo_arc.saves.save_folder import find_save
    from solo_arc.saves.store import Save

    with closing(Save.open(find_save(save))) as opened:
        return opened.position()


def rules_of(save: str | None) -> str | None:
    return saved_position(save).rules.name if save else None


def context_of(setting: str | None = None, rules: str | None = None, save: str | None = None) -> GmContext:
    """The context that a command's flags name. A save supplies any setting or rules left unnamed."""
    if save is None:
        loaded = load_setting(setting or USUAL_SETTING)
        return GmContext(loaded, ruleset(rules or DEFAULT, loaded))
    from solo_arc.engine.world_changes import setting_of, story_of

    at = saved_position(save)
    loaded = load_setting(setting) if setting else setting_of(at)
    return GmContext(loaded, ruleset(rules or at.rules.name, loaded), story_of(at), at)


def heroes_at_home(context: GmContext) -> dict[str, Character]:
    """The ready-made heroes who belong in the setting and can play under its rules."""
    from solo_arc.content.characters import heroes, ready_made_files

    return {
        name: hero
        for name, hero in heroes(ready_made_files())
        if (name in context.setting.heroes or hero.setting == context.setting.name)
        and hero.rules == context.rules.name
        and not any(context.rules.sheet_rules.character_problems(hero))
    }


def context_around(scenario: "Scenario", setting: str | None, rules: str | None) -> GmContext:
    """The context for a scenario: its own rules, and its setting unless another is named."""
    if rules and ruleset(rules).name != scenario.rules.name:
        raise SoloArcError(f"{scenario.title} is played with {scenario.rules.title}, so leave out --rules.")
    own = None if setting else scenario.setting
    return GmContext(own or load_setting(setting or USUAL_SETTING), scenario.rules)
