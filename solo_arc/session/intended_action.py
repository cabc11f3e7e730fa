"""The possible interpretations of an action that the player typed, before one is carried out."""

from solo_arc.engine.command import Command
from solo_arc.output_line import Line
from solo_arc.records import record


@record()
class Remark(Command):
    """A look, a question or an everyday act, which is answered with no turn. It is never played or saved.

    `lines` is the author's answer. Without one the narrator speaks, and `stock` is what it says offline.
    `label` names the act, `about` has the ids of what it concerns, and `addressed` the person spoken to.
    `id` is that of the reaction that answers it, if one does. A label in the player's `own_words`
    is for a menu, and is not echoed back to them.
    """

    manner: str
    label: str = ""
    lines: tuple[Line, ...] = ()
    stock: str = ""
    about: tuple[str, ...] = ()
    addressed: str = ""
    id: str = ""
    own_words: bool = False


@record()
class Deed:
    """What the player means to do, as commands to choose between, best first.

    `otherwise` is the same words taken the other way: a side action for an attempt on the goal, a manoeuvre
    for an attack, and the reverse. The ways of one `in_doubt` are different readings of the words.
    `phrase` is what was `said` as it would follow "you", and is None if the input was exact.
    """

    said: str
    ways: tuple[Command, ...]
    otherwise: tuple[Command, ...] = ()
    in_doubt: bool = False
    phrase: str | None = None
