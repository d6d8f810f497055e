"""Which dishes need a side, and which sides they get."""

import pytest
from recipe_notes import facts

from cookpub.foods.catalogue import LANGUAGES, load_foods
from cookpub.foods.sides import all_sides, side_portion
from cookpub.language.vocabulary import meanings
from cookpub.planning.menu.traits import Traits
from cookpub.recipes.facts.sides import as_side, usual_sides

BEEF, CHICKEN = "800 g hovězího; 3 cibule", "600 g kuřecích prsou; 1 cibule"
DUMPLING = "500 g hrubé mouky; 2 rohlíky; 1 vejce"


def body_of(lines, method=""):
    return (
        "## Suroviny\n\n"
        + "".join(f"- {line}\n" for line in lines.split("; "))
        + f"\n## Postup\n\n{method}\n"
    )


def dish(title, lines, method="", **header):
    return facts(body_of(lines, method), {"title": title, "servings": 4, **header})


def sides(*note, **header):
    """The note's own have a "!"."""
    return " ".join(side.id + "!" * side.is_suggested for side in dish(*note, **header).sides)


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("Dusíme a podáváme s chlebem nebo s knedlíkem.", "bread! bread-dumpling! potatoes"),
        ("Dusíme doměkka. Jako příloha rýže.", "rice! bread-dumpling bread potatoes"),
        ("Nejlepší je s bramborovou kaší.", "mash! bread-dumpling bread potatoes"),
        ("Podávej s bramborovým knedlíkem a zelím.", "potato-dumpling! bread-dumpling bread potatoes"),
        ("Podávej s petrželkou, hořčicí a pivem.", "bread-dumpling bread potatoes"),
        ("Cibuli smaž, až je hnědá jako kůrka chleba.", "bread-dumpling bread potatoes"),
        ("Podávej bez rýže.", "bread-dumpling bread potatoes"),
    ],
)
def test_the_notes_own_come_first(method, expected):
    assert sides("Guláš", BEEF, method) == expected


@pytest.mark.parametrize(
    ("title", "lines", "first"),
    [
        ("Svíčková", BEEF + "; 250 ml smetany", "bread-dumpling"),
        ("Rajská omáčka s masem", BEEF + "; 2 lžíce hladké mouky", "bread-dumpling"),
        ("Vepřové řízky", "4 plátky vepřového; 200 g hladké mouky; 2 vejce; 200 g strouhanky", "potatoes"),
        ("Smažený sýr", "400 g eidamu; 2 vejce; 150 g strouhanky", "potatoes"),
        ("Sekaná", "600 g mletého masa; 3 rohlíky; 2 vejce", "mash"),
        ("Pečená kachna", "1 kachna; kmín", "potato-dumpling"),
        ("Pstruh na másle", "4 pstruzi; 50 g másla", "potatoes"),
        ("Kuřecí kari", CHICKEN + "; 2 brambory", "rice"),
        ("Chicken for Tuesday", "600 g chicken; 2 tbsp oyster sauce", "rice"),
        ("Meatballs in tomato sauce", "500 g minced beef; 1 egg; 400 g canned tomatoes", "pasta"),
        ("Taco meat", "500 g minced beef; 1 onion", "tortillas"),
        ("红烧鸡翅", "鸡翅 500 克; 生抽 20 克", "rice"),
        ("Buřtguláš", "400 g špekáčků; 800 g brambor", "bread"),
        ("Hrachová polévka", "300 g hrachu; 1 cibule", "bread"),
    ],
)
def test_a_usual_side_follows_the_kind_of_dish(title, lines, first):
    assert sides(title, lines).split()[0] == first


def test_a_schnitzel_gets_the_side_in_its_title():
    lines = "600 g vepřového; 100 g hladké mouky; 2 vejce; 200 g strouhanky"
    assert sides("Řízek s bramborovým salátem", lines) == "potato-salad! potatoes mash"


def test_the_cuisine_tells_the_side():
    assert sides("Kuře od Jany", CHICKEN, cuisine="thajská") == "rice rice-noodles"


@pytest.mark.parametrize(
    ("title", "lines", "method"),
    [
        ("Kuřecí rizoto", CHICKEN + "; 300 g rýže", "Podávej se salátem."),
        ("Pizza", "400 g hladké mouky; 200 g šunky; 250 g mozzarelly", ""),
        ("Těstoviny se sýrovou omáčkou", "200 g nivy; 250 ml smetany", ""),
        ("Kuskus s kuřetem", CHICKEN, ""),
        ("Kuře z jednoho plechu", CHICKEN + "; 800 g brambor", ""),
        ("Kuřecí kari", CHICKEN + "; 80 g rýže k podávání", "Podávej s rýží."),
        ("Shepherd's pie", "500 g minced lamb; 2 carrots", ""),
        ("Cheeseburger", "500 g minced beef; 4 slices cheddar", ""),
        ("Žemlovka", "4 jablka; 500 ml mléka; 80 g cukru", ""),
        ("Slepičí polévka", "500 g kuřete; 2 l vody; 200 g nudlí", ""),
        ("Šunková pomazánka", "200 g šunky; 100 g másla", "Podávej s chlebem."),
    ],
)
def test_a_whole_plate_needs_none(title, lines, method):
    assert sides(title, lines, method) == ""


