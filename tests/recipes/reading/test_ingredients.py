import csv
import random
import runpy
from fractions import Fraction
from pathlib import Path

import pytest
from recipe_notes import servings_from, servings_in
from scaled import scale_body, scale_line

from cookpub.foods.catalogue import load_foods
from cookpub.recipes.reader import read_ingredients, read_line
from cookpub.recipes.reading.line.stretches import MAX_LINE

HERE = Path(__file__).parent
FOODS = load_foods()
CASES = list(csv.DictReader((HERE / "ingredient-lines.tsv").read_text("utf-8").splitlines(), delimiter="\t"))


def number(text):
    return Fraction(text) if text else None


def names(body):
    return [ingredient.name for ingredient in read_ingredients(body, FOODS)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["line"])
def test_listed_lines(case):
    found = read_line(case["line"], FOODS)
    assert (found.quantity, found.quantity_max) == (number(case["quantity"]), number(case["quantity_max"]))
    assert found.unit == (case["unit"] or None)
    assert case["name_contains"] in found.name
    assert found.raw == case["line"]


@pytest.mark.parametrize(
    "row",
    """0,5\xa0l\xa0mléka|1/2|l|mléka
    南瓜 500g|500|g|南瓜
    2012 sheng 357 g|357|g|2012 sheng
    2x 250 g másla|500|g|másla
    máslo 2 × 250 g|500|g|máslo
    1 500 g brambor|1500|g|brambor
    1,250 kg masa|5/4|kg|masa
    cca 3 lzice oleje|3|tbsp|oleje
    5 pol. lž. majolky|5|tbsp|majolky
    jeden a půl hrnku mléka|3/2|cup|mléka
    mléko: půl litru|1/2|l|mléko
    šťáva z 1 citronu|1|pcs|šťáva z citronu
    1+2 ks vejce|3|pcs|vejce
    &frac12; lžičky soli|1/2|tsp|soli
    vejce 3|3|pcs|vejce
    mouka T 650|||mouka T 650
    hlávkový salát|||hlávkový salát
    toaletní papír|||toaletní papír
    1 (14 oz) can tomatoes|1|can|tomatoes
    1 cup (240 ml) of [milk](/milk-2)|1|cup|milk
    *200 g* _dark_ chocolate|200|g|dark chocolate
    half a cup of rice|1/2|cup|rice
    a pinch of salt|1|pinch|salt
    a few sprigs of thyme|||a few sprigs of thyme
    half and half|||half and half
    glass noodles|||glass noodles
    4 fl oz cream|4|floz|cream
    2 garlic cloves, minced|2|clove|garlic, minced
    4 cloves|4|pcs|cloves
    2 T-bone steaks|2|pcs|T-bone steaks
    5-spice powder|||5-spice powder
    00 flour|||00 flour
    7up|||7up
    ginger, cut into 2 cm pieces|||ginger, cut into 2 cm pieces
    三文鱼半斤|1/2|jin|三文鱼
    猪肉 一斤半|3/2|jin|猪肉
    牛肉二两|2|liang|牛肉
    肉量 = 份数 * 180 克|180|g|肉
    鸡蛋 （可选，1 个）|1|pcs|鸡蛋
    十三香|||十三香""".splitlines(),
)
def test_other_ways_to_write_a_line(row):
    line, quantity, unit, name = row.strip().split("|")
    found = read_line(line, FOODS)
    assert (found.quantity, found.unit, found.name) == (number(quantity), unit or None, name)


@pytest.mark.parametrize(
    "body",
    [
        "## Suroviny\n- 200 g mouky\n- sůl\n## Postup\n- 2 hodiny pečeme\n",
        "Suroviny\n--------\n1. 200 g mouky\n2. sůl\n\nPostup\n------\n1. Smícháme.\n",
        "**Suroviny:**\n- [ ] 200 g mouky\n- [x] sůl\n\n**Postup:**\n- smíchat\n",
        "Suroviny:\n200 g mouky\nsůl\n\nPostup:\nsmíchat\n",
        "SUROVINY\n\n• 200 g mouky\n• sůl\n\nPOSTUP\n\n• smíchat\n",
        "Suroviny: 200 g mouky, sůl.\n\nPostup: Smícháme.\n- upéct\n",
        "## 🛒 Co budeme potřebovat\n* 200 g mouky\n* sůl\n\n1. Smícháme.\n2. Pečeme.\n",
        "## Suroviny\n- 200 g mouky\n  - nejlépe hladké\n- sůl\n### Pomůcky\n- 1 mísa\n",
        "## Suroviny\n\n| Množství | Co |\n|---|---|\n| 200 g | mouky |\n| | sůl |\n",
        '<div class="ingredience">\n\n200 g\n: mouky\n\n&nbsp;\n: sůl\n\n</div>\n\n- 2 hodiny péct\n',
        "# Placky\n- Prep time: 5 min\n- 4 porce\n\nText.\n\n- 200 g mouky\n- sůl\n\n---\n\n- smíchat\n",
        "## Equipment\n- 1 bowl\n## Ingredients\n- 200 g mouky\n- sůl\n```\n- 1 kg\n```\n",
        "## Suroviny\n- 200 g mouky\n- sůl\n- 1 lžíce = 15 ml\n",
        "- Suroviny:\n  - 200 g mouky\n  - sůl\n- Postup:\n  - smíchat\n",
    ],
)
def test_ways_to_write_a_list(body):
    assert names(body) == ["mouky", "sůl"]
    assert scale_body(body, Fraction(2)) == body.replace("200 g", "400 g").replace("4 porce", "8 porcí")


