"""Recipes of each hard kind, scaled by `show` and on their pages. {a|b} is a before doubling and b after."""

import re
from fractions import Fraction
from html import unescape

import pytest
from recipe_notes import reading
from scaled import scale_body, scale_line

from cookpub.language.folding import tidy_lines
from cookpub.recipes.scaling.rounding import measurable, rounding_of
from cookpub.recipes.scaling.writing import rewritten

MARK = " [not scaled]"
NOTES = {
    "formula": """## 原料
- 鸡蛋 = {1|2} 个
- 米粉 {200|400} 克
- 淀粉 = 米粉 / 4 克{|!}
## 操作
1. 加入（米粉 / 20）克{|!}的盐。
2. 朝一个方向搅打，放入{一|2}个鸡蛋。""",
    "sum": "## 原料\n- 调料可用 {8|16}g 盐+{1|2}g 味精+{5|10}g 孜然粉\n- 河粉 {300|600}g",
    "range": """## Suroviny
- {jednu nebo dvě papriky|2 nebo 4 papriky}
- {100|200} g cukru, pro mlsné 2× tolik
## Postup
Přidej {2|4} bobkové listy a 2 zorbinky{|!}, vody dej 2× tolik. Těsto 2x přelož.
Vmíchej {plechovku|2 plechovky} fazolí a polovinu cukru. Rozděl na 2 poloviny a do jedné přidej papriku.
## Suroviny na omáčku
- {1 plechovka|2 plechovky} fazolí
- {1 paprika|2 papriky}""",
    "around": "Serves Around {3|6} People.\n\n## Ingredients\n- {2|4} eggs",
    "slashed": "- Servings: {2/3|4-6}\n\n## Ingredients\n- {2|4} eggs",
    "bare": "- 🍽️ Servings {4|8}\n\n## Ingredients\n- {100|200} g chocolate",
    "example": "## 计算\n这里以 {2|4} 份 为例。\n\n- 鲈鱼 {1|2} 条",
    "twice-listed": """## 必备原料和工具
- 木薯粉 {150|300}g
- 纱布一块
- 薄荷汁 {5|10}ml
## 计算
- 木薯粉 {150|300}g
- 薄荷汁 {5|10}ml""",
    "aside": """## 原料
- 牛腩 {400|800}g
## 操作
1. 炖 30 分钟。
## 附加内容
- 面粉 250 g{|!}
- 水 150 ml{|!}""",
    "brackets": """## Ingredients
- {6|12} cloves garlic
- {1 lemon|2 lemons}
- {2|4} tbsp oil
## Directions
1. Crush the garlic cloves({6|12}) with the oil({2|4} tbsp) and the zest of the lemon({1|2}).
2. Add {2|4} x 400 g tins of tomatoes, then bake at 180 Celsius in 2 pans for 5 more minutes.
## Nutrition
12 g sugar""",
}


def side(note, which):
    return re.sub(r"\{(.*?)\|(.*?)\}", lambda both: both[which + 1].replace("!", MARK), note) + "\n"


def words_on(html):
    note = html.partition('<article class="note"')[2].partition(">")[2].partition("</article>")[0]
    return " ".join(unescape(re.sub("<[^<>]*>", "", note)).replace(" (not scaled)", MARK).split())


@pytest.mark.parametrize("note", NOTES.values(), ids=NOTES)
def test_show_doubles_or_marks_every_amount(book, note):
    book.add("a", side(note, 0))
    assert book.run("show", "a", "--scale", "2").out.endswith(side(note, 1))


def test_the_pages_say_what_show_does(book):
    for name, note in NOTES.items():
        book.add(name, side(note, 0))
        book.add(f"{name}-doubled", side(note, 1))
    with book.served("--lang", "en") as client:
        for name in NOTES:
            scaled = words_on(client.get(f"/cook/entries/{name}?scale=2").text)
            assert re.search(r"\d", scaled)
            assert scaled == words_on(client.get(f"/cook/entries/{name}-doubled").text), name


@pytest.mark.parametrize(("name", "servings"), [("bare", 4), ("example", 2), ("around", 3), ("slashed", 2)])
def test_stated_servings_are_no_estimate(book, name, servings):
    book.add("a", side(NOTES[name], 0))
    facts = book.json("facts", "a")
    assert (facts["servings"], facts["servings_estimated"]) == (servings, False)


HEADERS = [
    ({"servings": "1,5 l"}, {"servings": "3 l"}),
    ({"servings": "2/3"}, {"servings": "4-6"}),
    ({"servings": "4-6 porcí"}, {"servings": "8-12 porcí"}),
    ({"servings": "2 dospělí a 1 dítě"}, {"servings": "4 dospělí a 2 děti"}),
    ({"servings": "4", "yield": "1 loaf"}, {"servings": "8", "yield": "2 loaves"}),
]


