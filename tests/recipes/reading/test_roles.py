import random
import runpy
from fractions import Fraction
from pathlib import Path

import pytest
from scaled import scale_body, scale_ingredients, scale_line

from cookpub.foods.catalogue import load_foods
from cookpub.pantry.goods import Goods
from cookpub.quantities.amounts import Amount
from cookpub.recipes.reader import read_ingredients

FOODS = load_foods()
TWO = Fraction(2)


def on_a_line(line):
    return read_ingredients(f"## Suroviny\n- {line}\n", FOODS)


def amount(text):
    return Amount(Fraction(text.split()[0]), text.split()[1]) if text else None


@pytest.mark.parametrize(
    "row",
    """3 dozen eggs;36 pcs;;eggs
    1 a půl hrnku mouky;3/2 cup;;mouky
    ca.1/8l mléko;1/8 l;;mléko
    1 kg 200 g brambor;1 kg;1200 g;brambor
    1 kg (1000 g) brambor;1 kg;1000 g;brambor
    2 plechovky (400 g) rajčat;2 can;800 g;rajčat
    2 plechovky rajčat (celkem 800 g);2 can;800 g;rajčat (celkem 800 g)
    2 kelímky (à 200 ml) smetany;2 tub;400 ml;smetany
    2 kelímky (a 200 ml) smetany;2 tub;400 ml;smetany
    2 steaks, each weighing 200 g;2 pcs;400 g;steaks, each weighing 200 g
    4 Garlic Cloves, minced;4 clove;;Garlic, minced
    茄子的数量 = 份数 * 2 个;2 pcs;;茄子
    1 (16 ounce) package spaghetti;1 pack;16 oz;spaghetti
    2x Mléko polotučné 1 l;2 l;2 l;Mléko polotučné
    Mléko 1 l 3x;3 l;3 l;Mléko
    4.5 (650g) cups flour;9/2 cup;650 g;flour
    1 packet (2 1/4 tsp or 7g) yeast;1 pack;7 g;yeast
    0.25 cup (2 fl oz/59 ml) oil;1/4 cup;59 ml;oil
    肥牛 6 卷 60g;6 pcs;60 g;肥牛
    土豆 3 个（每个约 150g）;3 pcs;450 g;土豆
    2 ks droždí (2x42g);2 pcs;84 g;droždí (2x42g)
    100 g másla + 20 g na plech;100 g;120 g;másla + 20 g na plech
    2 cups (200 g) plus 1/2 cup oats;2 cup;250 g;oats
    2 tea spoons sugar;2 tsp;;sugar
    1 cup sugar (50 g for the top);1 cup;;sugar (50 g for the top)
    30 g butter or 2 tbsp oil;30 g;;butter or 2 tbsp oil
    1 - 2/3 cups milk;5/3 cup;;milk
    Onions 2 medium-sized;2 pcs;;Onions
    na ozdobu: 50 g mandlí;50 g;;mandlí
    2 porce [knedlíku](knedlik-2.md);2 serving;;knedlíku
    2 servings of [[rice]];2 serving;;rice
    [[米饭]] 2 份;2 serving;;米饭
    1 dávka [[jiska]];1 batch;;jiska
    1 recipe [[dough]];1 batch;;dough
    [[5-minute-sauce]];;;5-minute-sauce
    100 g [[pesto-2|bazalkového pesta]];100 g;;bazalkového pesta
    1 tsp salt ![a](1.jpg) https://example.org/5g;1 tsp;;salt""".splitlines(),
)
def test_a_lines_amount_total_and_name(row):
    line, own, total, name = row.strip().split(";")
    [found] = on_a_line(line)
    assert (found.quantity, found.unit) == (amount(own) or (None, None))
    assert (found.total, found.name, found.not_scaled) == (amount(total), name, False)


@pytest.mark.parametrize(
    ("line", "texts"),
    [
        ("2 vejce, 1 žloutek", ["2 vejce", "1 žloutek"]),
        ("葱 半 根、蒜瓣 2 片", ["葱 半 根", "蒜瓣 2 片"]),
        ("mouka 200 g, cukr 50 g", ["mouka 200 g", "cukr 50 g"]),
        ("pepř (bílý), sůl, cukr, ocet, kopr", ["pepř (bílý)", "sůl", "cukr", "ocet", "kopr"]),
        ("sůl, žúžo, olej nebo sádlo", ["sůl", "žúžo", "olej nebo sádlo"]),
        ("jíška ze 40 g másla a 2 lžic mouky", ["jíška ze 40 g másla", "2 lžic mouky"]),
        ("2 vejce + 50 g [[pesto|pesta, domácího]]", ["2 vejce", "50 g [[pesto|pesta, domácího]]"]),
        ("salt and pepper, to taste", ["salt", "pepper, to taste"]),
        ("nuts, chocolate, fruit", ["nuts", "chocolate", "fruit"]),
    ],
)
def test_several_foods_are_several_ingredients(line, texts):
    assert [(each.raw, each.line, each.text) for each in on_a_line(line)] == [(line, 2, t) for t in texts]


