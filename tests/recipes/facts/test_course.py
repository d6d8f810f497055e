import runpy
from pathlib import Path

import pytest
from recipe_notes import facts

from cookpub.language.vocabulary import languages, meanings
from cookpub.recipes.courses import COURSES, course_named
from cookpub.recipes.facts.course import Course, course_of
from cookpub.recipes.facts.doubts import doubts_of
from cookpub.recipes.reading.dishes import dish_in
from cookpub.recipes.values import Doubt

SWEET = "200 g mouky; 100 g cukru; 100 g másla; 2 vejce"


def dish(title, lines="", method="", labels=(), tags=()):
    listed = "".join(f"- {line}\n" for line in lines.split("; ") if line)
    body = f"## Suroviny\n\n{listed}\n" + (f"## Postup\n\n{method}\n" if method else "")
    fields = {"title": title, "tags": list(tags), **dict(zip(("course", "category"), labels, strict=False))}
    return facts(body, fields).dish


def course(*note, **header):
    return dish(*note, **header).course


def doubts(*note, **header):
    return [each for each in doubts_of(dish(*note, **header)) if each.kind == "course"]


def cases(table):
    return [(text, name) for name, texts in table.items() for text in texts.split("; ")]


LABELS = {
    "main": "Hlavní jídla; hlavních jídel; Main Course; main-dishes; Entrées; 荤菜; meat_dish; Sladká hlavní jídla; oběd",
    "soup": "polévky; polévek; POLEVKA; Soups & Stews; Stews and soups; 汤类; polévky s masem",
    "side": "přílohy; Side Dish; sides; 配菜",
    "salad": "saláty; zeleninových salátů; Salads; 凉菜",
    "spread": "pomazánky; pomazánek; dips; dipy",
    "breakfast": "snídaně; k snídani; Breakfast and Brunch; 早餐",
    "dessert": "moučníky; cake; vánoční cukroví; zákusky; sladké pečivo; Cookies; 甜品; sladké",
    "bread": "pečivo; slané pečivo; Breads; 面包",
    "drink": "nápoje; Beverages; cocktails; 饮料",
    "basic": "Salad dressings; pasta sauce; zavařeniny; těsta; spice mixes; condiment; 酱料",
    None: "slané; slané koláče; sweet potato; bread flour; chicken; quick; italská; no bread; 川菜; 42;  ",
}


@pytest.mark.parametrize(("text", "name"), [*cases(LABELS), *zip(COURSES, COURSES, strict=True)])
def test_a_label_names_its_course(text, name):
    assert course_named(text) == name


TITLES = {
    "main": "Kuře na paprice; Chicken with bread sauce; Fish and chips; Švestkové knedlíky; Žemlovka s jablky; "
    "Svíčková na smetaně; Shepherd's pie; Thai fish cakes; Vepřová pečeně; The most tender chicken; "
    "红烧肉的做法; 番茄牛肉汤面; 鸡腿配沙拉; 玉米饭; 牛肉炒芹菜",
    "soup": "Polévka s knedlíčky; Rajská polévka; Kari polévka; Chicken noodle soup; Babiččina kulajda; 番茄蛋汤",
    "side": "Pečené brambory; Bramborová kaše; Houskové knedlíky; Duck fat roast potatoes; 清炒油麦菜; 鱼香茄子",
    "salad": "Těstovinový salát s kuřetem; Chicken pasta salad; 凉拌黄瓜",
    "spread": "Rybí pomazánka; Buffalo chicken dip; Chicken liver pâté; Česnekový dip",
    "breakfast": "Míchaná vajíčka; French toast; Overnight oats; 茶叶蛋",
    "dessert": "Mrkvový dort; Bread and butter pudding; Coffee cake; Apple pie; 黑芝麻汤圆; 蛋挞",
    "bread": "Kváskový chléb; Hamburger buns; Beer bread; Bramborové housky; 馒头",
    "drink": "Bezová limonáda; Apple pie smoothie; 酸梅汤; 珍珠奶茶",
    "basic": "Těsto na pizzu; Pizza dough; Pasta sauce; Chicken stock; Kari koření; Steak rub; Salad dressing; "
    "Pie crust; Marináda na kuře; Taco seasoning; 牛肉酱; 高汤",
}


