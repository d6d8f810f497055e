"""What a heading or label in a recipe announces."""

from functools import lru_cache

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern

_WORDS = pattern(r"[a-z]+")
_KINDS = {
    "ingredients": (
        "ingredients ingredient ingredience ingredienci ingredienty suroviny surovin prisady "
        "potrebujeme potrebovat potrebujete potrebuji need zutaten",
        "原料 材料 食材 用料 配料 主料 辅料 调料 调味料",
    ),
    "aside": (
        "equipment tools utensils hardware cookware nutrition nutritional notes note tips tip variations "
        "source sources links references contribution contributor contributors related contents log history "
        "pomucky nacini nadobi vybaveni nastroje poznamky poznamka tipy zdroj zdroje odkazy nutricni obsah",
        "工具 厨具 器具 器材 设备 附加 备注 参考 贴士 注意 营养",
    ),
    "method": (
        "directions direction instructions method steps step preparation procedure process "
        "postup priprava navod instrukce kroky",
        "操作 做法 步骤 制作 方法",
    ),
}
_KIND_OF = {word: kind for kind, (words, _) in _KINDS.items() for word in words.split()}
AMOUNTS_TITLES = ("计算", "用量")
_SUFFIXES = ("serving", "porc", "osob", "people", "person")


@lru_cache(maxsize=1024)
def kind_of(title: str) -> str | None:
    """One of "ingredients", "amounts", "method" and "aside", or None for any other title."""
    words = _WORDS.findall(fold(title.partition("(")[0]))
    kinds = [_KIND_OF[word] for word in words if word in _KIND_OF]
    if kinds and len(words) <= 7:
        return kinds[0]
    if title.isascii() or len(title) > 14:
        return None
    if title in AMOUNTS_TITLES:
        return "amounts"
    if title.endswith("的做法"):
        return None
    return next((kind for kind, (_, signs) in _KINDS.items() if any(s in title for s in signs.split())), None)


@lru_cache(maxsize=1024)
def group_of(title: str) -> str | None:
    """The sub-group that a title names: none for "Suroviny" or "每份", but one for "Sauce ingredients"."""
    folded = fold(title)
    if (
        not title
        or len(title) > 60
        or title[-1] in ".。"
        or "份" in title
        or any(word in folded for word in _SUFFIXES)
    ):
        return None
    if kind_of(title) in ("ingredients", "amounts"):
        words = set(_WORDS.findall(folded.partition("(")[0])) - {"what", "you", "ll", "will", "co", "budeme"}
        named = any(word not in _KIND_OF for word in words) or title in ("主料", "辅料", "调料", "调味料")
        return title if named else None
    return None if title == "总量" else title
