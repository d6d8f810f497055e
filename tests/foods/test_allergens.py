import runpy
from pathlib import Path

import pytest

from cookpub.foods.allergens import ALLERGENS, allergen_name, allergens_named, in_line, in_prose, of_food
from cookpub.foods.catalogue import LANGUAGES, OWN_FOODS, load_foods
from cookpub.store.workspace import Workspace

FOODS = load_foods()


def levels(spelled):
    """From "gluten milk?", where the question mark stands for may."""
    return {word.rstrip("?"): "may" if word[-1] == "?" else "contains" for word in spelled.split()}


def own_foods(folder, text):
    (folder / "cook").mkdir()
    (folder / OWN_FOODS).write_text(text, encoding="utf-8")
    return load_foods(Workspace(folder))


@pytest.mark.parametrize(
    ("ids", "names"),
    [
        ("gluten", "lepek|lepku|1|1a|Gluten|麸质|bez lepku|gluten-free"),
        ("milk", "7|dairy|mléko|mléka|mléčné výrobky|牛奶|alergie na mléko|cow's milk"),
        ("eggs", "vejce|vajec|vajíčka|egg|鸡蛋"),
        ("nuts peanuts", "ořechy|orechu|oříšky|nuts|nut allergy|坚果|对坚果过敏"),
        ("nuts", "tree nuts|skořápkové plody|8"),
        ("peanuts", "arašídy|arašídů|peanut|花生"),
        ("crustaceans molluscs", "shellfish|mořské plody|mořských plodů"),
        ("soy", "sója|sóju|sóji|soya"),
        ("sulphites", "siřičitany|sulfites|12"),
        ("", "jahody|mandle|walnuts|15|0||lupínky|muškátový oříšek"),
    ],
)
def test_what_people_call_an_allergen(ids, names):
    assert {name: allergens_named(name) for name in names.split("|")} == dict.fromkeys(
        names.split("|"), tuple(ids.split())
    )


def test_an_allergen_is_known_by_its_number_and_shown_name():
    assert (ALLERGENS[6], allergen_name("milk", "cs"), len(ALLERGENS)) == ("milk", "mléko", 14)
    for number, id in enumerate(ALLERGENS, 1):
        assert {allergens_named(allergen_name(id, code)) for code in LANGUAGES} == {(id,)}
        assert allergens_named(str(number)) == (id,)