@pytest.mark.parametrize(
    "line",
    [
        "mák nebo ořechy",
        "1 tsp sugar, honey or syrup",
        "2 onions, peeled and chopped",
        "oil, for frying the chicken\n    ",
        "300 g butter, 100 g chilled",
        "Garlic, 2 cloves",
        "1 lemon, cut into 8 wedges",
        "ovoce (jablka, hrušky)\n    ",
        "cibule, nakrájená nadrobno",
        "大蒜 3 瓣，切碎",
        "2 a půl lžíce octa",
        "[salt and pepper mix](mix.md)",
    ],
)
def test_remarks_and_alternatives_stay_with_their_food(line):
    assert [each.text for each in on_a_line(line.strip())] == [line.strip()]


def test_each_food_on_a_line_has_its_own_amount():
    def read(line):
        return [(each.food, each.quantity, each.unit, each.optional) for each in on_a_line(line)]

    assert read("jíška ze 40 g másla a 2 lžic mouky") == [
        ("butter", 40, "g", False),
        ("wheat-flour", 2, "tbsp", False),
    ]
    assert read("2 tsp each salt and sugar") == [("salt", 2, "tsp", False), ("sugar", 2, "tsp", False)]
    assert read("葱、姜、蒜共 15 克") == [
        (food, 5, "g", False) for food in ("spring-onion", "ginger", "garlic")
    ]
    assert [each[3] for each in read("sůl, kopr (volitelně)")] == [False, True]
    assert [each[3] for each in read("(sůl, kopr)")] == [True, True]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("kuřecí maso (120 g na osobu)", "kuřecí maso"),
        ("120 g rice per person", "rice"),
        ("每人 120 克牛肉", "牛肉"),
        ("牛肉 120 g/人", "牛肉"),
    ],
)
def test_an_amount_for_one_person_stays(line, name):
    found = scale_ingredients(line, TWO)[0]
    assert (found.raw, found.name, found.quantity, found.per_serving) == (line, name, 120, True)


@pytest.mark.parametrize(
    "line",
    [
        "2/3 apples",
        "20 g soli na 1 kg masa",
        "4 g salt per sausage",
        "2 (3 1/2) pound hens",
        "half a tin (200g) of beans\n    ",
        "盐 = 肉斤数 * 2 克",
        "盐 1 克 + 2 克 * 份数",
        "9 inch pie crust",
        "2 vejce, 100 g mouky 77",
        "3 cutlets (1 ~ 150g)",
    ],
)
def test_a_number_that_cannot_be_placed_leaves_its_line_as_written(line):
    line = line.strip()
    assert all(found.not_scaled for found in on_a_line(line))
    assert scale_ingredients(line, TWO) == scale_ingredients(line, 1)
    assert scale_body(f"## Suroviny\n- {line}\n", TWO, mark=" !") == f"## Suroviny\n- {line} !\n"


@pytest.mark.parametrize(
    "row",
    """Brown {200|400} g of the mince at 180 °C for 30 minutes in a 24 cm tin.
    Add {1 cup|2 cups} ({240|480} ml) of milk and {two|4} eggs, then wait two hours.
    Add {1 can|2 cans} of tomatoes (400 g) to a 2 l pot.
    Shape into 50 g balls, and put 1 tsp of butter on each.
    Add the milk 2 tbsp at a time. Cut the onion into 4 pieces. Add 1/2 of the onion.
    Add {12|24}g or {2|4} tsp salt. Set 100 g{| !} aside.
    Utřeme s {1 lžící|2 lžícemi} cukru, přidáme {3 vejce|6 vajec} a {lžičku|2 lžičky} soli.
    Ten pak lžící vmícháme do mouky ({100|200} g) a během dvou hodin 2x přeložíme.
    Do každé formičky dáme 1 lžičku džemu. Těsto rozdělíme na 8 dílů po 60 g.
    加入 {10|20}ml 生抽和盐 {2|4} 克，煮 5 分钟，切成 3 段，每个放 5g 糖。""".splitlines(),
)
def test_amounts_in_the_method_scale_when_they_belong_to_an_ingredient(row):
    def body(side):
        pieces = row.strip().replace("}", "{").split("{")
        step = "".join(piece.split("|")[side] if "|" in piece else piece for piece in pieces)
        food = "hladké mouky" if "á" in step or "í" in step else "mince"
        return f"## Suroviny\n- {500 * (side + 1)} g {food}\n## Postup\n1. {step}\n## Nutrition\n9 g sugar\n"

    assert scale_body(body(0), TWO, mark=" !") == body(1)


