"""A method's annotations as a JSON schema, kept short since every turn of a model carries it."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

_TYPES = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    date: "string",
    os.PathLike: "string",
}


def schema_of(kind: Any) -> dict[str, Any]:
    origin, inner = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return schema_of(inner[0])
    if origin is Literal:
        return {"type": "string", "enum": list(inner)}
    if origin in (Union, UnionType):
        # A list is what the command line takes, too; and hosts pass one type more surely than two.
        schemas = [schema_of(each) for each in inner if each is not NoneType]
        schemas.sort(key=lambda each: each["type"] == "object")
        return next((each for each in schemas if each["type"] == "string"), schemas[0])
    if origin is Sequence:
        return {"type": "array", "items": schema_of(inner[0])}
    if origin is tuple:
        return {"type": "array", "items": {"type": "string"}, "minItems": len(inner), "maxItems": len(inner)}
    return {"type": "object" if origin is Mapping else _TYPES[origin]}


def takes_paths(kind: Any) -> bool:
    return (get_origin(kind) or kind) is os.PathLike or any(map(takes_paths, get_args(kind)))
