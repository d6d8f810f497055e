"""How much of a linked recipe an ingredient line asks for."""

from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.language.folding import tidy_lines
from cookpub.language.patterns import pattern
from cookpub.notebook.entry import Entry
from cookpub.quantities.amounts import Amount
from cookpub.quantities.units import unit_named
from cookpub.recipes.facts.weighing import grams_of
from cookpub.recipes.reader import read_line
from cookpub.recipes.values import Ingredient
from cookpub.store.document import as_text

_KEYS = ("yield", "yields", "makes", "vytezek", "vytezost", "mnozstvi", "servings")
_STATEMENT = pattern(r"(?im)^[\W_]*+(?:yields?|makes|výtěžek|výtěžnost|vyjde|产量)\b[*_:： ]++(.{1,60})")
_COUNTED = pattern(r"(?i)(?<![a-z])(?:ks|pcs?|pieces?|kus\w*)\b|[个只块张]")


class Batch(NamedTuple):
    """What one batch of a recipe comes to."""

    stated: Amount | None
    servings: Fraction | None
    servings_estimated: bool
    # The weight of its ingredients.
    grams: Fraction | None


class Share(NamedTuple):
    batches: Fraction
    # What had to be assumed, if anything.
    assumption: str | None = None


def yield_of(entry: Entry, foods: Foods) -> Amount | None:
    """A yield such as "200 g" or "12 slices". A bare number is servings, and no yield."""
    in_body = (found[1] for found in _STATEMENT.finditer(tidy_lines(entry.document.body)))
    for text in (*filter(None, map(as_text, map(entry.document.get, _KEYS))), *in_body):
        line = read_line(text, foods)
        if line.total:
            return line.total
        is_bare = line.unit == "pcs" and not line.name and not _COUNTED.search(text)
        # With no food after it, the reader takes a word such as "slices" for the food.
        unit = (line.unit == "pcs" and unit_named(line.name)) or line.unit
        if line.quantity and unit and unit != "serving" and not is_bare:
            return Amount(line.quantity, unit)
    return None


def is_in_batches(line: Ingredient) -> bool:
    is_bare = line.unit == "pcs" and not line.total and not _COUNTED.search(line.text)
    return not line.quantity or line.unit == "batch" or is_bare


def share_of(line: Ingredient, batch: Batch, foods: Foods) -> Share:
    value = line.quantity_max or line.quantity
    if not value or is_in_batches(line):
        return Share(value or Fraction(1))
    if line.unit == "serving":
        if not batch.servings:
            return Share(Fraction(1), "does not say how many it serves, so one batch is taken")
        guess = f"does not say how many it serves, so {batch.servings} is assumed"
        return Share(value / batch.servings, guess if batch.servings_estimated else None)
    food = foods.get(line.food or "")
    amounts = [Amount(value, line.unit or "pcs"), *filter(None, [line.total])]
    for amount in amounts:
        if batch.stated and (converted := amount.to(batch.stated.unit, food)):
            return Share(converted / batch.stated.value)
    grams = grams_of(line, foods) or amounts[-1].to("ml")
    if grams and batch.stated and (whole := batch.stated.to("g", food) or batch.stated.to("ml")):
        return Share(
            grams / whole, f"yields {batch.stated}, and {amounts[0]} is taken to weigh {round(grams)} g"
        )
    if grams and batch.grams:
        guess = f"does not say what it weighs, so its ingredients' {round(batch.grams)} g are assumed"
        return Share(grams / batch.grams, guess)
    return Share(Fraction(1), f"does not say how much of it {amounts[0]} is, so one batch is taken")
