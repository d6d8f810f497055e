import base64
import json

import pytest


@pytest.fixture
def waiting(book):
    book.add("a", "one\n")
    token = book.json("edit", "a", "--append", "two", code=3)["token"]
    return token, book.root / f".cookpub/pending/{token}.json"


def test_a_token_states_its_format_and_keeps_the_report_apart(book, waiting):
    saved = json.loads(waiting[1].read_text())
    assert list(saved) == ["format", "message", "relied_on", "writes", "modes", "empty_folders", "report"]
    assert (saved["format"], saved["report"]["summary"]) == (2, ["Edited cook/recepty/a.md"])
    assert base64.b64decode(saved["writes"]["cook/recepty/a.md"]).endswith(b"one\n\ntwo\n")


@pytest.mark.parametrize(
    "harm", [{"format": 3}, {"modes": {"cook/recepty/a.md": "x"}}, {"relied_on": {}}, {"report": None}]
)
def test_a_token_that_is_not_in_a_known_format_is_refused(book, waiting, harm):
    token, place = waiting
    place.write_text(json.dumps(json.loads(place.read_text()) | harm))
    assert book.error("apply", token)["code"] == "damaged"
    book.run("discard", token)
    assert not place.exists()
