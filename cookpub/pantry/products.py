"""A product's name as a till prints it: with article numbers, brands and abbreviations."""

from functools import lru_cache

from cookpub.foods.catalogue import Food, Foods, load_foods
from cookpub.language.folding import tidy
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Phrase, Words
from cookpub.pantry.non_food import is_household
from cookpub.quantities.units import unit_named

_SHORT, _BRANDS = Words("till_words"), Words("brands")
_NOTHING, _ANY_FOOD = "nothing", "any"
# Nobody buys 4011 of anything, though they may buy 1000.
_ARTICLE = pattern(r"(?<!\S)(?:0\d{2,}|\d{5,}|\d{4}(?<!00))(?: |$)(?=([^\W\d]*))")
_STRENGTH = pattern(r"(?i)(<goods.by degrees>\D* (?:[7-9]|1\d))(?= \D*\d+[.,]?\d* ?m?l\b)(?! ?(?:ks|x|×)\b)")
_CALLED_TEA, _MADE_OF_TEA = pattern(r"(?i)<goods.tea first> "), Words("goods.not tea")
# As in "10 x 2,90" and "0,874 kg x 39,90 Kč/kg".
_UNIT_PRICE = pattern(
    r"(?i)(?:(?<=\d)|(?<=\dks|\dkg)|(?<= ks| kg)) ?[x×*@] ?[£$]?\d+[.,]\d\d(?: ?kč)?(?: ?/ ?\w+)?$"
)
# A pear of 38% is a brandy.
_PERCENT = pattern(r"(?<!100)(?<!100 )(?<=[\d ])%")
_FULL_STOP = pattern(r"(?<!\d)\.|\.(?!\d)")


def without_codes(line: str) -> str:
    """So that no article's number, unit price or beer's strength is taken for a count."""
    line = _UNIT_PRICE.sub("", line)
    line = _ARTICLE.sub(lambda number: number[0] if unit_named(number[1]) else "", line)
    return _STRENGTH.sub(r"\1°", line).strip()


@lru_cache(maxsize=4096)
def product_named(name: str, foods: Foods) -> tuple[Food | None, str]:
    """The food that a name surely means, and the words in which it says so."""
    food = foods.match(name)
    if is_household(name):
        return food if is_taught(name, foods) else None, name
    if food and is_taught(name, foods):
        return food, name
    if tea := _tea_named(name, foods):
        return tea, name
    if food and food.group == "fruit" and _PERCENT.search(name):
        return None, name
    if food and (foods.ids_as_listed(name) or not (name.isupper() or _BRANDS.meanings_in(name))):
        return food, name
    words, made_by_brands = in_full(name)
    for meant, said in (foods.match(words), words), (food, name):
        # A dairy's "strawberry" is a yogurt.
        if meant and all({_ANY_FOOD, meant.group, meant.kind, meant.id} & made for made in made_by_brands):
            return meant, said
    return None, name


def _tea_named(name: str, foods: Foods) -> Food | None:
    """A tea has a name of its own, so beside the word for its kind any other may stand."""
    if _CALLED_TEA.match(name):
        guess = foods.guess(name)
        return guess if guess and guess.group == "tea" else foods.get("tea")
    if foods.match(name) or not (guess := foods.guess(name)) or guess.group != "tea":
        return None
    is_only_tea = all(food.group == "tea" for food in foods.mentioned(name))
    return guess if is_only_tea and not _MADE_OF_TEA.meanings_in(name) else None


def in_full(name: str) -> tuple[str, list[set[str]]]:
    """Spelled out, with no brands. For each brand, also the groups, kinds or foods that it makes."""
    brands = _apart(_BRANDS.placed_in(name))
    for start, end, _ in reversed(brands):
        name = f"{name[:start]} {name[end:]}"
    short = _apart(_SHORT.placed_in(name))
    for start, end, meaning in reversed(short):
        name = f"{name[:start]} {'' if meaning == _NOTHING else meaning} {name[end:]}"
    if brands or short:
        name = " ".join(dict.fromkeys(tidy(_FULL_STOP.sub(" ", name)).lower().split()))
    return name, [set(brand.meaning.split()) for brand in brands]


def is_taught(name: str, foods: Foods) -> bool:
    """Whether it is the user's own foods that say what it means."""
    for words in (name, in_full(name)[0]) if foods.edition else ():
        if food := foods.match(words):
            return not (usual := load_foods().match(words)) or usual.id != food.id
    return False


def _apart(phrases: list[Phrase]) -> list[Phrase]:
    """Of two that overlap, the earlier or the longer."""
    kept: list[Phrase] = []
    for phrase in phrases:
        if not kept or phrase.start >= kept[-1].end:
            kept.append(phrase)
    return kept
