"""Twelve weeks of `menu fill` beside a random pick of main dishes, for random households.

python tests/benchmarks/menu_weeks.py CORPUS [--households 12]

CORPUS has recipes/cs, en and zh. Households take turns at the three notebooks.
"""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from simulation import Household, Life

from cookpub import Notebook

LANGUAGES = ("cs", "en", "zh")


def lived(recipes, seed, at_random, weeks):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(recipes / "cook", Path(folder, "cook"))
        return Life(folder, Household.drawn(seed), at_random=at_random).live(weeks)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--households", type=int, default=12)
    parser.add_argument("--weeks", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        for language in LANGUAGES:
            Path(folder, language, "cook").mkdir(parents=True)
            Notebook(Path(folder, language)).import_([given.corpus / "recipes" / language], type="recept")
        lives = {
            (LANGUAGES[seed % 3], at_random, seed): pool.submit(
                lived, Path(folder, LANGUAGES[seed % 3]), seed, at_random, given.weeks
            )
            for seed in range(given.seed, given.seed + given.households)
            for at_random in (False, True)
        }
        outcomes = {key: life.result() for key, life in lives.items()}
    for (language, at_random, seed), outcome in outcomes.items():
        for problem in (*outcome.broken, *outcome.short, *outcome.unmet):
            print(language, seed, "random" if at_random else "menu", problem)
    print(
        "| Recipes | Planned by | Meals | Thrown away | Repeats | Short | Rules broken | Most thrown away |"
    )
    for languages in (*([each] for each in LANGUAGES), LANGUAGES):
        for by_chance in (False, True):
            own = [
                each
                for (language, kind, _), each in outcomes.items()
                if language in languages and kind == by_chance
            ]
            waste = sum((each.thrown_away for each in own), Counter())
            cells = [
                " ".join(languages),
                "chance" if by_chance else "menu fill",
                sum(each.meals for each in own),
                f"{waste.total() / 1000:.1f} kg",
                sum(each.repeats for each in own),
                sum(len(each.short) for each in own),
                "" if by_chance else sum(len(each.broken) for each in own),
                ", ".join(f"{food} {grams / 1000:.1f}" for food, grams in waste.most_common(8)),
            ]
            print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
