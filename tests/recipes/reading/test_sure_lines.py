"""A line is sure when every word is accounted for, and is a doubt otherwise."""

from fractions import Fraction

import pytest

from cookpub.foods import sureness
from cookpub.foods.catalogue import LANGUAGES, foods_with, load_foods
from cookpub.foods.naming import unknown_key
from cookpub.foods.table import GROUPS, KINDS
from cookpub.language.vocabulary import meanings
from cookpub.pantry.goods import Goods
from cookpub.recipes.reader import read_ingredients, read_plain_line

FOODS = load_foods()
# The tin is read as the size, and the list names it.
IN_A_TIN = ("can of tomatoes", "can tomatoes")


def read(line, language="cs"):
    [ingredient] = read_plain_line(line, FOODS, language)
    return ingredient


@pytest.mark.parametrize(
    ("language", "line", "food"),
    [
        ("cs", "500 g kysané bílé zelí", "sauerkraut"),
        ("cs", "500 g masa (mleté, vepřové)", "minced-pork"),
        ("cs", "600 g vepřového masa (plec)", "pork-shoulder"),
        ("cs", "2 sladké papriky", "bell-pepper"),
        ("cs", "5 g papriky", "ground-paprika"),
        ("cs", "1 lžíce bramborového nebo kukuřičného škrobu", "potato-starch"),
        ("cs", "2 najemno nakrájené cibule (lze vynechat)", "onion"),
        ("cs", "mouka 200 g, žitná", "rye-flour"),
        ("cs", "200 g tomatoes, tinned", "canned-tomatoes"),
        ("cs", "vejce na potření", "egg"),
        ("cs", "sůl", "salt"),
        ("cs", "2 řapíky celeru", "celery"),
        ("cs", "200 g masa z vývaru", "any-meat"),
        ("cs", "3 mrkve (6,50 Kč)", "carrot"),
        ("en", "500 g packaged tomatoes", "canned-tomatoes"),
        ("cs", "pečicí papír", None),
        ("en", "100 g cheese, cheddar", "cheddar"),
        ("en", "100 g cheese (such as cheddar or edam)", "cheese"),
        ("en", "1 kg beef (chuck, brisket)", "beef"),
        ("en", "100 g feta cheese, crumbled", "feta"),
        ("en", "3 tomatoes, crushed", "tomato"),
        ("en", "1 medium to large leek", "leek"),
        ("en", "1 l fish/vegetable stock", "fish-stock"),
        ("en", "200 g smoked cheddar", "cheddar"),
        ("en", "2 eggs (optional)", "egg"),
        ("en", "1 lemon cut into wedges", "lemon"),
        ("en", "butter for the tin", "butter"),
        ("cs", "2 menší petržele", "parsley-root"),
        ("cs", "2 lžíce petržele", "parsley"),
        ("cs", "2 sklenice okurek", "gherkin"),
        ("cs", "olej na rybu", "oil"),
        ("cs", "2 lžíce octa na zálivku", "vinegar"),
        ("cs", "50 g sýra na hrubém struhadle", "cheese"),
    ],
)
def test_a_sure_line(language, line, food):
    ingredient = read(line, language)
    assert (ingredient.food, ingredient.doubt) == (food, None)