@pytest.mark.parametrize(
    ("wrapped", "lines"),
    [
        ("- 200 g hladké\n  mouky (asi 2 hrnky)", ["200 g hladké mouky (asi 2 hrnky)"]),
        ("- 200 g mouky\n(asi 2 hrnky)", ["200 g mouky (asi 2 hrnky)"]),
        ("- 200 g mouky\n2 hrnky mléka", ["200 g mouky", "2 hrnky mléka"]),
        ("- 200 g mouky\n  2 hrnky mléka", ["200 g mouky", "2 hrnky mléka"]),
        ("- 200 g mouky\n  asi 2 hrnky mléka", ["200 g mouky", "asi 2 hrnky mléka"]),
        ("- mouka 200 g\n  mléko 2 hrnky", ["mouka 200 g", "mléko 2 hrnky"]),
        ("- 200 g mouky nebo\n  2 hrnky krupice", ["200 g mouky nebo 2 hrnky krupice"]),
        ("- 200 g mouky nebo\n2 hrnky krupice", ["200 g mouky nebo 2 hrnky krupice"]),
        ("- 200 g mouky\n  nebo 2 hrnky krupice", ["200 g mouky nebo 2 hrnky krupice"]),
        ("- 200 g mouky (asi\n  2 hrnky mouky)", ["200 g mouky (asi 2 hrnky mouky)"]),
        ("- šťáva z\n  200 g malin", ["šťáva z 200 g malin"]),
    ],
)
def test_a_bullet_that_wraps_is_read_whole(wrapped, lines):
    body = f"## Suroviny\n{wrapped}\n- sůl\nVše smícháme a upečeme.\n"
    assert [each.raw for each in read_ingredients(body, FOODS)] == [*lines, "sůl"]
    assert scale_body(body, Fraction(2)) == body.replace("200 g", "400 g").replace("2 hrnky", "4 hrnky")


@pytest.mark.parametrize(
    "body",
    [
        "",
        "Steep 5 g for 30 s.\n",
        "- Heat 2 tbsp of oil in a pan.\n- Fry for 5 minutes.\n",
        "## Method\n- 2 eggs go in first\n",
        "- Cook time: 25 min\n- Servings: 6\n",
    ],
)
def test_other_lists_are_not_ingredients(body):
    assert names(body) == []


def test_groups_lines_and_optional_items():
    body = (
        "## Suroviny\n### Těsto:\n\n2 ks\n: vejce\n\n**Náplň**\n- mák (volitelně)\n- Poleva\n  - 50 g másla\n"
        "## Na ozdobu\n- 3 jahody\n"
    )
    assert [(i.raw, i.group, i.line, i.optional) for i in read_ingredients(body, FOODS)] == [
        ("2 ks vejce", "Těsto", 4, False),
        ("mák (volitelně)", "Náplň", 8, True),
        ("50 g másla", "Poleva", 10, False),
        ("3 jahody", "Na ozdobu", 12, False),
    ]