@pytest.mark.parametrize(
    ("language", "line", "found"),
    [
        ("cs", "100 g marcipánu", "nuts"),
        ("cs", "100 g nugátu", "nuts peanuts? soy? milk?"),
        ("cs", "hrst studentské směsi", "nuts peanuts sulphites?"),
        ("cs", "50 g máku nebo vlašských ořechů", "nuts"),
        ("cs", "**2 lžíce** oleje (nejlépe sezamového)", "sesame"),
        ("cs", "200 g hladké nebo mandlové mouky", "gluten nuts"),
        ("cs", "3 velká vejce, rozšlehaná vidličkou", "eggs"),
        ("cs", "2 uzenáče", "fish"),
        ("cs", "hrnek kuskusu", "gluten"),
        ("cs", "oříšek másla", "milk"),
        ("cs", "olej na ryby", ""),
        ("cs", "mandle bez slupky", "nuts"),
        ("cs", "250 ml bezlaktózového mléka", "milk"),
        ("cs", "mléko bez laktózy", "milk"),
        ("cs", "bezlepková strouhanka", ""),
        ("cs", "ovesné vločky (bez lepku)", ""),
        ("cs", "špetka muškátového oříšku", ""),
        ("cs", "kokosové mléko", ""),
        ("cs", "pohanka", ""),
        ("cs", "1 máslová dýně", ""),
        ("cs", "100 g peanut butter", "peanuts"),
        ("cs", "alobal", ""),
        ("cs", "2 LŽ curry (koření)", "celery? mustard?"),
        ("cs", "2 lžíce bezlepkové mouky (nebo hladké)", "gluten lupin?"),
        ("cs", "100 g rýžové mouky nebo polohrubé", "gluten"),
        ("cs", "mouka kokosová, případně obyčejná", "gluten"),
        ("cs", "200 ml kokosového mléka nebo normálního", "milk"),
        ("cs", "bezlepková špaldová mouka", "gluten"),
        ("cs", "mouka bez lepku na zahuštění", ""),
        ("cs", "200 g mouky Schär Mix C", ""),
        ("en", "1 cup gluten-free flour (or regular)", "gluten lupin?"),
        ("en", "1 cup rice flour (plain works too)", "gluten"),
        ("en", "1 cup soy milk (or whole)", "soy milk"),
        ("en", "1 can coconut milk (or light)", ""),
        ("en", "1 cup wheat-free oats", "gluten"),
        ("en", "2 tbsp tamari (not soy sauce)", "soy"),
        ("en", "fresh basil leaves (add after pizza is done)", ""),
        ("en", "2 tbsp soy or fish sauce", "gluten soy fish crustaceans?"),
        ("en", "1 cup whole or almond milk", "milk nuts"),
        ("en", "200g regular or gluten-free pasta", "gluten eggs? lupin?"),
        ("en", "flour (gluten-free if needed)", "gluten"),
        ("en", "gluten-free soy sauce", "soy"),
        ("en", "vegan mayo", "soy? mustard?"),
        ("en", "2 free-range eggs, lightly beaten", "eggs"),
        ("en", "no sugar added peanut butter", "peanuts"),
        ("en", "peanut butter (creamy)", "peanuts"),
        ("en", "1 large eggplant, thinly sliced", ""),
        ("en", "1 tin butter beans, drained and rinsed", ""),
        ("en", "a walnut-sized piece of ginger", ""),
        ("en", "a sprinkle of cream of tartar", ""),
        ("zh", "花生糖 50 克", "peanuts sesame?"),
        ("zh", "黄油或猪油 20g（可选）", "milk"),
        ("zh", "牛油果 1 个", ""),
        ("zh", "蟹味菇 100 克", ""),
        (None, "2 vejce", "eggs"),
        (None, "2 eggs", "eggs"),
    ],
)
def test_a_known_line(language, line, found):
    assert in_line(line, FOODS, language) == (levels(found), True)


@pytest.mark.parametrize(
    ("language", "line", "found"),
    [
        ("cs", "lískooříškový jogurt", "milk nuts"),
        ("cs", "lžíce krupice s hořčicí", "gluten mustard sulphites?"),
        ("cs", "mouka z cizrny", ""),
        ("en", "1 cup pistachio milk", "nuts"),
        ("en", "quinoa milk", ""),
        ("en", "banana milk", "milk"),
        ("cs", "ořechová náplň", "nuts peanuts?"),
        ("cs", "máslo nebo kdoule", "milk"),
        ("cs", "sůl, kdoule", ""),
        ("cs", "kdoulový džem", ""),
        ("cs", "cibulová pasta", ""),
        ("cs", "šopský salát", ""),
        ("cs", "krabí salát", "crustaceans"),
        ("cs", "marinované kuře", ""),
        ("cs", "2 lžíce", ""),
        ("en", "1 packet leek soup", "gluten? celery?"),
        ("en", "a slice of walnut cake", "nuts gluten? eggs? milk?"),
        ("en", "breaded cod", "fish gluten? eggs? milk?"),
        ("en", "2 lionfish", "fish"),
        ("en", "duck seasoning", ""),
        ("cs", "kuře (koření)", ""),
        ("en", "sugar or any topping", ""),
        ("en", "salt and cooking powder", ""),
        ("en", "vegan yogurt", ""),
        ("en", "lemon tart", ""),
        ("cs", "makové kostky", ""),
        ("zh", "盐、辣条", "gluten?"),
        ("zh", "核桃馅 100 克", "nuts"),
        ("zh", "鲟龙 1 条", "fish"),
    ],
)
def test_an_unknown_part_leaves_a_line_unchecked(language, line, found):
    assert in_line(line, FOODS, language) == (levels(found), False)


def test_the_labelled_products_are_named_and_none_passes_in_silence():
    benchmark = Path(__file__).parents[1] / "benchmarks" / "allergen_accuracy.py"
    for id, tally in runpy.run_path(str(benchmark))["tallies"]().items():
        assert tally.named >= 0.95 * tally.products > 0, (id, tally.unchecked)
        assert (tally.silent, tally.false_alarms) == ([], []), id


