import json
import shlex
from datetime import date

import pytest

from cookpub.household.feedback.hooks import note_gate, review
from cookpub.pantry.kitchen import Kitchen
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace

FEEDBACK = "pantry/data/feedback.json"
TASTE = "preference-correction"


def say(book, text, kind="stock-change", *options):
    return book.json("feedback", "add", text, "--type", kind, *options)


def records(book):
    return book.json("feedback", "list")["records"]


def stock(book):
    items = book.json("pantry", "list")["items"]
    return {item["food"]: item["quantity"] and item["quantity"]["value"] for item in items}


def refills(book):
    return [goods["name"] for goods in book.json("feedback", "review")["refills"]]


@pytest.mark.parametrize("text", ["snědli jsme jablka", "The apples are eaten up", "苹果吃完了"])
def test_eaten_up_is_a_refill_candidate_until_a_restock(book, text):
    book.run("pantry", "add", "3 jablka", "1 l mléka")
    assert say(book, text)["record"]["landing"]["applied"] is False
    assert (stock(book), len(refills(book))) == ({"milk": 1}, 1)
    book.run("pantry", "add", "2 apples")
    assert (refills(book), records(book)[0]["status"]) == ([], "decayed")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("máme ještě 200 g rýže", {"rice": 200}),
        ("还有大米200g", {"rice": 200}),
        ("we used 100 g of rice", {"rice": 400}),
        ("I bought 6 eggs", {"rice": 500, "egg": 6}),
        ("家里有燕麦", {"rice": 500, "oats": None}),
        ("došla rýže a vejce", {}),
        ("we used some rice", {"rice": 500}),
        ("we ate rice for lunch", {"rice": 500}),
        ("rice has 7 g protein", {"rice": 500}),
        ("rýže není zdravá", {"rice": 500}),
        ("rýže ještě nedošla", {"rice": 500}),
        ("the rice is almost gone", {"rice": 500}),
    ],
)
def test_stock_facts_land_at_once_and_other_remarks_leave_the_stock(book, text, expected):
    book.run("pantry", "add", "500 g rýže")
    say(book, text, "ingredient-fact")
    assert stock(book) == expected


def test_a_repeat_raises_the_old_record_and_can_land_it(book):
    book.run("pantry", "add", "1 l mléka")
    say(book, "došlo mléko", "stock-change", "--importance", "2")
    assert stock(book) == {"milk": 1}
    say(book, "eaten up", "stock-change", "--food", "milk")
    assert (stock(book), [record["importance"] for record in records(book)]) == ({}, [3])
    for _ in range(3):
        say(book, "牛奶喝完了")
    assert [record["importance"] for record in records(book)] == [5]


def test_a_contradiction_decays_the_older(book):
    say(book, "nemám rád koriandr", TASTE)
    say(book, "Actually I love coriander", TASTE)
    assert [record["status"] for record in records(book)] == ["decayed", "active"]


def test_the_threshold_merges_and_offers(book, on):
    on("2026-09-01")
    assert say(book, "less oil please", TASTE)["offers"] == []
    on("2026-09-02")
    first = say(book, "I hate coriander", TASTE)
    assert first["offers"] == say(book, "coriander spoiled the soup", "pairing-feedback")["offers"] == []
    (offer,) = say(book, "the dinner was too heavy", "pairing-feedback")["offers"]
    assert [record.get("mergedInto") for record in records(book)] == [None, None, first["record"]["id"], None]
    book.run(*shlex.split(offer["command"])[1:])
    assert book.json("profile", "show")["preferences"]["avoid"] == ["coriander"]
    assert say(book, "more soups", "pairing-feedback")["offers"] == []


def test_review_applies_missed_landings_once(book, on):
    on("2026-09-05")
    book.run("pantry", "add", "3 apples")

    def missed(content, kind, target, importance=3):
        landing = {"target": target, "applied": False}
        when = {"capturedAt": "2026-09-01T10:00:00", "status": "active", "mood": "kept"}
        return {"type": kind, "content": content, "importance": importance, "landing": landing, **when}

    written = [
        missed("家里还有500克大米", "ingredient-fact", "pantry"),
        missed("我不吃香菜", TASTE, "profile"),
        missed("苹果吃完了", "stock-change", "shopping"),
        missed("we have oats", "ingredient-fact", "pantry", importance=2),
    ]
    book.write(FEEDBACK, json.dumps({"records": written}))
    assert refills(book) == []
    assert stock(book) == {"apple": 3, "rice": 500}
    assert book.json("profile", "show")["preferences"]["avoid"] == ["香菜"]
    assert [record["mood"] for record in records(book)] == ["kept"] * 4
    assert book.json("feedback", "review")["status"] == "unchanged"


def test_review_never_lifts_an_avoid_entry(book):
    book.run("profile", "add", "avoid", "peanuts")
    say(book, "we love peanuts", TASTE)
    assert book.json("feedback", "review")["offers"][0]["key"] == "prefer"
    assert book.json("profile", "show")["preferences"]["avoid"] == ["peanuts"]


def test_three_drops_at_a_gate_raise_one_question(book):
    kitchen = Kitchen(Change(Workspace(book.root)), date.today())
    note_gate(kitchen, ["tofu", "kale"])
    kitchen.save()
    assert (kitchen.change.writes, review(kitchen).question) == ({}, None)
    note_gate(kitchen, ["tofu", "kale", "leek"])
    assert "tofu, kale, leek" in review(kitchen).question
    note_gate(kitchen, [])
    assert review(kitchen).question is None


def test_bad_input(book):
    for text in (" ", "x" * 2000):
        assert book.error("feedback", "add", text, "--type", TASTE)["code"] == "bad_feedback"
    book.run("pantry", "add", "rice")
    book.write(FEEDBACK, "{broken")
    assert "feedback.json" in book.error("feedback", "review")["message"]
    book.run("pantry", "add", "milk")
    assert set(stock(book)) == {"rice", "milk"}


def test_a_vague_remark_empties_nothing(book):
    book.run("pantry", "add", "Yiwu sheng 357 g", "Uji sencha 100 g")
    book.run("feedback", "add", "čaj došel", "--type", "stock-change")
    assert len(book.json("pantry", "list")["items"]) == 2
