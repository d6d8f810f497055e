"""plan."""

from collections.abc import Callable
from datetime import date

import click

from cookpub.cli.base import Group, options, printable, report
from cookpub.cli.finding import ask_index
from cookpub.cli.kitchen import look, write_kitchen
from cookpub.cli.parameters import DAY, yes_option
from cookpub.errors import CookpubError
from cookpub.household.meals import MEALS, meal_named
from cookpub.index.cook.habits import habits_in
from cookpub.pantry import json_file
from cookpub.planning.pairings import checking, meal_plan, saved, week
from cookpub.planning.pairings.shopping_plan import Adjustments, plan_shop
from cookpub.planning.planner import Planner, Segment

_start_option = click.option("--start", type=DAY, help="The first day; today otherwise.")
_segment_options = options(
    click.option(
        "--days", type=click.IntRange(1, 14), help="How many days; by the shopping rhythm otherwise."
    ),
    _start_option,
)
_gate_options = options(
    click.option(
        "--add", multiple=True, metavar="ITEM", help="Add it, or resize it if it is there; repeatable."
    ),
    click.option("--drop", multiple=True, metavar="NAME", help="Leave it out; repeatable."),
)


@click.group("plan", cls=Group)
def plan() -> None:
    """Plan the shopping, then the meals."""


@plan.command("shop", epilog='plan shop --days 3\nplan shop --drop květák --add "1 kg jablek"')
@_segment_options
@_gate_options
@click.option(
    "--item", "only", multiple=True, metavar="ITEM", help="Check and propose exactly these; repeatable."
)
@yes_option
def shop(days: int | None, start: date | None, yes: bool, **adjustments: tuple[str, ...]) -> None:
    """Propose what to buy, with a check of the quantities."""
    _propose(
        lambda planner: plan_shop(planner, _segment(planner, start, days), Adjustments(**adjustments)), yes
    )


@plan.command("meals", epilog="plan meals\nplan meals --redo 2026-09-10:dinner")
@_segment_options
@click.option("--redo", multiple=True, metavar="DATE:MEAL", help="Change only this meal; repeatable.")
@yes_option
def meals_(days: int | None, start: date | None, redo: tuple[str, ...], yes: bool) -> None:
    """Propose three meals a day from the list and the stock."""
    slots = [_slot(typed) for typed in redo]
    _propose(lambda planner: meal_plan.plan_meals(planner, _segment(planner, start, days), slots), yes)


@plan.command("week", epilog="plan week\nplan week --next")
@_start_option
@click.option("--next", "following", is_flag=True, help="The segment after this one.")
@click.option("--all", "whole", is_flag=True, help="Also draft every segment; only this step is confirmed.")
@_gate_options
@yes_option
def week_(
    start: date | None, following: bool, whole: bool, yes: bool, **adjustments: tuple[str, ...]
) -> None:
    """Take the week's next step: a trip's list, then its meals."""
    if following and whole:
        raise click.UsageError("Give --next or --all, not both.")

    def rule(planner: Planner) -> None:
        first_day, change = start or planner.kitchen.today, planner.kitchen.change
        week.plan_week(planner, first_day, following, Adjustments(**adjustments))
        if whole:
            change.details["segments"] = week.draft_week(planner, first_day)
            for draft in change.details["segments"]:
                names = ", ".join(item["name"] for item in draft["items"]) or "nothing"
                change.notes += [
                    f"Draft from {draft['start']}; to buy: {names}",
                    *meal_plan.plan_lines(draft["days"]),
                ]

    _propose(rule, yes)


@plan.command("show", epilog="plan show")
@click.option("--start", type=DAY, help="The plan that has this day; today's or the latest otherwise.")
def show(start: date | None) -> None:
    """Show the saved plan, flagging meals whose food is gone."""
    kitchen = look()
    latest = [] if start else saved.recent_plans(kitchen)[-1:]
    file = saved.plan_on(kitchen, start or kitchen.today) or next(iter(latest), None)
    if not file:
        raise CookpubError("missing", "No saved plan has that day.", "Make one with `cookpub plan week`.")
    affected = checking.affected_meals(kitchen)
    for day, meal in saved.dated_meals(file.data["days"], file.path):
        own = [
            found for found in affected if (found["date"], found["meal"]) == (day.isoformat(), meal["meal"])
        ]
        if own:
            meal.update(flagged=True, problems=[found["message"] for found in own])
    report(
        file.data | {"path": file.path, "affected": affected},
        map(printable, meal_plan.plan_lines(file.data["days"])),
    )


@plan.command("check", epilog="plan check my-plan.json")
@click.argument("file")
def check(file: str) -> None:
    """Hold a plan of your own to the same rules; - is stdin.

    It has the shape that `plan meals --json` prints. Exit 1 if it breaks a rule.
    """
    from cookpub.cli.writing import read_input

    days = json_file.parse(read_input(file), file, saved.PLAN_SHAPE)["days"]
    found = checking.check_plan(look(), days, file)
    lines = [
        printable("{label}{date} {meal}: {message}".format(label=label, **finding))
        for key, label in (("problems", ""), ("warnings", "warning: "))
        for finding in found[key]
    ]
    report(found, lines or ["The plan keeps to the rules."])
    if found["problems"]:
        raise click.exceptions.Exit(1)


def _propose(rule: Callable[[Planner], None], yes: bool) -> None:
    habits = ask_index(habits_in)
    write_kitchen(lambda kitchen: rule(Planner(kitchen, habits)), ask=not yes)


def _segment(planner: Planner, start: date | None, days: int | None) -> Segment:
    return Segment(start or planner.kitchen.today, days or planner.profile.days_per_trip)


def _slot(typed: str) -> tuple[date, str]:
    day, _, meal = typed.rpartition(":")
    meal = meal_named(meal)
    if meal not in MEALS:
        raise click.BadParameter("write it like 2026-09-10:dinner.", param_hint="--redo")
    return DAY.convert(day, None, None), meal
