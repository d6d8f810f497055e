"""Telling words that name a food from words that only say something about one."""

from cookpub.language.endings import is_describing
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import Words

_FUNCTION_WORDS = Words(
    "remarks.function word",
    "remarks.verb",
    "lines.example",
    "joins.or",
    "joins.with",
    "joins.without",
    "joins.plus",
)
_DESCRIPTIONS = Words("remarks.description", "lines.piece size", "joins.and", "numbers.article")
_ABOUT, _VERBS = Words("joins.about"), Words("remarks.verb")
_HAN_REMARK = pattern("<remarks.anywhere>|^<lines.for each food>")
_HAN_OPENING = pattern("<zh:joins.or>|<zh:remarks.function word>|<zh:lines.example>")
# Han script has no spaces, so a run of it is one word here.
_WORD = pattern(r"[^\W\d_]+")
_LONGEST_HAN_NAME = 7


def _class_of(word: str) -> str:
    """A "function" word starts a purpose or a sentence. A "description" may stand before a name."""
    if is_han(word):
        if _HAN_OPENING.match(word):
            return "function"
        return "remark" if len(word) > _LONGEST_HAN_NAME or _HAN_REMARK.search(word) else "name"
    folded = fold(word)
    if folded in _FUNCTION_WORDS:
        return "function"
    if folded in _DESCRIPTIONS or is_describing(word):
        return "description"
    return "function" if folded in _ABOUT else "name"


_CLASS_OF = Memo(_class_of, 50_000)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def before_brackets(text: str) -> str:
    return text.partition("(")[0].partition("（")[0]


def is_function_word(word: str) -> bool:
    return _CLASS_OF[word] == "function"


def has_a_verb(text: list[str]) -> bool:
    return any(fold(word) in _VERBS for word in text)


def names_something(text: str) -> bool:
    """True for "2 chopped onions" and "sůl na posypání"; false for "finely chopped" and "na ozdobu"."""
    for word in words_of(before_brackets(text)):
        if _CLASS_OF[word] != "description":
            return _CLASS_OF[word] == "name"
    return False


def opens_a_remark(text: str) -> bool:
    first = _WORD.search(text)
    return not first or is_function_word(first[0].lower())
