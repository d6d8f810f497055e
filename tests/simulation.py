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
        )


@dataclass
class Outcome:
    meals: int = 0
    repeats: int = 0
    thrown_away: Counter = field(default_factory=Counter)
    # Sentences. Both must stay empty.
    short: list = field(default_factory=list)
    broken: list = field(default_factory=list)
    unmet: list = field(default_factory=list)


class Life:
    def __init__(self, root, household, *, at_random=False):
        self.book, self.household = Notebook(root), household
        self.chance = random.Random(str(household)) if at_random else None
        self.outcome, self.last_cooked = Outcome(), {}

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
                self.shop(day)
                self.eat(day)
        return self.outcome

    def move_in(self):
        book, home = self.book, self.household
        book.profile.set("persons", home.persons)
        for key, word in (("allergies", home.allergy), ("avoid", home.avoid)):
            if word:
                book.profile.add(key, word)
        if home.day_out is not None:
            book.menu.rule.add(day=WEEKDAYS[home.day_out], out=True)
        if home.meatless:
            book.menu.rule.add(without="maso", min=home.meatless)
        if home.most_slow is not None:
            book.menu.rule.add(course="soup", max=home.most_slow)
        self.mains = [
            each.slug
            for each in book.list(course="main", without=[*filter(None, [home.allergy, home.avoid])])
        ]
        self.meatless = {each.slug for each in book.list(without="maso")}
        self.soups = {each.slug for each in book.list(course="soup")}

    def plan(self, first):
        if self.chance:
            days = [first + timedelta(step) for step in range(7)]
            for day, slug in zip(days, self.chance.sample(self.mains, 7), strict=True):
                if day.weekday() != self.household.day_out:
                    self.book.menu.set(day, slug)
        else:
            week = self.book.menu.fill(yes=True).value
            self.outcome.unmet += week.unmet
            self.outcome.broken += [f"{first}: {problem}" for problem in self.faults_of(week)]
        self.book.shop.clear()
        self.book.shop.menu(yes=True)

    def faults_of(self, week):
        """By `facts` and `list`, not by the menu's own word."""
        home, slugs = self.household, [meal.slug for meal in week.meals if meal.slug]
        for meal in week.meals:
            if (meal.kind == "out") != (meal.date.weekday() == home.day_out):
                yield f"{meal.date} is {meal.kind}"
            if meal.slug:
                facts = self.book.facts(meal.slug)
                yield from facts.objections
                if facts.course not in ("main", "soup", "salad"):
                    yield f"{meal.slug} is {facts.course}"
                if meal.servings - meal.kept != home.persons:
                    yield f"{meal.slug} is for {meal.servings}, less {meal.kept}"
        if not week.unmet and (
            len(week.meals) < 7 or sum(slug in self.meatless for slug in slugs) < home.meatless
        ):
            yield "a meal or a meatless meal is missing in silence"
        if home.most_slow is not None and sum(slug in self.soups for slug in slugs) > home.most_slow:
            yield "too many soups"

    def shop(self, day):
        """All that the list says to buy by today, in whole packs."""
        lines = [each for each in self.book.shop.list() if not each.checked]
        if due := [each for each in lines if each.stored.get("buyFrom", "") <= day.isoformat()]:
            self.book.buy([as_sold(each) for each in due])

    def eat(self, day):
        for meal in self.book.menu.show(days=1).meals:
            if not meal.slug:
                continue
            cooked = self.book.cooked(meal.slug, use_stock=True).value
            self.outcome.meals += 1
            self.outcome.short += [f"{day} {meal.slug}: {item}" for item in cooked.not_in_stock]
            if meal.kind == "recipe":
                self.outcome.repeats += (day - self.last_cooked.get(meal.slug, date.min)).days < REPEAT_DAYS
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