@pytest.mark.parametrize(
    "row",
    """200 g másla|máslo 200 g
    200 g hladké mouky|hladká mouka 200 g
    50 g čerstvého másla|čerstvé máslo 50 g
    100 g mletých vlašských ořechů|mleté vlašské ořechy 100 g
    500 g zralých rajčat|zralá rajčata 500 g
    2 lžíce oleje na smažení|olej na smažení 2 tbsp
    200 g bílé fazole|bílé fazole 200 g
    100 g žúža|žúža 100 g
    2 kelímky (à 200 ml) smetany|smetana 400 ml
    1 cup (240 ml) milk|milk 240 ml
    2 (150 g) onions|onions 2 pcs""".splitlines(),
)
def test_a_line_as_goods(row):
    line, goods = row.strip().split("|")
    assert str(Goods.typed(line, FOODS)) == goods


@pytest.mark.parametrize(
    ("line", "goods"),
    [
        ("2 plechovky (400 g) rajčat", "rajčata v konzervě 800 g"),
        ("400g tin chickpeas", "canned chickpeas 400 g"),
        ("番茄 2 罐（400g）", "番茄罐头 800 g"),
    ],
)
def test_a_tin_by_weight_is_still_a_tin_once_stored(line, goods):
    typed = Goods.typed(line, FOODS)
    stored = Goods.stored(typed.as_json(), FOODS)
    assert (str(stored), stored.is_tinned, stored.key) == (goods, True, typed.key)


def test_doubling_made_up_lines_changes_their_amounts_and_nothing_else():
    """In a template, A is a number that must double, and F one that must not."""
    amounts = [
        "A g {}",
        "{} A ml",
        "{}: A-B g",
        "cca A dkg {}",
        "A tbsp (A g) {}",
        "A g/A oz {}",
        "A (A g) tbsp {}",
        "A x F g {}\n        ",
        "A bal. (F g) {}",
        "A pkg (F oz) {}",
        "A ks {} (po F g)",
        "A ks {} (celkem A g)",
        "A g {} + A g na plech\n        ",
        "A g {} (nebo A ml oleje)",
        "{} A 克",
        "{} A 个（约 A 克）",
        "{} A 个（每个约 F 克）",
        "A g [{}](a-F.md)",
    ]
    remarks = [
        "",
        " (F %)",
        ", F °C",
        " (F:F)",
        ", cut into F pieces",
        ", F cm thick",
        " (soaked for F minutes)",
        " TF\n        ",
        " (F x F cm)",
        "（泡 F 小时）",
        ", A g cukru",
        " (F g na osobu)",
    ]
    generator = random.Random(12)
    for _ in range(1500):
        template = generator.choice(amounts).strip() + generator.choice(remarks).rstrip()
        template = template.format(generator.choice(["mouky", "rice", "豆腐", "xyzzy"]))
        line = doubled = ""
        for previous, sign in zip(" " + template, template, strict=False):
            number = generator.randint(2, 40) if sign != "B" else 45
            is_amount = sign in "AB"
            number = max(number, 4) if previous != "-" else number
            line += str(number) if is_amount or sign == "F" else sign
            doubled += str(number * 2) if is_amount else str(number) if sign == "F" else sign
        assert scale_line(line, TWO) == doubled, line
        for found, twice in zip(on_a_line(line), scale_ingredients(line, TWO), strict=True):
            assert (found.not_scaled, twice.quantity) == (False, found.quantity * 2), line
            assert not found.total or twice.total == (found.total.value * 2, found.total.unit)


def test_doubling_real_recipes(corpus):
    counts, wrong = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/doubling.py"))["sweep"](corpus)
    assert wrong == []
    assert counts["list", "marked as not scaled"] * 40 < counts["list", "doubled"]
    assert counts["method", "marked as not scaled"] * 10 < counts["method", "doubled"]


