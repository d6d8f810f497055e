import random
from fractions import Fraction

import pytest
from benchmarks.nutrition_accuracy import accuracy, published
from recipe_notes import reading

from cookpub.foods.catalogue import KINDS, load_foods
from cookpub.foods.forms import all_forms, shares_left
from cookpub.recipes.facts.nutrition import nutrients_of
from cookpub.recipes.facts.plate import parts_of
from cookpub.recipes.reader import read_ingredients

FOODS = load_foods()


def listed(lines):
    items = (line if line.startswith("#") else f"- {line}" for line in lines.split("; "))
    return read_ingredients("## Ingredients\n\n" + "\n".join(items), FOODS)


def nutrients(lines, method=""):
    actions = reading(method).method.actions
    return nutrients_of(parts_of(listed(lines), FOODS, actions), actions)


def test_a_dish_is_the_sum_of_its_foods():
    *figures, left_out = nutrients("200 g hladké mouky; 100 g másla; 2 vejce; sůl; pepř; voda")
    assert figures == pytest.approx([728 + 717 + 143, 34.1, 92.6, 153.4, 5.4], rel=0.01)
    assert left_out == []


@pytest.mark.parametrize(
    ("line", "kcal"),
    [
        ("100 g rýže", 365),
        ("100 g vařené rýže", 130),
        ("米饭 100g", 130),
        ("100 g cooked pasta", 158),
        ("100 g pasta, cooked", 371),
        ("100 g pasta (cooked according to the packet)", 371),
        ("4 cups rice, cooked", 634 * 1.3),
        ("鲫鱼 一条", 275 * 0.82),
        ("100 g uncooked rice", 365),
        ("100 g cizrny", 378),
        ("1 plechovka cizrny", 240 * 1.38),
        ("400 g cizrny z konzervy", 240 * 1.38),
        ("240 g cizrny z konzervy", 240 * 1.38),
        ("1 (15 oz) can black beans, drained", 425 * 0.6 * 1.32),
        ("1 cup black beans", 173 * 1.32),
        ("1 cup dried black beans", 197 * 3.41),
        ("1 cup lentils", 194 * 3.52),
        ("400 g can tomatoes", 64),
        ("100 g mushrooms (such as cremini)", 22),
        ("100 g sušených brusinek", 308),
        ("1 l bujónu", 60),
        ("200 ml kávy", 2),
        ("1 kg vepřových žeber", 700 * 2.77),
        ("1 kuře (1,5 kg)", 1020 * 2.15),
        ("500 g kuřecího masa", 595),
        ("1 kg chicken thighs", 750 * 2.21),
        ("1 kg boneless skinless chicken thighs", 1210),
        ("2 kg kachny", 760 * 3.37),
        ("1 kg chicken wings", 620 * 1.91),
        ("100 g hovězího", 180),
        ("100 g libového hovězího", 128),
        ("1 kg hovězího s kostí", 750 * 1.8),
        ("200 g kvásku", 364),
        ("1 kg mussels", 300 * 0.86),
        ("1 kg kapra", 500 * 1.27),
        ("1 kg filetů z kapra", 1270),
        ("1 kg banánů", 640 * 0.89),
        ("1 banán", 118 * 0.89),
        ("500 g lean ground beef", 880),
        ("500 g ground beef (95% lean)", 685),
        ("100 ml smetany (36%)", 343),
        ("100 ml smetany (12%)", 124),
        ("zest of 2 oranges", 12),
        ("šťáva z 1 citronu", 10),
    ],
)
def test_a_food_counts_in_the_form_and_share_that_is_eaten(line, kcal):
    assert nutrients(line).kcal == pytest.approx(kcal, rel=0.03, abs=1)


def test_beans_that_the_method_soaks_are_dry():
    assert nutrients("1 cup black beans", "Soak the beans overnight.").kcal == pytest.approx(671, rel=0.01)