@pytest.mark.parametrize(("title", "name"), cases(TITLES))
def test_the_head_noun_of_a_title_gives_the_course(title, name):
    assert course(title) == Course(name, True)


@pytest.mark.parametrize(
    ("title", "lines", "name"),
    [
        ("Koláč", SWEET, "dessert"),
        ("Koláč", "200 g mouky; 1 pórek; 100 g slaniny; 2 vejce", "main"),
        ("Šátečky", "200 g mouky; 300 g mletého masa", "main"),
        ("Muffiny", SWEET, "dessert"),
        ("Srnčí hřbet", "1 kg srnčího masa; 1 cibule", "main"),
        ("Křenová omáčka", "600 g hovězího; 1 křen; 200 ml smetany", "main"),
        ("Sýrová omáčka", "100 g nivy; 200 ml smetany", "basic"),
        ("Česneková pasta", "500 g česneku; 100 g soli", "basic"),
        ("Lemon pasta", "400 g spaghetti; 1 lemon", "main"),
        ("Rice", "1 cup rice; 2 cups water", "side"),
        ("Spanish rice", "1 cup rice; 2 chicken thighs", "main"),
    ],
)
def test_the_ingredients_settle_a_name_with_two_meanings(title, lines, name):
    assert course(title, lines).name == name


@pytest.mark.parametrize(
    ("lines", "method", "name"),
    [
        (SWEET, "Upečeme.", "dessert"),
        ("500 g mouky; 20 g droždí; 1 lžička cukru; 300 ml vody", "Upečeme.", "bread"),
        ("500 g krkovice; 1 cibule; 2 lžíce medu", "Upečeme.", "main"),
        ("1 l vývaru; 2 mrkve; 200 g kuřecího masa", "Polévku osolíme.", "soup"),
        ("50 ml rum; 1 lime; 100 ml cola", "Pour over ice.", "drink"),
        ("2 tbsp cumin; 1 tbsp black pepper; 1 tsp cloves", "Grind.", "basic"),
        ("1 kg brambor; 4 špekáčky; 2 cibule", "Vaříme do měkka.", "main"),
    ],
)
def test_a_title_that_names_no_dish_leaves_it_to_the_recipe(lines, method, name):
    assert course("Od tety Mileny", lines, method) == Course(name, True)


def test_nothing_to_go_by_is_no_course():
    assert course("Od tety Mileny") is None
    assert course("") is None


def test_the_first_label_that_names_a_course_wins():
    assert course("Mrkvový dort", labels=["snídaně", "moučníky"]) == Course("breakfast", False)
    assert course("Mrkvový dort", labels=["rychlé", "moučníky"], tags=["snídaně"]) == Course("dessert", False)
    assert course("Omelette", labels=["basic"]) == Course("basic", False)


def test_a_label_of_a_taste_or_an_ingredient_yields_to_the_dish():
    assert course("Arrabbiata sauce", labels=["pasta"]) == Course("basic", True)
    assert course("Limonáda", labels=["sladké"]) == Course("drink", True)
    assert course("Žemlovka", SWEET, labels=["sladké"]) == Course("main", True)
    assert course("Bábovka", labels=["sladké"]) == Course("dessert", False)
    assert course("Od tety Mileny", labels=["sladké"]) == Course("dessert", True)


def test_the_recipe_chooses_among_its_tags():
    assert course("Leek soup", tags=["side", "soup"]) == Course("soup", False)
    assert course("Omelette", tags=["basic", "eggs"]) == Course("breakfast", True)


@pytest.mark.parametrize("language", languages())
def test_every_dish_is_listed_once_and_leads_to_a_course(language):
    names = [name for listed in meanings("dishes", language).values() for name in listed]
    assert len(set(names)) == len(names)
    for name in names:
        assert dish_in(name), name
        assert course(name).name in COURSES


