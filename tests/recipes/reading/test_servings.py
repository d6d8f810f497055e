from fractions import Fraction

import pytest
from recipe_notes import note, reading, servings_from, servings_in
from scaled import scale_body

from cookpub.quantities.amounts import Amount
from cookpub.recipes.scaling.scaling import scaled_note


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *((text, None) for text in ("200 g", "200g", "1 500 g", "500 ml", "1,5 l", "1 1/2 cups", "2-3 cups")),
        *(
            (text, None)
            for text in ("1 loaf", "2 small loaves", "one loaf", "1 9-inch pie", "1 cake", "3 jars")
        ),
        *((text, None) for text in ("1 plech", "2 sklenice", "1 bochník", "500 克", "9x13 pan", "1/2 l")),
        ("1 loaf (12 slices)", 12),
        ("4 porce (800 g)", 4),
        ("4 osoby, 8 porcí", 4),
        ("1 dítě + 2 dospělí", 3),
        ("pro čtyři", 4),
        ("800 g, 4 porce", 4),
        ("12 muffins", 12),
        ("12 cakes", 12),
        ("20 kusů", 20),
        ("2 dozen", 24),
        ("4 large portions", 4),
        ("2 人份", 2),
    ],
)
def test_a_yield_is_not_a_number_of_servings(text, count):
    assert servings_from(text) == count


@pytest.mark.parametrize("body", ["Servings: 1 loaf", "Servings: 1 l", "Porce: 250 g", "Serves 2 cups"])
def test_a_yield_in_a_body_is_none_either(body):
    assert servings_in(body) is None


@pytest.mark.parametrize(
    "body", ["Bylinky rozdělit na 2 porce.", "Divide the dough into 2 portions.", "Nudle: 0,5 kg = 8 porcí"]
)
def test_portions_of_one_part_are_not_the_servings(body):
    assert servings_in(body) is None


LIST = "## Suroviny\n\n- 100 g mouky\n- 2 porce knedlíku\n"


def doubled(body, fields=None):
    return scaled_note(note(body, fields), reading(body, fields), Fraction(2))


@pytest.mark.parametrize(
    ("text", "count", "twice"),
    [
        ("1 1/2", Fraction(3, 2), "3"),
        ("2,5", Fraction(5, 2), "5"),
        ("4 až 6", 4, "8 až 12"),
        ("2/3", 2, "4-6"),
        ("2 dospělí a 2 děti", 4, "4 dospělí a 4 děti"),
        ("two adults, 2 children", 4, "4 adults, 4 children"),
        ("2 个大人和 1 个小孩", 3, "4 个大人和 2 个小孩"),
        ("1,5 l", None, "3 l"),
    ],
)
def test_the_servings_in_a_header_are_read_and_doubled(text, count, twice):
    assert servings_from(text) == count
    assert doubled(LIST, {"servings": text}).get("servings") == twice


@pytest.mark.parametrize(
    ("line", "count", "twice"),
    [
        ("- 🍽️ Servings 4", 4, "- 🍽️ Servings 8"),
        ("**Porce** 6", 6, "**Porce** 12"),
        ("Serves Around 3 People.", 3, "Serves Around 6 People."),
        ("- Servings: 2/3", 2, "- Servings: 4-6"),
        ("Pro 2 dospělé a 2 děti.", 4, "Pro 4 dospělé a 4 děti."),
        ("| Prep | 10 min |\n|-|-|\n| Servings | 4-6 |", 4, "| Prep | 10 min |\n|-|-|\n| Servings | 8-12 |"),
        ("这里以 2 份 为例进行编排。", 2, "这里以 4 份 为例进行编排。"),
    ],
)
def test_the_servings_in_a_body_are_read_and_doubled(line, count, twice):
    assert servings_in(f"{line}\n\n{LIST}") == count
    assert doubled(f"{line}\n\n{LIST}").body.partition("\n\n")[0] == twice


