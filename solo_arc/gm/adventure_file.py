"""A generated plot as a scenario file that can be kept, edited and played anywhere."""

from collections.abc import Sequence

from solo_arc.content.settings import ideas
from solo_arc.content.settings.drawing import Sampler
from solo_arc.content.settings.loading import bundled_setting, bundled_settings
from solo_arc.content.settings.stories import material_of
from solo_arc.dice.roller import Dice
from solo_arc.generation.episode_writer import SEEDS
from solo_arc.generation.plots.adventure import draft_adventure
from solo_arc.generation.plots.draft import Draft, Keys
from solo_arc.generation.plots.jobs import Circumstances, offer_job
from solo_arc.gm.context import GmContext, heroes_at_home
from solo_arc.rules.sheet import Sheet
from solo_arc.world.lookup import World


def _hero(context: GmContext, dice: Dice) -> tuple[str | Keys, Sheet]:
    """A ready-made hero by name, or else one written out from a template."""
    sheet_rules, setting = context.rules.sheet_rules, context.setting
    if at_home := heroes_at_home(context):
        name = dice.pick(list(at_home))
        return name, sheet_rules.read(at_home[name], {})
    template = dice.pick(list(setting.templates.values()))
    own = {
        "name": ideas.person(Sampler(setting, dice)).name,
        "blurb": f"{template.name}. {template.blurb}".strip(),
    }
    sheet = sheet_rules.build(template.model_copy(update=own), setting.items, dice)
    return sheet_rules.write(sheet), sheet


def _without_result(file: Keys) -> None:
    """Only a campaign asks afterwards how an adventure came out."""
    del file["vars"]["result"]
    for scene in file["scenes"].values():
        if scene.get("ending") and (rest := scene.pop("on_enter", {})).pop("set", None) and rest:
            scene["on_enter"] = rest


def write_adventure(context: GmContext, dice: Dice, party: Sequence[Sheet] = ()) -> tuple[Keys, Draft]:
    """The file's keys, which name no other file, and the plot that they were written from.

    Its rolls and fights are fitted to the `party`, whose leader is its hero.
    """
    setting, rules, at = context.setting, context.rules, context.campaign
    hero, sheet = (rules.sheet_rules.write(party[0]), party[0]) if party else _hero(context, dice)
    world, drawn = (at.world, at.state.drawn) if at else (World({}, lambda kind, name: None), ())
    given = Circumstances(material_of(setting), rules, tuple(party) or (sheet,), world, drawn)
    draft = draft_adventure(given, offer_job(given, dice.draw(SEEDS)))
    _without_result(draft.file)
    head = {
        key: value
        for key, value in draft.file.items()
        if key in ("format", "title", "blurb", "minutes", "rules")
    }
    if setting.name in bundled_settings() and setting == bundled_setting(setting.name):
        head["setting"] = setting.name
    elif options := rules.sheet_rules.own_values(setting):
        head["house_rules"] = options
    return head | {"hero": hero} | draft.file, draft
