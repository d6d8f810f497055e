"""Twelve weeks of filling, shopping, buying, cooking and eating, with sides, diets, guests and moves."""

import random
from collections import Counter

from dinners import Kitchen
from simulation import Household, Life

PROTEINS = {
    "Kuře": "{} g kuřecích prsou",
    "Vepřové": "{} g vepřové plece",
    "Hovězí": "{} g hovězího masa",
    "Sekaná": "{} g mletého masa",
    "Losos": "{} g lososa",
    "Tofu": "{} g tofu",
    "Čočka": "{} g čočky",
    "Cizrna": "{} g cizrny",
}
# A dish with no starch needs a side.
STARCHES = ("300 g rýže", "300 g těstovin", "800 g brambor", "250 g bulguru", "pepř", "olej")
EXTRAS = [
    *("100 ml smetany", "200 ml mléka", "100 g bílého jogurtu", "2 lžíce petrželky", "1/2 hlávky zelí"),
    *(
        "100 g žampionů",
        "100 g špenátu",
        "1/2 květáku",
        "200 g brokolice",
        "2 mrkve",
        "1 cibule",
        "2 rajčata",
    ),
    *("2 stroužky česneku", "50 g vlašských ořechů", "100 g celeru", "1 lžíce sezamu", "2 vejce", "sůl"),
]


def write_recipes(root):
    chance, kitchen = random.Random(1), Kitchen(root)
    for number in range(60):
        name, course = chance.choice(list(PROTEINS)), chance.choice(["main"] * 5 + ["soup", "dessert"])
        lines = [PROTEINS[name].format(chance.choice([300, 450, 600])), chance.choice(STARCHES)]
        about = chance.choice([20, 35, 45, 60, 120]), *lines, *chance.sample(EXTRAS, 3)
        servings = chance.choice([4, 4, 6, 8])
        kitchen.dish(
            f"r{number}", f"{name} {number}", *about, servings=servings, header=f"course: {course}\n"
        )
    return root


def test_no_rule_is_broken_nothing_is_short_and_less_than_half_is_wasted_or_repeated(tmp_path):
    planned, by_chance = (
        [
            Life(
                write_recipes(tmp_path / f"{seed}-{at_random}"), Household.drawn(seed), at_random=at_random
            ).live(12)
            for seed in (1, 5, 9)
        ]
        for at_random in (False, True)
    )
    for outcome in planned + by_chance:
        assert (outcome.broken, outcome.short, outcome.unmet) == ([], [], [])
    assert [each.meals for each in planned] == [each.meals for each in by_chance]
    seen = sum((each.seen for each in planned), Counter())
    assert min(seen[what] for what in ("side", "own dish", "guest", "move")) >= 8
    assert min(each.meals for each in planned) >= 72
    for measure in (lambda each: each.thrown_away.total(), lambda each: each.repeats):
        assert 0 <= sum(map(measure, planned)) <= sum(map(measure, by_chance)) / 2 > 0