def test_courses_and_minutes_agree_with_their_authors(corpus, tmp_path):
    benchmark = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "course_accuracy.py"))
    samples = list(benchmark["samples"](corpus, tmp_path / "book"))
    figures = benchmark["course_figures"](samples)
    hits, given, total = figures["all"]
    assert total >= 450
    assert given / total >= 0.93
    assert hits / given >= 0.87
    _, given, total = figures["mains and soups"]
    assert given / total >= 0.97
    count, median_error, within_double = benchmark["minute_figures"](samples)["all"]
    assert count >= 300
    assert median_error <= 0.40
    assert within_double >= 0.78


@pytest.mark.parametrize(
    "row",
    """Obložené chlebíčky|1 veka; 200 g šunky; 3 vejce|side
    Banánový chlebíček|3 banány; 2 vejce; 200 g mouky|dessert
    Kuřecí aspik|500 g kuřecího masa; 20 g želatiny|side
    Beef jerky|1 kg beef|side
    Nudle do polévky|200 g mouky; 2 vejce|side
    Domácí těstoviny|300 g semoliny; 3 vejce; sůl|basic
    Langoše|500 g mouky; 20 g droždí; 300 ml vody|main
    Zavařené lečo|2 kg paprik; 1 kg rajčat|basic
    Jablečný křen|100 g křenu; 2 jablka; 1 lžíce cukru|basic
    Zeleninový vývar|2 mrkve; 1 celer; 2 l vody|basic
    Slepičí vývar|1 slepice; 2 mrkve; 100 g nudlí|soup
    Koprová omáčka|500 ml vývaru; 3 lžíce mouky; kopr|main
    Okurková omáčka|1 okurka; 200 g jogurtu|basic
    Bramborové knedlíky s uzeným|1 kg brambor; 400 g uzeného|main
    Špenát s vejcem|400 g špenátu; 4 vejce|main
    Zelí se slaninou|500 g zelí; 50 g slaniny|side
    Bramborové placky|500 g brambor; 200 g mouky; sůl|main
    Smažené žampiony|500 g žampionů; 2 vejce; 100 g strouhanky|main
    Palačinky|200 g mouky; 50 g cukru; 500 ml mléka|main
    Palačinkový dort|200 g mouky; 50 g cukru; 500 ml mléka|dessert""".splitlines(),
)
def test_what_is_a_dinner_and_what_is_not(row):
    title, lines, name = row.strip().split("|")
    assert course(title, lines, "Usmažíme.").name == name


@pytest.mark.parametrize(
    "row",
    """Asparagus soup|500 g asparagus; 1 tbsp sugar; 50 g butter; 200 ml cream|soup
    Chřestový krém|500 g chřestu; cukr; 50 g másla; 200 ml smetany|soup
    Mrkvová polévka|600 g mrkve; 60 g medu; 200 ml smetany|soup
    Pea soup|400 g green peas; 2 tbsp honey; 100 ml cream|soup
    Pizza|500 g mouky; 1 lžíce cukru; 20 g droždí; 300 ml vody|main
    Calzone|500 g flour; 2 tbsp honey; 7 g dried yeast; 125 g mozzarella|main
    Dýňové rizoto|300 g rýže; 400 g dýně; 2 lžíce cukru|main
    Buřtguláš|1 kg brambor; 4 špekáčky; 2 cibule|main
    Segedínguláš|500 g kysaného zelí; 200 ml smetany|main
    Lambburger|4 buns; 1 tomato|main
    Mrkvové řezy|300 g mrkve; 200 g cukru; 200 g mouky|dessert
    Kynuté buchty|500 g mouky; 2 lžíce cukru; 20 g droždí; povidla|dessert
    Nudle na polévku|200 g mouky; 2 vejce; 1 lžíce mléka|side
    Polévkové nudle|200 g mouky; 2 vejce; 1 lžíce mléka|side
    Zavářka do polévky|100 g krupice; 1 vejce; 30 g másla|side
    Do polévky: smažený hrášek|100 g mouky; 1 vejce; 50 ml mléka|side
    Noodles for soup|200 g flour; 2 eggs; 1 tbsp milk|side
    Polévkové koření|20 g libečku; 50 g soli|basic
    Polévka s polévkovými nudlemi|1 l vývaru; 100 g nudlí|soup""".splitlines(),
)
def test_a_spoon_of_sugar_or_a_word_about_soup_does_not_mislead(row):
    title, lines, name = row.strip().split("|")
    assert course(title, lines, "Uvaříme.").name == name
    assert doubts(title, lines, "Uvaříme.") == []