def test_what_the_header_says_it_makes_doubles(book):
    for number, (fields, _) in enumerate(HEADERS):
        options = [each for key, value in fields.items() for each in ("--set", f"{key}={value}")]
        book.add(f"a{number}", "## Suroviny\n- 500 g rajčat\n", *options)
    with book.served("--lang", "en") as client:
        for number, (fields, doubled) in enumerate(HEADERS):
            shown = book.json("show", f"a{number}", "--scale", "2")["fields"]
            assert {key: shown[key] for key in fields} == doubled
            page = client.get(f"/cook/entries/a{number}?scale=2").text
            facts = {re.sub("<[^<>]*>", "", each) for each in re.findall("<dd.*?</dd>", page, re.S)}
            assert facts >= set(doubled.values()) and facts.isdisjoint(fields.values())


def test_a_fixed_amount_of_cooklang_stays(book, tmp_path):
    source = tmp_path / "kase.cook"
    source.write_text("Rozpusť @máslo{=20%g}, přidej @mléko{500%ml} a ještě @máslo{10%g}.\n")
    book.run("import", source)
    shown = book.json("show", "kase", "--scale", "2")
    assert [(each["food"], each["quantity"]) for each in shown["ingredients"]] == [
        ("butter", 20),
        ("milk", 1000),
        ("butter", 20),
    ]
    assert "- 20 g máslo (pevné množství)\n- 1000 ml mléko\n- 20 g máslo\n" in shown["body"]
    assert "máslo (20 g, pevné množství), přidej mléko a ještě máslo (20 g)." in shown["body"]
    with book.served("--lang", "en") as client:
        page = words_on(client.get("/cook/entries/kase?scale=3").text)
    assert "20 g máslo (pevné množství) [not scaled] 1500 ml mléko 30 g máslo" in page


@pytest.mark.parametrize(
    "row",
    """1 vejce|1 vejce
    3 vejce|2 vejce
    2 vejce (120 g)|2 vejce (120 g)
    3 vejce (180 g)|2 vejce (120 g)
    1 klobása (150 g)|1 klobása (150 g)
    2 plechovky rajčat (celkem 800 g)|1,5 plechovky rajčat (celkem 600 g)
    120 g vajec (2 ks)|96 g vajec (1,5 ks)
    1/2 [[knedlík]]|0,4 [[knedlík]]
    1 dávka [[knedlik]]|0,8 dávky [[knedlik]]
    2-3 stroužky česneku|2 stroužky česneku
    4,5 lžičky cukru|3,5 lžičky cukru
    9-12 lžiček cukru|7-10 lžiček cukru
    5/6 kg mouky|667 g mouky
    1,5 kg masa|1,2 kg masa
    1 l mléka|800 ml mléka
    1 pol. lž. octa|2,5 lžičky octa
    1 balení kvasnic|3/4 balení kvasnic
    2 g soli|1,5 g soli
    špetka soli|1 špetka soli
    1/2 citronu|1/2 citronu
    2 plechovky (400 g) rajčat|640 g (z konzervy) rajčat
    1 cup flour|3/4 cup flour
    1/2 tsp salt|1/3 tsp salt
    6 oz cheese|5 oz cheese
    6 slices bacon|5 slices bacon
    **1** lžíce medu|**2,5** lžičky medu
    大蒜 4 瓣|大蒜 3 瓣
    香葱 半根|香葱 0.5根""".splitlines(),
)
def test_four_fifths_can_be_measured(row):
    line, scaled = row.strip().split("|")
    assert scale_line(line, "4/5") == scaled


def test_the_notes_language_gives_the_decimal_mark_where_the_list_does_not():
    body = "## Suroviny\n- 2 cl rumu\n## Postup\nPřilijeme 2 cl rumu."
    assert scale_body(body, "4/5") == body.replace("2 cl", "1,5 cl")
    assert scale_line("2 cl rum", "4/5") == "1.5 cl rum"


def test_rounding_stays_near_and_never_gives_nothing():
    for unit in ("g", "kg", "l", "dl", "tsp", "tbsp", "cup", "oz", "lb", "pack", None):
        for value in (Fraction(above, 60) for above in range(1, 700)):
            assert Fraction(1, 2) < measurable(value, rounding_of(unit)) / value <= 2, (unit, value)
            assert value < 2 or abs(measurable(value, rounding_of(unit)) / value - 1) <= Fraction(1, 4)


def test_four_fifths_of_real_recipes_have_no_odd_parts(corpus):
    odd = re.compile(r"[357]/8|[⅜⅝⅞]|\d/[5-7]\b|(?<![\d.,])[1-9]\d*[.,]\d{3}")
    counted = 0
    for note in sorted((corpus / "recipes").rglob("*.md")):
        for passage in reading(tidy_lines(note.read_text())).passages:
            for amount in passage.amounts:
                texts = dict(rewritten(passage.text, amount, Fraction(4, 5)))
                written = " ".join(texts[each.place] for each in amount.digits)
                assert not odd.search(written), (note.name, passage.text)
                if amount.unit in (None, "pcs") and not amount.packs:
                    counted += 1
                    assert not re.search(r"[.,](?!5\b)\d", written), (note.name, passage.text)
    assert counted > 1000


def test_a_page_with_no_amounts_keeps_its_servings(book):
    book.add("a", "Serves 2\n\n## Ingredients\n- beef\n- salt\n")
    with book.served("--lang", "en") as client:
        page = client.get("/cook/entries/a?scale=2").text
    assert words_on(page).startswith("Serves 2 ") and 'class="scaling"' not in page
