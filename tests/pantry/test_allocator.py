from datetime import date
from fractions import Fraction
from typing import NamedTuple

import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import Goods
from cookpub.store.workspace import Workspace

MONDAY, TUESDAY = date(2026, 12, 28), date(2026, 12, 29)


class Lot(NamedTuple):
    goods: Goods
    last_day: date | None = None


@pytest.fixture
def goods(tmp_path):
    foods = load_foods(Workspace(tmp_path))
    return lambda line: Goods.typed(line, foods)


def test_a_lot_serves_up_to_its_last_day(goods):
    old, new = Lot(goods("1 l mléka"), MONDAY), Lot(goods("500 ml mléka"))
    supply = Supply([old, new])
    assert supply.take(goods("3 dl mléka"), MONDAY).sources == [old]
    late = supply.take(goods("600 ml mléka"), TUESDAY)
    assert (late.sources, str(late.shortfall)) == ([new], "mléko 100 ml")
    assert (supply.left(old), supply.left(new)) == (Fraction(7, 10), 0)
    assert supply.take(goods("700 ml mléka"), None).shortfall is None


def test_thirds_add_up_exactly(goods):
    flour = Lot(goods("1 kg mouky"))
    supply = Supply([flour])
    for left in (Fraction(2, 3), Fraction(1, 3), 0):
        assert supply.take(goods("1/3 kg mouky"), MONDAY).shortfall is None
        assert supply.left(flour) == left


def test_a_kind_of_a_food_stands_in_unless_forbidden(goods):
    supply = Supply([Lot(goods("1 l olivového oleje"))])
    assert str(supply.take(goods("1 dl oleje"), MONDAY, substitutes=False).shortfall) == "olej 1 dl"
    assert supply.take(goods("1 dl oleje"), MONDAY).shortfall is None
