"""What one of a party does for another: helping with a roll, reviving them and handing things over.

None of the rulesets has rules for these, so they are rulings of ours.
"""

from solo_arc.engine.command import Command, spending, typed_spend
from solo_arc.engine.events import Added
from solo_arc.engine.fights import end_heros_turn, in_turn, rejoin
from solo_arc.engine.outcomes import MOST_ITEMS, fallen, item_name
from solo_arc.engine.party import able, does, is_down, name_in_a_sentence, possessive
from solo_arc.engine.party_names import handle
from solo_arc.engine.step import Position, Step
from solo_arc.errors import Refused
from solo_arc.records import record
from solo_arc.rules.attempts import Attempt, Spend, change_sheet
from solo_arc.rules.events import ItemGained, ItemLost
from solo_arc.rules.schema import Check
from solo_arc.text import capitalised, signed

HELP = "help"
EASY = Check(difficulty="easy")
HEALING = ("First Aid", "Medicine", "Healing", "Surgery", "Herbalism")
"""The skills that revive someone. The best that the healer has is rolled, or else the first."""


@record(keys="friend")
class ForAFriend(Command):
    """Something that the actor does for another member."""

    personal = True

    friend: str

    def named(self, at: Position) -> str:
        """Raises Refused unless the friend is another member."""
        if self.friend == self.actor or self.friend not in at.state.members:
            raise Refused("That takes two of the party. Name another.")
        return name_in_a_sentence(at, self.friend)


@record("assist")
class Assist(ForAFriend):
    """A notch to a friend's next roll. It takes a turn in a fight, and elsewhere is given once a visit."""

    dice = "Assist"

    def typed_in(self, at: Position) -> str:
        return f"/assist {handle(at, self.friend)}"

    def decide(self, step: Step) -> None:
        name, friend = self.named(step), step.sheet(self.friend)
        able(step, self.friend)
        if friend.edge > 0:
            raise Refused(f"{does(friend, 'have', 'has')} an edge already, and help adds no more.")
        if step.state.fight:
            in_turn(step, self.actor)
        elif HELP in step.state.used:
            raise Refused("Help has been given once here, and that is all that one visit allows.")
        else:
            step.emit(Added("used", HELP))
        change_sheet(step, self.friend, edge=friend.edge + 1)
        worth = f"{signed(step.rules.notch)} to {possessive(step, self.friend)} next roll here"
        step.say("gain", f"{does(step.sheet(self.actor), 'help')} {name}. Ruling: {worth}")
        if step.state.fight:
            end_heros_turn(step, self.actor)


def _tried(friend: str) -> str:
    return f"revive {friend}"


def revivable(at: Position) -> list[str]:
    """Those who are down, less any who have had their one try on this visit."""
    state = at.state
    if len(state.sheets) == 1:
        return []
    return [
        who for who in state.members if is_down(at, who) and (state.fight or _tried(who) not in state.used)
    ]


@record("revive", "spend")
class Revive(ForAFriend):
    """An easy roll to get a friend up, with a rest's worth of life. It takes a turn, or a visit's one try."""

    dice = "Revive"

    spend: Spend = ()

    @property
    def dice_key(self) -> str:
        return f"{self.dice} {self.friend}"

    def typed_in(self, at: Position) -> str:
        return f"/revive {handle(at, self.friend)}{typed_spend(self.spend)}"

    def attempt(self, at: Position) -> Attempt:
        name = self.named(at)
        if not is_down(at, self.friend):
            raise Refused(f"{does(at.sheet(self.friend), 'are', 'is')} not down.")
        if self.friend not in revivable(at):
            raise Refused(
                f"All that can be done for {name} here has been tried. Move on, or find a place to rest."
            )
        if at.state.fight:
            in_turn(at, self.actor)
        known = max(
            filter(None, map(at.sheet(self.actor).skill, HEALING)), key=lambda s: s.value, default=None
        )
        skill, stat = (known.name, known.stat) if known else (HEALING[0], at.rules.stat_for("knowledge"))
        return spending(at, Attempt(self.actor, skill, stat, EASY, spend=self.spend))

    def decide(self, step: Step) -> None:
        attempt, name, healer = self.attempt(step), self.named(step), step.sheet(self.actor)
        if not step.state.fight:
            step.emit(Added("used", _tried(self.friend)))
        if step.rules.check(step, attempt).success:
            step.say("story", f"{does(healer, 'get')} {name} up again.")
            step.rules.end_fight(step, self.friend)
            step.rules.heal(step, self.friend, step.rules.setback - step.sheet(self.friend).life)
            if step.state.fight:
                rejoin(step, self.friend)
        else:
            step.say("story", f"{does(healer, 'try', 'tries')} to get {name} up, and cannot.")
        if step.state.fight:
            end_heros_turn(step, self.actor)
        else:
            fallen(step)


@record("hand_over", "item")
class HandOver(ForAFriend):
    """It takes no turn in a fight, and a thing can be taken from a friend who is down."""

    dice = "HandOver"
    when_down = when_over = True

    item: str = ""

    def typed_in(self, at: Position) -> str:
        return f"/give {self.item} to {handle(at, self.friend)}"

    def decide(self, step: Step) -> None:
        name, giver, friend = self.named(step), step.sheet(self.actor), step.sheet(self.friend)
        if not (item := giver.items.get(self.item)):
            raise Refused(f"{does(giver, 'do', 'does')} not have that.")
        what = item_name(self.item, item)
        if self.item in friend.items:
            raise Refused(f"{does(friend, 'have', 'has')} one already: {what}.")
        if len(friend.items) >= MOST_ITEMS:
            raise Refused(f"{capitalised(name)} can carry at most {MOST_ITEMS} things.")
        step.emit(ItemLost(self.actor, self.item, what))
        step.emit(ItemGained(self.friend, self.item, item))
        step.say("change", f"{does(giver, 'hand')} {name}: {what}")