@pytest.mark.parametrize(
    ("language", "line", "name"),
    [
        ("cs", "400 g kuřecích bonbonů", "kuřecích bonbonů"),
        ("cs", "50 g mrkvových vloček", "mrkvových vloček"),
        ("cs", "200 g čočkové mleté maso", "čočkové mleté maso"),
        ("cs", "2 kandované cibule", "kandované cibule"),
        ("cs", "300 g zorbíku nebo 4 párky", "zorbíku"),
        ("cs", "kousek čerstvého Zorbíku, nakrájený", "Zorbíku"),
        ("cs", "50 g másla nebo zorbíku", "zorbíku"),
        ("cs", "200 g mouky 100 g cukru", None),
        ("cs", "olej na smažení sůl", None),
        ("cs", "50 g rozinek (namočených v rumu)", None),
        ("en", "400 g turkey twists", "turkey twists"),
        ("en", "2 turnips, pickled with zorbs", None),
        ("en", "3 pears (candied)", None),
        ("en", "1 egg, beaten with 2 tbsp milk", None),
        ("cs", "80 g cukru (+lžička medu)", None),
        ("cs", "1 camembert (plněný salámem)", None),
        ("cs", "300 g kapusty na zorbíku", None),
        ("cs", "300 g kapusty na hovězím", None),
        ("cs", "4 zorbská vejce", "zorbská vejce"),
        ("cs", "100 g směsi na segedín", "směsi na segedín"),
        ("en", "zorb foil", "zorb foil"),
    ],
)
def test_a_doubted_food_keeps_its_words_and_is_never_bought_as_the_guess(language, line, name):
    ingredient = read(line, language)
    assert (ingredient.food, ingredient.doubt.kind) == (None, "food")
    assert (ingredient.doubt.text, ingredient.doubt.name) == (line, name)
    needed = Goods.needed(ingredient, FOODS)
    assert needed.food is Goods.named(needed.name, None, FOODS).food is None
    assert needed.key != ingredient.doubt.guess


@pytest.mark.parametrize(
    ("language", "line", "wrong"),
    [
        ("cs", "400 g kuřecích nuget", {"chocolate-spread", "chicken"}),
        ("cs", "50 g kokosových vloček", {"oats"}),
        ("cs", "200 g sójové mleté maso", {"minced-meat"}),
        ("cs", "300 g uzeného nebo 4 párky", {"frankfurter"}),
        ("en", "400 g chicken strips", {"chicken"}),
        ("en", "200 g chicken bites", {"chicken"}),
        ("en", "200 g onion rings", {"onion"}),
        ("cs", "2 bílky i žloutky", {"egg-white"}),
        ("en", "1 kg beef bones", {"beef"}),
    ],
)
def test_a_product_is_not_a_food_that_its_name_holds(language, line, wrong):
    ingredient = read(line, language)
    assert ingredient.food not in wrong
    suggestion = ingredient.doubt and ingredient.doubt.suggestion
    assert not suggestion or read(suggestion, language).food not in wrong


def test_one_unknown_food_has_one_name_whatever_its_amount():
    lines = ("300 g zorbaného", "kousek zorbaného", "2 plátky zorbaného, na kostičky", "Zorbané (volitelně)")
    assert len({unknown_key(read(line).doubt.name) for line in lines}) == 1


def test_a_doubted_line_still_has_the_allergens_that_it_names():
    [line] = read_ingredients("## Suroviny\n- 100 g ořechového zorbíku\n", FOODS, "cs")
    assert not line.mentions.is_known
    assert {"nuts"} <= line.mentions.named[0].allergens


def test_a_wrapped_bullet_does_not_lose_its_second_food():
    [line] = read_ingredients("## Suroviny\n- 200 g mouky\n  cukr\n", FOODS, "cs")
    assert (line.food, line.doubt.kind, line.doubt.suggestion) == (None, "food", None)


def test_one_spoon_of_each():
    lines = read_plain_line("po lžičce kmínu a papriky", FOODS, "cs")
    assert [(each.food, each.quantity, each.unit, each.doubt) for each in lines] == [
        ("caraway", Fraction(1), "tsp", None),
        ("ground-paprika", Fraction(1), "tsp", None),
    ]


