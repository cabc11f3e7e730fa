"""The base of everything that is read from a file, and the kinds of value that recur there."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from solo_arc.text import IN_A_WORD, normalised, one_line

LARGEST_NUMBER = 1_000_000
LONGEST_NAME = 120
LONGEST_ID = 80
_ID = re.compile(rf"[^\W\d_][{IN_A_WORD} .'’-]*")

Where = tuple[str | int, ...]
"""A place in a file: the keys and list positions that lead to it."""


class Model(BaseModel):
    """Read-only, and strict about keys: an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True)

    def as_written(self) -> dict[str, Any]:
        """Plain data that validates back into an equal model."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _identifier(text: str) -> str:
    if len(text := text.strip()) > LONGEST_ID:
        raise ValueError(f"An id has at most {LONGEST_ID} characters.")
    if not _ID.fullmatch(text):
        raise ValueError(f'"{text}" is no id: start with a letter, and use no sign but _ - . or \'')
    return text


def _name(text: str) -> str:
    if not 0 < len(text := one_line(text)) <= LONGEST_NAME:
        raise ValueError(f"A name has 1 to {LONGEST_NAME} characters.")
    return text


def as_word(text: str) -> str:
    """A rules word in its one spelling: "Very_Difficult" is "very difficult"."""
    return " ".join(re.split(r"[\s_-]+", normalised(text).lower())).strip()


def any_case(value: Any) -> Any:
    return as_word(value) if isinstance(value, str) else value


def one_or_many(value: Any) -> Any:
    """Lets `give: rope` stand for `give: [rope]`."""
    return [value] if isinstance(value, str | int) else value


def _not_a_truth(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("This should be a whole number, not true or false.")
    return value


def _each_once(value: Any) -> Any:
    seen: dict[str, str] = {}
    for name in value if isinstance(value, dict) else ():
        if seen.setdefault(word := as_word(str(name)), name) != name:
            raise ValueError(f'"{seen[word][:60]}" is repeated, as "{name[:60]}". Give it once.')
    return value


Id = Annotated[str, AfterValidator(_identifier)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(one_or_many)]
Name = Annotated[str, AfterValidator(_name)]
Word = Annotated[Name, AfterValidator(as_word)]
Wordings = Annotated[tuple[Name, ...], Field(max_length=50), BeforeValidator(one_or_many)]
Number = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth)]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER), BeforeValidator(_not_a_truth)]
ByStat = Annotated[dict[Word, Number], BeforeValidator(_each_once)]
