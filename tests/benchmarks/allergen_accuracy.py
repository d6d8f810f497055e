"""Measures how well allergens are found: python tests/benchmarks/allergen_accuracy.py [CORPUS]"""

import csv
import sys
from dataclasses import dataclass, field
from pathlib import Path

from cookpub.foods.allergens import ALLERGENS, in_line
from cookpub.foods.catalogue import LANGUAGES, load_foods

PRODUCTS = Path(__file__).parents[1] / "foods" / "allergen-products.tsv"


@dataclass
class Tally:
    products: int = 0
    # A miss is either reported as unchecked, or passed in silence.
    unchecked: list[str] = field(default_factory=list)
    silent: list[str] = field(default_factory=list)
    lookalikes: int = 0
    false_alarms: list[str] = field(default_factory=list)

    @property
    def named(self):
        return self.products - len(self.unchecked) - len(self.silent)


def tallies():
    """How the model-labelled products and look-alikes of each allergen fare."""
    foods, results = load_foods(), {id: Tally() for id in ALLERGENS}
    with PRODUCTS.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            id, line = row["allergen"].removeprefix("not-"), row["line"]
            tally, (found, is_known) = results[id], in_line(line, foods, row["language"])
            if id != row["allergen"]:
                tally.lookalikes += 1
                if id in found:
                    tally.false_alarms.append(line)
            else:
                tally.products += 1
                if id not in found:
                    (tally.silent if is_known else tally.unchecked).append(line)
    return results


def unchecked_lines(corpus, language):
    """The ingredient lines of real recipes that stay unchecked, as (those, all)."""
    from sure_lines import recipes

    lines = [line for _, ingredients in recipes(corpus / "recipes" / language) for line in ingredients]
    return sum(not line.mentions.is_known for line in lines), len(lines)


if __name__ == "__main__":
    print(f"{'':12} {'named':>17} {'silent':>7} {'false alarms':>13}")
    for id, tally in tallies().items():
        named = f"{tally.named} of {tally.products} {tally.named / tally.products:6.1%}"
        alarms = f"{len(tally.false_alarms)} of {tally.lookalikes}"
        print(f"{id:12} {named:>17} {len(tally.silent):7} {alarms:>13}")
    for language in LANGUAGES if sys.argv[1:] else ():
        unchecked, total = unchecked_lines(Path(sys.argv[1]), language)
        print(f"{language} lines unchecked: {unchecked} of {total}  {unchecked / total:.1%}")
