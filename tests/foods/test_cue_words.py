"""A cue is looked for only where one of its words stands, so no phrase may be left without such a word."""

import re

import pytest

from cookpub.foods import cues, method_roles
from cookpub.foods.cue_words import cue_of


def shortest_matches(items):
    """For a parsed pattern, one text for each way through its branches."""
    texts = {""}
    for code, value in items:
        match code.name:
            case "LITERAL":
                endings = {chr(value)}
            case "IN":
                endings = {chr(each) if kind.name == "LITERAL" else "a" for kind, each in value}
            case "BRANCH":
                endings = {text for branch in value[1] for text in shortest_matches(branch)}
            case "SUBPATTERN":
                endings = shortest_matches(value[-1])
            case "MAX_REPEAT":
                endings = shortest_matches(value[2]) | ({""} if value[0] == 0 else set())
            case "NOT_LITERAL":
                endings = {"a"}
            case "AT" | "ASSERT" | "ASSERT_NOT":
                endings = {""}
            case _:
                raise AssertionError(f"teach this test {code.name}")
        texts = {text + ending for text in texts for ending in endings}
    return texts


@pytest.mark.parametrize(
    ("phrases", "cue"),
    [
        (cues._NOT, "denial"),
        (cues._NOT_AFTER, "denial"),
        (cues._LIKE_BEFORE, "comparison"),
        (cues._LIKE_AFTER, "comparison"),
        (method_roles._SERVING, "beside"),
        (method_roles._ALLERGY, "beside"),
        (method_roles._FLOURING, "flouring"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_phrase_has_a_word_of_its_cue(phrases, cue):
    texts = shortest_matches(re._parser.parse(phrases.pattern))
    assert len(texts) >= 3
    assert {text for text in texts if cue not in map(cue_of, text.split())} == set()


def test_single_words_that_are_cues():
    words = ("free", "nor", "ani", "orisek", "hypoalergicky", "cibule", "stir", "切")
    assert list(map(cue_of, words)) == ["denial"] * 3 + ["comparison", "beside"] + [None] * 3
