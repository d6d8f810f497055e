from cookpub.foods.catalogue import load_foods
from cookpub.pantry.goods import Goods
from cookpub.pantry.variants import is_marked
from harness import recipe


def test_the_quick_look_at_a_listed_name_misses_none_of_its_keys():
    foods = load_foods()
    names = [name for food in foods for name in (*food.names["cs"], *food.names["en"])]
    assert len(names) > 3000
    for name in names:
        goods = Goods.named(name, None, foods)
        # A tea's own key always comes with those of its kind.
        keys = {key for key in (goods.key, *goods.kind_of) if not (is_marked(key) or key.startswith("tea:"))}
        assert keys <= set(foods.ids_as_listed(name)), name


def test_cost_is_the_share_used_at_the_latest_prices(book, on):
    on("2026-12-25")
    book.add("jiska", recipe("50 g másla", "50 g hladké mouky"))
    book.add(
        "a",
        recipe("[[jiska]]", "3 vejce", "0,5 l mléka", "1 l vody", "2 mrkve", "sůl"),
        "--set",
        "servings=4",
    )
    assert book.json("facts", "a")["cost"] is None
    book.run("buy", "250 g másla=80", "10 vajec=50", "--date", "2026-12-20")
    book.run("buy", "250 g másla=999", "--date", "2026-12-01")
    book.run(
        "buy",
        "250 g másla=500",
        "1 kg hladké mouky=20",
        "1 l mléka=24,90",
        "mrkev=15",
        "--date",
        "2026-10-01",
    )
    # 16 + 1 + 15 + 12.45
    assert book.json("facts", "a")["cost"] == {
        "total": 44.45,
        "per_serving": 11.11,
        "left_out": ["2 mrkve", "sůl"],
    }
    assert book.json("facts", "a", "--servings", 8)["cost"]["total"] == 88.9


def test_the_same_food_goes_before_a_later_price_of_a_relative(book, on):
    on("2026-12-25")
    book.add("a", recipe("100 ml olivového oleje"))
    book.run("buy", "1 l oleje=40")
    assert book.json("facts", "a")["cost"]["total"] == 4
    book.run("buy", "1 l olivového oleje=300", "--date", "2026-01-01")
    assert book.json("facts", "a")["cost"]["total"] == 30
