"""Taking a model's reasoning out of its reply, wherever the pieces happen to be cut."""

import re

_NAMES = "(?:seed:)?think|thinking|thought|reasoning|reflection|analysis|scratchpad"
_OPEN = re.compile(
    rf"<(?:{_NAMES})(?:\s[^<>]{{0,20}})?>|\[think\]|◁think▷|<\|channel\|>analysis|<\|begin_of_thought\|>"
    r"|<\|channel>|<\|start_thinking\|>",
    re.I,
)
_CLOSE = re.compile(
    rf"</(?:{_NAMES})\s?>|\[/think\]|◁/think▷|<\|channel\|>final<\|message\|>|<\|end_of_thought\|>"
    r"|<channel\|>|<\|end_thinking\|>",
    re.I,
)
_LONGEST_TAG = 36
_TAG_BEGUN = re.compile(rf"[<\[◁].{{0,{_LONGEST_TAG}}}\Z", re.S)
_MUSING = re.compile(
    r"\s*(?:ok(?:ay)?|alright|hmm+|so,|first,|let me|let's"
    r"|(?:we|i) (?:need|should|must)|the (?:user|player))\b",
    re.I,
)
_OPENING = 12


class ReasoningFilter:
    """Strips reasoning from a reply as it streams.

    Some servers put the opening tag in the prompt, so that a reply has only the closing one. A reply is
    therefore held back to its end if it starts like reasoning, or if `unopened` says this model has done so.
    """

    def __init__(self, unopened: bool = False) -> None:
        self.unopened = unopened
        self._holding: bool | None = unopened or None
        self._inside = False
        self._text = ""

    def feed(self, piece: str) -> str:
        """What is now known to be part of the reply proper."""
        self._text += piece
        said = self._outside_tags()
        if self._inside:
            self._text = self._text[-_LONGEST_TAG:]
            return said
        if self._holding is None and len(self._text.lstrip()) >= _OPENING:
            self._holding = bool(_MUSING.match(self._text))
        if self._holding is not False:
            return said
        cut = begun.start() if (begun := _TAG_BEGUN.search(self._text)) else len(self._text)
        said, self._text = said + self._text[:cut], self._text[cut:]
        return said

    def rest(self, finished: bool) -> str:
        """What was held back. In a reply that was cut off, it may be reasoning that never closed."""
        return "" if self._inside or (self._holding and not finished) else self._text

    def _outside_tags(self) -> str:
        said = ""
        while True:
            opening, closing = None if self._inside else _OPEN.search(self._text), _CLOSE.search(self._text)
            if opening and not (closing and closing.start() < opening.start()):
                said += self._text[: opening.start()]
                self._text, self._inside = self._text[opening.end() :], True
            elif closing:
                self.unopened = self.unopened or not self._inside
                self._text, self._inside, self._holding = self._text[closing.end() :], False, False
            else:
                return said