@pytest.mark.parametrize(
    ("language", "line", "suggestion"),
    [
        ("cs", "600 g veprvového masa (plec)", "600 g vepřová plec"),
        ("cs", "2 lžíce olivoveho oleeje", "2 lžíce olivový olej"),
        ("cs", "250 hladké mouky", "250 g hladké mouky"),
        ("en", "2 tbsp Zorbshire butter, melted", None),
        ("cs", "50 g čokolády se zorbíkama", None),
        ("cs", "4 zorbská vejce", None),
        ("cs", "50 g křupek", None),
        ("cs", "2 lžíce nugety", None),
        ("cs", "2 lžíce moučkový curk", "2 lžíce moučkový cukr"),
        ("en", "2 tbsp parsly", "2 tbsp parsley"),
        ("en", "Jar pesto", "1 Jar pesto"),
        ("en", "2 cups cooked or (1 can of lentils)", None),
        ("en", "1 tsp turmerric", "1 tsp turmeric"),
        ("en", "100 g walnut zorb butter", None),
        ("en", "200 g bacon zorb rice", None),
        ("en", "2 smoked Zorbshire carp", None),
        ("en", "2 tablespoonz of honey", None),
        ("cs", "100 g zorbíku", None),
    ],
)
def test_a_suggestion_keeps_the_amount_and_all_that_the_words_name(language, line, suggestion):
    doubts = [each.doubt for each in read_plain_line(line, FOODS, language) if each.doubt]
    assert [doubt.suggestion for doubt in doubts] == [suggestion]
    assert not suggestion or not read(suggestion, language).doubt


@pytest.mark.parametrize(
    ("language", "line", "food"),
    [
        ("cs", "vejce", "egg"),
        ("cs", "kuřecí prsa", "chicken-breast"),
        ("cs", "paprika", "bell-pepper"),
        ("cs", "130ks salámu", "salami"),
        ("cs", "400 kg cukru", "sugar"),
        ("cs", "12 mouky", "wheat-flour"),
        ("cs", "1/8 másla", "butter"),
        ("en", "3 lime wedges", "lime"),
        ("en", "2-8 oz. cans tuna", "tuna"),
        ("en", "4 g salt per sausage", "salt"),
        ("en", "Pkg. walnuts", "walnuts"),
        ("en", '2 " " onion', "onion"),
        ("en", "2 sp. sugar", "sugar"),
        ("cs", "limetka, půlka", "lime"),
        ("cs", "3 páry klobás", "sausage"),
        ("cs", "150 lžic mouky", "wheat-flour"),
        ("cs", "3 hrnky (140 g) mouky", "wheat-flour"),
    ],
)
def test_a_doubted_amount_keeps_its_food(language, line, food):
    ingredient = read(line, language)
    assert (ingredient.food, ingredient.doubt.kind) == (food, "amount")


@pytest.mark.parametrize(
    ("language", "line", "quantity", "unit"),
    [
        ("cs", "balení těstovin", 1, "pack"),
        ("cs", "kmín (půl lžičky)", Fraction(1, 2), "tsp"),
        ("en", "Tablespoon sugar", 1, "tbsp"),
        ("cs", "3 p. lžíce oleje", 3, "tbsp"),
        ("cs", "2 č. lžičky kmínu", 2, "tsp"),
        ("en", "3 table sp. mustard", 3, "tbsp"),
        ("cs", "3 hrnky (250 ml) mléka", 3, "cup"),
    ],
)
def test_an_amount_is_not_lost(language, line, quantity, unit):
    found = read(line, language)
    assert (found.quantity, found.unit, found.total, found.doubt) == (quantity, unit, None, None)


@pytest.mark.parametrize("line", ["1 pol. cukru", "2 č. soli"])
def test_a_kind_of_spoon_alone_is_no_count(line):
    assert read(line).doubt


def test_an_amount_with_no_food_is_a_doubt():
    assert read("2 tablespoons of", "en").doubt[:4] == ("food", "2 tablespoons of", None, None)


def test_an_amount_for_everyone_is_per_serving():
    assert read("80 g těstovin pro každého").per_serving


def test_one_amount_before_two_foods_may_be_of_both():
    first, second = read_plain_line("400 g mrkve a pastináku", FOODS, "cs")
    assert (first.food, first.doubt.kind, second.food) == ("carrot", "amount", "parsnip")


def test_a_yield_in_the_list_is_no_ingredient():
    lines = read_ingredients("## Suroviny\n- na 24 kusů\n- 2 vejce\n", FOODS, "cs")
    assert [line.food for line in lines] == ["egg"]


@pytest.mark.parametrize("line", ["kapusta na špeku", "houby na domácí slanině", "kapusta na slanine"])
def test_what_a_food_is_cooked_on_is_eaten(line):
    found = FOODS.in_line(line, "cs")
    assert "bacon" in [each.food for each in found.named]
    assert not found.is_known


