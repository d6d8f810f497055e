"""An entry as it may leave: its header and its text, after the cleaner."""

import re
from functools import lru_cache

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.notebook.entry import Entry
from cookpub.store.document import Document, as_text, texts_in
from cookpub.store.header import Node, Value
from cookpub.tea.lot_log import LOTS
from cookpub.web.export.cleaner import Cleaner
from cookpub.web.export.home_links import GAP
from cookpub.web.export.money import has_label
from cookpub.web.export.money_words import CODES, HAN_LABELS, SIGNS, VALUE_FOR_MONEY

_PRICE_KEY = pattern(
    rf"(?<![a-z])(?:prices?|costs?|paid|cena|ceny|zaplaceno|castka|ppg|{fold(CODES)})(?![a-z])|{HAN_LABELS}|[{SIGNS}]"
)
_RATING_KEY = pattern(rf"(?<![a-z])(?:{VALUE_FOR_MONEY})")
_SCORE = pattern(r"(?:10|\d(?:[.,]\d)?)(?: ?/ ?(?:5|10))?|\D*")
_FILE_NAME = pattern(r"[^\n\[\]<>]{1,300}\.[A-Za-z]\w{1,7}")
# Dates, counts and amounts, which are most of a header, have nothing to take out.
_PLAIN = pattern(r"[\d.:-]{1,10}(?: ?(?:g|ml|s|°C))?")
# Without these an entry is not what it was, and they hold no words of the user's.
_STRUCTURE = ("type", "private")
# A tag or a category may well equal a slug. Any other field that does points to that entry.
_FACETS = ("title", "tags", "category", "cuisine", "origin")
_WORDS_IN_A_SENTENCE = 5


def public_copy(entry: Entry, cleaner: Cleaner) -> Entry:
    own: dict[str, Value] = {
        key: value for key, value in entry.document.fields.items() if fold(key) != "tags"
    }
    kept: dict[str, Value] = {key: own.pop(key) for key in list(own) if fold(key) in _STRUCTURE}
    fields = kept | _mapping(own | {"tags": _tags(entry, cleaner)}, "", cleaner)
    body = cleaner.text(entry.document.body)
    return Entry.of(Document(entry.path, body, 0, 0, 0, Node(0, 0, fields)))


def _tags(entry: Entry, cleaner: Cleaner) -> list[Value]:
    """In lower case a name looks like a plain word, so a tag that is a private name is read as typed."""
    typed = "\n\n".join(texts_in(entry.document.get("tags"))) if cleaner.home.private else ""
    names = [typed[found.start : found.end] for found, is_sure in cleaner.home.mentions(typed) if is_sure]
    as_typed = {name.lower(): name for name in names}
    return [as_typed.get(tag, tag) for tag in entry.tags]


def _mapping(mapping: dict[str, Value], parent: str, cleaner: Cleaner) -> dict[str, Value]:
    public: dict[str, Value] = {}
    for key, value in mapping.items():
        if key == "purchase" and fold(parent) == LOTS:  # The id of a record in the pantry.
            continue
        if not cleaner.with_prices and _is_price(key, value):
            if text := as_text(value):
                cleaner.remove("price", f"{key}: {text}")
            continue
        name = key if key.isascii() and key.isalpha() and not cleaner.home.private else cleaner.text(key, "")
        while name != key and (name in public or name in mapping):
            name += GAP
        public[name] = _value(value, key, cleaner)
    return public


def _value(value: Value, key: str, cleaner: Cleaner) -> Value:
    if isinstance(value, dict):
        return _mapping(value, key, cleaner)
    if isinstance(value, list):
        # To YAML, [[gulas]] without quotes is a list in a list.
        inner = value[0][0] if len(value) == 1 and isinstance(value[0], list) and len(value[0]) == 1 else None
        if isinstance(inner, str) and cleaner.home.linked(inner, cleaner.slug):
            return _value(f"[[{inner}]]", key, cleaner)
        return [_value(item, key, cleaner) for item in value]
    if not value or (_PLAIN.fullmatch(value) and not has_label(key) and value not in cleaner.home.private):
        return value
    if cleaner.home.private and fold(key) not in _FACETS:
        value = _without_pointers(value, cleaner)
    if _FILE_NAME.fullmatch(value) and not (value := cleaner.file_named(value)):
        return None
    # Under a key such as `cena_poznamka`, any bare figure is money.
    text = cleaner.text(value, "cena" if _is_about_price(key) and not _is_rating(key) else key)
    return text if text == value or text.strip(f"{GAP} ,\n") else None


def _without_pointers(value: str, cleaner: Cleaner) -> str:
    """In `srovnani: pesto, rou-gui` even a slug that is a plain word means its entry."""
    items = value.split(",")
    for item in items:
        if item.strip() in cleaner.home.private:
            cleaner.remove("private", item)
    kept = [item for item in items if item.strip() not in cleaner.home.private]
    return value if kept == items else ",".join(kept).strip()


def _is_price(key: str, value: Value) -> bool:
    """Whether the whole field goes. A rating stays, and a sentence loses only its sums."""
    if not _is_about_price(key):
        return False
    if not isinstance(value, str):
        return True
    return not _SCORE.fullmatch(value) if _is_rating(key) else len(value.split()) < _WORDS_IN_A_SENTENCE


@lru_cache(maxsize=1000)
def _is_about_price(key: str) -> bool:
    return bool(_PRICE_KEY.search(_spaced(key)))


@lru_cache(maxsize=1000)
def _is_rating(key: str) -> bool:
    return bool(_RATING_KEY.search(_spaced(key)))


def _spaced(key: str) -> str:
    return fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", key))
