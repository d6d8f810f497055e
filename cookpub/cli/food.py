"""food."""

from collections.abc import Iterator

import click

from cookpub.api.food import Figures, FoodAdvice
from cookpub.cli.base import book, command, printable, report

_RECIPES_SHOWN = 15


@command("food", "food čočka", "food vegetables", "food 膳食纤维")
@click.argument("name", nargs=-1, required=True)
def food(name: tuple[str, ...]) -> None:
    """Get advice on a food or a food group, and your recipes with it.

    NAME is Czech, English or Chinese; "fibre" ranks foods across groups. The advice follows your profile.
    """
    answer = book().food(" ".join(name))
    report(answer, map(printable, _lines(answer)))


def _lines(answer: FoodAdvice) -> Iterator[str]:
    yield answer.name + (f" ({answer.id})" if answer.id not in (None, answer.name) else "")
    if answer.about == "unknown":
        yield "cookpub does not know this food, so its nutrition and safety are unchecked."
    if answer.ruled_out:
        yield f"Your profile rules it out: {answer.ruled_out}"
    if answer.figures:
        yield from _figures(answer.figures)
    sections = {"Properties": answer.properties, "Flavour": answer.flavour, "Safety": answer.safety}
    for basis, ranked in (answer.rankings or {}).items():
        sections[f"Most fibre in 100 g, {basis}"] = [f"{one.fibre:4.1f} g  {one.name}" for one in ranked]
    recipes = [f"{recipe.slug}  {recipe.title}" for recipe in answer.recipes]
    if len(recipes) > _RECIPES_SHOWN:
        recipes[_RECIPES_SHOWN:] = [f"and {len(recipes) - _RECIPES_SHOWN} more; --json lists all"]
    sections |= {"Your recipes": recipes, "In stock": list(map(str, answer.stock))}
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *(f"  {line}" for line in lines))
    if answer.properties:
        yield from ("", "The advice is general, and was written by an AI model.")
    if answer.unchecked_conditions:
        yield f"It does not take account of: {', '.join(answer.unchecked_conditions)}."
    if answer.disclaimer:
        yield answer.disclaimer


def _figures(figures: Figures) -> Iterator[str]:
    source = f" (USDA {figures.usda})" if figures.usda else ""
    yield f"In 100 g, {figures.basis}{source}:"
    for name, unit, value, rank in (
        ("kcal", "kcal", figures.kcal, figures.kcal_rank),
        ("fibre", "g of fibre", figures.fibre, figures.fibre_rank),
    ):
        line = f"  {name} unknown" if value is None else f"  {value:g} {unit}"
        if rank:
            line += f", no. {rank.place} of {rank.of} in {figures.group} ({figures.basis}, highest first)"
        yield line