@pytest.mark.parametrize(
    "body",
    [
        "My 3 kids love it.",
        "Top with cream before serving 2 minutes later.",
        "Serving 2 hours later is fine.",
        "Na porci: 2 vejce",
        "Each serving: 2 pieces",
        "Calories per 1 serving: 300",
        "1 porce = 300 kcal",
        "![Serves 4](a.jpg)",
        "## Suroviny\n\n- 2 porce knedlíku",
    ],
)
def test_other_numbers_are_no_servings(body):
    assert servings_in(body) is None


@pytest.mark.parametrize(
    ("body", "fields", "amount"),
    [
        ("", {"servings": "1,5 l"}, Amount(Fraction(3, 2), "l")),
        ("", {"výtěžek": "200 g"}, Amount(200, "g")),
        ("**Makes** about 12 slices", {}, Amount(12, "slice")),
        ("", {"servings": "4"}, None),
        ("", {"servings": "2 dospělí a 2 děti"}, None),
    ],
)
def test_a_yield_is_an_amount(body, fields, amount):
    assert reading(body, fields).yields == amount


@pytest.mark.parametrize(("name", "count"), [("lavacake", 4), ("葱油桂鱼", 2)])
def test_real_recipes_that_state_their_servings(corpus, name, count):
    paths = (corpus / "recipes").rglob("*.md")
    texts = ((path.stem, path.read_text(encoding="utf-8")) for path in paths)
    assert servings_in(next(text for stem, text in texts if stem == name or f"# {name}" in text)) == count


@pytest.mark.parametrize(
    "row",
    """Na 1 plech, 20 porcí|Na 2 plechy, 40 porcí
    4 osoby, 8 porcí|8 osob, 16 porcí
    Makes 1 loaf, serves 8|Makes 2 loaves, serves 16
    Serves 4, makes 12 pancakes|Serves 8, makes 12 pancakes!
    Pro 4 osoby (asi 1,5 l)|Pro 8 osob (asi 1,5 l!)
    4 porce po 250 g, 30 minut|8 porcí po 250 g, 30 minut
    Serves 4. Try it 2 ways.|Serves 8. Try it 2 ways.""".splitlines(),
)
def test_a_count_beside_the_servings_is_scaled_or_marked(row):
    line, twice = row.strip().split("|")
    assert scale_body(f"{line}\n\n{LIST}", 2, "!").partition("\n")[0] == twice


def test_a_tray_in_the_header_doubles_with_the_servings():
    fields = {"servings": "1 plech, 20 porcí"}
    assert doubled("## Suroviny\n- 200 g mouky", fields).get("servings") == "2 plechy, 40 porcí"


@pytest.mark.parametrize(
    "line",
    [
        "一般一个人可以食用 100ml-200ml 的米",
        "一般一个人一顿可以食用 12～20 个馄饨",
        "Allow 100 g for 1 person",
        "Allow 250 g for 2 people",
        "Stačí 80 g rýže na 1 porci.",
    ],
)
def test_a_rate_is_not_the_servings(line):
    assert servings_in(f"{line}\n\n{LIST}") is None


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("vezmu kilo brambor, tři vejce a mléko, pro čtyři", 4),
        ("pro dva vezmu čtvrt kila rýže a vařím ji 20 minut", 2),
        ("Vařím to pro nás tři. Cibuli osmažím a přidám maso.", 3),
        ("Nakrájím cibuli a osmažím ji. " * 25 + "Je to pro šest.", 6),
        ("I take a pound of mince, an onion and some stock, for four", 4),
        ("For two you need a tin of beans and an egg.", 2),
        (f"Dinner for 3.\n\n{LIST}", 3),
        ("It serves four generously.", 4),
        ("This feeds 6 hungry walkers.", 6),
        ("It serves two purposes: it thickens and it sweetens.", None),
        ("Serves two purposes.", None),
        ("The lid serves 2 functions.", None),
        ("Fry the onion for five minutes, then simmer for ten.", None),
        ("I like it for two reasons.", None),
        ("Keep an egg for 2 of the rolls.", None),
        ("Stačí to pro dvě formy.", None),
        ("Počítám 100 g rýže pro jednoho.", None),
    ],
)
def test_a_number_in_a_sentence_counts_eaters_or_something_else(body, count):
    assert servings_in(body) == count
