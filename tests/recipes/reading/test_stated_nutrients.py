import random

import pytest
from recipe_notes import facts


def stated_in(fields, body):
    return facts(body, fields).stated_nutrition or {}


ALL = {"kcal": 450, "protein_g": 20, "fat_g": 12.5, "carbohydrate_g": 60, "fibre_g": 4}


@pytest.mark.parametrize(
    "body",
    [
        "## Nutrition\n\n- Calories: 450\n- Protein: 20 g\n- Saturated fat: 3 g\n- Total fat: 12.5g\n- Carbs: 60 g\n- Dietary fiber: 4 g",
        "Calories: 450kcal | Carbohydrates: 60g | Protein: 20g | Fat: 12.5g | Saturated Fat: 3g | Fiber: 4g",
        "Per serving: 450 calories, 20 g protein, 12.5 g fat, 3 g saturated fat, 60 g carbs, 4 g fibre",
        "450 kcal 20 g protein 12.5 g fat 60 g carbs 4 g fibre",
        "450 kcal protein 20 g fat 12.5 g carbs 60 g fibre 4 g",
        "**Na porci:** 1 883 kJ / 450 kcal, bílkoviny 20 g, tuky 12,5 g, sacharidy 60 g, vláknina 4 g",
        "- tuk 100 g\n\n## Výživové hodnoty\n\n| | 1 porce | 100 g |\n|-|-|-|\n| Energie | 450 kcal | 150 kcal |\n| Bílkoviny | 20 g | 7 g |\n| Tuky | 12,5 g | 4 g |\n| Sacharidy | 60 g | 20 g |\n| Vláknina | 4 g | 1 g |",
        "每份：热量 450 大卡，蛋白质 20 克，脂肪 12.5 克，碳水化合物 60 克，膳食纤维 4 克",
    ],
)
def test_all_five_in_a_body(body):
    assert stated_in({}, body) == ALL


@pytest.mark.parametrize(
    ("body", "kcal"),
    [
        ("Calories: 450", 450),
        ("Calories per serving: 1,050", 1050),
        ("Má asi 450 kcal na porci.", 450),
        ("Energie: 2092 kJ", 500),
        ("热量：519 大卡", 519),
        ("预估卡路里：900 大卡\n\n一份够 3 个人吃", 300),
        ("预估卡路里：900 大卡", None),
        ("150 kcal na 100 g, 450 kcal na porci", 450),
        ("Nutrition per 100 g\n\nCalories: 150\n\nPer serving\n\nCalories: 450", 450),
        ("150 kcal/100 g", None),
        ("### Nutrition per 100 g\n\n- Calories: 150\n- Protein: 7 g", None),
        ("Ve 100 g: 150 kcal", None),
        ("Celý dort má 4000 kcal.", None),
        ("- 1 bar (230 kcal)\n- 30 g protein powder\n- tuk 100 g", None),
        ("A walk burns 200 calories.", None),
        ("Use local flour with protein 12%.", None),
    ],
)
def test_energy_counts_only_for_a_serving(body, kcal):
    assert stated_in({}, body) == ({"kcal": kcal} if kcal else {})


@pytest.mark.parametrize(
    ("fields", "stated"),
    [
        ({"calories": "450"}, {"kcal": 450}),
        ({"kcal": "450", "servings": "4"}, {"kcal": 450}),
        ({"energie": "2092 kJ", "bilkoviny": "20,5 g"}, {"kcal": 500, "protein_g": 20.5}),
        ({"energy_kj": "2092"}, {"kcal": 500}),
        ({"nutrition.protein": "20 g", "nutrition.fat_g": "9"}, {"protein_g": 20, "fat_g": 9}),
        ({"nutrition.fibercontent": "4 g", "nutrition.saturatedfatcontent": "3 g"}, {"fibre_g": 4}),
        ({"nutrition": "450 kcal, 20 g protein"}, {"kcal": 450, "protein_g": 20}),
        ({"calories_per_serving": "450"}, {"kcal": 450}),
        ({"nutrition.carbohydrate": "100 g"}, {"carbohydrate_g": 100}),
        ({"kcal_per_100g": "150"}, {}),
        ({"calories": "150 per 100 g"}, {}),
        ({"nutrition.serving_size": "100 g", "nutrition.calories": "150"}, {}),
        ({"calories": "many", "title": "500 kcal lunch"}, {}),
    ],
)
def test_figures_in_a_header(fields, stated):
    assert stated_in(fields, "") == stated


def test_an_estimate_for_the_whole_dish_is_shared_out():
    assert stated_in({"servings": 2}, "预估卡路里：900 大卡") == {"kcal": 450}


def test_the_header_wins():
    assert stated_in({"kcal": "400"}, "Calories: 450, protein: 20 g") == {"kcal": 400, "protein_g": 20}


def test_any_text_gives_numbers_or_nothing():
    pieces = [
        "kcal",
        "Calories:",
        "1",
        "1 200",
        "0,5",
        ",",
        ".",
        "g",
        "fat",
        "per serving",
        "100 g",
        "|",
        "\n",
        "kJ",
        "卡",
    ]
    chance = random.Random(1)
    for _ in range(500):
        text = chance.choice(["", " "]).join(chance.choices(pieces, k=8))
        assert all(value >= 0 for value in stated_in({"nutrition": text, "kcal": text}, text).values())
