"""The one list of doubts, and going through it at a terminal."""

import os
import pty
import subprocess

from harness import recipe

MAIN = ["--set", "servings=2", "--set", "course=main", "--set", "minutes=30"]


def rows(book, *arguments):
    return [(each["kind"], each["slugs"]) for each in book.json("doubts", *arguments)]


def at_a_terminal(book, *answers):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, "".join(f"{answer}\n" for answer in answers).encode())
    done = subprocess.run(
        book.command("teach"), stdin=terminal, stdout=subprocess.PIPE, stderr=terminal, timeout=120
    )
    assert done.returncode == 0


def test_the_samples_have_no_doubts(book):
    assert book.with_samples().json("doubts") == []


def test_an_unknown_food_is_one_row_for_all_its_recipes_and_the_stock(book):
    for number, line in enumerate(["300 g zorbíku", "zorbík", "2 zorbíky, nakrájené"]):
        book.add(f"jidlo-{number}", recipe(line, "1 cibule"), *MAIN)
    book.run("pantry", "add", "1 kg zorbíku", "šmudla")
    shared, in_stock = book.json("doubts")
    assert (shared["slug"], shared["text"], shared["in_stock"]) == ("jidlo-0", "300 g zorbíku", True)
    assert shared["slugs"] == ["jidlo-0", "jidlo-1", "jidlo-2"]
    assert shared["also_in"] == [["jidlo-1", "zorbík"], ["jidlo-2", "2 zorbíky, nakrájené"]]
    assert (in_stock["slug"], in_stock["text"]) == (None, "šmudla")
    assert [each["text"] for each in book.json("doubts", "jidlo-1")] == ["zorbík"]

    book.run("teach", "food", shared["name"], "--is", "mrkev")
    assert [each["text"] for each in book.json("doubts", "--kind", "food")] == ["šmudla"]


def test_what_is_planned_comes_first_with_its_sub_recipes_and_its_guessed_servings(book):
    book.add("a-caste", recipe("1 kg brumly"), *MAIN)
    book.add("b-caste", recipe("2 kg brumly"), *MAIN)
    book.add("omacka", recipe("100 g šmudly"), *MAIN)
    book.add("zitra", recipe("500 g hovězího masa", "1 kg brambor", "[[omacka]]"), *MAIN[2:])
    assert rows(book) == [("food", ["a-caste", "b-caste"]), ("food", ["omacka"])]
    book.run("menu", "set", "tomorrow", "zitra")
    assert rows(book) == [("food", ["omacka"]), ("servings", ["zitra"]), ("food", ["a-caste", "b-caste"])]
    assert rows(book, "zitra", "--kind", "food") == [("food", ["omacka"])]
    assert rows(book, "--limit", 1) == [("food", ["omacka"])]
    book.run("edit", "zitra", "--set", "servings=4", "--yes")
    assert rows(book, "--kind", "servings") == []


def test_a_wrong_slug_is_refused(book):
    assert book.error("doubts", "nic")["code"] == "missing"


def test_an_agent_gets_a_short_answer_unless_it_asks_for_more(book):
    names = [f"zorb{first}{second}x" for first in "bcdfghjklm" for second in "bcdfghjk"]
    book.add("divny", recipe(*(f"100 g {name}, {'velmi ' * 40}jemně" for name in names)), *MAIN)
    assert len(book.run("doubts", "--brief").out.encode()) < 6000
    assert all(name in book.run("doubts", "--brief", "--limit", 0).out for name in names[::9])


def test_at_a_terminal_enter_accepts_and_a_refused_answer_is_asked_again(book):
    book.add("a", recipe("300 g zorbíku"), *MAIN)
    book.add("b", recipe("1 kg zorbíku", "hrouda šmudly", "brumla"), *MAIN)
    book.add("c", "vezmu dvě cibule a smetanu\n", *MAIN)
    at_a_terminal(book, "hopsinka", "mrkev", "2 vejce; 10 g soli", "s", "", "200 ml smetany", "sůl")
    needs = {
        slug: [(each["food"], each["quantity"]) for each in book.json("facts", slug)["needs"]]
        for slug in "abc"
    }
    assert needs == {
        "a": [("carrot", 300)],
        "b": [("carrot", 1), ("egg", 2), ("salt", 10), (None, None)],
        "c": [("onion", 2), ("cream", 200), ("salt", None)],
    }


def test_with_no_terminal_it_is_refused(book):
    book.run("teach", code=2)
