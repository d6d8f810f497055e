BODY = """## Suroviny

- 2 plechovky (400 g) rajčat
- 20 g soli na 1 kg masa
- rýže (80 g na osobu)

## Postup

Přilijeme 100 ml vody a pečeme 30 minut na 180 °C. 50 g dáme stranou.
"""


def test_show_marks_what_it_could_not_scale(book):
    book.add("a", BODY)
    shown = book.json("show", "a", "--scale", "2")
    keys = ("quantity", "total", "per_serving", "not_scaled")
    assert [tuple(each[key] for key in keys) for each in shown["ingredients"]] == [
        (4, {"value": 1600, "unit": "g"}, False, False),
        (20, None, False, True),
        (80, None, True, False),
    ]
    doubled = BODY.replace("2 plech", "4 plech").replace("100 ml", "200 ml")
    assert shown["body"].strip() == doubled.strip()
    marked = doubled.replace("masa", "masa [not scaled]").replace("50 g", "50 g [not scaled]")
    assert marked in book.run("show", "a", "--scale", "2").out


def test_a_factor_may_be_any_fraction(book):
    book.add("a", "## Suroviny\n- 200 g mouky\n")
    scaled = [book.json("show", "a", "--scale", each)["ingredients"][0]["raw"] for each in ("9/100", "11/2")]
    assert scaled == ["18 g mouky", "1100 g mouky"]