def test_an_endless_line_gives_its_allergens_and_stays_unchecked():
    assert in_line("茶" * 200_000 + "核桃", FOODS, "zh") == (levels("nuts"), False)


def test_a_product_is_not_just_its_main_food():
    assert in_line("kuřecí nugetky", FOODS, "cs").found["gluten"] == "contains"


def test_every_name_gives_the_allergens_of_its_food():
    names = [(food, code, name) for food in FOODS for code in LANGUAGES for name in food.names[code]]
    assert [name for food, code, name in names if in_line(name, FOODS, code) != (of_food(food), True)] == []


@pytest.mark.parametrize(
    ("language", "sentence", "found"),
    [
        ("cs", "Nakonec posypeme vlašskými ořechy.", "nuts"),
        ("cs", "Před podáváním posypeme sezamem.", "sesame"),
        ("cs", "Podáváme s chlebem.", "gluten? soy? sesame? lupin?"),
        ("cs", "Podávat s rýží nebo opečeným toustovým chlebem.", "gluten? soy? milk? sesame?"),
        ("cs", "K tomu bramborový salát.", "eggs? milk? celery? mustard?"),
        ("cs", "Uvaříme a jíme s knedlíkem.", "gluten? eggs? milk?"),
        ("en", "Serve with a green salad and some warm naan.", "gluten? eggs? milk?"),
        ("en", "Serve in warm tortillas.", "gluten?"),
        ("en", "Serve with ice cream.", "eggs? soy? milk? nuts?"),
        ("en", "Serve the bread warm.", ""),
        ("en", "Eat with a spoon or roll it into balls.", ""),
        ("en", "Toss with pesto and bake.", "milk? nuts?"),
        ("cs", "Maso obalíme v trojobalu a smažíme.", "gluten? eggs? milk?"),
        ("cs", "Do polévky zavaříme kapání.", "gluten? eggs? milk?"),
        ("cs", "Namočíme do cukrového sirupu.", ""),
        ("cs", "Necháme na ozdobu dortu.", ""),
        ("en", "Add the batter to the pan.", ""),
        ("en", "Add after pizza is done.", ""),
        ("cs", "Formu vymažeme a vysypeme.", "gluten?"),
        ("cs", "Formu vymažeme a vysypeme kokosem.", ""),
        ("cs", "Rýži vysypeme do hrnce.", ""),
        ("cs", "Cibuli zaprášíme a zalijeme.", "gluten?"),
        ("cs", "Zahustíme rozmixováním.", ""),
        ("en", "Bread the cutlets and fry.", "gluten?"),
        ("en", "Don't add the walnuts until the end.", "nuts"),
        ("en", "Don't add the walnuts.", ""),
        ("cs", "Mandle nepřidáváme, dokud to nevychladne.", "nuts"),
        ("cs", "Ještě nepřidávejte mandle.", "nuts"),
        ("cs", "Celer nedáváme, Jana ho nesmí.", ""),
        ("cs", "Neobsahuje lepek ani ořechy.", ""),
        ("cs", "Pozor při alergii na ořechy.", "nuts? peanuts?"),
        ("zh", "排骨提供优质蛋白。", ""),
        ("cs", "Na pomoučeném vále těsto rozválíme.", "gluten"),
        ("cs", "Přidáme nakrájený rohlík.", "gluten eggs? milk? sesame?"),
        ("cs", "Rohlíky pečeme ve vysoké míse, ale ne dlouho.", ""),
        ("cs", "Tvoříme kuličky velikosti vlašského ořechu.", ""),
        ("cs", "Jde to i bez ořechů.", ""),
        ("cs", "Dáme na teplé místo, mandle nasekáme.", "nuts"),
        ("cs", "Zelí nakrájíme na nudle.", ""),
        ("cs", "Pražíme, až získá oříškovou vůni.", ""),
        ("cs", "Mixujeme, než vznikne hladká pasta.", ""),
        ("en", "Scatter over the pecans and serve.", "nuts"),
        ("en", "Add toppings like walnuts.", "nuts"),
        ("en", "Drizzle the pesto over.", "milk? nuts?"),
        ("en", "Whisk to a custard-like consistency.", ""),
        ("cs", "Zahustíme jíškou.", "gluten milk?"),
        ("zh", "撒上白芝麻色泽更好。", "sesame"),
        ("en", "Serve with soy sauce.", "gluten? soy?"),
        ("en", "Toast the cumin until nutty and crisp.", ""),
        ("en", "Roll the dough into walnut-sized balls and bake the cookies.", ""),
        ("en", "Rub until it resembles fine breadcrumbs.", ""),
        ("en", "Fish out the bay leaves.", ""),
        ("en", "Use oil instead of butter.", ""),
        ("zh", "最后撒上花生碎。", "peanuts"),
        ("zh", "把面糊煎至两面金黄，切成核桃大小。", ""),
        ("zh", "不加芝麻也可以。", ""),
    ],
)
def test_a_sentence_of_a_method(language, sentence, found):
    assert in_prose(sentence, FOODS, language) == ([(sentence, levels(found))] if found else [])


