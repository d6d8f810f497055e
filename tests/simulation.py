"""A household that plans, shops, cooks and eats for weeks, by `menu fill` or by picking main dishes at random."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from fractions import Fraction
from math import ceil

import time_machine

from cookpub import Notebook
from cookpub.foods.catalogue import load_foods
from cookpub.foods.packs import pack_of
from cookpub.foods.shop_amounts import value_in
from cookpub.quantities.amounts import Amount
from cookpub.quantities.days import WEEKDAYS

REPEAT_DAYS = 14
PORTION_GRAMS = 400
FOODS = load_foods()


@dataclass
class Household:
    first: date
    persons: int
    allergy: str | None
    avoid: str | None
    day_out: int | None
    meatless: int
    most_slow: int | None
    # Of one of them, whose name is Vojta.
    diet: str | None

    @classmethod
    def drawn(cls, seed):
        chance = random.Random(seed)
        return cls(
            first=date(2027, 1, 4) + timedelta(chance.randrange(365)),
            persons=chance.randint(1, 6),
            allergy=chance.choice([None, "nuts", "fish", "celery", "sesame"]),
            avoid=chance.choice([None, "houby", "jehněčí", "koriandr"]),
            day_out=chance.choice([None, *range(7)]),
            meatless=chance.randint(0, 2),
            most_slow=chance.choice([None, 1]),
            diet=chance.choice([None, "vegetarian", "vegetarian", "laktóza"]),
        )


@dataclass
class Outcome:
    meals: int = 0
    repeats: int = 0
    # How often there was a side, someone's own dish, a guest or a move.
    seen: Counter = field(default_factory=Counter)
    thrown_away: Counter = field(default_factory=Counter)
    # Sentences. Both must stay empty.
    short: list = field(default_factory=list)
    broken: list = field(default_factory=list)
    unmet: list = field(default_factory=list)


class Life:
    def __init__(self, root, household, *, at_random=False):
        self.book, self.household = Notebook(root), household
        self.chance = random.Random(str(household)) if at_random else None
        # Guests and changes of plan come on the same days, however the week is planned.
        self.events = random.Random(f"events of {household}")
        self.outcome, self.last_cooked, self.guests = Outcome(), {}, {}

    def live(self, weeks):
        with time_machine.travel(datetime.now()) as clock:
            for offset in range(7 * weeks):
                day = self.household.first + timedelta(offset)
                clock.move_to(datetime(day.year, day.month, day.day, 12).astimezone())
                if offset == 0:
                    self.move_in()
                self.throw_away()
                if offset % 7 == 0:
                    self.plan(day)
                if offset % 14 == 2:
                    self.swap_two_days(day)
                self.shop(day)
                self.eat(day)
        return self.outcome

    def move_in(self):
        book, home = self.book, self.household
        book.profile.set("persons", home.persons)
        for key, word in (("allergies", home.allergy), ("avoid", home.avoid)):
            if word:
                book.profile.add(key, word)
        if home.diet:
            book.profile.add("avoid", home.diet, who="Vojta" if home.persons > 1 else None)
        if home.day_out is not None:
            book.menu.rule.add(day=WEEKDAYS[home.day_out], out=True)
        if home.meatless:
            book.menu.rule.add(without="maso", min=home.meatless)
        if home.most_slow is not None:
            book.menu.rule.add(course="soup", max=home.most_slow)
        binding = [home.allergy, home.avoid, home.persons == 1 and home.diet]
        self.mains = [each.slug for each in book.list(course="main", without=[*filter(None, binding)])]
        self.vegetarian = {each.slug for each in book.list(without="vegetarian")}
        self.gluten_free = {each.slug for each in book.list(without="gluten")}
        self.meatless = {each.slug for each in book.list(without="maso")}
        self.soups = {each.slug for each in book.list(course="soup")}

    def days_in(self, first, count):
        days = (first + timedelta(step) for step in range(count))
        return [day for day in days if day.weekday() != self.household.day_out]

    def plan(self, first):
        days = self.days_in(first, 7)
        if self.events.random() < 0.5:
            day, number = self.events.choice(days), self.events.randint(1, 3)
            without = self.events.choice([[], ["gluten"]])
            self.book.menu.guests(day, number, without=[] if self.chance else without)
            self.guests[day] = number, without
        if self.chance:
            # As pins, they get their sides and people's own dishes as well.
            mains = self.mains * ceil(len(days) / len(self.mains))
            drawn = zip(days, self.chance.sample(mains, len(days)), strict=True)
            self.book.menu.fill(pin=[f"{day}={slug}" for day, slug in drawn], yes=True)
        else:
            week = self.book.menu.fill(yes=True).value
            self.outcome.unmet += week.unmet
            self.outcome.broken += [f"{first}: {problem}" for problem in self.faults_of(week)]
        self.book.shop.clear()
        self.book.shop.menu(yes=True)

    def swap_two_days(self, today):
        """After the week's shopping, so that the list has to follow."""
        one, other = self.events.sample([day for day in self.days_in(today, 5) if day not in self.guests], 2)
        if any(meal.date == one for meal in self.book.menu.show().meals):
            moved = self.book.menu.move(one, other)
            if moved.value.unmet or any("keeps only until" in each for each in moved.warnings):
                self.book.menu.move(other, one)  # They heed a warning that food will not last.
            else:
                self.outcome.seen["move"] += 1
            self.book.shop.menu(days=5, yes=True)

    def faults_of(self, week):
        """By `facts` and `list`, not by the menu's own word."""
        home, slugs = self.household, [meal.slug for meal in week.meals if meal.slug]
        for meal in week.meals:
            if (meal.kind == "out") != (meal.date.weekday() == home.day_out):
                yield f"{meal.date} is {meal.kind}"
            if meal.slug and (course := self.book.facts(meal.slug).course) not in ("main", "soup", "salad"):
                yield f"{meal.slug} is {course}"
            for slug in filter(None, (dish.slug for dish in meal.dishes)):
                yield from (each for each in self.book.facts(slug).objections if "Vojta" not in each)
                if self.guests.get(meal.date, (0, []))[1] and slug not in self.gluten_free:
                    yield f"{slug} has gluten for a guest"
        if not week.unmet and (
            len(week.meals) < 7 or sum(slug in self.meatless for slug in slugs) < home.meatless
        ):
            yield "a meal or a meatless meal is missing in silence"
        if home.most_slow is not None and sum(slug in self.soups for slug in slugs) > home.most_slow:
            yield "too many soups"

    def unfed_at(self, meal):
        mains = [dish for dish in meal.dishes if dish.role != "side"]
        at_table = self.household.persons + self.guests.get(meal.date, (0,))[0]
        if (portions := sum(dish.servings - dish.kept for dish in mains)) != at_table:
            yield f"{portions} portions for {at_table}"
        his = next((dish for dish in mains if dish.people), meal)
        if self.household.diet == "vegetarian" and his.slug not in self.vegetarian:
            yield f"Vojta has {his.slug}"

    def shop(self, day):
        """All that the list says to buy by today, in whole packs."""
        lines = [each for each in self.book.shop.list() if not each.checked]
        if due := [each for each in lines if each.stored.get("buyFrom", "") <= day.isoformat()]:
            self.book.buy([as_sold(each) for each in due])

    def eat(self, day):
        today = self.book.menu.show(days=1)
        for meal in (each for each in today.meals if each.slug):
            outcome = self.outcome
            outcome.meals += 1
            outcome.seen["guest"] += meal.guests
            outcome.seen.update("own dish" if dish.people else dish.role for dish in meal.dishes)
            if not any(str(day) in line for line in today.unmet):
                outcome.broken += [f"{day}: {problem}" for problem in self.unfed_at(meal)]
            for slug in filter(None, (dish.slug for dish in meal.dishes)):
                cooked = self.book.cooked(slug, use_stock=True).value
                outcome.short += [f"{day} {slug}: {item}" for item in cooked.not_in_stock]
            if meal.kind == "recipe":
                outcome.repeats += (day - self.last_cooked.get(meal.slug, date.min)).days < REPEAT_DAYS
                self.last_cooked[meal.slug] = day

    def throw_away(self):
        for item in self.book.pantry.clean(yes=True).value:
            self.outcome.thrown_away[item.food or item.name] += grams_of(item)


def amount_of(item):
    return item.quantity and Amount(Fraction(str(item.quantity.value)), item.quantity.unit)


def as_sold(line):
    food, amount = FOODS.get(line.food or ""), amount_of(line)
    pack = food and pack_of(food)
    if pack and (packs := value_in(amount, pack.unit, food) if amount else pack.value):
        amount = Amount(ceil(packs / pack.value) * pack.value, pack.unit)
    name = line.name.replace("=", " ")  # To `buy` it starts a price.
    return f"{amount} {name}" if amount else name


def grams_of(item):
    if not (amount := amount_of(item)):
        return 0
    if amount.unit == "serving":
        return float(amount.value) * PORTION_GRAMS
    return float(value_in(amount, "g", FOODS.get(item.food or "")) or 0)
