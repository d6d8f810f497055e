"""schema.org's many ways to list ingredients and steps, and to state an amount."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from cookpub.importers.recipe import Recipe, Section
from cookpub.importers.recipe_values import add_line
from cookpub.importers.taking import Fields, items_of, take, take_lines

# UN/CEFACT's codes.
_UNITS = {
    "GRM": "g",
    "KGM": "kg",
    "MGM": "mg",
    "DJ": "dkg",
    "ONZ": "oz",
    "LBR": "lb",
    "MLT": "ml",
    "CLT": "cl",
    "DLT": "dl",
    "LTR": "l",
    "G21": "cup",
    "G24": "tbsp",
    "G25": "tsp",
    "OZA": "fl oz",
    "PTL": "pint",
    "QTL": "quart",
    "GLL": "gallon",
    "C62": "",
    "H87": "",
    "EA": "",
}
# These lead to the page and its site, not to a part of the recipe.
_OUTWARD = ("isPartOf", "mainEntityOfPage", "publisher", "itemReviewed", "isBasedOn")
# Nodes that each name the next one twice would otherwise grow without end.
_MOST_USES = 3


def nodes_in(value: Any) -> Iterator[tuple[str, Fields]]:
    if isinstance(value, dict) and isinstance(value.get("@id"), str) and value.keys() - {"@id", "@type"}:
        yield value["@id"], value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if inner:
            yield from nodes_in(inner)


def with_nodes(data: Fields, nodes: dict[str, Fields]) -> Fields:
    """The recipe, with what each {"@id": …} stands for in its place."""
    uses = Counter({str(data.get("@id")): _MOST_USES})

    def filled(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(filled, value))
        if not isinstance(value, dict):
            return value
        name = str(value.get("@id"))
        if name in nodes and value.keys() <= {"@id", "@type", "position"} and uses[name] < _MOST_USES:
            uses[name] += 1
            value = nodes[name] | value
        return {key: inner if key in _OUTWARD else filled(inner) for key, inner in value.items()}

    return dict(filled(data))


def take_amount(item: Fields) -> str:
    """Of a QuantitativeValue or a PropertyValue. A unit's code that is not known stands as it is."""
    number = take(item, "value") or "-".join(filter(None, (take(item, "min_value"), take(item, "max_value"))))
    if not number:
        return ""
    unit, code = take(item, "unit_text"), take(item, "unit_code")
    return f"{number} {unit or _UNITS.get(code.upper(), code)}".strip()


def add_ingredients(recipe: Recipe, data: Fields, key: str) -> None:
    for item in _entries(recipe, recipe.ingredients, data, key):
        required = "".join(
            take_amount(each) or take(each, "text") for each in _first(item, "required_quantity")
        )
        amount, lines = take_amount(item) or required, take_lines(item, "name", "text", "@value")
        for line in [" ".join([amount, *lines])] if amount else lines:
            add_line(recipe.ingredients, line)


def add_steps(recipe: Recipe, data: Fields, key: str) -> None:
    items = items_of(data, key)
    is_one_text = len(items) == 1
    for item in _entries(recipe, recipe.steps, data, key):
        lines = take_lines(item, "text", "description", "name", "@value")
        # Most sites name a step by its first words, or by its number.
        name = take(item, "name") if lines else ""
        words = name.rstrip(".… ").casefold()
        if words not in " ".join(lines).casefold() and words.strip("0123456789 .:") not in (
            "step",
            "krok",
            "",
        ):
            lines[0] = f"{name.rstrip(':.')}: {lines[0]}"
        # A list has been split into steps already; a single text has not.
        for step in lines if is_one_text else [" ".join(lines)]:
            add_line(recipe.steps, step)


def _first(data: Fields, key: str) -> list[Fields]:
    return items_of(data, key)[:1]


def _entries(recipe: Recipe, sections: list[Section], data: Fields, key: str) -> Iterator[Fields]:
    """The innermost items in their order. A list's name opens a section on the way."""
    for item in items_of(data, key, "position"):
        if inner := next(filter(item.get, ("item_list_element", "item", "steps")), None):
            is_a_step = "Step" in str(item.get("@type")) or inner == "item"
            if not is_a_step:
                add_line(sections, "", take(item, "name"))
            elif item.get("text"):
                yield item
            yield from _entries(recipe, sections, item, inner)
        elif item.keys() - {"@type"} == {"@id"}:
            recipe.warnings.append(f"it refers to {take(item, '@id')}, which is not in the file.")
        else:
            yield item
