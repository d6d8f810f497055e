"""The EU's fourteen allergens, and what people call them."""

import re
from functools import cache

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem, english_stem

# In the order of the EU's numbers, with the Czech, English and Chinese name.
_SHOWN = {
    "gluten": ("lepek", "gluten", "麸质"),
    "crustaceans": ("korýši", "crustaceans", "甲壳类"),
    "eggs": ("vejce", "eggs", "蛋类"),
    "fish": ("ryby", "fish", "鱼类"),
    "peanuts": ("arašídy", "peanuts", "花生"),
    "soy": ("sója", "soy", "大豆"),
    "milk": ("mléko", "milk", "乳制品"),
    "nuts": ("skořápkové plody", "tree nuts", "树坚果"),
    "celery": ("celer", "celery", "芹菜"),
    "mustard": ("hořčice", "mustard", "芥末"),
    "sesame": ("sezam", "sesame", "芝麻"),
    "sulphites": ("siřičitany", "sulphites", "亚硫酸盐"),
    "lupin": ("vlčí bob", "lupin", "羽扇豆"),
    "molluscs": ("měkkýši", "molluscs", "软体动物"),
}
ALLERGENS: tuple[str, ...] = tuple(_SHOWN)

_OTHER_NAMES = {
    "gluten": "lepku|lepkem|obiloviny obsahující lepek|obiloviny s lepkem|pšenice|wheat|celiakie|coeliac"
    "|celiac|cereals containing gluten|麸质谷物|含麸质的谷物|麦麸|面筋|小麦|谷蛋白",
    "crustaceans": "crustacea|甲壳|甲壳动物|甲壳类动物|甲壳纲|虾蟹",
    "eggs": "vaječná bílkovina|蛋|鸡蛋|禽蛋",
    "fish": "rybí maso|鱼|鱼肉",
    "peanuts": "podzemnice|podzemnice olejná|buráky|burské oříšky|burské ořechy|groundnuts|花生米|落花生",
    "soy": "sójové boby|sójové výrobky|sójová bílkovina|sóji|sójou|soya|soybeans|soy beans|soya beans"
    "|黄豆|豆制品",
    "milk": "mléce|mléčné|mléčné výrobky|mléčná bílkovina|kravské mléko|bílkovina kravského mléka|abkm"
    "|laktóza|kasein|dairy|cow's milk|cow milk|milk protein|lactose|casein"
    "|奶|乳|牛奶|牛乳|奶类|乳类|奶制品|乳糖|牛奶蛋白",
    "nuts": "skořápkové ořechy|stromové ořechy|suché skořápkové plody|treenuts|木本坚果",
    "celery": "celeriac|西芹",
    "mustard": "芥子|芥菜籽",
    "sesame": "sezamová semena|sezamová semínka|sesame seeds",
    "sulphites": "oxid siřičitý|oxid siřičitý a siřičitany|sulfity|sulfites|sulphur dioxide|sulfur dioxide"
    "|二氧化硫",
    "lupin": "lupina|lupiny|lupinu|lupinou|lupine|lupini|鲁冰花",
    "molluscs": "mlži|mollusks|软体类|贝类",
    # Most people who say this mean both, and a missed allergy is the worse fault.
    "nuts peanuts": "ořechy|oříšky|oříšek|nuts|坚果|果仁",
    "crustaceans molluscs": "mořské plody|plody moře|shellfish|贝壳类|甲壳贝类",
    "crustaceans molluscs fish": "seafood|海鲜|海产品|水产",
}
_FRAME = pattern(
    r"^(?:(?:alergi\w+|alergen\w*|allerg\w+|intoleranc\w+|nesnasenlivost|na|to|bez|no|c\.)(?: |$)|对)+"
    r"|(?: (?:allerg\w+|intoleran\w+|products?)|[ -]free|过敏|及其制品)+$"
)


def allergen_name(id: str, language: str) -> str:
    return _SHOWN[id][{"cs": 0, "zh": 2}.get(language, 1)]


def allergens_named(text: str) -> tuple[str, ...]:
    """The allergens that a word, a phrase or an EU number means. One food, such as almonds, means none."""
    bare = _FRAME.sub("", " ".join(fold(text[:200]).split())).strip(" .,()")
    # Menus write 1a for wheat and 8c for walnuts.
    if number := re.fullmatch(r"0?([1-9]|1[0-4])[a-h]?", bare):
        return (ALLERGENS[int(number[1]) - 1],)
    return _meanings().get(_stems(bare), ())


def _stems(folded: str) -> tuple[str, ...]:
    words = re.findall(r"[a-z]+|[^\W_]", folded.replace("'s", ""))
    singular = (english_stem(word) if word.endswith("s") else word for word in words)
    return tuple(czech_stem(word) if word.isascii() else word for word in singular)


@cache
def _meanings() -> dict[tuple[str, ...], tuple[str, ...]]:
    named = [(id, name) for id, names in _SHOWN.items() for name in (id, id.removesuffix("s"), *names)]
    named += [(ids, name) for ids, names in _OTHER_NAMES.items() for name in names.split("|")]
    return {_stems(fold(name)): tuple(ids.split()) for ids, name in named}
