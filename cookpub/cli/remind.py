"""remind."""

from cookpub.api.remind import DueDish, DueMeal
from cookpub.cli.base import book, command, printable, report
from cookpub.cli.pantry import dating


@command("remind", "remind")
def remind() -> None:
    """Say what to cook, thaw, buy and use up today.

    With nothing to say it prints nothing, so it suits a daily job such as cron.
    """
    due = book().remind()
    sections = {
        "Thaw for tomorrow": [str(item) for item in due.thaw],
        "To buy": [str(item) for item in due.shopping if not item.stored.get("staple")],
        "Check at home": [item.name for item in due.shopping if item.stored.get("staple")],
        "Expiring": [f"{item.name} ({dating(item)})" for item in due.expiring],
        "Low": [item.name for item in due.low],
    }
    lines = (f"{title} ({len(names)}): {', '.join(names)}" for title, names in sections.items() if names)
    report(due, map(printable, [*map(_meal_line, due.meals), *lines]))


def _meal_line(meal: DueMeal) -> str:
    has_a_note = meal.kind in ("note", "out")
    dishes: list[DueMeal | DueDish] = [*([meal] if has_a_note else []), *meal.dishes]
    return f"{meal.meal.title()}: {'; '.join(map(_dish, dishes))}"


def _dish(dish: DueMeal | DueDish) -> str:
    what = {"out": "out", "leftovers": f"leftovers of {dish.title}"}.get(dish.kind, dish.title)
    eaters = f" ({', '.join(dish.people)})" if isinstance(dish, DueDish) and dish.people else ""
    return f"{what}{eaters}" + (f", for {dish.servings:g}" if dish.servings else "")
