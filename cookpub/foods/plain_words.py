"""The words of an ingredient line that name no food. Any other word makes the line a doubt."""

from functools import cache

from cookpub.foods.lexicon import Word
from cookpub.foods.qualities import qualities_in
from cookpub.foods.table import DATA, Food
from cookpub.language.endings import adjective_stem, czech_forms, tells_of_preparing
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import word_parts
from cookpub.language.vocabulary import Words, folded_words, languages, meanings, rows_of, words
from cookpub.quantities import units

# The list and the stock name these qualities of any food.
_ALWAYS_NAMED = frozenset(
    ("long-life", "lactose-free", "gluten-free", "sugar-free", "alcohol-free", "caffeine-free")
)
_STEMS = Words("plain_words.in a remark")


@cache
def _listed() -> tuple[frozenset[str], frozenset[str]]:
    """The words, and the stems of the adjectives."""
    plurals = (f"{word}s" for word in words("plain_words.plain", "en") if len(word) > 2)
    plain = folded_words("plain_words.plain").union(plurals, units.CODES, units.MODIFIERS)
    return plain, frozenset(map(adjective_stem, folded_words("plain_words.adjective")))


def is_listed(folded: str) -> bool:
    plain, adjectives = _listed()
    return folded in plain or adjective_stem(folded) in adjectives


def _is_plain(word: str) -> bool:
    folded = fold(word)
    if not folded.isalpha() or is_listed(folded) or folded in _STEMS:
        return True
    if word_parts("plain_words.not plain")(folded):
        return False
    return tells_of_preparing(word) or bool(_FITS[folded] and "product" not in _FITS[folded])


def describes(word: Word, food: Food | None) -> bool:
    """Whether a word may stand in a food's name and leave it that food. With no food, in any food's."""
    fits = _FITS[word.folded]
    if "any" in fits or not word.folded.isalpha():
        return True
    if not food:
        return False
    if not fits.isdisjoint((food.id, food.kind, food.parent, f"all-{food.group}")):
        return True
    said = qualities_in(word.text)
    marked = (shelf_marks().get(quality, ()) for quality in said)
    return not _ALWAYS_NAMED.isdisjoint(said) or any(food.kind in ids or food.id in ids for ids in marked)


def is_a_measure(word: Word) -> bool:
    """Before a food it says how much: "plátky šunky". After one it may make a product: "chicken strips"."""
    # "1 pol. cukru" has lost its spoon, and is no piece of sugar.
    is_a_size = units.MODIFIERS.get(word.folded) not in (None, "tsp", "tbsp")
    return word.folded in units.CODES or is_a_size or "measure" in _FITS[word.folded]


def makes_a_product(word: Word) -> bool:
    return "product" in _FITS[word.folded]


@cache
def shelf_marks() -> dict[str, tuple[str, ...]]:
    """The qualities that a shopping list names, with the kinds and ids of the foods that they matter for."""
    return rows_of(f"{DATA}/shelf_marks.txt")


@cache
def _name_words() -> dict[tuple[str, str], set[str]]:
    """What each word of name_words.txt fits. A Czech adjective is there by its stem."""
    found: dict[tuple[str, str], set[str]] = {}
    for language in languages():
        for fits, listed in meanings("name_words", language).items():
            for word, folded in zip(listed, fold("\n".join(listed)).split("\n"), strict=True):
                key = ("stem", adjective_stem(folded)) if word[-1] in "ýí" else (language, folded)
                found.setdefault(key, set()).update(fits.split())
    return found


def _fits(folded: str) -> frozenset[str]:
    keys = [(language, folded) for language in languages()]
    # A word that fits any food is no noun, so its plural is another word: "bite-size", but "chicken bites".
    singular = ("en", folded.removesuffix("s"))
    if ("en", folded) not in _name_words() and "any" not in _name_words().get(singular, ()):
        keys.append(singular)
    keys += [("cs", form) for form in czech_forms(folded)]
    keys += [("stem", stem)] if (stem := adjective_stem(folded)) != folded else []
    return frozenset().union(*(_name_words().get(key, ()) for key in keys))


_FITS = Memo(_fits, 100_000)
# Whether a word may stand in a remark. By the word in small letters, with its accents.
IS_PLAIN = Memo(_is_plain, 100_000)
