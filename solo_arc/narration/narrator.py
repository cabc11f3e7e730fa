"""The narrators' one interface. As it stands, it is the offline narrator."""

from collections.abc import Iterable, Sequence

from solo_arc.engine.events import Beat
from solo_arc.narration import phrasebook
from solo_arc.narration.passage import Passage, Voice


class Narrator:
    """Subclass this and override `narrate` to bring your own. Nothing that it returns can change the game."""

    slow = False
    """Whether the screen should say that it is waiting for this narrator."""

    wishes = Voice()
    """What the player has asked for. It is already part of `passage.voice`."""

    def narrate(self, passage: Passage) -> Iterable[str]:
        """Prose for a turn that is already saved and shown, in pieces as they are ready."""
        return ()

    def answer(self, passage: Passage) -> Iterable[str]:
        """A reply to looking, asking or speaking. `passage.lines` holds the author's answer, if any."""
        return () if passage.lines else (passage.stock,)

    def line(self, beat: Beat, count: int) -> str:
        """The engine's own sentence for a beat. Each `count` in a run gives another wording."""
        return phrasebook.sentence(beat, count)

    def name_skill(self, passage: Passage) -> str | None:
        """A name to propose for the skill that `passage.input` would use."""
        return None

    def second_opinion(self, passage: Passage, readings: Sequence[str]) -> int | None:
        """The place of the reading that `passage.input` most likely means. The player still confirms it."""
        return None

    def try_again(self) -> None:
        """The player has asked for a retelling, so anything that was given up on is worth another try."""

    def take_notice(self) -> str | None:
        """One line on anything that has gone wrong since this was last asked."""
        return None

    def take_tokens(self) -> tuple[int, int]:
        """The tokens read and written since this was last asked."""
        return 0, 0


class MockNarrator(Narrator):
    """Fixed and terse, for tests."""

    def answer(self, passage: Passage) -> Iterable[str]:
        return () if passage.lines else ("[no roll]",)

    def line(self, beat: Beat, count: int) -> str:
        return f"[{' '.join(filter(None, (beat.kind, beat.skill, beat.foe, beat.result)))}]"
