"""Foods made without something. Lactose-free milk is bought for a reason, so it is never just milk."""

import re
from functools import lru_cache

from cookpub.foods.catalogue import Food
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern

# What is left out: in English, after "bez", in an adjective that starts with bez-, in Chinese; other words.
_LEFT_OUT = {
    "lactose-free": ("lacto(?:se)?", "laktoz", "laktoz", "乳糖", r"delaktoz\w+|laktosefrei"),
    "gluten-free": ("gluten|wheat", "lepk|gluten", "lepk|gluten", "麸质|麸|面筋", "gf|bzl|glutenfrei"),
    "dairy-free": ("dairy|milk", "mlek|mlec", "mlec", "乳制品|奶", r"non[- ]?dairy|nemlecn\w+"),
    "egg-free": ("eggs?", "vaj[ei]c", "vajec", "鸡蛋|蛋", "eggless"),
    "nut-free": ("nuts?|peanuts?", "orech|orisk", "orech", "坚果", ""),
    "soy-free": ("soya?", "soj", "soj", "大豆", ""),
    "sugar-free": ("sugar", "cukr", "cukr", "蔗糖|糖", "sugarless|dia"),
    "alcohol-free": ("alcohol", "alkohol", "alkohol", "酒精|醇", r"non[- ]?alcoholic|nealko\w*"),
    "caffeine-free": ("caffeine", "kofein", "kofein", "咖啡因", r"decaf\w*|低因|脱因"),
    "meat-free": ("meat", "masa", "mas", "肉", r"meatless|vegetarian\w*"),
}


def _either(mark: str, english: str, noun: str, adjective: str, chinese: str, other: str) -> str:
    latin = [f"(?:{english})[- ]?free", f"(?:without|no|zero|free from)(?: added)? (?:{english})"]
    latin += [
        rf"bez (?:pridan\w+ |obsahu )?(?:{noun})\w*",
        rf"bez-?(?:{adjective})\w*",
        *filter(None, [other]),
    ]
    return (
        f"(?P<{mark.replace('-', '_')}>(?<![a-z])(?:{'|'.join(latin)})(?![a-z])|(?:无|不含|零)(?:{chinese}))"
    )


_MARK = pattern(
    "|".join(_either(mark, *words) for mark, words in _LEFT_OUT.items())
    + r"|(?P<vegan>\bvegan\w*|纯素|全素)|(?P<plant>\b(?:rostlinn\w+|plant(?:[- ]based)?\b)|植物基?)"
    + r"|(?P<grain>\b(?:sojov\w+|ovesn\w+|soya?|oat)\b)"
)
# Most names have no mark, and this spares them the long pattern.
_HINT = pattern(
    r"free|frei|less|without|bez|\bno|\bne[am]|zero|veg|plant|rostl|\bde[cl]|\b(?:gf|bzl|dia|oat)\b|so[jy]|ovesn"
    r"|[无零素因]|不含|植物"
)
# "milk (or a vegan one)" is milk.
_ALTERNATIVE = pattern(r"<joins.or>|(?<=[a-z ])/")
_HEDGE = pattern(r"\b(?:if|can|optional\w*|fine|works?|pokud|muze\w*|lze|klidne|i|verz\w+|variant\w+)\b|可")
_DENIAL = pattern(r"(?:\b(?:not|non|ne|nikoliv?)[- ]|非)$")
_PAUSE = pattern(r"[,;()]| [-–—] ")
# The foods table has these under ids of their own.
_LISTED_AS = {
    "gluten-free-wheat-flour": "gluten-free-flour",
    "gluten-free-soy-sauce": "tamari",
    "vegan-milk": "plant-milk",
    "vegan-cream": "plant-cream",
    "vegan-sausage": "veggie-burger",
}
_PLAIN = {listed: marked for marked, listed in _LISTED_AS.items()}
_MARKS = (*_LEFT_OUT, "vegan")
# In a longer aside these are about the cooking: "(bez mléka bude moc hustý)".
_EVERYDAY = ("dairy-free", "egg-free", "sugar-free", "meat-free")
_OF_MILK_OR_EGG = ("butter", "ghee", "lard", "mayonnaise", "ice-cream")
_MADE_OF_PLANTS = ("soy", "drinks", "nuts")


@lru_cache(maxsize=20_000)
def marks_in(name: str, food: Food | None) -> tuple[tuple[str, ...], str]:
    """What a name says that its food is made without, and the name without those words."""
    folded = fold(name[:200])
    if not _HINT.search(folded):
        return (), name
    marks, kept = set(), []
    for place, clause in enumerate(_PAUSE.split(_ALTERNATIVE.split(folded)[0])):
        for found in () if place and _HEDGE.search(clause) else list(_MARK.finditer(clause)):
            mark = _meant(str(found.lastgroup).replace("_", "-"), food)
            is_a_remark = place and mark in _EVERYDAY and len(found.string.split()) > 4
            if mark and not is_a_remark and not _DENIAL.search(found.string[: found.start()]):
                marks.add(mark)
                clause = clause.replace(found[0], " ")
        kept.append(clause.strip())
    bare = ", ".join(filter(None, kept))
    return (tuple(sorted(marks)), bare) if marks and bare else ((), name)


def marked(key: str, marks: tuple[str, ...]) -> str:
    """The key of a food made without something: gluten-free-pasta, vegan-yogurt."""
    plain, own = _PLAIN.get(key, key), set(marks)
    while found := re.match(f"({'|'.join(_MARKS)})-", plain):
        own.add(found[1])
        plain = plain[found.end() :]
    if "vegan" in own:
        own -= {"dairy-free", "lactose-free", "egg-free", "meat-free"}
    key = "-".join([*sorted(own), plain])
    return _LISTED_AS.get(key, key)


def is_marked(key: str) -> bool:
    return key in _PLAIN or key.startswith(_MARKS)


def _meant(mark: str, food: Food | None) -> str | None:
    """Plant oil is plain oil, but plant, oat or dairy-free cream is vegan."""
    is_dairy = bool(food and (food.group == "dairy" or food.id in _OF_MILK_OR_EGG))
    if mark == "grain":
        return "vegan" if food and food.group == "dairy" else None
    if mark == "plant":
        return "vegan" if not food or is_dairy or food.group == "animal" else None
    if mark in ("vegan", "dairy-free") and food and food.group in _MADE_OF_PLANTS:
        return None
    return "vegan" if mark == "dairy-free" and is_dairy else mark
