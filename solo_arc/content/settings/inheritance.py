"""How a setting inherits from the one it extends, and from the base."""

from typing import Any

from solo_arc.content.settings.obstacle_schema import FOE_TIERS
from solo_arc.content.settings.schema import Setting, SettingFile
from solo_arc.text import name_key

FEWEST_OBSTACLES = 12
LISTS = ("avoid", "world_rules", "activities", "heroes")
MAPPINGS = (
    *("skills", "items", "templates", "adversaries", "plots", "obstacles", "climaxes", "disasters"),
    *("cases", "sites", "people", "factions"),
)


def _over(own: dict[str, Any], inherited: dict[str, Any]) -> dict[str, Any]:
    taken = {name_key(name) for name in own}
    return own | {name: value for name, value in inherited.items() if name_key(name) not in taken}


def extended(file: SettingFile, parent: Setting) -> Setting:
    """A file merged with its parent. Its own entries come first, so they keep their positions in the file."""
    fields = {name: getattr(file, name) for name in Setting.model_fields}
    replaced = set(map(name_key, file.replace))
    for name in ("tone", "length", "own"):
        fields[name] = fields[name] or getattr(parent, name)
    for name in (*LISTS, *MAPPINGS):
        if name_key(name) not in replaced:
            own, inherited = fields[name], getattr(parent, name)
            fields[name] = own + inherited if name in LISTS else _over(own, inherited)
    kept = {name: rows for name, rows in parent.tables.items() if name_key(name) not in replaced}
    by_key = {name_key(name): rows for name, rows in kept.items()}
    tables = {name: rows + by_key.get(name_key(name), ()) for name, rows in file.tables.items()}
    fields["tables"] = _over(tables, kept)
    fields["templates"] = {
        name: template.model_copy(update={"tier": "hero"}) for name, template in fields["templates"].items()
    }
    return Setting.model_construct(**fields)


def with_tables(setting: Setting, base: Setting) -> Setting:
    """The setting, with any of the base's tables that it lacks."""
    return setting.model_copy(update={"tables": _over(setting.tables, base.tables)})


def completed(setting: Setting, base: Setting) -> Setting:
    """A setting with its gaps filled from the base, which adds nothing else and so does not dilute it."""
    missing = [tier for tier in FOE_TIERS if not setting.of_tier(tier)]
    stand_ins = {name: foe for name, foe in base.adversaries.items() if foe.tier in missing}
    update = {
        name: getattr(setting, name) or getattr(base, name)
        for name in ("tone", "templates", "plots", "climaxes", "disasters")
    }
    update["skills"] = _over(setting.skills, base.skills)
    update["adversaries"] = _over(setting.adversaries, stand_ins)
    if len(setting.obstacles) < FEWEST_OBSTACLES:
        update["obstacles"] = _over(setting.obstacles, base.obstacles)
    return with_tables(setting, base).model_copy(update=update)