@pytest.mark.parametrize(
    "row",
    """2-21/2 pounds beef;2 lb;;4-5 pounds beef
    11/2 cups water;3/2 cup;;3 cups water
    11/16 cup water;11/16 cup;;1 3/8 cups water
    1 8- ounce package cream cheese;8 oz;8 oz;2 8- ounce packages cream cheese
    1 13.5 – ounce can coconut milk;13.5 oz;13.5 oz;2 13.5 – ounce cans coconut milk
    3 - inch piece ginger;3 inch;;6 - inch piece ginger
    tři čtvrtě hrnku mouky;3/4 cup;;1,5 hrnku mouky
    two thirds of a cup milk;2/3 cup;;1 1/3 cups milk
    2 quarter chickens;2 pcs;;4 quarter chickens
    one and one-half cups milk;3/2 cup;;3 cups milk
    1 a čtvrt hrnku mouky;5/4 cup;;2,5 hrnku mouky
    hrnek a čtvrt mouky;5/4 cup;;2,5 hrnku mouky
    půl druhého hrnku mouky;3/2 cup;;3 hrnky mouky
    půllitr mléka;1/2 l;;1litr mléka
    dvacet pět deka mouky;25 dkg;;50 deka mouky
    dvě stě padesát gramů mouky;250 g;;500 gramů mouky
    twenty-four cookies;24 pcs;;48 cookies
    面粉 三分之一杯;1/3 cup;;面粉 2/3杯
    1 kg 200 g brambor;1 kg;1200 g;2 kg 400 g brambor
    2 tvarohy (250 g);2 pcs;500 g;4 tvarohy (250 g)
    2 kostky másla (250 g);2 cube;500 g;4 kostky másla (250 g)
    2 mozzarelly (250 g);2 pcs;250 g;4 mozzarelly (500 g)
    12 small onions (200 g);12 pcs;200 g;24 small onions (400 g)
    4 (6 oz) salmon fillets;4 pcs;24 oz;8 (6 oz) salmon fillets
    4 salmon fillets (6 oz in total);4 pcs;6 oz;8 salmon fillets (12 oz in total)
    2 (1-pound) eggplants;2 pcs;2 lb;4 (1-pound) eggplants""".splitlines(),
)
def test_numbers_as_people_type_them(row):
    line, own, total, doubled = row.strip().split(";")
    [found] = on_a_line(line)
    assert (Amount(found.quantity, found.unit), found.total) == (amount(own), amount(total))
    assert scale_line(line, TWO) == doubled


@pytest.mark.parametrize(
    "line",
    [
        "3 to 4 (1 pound) chicken breasts",
        "4 salmon fillets (6 oz)",
        "2 kuřata (1,2 kg)",
        "2 (300 g) cibule",
        "2 plechovky rajčat (800 g)",
    ],
)
def test_a_weight_that_may_be_of_each_or_of_all_is_marked(line):
    [found] = on_a_line(line)
    assert (found.total, found.not_scaled) == (None, True)


def test_a_part_with_its_own_method_does_not_end_the_ingredients():
    body = (
        "## Lák\n- 2 lžíce octa\n### Postup\n- 5 minut vaříme\n## Buřty\n- 500 g špekáčků\n## Postup\n- 2 dny"
    )
    assert [each.raw for each in read_ingredients(body, FOODS)] == ["2 lžíce octa", "500 g špekáčků"]


@pytest.mark.parametrize(
    ("line", "grams"),
    [("200 g + 2 lžíce cukru", 225), ("2 tbsp sugar plus 200 g", 225), ("100 g žúža + 1 lžíce na vrch", 115)],
)
def test_a_weight_and_a_volume_of_one_food_add_up(line, grams):
    [found] = on_a_line(line)
    assert Goods.needed(found, FOODS).amount.to("g") == pytest.approx(grams, abs=2)


@pytest.mark.parametrize(
    "line",
    ["淀粉 = 面粉 / 4 克", r"盐（份数\*4g - 份数*6g）", "盐（份数*4g - 份数*6g）", "mouka = voda / 2 g"],
)
def test_a_formula_gives_no_amount_and_is_marked(line):
    [found] = on_a_line(line)
    assert (found.quantity, found.not_scaled, scale_line(line, TWO)) == (None, True, line)


