"""food."""

import sqlite3
from collections.abc import Iterator

import click

from cookpub.cli.base import command, printable, report
from cookpub.cli.finding import ask_index
from cookpub.cli.kitchen import look
from cookpub.food.advice import PARTS
from cookpub.household.consulting import Use, consult
from cookpub.index.cook.language import main_language
from cookpub.pantry.goods import amount_from
from cookpub.pantry.json_file import Json

_USES = "select slug, title, name, food from entries join ingredients using (slug) order by sort_key"
_RECIPES_SHOWN = 15


@command("food", "food čočka", "food vegetables", "food 膳食纤维")
@click.argument("name", nargs=-1, required=True)
def food(name: tuple[str, ...]) -> None:
    """Advice on a food or a group, and your recipes with it.

    NAME is Czech, English or Chinese; "fibre" ranks foods across groups. The advice follows your profile.
    """
    uses, language = ask_index(_notebook)
    answer = consult(look(), " ".join(name), uses, language)
    report(answer, map(printable, _lines(answer)))


def _notebook(connection: sqlite3.Connection) -> tuple[list[Use], str | None]:
    return [Use(*row) for row in connection.execute(_USES)], main_language(connection)


def _lines(answer: Json) -> Iterator[str]:
    yield answer["name"] + (f" ({answer['id']})" if answer["id"] not in (None, answer["name"]) else "")
    if answer["about"] == "unknown":
        yield "Not in the foods table, so its nutrition and safety are unchecked."
    if answer["ruled_out"]:
        yield f"Your profile rules it out: {answer['ruled_out']}"
    if answer["figures"]:
        yield from _figures(answer["figures"])
    sections = {part.capitalize(): answer[part] for part in PARTS}
    for basis, ranked in (answer["rankings"] or {}).items():
        sections[f"Most fibre in 100 g, {basis}"] = [
            f"{one['fibre']:4.1f} g  {one['name']}" for one in ranked
        ]
    recipes = [f"{recipe['slug']}  {recipe['title']}" for recipe in answer["recipes"]]
    if len(recipes) > _RECIPES_SHOWN:
        recipes[_RECIPES_SHOWN:] = [f"and {len(recipes) - _RECIPES_SHOWN} more; --json lists all"]
    sections["Your recipes"] = recipes
    sections["In stock"] = [
        f"{item['name']} {amount_from(item.get('quantity')) or ''}".rstrip() for item in answer["stock"]
    ]
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *(f"  {line}" for line in lines))
    if answer["properties"]:
        yield from ("", "The advice is general, and was written by a model.")
    if answer["unchecked_conditions"]:
        yield f"It does not take account of: {', '.join(answer['unchecked_conditions'])}."
    if answer["disclaimer"]:
        yield answer["disclaimer"]


def _figures(figures: Json) -> Iterator[str]:
    source = f" (USDA {figures['usda']})" if figures["usda"] else ""
    yield f"In 100 g, {figures['basis']}{source}:"
    for key, unit in (("kcal", "kcal"), ("fibre", "g of fibre")):
        line = f"  {key} unknown" if figures[key] is None else f"  {figures[key]:g} {unit}"
        if rank := figures[f"{key}_rank"]:
            peers = f"{figures['group']} ({figures['basis']}, highest first)"
            line += f", no. {rank['place']} of {rank['of']} in {peers}"
        yield line
