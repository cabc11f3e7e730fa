"""The base of everything that is read from a file, and the kinds of value that recur there."""

import re
import unicodedata
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from solo_arc.words import one_line

LARGEST_NUMBER = 1_000_000
LONGEST_NAME = 120
_ID = re.compile(r"[^\W\d_][\w .'’-]{0,79}")

Where = tuple[str | int, ...]
"""A place in a file: the keys and list positions that lead to it."""


class Model(BaseModel):
    """Read-only, and strict about keys: an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    special_keys: ClassVar[frozenset[str]] = frozenset()
    """Keys that only some rulesets accept."""

    def as_written(self) -> dict[str, Any]:
        """Plain data that validates back into an equal model."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _identifier(text: str) -> str:
    if not _ID.fullmatch(text := text.strip()):
        raise ValueError(f'"{text[:80]}" is no id: start with a letter, and use no sign but _ - . or \'')
    return text


def _name(text: str) -> str:
    if not 0 < len(text := one_line(text)) <= LONGEST_NAME:
        raise ValueError(f"A name has 1 to {LONGEST_NAME} characters.")
    return text


def as_word(text: str) -> str:
    """A rules word in its one spelling: "Very_Difficult" is "very difficult"."""
    return " ".join(re.split(r"[\s_-]+", unicodedata.normalize("NFKC", text).lower())).strip()


def any_case(value: Any) -> Any:
    return as_word(value) if isinstance(value, str) else value


def one_or_many(value: Any) -> Any:
    """Lets `give: rope` stand for `give: [rope]`."""
    return [value] if isinstance(value, str | int) else value


def _not_a_truth(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("This should be a whole number, not true or false.")
    return value


Id = Annotated[str, AfterValidator(_identifier)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(one_or_many)]
Name = Annotated[str, AfterValidator(_name)]
Word = Annotated[Name, AfterValidator(as_word)]
Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth)]
