import pytest

from cookpub.foods.catalogue import KINDS, load_foods
from cookpub.foods.packs import all_packs, pack_grams, pack_of

FOODS = load_foods()


@pytest.mark.parametrize(
    ("food", "pack", "grams"),
    [
        ("butter", "250 g", 250),
        ("whipping-cream", "200 ml", 202),
        ("milk", "1000 ml", 1030),
        ("egg", "6 pcs", 300),
        ("parsley", "1 bunch", 40),
        ("red-cabbage", "1 pcs", 840),
        ("garlic", "1 head", 40),
        ("chicken", "1 pcs", 1500),
        ("minced-beef", "500 g", 500),
        ("button-mushroom", "250 g", 250),
        ("chicken-breast", "None", None),
        ("potato", "None", None),
    ],
)
def test_the_least_that_a_shop_sells(food, pack, grams):
    assert (str(pack_of(FOODS.get(food))), pack_grams(FOODS.get(food))) == (pack, grams)


def test_every_row_names_a_food_or_a_kind_and_every_pack_has_a_weight():
    assert [key for key in all_packs() if not FOODS.get(key) and key.removeprefix("kind:") not in KINDS] == []
    assert [food.id for food in FOODS if pack_of(food) and not pack_grams(food)] == []
