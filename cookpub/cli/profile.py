"""The `profile` group."""

from collections.abc import Iterator
from typing import Any

import click

from cookpub.api.profile import Profile, SuitedMeal
from cookpub.cli.base import Group, book, printable, report
from cookpub.cli.parameters import choice
from cookpub.cli.writing import report_write

_who_option = click.option("--who", metavar="PERSON", help="Whose allergy, diet or condition it is.")


@click.group("profile", cls=Group)
def profile() -> None:
    """Say who you cook for, and what they avoid and prefer.

    A KEY is a name that `profile show` prints, such as household.persons, or just its last part: persons.
    """


@profile.command("show", epilog="profile show")
def show() -> None:
    """Show the profile, with defaults for what it leaves out."""
    shown = book().profile.show()
    report(shown, map(printable, _profile_lines(shown)))


# So that "-2" is refused as a number of persons rather than as an option.
@profile.command(
    "set",
    epilog="profile set household.persons 2\nprofile set language cs",
    context_settings={"ignore_unknown_options": True},
)
@click.argument("key")
@click.argument("value")
def set_(key: str, value: str) -> None:
    """Set one value, or replace a list."""
    report_write(book().profile.set(key, value))


@profile.command(
    "add",
    epilog="profile add allergies ořechy --who Anička\n"
    "profile add avoid vegetarian --who Vojta\n"
    'profile add avoid "lepek, houby"\nprofile add exemplars bramboracka --meal lunch\n'
    'profile add pairingTemplates "protein + root/tuber + 2-3 veg" --meal breakfast',
)
@click.argument("key")
@click.argument("value")
@click.option(
    "--meal",
    type=choice(SuitedMeal, case_sensitive=False),
    help="The meal that your dish or pattern suits.",
)
@click.option("--ingredient", metavar="NAME", multiple=True, help="An ingredient of your dish; repeatable.")
@click.option("--method", help="How your dish is made.")
@_who_option
def add(**given: Any) -> None:
    """Add to a list, such as allergies, avoid or prefer.

    Two lists guide `cookpub plan`. The KEY exemplars holds your own dishes: give a recipe's slug, a name
    with --ingredient, or JSON. The KEY pairingTemplates holds patterns for a meal.
    """
    report_write(book().profile.add(**given))


@profile.command("remove", epilog="profile remove avoid houby\nprofile remove exemplars bramboracka")
@click.argument("key")
@click.argument("value", required=False)
@_who_option
def remove(**given: Any) -> None:
    """Take an entry out of a list, or reset a single value."""
    report_write(book().profile.remove(**given))


@profile.command("confirm", epilog="profile confirm")
def confirm() -> None:
    """Record that the profile is right, so that plans stop showing it."""
    report_write(book().profile.confirm())


def _profile_lines(shown: Profile) -> Iterator[str]:
    for key, value in shown.values.items():
        if key == "allergies":
            yield from (f"{key}: {each}" for each in shown.allergies)
        elif key in ("pairingTemplates", "exemplars", "rules"):
            yield from (f"{key}: {_model_line(each) if isinstance(each, dict) else each}" for each in value)
        elif isinstance(value, bool):
            yield f"{key}: {'yes' if value else 'no'}"
        elif value:
            yield f"{key}: {', '.join(map(str, value)) if isinstance(value, list) else value}"
    for who, own in shown.by_person.items():
        lists = own._asdict().items()
        yield from (f"{key} ({who}): {', '.join(entries)}" for key, entries in lists if entries)


def _model_line(record: dict[str, Any]) -> str:
    state = ", unconfirmed" if record.get("confirmed") is False else ""
    label = record.get("name") or record.get("pattern")
    return f"{record.get('id') or '-'}  {label} ({record.get('meal') or 'any'}{state})"
