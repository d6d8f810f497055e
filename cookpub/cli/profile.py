"""profile and feedback."""

from collections.abc import Callable, Iterator

import click

from cookpub.cli.base import Group, printable, report
from cookpub.cli.kitchen import look, write_kitchen
from cookpub.household import feedback_hooks as hooks
from cookpub.household import profile_changes as editing
from cookpub.household.feedback_records import TYPES
from cookpub.household.meals import ANY_MEAL, MEALS
from cookpub.household.profile import read_profile, value_at
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen


@click.group("profile", cls=Group)
def profile() -> None:
    """Who is cooked for, and what they avoid and prefer.

    A KEY is dotted, as `profile show` prints it, or just its last part: persons, avoid, conditions.
    """


@profile.command("show", epilog="profile show")
def show() -> None:
    """Show the profile, with defaults for what it leaves out."""
    shown = read_profile(look()).as_json()
    report(shown, map(printable, profile_lines(shown)))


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
    _edit(lambda kitchen: editing.set_value(kitchen, key, value))


@profile.command(
    "add",
    epilog='profile add avoid "lepek, houby"\nprofile add exemplars bramboracka --meal lunch\n'
    'profile add pairingTemplates "protein + root/tuber + 2-3 veg" --meal breakfast',
)
@click.argument("key")
@click.argument("value")
@click.option(
    "--meal",
    type=click.Choice([*MEALS, ANY_MEAL], case_sensitive=False),
    help="Of an exemplar or a template.",
)
@click.option("--ingredient", "ingredients", metavar="NAME", multiple=True, help="Of an exemplar; repeat it.")
@click.option("--method", help="How an exemplar is made.")
def add(key: str, value: str, meal: str | None, ingredients: tuple[str, ...], method: str | None) -> None:
    """Add to a list. An exemplar is a recipe's slug, a name with --ingredient, or JSON."""

    def rule(kitchen: Kitchen) -> None:
        from cookpub.household.exemplars import add_exemplar, add_template

        full_key = editing.key_named(key)
        if full_key == editing.EXEMPLARS:
            add_exemplar(kitchen, value, meal, ingredients, method)
        elif ingredients or method or (meal and full_key != editing.TEMPLATES):
            raise click.UsageError("--ingredient and --method are for exemplars; --meal also for templates.")
        elif full_key == editing.TEMPLATES:
            add_template(kitchen, value, meal)
        else:
            editing.add_values(kitchen, key, value)

    _edit(rule)


@profile.command("remove", epilog="profile remove avoid houby\nprofile remove exemplars bramboracka")
@click.argument("key")
@click.argument("value", required=False)
def remove(key: str, value: str | None) -> None:
    """Take an entry out of a list, or reset a single value."""
    _edit(lambda kitchen: editing.remove_value(kitchen, key, value))


@profile.command("confirm", epilog="profile confirm")
def confirm() -> None:
    """Record that the profile is right, so that plans stop showing it."""
    _edit(editing.confirm)


@click.group("feedback", cls=Group)
def feedback() -> None:
    """Remarks that correct the stock and shape later plans."""


@feedback.command(
    "add",
    epilog='feedback add "došlo mléko" --type stock-change\n'
    'feedback add "I hate coriander" --type preference-correction',
)
@click.argument("text")
@click.option("--type", "kind", type=click.Choice(list(TYPES), case_sensitive=False), required=True)
@click.option("--importance", type=click.IntRange(1, 5), help="1 only logs it; from 3 up it takes effect.")
@click.option("--food", metavar="NAME", help="What it is about, if the text leaves that unclear.")
def add_feedback(text: str, kind: str, importance: int | None, food: str | None) -> None:
    """Record a remark. A fact about the stock takes effect at once."""
    write_kitchen(lambda kitchen: hooks.add_feedback(kitchen, text, kind, importance, food))


@feedback.command("list", epilog="feedback list")
def list_() -> None:
    """Show every record, oldest first."""
    records = look().feedback.data["records"]
    report({"records": records}, map(_record_line, records))


@feedback.command("review", epilog="feedback review")
def review() -> None:
    """Apply what has not yet taken effect, and list what to refill."""

    def rule(kitchen: Kitchen) -> None:
        found = hooks.review(kitchen)
        notes = [f"Applied: {record['landing']['detail']}" for record in found.applied]
        notes += [f"Refill? {goods.name}" for goods in found.refills]
        notes += [*map(hooks.offer_line, found.offers), *filter(None, [found.question])]
        kitchen.change.message, kitchen.change.notes = "apply feedback", notes
        kitchen.change.details.update(found.as_json())

    write_kitchen(rule)


def profile_lines(shown: Json) -> Iterator[str]:
    for key in editing.KEYS:
        value = value_at(shown, key)
        if key in (editing.TEMPLATES, editing.EXEMPLARS, "rules"):
            yield from (f"{key}: {_model_line(each) if isinstance(each, dict) else each}" for each in value)
        elif isinstance(value, bool):
            yield f"{key}: {'yes' if value else 'no'}"
        elif value:
            yield f"{key}: {', '.join(map(str, value)) if isinstance(value, list) else value}"


def _edit(rule: Callable[[Kitchen], None]) -> None:
    def reporting(kitchen: Kitchen) -> None:
        rule(kitchen)
        kitchen.change.details["profile"] = read_profile(kitchen).as_json()

    write_kitchen(reporting)


def _model_line(record: Json) -> str:
    state = ", unconfirmed" if record.get("confirmed") is False else ""
    label = record.get("name") or record.get("pattern")
    return f"{record.get('id') or '-'}  {label} ({record.get('meal') or 'any'}{state})"


def _record_line(record: Json) -> str:
    cells = [record.get(key) or "-" for key in ("id", "importance", "status", "type", "content")]
    merged = f" (merged into {record['mergedInto']})" if record.get("mergedInto") else ""
    return printable("{!s:9}  {}  {!s:7}  {!s:21}  {}".format(*cells) + merged)
