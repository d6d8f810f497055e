import csv
from fractions import Fraction

import pytest

from cookpub.errors import BadFile
from cookpub.foods.allergens import ALLERGENS
from cookpub.foods.catalogue import GROUPS, KINDS, LANGUAGES, OWN_FOODS, ZONES, load_foods
from cookpub.foods.table import COLUMNS
from cookpub.language.folding import fold
from cookpub.recipes.reader import read_ingredients
from cookpub.store.workspace import Workspace
from harness import REPOSITORY

FOODS = load_foods()
MEANINGS = {
    "plain-flour": ["hladké mouky", "hl. mouka", "mouka hladká", "all purpose flour"],
    "egg": ["vajec", "VAJÍČKA", "large eggs, beaten", "鸡蛋🥚"],
    "pork-belly": ["五花肉片"],
    "salt": ["soli", "盐量 = 猪肉斤数 * 6 克"],
    "coconut-milk": ["kokosového mléka"],
    "peanut-butter": ["smooth peanut butter"],
    "chicken-stock": ["chicken or beef stock", "kuřecího vývaru"],
    "chicken-breast": ["kuřecích prsou"],
    "garlic-powder": ["česnekový prášek"],
    "potato-starch": ["bramborového škrobu"],
    "garlic": ["garlic cloves", "stroužky česneku"],
    "ham": ["vepřová šunka"],
    "oil": ["oil for frying the chicken"],
    "butter": ["butter (or olive oil)"],
    "pork": ["pork"],
    "leek": ["pórku"],
    "celery": ["celery"],
    "celeriac": ["celeru"],
    "poppy-seed": ["máku"],
    "raspberry": ["zmrzlé maliny"],
    "lobster": ["cooked lobster meat"],
    "sourdough-starter": ["žitného kvásku"],
    "marzipan": ["marcipánu", "marcipán (obsah mandlí 50 %)"],
    "chicken-liver": ["kuřecích jater"],
    "mushroom": ["dried morels"],
    "smoked-pork": ["uzeného", "uzeného bůčku"],
    "smoked-salmon": ["uzeného lososa"],
    "chicken-nuggets": ["kuřecích nuget"],
    "chocolate-spread": ["nutely"],
    "coconut-flakes": ["kokosových vloček"],
    "soy-chunks": ["sójové mleté maso"],
    "garlic-salt": ["garlic salt"],
    "cream-of-chicken": ["cream of chicken soup"],
}


def own_foods(folder, text):
    (folder / "cook").mkdir()
    (folder / OWN_FOODS).write_bytes(text.encode())
    return load_foods(Workspace(folder))


@pytest.mark.parametrize(("id", "name"), [(id, name) for id, names in MEANINGS.items() for name in names])
def test_a_name_means_its_food_with_or_without_accents(id, name):
    assert FOODS.match(name).id == FOODS.key(fold(name)) == id


@pytest.mark.parametrize(
    "name",
    [
        "",
        "syrový",
        "nugeta",
        "krupky",
        "make",
        "medium",
        "kus",
        "mísa",
        "like",
        "vysoká",
        "mrkvová kaše",
        "hrachová mouka",
        "cibulová pasta",
        "jehněčí kosti",
        "pistachio milk",
        "sůl a pepř",
        "onion soup",
        "rice cooker",
        "bez cukru",
        "水果",
        "水果刀",
        "杨梅汁",
    ],
)
def test_a_lookalike_is_no_food(name):
    assert FOODS.match(name) is None


def test_the_language_settles_paprika():
    assert FOODS.key("paprika") == "bell-pepper"
    assert FOODS.key("paprika", "en") == FOODS.key("sladká paprika") == "ground-paprika"


def test_unknown_foods_match_by_their_stems():
    assert FOODS.key("sušené kdoule") == FOODS.key("kdouli susenych") != FOODS.key("kdoule")
    assert FOODS.key("medlars") == FOODS.key("Medlar")


def test_every_name_finds_its_own_food():
    names = [(food, code, name) for food in FOODS for code in LANGUAGES for name in food.names[code]]
    assert [name for food, code, name in names if FOODS.match(name, code) != food] == []


