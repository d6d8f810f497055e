import pytest
from recipe_notes import facts

from cookpub.foods.catalogue import load_foods
from cookpub.recipes.facts.doubts import doubts_of
from cookpub.recipes.facts.plate import parts_of
from cookpub.recipes.facts.portions import portions_in
from cookpub.recipes.reader import read_ingredients
from cookpub.recipes.values import Doubt

FOODS = load_foods()


def servings(lines, course):
    body = "## Suroviny\n\n" + "\n".join(f"- {line}" for line in lines.split("; "))
    return portions_in(parts_of(read_ingredients(body, FOODS), FOODS, frozenset()), course).number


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


def test_one_fish_each_settles_the_count():
    assert servings("4 pstruzi; 150 g másla; 1 citron", "main") == 4


def test_an_egg_liqueur_is_poured_in_small_glasses():
    assert servings("250 ml rumu; 800 g salka; 1 l smetany ke šlehání; 8 žloutků", "drink") >= 30


GOULASH = "600 g hovězí kližky; 400 g cibule; 2 lžíce sádla; 500 g brambor"


def servings_and_doubts(lines, said="", **fields):
    body = f"{said}\n\n## Suroviny\n\n" + "\n".join(f"- {line}" for line in lines.split("; "))
    dish = facts(body, {"title": "Guláš", **fields}).dish
    return dish.servings, [each for each in doubts_of(dish) if each.kind == "servings"]


def test_a_credible_estimate_is_no_doubt():
    assert servings_and_doubts(GOULASH) == (4, [])
    assert servings_and_doubts(GOULASH, "Porce: 6") == (6, [])


@pytest.mark.parametrize(
    ("lines", "servings", "suggestion"),
    [
        ("cibule; sůl", None, None),
        # Its meat is estimated, so it can be cooked for any table.
        ("hovězí maso; cibule; 2 lžíce sádla", 4, "4"),
        ("6 kg hovězího", None, "30"),
    ],
)
def test_amounts_that_tell_too_little_or_too_much_are_a_doubt(lines, servings, suggestion):
    assert servings_and_doubts(lines) == (servings, [Doubt("servings", "Guláš", suggestion)])
    assert servings_and_doubts(lines, servings=5) == (5, [])


@pytest.mark.parametrize(
    ("said", "count", "suggestion"),
    [
        ("Porce: podle hladu", 4, "4"),
        ("Serves: a crowd", 4, "4"),
        ("Serves 40", 40, "4"),
        ("Porce: 2-10", 2, None),
    ],
)
def test_a_statement_that_is_unclear_or_far_from_the_amounts_is_a_doubt(said, count, suggestion):
    assert servings_and_doubts(GOULASH, said) == (count, [Doubt("servings", said, suggestion)])
    assert servings_and_doubts(GOULASH, said, servings=30) == (30, [])


def test_words_in_the_header_are_a_doubt_and_a_yield_is_none():
    assert servings_and_doubts(GOULASH, porce="celá rodina") == (4, [Doubt("servings", "celá rodina", "4")])
    assert servings_and_doubts(GOULASH, porce="celá rodina", servings=5) == (5, [])
    assert servings_and_doubts(GOULASH, "Porce: 1 hrnec") == (4, [])
    assert servings_and_doubts("mouka; voda", title="Těsto na nudle") == (None, [])


@pytest.mark.parametrize(
    "lines", ["1 kg brambor; 4 špekáčky; 2 cibule; 2 lžíce sádla; 1 l vody", "1,5 kg brambor; 600 g buřtů"]
)
@pytest.mark.parametrize("title", ["Buřtguláš", "Buřťák", "Z kotlíku"])
def test_a_pot_of_goulash_feeds_a_family(title, lines):
    assert 3 <= servings_and_doubts(lines, title=title)[0] <= 8
