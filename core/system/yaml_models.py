"""Reading a user's YAML into a pydantic model, with errors that give the line and speak of YAML."""

from collections.abc import Mapping
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from netdrill.core.errors import unknown
from netdrill.core.system.yaml_nodes import Mistake, plain, within

M = TypeVar("M", bound=BaseModel)


class StrictModel(BaseModel):
    """A part of a file, which may have no keys but its own."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """A key with nothing after it, as when its last entry is commented out, is as good as left out."""
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


def schema_of(model: type[BaseModel]) -> dict[str, Any]:
    """The JSON Schema of a file format."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}


def validated(
    model: type[M], document: yaml.Node, parts: Mapping[str, type[BaseModel]], advice: Mapping[str, str] = {}
) -> M:
    """Convert a document to `model`, or raise Mistake for its first error.

    `parts` has the model of what is under each key that holds mappings. `advice` has the message for some of
    pydantic's types of error, with `{}` for the field.
    """
    try:
        return model.model_validate(plain(document))
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")  # a typo leaves a key missing
    path = [step for step in first["loc"] if step != "[key]"]
    field = ".".join(step for step in path if isinstance(step, str)) or "the file"
    known = parts.get(str(path[0]), model) if len(path) > 1 else model
    keys = [each.alias or name for name, each in known.model_fields.items()]
    messages = {
        "extra_forbidden": str(unknown("key", str(path[-1]) if path else "", keys)),
        "missing": f"{field} is missing",
        "list_type": f"{field} should be a list, as in [a, b]",
        "string_type": f"{field} should be text; put it in quotes if it has a colon or begins with a bracket",
        "model_type": f"{field} should be a mapping of `key: value` lines",
        **{kind: text.format(field) for kind, text in advice.items()},
    }
    message = messages.get(first["type"], f"{field}: {first['msg'].removeprefix('Value error, ')}")
    raise Mistake(within(document, *path), message)
