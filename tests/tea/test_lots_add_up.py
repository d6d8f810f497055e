"""Whatever is bought, brewed, corrected and finished, the grams and the money add up."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest

from cookpub import Notebook
from cookpub.notebook.entry import read_entry
from cookpub.store.workspace import Workspace
from cookpub.tea.brew_log import brews_of
from cookpub.tea.fields import Tea
from cookpub.tea.ledger import Ledger

TODAY = date(2026, 9, 10)
CENT = Fraction(1, 100)
# Most steps fall on one day, where only their order tells them apart.
DAYS_BACK = (0, 0, 0, 0, 1, 3)


@dataclass(eq=False)
class Step:
    kind: str
    day: date
    tenths: int = 0
    price: Fraction = Fraction(0)

    @property
    def grams(self):
        return str(Decimal(self.tenths) / 10)


def by_hand(steps):
    """The tin as a row of tenths of a gram, each with its own price. It shares no code with the ledger."""
    tin, costs, lost_tenths, lost_money, last = [], [], 0, 0, None
    for step in sorted(steps, key=lambda step: step.day):
        if step.kind == "buy":
            last = step.price / step.tenths
            tin += [last] * step.tenths
        elif step.kind == "finish":
            lost_tenths, lost_money, tin = lost_tenths + len(tin), lost_money + sum(tin), []
        else:
            taken, tin = tin[: step.tenths], tin[step.tenths :]
            over = step.tenths - len(taken)
            lost_tenths, lost_money = lost_tenths - over, lost_money - over * last
            costs.append(sum(taken) + over * last)
    return tin, costs, Fraction(lost_tenths, 10), lost_money


def take_a_step(book, steps, chance):
    day = TODAY - timedelta(chance.choice(DAYS_BACK))
    brews = sorted((step for step in steps if step.kind == "brew"), key=lambda step: step.day)
    kind = chance.choice(["buy", "buy", "brew", "brew", "brew", "brew", "finish", "amend", "remove"])
    step = Step(kind, day, chance.randint(20, 120), Fraction(chance.randint(0, 30_000), 100))
    if kind == "buy":
        book.buy([f"{step.grams} g dhp={float(step.price):.2f}"], date=day)
    elif kind == "brew":
        book.brew("dhp", leaf=step.grams, date=day)
    elif kind == "finish" and book.tea.finish("dhp", date=day).status == "unchanged":
        return
    elif kind in ("amend", "remove"):
        if brews:
            correct(book, steps, step, brews, chance)
        return
    steps.append(step)


def correct(book, steps, step, brews, chance):
    number = chance.randint(1, len(brews))
    if step.kind == "amend":
        book.brew("dhp", amend=number, leaf=step.grams, yes=True)
        brews[number - 1].tenths = step.tenths
    else:
        book.brew("dhp", remove=number, yes=True)
        steps.remove(brews[number - 1])


@pytest.mark.parametrize("seed", range(8))
def test_bought_equals_brewed_plus_left_plus_written_off(tmp_path, on, seed):
    on(TODAY)
    (tmp_path / "cook/caj").mkdir(parents=True)
    (tmp_path / "cook/caj/dhp.md").write_text("---\ntype: caj\ngrams: 13\nprice: 100 Kč\n---\n", "utf-8")
    book, chance = Notebook(tmp_path), random.Random(seed)
    steps = [Step("buy", date.min, 130, Fraction(100))]
    for _ in range(30):
        take_a_step(book, steps, chance)
        tin, costs, lost_grams, lost_money = by_hand(steps)
        [shelf] = book.tea.shelf(all=True)
        assert Fraction(str(shelf.grams_left)) == Fraction(len(tin), 10)
        shown = [shelf.worth, *(brew.cost for brew in book.brews("dhp"))]
        for own, exact in zip(shown, [sum(tin), *costs], strict=True):
            assert abs(Fraction(str(own)) - exact) <= CENT / 2

        entry = read_entry(Workspace(tmp_path), "dhp")
        accounts = Ledger(Tea.of(entry), brews_of(entry)).accounts
        parts = [
            [(each, getattr(each, name)) for each in accounts] for name in ("brewed", "left", "written_off")
        ]
        grams = [Fraction(sum(amount for _, amount in part)) for part in parts]
        money = [sum(each.cost_of(amount) for each, amount in part) for part in parts]
        bought = [step for step in steps if step.kind == "buy"]
        assert sum(grams) == Fraction(sum(step.tenths for step in bought), 10)
        assert sum(money) == sum(step.price for step in bought)
        assert (grams[2], money) == (lost_grams, [sum(costs), sum(tin), lost_money])
    assert Fraction(str(book.tea.stats().spent)) == sum(step.price for step in bought[1:])
