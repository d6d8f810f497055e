"""What there is to say about a food, a group of foods or fibre, for this kitchen."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.food.advice import PARTS, Eater, Topic, advice_on, topic_named, topics, with_implied
from cookpub.food.foods import Food, Foods
from cookpub.food.naming import unknown_key
from cookpub.household.diet import CONDITIONS, meaning_of
from cookpub.household.profile import DISCLAIMER, Profile, read_profile
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock_items import usable
from cookpub.text.folding import fold, tidy
from cookpub.text.terms import searchable, word_stems, words

_FIBRE = ("fibre", "fiber", "dietary fibre", "dietary fiber", "vláknina", "膳食纤维", "纤维")
# Nobody eats 100 g of cinnamon, so these would only crowd the top of a ranking.
_NOT_RANKED = ("seasoning", "tea", "drinks", "sweets", "citrus-seasoning")
_RANKED = 10
_LONGEST_NAME = 200


class Use(NamedTuple):
    """One ingredient of one of the user's recipes."""

    slug: str
    title: str
    name: str
    food: str | None


def consult(kitchen: Kitchen, name: str, uses: Sequence[Use], notebook_language: str | None) -> Json:
    name, foods, profile = tidy(name), kitchen.foods, read_profile(kitchen)
    if len(name) > _LONGEST_NAME or not any(map(str.isalpha, name)):
        raise CookpubError("bad_item", f"Name one food, in at most {_LONGEST_NAME} characters.")

    language = profile.language or notebook_language or "en"

    def objection(food: Food) -> str | None:
        return profile.objection(Goods.of(food.name(language), None, food, foods))

    def rankings(among: list[Food]) -> Json:
        return _fibre_rankings([food for food in among if not objection(food)], language)

    eater = Eater(
        _cares(profile, foods), frozenset(profile.cooking_styles), lambda food: bool(objection(food))
    )
    answer: Json = {"name": name, "about": "unknown", "id": None, "ruled_out": None}
    answer |= {part: [] for part in PARTS} | {"figures": None, "rankings": None}
    members: list[Food] = []
    if unknown_key(name) in map(unknown_key, _FIBRE):
        ranked = rankings([food for food in foods if {food.group, food.kind}.isdisjoint(_NOT_RANKED)])
        answer |= {"about": "fibre", "rankings": ranked}
    elif topic := topic_named(name, foods):
        members = [food for food in foods if topic.covers(food)]
        answer |= {"about": "kind" if topic.kinds else "group", "id": topic.id, "rankings": rankings(members)}
        answer |= advice_on(topic, eater, foods)
        answer["figures"] = _namesake_figures(topic, name, foods)
        if members and all(map(objection, members)):
            answer["ruled_out"] = objection(members[0])
    elif food := foods.match(name, profile.language) or foods.get(name):
        members = [other for other in foods if _descends(other, food, foods)]
        answer |= {"about": "food", "id": food.id, "figures": _figures(food, foods)}
        answer |= advice_on(food, eater, foods)
        answer["ruled_out"] = profile.objection(Goods.of(name, None, food, foods))
    else:
        answer["ruled_out"] = profile.objection(Goods.of(name, None, None, foods))

    is_meant = _recogniser(name if answer["about"] == "unknown" else None, members)
    titles = {use.slug: use.title for use in uses if is_meant(use.name, use.food)}
    answer["recipes"] = [{"slug": slug, "title": title} for slug, title in titles.items()]
    answer["stock"] = [
        item.as_json(kitchen.today)
        for item in usable(kitchen)
        if is_meant(item.goods.name, item.goods.food and item.goods.food.id)
    ]
    if answer["about"] == "unknown" and not (titles or answer["stock"]):
        raise _unknown(name, foods)
    if answer["ruled_out"]:
        answer["flavour"] = []
    answer["unchecked_conditions"] = [word for word in profile.conditions if word not in CONDITIONS]
    notice = DISCLAIMER.get(language, DISCLAIMER["en"])
    return answer | {"disclaimer": notice if profile.needs_disclaimer else None}


def _cares(profile: Profile, foods: Foods) -> frozenset[str]:
    """The conditions and avoid words in the terms of the advice, whatever language they were typed in."""
    cares = set(profile.conditions)
    for entry in (*profile.avoid, *profile.prefer):
        meaning = meaning_of(entry, foods)
        if entry in profile.avoid or meaning.is_exclusion:
            cares |= meaning.marks
    if profile.objection(Goods.named("salt", None, foods)):
        cares.add("high-sodium")
    return with_implied(cares)


def _descends(food: Food, ancestor: Food, foods: Foods) -> bool:
    parent = foods.get(food.parent or "")
    return food.id == ancestor.id or bool(parent and _descends(parent, ancestor, foods))


def _recogniser(unknown_name: str | None, members: list[Food]) -> Callable[[str, str | None], bool]:
    """Tells from an ingredient's name and food whether it is what was asked about."""
    if unknown_name is None:
        ids = {food.id for food in members}
        return lambda _, food: food in ids
    asked = searchable(unknown_name)
    if not asked.isascii():
        return lambda name, _: fold(unknown_name) in fold(name)
    forms = [{word, *word_stems(word)} for word in words(asked)]

    def has_every_word(name: str, _: str | None) -> bool:
        held = {form for word in words(searchable(name)) for form in (word, *word_stems(word))}
        return bool(forms) and all(form & held for form in forms)

    return has_every_word


def _namesake_figures(topic: Topic, name: str, foods: Foods) -> Json | None:
    """Tofu is a kind and also a food with figures of its own."""
    food = foods.match(name)
    return _figures(food, foods) if food and food.id == topic.id else None


def _figures(food: Food, foods: Foods) -> Json | None:
    if food.kcal is None and food.fibre is None:
        return None
    peers = [other for other in foods if (other.group, other.dry) == (food.group, food.dry)]
    return {
        "kcal": food.kcal,
        "fibre": food.fibre,
        "usda": food.usda,
        "group": food.group,
        "basis": "dry" if food.dry else "fresh",
        "kcal_rank": _rank(food.kcal, [other.kcal for other in peers]),
        "fibre_rank": _rank(food.fibre, [other.fibre for other in peers]),
    }


def _rank(value: float | None, among: list[float | None]) -> Json | None:
    """Highest first, and equals share a place. An unknown figure is no zero, so it is not counted."""
    known = [other for other in among if other is not None]
    return {"place": 1 + sum(other > value for other in known), "of": len(known)} if value else None


def _fibre_rankings(among: list[Food], language: str) -> Json:
    richest = sorted((food for food in among if food.fibre), key=lambda food: -(food.fibre or 0))
    return {
        basis: [
            {
                "id": food.id,
                "name": food.name(language),
                "fibre": food.fibre,
                "kcal": food.kcal,
                "usda": food.usda,
            }
            for food in richest
            if food.dry == dry
        ][:_RANKED]
        for basis, dry in (("fresh", False), ("dry", True))
    }


def _unknown(name: str, foods: Foods) -> CookpubError:
    lists = [_FIBRE, *(topic.names for topic in topics(foods))]
    lists += [names for food in foods for names in food.names.values()]
    known = {fold(one): one for names in lists for one in names}
    nearest = [known[one] for one in get_close_matches(fold(name), known, cutoff=0.5)]
    hint = f"Nearest: {', '.join(nearest)}. " if nearest else ""
    problem = f'"{name}" is not in the foods table, your recipes or your stock.'
    return CookpubError("missing", problem, f"{hint}Your own foods go in cook/foods.csv.")
