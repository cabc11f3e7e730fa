"""The public way to play from Python."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Self

from solo_arc.content.scenario.loading import load_scenario
from solo_arc.content.scenario.scenario import Scenario
from solo_arc.engine.downtime import Start
from solo_arc.narration.narrator import Narrator
from solo_arc.session import setup
from solo_arc.session.heroes import Party, party_for
from solo_arc.session.input_handling import Session
from solo_arc.session.reply import Reply


class Campaign:
    """A game in progress, as `play --json` plays it. `reply` is the last thing that it said."""

    def __init__(self, session: Session, reply: Reply, confirm: bool = False) -> None:
        self._session = session
        session.confirms = "text" if confirm else "nothing"
        self.reply = reply

    @classmethod
    def start(
        cls,
        scenario: Scenario | str | PathLike[str],
        *,
        hero: str | PathLike[str] | None = None,
        party: Party | None = None,
        seed: int | None = None,
        save: str | PathLike[str] | None = None,
        narrator: Narrator | None = None,
        dice: Sequence[int] = (),
        confirm: bool = False,
    ) -> Self:
        """Without `save` the game is kept in memory. `dice` are the first faces.

        A `party` is several heroes, each as `hero` takes them. The first leads.
        With `confirm`, text that a terminal would ask about gets `proposals` in reply, and is not acted on.
        """
        scenario = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
        leader, *others = party_for(scenario, hero, party)
        start = Start(leader, tuple(others))
        return cls(
            *setup.begin(scenario, leader, seed, Path(save) if save else None, narrator, tuple(dice), start),
            confirm=confirm,
        )

    @classmethod
    def resume(
        cls, save: str | PathLike[str], *, narrator: Narrator | None = None, confirm: bool = False
    ) -> Self:
        return cls(*setup.resume(Path(save), narrator), confirm=confirm)

    def send(self, text: str) -> Reply:
        """An option's id or number, free text, or a /command. A refused input sets the reply's `error`."""
        # Kept before narrating, so that a narrator that raises leaves `reply` true to the saved game.
        self.reply = self._session.send(text)
        self.reply = self._session.narrated(self.reply)
        return self.reply

    def close(self) -> None:
        self._session.game.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
