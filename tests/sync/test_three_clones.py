"""Three clones make random changes, and sync in random order."""

import os
import random
import re
from collections import Counter

import pytest
from machines import agree, machines

from cookpub import Notebook
from harness import recipe

FOODS = ("rýže", "čočka", "cukr")
DEEDS = ("stock", "use", "use", "buy", "list", "brew", "cook", "tag", "add", "meal", "avoid", "rename")
DEEDS += ("tea", "other tea", "finish", "noted brew", "amend", "replace")
# What two machines may each do to one and the same thing.
SHARED = ("dinner", "dinner", "line", "line", "count", "nibble", "nibble", "reuse", "plan")
MEALS = ("breakfast", "lunch", "dinner")


class World:
    """Makes changes, and keeps its own account of them."""

    def __init__(self, chance):
        self.chance, self.numbers = chance, iter(range(1000))
        self.stock, self.made = Counter({"rýže": 1000, "vejce": 6}), Counter()
        # By its note, how a brew is rated. Each machine amends only its own, or they would disagree.
        self.ratings, self.lots = {}, Counter()
        self.dinners, self.to_buy, self.bought = set(), 5000, 0
        # By its day, the title of the dish that was planned.
        self.plans = {}

    def share(self, machine, name):
        book, chance, number = Notebook(machine.root), self.chance, next(self.numbers)
        match chance.choice(SHARED):
            case "dinner":
                # Each dish is on today's menu once, and a machine logs it unless it knows that it is done.
                meals = machine.json("menu", "show", "--days", "1")["meals"]
                if waiting := [meal["slug"] for meal in meals if not meal["done"]]:
                    book.cooked(waiting[0], use_stock=True, keep=2)
                    self.dinners.add(waiting[0])
            case "line":
                book.buy("100 g mouky=10")
                self.to_buy, self.bought = self.to_buy - 100, self.bought + 100
                self.made["spent"] += 10
            case "count":
                self.stock["krupice"] = grams = chance.choice([3000, 4000])
                book.feedback.add(f"zbývá {grams} g krupice", type="stock-change")
            case "nibble":
                book.pantry.use("50 g krupice")
                self.stock["krupice"] -= 50
            case "reuse" if name == 1:
                book.rename("polevka", f"polevka-{number}")
                book.add("polevka", type="recept", body=f"# Polévka {number}\n")
            case "reuse" | "plan":
                book.menu.set(day := f"{2040 + number // 28}-01-{number % 28 + 1:02}", "polevka")
                self.plans[day] = machine.json("show", "polevka")["title"]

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
def test_they_end_equal_with_every_record_once(tmp_path, on, time_machine, seed):
    on("2029-06-04")
    clones, chance = machines(tmp_path, 3), random.Random(seed)
    world = World(chance)
    clones[0].add("assam", "# Assam\n", "--set", "grams=100", type="caj")
    clones[0].run("buy", "1000 g sencha=0")
    world.lots["sencha"] += 1
    clones[0].run("brew", "sencha", "--note", "navíc-první")
    world.ratings["navíc-první"] = None
    clones[0].add("polevka", "# Polévka\n")
    clones[0].run("pantry", "add", "3000 g bulguru", "5000 g krupice")
    world.stock.update({"bulgur": 3000, "krupice": 5000})
    clones[0].run("shop", "add", "5000 g mouky")
    for meal in MEALS:
        clones[0].add(meal, f"# Miska {meal}\n\n" + recipe("900 g bulguru"))
        clones[0].run("menu", "set", f"today:{meal}", meal)
    clones[0].run("profile", "add", "rules", "Bez křenu.")
    clones[0].sync("--yes")
    agree(*clones)
    for _ in range(100):
        time_machine.shift(5)
        name, luck = chance.randrange(3), chance.random()
        clones[name].sync() if luck < 0.17 else (world.share if luck < 0.47 else world.change)(
            clones[name], name
        )
    agree(*chance.sample(clones, 3))
    end, made = clones[0], world.made
    world.stock.update({"bulgur": -900 * len(world.dinners), "mouka": world.bought})
    world.stock.update({f"Miska {meal}": 2 for meal in world.dinners})
    assert end.stock() == +world.stock
    assert {meal: len(end.json("cookings", meal)) for meal in MEALS} == {
        meal: meal in world.dinners for meal in MEALS
    }
    planned = {day: end.json("menu", "show", "--start", day, "--days", "1")["meals"] for day in world.plans}
    assert {day: meals[0]["title"] for day, meals in planned.items()} == world.plans
    assert end.json("purchases")["stats"]["totalSpent"] == made.pop("spent", 0)
    lines = Counter()
    for item in end.json("shop", "list")["items"]:
        lines[item["name"], item["checked"]] += item["quantity"]["value"]
    listed = {("mrkev", False): made.pop("listed", 0), ("mouka", False): world.to_buy}
    assert lines == Counter(listed | {("mouka", True): world.bought})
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
    slugs = {*re.findall(r'"slug": "(gulas.*)"', everything)}
    assert slugs <= {gulas}
