"""Words are data, and Python names only their meanings."""

import re

import pytest

from cookpub.language.patterns import pattern, with_words
from cookpub.language.tokens import folded_tokens, placed_tokens
from cookpub.language.vocabulary import Words, words
from harness import REPOSITORY


def test_tokens_keep_their_places():
    found = placed_tokens("200g Mléka, 牛奶")
    assert [(each.folded, each.start, each.end) for each in found] == [
        ("200", 0, 3), ("g", 3, 4), ("mleka", 5, 10), (",", 10, 11), ("牛", 12, 13), ("奶", 13, 14),
    ]  # fmt: skip


@pytest.mark.parametrize("word", [*words("joins.or"), "pripadne", "popr", "NEBO"])
def test_a_pattern_and_a_search_among_tokens_find_the_same_words(word):
    text = f"máslo {word} olej"
    assert pattern("<joins.or>", re.I).split(text) == ["máslo ", " olej"]
    assert Words("joins").among(folded_tokens(text))[0].meaning == "or"


def test_a_word_is_never_found_inside_another():
    assert not pattern("<joins.or>").search("oregano, for, nebozez")
    assert Words("joins.or").meanings_in("oregano, for, nebozez") == set()


def test_the_quick_look_passes_every_text_that_has_one_of_the_words():
    health = Words("sharing.health")
    for word in words("sharing.health"):
        typed = word.replace("*", "ou")
        for text in (f"Má {typed}.", typed.upper().replace(" ", "\n  ")):
            assert health.meanings_in(text) == {"health"} and health.may_be_in(text)
    assert health.meanings_in("她过\n敏") == {"health"} and health.may_be_in("她过\n敏")
    assert not health.may_be_in("Po hodině dáme na plech.")


def test_every_meaning_that_the_source_names_has_words():
    named = {
        name
        for place in (REPOSITORY / "cookpub").rglob("*.py")
        for name in re.findall(r"<(?:[a-z]+:)?[a-z_]+\.[\w -]+>", place.read_text(encoding="utf-8"))
    }
    assert "<list_facts.label>" in named
    assert [name for name in named if "(?!)" in with_words(name)] == []