def test_a_thick_soup_gets_bread_only_if_its_note_says_so():
    lines = "800 g brambor; 1 l vody; 2 mrkve"
    assert (sides("Bramboračka", lines), sides("Bramboračka", lines, "Podávej s chlebem.")) == ("", "bread!")


def test_a_listed_side_with_no_amount_is_a_suggestion():
    lines = "600 g chicken; 2 tbsp curry paste; naan or rice, to serve"
    assert sides("Chicken curry", lines) == "naan! rice!"


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ({"příloha": "těstoviny nebo rýže"}, "pasta! rice! bread-dumpling bread potatoes"),
        ({"Priloha": ["kroupy"]}, "barley! bread-dumpling bread potatoes"),
        ({"side": "none"}, ""),
        ({"side": False}, ""),
        ({"příloha": "Žádná"}, ""),
        ({"příloha": "sken.pdf"}, "bread! bread-dumpling potatoes"),
    ],
)
def test_the_header_wins(header, expected):
    assert sides("Guláš", BEEF, "Podávej s chlebem.", **header) == expected


@pytest.mark.parametrize(
    ("title", "lines", "expected"),
    [
        ("Babiččin houskový knedlík", DUMPLING, "bread-dumpling"),
        ("Bramborová kaše s máslem", "1 kg brambor; 200 ml mléka", "mash"),
        ("Dušená rýže", "300 g rýže; 1 cibule", "rice"),
        ("Bramborový salát", "1 kg brambor; 200 g majonézy", "potato-salad"),
        ("Courgette fries", "2 courgettes; 50 g breadcrumbs", None),
        ("Kváskový chléb", "500 g žitné mouky; 100 g kvásku", None),
        ("Rýže s kuřetem", CHICKEN + "; 300 g rýže", None),
    ],
)
def test_the_side_that_a_recipe_is(title, lines, expected):
    assert as_side(dish(title, lines).dish) == expected


@pytest.mark.parametrize(
    ("title", "lines", "suits"),
    [
        ("Houskový knedlík", DUMPLING, "asked"),
        ("Bazalkové pesto", "50 g bazalky; 100 ml oleje", "asked"),
        ("Vajíčková pomazánka", "6 vajec; 100 g másla", "asked"),
        ("Koprová omáčka", "500 ml mléka; 2 lžíce hladké mouky; kopr", "dinner"),
    ],
)
def test_a_part_of_a_meal_is_no_dinner_wherever_it_is_filed(title, lines, suits):
    assert Traits(dish(title, lines, category="hlavní jídla")).suits == suits


def test_a_link_gives_the_users_own_recipe(book):
    book.add("nas-knedlik", "# Houskový knedlík\n\n" + body_of(DUMPLING))
    book.add("lokse", "# Lokše\n\n" + body_of("500 g brambor; 150 g hladké mouky"))
    book.add("rizek", "# Řízek\n\n" + body_of(CHICKEN))
    book.add("gulas", "# Guláš\n\n" + body_of(BEEF, "Viz [[rizek]]. K tomu [[nas-knedlik]] nebo [[lokse]]."))
    assert book.json("facts", "gulas")["sides"] == [
        {"name": "Houskový knedlík", "slug": "nas-knedlik", "suggested": True},
        {"name": "Lokše", "slug": "lokse", "suggested": True},
        {"name": "chléb", "slug": None, "suggested": False},
        {"name": "brambory", "slug": None, "suggested": False},
    ]
    book.run("edit", "rizek", "--set", "side=lokse", "--yes")
    assert book.json("facts", "rizek")["sides"][0] == {"name": "Lokše", "slug": "lokse", "suggested": True}


def test_each_plain_side_has_a_portion_and_a_name_that_reads_back():
    foods = load_foods()
    for row in all_sides().values():
        food = foods.get(row.food)
        assert side_portion(food) and all(map(foods.get, row.also_named_by)), row
        assert {foods.match(food.name(language), language) for language in LANGUAGES} == {food}
    portions = [side_portion(foods.get(id)) for id in ("potato", "brown-rice", "bread-roll", "butter")]
    assert list(map(str, portions)) == ["250 g", "75 g", "2 pcs", "None"]


def test_each_plate_has_usual_sides_and_one_without_gluten():
    foods = load_foods()
    assert meanings("plates").keys() - usual_sides().keys() == {"whole", "part"}
    for plate, ids in usual_sides().items():
        has_gluten = ["gluten" in foods.get(all_sides()[id].food).allergens for id in ids]
        assert 2 <= len(ids) <= 4 and (plate == "soup" or not all(has_gluten)), plate