@pytest.mark.parametrize(
    "mark", ["▢ ", "▢", "● ", "▪️ ", "— ", "・", "👉 ", "\uf0b7\t", "-", "-\xa0", "\xa0- "]
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_pasted_list_may_keep_its_own_marks(mark, gap):
    lines = ["500 g brambor", "sůl a pepř podle chuti", "2 cibule", "200 ml smetany", "1 lžíce mouky"]
    marked = [mark + line for line in lines]
    body = gap.join(["## Suroviny", *marked[:3], "### Zálivka", *marked[3:], "## Postup", "Vařte."])
    found = read_ingredients(body, FOODS)
    assert [each.quantity for each in found if each.quantity] == [500, 2, 200, 1]
    assert [each.food for each in found if each.group == "Zálivka"] == ["cream", "wheat-flour"]
    assert list(dict.fromkeys(each.raw for each in found)) == lines


def test_italic_capitals_name_a_group():
    found = read_ingredients("## Suroviny\n*SE ŠPENÁTEM*\n2 vejce\n*špetka soli*\n", FOODS)
    assert [(i.food, i.group) for i in found] == [("egg", "SE ŠPENÁTEM"), ("salt", "SE ŠPENÁTEM")]


@pytest.mark.parametrize("soft_break", ["\u2028", "\v"])
def test_a_word_processors_line_break_ends_a_line(book, soft_break):
    book.add("a", f"## Suroviny\n\n500 g brambor{soft_break}2 cibule\n")
    assert [each["raw"] for each in book.json("show", "a", "--scale", "2")["ingredients"]][1:] == ["4 cibule"]


def test_a_sign_on_one_line_makes_no_list():
    assert names("■ Suroviny\n- 2 vejce\n- sůl\n\n💡 Dobré je to i za 2 dny.\n") == ["vejce", "sůl"]


def test_plain_lines_go_on_under_a_subheading():
    body = "## Suroviny\n2 cibule\n### Zálivka\n200 ml smetany\n## Ke stolu\nhned\n"
    assert [(i.name, i.group) for i in read_ingredients(body, FOODS)] == [
        ("cibule", None),
        ("smetany", "Zálivka"),
    ]


def test_a_table_may_give_its_unit_in_the_head():
    body = "## Ingredients\n| Food | Weight (g) |\n|--|--|\n| flour | 500 |\n| salt | 10 |\n"
    assert [(i.name, i.quantity, i.unit) for i in read_ingredients(body, FOODS)] == [
        ("flour", 500, "g"),
        ("salt", 10, "g"),
    ]


def test_chinese_amounts_are_preferred_to_the_list_with_tools():
    needs = "## 必备原料和工具\n- 豆腐\n- 平底锅\n"
    assert names(needs) == ["豆腐"]
    assert names(needs + "## 计算\n每份：\n- 盐 3g\n## 操作\n- 加水 100ml\n") == ["盐"]


def test_json_has_plain_numbers():
    assert read_line("1,5–2 kg brambor", FOODS).as_json() == {
        "raw": "1,5–2 kg brambor",
        "name": "brambor",
        "quantity": 1.5,
        "quantity_max": 2,
        "unit": "kg",
        "food": FOODS.match("potatoes").id,
        "group": None,
    }


def test_random_text_is_read_and_scaled_without_losing_lines():
    pieces = (
        [
            "0",
            "1",
            "2",
            "12",
            "1/2",
            "1/0",
            "1,5",
            ".5",
            "½",
            "²",
            "２",
            "٣",
            "&frac12;",
            "000",
            "-",
            "–",
            "+",
            "x",
            "×",
            "g",
            "kg",
            "lb",
            "oz",
            "lžíce",
            "cups",
            "can",
            "cloves",
            "garlic",
            "of",
            "a",
            "half",
            "půl",
            "一",
            "两",
            "十",
            "半",
            "斤",
            "克",
            "个",
            "份数",
            "量",
            "约",
            "每",
            "*",
            "**",
            "_",
            "(",
            ")",
            "（",
            "[",
            "]",
            "](",
            "<",
            ">",
            "|",
            "|---|",
            ":",
            "#",
            "=",
            "/",
            "%",
            ",",
            ".",
            "Suroviny:",
            "osob",
            "serves",
            "İ",
        ]
        + [" "] * 25
        + ["\t", "\xa0", "\x1f", "\n", "\n- ", "\n: ", "\n  - "]
    )
    generator = random.Random(4)
    for _ in range(4000):
        text = "".join(generator.choices(pieces, k=generator.randint(0, 12)))
        factor = Fraction(generator.randint(1, 9), generator.randint(1, 9))
        found = read_line(text, FOODS)
        assert (found.quantity is None) == (found.unit is None), text
        assert scale_line(text, Fraction(1)) == text
        body = "## Suroviny\n- " + text
        assert all(1 < item.line <= body.count("\n") + 1 for item in read_ingredients(body, FOODS))
        assert scale_body(body, factor).count("\n") == body.count("\n"), text
        assert all(count is None or count > 0 for count in (servings_in(text), servings_from(text)))


@pytest.mark.parametrize("piece", ["1", "1 ", "(", "[", "*a", "一", "a, ", "serves ", " x"])
def test_a_very_long_line_stays_as_written(piece):
    line = "2 kg " + (piece * MAX_LINE * 250).strip()
    body = f"## Suroviny\n- {line}\n"
    assert [(item.raw, item.quantity) for item in read_ingredients(body, FOODS)] == [(line, None)]
    assert scale_body(body, Fraction(2)) == body
    assert servings_in(body) is None


def test_accuracy_on_real_recipes(corpus):
    figures = runpy.run_path(str(HERE.parents[1] / "benchmarks" / "sure_lines.py"))["figures"]
    agreed, labelled = figures(corpus / "ingredient-lines" / "english.csv")["amount and unit agree"]
    assert agreed / labelled >= 0.96
    for language in ("cs", "en", "zh"):
        shares = {
            name: hits / total for name, (hits, total) in figures(corpus / "recipes" / language).items()
        }
        assert shares["recipes with ingredients"] >= 0.95
        assert shares["lines that are sure"] >= 0.85


def test_an_escaped_mark_starts_no_list():
    body = "## Suroviny\n\n- 200 g mouky\n\n## Postup\n\n\\## Ingredience\n\n\\- 200 g mouky\n"
    assert names(body) == ["mouky"]