def test_what_goes_into_a_soup_is_none_though_it_is_filed_with_them():
    note = "Nudle do polévky", "200 g mouky; 2 vejce; 2 lžíce vody", "Zavaříme je a polévku podáváme."
    assert course(*note, labels=["", "polévky"], tags=["polévka"]).name == "side"
    assert course(*note, labels=["soup"]).name == "soup"


@pytest.mark.parametrize(
    ("title", "lines", "method", "suggestion"),
    [
        ("Sekané ořechy v čokoládě", "100 g ořechů; 100 g čokolády", "", "dessert"),
        ("Srnčí hřbet", SWEET, "", "dessert"),
        ("Ice cream sandwich", "500 g ice cream; 12 biscuits", "", "dessert"),
        ("红豆汤", "红豆 200 g; 冰糖 50 g", "", "dessert"),
        ("Slaná bábovka", "200 g mouky; 100 g eidamu; 1 cibule", "", "side"),
        ("Okurky od babičky", "2 kg okurek; 300 ml octa; 100 g cukru", "", "basic"),
        ("Od tety", "200 g mouky; 2 vejce; 2 lžíce vody", "Polévku jimi zahustíme.", "basic"),
        ("Od tety", "500 g hovězího; 2 mrkve; 2 l vody", "Vaříme.", "soup"),
        ("Od tety", "1 broccoli; 30 g parmesan; 1 tbsp oil", "Roast.", "side"),
        ("Od tety", "2 rajčata; 1 okurka; 1 cibule", "Nakrájíme a promícháme.", "salad"),
        ("Od tety", "2 l mléka; 1 citron; sůl", "Zahřejeme.", None),
        ("Od tety", "250 g tvarohu; 1 cibule; sůl", "Utřeme.", None),
        ("Rýže od tety", "300 g rýže; 400 g brumbálu", "Uvaříme.", "side"),
    ],
)
def test_an_unclear_course_is_a_doubt_until_the_header_names_one(title, lines, method, suggestion):
    assert course(title, lines, method) is None
    assert doubts(title, lines, method) == [Doubt("course", title, suggestion)]
    assert course(title, lines, method, labels=["spread"]) == Course("spread", False)
    assert doubts(title, lines, method, labels=["spread"]) == []


def test_a_label_settles_an_unclear_course_and_a_tag_at_odds_with_a_dinner_is_a_doubt():
    assert course("Srnčí hřbet", SWEET, labels=["", "sladké"]) == Course("dessert", False)
    assert doubts("Roast chicken", "1 chicken", tags=["bread"]) == [Doubt("course", "Roast chicken", "main")]
    assert course("Sticky pork", "500 g pork belly; 80 g honey", tags=["sweet"]).name == "main"


@pytest.mark.parametrize("title", ["Rýže od tety", "Sýrová omáčka", "Od tety"])
def test_a_doubted_meat_changes_no_course(title):
    recipe = dish(title, "400 g kuřecích prsou; 200 g rýže; 50 g medu", "Uvaříme.").recipe
    meat, *rest = recipe.ingredients
    doubted = meat._replace(food=None, doubt=Doubt("food", meat.raw, guess=meat.food))
    found = course_of(recipe.reading.naming, [doubted, *rest], recipe.reading.method, recipe.foods)
    assert found == Course("main", True)
