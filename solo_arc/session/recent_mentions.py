"""What was lately typed and shown, so that "it", "her" and "again" can be understood. It is not saved."""

from dataclasses import dataclass

MOST_IN_FOCUS = 8


@dataclass(slots=True)
class Conversation:
    """`focus` has the ids of whatever the last lines were about, newest first, and `recent` the last reply.

    `last` is the input that "again" repeats. `remarks` counts the replies that were no turn, and `suggested`
    is what was last suggested. `offered` is the input that a plain "yes" would now stand for,
    and `as_a_way` says that it would be tried on the scene's goal.
    """

    scene: object = None
    focus: tuple[str, ...] = ()
    recent: str = ""
    last: str = ""
    remarks: int = 0
    suggested: str = ""
    offered: str = ""
    as_a_way: bool = False

    def about(self, *names: str | None) -> None:
        self.focus = tuple(dict.fromkeys(filter(None, (*names, *self.focus))))[:MOST_IN_FOCUS]

    def follow(self, scene: object, text: str) -> None:
        """Take note of a reply. Nothing is carried into another scene."""
        if scene != self.scene:
            self.scene, self.focus, self.last = scene, (), ""
        self.recent = text or self.recent
