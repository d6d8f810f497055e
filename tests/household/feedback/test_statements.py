import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.household.feedback.statements import statements
from cookpub.language.vocabulary import words
from cookpub.store.workspace import Workspace
from harness import recipe

DISHES = {"cocka": ("Čočka na kyselo", "čočky"), "gulas": ("Guláš", "hovězího"), "kure": ("Kuře", "kuřete")}


@pytest.fixture
def cook(book, on):
    on("2026-10-05")
    for slug, (title, food) in DISHES.items():
        book.add(slug, f"# {title}\n\n{recipe(f'500 g {food}', '1 cibule')}", "--set", "course=main")
    return book


def planned(book):
    return {meal["slug"] for meal in book.json("menu", "fill", code=3)["meals"]}


def stock(book):
    return [item["name"] for item in book.json("pantry", "list")["items"]]


@pytest.mark.parametrize(
    "remark",
    [
        "nesnáším čočku",
        "čočku fakt nemusím",
        "nemám moc ráda čočku",
        "nemám čočku rád",
        "nemám čočku v lásce",
        "dětem čočka nechutná",
        "Anička nejí čočku",
        "manžel nemá rád kopr ani čočku",
        "nemůžu ani cítit čočku",
        "už žádnou čočku",
        "nejíme luštěniny",
        "I’m not a big fan of lentils",
        "My kids won't eat lentils",
        "Tom doesn't like olives or lentils",
        "lentils are disgusting",
        "我不太喜欢吃小扁豆",
        "孩子吃不惯小扁豆",
    ],
)
def test_the_menu_leaves_out_a_dislike_at_once(cook, remark):
    cook.run("feedback", "add", remark)
    assert planned(cook) == {"gulas", "kure"}


@pytest.mark.parametrize(
    "remark",
    [
        "nevadí mi čočka",
        "dnes nechci čočku",
        "I don't hate lentils",
        "I used to hate lentils",
        "我不讨厌小扁豆",
    ],
)
def test_what_is_no_lasting_dislike_rules_nothing_out_and_says_so(cook, remark):
    assert cook.json("feedback", "add", remark, code=2)["error"]["code"] == "usage"
    assert "rules out no food" in cook.run("feedback", "add", remark, "--type", "preference-correction").out
    assert planned(cook) == {*DISHES}


def test_a_disliked_dish_is_left_out_and_a_pin_of_it_is_warned_of(cook):
    cook.run("feedback", "add", "nesnáším guláš")
    assert planned(cook) == {"cocka", "kure"}
    assert "does not eat guláš" in cook.run("menu", "set", "today", "gulas").err


def test_a_dislike_ends_when_it_is_taken_back(cook):
    cook.run("feedback", "add", "nesnáším čočku")
    cook.run("feedback", "add", "miluju čočku")
    assert planned(cook) == {*DISHES}
    cook.run("feedback", "add", "nesnáším čočku")
    cook.run("feedback", "review")
    assert planned(cook) == {"gulas", "kure"}
    cook.run("profile", "remove", "avoid", "čočka")
    assert planned(cook) == {*DISHES}


@pytest.mark.parametrize("kind", ["ingredient-fact", "stock-change"])
def test_a_taste_under_the_wrong_type_leaves_the_stock_alone(cook, kind):
    cook.run("pantry", "add", "500 g čočky")
    for remark in ("nemám rád čočku", "nemám čočku v lásce", "máme rádi rýži"):
        cook.run("feedback", "add", remark, "--type", kind)
    assert (stock(cook), planned(cook)) == (["čočka"], {"gulas", "kure"})


@pytest.mark.parametrize(
    ("stocked", "remark", "left", "answer"),
    [
        (["toaletní papír Zewa"], ["došel toaletní papír"], [], "toaletní papír Zewa is out of stock"),
        (
            ["toaletní papír Zewa"],
            ["došel", "--food", "toaletní papír", "--type", "stock-change"],
            [],
            "Zewa is out",
        ),
        (["Andrex toilet paper"], ["we ran out of toilet paper"], [], "Andrex toilet paper is out of stock"),
        (
            ["toaletní papír Zewa"],
            ["došel papír"],
            ["toaletní papír Zewa"],
            "but there is toaletní papír Zewa",
        ),
        (["mléko bez laktózy"], ["došlo mléko"], ["mléko bez laktózy"], 'nothing in stock matched "mléko"'),
    ],
)
def test_what_ran_out_goes_or_the_answer_says_that_nothing_matched(book, stocked, remark, left, answer):
    book.run("pantry", "add", *stocked)
    assert answer in book.run("feedback", "add", *remark).out
    assert stock(book) == left


def test_what_could_not_be_taken_is_not_taken_from_a_later_purchase(book, on):
    on("2026-10-05")
    assert "The stock is unchanged" in book.run("feedback", "add", "snědli jsme 2 jogurty").out
    on("2026-10-06")
    book.run("buy", "6 jogurtů")
    assert "Applied" not in book.run("feedback", "review").out
    assert book.json("pantry", "list")["items"][0]["quantity"]["value"] == 6


@pytest.mark.parametrize(
    ("meaning", "stance"),
    [("gone", "eaten-up"), ("thrown out", "thrown-out"), ("bought", "bought"), ("left", "have"),
     ("not gone", "have"), ("have", "have"), ("not yet", None), ("dislike", "dislike"), ("like", "like")],
)  # fmt: skip
def test_every_word_of_a_meaning_says_the_same(tmp_path, meaning, stance):
    foods, about_stock = load_foods(Workspace.locate(str(tmp_path))), stance not in ("like", "dislike")
    for word in words(f"feedback.{meaning}"):
        [said] = statements(f"{word.replace('*', '')} tofu", None, about_stock, foods)
        assert (said.stance, said.goods.key) == (stance, "tofu"), word
