import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.pantry.goods import Goods


def named(name):
    return Goods.named(name, None, load_foods())


@pytest.mark.parametrize(
    ("plain", "names"),
    [
        ("mléko", "mléka bez laktózy|bezlaktózového mléka|mleko (bez laktozy)|lactose free milk|无乳糖牛奶"),
        ("mléko", "rostlinné mléko|vegan milk|plant-based milk|dairy-free milk|non-dairy milk"),
        ("pasta", "gluten-free pasta|těstoviny bez lepku|bezlepkových těstovin|GF pasta|无麸质意面"),
        ("pasta", "bezlepkové špagety|spaghetti, gluten free"),
        ("hladká mouka", "bezlepková mouka|mouky bez lepku|gluten-free flour|无麸质面粉"),
        ("soy sauce", "gluten-free soy sauce|无麸质酱油|sójová omáčka bez lepku"),
        ("sýr", "vegan cheese|veganského sýra|dairy-free cheese"),
        ("jogurt", "veganský jogurt|rostlinného jogurtu|vegan yogurt"),
        ("pivo", "nealko pivo|nealkoholického piva|non-alcoholic beer|无醇啤酒"),
        ("yogurt", "sugar-free yogurt|jogurt bez přidaného cukru|无糖酸奶"),
        ("zorbík", "zorbík (bez lepku)|bezlepkový zorbík"),
    ],
)
def test_a_variant_is_one_thing_and_not_the_plain_food(plain, names):
    variants = [named(name) for name in names.split("|")]
    assert len({goods.key for goods in variants}) == 1, [goods.key for goods in variants]
    assert not any(goods.is_related(named(plain)) for goods in variants)


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("rostlinný olej", "olej"),
        ("milk (or a vegan one)", "milk"),
        ("butter, vegan if you like", "butter"),
        ("mouka (klidně bezlepková)", "mouka"),
        ("žloutek (bez mléka bude moc hustý)", "žloutek"),
        ("free-range eggs", "eggs"),
        ("kuřecí prsa bez kůže", "kuřecí prsa"),
    ],
)
def test_other_words_make_no_variant(name, plain):
    assert named(name).is_a(named(plain))


@pytest.mark.parametrize("pair", [("mléka", "mléka bez laktózy"), ("mléka bez laktózy", "mléka")])
def test_buying_or_using_one_never_touches_the_other(book, pair):
    one, other = (f"1 l {name}" for name in pair)
    book.run("shop", "add", one, other)
    assert len(book.json("shop", "list")["items"]) == 2
    assert len(book.json("buy", one)["ticked"]) == 1
    assert book.json("buy", one)["ticked"] == []
    assert book.error("pantry", "use", other)["code"] == "missing"


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("mléko 1 l bez laktózy", "lactose-free-milk"),
        ("bezlepkové 500 g těstovin", "gluten-free-pasta"),
        ("yogurt 150 g sugar-free", "sugar-free-yogurt"),
    ],
)
def test_a_variant_that_is_named_beyond_the_amount_is_stored_as_one(line, key):
    assert named(Goods.typed(line, load_foods()).name).key == key
