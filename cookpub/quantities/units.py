"""Units: their kinds, the words that name them, and the form that a word takes after a number."""

from fractions import Fraction

from cookpub.language.declension import Case, Noun, adjective_for
from cookpub.language.endings import adjective_forms
from cookpub.language.folding import fold
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import languages, meanings, spellings, words

METRIC = frozenset({"g", "dkg", "kg", "mg", "ml", "cl", "dl", "l", "jin", "liang"})
MEASURED = METRIC | {"tsp", "tbsp", "cup", "oz", "lb", "floz", "pint", "quart", "gallon"}
SPOONS = frozenset({"tsp", "tbsp", "cup"})
CONTAINERS = frozenset({"can", "pack", "jar", "bottle", "tub"})
LENGTHS = frozenset({"cm", "inch"})

# Each word's unit. The words are in small letters, but for those that capitals tell apart: T and t.
CODES: dict[str, str] = {}
CHINESE_CODES: dict[str, str] = {}
# The words that may stand for one of their unit.
SINGULARS = set(spellings("measures.one unit"))
_LANGUAGES: dict[str, set[str]] = {}
_PAIRS: dict[str, list[str]] = {}
_NOUNS: dict[str, Noun] = {}


def _learn(code: str, entry: str, language: str) -> None:
    if is_han(entry):
        CHINESE_CODES[entry] = code
        return
    if entry.isupper():
        CODES[entry] = code
        CODES.setdefault(entry.lower(), code)
        return
    for spelling in dict.fromkeys((fold(entry), entry.lower())):
        forms = spelling.split("/")
        if len(forms) >= len(Noun._fields):
            noun = Noun(*forms[: len(Noun._fields)])
            # Without accents, the oblique forms are too often other words.
            forms += [noun.accusative, *(noun.oblique_forms() if spelling == entry.lower() else ())]
            SINGULARS.update((noun.one, noun.accusative))
            _NOUNS.update(dict.fromkeys(forms, noun))
        elif len(forms) > 1:
            SINGULARS.add(forms[0])
            _PAIRS.update(dict.fromkeys(forms, forms))
        for form in forms:
            if spelling == entry.lower() or form not in CODES:  # "cl" is no "čl" without its accent.
                CODES[form] = code
            _LANGUAGES.setdefault(form, set()).add(language)


for _language in languages():
    for _code, _entries in meanings("units", _language).items():
        for _entry in _entries:
            _learn(_code, _entry, _language)

_ADJECTIVES: dict[str, str] = {}
# The words that may stand between a number and its unit, each with its meaning.
MODIFIERS: dict[str, str] = {}
for _meaning in ("size", "tbsp", "tsp", "fluid", "whole"):
    for _word in words(f"measures.{_meaning}"):
        _forms = adjective_forms(_word) if _word.endswith("ý") else {_word.lower()}
        _ADJECTIVES |= dict.fromkeys(_forms if len(_forms) > 1 else (), _word)
        MODIFIERS |= dict.fromkeys((*_forms, *map(fold, _forms)), _meaning)


def unit_named(word: str) -> str | None:
    """The code for a unit's word by itself: "L", "个", "bottles"."""
    spelled = word.strip().rstrip(".").lower()
    return CODES.get(spelled) or CHINESE_CODES.get(spelled)


def any_unit(*codes: str) -> str:
    """A pattern for the words of some units in folded text."""
    named = {
        fold(word) for word, code in (CODES | CHINESE_CODES).items() if code in codes and not word.isupper()
    }
    return f"(?:{'|'.join(sorted(named, key=lambda word: (-len(word), word)))})"


def modified_code(code: str, modifier: str) -> str | None:
    """The unit that "fl oz" or "čajová lžíce" stands for. "Whole cloves" are none."""
    meaning = MODIFIERS[modifier]
    # The "sp." of "table sp." is a Czech pinch when it stands alone.
    if code in ("tsp", "tbsp", "pinch") and meaning in ("tsp", "tbsp"):
        return meaning
    return {("fluid", "oz"): "floz", ("whole", "clove"): None}.get((meaning, code), code)


def inflect(word: str, unit_word: str, quantity: Fraction, czech: bool, case: Case = "nominative") -> str:
    """The form after a quantity of a unit's word, or of an adjective before it."""
    key, unit_key = word.lower(), unit_word.lower()
    if unit_key in _NOUNS and (czech or unit_key not in _PAIRS):
        noun = _NOUNS[unit_key]
        if key == unit_key:
            form = noun.after(quantity, case)
        elif key in _ADJECTIVES or key.endswith(("í", "ích")):
            form = adjective_for(_ADJECTIVES.get(key, key), noun, quantity, case)
        else:
            return word
    elif key in _PAIRS:
        form = _PAIRS[key][quantity > 1]
    else:
        return word
    return form.upper() if word.isupper() else form.capitalize() if word.istitle() else form


def case_of(unit_word: str, quantity: Fraction, otherwise: Case) -> Case:
    noun = _NOUNS.get(unit_word.lower())
    return noun.case_of(unit_word.lower(), quantity, otherwise) if noun else otherwise


def is_czech_unit(word: str) -> bool:
    """Whether no other language has the word."""
    return _LANGUAGES.get(word.lower()) == {"cs"}