def test_the_ordinary_product_that_a_remark_allows_counts():
    found = FOODS.in_line("gluten-free spaghetti (regular works)", "en")
    assert any("gluten" in each.allergens for each in found.named)


@pytest.mark.parametrize(
    ("language", "method", "foods"),
    [
        ("cs", "Bez ořechů to nechutná.", ["nuts"]),
        ("cs", "Nezkoušejte to bez slaniny.", ["bacon"]),
        ("en", "It isn't the same without walnuts.", ["walnuts"]),
        ("cs", "Pečeme bez slaniny nebo necháme vychladnout.", []),
        ("en", "Next, bake it without walnuts.", []),
        ("cs", "Dál postupujeme podle kuchařky.", []),
    ],
)
def test_a_second_negative_leaves_nothing_out(language, method, foods):
    assert [each.food for one in FOODS.in_method(method, language) for each in one.mentions] == foods


@pytest.mark.parametrize(
    ("name", "is_meat"),
    [("ravioli", True), ("bujón", True), ("packet soup", True), ("cheese ravioli", False), ("vývar", False)],
)
def test_what_is_usually_made_with_meat(name, is_meat):
    assert ("meat" in FOODS.match(name).words) == is_meat


def test_a_purpose_is_part_of_a_name_of_ones_own():
    own = foods_with("id,cs,allergens\nmix,směs,none\n")
    lines = ("200 g směsi", "50 g směsi na ozdobu", "200 g směsi na segedín")
    found = [read_plain_line(line, own, "cs")[0] for line in lines]
    assert [each.food or each.doubt.name for each in found] == ["mix", "mix", "směsi na segedín"]


def test_a_garnish_needs_no_amount():
    [line] = read_ingredients("## Ingredients\n### To serve\n- eggs\n", FOODS, "en")
    assert (line.food, line.doubt) == ("egg", None)


def test_a_link_is_no_doubt():
    assert read("200 g [[Babiččin zorbík]]").doubt is None
    assert (read("50 g másla nebo [[zorbík]]").food, read("50 g másla nebo [[zorbík]]").doubt) == (
        "butter",
        None,
    )


def test_every_name_of_the_table_is_sure_with_an_amount():
    names = [(food.id, code, name) for food in FOODS for code in LANGUAGES for name in food.names[code]]
    lines = (
        (id, name, read_plain_line(f"{name} 100 g" if code == "zh" else f"100 g {name}", FOODS, code))
        for id, code, name in names
    )
    assert [
        name
        for id, name, read in lines
        if name not in IN_A_TIN and [(each.food, each.doubt) for each in read] != [(id, None)]
    ] == []


@pytest.mark.parametrize(
    "line",
    [
        "100 g hrášku a mrkvičky",
        "2 ks kuřecích zorbíků",
        "50 g tetiny směsi na guláš",
        "20 dkg tuku",
    ],
)
def test_a_name_of_ones_own_is_sure(line):
    names = "hrášek a mrkvička|kuřecí zorbík|tetina směs na guláš|tuk"
    own = foods_with(f"id,cs,allergens\nmix,{names},none\n")
    assert [(each.food, each.doubt) for each in read_plain_line(line, own, "cs")] == [("mix", None)]


def test_the_words_of_names_fit_foods_that_exist():
    known = {"any", "measure", "product", *KINDS, *(f"all-{group}" for group in GROUPS)}
    fits = {each for row in meanings("name_words") for each in row.split()}
    assert [each for each in fits - known if not FOODS.get(each)] == []


def test_the_short_way_to_a_food_agrees_with_the_long_one(corpus, monkeypatch):
    texts = [path.read_text("utf-8-sig") for path in sorted((corpus / "recipes").rglob("*.md"))]
    names = sorted({line.name for text in texts for line in read_ingredients(text, FOODS)})
    short = [FOODS._reader.naming(name, None).food for name in names]
    monkeypatch.setattr(sureness, "_only_food", lambda passage: None)
    long = [FOODS._reader.naming(name, None).food for name in names]
    assert [name for name, one, other in zip(names, short, long, strict=True) if one != other] == []
