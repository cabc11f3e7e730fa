"""How a ruleset adds keys of its own to the parts of a file, such as `weapon` to an item."""

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import Any, ClassVar, Literal, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_serializer,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from solo_arc.file_model import Model

FilePart = Literal["scenario", "house_rules", "setting", "character", "item", "check", "outcome"]
OWN = "\0own"
"""The key under which a ruleset's keys are gathered while a file is read. No file can hold it."""


class OwnValues(dict[str, Any]):
    """The values of a ruleset's own keys, as plain data. `parsed` remembers how each schema reads them."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.parsed: dict[type, Any] = {}


_NONE = OwnValues()


class OwnKeys(Model):
    """The schema of the keys that one ruleset adds to one part of a file. Every field has a default."""

    @classmethod
    def of(cls, part: "Extensible") -> Self:
        """These keys, as that part gives them. Values that do not fit are reported elsewhere, and ignored."""
        parsed: dict[type, Self] = part.own.parsed
        if cls not in parsed:
            try:
                parsed[cls] = cls.model_validate({k: v for k, v in part.own.items() if k in cls.model_fields})
            except ValidationError:
                parsed[cls] = cls()
        return parsed[cls]

    def as_given(self) -> dict[str, Any]:
        """Plain data in its one spelling."""
        return self.model_dump(mode="json", exclude_unset=True)


Schemas = Callable[[FilePart], Iterable[type[OwnKeys]]]
"""The schemas that rulesets have for a part, with that of the file's own ruleset first."""


@cache
def _common_keys(model: type[Model]) -> frozenset[str]:
    return frozenset(field.alias or name for name, field in model.model_fields.items())


def _owners(schemas: Schemas, part: FilePart, keys: Collection[str]) -> dict[str, type[OwnKeys]]:
    """The first schema to have each key. No more rulesets are loaded than that takes."""
    found: dict[str, type[OwnKeys]] = {}
    for schema in schemas(part) if keys else ():
        found = {key: schema for key in schema.model_fields if key in keys} | found
        if len(found) == len(keys):
            break
    return found


class Extensible(Model):
    """A part of a file to which rulesets may add keys, which are kept in `own`.

    A user's file is validated with `Schemas` as its context, so that a key of no ruleset is an error.
    """

    part: ClassVar[FilePart]
    own: SkipJsonSchema[Any] = Field(default_factory=lambda: _NONE, alias=OWN, exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _gathered(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict) or not (others := data.keys() - _common_keys(cls)):
            return data
        own = _owners(info.context, cls.part, others) if info.context else others
        common = {key: value for key, value in data.items() if key not in own}
        return common | {OWN: {key: value for key, value in data.items() if key in own}}

    @field_validator("own")
    @classmethod
    def _checked(cls, given: dict[str, Any], info: ValidationInfo) -> OwnValues:
        if not info.context:
            return OwnValues(given)
        owners, values = _owners(info.context, cls.part, given), OwnValues()
        for schema in dict.fromkeys(owners[key] for key in given if key in owners):
            values |= schema.model_validate(
                {k: v for k, v in given.items() if owners.get(k) is schema}
            ).as_given()
        return OwnValues((key, value) for key, value in values.items() if value is not None)

    @model_serializer(mode="wrap")
    def _flattened(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {**serialize(self), **self.own}

    def with_own(self, values: dict[str, Any]) -> Self:
        return self.model_copy(update={"own": OwnValues(values)})
