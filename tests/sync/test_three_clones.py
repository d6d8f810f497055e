"""Three clones make random changes, and sync in random order."""

import random
from collections import Counter

import pytest
from machines import agree, machines

from cookpub import Notebook

FOODS = ("rýže", "čočka", "cukr")


class World:
    """Makes changes, and keeps its own account of them."""

    def __init__(self, chance):
        self.chance, self.numbers = chance, iter(range(1000))
        self.stock, self.made = Counter({"rýže": 1000, "vejce": 6}), Counter()

    def change(self, machine, name):
        book, chance, number = Notebook(machine.root), self.chance, next(self.numbers)
        food, grams = chance.choice(FOODS), chance.choice([100, 200])
        recipe = next(each.slug for each in book.list(type="recept") if each.title == "Guláš")
        match chance.choice(
            ["stock", "use", "use", "buy", "list", "brew", "cook", "tag", "add", "meal", "avoid", "rename"]
        ):
            case "stock":
                book.pantry.add(f"{grams} g {food}")
                self.stock[food] += grams
            # Never more than there is in all, or it would end at zero.
            case "use" if min(machine.stock().get(food, 0), self.stock[food] - 400) >= grams:
                book.pantry.use(f"{grams} g {food}")
                self.stock[food] -= grams
            case "buy":
                book.buy(f"{grams} g {food}=10")
                self.stock[food] += grams
                self.made["spent"] += 10
            case "list":
                book.shop.add("100 g mrkve")
                self.made["listed"] += 100
            case "brew":
                book.brew("sencha", note="stejný")
                self.made["brews"] += 1
            case "cook":
                book.cooked(recipe, note=f"vaření-{number}.")
                self.made[f"vaření-{number}."] += 1
            case "tag":
                book.edit(recipe, add_tag=f"štítek-{number}x", yes=True)
                self.made[f"štítek-{number}x"] += 1
            case "add":
                book.add(f"n{number}", type="recept", body=f"Odkaz-{number}. [[{recipe}]]\n")
                self.made[f"Odkaz-{number}."] += 1
            case "meal":
                book.menu.set(
                    f"{2030 + number // 28}-01-{number % 28 + 1:02}", recipe, note=f"jídlo-{number}."
                )
                self.made[f"jídlo-{number}."] += 1
            case "avoid":
                book.profile.add("rules", f"pravidlo-{number}.")
                self.made[f"pravidlo-{number}."] += 1
            case "rename" if name == 0:
                book.rename(recipe, f"gulas-{number}")


@pytest.mark.parametrize("seed", range(4))
def test_they_end_equal_with_every_record_once(tmp_path, seed):
    clones, chance = machines(tmp_path, 3), random.Random(seed)
    world = World(chance)
    for _ in range(70):
        name = chance.randrange(3)
        clones[name].sync() if chance.random() < 0.2 else world.change(clones[name], name)
    agree(*chance.sample(clones, 3))
    end, made = clones[0], world.made
    assert end.stock() == +world.stock
    assert end.json("purchases")["stats"]["totalSpent"] == made.pop("spent", 0)
    assert sum(item["quantity"]["value"] for item in end.json("shop", "list")["items"]) == made.pop(
        "listed", 0
    )
    assert len(end.json("brews")) == made.pop("brews", 0) + 1
    everything = b"".join(end.files().values()).decode()
    assert {words: everything.count(words) for words in made} == made
    [gulas] = [entry["slug"] for entry in end.json("list") if entry["title"] == "Guláš"]
    assert everything.count("[[") == everything.count(f"[[{gulas}]]")
    assert everything.count('"slug"') == everything.count(f'"slug": "{gulas}"')