def test_the_table_is_complete():
    assert len(FOODS) >= 1300
    for food in FOODS:
        assert all(food.names.values()), food.id
        assert food.group in GROUPS and food.kind in KINDS and food.zone in ZONES, food.id
        assert food.parent is None or FOODS.get(food.parent), food.id
        figures = (food.kcal, food.protein, food.fat, food.carbohydrate)
        assert all((figure is None) == (food.usda is None) for figure in figures), food.id
        assert food.is_checked and food.allergens | food.may <= set(ALLERGENS), food.id
        assert food.allergens.isdisjoint(food.may), food.id
        if food.group in ("vegetables", "fruit", "animal", "dairy") or food.kind == "bread":
            assert food.long_cycle or food.keeps, food.id
        if food.group == "tea":
            assert not food.keeps


def test_a_cut_is_a_kind_of_its_meat():
    cuts = ("hovězí hrudí", "kachní stehna", "lamb shanks", "vepřová líčka")
    assert [FOODS.match(cut).parent for cut in cuts] == ["beef", "duck", "lamb", "pork"]


def test_nutrients_are_those_of_the_usda_row():
    egg = FOODS.get("egg")
    assert (egg.kcal, egg.protein, egg.fat, egg.carbohydrate, egg.fibre) == (143, 12.6, 9.5, 0.7, 0)


def test_the_profile_words_agree_with_the_allergens():
    words = {"gluten": "gluten", "eggs": "egg", "fish": "fish", "soy": "soy", "milk": "lactose"}
    words |= {"nuts": "nuts", "peanuts": "nuts", "crustaceans": "shellfish", "molluscs": "shellfish"}
    lacking = [
        food.id for food in FOODS for id in food.allergens & words.keys() if words[id] not in food.words
    ]
    assert lacking == ["ghee"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_most_real_ingredient_lines_name_a_food(corpus, language):
    recipes = (corpus / "recipes" / language).rglob("*.md")
    lines = [line for recipe in recipes for line in read_ingredients(recipe.read_text("utf-8"), FOODS)]
    share = sum(line.food is not None for line in lines) / len(lines)
    print(f"{language}: {share:.1%} of {len(lines)} lines")
    assert share >= 0.8


def test_own_foods_as_a_czech_spreadsheet_saves_them(tmp_path):
    foods = own_foods(
        tmp_path, "\ufeffid;cs;piece_g;group\r\negg;kokodák;62,5;\r\n;;;\r\nquince;kdoule;;Fruit\r\n"
    )
    egg = foods.match("kokodáky")
    assert (egg.id, egg.name("cs"), egg.piece_g, egg.group) == ("egg", "vejce", Fraction(125, 2), "animal")
    assert foods.match("kdoulí").group == "fruit"
    assert foods.get("quince").name("zh") == "kdoule"
    assert load_foods().get("egg").piece_g == 50


def test_an_own_alias_wins_and_an_id_alone_is_a_name(tmp_path):
    foods = own_foods(tmp_path, "id,cs\nbutter,tuk\nsea-buckthorn\n")
    assert (foods.key("tuku"), foods.key("sea buckthorn")) == ("butter", "sea-buckthorn")


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("name\nkdoule", 1, "must name id"),
        ("id,cs\n\n,kdoule", 3, "no id"),
        ("id,piece_g\negg,62,5", 2, "no column"),
        ("id,piece_g\negg,60 g", 2, "a number"),
        ("id,density\nmilk,0", 2, "more than 0"),
        ("id,group\nquince,ovoce", 2, "one of"),
        ("id,allergens\nquince,jahody", 2, "numbers from 1 to 14"),
        ("id,may\nquince,15", 2, "numbers from 1 to 14"),
        ("id,protein\nquince,1 g", 2, "a number"),
        ("id,parent\nquince,pome", 2, "not the id"),
        ("id,parent\noil,olive-oil", 2, "circle"),
        ('id,cs\negg,"vejce', 2, "quotes"),
    ],
)
def test_a_bad_row_is_named_with_its_line(tmp_path, text, line, problem):
    with pytest.raises(BadFile, match=problem) as refusal:
        own_foods(tmp_path, text)
    assert (refusal.value.path, refusal.value.line) == (OWN_FOODS, line)


def test_the_tables_columns_are_in_the_order_that_the_code_reads():
    with (REPOSITORY / "cookpub/foods/data/foods.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    assert tuple(header) == COLUMNS
    assert {len(row) for row in rows} == {len(COLUMNS)}
