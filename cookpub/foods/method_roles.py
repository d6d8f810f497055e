"""What a method does with a food: puts it in, serves it beside the dish, or makes it."""

from typing import Literal, NamedTuple

from cookpub.foods.cues import is_a_moment, is_accompanying
from cookpub.foods.table import food_set
from cookpub.foods.terms import Passage, Term
from cookpub.language.tokens import is_han

# A food goes in, is eaten beside the dish, or is perhaps bought and perhaps the dish itself.
Role = Literal["in", "beside", "perhaps"]

# After "serve" and one of these, a dish is not the one that is served.
_BESIDE = ("with", "on", "beside", "inside", "side dish")
_FARTHEST_SERVING = 40


class Making(NamedTuple):
    """What the rest of a recipe tells of the things that its method may be making."""

    # The families of the foods that the title names, and the dishes that it names.
    titled: frozenset[str]
    # Whether something to make a dough of is listed; None with no list.
    has_flour: bool | None
    # Whether nuts, seeds or pulses are listed, of which a loaf can be made without flour.
    has_kernels: bool


def subject_of(passage: Passage, term: Term) -> str:
    """What a title and a method share when they name the same dish."""
    if term.food:
        return "bread" if term.food.id.endswith("-bread") else term.food.id
    return passage.words[term.end - 1].forms[0].removesuffix("s")


def role_of_food(passage: Passage, term: Term) -> Role:
    """Of a food that no recipe makes."""
    # Whether it warns of the food or rules it out, talk of an allergy is no step.
    if "allergy" in passage.cues and passage.places("allergy", term.start - 3, term.end + 1):
        return "beside"
    return "in" if _serving(passage, term) is None else "beside"


def role_of_dish(passage: Passage, term: Term, making: Making) -> Role | None:
    """Of a dish, or of a stage such as a dough. None if it is the recipe's own."""
    food, start = term.food, term.start
    is_titled = subject_of(passage, term) in making.titled
    serving = _serving(passage, term)
    if not food and (is_titled or is_a_moment(passage, term)):
        return None
    if not food and passage.starts("any dish", start):
        return "beside" if serving is not None and is_accompanying(passage, term, within=2) else None
    if not is_titled and passage.starts("on the side", term.end):
        return "beside"
    follows_han = bool(start) and is_han(passage.words[start - 1].folded)
    if serving is not None:
        # The "with" of "serve with rice or some toasted bread" reaches the whole list.
        is_beside = any(passage.places(meaning, serving, start) for meaning in _BESIDE)
        is_beside = is_beside and not (is_titled and passage.follows("the", start))
        if is_beside or follows_han or is_accompanying(passage, term, within=2):
            return "beside"
    is_added = passage.follows("adding", start, 2, unless=("on", "into", "of", "for", "and"))
    if not food:
        is_coating = passage.follows("inside", start) and passage.follows("coating", start - 1, 3)
        is_put_in = (is_added or is_coating) and not passage.follows("already made", start)
        return "in" if is_put_in and not (making.has_flour or follows_han) else None
    if is_added and serving is None:
        return "in"
    is_dish = food.id in food_set("own dishes")
    # With nothing to make it of, it is bought.
    is_bought = making.has_flour is False
    is_bought = is_bought and not passage.follows("shaping", start, 3, unless=("with", "on", "inside", "and"))
    if not is_titled:
        if is_bought and (food.group == "grains" or food.id == "shortcrust"):
            return "perhaps"
        if is_dish and passage.follows("with", start, 2, unless=("the", "and")):
            return "perhaps"
    # Garlic bread is named after bought bread, and a loaf of seeds is not.
    elif food.kind == "bread" and is_bought and (not making.has_kernels or _is_spread_on(passage, term)):
        return "perhaps"
    return "perhaps" if is_dish and serving is None and not passage.places("making") else None


def _is_spread_on(passage: Passage, term: Term) -> bool:
    return passage.follows("on", term.start, 3, unless=("and",))


def _serving(passage: Passage, term: Term) -> int | None:
    """Where the step starts to tell of serving, if it does so before a term."""
    if "serving" not in passage.cues and "eating" not in passage.cues:
        return None
    first = term.start - _FARTHEST_SERVING
    for place in range(max(passage.places("then", first, term.start), default=max(first, 0)), term.start):
        if passage.words[place].seconds is None:
            continue
        # "Before serving with cream" still tells of the cooking.
        if any(end <= term.start for end in passage.starts("serving", place)):
            if not passage.follows("before", place):
                return place
        elif any(
            passage.places("with", end, min(end + 2, term.start)) for end in passage.starts("eating", place)
        ):
            return place
    return None


def implies_flour(passage: Passage) -> bool:
    """Whether a step dusts, coats or thickens, and does not say with what."""
    if "flouring" not in passage.cues and "dusting" not in passage.cues:
        return False
    dusting = [place for place in passage.places("dusting") if passage.places("greasing", place - 4, place)]
    for place in passage.places("flouring") + dusting:
        foods = [term.start for term in passage.terms if term.food]
        if place in foods:  # "Bread the cutlets" opens its clause, and "with bread the next day" does not.
            before = passage.words[place - 1]
            if not place or before.folded == "," or not before.means.isdisjoint(("and", "then")):
                return True
        elif not passage.starts("by means of", place + 1) and not any(
            place < at <= place + 6 for at in foods
        ):
            return True
    return False
