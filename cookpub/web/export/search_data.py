"""What the static site's search looks words up in."""

import json
import re
from collections import defaultdict
from typing import NamedTuple

from cookpub.text.folding import fold
from cookpub.text.language import HAN
from cookpub.text.stems import IRREGULAR_FORMS
from cookpub.text.terms import searchable, vocabulary, word_stems


class Terms(NamedTuple):
    words: set[str]
    stems: set[str]


def terms_of(text: str, language: str | None) -> Terms:
    words = vocabulary(searchable(text))
    pairs = set(re.findall(f"(?=([{HAN}]{{2}}))", fold(text)))
    return Terms(words | pairs, {stem for word in words for stem in _stems(word, czech=language != "en")})


def search_script(entries: dict[str, Terms]) -> str:
    """A script rather than JSON, because a page opened from a file may not fetch."""
    words: dict[str, list[int]] = defaultdict(list)
    stems: dict[str, list[int]] = defaultdict(list)
    for number, terms in enumerate(entries.values()):
        for word in terms.words:
            words[word].append(number)
        for stem in terms.stems:
            stems[stem].append(number)
    irregular = {
        form: found for form in IRREGULAR_FORMS if (found := [*filter(stems.get, _stems(form, True))])
    }
    data = {"slugs": list(entries), "words": words, "stems": stems, "irregular": irregular}
    packed = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return f"window.cookpubWords = {packed};\n"


def _stems(word: str, czech: bool) -> list[str]:
    return [marked[1:] for marked in word_stems(word, czech)]
