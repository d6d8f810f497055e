"""Telling the JSON formats apart by their keys, and finding the recipes in a file of any of them."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cookpub.errors import BadFile
from cookpub.importers.mealie import is_mealie_recipe, read_mealie_recipe
from cookpub.importers.paprika import is_paprika_recipe, read_paprika_recipe
from cookpub.importers.recipe import Recipe
from cookpub.importers.recipe_values import PhotoFinder
from cookpub.importers.schema_org import is_schema_recipe, read_schema_recipe
from cookpub.importers.tandoor import is_tandoor_recipe, read_tandoor_recipe
from cookpub.store import files

JSON_LIMIT = 20 * files.MB
_SHAPES = (is_schema_recipe, is_mealie_recipe, is_tandoor_recipe, is_paprika_recipe)


def read_json(read: Callable[[], bytes], source: str, find_photo: PhotoFinder) -> list[Recipe]:
    try:
        recipes = [
            _recipe(data, find_photo, partial(_nth_recipe, read, source, index))
            for index, data in enumerate(_recipes_in(_parse(read, source)))
        ]
    except RecursionError as error:
        raise BadFile(source, None, "broken JSON: it nests too deep.") from error
    if not recipes:
        raise BadFile(source, None, "has no recipe in schema.org, Mealie, Tandoor or Paprika form.")
    return recipes


def _recipe(
    data: dict[str, Any], find_photo: PhotoFinder, read_again: Callable[[], dict[str, Any]]
) -> Recipe:
    if is_schema_recipe(data):
        return read_schema_recipe(data, find_photo)
    if is_mealie_recipe(data):
        return read_mealie_recipe(data, find_photo)
    if is_tandoor_recipe(data):
        return read_tandoor_recipe(data, find_photo)
    return read_paprika_recipe(data, read_again)


def _recipes_in(value: Any) -> Iterator[dict[str, Any]]:
    """At any depth: in a list, an @graph or a page's mainEntity."""
    if isinstance(value, dict) and any(fits(value) for fits in _SHAPES):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _recipes_in(inner)


def _nth_recipe(read: Callable[[], bytes], source: str, index: int) -> dict[str, Any]:
    return list(_recipes_in(_parse(read, source)))[index]


def _parse(read: Callable[[], bytes], source: str) -> Any:
    try:
        # Not strict: web sites leave raw line breaks in their strings.
        return json.loads(files.decode(read(), source).removeprefix("\ufeff"), strict=False)
    except json.JSONDecodeError as error:
        raise BadFile(source, error.lineno, f"broken JSON: {error.msg}.") from error
    except ValueError as error:
        raise BadFile(source, None, "broken JSON: a number is too long.") from error
