from fractions import Fraction

import pytest

from cookpub.food.foods import load_foods
from cookpub.food.ingredients import read_line
from cookpub.food.scaling import scale_body, scale_ingredient, scale_line
from cookpub.food.servings import servings_from, servings_in

FOODS = load_foods()


@pytest.mark.parametrize(
    "row",
    """1,5 kg brambor|2|3 kg brambor
    2–3 stroužky česneku|2|4–6 stroužků česneku
    1 lžička soli|2|2 lžičky soli
    1 lžička soli|5|5 lžiček soli
    100 g mouky|2/3|67 g mouky
    1 hrnek mléka|1/2|0,5 hrnku mléka
    2 polévkové lžíce octa|3|6 polévkových lžic octa
    Špetka soli|2|2 špetky soli
    půl hrnku oleje|2|1 hrnek oleje
    ½ lžičky kmínu|3|1½ lžičky kmínu
    1.5 kila masa|3|4.5 kila masa
    1 kg cukru|1/8|0,125 kg cukru
    1 g šafránu|1/1000|0,001 g šafránu
    **Mléko**: 250 ml (33%)|2|**Mléko**: 500 ml (33%)
    2x 250 g másla|2|4x 250 g másla
    2 řízky (po 150 g)|2|4 řízky (po 150 g)
    sůl podle chuti|2|sůl podle chuti
    150g/5½oz sugar|2|300g/11oz sugar
    1 cup (240 ml) milk|2|2 cups (480 ml) milk
    2 cups flour|1/3|2/3 cup flour
    1,000 g flour|3/2|1500 g flour
    1 (14 oz) can tomatoes|2|2 (14 oz) cans tomatoes
    1 can (400 g) beans|3|3 cans (400 g) beans
    400g tin tomatoes|2|2 x 400g tin tomatoes
    2 steaks (200 g each)|2|4 steaks (200 g each)
    1 lemon, cut into 8 slices|2|2 lemons, cut into 8 slices
    1 garlic clove|2|2 garlic cloves
    a pinch of salt|2|2 pinches of salt
    1 tsp [spice](/mix-5g)|2|2 tsp [spice](/mix-5g)
    鸡蛋 两个|2|鸡蛋 4个
    猪肉 一斤半|2|猪肉 3斤
    冰糖 0-15 g|2|冰糖 0-30 g
    姜 3 片（约 10g，厚 2mm）|1/2|姜 1.5 片（约 5g，厚 2mm）""".splitlines(),
)
def test_only_amounts_change(row):
    line, factor, scaled = row.strip().split("|")
    assert scale_line(line, Fraction(factor)) == scaled


def test_an_ingredient_keeps_its_exact_quantity():
    scaled = scale_ingredient(read_line("100-200 g mouky", FOODS), Fraction(2, 3))
    assert (scaled.raw, scaled.quantity, scaled.quantity_max) == (
        "67-133 g mouky",
        Fraction(200, 3),
        Fraction(400, 3),
    )


def test_cells_and_terms_are_rewritten_in_place():
    body = "## Suroviny\n\n{}\n: {} česneku\n\n|Co|Kolik|Čeho|\n|-|-|-|\n| sůl | {} | {} |\n\n## Postup\n- 2 lžíce odložíme\n"
    scaled = scale_body(body.format(2, "stroužky", 1, "lžička"), Fraction(5))
    assert scaled == body.format(10, "stroužků", 5, "lžiček")


@pytest.mark.parametrize(
    ("body", "servings"),
    [
        ("- 🍽️ Servings: 4", 4),
        ("**Serves** 4-6", 4),
        ("Serves four.", 4),
        ("Stačí pro 2-3 osoby.", 2),
        ("Množství na 4porce.", 4),
        ("**Počet porcí:** 6", 6),
        ("一份正好够 2 个人吃", 2),
        ("够两人食用", 2),
        ("Serve with 2 eggs.", None),
        ("Per serving: 250 kcal", None),
        ("Servings: 0", None),
    ],
)
def test_servings_in_a_body(body, servings):
    assert servings_in(body) == servings


@pytest.mark.parametrize(
    ("text", "servings"),
    [("4", 4), ("4-6", 4), ("4 porce", 4), ("two", 2), ("hodně", None), ("0", None), ("", None)],
)
def test_servings_in_a_header(text, servings):
    assert servings_from(text) == servings
