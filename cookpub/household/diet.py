"""What an entry of the profile, such as "lepek", "refined carbs" or "houby", says about a food."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from cookpub.food.foods import GROUPS, KINDS, Food, Foods
from cookpub.pantry.goods import Goods
from cookpub.text.folding import fold
from cookpub.text.language import HAN
from cookpub.text.patterns import pattern
from cookpub.text.stems import czech_stem, english_stem
from cookpub.text.terms import searchable, words

Stems = tuple[str, ...]

# What each condition avoids, and what it prefers.
CONDITIONS = {
    "diabetes": ("high-sugar refined-carbs", "low-gi-carbs soluble-fiber"),
    "hypertension": ("high-sodium", ""),
    "heart-disease": ("unhealthy-fats", "heart-healthy-fats soluble-fiber"),
    "hyperlipidemia": ("unhealthy-fats", "heart-healthy-fats soluble-fiber"),
    "liver-disease": ("alcohol unhealthy-fats fried", "liver-friendly"),
    "celiac-disease": ("gluten", ""),
    "lactose-intolerance": ("lactose", ""),
    "none": ("", ""),
}
_CONDITION_NAMES = {
    "diabetes": "cukrovka|diabetic|diabetik|prediabetes|糖尿病|高血糖",
    "hypertension": "hypertenze|vysoký tlak|vysoký krevní tlak|high blood pressure|高血压",
    "heart-disease": "nemoc srdce|onemocnění srdce|srdeční choroba|cardiovascular|心脏病|冠心病|心血管",
    "hyperlipidemia": "hyperlipidemie|hyperlipidaemia|cholesterol|高血脂|高脂血症|高胆固醇",
    "liver-disease": "nemoc jater|onemocnění jater|ztučnění jater|fatty liver|肝病|脂肪肝",
    "celiac-disease": "celiakie|celiac|coeliac|乳糜泻",
    "lactose-intolerance": "intolerance laktózy|laktózová intolerance|lactose intolerant|乳糖不耐",
    "none": "žádné|nic|无|没有",
}
# The words, groups and kinds of the foods table, and other names for them.
_NAMES = {
    "refined-carbs": "refined carbohydrates|rafinované sacharidy|bílá mouka|精制碳水|精制碳水化合物|精米白面",
    "unhealthy-fats": "saturated fat|trans fat|nezdravé tuky|nasycené tuky|tučné|不健康脂肪|饱和脂肪|油腻",
    "high-sugar": "sugar|sugary|sweets|cukr|sladké|sladkosti|高糖|糖|甜食",
    "high-sodium": "sodium|salty|slané|sodík|高钠|高盐",
    "alcohol": "alkohol|酒|酒精",
    "fried": "fried food|deep fried|smažené|smažená jídla|油炸|油炸食品",
    "gluten": "lepek|lepku|麸质",
    "lactose": "laktóza|乳糖",
    "meat": "maso|肉|肉类",
    "pork": "vepřové|vepřové maso|猪肉",
    "beef": "hovězí|hovězí maso|牛肉",
    "pork beef other-meat": "red meat|červené maso|红肉",
    "poultry": "drůbež|drůbeží maso|禽肉|家禽",
    "cured-meat": "processed meat|uzeniny|加工肉",
    "offal": "vnitřnosti|内脏",
    "fish": "ryby|鱼|鱼类",
    "shellfish": "korýši|měkkýši|mořské plody|plody moře|贝类",
    "shellfish fish": "seafood|海鲜",
    "egg": "vejce|vajíčka|蛋|鸡蛋|蛋类",
    "dairy lactose": "dairy|dairy products|mléčné|mléčné výrobky|乳制品|奶制品",
    "nuts": "ořechy|oříšky|坚果",
    "soy": "soya|sója|sójové výrobky|大豆|豆制品",
    "low-gi-carbs": "low gi|nízký gi|nízký glykemický index|低gi|低gi碳水|低升糖",
    "heart-healthy-fats": "healthy fats|zdravé tuky|健康脂肪|优质脂肪",
    "high-protein": "protein|bílkoviny|高蛋白|蛋白质",
    "soluble-fiber": "fiber|fibre|soluble fibre|vláknina|rozpustná vláknina|膳食纤维|可溶性纤维",
    "low-fat": "nízkotučné|libové|低脂",
    "liver-friendly": "šetrné k játrům|护肝",
    "vegetables": "veg|veggies|zelenina|蔬菜",
    "leafy": "greens|leafy greens|leafy vegetables|listová zelenina|绿叶菜|叶菜",
    "mushroom": "houby|蘑菇|菌菇|菌类",
    "seaweed": "mořské řasy|海藻",
    "fruit": "ovoce|水果",
    "legumes": "luštěniny|豆类",
    "grains": "cereals|obiloviny|谷物",
    "whole-grain": "wholegrain|celozrnné|全谷物|粗粮",
    "tubers": "hlízy|薯类",
    "bread": "pečivo",
}
# These name what is eaten, so they rule foods out from either list.
_DIETS = {
    "meat fish shellfish": "vegetarian|vegetarián|vegetariánka|vegetariánské|vegetariánství|素食|吃素",
    "meat fish shellfish egg dairy lactose honey": "vegan|veganka|veganské|veganství|纯素",
    "meat": "pescatarian|pescetarian|meatless|bezmasé",
    "gluten": "bezlepkové|bezlepková dieta",
    "lactose": "bezlaktózové",
    "pork alcohol": "halal|清真",
}
_WITHOUT = pattern(r"^(?:(?:no|without|bez|zadn[aey]) |不吃|不要|无|忌)|(?:[ -]free| allergy|过敏)$")
_FREE_OF = {
    "gluten": re.compile("gluten.free|bezlepk|bez lepku|无麸质"),
    "lactose": re.compile("lactose.free|bezlaktoz|bez laktozy|无乳糖"),
}
# With these around it a food is still there: whoever avoids peanuts avoids peanut butter.
_FORMS = frozenset(
    """butter oil paste powder stock sauce juice flour starch milk noodles cake fat feet sun dried canned
    powdered condensed salted pickled ground smoked""".split()  # noqa: SIM905
)
_AS_ALLERGIES = {"nuts": ("nuts", "peanuts"), "gluten": ("gluten",)}
_HAN_RUN = pattern(f"[{HAN}]+")
_CZECH_ADJECTIVE = pattern(r"(?<=...)ov$")


@dataclass(frozen=True)
class Meaning:
    marks: frozenset[str]  # words, groups, kinds and ids of the foods table
    food: Food | None
    phrases: tuple[Stems, ...]  # to look for in a name
    is_exclusion: bool  # "vegetarian", "bez lepku"

    @property
    def is_known(self) -> bool:
        return bool(self.marks or self.food)

    @property
    def allergens(self) -> frozenset[str]:
        """People avoid these two for their health, so what only may hold them counts as well."""
        return frozenset(id for mark, ids in _AS_ALLERGIES.items() if mark in self.marks for id in ids)

    def covers(self, goods: Goods, foods: Foods) -> bool:
        if any(mark in self.marks and free.search(fold(goods.name)) for mark, free in _FREE_OF.items()):
            return bool(goods.food and (self.marks - _FREE_OF.keys()) & _marks_of(goods.food, foods))
        if goods.food and self.is_known:
            return self._covers_food(goods.food, foods)
        name = stems(goods.name)
        return any(_contains(name, phrase) for phrase in self.phrases) or (
            self.is_known and any(self._covers_food(part, foods) for part in _foods_in(goods.name, foods))
        )

    def names_dish(self, title: str) -> bool:
        """What is no food, such as "guláš", may be a dish."""
        return not self.is_known and any(_contains(stems(title), phrase) for phrase in self.phrases)

    def _covers_food(self, food: Food, foods: Foods) -> bool:
        marks = _marks_of(food, foods)
        if self.marks & marks or not self.food:
            return bool(self.marks & marks)
        own, other = set(stems(self.food.id)), set(stems(food.id))
        return self.food.id in marks or (own < other and other - own <= _form_stems())


def meaning_of(entry: str, foods: Foods) -> Meaning:
    bare = _WITHOUT.sub("", fold(entry).strip())
    phrase = stems(bare)
    if diet := _vocabulary()[1].get(phrase):
        return Meaning(frozenset(diet.split()), None, _phrases_for(diet), True)
    named = _vocabulary()[0].get(phrase)
    food = foods.get(named) if named else foods.match(bare)
    if food and food.id in (*_NAMES, *KINDS):  # "sýr" is the food cheese, and so the kind
        named = food.id
    names = (name for spelled in food.names.values() for name in spelled) if food else ()
    phrases = (phrase, *map(stems, names), *(_phrases_for(named) if named else ()))
    return Meaning(frozenset((named or "").split()), food, phrases, bare != fold(entry).strip())


def is_profile_word(typed: str) -> bool:
    return stems(typed) in _vocabulary()[0]


def condition_named(typed: str) -> str | None:
    """The known condition that some words mean: "cukrovka 2. typu" is diabetes."""
    name = stems(typed)
    for condition, others in _CONDITION_NAMES.items():
        phrases = [stems(other) for other in (condition, *others.split("|"))]
        if name in phrases or (condition != "none" and any(_contains(name, each) for each in phrases)):
            return condition
    return None


@lru_cache(maxsize=10_000)
def stems(text: str) -> Stems:
    """The language is unknown, so both stemmers have a go. "Houbová" comes out like "houby"."""
    singular = (english_stem(word) if word.endswith("s") else word for word in words(searchable(text[:200])))
    return tuple(_CZECH_ADJECTIVE.sub("", czech_stem(word)) if word.isascii() else word for word in singular)


def _contains(name: Stems, phrase: Stems) -> bool:
    return bool(phrase) and any(name[start : start + len(phrase)] == phrase for start in range(len(name)))


def _marks_of(food: Food, foods: Foods) -> set[str]:
    marks = {food.id, food.kind, *food.words}
    if food.group not in ("nuts", "oil"):  # these groups also hold seeds and butter
        marks.add(food.group)
    ancestor: Food | None = food
    while ancestor := ancestor and foods.get(ancestor.parent or ""):
        marks.add(ancestor.id)
    return marks


def _foods_in(name: str, foods: Foods) -> list[Food]:
    """The foods that an unknown name mentions, as "chicken soup" does."""
    folded = fold(name[:200])
    runs = _HAN_RUN.findall(folded)
    pairs = [run[start : start + 2] for run in runs for start in range(len(run))]
    return list(filter(None, map(foods.match, [*words(_HAN_RUN.sub(" ", folded)), *pairs])))


@cache
def _form_stems() -> frozenset[str]:
    return frozenset(stem for form in _FORMS for stem in stems(form))


@cache
def _vocabulary() -> tuple[dict[Stems, str], dict[Stems, str]]:
    plain = {stems(mark): mark for mark in (*KINDS, *GROUPS, *_NAMES) if mark != "other" and " " not in mark}
    names, diets = (
        {stems(name): marks for marks, others in table.items() for name in others.split("|")}
        for table in (_NAMES, _DIETS)
    )
    return plain | names, diets


def _phrases_for(marks: str) -> tuple[Stems, ...]:
    wanted = set(marks.split())
    return tuple(phrase for phrase, meant in _vocabulary()[0].items() if set(meant.split()) <= wanted)