def test_a_method_is_cut_into_sentences():
    method = "1. Boil the rice. Stir in the\n   cashews.\n2. Add 1.5 tsp. of tahini\n- Rest"
    assert in_prose(method, FOODS, "en") == [
        ("Stir in the cashews.", {"nuts": "contains"}),
        ("Add 1.5 tsp. of tahini", {"sesame": "contains"}),
    ]


def test_a_method_may_shorten_a_listed_food():
    assert in_prose("Přilijeme mléko.", FOODS, "cs", ["400 ml kokosového mléka"]) == []
    assert in_prose("Drain the noodles.", FOODS, "en", ["200 g rice noodles"]) == []
    assert in_prose("Butter the tin.", FOODS, "en", ["peanut butter"]) == [
        ("Butter the tin.", levels("milk"))
    ]
    assert in_prose("Posypeme oříšky.", FOODS, "cs", ["muškátový oříšek"])[0][1]["nuts"] == "contains"


@pytest.mark.parametrize(
    ("language", "text", "ids"),
    [
        ("cs", "200 g jahod nebo malin", "strawberry raspberry"),
        ("cs", "malinový jogurt", "raspberry yogurt"),
        ("cs", "2 rohlíky", "bread-roll"),
        ("cs", "Ozdobíme kiwi. Jde to i bez jahod.", "kiwi"),
        ("en", "Fry the onions.\nAdd cherry-sized pieces of mango.", "onion mango"),
        ("zh", "加入草莓和芒果。", "strawberry mango"),
    ],
)
def test_every_food_that_a_text_names(language, text, ids):
    assert [food.id for food in FOODS.mentioned(text, language)] == ids.split()


def test_own_foods_state_inherit_or_stay_unchecked(tmp_path):
    foods = own_foods(
        tmp_path,
        "id;cs;parent;allergens;may;words\n"
        "spread;bábina mňamka;;3, 7 hořčice;ořechy;\n"
        "quince;kdoule;;none;;\n"
        "medlar;mišpule;;;;\n"
        "filling;ořechová náplň;;;;\n"
        "little-loaf;bochánek;loaf;;;\n"
        "loaf;pecen;wheat-flour;;;\n"
        "rusk;chrupka;;;;gluten\n"
        "tree;strom;;nuts;;\n"
        "dark-chocolate;;;;none;\n",
    )
    assert in_line("bábiny mňamky", foods, "cs") == (levels("eggs milk mustard nuts? peanuts?"), True)
    assert in_line("2 kdoule", foods, "cs") == ({}, True)
    assert in_line("2 mišpule", foods, "cs") == ({}, False)
    assert in_line("ořechová náplň", foods, "cs") == (levels("nuts peanuts?"), False)
    assert in_line("bochánek", foods, "cs") == (levels("gluten"), True)
    assert in_line("chrupka", foods, "cs") == (levels("gluten"), False)
    assert in_line("strom", foods, "cs") == (levels("nuts"), True)
    assert in_line("hořká čokoláda", foods, "cs") == ({}, True)
    assert foods.get("spread").words == {"egg", "lactose"}
