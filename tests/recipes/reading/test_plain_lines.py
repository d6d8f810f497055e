import random

from cookpub.foods.catalogue import load_foods
from cookpub.language.vocabulary import meanings
from cookpub.recipes.reading.line import ingredients
from cookpub.recipes.reading.line.plain_lines import plain_amount

FOODS = load_foods()
SHAPES = [
    "N W",
    "N W W",
    "NW W",
    "N W\tW W",
    "N\tW",
    "W",
    "W W",
    "W N W",
    "W：NW",
    "W W: N W",
    "W = NW",
    "W\tN W",
]
NUMBERS = ["1", "2", "12", "39", "40", "180", "2019", "0,5", "1.25", "0.05", "1/2", "½"]


def test_the_short_way_reads_as_the_long_way_does(monkeypatch):
    chance = random.Random(3)
    topics = ("lines", "joins", "units", "numbers", "measures", "durations", "fixed_numbers")
    listed = [word for topic in topics for row in meanings(topic).values() for word in row]
    special = sorted({part for word in listed for part in word.strip("*").replace("/", " ").split()})
    usual = [
        "g",
        "ml",
        "lžíce",
        "C",
        "x",
        "ks",
        "克",
        "个",
        "mouky",
        "Paprika",
        "eggs",
        "sůl",
        "豆腐",
        "五花肉",
    ]

    def filled(sign):
        if sign == "W":
            return chance.choice(special if chance.random() < 0.3 else usual)
        return chance.choice(NUMBERS) if sign == "N" else sign

    made_up = ("".join(map(filled, chance.choice(SHAPES))) for _ in range(8000))
    lines = [line for line in dict.fromkeys(made_up) if plain_amount(line)]
    assert len(lines) > 500
    short = [ingredients.line_ingredients(line, FOODS) for line in lines]
    monkeypatch.setattr(ingredients, "plain_amount", lambda line: None)
    assert [
        line
        for line, found in zip(lines, short, strict=True)
        if found != ingredients.line_ingredients(line, FOODS)
    ] == []