@pytest.mark.parametrize(
    "row",
    """料 20g/人，若自行准备炒料可 10g 盐+2g 味精+3g 孜然粉;料 20g/人，若自行准备炒料可 20g 盐+4g 味精+6g 孜然粉
    10 g soli + 2 g pepře + 3 g kmínu;20 g soli + 4 g pepře + 6 g kmínu
    100 g + 20 g + 5 g másla;200 g + 40 g + 10 g másla
    jednu nebo dvě papriky;2 nebo 4 papriky
    1 hrnek rýže, 2× tolik vody;2 hrnky rýže, 2× tolik vody
    voda (3x víc než rýže);voda (3x víc než rýže)
    2 m provázku;4 m provázku
    盐 2g * 人数;盐 2g * 人数
    2× tolik vody;2× tolik vody""".splitlines(),
)
def test_sums_and_ranges_double_and_a_multiple_stays(row):
    line, doubled = row.strip().split(";")
    assert scale_line(line, TWO) == doubled
    assert not any(each.not_scaled for each in on_a_line(line))


@pytest.mark.parametrize(
    "row",
    """2 tbsp butter or oil;butter=butter,oil=oil
    30 g butter (or 2 tbsp oil);butter=butter,oil=oil
    1 tsp sugar, honey or syrup;sugar=sugar,honey=honey,syrup=syrup
    1 l chicken or beef stock;chicken stock=chicken-stock,beef stock=beef-stock
    1 onion or onion powder;onion=onion,onion powder=onion-powder
    mouka hladká nebo žitná;mouka hladká=plain-flour,mouka žitná=rye-flour
    200 g másla, případně žúža;másla=butter,žúža=None
    100 g másla / sádla;másla=butter,sádla=lard
    黄油或猪油 20g;黄油=butter,猪油=lard
    2 onions, chopped or sliced;
    2 or 3 onions;
    olej na smažení nebo pečení;
    barbecue rub (best on pork or beef);""".splitlines(),
)
def test_each_alternative_has_its_name_and_food(row):
    line, alternatives = row.strip().split(";")
    [found] = on_a_line(line)
    assert ",".join(f"{name}={food}" for name, food in found.alternatives) == alternatives


@pytest.mark.parametrize(
    ("line", "optional"),
    [
        ("případně 100 g ořechů", True),
        ("ořechy (případně)", True),
        ("nebo 100 g mandlí", True),
        ("200 ml mléka případně rostlinného mléka", False),
        ("2 vejce (případně 3)", False),
        ("5 (or 6) thyme sprigs", False),
    ],
)
def test_a_word_for_or_makes_a_line_optional_only_at_its_edge(line, optional):
    assert [each.optional for each in on_a_line(line)] == [optional]


@pytest.mark.parametrize(
    "line", ["flour (rye)", "mléko, kokosové", "200 ml mléka, kokosového", "mouka, žitná"]
)
def test_a_quality_after_the_name_stays_in_its_ingredient(line):
    assert [each.text for each in on_a_line(line)] == [line]


@pytest.mark.parametrize(
    ("line", "goods"),
    [
        ("3 vejce + 1 na potření", [("egg", 4, "pcs")]),
        ("3 ks vejce + 1 ks na potření", [("egg", 4, "pcs")]),
        ("3 vejce a 1 na potření", [("egg", 4, "pcs")]),
        ("3 eggs, plus 1 extra for brushing", [("egg", 4, "pcs")]),
        ("2 stroužky česneku (+ 1 na ozdobu)", [("garlic", 3, "clove")]),
        ("3 vejce (1 na potření)", [("egg", 3, "pcs")]),
        ("3 vejce + 1 žloutek", [("egg", 3, "pcs"), ("egg-yolk", 1, "pcs")]),
        ("po 1 lžičce soli a pepře", [("salt", 1, "tsp"), ("black-pepper", 1, "tsp")]),
        ("máslo a cukr po 50 g", [("butter", 50, "g"), ("sugar", 50, "g")]),
    ],
)
def test_added_pieces_and_amounts_for_each_food_are_bought(line, goods):
    needed = [Goods.needed(each, FOODS) for each in on_a_line(line)]
    assert [(each.food.id, *each.amount) for each in needed] == goods


def test_an_added_piece_adds_its_weight():
    (eggs,) = on_a_line("3 vejce (150 g) + 1 na potření")
    assert (eggs.quantity, eggs.total) == (4, (200, "g"))


@pytest.mark.parametrize("opening", ["po", "asi"])
def test_a_list_with_no_title_goes_on_where_a_word_leads_to_the_amount(opening):
    body = f"## Těsto\n- 400 g mouky\n## Drobenka\n- {opening} 100 g másla, cukru a hrubé mouky\n"
    assert scale_body(body, 2) == body.replace("400", "800").replace("100", "200")
    others = 100 if opening == "po" else None
    assert [each.quantity for each in read_ingredients(body, FOODS)] == [400, 100, others, others]