@pytest.mark.parametrize(
    ("lines", "method", "oil"),
    [
        ("1 kg brambor; 1 l oleje na smažení", "", 80),
        ("1 kg potatoes; oil for deep frying", "", 80),
        ("土豆 500g; 食用油 300ml", "下锅炸至金黄", 40),
        ("1 kg brambor; olej na smažení", "", 25),
        ("1 kg brambor; olej", "Osmažíme.", 25),
        ("1 kg potatoes; 30 g oil for frying", "", 30),
        ("1 kg potatoes; 100 g oil, plus more for frying", "", 100),
        ("400 g mouky; 200 g oleje", "Pečeme 40 minut.", 200),
        ("400 g flour; 200 g sugar; 200 g oil", "Bake in an air fryer.", 200),
    ],
)
def test_only_the_frying_oil_that_is_absorbed_counts(lines, method, oil):
    without = nutrients(lines.rpartition("; ")[0]).fat_g
    assert nutrients(lines, method).fat_g - without == pytest.approx(oil)


def test_a_marinade_and_a_brine_mostly_stay_behind():
    meat = nutrients("500 g chicken breast").kcal
    assert nutrients("500 g chicken breast; ### Marinade; 200 g honey").kcal - meat == pytest.approx(304)
    assert nutrients("500 g chicken breast; ### Marinade; 50 g honey").kcal - meat == pytest.approx(152)
    assert nutrients("500 g chicken breast; ### Brine; 200 g sugar").kcal - meat == pytest.approx(77.4)


@pytest.mark.parametrize(
    "line",
    [
        "100 g ořechů (volitelně)",
        "300 g rice, to serve",
        "houskový knedlík jako příloha",
        "mandle na ozdobu",
        "máslo na vymazání",
        "500 g baking beans",
        "2 baking dishes (2 quarts each)",
        "1 lžička čehosi",
        "腰果 50g（可选）",
    ],
)
def test_what_is_left_out_is_named(line):
    assert nutrients(f"1 kg hovězího; {line}") == nutrients("1 kg hovězího")._replace(left_out=[line])


@pytest.mark.parametrize(
    "lines",
    [
        "kuřecí prsa; 200 g rýže; 2 lžíce oleje",
        "špagety; 400 g rajčat; 100 g parmazánu",
        "hladká mouka; 250 g másla; 200 g cukru",
        "500 g čehosi; 2 lžíce oleje",
        "4 wombats; 1 tbsp oil; 1 onion",
        "brambory; cibule; máslo",
        "sůl; pepř",
    ],
)
def test_no_figure_without_a_main_ingredient(lines):
    assert nutrients(lines) is None


def test_no_figure_without_ingredients():
    assert nutrients_of([], frozenset()) is None


def test_twice_the_amounts_are_twice_the_nutrients():
    lines = listed(
        "300 g mouky; 2 vejce; 1 can chickpeas; 3 tbsp oil; 1 large onion; 1 hrst mandlí; 牛肉 200g"
    )
    chance = random.Random(1)
    for _ in range(30):
        some = chance.sample(lines, 4)
        doubled = [line._replace(quantity=line.quantity * Fraction(2)) for line in some]
        once, twice = (
            nutrients_of(parts_of(some, FOODS, frozenset()), frozenset()),
            nutrients_of(parts_of(doubled, FOODS, frozenset()), frozenset()),
        )
        assert twice[:5] == pytest.approx([2 * figure for figure in once[:5]])


def test_forms_and_waste_name_real_foods():
    known = {food.id for food in FOODS} | {f"kind:{kind}" for kind in KINDS}
    named = {*all_forms(), *(food for food, _ in shares_left())}
    assert named - known == set()


def test_a_forms_energy_agrees_with_its_nutrients():
    for form in (form for forms in all_forms().values() for form in forms):
        kcal, protein, fat, carbohydrate, fibre = form.figures
        assert len(form.usda) == 5
        assert 4 * (protein + carbohydrate) + 9 * fat - 2 * fibre == pytest.approx(kcal, rel=0.3, abs=8), form


def test_energy_is_close_to_the_publishers(corpus):
    share, errors = accuracy(published(corpus))
    assert share >= 0.85
    assert errors["kcal"] <= 0.15
