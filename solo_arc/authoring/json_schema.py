"""JSON Schema for the files that authors write, with the short forms that the readers accept."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from solo_arc.authoring.scripts.schema import ScriptFile
from solo_arc.content.scenario.including import INCLUDED
from solo_arc.content.scenario.schema import ScenarioFile
from solo_arc.content.settings.schema import SettingFile
from solo_arc.file_model import Model
from solo_arc.rules.own_keys import Extensible
from solo_arc.rules.registry import own_schemas
from solo_arc.rules.schema import Character

MODELS: dict[str, type[Model]] = {
    "scenario": ScenarioFile,
    "script": ScriptFile,
    "character": Character,
    "setting": SettingFile,
}


class _AsWritten(GenerateJsonSchema):
    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """Where a list is read leniently, one value can stand for it."""
        found = super().function_before_schema(schema)
        if found.get("type") == "array" and "json_schema_input_schema" not in schema:
            return {"anyOf": [found, found["items"]]}
        return found

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """A number serves as text."""
        return {**super().str_schema(schema), "type": ["string", "integer"]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """With the keys that every installed ruleset adds."""
        found, model = super().model_schema(schema), schema["cls"]
        for own in own_schemas(None, model.part) if issubclass(model, Extensible) else ():
            own.model_rebuild()
            added = self.resolve_ref_schema(self.generate_inner(own.__pydantic_core_schema__))
            found["properties"] |= added["properties"]
        return found

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(kind: str) -> dict[str, Any]:
    """For one of MODELS, or for a `part` that a scenario includes."""
    found = MODELS["scenario" if kind == "part" else kind].model_json_schema(schema_generator=_AsWritten)
    if kind == "part":
        keys = {key: found["properties"][key] for key in ("format", *INCLUDED)}
        found |= {"properties": keys, "required": [], "description": "A file that a scenario includes."}
    return {"$schema": _AsWritten.schema_dialect, **found, "title": f"solo-arc {kind}"}
