from fractions import Fraction

import pytest
from recipe_notes import servings_from, servings_in
from scaled import scale_body, scale_ingredients, scale_line


@pytest.mark.parametrize(
    "row",
    """1,5 kg brambor|2|3 kg brambor
    2–3 stroužky česneku|2|4–6 stroužků česneku
    1 lžička soli|2|2 lžičky soli
    1 lžička soli|5|5 lžiček soli
    100 g mouky|2/3|67 g mouky
    1 hrnek mléka|1/2|0,5 hrnku mléka
    2 polévkové lžíce octa|3|6 polévkových lžic octa
    Špetka soli|2|2 špetky soli
    půl hrnku oleje|2|1 hrnek oleje
    ½ lžičky kmínu|3|1½ lžičky kmínu
    1.5 kila masa|3|4.5 kila masa
    1 kg cukru|1/8|125 g cukru
    1 g šafránu|1/1000|0,001 g šafránu
    **Mléko**: 250 ml (33%)|2|**Mléko**: 500 ml (33%)
    2x 250 g másla|2|4x 250 g másla
    2 řízky (po 150 g)|2|4 řízky (po 150 g)
    sůl podle chuti|2|sůl podle chuti
    150g/5½oz sugar|2|300g/11oz sugar
    1 cup (240 ml) milk|2|2 cups (480 ml) milk
    2 cups flour|1/3|2/3 cup flour
    1,000 g flour|3/2|1500 g flour
    1 (14 oz) can tomatoes|2|2 (14 oz) cans tomatoes
    1 can (400 g) beans|3|3 cans (400 g) beans
    400g tin tomatoes|2|2 x 400g tin tomatoes
    2 steaks (200 g each)|2|4 steaks (200 g each)
    1 lemon, cut into 8 slices|2|2 lemons, cut into 8 slices
    1 garlic clove|2|2 garlic cloves
    a pinch of salt|2|2 pinches of salt
    1 tsp [spice](/mix-5g)|2|2 tsp [spice](/mix-5g)
    鸡蛋 两个|2|鸡蛋 4个
    猪肉 一斤半|2|猪肉 3斤
    冰糖 0-15 g|2|冰糖 0-30 g
    3 dozen eggs|2|6 dozen eggs
    1 a půl hrnku mouky|2|3 hrnky mouky
    lžíce a půl medu|2|3 lžíce medu
    ca.1/8l mléko|2|ca.1/4l mléko
    cca1/4 l vody|2|cca1/2 l vody
    2 plechovky (400 g) rajčat|3|6 plechovek (400 g) rajčat
    2x Mléko polotučné 1 l|2|4x Mléko polotučné 1 l
    4.5 (650g) cups flour|2|9 (1300g) cups flour
    1 packet (2 1/4 tsp or 7g)|2|2 packets (4 1/2 tsp or 14g)
    0.25 cup (2 fl oz/59 ml)|2|0.5 cup (4 fl oz/118 ml)
    肥牛 6 卷 60g|2|肥牛 12 卷 120g
    1 - 2/3 cups milk|2|3 1/3 cups milk
    5/6 bay leaves|2|10-12 bay leaves
    3 / 4 lemons|2|6-8 lemons
    小米辣一两根|2|小米辣2-4根
    Onions 2 medium-sized|2|Onions 4 medium-sized
    糖 : 醋 : 水 = 3 : 2 : 2|2|糖 : 醋 : 水 = 3 : 2 : 2
    1 : 1 syrup|2|1 : 1 syrup
    够三到四个人|2|够三到四个人
    mouka T650: 500 g|2|mouka T650: 1000 g
    2 vejce, 1 žloutek|5|10 vajec, 5 žloutků
    jíška ze 40 g másla a 2 lžic mouky|2|jíška ze 80 g másla a 4 lžic mouky
    kuřecí maso (120 g na osobu)|2|kuřecí maso (120 g na osobu)
    600 g masa (150 g na osobu)|2|1200 g masa (150 g na osobu)
    2 steaks (about 200g/7oz each)|2|4 steaks (about 200g/7oz each)
    2 whole 3-pound ducks|2|4 whole 3-pound ducks
    one 3 lb duck|2|2 x 3 lb duck
    1 leek, or one 14 oz can of hearts|2|2 leeks, or 2 14 oz can of hearts
    2lb 4oz haddock|2|4lb 8oz haddock
    12.3 g agar|2|24.6 g agar
    1 500g pk mince|1/5|100 g mince
    2 cans (400 g) beans|1/3|267 g canned beans
    1/3 cup milk|1/2|8 tsp milk
    1/4 cup milk|1/2|2 tbsp milk
    1 lžíce octa|1/3|1 lžička octa
    1 hrnek mléka|1/3|1/3 hrnku mléka
    1/4 tsp salt|1/4|1 pinch salt
    1/8 l mléka|1/2|62,5 ml mléka
    3 vejce|2|6 vajec
    1 cibule|2|2 cibule
    2 velké cibule|5/2|5 velkých cibulí
    1 velké rajče|3|3 velká rajčata
    2 jarní cibulky|3|6 jarních cibulek
    1 bobkový list|5|5 bobkových listů
    1 červená paprika|1/2|0,5 červené papriky
    šťáva z 1 citronu|2|šťáva z 2 citronů
    1 žúžo|5|5 žúžo
    2 porce [knedlíku](knedlik-2.md)|3|6 porcí [knedlíku](knedlik-2.md)
    ½ batch [[7-minute-icing]]|4|2 batches [[7-minute-icing]]
    姜 3 片（约 10g，厚 2mm）|1/2|姜 1.5 片（约 5g，厚 2mm）""".splitlines(),
)
def test_only_amounts_change(row):
    line, factor, scaled = row.strip().split("|")
    assert scale_line(line, Fraction(factor)) == scaled


