import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.recipes.reader import read_ingredients
from cookpub.recipes.reading.servings import estimated_servings, servings_from, servings_in

FOODS = load_foods()


def servings(lines, course):
    body = "## Suroviny\n\n" + "\n".join(f"- {line}" for line in lines.split("; "))
    return estimated_servings(read_ingredients(body, FOODS), FOODS, course)


@pytest.mark.parametrize(
    ("lines", "course", "count"),
    [
        ("400 g špaget; 400 g rajčat; 2 lžíce oleje; 50 g parmazánu", "main", 4),
        ("400 g špaget; 400 g rajčat; 2 lžíce oleje; 50 g parmazánu; 4 l vody", "main", 4),
        ("800 g tresky; 1 lžíce oleje; sůl", "main", 4),
        ("kuřecí prsa; 300 g rýže; 2 cibule; 200 ml smetany", "main", 4),
        ("鸡蛋 2 个; 番茄 200g; 食用油 15ml", "main", 1),
        ("土豆 2 个; 食用油 500ml", "side", 2),
        ("500 g brambor; 2 mrkve; 1 cibule; 1,5 l vody; 40 g másla", "soup", 4),
        ("300 g mouky; 200 g cukru; 200 g másla; 4 vejce", "dessert", 10),
        ("300 g mouky; 200 g cukru; 200 g másla; 4 vejce", None, 10),
        ("250 g tvarohu; 50 g másla; 1 cibule", "spread", 5),
        ("500 g mouky; 350 ml vody; 10 g soli", "bread", 8),
        ("1 l vody; 2 citrony; 80 g cukru", "drink", 4),
        ("40 ml rumu; 150 ml coly", "drink", 1),
        ("500 ml rumu; 400 g salka; 6 žloutků", "drink", 16),
        ("牛肉 150 g/人; 番茄 1 个/人", "main", 1),
        ("brambory; cibule; sůl", "main", None),
        ("1 lžička soli; pepř", "main", None),
    ],
)
def test_servings_follow_from_the_amounts(lines, course, count):
    assert servings(lines, course) == count


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *((text, None) for text in ("200 g", "200g", "1 500 g", "500 ml", "1,5 l", "1 1/2 cups", "2-3 cups")),
        *(
            (text, None)
            for text in ("1 loaf", "2 small loaves", "one loaf", "1 9-inch pie", "1 cake", "3 jars")
        ),
        *((text, None) for text in ("1 plech", "2 sklenice", "1 bochník", "500 克", "9x13 pan", "1/2 l")),
        ("1 loaf (12 slices)", 12),
        ("4 porce (800 g)", 4),
        ("800 g, 4 porce", 4),
        ("12 muffins", 12),
        ("12 cakes", 12),
        ("20 kusů", 20),
        ("2 dozen", 24),
        ("4 large portions", 4),
        ("2 人份", 2),
    ],
)
def test_a_yield_is_not_a_number_of_servings(text, count):
    assert servings_from(text) == count


@pytest.mark.parametrize("body", ["Servings: 1 loaf", "Servings: 1 l", "Porce: 250 g", "Serves 2 cups"])
def test_a_yield_in_a_body_is_none_either(body):
    assert servings_in(body) is None


@pytest.mark.parametrize(
    "body", ["Bylinky rozdělit na 2 porce.", "Divide the dough into 2 portions.", "Nudle: 0,5 kg = 8 porcí"]
)
def test_portions_of_one_part_are_not_the_servings(body):
    assert servings_in(body) is None


def test_one_fish_each_settles_the_count():
    assert servings("4 pstruzi; 150 g másla; 1 citron", "main") == 4


def test_an_egg_liqueur_is_poured_in_small_glasses():
    assert servings("250 ml rumu; 800 g salka; 1 l smetany ke šlehání; 8 žloutků", "drink") >= 30
