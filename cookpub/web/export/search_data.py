"""What the static site's search looks in: the cleaned entries' texts, and what our stemmer makes of them."""

import json
from collections import defaultdict
from typing import NamedTuple

from cookpub.index.cook.rows import searched_texts
from cookpub.notebook.entry import Entry
from cookpub.text.folding import PLAIN_LETTERS
from cookpub.text.language import HAN
from cookpub.text.stems import IRREGULAR_FORMS
from cookpub.text.terms import searchable, vocabulary, word_stems
from cookpub.web.pages import excerpts

# A typed word may be in no entry. The stemmer inflects made-up words, to show the page what it does to each
# ending after each kind of root.
_ROOTS = """d k c n l r s z h t v p m b st sk ck
ek ec en el ev er eb et kev tev nev ov at in ic ik al ad ag ak""".split()  # noqa: SIM905
_ENDINGS = """a e i o u y ou em ym im um am ach ech ich ych ami emi ymi imi mi eho iho emu
ovi ove ova ovy ovou s es ed ing ies ied ly er ers""".split()  # noqa: SIM905
# What a stemmer cuts off also depends on how many syllables come before: none, one, or more.
_STARTS = ("br", "bab", "babab")


class Terms(NamedTuple):
    texts: tuple[str, str, str]
    # Separated by spaces, which passes between processes far quicker than a set does.
    words: str
    is_english: bool


def terms_of(entry: Entry) -> Terms:
    """`entry` is a public copy: all its text is published here."""
    texts = searched_texts(entry)
    words = filter(str.isascii, vocabulary(searchable("\n".join(texts))))
    return Terms(texts, " ".join(words), entry.language == "en")


def search_script(entries: dict[str, Terms]) -> str:
    """A script rather than JSON, because a page opened from a file may not fetch."""
    words = {word for terms in entries.values() for word in terms.words.split()}
    forms: dict[str, list[str]] = defaultdict(list)
    for word in sorted(words.union(IRREGULAR_FORMS)):
        for stem in word_stems(word):
            forms[stem].append(word)
    data = {
        "entries": [[*terms.texts, terms.is_english] for terms in entries.values()],
        "forms": {stem: " ".join(own) for stem, own in forms.items()},
        "endings": [_endings(start) for start in _STARTS],
        "han": HAN,
        "plain": PLAIN_LETTERS,
        "excerpt": [excerpts.ADDRESSES, excerpts.MARKUP, excerpts.GAP, excerpts.BEFORE, excerpts.LENGTH],
    }
    packed = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return f"window.cookpubWords = {packed};\n"


def _endings(start: str) -> dict[str, dict[str, str]]:
    """For each language's mark, what a word's ending becomes in its stem. The longest that fits applies."""
    endings: dict[str, dict[str, str]] = defaultdict(dict)
    for root in _ROOTS:
        for ending in ("", *_ENDINGS):
            word = start + root + ending
            for marked in word_stems(word):
                mark, stem = marked[0], marked[1:]
                # The root is kept as the ending's context, and also left out for roots that are not listed.
                for kept in (len(start), len(start + root))[: 2 if root == _ROOTS[0] else 1]:
                    if stem.startswith(word[:kept]):
                        endings[mark].setdefault(word[kept:], stem[kept:])
    return endings
