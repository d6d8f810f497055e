"""What the static site's search looks words up in."""

import json
import re
from collections import defaultdict
from typing import NamedTuple

from cookpub.text.folding import fold
from cookpub.text.language import HAN
from cookpub.text.stems import IRREGULAR_FORMS
from cookpub.text.terms import vocabulary, word_stems

_HAN_RUN = re.compile(f"[{HAN}]+")


class Terms(NamedTuple):
    # Separated by spaces, which passes between processes far quicker than a set does.
    words: str
    is_english: bool


def terms_of(text: str, language: str | None) -> Terms:
    """Chinese has no spaces, so each character and each pair of them is a word."""
    folded = fold(text)
    runs = [] if folded.isascii() else _HAN_RUN.findall(folded)
    words = vocabulary(_HAN_RUN.sub(" ", folded) if runs else folded)
    words.update("".join(runs), *(map(str.__add__, run, run[1:]) for run in runs))
    return Terms(" ".join(sorted(words)), language == "en")


def search_script(entries: dict[str, Terms]) -> str:
    """A script rather than JSON, because a page opened from a file may not fetch."""
    entries_by_word: dict[str, list[int]] = defaultdict(list)
    maybe_czech: set[str] = set()
    for number, terms in enumerate(entries.values()):
        words = terms.words.split()
        maybe_czech.update(() if terms.is_english else words)
        for word in words:
            entries_by_word[word].append(number)
    words_by_stem: dict[str, list[str]] = defaultdict(list)
    for word in filter(str.isascii, entries_by_word):
        for stem in _stems(word, word in maybe_czech):
            words_by_stem[stem].append(word)
    irregular = {form: [*filter(words_by_stem.get, _stems(form, czech=True))] for form in IRREGULAR_FORMS}
    data = {"slugs": list(entries), "words": entries_by_word, "stems": words_by_stem, "irregular": irregular}
    packed = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.cookpubWords = {packed};\n"


def _stems(word: str, czech: bool) -> list[str]:
    """Without their mark of language: the page does not know a typed word's."""
    return list(dict.fromkeys(marked[1:] for marked in word_stems(word, czech)))
