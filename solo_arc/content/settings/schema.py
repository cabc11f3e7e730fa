"""A setting as authors write it. Everything in it is free of any one ruleset."""

from collections.abc import Sized
from typing import Literal

from pydantic import Field, field_validator

from solo_arc.aptitudes import Aptitude
from solo_arc.content.settings.obstacle_schema import Lines, Obstacle, Rows, Text
from solo_arc.content.settings.story_schema import Case, Faction, Persona, Site
from solo_arc.file_model import Id, Model, Name
from solo_arc.lexicon.activities import Activity
from solo_arc.records import storable
from solo_arc.rules.own_keys import Extensible
from solo_arc.rules.schema import AnyAptitude, Concept, Item
from solo_arc.text import find_name

MOST_SKILLS = 2000


class Plot(Model):
    """An adventure's premise: a goal ("raise the bell") and the threat with it ("the dyke gives way")."""

    text: Text
    goal: Text
    threat: Text
    won: Text = "It is done, and it was you who did it."
    lost: Text = "It has happened, and people must live with it now."
    antagonist: Id | None = None


@storable("setting")
class Setting(Extensible):
    """A world to generate from, with whatever it extends or leaves to the base already merged in.

    `stories` names a bundled setting whose cases, sites, people and factions it has besides its own.
    """

    part = "setting"

    format: Literal[1] = 1
    name: str = ""
    title: str = ""
    blurb: str = ""
    tone: str = ""
    length: str | None = None
    avoid: Lines = ()
    world_rules: Lines = ()
    skills: dict[Name, AnyAptitude] = Field(default_factory=dict)
    activities: tuple[Activity, ...] = ()
    items: dict[Id, Item] = Field(default_factory=dict)
    templates: dict[Id, Concept] = Field(default_factory=dict)
    adversaries: dict[Id, Concept] = Field(default_factory=dict)
    heroes: Lines = ()
    tables: dict[Name, Rows] = Field(default_factory=dict)
    plots: dict[Id, Plot] = Field(default_factory=dict)
    obstacles: dict[Id, Obstacle] = Field(default_factory=dict)
    climaxes: dict[Id, Obstacle] = Field(default_factory=dict)
    disasters: dict[Id, Obstacle] = Field(default_factory=dict)
    stories: str = ""
    cases: dict[Id, Case] = Field(default_factory=dict)
    sites: dict[Id, Site] = Field(default_factory=dict)
    people: dict[Id, Persona] = Field(default_factory=dict)
    factions: dict[Id, Faction] = Field(default_factory=dict)

    def known_skills(self) -> dict[str, Aptitude]:
        return {activity.name: activity.aptitude for activity in self.activities} | self.skills

    def aptitude_of(self, skill: str) -> Aptitude | None:
        known = self.known_skills()
        return known.get(find_name(skill, known) or "")

    def of_tier(self, tier: str) -> list[str]:
        return [name for name, adversary in self.adversaries.items() if adversary.tier == tier]


class SettingFile(Setting):
    """A setting before merging. `replace` names the sections and tables that it does not inherit."""

    extends: str | None = None
    replace: Lines = ()

    @field_validator("skills", "activities")
    @classmethod
    def _not_too_many(cls, skills: Sized) -> Sized:
        if len(skills) > MOST_SKILLS:
            raise ValueError(f"A setting lists at most {MOST_SKILLS:,} skills.")
        return skills
