"""A position as a player reads it: the values are filled into its scene's labels and its people's names."""

from solo_arc.content.language.templates import Template
from solo_arc.content.scenario.rewriting import reworded, rewritten
from solo_arc.content.scenario.schema import Part, Scene
from solo_arc.engine.state import State
from solo_arc.engine.step import Position
from solo_arc.file_model import Model, Where
from solo_arc.text import one_line


class WordedPosition(Position):
    """Its state is replaced and never changed in place. A search needs no words, and uses a Position."""

    _worded: tuple[State, Scene, Scene] | None = None

    @property
    def scene(self) -> Scene:
        """Its prose is left with its braces, to be filled in as it is told."""
        written = super().scene
        if not self.scenario.authored.texts:
            return written
        if not (self._worded and self._worded[0] is self.state and self._worded[1] is written):
            self._worded = (self.state, written, rewritten(written, self._labelled))
        return self._worded[2]

    def _labelled(self, model: Model, where: Where) -> Model:
        return model if isinstance(model, Part) else reworded(model, self._label, where)

    def _label(self, text: str, where: Where) -> str:
        if not isinstance(text, Template) or where[-1] == "name":
            return self.name(text)
        return one_line(self.telling(-1 if where in (("title",), ("tip",)) else 0).words(text))


def worded(at: Position) -> Position:
    return at if isinstance(at, WordedPosition) else WordedPosition(at.scenario, at.state)
