import pytest

from cookpub.foods.catalogue import KINDS, load_foods
from cookpub.foods.unit_weights import all_weights
from cookpub.quantities.amounts import USUAL_ML
from cookpub.quantities.units import CODES
from cookpub.recipes.facts.weighing import grams_of, measure_of
from cookpub.recipes.reader import read_line

FOODS = load_foods()


def grams(line):
    return grams_of(read_line(line, FOODS), FOODS)


@pytest.mark.parametrize(
    ("line", "weight"),
    [
        ("25 dkg másla", 250),
        ("600-800 g hovězího", 700),
        ("300 g něčeho neznámého", 300),
        ("猪肉 半斤", 250),
        ("1 hrnek vody", 250),
        ("1 cup water", 240),
        ("2 lžíce oleje", 27.6),
        ("生抽 2 勺", 32.4),
        ("1 heaped tbsp flour", 12),
        ("1 panák rumu", 37.6),
        ("1 cup rice", 187),
        ("1 cup cooked rice", 158),
        ("3 vejce", 150),
        ("3 large eggs", 150),
        ("1 onion", 110),
        ("1 large onion", 154),
        ("1 ks cibule (menší)", 71.5),
        ("1 onion, cut into small cubes", 110),
        ("3 stroužky česneku", 12),
        ("1 palička česneku", 40),
        ("1/2 hlávky zelí", 450),
        ("2 sticks butter", 226),
        ("1 cinnamon stick", 3),
        ("4 slices bacon", 100),
        ("2 krajíce chleba", 70),
        ("姜 3 片", 9),
        ("1 svazek petrželky", 40),
        ("2 hrsti rukoly", 50),
        ("10 basil leaves", 5),
        ("2 lemon wedges", 21),
        ("1 can chickpeas", 400),
        ("1 plechovka tuňáka", 160),
        ("2 plechovky (240 g) rajčat", 480),
        ("1 (16 ounce) package spaghetti", 454),
        ("1-2 (400 g) cans tomatoes", 600),
        ("2 servings noodles", 150),
        ("1 chuck roast", 1400),
        ("肥牛 4 片", 60),
        ("2 cups (283 g) flour", 283),
        ("1 kelímek zakysané smetany", 200),
        ("1 kostka droždí", 42),
        ("1 kostka másla", 250),
        ("1 ks šlehačka", 200),
        ("1 whole chicken", 1500),
        ("6 chicken pieces", 1020),
    ],
)
def test_the_weight_as_bought(line, weight):
    assert grams(line) == pytest.approx(weight, rel=0.02)


@pytest.mark.parametrize("line", ["máslo", "2 ks čehosi", "200 máslo", "1 balení čehosi"])
def test_no_weight_is_better_than_a_wild_one(line):
    assert grams(line) is None


def test_every_unit_has_a_weight():
    weighed = {unit for unit in CODES.values() if measure_of(unit)[0] in ("g", "ml")}
    assert set(CODES.values()) - weighed - set(all_weights()) - set(USUAL_ML) <= {"batch"}


def test_usual_weights_name_real_foods_and_kinds():
    known = {food.id for food in FOODS} | {*KINDS, "*"}
    assert {key for weights in all_weights().values() for key in weights} - known == set()


@pytest.mark.parametrize(
    ("line", "grams"),
    [("1 lb 4 oz potatoes", 567), ("100 g másla + 20 g na plech", 120), ("猪肉 1斤2两", 600)],
)
def test_an_amount_in_two_parts_weighs_their_sum(line, grams):
    foods = load_foods()
    assert round(grams_of(read_line(line, foods), foods)) == grams