def test_an_ingredient_keeps_its_exact_quantity():
    scaled = scale_ingredients("100-200 g mouky", "2/3")[0]
    assert (scaled.raw, scaled.quantity, scaled.quantity_max) == (
        "67-133 g mouky",
        Fraction(200, 3),
        Fraction(400, 3),
    )


def test_cells_and_terms_are_rewritten_in_place():
    body = "## Suroviny\n\n{}\n: {} česneku\n\n|Co|Kolik|Čeho|\n|-|-|-|\n| sůl | {} | {} |\n\n## Postup\n- 2 lžíce odložíme\n"
    scaled = scale_body(body.format(2, "stroužky", 1, "lžička"), Fraction(5))
    assert scaled == body.format(10, "stroužků", 5, "lžiček")


@pytest.mark.parametrize(
    ("body", "servings"),
    [
        ("- 🍽️ Servings: 4", 4),
        ("**Serves** 4-6", 4),
        ("Serves four.", 4),
        ("Stačí pro 2-3 osoby.", 2),
        ("Množství na 4porce.", 4),
        ("**Počet porcí:** 6", 6),
        ("一份正好够 2 个人吃", 2),
        ("够两人食用", 2),
        ("Serve with 2 eggs.", None),
        ("Per serving: 250 kcal", None),
        ("Servings: 0", None),
    ],
)
def test_servings_in_a_body(body, servings):
    assert servings_in(body) == servings


@pytest.mark.parametrize(
    ("text", "servings"),
    [("4", 4), ("4-6", 4), ("4 porce", 4), ("two", 2), ("hodně", None), ("0", None), ("", None)],
)
def test_servings_in_a_header(text, servings):
    assert servings_from(text) == servings


def test_a_unit_keeps_its_locative():
    body = "## Suroviny\n- 1 cibule\n\n## Postup\nNa 2 lžících oleje osmahneme cibuli.\n"
    assert "Na 4 lžících oleje" in scale_body(body, Fraction(2))
