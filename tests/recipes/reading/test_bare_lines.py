"""A list that was typed with no heading and no bullets."""

import pytest


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        (
            "# Kaše\n\n40 g sádla\n2 lžíce krupice\n6 vajec\n\nPřidáme 2 lžíce vody.",
            "40 g sádla|2 lžíce krupice|6 vajec",
        ),
        ("Kaše od tety\n40 g sádla\n6 vajec\nsůl\nSádlo rozpustíme a smícháme", "40 g sádla|6 vajec|sůl"),
        ("40 g sádla\r\n\r\n6 vajec\r\n\r\nsůl\r\n\r\nDobrou chuť", "40 g sádla|6 vajec|sůl"),
        ("Z chalupy, pro 4\n\nmouka 500 g\nvejce 2\n\nPostup\n1 vejce\n2 jablka", "mouka 500 g|vejce 2"),
        (
            "Těsto:\n250 g mouky\n1 vejce\n\nNáplň:\n500 g tvarohu\ncukr",
            "250 g mouky|1 vejce|500 g tvarohu|cukr",
        ),
        ("salt\n2 cups flour\n1 lime\nMix well.", "salt|2 cups flour|1 lime"),
        ("2 vejce ušleháme s cukrem\n100 g mouky vmícháme", ""),
        ("3 minuty vařit\n10 minut odležet", ""),
        ("1 kg brambor\n\nUvaříme a podáváme s tvarohem.", ""),
    ],
)
def test_bare_lines_are_a_list_where_they_are_mostly_amounts(book, body, lines):
    book.add("kase", body)
    assert "|".join(each["raw"] for each in book.json("show", "kase")["ingredients"]) == lines
