"""Three clones make random changes, and sync in random order."""

import os
import random
import re
from collections import Counter

import pytest
from machines import agree, machines

from cookpub import Notebook

FOODS = ("rýže", "čočka", "cukr")
DEEDS = ("stock", "use", "use", "buy", "list", "brew", "cook", "tag", "add", "meal", "avoid", "rename")
DEEDS += ("tea", "other tea", "finish", "noted brew", "amend", "replace")


class World:
    """Makes changes, and keeps its own account of them."""

    def __init__(self, chance):
        self.chance, self.numbers = chance, iter(range(1000))
        self.stock, self.made = Counter({"rýže": 1000, "vejce": 6}), Counter()
        # By its note, how a brew is rated. Each machine amends only its own, or they would disagree.
        self.ratings, self.lots = {}, Counter()

    def change(self, machine, name):
        book, chance, number = Notebook(machine.root), self.chance, next(self.numbers)
        food, grams = chance.choice(FOODS), chance.choice([100, 200])
        recipe = next(each.slug for each in book.list(type="recept") if each.title == "Guláš")
        brews = [brew["note"] for brew in machine.json("brews", "sencha")]
        own = [note for note in brews if note.startswith(f"stroj-{name}-")]
        match chance.choice(DEEDS):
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
            case "tea":
                book.buy("50 g sencha=10")
                self.made["spent"] += 10
                self.lots["sencha"] += 1
            case "other tea":
                book.buy("50 g assam=10")
                self.made["spent"] += 10
                self.lots["assam"] += 1
            case "finish":
                book.tea.finish("assam")
                book.brew("assam", leaf=5)
                self.made["assam brews"] += 1
            case "amend" if own:
                self.ratings[note := chance.choice(own)] = rating = str(chance.randint(1, 5))
                book.brew("sencha", amend=brews.index(note) + 1, rating=rating, yes=True)
            case "noted brew" | "replace" | "amend" as deed:
                # Any machine may remove a brew that nobody amends, and several may remove the same one.
                spare = [note for note in brews if note.startswith("navíc-")]
                if deed == "replace" and spare:
                    book.brew("sencha", remove=brews.index(spare[-1]) + 1, yes=True)
                    self.ratings.pop(spare[-1], None)
                note = f"navíc-{number}" if deed == "replace" else f"stroj-{name}-{number}"
                book.brew("sencha", note=note)
                self.ratings[note] = None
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


@pytest.mark.parametrize("seed", range(int(os.environ.get("COOKPUB_SEEDS", 4))))
def test_they_end_equal_with_every_record_once(tmp_path, seed):
    clones, chance = machines(tmp_path, 3), random.Random(seed)
    world = World(chance)
    clones[0].add("assam", "# Assam\n", "--set", "grams=100", type="caj")
    clones[0].run("buy", "1000 g sencha=0")
    world.lots["sencha"] += 1
    clones[0].run("brew", "sencha", "--note", "navíc-první")
    world.ratings["navíc-první"] = None
    agree(*clones)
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
    brews = [(each["note"], each["rating"] and str(each["rating"])) for each in end.json("brews", "sencha")]
    alike = {("první", None): 1, ("stejný", None): made.pop("brews", 0)}
    assert Counter(brews) == Counter(world.ratings.items()) + Counter(alike)
    assert len(end.json("brews", "assam")) == made.pop("assam brews", 0)
    left = {tea["slug"]: tea["grams_left"] for tea in end.json("tea", "shelf", "--all")}
    assert left["sencha"] == 1100 + 50 * (world.lots["sencha"] - 1) - 5 * len(brews)
    receipts = end.json("purchases")["records"]
    for tea in ("sencha", "assam"):
        named = re.findall(r"purchase: (\S+)", end.read(f"cook/caj/{tea}.md"))
        assert len(named) == world.lots[tea]
        assert sorted(named) == sorted(each["id"] for each in receipts if each["items"][0].get("tea") == tea)
    everything = b"".join(end.files().values()).decode()
    assert {words: everything.count(words) for words in made} == made
    [gulas] = [entry["slug"] for entry in end.json("list") if entry["title"] == "Guláš"]
    assert everything.count("[[") == everything.count(f"[[{gulas}]]")
    assert everything.count('"slug"') == everything.count(f'"slug": "{gulas}"')
