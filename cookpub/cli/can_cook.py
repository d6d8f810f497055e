"""can-cook."""

from typing import Any

import click

from cookpub.api.can_cook import NOT_CHECKED
from cookpub.cli.base import book, command, printable, report, tell
from cookpub.cli.parameters import recipe_filter_options


@command("can-cook", "can-cook", "can-cook --missing 2")
@click.option("--missing", type=click.IntRange(min=0), default=0, help="Allow this many missing ingredients.")
@recipe_filter_options
def can_cook(**given: Any) -> None:
    """Show what you can cook from what is at home.

    Recipes that use up expiring food come first.
    """
    recipes, lines = book().can_cook(**given), []
    for recipe in recipes:
        labels = {"uses up": recipe.uses_up, "missing": recipe.missing}
        notes = [f"{label}: {', '.join(names)}" for label, names in labels.items() if names]
        notes += ["(not checked)"] if recipe.unchecked else []
        lines.append(printable("  ".join([recipe.slug, *notes])))
        lines += [printable(f"  ! {each}") for each in recipe.objections if each != NOT_CHECKED]
    report(recipes, lines)
    if not recipes:
        tell(f"Nothing found. --missing {given['missing'] + 1} also shows recipes that lack more.")
