"""schema.org Recipe JSON, which is also what Nextcloud Cookbook keeps."""

import posixpath
from collections.abc import Iterator
from typing import Any

from cookpub.importers.recipe import Recipe, Section
from cookpub.importers.recipe_values import (
    PhotoFinder,
    add_line,
    date_of,
    lines_of,
    listed,
    names_of,
    objects,
    rating_of,
    text_of,
    times_of,
)
from cookpub.notebook.links import is_local, path_of
from cookpub.text.slugs import is_slug


def is_schema_recipe(data: dict[str, Any]) -> bool:
    return any(
        str(kind).rpartition("/")[2].rpartition(":")[2] == "Recipe" for kind in listed(data.get("@type"))
    )


def read_schema_recipe(data: dict[str, Any], find_photo: PhotoFinder | None = None) -> Recipe:
    categories, rated = names_of(data.get("recipeCategory")), [*objects(data.get("aggregateRating")), {}][0]
    identifier = text_of(data.get("identifier"))
    recipe = Recipe(
        title=text_of(data.get("name") or data.get("headline")),
        slug=identifier if is_slug(identifier) and not identifier[0].isdigit() else "",
        description="\n".join(lines_of(data.get("description"))),
        servings=text_of(data.get("recipeYield")),
        times=times_of(
            prep_time=data.get("prepTime"), cook_time=data.get("cookTime"), total_time=data.get("totalTime")
        ),
        tags=names_of(data.get("keywords")) + categories[1:],
        category="".join(categories[:1]),
        cuisine=", ".join(names_of(data.get("recipeCuisine"))),
        rating=rating_of(rated.get("ratingValue"), rated.get("bestRating")),
        source=text_of(data.get("url") or data.get("isBasedOn")),
        added=date_of(data.get("dateCreated")),
        photo=find_photo(["full", *_local_images(data.get("image"))]) if find_photo else None,
        other_fields={"author": text_of(data.get("author"))},
    )
    for item in listed(data.get("recipeIngredient") or data.get("ingredients")):
        is_measured = isinstance(item, dict) and item.get("value") is not None
        parts = [text_of(item.get(key)) for key in ("value", "unitText", "name")] if is_measured else []
        for line in [" ".join(filter(None, parts))] if parts else lines_of(item):
            add_line(recipe.ingredients, line)
    _add_steps(recipe.steps, listed(data.get("recipeInstructions")))
    if tools := names_of(data.get("tool")):
        recipe.other_fields["tools"] = ", ".join(tools)
    if not recipe.steps:
        recipe.notes = [Section(lines_of(data.get("text")))]
    return recipe


def _add_steps(sections: list[Section], items: list[Any]) -> None:
    for item in items:
        if isinstance(item, list):
            _add_steps(sections, item)
        elif isinstance(item, dict) and item.get("itemListElement"):
            is_section = "Step" not in str(item.get("@type"))
            add_line(sections, "", text_of(item.get("name")) if is_section else "")
            _add_steps(sections, listed(item["itemListElement"]))
        else:
            steps = lines_of(item.get("text") or item if isinstance(item, dict) else item)
            # A list has been split into steps already; a single text has not.
            for step in steps if len(items) == 1 else [" ".join(steps)]:
                add_line(sections, step)


def _local_images(value: Any) -> Iterator[str]:
    for image in listed(value):
        address = image.get("url") or image.get("contentUrl") if isinstance(image, dict) else image
        if isinstance(address, str) and is_local(address):
            yield posixpath.splitext(posixpath.normpath(path_of(address)))[0]
